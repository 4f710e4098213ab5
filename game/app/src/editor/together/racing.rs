//! From the editor to a race on its track, or to the lobby with it.

use hairpin_room::{BuildCommand, Command, Draft, Mode, RaceOptions, TrackChoice};
use hairpin_sim::Direction;
use hairpin_ui::t;

use crate::flow::{Context, EditorTie};
use crate::job::Job;
use crate::ui::catalogue::ListedTrack;

/// For a player alone whose last race had none.
const AI_CARS: u16 = 3;

#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Race,
    Lobby,
}

/// A track is built before a room is given it, since one that cannot be would close the room for everyone.
pub(super) struct Check {
    purpose: Purpose,
    job: Job<Result<ListedTrack, String>>,
}

impl Check {
    pub(super) fn start(draft: &Draft, purpose: Purpose) -> Self {
        let track = TrackChoice::of_file(draft.document().text().into());
        Self { purpose, job: Job::start(|| ListedTrack::checked(track)) }
    }

    /// Carries out its purpose if it is done, and returns whether it is.
    pub(super) fn finish(&self, cx: &mut Context) -> bool {
        let Some(outcome) = self.job.take() else { return false };
        let track = outcome.and_then(|track| track.fault.clone().map_or(Ok(track), Err));
        match (self.purpose, track, &cx.room) {
            (Purpose::Race, Err(cause), _) => {
                cx.messages.tell(t!("together-cannot-race"), t!("together-cannot-race-why", cause));
            }
            (Purpose::Race, Ok(track), None) => {
                let mut options = on(&track, cx.catalogue.options(&cx.settings().solo));
                options.ai_count = if options.ai_count == 0 { AI_CARS } else { options.ai_count };
                cx.race_alone(options);
                if let Some(room) = &mut cx.room {
                    room.editor = EditorTie::Racing { has_begun: false };
                    room.command(Command::Start);
                }
            }
            (Purpose::Race, Ok(track), Some(room)) => {
                room.command(Command::SetOptions(on(&track, room.view().options.clone())));
                room.command(Command::Start);
            }
            (Purpose::Lobby, track, Some(room)) => {
                match track {
                    Ok(track) => room.command(Command::SetOptions(on(&track, room.view().options.clone()))),
                    Err(_) => cx.messages.mention(t!("together-lobby-without-it")),
                }
                room.command(Command::Build(BuildCommand::End));
            }
            (Purpose::Lobby, _, None) => {}
        }
        true
    }
}

/// The player's `options`, for a plain race on this track. In an arena it is a match of their mode, or the first that suits.
fn on(track: &ListedTrack, mut options: RaceOptions) -> RaceOptions {
    let mut modes = [Mode::Race, options.mode].into_iter().chain(Mode::in_rooms());
    let mode = modes.find(|mode| mode.suits(track.spec.kind) && mode.is_contest()).unwrap_or(options.mode);
    if mode != options.mode {
        (options.mode, options.time_limit, options.target) = (mode, 0, 0);
    }
    (options.track, options.direction, options.qualifying) =
        (track.choice.clone(), Direction::Forward, false);
    options.within_limits()
}

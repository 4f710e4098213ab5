//! The wait while a replay is read on another thread, to be watched or to have its ghost raced.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;
use hairpin_netcode::clean_text;
use hairpin_room::{Ghost, Playback, RaceInfo, Replay, Stage};
use hairpin_ui::t;

use super::{ReplayViewer, TrialSetup};
use crate::flow::{Backdrop, Context, FrameInfo, Screen, ScreenGroup, Transition, TrialChoice};
use crate::job::Job;
use crate::ui::waiting;
use crate::wording::{self, Worded};

const MOST_NAME_CHARS: usize = 120;

enum Outcome {
    Playback(Box<Playback>),
    Ghost(Box<Ghost>, Arc<Replay>),
    /// Why the file will not do.
    Faulty(String),
    NotRecorded,
}

pub(crate) struct OpeningReplay {
    /// The file's, or the track's.
    name: String,
    /// The replay is of the race that is on the screen, which then stays there.
    is_of_last_race: bool,
    job: Job<Outcome>,
}

impl OpeningReplay {
    pub(crate) fn to_watch(path: PathBuf) -> Self {
        Self::of_file(path, |replay| match Playback::new(replay) {
            Ok(playback) => Outcome::Playback(Box::new(playback)),
            Err(_) => Outcome::Faulty(t!("dialog-replay-unbuildable").into()),
        })
    }

    pub(crate) fn to_race(path: PathBuf) -> Self {
        Self::of_file(path, |replay| {
            match replay.summary().featured_lap().and_then(|lap| Ghost::of(&replay, lap)) {
                None => Outcome::Faulty(t!("dialog-replay-no-lap").into()),
                Some(ghost) if ghost.course.track.spec().is_err() || ghost.course.car.spec().is_err() => {
                    Outcome::Faulty(t!("dialog-replay-unreadable-course").into())
                }
                Some(ghost) => Outcome::Ghost(Box::new(ghost), replay),
            }
        })
    }

    fn of_file(path: PathBuf, prepare: fn(Arc<Replay>) -> Outcome) -> Self {
        let name = clean_text(&path.file_name().unwrap_or_default().to_string_lossy(), MOST_NAME_CHARS);
        let job = Job::start(move || match Replay::open(&path) {
            Ok(replay) => prepare(Arc::new(replay)),
            Err(error) => Outcome::Faulty(error.worded()),
        });
        Self { name, is_of_last_race: false, job }
    }

    /// Watches the newest recording in the scene of `info`, if it `is_of_it`.
    pub(super) fn of_last_race(
        info: Arc<RaceInfo>,
        cx: &Context,
        is_of_it: impl FnOnce(&Replay) -> bool + Send + 'static,
    ) -> Self {
        let (name, writer) = (wording::track_of(&info), cx.player.replays.writer.clone());
        let job = Job::start(move || match writer.latest() {
            Ok(replay) if is_of_it(&replay) => {
                Outcome::Playback(Box::new(Playback::of_race(Arc::new(replay), info)))
            }
            _ => Outcome::NotRecorded,
        });
        Self { name, is_of_last_race: true, job }
    }
}

impl Screen for OpeningReplay {
    fn name(&self) -> &'static str {
        "loading"
    }

    fn group(&self) -> Option<ScreenGroup> {
        Some(ScreenGroup::FileDialog)
    }

    fn backdrop(&self, _: &Context) -> Option<Backdrop<'_>> {
        (!self.is_of_last_race).then_some(Backdrop::Loading(None))
    }

    fn update(&mut self, cx: &mut Context, _: &FrameInfo, _: bool) -> Transition {
        if cx.room_view().is_some_and(|room| room.stage != Stage::Results) {
            return Transition::Pop;
        }
        match self.job.take() {
            None => return Transition::Stay,
            Some(Outcome::Playback(playback)) => match ReplayViewer::new(*playback) {
                Some(viewer) => {
                    return Transition::ReplaceAll(&[ScreenGroup::ReplayViewer], Box::new(viewer));
                }
                None => cx.messages.mention(t!("notice-no-replay")),
            },
            Some(Outcome::Ghost(ghost, replay)) => {
                let setup = TrialSetup::new(TrialChoice::against(*ghost, replay), cx);
                return Transition::ReplaceAll(
                    &[ScreenGroup::ReplayViewer, ScreenGroup::Trial],
                    Box::new(setup),
                );
            }
            Some(Outcome::Faulty(cause)) => cx
                .messages
                .tell(t!("dialog-replay-faulty"), t!("dialog-replay-faulty-why", file = self.name, cause)),
            Some(Outcome::NotRecorded) => cx.messages.mention(t!("notice-no-replay")),
        }
        Transition::Pop
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Context, _: &FrameInfo) -> Transition {
        Transition::pop_if(waiting::show(ui, &t!("waiting-for-replay"), &self.name))
    }
}

//! One thing to do next: its words, and what its button does.

use hairpin_room::{Command, Mode, RaceOptions, Round, TrackChoice, TrialCourse};
use hairpin_school::Lesson;
use hairpin_ui::t;
use hairpin_ui::widgets::Label;

use crate::flow::{Context, Rival, Transition, TrialChoice};
use crate::screens::{School, Tour, TrialSetup};
use crate::settings::career::advice::Advice;
use crate::settings::{self, Course};
use crate::ui::figures;
use crate::wording::{self, Worded};

/// A derby or a game of tag is nothing without some.
const FEWEST_RIVALS: u16 = 3;

#[derive(Clone)]
pub(crate) enum Step {
    /// The same match again, with other aids or another level of AI.
    Advice(Advice),
    Lesson(&'static Lesson),
    /// A time trial against the next medal's ghost.
    Medal(TrialCourse),
    /// Its next event.
    Tour,
    /// One that has not been played.
    Mode(Mode),
    /// With whether the player has never driven there.
    Track(TrackChoice, bool),
    /// Against the friend of this name.
    Rematch(String),
    NextRound(Round),
    /// The playlist that has just ended.
    SeriesAgain,
    /// A guest's, for a track on which they have never driven.
    Vote(TrackChoice),
    Ready,
}

impl Step {
    /// The reason, and the button.
    pub(super) fn words(&self, cx: &Context, is_host: bool) -> (String, Label) {
        let track_name = |track| cx.catalogue.track_name(track);
        let (reason, button) = match self {
            Self::Advice(advice) => return (advice.words(), Label::new("next-step", advice.button())),
            Self::Lesson(lesson) => (t!("next-lesson-why", lesson = lesson.worded()), t!("next-lesson")),
            Self::Medal(course) => {
                let record = cx.player.records.value.best(&cx.player.holder(), &Course::of(course));
                let targets = cx.medals.of(course);
                let next = targets.medals().zip(record).map(|(set, record)| {
                    let medal = set.next_after(Some(record));
                    (wording::medal_id(medal), figures::behind(record, set.time(medal)))
                });
                match next.filter(|(_, gap)| *gap > 0) {
                    Some((medal, gap)) => (
                        t!("next-medal-why", seconds = figures::seconds_to_find(gap)),
                        t!("next-medal", medal),
                    ),
                    None => (t!("next-trial-why"), t!("next-trial")),
                }
            }
            Self::Tour => {
                let event = cx.player.career.value.tour.next_event().map(Worded::worded).unwrap_or_default();
                (t!("next-tour-why", event), t!("next-tour"))
            }
            Self::Mode(mode) => {
                let (about, mode) = (t!("mode-description", mode = mode.id()), mode.worded());
                (t!("next-mode-why", mode, about), t!("next-mode", mode))
            }
            Self::Track(track, is_new) => {
                let track = track_name(track);
                let reason =
                    if *is_new { t!("next-track-why", track) } else { t!("next-any-track-why", track) };
                (reason, t!("next-track", track))
            }
            Self::Rematch(name) if is_host => (t!("next-rematch-why", name), t!("next-rematch")),
            Self::Rematch(name) => (t!("next-rematch-guest-why", name), t!("next-rematch")),
            Self::NextRound(round) => (
                t!("next-round-why", mode = round.mode.worded(), track = track_name(&round.track)),
                if is_host { t!("next-round") } else { t!("next-round-ready") },
            ),
            Self::SeriesAgain => (t!("next-series-why"), t!("next-series")),
            Self::Vote(track) => (t!("next-vote-why", track = track_name(track)), t!("next-vote")),
            Self::Ready => (t!("next-ready-why"), t!("next-ready")),
        };
        (reason.into(), Label::new("next-step", button))
    }

    pub(super) fn take(&self, cx: &mut Context, is_host: bool) -> Transition {
        let is_alone = cx.room_view().is_some_and(|view| view.people().count() == 1);
        match self {
            Self::Advice(advice) => {
                advice.apply(cx);
                cx.command_room(Command::Start);
            }
            Self::Lesson(lesson) => {
                cx.room = None;
                return Transition::push(School::opening(lesson));
            }
            Self::Medal(course) => {
                let mut choice = TrialChoice::remembered(cx.settings(), &cx.catalogue);
                (choice.course, choice.rival, cx.room) = (course.clone(), Rival::NextMedal, None);
                return Transition::push(TrialSetup::starting(choice, cx));
            }
            Self::Tour => {
                cx.room = None;
                return Transition::push(Tour::new(cx));
            }
            Self::Mode(mode) => start_another(cx, |options| {
                (options.mode, options.time_limit, options.target) = (*mode, 0, 0);
                options.track = TrackChoice::default_for(*mode);
                let least = if is_alone { FEWEST_RIVALS } else { 0 };
                options.ai_count = options.ai_count.max(least).min(*settings::ai_cars(*mode).end());
            }),
            Self::Track(track, _) => start_another(cx, |options| options.track = track.clone()),
            Self::Vote(track) => {
                cx.command_room(Command::Vote(Some(track.clone())));
                cx.command_room(Command::SetReady(true));
            }
            Self::Rematch(_) | Self::NextRound(_) | Self::SeriesAgain | Self::Ready => {
                cx.command_room(if is_host { Command::Start } else { Command::SetReady(true) })
            }
        }
        Transition::Stay
    }
}

/// Starts a single match in this room, with the same people.
fn start_another(cx: &mut Context, change: impl FnOnce(&mut RaceOptions)) {
    let Some(room) = &mut cx.room else { return };
    let mut options = match std::mem::take(&mut room.is_championship) {
        true => cx.catalogue.options(&cx.player.settings.value.solo),
        false => room.view().options.clone(),
    };
    change(&mut options);
    if room.view().playlist.is_some() {
        room.command(Command::SetPlaylist(None));
    }
    cx.command_room(Command::SetOptions(options.within_limits()));
    cx.command_room(Command::Start);
}

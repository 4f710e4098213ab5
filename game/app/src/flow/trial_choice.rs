//! What is chosen for time trial. Its screens share it, and a file that is opened or saved can change it.

use std::sync::Arc;

use hairpin_room::{Ghost, Mode, Replay, TrialCourse, Unverified};
use hairpin_sim::Direction;
use hairpin_ui::t;

use super::messages::Messages;
use crate::replay_store::Verification;
use crate::settings::Settings;
use crate::ui::catalogue::{Catalogue, ListedTrack};
use crate::ui::time_to_beat::TimeToBeat;

/// Whose ghost is raced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Rival {
    #[default]
    Best,
    NextMedal,
    Friend,
    Nobody,
}

pub(crate) struct TrialChoice {
    /// If it changes while the trial is being driven, the trial starts again on the new one.
    pub(crate) course: TrialCourse,
    pub(crate) rival: Rival,
    friend: Option<Arc<Ghost>>,
    /// Of the replay that the friend's ghost came from, until the player has been told the verdict.
    verification: Option<Verification>,
}

impl TrialChoice {
    /// The track and the car of the last solo race or trial.
    pub(crate) fn remembered(settings: &Settings, catalogue: &Catalogue) -> Self {
        let (options, car) = (catalogue.options(&settings.solo), catalogue.car(&settings.driver.car, None));
        let track = Some(options.track).filter(|track| track.suits(Mode::TimeTrial)).unwrap_or_default();
        let course = TrialCourse {
            track,
            direction: options.direction,
            car: car.choice.clone(),
            wet: settings.trial.wet,
        };
        Self { course, rival: Rival::default(), friend: None, verification: None }
    }

    /// If the track has a time to beat, it is driven in that time's car and direction. Such a time is a dry one.
    pub(crate) fn on(track: &ListedTrack, settings: &Settings, catalogue: &Catalogue) -> Self {
        let (mut choice, target) = (Self::remembered(settings, catalogue), TimeToBeat::on(track));
        choice.course = TrialCourse {
            track: track.choice.clone(),
            direction: target.as_ref().map_or(Direction::Forward, |target| target.direction),
            car: target.and_then(|target| target.car()).unwrap_or(choice.course.car),
            wet: false,
        };
        choice
    }

    /// The course of a friend's ghost, with that ghost to chase.
    pub(crate) fn against(ghost: Ghost, replay: Arc<Replay>) -> Self {
        let (course, verification) = (ghost.course.clone(), Some(Verification::start(replay)));
        Self { course, rival: Rival::Friend, friend: Some(Arc::new(ghost)), verification }
    }

    /// The same for a leaderboard's ghost. A server has simulated that lap, so there is nothing to verify.
    pub(crate) fn against_record(ghost: Ghost) -> Self {
        Self {
            course: ghost.course.clone(),
            rival: Rival::Friend,
            friend: Some(Arc::new(ghost)),
            verification: None,
        }
    }

    /// Changes the course, and remembers it for next time.
    pub(crate) fn choose(&mut self, course: TrialCourse, settings: &mut Settings) {
        (settings.solo.track, settings.solo.reverse) =
            (course.track.id(), course.direction == Direction::Reverse);
        settings.trial.wet = course.wet;
        // A race takes only a built-in car as the player's own choice.
        if course.car.file_text().is_none() {
            settings.driver.car = course.car.id();
        }
        self.course = course;
    }

    /// A friend's lap is of one course only.
    pub(crate) fn friend_on(&self, course: &TrialCourse) -> Option<&Arc<Ghost>> {
        self.friend.as_ref().filter(|friend| friend.course == *course)
    }

    pub(crate) fn rival_on(&self, course: &TrialCourse) -> Rival {
        if self.rival == Rival::Friend && self.friend_on(course).is_none() { Rival::Best } else { self.rival }
    }

    pub(super) fn mention_verdict(&mut self, messages: &mut Messages) {
        let (Some(Ghost { name, .. }), Some(verification)) = (self.friend.as_deref(), &mut self.verification)
        else {
            return;
        };
        messages.mention(match verification.verdict() {
            None => return,
            Some(Ok(()) | Err(Unverified::Cut(_))) => t!("notice-ghost-verified", name),
            Some(Err(Unverified::Edited(_))) => t!("notice-ghost-edited", name),
            Some(Err(_)) => t!("notice-ghost-unverified", name),
        });
        self.verification = None;
    }
}

//! What a time trial offers after a lap.

use hairpin_room::{Medal, Mode, TrialCourse};
use hairpin_sim::Direction;
use hairpin_ui::t;
use hairpin_ui::widgets::Label;

use crate::flow::{Context, Rival};
use crate::settings::Course;
use crate::ui::figures;
use crate::wording;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Next {
    Chase(Medal),
    /// With the track's name.
    Course(TrialCourse, String),
}

impl Next {
    /// The next medal's ghost, unless that is being chased or gold is won. Then a track on which this car has no record.
    pub(super) fn after(course: &TrialCourse, cx: &Context) -> Option<Self> {
        let (records, holder) = (&cx.player.records.value, cx.player.holder());
        let record = records.best(&holder, &Course::of(course));
        let is_chasing = cx.trial.as_ref()?.rival_on(course) == Rival::NextMedal;
        let next_medal = cx.medals.of(course).medals().map(|set| set.next_after(record));
        if let Some(medal) = next_medal.filter(|medal| !is_chasing && *medal < Medal::Platinum) {
            return Some(Self::Chase(medal));
        }
        let mut tracks = Vec::from_iter(cx.catalogue.built_in_tracks(Mode::TimeTrial));
        let after = tracks.iter().position(|track| track.choice == course.track).map_or(0, |index| index + 1);
        tracks.rotate_left(after);
        let others = tracks.into_iter().map(|track| {
            (
                TrialCourse { track: track.choice.clone(), direction: Direction::Forward, ..course.clone() },
                track,
            )
        });
        let (course, track) =
            others.min_by_key(|(course, _)| records.best(&holder, &Course::of(course)).is_some())?;
        Some(Self::Course(course, track.name()))
    }

    pub(super) fn label(&self) -> Label {
        match self {
            Self::Chase(medal) => t!("next-medal", medal = wording::medal_id(*medal)),
            Self::Course(_, track) => t!("next-track", track),
        }
        .into()
    }
}

/// How the record stands to the medals. Empty until both are known.
pub(super) fn standing(course: &TrialCourse, cx: &Context) -> String {
    let (record, targets) =
        (cx.player.records.value.best(&cx.player.holder(), &Course::of(course)), cx.medals.of(course));
    let Some((record, set)) = record.zip(targets.medals()) else { return String::new() };
    let medal = set.next_after(Some(record));
    match figures::behind(record, set.time(medal)) {
        ..=0 => t!("trial-medals-all-won"),
        gap => t!("medal-next", medal = wording::medal_id(medal), seconds = figures::seconds_to_find(gap)),
    }
    .into()
}

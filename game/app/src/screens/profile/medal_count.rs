//! Counts the medals that the player's records have won, also those from before there was a profile.

use hairpin_room::{Medal, TrialCourse};
use hairpin_sim::{Direction, Millis};

use crate::flow::Context;
use crate::settings::Course;
use crate::ui::medals::Targets;

#[derive(Default)]
pub(crate) struct MedalCount {
    /// By [`Medal`]: the records whose best medal it is.
    pub(crate) won: [usize; Medal::ALL.len()],
    /// Those that can still be matched.
    pub(crate) records: usize,
    /// With its track's name.
    pub(crate) latest: Option<(Millis, String)>,
    /// Those for which the AI has yet to drive the medals' laps.
    pub(crate) waiting: Vec<(TrialCourse, Millis)>,
}

impl MedalCount {
    pub(super) fn new(cx: &Context) -> Self {
        let (records, holder, mut count) = (&cx.player.records.value, cx.player.holder(), Self::default());
        for lap in records.laps_of(&holder).filter(|lap| lap.change().is_none()) {
            let track =
                cx.catalogue.tracks.iter().find(|track| records.is_same_track(&track.id, &lap.course.track));
            let car = cx.catalogue.cars.iter().find(|car| car.id == lap.course.car);
            let Some((track, car)) = track.zip(car) else { continue };
            let course = TrialCourse {
                track: track.choice.clone(),
                direction: if lap.course.reverse { Direction::Reverse } else { Direction::Forward },
                car: car.choice.clone(),
                wet: lap.course.wet,
            };
            count.records += 1;
            count.latest.get_or_insert_with(|| (lap.time(), track.name()));
            match cx.player.career.value.medals.of(&Course::of(&course), lap.time()) {
                Some(medal) => count.add(medal),
                None => count.waiting.push((course, lap.time())),
            }
        }
        count
    }

    fn add(&mut self, medal: Option<Medal>) {
        medal.into_iter().for_each(|medal| self.won[medal as usize] += 1);
    }

    /// Call it on every frame.
    pub(super) fn go_on(&mut self, cx: &mut Context) {
        while let Some((course, time)) = self.waiting.last() {
            let medal = match cx.medals.of(course) {
                Targets::Coming => return,
                targets => targets.medals().and_then(|set| set.won_by(Some(*time))),
            };
            cx.player.career.value.medals.note(Course::of(course), *time, medal);
            self.waiting.pop();
            self.add(medal);
        }
    }
}

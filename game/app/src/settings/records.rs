//! The player's best lap of each track, each way round, in each car.

use hairpin_room::TrialCourse;
use hairpin_sim::{Direction, Millis};
use serde::{Deserialize, Serialize};

/// What makes two laps comparable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Course {
    pub(crate) track: String,
    pub(crate) reverse: bool,
    pub(crate) car: String,
}

impl Course {
    pub(crate) fn of(TrialCourse { track, direction, car }: &TrialCourse) -> Self {
        Self { track: track.id(), reverse: *direction == Direction::Reverse, car: car.id() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Lap {
    #[serde(flatten)]
    course: Course,
    time_ms: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Records {
    lap: Vec<Lap>,
}

impl super::file::Contents for Records {
    const NAME: &'static str = "records";
    const HOLDS: &'static str = "best laps";

    fn absorb(&mut self, other: &Self) {
        other.lap.iter().for_each(|lap| self.offer(&lap.course, Millis(lap.time_ms)));
    }
}

impl Records {
    pub(crate) fn best(&self, course: &Course) -> Option<Millis> {
        self.lap.iter().filter(|lap| lap.course == *course).map(|lap| Millis(lap.time_ms)).min()
    }

    /// Keeps `time` if it is the best so far.
    pub(crate) fn offer(&mut self, course: &Course, time: Millis) {
        if self.best(course).is_none_or(|best| time < best) {
            self.lap.retain(|lap| lap.course != *course);
            self.lap.push(Lap { course: course.clone(), time_ms: time.0 });
        }
    }
}

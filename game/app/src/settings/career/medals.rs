//! Which medal each of the player's records has won.
//!
//! All of it can be worked out again from the records, but that takes the AI a few laps of each course.

use hairpin_room::Medal;
use hairpin_sim::Millis;
use serde::{Deserialize, Serialize};

use crate::settings::Course;

/// More than the built-in tracks and cars have courses.
const MOST: usize = 2000;
/// The AI of another release may set other times.
const RELEASE: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Graded {
    #[serde(flatten)]
    course: Course,
    time_ms: u32,
    /// From 1 for bronze to 4 for platinum, or 0 for none.
    medal: u8,
    release: String,
}

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct MedalsWon(Vec<Graded>);

impl MedalsWon {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The outer `None` means that this time has not been graded yet.
    pub(crate) fn of(&self, course: &Course, time: Millis) -> Option<Option<Medal>> {
        let is_it = |it: &&Graded| it.time_ms == time.0 && it.course == *course && it.release == RELEASE;
        let medal = self.0.iter().find(is_it)?.medal;
        Some(Medal::ALL.into_iter().find(|one| *one as u8 + 1 == medal))
    }

    pub(crate) fn note(&mut self, course: Course, time: Millis, medal: Option<Medal>) {
        self.0.retain(|graded| graded.course != course);
        let medal = medal.map_or(0, |medal| medal as u8 + 1);
        self.0.insert(0, Graded { course, time_ms: time.0, medal, release: RELEASE.into() });
        self.normalise();
    }

    pub(super) fn normalise(&mut self) {
        self.0.truncate(MOST);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        let is_new = |graded: &&Graded| !self.0.iter().any(|own| own.course == graded.course);
        let new = Vec::from_iter(other.0.iter().filter(is_new).cloned());
        self.0.extend(new);
        self.normalise();
    }
}

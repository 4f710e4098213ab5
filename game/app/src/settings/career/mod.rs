//! What the player has done so far, which is kept in `profile.toml`.

pub(crate) mod school;
pub(crate) mod tour;

use hairpin_room::Mode;
use hairpin_sim::{AiLevel, Aids};
use serde::{Deserialize, Serialize};

use self::school::SchoolProgress;
use self::tour::TourProgress;

const MOST_RECENT: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Career {
    pub(crate) school: SchoolProgress,
    pub(crate) tour: TourProgress,
    /// The last matches that the player drove alone against the AI, the latest last. The tour's are not among them.
    pub(crate) recent: Vec<SoloResult>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SoloResult {
    pub(crate) mode: Mode,
    pub(crate) ai_level: AiLevel,
    /// From 1.
    pub(crate) place: u16,
    /// The number of cars.
    pub(crate) field: u16,
    /// Seconds behind the winner for every 100 of the winner's time. A winner's is negative: the lead over the second.
    /// None in a mode without a finish line, and for someone who did not reach it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) gap_percent: Option<f64>,
    /// How often the car was put back on the road.
    pub(crate) resets: u16,
    pub(crate) aids: Aids,
}

impl hairpin_storage::StoredValue for Career {
    const NAME: &'static str = "profile";
    const HOLDS: &'static str = "results";

    type Warning = std::convert::Infallible;

    fn normalise(&mut self) {
        self.school.normalise();
        self.tour.normalise();
        self.recent.drain(..self.recent.len().saturating_sub(MOST_RECENT));
    }

    fn merge(&mut self, other: &Self) {
        self.school.merge(&other.school);
        self.tour.merge(&other.tour);
    }
}

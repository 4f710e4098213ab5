//! A driver's skill as a number, for the steps between the four levels.

use serde::{Deserialize, Serialize};

use super::AiLevel;

/// From one level to the next.
const STEP: u8 = 25;

/// 25 is the best of the Easy drivers, 50 of the Medium, 75 of the Hard and 100 of the Experts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub struct Rating(u8);

impl Rating {
    pub const LEAST: u8 = 1;
    pub const MOST: u8 = 100;

    /// The lowest level that is at least as good.
    pub fn level(self) -> AiLevel {
        AiLevel::ALL[usize::from((self.0 - 1) / STEP)]
    }

    /// The level under [`Self::level`], unless that is Easy, and the share of the way up from there.
    pub(super) fn rise(self) -> (Option<AiLevel>, f32) {
        let below = (self.level() as usize).checked_sub(1).map(|index| AiLevel::ALL[index]);
        (below, f32::from((self.0 - 1) % STEP + 1) / f32::from(STEP))
    }
}

/// A number that is out of range gives the nearest rating.
impl From<u8> for Rating {
    fn from(number: u8) -> Self {
        Self(number.clamp(Self::LEAST, Self::MOST))
    }
}

impl From<Rating> for u8 {
    fn from(rating: Rating) -> Self {
        rating.0
    }
}

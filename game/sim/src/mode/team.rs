//! The two sides of a match.

use serde::{Deserialize, Serialize};

/// Each has a sign as well as a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Team {
    /// Orange, with a disc.
    Suns,
    /// Blue, with a triangle.
    Peaks,
}

impl Team {
    pub const BOTH: [Self; 2] = [Self::Suns, Self::Peaks];

    /// Its place in `BOTH`.
    pub fn index(self) -> usize {
        self as usize
    }

    #[must_use]
    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// As JSON and translations spell it.
    pub fn id(self) -> &'static str {
        ["suns", "peaks"][self.index()]
    }
}

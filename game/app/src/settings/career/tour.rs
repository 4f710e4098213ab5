//! How far the player has come in the tour.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TourProgress {}

impl TourProgress {
    /// Brings values that were edited by hand into range.
    pub(super) fn normalise(&mut self) {}

    /// Keeps the better of this and another game's copy.
    pub(super) fn merge(&mut self, _other: &Self) {}
}

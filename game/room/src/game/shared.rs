//! The part of the state that every guest holds, however few of the cars it does.

use std::ops::Deref;
use std::sync::Arc;

use hairpin_sim::RaceState;
use serde::{Deserialize, Serialize};

use crate::track_day::Sheet;

/// The simulation's own part, which it stands in for, and a track day's sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Shared {
    pub(crate) race: RaceState,
    pub(crate) sheet: Option<Arc<Sheet>>,
}

impl Shared {
    pub(crate) fn sheet(&self) -> Option<&Arc<Sheet>> {
        self.sheet.as_ref()
    }
}

impl Deref for Shared {
    type Target = RaceState;

    fn deref(&self) -> &RaceState {
        &self.race
    }
}

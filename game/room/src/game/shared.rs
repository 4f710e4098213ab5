//! The part of the state that every guest has, even one that is sent only the nearby cars.

use std::ops::Deref;
use std::sync::Arc;

use hairpin_sim::RaceState;
use serde::{Deserialize, Serialize};

use crate::track_day::Timesheet;

/// The simulation's [`RaceState`], to which it dereferences, and a track day's timesheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Shared {
    pub(crate) race: RaceState,
    pub(crate) timesheet: Option<Arc<Timesheet>>,
}

impl Shared {
    pub(crate) fn timesheet(&self) -> Option<&Arc<Timesheet>> {
        self.timesheet.as_ref()
    }
}

impl Deref for Shared {
    type Target = RaceState;

    fn deref(&self) -> &RaceState {
        &self.race
    }
}

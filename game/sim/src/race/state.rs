//! The part of the state that belongs to no entity.

use serde::{Deserialize, Serialize};

use crate::time::Tick;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RaceState {
    pub(crate) tick: Tick,
    /// When the race ends, once that is known.
    pub(crate) deadline: Option<Tick>,
}

impl RaceState {
    pub fn tick(&self) -> Tick {
        self.tick
    }

    pub(crate) fn is_over(&self) -> bool {
        self.deadline.is_some_and(|deadline| self.tick >= deadline)
    }
}

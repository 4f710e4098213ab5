//! A model of car on one track.

use std::sync::Arc;

use crate::car::CarSpec;
use crate::line::Plans;
use crate::physics::Hull;
use crate::track::Track;

/// A model of car, with what is worked out from it once for one track. Races there can share it.
pub struct Model {
    pub(super) spec: Arc<CarSpec>,
    pub(super) hull: Hull,
    pub(super) plans: Plans,
}

impl Model {
    /// Slow, since it finds the racing line.
    pub fn new(track: &Arc<Track>, spec: Arc<CarSpec>) -> Self {
        Self { hull: Hull::new(&spec), plans: Plans::new(track, &spec), spec }
    }
}

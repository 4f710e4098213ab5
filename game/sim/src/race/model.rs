//! A model of car on one track.

use std::sync::Arc;

use super::Plans;
use crate::car::CarSpec;
use crate::physics::Hull;
use crate::track::Track;

/// A model of car, with what is worked out from it once for one track. Races there can share it.
pub struct Model {
    pub(crate) spec: Arc<CarSpec>,
    pub(crate) hull: Hull,
    pub(crate) plans: Plans,
}

impl Model {
    /// Slow, since it finds the racing line.
    pub fn new(track: &Track, spec: Arc<CarSpec>) -> Self {
        Self { hull: Hull::of_car(&spec), plans: Plans::new(track.road(), &spec), spec }
    }
}

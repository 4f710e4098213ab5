//! The cars in their order round the lap, so that a driver need look only at those nearby.

use crate::entity::{CarState, Entities, Entity};
use crate::race::Race;

/// An index of the cars of one tick. Every driver of that tick can use it.
#[derive(Debug)]
pub struct RoadOrder {
    /// Metres from the road's first section, and the index of the car that is there.
    places: Vec<(f32, usize)>,
    lap: f32,
}

impl RoadOrder {
    pub fn new(race: &Race, entities: &[Entity]) -> Self {
        let mut places: Vec<_> = entities.cars().map(|car| Self::place(race, car)).zip(0..).collect();
        places.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        Self { places, lap: race.road().sections().len() as f32 * race.road().spacing() }
    }

    fn place(race: &Race, car: &CarState) -> f32 {
        car.laps.distance.position(race.road()) * race.road().spacing()
    }

    /// The indices, rising, of at least the cars from `behind` metres behind `car` to `ahead` ahead of it.
    pub(super) fn around(&self, race: &Race, car: &CarState, [behind, ahead]: [f32; 2]) -> Vec<usize> {
        /// Covers the rounding of a place, m.
        const SLACK: f32 = 1.0;
        let start = (Self::place(race, car) - behind - SLACK).rem_euclid(self.lap);
        let (before, after) = self.places.split_at(self.places.partition_point(|place| place.0 < start));
        let next_lap = before.iter().map(|&(place, index)| (place + self.lap, index));
        let end = start + behind + ahead + 2.0 * SLACK;
        let near = after.iter().copied().chain(next_lap).take_while(|(place, _)| *place <= end);
        let mut near: Vec<usize> = near.map(|(_, index)| index).collect();
        near.sort_unstable();
        near
    }
}

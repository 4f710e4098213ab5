//! What dents cost with full damage. The worst of it leaves a car that can be driven to the flag.

use super::{Damage, FRONT_LEFT, FRONT_RIGHT, LEFT, NOSE, Panel, REAR_LEFT, REAR_RIGHT, RIGHT, TAIL};
use crate::vehicle::Impairment;

/// The most that is lost of the engine's torque, of the steering's range and of the downforce, and the most added drag.
const POWER: f32 = 0.45;
const LOCK: f32 = 0.15;
const DOWNFORCE: f32 = 0.5;
const DRAG: f32 = 0.15;
/// The strongest pull towards a bent front wheel, as a share of full steering.
const PULL: f32 = 0.08;
/// Without its wing a car has lost at least this share of what the rear can lose.
const WING: f32 = 0.7;
/// The front loses at least this share of what the rear does, or a fast car could not be kept straight.
const BALANCE: f32 = 0.85;
/// The wear of a car whose engine is as bad as it gets. It smokes, but does not burn.
const MOST_WEAR: f32 = 190.0;

impl Damage {
    /// The dents in some zones, each by its weight, from 0 to 1.
    fn weighed(self, zones: &[(usize, f32)]) -> f32 {
        let depths = zones.iter().map(|&(zone, weight)| f32::from(self.dents[zone]) * weight);
        (depths.sum::<f32>() / 255.0).min(1.0)
    }

    /// The radiator is in the nose, but any hit shakes something loose.
    fn to_engine(self) -> f32 {
        let front = self.weighed(&[(NOSE, 0.8), (FRONT_LEFT, 0.45), (FRONT_RIGHT, 0.45)]);
        (front + self.weighed(&[RIGHT, REAR_RIGHT, TAIL, REAR_LEFT, LEFT].map(|zone| (zone, 0.15)))).min(1.0)
    }

    pub(super) fn wear_from_dents(self) -> u8 {
        (MOST_WEAR * self.to_engine()) as u8
    }

    /// None for a car with no dents.
    pub fn impairment(self) -> Option<Impairment> {
        (self.deepest_dent() > 0).then(|| {
            let [left, right] = [(FRONT_LEFT, LEFT), (FRONT_RIGHT, RIGHT)]
                .map(|(corner, side)| self.weighed(&[(corner, 1.0), (side, 0.5)]));
            let wing = if Panel::Wing.is_lost(self) { WING } else { 0.0 };
            let rear = self.weighed(&[(TAIL, 1.0), (REAR_LEFT, 0.5), (REAR_RIGHT, 0.5)]).max(wing);
            let front = self.weighed(&[(NOSE, 1.0), (FRONT_LEFT, 0.5), (FRONT_RIGHT, 0.5)]);
            Impairment {
                power: 1.0 - POWER * self.to_engine(),
                lock: 1.0 - LOCK * left.max(right),
                pull: PULL * (right - left),
                downforce: [front.max(BALANCE * rear), rear].map(|lost| 1.0 - DOWNFORCE * lost),
                drag: 1.0 + DRAG * self.weighed(&[0, 1, 2, 3, 4, 5, 6, 7].map(|zone| (zone, 0.3))),
            }
        })
    }
}

//! Slows a driver who does not steer. The corner assist or the barriers would take their car round, at times faster
//! than the Easy AI, which has to stay within a child's reach.
//!
//! It changes a person's input before the step, as a pedal's dead zone does, so it is no part of the physics.

use super::assist::hold_below;
use super::{Race, RaceState};
use crate::entity::CarState;
use crate::input::Input;
use crate::time::TICK_SECONDS;

/// The road may turn this far, lefts and rights added up, with no steering.
const LONGEST_TURN: f32 = 150f32.to_radians();
/// After that the throttle closes at this share of the racing line's speed.
const PACE: f32 = 0.55;
/// Steering up to this, of 127, may be noise from a wheel that nobody holds.
const TREMBLE: u8 = 3;

/// One for each person's car.
#[derive(Clone, Debug, Default)]
pub struct HandsOffLimiter {
    /// Radians that the road has turned since the driver last steered.
    turned: f32,
}

impl HandsOffLimiter {
    /// Call once a tick. Any steering lifts the limit at once.
    pub fn apply(&mut self, race: &Race, state: &RaceState, car: &CarState, input: Input) -> Input {
        let (road, speed) = (race.road(), car.velocity().length());
        self.turned +=
            road.sections()[car.laps.distance.section(road)].curvature.abs() * speed * TICK_SECONDS;
        if input.steer.unsigned_abs() > TREMBLE || race.track().route().is_none() {
            self.turned = 0.0;
        }
        if self.turned < LONGEST_TURN {
            return input;
        }
        let limit = PACE
            * race
                .racing_line(car.model)
                .speed_at(car.laps.distance.position(road), race.sky.wetness(state.tick));
        // Braking would be a hazard to those behind.
        Input { brake: input.brake, ..hold_below(limit, speed, input) }
    }
}

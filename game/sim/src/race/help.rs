//! Holds back the cars that are ahead, in the race or on points, so that a child and an expert finish close.

use super::{Race, RaceState};
use crate::entity::CarState;
use crate::input::Input;
use crate::math::{lerp, ramp};
use crate::vehicle::{Boost, NIMBLE_SPEED};

/// The boost that a host can add to a mode that has none.
const BOOST: Boost = Boost { push: 6.0, top_speed: 110.0, refill_seconds: 14.0 };
/// A tank takes this many times as long to fill for a car that is fully held back.
const SLOWEST_REFILL: f32 = 5.0;
/// The throttle of such a car closes to `LEAST_THROTTLE` between these shares of the speed that the place allows.
const FADE: [f32; 2] = [0.3, 0.62];
const LEAST_THROTTLE: f32 = 0.05;
/// The greatest handicap holds a car back by this share.
const MOST_HANDICAP: f32 = 0.75;

impl Race {
    /// Sets each car's restraint for the next tick.
    pub(super) fn restrain(&self, state: &RaceState, cars: &mut [&mut CarState]) {
        let help = self.rules.help;
        let lead = self.rules.mode.definition().lead.filter(|_| help.catch_up);
        let lead = |car: &CarState| lead.and_then(|lead| lead(self, state, car));
        let last = cars.iter().filter_map(|car| lead(car)).min_by(f32::total_cmp).unwrap_or_default();
        for car in cars {
            let ahead = lead(car).map_or(0.0, |lead| 255.0 * (lead - last));
            let handicap = if help.handicap { MOST_HANDICAP * f32::from(car.handicap) } else { 0.0 };
            car.restraint = ahead.max(handicap) as u8;
        }
    }

    /// It never brakes, which would be a hazard to those behind.
    pub(super) fn hold_back(&self, car: &CarState, speed: f32, wetness: f32, input: Input) -> Input {
        let allowed = match self.track.route() {
            Some(_) => self.racing_line(car.model).speed_at(car.laps.distance.position(self.road()), wetness),
            None => NIMBLE_SPEED[1],
        };
        let held = f32::from(car.restraint) / 255.0 * ramp(FADE[0] * allowed, FADE[1] * allowed, speed);
        Input { throttle: (f32::from(input.throttle) * lerp(1.0, LEAST_THROTTLE, held)) as u8, ..input }
    }

    pub(super) fn boost_of(&self, car: &CarState) -> Option<Boost> {
        let boost = self.rules.mode.definition().boost.or(self.rules.help.boost.then_some(BOOST))?;
        let slowness = lerp(1.0, SLOWEST_REFILL, f32::from(car.restraint) / 255.0);
        Some(Boost { refill_seconds: boost.refill_seconds * slowness, ..boost })
    }

    pub fn has_boost(&self) -> bool {
        self.rules.mode.has_boost(self.rules.help)
    }
}

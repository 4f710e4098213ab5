//! The start lights, for a whole field or for each car in turn.

use super::RacePhase;
use crate::entity::CarId;
use crate::mode::Mode;
use crate::time::{Millis, TICK_RATE, Tick};

/// The lamps on the gantry. They come on one by one and go out together.
pub const START_LIGHTS: u8 = 5;
/// Ticks before the first lamp, and between one lamp and the next.
const FIRST_LIGHT: u32 = TICK_RATE;
const LIGHT_INTERVAL: u32 = TICK_RATE * 3 / 5;
const ALL_LIGHTS: u32 = START_LIGHTS as u32 * LIGHT_INTERVAL;
/// The lights go out.
pub(super) const START_TICK: Tick = Tick(FIRST_LIGHT + ALL_LIGHTS);
/// A standing start with nobody else there begins with three lamps lit.
pub(super) const SHORT_COUNTDOWN: Tick = Tick(START_TICK.0 - 3 * LIGHT_INTERVAL);

impl Mode {
    /// When a car's lights go out. That is later than [`Race::START`](super::Race::START) only in a staggered mode.
    pub fn start_of(self, car: CarId) -> Tick {
        Tick(START_TICK.0 + u32::from(car.0) * self.definition().start_interval)
    }

    /// A race's `phase` at `tick` as one car sees it, whose own countdown may still be to come.
    pub fn phase_of(self, phase: RacePhase, tick: Tick, car: CarId) -> RacePhase {
        let is_own = self.is_staggered() && phase != RacePhase::Over;
        countdown(tick, self.start_of(car)).filter(|_| is_own).unwrap_or(phase)
    }

    /// The same for the lamps over the line, which count down for each of so many `cars` in turn.
    pub fn phase_at_the_line(self, phase: RacePhase, tick: Tick, cars: usize) -> RacePhase {
        let next = (0..cars as u16).map(CarId).find(|&car| tick < self.start_of(car));
        next.map_or(phase, |car| self.phase_of(phase, tick, car))
    }
}

/// None from `start` on.
pub(super) fn countdown(now: Tick, start: Tick) -> Option<RacePhase> {
    let left = start.0.checked_sub(now.0).filter(|&left| left > 0)?;
    let lights = ALL_LIGHTS.checked_sub(left).map_or(0, |since| 1 + since / LIGHT_INTERVAL);
    Some(RacePhase::Countdown { lights: lights as u8, remaining: Millis::from_ticks(left) })
}

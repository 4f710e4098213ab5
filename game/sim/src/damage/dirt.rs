//! What the wheels throw at a car, and what water does to that.

use hairpin_content::Surface;
use serde::{Deserialize, Serialize};

use crate::math::ramp;
use crate::vehicle::WheelTelemetry;

/// Dirt changes once in so many ticks.
const INTERVAL: u32 = 10;
/// The wheels throw ever more between these speeds, m/s.
const THROWING_SPEED: [f32; 2] = [1.0, 20.0];
/// What one wheel adds to a clean car in an interval, at speed. The dirtier the car is, the less sticks.
const THROWN: f32 = 2.0;
/// What a wheel in a ford washes off in an interval.
const FORD_WASH: f32 = 3.0;
/// In the heaviest rain, what dust turns to mud in an interval, and what is washed off a car that is on firm ground.
const SOAKING: f32 = 3.0;
const RAIN_WASH: f32 = 1.0;
/// Rain leaves this much, as a wet road's spray would.
const SPRAY: u8 = 40;

/// How much of each is on a car. Together they are at most 255.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Dirt {
    /// From earth and grass, and from any wet ground.
    pub mud: u8,
    /// From gravel and sand.
    pub dust: u8,
    pub snow: u8,
}

impl Dirt {
    /// From 0 for a clean car to 255.
    pub fn amount(self) -> u8 {
        self.mud.saturating_add(self.dust).saturating_add(self.snow)
    }

    /// `rain` is from 0 to 1.
    pub(crate) fn gather(
        &mut self,
        tick: u32,
        wheels: &[WheelTelemetry; 4],
        speed: f32,
        rain: impl FnOnce() -> f32,
    ) {
        if !tick.is_multiple_of(INTERVAL) {
            return;
        }
        // Rounding by a share that runs through 0 to 1 lets rates be less than one.
        let spare = ((tick / INTERVAL).wrapping_mul(40_503) & 0xffff) as f32 / 65_536.0;
        let whole = |amount: f32| (amount + spare) as u8;
        let (rain, pace) = (rain(), ramp(THROWING_SPEED[0], THROWING_SPEED[1], speed));
        let surfaces = wheels.iter().filter(|wheel| wheel.contact.is_some()).map(|wheel| wheel.surface);
        for surface in surfaces.clone() {
            let room = u8::MAX - self.amount();
            let thrown = THROWN * pace * f32::from(room) / 255.0;
            let (kind, share) = match surface {
                Surface::Asphalt | Surface::Kerb => continue,
                Surface::Water => {
                    self.wash(whole(FORD_WASH * pace));
                    continue;
                }
                Surface::Grass => (&mut self.mud, 0.6 + 0.6 * rain),
                Surface::Dirt => (&mut self.mud, 1.0),
                Surface::Gravel | Surface::Sand => (&mut self.dust, 1.0),
                Surface::Snow => (&mut self.snow, 0.8),
            };
            *kind += whole(thrown * share).min(room);
        }
        let soaked = whole(SOAKING * rain).min(self.dust);
        (self.dust, self.mud) = (self.dust - soaked, self.mud.saturating_add(soaked));
        if self.amount() > SPRAY && !surfaces.clone().any(Surface::is_loose) {
            self.wash(whole(RAIN_WASH * rain));
        }
    }

    pub(super) fn wash(&mut self, by: u8) {
        [&mut self.mud, &mut self.dust, &mut self.snow]
            .into_iter()
            .for_each(|kind| *kind = kind.saturating_sub(by));
    }
}

//! Rain and snow as the listener hears them, and what a closed car or falling snow takes from the other sounds.

use std::f32::consts::TAU;

use kira::Frame;

use super::dsp::{Block, Filter, Glide, Noise, Sine};
use crate::mix::WeatherSound;

/// Seconds in which a level follows the weather, a tunnel's mouth or a change of camera.
const GLIDE: f32 = 0.12;
/// Single drops that are heard in a second of the heaviest rain, in each ear.
const DROPS: f32 = 90.0;
/// Muffling takes away a share of what is above this, in Hz: so much in a closed car, and so much in heavy snow.
const MUFFLED_ABOVE: f32 = 900.0;
const CABIN: f32 = 0.85;
const SNOW: f32 = 0.6;

/// Taps at random instants, each a burst of noise that dies away.
#[derive(Default)]
struct Drops {
    strength: f32,
    band: Filter,
}

impl Drops {
    /// `chance` is that of a drop in this sample, and `fading` what is left of one after it.
    fn sample(&mut self, noise: &mut Noise, chance: f32, fading: f32, steady: f32) -> f32 {
        let (dice, hiss) = (noise.next(), noise.next());
        self.strength = if dice.abs() < chance { 0.3 + hiss.abs() } else { self.strength * fading + 1e-12 };
        self.band.band(hiss * (self.strength + steady))
    }
}

#[derive(Default)]
struct Ear {
    patter: Drops,
    softener: Filter,
    roof: Drops,
    breeze: Filter,
    /// The part of the mix that muffling leaves.
    low: f32,
}

pub(super) struct Weather {
    noise: Noise,
    ears: [Ear; 2],
    rain: Glide,
    roof: Glide,
    breeze: Glide,
    gust: Sine,
    muffling: Glide,
}

impl Weather {
    pub(super) fn new() -> Self {
        Self {
            noise: Noise::new(11),
            ears: Default::default(),
            rain: Glide::default(),
            roof: Glide::default(),
            breeze: Glide::default(),
            gust: Sine::default(),
            muffling: Glide::default(),
        }
    }

    /// `out` holds the sounds that come from outside the car. On a dry day in the open this does nothing.
    pub(super) fn apply_to(&mut self, out: &mut [Frame], weather: &WeatherSound, volume: f32, block: Block) {
        let gust = self.gust.next(0.13, block.seconds());
        let falling = weather.rain.sqrt() * volume * (1.0 + 0.12 * gust);
        self.rain.aim(0.14 * falling, GLIDE, block);
        self.roof.aim(0.75 * falling * f32::from(weather.is_in_cabin), GLIDE, block);
        self.breeze.aim(0.09 * weather.snow * volume * (1.0 + 0.4 * gust), GLIDE, block);
        self.muffling.aim(if weather.is_in_cabin { CABIN } else { SNOW * weather.snow }, GLIDE, block);
        let levels = [self.rain, self.roof, self.breeze, self.muffling];
        let [rains, drums, blows, muffles] = levels.map(|level| !level.is_silent());
        if !(rains || drums || blows || muffles) {
            return;
        }

        for (ear, side) in self.ears.iter_mut().zip([-1.0, 1.0]) {
            ear.patter.band.tune(3000.0 + 300.0 * side, 0.5, block.dt);
            ear.softener.tune(7500.0, 0.7, block.dt);
            ear.roof.band.tune(520.0 + 90.0 * side, 1.6, block.dt);
            ear.breeze.tune(380.0 + 90.0 * gust * side, 1.2, block.dt);
        }
        let chance = DROPS * (0.25 + 0.75 * weather.rain) * block.dt;
        let [patter_fading, roof_fading] = [0.002, 0.005].map(|seconds| (-block.dt / seconds).exp());
        let follows = 1.0 - (-TAU * MUFFLED_ABOVE * block.dt).exp();
        for frame in out {
            let [rain, roof, breeze, muffling] =
                [&mut self.rain, &mut self.roof, &mut self.breeze, &mut self.muffling].map(Glide::next);
            for (ear, sample) in self.ears.iter_mut().zip([&mut frame.left, &mut frame.right]) {
                if rains {
                    *sample +=
                        ear.softener.low(ear.patter.sample(&mut self.noise, chance, patter_fading, 0.45))
                            * rain;
                }
                if blows {
                    *sample += ear.breeze.band(self.noise.next()) * breeze;
                }
                ear.low += (*sample + 1e-12 - ear.low) * follows;
                *sample += (ear.low - *sample) * muffling;
                if drums {
                    *sample += ear.roof.sample(&mut self.noise, chance, roof_fading, 0.08) * roof;
                }
            }
        }
    }
}

//! The sounds that only the followed car makes: wind, a boost, and the ground under its tyres.

use kira::Frame;

use super::dsp::{Block, Filter, Glide, Noise, Sine, saturate};
use crate::mix::RoadSound;

/// The speed at which wind and road roar reach their full level, in m/s.
const FAST: f32 = 70.0;
/// Metres from one ridge of a kerb to the next.
const KERB_RIDGE: f32 = 0.5;
/// Stones that are heard for each metre of gravel.
const STONES_PER_METRE: f32 = 9.0;

/// Filtered noise at a gliding level.
#[derive(Default)]
struct Layer {
    filter: Filter,
    level: Glide,
}

impl Layer {
    fn set(&mut self, level: f32, hertz: f32, q: f32, block: Block) {
        self.level.aim(level, 0.06, block);
        self.filter.tune(hertz, q, block.dt);
    }

    fn sample(&mut self, input: f32) -> f32 {
        if self.level.is_silent() { 0.0 } else { self.filter.band(input) * self.level.next() }
    }
}

pub(super) struct Road {
    noise: Noise,
    wind: [Layer; 2],
    roar: Layer,
    swish: Layer,
    stones: Layer,
    stone: f32,
    sand: Layer,
    water: Layer,
    slosh: Sine,
    jet: Layer,
    kerb: Layer,
    ridges: Sine,
    gust: Sine,
}

impl Road {
    pub(super) fn new() -> Self {
        Self {
            noise: Noise::new(7),
            wind: Default::default(),
            roar: Layer::default(),
            swish: Layer::default(),
            stones: Layer::default(),
            stone: 0.0,
            sand: Layer::default(),
            water: Layer::default(),
            slosh: Sine::default(),
            jet: Layer::default(),
            kerb: Layer::default(),
            ridges: Sine::default(),
            gust: Sine::default(),
        }
    }

    pub(super) fn add_to(&mut self, out: &mut [Frame], road: &RoadSound, volume: f32, block: Block) {
        let pace = (road.speed / FAST).min(1.3);
        let rolling = (road.speed / 20.0).min(1.0).sqrt() * volume;
        let gust = self.gust.next(0.37, block.seconds());
        for (wind, gust) in self.wind.iter_mut().zip([gust, -gust]) {
            wind.set(0.42 * pace * pace * volume, (320.0 + 520.0 * pace) * (1.0 + 0.12 * gust), 0.7, block);
        }
        let loose = road.gravel + road.grass + road.snow + 1.25 * road.dirt + 0.6 * (road.sand + road.water);
        self.roar.set(
            0.5 * road.asphalt * pace * volume + 1.5 * loose * rolling,
            110.0 + 60.0 * pace,
            0.9,
            block,
        );
        self.swish.set(
            (0.16 * road.grass + 0.3 * road.snow) * rolling,
            2200.0 - 1400.0 * road.snow,
            0.7,
            block,
        );
        self.stones.set(
            (0.55 * road.gravel + 0.2 * road.snow + 0.45 * road.dirt) * rolling,
            2300.0 - 1100.0 * road.snow - 1650.0 * road.dirt,
            0.8,
            block,
        );
        self.sand.set(0.2 * road.sand * rolling, 3400.0 + 900.0 * pace, 0.9, block);
        let slosh = self.slosh.next(5.3, block.seconds());
        self.water.set(0.6 * road.water * rolling * (1.0 + 0.35 * slosh), 1100.0 + 300.0 * slosh, 0.6, block);
        self.jet.set(if road.is_boosting { 0.6 * volume } else { 0.0 }, 450.0 + 700.0 * pace, 1.4, block);
        self.kerb.set(0.5 * road.kerb.sqrt() * rolling, 260.0, 0.6, block);
        if self.wind[0].level.is_silent() && self.roar.level.is_silent() && self.kerb.level.is_silent() {
            return;
        }

        let stone_chance = road.speed.min(35.0) * STONES_PER_METRE * block.dt;
        for frame in out {
            let [left, right, hiss] = [self.noise.next(), self.noise.next(), self.noise.next()];
            self.stone =
                if left.abs() < stone_chance { right.abs() } else { self.stone * (1.0 - 450.0 * block.dt) };
            let ridge = saturate(self.ridges.next(road.speed / KERB_RIDGE, block.dt) * 6.0);
            let ground = self.roar.sample(hiss)
                + self.swish.sample(hiss)
                + self.stones.sample(hiss * (self.stone + 0.12))
                + self.sand.sample(hiss)
                + self.water.sample(hiss)
                + self.jet.sample(hiss)
                + self.kerb.sample(ridge + hiss * 0.5);
            frame.left += ground + self.wind[0].sample(left);
            frame.right += ground + self.wind[1].sample(right);
        }
    }
}

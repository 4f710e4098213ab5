//! One car as the listener hears it: engine, tyres, spray, scraping, boost and horn, placed in space.

use std::f32::consts::FRAC_PI_4;

use hairpin_sim::BodyStyle;
use kira::Frame;

use super::dsp::{Block, Filter, Glide, Noise, Sine};
use super::engine::Engine;
use super::horn::Horn;
use crate::Volumes;
use crate::mix::{CarSound, EngineKind};

const ENGINE_LEVEL: f32 = 0.34;
const SQUEAL_LEVEL: f32 = 0.13;
const SCRAPE_LEVEL: f32 = 0.9;
const ROAR_LEVEL: f32 = 1.5;
const SPRAY_LEVEL: f32 = 0.24;
/// How quickly levels follow the race, in seconds: about two frames at 60 a second.
const LEVEL_GLIDE: f32 = 0.035;

pub(crate) struct CarVoice {
    engine: Engine,
    engine_level: Glide,
    squeal: Squeal,
    scrape_level: Glide,
    scrape: [Filter; 2],
    roar_level: Glide,
    roar: Filter,
    spray_level: Glide,
    spray: Filter,
    horn: Horn,
    body: BodyStyle,
    noise: Noise,
    air: Filter,
    ears: [Glide; 2],
}

impl CarVoice {
    pub(crate) fn new(kind: EngineKind, seed: u32) -> Self {
        Self {
            engine: Engine::new(kind, seed),
            engine_level: Glide::default(),
            squeal: Squeal::default(),
            scrape_level: Glide::default(),
            scrape: Default::default(),
            roar_level: Glide::default(),
            roar: Filter::default(),
            spray_level: Glide::default(),
            spray: Filter::default(),
            horn: Horn::new(),
            body: kind.body,
            noise: Noise::new(!seed),
            air: Filter::default(),
            ears: Default::default(),
        }
    }

    pub(super) fn is_silent(&self) -> bool {
        self.ears.iter().all(|ear| ear.is_silent())
    }

    pub(super) fn add_to(
        &mut self,
        out: &mut [Frame],
        car: &CarSound,
        gain: f32,
        volumes: Volumes,
        block: Block,
    ) {
        let spatial = car.spatial;
        if self.is_silent() {
            if spatial.gain * gain == 0.0 {
                return;
            }
            self.engine.wake(&car.engine, spatial.doppler);
        }
        for (ear, level) in self.ears.iter_mut().zip(panned(spatial.pan)) {
            ear.aim(level * spatial.gain * gain, LEVEL_GLIDE, block);
        }
        self.engine.follow(&car.engine, spatial.doppler, block);
        self.engine_level.aim(ENGINE_LEVEL * volumes.engines * f32::from(car.is_running), LEVEL_GLIDE, block);
        self.roar_level.aim(ROAR_LEVEL * volumes.effects * f32::from(car.is_boosting), 0.06, block);
        self.roar.tune(240.0 * spatial.doppler, 0.8, block.dt);
        self.spray_level.aim(SPRAY_LEVEL * car.spray * volumes.effects, 0.08, block);
        self.spray.tune((1800.0 + 1400.0 * car.spray) * spatial.doppler, 0.6, block.dt);
        self.horn.follow(car.horn.map(|kind| (kind, self.body)), volumes.effects, spatial.doppler, block);
        self.squeal.follow(car.squeal, volumes.effects, spatial.doppler, block);
        self.scrape_level.aim(SCRAPE_LEVEL * car.scrape * volumes.effects, LEVEL_GLIDE, block);
        self.scrape[0].tune(1500.0 + 400.0 * self.noise.next(), 5.0, block.dt);
        self.scrape[1].tune(3400.0 + 700.0 * self.noise.next(), 7.0, block.dt);
        self.air.tune(spatial.cutoff_hertz, 0.6, block.dt);

        let (squeals, scrapes) = (!self.squeal.level.is_silent(), !self.scrape_level.is_silent());
        let (roars, hoots) = (!self.roar_level.is_silent(), !self.horn.is_silent());
        let sprays = !self.spray_level.is_silent();
        for frame in out {
            let mut sample = self.engine.sample(block.dt) * self.engine_level.next();
            let hiss = self.noise.next();
            if squeals {
                sample += self.squeal.sample(hiss, block.dt);
            }
            if scrapes {
                sample +=
                    (self.scrape[0].band(hiss) + self.scrape[1].band(hiss) * 0.6) * self.scrape_level.next();
            }
            if roars {
                sample += self.roar.band(hiss) * self.roar_level.next();
            }
            if sprays {
                sample += self.spray.band(hiss) * self.spray_level.next();
            }
            if hoots {
                sample += self.horn.sample(block.dt);
            }
            let heard = self.air.low(sample);
            frame.left += heard * self.ears[0].next();
            frame.right += heard * self.ears[1].next();
        }
    }
}

/// Each ear's share of a sound, at equal power and 1 in the middle.
pub(super) fn panned(pan: f32) -> [f32; 2] {
    let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
    [left, right].map(|level| level * std::f32::consts::SQRT_2)
}

/// Tread blocks sticking and slipping: two unsteady tones over a band of noise.
#[derive(Default)]
struct Squeal {
    level: Glide,
    hertz: f32,
    waver: Filter,
    tones: [Sine; 3],
    scrub: Filter,
}

impl Squeal {
    fn follow(&mut self, strength: f32, volume: f32, doppler: f32, block: Block) {
        self.level.aim(SQUEAL_LEVEL * strength * volume, 0.05, block);
        // The note falls as a tyre goes from working hard to sliding.
        self.hertz = (1050.0 - 230.0 * strength) * doppler;
        self.waver.tune(45.0, 0.7, block.dt);
        self.scrub.tune(self.hertz * 1.15, 2.5, block.dt);
    }

    fn sample(&mut self, hiss: f32, dt: f32) -> f32 {
        let waver = self.waver.low(hiss);
        let tone = self.tones[0].next(self.hertz * (1.0 + waver * 1.1), dt)
            + self.tones[1].next(self.hertz * 1.27 * (1.0 - waver * 1.4), dt) * 0.45
            + self.tones[2].next(self.hertz * 2.0 * (1.0 + waver * 1.1), dt) * 0.25;
        (tone * (0.6 + waver * 7.0) + self.scrub.band(hiss) * 2.6) * self.level.next()
    }
}

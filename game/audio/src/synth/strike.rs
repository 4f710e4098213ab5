//! Sounds that start and then die away: impacts, beeps and chimes.

use kira::Frame;

use super::car::panned;
use super::dsp::{Block, Filter, Glide, Noise, Sine};
use super::horn::reed;
use crate::Volumes;
use crate::cues::{Bus, Partial, Source};

/// A whistle trills so many times a second, by this share of its pitch.
const TRILL: (f32, f32) = (31.0, 0.035);
/// The decay of a partial that is stopped: quick, but with no click.
const DAMPED: f32 = 0.008;

/// A partial that is sounding, or waiting to.
pub(super) struct Strike {
    partial: Partial,
    age: f32,
    fade: f32,
    volume: Option<Glide>,
    tone: Sine,
    trill: Sine,
    noise: Noise,
    filter: Filter,
}

impl Strike {
    pub(super) fn new(partial: Partial, seed: u32) -> Self {
        Self {
            partial,
            age: -partial.delay,
            fade: 1.0,
            volume: None,
            tone: Sine::default(),
            trill: Sine::default(),
            noise: Noise::new(seed),
            filter: Filter::default(),
        }
    }

    /// Stops it, if it is part of one of these impacts.
    pub(super) fn damp_if_among(&mut self, impacts: &[u64]) {
        if self.partial.impact.is_some_and(|serial| impacts.contains(&serial)) {
            self.partial.decay = DAMPED;
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.fade < 5e-4
    }

    pub(super) fn add_to(&mut self, out: &mut [Frame], volumes: Volumes, block: Block) {
        let partial = self.partial;
        let wanted = match partial.bus {
            Bus::Effects => volumes.effects,
            Bus::Menu => volumes.menu,
        };
        let volume = self.volume.get_or_insert(Glide::at(wanted));
        volume.aim(wanted, 0.03, block);
        let [left, right] = panned(partial.pan);
        let decay = (-block.dt / partial.decay).exp();
        self.filter.tune(partial.hertz, 1.0, block.dt);
        for frame in out {
            self.age += block.dt;
            if self.age > partial.hold + partial.attack {
                self.fade *= decay;
            }
            let wave = match partial.source {
                Source::Tone => self.tone.next(partial.hertz, block.dt),
                Source::Thud => self.tone.next(partial.hertz * (1.0 + self.fade), block.dt),
                Source::Noise => self.filter.band(self.noise.next()),
                Source::Horn => reed(self.tone.next(partial.hertz, block.dt)),
                Source::Trill => {
                    let trill = self.trill.next(TRILL.0, block.dt);
                    self.tone.next(partial.hertz * (1.0 + TRILL.1 * trill), block.dt) * (0.75 + 0.25 * trill)
                }
            };
            let sample = wave
                * (self.age / partial.attack).clamp(0.0, 1.0)
                * self.fade
                * partial.level
                * volume.next();
            frame.left += sample * left;
            frame.right += sample * right;
        }
    }
}

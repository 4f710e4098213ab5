//! One note as it sounds.

use std::f32::consts::TAU;

use kira::Frame;

use super::waves::Waves;
use crate::music::arrangement::{Note, Part};
use crate::music::instruments::{Instrument, Wave};
use crate::music::notation::hertz;
use crate::synth::car::panned;
use crate::synth::dsp::{Block, Filter, Noise};

/// A note ends when it has fallen to this share of its level.
const INAUDIBLE: f32 = 0.004;
/// The decay of a drum's drop in pitch, in seconds.
const DROP: f32 = 0.02;
/// Vibrato has this rate in Hz, and is full after so many seconds.
const VIBRATO: (f32, f32) = (5.4, 0.5);
/// A note is let go this share of a step early, so that a repeated one is heard again.
const GAP: f32 = 0.2;

pub(super) struct Voice {
    instrument: &'static Instrument,
    hertz: f32,
    /// Left, right and the echo.
    gains: [f32; 3],
    /// Seconds since it began, and until it is let go.
    age: f32,
    length: f32,
    envelope: f32,
    second_level: f32,
    phases: [u32; 2],
    noise: Noise,
    noise_band: Filter,
    filter: Filter,
}

impl Voice {
    pub(super) fn new(note: &Note, step_seconds: f32, seed: u32) -> Self {
        let (instrument, [left, right]) = (note.instrument, panned(note.pan));
        // A chord's notes start out of phase, or together they would make a peak.
        let phase = if note.part == Part::Chords { seed.wrapping_mul(0x9E37_79B9) } else { 0 };
        Self {
            instrument,
            hertz: hertz(note.pitch),
            gains: [left, right, instrument.echo].map(|gain| gain * note.level * instrument.level),
            age: 0.0,
            length: (f32::from(note.steps) - GAP) * step_seconds,
            envelope: 0.0,
            second_level: instrument.second.map_or(0.0, |second| second.level),
            phases: [phase, phase.wrapping_add(1 << 30)],
            noise: Noise::new(seed),
            noise_band: Filter::default(),
            filter: Filter::default(),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.envelope == 0.0 && self.age > self.instrument.attack
    }

    fn envelope_now(&self) -> f32 {
        let Instrument { attack, decay, sustain, release, .. } = *self.instrument;
        let rise = (self.age / attack).min(1.0);
        let held = sustain + (1.0 - sustain) * (-self.age / decay).exp();
        let fall = held * (-(self.age - self.length).max(0.0) / release).exp();
        if fall < INAUDIBLE { 0.0 } else { rise * rise * (3.0 - 2.0 * rise) * fall }
    }

    /// Levels are worked out for the end of the block, and reached in a straight line.
    pub(super) fn add_to(&mut self, out: &mut [Frame], echo: &mut [f32], waves: &Waves, block: Block) {
        let (instrument, samples) = (self.instrument, block.samples as f32);
        self.age += block.seconds();
        let fading = |decay: f32| (-self.age / decay).exp();
        let vibrato =
            instrument.vibrato * (self.age / VIBRATO.1).min(1.0) * (TAU * VIBRATO.0 * self.age).sin();
        let pitch = self.hertz * (1.0 + vibrato + (instrument.drop_from - 1.0) * fading(DROP));
        let (second_wave, ratio, second_level) = instrument.second.map_or((Wave::Sine, 0.0, 0.0), |second| {
            (second.wave, second.ratio, second.level * fading(second.decay))
        });
        let tables = [(instrument.wave, 1.0), (second_wave, ratio)]
            .map(|(wave, ratio)| waves.table(wave, self.hertz * ratio, block.dt));
        let strides = [1.0, ratio].map(|ratio| (pitch * ratio * block.dt * u32::MAX as f32) as u32);
        let (opening, settled, decay) = instrument.cutoff;
        self.filter.tune(settled + (opening - settled) * fading(decay), 0.8, block.dt);
        if let Some((hertz, _)) = instrument.noise {
            self.noise_band.tune(hertz, 0.8, block.dt);
        }

        let target = self.envelope_now();
        let (mut envelope, mut second) = (self.envelope, self.second_level);
        let (envelope_step, second_step) = ((target - envelope) / samples, (second_level - second) / samples);
        for (frame, echo) in out.iter_mut().zip(echo) {
            (envelope, second) = (envelope + envelope_step, second + second_step);
            self.phases = [self.phases[0].wrapping_add(strides[0]), self.phases[1].wrapping_add(strides[1])];
            let mut wave =
                tables[0].at(self.phases[0]) * instrument.tone + tables[1].at(self.phases[1]) * second;
            if let Some((_, level)) = instrument.noise {
                wave += self.noise_band.band(self.noise.next()) * level;
            }
            let sample = self.filter.low(wave) * envelope;
            frame.left += sample * self.gains[0];
            frame.right += sample * self.gains[1];
            *echo += sample * self.gains[2];
        }
        (self.envelope, self.second_level) = (target, second_level);
    }
}

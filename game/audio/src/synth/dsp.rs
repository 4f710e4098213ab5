//! Filters, noise and oscillators, a sample at a time.

use std::f32::consts::{PI, TAU};

/// White noise from -1 to 1, by Marsaglia's xorshift.
pub(super) struct Noise(u32);

impl Noise {
    pub(super) fn new(seed: u32) -> Self {
        Self(seed.wrapping_mul(0x9E37_79B9) | 1)
    }

    pub(super) fn next(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0 as i32 as f32 / i32::MAX as f32
    }
}

/// A two-pole state-variable filter in Andrew Simper's trapezoidal form, which stays stable and
/// free of clicks while it is retuned.
#[derive(Default)]
pub(super) struct Filter {
    gains: [f32; 3],
    damping: f32,
    state: [f32; 2],
}

impl Filter {
    pub(super) fn tune(&mut self, hertz: f32, q: f32, dt: f32) {
        let g = (PI * (hertz * dt).clamp(1e-4, 0.45)).tan();
        self.damping = 1.0 / q;
        let first = 1.0 / (1.0 + g * (g + self.damping));
        self.gains = [first, g * first, g * g * first];
        // Subnormal numbers are slow, and a filter that is fed silence decays into them.
        if self.state[0].abs() + self.state[1].abs() < 1e-15 {
            self.state = [0.0; 2];
        }
    }

    pub(super) fn low(&mut self, input: f32) -> f32 {
        self.step(input).0
    }

    /// Passes its centre frequency at full level.
    pub(super) fn band(&mut self, input: f32) -> f32 {
        self.step(input).1 * self.damping
    }

    fn step(&mut self, input: f32) -> (f32, f32) {
        let error = input - self.state[1];
        let band = self.gains[0] * self.state[0] + self.gains[1] * error;
        let low = self.state[1] + self.gains[1] * self.state[0] + self.gains[2] * error;
        self.state = [2.0 * band - self.state[0], 2.0 * low - self.state[1]];
        (low, band)
    }
}

#[derive(Default)]
pub(super) struct Sine {
    turns: f32,
}

impl Sine {
    pub(super) fn next(&mut self, hertz: f32, dt: f32) -> f32 {
        self.turns += hertz * dt;
        if self.turns >= 1.0 {
            self.turns %= 1.0;
        }
        (self.turns * TAU).sin()
    }
}

/// A value that chases its target: once a block, and in a straight line within the block, so that no
/// change of a level or a pitch is ever a step.
#[derive(Clone, Copy, Default)]
pub(super) struct Glide {
    value: f32,
    step: f32,
}

impl Glide {
    pub(super) fn at(value: f32) -> Self {
        Self { value, step: 0.0 }
    }

    pub(super) fn aim(&mut self, target: f32, seconds: f32, block: Block) {
        if (target - self.value).abs() < 1e-6 {
            *self = Self::at(target);
        }
        self.step = (target - self.value) * (1.0 - (-block.seconds() / seconds).exp()) / block.samples as f32;
    }

    pub(super) fn next(&mut self) -> f32 {
        self.value += self.step;
        self.value
    }

    pub(super) fn value(self) -> f32 {
        self.value
    }

    /// As a level: too low to hear, and not rising.
    pub(super) fn is_silent(self) -> bool {
        self.value < 1e-4 && self.step <= 0.0
    }
}

/// The stretch of samples that is being made.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub(super) samples: usize,
    /// Seconds a sample.
    pub(super) dt: f32,
}

impl Block {
    pub(super) fn seconds(self) -> f32 {
        self.samples as f32 * self.dt
    }
}

/// Rounds off peaks, as an overdriven pipe or amplifier does.
pub(super) fn saturate(input: f32) -> f32 {
    input / (1.0 + input * input).sqrt()
}

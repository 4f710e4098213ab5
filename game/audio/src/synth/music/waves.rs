//! One cycle of each waveform, summed from harmonics so that nothing aliases.

use std::f32::consts::{FRAC_PI_4, TAU};

use crate::music::instruments::Wave;

const BITS: u32 = 10;
const LENGTH: usize = 1 << BITS;
const WAVES: [Wave; 6] = [Wave::Sine, Wave::Triangle, Wave::Square, Wave::Saw, Wave::Pulse, Wave::Organ];
/// Each waveform has a table with each of these counts of harmonics.
const HARMONICS: [usize; 5] = [1, 3, 8, 16, 32];
/// No harmonic is higher, in Hz.
const HIGHEST: f32 = 14_000.0;

/// The last sample repeats the first.
pub(super) struct Table([f32; LENGTH + 1]);

impl Table {
    /// A whole cycle is the whole range of `phase`.
    #[inline(always)]
    pub(super) fn at(&self, phase: u32) -> f32 {
        let index = (phase >> (32 - BITS)) as usize;
        let share = (phase << BITS >> 8) as f32 / (1 << 24) as f32;
        self.0[index] + (self.0[index + 1] - self.0[index]) * share
    }
}

pub(super) struct Waves(Vec<Table>);

impl Waves {
    /// Every table is as loud as a sine that peaks at 1.
    pub(super) fn new() -> Self {
        let sine: [f32; LENGTH] = std::array::from_fn(|i| (TAU * i as f32 / LENGTH as f32).sin());
        let table = |wave: Wave, count: usize| {
            let power: f32 = (1..=count).map(|n| harmonic(wave, n).powi(2)).sum();
            let mut samples = [0.0; LENGTH + 1];
            for n in 1..=count {
                let level = harmonic(wave, n) / power.sqrt();
                samples
                    .iter_mut()
                    .enumerate()
                    .for_each(|(i, sample)| *sample += level * sine[i * n % LENGTH]);
            }
            Table(samples)
        };
        let mut tables = Vec::with_capacity(WAVES.len() * HARMONICS.len());
        tables.extend(WAVES.iter().flat_map(|&wave| HARMONICS.map(|count| table(wave, count))));
        Self(tables)
    }

    /// The richest that can be played at this pitch, with samples `dt` seconds apart.
    pub(super) fn table(&self, wave: Wave, hertz: f32, dt: f32) -> &Table {
        let fits = |&count: &usize| count as f32 * hertz < HIGHEST.min(0.45 / dt);
        &self.0[wave as usize * HARMONICS.len() + HARMONICS.iter().rposition(fits).unwrap_or(0)]
    }
}

fn harmonic(wave: Wave, n: usize) -> f32 {
    let (order, odd) = (n as f32, (n % 2) as f32);
    match wave {
        Wave::Sine => f32::from(n == 1),
        Wave::Triangle => odd * if n % 4 == 1 { 1.0 } else { -1.0 } / (order * order),
        Wave::Square => odd / order,
        Wave::Saw => 1.0 / order,
        Wave::Pulse => (order * FRAC_PI_4).sin() / order,
        Wave::Organ => *[1.0, 0.8, 0.55, 0.35, 0.0, 0.2, 0.0, 0.15].get(n - 1).unwrap_or(&0.0),
    }
}

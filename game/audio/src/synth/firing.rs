//! One cycle of an engine's exhaust pressure, built from its firing order.

use std::f32::consts::PI;

use super::timbre::Timbre;

const SAMPLES: usize = 2048;

/// Two turns of the crankshaft, in which every cylinder fires once.
pub(super) struct Cycle(Vec<f32>);

/// The cylinders in the order that they fire, and how many of them share each bank's pipe.
fn firing_order(cylinders: u8) -> (Vec<u8>, u8) {
    match cylinders {
        4 => (vec![1, 3, 4, 2], 4),
        5 => (vec![1, 2, 4, 5, 3], 5),
        6 => (vec![1, 5, 3, 6, 2, 4], 3),
        // A cross-plane V8. Each bank fires unevenly, which is its burble.
        8 => (vec![1, 5, 4, 8, 6, 3, 7, 2], 4),
        10 => (vec![1, 6, 5, 10, 2, 7, 3, 8, 4, 9], 5),
        12 => (vec![1, 7, 5, 11, 3, 9, 6, 12, 2, 8, 4, 10], 6),
        other => ((1..=other.max(1)).collect(), other.max(1)),
    }
}

impl Cycle {
    pub(super) fn new(cylinders: u8, timbre: &Timbre) -> Self {
        let (order, bank_size) = firing_order(cylinders);
        let interval = 1.0 / order.len() as f32;
        let mut pressure = vec![0.0; SAMPLES];
        for (slot, cylinder) in order.into_iter().enumerate() {
            // A pulse arrives later and weaker from the far bank, and from further up its header.
            let bank = f32::from((cylinder - 1) / bank_size);
            let header = f32::from((cylinder - 1) % bank_size) / f32::from(bank_size);
            let detour = bank * timbre.bank_offset + header * timbre.header_spread;
            let start = (slot as f32 + detour * 0.25) * interval;
            for (i, sample) in pressure.iter_mut().enumerate() {
                let age = (i as f32 / SAMPLES as f32 - start).rem_euclid(1.0) / interval;
                *sample += (1.0 - 0.6 * detour) * blowdown(age);
            }
        }
        let mean = pressure.iter().sum::<f32>() / SAMPLES as f32;
        let peak = pressure.iter().map(|sample| (sample - mean).abs()).fold(1e-6, f32::max);
        pressure.push(pressure[0]);
        Self(pressure.into_iter().map(|sample| (sample - mean) / peak).collect())
    }

    /// The pressure, from -1 to 1, at a `phase` from 0 up to 1.
    pub(super) fn at(&self, phase: f32) -> f32 {
        let place = phase * SAMPLES as f32;
        let index = place as usize % SAMPLES;
        self.0[index] + (self.0[index + 1] - self.0[index]) * (place - index as f32)
    }
}

/// The pulse that follows an exhaust valve's opening, `age` firing intervals ago.
fn blowdown(age: f32) -> f32 {
    const OPENING: f32 = 0.16;
    const DECAY: f32 = 0.26;
    let opened = if age < OPENING { 0.5 - 0.5 * (PI * age / OPENING).cos() } else { 1.0 };
    opened * (-age / DECAY).exp()
}

//! An echo in time with the music: three steps late on the left, and two on the right.

use kira::Frame;

/// Samples that are remembered.
const LENGTH: usize = 1 << 15;
const FEEDBACK: f32 = 0.3;
/// Each repeat loses what is above this, in Hz.
const DAMPING: f32 = 2500.0;
/// Seconds in which one tempo's echo gives way to the next's.
const HANDOVER: f32 = 0.05;

pub(super) struct Echo {
    line: Box<[f32]>,
    at: usize,
    /// The samples in a step, and what they were before the tempo last changed.
    step: usize,
    old_step: usize,
    /// The share of the old tempo's echo that is still heard.
    old_share: f32,
    damped: f32,
}

impl Echo {
    pub(super) fn new() -> Self {
        Self { line: vec![0.0; LENGTH].into(), at: 0, step: 1, old_step: 1, old_share: 0.0, damped: 0.0 }
    }

    pub(super) fn clear(&mut self) {
        self.line.fill(0.0);
        self.damped = 0.0;
    }

    pub(super) fn keep_time(&mut self, samples_a_step: f32) {
        let mut step = (samples_a_step as usize).max(1);
        // At a high sample rate a shorter echo has to do, which is still on the beat.
        while 3 * step >= LENGTH {
            step /= 2;
        }
        if step != self.step {
            (self.old_step, self.old_share) = (std::mem::replace(&mut self.step, step), 1.0);
        }
    }

    pub(super) fn add_to(&mut self, out: &mut [Frame], input: &[f32], dt: f32) {
        let damping = 1.0 - (-std::f32::consts::TAU * DAMPING * dt).exp();
        for (frame, input) in out.iter_mut().zip(input) {
            let tap = |steps: usize| {
                let ago = |step: usize| self.line[(self.at + LENGTH - steps * step) % LENGTH];
                ago(self.step) + (ago(self.old_step) - ago(self.step)) * self.old_share
            };
            let (left, right) = (tap(3), tap(2));
            self.old_share = (self.old_share - dt / HANDOVER).max(0.0);
            // The offset keeps a dying echo out of the subnormal numbers, which are slow.
            self.damped += (input + left * FEEDBACK + 1e-12 - self.damped) * damping;
            self.line[self.at] = self.damped;
            self.at = (self.at + 1) % LENGTH;
            *frame += Frame::new(left, right);
        }
    }
}

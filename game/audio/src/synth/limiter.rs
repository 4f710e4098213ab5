//! Keeps the mix under full scale by turning it down just before a peak, without distorting it.

use kira::Frame;

/// The highest level let through, about -1 dB.
pub(crate) const CEILING: f32 = 0.89;
/// Samples of warning that the limiter gets; 2 ms at 48 kHz.
const LOOK_AHEAD: usize = 96;
const RELEASE_SECONDS: f32 = 0.25;

pub(super) struct Limiter {
    /// The frames that are waiting, each with the gain that was wanted when it came in.
    line: [(Frame, f32); LOOK_AHEAD],
    at: usize,
    wanted: f32,
    hold: usize,
    wanted_sum: f64,
}

impl Limiter {
    pub(super) fn new() -> Self {
        Self {
            line: [(Frame::ZERO, 1.0); LOOK_AHEAD],
            at: 0,
            wanted: 1.0,
            hold: 0,
            wanted_sum: LOOK_AHEAD as f64,
        }
    }

    /// The gain is the mean of the last `LOOK_AHEAD` wanted gains, and each of those is held at least that
    /// long. So it falls in a ramp, and has fallen far enough by the time that a peak comes out.
    pub(super) fn pass(&mut self, input: Frame, dt: f32) -> Frame {
        let needed = CEILING / input.left.abs().max(input.right.abs()).max(CEILING);
        if self.hold == 0 {
            self.wanted += (1.0 - self.wanted) * dt / RELEASE_SECONDS;
        }
        self.hold = if needed < 1.0 && needed < self.wanted * 1.02 {
            LOOK_AHEAD
        } else {
            self.hold.saturating_sub(1)
        };
        self.wanted = self.wanted.min(needed);

        let gain = (self.wanted_sum / LOOK_AHEAD as f64) as f32;
        let (output, expired) = std::mem::replace(&mut self.line[self.at], (input, self.wanted));
        self.wanted_sum += f64::from(self.wanted) - f64::from(expired);
        self.at = (self.at + 1) % LOOK_AHEAD;
        output * gain
    }
}

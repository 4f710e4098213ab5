//! Smoothing that comes out the same at any frame rate.

use std::f32::consts::{PI, TAU};

/// A first-order lag, solved exactly for a target that moves steadily between two frames. The usual
/// `value += (target - value) * k` trails further behind at some frame rates than at others.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lag {
    seconds: f32,
    /// The value and the target, as of the last frame.
    last: Option<(f32, f32)>,
}

impl Lag {
    /// It starts on its first target.
    pub(super) const fn new(seconds: f32) -> Self {
        Self { seconds, last: None }
    }

    pub(super) fn follow(&mut self, target: f32, dt: f32) -> f32 {
        let (value, previous) = self.last.unwrap_or((target, target));
        let elapsed = dt / self.seconds;
        let closed = -(-elapsed).exp_m1();
        let still_behind = if elapsed > 1e-6 { closed / elapsed } else { 1.0 };
        let value = target + (value - previous) * (1.0 - closed) - (target - previous) * still_behind;
        self.last = Some((value, target));
        value
    }

    /// Follows an angle the short way round.
    pub(super) fn follow_angle(&mut self, target: f32, dt: f32) -> f32 {
        if let Some((value, previous)) = &mut self.last {
            let turns = target - *previous - shortest(target - *previous);
            *value += turns;
            *previous += turns;
        }
        self.follow(target, dt)
    }
}

/// The same angle, between -π and π.
pub(super) fn shortest(angle: f32) -> f32 {
    (angle + PI).rem_euclid(TAU) - PI
}

/// Smooths away bumps but, unlike a lag, does not trail behind a steady climb (Brown's double smoothing).
#[derive(Clone, Copy, Debug)]
pub(super) struct Steady([Lag; 2]);

impl Steady {
    pub(super) const fn new(seconds: f32) -> Self {
        Self([Lag::new(seconds); 2])
    }

    pub(super) fn follow(&mut self, target: f32, dt: f32) -> f32 {
        let once = self.0[0].follow(target, dt);
        2.0 * once - self.0[1].follow(once, dt)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lag_trails_a_steady_target_by_its_time_at_any_frame_rate() {
        for rate in [10, 30, 240] {
            let mut lag = Lag::new(0.2);
            let dt = 1.0 / rate as f32;
            let last =
                (0..=3 * rate).map(|frame| lag.follow(5.0 * frame as f32 * dt, dt)).fold(0.0, f32::max);
            assert!((last - 14.0).abs() < 1e-3, "{last} at {rate}");
        }
    }

    #[test]
    fn an_angle_crosses_the_half_turn_without_spinning_round() {
        let mut lag = Lag::new(0.2);
        lag.follow_angle(3.1, 0.0);
        assert!(shortest(lag.follow_angle(-3.1, 0.05) - 3.1).abs() < 0.02);
    }
}

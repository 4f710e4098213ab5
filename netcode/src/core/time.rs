//! The time that the protocol is handed.

use std::ops::{Add, Sub};
use std::time::Duration;

/// A moment on one machine's clock, real or simulated, counted from any start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(pub Duration);

impl Add<Duration> for Time {
    type Output = Self;

    fn add(self, later: Duration) -> Self {
        Self(self.0.saturating_add(later))
    }
}

impl Sub<Duration> for Time {
    type Output = Self;

    fn sub(self, earlier: Duration) -> Self {
        Self(self.0.saturating_sub(earlier))
    }
}

/// The time between two moments, or zero if they are the wrong way round.
impl Sub for Time {
    type Output = Duration;

    fn sub(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

/// A clock that reads in ticks and fractions of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TickClock {
    pub(crate) at: Time,
    /// The reading at `at`.
    pub(crate) ticks: f64,
    /// Ticks a second; always above zero.
    pub(crate) rate: f64,
}

impl TickClock {
    pub(crate) fn read(&self, now: Time) -> f64 {
        self.ticks + (now.0.as_secs_f64() - self.at.0.as_secs_f64()) * self.rate
    }

    /// When the clock has just passed `ticks`.
    pub(crate) fn time_of(&self, ticks: f64) -> Time {
        // Keeps rounding from waking the caller a nanosecond before the tick is due.
        const JUST_AFTER_S: f64 = 1e-6;
        let seconds = self.at.0.as_secs_f64() + (ticks - self.ticks) / self.rate + JUST_AFTER_S;
        Time(Duration::try_from_secs_f64(seconds).unwrap_or_default())
    }
}

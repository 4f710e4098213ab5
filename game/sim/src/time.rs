//! The race's two measures of time.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Simulation steps a second.
pub const TICK_RATE: u32 = 60;
/// The length of one step.
pub const TICK_SECONDS: f32 = 1.0 / TICK_RATE as f32;

/// A count of steps since the cars were put on the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Tick(pub u32);

/// A span of race time. Displays as `m:ss.mmm`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Millis(pub u32);

impl Millis {
    /// The length of `ticks` steps, to the nearest millisecond.
    pub fn from_ticks(ticks: u32) -> Self {
        Self::from_fractional_ticks(f64::from(ticks))
    }

    pub(crate) fn from_fractional_ticks(ticks: f64) -> Self {
        Self((ticks * 1000.0 / f64::from(TICK_RATE)).round() as u32)
    }

    pub fn seconds(self) -> f32 {
        self.0 as f32 / 1000.0
    }

    /// The time from `earlier` to `self`, or zero if that is later.
    pub(crate) fn since(self, earlier: Self) -> Self {
        Self(self.0.saturating_sub(earlier.0))
    }
}

impl fmt::Display for Millis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}:{:02}.{:03}", self.0 / 60_000, self.0 / 1000 % 60, self.0 % 1000))
    }
}

/// A short span as a number of ticks, for the timers in a car's state.
pub(crate) const fn ticks(seconds: f32) -> u16 {
    (seconds * TICK_RATE as f32 + 0.5) as u16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_display_as_on_a_stopwatch() {
        assert_eq!(Millis(7).to_string(), "0:00.007");
        assert_eq!(Millis(3_661_050).to_string(), "61:01.050");
        assert_eq!(Millis::from_ticks(61), Millis(1017));
    }
}

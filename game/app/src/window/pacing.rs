//! When the next frame is due.

use std::time::{Duration, Instant};

/// A window that nobody can see still follows the room and saves, but need not hurry.
pub(super) const HIDDEN_RATE: u16 = 10;
pub(super) const HIDDEN_INTERVAL: Duration = Duration::from_millis(1000 / HIDDEN_RATE as u64);
/// Without vsync or a cap, a menu would run the GPU flat out for nothing.
pub(super) const MENU_RATE: u16 = 144;

pub(super) struct Pacing {
    due: Instant,
}

impl Pacing {
    pub(super) fn new(now: Instant) -> Self {
        Self { due: now }
    }

    pub(super) fn due(&self) -> Instant {
        self.due
    }

    /// `cap` is in frames a second. Frames keep to a grid, so that waking late does not slow them;
    /// after a stall the grid starts again, so that nothing hurries to catch up.
    pub(super) fn frame_began(&mut self, now: Instant, cap: Option<u16>) {
        let interval = cap.map_or(Duration::ZERO, |cap| Duration::from_secs(1) / u32::from(cap.max(1)));
        let on_grid = self.due.min(now) + interval;
        self.due = if on_grid > now { on_grid } else { now + interval };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_timer_that_wakes_late_does_not_lower_the_rate() {
        let start = Instant::now();
        let mut pacing = Pacing::new(start);
        for _ in 0..50 {
            pacing.frame_began(pacing.due() + Duration::from_millis(2), Some(50));
        }
        assert_eq!(pacing.due() - start, Duration::from_secs(1));
    }

    #[test]
    fn a_stall_is_not_followed_by_a_burst() {
        let start = Instant::now();
        let mut pacing = Pacing::new(start);
        let after_stall = start + Duration::from_secs(15);
        pacing.frame_began(after_stall, Some(50));
        assert_eq!(pacing.due() - after_stall, Duration::from_millis(20));
    }
}

//! When the next frame is due.

use std::time::{Duration, Instant};

/// A window that nobody can see still follows the room and saves, but need not hurry.
pub(super) const HIDDEN_RATE: u16 = 10;
const HIDDEN_INTERVAL: Duration = Duration::from_millis(1000 / HIDDEN_RATE as u64);
/// Without vsync or a cap, a menu would run the GPU flat out for nothing.
pub(super) const MENU_RATE: u16 = 144;

#[derive(Debug, PartialEq)]
pub(super) enum Next {
    Wait,
    AskForFrame,
    /// A hidden window may never be given the frame that it asked for, but its room goes on.
    GoOnUnseen,
}

pub(super) struct Pacing {
    due: Instant,
    /// When the frame that has not come yet was asked for.
    asked: Option<Instant>,
}

impl Pacing {
    pub(super) fn new(now: Instant) -> Self {
        Self { due: now, asked: None }
    }

    pub(super) fn wake_at(&self) -> Instant {
        self.asked.map_or(self.due, |asked| asked + HIDDEN_INTERVAL)
    }

    pub(super) fn next(&mut self, now: Instant) -> Next {
        match self.asked {
            _ if now < self.wake_at() => Next::Wait,
            Some(_) => Next::GoOnUnseen,
            None => {
                self.asked = Some(now);
                Next::AskForFrame
            }
        }
    }

    /// `cap` is in frames a second. Frames keep to a grid, so that waking late does not slow them;
    /// after a stall the grid starts again, so that nothing hurries to catch up.
    pub(super) fn frame_began(&mut self, now: Instant, cap: Option<u16>) {
        let interval = cap.map_or(Duration::ZERO, |cap| Duration::from_secs(1) / u32::from(cap.max(1)));
        self.asked = None;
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
            pacing.frame_began(pacing.wake_at() + Duration::from_millis(2), Some(50));
        }
        assert_eq!(pacing.wake_at() - start, Duration::from_secs(1));
    }

    #[test]
    fn a_slow_frame_is_not_taken_for_a_hidden_window() {
        let start = Instant::now();
        let mut pacing = Pacing::new(start);
        pacing.frame_began(start, None);
        let after_slow_frame = start + 5 * HIDDEN_INTERVAL;
        assert_eq!(pacing.next(after_slow_frame), Next::AskForFrame);
        assert_eq!(pacing.next(after_slow_frame), Next::Wait);
        assert_eq!(pacing.next(after_slow_frame + HIDDEN_INTERVAL), Next::GoOnUnseen);
    }

    #[test]
    fn a_stall_is_not_followed_by_a_burst() {
        let start = Instant::now();
        let mut pacing = Pacing::new(start);
        let after_stall = start + Duration::from_secs(15);
        pacing.frame_began(after_stall, Some(50));
        assert_eq!(pacing.wake_at() - after_stall, Duration::from_millis(20));
    }
}

//! A gamepad works the menus by pressing the keys that a keyboard would.

use std::time::{Duration, Instant};

use super::Control;
use super::pad::PadId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuKey {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    /// Opens or closes the pause menu. In a race, `Back` is a driving control instead.
    Pause,
    Next,
    Previous,
    Clear,
}

const REPEAT_DELAY: Duration = Duration::from_millis(380);
const REPEAT_INTERVAL: Duration = Duration::from_millis(90);

impl MenuKey {
    pub(super) fn of(control: Control) -> Option<Self> {
        Some(match control {
            Control::MenuUp => Self::Up,
            Control::MenuDown => Self::Down,
            Control::MenuLeft => Self::Left,
            Control::MenuRight => Self::Right,
            Control::MenuSelect => Self::Confirm,
            Control::MenuBack => Self::Back,
            Control::Pause => Self::Pause,
            Control::MenuNext => Self::Next,
            Control::MenuPrevious => Self::Previous,
            Control::MenuClear => Self::Clear,
            _ => return None,
        })
    }

    pub(super) fn is_a_direction(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }
}

/// The direction that is held. While it is, no other of the same pad counts, so a stick that is pushed
/// a little aslant goes one way.
#[derive(Clone, Copy)]
pub(super) struct HeldDirection {
    pub(super) pad: PadId,
    pub(super) control: Control,
    repeats_at: Option<Instant>,
}

impl HeldDirection {
    pub(super) fn new(pad: PadId, control: Control, now: Instant) -> Self {
        Self { pad, control, repeats_at: Some(now + REPEAT_DELAY) }
    }

    /// Gives its key again at intervals.
    pub(super) fn repeat(&mut self, now: Instant) -> Option<(PadId, MenuKey)> {
        self.repeats_at.filter(|&due| now >= due)?;
        self.repeats_at = Some(now + REPEAT_INTERVAL);
        Some((self.pad, MenuKey::of(self.control)?))
    }

    /// A direction held while driving must be let go before it moves through a menu.
    pub(super) fn stop_repeating(&mut self) {
        self.repeats_at = None;
    }
}

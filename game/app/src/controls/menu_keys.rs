//! A gamepad works the menus by pressing the keys that a keyboard would.

use std::time::{Duration, Instant};

use super::pad::{PadButton, PadInput};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MenuKey {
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
}

const REPEAT_DELAY: Duration = Duration::from_millis(380);
const REPEAT_INTERVAL: Duration = Duration::from_millis(90);
/// A stick lets go nearer the centre than it presses, so that a trembling thumb presses once.
const STICK_PRESS: f32 = 0.45;
const STICK_RELEASE: f32 = 0.25;

const DIRECTIONS: [(MenuKey, PadButton, PadInput); 4] = [
    (MenuKey::Up, PadButton::Up, PadInput::StickUp),
    (MenuKey::Down, PadButton::Down, PadInput::StickDown),
    (MenuKey::Left, PadButton::Left, PadInput::StickLeft),
    (MenuKey::Right, PadButton::Right, PadInput::StickRight),
];

pub(super) fn of_button(button: PadButton) -> Option<MenuKey> {
    match button {
        PadButton::South => Some(MenuKey::Confirm),
        PadButton::East => Some(MenuKey::Back),
        PadButton::Start => Some(MenuKey::Pause),
        PadButton::RightBumper => Some(MenuKey::Next),
        PadButton::LeftBumper => Some(MenuKey::Previous),
        _ => None,
    }
}

/// The direction that is held, and when it next repeats, if it does.
#[derive(Default)]
pub(super) struct HeldDirection {
    key: Option<MenuKey>,
    repeats_at: Option<Instant>,
}

impl HeldDirection {
    /// Returns a key when a direction is newly pushed, and again at intervals while it is held.
    pub(super) fn update(&mut self, value: impl Fn(PadInput) -> f32, now: Instant) -> Option<MenuKey> {
        let pushes =
            DIRECTIONS.map(|(key, button, stick)| (key, value(PadInput::Button(button)).max(value(stick))));
        if pushes.iter().any(|&(key, push)| self.key == Some(key) && push > STICK_RELEASE) {
            self.repeats_at.filter(|&due| now >= due)?;
            self.repeats_at = Some(now + REPEAT_INTERVAL);
        } else {
            let pushed = pushes.into_iter().filter(|&(_, push)| push > STICK_PRESS);
            self.key = pushed.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(key, _)| key);
            self.repeats_at = Some(now + REPEAT_DELAY);
        }
        self.key
    }

    /// A direction held while driving must be let go before it moves through a menu.
    pub(super) fn stop_repeating(&mut self) {
        self.repeats_at = None;
    }
}

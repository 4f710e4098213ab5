//! The keys that can be bound, by their position, whatever letter the layout puts there.

use hairpin_netcode::clean_text;
use serde::{Deserialize, Serialize};
use winit::keyboard::KeyCode;

/// One set of key bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeySet {
    Whole,
    /// For two people at one keyboard.
    Left,
    Right,
}

impl KeySet {
    pub const ALL: [Self; 3] = [Self::Whole, Self::Left, Self::Right];
}

macro_rules! named {
    ($($key:ident)*) => { &[$((KeyCode::$key, stringify!($key))),*] };
}

/// The names are those of the W3C's `KeyboardEvent.code`. Escape always goes back, so it is not here.
const BINDABLE: &[(KeyCode, &str)] = named!(
    KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU
    KeyV KeyW KeyX KeyY KeyZ Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
    Backquote Backslash BracketLeft BracketRight Comma Equal Minus Period Quote Semicolon Slash
    IntlBackslash IntlRo IntlYen Space Tab Enter Backspace CapsLock ContextMenu
    ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight
    ArrowUp ArrowDown ArrowLeft ArrowRight Insert Delete Home End PageUp PageDown ScrollLock Pause
    Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
    NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter NumpadEqual NumpadComma
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24
);

/// A key that can be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key(pub(super) KeyCode);

impl Key {
    pub(super) fn new(code: KeyCode) -> Option<Self> {
        BINDABLE.iter().any(|(bindable, _)| *bindable == code).then_some(Self(code))
    }

    pub(super) fn name(self) -> &'static str {
        BINDABLE.iter().find(|(code, _)| *code == self.0).map_or("", |(_, name)| name)
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        const MOST_SHOWN_CHARS: usize = 20;
        let known = BINDABLE.iter().find(|(_, known)| known.eq_ignore_ascii_case(&name));
        known.map(|(code, _)| Self(*code)).ok_or_else(|| {
            format!("{:?} is not a key that can be bound", clean_text(&name, MOST_SHOWN_CHARS))
        })
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.name().to_owned()
    }
}

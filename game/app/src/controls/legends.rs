//! What is printed on a key or a button, to show the player.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use winit::keyboard::KeyCode;

use super::Device;
use super::bindings::{Bindings, Control};
use super::pad::{PadButton, PadInput};

/// The letter keys that do not have their American letter, by that letter.
///
/// winit cannot ask the system for its layout, so this is learnt from the keys that are pressed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct KeyLetters(BTreeMap<String, String>);

/// The French layout swaps these pairs, so one press gives away all four.
const AZERTY: [(&str, &str); 4] = [("Q", "A"), ("A", "Q"), ("W", "Z"), ("Z", "W")];

impl KeyLetters {
    /// Notes that `key`, with no modifier held, types `typed`.
    pub(crate) fn learn(&mut self, key: KeyCode, typed: &str) {
        let Some(american) = american_letter(key) else { return };
        let typed = typed.to_uppercase();
        if typed.chars().count() != 1 || typed == self.letter(&american) {
            return;
        }
        // What is known of this key no longer holds, so the layout has changed.
        if self.0.contains_key(&american) {
            self.0.clear();
        }
        if AZERTY.contains(&(&american, &typed)) {
            self.0.extend(AZERTY.map(|(position, letter)| (position.into(), letter.into())));
        } else if typed != american {
            self.0.insert(american, typed);
        }
    }

    fn letter<'a>(&'a self, american: &'a str) -> &'a str {
        self.0.get(american).map_or(american, String::as_str)
    }

    fn legend(&self, key: KeyCode) -> String {
        match key {
            KeyCode::ArrowUp => "↑".into(),
            KeyCode::ArrowDown => "↓".into(),
            KeyCode::ArrowLeft => "←".into(),
            KeyCode::ArrowRight => "→".into(),
            _ => {
                american_letter(key).map_or_else(|| format!("{key:?}"), |letter| self.letter(&letter).into())
            }
        }
    }
}

fn american_letter(key: KeyCode) -> Option<String> {
    format!("{key:?}").strip_prefix("Key").map(str::to_owned)
}

/// An Xbox pad's legends, which most pads for computers share.
fn pad_legend(input: PadInput) -> &'static str {
    match input {
        PadInput::StickLeft | PadInput::StickRight | PadInput::StickUp | PadInput::StickDown => "Left stick",
        PadInput::LeftTrigger => "LT",
        PadInput::RightTrigger => "RT",
        PadInput::Button(button) => match button {
            PadButton::South => "A",
            PadButton::East => "B",
            PadButton::West => "X",
            PadButton::North => "Y",
            PadButton::LeftBumper => "LB",
            PadButton::RightBumper => "RB",
            PadButton::Select => "View",
            PadButton::Start => "Start",
            PadButton::Up => "↑",
            PadButton::Down => "↓",
            PadButton::Left => "←",
            PadButton::Right => "→",
        },
    }
}

/// Names the keys and buttons of the present bindings.
#[derive(Clone, Copy)]
pub(crate) struct Legends<'a> {
    pub(crate) bindings: &'a Bindings,
    pub(crate) letters: &'a KeyLetters,
}

impl Legends<'_> {
    /// The first binding of each control, then the second of each, and so on, up to `depth`.
    pub(crate) fn of(self, controls: &[Control], device: Device, depth: usize) -> Vec<String> {
        let nth = |control, rank| match device {
            Device::Keyboard => self.bindings.keys_for(control).nth(rank).map(|key| self.letters.legend(key)),
            Device::Pad => self.bindings.pad_for(control).nth(rank).map(|input| pad_legend(input).to_owned()),
        };
        let mut legends: Vec<String> = (0..depth)
            .flat_map(|rank| controls.iter().filter_map(move |&control| nth(control, rank)))
            .collect();
        legends.dedup();
        legends
    }
}

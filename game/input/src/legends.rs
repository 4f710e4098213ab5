//! What is printed on a key or a button, to show the player.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use winit::keyboard::KeyCode;

use super::keys::{Key, KeySet};
use super::pad::{DeviceKind, Model, PadAxis, PadButton, PadInput, Stroke};
use super::{Bindings, Control, Controls, Device, Layout, SeatInput, Source};

/// The keys that do not have their American sign, by that sign.
///
/// winit cannot ask the system for its layout, so this is learnt from the keys that are pressed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KeyLetters(BTreeMap<String, String>);

/// The French layout swaps these pairs, so one press gives away all four.
const AZERTY: [(&str, &str); 4] = [("Q", "A"), ("A", "Q"), ("W", "Z"), ("Z", "W")];
/// It then has these too. They differ in Belgium, where they are mended as each is pressed.
const AZERTY_SIGNS: [(&str, &str); 5] = [(";", "M"), ("M", ","), (",", ";"), (".", ":"), ("/", "!")];

impl KeyLetters {
    /// For someone who has every device.
    pub fn legends<'a>(&'a self, controls: &'a Controls) -> Legends<'a> {
        Legends { input: controls.of(Source::Everything), letters: self }
    }

    /// Notes that `key`, with no modifier held, types `typed`.
    pub fn learn(&mut self, key: KeyCode, typed: &str) {
        let Some(american) = Key::new(key).and_then(american_sign) else { return };
        let upper = typed.to_uppercase();
        let typed = if upper.chars().count() == 1 { &upper } else { typed };
        if typed.chars().count() != 1 || typed == self.letter(american) {
            return;
        }
        // What is known of this letter no longer holds, so the layout has changed.
        if self.0.contains_key(american) && american.chars().all(char::is_alphabetic) {
            self.0.clear();
        }
        if AZERTY.contains(&(american, typed)) {
            let french = AZERTY.into_iter().chain(AZERTY_SIGNS);
            self.0.extend(french.map(|(position, letter)| (position.into(), letter.into())));
        } else if typed == american {
            self.0.remove(american);
        } else {
            self.0.insert(american.into(), typed.into());
        }
    }

    fn letter<'a>(&'a self, american: &'a str) -> &'a str {
        self.0.get(american).map_or(american, String::as_str)
    }

    fn legend(&self, key: Key) -> String {
        if let Some(sign) = american_sign(key) {
            return self.letter(sign).to_owned();
        }
        let short = match key.name() {
            "ArrowUp" => "↑",
            "ArrowDown" => "↓",
            "ArrowLeft" => "←",
            "ArrowRight" => "→",
            "ShiftLeft" => "Left Shift",
            "ShiftRight" => "Right Shift",
            "ControlLeft" => "Left Ctrl",
            "ControlRight" => "Right Ctrl",
            "AltLeft" => "Left Alt",
            "AltRight" => "Right Alt",
            "ContextMenu" => "Menu",
            "PageUp" => "Page Up",
            "PageDown" => "Page Down",
            "CapsLock" => "Caps Lock",
            "ScrollLock" => "Scroll Lock",
            name => name.trim_start_matches("Digit"),
        };
        short.replace("Numpad", "Num ")
    }
}

/// Digits are left out: a French keyboard has them on the same keys, under Shift.
fn american_sign(key: Key) -> Option<&'static str> {
    Some(match key.name() {
        "Backquote" => "`",
        "Backslash" => "\\",
        "BracketLeft" => "[",
        "BracketRight" => "]",
        "Comma" => ",",
        "Equal" => "=",
        "Minus" => "-",
        "Period" => ".",
        "Quote" => "'",
        "Semicolon" => ";",
        "Slash" => "/",
        "IntlBackslash" => "<",
        name => name.strip_prefix("Key")?,
    })
}

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// The legends of an Xbox pad, which most pads for computers share, or of Sony's or Nintendo's.
fn by_maker(model: &Model, [xbox, sony, nintendo]: [&str; 3]) -> String {
    match model.usb[0] {
        SONY => sony,
        NINTENDO => nintendo,
        _ => xbox,
    }
    .to_owned()
}

/// Systems put the kind of input in the high half of its code.
fn numbered(kind: &str, code: u32) -> String {
    format!("{kind} {}", code & 0xffff)
}

fn button_legend(model: &Model, button: PadButton) -> String {
    let legends = match button {
        PadButton::South => ["A", "Cross", "B"],
        PadButton::East => ["B", "Circle", "A"],
        PadButton::West => ["X", "Square", "Y"],
        PadButton::North => ["Y", "Triangle", "X"],
        PadButton::LeftBumper => ["LB", "L1", "L"],
        PadButton::RightBumper => ["RB", "R1", "R"],
        PadButton::LeftStick => ["LS", "L3", "LS"],
        PadButton::RightStick => ["RS", "R3", "RS"],
        PadButton::Select => ["View", "Share", "−"],
        PadButton::Start => ["Start", "Options", "+"],
        PadButton::Up => ["↑"; 3],
        PadButton::Down => ["↓"; 3],
        PadButton::Left => ["←"; 3],
        PadButton::Right => ["→"; 3],
        PadButton::Other(code) => return numbered("Button", code),
    };
    by_maker(model, legends)
}

/// The axis's name, and which way it is pushed unless there is only one way.
fn axis_legend(model: &Model, kind: DeviceKind, stroke: Stroke) -> (String, &'static str) {
    let way = |falling, rising| if stroke.rises() { rising } else { falling };
    let either = if stroke.is_one_way() { "" } else { way(" −", " +") };
    let (stick, plain, arrow) = match stroke.axis {
        PadAxis::StickX => ("Left stick", "Axis X", way(" ←", " →")),
        PadAxis::StickY => ("Left stick", "Axis Y", way(" ↓", " ↑")),
        PadAxis::RightStickX => ("Right stick", "Axis RX", way(" ←", " →")),
        PadAxis::RightStickY => ("Right stick", "Axis RY", way(" ↓", " ↑")),
        PadAxis::LeftTrigger => return (by_maker(model, ["LT", "L2", "ZL"]), ""),
        PadAxis::RightTrigger => return (by_maker(model, ["RT", "R2", "ZR"]), ""),
        PadAxis::Other(code) => return (numbered("Axis", code), either),
    };
    if kind == DeviceKind::Gamepad { (stick.into(), arrow) } else { (plain.into(), either) }
}

fn pad_legend(bindings: &Bindings, model: &Model, input: PadInput) -> (String, &'static str) {
    match input {
        PadInput::Button { button } => (button_legend(model, button), ""),
        PadInput::Axis(stroke) => axis_legend(model, bindings.kind(model), stroke),
    }
}

/// Names the keys and buttons that one person has.
#[derive(Clone, Copy)]
pub struct Legends<'a> {
    pub input: SeatInput<'a>,
    letters: &'a KeyLetters,
}

impl Legends<'_> {
    /// The same for someone else at this window.
    pub fn of_source(self, source: Source) -> Self {
        Self { input: self.input.controls.of(source), ..self }
    }

    /// This person's kind of device. `in_use` is the one that was last touched, by anyone.
    pub fn device(self, in_use: Device) -> Device {
        match self.input.source {
            Source::Everything => in_use,
            Source::Keys(_) => Device::Keyboard,
            Source::Pad(_) => Device::Pad,
        }
    }

    /// The first binding of each control, then the second of each, and so on, up to `depth`.
    pub fn of(self, controls: &[Control], device: Device, depth: usize) -> Vec<String> {
        let all = self.input.controls;
        let set = if let Source::Keys(set) = self.input.source { set } else { KeySet::Whole };
        let usual = Model::gamepad();
        let held = self.input.own_pad(all.in_hand).and_then(|id| all.model(id)).unwrap_or(&usual);
        let extras =
            self.input.pads().map(|(_, pad)| &pad.model).filter(|model| !all.bindings.can_steer(model));
        let models: Vec<_> = [held].into_iter().chain(extras).collect();
        let nth = |control, rank| match self.device(device) {
            Device::Keyboard => {
                all.bindings.keys(set, control).get(rank).map(|&key| self.letters.legend(key))
            }
            Device::Pad => models.iter().find_map(|model| {
                all.bindings
                    .inputs(model, control)
                    .get(rank)
                    .map(|&input| pad_legend(&all.bindings, model, input).0)
            }),
        };
        let mut legends: Vec<String> = (0..depth)
            .flat_map(|rank| controls.iter().filter_map(move |&control| nth(control, rank)))
            .collect();
        legends.dedup();
        legends
    }

    /// What is in each of a control's slots, in full.
    pub fn slots(self, layout: &Layout, control: Control) -> Vec<String> {
        let bindings = &self.input.controls.bindings;
        match layout {
            Layout::Keys(set) => {
                bindings.keys(*set, control).into_iter().map(|key| self.letters.legend(key)).collect()
            }
            Layout::Pad(model) => {
                let legends = bindings
                    .inputs(model, control)
                    .into_iter()
                    .map(|input| pad_legend(bindings, model, input));
                legends.map(|(name, way)| name + way).collect()
            }
        }
    }
}

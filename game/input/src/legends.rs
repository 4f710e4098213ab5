//! What is printed on a key or a button, to show the player.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use winit::keyboard::KeyCode;

use super::keys::{Key, KeySet};
use super::pad::{DeviceKind, Model, PadAxis, PadButton, PadInput, Stroke};
use super::{Bindings, Control, Controls, Device, Extras, Layout, SeatInput, Source};

/// What stands for a key, a button or an axis on screen. The interface words those that have a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Legend {
    /// The same in every language: a letter, a sign, an arrow, or a maker's mark such as `LB`.
    Sign(String),
    /// By the W3C's `KeyboardEvent.code`, such as `ShiftLeft`.
    Key(&'static str),
    /// By what follows `Numpad` in its code.
    Numpad(&'static str),
    /// By its maker's name for it, such as `Cross` or `Start`.
    Button(&'static str),
    NumberedButton(u16),
    LeftStick,
    RightStick,
    /// By its letters or its number.
    Axis(String),
}

impl Legend {
    pub fn sign(sign: &str) -> Self {
        Self::Sign(sign.to_owned())
    }
}

/// What to call a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceName<'a> {
    Any,
    Keys(KeySet),
    /// Several pads of one name are numbered from 1.
    Pad {
        name: &'a str,
        number: Option<usize>,
    },
    Unplugged,
}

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
        Legends { input: controls.of(Source::Everything), letters: self, has_two_keys: false }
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

    fn legend(&self, key: Key) -> Legend {
        if let Some(sign) = american_sign(key) {
            return Legend::sign(self.letter(sign));
        }
        match key.name() {
            "ArrowUp" => Legend::sign("↑"),
            "ArrowDown" => Legend::sign("↓"),
            "ArrowLeft" => Legend::sign("←"),
            "ArrowRight" => Legend::sign("→"),
            code => (code.strip_prefix("Digit").map(Legend::sign))
                .or(code.strip_prefix("Numpad").map(Legend::Numpad))
                .unwrap_or(Legend::Key(code)),
        }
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
fn by_maker(model: &Model, [xbox, sony, nintendo]: [Legend; 3]) -> Legend {
    match model.usb[0] {
        SONY => sony,
        NINTENDO => nintendo,
        _ => xbox,
    }
}

/// Systems put the kind of input in the high half of its code.
fn number(code: u32) -> u16 {
    (code & 0xffff) as u16
}

pub(super) fn button_legend(model: &Model, button: PadButton) -> Legend {
    let (sign, named) = (Legend::sign, Legend::Button);
    let legends = match button {
        PadButton::South => [sign("A"), named("Cross"), sign("B")],
        PadButton::East => [sign("B"), named("Circle"), sign("A")],
        PadButton::West => [sign("X"), named("Square"), sign("Y")],
        PadButton::North => [sign("Y"), named("Triangle"), sign("X")],
        PadButton::LeftBumper => ["LB", "L1", "L"].map(sign),
        PadButton::RightBumper => ["RB", "R1", "R"].map(sign),
        PadButton::LeftStick => ["LS", "L3", "LS"].map(sign),
        PadButton::RightStick => ["RS", "R3", "RS"].map(sign),
        PadButton::Select => [named("View"), named("Share"), sign("−")],
        PadButton::Start => [named("Start"), named("Options"), sign("+")],
        PadButton::Up => return sign("↑"),
        PadButton::Down => return sign("↓"),
        PadButton::Left => return sign("←"),
        PadButton::Right => return sign("→"),
        PadButton::Other(code) => return Legend::NumberedButton(number(code)),
    };
    by_maker(model, legends)
}

/// The axis, and which way it is pushed unless there is only one way.
fn axis_legend(model: &Model, kind: DeviceKind, stroke: Stroke) -> (Legend, Option<char>) {
    let way = |falling, rising| Some(if stroke.rises() { rising } else { falling });
    let either = way('−', '+').filter(|_| !stroke.is_one_way());
    let (stick, letters, arrow) = match stroke.axis {
        PadAxis::StickX => (Legend::LeftStick, "X", way('←', '→')),
        PadAxis::StickY => (Legend::LeftStick, "Y", way('↓', '↑')),
        PadAxis::RightStickX => (Legend::RightStick, "RX", way('←', '→')),
        PadAxis::RightStickY => (Legend::RightStick, "RY", way('↓', '↑')),
        PadAxis::LeftTrigger => return (by_maker(model, ["LT", "L2", "ZL"].map(Legend::sign)), None),
        PadAxis::RightTrigger => return (by_maker(model, ["RT", "R2", "ZR"].map(Legend::sign)), None),
        PadAxis::Other(code) => return (Legend::Axis(number(code).to_string()), either),
    };
    if kind == DeviceKind::Gamepad { (stick, arrow) } else { (Legend::Axis(letters.into()), either) }
}

fn pad_legend(bindings: &Bindings, model: &Model, input: PadInput) -> (Legend, Option<char>) {
    match input {
        PadInput::Button { button } => (button_legend(model, button), None),
        PadInput::Axis(stroke) => axis_legend(model, bindings.kind(model), stroke),
    }
}

/// Names the keys and buttons that one person has.
#[derive(Clone, Copy)]
pub struct Legends<'a> {
    pub input: SeatInput<'a>,
    letters: &'a KeyLetters,
    /// Their driver only steers.
    pub has_two_keys: bool,
}

impl Legends<'_> {
    /// The same for someone else at this window.
    pub fn of_source(self, source: Source) -> Self {
        Self { input: SeatInput { source, ..self.input }, ..self }
    }

    /// The same in a mode that has these.
    pub fn with(self, extras: Extras) -> Self {
        Self { input: self.input.with(extras), ..self }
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
    pub fn of(self, controls: &[Control], device: Device, depth: usize) -> Vec<Legend> {
        let all = self.input.controls;
        let set = if let Source::Keys(set) = self.input.source { set } else { KeySet::Whole };
        let usual = Model::gamepad();
        let held = self.input.own_pad(all.in_hand).and_then(|id| all.model(id)).unwrap_or(&usual);
        let extras =
            self.input.pads().map(|(_, pad)| &pad.model).filter(|model| !all.bindings.can_steer(model));
        let models: Vec<_> = [held].into_iter().chain(extras).collect();
        let nth = |control, rank| match self.device(device) {
            Device::Keyboard => self.input.keys(set, control).get(rank).map(|&key| self.letters.legend(key)),
            Device::Pad => models.iter().find_map(|model| {
                self.input
                    .inputs(model, control)
                    .get(rank)
                    .map(|&input| pad_legend(&all.bindings, model, input).0)
            }),
        };
        let mut legends: Vec<Legend> = (0..depth)
            .flat_map(|rank| controls.iter().filter_map(move |&control| nth(control, rank)))
            .collect();
        legends.dedup();
        legends
    }

    /// What is in each of a control's slots, with a sign for the way that an axis is pushed.
    pub fn slots(self, layout: &Layout, control: Control) -> Vec<(Legend, Option<char>)> {
        let bindings = &self.input.controls.bindings;
        match layout {
            Layout::Keys(set) => {
                bindings.keys(*set, control).into_iter().map(|key| (self.letters.legend(key), None)).collect()
            }
            Layout::Pad(model) => bindings
                .inputs(model, control)
                .into_iter()
                .map(|input| pad_legend(bindings, model, input))
                .collect(),
        }
    }
}

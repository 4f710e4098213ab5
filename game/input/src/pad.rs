//! A gamepad, wheel or set of pedals: what it is, what it reports, and the state that follows.
//! None of it knows of gilrs.

use serde::{Deserialize, Serialize};

use super::Control;

/// Named by position, since makers disagree on the letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PadButton {
    South,
    East,
    North,
    West,
    LeftBumper,
    RightBumper,
    LeftStick,
    RightStick,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
    /// By the system's own code.
    #[serde(untagged)]
    Other(u32),
}

/// Sticks run from -1 (left, down) to 1, and triggers from 0 to 1. Any other axis may rest anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PadAxis {
    StickX,
    StickY,
    RightStickX,
    RightStickY,
    LeftTrigger,
    RightTrigger,
    /// By the system's own code.
    #[serde(untagged)]
    Other(u32),
}

/// The stretch of an axis that works a control, as it was measured when it was bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stroke {
    pub(super) axis: PadAxis,
    /// In thousandths.
    pub(super) rest: i16,
    pub(super) full: i16,
}

impl Stroke {
    pub(super) const END: i16 = 1000;

    pub(super) fn new(axis: PadAxis, rest: f32, full: f32) -> Self {
        let [rest, full] = [rest, full].map(|value| (value * f32::from(Self::END)).round() as i16);
        Self { axis, rest, full }
    }

    /// From 0 at rest to 1.
    fn travel(self, position: f32) -> f32 {
        let [rest, full] = [self.rest, self.full].map(|value| f32::from(value) / f32::from(Self::END));
        if rest == full { 0.0 } else { ((position - rest) / (full - rest)).clamp(0.0, 1.0) }
    }

    pub(super) fn rises(self) -> bool {
        self.full > self.rest
    }

    /// It rests at one end of its axis.
    pub(super) fn is_one_way(self) -> bool {
        matches!(self.axis, PadAxis::LeftTrigger | PadAxis::RightTrigger)
            || self.rest.unsigned_abs() > Self::END.unsigned_abs() / 2
    }

    /// The same stroke on the other side of the axis's centre, if there is one.
    pub(super) fn mirrored(self) -> Option<Self> {
        (!self.is_one_way()).then_some(Self { full: self.full.saturating_neg(), ..self })
    }
}

/// Anything on a device that can be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "expected a known button, or an axis with its rest and full, named in lower case"
)]
pub enum PadInput {
    Button { button: PadButton },
    Axis(Stroke),
}

impl PadInput {
    /// Whether one movement of the hand or foot works both.
    pub(super) fn overlaps(self, other: Self) -> bool {
        /// The two halves of a stick share a centre, give or take this much. A pedal's ends are further apart.
        const SAME_REST: u16 = 500;
        match (self, other) {
            (Self::Axis(a), Self::Axis(b)) => {
                a.axis == b.axis && (a.rises() == b.rises() || a.rest.abs_diff(b.rest) > SAME_REST)
            }
            _ => self == other,
        }
    }
}

/// Lasts while a device is plugged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeviceKind {
    /// Its sticks, triggers and buttons are where a gamepad's are.
    Gamepad,
    /// Or pedals, a shifter or a joystick: its axes mean nothing until they are bound.
    Wheel,
}

/// A make of device. Two of one model share their bindings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    pub name: String,
    /// Its USB vendor and product.
    pub usb: [u16; 2],
    /// The player may say otherwise, so ask [`Bindings::kind`](super::Bindings::kind).
    pub(super) detected: DeviceKind,
    pub can_rumble: bool,
}

impl Model {
    const MOST_NAME_CHARS: usize = 48;

    /// A wheel that is made for a console can pose as its gamepad, so the name has a say too.
    pub fn new(name: &str, usb: [u16; 2], reported: DeviceKind, can_rumble: bool) -> Self {
        const NOT_GAMEPADS: [&str; 6] = ["wheel", "racing", "driving force", "pedal", "shifter", "handbrake"];
        let name = hairpin_netcode::clean_text(name, Self::MOST_NAME_CHARS);
        let lower = name.to_lowercase();
        let detected =
            if NOT_GAMEPADS.iter().any(|word| lower.contains(word)) { DeviceKind::Wheel } else { reported };
        Self { name: if name.is_empty() { "Controller".into() } else { name }, usb, detected, can_rumble }
    }

    /// What is assumed of a device that has not said what it is.
    pub fn gamepad() -> Self {
        Self::new("Gamepad", [0; 2], DeviceKind::Gamepad, true)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum PadEvent {
    Connected(Model),
    Disconnected,
    Button(PadButton, bool),
    Axis(PadAxis, f32),
}

#[derive(Clone, Debug)]
pub(super) struct Pad {
    pub(super) model: Model,
    /// An axis says where it is only once it moves. Until then it counts as at rest, wherever that is.
    pub(super) axes: Vec<(PadAxis, f32)>,
    buttons: Vec<PadButton>,
    /// The controls that count as pressed.
    pub(super) down: Vec<Control>,
    /// It last steered with an axis. Otherwise the steering is on or off, and the car ramps it.
    pub(super) steers_smoothly: bool,
}

impl Pad {
    pub(super) fn new(model: Model) -> Self {
        Self { model, axes: Vec::new(), buttons: Vec::new(), down: Vec::new(), steers_smoothly: false }
    }

    pub(super) fn move_axis(&mut self, axis: PadAxis, position: f32) {
        self.axes.retain(|(known, _)| *known != axis);
        self.axes.extend(position.is_finite().then_some((axis, position.clamp(-1.0, 1.0))));
    }

    pub(super) fn set_button(&mut self, button: PadButton, pressed: bool) {
        self.buttons.retain(|&held| held != button);
        self.buttons.extend(pressed.then_some(button));
    }

    /// From 0 to 1, before any dead zone or curve.
    pub(super) fn travel(&self, input: PadInput) -> f32 {
        match input {
            PadInput::Button { button } => f32::from(self.buttons.contains(&button)),
            PadInput::Axis(stroke) => {
                let position = self.axes.iter().find(|(axis, _)| *axis == stroke.axis);
                position.map_or(0.0, |(_, position)| stroke.travel(*position))
            }
        }
    }
}

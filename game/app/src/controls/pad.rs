//! One gamepad's state, built from events that know nothing of gilrs.

/// Named by position, since makers disagree on the letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PadButton {
    South,
    East,
    North,
    West,
    LeftBumper,
    RightBumper,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PadAxis {
    /// -1 is left and 1 is right.
    StickX,
    /// -1 is down and 1 is up.
    StickY,
    /// From 0 to 1.
    LeftTrigger,
    RightTrigger,
}

impl PadAxis {
    pub(super) fn inputs(self) -> &'static [PadInput] {
        match self {
            Self::StickX => &[PadInput::StickLeft, PadInput::StickRight],
            Self::StickY => &[PadInput::StickDown, PadInput::StickUp],
            Self::LeftTrigger => &[PadInput::LeftTrigger],
            Self::RightTrigger => &[PadInput::RightTrigger],
        }
    }
}

/// Anything on a pad that can be bound. Each has a value from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PadInput {
    Button(PadButton),
    StickLeft,
    StickRight,
    StickUp,
    StickDown,
    LeftTrigger,
    RightTrigger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PadId(pub(crate) usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PadEvent {
    Connected,
    Disconnected,
    Button(PadButton, bool),
    Axis(PadAxis, f32),
}

/// A worn stick rests as far out as 0.15.
const STICK_DEAD_ZONE: f32 = 0.17;
/// A stick pushed a little off the horizontal never reports 1, but should give full lock.
const STICK_FULL: f32 = 0.95;
/// Above 1, this spends more of the stick's travel on small corrections.
const STICK_CURVE: f32 = 1.4;
/// Only the ends are cut, so that a quarter of the travel is a quarter of the throttle.
const TRIGGER_SLACK: f32 = 0.04;

#[derive(Clone, Debug, Default)]
pub(super) struct Pad {
    axes: [f32; 4],
    buttons: Vec<PadButton>,
}

impl Pad {
    pub(super) fn apply(&mut self, event: PadEvent) {
        match event {
            PadEvent::Connected | PadEvent::Disconnected => *self = Self::default(),
            PadEvent::Axis(axis, value) => {
                self.axes[axis as usize] = if value.is_finite() { value } else { 0.0 }
            }
            PadEvent::Button(button, pressed) => {
                self.buttons.retain(|&held| held != button);
                self.buttons.extend(pressed.then_some(button));
            }
        }
    }

    pub(super) fn value(&self, input: PadInput) -> f32 {
        let axis = |axis: PadAxis| self.axes[axis as usize];
        match input {
            PadInput::Button(button) => f32::from(self.buttons.contains(&button)),
            PadInput::StickLeft => stick(-axis(PadAxis::StickX)),
            PadInput::StickRight => stick(axis(PadAxis::StickX)),
            PadInput::StickDown => stick(-axis(PadAxis::StickY)),
            PadInput::StickUp => stick(axis(PadAxis::StickY)),
            PadInput::LeftTrigger => trigger(axis(PadAxis::LeftTrigger)),
            PadInput::RightTrigger => trigger(axis(PadAxis::RightTrigger)),
        }
    }
}

fn stick(deflection: f32) -> f32 {
    ((deflection - STICK_DEAD_ZONE) / (STICK_FULL - STICK_DEAD_ZONE)).clamp(0.0, 1.0).powf(STICK_CURVE)
}

fn trigger(travel: f32) -> f32 {
    match travel {
        _ if travel < TRIGGER_SLACK => 0.0,
        _ if travel > 1.0 - TRIGGER_SLACK => 1.0,
        _ => travel,
    }
}

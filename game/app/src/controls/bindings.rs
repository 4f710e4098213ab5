//! Which key or button does what. It is plain data: nothing else names a driving key.

use winit::keyboard::KeyCode;

use super::pad::{PadButton, PadInput};

/// Something that a player can do in a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Throttle,
    Brake,
    SteerLeft,
    SteerRight,
    Handbrake,
    Reset,
    ShiftUp,
    ShiftDown,
    Camera,
    LookBack,
    Chat,
    Network,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bindings {
    /// By position on the keyboard, whatever letter the layout puts there.
    pub(crate) keys: Vec<(KeyCode, Control)>,
    pub(crate) pad: Vec<(PadInput, Control)>,
}

impl Default for Bindings {
    fn default() -> Self {
        use Control::*;
        let keys = vec![
            (KeyCode::KeyW, Throttle),
            (KeyCode::ArrowUp, Throttle),
            (KeyCode::KeyS, Brake),
            (KeyCode::ArrowDown, Brake),
            (KeyCode::KeyA, SteerLeft),
            (KeyCode::ArrowLeft, SteerLeft),
            (KeyCode::KeyD, SteerRight),
            (KeyCode::ArrowRight, SteerRight),
            (KeyCode::Space, Handbrake),
            (KeyCode::KeyR, Reset),
            (KeyCode::KeyE, ShiftUp),
            (KeyCode::KeyQ, ShiftDown),
            (KeyCode::KeyC, Camera),
            (KeyCode::KeyB, LookBack),
            (KeyCode::KeyT, Chat),
            (KeyCode::F3, Network),
        ];
        let pad = vec![
            (PadInput::RightTrigger, Throttle),
            (PadInput::LeftTrigger, Brake),
            (PadInput::StickLeft, SteerLeft),
            (PadInput::StickRight, SteerRight),
            (PadInput::Button(PadButton::Left), SteerLeft),
            (PadInput::Button(PadButton::Right), SteerRight),
            (PadInput::Button(PadButton::South), Handbrake),
            (PadInput::Button(PadButton::North), Reset),
            (PadInput::Button(PadButton::RightBumper), ShiftUp),
            (PadInput::Button(PadButton::LeftBumper), ShiftDown),
            (PadInput::Button(PadButton::West), Camera),
            (PadInput::Button(PadButton::East), LookBack),
            (PadInput::Button(PadButton::Select), Network),
        ];
        Self { keys, pad }
    }
}

impl Bindings {
    pub(crate) fn keys_for(&self, control: Control) -> impl Iterator<Item = KeyCode> {
        bound_to(&self.keys, control)
    }

    pub(crate) fn pad_for(&self, control: Control) -> impl Iterator<Item = PadInput> {
        bound_to(&self.pad, control)
    }
}

fn bound_to<T: Copy>(table: &[(T, Control)], control: Control) -> impl Iterator<Item = T> {
    table.iter().filter(move |(_, bound)| *bound == control).map(|(input, _)| *input)
}

pub(super) fn controls_of<T: PartialEq>(table: &[(T, Control)], input: T) -> impl Iterator<Item = Control> {
    table.iter().filter(move |(bound, _)| *bound == input).map(|(_, control)| *control)
}

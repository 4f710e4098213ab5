//! The bindings that a new player has. Nothing else names a driving key.

use winit::keyboard::KeyCode;

use super::Control::{self, *};
use super::keys::KeySet;
use super::pad::{PadAxis, PadButton, PadInput, Stroke};

pub(super) fn keys(set: KeySet, control: Control) -> &'static [KeyCode] {
    use KeyCode as K;
    use KeySet::{Left, Right, Whole};
    match (set, control) {
        (Whole, Throttle) => &[K::KeyW, K::ArrowUp],
        (Whole, Brake) => &[K::KeyS, K::ArrowDown],
        (Whole, SteerLeft) => &[K::KeyA, K::ArrowLeft],
        (Whole, SteerRight) => &[K::KeyD, K::ArrowRight],
        (Whole | Left, Handbrake) => &[K::Space, K::ControlLeft],
        (Whole | Left, Hop) => &[K::Space],
        (Whole | Left, Reset) => &[K::KeyR],
        (Whole | Left, ShiftUp) => &[K::KeyE],
        (Whole | Left, ShiftDown) => &[K::KeyQ],
        (Whole | Left, Camera) => &[K::KeyC],
        (Whole, LookBack) => &[K::KeyB],
        (Whole, Boost) => &[K::ShiftLeft, K::ShiftRight],
        (Whole, Horn) => &[K::KeyH],
        (Whole, Pause) => &[K::KeyP],
        (Whole | Right, Restart) => &[K::Backspace],
        (Whole, Chat) => &[K::KeyT],
        (Whole, QuickMessage) => &[K::KeyY],
        (Whole, Network) => &[K::F3],
        (Whole, FullScreen) => &[K::F11],

        (Left, Throttle) => &[K::KeyW],
        (Left, Brake) => &[K::KeyS],
        (Left, SteerLeft) => &[K::KeyA],
        (Left, SteerRight) => &[K::KeyD],
        (Left, LookBack) => &[K::KeyX],
        (Left, Boost) => &[K::ShiftLeft],
        (Left, Restart) => &[K::KeyG],
        (Left, Horn) => &[K::KeyF],

        (Right, Throttle) => &[K::ArrowUp],
        (Right, Brake) => &[K::ArrowDown],
        (Right, SteerLeft) => &[K::ArrowLeft],
        (Right, SteerRight) => &[K::ArrowRight],
        (Right, Handbrake) => &[K::Slash, K::ControlRight],
        (Right, Reset) => &[K::KeyL],
        (Right, ShiftUp) => &[K::Period],
        (Right, ShiftDown) => &[K::Comma],
        (Right, Camera) => &[K::KeyK],
        (Right, LookBack) => &[K::KeyM],
        (Right, Boost) => &[K::ShiftRight],
        (Right, Hop) => &[K::Slash],
        (Right, Horn) => &[K::KeyJ],
        _ => &[],
    }
}

/// Nobody can say which axis of a wheel is a pedal or where it rests, so only a gamepad's are bound.
pub(super) fn pad(is_gamepad: bool, control: Control) -> Vec<PadInput> {
    use PadButton as B;
    let button = |button| PadInput::Button { button };
    let rising = |axis| PadInput::Axis(Stroke { axis, rest: 0, full: Stroke::END });
    let falling = |axis| PadInput::Axis(Stroke { axis, rest: 0, full: -Stroke::END });
    let mut inputs = match control {
        Throttle => vec![rising(PadAxis::RightTrigger)],
        Brake => vec![rising(PadAxis::LeftTrigger)],
        SteerLeft if is_gamepad => vec![falling(PadAxis::StickX), button(B::Left)],
        SteerRight if is_gamepad => vec![rising(PadAxis::StickX), button(B::Right)],
        Handbrake => vec![button(B::South), rising(PadAxis::RightStickY)],
        Hop | MenuSelect => vec![button(B::South)],
        Reset => vec![button(B::North)],
        ShiftUp | MenuNext => vec![button(B::RightBumper)],
        ShiftDown | MenuPrevious => vec![button(B::LeftBumper)],
        Camera | MenuClear => vec![button(B::West)],
        LookBack => vec![button(B::East), falling(PadAxis::RightStickY)],
        Boost | MenuBack => vec![button(B::East)],
        Horn => vec![button(B::Down)],
        QuickMessage => vec![button(B::Up)],
        Pause => vec![button(B::Start)],
        Restart => vec![button(B::Select)],
        Chat => vec![button(B::LeftStick)],
        Network => vec![button(B::RightStick)],
        MenuUp => vec![button(B::Up), rising(PadAxis::StickY)],
        MenuDown => vec![button(B::Down), falling(PadAxis::StickY)],
        MenuLeft => vec![button(B::Left), falling(PadAxis::StickX)],
        MenuRight => vec![button(B::Right), rising(PadAxis::StickX)],
        SteerLeft | SteerRight | FullScreen => vec![],
    };
    inputs.retain(|input| is_gamepad || matches!(input, PadInput::Button { .. }));
    inputs
}

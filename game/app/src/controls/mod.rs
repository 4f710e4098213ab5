//! Turns keys and gamepads into a car's input and into menu keys.
//!
//! [`Controls`] is handed events and the time, so tests script it with no device.

mod bindings;
mod gamepads;
mod legends;
mod menu_keys;
mod pad;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

pub(crate) use bindings::{Bindings, Control};
pub(crate) use gamepads::Gamepads;
use hairpin_sim::{Buttons, Input};
pub(crate) use legends::{KeyLetters, Legends};
pub(crate) use menu_keys::MenuKey;
#[cfg(test)]
pub(crate) use pad::PadButton;
use pad::{Pad, PadInput};
pub(crate) use pad::{PadEvent, PadId};
use winit::keyboard::KeyCode;

/// The kind of device in the player's hands, which decides the legends that are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Pad,
}

/// A tap that begins and ends within one frame is held this long, so that a tick is sure to see it.
const SHORTEST_PRESS: Duration = Duration::from_millis(35);
/// A control counts as held from here up.
const HALF_WAY: f32 = 0.5;

/// What was pressed since the last frame.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Presses {
    pub(crate) controls: Vec<Control>,
    /// Only from gamepads: egui reads the keyboard itself.
    pub(crate) menu: Vec<MenuKey>,
}

#[derive(Default)]
pub(crate) struct Controls {
    bindings: Bindings,
    keys: Vec<KeyCode>,
    pads: BTreeMap<PadId, Pad>,
    /// Recent presses, each with the first time that a frame saw it.
    taps: Vec<(Control, Option<Instant>)>,
    presses: Presses,
    direction: menu_keys::HeldDirection,
    device: Device,
    /// The steering last came from a stick. Otherwise it is on or off, and the car ramps it.
    analogue_steering: bool,
}

impl Controls {
    pub(crate) fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    pub(crate) fn device(&self) -> Device {
        self.device
    }

    pub(crate) fn mouse_used(&mut self) {
        self.device = Device::Keyboard;
    }

    pub(crate) fn key(&mut self, key: KeyCode, pressed: bool) {
        if !pressed {
            self.keys.retain(|&held| held != key);
        } else if !self.keys.contains(&key) {
            self.keys.push(key);
            self.device = Device::Keyboard;
            self.press(bindings::controls_of(&self.bindings.keys, key).collect());
        }
    }

    /// For when the window loses the focus, and will not hear of keys being let go.
    pub(crate) fn release_keys(&mut self) {
        self.keys.clear();
        self.taps.clear();
    }

    pub(crate) fn pad(&mut self, id: PadId, event: PadEvent, now: Instant) {
        self.pads.entry(id).or_default().apply(event);
        match event {
            PadEvent::Connected | PadEvent::Button(_, false) => {}
            PadEvent::Disconnected => {
                self.pads.remove(&id);
                self.device = Device::Keyboard;
            }
            PadEvent::Button(button, true) => {
                self.device = Device::Pad;
                self.presses.menu.extend(menu_keys::of_button(button));
                self.press(bindings::controls_of(&self.bindings.pad, PadInput::Button(button)).collect());
            }
            PadEvent::Axis(axis, _) => {
                let pad = &self.pads[&id];
                if axis.inputs().iter().any(|&input| pad.value(input) > 0.0) {
                    self.device = Device::Pad;
                    self.analogue_steering |= axis == pad::PadAxis::StickX;
                }
            }
        }
        self.follow_direction(now);
    }

    /// Call once a frame, before [`Self::input`].
    pub(crate) fn begin_frame(&mut self, now: Instant) -> Presses {
        self.taps.retain_mut(|(_, seen)| now.duration_since(*seen.get_or_insert(now)) < SHORTEST_PRESS);
        self.follow_direction(now);
        std::mem::take(&mut self.presses)
    }

    pub(crate) fn stop_menu_repeat(&mut self) {
        self.direction.stop_repeating();
    }

    /// How far a control is pressed, from 0 to 1, on whichever device presses it furthest.
    pub(crate) fn value(&self, control: Control) -> f32 {
        let tapped = self.taps.iter().any(|(tapped, _)| *tapped == control);
        let on_key = tapped || self.bindings.keys_for(control).any(|key| self.keys.contains(&key));
        self.bindings
            .pad_for(control)
            .map(|input| pad_value(&self.pads, input))
            .fold(f32::from(on_key), f32::max)
    }

    pub(crate) fn is_held(&self, control: Control) -> bool {
        self.value(control) >= HALF_WAY
    }

    pub(crate) fn input(&self) -> Input {
        let steer = self.value(Control::SteerRight) - self.value(Control::SteerLeft);
        let mut input = Input::from_axes(steer, self.value(Control::Throttle), self.value(Control::Brake));
        input.buttons.set(Buttons::HANDBRAKE, self.is_held(Control::Handbrake));
        input.buttons.set(Buttons::RESET, self.is_held(Control::Reset));
        input.buttons.set(Buttons::SHIFT_UP, self.is_held(Control::ShiftUp));
        input.buttons.set(Buttons::SHIFT_DOWN, self.is_held(Control::ShiftDown));
        input.buttons.set(Buttons::KEYS, !self.analogue_steering);
        input
    }

    fn press(&mut self, controls: Vec<Control>) {
        for control in controls {
            self.analogue_steering &= !matches!(control, Control::SteerLeft | Control::SteerRight);
            self.taps.push((control, None));
            self.presses.controls.push(control);
        }
    }

    fn follow_direction(&mut self, now: Instant) {
        self.presses.menu.extend(self.direction.update(|input| pad_value(&self.pads, input), now));
    }
}

fn pad_value(pads: &BTreeMap<PadId, Pad>, input: PadInput) -> f32 {
    pads.values().map(|pad| pad.value(input)).fold(0.0, f32::max)
}

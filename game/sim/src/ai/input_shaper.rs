//! From what a driver wants to the input that a pad or a keyboard would give. Inputs change seldom,
//! which costs less bandwidth and lets guests predict them.

use serde::{Deserialize, Serialize};

use super::view::View;
use crate::input::{Buttons, Input};
use crate::vehicle::Controls;

/// A stick is left alone until it is this far out, of 127, and a pedal of 255.
const STEER_SLACK: u8 = 3;
const PEDAL_SLACK: u8 = 24;
/// A key is changed if that gets the steering this much closer to what is wanted, this many ticks on.
const KEY_SLACK: f32 = 0.16;
const KEY_FORESIGHT: usize = 6;
/// How many decisions pass before a steering key, or a pedal key, may change again.
const STEERING_REST: u8 = 1;
const PEDAL_REST: u8 = 6;
/// A pedal's key goes down when more than the first of these is wanted, of 255, and up below the second.
const KEY_PRESS: u8 = 160;
const KEY_RELEASE: u8 = 20;
const KEYBOARD_PACE: f32 = 0.95;
/// Below this speed the brake would select reverse, m/s.
const NEARLY_STOPPED: f32 = 1.5;

/// The kind of controls that a driver holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Device {
    #[default]
    Pad,
    Keyboard,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Intent {
    pub(super) steer: f32,
    pub(super) throttle: f32,
    pub(super) brake: f32,
    /// The brake is meant to select reverse.
    pub(super) reversing: bool,
    pub(super) reset: bool,
    pub(super) handbrake: bool,
    pub(super) boost: bool,
    pub(super) hop: bool,
}

#[derive(Debug)]
pub(super) struct InputShaper {
    device: Device,
    pub(super) held: Input,
    /// Decisions since a steering key, and a pedal key, last changed.
    steering_rest: u8,
    pedal_rest: u8,
}

impl InputShaper {
    pub(super) fn new(device: Device) -> Self {
        Self { device, held: Input::default(), steering_rest: 0, pedal_rest: 0 }
    }

    /// The share of its usual speeds that a driver can hold with this device.
    pub(super) fn pace(&self) -> f32 {
        match self.device {
            Device::Pad => 1.0,
            Device::Keyboard => KEYBOARD_PACE,
        }
    }

    /// A key is all or nothing, so a driver who would `wish` to use too little throttle to press it uses just enough.
    pub(super) fn most_throttle(&self, wish: f32) -> f32 {
        if self.device == Device::Keyboard { wish.max(f32::from(KEY_PRESS + 1) / 255.0) } else { wish }
    }

    pub(super) fn act(&mut self, intent: Intent, own: &View<'_>) {
        let stopping = !intent.reversing && own.motion.forward_speed() < NEARLY_STOPPED;
        let wanted =
            Input::from_axes(intent.steer, intent.throttle, if stopping { 0.0 } else { intent.brake });
        match self.device {
            Device::Pad => self.move_pad(wanted),
            Device::Keyboard => self.press_keys(wanted, own),
        }
        self.held.buttons.set(Buttons::RESET, intent.reset);
        self.held.buttons.set(Buttons::HANDBRAKE, intent.handbrake);
        self.held.buttons.set(Buttons::BOOST, intent.boost);
        self.held.buttons.set(Buttons::HOP, intent.hop);
    }

    fn move_pad(&mut self, wanted: Input) {
        let held = &mut self.held;
        if wanted.steer.abs_diff(held.steer) >= STEER_SLACK {
            held.steer = wanted.steer;
        }
        held.throttle = pedal(held.throttle, wanted.throttle);
        held.brake = pedal(held.brake, wanted.brake);
    }

    fn press_keys(&mut self, wanted: Input, own: &View<'_>) {
        let before = self.held;
        let held = &mut self.held;
        held.buttons = Buttons::KEYS;
        if self.steering_rest >= STEERING_REST {
            held.steer = steering_key(held.steer, f32::from(wanted.steer) / 127.0, own);
        }
        // The brake key changes at once. Pressed late it causes a crash, and released late a standstill.
        held.brake = pedal_key(held.brake, wanted.brake);
        if self.pedal_rest >= PEDAL_REST || held.brake > 0 {
            held.throttle = pedal_key(held.throttle, wanted.throttle);
        }
        let rest = |count: u8, changed: bool| if changed { 0 } else { count.saturating_add(1) };
        self.steering_rest = rest(self.steering_rest, held.steer != before.steer);
        self.pedal_rest =
            rest(self.pedal_rest, (held.throttle, held.brake) != (before.throttle, before.brake));
    }
}

fn pedal(held: u8, wanted: u8) -> u8 {
    if wanted == 0 || wanted == u8::MAX || wanted.abs_diff(held) > PEDAL_SLACK { wanted } else { held }
}

fn pedal_key(held: u8, wanted: u8) -> u8 {
    if wanted > if held > 0 { KEY_RELEASE } else { KEY_PRESS } { u8::MAX } else { 0 }
}

fn steering_key(held: i8, wanted: f32, own: &View<'_>) -> i8 {
    let miss = |key: i8| {
        let step = |steer: f32, _| Controls::steer_after_key(steer, f32::from(key) / 127.0, own.speed.abs());
        let reached = (0..KEY_FORESIGHT).fold(own.car.vehicle.controls.steer(), step);
        (reached - wanted).abs() - if key == held { KEY_SLACK } else { 0.0 }
    };
    [0, -127, 127].into_iter().min_by(|&a, &b| miss(a).total_cmp(&miss(b))).unwrap_or(0)
}

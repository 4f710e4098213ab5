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
const KEY_SLACK: f32 = 0.06;
const KEY_FORESIGHT: usize = 4;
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
}

impl Device {
    /// The input that follows `held`.
    pub(super) fn input(self, held: Input, intent: Intent, own: &View<'_>) -> Input {
        let stopping = !intent.reversing && own.motion.forward_speed() < NEARLY_STOPPED;
        let wanted =
            Input::from_axes(intent.steer, intent.throttle, if stopping { 0.0 } else { intent.brake });
        let mut input = match self {
            Self::Pad => Input {
                steer: if wanted.steer.abs_diff(held.steer) < STEER_SLACK {
                    held.steer
                } else {
                    wanted.steer
                },
                throttle: pedal(held.throttle, wanted.throttle),
                brake: pedal(held.brake, wanted.brake),
                buttons: Buttons::NONE,
            },
            Self::Keyboard => Input {
                steer: steering_key(held.steer, intent.steer, own),
                throttle: pedal_key(held.throttle, wanted.throttle),
                brake: pedal_key(held.brake, wanted.brake),
                buttons: Buttons::KEYS,
            },
        };
        input.buttons.set(Buttons::RESET, intent.reset);
        input
    }
}

fn pedal(held: u8, wanted: u8) -> u8 {
    if wanted == 0 || wanted == u8::MAX || wanted.abs_diff(held) > PEDAL_SLACK { wanted } else { held }
}

fn pedal_key(held: u8, wanted: u8) -> u8 {
    const RELEASE: u8 = 50;
    const PRESS: u8 = 130;
    if wanted > if held > 0 { RELEASE } else { PRESS } { u8::MAX } else { 0 }
}

fn steering_key(held: i8, wanted: f32, own: &View<'_>) -> i8 {
    let miss = |key: i8| {
        let step = |steer: f32, _| Controls::steer_after_key(steer, f32::from(key) / 127.0, own.speed.abs());
        let reached = (0..KEY_FORESIGHT).fold(own.car.vehicle.controls.steer(), step);
        (reached - wanted.clamp(-1.0, 1.0)).abs() - if key == held { KEY_SLACK } else { 0.0 }
    };
    [0, -127, 127].into_iter().min_by(|&a, &b| miss(a).total_cmp(&miss(b))).unwrap_or(0)
}

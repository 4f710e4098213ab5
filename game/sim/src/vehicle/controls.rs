//! Turns raw input into smooth steering and pedal positions.

use serde::{Deserialize, Serialize};

use crate::input::{Buttons, Input};
use crate::math::{lerp, move_towards, ramp};
use crate::time::TICK_SECONDS;

/// Seconds for a held key to reach full steering, at rest and at `FAST`. A tap at speed is a small correction.
const KEY_STEER_SLOW: f32 = 0.2;
const KEY_STEER_FAST: f32 = 0.5;
/// m/s
const FAST: f32 = 55.0;
/// Seconds from full steering back to straight. It is quick, so that letting go never overshoots.
const KEY_CENTRE: f32 = 0.13;
/// Seconds for a stick or wheel to move the steering that far.
const ANALOGUE_STEER: f32 = 0.15;
/// Seconds for a key to press or release a pedal.
const KEY_PEDAL: f32 = 0.1;

const STEER_STEPS: f32 = 8192.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Controls {
    steer: i16,
    throttle: u8,
    brake: u8,
    pub(crate) held: Buttons,
}

impl Controls {
    pub(super) fn follow(&mut self, input: Input, speed: f32) {
        let keys = input.buttons.contains(Buttons::KEYS);
        let wanted = f32::from(input.steer.max(-127)) / 127.0;
        let steer = if keys {
            Self::steer_after_key(self.steer(), wanted, speed)
        } else {
            move_towards(self.steer(), wanted, TICK_SECONDS / ANALOGUE_STEER)
        };
        let pedal = |now: u8, wanted: u8| {
            let step = if keys { (255.0 * TICK_SECONDS / KEY_PEDAL) as u8 } else { u8::MAX };
            wanted.clamp(now.saturating_sub(step), now.saturating_add(step))
        };
        *self = Self {
            steer: (steer * STEER_STEPS).round() as i16,
            throttle: pedal(self.throttle, input.throttle),
            brake: pedal(self.brake, input.brake),
            held: input.buttons,
        };
    }

    /// The steering one tick after `steer`, with the key for `wanted` held.
    pub(crate) fn steer_after_key(steer: f32, wanted: f32, speed: f32) -> f32 {
        if (wanted - steer) * steer < 0.0 {
            let stop = if wanted * steer > 0.0 { wanted } else { 0.0 };
            move_towards(steer, stop, TICK_SECONDS / KEY_CENTRE)
        } else {
            move_towards(
                steer,
                wanted,
                TICK_SECONDS / lerp(KEY_STEER_SLOW, KEY_STEER_FAST, ramp(0.0, FAST, speed)),
            )
        }
    }

    /// -1 to 1, + is right.
    pub(crate) fn steer(&self) -> f32 {
        (f32::from(self.steer) / STEER_STEPS).clamp(-1.0, 1.0)
    }

    pub(super) fn throttle(&self) -> f32 {
        f32::from(self.throttle) / 255.0
    }

    pub(super) fn brake(&self) -> f32 {
        f32::from(self.brake) / 255.0
    }
}

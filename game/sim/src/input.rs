//! What a driver gives the simulation: controls each tick, and a choice of aids.

use std::ops::{BitOr, BitOrAssign};

use serde::{Deserialize, Serialize};

/// One car's controls for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "[u8; 4]", into = "[u8; 4]")]
pub struct Input {
    /// -127 is full left and 127 full right.
    pub steer: i8,
    pub throttle: u8,
    /// Held at a standstill, this selects reverse and drives backwards.
    pub brake: u8,
    pub buttons: Buttons,
}

impl Input {
    /// Rounds analogue controls: `steer` from -1 to 1, the pedals from 0 to 1.
    pub fn from_axes(steer: f32, throttle: f32, brake: f32) -> Self {
        Self {
            steer: (steer.clamp(-1.0, 1.0) * 127.0).round() as i8,
            throttle: (throttle * 255.0).round() as u8,
            brake: (brake * 255.0).round() as u8,
            buttons: Buttons::NONE,
        }
    }

    /// The same controls with `buttons` held too.
    #[must_use]
    pub fn with(self, buttons: Buttons) -> Self {
        Self { buttons: self.buttons | buttons, ..self }
    }

    /// A steer of -128 is written as -127, which is how the step reads it.
    pub fn to_bytes(self) -> [u8; 4] {
        [self.steer.max(-127).cast_unsigned(), self.throttle, self.brake, self.buttons.0]
    }

    /// `None` for a steer of -128.
    pub fn from_bytes([steer, throttle, brake, buttons]: [u8; 4]) -> Option<Self> {
        let steer = steer.cast_signed();
        (steer != i8::MIN).then_some(Self { steer, throttle, brake, buttons: Buttons(buttons) })
    }
}

impl TryFrom<[u8; 4]> for Input {
    type Error = &'static str;

    fn try_from(bytes: [u8; 4]) -> Result<Self, Self::Error> {
        Self::from_bytes(bytes).ok_or("input out of range")
    }
}

impl From<Input> for [u8; 4] {
    fn from(input: Input) -> Self {
        input.to_bytes()
    }
}

/// A set of held buttons. Reset, the hop and the shifts act once, when they go down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Buttons(u8);

impl Buttons {
    pub const NONE: Self = Self(0);
    pub const HANDBRAKE: Self = Self(1);
    pub const RESET: Self = Self(1 << 1);
    pub const SHIFT_UP: Self = Self(1 << 2);
    pub const SHIFT_DOWN: Self = Self(1 << 3);
    /// The controls are keys, so the step ramps them.
    pub const KEYS: Self = Self(1 << 4);
    pub const BOOST: Self = Self(1 << 5);
    pub const HOP: Self = Self(1 << 6);
    /// No mode has both a hop and a restart, so they share a bit.
    pub const RESTART: Self = Self::HOP;
    pub const HORN: Self = Self(1 << 7);

    pub fn contains(self, buttons: Self) -> bool {
        self.0 & buttons.0 == buttons.0
    }

    pub fn set(&mut self, buttons: Self, held: bool) {
        self.0 = if held { self.0 | buttons.0 } else { self.0 & !buttons.0 };
    }

    /// Those that are among `wanted`.
    #[must_use]
    pub fn only(self, wanted: Self) -> Self {
        Self(self.0 & wanted.0)
    }

    /// Those that are held now and were not `before`.
    pub(crate) fn pressed_since(self, before: Self) -> Self {
        Self(self.0 & !before.0)
    }
}

impl BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Buttons {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// Driving aids, chosen by each player and applied inside the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    pub automatic_gears: bool,
    /// The front wheels never turn past the angle at which they grip most.
    pub steering_limit: bool,
    /// Steers into a slide, and stops the car's rotation when the steering is let go.
    pub counter_steer: bool,
    pub abs: bool,
    pub traction_control: bool,
    /// Lifts and brakes for corners, and leans on the steering near the road's edge.
    pub corner_assist: bool,
    /// Puts a stuck car back on the road.
    pub auto_reset: bool,
}

impl Aids {
    pub const BEGINNER: Self = Self { corner_assist: true, auto_reset: true, ..Self::STANDARD };
    pub const STANDARD: Self = Self {
        automatic_gears: true,
        steering_limit: true,
        counter_steer: true,
        abs: true,
        traction_control: true,
        corner_assist: false,
        auto_reset: false,
    };
    /// Nothing but the automatic gearbox.
    pub const EXPERT: Self = Self {
        steering_limit: false,
        counter_steer: false,
        abs: false,
        traction_control: false,
        ..Self::STANDARD
    };
}

impl Default for Aids {
    fn default() -> Self {
        Self::STANDARD
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_round_trip_or_are_refused() {
        let input = Input::from_axes(-1.0, 0.25, 1.0).with(Buttons::KEYS | Buttons::RESET);
        assert_eq!(input.to_bytes(), [129, 64, 255, 18]);
        assert_eq!(Input::from_bytes(input.to_bytes()), Some(input));
        assert_eq!(Input::from_bytes([128, 0, 0, 0]), None);
        assert!(serde_json::from_str::<Input>("[128, 0, 0, 0]").is_err());
    }
}

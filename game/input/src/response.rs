//! From the travel of a stick, wheel or pedal to what the car is given.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Control;

/// What a [`Response`] is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Analogue {
    #[default]
    Steering,
    Throttle,
    Brake,
}

impl Analogue {
    pub(super) fn of(control: Control) -> Option<Self> {
        match control {
            Control::SteerLeft | Control::SteerRight => Some(Self::Steering),
            Control::Throttle => Some(Self::Throttle),
            Control::Brake => Some(Self::Brake),
            _ => None,
        }
    }
}

/// All in per cent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Response {
    /// The share of `range` that does nothing.
    pub dead_zone: i16,
    /// An exponent. Above 100, more of the travel is spent on small values.
    pub curve: i16,
    /// The travel that gives the full value.
    pub range: i16,
}

impl Default for Response {
    fn default() -> Self {
        Self::PEDAL
    }
}

impl Response {
    pub const DEAD_ZONE: RangeInclusive<i16> = 0..=40;
    pub const CURVE: RangeInclusive<i16> = 50..=250;
    pub const RANGE: RangeInclusive<i16> = 10..=100;

    /// A worn stick rests as far out as 0.15, and one pushed a little off the horizontal never reports 1.
    pub(super) const STICK: Self = Self { dead_zone: 18, curve: 140, range: 95 };
    pub(super) const WHEEL: Self = Self { dead_zone: 0, curve: 100, range: 100 };
    pub(super) const PEDAL: Self = Self { dead_zone: 4, curve: 100, range: 100 };

    /// Both from 0 to 1. There is no step at the edge of the dead zone.
    pub fn apply(self, to: Analogue, travel: f32) -> f32 {
        /// A pedal seldom comes back to quite the place where it was calibrated.
        const FLOORED: f32 = 0.96;
        let share = |value: i16, limits: RangeInclusive<i16>| {
            f32::from(value.clamp(*limits.start(), *limits.end())) / 100.0
        };
        let (travel, dead) =
            (travel / share(self.range, Self::RANGE), share(self.dead_zone, Self::DEAD_ZONE));
        let linear = match to {
            Analogue::Steering => (travel - dead) / (1.0 - dead),
            _ if travel > FLOORED => 1.0,
            // It soon catches up, so that a quarter of the travel is a quarter of the throttle.
            _ => travel.min(2.0 * (travel - dead)),
        };
        linear.clamp(0.0, 1.0).powf(share(self.curve, Self::CURVE))
    }
}

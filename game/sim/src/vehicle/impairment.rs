//! How a damaged car falls short of its file.

use crate::car::CarSpec;
use crate::math::{GRAVITY, lerp};

/// Full steering asks for more than the tyres can give, so only this share of any lost range is missed in a corner.
const LOCK_NEEDED: f32 = 0.45;

/// Each but the `pull` multiplies what a new car has.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impairment {
    pub power: f32,
    /// The steering control's range.
    pub lock: f32,
    /// Added to the steering control, + is right.
    pub pull: f32,
    /// Front, rear.
    pub downforce: [f32; 2],
    pub drag: f32,
}

impl Impairment {
    /// What reaches the wheels of a steering control.
    pub(crate) fn steer(&self, control: f32) -> f32 {
        control * self.lock + self.pull
    }

    /// The control that gives a `wanted` steering.
    pub(crate) fn control_for(&self, wanted: f32) -> f32 {
        (wanted - self.pull) / self.lock
    }

    /// The share of a new car's speed at which this one takes a corner, at about `speed`.
    pub(crate) fn cornering_pace(&self, spec: &CarSpec, speed: f32) -> f32 {
        let (weight, downforce) = (spec.mass * GRAVITY, spec.downforce(0, speed) + spec.downforce(1, speed));
        let grip = (weight + downforce * self.downforce[0].min(self.downforce[1])) / (weight + downforce);
        (grip * lerp(1.0, self.lock - self.pull.abs(), LOCK_NEEDED)).sqrt()
    }
}

//! What a step lets the picture and the sound know. None of it feeds the next step.

use glam::{Quat, Vec3};
use hairpin_content::Surface;

use super::state::CarId;
use crate::math::lerp;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Telemetry {
    pub id: CarId,
    /// Of the centre of mass.
    pub position: Vec3,
    pub rotation: Quat,
    pub velocity: Vec3,
    pub rpm: f32,
    /// From 1; -1 is reverse.
    pub gear: i8,
    /// The clutch is open between two gears.
    pub shifting: bool,
    /// 0 to 1, as the engine and the brakes get them: 0 during a shift, and swapped in reverse.
    pub throttle: f32,
    pub brake: f32,
    pub handbrake: bool,
    /// 0 in clean air, 1 right behind another car.
    pub slipstream: f32,
    /// Passes through other cars, after a reset or while its driver is away.
    pub ghost: bool,
    /// Its driver's game has fallen silent.
    pub away: bool,
    /// Has left the race, and is not to be drawn.
    pub retired: bool,
    /// Was put back on the road this tick.
    pub just_reset: bool,
    /// Along the track from the start line, from 0 to the track's length.
    pub distance: f32,
    /// Front left, front right, rear left, rear right.
    pub wheels: [WheelTelemetry; 4],
    /// This tick's hardest.
    pub contact: Option<Contact>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WheelTelemetry {
    /// In the car's frame.
    pub hub: Vec3,
    /// + is right.
    pub steer_angle: f32,
    /// rad/s, + rolls forwards.
    pub spin_rate: f32,
    /// 1 is the peak of grip; beyond it the tyre slides.
    pub slip: f32,
    /// N
    pub load: f32,
    pub surface: Surface,
    /// Where it touches the ground, if it does.
    pub contact: Option<Vec3>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub point: Vec3,
    /// The way that the car is pushed.
    pub normal: Vec3,
    /// N s. Divided by the car's mass, it is the speed that the hit took.
    pub impulse: f32,
    pub sliding_speed: f32,
    pub kind: ContactKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContactKind {
    Barrier,
    Car,
    /// The body itself on the ground, after a hard landing or on its roof.
    Ground,
}

impl Telemetry {
    /// m/s
    pub fn speed(&self) -> f32 {
        self.velocity.length()
    }

    /// A share `t` of the way to `next`. What cannot be blended, and all of a reset, comes from `next`.
    #[must_use]
    pub fn lerp(&self, next: &Self, t: f32) -> Self {
        /// A greater change of `distance` in one tick is the wrap at the start line, m.
        const WRAP: f32 = 50.0;
        if next.just_reset {
            return *next;
        }
        let wrapped = (next.distance - self.distance).abs() > WRAP;
        Self {
            position: self.position + (next.position - self.position) * t,
            rotation: self.rotation.lerp(next.rotation, t),
            velocity: self.velocity.lerp(next.velocity, t),
            rpm: lerp(self.rpm, next.rpm, t),
            throttle: lerp(self.throttle, next.throttle, t),
            brake: lerp(self.brake, next.brake, t),
            distance: if wrapped { next.distance } else { lerp(self.distance, next.distance, t) },
            wheels: [0, 1, 2, 3].map(|i| self.wheels[i].lerp(&next.wheels[i], t)),
            ..*next
        }
    }
}

impl WheelTelemetry {
    fn lerp(&self, next: &Self, t: f32) -> Self {
        Self {
            hub: self.hub.lerp(next.hub, t),
            steer_angle: lerp(self.steer_angle, next.steer_angle, t),
            spin_rate: lerp(self.spin_rate, next.spin_rate, t),
            slip: lerp(self.slip, next.slip, t),
            load: lerp(self.load, next.load, t),
            surface: next.surface,
            contact: next.contact.map(|to| self.contact.map_or(to, |from| from.lerp(to, t))),
        }
    }
}

//! What a step reports about a car, for the picture and the sound. None of it feeds the next step.

use glam::{Quat, Vec3};

use crate::damage::{Damage, Dirt};
use crate::entity::CarId;
use crate::math::lerp;
use crate::mode::Mode;
use crate::physics::Contact;
use crate::vehicle::{Handling, WheelTelemetry};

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
    /// A boost pad is still pushing it, or its own boost is.
    pub boosting: bool,
    /// How full that boost's tank is, from 0 to 1.
    pub tank: f32,
    pub horn: bool,
    pub damage: Damage,
    /// Paint that has been rubbed off, by the same zones as the dents.
    pub scrapes: [u8; Damage::ZONES],
    pub dirt: Dirt,
    /// How far the pit crew has got, from 0 to 1. It stays at 1 until the car has left the box.
    pub repair: f32,
    /// 0 in clean air, 1 right behind another car.
    pub slipstream: f32,
    /// Passes through other cars, after a reset or while its driver is away.
    pub ghost: bool,
    /// The host does not hear from its driver.
    pub away: bool,
    /// Has left the race, and is not to be drawn.
    pub retired: bool,
    /// Was put back on the road this tick.
    pub just_reset: bool,
    /// Along the track from the start line, from 0 to the track's length. On a sprint it goes on beyond both lines.
    pub distance: f32,
    /// Front left, front right, rear left, rear right.
    pub wheels: [WheelTelemetry; 4],
    /// This tick's hardest.
    pub contact: Option<Contact>,
}

impl Telemetry {
    /// m/s
    pub fn speed(&self) -> f32 {
        self.velocity.length()
    }

    /// A tyre's slip as it should be seen and heard. Where the tyres do not decide the car's path they slip in every
    /// turn, so there it goes by how the whole car slides.
    pub fn apparent_slip(&self, wheel: usize, mode: Mode) -> f32 {
        /// Sliding sideways at this many m/s is like a tyre at the peak of its grip.
        const AT_PEAK: f32 = 2.5;
        let slide = || self.velocity.dot(self.rotation * Vec3::X).abs() / AT_PEAK;
        match mode.definition().handling {
            Handling::Real => self.wheels[wheel].slip,
            Handling::Nimble(_) => self.wheels[wheel].slip.min(slide()),
            // The front wheels point the way that it goes.
            Handling::Drift if wheel < 2 => slide().min(1.2),
            Handling::Drift => slide(),
        }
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

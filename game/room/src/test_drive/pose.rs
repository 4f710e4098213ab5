//! Where a builder's car is, as the others are told.

use glam::{Quat, Vec3};
use hairpin_sim::{CarSpec, Telemetry, WheelTelemetry};
use serde::{Deserialize, Serialize};

/// No track reaches this far from the origin, m, and no car goes this fast, m/s.
const FURTHEST: f32 = 200_000.0;
const FASTEST: f32 = 200.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DriverPose {
    /// Of the centre of mass.
    pub position: Vec3,
    pub rotation: Quat,
    pub velocity: Vec3,
    /// The front wheels' angle, in radians to the right.
    pub steer: f32,
}

impl DriverPose {
    /// For one that came from another machine. None unless a car could be so.
    pub fn checked(self) -> Option<Self> {
        let is_possible = self.position.abs().cmplt(Vec3::splat(FURTHEST)).all()
            && self.velocity.length() < FASTEST
            && (0.5..2.0).contains(&self.rotation.length())
            && self.steer.abs() < 1.5;
        is_possible.then(|| Self { rotation: self.rotation.normalize(), ..self })
    }

    /// Enough to draw it by.
    pub(crate) fn telemetry(self, model: &CarSpec) -> Telemetry {
        let Self { position, rotation, velocity, steer } = self;
        let wheels = [0, 1, 2, 3].map(|index| WheelTelemetry {
            hub: model.wheels[index].hub,
            steer_angle: if index < 2 { steer } else { 0.0 },
            spin_rate: velocity.dot(rotation * Vec3::NEG_Z) / model.wheels[index].radius,
            ..WheelTelemetry::default()
        });
        Telemetry { position, rotation, velocity, wheels, ..Telemetry::default() }
    }
}

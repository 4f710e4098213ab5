//! How one car stands in one frame.

use glam::{Affine3A, Quat, Vec3};
use hairpin_sim::Telemetry;

use super::fit::Fit;

/// The front wheels' angle on a parked car, which shows off their rims.
const PARKED_STEER: f32 = -0.3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    pub(super) transform: Affine3A,
    pub(super) wheels: [WheelPose; 4],
    /// From 0 to 1.
    pub(super) brake_lamps: f32,
    /// A point on the ground below the car, and the ground's normal.
    pub(super) ground: (Vec3, Vec3),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct WheelPose {
    pub(super) hub: Vec3,
    /// + is right.
    pub(super) steer: f32,
    /// How far it has rolled forwards, and how fast.
    pub(super) angle: f32,
    pub(super) spin_rate: f32,
}

impl Pose {
    /// On level ground at the origin.
    pub(super) fn parked(fit: &Fit, heading: Quat) -> Self {
        let wheels = fit.hubs().map(|hub| {
            let steer = if hub.z < fit.centre.z { PARKED_STEER } else { 0.0 };
            WheelPose { hub, steer, angle: hub.z, spin_rate: 0.0 }
        });
        Self {
            transform: Affine3A::from_rotation_translation(heading, heading * -fit.centre.with_y(fit.ground)),
            wheels,
            brake_lamps: 0.0,
            ground: (Vec3::ZERO, Vec3::Y),
        }
    }

    pub(super) fn driving(fit: &Fit, car: &Telemetry, wheel_angles: [f32; 4], ground: (Vec3, Vec3)) -> Self {
        let rest = fit.hubs();
        // Where the springs have more travel than the arches have room, the body is drawn that much higher.
        let lift = (0..4).map(|i| car.wheels[i].hub.y - rest[i].y - fit.headroom).fold(0.0, f32::max);
        let wheels = [0, 1, 2, 3].map(|i| WheelPose {
            hub: rest[i].with_y(car.wheels[i].hub.y - lift),
            steer: car.wheels[i].steer_angle,
            angle: wheel_angles[i],
            spin_rate: car.wheels[i].spin_rate,
        });
        Self {
            transform: Affine3A::from_rotation_translation(
                car.rotation,
                car.position + car.rotation * Vec3::Y * lift,
            ),
            wheels,
            brake_lamps: (car.brake * 8.0).min(1.0),
            ground,
        }
    }
}

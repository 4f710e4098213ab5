//! The camera on the car itself.

use std::f32::consts::PI;

use glam::{EulerRot, Quat, Vec3};
use hairpin_render::Camera;
use hairpin_sim::CarSpec;

use super::Subject;
use super::horizon::Horizon;
use super::lag::Lag;
use crate::car::bonnet_camera;

/// At a standstill, and how much wider for each m/s.
const FOV: f32 = 54_f32.to_radians();
const WIDENING: f32 = 0.1_f32.to_radians();
/// A steady camera keeps the view of this many m/s.
const STEADY_SPEED: f32 = 30.0;
/// The share of the car's roll that the picture takes; a driver's neck undoes the rest.
const ROLL_SHARE: f32 = 0.55;
/// Radians that it looks down by, which brings the bonnet into the picture.
const TILT: f32 = 0.05;

pub(super) struct Bonnet {
    /// In the car's frame.
    ahead: Vec3,
    astern: Vec3,
    pitch: Lag,
    roll: Lag,
    speed: Lag,
    horizon: Horizon,
}

impl Bonnet {
    pub(super) fn new(spec: &CarSpec) -> Self {
        Self {
            ahead: bonnet_camera(spec),
            astern: spec.body_centre() + Vec3::new(0.0, spec.size.y / 2.0, spec.size.z / 2.0 + 0.1),
            pitch: Lag::new(0.06),
            roll: Lag::new(0.12),
            speed: Lag::new(0.6),
            horizon: Horizon::default(),
        }
    }

    pub(super) fn update(&mut self, subject: Subject<'_>, look_back: bool) -> Camera {
        const LOWEST: f32 = 0.3; // m above the ground, for a car on its roof
        let Subject { car, dt, .. } = subject;
        let tilt = self.horizon.follow(subject, &subject.ground());
        let (yaw, pitch, roll) = (tilt.inverse() * car.rotation).to_euler(EulerRot::YXZ);
        let (pitch, roll) = (self.pitch.follow(pitch, dt), self.roll.follow(roll.sin() * ROLL_SHARE, dt));
        let (mount, facing) = if look_back { (self.astern, PI) } else { (self.ahead, 0.0) };
        let position = car.position + car.rotation * mount;
        let up = tilt * Vec3::Y;
        let ground = subject.track.world().ground_under(position, up, car.distance);
        let sunk = if ground.normal.dot(up) > 0.3 { (ground.point - position).dot(up) + LOWEST } else { 0.0 };
        Camera {
            position: position + up * sunk.max(0.0),
            rotation: tilt
                * Quat::from_euler(EulerRot::YXZ, yaw, pitch, roll)
                * Quat::from_euler(EulerRot::YXZ, facing, -TILT, 0.0),
            fov_y: FOV
                + WIDENING
                    * self.speed.follow(if subject.is_steady { STEADY_SPEED } else { car.speed() }, dt),
            focus: 6.0,
        }
    }
}

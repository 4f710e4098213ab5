//! The driver's own eyes.

use glam::{EulerRot, Quat, Vec3};
use hairpin_render::Camera;
use hairpin_sim::CarSpec;

use super::bonnet::Bonnet;
use super::lag::Lag;
use super::{CameraControls, Subject};
use crate::car::{body_transform, drivers_eye};

const FOV: f32 = 58_f32.to_radians();
/// Radians that it looks down by, which brings the wheel into the picture.
const TILT: f32 = 0.07;
/// The metres that the head moves for each m/s², sideways and forwards, and the most that it does.
const SWAY: Vec3 = Vec3::new(0.0022, 0.0, 0.0016);
const MOST_SWAY: Vec3 = Vec3::new(0.028, 0.0, 0.022);
/// Radians that it tilts into a corner for each metre of that.
const TILT_WITH_SWAY: f32 = 0.9;
/// It looks to where the car will be heading in so many seconds, and along this share of a slide.
const LOOK_AHEAD: f32 = 0.16;
const SLIDE_SHARE: f32 = 0.35;
const MOST_GLANCE: f32 = 10_f32.to_radians();
/// Below this many m/s the head comes back to straight ahead.
const WALKING: f32 = 6.0;

pub(super) struct Cockpit {
    /// In the car's frame.
    eye: Vec3,
    /// A seat and a roof are in the way of a look back, so that is taken from the tail.
    astern: Bonnet,
    /// The car's velocity and heading in the last frame, and what it has been doing since the one before.
    last: Option<(Vec3, Quat)>,
    pull: Vec3,
    turning: f32,
    sway: [Lag; 2],
    glance: [Lag; 2],
}

impl Cockpit {
    pub(super) fn new(spec: &CarSpec) -> Self {
        Self {
            eye: drivers_eye(spec),
            astern: Bonnet::new(spec),
            last: None,
            pull: Vec3::ZERO,
            turning: 0.0,
            sway: [Lag::new(0.28); 2],
            glance: [Lag::new(0.18); 2],
        }
    }

    /// Without camera shake the head is fixed to the car.
    pub(super) fn update(&mut self, subject: Subject<'_>, controls: CameraControls) -> Camera {
        let Subject { car, spec, dt, .. } = subject;
        let to_car = car.rotation.inverse();
        if let Some((velocity, rotation)) =
            self.last.replace((car.velocity, car.rotation)).filter(|_| dt > 1e-4)
        {
            let was_heading = to_car * rotation * Vec3::NEG_Z;
            (self.pull, self.turning) = (to_car * (car.velocity - velocity) / dt, was_heading.x / dt);
        }
        let wanted = (-self.pull * SWAY).clamp(-MOST_SWAY, MOST_SWAY);
        let sway = Vec3::new(self.sway[0].follow(wanted.x, dt), 0.0, self.sway[1].follow(wanted.z, dt));
        let travel = to_car * car.velocity;
        let slide = (-travel.x).atan2(travel.z.abs().max(1.0));
        let wanted =
            (self.turning * LOOK_AHEAD + slide * SLIDE_SHARE) * (-travel.z / WALKING).clamp(0.0, 1.0);
        let wanted = MOST_GLANCE * (wanted / MOST_GLANCE).tanh();
        let glance = self.glance.iter_mut().fold(wanted, |glance, lag| lag.follow(glance, dt));
        let astern = self.astern.update(subject, true);
        if controls.look_back {
            return astern;
        }
        let (sway, glance) = if controls.shake { (sway, glance) } else { (Vec3::ZERO, 0.0) };
        Camera {
            position: body_transform(spec, car).transform_point3(self.eye + sway),
            rotation: car.rotation * Quat::from_euler(EulerRot::YXZ, glance, -TILT, sway.x * TILT_WITH_SWAY),
            fov_y: FOV,
            focus: 6.0,
        }
    }
}

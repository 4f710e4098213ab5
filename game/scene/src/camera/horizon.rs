//! Which way is up for a camera that follows a car: the sky's way, except in a loop or on a wall ride.

use glam::{Quat, Vec3};
use hairpin_sim::{Feature, RayHit};

use super::Subject;

/// It trails the road's lean by about this many metres of travel, which keeps a camera behind the car inside a loop.
const TRAILING: f32 = 3.2;
/// It rights itself in about this many seconds, when the car is slow or has fallen off.
const RIGHTING: f32 = 0.4;
/// The share of a wall ride's lean that it takes. With all of it the wall would look like level road.
const WALL_SHARE: f32 = 0.6;

#[derive(Default)]
pub(super) struct Horizon(Option<Quat>);

impl Horizon {
    /// The turn from the camera's own world, in which +Y is up, to the real one. It goes the shortest way from frame
    /// to frame, so the picture never flips. `ground` is what is under the car.
    pub(super) fn follow(&mut self, Subject { car, dt, .. }: Subject<'_>, ground: &RayHit) -> Quat {
        let is_on_it =
            ground.normal.dot(car.rotation * Vec3::Y) > 0.5 && ground.point.distance(car.position) < 4.0;
        let wanted = match ground.feature.filter(|_| is_on_it) {
            Some(Feature::Loop) => Some(ground.normal),
            Some(Feature::WallRide) => Some(Vec3::Y.lerp(ground.normal, WALL_SHARE).normalize_or(Vec3::Y)),
            _ => None,
        };
        let tilt = self.0.unwrap_or_else(|| match wanted {
            // By way of the car's own turn, since from upright to upside down there is no shortest way.
            Some(up) => Quat::from_rotation_arc(car.rotation * Vec3::Y, up) * car.rotation,
            None => Quat::IDENTITY,
        });
        let up = (tilt * Vec3::Y).normalize();
        // A car that has just left a loop is still on the road that it must trail.
        let travelled = if is_on_it { car.speed() * dt / TRAILING } else { 0.0 };
        let closed = -(-travelled - dt / RIGHTING).exp_m1();
        let turn = Quat::IDENTITY.slerp(turn_between(up, wanted.unwrap_or(Vec3::Y)), closed);
        *self.0.insert((turn * tilt).normalize())
    }
}

/// Unlike `Quat::from_rotation_arc`, it does not round a slight turn down to none.
fn turn_between(from: Vec3, to: Vec3) -> Quat {
    let axis = from.cross(to);
    Quat::from_axis_angle(axis.normalize_or(from.any_orthonormal_vector()), axis.length().atan2(from.dot(to)))
}

//! Forces that no real car has: a boost pad's push, the hold of a loop, and trimming in the air.

use glam::Vec3;

use super::suspension::Footing;
use crate::car::CarSpec;
use crate::math::{GRAVITY, ramp, square};
use crate::physics::Motion;
use crate::time::{TICK_SECONDS, ticks};

/// A boost adds this many m/s, over this long after the last wheel has left the pad.
pub(crate) const BOOST_GAIN: f32 = 12.0;
pub(super) const BOOST_TIME: u8 = ticks(0.8) as u8;
/// In a loop or a wall ride the springs carry at most this much, m/s². The rest of the turn is put straight on the
/// chassis, since no suspension could carry 10 g.
pub(crate) const STUNT_LOAD: f32 = 2.4 * GRAVITY;
/// There a car is also pressed to the road by this much, m/s², which fades in between these speeds, m/s.
const HOLD: f32 = 0.7 * GRAVITY;
const HOLD_SPEED: [f32; 2] = [6.0, 14.0];
/// In the air, full steering turns a car, and the brake and the handbrake tip it, by this many rad/s².
const TRIM_YAW: f32 = 2.2;
const TRIM_PITCH: f32 = 2.5;

pub(super) fn boost(spec: &CarSpec, motion: &Motion) -> Vec3 {
    motion.forward() * (spec.mass * BOOST_GAIN / (f32::from(BOOST_TIME) * TICK_SECONDS))
}

pub(super) fn hold(spec: &CarSpec, motion: &Motion, footings: &[Option<Footing>; 4]) -> Option<Vec3> {
    let normal = |axle: usize| {
        let steep = footings[2 * axle..][..2].iter().flatten().filter(|footing| footing.ground.is_steep);
        steep.map(|footing| footing.ground.normal).sum::<Vec3>().try_normalize()
    };
    let (front, rear) = (normal(0)?, normal(1)?);
    let (up, speed) = ((front + rear).normalize_or(front), motion.forward_speed());
    let curvature = (rear - front).dot(motion.forward()) / spec.wheelbase();
    let load = curvature * square(speed) + GRAVITY * up.y;
    let pressed = (load + HOLD * ramp(HOLD_SPEED[0], HOLD_SPEED[1], speed.abs())).min(STUNT_LOAD);
    Some(up * (spec.mass * (load - pressed)))
}

/// The torque from `steer`, -1 to 1, and from `pitch`, which is 1 to lift the nose.
pub(super) fn trim(spec: &CarSpec, motion: &Motion, steer: f32, pitch: f32) -> Vec3 {
    motion.rotation * (Vec3::new(pitch * TRIM_PITCH, -steer * TRIM_YAW, 0.0) * spec.inertia())
}

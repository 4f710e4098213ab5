//! From the steering control to the front wheels' angle.
//!
//! The control asks for a share of the tightest turn that the car can hold at its speed, so it means
//! the same at any speed. Two aids then work on the angle: one closes the gap between the turn asked
//! for and the turn that the car makes, and the other keeps the tyres short of their peak.

use glam::Vec2;

use super::tyre::CRAWL_SPEED;
use crate::car::{CarSpec, Traction};
use crate::input::Aids;
use crate::math::{GRAVITY, bound, lerp, ramp, square};
use crate::physics::Motion;

/// Full steering asks for this much more than the car can do, so that its limit is always in reach.
const OVERREACH: f32 = 1.1;
/// Full steering adds this share of the front tyres' peak slip angle to the geometric angle. It
/// grows with the square of the control, which keeps small corrections fine.
const SLIP_ALLOWANCE: f32 = 0.25;
/// The same without the steering limit, where the driver is free to go past the peak.
const UNAIDED_SLIP_ALLOWANCE: f32 = 1.0;
/// Counter-steer: peak slip angles of steering for each rad/s of yaw that was not asked for.
const YAW_GAIN: f32 = 1.1;
/// Counter-steer: radians of steering for each radian that the rear slides past `SLIDE_ONSET` of its peak.
const SLIDE_GAIN: f32 = 1.5;
const SLIDE_ONSET: f32 = 0.9;

/// What the road's shape does for a car's cornering, m/s².
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Banking {
    /// How hard banking and dips press on the car beyond its weight.
    pub(crate) press: f32,
    /// The size of gravity's pull across the road.
    pub(crate) pull: f32,
}

/// The curvature of path (1/m) that full steering asks for.
pub(crate) fn full_curvature(spec: &CarSpec, traction: Traction, speed: f32, banking: Banking) -> f32 {
    let grip =
        OVERREACH * spec.cornering_limit(traction, speed, GRAVITY + banking.press.max(0.0)) + banking.pull;
    (grip / square(speed).max(1.0)).min(libm::tanf(spec.steering_lock) / spec.wheelbase())
}

/// The seconds by which a car's path lags its nose, while the rear tyres build up their slip.
pub(crate) fn path_lag(spec: &CarSpec, traction: Traction, speed: f32) -> f32 {
    let peak = spec.axles[1].peak_slip_angle * traction.surface.slip_scale();
    speed * peak / (2.0 * spec.cornering_limit(traction, speed, GRAVITY))
}

/// The curvature of the arc that leaves along the unit vector `course` and ends `to` from its start.
/// Anything abeam or behind gets the tightest such arc.
pub(crate) fn pursuit_curvature(course: Vec2, to: Vec2) -> f32 {
    let aside =
        if course.dot(to) > 0.0 { course.perp_dot(to) } else { to.length().copysign(course.perp_dot(to)) };
    2.0 * aside / to.length_squared().max(1.0)
}

/// The car's present state, as far as the steering needs it.
pub(super) struct Situation<'a> {
    pub(super) motion: &'a Motion,
    pub(super) traction: Traction,
    pub(super) banking: Banking,
    pub(super) handbrake: bool,
}

/// Radians, + is right.
pub(super) fn wheel_angle(spec: &CarSpec, aids: Aids, steer: f32, now: &Situation<'_>) -> f32 {
    let motion = now.motion;
    let speed = motion.forward_speed();
    let [front_peak, rear_peak] =
        spec.axles.map(|axle| axle.peak_slip_angle * now.traction.surface.slip_scale());
    // The direction in which each axle really travels, from the way that the car points.
    let [front_drift, rear_drift] = [0, 2].map(|wheel| {
        let sideways = motion.velocity.dot(motion.right()) - motion.yaw_rate() * spec.wheels[wheel].hub.z;
        libm::atan2f(sideways, speed.abs().max(1.0))
    });
    let rear_slide = rear_drift - bound(rear_drift, -SLIDE_ONSET * rear_peak, SLIDE_ONSET * rear_peak);
    // The aids fade out at a crawl, where there is no slip to speak of, and in reverse.
    let moving = ramp(CRAWL_SPEED / 2.0, CRAWL_SPEED * 1.5, speed);

    let curvature = steer * full_curvature(spec, now.traction, motion.velocity.length(), now.banking);
    let allowance = if aids.steering_limit { SLIP_ALLOWANCE } else { UNAIDED_SLIP_ALLOWANCE };
    let mut angle = libm::atanf(curvature * spec.wheelbase()) + steer * steer.abs() * allowance * front_peak;

    if aids.counter_steer && !now.handbrake {
        angle += moving
            * (YAW_GAIN * front_peak * (curvature * speed - motion.yaw_rate()) + SLIDE_GAIN * rear_slide);
    } else if steer * rear_slide > 0.0 {
        // The control's range grows towards a slide, or there would be too little lock to catch it.
        angle += moving * steer.abs() * SLIDE_GAIN * rear_slide;
    }
    if aids.steering_limit {
        // It only ever takes lock away: steering into a slide is the other aid's job.
        let limited = bound(angle, (front_drift - front_peak).min(0.0), (front_drift + front_peak).max(0.0));
        angle = lerp(angle, limited, moving);
    }
    bound(angle, -spec.steering_lock, spec.steering_lock)
}

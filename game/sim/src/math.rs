//! Small functions that give the same bits on every platform.

use glam::{Vec2, Vec3};

/// m/s²
pub(crate) const GRAVITY: f32 = 9.81;

pub(crate) fn square(x: f32) -> f32 {
    x * x
}

pub(crate) fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// 0 at `from`, 1 at `to`, linear between and flat beyond.
pub(crate) fn ramp(from: f32, to: f32, x: f32) -> f32 {
    ((x - from) / (to - from)).clamp(0.0, 1.0)
}

/// [`ramp`] with level ends.
pub(crate) fn smoothstep(from: f32, to: f32, x: f32) -> f32 {
    let t = ramp(from, to, x);
    t * t * (3.0 - 2.0 * t)
}

/// `x` held between two bounds. Unlike `f32::clamp` it accepts crossed bounds (`high` wins) and NaN.
pub(crate) fn bound(x: f32, low: f32, high: f32) -> f32 {
    x.max(low).min(high)
}

pub(crate) fn move_towards(from: f32, to: f32, most: f32) -> f32 {
    from + bound(to - from, -most, most)
}

/// A point seen from above: (x, z). Turning right is then a positive `perp_dot`.
pub(crate) fn plan(point: Vec3) -> Vec2 {
    Vec2::new(point.x, point.z)
}

/// The curvature (1/m, + is right) of the circle through three points in plan.
pub(crate) fn curvature(a: Vec2, b: Vec2, c: Vec2) -> f32 {
    let sides = ((b - a).length_squared() * (c - b).length_squared() * (c - a).length_squared()).sqrt();
    2.0 * (b - a).perp_dot(c - b) / sides.max(1e-9)
}

/// A level unit vector, `heading` radians clockwise from north, which is -z.
pub(crate) fn bearing(heading: f32) -> Vec3 {
    let (sin, cos) = libm::sincosf(heading);
    Vec3::new(sin, 0.0, -cos)
}

/// How far along the line from `from` to `to` its nearest point to `place` is, from 0 to 1.
pub(crate) fn share_along([from, to]: [Vec2; 2], place: Vec2) -> f32 {
    ((place - from).dot(to - from) / (to - from).length_squared().max(1e-6)).clamp(0.0, 1.0)
}

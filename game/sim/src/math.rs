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

/// The index `by` places on from `index` in a ring of `len`.
pub(crate) fn around(index: usize, by: isize, len: usize) -> usize {
    match index.wrapping_add_signed(by) {
        // Most steps do not wrap, and a division is slow.
        within if within < len => within,
        _ => (index as isize + by).rem_euclid(len as isize) as usize,
    }
}

/// Blurs a ring of values. Each pass adds half a place squared to the blur's variance.
pub(crate) fn blur_ring<T>(values: &mut [T], passes: usize)
where
    T: Copy + std::ops::Add<Output = T> + std::ops::Mul<f32, Output = T>,
{
    let Some(last) = values.len().checked_sub(1) else { return };
    for _ in 0..passes {
        let (first, mut before) = (values[0], values[last]);
        for i in 0..=last {
            let after = if i == last { first } else { values[i + 1] };
            let here = values[i];
            values[i] = (before + after) * 0.25 + here * 0.5;
            before = here;
        }
    }
}

/// Each value of a ring combined, by `pick`, with those up to `reach` places either side.
pub(crate) fn spread_ring<T: Copy>(values: &[T], reach: isize, pick: impl Fn(T, T) -> T) -> Vec<T> {
    let len = values.len();
    (0..len).map(|i| (-reach..=reach).map(|by| values[around(i, by, len)]).fold(values[i], &pick)).collect()
}

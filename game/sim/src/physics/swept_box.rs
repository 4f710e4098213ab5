//! The room that a body may take up during a tick, for telling cheaply what it cannot touch.

use glam::{Mat3, Vec3};

use super::{Hull, Motion};
use crate::math::square;
use crate::time::TICK_SECONDS;

pub(super) struct SweptBox {
    /// The body's centre of mass before the tick.
    pub(super) start: Vec3,
    pub(super) centre: Vec3,
    /// From the world's frame to the body's.
    inwards: Mat3,
    half: Vec3,
    pub(super) radius: f32,
}

impl SweptBox {
    pub(super) fn new(hull: &Hull, motion: &Motion, margin: f32) -> Self {
        let inwards = Mat3::from_quat(motion.rotation.inverse());
        let (travel, turn) =
            (motion.velocity * TICK_SECONDS / 2.0, (inwards * motion.spin).abs() * TICK_SECONDS);
        let arm = hull.half + hull.centre.abs();
        let swing = Vec3::new(
            turn.y * arm.z + turn.z * arm.y,
            turn.x * arm.z + turn.z * arm.x,
            turn.x * arm.y + turn.y * arm.x,
        );
        let half = hull.half + (inwards * travel).abs() + swing + margin;
        Self {
            start: motion.position,
            centre: motion.position + motion.rotation * hull.centre + travel,
            inwards,
            half,
            radius: half.length(),
        }
    }

    pub(super) fn may_touch_ball(&self, centre: Vec3, radius: f32) -> bool {
        centre.distance_squared(self.centre) < square(self.radius + radius)
    }

    /// Whether no side of the box, and not the polygon's own plane, parts the two.
    pub(super) fn may_touch<const N: usize>(&self, corners: [Vec3; N]) -> bool {
        let corners = corners.map(|corner| self.inwards * (corner - self.centre));
        let (low, high) =
            corners.iter().fold((Vec3::MAX, Vec3::MIN), |(low, high), &at| (low.min(at), high.max(at)));
        if low.cmpgt(self.half).any() || high.cmplt(-self.half).any() {
            return false;
        }
        let normal = (corners[2] - corners[0]).cross(corners[N - 1] - corners[1]);
        let (reach, heights) = (normal.abs().dot(self.half), corners.map(|corner| corner.dot(normal)));
        heights.iter().any(|&height| height <= reach) && heights.iter().any(|&height| height >= -reach)
    }
}

//! The buildings and rocks that a camera must stay out of, each as the box round it.

use glam::{Affine3A, Vec3};

/// Metres that the camera keeps from a wall, so that its near plane does not cut into it.
const CLEARANCE: f32 = 0.7;

#[derive(Clone, Copy)]
pub struct Solid {
    /// From the box's own upright frame, in metres, to the world.
    frame: Affine3A,
    low: Vec3,
    high: Vec3,
}

impl Solid {
    pub(crate) fn new(transform: Affine3A, (low, high): (Vec3, Vec3)) -> Self {
        let (scale, rotation, foot) = transform.to_scale_rotation_translation();
        let frame = Affine3A::from_rotation_translation(rotation, foot);
        Self { frame, low: low * scale - CLEARANCE, high: high * scale + CLEARANCE }
    }

    /// The nearest place on a wall or the roof, if `place` is inside.
    pub(super) fn expel(&self, place: Vec3) -> Vec3 {
        let own = self.frame.matrix3.transpose() * (place - Vec3::from(self.frame.translation));
        if own.cmple(self.low).any() || own.cmpge(self.high).any() {
            return place;
        }
        let (low, high) = (self.low, self.high);
        let exits = [
            own.with_x(low.x),
            own.with_x(high.x),
            own.with_z(low.z),
            own.with_z(high.z),
            own.with_y(high.y),
        ];
        let nearest = exits.into_iter().min_by(|a, b| a.distance(own).total_cmp(&b.distance(own)));
        self.frame.transform_point3(nearest.unwrap_or(own))
    }
}

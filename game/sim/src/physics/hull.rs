//! The shape that stands for a car or a prop in collisions.

use glam::Vec3;
use hairpin_content::PropKind;
use rapier3d::prelude::{MassProperties, SharedShape};

use super::{ContactKind, Motion};
use crate::car::CarSpec;

/// A car's box floats this far above the ground beyond the suspension's travel, so only a crash grounds it, m.
const CLEARANCE: f32 = 0.12;
/// Every car's box reaches at least this high, so that a low car cannot drive under a tall one, m.
const LOWEST_TOP: f32 = 0.95;

pub(crate) struct Hull {
    pub(super) shape: SharedShape,
    /// Of the shape and of the box round it, in the body's frame.
    pub(super) centre: Vec3,
    pub(super) half: Vec3,
    pub(super) mass: MassProperties,
    /// The kind of contact that another body has with it.
    pub(super) kind: ContactKind,
}

impl Hull {
    pub(crate) fn of_car(spec: &CarSpec) -> Self {
        let bottom = CLEARANCE + spec.axles[0].travel.max(spec.axles[1].travel);
        let top = spec.size.y.max(LOWEST_TOP);
        let half = Vec3::new(spec.size.x, top - bottom, spec.size.z) / 2.0;
        Self {
            shape: SharedShape::cuboid(half.x, half.y, half.z),
            centre: spec.body_centre().with_y(bottom + half.y - spec.centre_of_mass_height),
            half,
            mass: MassProperties::new(Vec3::ZERO, spec.mass, spec.inertia()),
            kind: ContactKind::Car,
        }
    }

    pub(crate) fn of_prop(kind: PropKind, mass: f32) -> Self {
        let half = kind.size() / 2.0;
        let squares = half * half;
        // That of a solid box.
        let inertia = mass / 3.0 * (Vec3::splat(squares.element_sum()) - squares);
        Self {
            shape: SharedShape::cuboid(half.x, half.y, half.z),
            centre: Vec3::Y * (half.y - kind.centre_of_mass_height()),
            half,
            mass: MassProperties::new(Vec3::ZERO, mass, inertia),
            kind: ContactKind::Prop(kind),
        }
    }

    /// How far the box reaches from the centre of mass along the unit vector `direction`.
    pub(crate) fn reach(&self, motion: &Motion, direction: Vec3) -> f32 {
        let local = motion.rotation.inverse() * direction;
        local.dot(self.centre) + local.abs().dot(self.half)
    }

    /// The point of the box, or in it, that is nearest to `point`.
    pub(crate) fn nearest_point(&self, motion: &Motion, point: Vec3) -> Vec3 {
        let own = motion.rotation.inverse() * (point - motion.position) - self.centre;
        motion.position + motion.rotation * (self.centre + own.clamp(-self.half, self.half))
    }

    /// Where `point` is in the box's own frame, in which the box is from -1 to 1 each way.
    pub(crate) fn in_halves(&self, motion: &Motion, point: Vec3) -> Vec3 {
        (motion.rotation.inverse() * (point - motion.position) - self.centre) / self.half
    }

    /// At most the distance between two boxes, and nearly that when they are close. Negative if they overlap.
    pub(crate) fn gap([(a_hull, a), (b_hull, b)]: [(&Self, &Motion); 2]) -> f32 {
        let apart = b.position - a.position;
        let along = |axis: Vec3| {
            let axis = if apart.dot(axis) < 0.0 { -axis } else { axis };
            apart.dot(axis) - a_hull.reach(a, axis) - b_hull.reach(b, -axis)
        };
        [a.right(), a.forward(), a.up(), b.right(), b.forward()]
            .map(along)
            .into_iter()
            .fold(f32::MIN, f32::max)
    }

    /// The radius of a ball round the centre of mass that holds the box.
    pub(crate) fn radius(&self) -> f32 {
        (self.centre.abs() + self.half).length()
    }
}

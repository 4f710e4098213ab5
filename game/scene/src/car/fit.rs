//! Stretches a design over a particular car's size and wheels.

use glam::Vec3;
use hairpin_sim::CarSpec;

use super::design::Design;
use super::shape::{Skin, piecewise};

/// The least that a body is squeezed to between two of its landmarks, in metres.
const LEAST_SPAN: f32 = 0.15;

/// The right-hand wheel of an axle, at rest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axle {
    pub(super) hub: Vec3,
    pub(super) radius: f32,
    pub(super) width: f32,
}

#[derive(Clone, Debug)]
pub(super) struct Fit {
    /// Front, rear.
    pub(super) axles: [Axle; 2],
    /// The ground's y in the car's frame.
    pub(super) ground: f32,
    /// The middle and the size of the box round the car.
    pub(super) centre: Vec3,
    pub(super) size: Vec3,
    /// How far a wheel can rise before it would come through the wing.
    pub(super) headroom: f32,
    across: f32,
    /// Pairs of the design's and the car's coordinate, at the ground, the tyres' tops and the roof.
    up: [(f32, f32); 3],
    /// The same at the nose, the axles and the tail.
    along: [(f32, f32); 4],
}

impl Fit {
    pub(super) fn of(spec: &CarSpec) -> Self {
        let design = Design::of(spec.body);
        let (size, centre, ground) = (spec.size, spec.body_centre(), -spec.centre_of_mass_height);
        let axles = [spec.wheels[1], spec.wheels[3]].map(|wheel| Axle {
            hub: wheel.hub,
            radius: wheel.radius,
            width: wheel.width,
        });
        let tyre_top = ground + 2.0 * axles[0].radius.max(axles[1].radius);
        let [front, rear] = axles.map(|axle| axle.hub.z);
        let overhang =
            (size.z / 2.0 - (rear - front) / 2.0).max(axles[0].radius.max(axles[1].radius) + LEAST_SPAN);
        Self {
            axles,
            ground,
            centre,
            size,
            headroom: design.arches.map_or(f32::INFINITY, |arches| arches.gap + 0.035),
            across: size.x / design.width,
            up: [
                (0.0, ground),
                (2.0 * design.wheel_radius, tyre_top),
                (design.height, (ground + size.y).max(tyre_top + LEAST_SPAN)),
            ],
            along: [
                (0.0, front - overhang),
                (design.axles[0], front),
                (design.axles[1], rear),
                (design.length, rear + overhang),
            ],
        }
    }

    /// Where a point of the design is in the car's frame.
    pub(super) fn place(&self, point: Vec3) -> Vec3 {
        Vec3::new(point.x * self.across, piecewise(&self.up, point.y), piecewise(&self.along, point.z))
    }

    /// Slices a skin where the stretch changes. An edge that crossed there would part from the corners
    /// that cuts have left along it, and open a crack.
    pub(super) fn score(&self, skin: &mut Skin) {
        skin.slice(|_| true, |point| point.y - self.up[1].0);
        for (axle, _) in [self.along[1], self.along[2]] {
            skin.slice(|_| true, |point| point.z - axle);
        }
    }

    /// Normals are turned by the stretch as a whole, or each landmark would show as a crease.
    pub(super) fn stretch(&self, skin: &mut Skin) {
        let overall = |knots: &[(f32, f32)]| {
            let (first, last) = (knots[0], knots[knots.len() - 1]);
            (last.1 - first.1) / (last.0 - first.0)
        };
        let scale = Vec3::new(self.across, overall(&self.up), overall(&self.along));
        for corner in skin.faces.iter_mut().flat_map(|face| &mut face.corners) {
            corner.position = self.place(corner.position);
            corner.normal /= scale;
        }
    }

    /// Front left, front right, rear left, rear right.
    pub(super) fn hubs(&self) -> [Vec3; 4] {
        let [front, rear] = self.axles.map(|axle| axle.hub);
        [front.with_x(-front.x), front, rear.with_x(-rear.x), rear]
    }
}

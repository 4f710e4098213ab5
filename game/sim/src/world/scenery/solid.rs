//! The shapes that scenery has for cars and cameras.

use std::f32::consts::TAU;
use std::sync::OnceLock;

use glam::{Quat, Vec2, Vec3};
use rapier3d::prelude::SharedShape;

use super::footprint::Footprint;
use crate::math::plan;

/// A round solid that is no plain cylinder has this many sides.
const SIDES: usize = 16;

/// An upright box or round column, which is all or part of a piece of scenery.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solid {
    pub centre: Vec3,
    /// Its own +z, seen from above.
    pub facing: Vec2,
    /// Half its height, and half its width and depth at the bottom.
    pub half: Vec3,
    pub is_round: bool,
    /// Its top is this many times as wide and deep as its bottom.
    pub taper: f32,
    /// Leaves or canvas, which hide things but stop nothing.
    pub is_leaves: bool,
}

impl Solid {
    /// How far it reaches from its centre, seen from above.
    pub fn radius(&self) -> f32 {
        if self.is_round { plan(self.half).max_element() } else { plan(self.half).length() }
    }

    /// A point of the world in its own frame, whose origin is its centre.
    pub fn to_own(&self, point: Vec3) -> Vec3 {
        let apart = point - self.centre;
        Vec3::new(plan(apart).perp_dot(self.facing), apart.y, plan(apart).dot(self.facing))
    }

    /// Half its width and depth at `height` above its centre.
    pub fn half_at(&self, height: f32) -> Vec2 {
        let share = (0.5 + height / (2.0 * self.half.y)).clamp(0.0, 1.0);
        plan(self.half) * (1.0 + (self.taper - 1.0) * share)
    }

    /// From its own frame to the world's.
    pub fn rotation(&self) -> Quat {
        let (sin, cos) = libm::sincosf(libm::atan2f(self.facing.x, self.facing.y) / 2.0);
        Quat::from_xyzw(0.0, sin, 0.0, cos)
    }

    pub(super) fn footprint(&self) -> Footprint {
        match self.is_round {
            true => Footprint::disc(plan(self.centre), self.radius()),
            false => Footprint::new(plan(self.centre), self.facing, plan(self.half), 0.0),
        }
    }

    fn shape(&self) -> Option<SharedShape> {
        let half = self.half;
        if self.taper == 1.0 && !self.is_round {
            return Some(SharedShape::cuboid(half.x, half.y, half.z));
        }
        if self.taper == 1.0 && half.x == half.z {
            return Some(SharedShape::cylinder(half.y, half.x));
        }
        let spoke = |side: usize| Vec2::from(libm::sincosf(TAU * side as f32 / SIDES as f32));
        let ring = match self.is_round {
            true => (0..SIDES).map(spoke).collect(),
            false => vec![Vec2::ONE, Vec2::new(-1.0, 1.0), Vec2::NEG_ONE, Vec2::new(1.0, -1.0)],
        };
        let corners = ring.into_iter().flat_map(|spoke| {
            [-half.y, half.y].map(|y| Vec3::new(spoke.x * self.half_at(y).x, y, spoke.y * self.half_at(y).y))
        });
        SharedShape::convex_hull(&Vec::from_iter(corners))
    }
}

/// A solid, with its shape for the physics once something has come near it.
pub(crate) struct Collider {
    pub(crate) solid: Solid,
    shape: OnceLock<Option<SharedShape>>,
}

impl Collider {
    pub(super) fn new(solid: Solid) -> Self {
        Self { solid, shape: OnceLock::new() }
    }

    /// In the solid's own frame.
    pub(crate) fn shape(&self) -> Option<&SharedShape> {
        self.shape.get_or_init(|| self.solid.shape()).as_ref()
    }
}

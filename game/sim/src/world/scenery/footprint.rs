//! The ground that something takes up.

use glam::Vec2;

use crate::math::{plan, square};
use crate::road::Road;
use crate::world::Area;

/// A rectangle seen from above, with a rounded margin. With no rectangle it is a disc.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Footprint {
    pub(super) centre: Vec2,
    /// The unit vector along which it is `half.y` deep each way.
    facing: Vec2,
    half: Vec2,
    margin: f32,
    /// Of the disc that holds it.
    pub(super) radius: f32,
}

/// A point of something's own plan, whose +z is `facing`, as the world has it.
pub(super) fn turned(own: Vec2, facing: Vec2) -> Vec2 {
    facing * own.y - facing.perp() * own.x
}

impl Footprint {
    pub(super) fn new(centre: Vec2, facing: Vec2, half: Vec2, margin: f32) -> Self {
        Self { centre, facing, half, margin, radius: half.length() + margin }
    }

    pub(super) fn disc(centre: Vec2, radius: f32) -> Self {
        Self::new(centre, Vec2::Y, Vec2::ZERO, radius)
    }

    /// All that is within `reach` of a line.
    pub(super) fn along([from, to]: [Vec2; 2], reach: f32) -> Self {
        Self::new(
            from.midpoint(to),
            (to - from).normalize_or(Vec2::Y),
            Vec2::Y * from.distance(to) / 2.0,
            reach,
        )
    }

    /// Between two corners, the lowest first.
    pub(super) fn between([low, high]: [Vec2; 2]) -> Self {
        Self::new(low.midpoint(high), Vec2::Y, (high - low) / 2.0, 0.0)
    }

    /// Of a road from section `index` to the next, with its verges.
    pub(super) fn of_strip(road: &Road, index: usize) -> Self {
        let here = &road.sections()[index];
        let facing = plan(here.right).perp().normalize_or(Vec2::Y);
        let feet = [here, road.section(index, 1)].into_iter().flat_map(|section| section.sides);
        let (low, high) = feet.fold((Vec2::MAX, Vec2::MIN), |(low, high), side| {
            let apart = plan(side.barrier.foot - here.centre);
            let own = Vec2::new(apart.perp_dot(facing), apart.dot(facing));
            (low.min(own), high.max(own))
        });
        Self::new(plan(here.centre) + turned(low.midpoint(high), facing), facing, (high - low) / 2.0, 0.0)
    }

    pub(super) fn grown(self, by: f32) -> Self {
        Self { margin: self.margin + by, radius: self.radius + by, ..self }
    }

    /// About its own middle.
    pub(super) fn scaled(self, by: f32) -> Self {
        Self { half: self.half * by, margin: self.margin * by, radius: self.radius * by, ..self }
    }

    /// The least that holds it.
    pub(super) fn area(&self) -> Area {
        let reach = Vec2::new(self.reach(Vec2::X), self.reach(Vec2::Y));
        Area { low: self.centre - reach, high: self.centre + reach }
    }

    /// Near their corners it may say so of two that are a little apart.
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        let apart = other.centre - self.centre;
        apart.length_squared() < square(self.radius + other.radius) && {
            let (own, others) = (self.facing, other.facing);
            let axes = [own, own.perp(), others, others.perp(), apart.normalize_or(own)];
            axes.into_iter().all(|axis| apart.dot(axis).abs() < self.reach(axis) + other.reach(axis))
        }
    }

    fn reach(&self, axis: Vec2) -> f32 {
        self.half.x * self.facing.perp_dot(axis).abs()
            + self.half.y * self.facing.dot(axis).abs()
            + self.margin
    }
}

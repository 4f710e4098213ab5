//! The legs of the gantries over a route's start and finish.

use glam::Vec3;

use super::{Face, Part, post, sign};
use crate::math::plan;
use crate::road::{Road, Section};
use crate::world::Terrain;

/// The start's gantry stands this far past the line, where the front row can see it, m.
const PAST_THE_LINE: f32 = 10.0;
/// From the verge's edge to the middle of a leg, m.
const SETBACK: f32 = 1.1;
/// From the higher verge up to the beam, m.
const CLEARANCE: f32 = 7.0;
/// Half of a leg's size across the road and along it, m.
const LEG: [f32; 2] = [0.17, 0.72];

impl Road {
    /// If it is a route, the sections that have a gantry over them: the start's, and a sprint's finish.
    pub fn gantries(&self) -> impl Iterator<Item = usize> {
        let start = self.index(self.start(), (PAST_THE_LINE / self.spacing()).round() as isize);
        std::iter::once(start).chain((!self.is_loop()).then(|| self.finish()))
    }
}

impl Section {
    /// Where the left and the right leg of a gantry over it meet the beam.
    pub fn gantry_tops(&self) -> [Vec3; 2] {
        let height = self.sides[0].barrier.foot.y.max(self.sides[1].barrier.foot.y) + CLEARANCE;
        let level = self.right.with_y(0.0).normalize_or(Vec3::X);
        [0, 1].map(|side| (self.sides[side].barrier.foot + level * sign(side) * SETBACK).with_y(height))
    }
}

pub(super) fn add(terrain: &Terrain, section: &Section, faces: &mut Vec<Face>) {
    let level = section.right.with_y(0.0).normalize_or(Vec3::X);
    for top in section.gantry_tops() {
        let foot = top.with_y(terrain.ground(plan(top)).0.y - 1.0);
        post([foot, top], [level * LEG[0], Vec3::Y.cross(level) * LEG[1]], Part::GantryLeg, faces);
    }
}

//! Whether a piece of scenery may stand in a place. Everything but a track's own list is asked this.

use fastrand::Rng;
use glam::{Vec2, Vec3};

use super::SceneryItem;
use super::footprint::Footprint;
use super::form::Role;
use super::rules::Rules;
use crate::math::plan;
use crate::road::Section;
use crate::world::{LandGrid, Relief, World};

/// Metres that scenery keeps from the barriers' faces, and from the verges on open ground.
const BEHIND_BARRIER: f32 = 0.5;
const BEYOND_VERGE: f32 = 1.1;
/// And that a city's buildings keep, for the pavement.
const PAVEMENT: f32 = 3.5;
/// The radius of any trunk at size 1, m.
const THICKEST_TRUNK: f32 = 0.5;
/// Land is dry from this many metres above the water.
const SHORE_HEIGHT: f32 = 0.9;

pub(super) struct Site<'a> {
    pub(super) world: &'a World,
    pub(super) rules: &'a Rules,
    pub(super) land: LandGrid<'a>,
    /// Ground that is reserved, or has something on it.
    pub(super) taken: Vec<Footprint>,
}

/// Where one side of a road ends, at its barrier or its verge's edge.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) foot: Vec3,
    /// Away from the road.
    pub(super) outward: Vec2,
}

impl Edge {
    /// `side` is 0 for the left and 1 for the right.
    pub(super) fn of(section: &Section, side: usize) -> Self {
        let outward = plan(section.right).normalize_or(Vec2::X) * [-1.0, 1.0][side];
        Self { foot: section.sides[side].barrier.foot, outward }
    }

    pub(super) fn at(self, behind: f32) -> Vec2 {
        plan(self.foot) + self.outward * behind
    }
}

/// A random number from `least` to `most`.
pub(super) fn between(rng: &mut Rng, [least, most]: [f32; 2]) -> f32 {
    least + (most - least) * rng.f32()
}

pub(super) fn at_height(place: Vec2, height: f32) -> Vec3 {
    Vec3::new(place.x, height, place.y)
}

impl<'a> Site<'a> {
    pub(super) fn new(world: &'a World, rules: &'a Rules, taken: impl Iterator<Item = Footprint>) -> Self {
        Self { world, rules, land: LandGrid::new(world), taken: taken.collect() }
    }

    pub(super) fn relief(&self) -> &'a Relief {
        self.world.terrain.relief()
    }

    /// The same numbers for the same `key` on the same track.
    pub(super) fn rng(&self, key: [u32; 3]) -> Rng {
        let words = [key[0], key[1], key[2], self.relief().seed()].map(u32::to_le_bytes);
        Rng::with_seed(xxhash_rust::xxh3::xxh3_64(words.as_flattened()))
    }

    /// Metres that scenery keeps from the roads.
    pub(super) fn clearance(&self) -> f32 {
        if self.world.is_enclosed() { BEHIND_BARRIER } else { BEYOND_VERGE }
    }

    /// The ground at a place, if it is dry and its normal is at least this upright.
    pub(super) fn dry_ground(&self, place: Vec2, uprightness: f32) -> Option<Vec3> {
        let (ground, normal) = self.land.ground(place)?;
        (normal.y >= uprightness && self.relief().depth(ground.y) < -SHORE_HEIGHT).then_some(ground)
    }

    pub(super) fn is_under_water(&self, place: Vec2) -> bool {
        self.land.ground(place).is_some_and(|(ground, _)| self.relief().depth(ground.y) > 0.0)
    }

    /// Whether it is off the roads and all that is taken. `overhang` is the share of a tree's crown that may reach
    /// over a verge.
    pub(super) fn has_room(&self, item: &SceneryItem, overhang: f32) -> bool {
        let (outline, clearance) = (item.outline(), self.clearance());
        let (on_ground, by_road) = match Role::of(item.kind) {
            Role::Tree if overhang > 0.0 => {
                let radius = (outline.radius * (1.0 - overhang)).max(clearance + item.size * THICKEST_TRUNK);
                (item.claim(), Footprint::disc(outline.centre, radius))
            }
            Role::Tree => (item.claim(), outline.grown(clearance)),
            Role::Block => (outline, outline.grown(PAVEMENT)),
            _ => (outline, outline.grown(clearance)),
        };
        !self.taken.iter().any(|taken| taken.overlaps(&on_ground)) && self.is_off_roads(&by_road)
    }

    fn is_off_roads(&self, footprint: &Footprint) -> bool {
        let index = &self.world.terrain.index;
        let mut strips = index.strips_near(footprint.centre, footprint.radius);
        let is_on_a_road =
            strips.any(|(road, strip)| Footprint::of_strip(&index.roads[road], strip).overlaps(footprint));
        !(is_on_a_road || self.world.is_arena && index.is_encircled(footprint.centre))
    }
}

//! The land, as a function of the place. Nothing is stored for any part of it, so its size costs nothing.

mod noise;
mod relief;
mod roadside;

use std::f32::consts::SQRT_2;
use std::sync::Arc;

use glam::{IVec2, Vec2, Vec3};
use hairpin_content::{BarrierKind, ContentError, Landform, Surface, TrackKind, TrackSpec};

pub use self::relief::{DEEPEST_WATER, Relief};
use self::roadside::{Roadside, UNDER_ROAD};
use super::road_index::RoadIndex;
use crate::math::{plan, share_along, smoothstep, square};
use crate::road::Road;
use crate::track::Direction;

/// Cars drive on triangles between [samples](Terrain::sample) at every multiple of this many metres along x and z.
/// Each square is cut from its lowest corner to its highest.
pub const GRID_STEP: f32 = 4.0;
/// A landform's surface reaches this share of its radius, give or take this share, so that its edge is ragged.
const PAINTED: [f32; 2] = [0.85, 0.3];

#[derive(Debug)]
pub struct Terrain {
    pub(super) index: RoadIndex,
    relief: Relief,
    landforms: Vec<Landform>,
    ground: Surface,
    /// The height and the surface inside an arena's rim.
    floor: Option<(f32, Surface)>,
    start_direction: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TerrainSample {
    pub height: f32,
    /// Metres to the nearest road's verge; 0 on a road or an arena's floor. Exact within 30 m, and close beyond.
    pub distance: f32,
    /// Of the land itself, whatever water or road is over it.
    pub surface: Surface,
    /// It is in a landform that has a surface, even the land's own.
    pub is_patch: bool,
}

impl Terrain {
    pub(super) fn new(
        spec: &TrackSpec,
        roads: Vec<Arc<Road>>,
        direction: Direction,
    ) -> Result<Self, ContentError> {
        let index = RoadIndex::new(roads);
        let floor = (spec.kind == TrackKind::Arena).then(|| {
            let sides = index.roads[0].sections().iter().flat_map(|section| section.sides);
            let open = sides.filter(|side| side.barrier.kind == BarrierKind::Open);
            (open.map(|side| side.barrier.foot.y).fold(f32::MAX, f32::min) - UNDER_ROAD, spec.surface)
        });
        Ok(Self {
            relief: Relief::new(spec, &index, direction)?,
            landforms: spec.features.land.clone(),
            ground: spec.landscape.ground(),
            floor,
            start_direction: start_direction(&index.roads[0], direction),
            index,
        })
    }

    pub fn relief(&self) -> &Relief {
        &self.relief
    }

    pub(super) fn landforms(&self) -> &[Landform] {
        &self.landforms
    }

    /// Whether the two are the same but for their roads and their landforms.
    pub(super) fn has_relief_of(&self, other: &Self) -> bool {
        self.relief == other.relief && self.floor == other.floor
    }

    pub(crate) fn is_arena(&self) -> bool {
        self.floor.is_some()
    }

    /// What the land is made of, where no landform or arena says otherwise.
    pub fn ground_surface(&self) -> Surface {
        self.ground
    }

    /// The same at a place: where the land is paved, its woods are parks.
    pub(super) fn natural_surface(&self, place: Vec2) -> Surface {
        if self.ground == Surface::Asphalt && self.relief.woods(place) > 0.5 {
            Surface::Grass
        } else {
            self.ground
        }
    }

    /// The way that the road runs at its first line when the track is not reversed, from which the sun's bearing is
    /// counted.
    pub fn start_direction(&self) -> Vec2 {
        self.start_direction
    }

    /// The land at a point of a grid whose points are `step` metres apart. No triangle of that grid comes through a
    /// road. With a `step` of 0 it is the smooth land that the grids follow.
    pub fn sample(&self, place: Vec2, step: f32) -> TerrainSample {
        let roadside = Roadside::at(&self.index, place, step * SQRT_2);
        let (mut height, distance, mut surface) = match self.floor {
            Some((height, surface)) if self.index.is_encircled(place) => (height, 0.0, surface),
            _ => (
                self.relief.height(place, roadside.height, roadside.distance),
                roadside.distance,
                self.natural_surface(place),
            ),
        };
        let mut is_patch = false;
        for landform in &self.landforms {
            let [from, to] = landform.ends;
            let squared = from.lerp(to, share_along(landform.ends, place)).distance_squared(place);
            if squared < square(landform.radius) {
                let share = squared.sqrt() / landform.radius;
                height += landform.rise * smoothstep(1.0, landform.flat, share);
                let edge = || PAINTED[0] + PAINTED[1] * (self.relief.field(place, 18.0, 1, 13) - 0.5);
                if let Some(own) = landform.surface.filter(|_| share < edge()) {
                    (surface, is_patch) = (own, true);
                }
            }
        }
        TerrainSample { height: roadside.allowed(height), distance, surface, is_patch }
    }

    /// The land that cars drive on at a place, and its normal.
    pub fn ground(&self, place: Vec2) -> (Vec3, Vec3) {
        on_grid(place, |point| self.sample(point.as_vec2() * GRID_STEP, GRID_STEP).height)
    }

    /// The height of the highest road at a place, or with none there that of the land.
    pub fn top(&self, place: Vec2) -> f32 {
        Roadside::at(&self.index, place, 0.0).road.unwrap_or_else(|| self.ground(place).0.y)
    }

    /// The height of the road at a place that runs most nearly along `way`, or with none there that of the land.
    pub(super) fn level_along(&self, place: Vec2, way: Vec2) -> f32 {
        let roads =
            roadside::roads_at(&self.index, place).map(|(height, forward)| (forward.dot(way).abs(), height));
        roads.max_by(|a, b| a.0.total_cmp(&b.0)).map_or_else(|| self.ground(place).0.y, |(_, height)| height)
    }

    /// As [`Self::top`], but under a bridge it stays on the level that is nearest to `level`.
    pub(super) fn top_near(&self, place: Vec2, level: f32) -> f32 {
        /// Less than a bridge's headroom, and more than a road lies above the land, m.
        const ONE_LEVEL: f32 = 4.0;
        let roads = roadside::roads_at(&self.index, place).map(|(height, _)| height);
        let heights = Vec::from_iter(roads.chain([self.ground(place).0.y]));
        let nearest = heights
            .iter()
            .copied()
            .min_by(|a, b| (a - level).abs().total_cmp(&(b - level).abs()))
            .unwrap_or(level);
        heights.into_iter().filter(|&height| height < nearest + ONE_LEVEL).fold(nearest, f32::max)
    }
}

/// The point of the grid's triangles at a place, and its normal, given the height at each point of the grid.
pub(super) fn on_grid(place: Vec2, height: impl Fn(IVec2) -> f32) -> (Vec3, Vec3) {
    let scaled = place / GRID_STEP;
    let (corner, within) = (scaled.floor().as_ivec2(), scaled - scaled.floor());
    let (first, last) = (height(corner), height(corner + IVec2::ONE));
    let rise = if within.y > within.x {
        let third = height(corner + IVec2::Y);
        Vec2::new(last - third, third - first)
    } else {
        let third = height(corner + IVec2::X);
        Vec2::new(third - first, last - third)
    };
    (
        Vec3::new(place.x, first + rise.dot(within), place.y),
        Vec3::new(-rise.x, GRID_STEP, -rise.y).normalize(),
    )
}

fn start_direction(road: &Road, direction: Direction) -> Vec2 {
    match direction {
        Direction::Forward => plan(road.sections()[road.start()].forward),
        Direction::Reverse => -plan(road.sections()[road.finish()].forward),
    }
    .normalize_or(Vec2::X)
}

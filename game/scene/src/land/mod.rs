//! The land round a track, as it is drawn: a grid of heights in square tiles, finer near the track.

mod backdrop;
mod relief;
mod tiles;

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use hairpin_sim::{TerrainSample, Track};

use self::relief::Relief;
use super::landscape::Style;

/// Metres between grid points at the finest level. Each further level doubles it.
const FINEST_STEP: f32 = 8.0;
const LEVELS: usize = 3;
pub(super) const TILE_SIZE: f32 = 256.0;
/// A tile whose centre is within this many metres of the track has that level as its finest. Beyond the last there are
/// no tiles.
const LEVEL_REACH: [f32; LEVELS] = [210.0, 520.0, 900.0];
/// Metres that the grid is kept below the track at each level. The track is also coarser from afar.
const UNDER_TRACK: [f32; LEVELS] = [0.25, 0.5, 0.8];
/// The `uv.x` of ground with no paint on it.
pub(super) const UNPAINTED: f32 = -2.0;

/// From 0 at `from` to 1 at `to`, smoothly. They may be in either order.
pub(super) fn ease([from, to]: [f32; 2], value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

fn step(level: usize) -> f32 {
    FINEST_STEP * (1 << level) as f32
}

pub(super) struct Land<'a> {
    pub(super) track: &'a Track,
    pub(super) style: &'a Style,
    pub(super) relief: Relief<'a>,
    /// Each tile's finest level.
    tiles: BTreeMap<[i32; 2], usize>,
    /// The relief at each point of the finest grid that has been asked for.
    samples: RefCell<HashMap<IVec2, TerrainSample>>,
    /// For each level, how far points are lowered so that no triangle pokes through the track.
    cuttings: [HashMap<IVec2, f32>; LEVELS],
}

impl<'a> Land<'a> {
    pub(super) fn new(track: &'a Track, style: &'a Style) -> Self {
        let relief = Relief { terrain: track.world().terrain(), style };
        let tiles = choose_tiles(track, &relief);
        let mut land =
            Self { track, style, relief, tiles, samples: Default::default(), cuttings: Default::default() };
        land.cuttings = std::array::from_fn(|level| land.cutting(level));
        land
    }

    /// The lowest corner of every tile.
    pub(super) fn tile_origins(&self) -> impl Iterator<Item = Vec2> {
        self.tiles.keys().map(|&tile| IVec2::from(tile).as_vec2() * TILE_SIZE)
    }

    /// The drawn ground at a place, and its normal. `None` beyond the last tile.
    pub(super) fn ground(&self, place: Vec2) -> Option<(Vec3, Vec3)> {
        let level = *self.tiles.get(&(place / TILE_SIZE).floor().as_ivec2().to_array())?;
        Some(self.ground_at_level(level, place))
    }

    pub(super) fn ground_at_level(&self, level: usize, place: Vec2) -> (Vec3, Vec3) {
        let [a, b, c] = triangle_at(level, place).map(|point| self.position(level, point));
        let normal = (b - a).cross(c - a).normalize();
        let height = a.y - normal.xz().dot(place - a.xz()) / normal.y;
        (Vec3::new(place.x, height, place.y), normal)
    }

    fn sample(&self, level: usize, point: IVec2) -> TerrainSample {
        let finest = point << level as i32;
        *self
            .samples
            .borrow_mut()
            .entry(finest)
            .or_insert_with(|| self.relief.sample(finest.as_vec2() * FINEST_STEP))
    }

    fn position(&self, level: usize, point: IVec2) -> Vec3 {
        let place = point.as_vec2() * step(level);
        let lowered = self.cuttings[level].get(&point).copied().unwrap_or(0.0);
        Vec3::new(place.x, self.sample(level, point).height - lowered, place.y)
    }

    /// The relief passes under the track, but flat triangles between its samples may not.
    /// Wherever one is too high, all its corners go down by the excess.
    fn cutting(&self, level: usize) -> HashMap<IVec2, f32> {
        let mut lowered = HashMap::new();
        let probe_spacing = step(level) / 4.0;
        for section in self.track.road().sections() {
            let [left, right] = section.sides.map(|side| side.barrier.foot);
            let probes = (left.distance(right) / probe_spacing).ceil().max(1.0);
            for probe in (0..=probes as usize).map(|probe| left.lerp(right, probe as f32 / probes)) {
                let excess = self.ground_at_level(level, probe.xz()).0.y + UNDER_TRACK[level] - probe.y;
                for point in triangle_at(level, probe.xz()).into_iter().filter(|_| excess > 0.0) {
                    lowered
                        .entry(point)
                        .and_modify(|depth: &mut f32| *depth = depth.max(excess))
                        .or_insert(excess);
                }
            }
        }
        lowered
    }
}

/// The two triangles of the square at a grid point, facing up.
fn triangles(corner: IVec2) -> [[IVec2; 3]; 2] {
    [[corner, corner + IVec2::ONE, corner + IVec2::X], [corner, corner + IVec2::Y, corner + IVec2::ONE]]
}

fn triangle_at(level: usize, place: Vec2) -> [IVec2; 3] {
    let scaled = place / step(level);
    let within = scaled - scaled.floor();
    triangles(scaled.floor().as_ivec2())[usize::from(within.y > within.x)]
}

fn choose_tiles(track: &Track, relief: &Relief<'_>) -> BTreeMap<[i32; 2], usize> {
    let centres = || track.road().sections().iter().map(|section| section.centre.xz());
    let tile_of = |place: Vec2| (place / TILE_SIZE).floor().as_ivec2();
    let first = tile_of(centres().fold(Vec2::MAX, Vec2::min) - LEVEL_REACH[LEVELS - 1]);
    let last = tile_of(centres().fold(Vec2::MIN, Vec2::max) + LEVEL_REACH[LEVELS - 1]);
    let finest_level = |tile: [i32; 2]| {
        let distance = relief.distance((IVec2::from(tile).as_vec2() + 0.5) * TILE_SIZE);
        LEVEL_REACH.iter().position(|&reach| distance < reach).map(|level| (tile, level))
    };
    (first.x..=last.x)
        .flat_map(|x| (first.y..=last.y).map(move |z| [x, z]))
        .filter_map(finest_level)
        .collect()
}

//! The land as it is drawn, and as scenery stands on it: grids of heights in squares, finer near the roads. Wherever a
//! car can go, the finest is the one that it drives on.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::f32::consts::SQRT_2;

use glam::{IVec2, Vec2, Vec3};

use super::terrain::on_grid;
use super::{GRID_STEP, TerrainSample, World};
use crate::math::plan;

/// A square of an enclosed track has the second level if its middle is within this many metres of the road.
const ENCLOSED_REACH: f32 = 210.0;
/// The same for the third level and the fourth, beyond which there is no land: from the road, and from the last
/// squares that a car can reach.
const FAR_REACH: [[f32; 2]; 2] = [[520.0, 170.0], [900.0, 550.0]];
/// Metres that each level is kept below the roads, which are also drawn coarser from afar.
const UNDER_ROADS: [f32; LandGrid::OUTLAND + 1] = [0.0, 0.25, 0.5, 0.8, 1.5];
/// Across a road, the land is compared with it at least this often, m.
const PROBE_SPACING: f32 = 2.5;

/// It remembers what it has worked out, so make one for each piece of work.
pub struct LandGrid<'a> {
    world: &'a World,
    finest_levels: Memo<Option<usize>>,
    /// By the points of the first level.
    samples: Memo<TerrainSample>,
    cuts: [Memo<f32>; LandGrid::OUTLAND + 1],
}

/// A value for each point that has been asked for.
struct Memo<V>(RefCell<BTreeMap<u64, V>>);

impl<V: Copy> Memo<V> {
    fn new() -> Self {
        Self(RefCell::default())
    }

    fn get(&self, point: IVec2, work_out: impl FnOnce() -> V) -> V {
        let key = u64::from(point.x as u32) << 32 | u64::from(point.y as u32);
        *self.0.borrow_mut().entry(key).or_insert_with(work_out)
    }
}

impl<'a> LandGrid<'a> {
    /// The side of a square, m.
    pub const SIDE: f32 = 256.0;
    pub const LEVELS: usize = 4;
    /// One more level, for a view from so high up that it goes beyond the last square.
    pub const OUTLAND: usize = Self::LEVELS;

    pub fn new(world: &'a World) -> Self {
        Self {
            world,
            finest_levels: Memo::new(),
            samples: Memo::new(),
            cuts: [(); Self::OUTLAND + 1].map(|()| Memo::new()),
        }
    }

    /// Metres between a level's points.
    pub fn step(level: usize) -> f32 {
        GRID_STEP * (1 << level) as f32
    }

    pub fn square_at(place: Vec2) -> IVec2 {
        (place / Self::SIDE).floor().as_ivec2()
    }

    /// Frees the memory of all that it has worked out.
    pub fn forget(&self) {
        self.samples.0.take();
        self.cuts.iter().for_each(|cuts| cuts.0.borrow_mut().clear());
    }

    /// None where there is no land.
    pub fn finest_level(&self, square: IVec2) -> Option<usize> {
        self.finest_levels.get(square, || {
            let distance = self.world.terrain.sample((square.as_vec2() + 0.5) * Self::SIDE, 0.0).distance;
            let (finest, reach) = match self.world.is_enclosed() {
                true => (1, ENCLOSED_REACH),
                false => (0, self.world.reach + Self::SIDE * 0.8),
            };
            let [third, fourth] = FAR_REACH.map(|[least, beyond]| least.max(reach + beyond));
            let levels = [(finest, reach), (2, third), (3, fourth)];
            levels.into_iter().find(|&(_, reach)| distance < reach).map(|(level, _)| level)
        })
    }

    /// At a point of a level's grid, before that is cut down under the roads.
    pub fn sample(&self, level: usize, point: IVec2) -> TerrainSample {
        let point = point << level as i32;
        let step = if self.world.is_enclosed() { 0.0 } else { GRID_STEP };
        self.samples.get(point, || self.world.terrain.sample(point.as_vec2() * GRID_STEP, step))
    }

    /// Of a point of a level's grid. No triangle between such points comes through a road.
    pub fn height(&self, level: usize, point: IVec2) -> f32 {
        let sample = self.sample(level, point);
        let is_clear = level == 0 || sample.distance > Self::step(level) * SQRT_2 + GRID_STEP;
        sample.height - if is_clear { 0.0 } else { self.cuts[level].get(point, || self.cut(level, point)) }
    }

    /// The finest land at a place, and its normal.
    pub fn ground(&self, place: Vec2) -> Option<(Vec3, Vec3)> {
        Some(self.ground_at_level(self.finest_level(Self::square_at(place))?, place))
    }

    pub fn ground_at_level(&self, level: usize, place: Vec2) -> (Vec3, Vec3) {
        between(level, place, |point| self.height(level, point))
    }

    /// The nearest point's sample, with the distance from the roads as it is between the points, and the level
    /// direction in which that grows.
    pub(super) fn near(&self, place: Vec2) -> Option<(TerrainSample, Vec2)> {
        let level = self.finest_level(Self::square_at(place))?;
        let (distance, normal) = between(level, place, |point| self.sample(level, point).distance);
        let nearest = self.sample(level, (place / Self::step(level)).round().as_ivec2());
        Some((TerrainSample { distance: distance.y, ..nearest }, -plan(normal).normalize_or_zero()))
    }

    /// The land passes under the roads, but flat triangles between its samples may not. A point goes down by the most
    /// that any of its triangles is too high.
    fn cut(&self, level: usize, point: IVec2) -> f32 {
        let (index, step) = (&self.world.terrain.index, Self::step(level));
        let place = point.as_vec2() * step;
        let mut deepest = 0f32;
        for (road, strip) in index.strips_near(place, step * SQRT_2) {
            let road = &index.roads[road];
            for by in 0..=(strip + 1 == road.topology().links()).into() {
                let [left, right] = road.section(strip, by).sides.map(|side| side.barrier.foot);
                let probes = (left.distance(right) / PROBE_SPACING).ceil().max(1.0);
                for probe in (0..=probes as usize).map(|probe| left.lerp(right, probe as f32 / probes)) {
                    let apart = plan(probe) - place;
                    if apart.abs().max_element().max((apart.x - apart.y).abs()) < step {
                        let land = between(level, plan(probe), |point| self.sample(level, point).height).0;
                        deepest = deepest.max(land.y + UNDER_ROADS[level] - probe.y);
                    }
                }
            }
        }
        deepest
    }
}

/// [`on_grid`] for any level.
fn between(level: usize, place: Vec2, height: impl Fn(IVec2) -> f32) -> (Vec3, Vec3) {
    let scale = (1 << level) as f32;
    let (point, normal) = on_grid(place / scale, |point| height(point) / scale);
    (point * scale, normal)
}

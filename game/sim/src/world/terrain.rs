//! The land round the track. It is for drawing only: cars never leave the barriers.

use std::sync::Arc;

use glam::{Vec2, Vec3};

use crate::disc_index::DiscIndex;
use crate::math::{lerp, plan, ramp, smoothstep, square};
use crate::route::{Route, Section};

/// Within this distance of a barrier the land is shaped by it exactly, m.
const REACH: f32 = 36.0;
/// The land lies this far below the track's own ground, m, from this far inside the barriers.
const UNDER_ROAD: f32 = 0.4;
const UNDER_ROAD_FROM: f32 = 1.0;
/// The land falls away beside and below a bridge, to at least this far under the deck, m.
const UNDER_BRIDGE: f32 = 1.0;
/// The coarse map has this many nodes a side, and reaches this far beyond the track, m.
const NODES: usize = 96;
const MARGIN: f32 = 300.0;
/// The coarse map is made from at most about this many sections.
const LANDMARKS: usize = 600;

/// Smooth land that joins the barriers' feet to each other. It has no hills of its own.
#[derive(Debug)]
pub struct Terrain {
    road: Arc<Route>,
    index: DiscIndex,
    far: CoarseMap,
}

impl Terrain {
    pub(super) fn new(road: Arc<Route>) -> Self {
        let sections = road.sections();
        let discs = sections.iter().map(|section| {
            let [left, right] = feet(section).map(plan);
            ((left + right) / 2.0, left.distance(right) / 2.0 + REACH + 4.0)
        });
        Self { index: DiscIndex::new(discs), far: CoarseMap::new(sections), road }
    }

    /// Meets the foot of every barrier that is not on a bridge, and lies below the road.
    pub fn height(&self, x: f32, z: f32) -> f32 {
        let place = Vec2::new(x, z);
        // Shepard's interpolation, with weights that reach zero at REACH. The far map takes over
        // as if it were a barrier at a third of that distance.
        let weight = |distance: f32| square(square(1.0 / distance.max(0.01) - 1.0 / REACH));
        let mut total = weight(REACH / 3.0);
        let mut sum = total * self.far.at(place).height;
        let mut ceiling = f32::INFINITY;
        let mut under_road = f32::INFINITY;
        for (here, next) in self.strips_near(place) {
            let edges = nearest_feet(here, next, place);
            let to_barrier = edges[0].0.min(edges[1].0);
            let ground = ground_height(here, next, place);
            if here.on_bridge {
                let deck = ground.unwrap_or(edges[0].1.min(edges[1].1) + to_barrier);
                ceiling = ceiling.min(deck - if ground.is_some() { UNDER_BRIDGE } else { 0.0 });
            } else if let Some(ground) = ground {
                under_road = under_road.min(ground - UNDER_ROAD * ramp(0.0, UNDER_ROAD_FROM, to_barrier));
            } else {
                for (distance, height) in edges.into_iter().filter(|&(distance, _)| distance < REACH) {
                    total += weight(distance);
                    sum += weight(distance) * height;
                }
            }
        }
        if under_road.is_finite() { under_road } else { sum / total }.min(ceiling)
    }

    /// To the nearest barrier, from outside; 0 between the barriers. Exact within 30 m, and within
    /// a few per cent of the track's size beyond.
    pub fn distance_to_track(&self, x: f32, z: f32) -> f32 {
        let place = Vec2::new(x, z);
        let mut nearest = REACH;
        for (here, next) in self.strips_near(place) {
            if ground_height(here, next, place).is_some() {
                return 0.0;
            }
            let [left, right] = nearest_feet(here, next, place);
            nearest = nearest.min(left.0).min(right.0);
        }
        lerp(nearest, self.far.at(place).distance.max(nearest), smoothstep(30.0, REACH, nearest))
    }

    fn strips_near(&self, place: Vec2) -> impl Iterator<Item = (&Section, &Section)> {
        self.index.near(place).map(|i| (self.road.section(i, 0), self.road.section(i, 1)))
    }
}

fn feet(section: &Section) -> [Vec3; 2] {
    section.sides.map(|side| side.barrier.foot)
}

/// The distance in plan to each barrier between two sections, and the height of its foot there.
fn nearest_feet(here: &Section, next: &Section, place: Vec2) -> [(f32, f32); 2] {
    [0, 1].map(|side| {
        let (from, to) = (feet(here)[side], feet(next)[side]);
        let along = plan(to - from);
        let t = ((place - plan(from)).dot(along) / along.length_squared().max(1e-6)).clamp(0.0, 1.0);
        let foot = from + (to - from) * t;
        (plan(foot).distance(place), foot.y)
    })
}

/// The height of the track's ground, if `place` is between these two sections and their barriers.
fn ground_height(here: &Section, next: &Section, place: Vec2) -> Option<f32> {
    let [past, short] =
        [here, next].map(|section| (place - plan(section.centre)).perp_dot(plan(section.right)));
    if past < 0.0 || short >= 0.0 {
        return None;
    }
    let [left, right] = [0, 1].map(|side| feet(here)[side].lerp(feet(next)[side], past / (past - short)));
    let across = (place - plan(left)).dot(plan(right - left)) / plan(right - left).length_squared();
    (0.0..=1.0).contains(&across).then(|| lerp(left.y, right.y, across))
}

#[derive(Clone, Copy, Debug)]
struct Node {
    height: f32,
    distance: f32,
}

/// The lie of the land away from the track, on a grid that covers it.
#[derive(Debug)]
struct CoarseMap {
    origin: Vec2,
    cell: Vec2,
    nodes: Vec<Node>,
}

impl CoarseMap {
    fn new(sections: &[Section]) -> Self {
        let centres = || sections.iter().map(|section| plan(section.centre));
        let origin = centres().fold(Vec2::INFINITY, Vec2::min) - MARGIN;
        let cell = (centres().fold(Vec2::NEG_INFINITY, Vec2::max) + MARGIN - origin) / (NODES - 1) as f32;
        let landmarks: Vec<(Vec3, bool)> = sections
            .iter()
            .step_by(sections.len().div_ceil(LANDMARKS))
            .flat_map(|section| feet(section).map(|foot| (foot, section.on_bridge)))
            .collect();
        let node = |i: usize| {
            let place = origin + cell * Vec2::new((i % NODES) as f32, (i / NODES) as f32);
            let (mut sum, mut total, mut nearest) = (0.0, f32::MIN_POSITIVE, f32::INFINITY);
            for &(foot, on_bridge) in &landmarks {
                let squared = plan(foot).distance_squared(place);
                nearest = nearest.min(squared);
                let weight = if on_bridge { 0.0 } else { square(1.0 / (squared + square(REACH / 2.0))) };
                sum += weight * foot.y;
                total += weight;
            }
            Node { height: sum / total, distance: nearest.sqrt() }
        };
        Self { origin, cell, nodes: (0..NODES * NODES).map(node).collect() }
    }

    fn at(&self, place: Vec2) -> Node {
        let unbounded = (place - self.origin) / self.cell;
        let grid = unbounded.clamp(Vec2::ZERO, Vec2::splat(NODES as f32 - 1.001));
        let first = grid.y as usize * NODES + grid.x as usize;
        let blend = |part: fn(Node) -> f32| {
            let row = |i: usize| lerp(part(self.nodes[i]), part(self.nodes[i + 1]), grid.x.fract());
            lerp(row(first), row(first + NODES), grid.y.fract())
        };
        let beyond = ((unbounded - grid) * self.cell).length();
        Node { height: blend(|node| node.height), distance: blend(|node| node.distance) + beyond }
    }
}

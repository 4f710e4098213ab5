//! Where the racing line runs.
//!
//! Each point is moved across the road until its curvature is the mean of its neighbours', first
//! with points far apart and then with ever closer ones. Curvature then changes evenly between the
//! places where the line touches an edge. The idea is from Rémi Coulom's thesis (2002).

use glam::Vec2;
use hairpin_content::BarrierKind;

use crate::math::{bound, curvature, lerp, plan};
use crate::road::{Road, Section};
use crate::topology::Topology;

/// The line keeps a car's centre this far inside the road's edge, m.
const EDGE_MARGIN: f32 = 1.25;
/// And this far from a barrier, m.
const BARRIER_MARGIN: f32 = 2.3;
/// A line in one half of the road keeps the car's centre this far from the middle, m.
const LANE_MARGIN: f32 = 1.3;
/// In a stunt it runs this far from the middle, m.
const STUNT_LANE: f32 = 1.7;
/// It uses this share of a kerb.
const KERB_SHARE: f32 = 0.4;
/// Sections between the points of each round, and how often the round goes over them.
const ROUNDS: [(usize, usize); 5] = [(16, 200), (8, 200), (4, 160), (2, 80), (1, 40)];
/// A stage of more sections than this, about 10 km, gets a quarter of the passes of every round but the first. That
/// costs its ideal time little, and it loads three times as fast.
const LONG_STAGE: usize = 5000;
/// Any round has at least this many points.
const FEWEST_POINTS: usize = 16;

/// The leftmost and rightmost offsets that a car's centre may take.
pub(crate) fn usable_road(section: &Section) -> [f32; 2] {
    let [left, right] = section.sides.map(|side| {
        let by_edge = side.kerb_width * KERB_SHARE - EDGE_MARGIN;
        if side.barrier.kind == BarrierKind::Open && !section.on_bridge {
            return section.half_width + by_edge;
        }
        section.half_width + by_edge.min(side.kerb_width + side.run_off_width - BARRIER_MARGIN)
    });
    [-left, right]
}

/// The part of the road that a line may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    Whole,
    /// One half, for racing side by side.
    Left,
    Right,
    /// The centre line and nothing else.
    Middle,
}

impl Lane {
    pub(crate) const COUNT: usize = 4;

    fn bounds(self, section: &Section) -> [f32; 2] {
        let [left, right] = usable_road(section);
        match self {
            Self::Middle => [0.0; 2],
            // A stunt is taken straight.
            _ if section.is_stunt() => {
                [STUNT_LANE * [0.0, -1.0, 1.0][self as usize]; 2].map(|offset| bound(offset, left, right))
            }
            Self::Whole => [left, right],
            Self::Left => [left, left.max(-LANE_MARGIN)],
            Self::Right => [right.min(LANE_MARGIN), right],
        }
    }
}

/// An offset from the centre line for each section.
pub(super) fn relax(road: &Road, lane: Lane) -> Vec<f32> {
    let sections = road.sections();
    if lane == Lane::Middle {
        return vec![0.0; sections.len()];
    }
    let mut path = Relaxing {
        sections,
        spacing: road.spacing(),
        frames: sections.iter().map(|section| [section.centre, section.right].map(plan)).collect(),
        has_steep: road.has_steep,
        bounds: sections.iter().map(|section| lane.bounds(section)).collect(),
        offsets: vec![0.0; sections.len()],
    };
    for (stride, passes) in ROUNDS.into_iter().filter(|(stride, _)| stride * FEWEST_POINTS <= sections.len())
    {
        let (links, is_loop) = (road.topology().links(), road.is_loop());
        let passes = if !is_loop && links > LONG_STAGE && stride < ROUNDS[0].0 { passes / 4 } else { passes };
        let count = links / stride;
        let points: Vec<usize> = (0..count + usize::from(!is_loop)).map(|i| i * links / count).collect();
        let topology = Topology { len: points.len(), is_loop };
        for i in (0..passes).flat_map(|_| usize::from(!is_loop)..count) {
            let point = |by| points[topology.index(i, by)];
            let (a, b, c, d, e) = (point(-2), point(-1), point(0), point(1), point(2));
            let (before, after) = (path.apart(b, c), path.apart(c, d));
            let wanted = lerp(path.curvature(a, b, c), path.curvature(c, d, e), before / (before + after));
            path.bend(b, c, d, wanted);
        }
        // The sections that this round skipped are laid on the curve between its points.
        for i in 0..count {
            let [a, b, c, d] = [-1, 0, 1, 2].map(|by| points[topology.index(i, by)]);
            let (from, to) = (path.curvature(a, b, c), path.curvature(b, c, d));
            let end = if c == 0 { sections.len() } else { c };
            for between in b + 1..end {
                path.bend(b, between, c, lerp(from, to, (between - b) as f32 / (end - b) as f32));
            }
        }
    }
    path.offsets
}

struct Relaxing<'a> {
    sections: &'a [Section],
    spacing: f32,
    /// Each section's centre and its way to the right, seen from above.
    frames: Vec<[Vec2; 2]>,
    has_steep: bool,
    bounds: Vec<[f32; 2]>,
    offsets: Vec<f32>,
}

impl Relaxing<'_> {
    fn at(&self, i: usize) -> Vec2 {
        self.frames[i][0] + self.frames[i][1] * self.offsets[i]
    }

    /// Whether a view from above would mislead. No stunt is near the start line, so the indices then rise.
    fn must_unroll<const N: usize>(&self, points: [usize; N]) -> bool {
        self.has_steep && points.iter().any(|&i| self.sections[i].is_steep())
    }

    fn apart(&self, a: usize, b: usize) -> f32 {
        if self.must_unroll([a, b]) {
            a.abs_diff(b) as f32 * self.spacing
        } else {
            self.at(a).distance(self.at(b))
        }
    }

    fn curvature(&self, a: usize, b: usize, c: usize) -> f32 {
        if self.must_unroll([a, b, c]) {
            let [from, here, to] =
                [a, b, c].map(|i| Vec2::new((i as f32 - b as f32) * self.spacing, self.offsets[i]));
            return curvature(from, here, to) + self.sections[b].curvature;
        }
        // Measured from the middle section, to keep precision far from the world's origin.
        let at = |i: usize| self.frames[i][0] - self.frames[b][0] + self.frames[i][1] * self.offsets[i];
        curvature(at(a), at(b), at(c))
    }

    /// Moves point `i` so that the curve from `before` to `after` has the `wanted` curvature there.
    fn bend(&mut self, before: usize, i: usize, after: usize, wanted: f32) {
        // Moving a point a metre to the right takes 2 / (its two chords) from its curvature.
        let chords = self.apart(before, i) * self.apart(i, after);
        let moved = self.offsets[i] + (self.curvature(before, i, after) - wanted) * chords / 2.0;
        let [left, right] = self.bounds[i];
        self.offsets[i] = bound(moved, left, right);
    }
}

//! Where the racing line runs.
//!
//! Each point is moved across the road until its curvature is the mean of its neighbours', first
//! with points far apart and then with ever closer ones. Curvature then changes evenly between the
//! places where the line touches an edge. The idea is from Rémi Coulom's thesis (2002).

use glam::Vec2;

use crate::math::{around, bound, curvature, lerp, plan};
use crate::route::{Route, Section};

/// The line keeps a car's centre this far inside the road's edge, m.
const EDGE_MARGIN: f32 = 1.25;
/// And this far from a barrier, m.
const BARRIER_MARGIN: f32 = 2.3;
/// A line in one half of the road keeps the car's centre this far from the middle, m.
const LANE_MARGIN: f32 = 1.3;
/// It uses this share of a kerb.
const KERB_SHARE: f32 = 0.4;
/// Sections between the points of each round, and how often the round goes over them.
const ROUNDS: [(usize, usize); 5] = [(16, 200), (8, 200), (4, 160), (2, 80), (1, 40)];
/// Any round has at least this many points.
const FEWEST_POINTS: usize = 16;

/// The leftmost and rightmost offsets that a car's centre may take.
pub(crate) fn usable_road(section: &Section) -> [f32; 2] {
    let [left, right] = section.sides.map(|side| {
        let by_edge = side.kerb_width * KERB_SHARE - EDGE_MARGIN;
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
}

impl Lane {
    pub(crate) const COUNT: usize = 3;

    fn bounds(self, section: &Section) -> [f32; 2] {
        let [left, right] = usable_road(section);
        match self {
            Self::Whole => [left, right],
            Self::Left => [left, left.max(-LANE_MARGIN)],
            Self::Right => [right.min(LANE_MARGIN), right],
        }
    }
}

/// An offset from the centre line for each section. It is the same for every car, so the route caches it.
pub(crate) fn offsets(route: &Route, lane: Lane) -> Vec<f32> {
    route.line_offsets[lane as usize].get_or_init(|| relax(route, lane)).clone()
}

fn relax(route: &Route, lane: Lane) -> Vec<f32> {
    let sections = route.sections();
    let mut path = Path {
        sections,
        bounds: sections.iter().map(|section| lane.bounds(section)).collect(),
        offsets: vec![0.0; sections.len()],
    };
    for (stride, passes) in ROUNDS.into_iter().filter(|(stride, _)| stride * FEWEST_POINTS <= sections.len())
    {
        let count = sections.len() / stride;
        let points: Vec<usize> = (0..count).map(|i| i * sections.len() / count).collect();
        for i in (0..passes).flat_map(|_| 0..count) {
            let [a, b, c, d, e] = [-2, -1, 0, 1, 2].map(|by| points[around(i, by, count)]);
            let (before, after) = (path.at(b).distance(path.at(c)), path.at(c).distance(path.at(d)));
            let wanted = lerp(path.curvature(a, b, c), path.curvature(c, d, e), before / (before + after));
            path.bend(b, c, d, wanted);
        }
        // The sections that this round skipped are laid on the curve between its points.
        for i in 0..count {
            let [a, b, c, d] = [-1, 0, 1, 2].map(|by| points[around(i, by, count)]);
            let (from, to) = (path.curvature(a, b, c), path.curvature(b, c, d));
            let end = if c == 0 { sections.len() } else { c };
            for between in b + 1..end {
                path.bend(b, between, c, lerp(from, to, (between - b) as f32 / (end - b) as f32));
            }
        }
    }
    path.offsets
}

struct Path<'a> {
    sections: &'a [Section],
    bounds: Vec<[f32; 2]>,
    offsets: Vec<f32>,
}

impl Path<'_> {
    fn at(&self, i: usize) -> Vec2 {
        plan(self.sections[i].point(self.offsets[i]))
    }

    fn curvature(&self, a: usize, b: usize, c: usize) -> f32 {
        let origin = self.sections[b].centre;
        // Measured from the middle section, to keep precision far from the world's origin.
        let [a, b, c] = [a, b, c]
            .map(|i| plan(self.sections[i].centre - origin + self.sections[i].right * self.offsets[i]));
        curvature(a, b, c)
    }

    /// Moves point `i` so that the curve from `before` to `after` has the `wanted` curvature there.
    fn bend(&mut self, before: usize, i: usize, after: usize, wanted: f32) {
        // Moving a point a metre to the right takes 2 / (its two chords) from its curvature.
        let chords = self.at(before).distance(self.at(i)) * self.at(i).distance(self.at(after));
        let moved = self.offsets[i] + (self.curvature(before, i, after) - wanted) * chords / 2.0;
        let [left, right] = self.bounds[i];
        self.offsets[i] = bound(moved, left, right);
    }
}

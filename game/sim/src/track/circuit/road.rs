//! The road alone, sampled evenly: where it runs, and how high, wide and banked it is.

use glam::{Vec2, Vec3};
use hairpin_content::{ContentError, RoadProblem, Surface, TrackSpec};

use super::outline::Outline;
use crate::math::{around, blur_ring, curvature, lerp, plan, smoothstep, square};

/// The distance between samples, give or take what makes them fit the lap, m.
const SPACING: f32 = 2.0;
/// Eases the step in curvature where a straight meets an arc.
const PLAN_BLUR_PASSES: usize = 3;
/// Rounds crests and dips over about 8 m.
const HEIGHT_BLUR_PASSES: usize = 32;
/// Banking fades out over this many metres a radian (6 m a degree), and at least this many metres.
const BANKING_EASE: f32 = 344.0;
const SHORTEST_EASE: f32 = 60.0;
/// A jump is a bell curve, the same from both sides, with this standard deviation in metres.
const JUMP_SPREAD: f32 = 11.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    pub(super) centre: Vec3,
    /// The direction of travel in plan.
    pub(super) heading: Vec2,
    /// 1/m, + is right.
    pub(super) curvature: f32,
    pub(super) half_width: f32,
    /// + lowers the right edge.
    pub(super) banking: f32,
    pub(super) surface: Surface,
    /// The index of the nearest of the file's points, to name a fault by.
    pub(super) point: usize,
}

pub(super) struct Road {
    pub(super) samples: Vec<Sample>,
    pub(super) spacing: f32,
}

impl Road {
    pub(super) fn new(spec: &TrackSpec) -> Result<Self, ContentError> {
        let outline = Outline::new(spec.points())?;
        let count = (outline.length / SPACING).round() as usize;
        let spacing = outline.length / count as f32;
        let distances = || (0..count).map(|i| i as f32 * spacing);
        let placed = || spec.points().iter().zip(&outline.spans);

        let mut places: Vec<Vec2> = distances().map(|distance| outline.at(distance)).collect();
        blur_ring(&mut places, PLAN_BLUR_PASSES);

        let keys = |keys: Vec<(f32, f32)>| Keys { keys, lap: outline.length };
        let height =
            keys(placed().filter_map(|(point, span)| Some((span.middle(), point.height?))).collect());
        let width =
            keys(placed().flat_map(|(p, span)| [(span.start, p.width), (span.end, p.width)]).collect());
        let banking = keys(banking_keys(spec, &outline));

        let mut heights: Vec<f32> = distances().map(|distance| height.flowing(distance)).collect();
        blur_ring(&mut heights, HEIGHT_BLUR_PASSES);
        for (point, span) in placed().filter(|(point, _)| point.jump > 0.0) {
            let (top, reach) = ((span.middle() / spacing) as usize, (4.0 * JUMP_SPREAD / spacing) as isize);
            for by in -reach..=reach {
                let bell = libm::expf(-0.5 * square(by as f32 * spacing / JUMP_SPREAD));
                heights[around(top, by, count)] += point.jump * bell;
            }
        }

        let samples = distances().enumerate().map(|(i, distance)| {
            let [before, here, after] = [-1, 0, 1].map(|by| places[around(i, by, count)]);
            let passed = outline.spans.partition_point(|span| span.start <= distance).saturating_sub(1);
            let next_start = outline.spans.get(passed + 1).map_or(outline.length, |span| span.start);
            let nearer_next = next_start - distance < distance - outline.spans[passed].end;
            Sample {
                centre: Vec3::new(here.x, heights[i], here.y),
                heading: (after - before).normalize_or(Vec2::X),
                curvature: curvature(before, here, after),
                half_width: width.eased(distance) / 2.0,
                banking: banking.eased(distance),
                surface: spec.points()[passed].surface,
                point: (passed + usize::from(nearer_next)) % spec.points().len(),
            }
        });
        Ok(Self { samples: samples.collect(), spacing })
    }

    /// The same road driven the other way, from the same start line.
    pub(super) fn reverse(&mut self) {
        self.samples[1..].reverse();
        for sample in &mut self.samples {
            sample.heading = -sample.heading;
            sample.curvature = -sample.curvature;
            sample.banking = -sample.banking;
        }
    }

    /// How far apart two samples are along the road, the shorter way round.
    pub(super) fn separation(&self, a: usize, b: usize) -> f32 {
        let apart = a.abs_diff(b);
        apart.min(self.samples.len() - apart) as f32 * self.spacing
    }

    pub(super) fn fault(&self, sample: usize, problem: RoadProblem) -> ContentError {
        let sample = &self.samples[sample];
        TrackSpec::fault(sample.point, plan(sample.centre), problem)
    }
}

/// Each point's banking over its span, and level road between two points that are far enough apart.
fn banking_keys(spec: &TrackSpec, outline: &Outline) -> Vec<(f32, f32)> {
    let ease = |i: usize| (spec.points()[i].banking.abs() * BANKING_EASE).max(SHORTEST_EASE);
    let mut keys = Vec::new();
    for (i, span) in outline.spans.iter().enumerate() {
        keys.extend([span.start, span.end].map(|at| (at, spec.points()[i].banking * span.turn)));
        let next_start = outline.spans.get(i + 1).map_or(outline.length, |next| next.start);
        let level = [span.end + ease(i), next_start - ease(around(i, 1, spec.points().len()))];
        if level[0] < level[1] {
            keys.extend(level.map(|at| (at, 0.0)));
        }
    }
    keys
}

/// Values at rising distances round a lap.
struct Keys {
    keys: Vec<(f32, f32)>,
    lap: f32,
}

impl Keys {
    /// The two keys before `distance` and the two after, with distances unwrapped.
    fn surrounding(&self, distance: f32) -> Option<[(f32, f32); 4]> {
        let count = self.keys.len() as isize;
        let next = self.keys.partition_point(|&(at, _)| at <= distance) as isize;
        (count > 0).then(|| {
            [-2, -1, 0, 1].map(|by| {
                let (at, value) = self.keys[(next + by).rem_euclid(count) as usize];
                (at + (next + by).div_euclid(count) as f32 * self.lap, value)
            })
        })
    }

    /// Level at every key.
    fn eased(&self, distance: f32) -> f32 {
        let Some([_, from, to, _]) = self.surrounding(distance) else { return 0.0 };
        lerp(from.1, to.1, smoothstep(from.0, to.0.max(from.0 + 0.01), distance))
    }

    /// A cubic that keeps its slope through a key and never overshoots one (Fritsch and Butland, 1984).
    fn flowing(&self, distance: f32) -> f32 {
        let Some([a, b, c, d]) = self.surrounding(distance) else { return 0.0 };
        let run = |from: (f32, f32), to: (f32, f32)| (to.0 - from.0).max(0.01);
        let [ab, bc, cd] = [(a, b), (b, c), (c, d)].map(|(from, to)| (to.1 - from.1) / run(from, to));
        let slope = |p: f32, q: f32| if p * q > 0.0 { 2.0 * p * q / (p + q) } else { 0.0 };
        let t = (distance - b.0) / run(b, c);
        lerp(b.1, c.1, smoothstep(0.0, 1.0, t))
            + (slope(ab, bc) * (1.0 - t) - slope(bc, cd) * t) * t * (1.0 - t) * run(b, c)
    }
}

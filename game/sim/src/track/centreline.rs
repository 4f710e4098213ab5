//! The road alone, sampled evenly: where it runs, and how high, wide and banked it is.

use glam::{Vec2, Vec3};
use hairpin_content::{
    BarrierChoice, ContentError, PointFlags, RoadProblem, Stunt, Surface, TrackPoint, TrackSpec,
};

use super::Shape;
use super::faults::Faults;
use super::outline::Outline;
use crate::math::{curvature, lerp, plan, smoothstep, square};
use crate::road::Feature;
use crate::topology::Topology;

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
    /// Left and right.
    pub(super) barriers: [BarrierChoice; 2],
    /// Those of its stretch. `gate` and `boost` are set only where there is one.
    pub(super) flags: PointFlags,
    pub(super) feature: Option<Feature>,
    /// Towards the right edge, where `heading` and `banking` cannot say it: in a loop.
    pub(super) right: Option<Vec3>,
    /// The index of the nearest of the file's points, to name a fault by.
    pub(super) point: usize,
}

impl Sample {
    /// Towards the right edge. Outside a loop it stays square to the road in plan, so that the section is upright.
    pub(super) fn across(&self) -> Vec3 {
        self.right.unwrap_or_else(|| {
            let (sin, cos) = libm::sincosf(self.banking);
            let level = self.heading.perp() * cos;
            Vec3::new(level.x, -sin, level.y)
        })
    }
}

pub(super) struct Centreline {
    pub(super) samples: Vec<Sample>,
    pub(super) spacing: f32,
    pub(super) shape: Shape,
}

impl Centreline {
    pub(super) fn new(points: &[TrackPoint], outline: &Outline, shape: Shape) -> Self {
        let links = (outline.length / SPACING).round() as usize;
        let (spacing, count) = (outline.length / links as f32, links + usize::from(shape != Shape::Loop));
        let topology = shape.topology(count);
        let distances = || (0..count).map(|i| i as f32 * spacing);
        let placed = || points.iter().zip(&outline.spans);

        let mut places: Vec<Vec2> = distances().map(|distance| outline.at(distance)).collect();
        topology.blur(&mut places, PLAN_BLUR_PASSES);

        let keys = |keys: Vec<(f32, f32)>| Keys { keys, lap: topology.is_loop.then_some(outline.length) };
        let height =
            keys(placed().filter_map(|(point, span)| Some((span.middle(), point.height?))).collect());
        let width =
            keys(placed().flat_map(|(p, span)| [(span.start, p.width), (span.end, p.width)]).collect());
        let banking = keys(banking_keys(points, outline, shape));

        let mut heights: Vec<f32> = distances().map(|distance| height.flowing(distance)).collect();
        topology.blur(&mut heights, HEIGHT_BLUR_PASSES);
        let is_crest =
            |point: &TrackPoint| point.jump > 0.0 && !matches!(point.stunt, Some(Stunt::Gap { .. }));
        for (point, span) in placed().filter(|(point, _)| is_crest(point)) {
            let (top, reach) = ((span.middle() / spacing) as usize, (4.0 * JUMP_SPREAD / spacing) as isize);
            for by in (-reach..=reach)
                .filter(|by| topology.is_loop || (0..count as isize).contains(&(top as isize + by)))
            {
                let bell = libm::expf(-0.5 * square(by as f32 * spacing / JUMP_SPREAD));
                heights[topology.index(top, by)] += point.jump * bell;
            }
        }

        let samples = distances().enumerate().map(|(i, distance)| {
            let [before, here, after] = [-1, 0, 1].map(|by| places[topology.index(i, by)]);
            let passed = outline.spans.partition_point(|span| span.start <= distance).saturating_sub(1);
            let next_start = outline.spans.get(passed + 1).map_or(outline.length, |span| span.start);
            let nearer_next = next_start - distance < distance - outline.spans[passed].end;
            Sample {
                centre: Vec3::new(here.x, heights[i], here.y),
                heading: (after - before).normalize_or(Vec2::X),
                curvature: curvature(before, here, after),
                half_width: width.eased(distance) / 2.0,
                banking: banking.eased(distance),
                surface: points[passed].surface,
                barriers: points[passed].barriers,
                flags: PointFlags { gate: false, boost: false, ..points[passed].flags },
                feature: points[passed].flags.tunnel.then_some(Feature::Tunnel),
                right: None,
                point: shape.topology(points.len()).index(passed, nearer_next.into()),
            }
        });
        Self { samples: samples.collect(), spacing, shape }
    }

    pub(super) fn topology(&self) -> Topology {
        self.shape.topology(self.samples.len())
    }

    /// The samples on the start line and the finish line. Round a loop both are the first.
    pub(super) fn lines(&self) -> [usize; 2] {
        let start = (self.shape.lead() / self.spacing).round() as usize;
        [start, if self.shape == Shape::Loop { 0 } else { self.samples.len() - 1 - start }]
    }

    /// The same road driven the other way. A loop keeps its start line.
    pub(super) fn reverse(&mut self) {
        self.samples[usize::from(self.shape == Shape::Loop)..].reverse();
        for sample in &mut self.samples {
            sample.heading = -sample.heading;
            sample.curvature = -sample.curvature;
            sample.banking = -sample.banking;
            sample.right = sample.right.map(|right| -right);
            sample.barriers.reverse();
        }
    }

    /// How far apart two samples are along the road, the shorter way round.
    #[inline]
    pub(super) fn separation(&self, a: usize, b: usize) -> f32 {
        let apart = a.abs_diff(b);
        let apart = if self.shape == Shape::Loop { apart.min(self.samples.len() - apart) } else { apart };
        apart as f32 * self.spacing
    }

    pub(super) fn report(
        &self,
        sample: usize,
        problem: RoadProblem,
        faults: &mut Faults,
    ) -> Result<(), ContentError> {
        faults.report(self.samples[sample].centre, self.fault(sample, problem))
    }

    pub(super) fn fault(&self, sample: usize, problem: RoadProblem) -> ContentError {
        let sample = &self.samples[sample];
        TrackSpec::fault(sample.point, plan(sample.centre), problem)
    }
}

/// Each point's banking over its span, and level road between two points that are far enough apart.
fn banking_keys(points: &[TrackPoint], outline: &Outline, shape: Shape) -> Vec<(f32, f32)> {
    let ease = |i: usize| (points[i].banking.abs() * BANKING_EASE).max(SHORTEST_EASE);
    let mut keys = Vec::new();
    for (i, span) in outline.spans.iter().enumerate() {
        keys.extend([span.start, span.end].map(|at| (at, points[i].banking * span.turn)));
        let next_start = outline.spans.get(i + 1).map_or(outline.length, |next| next.start);
        let level = [span.end + ease(i), next_start - ease(shape.topology(points.len()).index(i, 1))];
        if level[0] < level[1] {
            keys.extend(level.map(|at| (at, 0.0)));
        }
    }
    keys
}

/// Values at rising distances along the road.
struct Keys {
    keys: Vec<(f32, f32)>,
    /// The length after which they repeat, round a loop.
    lap: Option<f32>,
}

impl Keys {
    /// The two keys before `distance` and the two after, with distances unwrapped.
    fn surrounding(&self, distance: f32) -> Option<[(f32, f32); 4]> {
        let count = self.keys.len() as isize;
        let next = self.keys.partition_point(|&(at, _)| at <= distance) as isize;
        (count > 0).then(|| {
            [-2, -1, 0, 1].map(|by| {
                let Some(lap) = self.lap else { return self.keys[(next + by).clamp(0, count - 1) as usize] };
                let (at, value) = self.keys[(next + by).rem_euclid(count) as usize];
                (at + (next + by).div_euclid(count) as f32 * lap, value)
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

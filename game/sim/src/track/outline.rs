//! The road seen from above: a spline through the file's points, with arcs at its corners.

use glam::{Vec2, Vec3};
use hairpin_content::{ContentError, RoadProblem, TrackPoint, TrackSpec};

use super::Shape;
use super::faults::Faults;
use crate::topology::Topology;

/// Points, and the knots made from them, must be at least this far apart, m.
const CLOSEST_POINTS: f32 = 0.5;
/// The spacing of knots on arcs and straights, m.
const KNOT_SPACING: f32 = 4.0;
/// The spacing of the polyline that stands for the spline, m.
const TRACE_SPACING: f32 = 1.0;
/// A road shorter than this cannot be sampled, m.
const SHORTEST: f32 = 6.0;

/// Where along the lap one of the file's points has its effect. A corner spans its arc.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    pub(super) start: f32,
    pub(super) end: f32,
    /// 1 if the road turns right here, -1 if left.
    pub(super) turn: f32,
}

impl Span {
    pub(super) fn middle(self) -> f32 {
        (self.start + self.end) / 2.0
    }
}

pub(super) struct Outline {
    /// A fine polyline and the distance to each of its points. Round a loop, the last repeats the first.
    trace: Vec<(f32, Vec2)>,
    /// One for each of the file's points.
    pub(super) spans: Vec<Span>,
    pub(super) length: f32,
}

impl Outline {
    pub(super) fn new(
        points: &[TrackPoint],
        shape: Shape,
        faults: &mut Faults,
    ) -> Result<Self, ContentError> {
        let topology = shape.topology(points.len());
        let mut bends =
            (0..points.len()).map(|i| Bend::new(points, topology, i)).collect::<Result<Vec<_>, _>>()?;
        let mut straights = 0.0;
        for i in 0..topology.links() {
            let next = topology.index(i, 1);
            let room = bends[i].tip.distance(bends[next].tip);
            let needed = bends[i].reach + bends[next].reach;
            if needed > room + CLOSEST_POINTS {
                let problem = RoadProblem::CornersOverlap { next: next + 1, needed, apart: room };
                faults.report(place(&points[i]), TrackSpec::fault(i, bends[i].tip, problem))?;
                [i, next].into_iter().for_each(|i| bends[i].scale(room / needed));
            }
            straights += room - (bends[i].reach + bends[next].reach) + bends[i].arc_length();
        }
        // Checked before tracing too, so that a huge track is refused before it costs anything.
        if shape.timed_length(straights) > *shape.lengths().end() {
            return Err(wrong_length(straights, shape));
        }

        let (knots, knot_spans) = knots(&bends, shape);
        let (trace, knot_distances) = trace(&knots, shape.topology(knots.len()));
        let length = trace.last().map_or(0.0, |&(distance, _)| distance);
        if !(SHORTEST..).contains(&length) || shape.timed_length(length) > *shape.lengths().end() {
            return Err(wrong_length(length, shape));
        }
        if shape.timed_length(length) < *shape.lengths().start() {
            faults
                .report(place(&points[usize::from(shape == Shape::Sprint)]), wrong_length(length, shape))?;
        }
        let spans = knot_spans.iter().zip(&bends).map(|(&(first, last), bend)| Span {
            start: knot_distances[first],
            end: knot_distances[last],
            turn: 1f32.copysign(bend.angle),
        });
        Ok(Self { trace, spans: spans.collect(), length })
    }

    pub(super) fn at(&self, distance: f32) -> Vec2 {
        let after = self.trace.partition_point(|&(at, _)| at <= distance).clamp(1, self.trace.len() - 1);
        let ((from, a), (to, b)) = (self.trace[after - 1], self.trace[after]);
        a + (b - a) * ((distance - from) / (to - from).max(1e-3))
    }
}

pub(super) fn place(point: &TrackPoint) -> Vec3 {
    Vec3::new(point.position.x, point.height.unwrap_or(0.0), point.position.y)
}

fn wrong_length(length: f32, shape: Shape) -> ContentError {
    let (shortest, longest) = shape.lengths().into_inner();
    ContentError::LapLength { length: shape.timed_length(length), shortest, longest }
}

/// The turn at one of the file's points.
struct Bend {
    tip: Vec2,
    /// The direction in which the road arrives.
    heading: Vec2,
    /// + is right.
    angle: f32,
    /// 0 for a point that the road runs through.
    radius: f32,
    /// From the tip to either end of the arc.
    reach: f32,
}

impl Bend {
    fn new(points: &[TrackPoint], topology: Topology, i: usize) -> Result<Self, ContentError> {
        let [before, tip, after] = [-1, 0, 1].map(|by| points[topology.index(i, by)].position);
        let [is_first, is_last] = [-1, 1].map(|by| topology.index(i, by) == i);
        if !is_first && tip.distance(before) < CLOSEST_POINTS {
            return Err(TrackSpec::fault(i, tip, RoadProblem::RepeatedPoint));
        }
        if is_first || is_last {
            return Ok(Self { tip, heading: Vec2::X, angle: 0.0, radius: 0.0, reach: 0.0 });
        }
        let (heading, onward) = ((tip - before).normalize(), after - tip);
        let angle = libm::atan2f(heading.perp_dot(onward), heading.dot(onward));
        let radius = points[i].radius.unwrap_or(0.0);
        Ok(Self { tip, heading, angle, radius, reach: (radius * libm::tanf(angle / 2.0)).abs() })
    }

    fn scale(&mut self, by: f32) {
        (self.radius, self.reach) = (self.radius * by, self.reach * by);
    }

    fn arc_length(&self) -> f32 {
        self.radius * self.angle.abs()
    }

    /// The point a share `t` of the way round the arc.
    fn at(&self, t: f32) -> Vec2 {
        let (sin, cos) = libm::sincosf(self.angle.abs() * t);
        let inward = self.heading.perp() * 1f32.copysign(self.angle);
        self.tip + self.heading * (self.radius * sin - self.reach) + inward * self.radius * (1.0 - cos)
    }
}

/// The points that the spline runs through, and each bend's first and last among them.
fn knots(bends: &[Bend], shape: Shape) -> (Vec<Vec2>, Vec<(usize, usize)>) {
    let mut knots: Vec<Vec2> = Vec::new();
    let mut add = |knot: Vec2| {
        if knots.last().is_none_or(|last| last.distance(knot) >= CLOSEST_POINTS) {
            knots.push(knot);
        }
        knots.len() - 1
    };
    let mut spans = Vec::new();
    for (i, bend) in bends.iter().enumerate() {
        let first = add(bend.at(0.0));
        let steps = (bend.arc_length() / KNOT_SPACING).ceil() as usize;
        spans.push((first, (1..=steps).fold(first, |_, step| add(bend.at(step as f32 / steps as f32)))));

        // The road to or from a rounded corner is straight, and so is that beyond a sprint's lines.
        let next = &bends[shape.topology(bends.len()).index(i, 1)];
        let is_lead = shape == Shape::Sprint && (i == 0 || i + 2 == bends.len());
        if bend.radius > 0.0 || next.radius > 0.0 || is_lead {
            let (from, to) = (bend.at(1.0), next.at(0.0));
            let steps = (from.distance(to) / KNOT_SPACING) as usize;
            for step in 1..steps {
                add(from + (to - from) * (step as f32 / steps as f32));
            }
        }
    }
    if shape == Shape::Loop && knots.len() > 1 && knots[knots.len() - 1].distance(knots[0]) < CLOSEST_POINTS {
        knots.pop();
    }
    (knots, spans)
}

/// A centripetal Catmull-Rom spline through the knots, which never loops or cusps between two of
/// them (Yuksel, Schaefer and Keyser, 2011), and the distance along it of each knot.
fn trace(knots: &[Vec2], topology: Topology) -> (Vec<(f32, Vec2)>, Vec<f32>) {
    let mut trace = vec![(0.0, knots[0])];
    let mut knot_distances = vec![0.0];
    let (mut distance, mut last) = (0.0f64, knots[0]);
    for i in 0..topology.links() {
        let [a, b, c, d] = [-1, 0, 1, 2].map(|by| knots[topology.index(i, by)]);
        let [ab, bc, cd] = [b - a, c - b, d - c].map(|chord| chord.length().sqrt().max(1e-3));
        let leaving = ((b - a) / ab - (c - a) / (ab + bc) + (c - b) / bc) * bc;
        let arriving = ((c - b) / bc - (d - b) / (bc + cd) + (d - c) / cd) * bc;
        let steps = (b.distance(c) / TRACE_SPACING).ceil().max(1.0) as usize;
        for step in 1..=steps {
            let t = step as f32 / steps as f32;
            let point = b
                + (c - b) * (t * t * (3.0 - 2.0 * t))
                + (leaving * (1.0 - t) - arriving * t) * (t * (1.0 - t));
            distance += f64::from(last.distance(point));
            last = point;
            trace.push((distance as f32, point));
        }
        knot_distances.push(distance as f32);
    }
    (trace, knot_distances)
}

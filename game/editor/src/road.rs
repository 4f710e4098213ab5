//! One road as the tools see it: its points, and the stretch that follows each.

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_content::{ItemId, PathKeys, PointFlags, PointId, PointKeys, Surface};
use hairpin_sim::Slice;

use crate::{rounded, rounded_place};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RoadId {
    Main,
    Side(ItemId),
}

/// Distances `along` it count from its first point. Round a loop they wrap, and otherwise they stop at the ends.
#[derive(Clone, Debug)]
pub struct Road {
    pub id: RoadId,
    pub is_loop: bool,
    /// At least two.
    pub nodes: Vec<Node>,
    /// For the points that have none of their own.
    pub width: f32,
    pub surface: Surface,
    /// A side road's own keys, without its points.
    pub(crate) path: PathKeys,
}

#[derive(Clone, Debug)]
pub struct Node {
    /// On a side road it is the point's index.
    pub id: PointId,
    pub keys: PointKeys,
    /// How far along the road its stretch begins.
    pub start: f32,
    pub stretch: Arc<Stretch>,
}

/// From a point, or the beginning of its arc, to the next.
#[derive(Debug)]
pub struct Stretch {
    /// Evenly spaced, and with both ends.
    pub slices: Vec<Slice>,
    pub length: f32,
    /// The length of the point's arc.
    pub arc: f32,
    /// A sphere round the centre line.
    pub bounds: (Vec3, f32),
}

impl Stretch {
    /// There is at least one slice, and the arc ends at the one with index `arc_end`.
    pub(crate) fn new(slices: Vec<Slice>, arc_end: usize) -> Self {
        let length: f32 = slices.array_windows().map(|[a, b]| a.centre.xz().distance(b.centre.xz())).sum();
        let middle = slices[slices.len() / 2].centre;
        let radius = slices.iter().map(|slice| slice.centre.distance(middle)).fold(0.0, f32::max);
        let arc = length * arc_end as f32 / (slices.len() - 1).max(1) as f32;
        Self { slices, length, arc, bounds: (middle, radius) }
    }

    fn at(&self, distance: f32) -> Slice {
        let last = self.slices.len() - 1;
        let position = (distance / self.length.max(f32::EPSILON)).clamp(0.0, 1.0) * last as f32;
        let [here, next] = [0, 1].map(|by| self.slices[(position as usize + by).min(last)]);
        Slice { centre: here.centre.lerp(next.centre, position.fract()), ..here }
    }
}

impl Node {
    /// How far along the road it is. A corner is at the middle of its arc.
    pub fn along(&self) -> f32 {
        self.start + self.stretch.arc / 2.0
    }

    /// The road where it passes the point.
    pub fn slice(&self) -> Slice {
        self.stretch.at(self.stretch.arc / 2.0)
    }

    /// Where it is shown and dragged. That of a rounded corner is its tip, beside the road.
    pub fn place(&self) -> Vec3 {
        Vec3::new(self.keys.position.x, self.slice().centre.y, self.keys.position.y)
    }
}

impl Road {
    pub fn length(&self) -> f32 {
        self.nodes.last().map_or(0.0, |node| node.start + node.stretch.length)
    }

    pub fn node(&self, id: PointId) -> Option<&Node> {
        self.nodes.iter().find(|node| node.id == id)
    }

    pub fn wrapped(&self, along: f32) -> f32 {
        let length = self.length().max(f32::EPSILON);
        if self.is_loop { along.rem_euclid(length) } else { along.clamp(0.0, length) }
    }

    /// From one place to another the shorter way. It is negative against the driving order.
    pub fn offset(&self, from: f32, to: f32) -> f32 {
        let half = self.length() / 2.0;
        if self.is_loop { self.wrapped(to - from + half) - half } else { to - from }
    }

    /// From one place to another in driving order.
    pub fn onwards(&self, from: f32, to: f32) -> f32 {
        if self.is_loop { self.wrapped(to - from) } else { to - from }
    }

    /// The index of the point whose stretch has that place.
    pub fn index_at(&self, along: f32) -> usize {
        let along = self.wrapped(along);
        self.nodes.partition_point(|node| node.start <= along).saturating_sub(1)
    }

    pub fn at(&self, along: f32) -> Slice {
        let node = &self.nodes[self.index_at(along)];
        node.stretch.at(self.wrapped(along) - node.start)
    }

    pub fn place_at(&self, along: f32) -> Vec2 {
        self.at(along).centre.xz()
    }

    /// The way that it is driven there.
    pub fn heading_at(&self, along: f32) -> Vec2 {
        -self.at(along).right.xz().perp().normalize_or(Vec2::Y)
    }

    /// The centre line for `length` metres from `from`, about every `step`.
    pub fn line(&self, from: f32, length: f32, step: f32) -> impl Iterator<Item = Slice> {
        let steps = (length.abs() / step).ceil().max(1.0);
        (0..=steps as usize).map(move |index| self.at(from + length * index as f32 / steps))
    }

    /// The place along it with the least `cost`, and that cost. `least` is a floor for the cost anywhere in a sphere.
    pub(crate) fn cheapest(
        &self,
        least: impl Fn(Vec3, f32) -> f32,
        cost: impl Fn(f32, &Slice) -> f32,
    ) -> (f32, f32) {
        let mut best = (0.0, f32::INFINITY);
        for Node { start, stretch, .. } in &self.nodes {
            if least(stretch.bounds.0, stretch.bounds.1) >= best.1 {
                continue;
            }
            let spacing = stretch.length / (stretch.slices.len() - 1).max(1) as f32;
            for (index, slice) in stretch.slices.iter().enumerate() {
                let along = start + index as f32 * spacing;
                let cost = cost(along, slice);
                if cost < best.1 {
                    best = (along, cost);
                }
            }
        }
        best
    }

    /// How far along it the nearest place is, seen from above, and how far away.
    pub fn nearest(&self, place: Vec2) -> (f32, f32) {
        let distance = |point: Vec3| point.xz().distance(place);
        self.cheapest(|middle, radius| distance(middle) - radius, |_, slice| distance(slice.centre))
    }

    /// The height that a point there would have to have to leave the road as it is.
    pub(crate) fn height_at(&self, along: f32, keys: &PointKeys) -> f32 {
        let crest = keys.jump.filter(|_| keys.stunt.is_none()).unwrap_or(0.0);
        keys.height.unwrap_or_else(|| rounded(self.at(along).centre.y - crest))
    }

    /// For a new point there that leaves the road as it is.
    pub(crate) fn keys_at(&self, along: f32) -> PointKeys {
        let index = self.index_at(along);
        let [from, to] = [index, (index + 1) % self.nodes.len()].map(|index| self.nodes[index].keys);
        let (slice, PointKeys { surface, barrier, left, right, flags, .. }) = (self.at(along), from);
        PointKeys {
            position: rounded_place(slice.centre.xz()),
            width: from.width.or(to.width).map(|_| rounded(2.0 * slice.half_width)),
            banking: from.banking.zip(to.banking).map(|(from, to)| rounded(from.midpoint(to))),
            surface,
            barrier,
            left,
            right,
            flags: PointFlags { gate: false, boost: false, ..flags },
            ..PointKeys::default()
        }
    }
}

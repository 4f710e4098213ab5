//! A road as evenly spaced nodes, and the filters that work on values along it.

use std::ops::{Add, Mul};

use glam::DVec2;

use crate::line::lerp;

/// The distance between nodes, give or take what makes them fit the lap, m.
pub(super) const STEP: f64 = 3.0;
const FEWEST_NODES: usize = 16;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub(crate) at: DVec2,
    pub(crate) height: f64,
    pub(crate) width: f64,
}

impl Node {
    pub(super) fn towards(self, other: Self, share: f64) -> Self {
        Self {
            at: self.at + (other.at - self.at) * share,
            height: lerp(self.height, other.height, share),
            width: lerp(self.width, other.width, share),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Ring {
    pub(crate) nodes: Vec<Node>,
    /// The last node joins the first. A sprint's ring is open.
    pub(crate) is_closed: bool,
}

impl Ring {
    /// Even nodes along the straight lines between `corners`.
    pub(super) fn along(corners: Vec<Node>, is_closed: bool) -> Self {
        let corners = Self { nodes: corners, is_closed };
        corners.resampled(|i, share| corners.nodes[i].towards(corners.node(i, 1), share))
    }

    /// Spaces the nodes evenly again, after they have been moved.
    pub(super) fn even_out(&mut self) {
        *self = self.resampled(|i, share| self.between(i as f64 + share));
    }

    fn resampled(&self, node_at: impl Fn(usize, f64) -> Node) -> Self {
        let sides = Vec::from_iter(self.sides());
        let length: f64 = sides.iter().sum();
        let count = ((length / STEP).round() as usize).max(FEWEST_NODES);
        let (mut side, mut passed) = (0, 0.0);
        let nodes = (0..count + usize::from(!self.is_closed)).map(|i| {
            let distance = length * i as f64 / count as f64;
            while side + 1 < sides.len() && passed + sides[side] < distance {
                (side, passed) = (side + 1, passed + sides[side]);
            }
            node_at(side, (distance - passed) / sides[side].max(1e-9))
        });
        Self { nodes: nodes.collect(), is_closed: self.is_closed }
    }

    fn sides(&self) -> impl Iterator<Item = f64> {
        (0..self.side_count()).map(|i| self.nodes[i].at.distance(self.node(i, 1).at))
    }

    /// How many nodes have a next one.
    pub(crate) fn side_count(&self) -> usize {
        self.len() - usize::from(!self.is_closed)
    }

    pub(crate) fn len(&self) -> usize {
        self.nodes.len()
    }

    /// The mean distance between nodes.
    pub(crate) fn step(&self) -> f64 {
        self.sides().sum::<f64>() / self.side_count() as f64
    }

    /// The index `by` places on from `i`. It stops at an end.
    pub(super) fn index(&self, i: usize, by: isize) -> usize {
        if self.is_closed {
            around(i, by, self.len())
        } else {
            i.saturating_add_signed(by).min(self.len() - 1)
        }
    }

    /// Beyond an end the road runs straight on.
    pub(crate) fn node(&self, i: usize, by: isize) -> Node {
        let index = self.index(i, by);
        match i as isize + by - index as isize {
            beyond if self.is_closed || beyond == 0 => self.nodes[index],
            beyond => self.nodes[index]
                .towards(self.nodes[self.index(index, -beyond.signum())], -beyond.abs() as f64),
        }
    }

    /// The road at a place that is counted in nodes, on a Catmull-Rom spline through them.
    pub(crate) fn between(&self, place: f64) -> Node {
        let (i, t) = (place as usize, place.fract());
        let (b, c) = (self.node(i, 0), self.node(i, 1));
        let chord = c.at - b.at;
        let (leaving, arriving) = (b.at - self.node(i, -1).at - chord, self.node(i, 2).at - c.at - chord);
        let straight = b.towards(c, t);
        Node { at: straight.at + (leaving * (1.0 - t) - arriving * t) * (t * (1.0 - t) / 2.0), ..straight }
    }

    /// A unit vector to the driver's right.
    pub(super) fn right(&self, i: usize) -> DVec2 {
        (self.node(i, 1).at - self.node(i, -1).at).normalize_or_zero().perp()
    }

    /// 1/m, + is right. Unlike that of a circle through three nodes, it is large where the road doubles back.
    pub(crate) fn curvature(&self, i: usize) -> f64 {
        let here = self.nodes[i].at;
        let (arriving, leaving) = (here - self.node(i, -1).at, self.node(i, 1).at - here);
        crate::line::turn(arriving, leaving) * 2.0 / (arriving.length() + leaving.length()).max(1e-6)
    }

    /// How many nodes two are apart, the shorter way round.
    pub(super) fn separation(&self, a: usize, b: usize) -> usize {
        if self.is_closed { a.abs_diff(b).min(self.len() - a.abs_diff(b)) } else { a.abs_diff(b) }
    }

    /// Blurs a value for each node with a bell curve of about this deviation in metres. The cost does not grow with the
    /// deviation. Round a closed ring every result lies between the values that it is made of, and at the end of an
    /// open one the value and its trend are kept.
    pub(super) fn blurred<T>(&self, values: Vec<T>, deviation: f64) -> Vec<T>
    where
        T: Copy + Add<Output = T> + Mul<f64, Output = T>,
    {
        if self.is_closed {
            return blurred_by(values, deviation / STEP);
        }
        let (margin, last) = (3 * (deviation / STEP) as isize + 6, values.len() as isize - 1);
        let mirrored = |i: isize| {
            let end = i.clamp(0, last);
            values[end as usize] * 2.0 + values[(2 * end - i).clamp(0, last) as usize] * -1.0
        };
        let padded = blurred_by((-margin..=last + margin).map(mirrored).collect(), deviation / STEP);
        padded[margin as usize..][..values.len()].to_vec()
    }

    /// Lowers a value for each node until neighbours differ by at most `step`.
    pub(crate) fn lowered(&self, mut values: Vec<f64>, step: f64) -> Vec<f64> {
        let len = values.len();
        let sides = if self.is_closed { 2 * len } else { len - 1 };
        for i in 0..sides {
            values[(i + 1) % len] = values[(i + 1) % len].min(values[i % len] + step);
        }
        for i in (0..sides).rev() {
            values[i % len] = values[i % len].min(values[(i + 1) % len] + step);
        }
        values
    }

    /// Raises them instead.
    pub(super) fn raised(&self, values: Vec<f64>, step: f64) -> Vec<f64> {
        let negated = |values: Vec<f64>| Vec::from_iter(values.into_iter().map(|value| -value));
        negated(self.lowered(negated(values), step))
    }

    pub(super) fn get<T>(&self, part: impl Fn(&Node) -> T) -> Vec<T> {
        self.nodes.iter().map(part).collect()
    }

    pub(super) fn set<T>(&mut self, values: Vec<T>, part: impl Fn(&mut Node) -> &mut T) {
        self.nodes.iter_mut().zip(values).for_each(|(node, value)| *part(node) = value);
    }
}

/// The index `by` places on from `index` in a ring of `len`.
pub(super) fn around(index: usize, by: isize, len: usize) -> usize {
    (index as isize + by).rem_euclid(len as isize) as usize
}

/// Blurs values round a loop with a bell curve, whose deviation is counted in values.
pub(crate) fn blurred_by<T>(mut values: Vec<T>, deviation: f64) -> Vec<T>
where
    T: Copy + Add<Output = T> + Mul<f64, Output = T>,
{
    // Three box filters make a bell. Each has the variance r(r + 1) / 3.
    let reach = ((deviation * deviation + 0.25).sqrt() - 0.5).round().max(1.0) as isize;
    let len = values.len();
    for _ in 0..3 {
        let mut sum = (1 - reach..=reach)
            .fold(values[around(0, -reach, len)], |sum, by| sum + values[around(0, by, len)]);
        let means = (0..len).map(|i| {
            let mean = sum * (1.0 / (2 * reach + 1) as f64);
            sum = sum + values[around(i, reach + 1, len)] + values[around(i, -reach, len)] * -1.0;
            mean
        });
        values = means.collect();
    }
    values
}

/// One of `places` for each group of them, so that a long stretch is told of once.
pub(super) fn landmarks(places: impl IntoIterator<Item = DVec2>, apart: f64) -> Vec<DVec2> {
    let mut groups: Vec<Vec<DVec2>> = Vec::new();
    for place in places {
        match groups
            .iter_mut()
            .rev()
            .find(|group| group.iter().rev().any(|other| other.distance(place) < apart))
        {
            Some(group) if group.iter().all(|other| other.distance(place) > apart / 4.0) => group.push(place),
            Some(_) => {}
            None => groups.push(vec![place]),
        }
    }
    groups.iter().map(|group| group[group.len() / 2]).collect()
}

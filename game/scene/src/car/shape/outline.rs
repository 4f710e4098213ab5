//! Convex figures drawn on the views of a blueprint.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use serde::Deserialize;

/// Where the car is seen from. The views' coordinates are (z, y) from the side, (x, z) from the top,
/// and (x, y) from the front and the rear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum View {
    Side,
    Top,
    Front,
    Rear,
}

impl View {
    pub(crate) fn flatten(self, point: Vec3) -> Vec2 {
        match self {
            Self::Side => Vec2::new(point.z, point.y),
            Self::Top => Vec2::new(point.x, point.z),
            Self::Front | Self::Rear => Vec2::new(point.x, point.y),
        }
    }

    /// The coordinate that [`Self::flatten`] drops.
    pub(crate) fn depth(self, point: Vec3) -> f32 {
        point.dot(self.towards_viewer().abs())
    }

    pub(crate) fn lift(self, point: Vec2, depth: f32) -> Vec3 {
        match self {
            Self::Side => Vec3::new(depth, point.y, point.x),
            Self::Top => Vec3::new(point.x, depth, point.y),
            Self::Front | Self::Rear => point.extend(depth),
        }
    }

    pub(crate) fn towards_viewer(self) -> Vec3 {
        match self {
            Self::Side => Vec3::X,
            Self::Top => Vec3::Y,
            Self::Front => Vec3::NEG_Z,
            Self::Rear => Vec3::Z,
        }
    }
}

/// A convex polygon, anticlockwise in its view's coordinates.
#[derive(Clone, Debug)]
pub(crate) struct Outline {
    points: Vec<Vec2>,
}

/// One side of an outline, as a line without ends.
#[derive(Clone, Copy)]
pub(super) struct Side {
    inwards: Vec2,
    offset: f32,
}

impl Side {
    /// Positive on the outline's side of the line.
    pub(super) fn distance(self, point: Vec2) -> f32 {
        self.inwards.dot(point) - self.offset
    }
}

impl Outline {
    /// The convex hull of `points`, by Andrew's monotone chain.
    pub(crate) fn around(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut sorted: Vec<Vec2> = points.into_iter().collect();
        sorted.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        let mut points = Vec::new();
        for _ in 0..2 {
            let mut chain: Vec<Vec2> = Vec::new();
            for &point in &sorted {
                while matches!(chain[..], [.., a, b] if (b - a).perp_dot(point - b) < 1e-8) {
                    chain.pop();
                }
                chain.push(point);
            }
            chain.pop();
            points.extend(chain);
            sorted.reverse();
        }
        Self { points }
    }

    pub(crate) fn circle(centre: Vec2, radius: f32, sides: usize) -> Self {
        Self::around((0..sides).map(|i| centre + Vec2::from_angle(TAU * i as f32 / sides as f32) * radius))
    }

    /// A pen's strokes through `points`, mitred where they meet.
    pub(crate) fn strokes(points: &[Vec2], width: f32) -> Vec<Self> {
        let across = |i: usize| (points[i + 1] - points[i]).normalize_or_zero().perp();
        let mitre = |i: usize| {
            let (before, after) = (across(i.saturating_sub(1)), across(i.min(points.len() - 2)));
            (before + after) * (width / 2.0 / (1.0 + before.dot(after)).max(0.4))
        };
        let ends = |i: usize| [points[i] + mitre(i), points[i] - mitre(i)];
        (1..points.len()).map(|i| Self::around(ends(i - 1).into_iter().chain(ends(i)))).collect()
    }

    /// Rounds each corner over `reach` metres, in `steps` pieces. Corners whose first coordinate is
    /// zero lie on the car's centre line, where the figure goes on into its mirror image.
    pub(crate) fn rounded(self, reach: f32, steps: usize) -> Self {
        if reach <= 0.0 || steps == 0 {
            return self;
        }
        Self::around(self.corners().flat_map(|[before, corner, after]| {
            let reach = if corner.x == 0.0 { 0.0 } else { reach };
            let towards = |other: Vec2| corner.move_towards(other, reach.min(corner.distance(other) * 0.45));
            let (start, end) = (towards(before), towards(after));
            (0..=steps).map(move |i| {
                let t = i as f32 / steps as f32;
                start.lerp(corner, t).lerp(corner.lerp(end, t), t)
            })
        }))
    }

    /// Moves every side outwards by `margin`.
    pub(crate) fn grown(&self, margin: f32) -> Self {
        Self::around(self.corners().map(|[before, corner, after]| {
            let [a, b] = [corner - before, after - corner].map(|side| -side.normalize_or_zero().perp());
            corner + (a + b) * (margin / (1.0 + a.dot(b)).max(0.3))
        }))
    }

    pub(crate) fn moved(&self, by: Vec2) -> Self {
        Self { points: self.points.iter().map(|&point| point + by).collect() }
    }

    pub(crate) fn points(&self) -> &[Vec2] {
        &self.points
    }

    /// The lowest and the highest corner of the box round it.
    pub(super) fn bounds(&self) -> (Vec2, Vec2) {
        self.points
            .iter()
            .fold((Vec2::MAX, Vec2::MIN), |(low, high), &point| (low.min(point), high.max(point)))
    }

    pub(crate) fn bounding_box(&self) -> Self {
        let (low, high) = self.bounds();
        Self { points: vec![low, low.with_x(high.x), high, low.with_y(high.y)] }
    }

    pub(super) fn sides(&self) -> Vec<Side> {
        let side = |[_, from, to]: [Vec2; 3]| {
            let inwards = (to - from).normalize_or_zero().perp();
            Side { inwards, offset: inwards.dot(from) }
        };
        self.corners().map(side).collect()
    }

    /// Each point between its two neighbours.
    fn corners(&self) -> impl Iterator<Item = [Vec2; 3]> {
        let count = self.points.len();
        (0..count).map(move |i| [i + count - 1, i, i + 1].map(|at| self.points[at % count]))
    }
}

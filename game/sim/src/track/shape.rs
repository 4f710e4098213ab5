//! The ways in which a list of points becomes a road.

use std::ops::RangeInclusive;

use hairpin_content::{ContentError, RoadProblem, TrackPoint};

use crate::topology::Topology;

/// A sprint's road runs on straight for this many metres beyond each line, for the grid and for stopping.
const LEAD: f32 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// A circuit, or an arena's rim.
    Loop,
    Sprint,
    /// A side road.
    Path,
    /// Some neighbouring points of any road.
    Part,
}

impl Shape {
    pub(super) fn topology(self, len: usize) -> Topology {
        Topology { len, is_loop: self == Self::Loop }
    }

    /// In metres. The shortest loop holds a full grid.
    pub(super) fn lengths(self) -> RangeInclusive<f32> {
        match self {
            Self::Path => 20.0..=8000.0,
            Self::Part => 0.0..=64_000.0,
            Self::Loop | Self::Sprint => 180.0..=64_000.0,
        }
    }

    /// The metres of road before the start line.
    pub(super) fn lead(self) -> f32 {
        if self == Self::Sprint { LEAD } else { 0.0 }
    }

    /// From line to line, on a road that is `whole` metres long.
    pub(super) fn timed_length(self, whole: f32) -> f32 {
        whole - 2.0 * self.lead()
    }

    /// The file's points and, for a sprint, one more beyond each end.
    pub(super) fn with_leads(self, points: &[TrackPoint]) -> Vec<TrackPoint> {
        let beyond = |end: &TrackPoint, inner: &TrackPoint| {
            end.continued_to(
                end.position + (end.position - inner.position).normalize_or(glam::Vec2::X) * LEAD,
            )
        };
        match (self, points) {
            (Self::Sprint, [first, second, ..]) => {
                let (last, before_last) = (&points[points.len() - 1], &points[points.len() - 2]);
                [&[beyond(first, second)], points, &[beyond(last, before_last)]].concat()
            }
            _ => points.to_vec(),
        }
    }

    /// Counts an error's points as the file does, which has `count` of them and none for the leads.
    pub(super) fn in_file(self, mut error: ContentError, count: usize) -> ContentError {
        if let (Self::Sprint, ContentError::Place { point, problem, .. }) = (self, &mut error) {
            let renumber = |point: &mut usize| *point = point.saturating_sub(1).clamp(1, count);
            renumber(point);
            if let RoadProblem::CornersOverlap { next: other, .. }
            | RoadProblem::RunsIntoItself { other, .. } = problem
            {
                renumber(other);
            }
        }
        error
    }
}

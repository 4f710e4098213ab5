//! The changes that can be made to a [`TrackDocument`](super::TrackDocument), as values.

use glam::Vec2;

use super::layout::PointText;
use super::point::PointKeys;
use crate::{ContentError, KeyProblem, Landscape, Surface};

/// Names a point for as long as its document lives, whatever happens to the others. It is not in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PointId(pub u64);

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Name(String),
    Description(String),
    Landscape(Landscape),
    /// For the points that have no width of their own, m.
    Width(f32),
    /// For the points that have no surface of their own.
    Surface(Surface),
    RunOff(f32),
    /// `id` must be new to the document. `after` may be a point that has been removed since; with none, the new
    /// point is the first, on the start line.
    InsertPoint {
        id: PointId,
        after: Option<PointId>,
        keys: PointKeys,
    },
    /// A comment on the point's own lines goes with it. Comments above it stay.
    RemovePoint(PointId),
    /// To (x, z).
    MovePoint {
        id: PointId,
        to: Vec2,
    },
    ChangePoint {
        id: PointId,
        change: PointChange,
    },
    /// The inverse of another edit.
    Restore(Restore),
}

/// Sets one of a point's [keys](PointKeys), or with `None` takes it out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointChange {
    Height(Option<f32>),
    Radius(Option<f32>),
    Width(Option<f32>),
    /// In degrees.
    Banking(Option<f32>),
    Surface(Option<Surface>),
    Jump(Option<f32>),
}

/// Puts one top-level key or one whole point back as it was written. Edits to the other keys and points are kept,
/// so it need not be the latest edit that is undone.
#[derive(Clone, Debug, PartialEq)]
pub struct Restore(pub(super) Replacement);

/// New text for one part of a document. Every edit comes down to one of these.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Replacement {
    /// The key's line, which is empty to leave the key out.
    RootKey(&'static str, String),
    /// `None` removes the point.
    Point(PointId, Option<PointText>),
}

/// Why an edit was refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EditError {
    #[error("that point is not in the track")]
    NoSuchPoint(PointId),
    #[error("that point is in the track already")]
    IdInUse(PointId),
    #[error("a track must have {least} to {most} points")]
    PointCount { least: usize, most: usize },
    #[error("`{key}` {problem}")]
    Key { key: String, problem: KeyProblem },
    /// The file would be too large, or unreadable for another reason.
    #[error("{0}")]
    File(ContentError),
}

impl From<ContentError> for EditError {
    /// A key's line is dropped, since the refused text never gets into the file.
    fn from(error: ContentError) -> Self {
        match error {
            ContentError::Key { key, problem, .. } => Self::Key { key, problem },
            error => Self::File(error),
        }
    }
}

//! The changes that can be made to a [`TrackDocument`](super::TrackDocument), as values.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::item::Item;
use super::layout::EntryText;
use super::point::{PointKeys, Stunt};
use super::spec::TrackKind;
use crate::{BarrierChoice, ContentError, KeyProblem, Landscape, Surface};

/// Names a point for as long as its document lives, whatever happens to the others. It is not in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PointId(pub u64);

/// The same for an entry of any other list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ItemId(pub u64);

/// An edit that comes from another machine needs no check but [`apply`](super::TrackDocument::apply)'s own.
/// Where a key's value is an `Option`, `None` takes the key out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edit {
    /// Format 1 is refused while the file has anything that needs format 2.
    Format(u32),
    Name(String),
    Description(String),
    Landscape(Landscape),
    /// For the points that have no width of their own, m.
    Width(f32),
    /// For the points that have no surface of their own.
    Surface(Surface),
    RunOff(f32),
    Kind(TrackKind),
    /// For the sides that have no barrier of their own.
    Barrier(Option<BarrierChoice>),
    Kerbs(Option<bool>),
    Seed(u32),
    Hills(f32),
    Water(Option<f32>),
    Reach(f32),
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
    /// At the end of its list. `id` must be new to the document.
    AddItem {
        id: ItemId,
        item: Item,
    },
    /// To another of the same list. Only the keys that differ are rewritten, but a path whose points differ is
    /// written afresh, without its comments.
    ChangeItem {
        id: ItemId,
        item: Item,
    },
    RemoveItem(ItemId),
    /// The inverse of another edit.
    Restore(Restore),
}

/// Sets one of a point's [keys](PointKeys), or with `None` or `false` takes it out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PointChange {
    Height(Option<f32>),
    Radius(Option<f32>),
    Width(Option<f32>),
    /// In degrees.
    Banking(Option<f32>),
    Surface(Option<Surface>),
    Jump(Option<f32>),
    Barrier(Option<BarrierChoice>),
    Left(Option<BarrierChoice>),
    Right(Option<BarrierChoice>),
    Tunnel(bool),
    Raised(bool),
    Free(bool),
    Gate(bool),
    Boost(bool),
    /// In place of any other stunt.
    Stunt(Option<Stunt>),
}

/// Puts one top-level key or one whole entry back as it was written. Edits to the other keys and entries are kept,
/// so it need not be the latest edit that is undone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Restore(pub(super) Replacement);

/// New text for one part of a document. Every edit comes down to one of these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Replacement {
    /// The key's line, which is empty to leave the key out.
    RootKey(String, String),
    /// `None` removes the point.
    Point(PointId, Option<EntryText>),
    Item(ItemId, Option<EntryText>),
}

/// Names an entry of any list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Id {
    Point(PointId),
    Item(ItemId),
}

impl Id {
    pub(super) fn number(self) -> u64 {
        let (Self::Point(PointId(number)) | Self::Item(ItemId(number))) = self;
        number
    }

    pub(super) fn replacement(self, text: Option<EntryText>) -> Replacement {
        match self {
            Self::Point(id) => Replacement::Point(id, text),
            Self::Item(id) => Replacement::Item(id, text),
        }
    }

    pub(super) fn missing(self) -> EditError {
        match self {
            Self::Point(id) => EditError::NoSuchPoint(id),
            Self::Item(id) => EditError::NoSuchItem(id),
        }
    }
}

/// Why an edit was refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EditError {
    #[error("that point is not in the track")]
    NoSuchPoint(PointId),
    #[error("that point is in the track already")]
    IdInUse(PointId),
    #[error("that thing is not in the track")]
    NoSuchItem(ItemId),
    #[error("that thing is in the track already")]
    ItemIdInUse(ItemId),
    /// An item of another list, or a [`Restore`] that no document of this file gave.
    #[error("that edit does not fit this track")]
    Misfit,
    #[error("the paths cannot be edited until each one's points are directly below it in the file")]
    ScatteredPaths,
    #[error("a track must have {least} to {most} points")]
    PointCount { least: usize, most: usize },
    #[error("`{key}` {problem}")]
    Key { key: String, problem: KeyProblem },
    /// Past the limit of a [`Work`](super::Work).
    #[error("that is too much to change at once while building together")]
    TooMuchAtOnce,
    /// An undo or a redo, of which nothing is left to do.
    #[error("someone else has changed that since")]
    ChangedSince,
    #[error("the host has not allowed you to edit")]
    NotAllowed,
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

//! A room that is split over several servers. Each part is a room of its own, and all of them play the same match.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::limits::{MAX_ABOUT_BYTES, MAX_SCORE_BYTES};
use crate::{ObjectId, RoomId};

/// What one part of a split room tells the others of a player or an object. See
/// [`Game::part_entries`](crate::Game::part_entries).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PartEntry {
    /// Tells it from the other entries of its part.
    pub key: u64,
    /// The object that other parts show for it. The id means nothing in those.
    pub object: Option<ObjectId>,
    /// What seldom changes, such as a name and a look. At most [`MAX_ABOUT_BYTES`].
    pub about: Vec<u8>,
    /// What changes more often, and is sent by itself. At most [`MAX_SCORE_BYTES`]. An entry that has a score outlasts its
    /// part, until the next match.
    pub score: Vec<u8>,
}

impl PartEntry {
    /// An entry with no score. [`to_bytes`](crate::to_bytes) makes its bytes.
    pub fn new(key: u64, object: Option<ObjectId>, about: Vec<u8>) -> Self {
        Self { key, object, about, score: Vec::new() }
    }

    pub(crate) fn is_within_limits(&self) -> bool {
        self.about.len() <= MAX_ABOUT_BYTES && self.score.len() <= MAX_SCORE_BYTES
    }

    /// The most that it takes on the wire.
    pub(crate) fn size(&self) -> usize {
        self.about.len() + self.score.len() + 24
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum EntryChange {
    Whole(PartEntry),
    Score(Vec<u8>),
    Gone,
}

/// The scores that a part has left behind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FormerPart {
    pub(crate) room: RoomId,
    pub(crate) entries: Vec<PartEntry>,
}

impl FormerPart {
    pub(crate) fn size(&self) -> usize {
        16 + self.entries.iter().map(PartEntry::size).sum::<usize>()
    }
}

/// Parts sort from the oldest, which leads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct PartName {
    pub(crate) number: u32,
    pub(crate) room: RoomId,
}

/// Names a match in every part, each of which has a [`MatchId`](crate::MatchId) of its own for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SharedMatch {
    pub(crate) serial: u32,
    pub(crate) started_by: PartName,
}

impl SharedMatch {
    /// Of two matches, all parts play the greater: the later, or that of the older part if they could not hear each other.
    pub(crate) fn rank(self) -> (u32, Reverse<PartName>) {
        (self.serial, Reverse(self.started_by))
    }
}

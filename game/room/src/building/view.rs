//! What the editor reads of a room that is building, and what it asks for.

use std::sync::Arc;

use hairpin_content::{Edit, Snapshot, TrackDocument};
use hairpin_netcode::PlayerId;

use super::message::Batch;
use super::presence::Presence;

#[derive(Clone, Debug, PartialEq)]
pub enum BuildCommand {
    /// Host only, from [`Draft::share`](super::Draft::share). It ends any playlist or ballot.
    Begin { id: u64, track: Box<Snapshot> },
    /// Host only: back to the ordinary lobby.
    End,
    /// Host only: whether this guest may edit.
    Allow(PlayerId, bool),
    /// From [`Draft::take_commands`](super::Draft::take_commands).
    Edit { building: u64, serial: u64, edits: Vec<Edit> },
    /// Where this player is. Give it again at least each second, or the others stop showing it.
    Show(Presence),
}

/// It is apart from the [`RoomView`](crate::RoomView), since it changes many times a second.
#[derive(Clone)]
pub struct BuildingView {
    /// New each time that a host begins building.
    pub id: u64,
    /// Those who may edit, the host first.
    pub editors: Vec<PlayerId>,
    pub may_edit: bool,
    /// This machine has the host's track, and its edits are getting through.
    pub is_in_step: bool,
    /// How many of this player's batches the host has refused, because others' edits came first or they may not edit.
    pub lost: u32,
    /// The others'. Each has been checked.
    pub presences: Vec<(PlayerId, Presence)>,
    pub(super) confirmed: Option<Arc<TrackDocument>>,
    /// Rises with each change of that, and each refusal.
    pub(super) revision: u64,
    pub(super) unconfirmed: Vec<Arc<Batch>>,
    /// Of the last [`BuildCommand::Edit`] that the room has had.
    pub(super) last_serial: u64,
}

impl BuildingView {
    /// As the host has confirmed it. None until it has arrived.
    pub fn document(&self) -> Option<&TrackDocument> {
        self.confirmed.as_deref()
    }

    /// Whether some of this player's edits are still on their way.
    pub fn has_unconfirmed(&self) -> bool {
        !self.unconfirmed.is_empty()
    }
}

//! What players and servers say to a master, and what it answers. `docs/PROTOCOL.md` tells how they are used.

use std::net::SocketAddr;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::admin::{AdminError, AdminPass, Order, Outcome};
use super::bans::Ban;
use super::messages::PROTOCOL;
use crate::core::identity::Signature;
use crate::core::ids::Epoch;
use crate::wire::master_error::MasterError;
use crate::wire::origin::Occupant;
use crate::wire::parts::PartAddress;
use crate::wire::rooms::{RoomKind, Wish};
use crate::wire::status::{ListedRoom, MasterStatus, ServerStatus};
use crate::wire::submission::{Part, SubmissionId, Verdict};
use crate::wire::ticket::{RoomInfo, SignedTicket};
use crate::{PublicKey, RoomId};

/// Opens each of these messages, and no message between a guest and a host.
const MARK: u8 = 200;

/// The message as it travels. Its first two parts never change.
pub(crate) fn marked<T: Serialize>(message: &T) -> (u8, u32, &T) {
    (MARK, PROTOCOL, message)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    /// From a guest or a host.
    Unmarked,
    Protocol,
}

pub(crate) fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    let rest = bytes.strip_prefix(&[MARK]).ok_or(Unreadable::Unmarked)?;
    let message = rest.strip_prefix(&super::encode(&PROTOCOL)[..]).ok_or(Unreadable::Protocol)?;
    super::decode(message).map_err(|_| Unreadable::Protocol)
}

#[derive(Serialize, Deserialize)]
pub(crate) enum ToMaster {
    /// A server answers this one too.
    Status,
    /// With the game's version.
    Rooms(String),
    /// With the game's version. It is repeated until the asker is in a room, and asking twice changes nothing.
    Ask(String, Ask),
    /// A server's key, and its signature on the key of the server's link and on the master's.
    Enrol(PublicKey, Signature),
    Report(Report),
    /// May this room, with these players, move to that server, or else to any?
    Move(RoomId, Vec<PublicKey>, Option<PublicKey>),
    Goodbye,
    /// From an operator, whose link has proved their key. A server takes it too, with its master's pass if it has one.
    Admin(Option<AdminPass>, Order),
    /// From a server, for the archive.
    Submit(Part),
    /// From anyone, to the archive.
    Query(Vec<u8>),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Ask {
    Wish(Wish),
    /// Where is the room of this ticket now? The ticket may have expired.
    Return(SignedTicket),
    /// From a server that relays the room.
    Subscribe(RoomId),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum FromMaster {
    /// The link ends after it.
    Denied(MasterError),
    MasterStatus(MasterStatus),
    ServerStatus(ServerStatus),
    Rooms(Vec<ListedRoom>),
    /// With the place in the queue, from 1; or with none if the master does not know yet.
    Waiting(Option<u32>),
    Ticket(SignedTicket),
    /// A report has been read.
    Noted,
    /// Move rooms with up to so many players in all to that server.
    Shed(PublicKey, u32),
    /// With a ticket for each player, or with none if the room stays.
    Moved(RoomId, Vec<SignedTicket>),
    /// The room that the server has at this epoch lives elsewhere.
    Release(RoomId, Epoch),
    Goodbye,
    /// To an operator, with the server's name.
    Admin(String, Result<Outcome, AdminError>),
    /// To an operator: take the order to these servers.
    Passes(Vec<AdminPass>),
    /// To a server, when it enrols and whenever they change.
    Bans(Vec<Ban>),
    Submitted(SubmissionId, Verdict),
    /// The archive's answer to a query.
    Reply(Vec<u8>),
    /// To a server: every part of the room that this one is a part of.
    Parts(RoomId, Vec<PartAddress>),
}

/// The first bytes of a key, which are enough to tell players apart in a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct KeyPrefix([u8; 8]);

impl From<PublicKey> for KeyPrefix {
    fn from(key: PublicKey) -> Self {
        Self(std::array::from_fn(|index| key.0[index]))
    }
}

/// All that a master knows of a server, so that any master can start from nothing.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Report {
    pub(crate) server: ServerInfo,
    pub(crate) rooms: Vec<RoomReport>,
    /// Those whom it has turned away since its last report, so that their places are freed.
    pub(crate) refused: Vec<(RoomId, KeyPrefix)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ServerInfo {
    pub(crate) name: String,
    pub(crate) version: String,
    /// With an unspecified IP address, the master puts in the one that it sees.
    pub(crate) address: SocketAddr,
    pub(crate) clock: Duration,
    pub(crate) max_players: u32,
    pub(crate) max_rooms: u32,
    /// By kind; zero for one that is not offered.
    pub(crate) room_sizes: Vec<u16>,
    /// The kinds whose public rooms may be split over several servers.
    pub(crate) split_kinds: Vec<RoomKind>,
    pub(crate) draining: bool,
    pub(crate) autoscaled: bool,
    /// Of its own rooms, and of those that it relays.
    pub(crate) watchers: Vec<(RoomId, u16)>,
}

impl ServerInfo {
    pub(crate) fn room_size(&self, kind: RoomKind) -> u16 {
        self.room_sizes.get(usize::from(kind.0)).copied().unwrap_or(0)
    }

    pub(crate) fn watchers(&self) -> u32 {
        self.watchers.iter().map(|(_, count)| u32::from(*count)).sum()
    }

    pub(crate) fn status(&self, players: u32, rooms: u32) -> ServerStatus {
        let (name, version) = (self.name.clone(), self.version.clone());
        ServerStatus { name, version, players, watchers: self.watchers(), rooms, draining: self.draining }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoomReport {
    pub(crate) info: RoomInfo,
    pub(crate) members: Vec<Occupant>,
    pub(crate) in_match: bool,
    pub(crate) about: String,
    /// The [digest](super::parts::digest_of) of the list of its parts that the server has.
    pub(crate) known_parts: Option<u64>,
}

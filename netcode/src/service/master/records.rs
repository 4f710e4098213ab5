//! What a master keeps in its store. Servers report all of it again, and masters the bans, so none of it outlives a
//! release.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::limits::TICKET_LIFE;
use crate::online::{Nameplate, Wish};
use crate::wire::bans::BanList;
use crate::wire::master::{KeyPrefix, ServerInfo};
use crate::wire::origin::{Occupant, Origin};
use crate::wire::ticket::{Permission, RoomInfo, Ticket};
use crate::{PublicKey, RoomId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Key {
    Server(PublicKey),
    Room(RoomId),
    QueuedPlayer(PublicKey),
    Bans,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Record {
    Server(ServerRecord),
    Room(RoomRecord),
    QueuedPlayer(QueuedPlayer),
    Bans(Arc<BanList>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ServerRecord {
    pub(super) info: ServerInfo,
    /// A dead server is kept for a while, with its rooms, so that their players can be sent to another.
    pub(super) is_alive: bool,
}

impl ServerRecord {
    pub(super) fn takes_players(&self) -> bool {
        self.is_alive && !self.info.draining
    }

    pub(super) fn splits(&self, room: Nameplate) -> bool {
        !room.private && self.info.split_kinds.contains(&room.kind)
    }

    /// When a ticket that is made now expires, on the server's clock.
    pub(super) fn expiry(&self) -> Duration {
        self.info.clock.saturating_add(TICKET_LIFE)
    }

    pub(super) fn ticket(
        &self,
        server: PublicKey,
        requester: Requester,
        room: RoomInfo,
        permission: Permission,
    ) -> Ticket {
        let Requester { key: player, origin } = requester;
        Ticket {
            player,
            origin,
            server,
            address: self.info.address,
            expires: self.expiry(),
            room,
            permission,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct RoomRecord {
    pub(super) server: PublicKey,
    pub(super) info: RoomInfo,
    pub(super) capacity: u16,
    /// As its server last reported them.
    pub(super) members: Vec<Occupant>,
    /// Places kept for those who have a ticket, each until a time on the server's clock.
    pub(super) holds: Vec<(Occupant, Duration)>,
    /// It has left one server, and the next has yet to report it.
    pub(super) is_moving: bool,
    /// It is a part whose server has died, and some of its players have been sent to other parts.
    pub(super) is_dealt_out: bool,
    pub(super) in_match: bool,
    pub(super) about: String,
    /// It may have other parts, on other servers.
    pub(super) splits: bool,
    /// When it last gave a newcomer a place, on its server's clock.
    pub(super) last_arrival: Option<Duration>,
}

impl RoomRecord {
    pub(super) fn new(server: PublicKey, info: RoomInfo, capacity: u16) -> Self {
        let (members, holds, about) = Default::default();
        Self {
            server,
            info,
            capacity,
            members,
            holds,
            is_moving: false,
            is_dealt_out: false,
            in_match: false,
            about,
            splits: false,
            last_arrival: None,
        }
    }

    /// Its members, and those who are on their way.
    pub(super) fn people(&self) -> impl Iterator<Item = Occupant> {
        self.members.iter().copied().chain(self.holds.iter().map(|(held, _)| *held))
    }

    pub(super) fn has_member(&self, tag: KeyPrefix) -> bool {
        self.members.iter().any(|member| member.tag == tag)
    }

    pub(super) fn load(&self) -> u32 {
        (self.members.len() + self.holds.len()) as u32
    }

    pub(super) fn has_space(&self) -> bool {
        self.load() < self.capacity.into()
    }

    /// Whether quick play may send someone there.
    pub(super) fn is_open(&self) -> bool {
        self.has_space() && !self.info.nameplate.private && !self.is_moving
    }
}

/// A player or a relay that asks for a ticket.
#[derive(Clone, Copy)]
pub(super) struct Requester {
    pub(super) key: PublicKey,
    pub(super) origin: Origin,
}

impl From<Requester> for Occupant {
    fn from(Requester { key, origin }: Requester) -> Self {
        Self { tag: key.into(), origin }
    }
}

/// What a player asks for. Players with equal requests share a queue.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct PlaceRequest {
    pub(super) version: String,
    pub(super) wish: Wish,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct QueuedPlayer {
    pub(super) want: PlaceRequest,
    pub(super) origin: Origin,
    /// Orders the queue.
    pub(super) serial: u64,
    /// Rises each time that they ask again.
    pub(super) beat: u32,
}

//! What a master keeps in its store. Servers report all of it again, so none of it outlives a release.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::limits::TICKET_LIFE;
use crate::online::Wish;
use crate::online::ticket::{Pass, RoomFacts, Ticket};
use crate::server::share::{Occupant, Origin};
use crate::wire::master::{ServerFacts, Tag};
use crate::{PublicKey, RoomId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Key {
    Server(PublicKey),
    Room(RoomId),
    Waiter(PublicKey),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Record {
    Server(ServerRecord),
    Room(RoomRecord),
    Waiter(Waiter),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ServerRecord {
    pub(super) facts: ServerFacts,
    /// A dead one is kept for a while, with its rooms, for their players to ask after.
    pub(super) is_alive: bool,
}

impl ServerRecord {
    pub(super) fn takes_players(&self) -> bool {
        self.is_alive && !self.facts.draining
    }

    /// When a ticket that is made now expires, on the server's clock.
    pub(super) fn expiry(&self) -> Duration {
        self.facts.clock.saturating_add(TICKET_LIFE)
    }

    pub(super) fn ticket(&self, server: PublicKey, asker: Asker, room: RoomFacts, pass: Pass) -> Ticket {
        let Asker { key: player, origin } = asker;
        Ticket { player, origin, server, address: self.facts.address, expires: self.expiry(), room, pass }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct RoomRecord {
    pub(super) server: PublicKey,
    pub(super) facts: RoomFacts,
    pub(super) capacity: u16,
    /// As its server last reported them.
    pub(super) members: Vec<Occupant>,
    /// Places kept for those who have a ticket, each until a time on the server's clock.
    pub(super) holds: Vec<(Occupant, Duration)>,
    /// It has left one server, and the next has yet to report it.
    pub(super) is_moving: bool,
    pub(super) in_match: bool,
    pub(super) about: String,
}

impl RoomRecord {
    pub(super) fn new(server: PublicKey, facts: RoomFacts, capacity: u16) -> Self {
        let (members, holds, about) = Default::default();
        Self { server, facts, capacity, members, holds, is_moving: false, in_match: false, about }
    }

    /// Its members, and those who are on their way.
    pub(super) fn people(&self) -> impl Iterator<Item = Occupant> {
        self.members.iter().copied().chain(self.holds.iter().map(|(held, _)| *held))
    }

    pub(super) fn has_member(&self, tag: Tag) -> bool {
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
        self.has_space() && !self.facts.nameplate.private && !self.is_moving
    }
}

/// Someone who wants a ticket.
#[derive(Clone, Copy)]
pub(super) struct Asker {
    pub(super) key: PublicKey,
    pub(super) origin: Origin,
}

impl From<Asker> for Occupant {
    fn from(Asker { key, origin }: Asker) -> Self {
        Self { tag: key.into(), origin }
    }
}

/// Those who wait for the same thing, in the same version, are served in order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Want {
    pub(super) version: String,
    pub(super) wish: Wish,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Waiter {
    pub(super) want: Want,
    pub(super) origin: Origin,
    /// Rises with each who joins the queue.
    pub(super) serial: u64,
    /// Rises each time that they ask again.
    pub(super) beat: u32,
}

//! The master's signed word that a player may enter a room on a server.

use std::net::SocketAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Nameplate;
use crate::identity::{Purpose, Signature};
use crate::ids::Epoch;
use crate::{PublicKey, RoomId};

/// All that a master must know of a room to open it again elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RoomFacts {
    pub(crate) id: RoomId,
    /// Zero on its first server.
    pub(crate) epoch: Epoch,
    pub(crate) nameplate: Nameplate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Pass {
    Play,
    /// On the room's own server.
    Watch,
    /// On another, which subscribes to the room.
    WatchByRelay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ticket {
    pub(crate) player: PublicKey,
    /// Where the master saw the player, who may reach the server from another address.
    pub(crate) origin: crate::server::share::Origin,
    pub(crate) server: PublicKey,
    /// On loopback if the server is on the master's machine.
    pub(crate) address: SocketAddr,
    /// On the server's own clock, which it reports, so that no two machines need agree on the time.
    pub(crate) expires: Duration,
    pub(crate) room: RoomFacts,
    pub(crate) pass: Pass,
}

impl Ticket {
    pub(crate) fn is_for_its_host(&self) -> bool {
        self.pass != Pass::WatchByRelay
    }

    #[cfg(feature = "master")]
    pub(crate) fn signed(self, master: &crate::Identity) -> SignedTicket {
        SignedTicket { claims: self, signature: master.sign(Purpose::Ticket, &self) }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct SignedTicket {
    /// Only whoever had it from the master may believe this unchecked.
    pub(crate) claims: Ticket,
    signature: Signature,
}

impl SignedTicket {
    pub(crate) fn checked(&self, master: PublicKey) -> Option<Ticket> {
        master.has_signed(Purpose::Ticket, &self.claims, &self.signature).then_some(self.claims)
    }
}

//! A ticket: the master's signed permission for a player to enter a room on a server.

use std::net::SocketAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::origin::Origin;
use super::rooms::Nameplate;
use crate::core::identity::{Purpose, Signature};
use crate::core::ids::Epoch;
use crate::core::parts::PartName;
use crate::{PublicKey, RoomId};

/// All that a master must know of a room to open it again elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RoomInfo {
    pub(crate) id: RoomId,
    /// Zero on its first server.
    pub(crate) epoch: Epoch,
    pub(crate) nameplate: Nameplate,
    /// Zero, unless it was opened as a further part of the room that has its code.
    pub(crate) part: u32,
}

impl RoomInfo {
    pub(crate) fn part_name(self) -> PartName {
        PartName { number: self.part, room: self.id }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Permission {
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
    pub(crate) origin: Origin,
    pub(crate) server: PublicKey,
    /// On loopback if the server is on the master's machine.
    pub(crate) address: SocketAddr,
    /// On the server's own clock, which it reports, so that no two machines need agree on the time.
    pub(crate) expires: Duration,
    pub(crate) room: RoomInfo,
    pub(crate) permission: Permission,
}

impl Ticket {
    pub(crate) fn is_for_its_host(&self) -> bool {
        self.permission != Permission::WatchByRelay
    }

    #[cfg(feature = "master")]
    pub(crate) fn signed(self, master: &crate::Identity) -> SignedTicket {
        SignedTicket { claims: self, signature: master.sign(Purpose::Ticket, &self) }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct SignedTicket {
    /// Unverified. Use [`checked`](Self::checked), unless the ticket came straight from the master.
    pub(crate) claims: Ticket,
    signature: Signature,
}

impl SignedTicket {
    pub(crate) fn checked(&self, master: PublicKey) -> Option<Ticket> {
        master.has_signed(Purpose::Ticket, &self.claims, &self.signature).then_some(self.claims)
    }
}

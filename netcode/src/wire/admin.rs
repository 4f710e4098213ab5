//! What an operator asks of a server or a master, and what they answer.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::bans::{Ban, BanChange, Bans, ListIsFull};
use super::master_error::MasterError;
use super::room_code::RoomCode;
use super::rooms::Nameplate;
use crate::PublicKey;
use crate::core::identity::{Purpose, Signature};
use crate::limits::MAX_SERVICE_BANS;

/// What an operator asks. All but `Bans` are carried out by each server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Order {
    /// Lists the rooms, and who is in them.
    Rooms,
    /// Removes a player or a watcher, who may come back.
    Kick(PublicKey),
    /// Hands a line to [`Venue::announce`](crate::server::Venue::announce), for one room or for all.
    Announce(Option<RoomCode>, String),
    /// Ends a room's match with the state that it has now.
    EndMatch(RoomCode),
    /// Closes a room at once.
    CloseRoom(RoomCode),
    /// See [`Server::drain`](crate::server::Server::drain).
    Drain,
    /// For a master and all its servers, or for a server that has no master.
    Bans(BanChange),
}

/// What has come of an [`Order`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Outcome {
    /// Those that a server hosts, and those that it relays.
    Rooms(Vec<RoomDetails>),
    /// With how many people, rooms or servers it was done. Zero if the server had none that the order names.
    Done(u32),
    /// The bans as they now stand.
    Bans(BanReport),
}

/// One of a server's rooms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoomDetails {
    /// Its code and its kind.
    pub nameplate: Nameplate,
    /// Another server hosts it, and this one has only watchers.
    pub is_relayed: bool,
    /// A match is loading or running.
    pub in_match: bool,
    /// The most players that it takes.
    pub capacity: u16,
    /// Names and values, from [`Venue::facts`](crate::server::Venue::facts).
    pub facts: Vec<(String, String)>,
    /// The players in the order of joining, and then the watchers.
    pub visitors: Vec<Visitor>,
}

/// A player or a watcher.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Visitor {
    /// What they have proved that they hold.
    pub key: PublicKey,
    /// As they gave it.
    pub name: String,
    /// None while they have no link.
    pub address: Option<IpAddr>,
    /// They are not in the room's roster.
    pub is_watcher: bool,
    /// Of a player, once it is known.
    pub ping: Option<Duration>,
}

/// The answer to [`Order::Bans`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BanReport {
    /// How many bans the order has added or lifted.
    pub changed: u32,
    /// Those that an order can change.
    pub bans: Bans,
    /// Those from [`Server::set_bans`](crate::server::Server::set_bans), which no order lifts.
    pub configured: Vec<Ban>,
    /// Why `bans` could not be [saved](crate::admin::BanStore). They are in force all the same.
    pub unsaved: Option<String>,
}

/// Why an [`Order`] was not carried out. Each displays as a sentence for the operator.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum AdminError {
    /// Nothing answered. If the order had been sent by then, it may have been carried out.
    #[error("Nobody answered. Check the address, and that the server or the master is running.")]
    NoAnswer,
    /// The caller's key is not an operator's there.
    #[error("That is not an admin key of this server or master.")]
    WrongKey,
    /// A player's game answered.
    #[error("A player's game answered there. Give the address of a server or a master.")]
    NotAServer,
    /// A server that has a master was asked about bans.
    #[error("This server takes its bans from its master. Ask the master.")]
    AskTheMaster,
    /// No ban has been added or lifted.
    #[error("There can be {MAX_SERVICE_BANS} bans. Lift some, or replace them with a range.")]
    TooManyBans,
    /// Whoever answered has another identity or another protocol, or is too busy.
    #[error(transparent)]
    Link(MasterError),
}

impl From<ListIsFull> for AdminError {
    fn from(_: ListIsFull) -> Self {
        Self::TooManyBans
    }
}

/// A master's word to one of its servers that a key is an operator's.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct AdminPass {
    pub(crate) server: PublicKey,
    /// On loopback if the server is on the master's machine.
    pub(crate) address: SocketAddr,
    /// On the server's own clock, as a ticket's is.
    expires: Duration,
    signature: Signature,
}

impl AdminPass {
    #[cfg(feature = "master")]
    pub(crate) fn new(
        master: &crate::Identity,
        operator: PublicKey,
        (server, address): (PublicKey, SocketAddr),
        expires: Duration,
    ) -> Self {
        let signature = master.sign(Purpose::AdminPass, &(operator, server, expires));
        Self { server, address, expires, signature }
    }

    pub(crate) fn admits(
        &self,
        master: PublicKey,
        operator: PublicKey,
        server: PublicKey,
        now: Duration,
    ) -> bool {
        now <= self.expires
            && master.has_signed(Purpose::AdminPass, &(operator, server, self.expires), &self.signature)
    }
}

#[cfg(test)]
#[cfg(feature = "master")]
mod tests {
    use super::*;
    use crate::Identity;

    #[test]
    fn a_pass_is_for_one_operator_on_one_server_until_it_expires() {
        let master = Identity::from_secret([1; 32]);
        let [operator, server, other] = [2, 3, 4].map(|byte| Identity::from_secret([byte; 32]).public_key());
        let (expires, late) = (Duration::from_secs(60), Duration::from_secs(61));
        let pass = AdminPass::new(&master, operator, (server, ([127, 0, 0, 1], 1).into()), expires);
        let master = master.public_key();
        assert!(pass.admits(master, operator, server, expires));
        assert!(!pass.admits(master, operator, server, late));
        assert!(!AdminPass { expires: late, ..pass }.admits(master, operator, server, late));
        for [master, operator, server] in
            [[other, operator, server], [master, other, server], [master, operator, other]]
        {
            assert!(!pass.admits(master, operator, server, expires));
        }
    }
}

//! A player's side of a master: asking it for a place, for its rooms, or how it is.
//!
//! [`Node::find`](crate::Node::find) takes a [`Wish`] to a master and joins the room that it names. From then on
//! the node asks the master again by itself whenever it loses its server.

mod code;
mod enquiry;
mod error;
pub(crate) mod line;
mod status;
pub(crate) mod ticket;

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

pub use self::code::{CodeError, RoomCode};
pub use self::enquiry::{Answer, Enquiry};
pub use self::error::MasterError;
pub use self::status::{ListedRoom, MasterStatus, ServerStatus};
use crate::PublicKey;

/// One of a game's kinds of room, such as a mode. A server offers some, numbered from zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RoomKind(pub u8);

/// What a player asks a master for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Wish {
    /// Any public room of this kind.
    Quick(RoomKind),
    /// A new room that is not listed, and takes only those who know its code.
    Private(RoomKind),
    /// A place in this room.
    Join(RoomCode),
    /// To watch this room, without being one of its players.
    Watch(RoomCode),
}

/// How a server's room is known to players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Nameplate {
    /// What friends type.
    pub code: RoomCode,
    /// What is played in it.
    pub kind: RoomKind,
    /// It is not listed, and quick play sends nobody there.
    pub private: bool,
}

/// Where a master is, and who it must turn out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MasterAddress {
    /// All are called at once, and the first to answer is used. They may be those of several masters that share
    /// one identity and one store.
    pub addresses: Vec<SocketAddr>,
    /// With none, whoever answers first is believed, and is insisted on from then on.
    pub key: Option<PublicKey>,
}

impl MasterAddress {
    /// A master at any of these addresses, which must prove `key` if there is one.
    pub fn new(addresses: Vec<SocketAddr>, key: Option<PublicKey>) -> Self {
        Self { addresses, key }
    }
}

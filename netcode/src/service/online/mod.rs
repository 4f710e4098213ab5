//! A player's side of a master: asking it for a place, for its rooms, or how it is.
//!
//! [`Node::find`](crate::Node::find) takes a [`Wish`] to a master and joins the room that it names. From then on
//! the node asks the master again by itself whenever it loses its server.

mod enquiry;
pub(crate) mod master_link;

use std::net::SocketAddr;

pub use self::enquiry::{Answer, Enquiry};
use crate::PublicKey;
pub use crate::wire::master_error::MasterError;
pub use crate::wire::room_code::{CodeError, RoomCode};
pub use crate::wire::rooms::{Nameplate, RoomKind, Wish};
pub use crate::wire::status::{ListedRoom, MasterStatus, ServerStatus};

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

//! An operator's side of servers and masters: seeing who is on, removing and banning people, and closing rooms.
//!
//! An operator is a key, which a [`Server`](crate::server::Server::set_admin_keys) or a master is told of. A [`Call`]
//! takes one [`Order`] to either, on a transport that has that key as its identity. A master keeps the bans itself. For
//! any other order it vouches for the operator, and the call goes on to each of its servers.

mod ban_store;
mod call;

pub use self::ban_store::BanStore;
pub(crate) use self::ban_store::StoredBans;
pub use self::call::{Call, Reply};
pub use crate::wire::admin::{AdminError, BanReport, Order, Outcome, RoomDetails, Visitor};
pub use crate::wire::bans::{BanChange, Bans};

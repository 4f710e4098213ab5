//! What masters and servers say about themselves.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use super::rooms::Nameplate;

/// How a server is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ServerStatus {
    /// Its owner's name for it.
    pub name: String,
    /// Of its game.
    pub version: String,
    /// In its rooms, and on their way there from another server.
    pub players: u32,
    /// Of its own rooms and of those that it relays.
    pub watchers: u32,
    /// Those that it hosts.
    pub rooms: u32,
    /// It takes no newcomers, and stops when its rooms are gone.
    pub draining: bool,
}

/// How a master is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MasterStatus {
    /// Players in the queue.
    pub waiting: u32,
    /// Those that it hears from.
    pub servers: Vec<(SocketAddr, ServerStatus)>,
}

/// A public room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ListedRoom {
    /// Its code and its kind.
    pub nameplate: Nameplate,
    /// The name of its server.
    pub server: String,
    /// What the game says about it, such as its map.
    pub about: String,
    /// In it, and on their way.
    pub players: u16,
    /// The most that it takes.
    pub capacity: u16,
    /// A match is loading or running.
    pub in_match: bool,
}

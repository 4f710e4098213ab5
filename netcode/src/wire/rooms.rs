//! How players and a master name rooms.

use serde::{Deserialize, Serialize};

use super::room_code::RoomCode;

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

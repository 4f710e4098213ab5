//! What a node is made from.

use std::net::IpAddr;

use crate::core::identity::random_bytes;
use crate::core::impls::debug_with;
use crate::{Game, PublicKey, RoomId};

/// Who a node is. Make one with [`new`](Self::new), then change what you need.
#[non_exhaustive]
pub struct Config<G: Game> {
    /// The game's name and version, such as "Spheres 1.2". Host and guest must have the same.
    pub version: String,
    /// The key that this node's transport proves.
    pub key: PublicKey,
    /// The host cleans it, and numbers it if it is taken.
    pub name: String,
    /// What this player says about themselves. One past
    /// [`MAX_PROFILE_BYTES`](crate::limits::MAX_PROFILE_BYTES) closes the node.
    pub profile: G::Profile,
    /// How many objects this player asks for, up to [`MAX_SEATS`](crate::limits::MAX_SEATS). One by default.
    pub seats: u8,
    /// What a host asks for and a guest gives. Empty for none.
    pub password: String,
    /// The port on which the transport accepts links, so that other guests can reach this one if it
    /// takes over. Without it they try only the address that the host sees.
    pub listen_port: Option<u16>,
    /// This machine's address on its LAN. With it and `listen_port`, guests who share a router can reach each other
    /// when they have lost a host on the internet.
    pub lan_ip: Option<IpAddr>,
    /// Whether to raise [`Event::Confirmed`](crate::Event::Confirmed) for every tick. Off by default.
    pub reports_ticks: bool,
    /// Ticks from when this player's input is read to when it acts. None by default, and anything past
    /// [`MAX_INPUT_DELAY`](crate::limits::MAX_INPUT_DELAY) counts as that.
    ///
    /// A guest predicts that many ticks fewer, so the others jump less on its screen. Each player chooses their own.
    /// A host predicts nothing, so its delay only takes away its advantage.
    pub input_delay: u32,
}

impl<G: Game> Config<G> {
    /// A player with one seat and no password.
    pub fn new(version: &str, key: PublicKey, name: &str, profile: G::Profile) -> Self {
        Self {
            version: version.to_owned(),
            key,
            name: crate::clean_text(name, crate::limits::MAX_NAME_CHARS),
            profile,
            seats: 1,
            password: String::new(),
            listen_port: None,
            lan_ip: None,
            reports_ticks: false,
            input_delay: 0,
        }
    }
}

/// The room that a host opens. Make one with [`new`](Self::new), then change what you need.
#[non_exhaustive]
pub struct RoomConfig<G: Game> {
    /// Tells this room from an earlier one at the same address.
    pub id: RoomId,
    /// Players, the hosting one included. 16 by default.
    pub capacity: usize,
    /// A dedicated host is no player, and its room never moves to a guest.
    pub dedicated: bool,
    /// What everyone is told at first.
    pub lobby: G::Lobby,
}

impl<G: Game> RoomConfig<G> {
    /// A room with a random id, hosted by a player.
    pub fn new(lobby: G::Lobby) -> Self {
        Self { id: RoomId(u64::from_le_bytes(random_bytes())), capacity: 16, dedicated: false, lobby }
    }
}

// The password stays out of logs.
debug_with!([G: Game] Config<G>: version, key, name, profile, seats, listen_port, lan_ip, reports_ticks, input_delay);
debug_with!([G: Game] RoomConfig<G>: id, capacity, dedicated, lobby);

impl<G: Game> Clone for Config<G> {
    fn clone(&self) -> Self {
        Self {
            version: self.version.clone(),
            name: self.name.clone(),
            profile: self.profile.clone(),
            password: self.password.clone(),
            ..*self
        }
    }
}

impl<G: Game> Clone for RoomConfig<G> {
    fn clone(&self) -> Self {
        Self { lobby: self.lobby.clone(), ..*self }
    }
}

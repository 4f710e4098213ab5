//! What a server is made from.

use std::net::SocketAddr;
use std::time::Duration;

use crate::limits::{MAX_LABEL_CHARS, MAX_ROOMS, MAX_SERVER_PLAYERS};
use crate::online::MasterAddress;
use crate::{Identity, PublicKey, clean_text};

/// Make one with [`new`](Self::new), then change what you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ServerConfig {
    /// The identity of its transport. It need not be stored: to a master, each run is a new server.
    pub identity: Identity,
    /// What it is listed as.
    pub name: String,
    /// Players and watchers, at most [`MAX_SERVER_PLAYERS`], the default.
    pub max_players: usize,
    /// At most [`MAX_ROOMS`], the default.
    pub max_rooms: usize,
    /// The players that a room takes, by [kind](crate::online::RoomKind); zero for a kind that is not offered.
    pub room_sizes: Vec<u16>,
    /// Rooms of the first kind on offer that stay open while they are empty. None by default.
    pub standing_rooms: usize,
    /// How long matches may go on after [`drain`](super::Server::drain). Ten minutes by default.
    pub drain_time: Duration,
    /// With none, players join by the server's address, and get rooms of the first kind on offer.
    pub membership: Option<Membership>,
}

impl ServerConfig {
    /// A server with no master, whose rooms are of one kind and take 16 players.
    pub fn new(identity: Identity) -> Self {
        Self {
            identity,
            name: "Server".to_owned(),
            max_players: MAX_SERVER_PLAYERS,
            max_rooms: MAX_ROOMS,
            room_sizes: vec![16],
            standing_rooms: 0,
            drain_time: Duration::from_secs(600),
            membership: None,
        }
    }

    pub(super) fn within_limits(mut self) -> Self {
        self.name = clean_text(&self.name, MAX_LABEL_CHARS);
        self.max_players = self.max_players.min(MAX_SERVER_PLAYERS);
        self.max_rooms = self.max_rooms.min(MAX_ROOMS);
        self
    }
}

/// How a server belongs to a master. Make one with [`new`](Self::new), then change what you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Membership {
    /// Those of one master, or of several with one identity.
    pub addresses: Vec<SocketAddr>,
    /// The master's identity.
    pub master: PublicKey,
    /// A key that the master accepts from its servers. It only ever signs.
    pub key: Identity,
    /// Where players reach this server. With an unspecified IP address, it is the one that the master sees.
    pub public_address: SocketAddr,
    /// Something adds and removes servers as they fill. The master then fills the fullest, and moves no room to
    /// even the load.
    pub autoscaled: bool,
}

impl Membership {
    /// For a server that players reach at `port` of the address from which it calls the master.
    pub fn new(addresses: Vec<SocketAddr>, master: PublicKey, key: Identity, port: u16) -> Self {
        Self { addresses, master, key, public_address: ([0; 4], port).into(), autoscaled: false }
    }

    pub(super) fn master_address(&self) -> MasterAddress {
        MasterAddress::new(self.addresses.clone(), Some(self.master))
    }
}

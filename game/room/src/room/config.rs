//! How a room is entered, and what it reports.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::sync::mpsc::Sender;

use hairpin_netcode::{Identity, Invitation, PlayerId, Relay, RelayError};
use hairpin_sim::Device;

use crate::{
    Clock, Internet, MAX_TRACK_DAY_PLAYERS, Mode, Profile, RaceResults, ReplayWriter, RoomCode, RoomError,
    RoomNews, SetMatch,
};

/// The UDP port of a race.
pub const DEFAULT_PORT: u16 = 24680;

/// Who is playing on this machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// A person, in the game's window.
    Person,
    /// The AI, in a player's place. It is always ready.
    Bot(Device),
    /// Nobody: a room of a [`Dedicated`](crate::Dedicated) server.
    Server,
}

/// An event in a room, for a program that prints or counts them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Notice {
    /// The port, when the room opens and when this player takes it over.
    Listening(u16),
    /// The outcome of asking the router to forward this port.
    Internet(Internet, u16),
    /// For the player who opens a room, it follows `Listening`.
    Joined {
        /// None for a watcher whom a master sent.
        player: Option<PlayerId>,
        /// As the host has cleaned and numbered it.
        name: String,
        /// None for a guest who has come by invitation.
        server: Option<SocketAddr>,
        /// Of a server's room.
        code: Option<RoomCode>,
    },
    /// On a host: the room's invitation, when it is made and when this player takes the room over.
    Invited(Invitation),
    /// On a host: no invitation could be made.
    NotInvited(RelayError),
    /// The place in a master's queue, whenever it changes.
    Waiting(u32),
    /// The room has moved to this server.
    Moved(SocketAddr),
    /// Neither the host nor a successor can be reached. The search goes on, and a person may carry on alone.
    CutOff,
    RaceStarted {
        mode: Mode,
        track: String,
        /// 0 in a track day.
        laps: u8,
        cars: usize,
        rules: hairpin_sim::Rules,
    },
    /// From a server's operator.
    Announcement(String),
    /// Why a server has not done what a private room's owner asked.
    Declined(RoomNews),
    Results(Arc<RaceResults>),
    Closed(RoomError),
}

/// Make one with [`new`](Self::new), then change what you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RoomConfig {
    pub identity: Identity,
    pub profile: Profile,
    pub role: Role,
    /// The one address to listen on. With none it is all of them, and a hosted room is listed on the LAN.
    pub bind: Option<IpAddr>,
    /// The port to host on; 0 lets the system choose.
    pub port: u16,
    /// While this machine hosts, the router is asked to forward its port from the internet.
    pub internet: bool,
    /// A room that is hosted makes an invitation at once.
    pub invites: bool,
    /// The relay for that. With none it is a public one.
    pub relay: Option<Relay>,
    /// What a host asks for and a guest gives. Empty for none.
    pub password: String,
    /// From 1. The room also takes no more than its [mode](crate::Mode::most_people) does.
    pub max_players: usize,
    /// While this machine hosts, it starts a race by itself when this many players are ready.
    pub start_when_ready: Option<usize>,
    /// Claimed in place of the true [`version`](crate::version), by a test of a refusal.
    pub other_version: Option<String>,
    /// The texts of the player's own tracks and cars, which a host then need not send.
    pub own_files: Vec<Arc<str>>,
    /// Records every race and track day.
    pub replays: Option<ReplayWriter>,
    pub notices: Option<Sender<Notice>>,
    /// What a [`Room`](crate::Room) is timed by.
    pub clock: Clock,
    /// Every start is of this, whatever the lobby says.
    pub(crate) set_match: Option<SetMatch>,
}

impl RoomConfig {
    /// Not worked out beforehand, so that the menu does not wait for the physics' fingerprint.
    pub(crate) fn version(&self) -> String {
        self.other_version.clone().unwrap_or_else(crate::version)
    }

    pub fn new(identity: Identity, profile: Profile) -> Self {
        Self {
            identity,
            profile,
            role: Role::Person,
            bind: None,
            port: DEFAULT_PORT,
            internet: false,
            invites: false,
            relay: None,
            password: String::new(),
            max_players: MAX_TRACK_DAY_PLAYERS,
            start_when_ready: None,
            other_version: None,
            own_files: Vec::new(),
            replays: None,
            notices: None,
            clock: Clock::default(),
            set_match: None,
        }
    }
}

/// The longest password that a player can type.
pub const MAX_PASSWORD_CHARS: usize = 64;

/// A password from a flag or a file, if players could give it.
pub fn checked_password(text: &str) -> Result<String, String> {
    if text.chars().count() > MAX_PASSWORD_CHARS || text.contains(char::is_control) {
        return Err(format!("a password is one line of at most {MAX_PASSWORD_CHARS} characters"));
    }
    Ok(text.to_owned())
}

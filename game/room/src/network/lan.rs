//! The games on the LAN.

use std::io;
use std::net::SocketAddr;

use hairpin_netcode::limits::MAX_NAME_CHARS;
use hairpin_netcode::{Browser, clean_text};
use serde::{Deserialize, Serialize};

use crate::TrackChoice;

/// The UDP port on which hosts answer discovery probes.
pub(crate) const DISCOVERY_PORT: u16 = 24681;

/// What a host says about its room. Other releases read it too, so it never changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Advert {
    pub(crate) version: String,
    pub(crate) name: String,
    pub(crate) track: String,
    pub(crate) players: u16,
    pub(crate) capacity: u16,
    pub(crate) racing: bool,
    pub(crate) building: bool,
    pub(crate) has_password: bool,
}

/// A room that has answered.
#[derive(Clone, Debug, PartialEq)]
pub struct LanGame {
    pub address: SocketAddr,
    /// The host's.
    pub name: String,
    /// None if it is the host's own file.
    pub track: Option<TrackChoice>,
    pub players: u16,
    pub capacity: u16,
    pub racing: bool,
    /// Its players are in the editor.
    pub building: bool,
    pub has_password: bool,
    pub same_version: bool,
}

/// Broadcasts on every adapter once a second, for as long as it is asked for [`games`](Self::games).
pub struct LanBrowser {
    browser: Browser<Advert>,
    version: String,
}

impl LanBrowser {
    pub fn open() -> io::Result<Self> {
        Ok(Self { browser: Browser::open(DISCOVERY_PORT)?, version: crate::version() })
    }

    /// Each room that has answered lately, once. It does not block.
    pub fn games(&mut self) -> Vec<LanGame> {
        let rooms = self.browser.poll().map(|found| LanGame {
            address: found.address,
            name: clean_text(&found.about.name, MAX_NAME_CHARS),
            track: TrackChoice::built_in(&found.about.track),
            players: found.about.players,
            capacity: found.about.capacity,
            racing: found.about.racing,
            building: found.about.building,
            has_password: found.about.has_password,
            same_version: found.about.version == self.version,
        });
        rooms.collect()
    }
}

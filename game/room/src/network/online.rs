//! Playing through a master: what to ask it for, and the rooms that it lists.

use std::net::{IpAddr, SocketAddr};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use hairpin_netcode::online::{self, Answer, Enquiry, MasterAddress, MasterError, RoomCode, RoomKind};
use hairpin_netcode::{CloseReason, Identity, Network, PublicKey, resolve};

use crate::{Mode, RoomConfig, RoomError, TrackChoice};

/// The UDP port of a master.
pub const DEFAULT_MASTER_PORT: u16 = 24690;
const REFRESH_INTERVAL: Duration = Duration::from_secs(2);

/// What a player asks a master for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wish {
    Quick(Mode),
    /// A new room that only those with its code can enter.
    Private(Mode),
    Join(RoomCode),
    Watch(RoomCode),
}

impl From<Wish> for online::Wish {
    fn from(wish: Wish) -> Self {
        match wish {
            Wish::Quick(mode) => Self::Quick(kind_of(mode)),
            Wish::Private(mode) => Self::Private(kind_of(mode)),
            Wish::Join(code) => Self::Join(code),
            Wish::Watch(code) => Self::Watch(code),
        }
    }
}

/// A master knows each mode as a kind of room.
fn kind_of(mode: Mode) -> RoomKind {
    RoomKind(mode as u8)
}

pub(crate) fn mode_of(kind: RoomKind) -> Option<Mode> {
    Mode::ALL.get(usize::from(kind.0)).copied()
}

/// The state of a room that was entered through a master.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OnlineView {
    /// Once the master has answered. Store it, and give it as the known one next time.
    pub master_key: Option<PublicKey>,
    /// From 1, while there is no place for this player, or no server for their room.
    pub place_in_queue: Option<u32>,
    pub code: Option<RoomCode>,
    pub private: bool,
    /// This player only watches, and cannot drive, vote or chat.
    pub is_watcher: bool,
}

/// One of a server's rooms.
#[derive(Clone, Debug, PartialEq)]
pub struct OnlineRoom {
    pub code: RoomCode,
    pub mode: Mode,
    /// None if it is the server's own file.
    pub track: Option<TrackChoice>,
    /// The server's name.
    pub server: String,
    pub players: u16,
    pub capacity: u16,
    pub racing: bool,
}

/// A master's public rooms.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub master_key: PublicKey,
    pub rooms: Vec<OnlineRoom>,
}

/// Asks a master for its rooms, on a thread of its own, until it is dropped.
pub struct RoomBrowser {
    latest: Arc<Mutex<Option<Result<Listing, RoomError>>>>,
    _alive: mpsc::Sender<()>,
}

impl RoomBrowser {
    /// `master` is as the player typed it, and `known` is the key that it had last time.
    pub fn open(config: &RoomConfig, master: &str, mut known: Option<PublicKey>) -> Self {
        let (alive, dropped) = mpsc::channel();
        let browser = Self { latest: Arc::default(), _alive: alive };
        let (latest, master, bind, version) =
            (browser.latest.clone(), master.to_owned(), config.bind, config.version());
        let browse = move || {
            loop {
                let listing = list_rooms(&master, known, bind, &version);
                known = listing.as_ref().map_or(known, |listing| Some(listing.master_key));
                *latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(listing);
                if dropped.recv_timeout(REFRESH_INTERVAL) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
            }
        };
        if std::thread::Builder::new().name("browser".to_owned()).spawn(browse).is_err() {
            *browser.latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(Err(RoomError::Fault));
        }
        browser
    }

    /// None until the first answer or failure.
    pub fn latest(&self) -> Option<Result<Listing, RoomError>> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

fn list_rooms(
    master: &str,
    known: Option<PublicKey>,
    bind: Option<IpAddr>,
    version: &str,
) -> Result<Listing, RoomError> {
    let addresses = resolve(master, DEFAULT_MASTER_PORT)?;
    let bind = bind.or(loopback_for(&addresses));
    let (Answer::Rooms(rooms), master_key) =
        enquire(bind, Enquiry::rooms(MasterAddress::new(addresses, known), version))?
    else {
        return Err(CloseReason::Master(MasterError::NotAMaster).into());
    };
    let rooms = rooms.into_iter().filter_map(|room| {
        Some(OnlineRoom {
            code: room.nameplate.code,
            mode: mode_of(room.nameplate.kind)?,
            track: TrackChoice::built_in(&room.about),
            server: room.server,
            players: room.players,
            capacity: room.capacity,
            racing: room.in_match,
        })
    });
    Ok(Listing { master_key, rooms: rooms.collect() })
}

/// Asks a server or a master for its status. With no port in `address`, the usual ports of both are tried.
pub fn ask_status(address: &str) -> Result<Answer, RoomError> {
    let mut addresses =
        [resolve(address, DEFAULT_MASTER_PORT)?, resolve(address, crate::DEFAULT_PORT)?].concat();
    addresses.dedup();
    let bind = loopback_for(&addresses);
    Ok(enquire(bind, Enquiry::status(MasterAddress::new(addresses, None)))?.0)
}

pub(crate) fn enquire(bind: Option<IpAddr>, enquiry: Enquiry) -> Result<(Answer, PublicKey), RoomError> {
    let mut network = Network::listen(&Identity::generate(), bind, 0)?;
    Ok(enquiry.run(&mut network).map_err(CloseReason::Master)?)
}

/// The loopback address to bind to, if all `addresses` are on this machine. It prefers IPv4, which every host has.
pub(crate) fn loopback_for(addresses: &[SocketAddr]) -> Option<IpAddr> {
    let all_local = addresses.iter().all(|address| address.ip().is_loopback());
    addresses.iter().map(SocketAddr::ip).min_by_key(IpAddr::is_ipv6).filter(|_| all_local)
}

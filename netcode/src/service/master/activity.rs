//! What a master tells its owner: the log of its servers and its queue, and the counts behind its metrics.

use std::collections::{BTreeMap, BTreeSet};
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use super::directory::Directory;
use crate::admin::AdminError;
use crate::core::rate::subscriber;
use crate::online::MasterError;
use crate::wire::master::FromMaster;
use crate::{PublicKey, Time};

/// Between two summaries. An address that is refused is also logged only once in this time for each reason.
const SUMMARY_INTERVAL: Duration = Duration::from_secs(60);
/// Between two lines about the queue, so that one which comes and goes cannot fill the log.
const QUEUE_INTERVAL: Duration = Duration::from_secs(5);
/// Refusals that are logged one by one between two summaries. The rest are only counted.
const MAX_LOGGED_REFUSALS: usize = 32;

/// What a master has done since it started.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Servers that have begun to report, to this master or to one that shares its store.
    pub servers_come: u64,
    /// Those that have stopped, with a goodbye or without.
    pub servers_gone: u64,
    /// Tickets for players and relays. Someone who is slow to arrive asks for several.
    pub tickets: u64,
    /// Rooms that were sent from one live server to another.
    pub rooms_moved: u64,
    /// Refusals, by a word for their reason, such as `wrong_key`.
    pub refusals: BTreeMap<&'static str, u64>,
}

struct KnownServer {
    name: String,
    address: SocketAddr,
    is_draining: bool,
    has_said_goodbye: bool,
}

#[derive(Default)]
pub(super) struct Activity {
    pub(super) counts: Counts,
    servers: BTreeMap<PublicKey, KnownServer>,
    logged_refusals: BTreeSet<(IpAddr, &'static str)>,
    /// The queue's length as it was last logged, and when it may be logged again.
    waiting: usize,
    next_queue_line: Time,
    /// The counts at the last summary, and when that was.
    summarised: Option<(Counts, Time)>,
}

impl Activity {
    pub(super) fn note_sent(&mut self, message: &FromMaster, to: IpAddr) {
        match message {
            FromMaster::Ticket(_) => self.counts.tickets += 1,
            FromMaster::Moved(_, tickets) if !tickets.is_empty() => self.counts.rooms_moved += 1,
            FromMaster::Denied(error) => self.note_refusal(error, to),
            FromMaster::Admin(_, Err(AdminError::WrongKey)) => {
                self.count_refusal("not_admin", Some("refused an order that came with no admin key"), to)
            }
            _ => {}
        }
    }

    fn note_refusal(&mut self, error: &MasterError, address: IpAddr) {
        // Only what the owner can do something about gets a line of its own.
        let (reason, line) = match error {
            MasterError::WrongKey => ("wrong_key", Some("refused a server whose key is wrong or retired")),
            MasterError::Protocol => ("protocol", Some("refused a server or a player of another release")),
            MasterError::Version(_) => ("version", Some("refused a player whose version no server runs")),
            MasterError::Busy => {
                ("busy", Some("refused an address that asks too often, or found no place in a queue"))
            }
            MasterError::AddressShare => {
                ("address_share", Some("refused an address that has its share of the rooms or places"))
            }
            MasterError::Banned => ("banned", None),
            MasterError::NotOffered => ("not_offered", None),
            MasterError::NoSuchRoom => ("no_such_room", None),
            MasterError::RoomFull => ("room_full", None),
            MasterError::RoomClosed | MasterError::RoomUnavailable => ("room_gone", None),
            MasterError::NoArchive => ("no_archive", None),
            _ => ("other", None),
        };
        self.count_refusal(reason, line, address);
    }

    fn count_refusal(&mut self, reason: &'static str, line: Option<&str>, address: IpAddr) {
        *self.counts.refusals.entry(reason).or_default() += 1;
        if let Some(line) = line
            && self.logged_refusals.len() < MAX_LOGGED_REFUSALS
            && self.logged_refusals.insert((subscriber(address), reason))
        {
            tracing::warn!(%address, "{line}");
        }
    }

    pub(super) fn note_goodbye(&mut self, server: PublicKey) {
        self.servers.entry(server).and_modify(|known| known.has_said_goodbye = true);
    }

    /// Logs what has changed in the committed records. While `is_learning`, they may lack servers that are alive.
    pub(super) fn observe(&mut self, directory: &Directory, is_learning: bool, now: Time) {
        self.observe_servers(directory, is_learning);
        let waiting = directory.queued.len();
        if waiting != self.waiting && now >= self.next_queue_line {
            match (std::mem::replace(&mut self.waiting, waiting), waiting) {
                (_, 0) => tracing::info!("the queue is empty again"),
                (0, _) => tracing::warn!(
                    waiting,
                    servers = self.servers.len(),
                    "players queue, since no server has space"
                ),
                _ => tracing::info!(waiting, "the queue has changed"),
            }
            self.next_queue_line = now + QUEUE_INTERVAL;
        }
        if now - self.summarised.get_or_insert((Counts::default(), now)).1 >= SUMMARY_INTERVAL {
            self.summarise(directory, now);
        }
    }

    fn observe_servers(&mut self, directory: &Directory, is_learning: bool) {
        for (key, record) in directory.servers.iter().filter(|(_, record)| record.is_alive) {
            let info = &record.info;
            let (name, address) = (&info.name, info.address);
            let known = self.servers.entry(*key).or_insert_with(|| {
                self.counts.servers_come += 1;
                tracing::info!(?name, %address, version = ?info.version, places = info.max_players, "a server has come");
                KnownServer { name: name.clone(), address, is_draining: false, has_said_goodbye: false }
            });
            if !std::mem::replace(&mut known.is_draining, info.draining) && info.draining {
                tracing::info!(?name, %address, rooms = directory.room_count(*key), "a server is draining");
            }
        }
        let is_gone =
            |key: &PublicKey| directory.servers.get(key).map_or(!is_learning, |record| !record.is_alive);
        for (key, KnownServer { name, address, is_draining, has_said_goodbye }) in
            self.servers.extract_if(.., |key, _| is_gone(key))
        {
            self.counts.servers_gone += 1;
            if has_said_goodbye || is_draining {
                tracing::info!(?name, %address, "a server has left");
            } else {
                tracing::warn!(?name, %address, rooms = directory.room_count(key), "a server has fallen silent");
            }
        }
    }

    /// A master that nobody uses logs nothing.
    fn summarise(&mut self, directory: &Directory, now: Time) {
        self.logged_refusals.clear();
        let (before, _) = self.summarised.replace((self.counts.clone(), now)).unwrap_or_default();
        let refused = |counts: &Counts| counts.refusals.values().sum::<u64>();
        let (tickets, refusals) =
            (self.counts.tickets - before.tickets, refused(&self.counts) - refused(&before));
        let status = directory.status();
        let (players, rooms) = status
            .servers
            .iter()
            .fold((0, 0), |sum, (_, server)| (sum.0 + server.players, sum.1 + server.rooms));
        if tickets + refusals > 0 || players + status.waiting > 0 {
            let (servers, waiting) = (status.servers.len(), status.waiting);
            tracing::info!(servers, rooms, players, waiting, tickets, refusals, "the last minute");
        }
    }
}

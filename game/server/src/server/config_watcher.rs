//! Watches what may change while a server runs: its bans, its key, and its master's addresses.
//!
//! It has a thread of its own, since a disk or a name lookup can take longer than a tick.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, SendError, Sender};
use std::time::{Duration, Instant};

use hairpin_netcode::server::Ban;
use hairpin_netcode::{AddressError, resolve};
use hairpin_room::{DEFAULT_MASTER_PORT, Identity};
use hairpin_storage::key_file;

use super::bans::Bans;
use super::file::ServerFile;
use crate::file_watcher::FileWatcher;

const LOOKUP_INTERVAL: Duration = Duration::from_secs(5);
/// A new key is used only after this, by when a master that shares its file has read it too.
const KEY_DELAY: Duration = Duration::from_secs(1);
const LIST_IS_MISSING: &str =
    "a list under [bans] has gone, so the file may be cut short; write it as [] to lift its bans";

pub(super) enum Change {
    Bans(Vec<Ban>),
    Key(Identity),
    MasterAddresses(Vec<SocketAddr>),
}

/// Resolves masters' names. One that is not found gives no address and no error, since it may be found later.
pub fn look_up_masters(names: &[String]) -> Result<Vec<SocketAddr>, AddressError> {
    let found = names.iter().map(|name| match resolve(name, DEFAULT_MASTER_PORT) {
        Err(AddressError::Unknown(_)) => Ok(Vec::new()),
        found => found,
    });
    Ok(found.collect::<Result<Vec<_>, _>>()?.concat())
}

pub(super) struct ConfigWatcher {
    pub(super) file: PathBuf,
    pub(super) bans: Bans,
    pub(super) master: Option<WatchedMaster>,
}

pub(super) struct WatchedMaster {
    pub(super) names: Vec<String>,
    pub(super) key_path: PathBuf,
    /// The key in use.
    pub(super) key: Identity,
}

type Sent = Result<(), SendError<Change>>;

impl ConfigWatcher {
    /// The thread ends at the first change after the receiver is dropped.
    pub(super) fn spawn(self) -> std::io::Result<Receiver<Change>> {
        let (changes, receiver) = mpsc::channel();
        std::thread::Builder::new().name("config".to_owned()).spawn(move || self.run(&changes).is_ok())?;
        Ok(receiver)
    }

    fn run(mut self, changes: &Sender<Change>) -> Sent {
        let key_path = self.master.iter().map(|master| master.key_path.clone());
        let mut files = FileWatcher::new(key_path.chain([self.file.clone()]).collect());
        let (mut last_fault, mut next_lookup) = (None, Instant::now() + LOOKUP_INTERVAL);
        loop {
            if files.wait(next_lookup.saturating_duration_since(Instant::now())) {
                self.read_bans(&mut last_fault, changes)?;
                self.master.iter_mut().try_for_each(|master| master.read_key(changes))?;
            }
            if Instant::now() >= next_lookup {
                self.master.iter().try_for_each(|master| master.look_up(changes))?;
                next_lookup = Instant::now() + LOOKUP_INTERVAL;
            }
        }
    }

    /// A fault is logged once, however often the file is read.
    fn read_bans(&mut self, last_fault: &mut Option<String>, changes: &Sender<Change>) -> Sent {
        let before = self.bans.all();
        let fault = match ServerFile::read(&self.file) {
            Ok(file) => self.bans.update(file.bans).then(|| LIST_IS_MISSING.to_owned()),
            Err(error) => Some(format!("{error:#}")),
        };
        if let Some(fault) = fault.as_ref().filter(|_| fault != *last_fault) {
            tracing::warn!(?fault, "the bans stay as they were");
        }
        *last_fault = fault;
        let bans = self.bans.all();
        if bans == before {
            return Ok(());
        }
        tracing::info!(bans = bans.len(), "the bans have changed");
        changes.send(Change::Bans(bans))
    }
}

impl WatchedMaster {
    fn read_key(&mut self, changes: &Sender<Change>) -> Sent {
        let new = key_file::read(&self.key_path).ok().filter(|new| new.public_key() != self.key.public_key());
        let Some(new) = new else { return Ok(()) };
        std::thread::sleep(KEY_DELAY);
        tracing::info!("took up a new key");
        self.key.clone_from(&new);
        changes.send(Change::Key(new))
    }

    fn look_up(&self, changes: &Sender<Change>) -> Sent {
        let found = look_up_masters(&self.names).ok().filter(|found| !found.is_empty());
        found.map_or(Ok(()), |found| changes.send(Change::MasterAddresses(found)))
    }
}

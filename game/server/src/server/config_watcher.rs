//! Watches what may change while a server runs: its settings, its bans, its keys, and its master's addresses.
//!
//! It has a thread of its own, since a disk, a track or a name lookup can take longer than a tick.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, SendError, Sender};
use std::time::{Duration, Instant};

use hairpin_netcode::admin::BanStore;
use hairpin_netcode::server::Ban;
use hairpin_netcode::{AddressError, resolve};
use hairpin_room::{DEFAULT_MASTER_PORT, Identity, PublicKey};
use hairpin_storage::key_file;

use super::ServerSettings;
use super::file::ServerFile;
use super::settings::folder_of;
use crate::admin::{AdminKeyFile, BanFile};
use crate::file_watcher::FileWatcher;

const LOOKUP_INTERVAL: Duration = Duration::from_secs(5);
/// A new key is used only after this, by when a master that shares its file has read it too.
const KEY_DELAY: Duration = Duration::from_secs(1);
const LIST_IS_MISSING: &str =
    "a list under [bans] has gone, so the file may be cut short; write it as [] to lift its bans";
const PASSWORD_IS_MISSING: &str =
    "`password` has gone, so the file may be cut short; write `password = \"\"` to open the server to all";

/// Reads the file, and puts the flags over it.
pub(super) type ReadSettings = Box<dyn Fn() -> anyhow::Result<ServerSettings> + Send>;

pub(super) enum Change {
    /// Their rules have been checked.
    Settings(Box<ServerSettings>),
    /// The file of the admins' bans is worth reading.
    BanFile,
    AdminKeys(Vec<PublicKey>),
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
    pub(super) read: ReadSettings,
    /// Those that the server runs with.
    pub(super) settings: ServerSettings,
    pub(super) admin_key: Option<AdminKeyFile>,
    pub(super) ban_file: Option<BanFile>,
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
        let mut files = FileWatcher::new(self.files());
        let (mut last_faults, mut next_lookup) = (Vec::new(), Instant::now() + LOOKUP_INTERVAL);
        let mut admins_bans = None;
        loop {
            if files.wait(next_lookup.saturating_duration_since(Instant::now())) {
                let (watched, mut faults) = (self.files(), Vec::new());
                self.read_file(&mut faults, changes)?;
                match self.ban_file.as_mut().map(BanFile::load) {
                    Some(Ok(bans)) if bans != admins_bans => {
                        admins_bans = bans;
                        changes.send(Change::BanFile)?;
                    }
                    Some(Err(error)) => faults.push(error.to_string()),
                    _ => {}
                }
                // A fault is logged once, however often the files are read.
                for fault in faults.iter().filter(|fault| !last_faults.contains(*fault)) {
                    tracing::warn!(?fault, "a change is not applied");
                }
                last_faults = faults;
                if self.files() != watched {
                    files = FileWatcher::new(self.files());
                }
                let admin_keys = self.admin_key.as_mut().and_then(AdminKeyFile::read);
                admin_keys.map_or(Ok(()), |keys| changes.send(Change::AdminKeys(keys)))?;
                self.master.iter_mut().try_for_each(|master| master.read_key(changes))?;
            }
            if Instant::now() >= next_lookup {
                self.master.iter().try_for_each(|master| master.look_up(changes))?;
                next_lookup = Instant::now() + LOOKUP_INTERVAL;
            }
        }
    }

    fn files(&self) -> Vec<PathBuf> {
        let keys = self.master.iter().map(|it| &it.key_path).chain(self.admin_key.iter().map(|it| &it.path));
        let others = self.settings.file.iter().chain(&self.settings.content_files);
        keys.chain(others).chain(self.ban_file.iter().map(|file| &file.0)).cloned().collect()
    }

    /// The bans apply even if the rest cannot, as when a track is faulty.
    fn read_file(&mut self, faults: &mut Vec<String>, changes: &Sender<Change>) -> Sent {
        let Some(path) = self.settings.file.clone() else { return Ok(()) };
        let file = match ServerFile::read(&path) {
            Ok(file) => file,
            Err(error) => {
                faults.push(format!("{error:#}"));
                return Ok(());
            }
        };
        self.settings.content_files = file.content_files(folder_of(Some(&path)));
        let before = self.settings.bans.all();
        faults.extend(self.settings.bans.update(file.bans).then(|| LIST_IS_MISSING.to_owned()));
        let bans = self.settings.bans.all();
        if bans != before {
            tracing::info!(bans = bans.len(), "the bans have changed");
            changes.send(Change::Bans(bans))?;
        }
        match self.take_settings(faults) {
            Ok(true) => return changes.send(Change::Settings(Box::new(self.settings.clone()))),
            Ok(false) => {}
            Err(error) => faults.push(format!("{error:#}")),
        }
        Ok(())
    }

    /// Returns whether they have changed.
    fn take_settings(&mut self, faults: &mut Vec<String>) -> anyhow::Result<bool> {
        let (mut new, old) = ((self.read)()?, &mut self.settings);
        if !new.gives_password && new.rules.password.is_empty() && !old.rules.password.is_empty() {
            new.rules.password.clone_from(&old.rules.password);
            faults.push(PASSWORD_IS_MISSING.to_owned());
        }
        let later = old.changes_that_need_a_restart(&new).into_iter();
        faults.extend(later.map(|key| format!("`{key}` applies only when the server starts")));
        if (&new.name, &new.rules, &new.limits) == (&old.name, &old.rules, &old.limits) {
            return Ok(false);
        }
        new.rules.check()?;
        (old.name, old.rules, old.limits) = (new.name, new.rules, new.limits);
        Ok(true)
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

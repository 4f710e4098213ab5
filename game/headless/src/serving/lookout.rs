//! Watches what may change while a server runs: its bans, its key, and its master's addresses.
//!
//! It has a thread of its own, since a disk or a name lookup can take longer than a tick.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use hairpin_netcode::server::Ban;
use hairpin_netcode::{AddressError, resolve};
use hairpin_room::{DEFAULT_MASTER_PORT, Identity};
use hairpin_storage::key_file;

use super::bans::Bans;
use super::file::ServerFile;

const INTERVAL: Duration = Duration::from_millis(500);
const LOOKS_BETWEEN_LOOKUPS: u32 = 10;
const LIST_IS_MISSING: &str =
    "a list under [bans] has gone, so the file may be cut short; write it as [] to lift its bans";

pub(super) enum Change {
    Bans(Vec<Ban>),
    Key(Identity),
    MasterAddresses(Vec<SocketAddr>),
}

/// A name that is not found gives no address, since it may be found later.
pub(crate) fn look_up(names: &[String]) -> Result<Vec<SocketAddr>, AddressError> {
    let found = names.iter().map(|name| match resolve(name, DEFAULT_MASTER_PORT) {
        Err(AddressError::Unknown(_)) => Ok(Vec::new()),
        found => found,
    });
    Ok(found.collect::<Result<Vec<_>, _>>()?.concat())
}

pub(super) struct Lookout {
    pub(super) config: PathBuf,
    pub(super) bans: Bans,
    /// With a master: the key's file, the key in use, and the master's names.
    pub(super) membership: Option<(PathBuf, Identity, Vec<String>)>,
}

impl Lookout {
    pub(super) fn post(mut self) -> std::io::Result<Receiver<Change>> {
        let (tell, changes) = mpsc::channel();
        let watch = move || -> Option<()> {
            let (mut last_fault, mut last_key) = (None, None);
            for look in 0_u32.. {
                std::thread::sleep(INTERVAL);
                let before = self.bans.all();
                let fault = match ServerFile::read(&self.config) {
                    Ok(file) => self.bans.update(file.bans).then(|| LIST_IS_MISSING.to_owned()),
                    Err(error) => Some(format!("{error:#}")),
                };
                if let Some(fault) = fault.as_ref().filter(|_| fault != last_fault) {
                    tracing::warn!(?fault, "the bans stay as they were");
                }
                last_fault = fault;
                let bans = self.bans.all();
                if bans != before {
                    tracing::info!(bans = bans.len(), "the bans have changed");
                    tell.send(Change::Bans(bans)).ok()?;
                }
                let Some((path, key, names)) = &mut self.membership else { continue };
                // A new key is taken at the second sight of it, by when a master that shares the file has it too.
                if let Some(new) =
                    key_file::read(path).ok().filter(|new| new.public_key() != key.public_key())
                    && last_key.replace(new.public_key()) == Some(new.public_key())
                {
                    tracing::info!("took up a new key");
                    key.clone_from(&new);
                    tell.send(Change::Key(new)).ok()?;
                }
                if look.is_multiple_of(LOOKS_BETWEEN_LOOKUPS)
                    && let Some(found) = look_up(names).ok().filter(|found| !found.is_empty())
                {
                    tell.send(Change::MasterAddresses(found)).ok()?;
                }
            }
            None
        };
        std::thread::Builder::new().name("lookout".to_owned()).spawn(watch)?;
        Ok(changes)
    }
}

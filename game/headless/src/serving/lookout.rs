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

use super::file::ServerFile;
use crate::key_file;

const INTERVAL: Duration = Duration::from_millis(500);
const LOOKS_BETWEEN_LOOKUPS: u32 = 10;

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
    pub(super) bans: Vec<Ban>,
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
                match ServerFile::read(&self.config)
                    .map(|file| file.bans())
                    .map_err(|error| format!("{error:#}"))
                {
                    Ok(bans) if bans != self.bans => {
                        tracing::info!(bans = bans.len(), "the bans have changed");
                        self.bans.clone_from(&bans);
                        tell.send(Change::Bans(bans)).ok()?;
                    }
                    Ok(_) => last_fault = None,
                    Err(fault) if last_fault.replace(fault.clone()).as_ref() != Some(&fault) => {
                        tracing::warn!(?fault, "the bans stay as they were");
                    }
                    Err(_) => {}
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

//! A master's folder: its own key, and the two files that each of its servers needs.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::Context;
use hairpin_room::{Identity, PublicKey};
use hairpin_storage::key_file::Key;
use hairpin_storage::{Lock, key_file, read_toml, write_atomically, write_secret};
use serde::Deserialize;

use crate::LeaderboardStore;
use crate::server::file::TEMPLATE;
use crate::server::{CONFIG_FILE, KEY_FILE};

const MASTER_KEY_FILE: &str = "master.key";
const OLD_KEYS_FILE: &str = "old-keys.toml";
const LEADERBOARDS_FILE: &str = "leaderboards.sqlite";
const SERVER_POWER: &str = "run a server for this master";

#[derive(Deserialize)]
struct OldKeys {
    keys: Vec<Key>,
}

#[derive(Clone, Debug)]
pub struct MasterFolder(PathBuf);

impl MasterFolder {
    pub fn new(path: PathBuf) -> Self {
        Self(path)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn server_config(&self) -> PathBuf {
        self.0.join(CONFIG_FILE)
    }

    pub(crate) fn has_master_key(&self) -> bool {
        self.0.join(MASTER_KEY_FILE).exists()
    }

    /// `store` is the URL of the master's Redis, if it has one.
    pub(super) fn leaderboards(&self, store: Option<&str>, master: PublicKey) -> LeaderboardStore {
        match store {
            Some(url) => LeaderboardStore::Redis { url: url.to_owned(), master },
            None => LeaderboardStore::Sqlite(self.0.join(LEADERBOARDS_FILE)),
        }
    }

    /// The same, for a master that has run here. It makes no file.
    pub fn existing_leaderboards(&self, store: Option<&str>) -> anyhow::Result<LeaderboardStore> {
        let file = self.0.join(LEADERBOARDS_FILE);
        if store.is_none() {
            anyhow::ensure!(
                file.is_file(),
                "there is no {file:?}; check --dir, or give the master's --store"
            );
            return Ok(LeaderboardStore::Sqlite(file));
        }
        let key = key_file::read(&self.0.join(MASTER_KEY_FILE))
            .with_context(|| format!("{:?} is no master's folder; check --dir", self.0))?;
        Ok(self.leaderboards(store, key.public_key()))
    }

    /// Whether `path` is one of the keys, settings or leaderboards in it.
    pub fn owns(&self, path: &Path) -> bool {
        let Some((path, folder)) = path.canonicalize().ok().zip(self.0.canonicalize().ok()) else {
            return false;
        };
        let kind = path.extension().unwrap_or_default().to_string_lossy();
        path.parent() == Some(&folder) && ["key", "toml", "sqlite"].iter().any(|own| kind.starts_with(own))
    }

    /// Makes the keys that are missing, and returns the master's.
    pub(super) fn create_keys(&self) -> anyhow::Result<Identity> {
        // Two masters may start at once. A folder that cannot be locked is read-only, and then has its keys.
        let _lock = Lock::wait_for(&self.0.join("master.lock"));
        let key = |name, power| {
            let path = self.0.join(name);
            key_file::read_or_create(&path, power)
                .with_context(|| format!("cannot use {path:?}; mend it, or choose another --dir"))
        };
        key(KEY_FILE, SERVER_POWER)?;
        key(MASTER_KEY_FILE, "pose as this master")
    }

    /// Writes the servers' file, unless there is one. A master on loopback gets servers that stay on it.
    pub(super) fn offer_server_config(
        &self,
        address: &str,
        master: PublicKey,
        loopback: Option<std::net::IpAddr>,
    ) -> anyhow::Result<()> {
        let path = self.server_config();
        if path.symlink_metadata().is_ok() {
            return Ok(());
        }
        let line = |line: &str| match line.split(' ').next() {
            Some("#[master]") => "[master]".to_owned(),
            Some("#address") => format!("address = [{}]", toml::Value::from(address)),
            Some("#identity") => format!("identity = \"{master}\""),
            Some("#bind") => loopback.map_or(line.to_owned(), |ip| format!("bind = \"{ip}\"")),
            _ => line.to_owned(),
        };
        let text: String = TEMPLATE.lines().map(|text| line(text) + "\n").collect();
        // It is where the password goes.
        write_secret(&path, text.as_bytes())
            .with_context(|| format!("cannot write {path:?}; choose another --dir"))
    }

    /// The files that [`server_keys`](Self::server_keys) reads.
    pub(super) fn server_key_files(&self) -> Vec<PathBuf> {
        vec![self.0.join(KEY_FILE), self.0.join(OLD_KEYS_FILE)]
    }

    /// The keys that a server may hold, the current one first. That is also read first, so that no key is missed
    /// if it is being replaced just now.
    pub fn server_keys(&self) -> anyhow::Result<Vec<PublicKey>> {
        let (current, old) = (self.0.join(KEY_FILE), self.0.join(OLD_KEYS_FILE));
        let current = key_file::read(&current)
            .with_context(|| format!("cannot use {current:?}; check --dir"))?
            .public_key();
        let old = read_old_keys(&old).with_context(|| format!("cannot use {old:?}; mend it or remove it"))?;
        Ok([current].into_iter().chain(old).collect())
    }

    /// Replaces `server.key`. The old key stays accepted.
    pub fn replace_server_key(&self) -> anyhow::Result<()> {
        let keys = Vec::from_iter(self.server_keys()?.iter().map(|key| format!("\"{key}\""))).join(", ");
        let text = format!(
            "# Server keys that are still accepted. `master --retire-keys` removes them.\nformat = 1\nkeys = [{keys}]\n"
        );
        let written = write_atomically(&self.0.join(OLD_KEYS_FILE), text.as_bytes());
        let written = written.and_then(|()| key_file::create(&self.0.join(KEY_FILE), SERVER_POWER));
        written.map(drop).with_context(|| format!("cannot write in {:?}", self.0))
    }

    pub fn retire_old_keys(&self) -> anyhow::Result<()> {
        key_file::read(&self.0.join(KEY_FILE))
            .with_context(|| format!("{:?} is no master's folder; check --dir", self.0))?;
        match std::fs::remove_file(self.0.join(OLD_KEYS_FILE)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(error).context("cannot remove the old keys")
            }
            _ => Ok(()),
        }
    }
}

fn read_old_keys(path: &Path) -> anyhow::Result<Vec<PublicKey>> {
    match read_toml::<OldKeys>(path, 1) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        file => Ok(file?.keys.into_iter().map(|key| key.0).collect()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_keys_of_format_1_open() {
        let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples/old-keys-1.toml");
        assert_eq!(read_old_keys(&sample).unwrap(), [PublicKey([2; 32])]);
    }

    #[test]
    fn a_second_start_changes_no_file_and_an_old_key_lasts_until_it_is_retired() {
        let home = tempfile::tempdir().unwrap();
        let folder = MasterFolder(home.path().join("new"));
        let master = folder.create_keys().unwrap().public_key();
        folder.offer_server_config("a\"b", master, None).unwrap();
        folder.offer_server_config("other", master, None).unwrap();
        assert!(crate::server::file::ServerFile::read(&folder.server_config()).is_ok());
        assert!(!hairpin_storage::read_small(&folder.server_config()).unwrap().contains("\"other\""));
        assert_eq!(folder.create_keys().unwrap().public_key(), master);

        let first = folder.server_keys().unwrap();
        folder.replace_server_key().unwrap();
        let both = folder.server_keys().unwrap();
        assert!(both[1..] == first && both[0] != first[0]);
        folder.retire_old_keys().unwrap();
        assert_eq!(folder.server_keys().unwrap(), both[..1]);
    }
}

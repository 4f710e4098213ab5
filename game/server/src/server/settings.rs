//! All that decides how a server runs.

use std::net::IpAddr;
use std::path::{Path, PathBuf};

use hairpin_room::ServerRules;

use super::bans::Bans;
use super::file::{Limits, MasterLink, ServerFile};
use crate::Metrics;

/// Make one with [`read`](Self::read), then change what you need.
#[derive(Clone, Debug)]
pub struct ServerSettings {
    pub name: String,
    /// 0 lets the system choose.
    pub port: u16,
    /// The one address to listen on. With none it is all of them.
    pub bind: Option<IpAddr>,
    /// Whether to ask the router to pass the port on from the internet.
    pub internet: bool,
    pub rules: ServerRules,
    pub limits: Limits,
    pub master: Option<MasterLink>,
    /// It stops after so many races.
    pub races: Option<u32>,
    /// Set for a server that a master has started. It holds this lock, takes any port if its own is in use, and
    /// stops when it has neither master nor players.
    pub own_lock: Option<PathBuf>,
    /// Where it publishes its figures.
    pub metrics: Option<Metrics>,
    pub(super) bans: Bans,
    /// The file that these came from, and the tracks and the car that it names.
    pub(super) file: Option<PathBuf>,
    pub(super) content_files: Vec<PathBuf>,
    /// The file has the key `password`, if only to say that there is none.
    pub(super) gives_password: bool,
}

impl ServerSettings {
    /// Those in a `server.toml`, or the defaults if there is none.
    pub fn read(path: Option<&Path>) -> anyhow::Result<Self> {
        let file = path.map(ServerFile::read).transpose()?.unwrap_or_default();
        let rules = file.rules(folder_of(path))?;
        let (content_files, gives_password) = (file.content_files(folder_of(path)), file.password.is_some());
        let ServerFile { name, port, bind, limits, master, bans, .. } = file;
        let file = path.map(Path::to_owned);
        Ok(Self {
            name,
            port,
            bind,
            internet: false,
            rules,
            limits,
            master,
            races: None,
            own_lock: None,
            metrics: None,
            bans,
            file,
            content_files,
            gives_password,
        })
    }

    /// Where its admin key and its admins' bans are: beside its file, or else in the game's folder.
    pub(super) fn admin_folder(&self) -> Option<PathBuf> {
        self.file.as_ref().map(|file| folder_of(Some(file)).to_owned()).or_else(hairpin_storage::home)
    }

    /// The keys in which `newer` differs, of those that apply only at a start.
    pub(super) fn changes_that_need_a_restart(&self, newer: &Self) -> Vec<&'static str> {
        let master = |settings: &Self| {
            settings.master.clone().map(|master| (master.address, master.identity.0, master.public_address))
        };
        let keys = [
            ("port", self.port != newer.port),
            ("bind", self.bind != newer.bind),
            ("master", master(self) != master(newer)),
        ];
        keys.into_iter().filter_map(|(key, differs)| differs.then_some(key)).collect()
    }

    pub(super) fn key_path(&self) -> PathBuf {
        folder_of(self.file.as_deref()).join(super::KEY_FILE)
    }
}

pub(super) fn folder_of(file: Option<&Path>) -> &Path {
    file.and_then(Path::parent).unwrap_or(Path::new(""))
}

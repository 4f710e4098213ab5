//! All that decides how a server runs.

use std::net::IpAddr;
use std::path::{Path, PathBuf};

use hairpin_room::ServerRules;

use super::bans::Bans;
use super::file::{Limits, MasterLink, ServerFile};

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
    pub(super) bans: Bans,
    /// The file that these came from. Its bans are followed while the server runs.
    pub(super) file: Option<PathBuf>,
}

impl ServerSettings {
    /// Those in a `server.toml`, or the defaults if there is none.
    pub fn read(path: Option<&Path>) -> anyhow::Result<Self> {
        let file = path.map(ServerFile::read).transpose()?.unwrap_or_default();
        let rules = file.rules(folder_of(path))?;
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
            bans,
            file,
        })
    }

    pub(super) fn key_path(&self) -> PathBuf {
        folder_of(self.file.as_deref()).join(super::KEY_FILE)
    }
}

fn folder_of(file: Option<&Path>) -> &Path {
    file.and_then(Path::parent).unwrap_or(Path::new(""))
}

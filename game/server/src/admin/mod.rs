//! An operator's way to a running server or master: finds the key and the address, and takes orders there.

mod ban_text;
mod files;

use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use hairpin_netcode::admin::{AdminError, Call, Order, Reply};
use hairpin_netcode::online::MasterAddress;
use hairpin_netcode::{Identity, Network, resolve};
use hairpin_room::{DEFAULT_MASTER_PORT, DEFAULT_PORT};
use hairpin_storage::{home, key_file};

pub use self::ban_text::{BanText, NotABan};
use self::files::ADMIN_KEY_FILE;
pub(crate) use self::files::{AdminKeyFile, BanFile};
use crate::master::MasterFolder;
use crate::server::file::Whereabouts;
use crate::server::{CONFIG_FILE, look_up_masters};

/// Where the systemd units keep their files.
const SERVICE_FOLDER: &str = "/var/lib/hairpin";

/// Gives orders to one server, or to one master and its servers.
pub struct Admin {
    /// The folders whose key may be the right one, the likeliest first. Once one has proved to be, it is the only one.
    folders: Vec<PathBuf>,
    address: Option<String>,
}

impl Admin {
    /// `folder` has `admin.key`. With none it is the working folder, or else one that a master or a server uses by
    /// default. With no `address`, the folder's `server.toml` gives one.
    pub fn new(folder: Option<&Path>, address: Option<&str>) -> anyhow::Result<Self> {
        // One that cannot be looked into counts, so that the error says so.
        let has_key = |folder: &PathBuf| folder.join(ADMIN_KEY_FILE).try_exists().unwrap_or(true);
        let folders = match folder.map(Path::to_owned).or(Some(PathBuf::from(".")).filter(has_key)) {
            Some(folder) => vec![folder],
            None => {
                let usual = home().into_iter().flat_map(|home| [home.join("master"), home]);
                usual
                    .chain(cfg!(target_os = "linux").then(|| SERVICE_FOLDER.into()))
                    .filter(has_key)
                    .collect()
            }
        };
        if folders.is_empty() {
            bail!(
                "found no {ADMIN_KEY_FILE}; a master makes one in its folder, and a server beside its {CONFIG_FILE}. \
                 Give that folder as --dir"
            );
        }
        Ok(Self { folders, address: address.map(str::to_owned) })
    }

    /// The replies of the server, of the master, or of each of the master's servers. Of those it can be `only` one,
    /// which an earlier reply has named.
    pub fn order(&mut self, order: &Order, only: Option<SocketAddr>) -> anyhow::Result<Vec<Reply>> {
        loop {
            let folder = self.folders.first().context("there is no admin key")?;
            let (key, whom) = self.way_from(folder)?;
            let place = Vec::from_iter(whom.addresses.iter().map(SocketAddr::to_string)).join(" and ");
            let call = only.into_iter().fold(Call::new(whom, order.clone()), Call::only_at);
            match call.run(&mut Network::listen(&key, None, 0)?) {
                Ok(replies) => {
                    self.folders.truncate(1);
                    return Ok(replies);
                }
                Err(AdminError::NoAnswer | AdminError::WrongKey) if self.folders.len() > 1 => {
                    self.folders.remove(0);
                }
                Err(error @ (AdminError::NoAnswer | AdminError::WrongKey | AdminError::Link(_))) => bail!(
                    "{error} It was called at {place}, with {:?}; --at and --dir choose others.",
                    folder.join(ADMIN_KEY_FILE)
                ),
                Err(error) => return Err(error.into()),
            }
        }
    }

    fn way_from(&self, folder: &Path) -> anyhow::Result<(Identity, MasterAddress)> {
        let path = folder.join(ADMIN_KEY_FILE);
        let key = key_file::read(&path).with_context(|| format!("cannot use {path:?}"))?;
        let whom = match &self.address {
            Some(address) => {
                let mut addresses =
                    [resolve(address, DEFAULT_MASTER_PORT)?, resolve(address, DEFAULT_PORT)?].concat();
                addresses.dedup();
                MasterAddress::new(addresses, None)
            }
            None => address_in(folder).context("cannot tell where to call without --at")?,
        };
        Ok((key, whom))
    }
}

/// The master that the folder's `server.toml` names, or else the server on this machine that it describes.
fn address_in(folder: &Path) -> anyhow::Result<MasterAddress> {
    let (path, loopback) = (folder.join(CONFIG_FILE), Ipv4Addr::LOCALHOST.into());
    let file = path.exists().then(|| Whereabouts::read(&path)).transpose()?.unwrap_or_default();
    let Some(master) = file.master else {
        let ip = file.bind.filter(|ip| !ip.is_unspecified()).unwrap_or(loopback);
        let port = file.port.unwrap_or(DEFAULT_PORT);
        anyhow::ensure!(port != 0, "{path:?} lets the system choose the port");
        return Ok(MasterAddress::new(vec![SocketAddr::new(ip, port)], None));
    };
    let mut addresses = look_up_masters(&master.address)?;
    // A router may not take a call to its own public address from inside.
    if MasterFolder::new(folder.to_owned()).has_master_key() {
        let port = |name: &String| name.rsplit_once(':').and_then(|(_, port)| port.parse().ok());
        let port = addresses.first().map(SocketAddr::port).or_else(|| master.address.iter().find_map(port));
        let local = SocketAddr::new(loopback, port.unwrap_or(DEFAULT_MASTER_PORT));
        addresses.extend((!addresses.contains(&local)).then_some(local));
    }
    anyhow::ensure!(!addresses.is_empty(), "the master's name in {path:?} is not found");
    Ok(MasterAddress::new(addresses, Some(master.identity.0)))
}

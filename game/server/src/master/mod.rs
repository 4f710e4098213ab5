//! A master: its folder, its store, and the servers that it starts itself.

mod folder;
mod own_servers;
mod redis_store;
#[cfg(test)]
#[cfg(unix)]
mod store_tests;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use hairpin_netcode::master::{Master, MasterConfig, MemoryStore};
use hairpin_netcode::{Network, PublicKey, local_addresses};
use hairpin_room::{DEFAULT_MASTER_PORT, split_port};

pub use self::folder::MasterFolder;
pub use self::own_servers::OwnServer;
pub use self::redis_store::RedisStore;
use crate::Metrics;
use crate::OwnRelay;
use crate::admin::{AdminKeyFile, BanFile};
use crate::file_watcher::FileWatcher;
use crate::leaderboards::{ArchiveCounts, LeaderboardArchive};
use crate::metrics::MasterFigures;

/// How often the main loop sees to the keys and the master's own servers.
const CHECK_INTERVAL: Duration = Duration::from_millis(250);
/// Links to servers, to players in the queue, and to those who are asking just now.
const MAX_LINKS: usize = 16_384;

#[derive(Clone)]
pub struct MasterSettings {
    pub folder: MasterFolder,
    /// 0 lets the system choose.
    pub port: u16,
    /// The one address to listen on. With none it is all of them.
    pub bind: Option<IpAddr>,
    /// The URL of a Redis that other masters share. With none the state is kept in memory, and the
    /// leaderboards in the folder.
    pub store: Option<String>,
    /// Rooms move away from a server that has so many percent more players than another.
    pub imbalance_percent: u32,
    /// What a new `server.toml` gives as the master's address. With none it is this machine's.
    pub public_address: Option<String>,
    /// Where it publishes its figures.
    pub metrics: Option<Metrics>,
}

/// A master that listens, and has written the files that its servers need.
pub struct MasterProcess {
    folder: MasterFolder,
    network: Network,
    master: Master,
    identity: PublicKey,
    local_address: SocketAddr,
    public_address: String,
    metrics: Option<Metrics>,
    archive_counts: Arc<ArchiveCounts>,
    /// What came of the last reading of the servers' keys. It is logged only when it changes.
    server_keys: Result<Vec<PublicKey>, String>,
    admin_key: AdminKeyFile,
    /// Why the bans could last not be read, likewise.
    bans_fault: Option<String>,
}

impl MasterProcess {
    pub fn open(settings: MasterSettings) -> anyhow::Result<Self> {
        let folder = settings.folder;
        let secret = folder.create_keys()?;
        let identity = secret.public_key();
        let mut network = Network::listen(&secret, settings.bind, settings.port)?;
        network.allow_links(MAX_LINKS);
        let server_keys = folder.server_keys()?;
        let mut config = MasterConfig::new(secret, server_keys.clone());
        config.imbalance_percent = settings.imbalance_percent;
        let mut master = match &settings.store {
            Some(url) => Master::new(config, RedisStore::open(url, identity)?, network.now()),
            None => Master::new(config, MemoryStore::default(), network.now()),
        };

        master.keep_bans_in(BanFile::in_folder(folder.path()))?;
        let mut admin_key = AdminKeyFile::in_folder(folder.path(), true);
        master.set_admin_keys(admin_key.read().unwrap_or_default());
        let (leaderboards, archive_counts) =
            (folder.leaderboards(settings.store.as_deref(), identity), Arc::default());
        master.set_archive(LeaderboardArchive::start(&leaderboards, &archive_counts)?);
        let (port, bound) = (network.port(), settings.bind.filter(|ip| !ip.is_unspecified()));
        let local_address = SocketAddr::new(bound.unwrap_or(Ipv4Addr::LOCALHOST.into()), port);
        let public_address =
            settings.public_address.map(|address| with_port(&address, port)).unwrap_or_else(|| {
                let ip = bound.or_else(|| local_addresses().first().map(|own| own.ip));
                ip.map_or(local_address, |ip| SocketAddr::new(ip, port)).to_string()
            });
        folder.offer_server_config(&public_address, identity, bound.filter(IpAddr::is_loopback))?;
        Ok(Self {
            folder,
            network,
            master,
            identity,
            local_address,
            public_address,
            metrics: settings.metrics,
            archive_counts,
            server_keys: Ok(server_keys),
            admin_key,
            bans_fault: None,
        })
    }

    pub fn port(&self) -> u16 {
        self.network.port()
    }

    pub fn identity(&self) -> PublicKey {
        self.identity
    }

    /// Where a server on this machine calls it.
    pub fn local_address(&self) -> SocketAddr {
        self.local_address
    }

    /// Where players and other servers call it.
    pub fn public_address(&self) -> &str {
        &self.public_address
    }

    /// Opens a relay for invitations, with the master's key and on the port below its own, where players expect it.
    pub fn open_relay(&self, bind: Option<IpAddr>, has_own_port: bool) -> anyhow::Result<OwnRelay> {
        let port = if has_own_port { self.port() - 1 } else { 0 };
        OwnRelay::open(&self.folder.create_keys()?, Some(split_port(&self.public_address).0), bind, port)
    }

    /// Places players and keeps `servers` running, until `should_stop`.
    pub fn run(mut self, mut servers: Vec<OwnServer>, should_stop: impl Fn() -> bool) {
        let mut files = self.folder.server_key_files();
        files.extend([self.admin_key.path.clone(), BanFile::in_folder(self.folder.path()).0]);
        let (mut key_files, mut next_check) = (FileWatcher::new(files), Instant::now());
        tracing::info!(port = self.port(), release = env!("CARGO_PKG_VERSION"), "the master has started");
        while !should_stop() {
            if Instant::now() >= next_check {
                next_check = Instant::now() + CHECK_INTERVAL;
                servers.iter_mut().for_each(|server| server.keep_running(&self.master));
                self.metrics
                    .iter()
                    .for_each(|it| it.publish(MasterFigures::of(&self.master, &self.archive_counts)));
                if key_files.wait(Duration::ZERO) {
                    self.read_server_keys();
                    self.read_admin_files();
                }
            }
            self.network.drive(&mut self.master);
        }
        tracing::info!("the master is stopping");
        self.master.close();
        self.network.flush(&mut self.master);
    }

    fn read_admin_files(&mut self) {
        self.admin_key.read().into_iter().for_each(|keys| self.master.set_admin_keys(keys));
        let fault = self.master.reload_bans().err().map(|error| error.to_string());
        if let Some(fault) = fault.as_ref().filter(|_| fault != self.bans_fault) {
            tracing::warn!(?fault, "the bans stay as they were");
        }
        self.bans_fault = fault;
    }

    fn read_server_keys(&mut self) {
        let keys = self.folder.server_keys().map_err(|error| format!("{error:#}"));
        match &keys {
            _ if keys == self.server_keys => {}
            Ok(keys) => {
                tracing::info!(keys = keys.len(), "the servers' keys have changed");
                self.master.set_server_keys(keys.clone());
            }
            Err(fault) => tracing::warn!(?fault, "the servers' keys stay as they were"),
        }
        self.server_keys = keys;
    }
}

/// Adds `port` to an address that has none, unless it is the default port.
fn with_port(address: &str, port: u16) -> String {
    match address.parse::<IpAddr>() {
        _ if port == DEFAULT_MASTER_PORT => address.to_owned(),
        Ok(ip) => SocketAddr::new(ip, port).to_string(),
        Err(_) if address.ends_with(']') || !address.contains(':') => format!("{address}:{port}"),
        Err(_) => address.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_for_servers_gets_an_unusual_port() {
        assert_eq!(with_port("race.example.org", DEFAULT_MASTER_PORT), "race.example.org");
        assert_eq!(
            ["race.example.org", "race.example.org:1", "::1", "[::1]", "[::1]:1"]
                .map(|text| with_port(text, 9)),
            ["race.example.org:9", "race.example.org:1", "[::1]:9", "[::1]:9", "[::1]:1"]
        );
    }
}

//! A relay for invitations, by itself or beside a master.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::path::Path;

use anyhow::{Context, anyhow};
use hairpin_netcode::{Identity, Relay, RelayServer, local_addresses};
use hairpin_storage::{Lock, key_file};

const KEY_FILE: &str = "relay.key";

/// It serves until it is dropped.
pub struct OwnRelay {
    server: RelayServer,
    relay: Relay,
}

impl OwnRelay {
    /// The key is kept, because the text that hosts have been given names it.
    pub fn key_in(folder: &Path) -> anyhow::Result<Identity> {
        let _lock = Lock::wait_for(&folder.join("relay.lock"));
        let path = folder.join(KEY_FILE);
        key_file::read_or_create(&path, "pose as this relay")
            .with_context(|| format!("cannot use {path:?}; mend it, or choose another --dir"))
    }

    /// `host` is where players reach it. With none that is this machine's own address.
    pub fn open(
        identity: &Identity,
        host: Option<&str>,
        bind: Option<IpAddr>,
        port: u16,
    ) -> anyhow::Result<Self> {
        let own = || bind.filter(|ip| !ip.is_unspecified()).or_else(|| Some(local_addresses().first()?.ip));
        let host = host.map(|host| host.trim().to_owned()).or_else(|| Some(own()?.to_string()));
        let host = host.context("this machine has no address; give --address")?;
        let describe = |port| {
            Relay::new(&host, port, identity.public_key()).map_err(|_| {
                anyhow!("{host:?} is no IP address or name; give one with no port, such as 203.0.113.1")
            })
        };
        // A public address is often the router's, so the relay listens on all of its family.
        let ip =
            bind.unwrap_or(match describe(u16::MAX)?.host().trim_matches(['[', ']']).parse::<IpAddr>() {
                Ok(ip) if ip.is_loopback() => ip,
                Ok(IpAddr::V6(_)) => Ipv6Addr::UNSPECIFIED.into(),
                _ => Ipv4Addr::UNSPECIFIED.into(),
            });
        let server = RelayServer::listen(identity, ip, port)?;
        Ok(Self { relay: describe(server.port())?, server })
    }

    /// What hosts are to be given.
    pub fn relay(&self) -> &Relay {
        &self.relay
    }

    pub fn is_running(&self) -> bool {
        self.server.is_running()
    }
}

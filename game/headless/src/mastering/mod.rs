//! `master`: the master as a process, with its folder, its store and its own servers.

pub(crate) mod bench;
mod folder;
mod own_servers;
mod redis_store;
#[cfg(test)]
#[cfg(unix)]
mod store_tests;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Context;
use hairpin_netcode::master::{Master, MasterConfig, MemoryStore};
use hairpin_netcode::{AddressError, Network, local_addresses};
use hairpin_room::DEFAULT_MASTER_PORT;
use hairpin_storage::home;
use serde_json::json;

use self::folder::Folder;
use self::own_servers::OwnServer;
use self::redis_store::RedisStore;
use crate::interrupt::Interrupt;
use crate::serving::{self, look_up};
use crate::{Output, RaceArgs};

/// How often the keys and the master's own servers are looked at.
const GLANCE: Duration = Duration::from_millis(250);
/// Those of servers, of players in the queue, and of those who are asking just now.
const MAX_LINKS: usize = 16_384;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The folder for its keys, and for the server.toml and server.key that it writes for its servers
    /// [default: master, in the game's folder]
    #[arg(long, value_name = "DIR")]
    dir: Option<PathBuf>,
    /// The UDP port; its own servers take the next ones. 0 lets the system choose them all
    #[arg(long, value_name = "P", default_value_t = DEFAULT_MASTER_PORT)]
    port: u16,
    /// Listen on this address only; 127.0.0.1 keeps all traffic on this machine
    #[arg(long, value_name = "IP")]
    bind: Option<IpAddr>,
    /// How many servers of its own to run
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(0..=64))]
    servers: u16,
    /// Share its state with other masters, in Redis or Valkey: redis://HOST[:PORT]
    #[arg(long, value_name = "URL")]
    store: Option<String>,
    /// Move rooms away from a server that has so many percent more players than another
    #[arg(long, value_name = "PERCENT", default_value_t = 20)]
    imbalance: u32,
    /// What a new server.toml gives as this master's address [default: this machine's]
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    address: Option<String>,
    /// Replace server.key and stop. The old key works until --retire-keys; a running master needs no restart
    #[arg(long, conflicts_with = "retire_keys")]
    new_key: bool,
    /// Stop accepting the keys that --new-key has replaced, and stop
    #[arg(long)]
    retire_keys: bool,
    #[command(flatten, next_help_heading = "For its own servers, over their server.toml")]
    race: RaceArgs,
}

/// It is written once, so a slip would stay. A name need not be known yet.
fn address(text: &str) -> Result<String, AddressError> {
    look_up(&[text.to_owned()]).map(|_| text.to_owned())
}

/// Whoever is given an address with no port calls the usual one.
fn with_port(address: &str, port: u16) -> String {
    match address.parse::<IpAddr>() {
        _ if port == DEFAULT_MASTER_PORT => address.to_owned(),
        Ok(ip) => SocketAddr::new(ip, port).to_string(),
        Err(_) if address.ends_with(']') || !address.contains(':') => format!("{address}:{port}"),
        Err(_) => address.to_owned(),
    }
}

pub(crate) fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let dir = args.dir.clone().or_else(|| Some(home()?.join("master")));
    let folder = Folder(dir.context("there is no folder for the keys; give --dir")?);
    if args.new_key || args.retire_keys {
        return change_keys(args, &folder, output);
    }
    let interrupt = Interrupt::watch();
    let identity = folder.keys()?;
    let key = identity.public_key();
    let mut network = Network::listen(&identity, args.bind, args.port)?;
    network.allow_links(MAX_LINKS);
    let mut config = MasterConfig::new(identity, folder.server_keys()?);
    config.imbalance_percent = args.imbalance;
    let mut accepted = Ok(config.server_keys.clone());
    let mut master = match &args.store {
        Some(url) => Master::new(config, RedisStore::open(url, key)?, network.now()),
        None => Master::new(config, MemoryStore::default(), network.now()),
    };

    let (port, bound) = (network.port(), args.bind.filter(|ip| !ip.is_unspecified()));
    let outside =
        bound.or_else(|| local_addresses().first().map(|own| own.ip)).unwrap_or(Ipv4Addr::LOCALHOST.into());
    let address = args.address.as_ref().map(|address| with_port(address, port));
    let address = address.unwrap_or_else(|| SocketAddr::new(outside, port).to_string());
    let loopback = bound.filter(IpAddr::is_loopback);
    folder.offer_server_config(&address, key, loopback)?;
    let mut servers =
        own_servers(args, &folder, SocketAddr::new(bound.unwrap_or(Ipv4Addr::LOCALHOST.into()), port))?;
    let hint =
        if args.address.is_some() || loopback.is_some() { "" } else { ", or this machine's public address" };
    output.emit(
        "listening",
        json!({ "port": port, "identity": key.to_string() }),
        format_args!(
            "Listening on UDP port {port}. Players give {address} on the Online screen{hint}.\n\
             To add a server, copy server.toml and server.key from {:?} to it, and start Hairpin beside them.",
            folder.0
        ),
    );

    let mut next_glance = Instant::now();
    while !interrupt.is_raised() {
        if Instant::now() >= next_glance {
            next_glance = Instant::now() + GLANCE;
            servers.iter_mut().for_each(|server| server.keep_running(&master));
            match folder.server_keys().map_err(|error| format!("{error:#}")) {
                keys if keys == accepted => {}
                Ok(keys) => {
                    tracing::info!(keys = keys.len(), "the servers' keys have changed");
                    master.set_server_keys(keys.clone());
                    accepted = Ok(keys);
                }
                Err(fault) => {
                    tracing::warn!(?fault, "the servers' keys stay as they were");
                    accepted = Err(fault);
                }
            }
        }
        network.drive(&mut master);
    }
    master.close();
    network.flush(&mut master);
    Ok(())
}

fn own_servers(args: &Args, folder: &Folder, master: SocketAddr) -> anyhow::Result<Vec<OwnServer>> {
    if args.servers > 0 {
        // A server would only say it in its log.
        serving::Args::of_file(folder.server_config(), args.race.clone()).settle()?;
    }
    let mut flags = args.race.flags();
    flags.extend(args.bind.map(|ip| format!("--bind={ip}")));
    let server = |number| {
        let port = args.port.checked_add(number).filter(|_| args.port != 0);
        OwnServer::new(folder.server_config(), number, master, port, &flags)
    };
    Ok((1..=args.servers).map(server).collect())
}

fn change_keys(args: &Args, folder: &Folder, output: Output) -> anyhow::Result<()> {
    let text = if args.new_key {
        folder.replace_server_key()?;
        "Wrote a new server.key. Copy it to each server, then run this again with --retire-keys."
    } else {
        folder.retire_old_keys()?;
        "Only the current server.key is accepted now."
    };
    output.emit("keys", json!({ "accepted": folder.server_keys()?.len() }), text);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_for_servers_is_checked_and_gets_an_unusual_port() {
        assert!(address("127.0.0.1").is_ok() && address("udp://127.0.0.1").is_err());
        assert_eq!(with_port("race.example.org", DEFAULT_MASTER_PORT), "race.example.org");
        assert_eq!(
            ["race.example.org", "race.example.org:1", "::1", "[::1]", "[::1]:1"]
                .map(|text| with_port(text, 9)),
            ["race.example.org:9", "race.example.org:1", "[::1]:9", "[::1]:9", "[::1]:1"]
        );
    }
}

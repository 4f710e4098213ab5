//! `master`: spreads players over servers.

use std::ffi::OsString;
use std::net::IpAddr;
use std::path::{Path, PathBuf};

use anyhow::Context;
use hairpin_netcode::AddressError;
use hairpin_room::DEFAULT_MASTER_PORT;
use hairpin_server::{MasterFolder, MasterProcess, MasterSettings, OwnServer, look_up_masters};
use hairpin_storage::home;
use serde_json::json;

use super::server;
use crate::monitoring_args::MonitoringArgs;
use crate::{Interrupt, Output, RaceArgs, log_file};

/// Masters that can share a folder and each have a log in it.
const MOST_LOGS: u8 = 16;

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
    /// Share its state and its leaderboards with other masters, in Redis or Valkey with its append-only file on:
    /// redis://HOST[:PORT]
    #[arg(long, value_name = "URL")]
    store: Option<String>,
    /// Move rooms away from a server that has so many percent more players than another
    #[arg(long, value_name = "PERCENT", default_value_t = 20)]
    imbalance: u32,
    /// What a new server.toml gives as this master's address [default: this machine's]
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    address: Option<String>,
    /// Run no relay for invitations. It takes the port below --port, for TCP and UDP
    #[arg(long)]
    no_relay: bool,
    /// Replace server.key and stop. The old key works until --retire-keys; a running master needs no restart
    #[arg(long, conflicts_with = "retire_keys")]
    new_key: bool,
    /// Stop accepting the keys that --new-key has replaced, and stop
    #[arg(long)]
    retire_keys: bool,
    #[command(flatten)]
    monitoring: MonitoringArgs,
    #[command(flatten, next_help_heading = "For its own servers, over their server.toml")]
    race: RaceArgs,
}

/// It is checked because `server.toml` is written only once. A name need not resolve yet.
fn address(text: &str) -> Result<String, AddressError> {
    look_up_masters(&[text.to_owned()]).map(|_| text.to_owned())
}

pub(super) fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let dir = args.dir.clone().or_else(|| Some(home()?.join("master")));
    let folder = MasterFolder::new(dir.context("there is no folder for the keys; give --dir")?);
    if args.new_key || args.retire_keys {
        return change_keys(args, &folder, output);
    }
    let interrupt = Interrupt::watch();
    start_log(args, &folder)?;
    let settings = MasterSettings {
        folder: folder.clone(),
        port: args.port,
        bind: args.bind,
        store: args.store.clone(),
        imbalance_percent: args.imbalance,
        public_address: args.address.clone(),
        metrics: args.monitoring.serve_metrics(output)?,
    };
    let master = MasterProcess::open(settings)?;
    let servers = own_servers(args, &folder, &master)?;
    let (port, address) = (master.port(), master.public_address());
    let relay = (!args.no_relay).then(|| master.open_relay(args.bind, args.port != 0));
    let relay = relay.and_then(|relay| relay.inspect_err(|error| tracing::warn!("no relay: {error:#}")).ok());
    let relay_text = relay.as_ref().map(|own| own.relay().to_string());
    let is_certain = args.address.is_some() || args.bind.is_some_and(|ip| ip.is_loopback());
    let hint = if is_certain { "" } else { ", or this machine's public address" };
    output.emit(
        "listening",
        json!({ "port": port, "identity": master.identity().to_string(), "relay": relay_text }),
        format_args!(
            "Listening on UDP port {port}. Players give {address} on the Online screen{hint}.\n\
             To add a server, copy server.toml and server.key from {:?} to it, and start Hairpin beside them.",
            folder.path()
        ),
    );
    relay_text.iter().for_each(|text| output.emit_text(format_args!("Its relay for invitations is {text}")));
    master.run(servers, || interrupt.is_raised());
    Ok(())
}

/// With no flag, a folder that cannot be written to leaves only standard error.
fn start_log(args: &Args, folder: &MasterFolder) -> anyhow::Result<()> {
    if let Some(path) = args.monitoring.log() {
        return log_file::start(path, false);
    }
    let mut names = ["master.log".to_owned()]
        .into_iter()
        .chain((2..=MOST_LOGS).map(|number| format!("master-{number}.log")));
    names.any(|name| log_file::start(&folder.path().join(name), false).is_ok());
    Ok(())
}

/// Each runs this executable's `server` command.
fn own_servers(args: &Args, folder: &MasterFolder, master: &MasterProcess) -> anyhow::Result<Vec<OwnServer>> {
    let config = folder.server_config();
    if args.servers > 0 {
        // A fault in the file or the flags would otherwise show only in a server's log.
        server::Args::of_file(config.clone(), args.race.clone()).settings()?.rules.check()?;
    }
    let arguments = |number: u16, lock: &Path, log: &Path| {
        let port = args.port.checked_add(number).filter(|_| args.port != 0).unwrap_or(0);
        let mut flags = vec![format!("--master={}", master.local_address()), format!("--port={port}")];
        flags.extend(args.race.flags());
        flags.extend(args.bind.map(|ip| format!("--bind={ip}")));
        let files: [OsString; 7] = [
            "server".into(),
            "--config".into(),
            config.clone().into(),
            "--own-lock".into(),
            lock.into(),
            "--log".into(),
            log.into(),
        ];
        files.into_iter().chain(flags.into_iter().map(OsString::from)).collect()
    };
    Ok((1..=args.servers)
        .map(|number| OwnServer::new(folder, number, |lock, log| arguments(number, lock, log)))
        .collect())
}

fn change_keys(args: &Args, folder: &MasterFolder, output: Output) -> anyhow::Result<()> {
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
    fn the_address_for_servers_is_checked() {
        assert!(address("127.0.0.1").is_ok() && address("udp://127.0.0.1").is_err());
    }
}

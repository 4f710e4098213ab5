//! `status`: how a server or a master is.

use std::fmt::Write;

use hairpin_netcode::CloseReason;
use hairpin_netcode::online::{Answer, MasterError, ServerStatus};
use hairpin_room::{RoomError, ask_status};
use serde_json::{Value, json};

use crate::Output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A server's or a master's: an IP address or a name, with or without a port
    address: String,
}

pub(super) fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    match ask_status(&args.address) {
        Ok(Answer::Server(server)) => output.emit("status", fields(&server), line(&server)),
        Ok(Answer::Master(master)) => {
            let mut text =
                format!("A master: servers {}, players waiting {}", master.servers.len(), master.waiting);
            let mut servers = Vec::new();
            for (address, server) in &master.servers {
                let _ = write!(text, "\n{address:<22} {}", line(server));
                servers.push_mut(fields(server))["address"] = address.to_string().into();
            }
            output.emit("status", json!({ "waiting": master.waiting, "servers": servers }), text);
        }
        Ok(_) | Err(RoomError::Closed(CloseReason::Master(MasterError::NotAMaster))) => {
            anyhow::bail!("a player's game answered there; give the address of a server or a master")
        }
        Err(error) => return Err(error.into()),
    }
    Ok(())
}

fn fields(server: &ServerStatus) -> Value {
    let ServerStatus { name, version, players, watchers, rooms, draining, .. } = server;
    json!({ "name": name, "version": version, "players": players, "watchers": watchers, "rooms": rooms, "draining": draining })
}

fn line(server: &ServerStatus) -> String {
    let ServerStatus { name, version, players, watchers, rooms, draining, .. } = server;
    let state = if *draining { "; shutting down" } else { "" };
    format!("{name}, {version}: players {players}, watchers {watchers}, rooms {rooms}{state}")
}

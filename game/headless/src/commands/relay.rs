//! `relay`: lets friends who have an invitation find their host.

use std::net::IpAddr;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use hairpin_room::DEFAULT_RELAY_PORT;
use hairpin_server::OwnRelay;
use hairpin_storage::home;
use serde_json::json;

use crate::{Interrupt, Output};

/// How often the signals are looked at.
const CHECK_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The folder for its key [default: relay, in the game's folder]
    #[arg(long, value_name = "DIR")]
    dir: Option<PathBuf>,
    /// The IP address or name at which players reach this machine [default: this machine's]
    #[arg(long, value_name = "IP")]
    address: Option<String>,
    /// The port, for both TCP and UDP; 0 lets the system choose
    #[arg(long, value_name = "P", default_value_t = DEFAULT_RELAY_PORT)]
    port: u16,
    /// Listen on this address only
    #[arg(long, value_name = "IP")]
    bind: Option<IpAddr>,
}

pub(super) fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let dir = args.dir.clone().or_else(|| Some(home()?.join("relay")));
    let identity = OwnRelay::key_in(&dir.context("there is no folder for the key; give --dir")?)?;
    let interrupt = Interrupt::watch();
    let own = OwnRelay::open(&identity, args.address.as_deref(), args.bind, args.port)?;
    let (relay, port) = (own.relay(), own.relay().port());
    let hint = if args.address.is_some() {
        ""
    } else {
        "\nIf players reach this machine at another address, start it again with --address."
    };
    output.emit(
        "listening",
        json!({ "port": port, "relay": relay.to_string() }),
        format_args!(
            "Listening on TCP and UDP port {port}. Hosts give this in Settings, or to --relay:\n{relay}{hint}"
        ),
    );
    while !interrupt.is_raised() {
        ensure!(own.is_running(), "the relay has stopped by a fault; start it again");
        std::thread::sleep(CHECK_INTERVAL);
    }
    Ok(())
}

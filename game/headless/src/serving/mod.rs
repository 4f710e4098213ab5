//! A dedicated server as a process: its file, its signals, what it prints, and Agones.

mod agones;
mod args;
mod bans;
pub(crate) mod file;
pub(crate) mod heartbeat;
mod lookout;
mod monitor;

use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::Context;
use hairpin_netcode::resolve;
use hairpin_netcode::server::{Membership, ServerConfig, Standing};
use hairpin_room::{Dedicated, Identity, Notice, RoomError};
use serde_json::json;

use self::agones::Sidecar;
pub(crate) use self::args::Args;
use self::file::ServerFile;
use self::heartbeat::{Beat, Heartbeat};
pub(crate) use self::lookout::look_up;
use self::lookout::{Change, Lookout};
pub use self::monitor::{Monitor, ServerView};
use hairpin_storage::{Lock, PlayerKey, home, key_file};

use crate::commands::Reporter;
use crate::{Output, RaceArgs};

pub(crate) const CONFIG_FILE: &str = "server.toml";
pub(crate) const KEY_FILE: &str = "server.key";
/// How often all but the rooms is looked at.
const GLANCE: Duration = Duration::from_millis(100);
/// How long an idle server of a master's own waits for that master to come back.
const ORPHAN_LIFE: Duration = Duration::from_secs(15);

/// A folder that holds a server's two files.
#[derive(Clone, Debug)]
pub struct ServerFolder(PathBuf);

impl ServerFolder {
    /// The working folder, or else the executable's, if it is one.
    pub fn here() -> Option<Self> {
        let beside = std::env::current_exe().ok().and_then(|program| Some(program.parent()?.to_owned()));
        let mut folders = std::env::current_dir().into_iter().chain(beside);
        folders
            .find(|folder| [CONFIG_FILE, KEY_FILE].iter().all(|file| folder.join(file).is_file()))
            .map(Self)
    }

    /// Runs the server until a signal or `monitor` has stopped it.
    pub fn serve(&self, output: Output, monitor: &Monitor) -> anyhow::Result<()> {
        run(&Args::of_file(self.0.join(CONFIG_FILE), RaceArgs::default()), output, monitor)
            .inspect_err(|error| _ = monitor.failure.set(format!("{error:#}")))
    }
}

pub(crate) fn run(args: &Args, output: Output, monitor: &Monitor) -> anyhow::Result<()> {
    let _lock = args
        .own_lock
        .as_deref()
        .map(Lock::wait_for)
        .transpose()
        .context("another server has this one's place")?;
    args.own_lock.as_deref().into_iter().for_each(Beat::forget);
    monitor.stops.raise_on_signals();
    let (file, rules) = args.settle()?;
    let sidecar = Sidecar::find()?;
    let key_path = args.folder().join(KEY_FILE);
    let mut config = server_config(&file, &key_path)?;
    // A master tells its servers apart by a new key at each start.
    let stored_key = file.master.is_none().then(|| PlayerKey::claim_for_server(home().as_deref(), file.port));
    stored_key.iter().for_each(|key| config.identity = key.identity());
    if let Some(membership) = config.membership.as_mut().filter(|_| args.own_lock.is_some()) {
        // A master's own servers share one file, and each has a port of its own.
        membership.public_address.set_port(0);
    }
    if let Some((sidecar, membership)) = sidecar.zip(config.membership.as_mut()) {
        (membership.public_address, membership.autoscaled) =
            (sidecar.public_address(membership.public_address, || monitor.stops.is_raised())?, true);
    }
    let membership = config.membership.as_ref().zip(file.master.as_ref());
    let membership = membership.map(|(own, master)| (key_path, own.key.clone(), master.address.clone()));

    let open = |port| Dedicated::open(config.clone(), rules.clone(), (file.bind, port), args.internet);
    let mut server = match open(file.port) {
        Err(RoomError::Listen(problem)) if args.own_lock.is_some() => {
            tracing::warn!(?problem, "taking any free port instead");
            open(0)
        }
        Err(RoomError::Listen(problem)) if args.config.is_some() => {
            Err(RoomError::Listen(format!("{problem} The port is set by `port` in the server's file.")))
        }
        opened => opened,
    }?;
    server.set_bans(file.bans.all());
    let lookout = args
        .config
        .clone()
        .map(|config| Lookout { config, bans: file.bans.clone(), membership }.post())
        .transpose()?;
    let _reporting = sidecar.map(|sidecar| sidecar.report(monitor.clone())).transpose()?;
    let _heartbeat = args.own_lock.as_deref().and_then(|lock| {
        let heartbeat = Heartbeat::start(lock, config.identity.public_key(), monitor.clone());
        heartbeat
            .inspect_err(|error| tracing::warn!(%error, "the master will not notice if this server hangs"))
            .ok()
    });
    Shift { args, output, monitor, lookout, last_needed: Instant::now() }.work(server);
    Ok(())
}

fn server_config(file: &ServerFile, key_path: &Path) -> anyhow::Result<ServerConfig> {
    let mut config = ServerConfig::new(Identity::generate());
    let limits = &file.limits;
    (config.name, config.max_players, config.max_rooms) =
        (file.name.clone(), limits.max_players, limits.max_rooms);
    config.standing_rooms = limits.standing_rooms.unwrap_or(file.master.is_none().into());
    config.drain_time = Duration::from_secs(limits.drain_s.into());
    let Some(master) = &file.master else { return Ok(config) };

    let key = key_file::read(key_path)
        .with_context(|| format!("cannot use {key_path:?}; copy it from the master's folder"))?;
    let addresses = look_up(&master.address).context("the master's address is wrong")?;
    if addresses.is_empty() {
        tracing::warn!(names = ?master.address, "the master's name is not found; it will be looked up again");
    }
    let mut membership = Membership::new(addresses, master.identity.0, key, 0);
    if let Some(address) = &master.public_address {
        let found = resolve(address, 0).context("master.public_address is wrong")?;
        membership.public_address =
            found.into_iter().min_by_key(|address| address.is_ipv6()).unwrap_or(membership.public_address);
    }
    config.membership = Some(membership);
    Ok(config)
}

/// All that a running server answers to.
struct Shift<'a> {
    args: &'a Args,
    output: Output,
    monitor: &'a Monitor,
    lookout: Option<Receiver<Change>>,
    /// When it last had a master or a player.
    last_needed: Instant,
}

impl Shift<'_> {
    fn work(mut self, mut server: Dedicated) {
        let (mut races, mut next_glance) = (0, Instant::now());
        while self.args.races.is_none_or(|most| races < most) && !server.is_drained() {
            for (room, notice) in server.turn() {
                races += u32::from(matches!(notice, Notice::Results(_)));
                Reporter::of_room(self.output, room).notice(&notice);
            }
            if Instant::now() >= next_glance {
                next_glance = Instant::now() + GLANCE;
                if !self.glance(&mut server) {
                    break;
                }
            }
        }
        let (ticks, lateness_ms) = server.ticks();
        Reporter::of_room(self.output, None).stopped(ticks, lateness_ms);
    }

    /// Returns false to stop at once.
    fn glance(&mut self, server: &mut Dedicated) -> bool {
        for change in self.lookout.iter().flat_map(Receiver::try_iter) {
            match change {
                Change::Bans(bans) => server.set_bans(bans),
                Change::Key(key) => server.set_key(key),
                Change::MasterAddresses(addresses) => server.set_master_addresses(&addresses),
            }
        }
        let (status, stops) = (server.status(), self.monitor.stops.count());
        if stops > 0 && !status.draining {
            if status.players > 0 {
                tracing::info!(
                    "handing the rooms over or finishing their races; a second signal stops at once"
                );
            }
            server.drain();
        }
        if let Some(master) = self.monitor.show(server) {
            // The log has it in words.
            self.output.emit_json("master", json!({ "listed": master.is_ok(), "problem": master.err() }));
        }

        let is_idle = status.players + status.watchers == 0;
        if !is_idle || server.standing() == Some(&Standing::Listed) {
            self.last_needed = Instant::now();
        }
        let is_orphan = is_idle && server.standing() == Some(&Standing::MasterLeft)
            || self.last_needed.elapsed() > ORPHAN_LIFE;
        stops < 2 && !(is_orphan && self.args.own_lock.is_some())
    }
}

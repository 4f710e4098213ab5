//! `server`: hosts rooms with no player of its own.

use std::net::IpAddr;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;
use hairpin_netcode::limits::{MAX_ROOMS, MAX_SERVER_PLAYERS};
use hairpin_room::{MAX_TRACK_DAY_PLAYERS, Mode};
use hairpin_server::{CONFIG_FILE, KEY_FILE, Monitor, ServerEvent, ServerSettings};
use serde_json::json;

use super::report::Reporter;
use crate::interrupt::on_signal;
use crate::monitoring_args::MonitoringArgs;
use crate::{Output, RaceArgs, log_file};

fn between(least: usize, most: usize) -> clap::builder::RangedU64ValueParser<usize> {
    clap::builder::RangedU64ValueParser::new().range(least as u64..=most as u64)
}

#[derive(Clone, Debug, Default, clap::Args)]
pub struct Args {
    /// A server.toml, which the other flags override
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    race: RaceArgs,
    /// What the server is listed as [default: Server]
    #[arg(long, value_name = "N")]
    name: Option<String>,
    /// The UDP port; 0 lets the system choose [default: 24680]
    #[arg(long, value_name = "P")]
    port: Option<u16>,
    /// Listen on this address only; 127.0.0.1 keeps all traffic on this machine
    #[arg(long, value_name = "IP")]
    bind: Option<IpAddr>,
    /// Ask the router to pass the port on from the internet
    #[arg(long)]
    internet: bool,
    /// What players must give
    #[arg(long, value_name = "W", value_parser = hairpin_room::checked_password)]
    password: Option<String>,
    /// Start a race once so many players are ready [default: 1]
    #[arg(long, value_name = "N", value_parser = between(0, MAX_TRACK_DAY_PLAYERS))]
    min_players: Option<usize>,
    /// Then wait up to so many seconds for the others [default: 0]
    #[arg(long, value_name = "S")]
    wait: Option<u8>,
    /// Players in one room [default: 32, or 128 in a track day]
    #[arg(long, value_name = "N", value_parser = between(1, MAX_TRACK_DAY_PLAYERS))]
    room_size: Option<usize>,
    /// Refuse players past so many in all rooms [default: 256]
    #[arg(long, value_name = "N", value_parser = between(1, MAX_SERVER_PLAYERS))]
    max_players: Option<usize>,
    /// Keep so many rooms open even when they are empty [default: 1, or with a master 0]
    #[arg(long, value_name = "N", value_parser = between(0, MAX_ROOMS))]
    rooms: Option<usize>,
    /// Stop after so many races
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    races: Option<u32>,
    /// Write every room's races and track days to this folder, as replays
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Call the master here instead of where the file says
    #[arg(long, value_name = "ADDRESS", requires = "config")]
    master: Vec<String>,
    #[command(flatten)]
    monitoring: MonitoringArgs,
    /// For a master's own server: hold this lock, and stop when idle if the master has gone
    #[arg(long, value_name = "FILE", hide = true)]
    own_lock: Option<PathBuf>,
}

impl Args {
    pub(super) fn of_file(path: PathBuf, race: RaceArgs) -> Self {
        Self { config: Some(path), race, ..Self::default() }
    }

    /// The file's settings, with the flags put over them.
    pub(super) fn settings(&self) -> anyhow::Result<ServerSettings> {
        let mut settings = ServerSettings::read(self.config.as_deref())?;
        settings.name = self.name.clone().unwrap_or(settings.name);
        (settings.port, settings.bind) = (self.port.unwrap_or(settings.port), self.bind.or(settings.bind));
        (settings.internet, settings.races, settings.own_lock) =
            (self.internet, self.races, self.own_lock.clone());
        let mut rules = self.race.over_rules(settings.rules)?;
        let limits = &mut settings.limits;
        limits.max_players = self.max_players.unwrap_or(limits.max_players);
        limits.standing_rooms = self.rooms.or(limits.standing_rooms);
        limits.max_rooms = limits.max_rooms.max(self.rooms.unwrap_or(0));
        match &mut settings.master {
            Some(master) if !self.master.is_empty() => master.address.clone_from(&self.master),
            master => ensure!(
                master.is_some() || self.master.is_empty(),
                "--master needs a file with a [master] table"
            ),
        }

        rules.password = self.password.clone().unwrap_or(rules.password);
        rules.replays = self.record.as_deref().map(crate::record_folder::replay_folder).transpose()?;
        rules.min_players = self.min_players.unwrap_or(rules.min_players);
        rules.wait = self.wait.map_or(rules.wait, |seconds| Duration::from_secs(seconds.into()));
        for size in [&mut rules.race_size, &mut rules.track_day_size].into_iter().filter(|size| **size > 0) {
            *size = self.room_size.unwrap_or(*size).min(limits.max_players);
        }
        rules.race_size = rules.race_size.min(Mode::Race.most_people());
        let sizes = [rules.race_size, rules.track_day_size].into_iter().filter(|size| *size > 0);
        let smallest =
            sizes.min().ok_or_else(|| anyhow::anyhow!("no room could ever open; raise a room_size"))?;
        ensure!(
            rules.min_players <= smallest,
            "a race waits for {} players, and a room takes {smallest}; lower --min-players, or raise --max-players \
             and --room-size, or do the same in the file",
            rules.min_players
        );
        let has_ai = rules.race_size == 0 || rules.ai_fill > 0 || rules.race.ai_count > 0;
        ensure!(rules.min_players > 0 || has_ai, "an empty room cannot race; raise --min-players or --ai");
        settings.rules = rules;
        Ok(settings)
    }
}

/// Each signal counts as a call of [`Monitor::stop`].
pub(super) fn run(args: &Args, output: Output, monitor: &Monitor) -> anyhow::Result<()> {
    let signalled = monitor.clone();
    on_signal(move || signalled.stop());
    let is_own = args.own_lock.is_some();
    match args.monitoring.log().map(|path| log_file::start(path, is_own)) {
        // Its standard error goes to the same file.
        Some(Err(error)) if is_own => tracing::warn!("the log will not rotate: {error:#}"),
        started => started.unwrap_or(Ok(()))?,
    }
    let (flags, metrics) = (args.clone(), args.monitoring.serve_metrics(output)?);
    let settings = move || {
        let mut settings = flags.settings()?;
        settings.metrics.clone_from(&metrics);
        Ok(settings)
    };
    hairpin_server::serve(settings, monitor, |event| match event {
        ServerEvent::Notice(room, notice) => Reporter::of_room(output, room).notice(notice),
        // The log has it in words.
        ServerEvent::Listing(listing) => {
            let problem = listing.err().map(|problem| problem.to_string());
            output.emit_json("master", json!({ "listed": problem.is_none(), "problem": problem }));
        }
        ServerEvent::Stopped { ticks, lateness_ms } => {
            Reporter::of_room(output, None).stopped(ticks, lateness_ms)
        }
    })
}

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
            .inspect_err(|error| monitor.fail(error))
    }
}

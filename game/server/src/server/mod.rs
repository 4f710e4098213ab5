//! A dedicated server: starts it from its settings, and runs its main loop.

mod agones;
mod bans;
mod config_watcher;
pub(crate) mod file;
pub(crate) mod heartbeat;
mod monitor;
mod playlist;
mod settings;
mod spool;

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::Context;
use hairpin_netcode::server::{Membership, ServerConfig, Standing};
use hairpin_netcode::{Samples, resolve};
use hairpin_room::{Dedicated, Identity, Notice, RoomCode, RoomError};
use hairpin_storage::{Lock, PlayerKey, home, key_file};

use self::agones::Sidecar;
pub use self::config_watcher::look_up_masters;
use self::config_watcher::{Change, ConfigWatcher, ReadSettings, WatchedMaster};
pub use self::file::{Limits, MasterLink};
use self::heartbeat::{Beat, Heartbeat};
pub use self::monitor::{Monitor, NotListed, ServerView};
pub use self::settings::ServerSettings;
use self::spool::FolderSpool;
use crate::admin::{AdminKeyFile, BanFile};
use crate::metrics::ServerFigures;

pub const CONFIG_FILE: &str = "server.toml";
pub const KEY_FILE: &str = "server.key";
/// How often the main loop sees to anything but the rooms.
const CHECK_INTERVAL: Duration = Duration::from_millis(100);
/// How long an idle server that a master started waits for that master to come back.
const ORPHAN_LIFE: Duration = Duration::from_secs(15);

/// What a running server reports.
pub enum ServerEvent<'a> {
    /// From the room with this code, or with none from the server as a whole.
    Notice(Option<RoomCode>, &'a Notice),
    /// The master has listed the server, or no longer does.
    Listing(Result<(), NotListed>),
    /// The last event: the ticks of all rooms, and how long after it fell due each was done.
    Stopped { ticks: u64, lateness_ms: &'a Samples },
}

/// Runs a server on this thread until `monitor` or its settings stop it. `read` gives those, and is called again whenever
/// their file may have changed.
pub fn serve(
    read: impl Fn() -> anyhow::Result<ServerSettings> + Send + 'static,
    monitor: &Monitor,
    report: impl FnMut(ServerEvent),
) -> anyhow::Result<()> {
    let settings = &read()?;
    let own_lock = settings.own_lock.as_deref();
    let _lock = own_lock.map(Lock::wait_for).transpose().context("another server has this one's place")?;
    own_lock.into_iter().for_each(Beat::forget);
    let sidecar = Sidecar::find()?;
    let mut config = server_config(settings)?;
    // A server with no master keeps its key. A master tells its servers apart by a new key at each start.
    let stored_key =
        settings.master.is_none().then(|| PlayerKey::claim_for_server(home().as_deref(), settings.port));
    stored_key.iter().for_each(|key| config.identity = key.identity());
    if let Some((sidecar, membership)) = sidecar.zip(config.membership.as_mut()) {
        membership.public_address =
            sidecar.public_address(membership.public_address, || monitor.stops() > 0)?;
        membership.autoscaled = true;
    }

    let mut server = listen(settings, &config)?;
    server.set_bans(settings.bans.all());
    if settings.master.is_some() {
        match FolderSpool::open(
            [settings::folder_of(settings.file.as_deref()).to_owned()].into_iter().chain(home()),
        ) {
            Ok(spool) => server.set_spool(spool),
            Err(error) => {
                tracing::warn!(%error, "no folder can be written to, so results wait for the master only in memory")
            }
        }
    }
    let changes = watch_config(Box::new(read), settings, &config, &mut server)?;
    let _reporting = sidecar.map(|sidecar| sidecar.report(monitor.clone())).transpose()?;
    let _heartbeat = own_lock.and_then(|lock| {
        let heartbeat = Heartbeat::start(lock, config.identity.public_key(), monitor.clone());
        heartbeat
            .inspect_err(|error| tracing::warn!(%error, "the master will not notice if this server hangs"))
            .ok()
    });
    MainLoop { settings, monitor, report, changes, last_needed: Instant::now() }.run(server);
    Ok(())
}

fn listen(settings: &ServerSettings, config: &ServerConfig) -> anyhow::Result<Dedicated> {
    let open = |port| {
        Dedicated::open(config.clone(), settings.rules.clone(), (settings.bind, port), settings.internet)
    };
    match open(settings.port) {
        Err(RoomError::Listen(problem)) if settings.own_lock.is_some() => {
            tracing::warn!(%problem, "taking any free port instead");
            Ok(open(0)?)
        }
        Err(RoomError::Listen(problem)) if settings.file.is_some() => {
            anyhow::bail!("{problem} The port is set by `port` in the server's file.")
        }
        opened => Ok(opened?),
    }
}

/// Also gives the server its admin key and its admins' bans. A server that has a master has its bans from there, and
/// makes no key.
fn watch_config(
    read: ReadSettings,
    settings: &ServerSettings,
    config: &ServerConfig,
    server: &mut Dedicated,
) -> std::io::Result<Receiver<Change>> {
    let (folder, is_alone) = (settings.admin_folder(), settings.master.is_none());
    let mut admin_key = folder.as_deref().map(|folder| AdminKeyFile::in_folder(folder, is_alone));
    server.set_admin_keys(admin_key.as_mut().and_then(AdminKeyFile::read).unwrap_or_default());
    let ban_file = folder.as_deref().filter(|_| is_alone).map(BanFile::in_folder);
    ban_file.iter().try_for_each(|file| server.keep_bans_in(file.clone()))?;
    let master =
        settings.master.as_ref().zip(config.membership.as_ref()).map(|(master, membership)| WatchedMaster {
            names: master.address.clone(),
            key_path: settings.key_path(),
            key: membership.key.clone(),
        });
    ConfigWatcher { read, settings: settings.clone(), admin_key, ban_file, master }.spawn()
}

/// With a new identity, and no master.
fn limits_config(settings: &ServerSettings) -> ServerConfig {
    let mut config = ServerConfig::new(Identity::generate());
    let limits = &settings.limits;
    (config.name, config.max_players, config.max_rooms) =
        (settings.name.clone(), limits.max_players, limits.max_rooms);
    config.standing_rooms = limits.standing_rooms.unwrap_or(settings.master.is_none().into());
    config.drain_time = Duration::from_secs(limits.drain_s.into());
    config
}

fn server_config(settings: &ServerSettings) -> anyhow::Result<ServerConfig> {
    let mut config = limits_config(settings);
    let Some(master) = &settings.master else { return Ok(config) };

    let key_path = settings.key_path();
    let key = key_file::read(&key_path)
        .with_context(|| format!("cannot use {key_path:?}; copy it from the master's folder"))?;
    let addresses = look_up_masters(&master.address).context("the master's address is wrong")?;
    if addresses.is_empty() {
        tracing::warn!(names = ?master.address, "the master's name is not found; it will be looked up again");
    }
    let mut membership = Membership::new(addresses, master.identity.0, key, 0);
    if let Some(address) = &master.public_address {
        let found = resolve(address, 0).context("master.public_address is wrong")?;
        membership.public_address =
            found.into_iter().min_by_key(|address| address.is_ipv6()).unwrap_or(membership.public_address);
    }
    if settings.own_lock.is_some() {
        // A master's own servers share one file, and each has a port of its own.
        membership.public_address.set_port(0);
    }
    config.membership = Some(membership);
    Ok(config)
}

struct MainLoop<'a, R> {
    settings: &'a ServerSettings,
    monitor: &'a Monitor,
    report: R,
    changes: Receiver<Change>,
    /// When the server last had a master or a player.
    last_needed: Instant,
}

impl<R: FnMut(ServerEvent)> MainLoop<'_, R> {
    fn run(mut self, mut server: Dedicated) {
        let (mut races, mut next_check) = (0, Instant::now());
        while self.settings.races.is_none_or(|most| races < most) && !server.is_drained() {
            for (room, notice) in server.turn() {
                races += u32::from(matches!(notice, Notice::Results(_)));
                (self.report)(ServerEvent::Notice(room, &notice));
            }
            if Instant::now() >= next_check {
                next_check = Instant::now() + CHECK_INTERVAL;
                self.settings
                    .metrics
                    .iter()
                    .for_each(|metrics| metrics.publish(ServerFigures::of(&mut server, races)));
                if !self.check(&mut server) {
                    break;
                }
            }
        }
        let (ticks, lateness_ms) = server.ticks();
        (self.report)(ServerEvent::Stopped { ticks, lateness_ms });
    }

    /// Applies changed files and requests to stop, and renews the monitor. Returns false to stop at once.
    fn check(&mut self, server: &mut Dedicated) -> bool {
        for change in self.changes.try_iter() {
            match change {
                Change::Settings(settings) => {
                    server.reconfigure(limits_config(&settings), settings.rules);
                    tracing::info!("the settings have changed");
                }
                // The watcher logs a file that cannot be read.
                Change::BanFile => _ = server.reload_bans(),
                Change::AdminKeys(keys) => server.set_admin_keys(keys),
                Change::Bans(bans) => server.set_bans(bans),
                Change::Key(key) => server.set_key(key),
                Change::MasterAddresses(addresses) => server.set_master_addresses(&addresses),
            }
        }
        let (status, stops) = (server.status(), self.monitor.stops());
        if stops > 0 && !status.draining {
            if status.players > 0 {
                tracing::info!(
                    "handing the rooms over or finishing their races; a second signal stops at once"
                );
            }
            server.drain();
        }
        if let Some(listing) = self.monitor.update(server) {
            (self.report)(ServerEvent::Listing(listing));
        }

        let is_idle = status.players + status.watchers == 0;
        if !is_idle || server.standing() == Some(&Standing::Listed) {
            self.last_needed = Instant::now();
        }
        let is_orphan = is_idle && server.standing() == Some(&Standing::MasterLeft)
            || self.last_needed.elapsed() > ORPHAN_LIFE;
        stops < 2 && !(is_orphan && self.settings.own_lock.is_some())
    }
}

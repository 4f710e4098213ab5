//! What a session runs on: sockets, or for a solo race only a clock.

use std::net::{IpAddr, SocketAddr};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use hairpin_netcode::{Beacon, ListenError, Network, Time, local_addresses, resolve};
use hairpin_sim::Input;

use super::exchange::Clock;
use crate::lan::DISCOVERY_PORT;
use crate::router::Gateway;
use crate::session::Session;
use crate::{DEFAULT_PORT, Listening, Notice, RaceOptions, Role, RoomConfig, RoomError, Seat};

/// The longest that a solo room sleeps, and so the longest that a command waits.
const NAP: Duration = Duration::from_millis(10);
/// Adapters come and go, but listing them takes a while on Windows.
const ADDRESS_REFRESH: Duration = Duration::from_secs(3);

/// Rooms of this process that have been left, and hold their port until their goodbyes are delivered.
static LEAVING: AtomicUsize = AtomicUsize::new(0);

pub(super) enum Entrance {
    Solo(RaceOptions),
    Host(RaceOptions),
    Join(String),
}

pub(super) struct Sockets {
    network: Network,
    bind: Option<IpAddr>,
    /// From when this end is the host.
    listening: Option<Listening>,
    beacon: Option<Beacon>,
    next_addresses: Time,
    gateway: Gateway,
}

pub(super) enum Transport {
    Solo(Clock),
    Online(Box<Sockets>),
}

impl Transport {
    pub(super) fn open(mut config: RoomConfig, entrance: Entrance) -> Result<(Self, Session), RoomError> {
        let random = hairpin_netcode::Identity::generate().secret();
        let seed = xxhash_rust::xxh3::xxh3_64(&random);
        let gateway = Gateway::new(config.internet, config.bind);
        let (network, bind, session) = match entrance {
            Entrance::Solo(options) => {
                let clock = Clock::Running { zero: Instant::now() };
                return Ok((Self::Solo(clock), Session::host(config, options, seed, Time::default())));
            }
            Entrance::Host(options) => {
                let network = listen(&config, config.port)?;
                let now = network.now();
                (network, config.bind, Session::host(config, options, seed, now))
            }
            Entrance::Join(address) => {
                let addresses = resolve(&address, DEFAULT_PORT)?;
                if config.role != Role::Person {
                    config.bind = config.bind.or(loopback_for(&addresses));
                }
                let network = listen(&config, 0)?;
                let (port, now) = (network.port(), network.now());
                (network, config.bind, Session::join(config, addresses, port, seed, now))
            }
        };
        let sockets = Sockets {
            network,
            bind,
            listening: None,
            beacon: None,
            next_addresses: Time::default(),
            gateway,
        };
        Ok((Self::Online(Box::new(sockets)), session))
    }

    pub(super) fn clock(&self) -> Clock {
        match self {
            Self::Solo(clock) => *clock,
            Self::Online(sockets) => Clock::Running { zero: sockets.network.started() },
        }
    }

    pub(super) fn now(&self) -> Time {
        self.clock().read(Instant::now())
    }

    /// Waits until there is something to do, and updates the session's node.
    pub(super) fn pump(&mut self, session: &mut Session, person: impl Fn(Seat) -> Input) {
        let Session { node, pilot, .. } = session;
        let pilot = |state: &_, object| pilot.input(state, object, &person);
        match self {
            Self::Online(sockets) => sockets.network.pump(node, pilot),
            Self::Solo(Clock::Paused(now)) => {
                std::thread::sleep(NAP);
                node.update(*now, pilot);
            }
            Self::Solo(clock) => {
                std::thread::sleep((node.deadline() - clock.read(Instant::now())).min(NAP));
                node.update(clock.read(Instant::now()), pilot);
            }
        }
    }

    pub(super) fn pause(&mut self, paused: bool) {
        let now = self.now();
        if let Self::Solo(clock) = self {
            let zero = Instant::now().checked_sub(now.0).unwrap_or_else(Instant::now);
            *clock = if paused { Clock::Paused(now) } else { Clock::Running { zero } };
        }
    }

    pub(super) fn set_port(&mut self, port: u16) {
        if let Self::Online(sockets) = self
            && let Some(listening) = &mut sockets.listening
        {
            listening.problem = sockets.network.change_port(port).err().map(|error| error.to_string());
            listening.port = sockets.network.port();
        }
    }

    pub(super) fn open_to_internet(&mut self, wanted: bool) {
        if let Self::Online(sockets) = self {
            sockets.gateway.wanted = wanted;
        }
    }

    /// While this end hosts: answers the LAN's probes, and tells where it can be reached.
    pub(super) fn advertise(&mut self, session: &Session) -> Option<Listening> {
        let Self::Online(sockets) = self else { return None };
        let Some(room) = session.node.room_id().filter(|_| session.node.is_host()) else {
            (sockets.listening, sockets.beacon) = (None, None);
            sockets.gateway.update(None);
            return None;
        };
        let (port, now) = (sockets.network.port(), sockets.network.now());
        let listening = sockets.listening.get_or_insert_with(|| {
            session.notify(Notice::Listening(port));
            if sockets.bind.is_none_or(|ip| ip.is_unspecified()) {
                let warn = |error: &_| tracing::warn!(%error, "this game will not be listed on the LAN");
                sockets.beacon = Beacon::open(DISCOVERY_PORT).inspect_err(warn).ok();
            }
            Listening { port, ..Listening::default() }
        });
        if listening.addresses.is_empty()
            || now >= sockets.next_addresses && session.node.match_id().is_none()
        {
            sockets.next_addresses = now + ADDRESS_REFRESH;
            listening.addresses = local_addresses();
            listening
                .addresses
                .retain(|own| sockets.bind.is_none_or(|ip| ip == own.ip || ip.is_unspecified()));
        }
        let internet = sockets.gateway.update(Some(port));
        if std::mem::replace(&mut listening.internet, internet) != internet {
            session.notify(Notice::Internet(internet, port));
        }
        if let Some(beacon) = &mut sockets.beacon {
            beacon.answer(room, port, || session.advert());
        }
        Some(listening.clone())
    }

    pub(super) fn leave(self, session: &mut Session) {
        if let Self::Online(sockets) = self {
            LEAVING.fetch_add(1, Ordering::SeqCst);
            let Sockets { network, mut gateway, .. } = *sockets;
            // The port is this room's until the router has let go of it too.
            network.leave(&mut session.node);
            gateway.close();
            LEAVING.fetch_sub(1, Ordering::SeqCst);
        }
    }
}

fn listen(config: &RoomConfig, port: u16) -> Result<Network, RoomError> {
    loop {
        let may_be_ours = LEAVING.load(Ordering::SeqCst) > 0;
        match Network::listen(&config.identity, config.bind, port) {
            Err(ListenError::InUse(_)) if may_be_ours => std::thread::sleep(NAP),
            result => return result.map_err(|error| RoomError::Listen(error.to_string())),
        }
    }
}

/// A bot that is sent to this machine has no business with any other. IPv4 is the one that all hosts have.
fn loopback_for(addresses: &[SocketAddr]) -> Option<IpAddr> {
    let all_local = addresses.iter().all(|address| address.ip().is_loopback());
    addresses.iter().map(SocketAddr::ip).min_by_key(IpAddr::is_ipv6).filter(|_| all_local)
}

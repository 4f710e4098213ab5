//! What a session runs on: sockets, or for a solo race only a clock.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use hairpin_netcode::online::MasterAddress;
use hairpin_netcode::{ListenError, Network, PublicKey, Time, local_addresses, resolve};
use hairpin_sim::Input;

use super::exchange::Clock;
use super::port_search::PortSearch;
use crate::network::advertiser::Signpost;
use crate::network::online::loopback_for;
use crate::session::Session;
use crate::{DEFAULT_MASTER_PORT, Listening, RaceOptions, Role, RoomConfig, RoomError, Seat, Wish};

/// The longest that a solo room sleeps, and so the longest that a command waits.
const NAP: Duration = Duration::from_millis(10);

/// Rooms of this process that have been left, and hold their port until their goodbyes are delivered.
static LEAVING: AtomicUsize = AtomicUsize::new(0);

pub(super) enum Entrance {
    Solo(RaceOptions),
    Host(RaceOptions),
    Join(String),
    Find { address: String, known: Option<PublicKey>, wish: Wish },
}

pub(super) struct Sockets {
    network: Network,
    signpost: Signpost,
    /// Where this machine reaches a room that it has opened, until its player has been told.
    opened_at: Option<SocketAddr>,
    port_search: PortSearch,
    /// Where a guest is looked for if it takes over. None if its host is on this machine, and may want it back.
    usual_port: Option<u16>,
}

pub(super) enum Transport {
    Solo(Clock),
    Online(Box<Sockets>),
}

impl Transport {
    pub(super) fn open(mut config: RoomConfig, entrance: Entrance) -> Result<(Self, Session), RoomError> {
        let random = hairpin_netcode::Identity::generate().secret();
        let seed = xxhash_rust::xxh3::xxh3_64(&random);
        let mut look_up = |address: &str, port| {
            let addresses = resolve(address, port)?;
            if config.role != Role::Person {
                config.bind = config.bind.or(loopback_for(&addresses));
            }
            Ok::<_, RoomError>(addresses)
        };
        let (mut addresses, port) = match &entrance {
            Entrance::Solo(options) => {
                let clock = Clock::Running { zero: Instant::now() };
                return Ok((
                    Self::Solo(clock),
                    Session::host(config, options.clone(), seed, Time::default()),
                ));
            }
            Entrance::Host(_) => (Vec::new(), config.port),
            Entrance::Join(address) => (look_up(address, 0)?, 0),
            Entrance::Find { address, .. } => (look_up(address, DEFAULT_MASTER_PORT)?, 0),
        };
        let network = listen(&config, port)?;
        let own_ip = config.bind.filter(|ip| !ip.is_unspecified()).unwrap_or(Ipv4Addr::LOCALHOST.into());
        let opened_at =
            matches!(entrance, Entrance::Host(_)).then(|| SocketAddr::new(own_ip, network.port()));
        let port_search = PortSearch::new(&mut addresses, config.bind);
        let own_addresses =
            if matches!(entrance, Entrance::Join(_)) { local_addresses() } else { Vec::new() };
        let is_here = |host: &SocketAddr| {
            host.ip().is_loopback() || own_addresses.iter().any(|own| own.ip == host.ip())
        };
        let usual_port = Some(config.port).filter(|port| *port != 0 && !addresses.iter().all(is_here));
        let mut signpost = Signpost::new(config.bind, config.internet);
        signpost.tells_its_port = matches!(entrance, Entrance::Join(_));
        let sockets = Sockets { network, signpost, opened_at, port_search, usual_port };
        let now = sockets.network.now();
        let session = match entrance {
            Entrance::Solo(options) | Entrance::Host(options) => Session::host(config, options, seed, now),
            Entrance::Join(_) => {
                let bound = config.bind.filter(|ip| !ip.is_unspecified());
                let own_ip = bound.or(own_addresses.first().map(|own| own.ip)).unwrap_or(own_ip);
                Session::join(config, addresses, (own_ip, sockets.network.port()).into(), seed, now)
            }
            Entrance::Find { known, wish, .. } => {
                Session::find(config, MasterAddress::new(addresses, known), wish, seed, now)
            }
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
            Self::Online(sockets) => {
                sockets.port_search.update(sockets.network.now(), node);
                sockets.network.pump(node, pilot);
            }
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
            && let Some(listening) = &mut sockets.signpost.listening
        {
            listening.problem = sockets.network.change_port(port).err().map(|error| error.to_string());
            listening.port = sockets.network.port();
        }
    }

    pub(super) fn open_to_internet(&mut self, wanted: bool) {
        if let Self::Online(sockets) = self {
            sockets.signpost.gateway.wanted = wanted;
        }
    }

    /// While this end hosts: answers the LAN's probes, and tells where it can be reached.
    pub(super) fn advertise(&mut self, session: &Session) -> Option<Listening> {
        let Self::Online(sockets) = self else { return None };
        let Sockets { network, signpost, opened_at, usual_port, .. } = &mut **sockets;
        match session.node.room_id().filter(|_| session.node.is_host()) {
            Some(room) => {
                if let Some(Err(error)) = usual_port.take().map(|port| network.add_port(port)) {
                    tracing::debug!(%error, "hosting on the guest's own port");
                }
                signpost.update(network.now(), network.port(), session.node.match_id().is_none(), |notice| {
                    session.notify(notice)
                });
                opened_at.take().into_iter().for_each(|address| session.notify_joined(address));
                signpost.answer(room, || session.advert());
            }
            None => signpost.take_down(),
        }
        signpost.listening.clone()
    }

    pub(super) fn leave(self, session: &mut Session) {
        if let Self::Online(sockets) = self {
            LEAVING.fetch_add(1, Ordering::SeqCst);
            let Sockets { network, mut signpost, .. } = *sockets;
            // The port is this room's until the router has let go of it too.
            network.leave(&mut session.node);
            signpost.gateway.close();
            LEAVING.fetch_sub(1, Ordering::SeqCst);
        }
    }
}

fn listen(config: &RoomConfig, port: u16) -> Result<Network, RoomError> {
    loop {
        let may_be_ours = LEAVING.load(Ordering::SeqCst) > 0;
        match Network::listen(&config.identity, config.bind, port) {
            Err(ListenError::InUse(_)) if may_be_ours => std::thread::sleep(NAP),
            result => return Ok(result?),
        }
    }
}

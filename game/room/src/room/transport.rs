//! What a session runs on: sockets, or for a solo race only a clock.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use hairpin_netcode::online::MasterAddress;
use hairpin_netcode::{
    Invitation, InvitationError, ListenError, Network, PublicKey, Time, local_addresses, resolve,
};
use hairpin_sim::Input;

use super::clock::{NodeAt, Steps};
use super::mailbox::RoomTime;
use super::port_search::PortSearch;
use crate::network::advertiser::Advertiser;
use crate::network::online::loopback_for;
use crate::session::Session;
use crate::{Clock, DEFAULT_MASTER_PORT, Listening, RaceOptions, Role, RoomConfig, RoomError, Seat, Wish};

/// The longest that a solo room sleeps, and so the longest that a command waits.
const NAP: Duration = Duration::from_millis(10);

/// How many rooms of this process have been left, but hold their port until their goodbyes are delivered.
static LEAVING: AtomicUsize = AtomicUsize::new(0);

pub(super) enum Entrance {
    Solo(RaceOptions),
    Host(RaceOptions),
    Join(String),
    Invited(Invitation),
    Find { address: String, known: Option<PublicKey>, wish: Wish },
}

impl Entrance {
    /// Tells an invitation from an address.
    fn read(self) -> Result<Self, RoomError> {
        let Self::Join(text) = &self else { return Ok(self) };
        match text.parse() {
            Ok(invitation) => Ok(Self::Invited(invitation)),
            Err(InvitationError::Absent) => Ok(self),
            Err(error) => Err(RoomError::Invitation(error)),
        }
    }
}

struct Sockets {
    network: Network,
    advertiser: Advertiser,
    /// The local address of a room that this machine has opened, until it has been sent in `Notice::Joined`.
    opened_at: Option<SocketAddr>,
    port_search: PortSearch,
    /// The port that a guest also listens on if it takes over. None if its host is on this machine, and may need the
    /// port again.
    usual_port: Option<u16>,
}

pub(super) struct Transport {
    clock: Clock,
    pub(super) time: RoomTime,
    /// None in a solo room.
    sockets: Option<Sockets>,
}

impl Transport {
    pub(super) fn open(mut config: RoomConfig, entrance: Entrance) -> Result<(Self, Session), RoomError> {
        let entrance = entrance.read()?;
        let random = hairpin_netcode::Identity::generate().secret();
        let seed = xxhash_rust::xxh3::xxh3_64(&random);
        let clock = config.clock.clone();
        let mut look_up = |address: &str, port| {
            let addresses = resolve(address, port)?;
            if config.role != Role::Person {
                config.bind = config.bind.or(loopback_for(&addresses));
            }
            Ok::<_, RoomError>(addresses)
        };
        let (mut addresses, port) = match &entrance {
            Entrance::Solo(options) => {
                let solo = Self { time: RoomTime::Running { zero: clock.now() }, clock, sockets: None };
                return Ok((solo, Session::host(config, options.clone(), seed, Time::default())));
            }
            Entrance::Host(_) => (Vec::new(), config.port),
            Entrance::Join(address) => (look_up(address, 0)?, 0),
            Entrance::Invited(invitation) => {
                let relay = invitation.relay().host().parse().ok();
                config.bind = config
                    .bind
                    .or(relay.filter(|ip: &IpAddr| ip.is_loopback() && config.role != Role::Person));
                (Vec::new(), 0)
            }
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
        let mut advertiser = Advertiser::new(config.bind, config.internet);
        advertiser.tells_its_port = matches!(entrance, Entrance::Join(_));
        let sockets = Sockets { network, advertiser, opened_at, port_search, usual_port };
        let zero = if clock.is_stepped() { clock.now() } else { sockets.network.started() };
        let time = RoomTime::Running { zero };
        let now = time.read(clock.now());
        let session = match entrance {
            Entrance::Solo(options) | Entrance::Host(options) => Session::host(config, options, seed, now),
            Entrance::Join(_) => {
                let bound = config.bind.filter(|ip| !ip.is_unspecified());
                let own_ip = bound.or(own_addresses.first().map(|own| own.ip)).unwrap_or(own_ip);
                Session::join(config, addresses, (own_ip, sockets.network.port()).into(), seed, now)
            }
            Entrance::Invited(invitation) => Session::join_invited(config, invitation, seed, now),
            Entrance::Find { known, wish, .. } => {
                Session::find(config, MasterAddress::new(addresses, known), wish, seed, now)
            }
        };
        Ok((Self { clock, time, sockets: Some(sockets) }, session))
    }

    pub(super) fn is_solo(&self) -> bool {
        self.sockets.is_none()
    }

    pub(super) fn now(&self) -> Time {
        self.time.read(self.clock.now())
    }

    /// Waits until there is something to do, and updates the session's node. A stepped clock has `steps`.
    pub(super) fn pump(
        &mut self,
        session: &mut Session,
        steps: Option<&mut Steps>,
        person: impl Fn(Seat) -> Input,
    ) {
        let Session { node, local_drivers, .. } = session;
        let input_of = |state: &_, object| local_drivers.input(state, object, &person);
        match (steps, self.time) {
            (Some(steps), _) => steps.wait(NAP),
            // The network does the waiting.
            (None, _) if !self.is_solo() => {}
            (None, RoomTime::Paused(_)) => std::thread::sleep(NAP),
            (None, RoomTime::Running { .. }) => std::thread::sleep((node.deadline() - self.now()).min(NAP)),
        }
        let now = self.now();
        let Some(Sockets { network, port_search, .. }) = &mut self.sockets else {
            return node.update(now, input_of);
        };
        port_search.update(now, node);
        if self.clock.is_stepped() {
            network.drive(&mut NodeAt { node, now, input_of });
        } else {
            network.pump(node, input_of);
        }
    }

    pub(super) fn pause(&mut self, paused: bool) {
        if self.is_solo() {
            let instant = self.clock.now();
            let now = self.time.read(instant);
            let zero = instant.checked_sub(now.0).unwrap_or(instant);
            self.time = if paused { RoomTime::Paused(now) } else { RoomTime::Running { zero } };
        }
    }

    pub(super) fn set_port(&mut self, port: u16) {
        if let Some(sockets) = &mut self.sockets
            && let Some(listening) = &mut sockets.advertiser.listening
        {
            listening.problem = sockets.network.change_port(port).err();
            listening.port = sockets.network.port();
        }
    }

    pub(super) fn open_to_internet(&mut self, wanted: bool) {
        if let Some(sockets) = &mut self.sockets {
            sockets.advertiser.gateway.wanted = wanted;
        }
    }

    /// While this machine hosts: answers the LAN's probes, and returns where it can be reached.
    pub(super) fn advertise(&mut self, session: &Session) -> Option<Listening> {
        let now = self.now();
        let Sockets { network, advertiser, opened_at, usual_port, .. } = self.sockets.as_mut()?;
        match session.node.room_id().filter(|_| session.node.is_host()) {
            Some(room) => {
                if let Some(Err(error)) = usual_port.take().map(|port| network.add_port(port)) {
                    tracing::debug!(%error, "hosting on the guest's own port");
                }
                advertiser.update(now, network.port(), session.node.match_id().is_none(), |notice| {
                    session.notify(notice)
                });
                opened_at.take().into_iter().for_each(|address| session.notify_joined(Some(address)));
                advertiser.answer(room, || session.advert());
            }
            None => advertiser.stop(),
        }
        advertiser.listening.clone()
    }

    pub(super) fn leave(self, session: &mut Session) {
        if let Some(sockets) = self.sockets {
            LEAVING.fetch_add(1, Ordering::SeqCst);
            let Sockets { network, mut advertiser, .. } = sockets;
            // The port counts as in use until the router has closed it too.
            network.leave(&mut session.node);
            advertiser.gateway.close();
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

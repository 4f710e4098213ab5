//! Finds the rooms of a LAN: a browser broadcasts a probe on every adapter, and each host answers it.

use std::collections::BTreeMap;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use if_addrs::IfAddr;
use socket2::{Domain, Protocol, Socket, Type};

use crate::core::impls::debug_with;
use crate::{RateLimit, RoomId, Time, Wire, wire};

const MAGIC: [u8; 8] = *b"hpnLAN01";
/// A probe is padded to this and no answer is longer, so a forged probe gains its sender nothing.
const PACKET_BYTES: usize = 512;
const PROBE_INTERVAL: Duration = Duration::from_secs(1);
const FORGET_AFTER: Duration = Duration::from_millis(3500);
const ANSWERS_PER_SECOND: u32 = 100;
const MAX_ROOMS: usize = 64;
/// Packets read in one call, so that a flood cannot hold the caller.
const PACKETS_A_POLL: usize = 128;

fn received(socket: &UdpSocket) -> impl Iterator<Item = (Vec<u8>, SocketAddr)> {
    let mut buffer = [0; PACKET_BYTES];
    let results = (0..PACKETS_A_POLL)
        .map(move |_| socket.recv_from(&mut buffer).map(|(length, from)| (buffer[..length].to_vec(), from)));
    // Windows also reports here that an earlier packet was refused, or that this one is too long.
    results
        .take_while(|result| !matches!(result, Err(error) if error.kind() == io::ErrorKind::WouldBlock))
        .flatten()
}

/// Makes a host visible to [`Browser`]s.
pub struct Beacon {
    socket: UdpSocket,
    started: Instant,
    answers: RateLimit,
}

debug_with!([] Beacon: socket);

impl Beacon {
    /// Listens for probes on a UDP port that the game has chosen for this. Several hosts on one machine share it.
    pub fn open(discovery_port: u16) -> io::Result<Self> {
        Self::open_on(Ipv4Addr::UNSPECIFIED, discovery_port)
    }

    /// The same on one address of this machine, for a game that listens on no other.
    pub fn open_on(ip: Ipv4Addr, discovery_port: u16) -> io::Result<Self> {
        let socket = Socket::new(Domain::IPV4, Type::DGRAM, Some(Protocol::UDP))?;
        socket.set_reuse_address(true)?;
        #[cfg(target_os = "macos")]
        socket.set_reuse_port(true)?;
        socket.set_nonblocking(true)?;
        socket.bind(&SocketAddr::from((ip, discovery_port)).into())?;
        let answers = RateLimit::new(ANSWERS_PER_SECOND, ANSWERS_PER_SECOND);
        Ok(Self { socket: socket.into(), started: Instant::now(), answers })
    }

    /// Answers the probes that have come, without blocking. Call it a few times a second.
    /// `about` is what browsers show; if it encodes to more than 490 bytes, nothing is sent.
    pub fn answer<T: Wire>(&mut self, room: RoomId, port: u16, about: impl Fn() -> T) {
        for (probe, from) in received(&self.socket) {
            if probe.len() == PACKET_BYTES
                && probe.starts_with(&MAGIC)
                && self.answers.allow(Time(self.started.elapsed()))
            {
                let answer = wire::encode(&(MAGIC, room, port, about()));
                if answer.len() < PACKET_BYTES {
                    let _ = self.socket.send_to(&answer, from);
                }
            }
        }
    }
}

pub(crate) fn parse_answer<T: Wire>(bytes: &[u8]) -> Option<(RoomId, u16, T)> {
    match wire::decode(bytes) {
        Ok((MAGIC, room, port, about)) => Some((room, port, about)),
        _ => None,
    }
}

/// A room that has answered.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Found<T> {
    /// Where to join it.
    pub address: SocketAddr,
    /// What its host says about it. Anyone on the LAN can say anything.
    pub about: T,
}

/// Keeps a list of the rooms on the LAN.
pub struct Browser<T> {
    socket: UdpSocket,
    discovery_port: u16,
    /// None for the whole LAN.
    machine: Option<Ipv4Addr>,
    next_probe: Instant,
    rooms: BTreeMap<RoomId, (Found<T>, Instant)>,
}

debug_with!([T] Browser<T>: discovery_port);

impl<T: Wire> Browser<T> {
    /// Looks for the [`Beacon`]s of this port.
    pub fn open(discovery_port: u16) -> io::Result<Self> {
        let browser = Self::bind(Ipv4Addr::UNSPECIFIED, None, discovery_port)?;
        browser.socket.set_broadcast(true)?;
        Ok(browser)
    }

    /// Asks one machine only, from the address `own` of this one. It finds a host whose port is not known.
    pub fn of_machine(machine: Ipv4Addr, own: Ipv4Addr, discovery_port: u16) -> io::Result<Self> {
        Self::bind(own, Some(machine), discovery_port)
    }

    fn bind(own: Ipv4Addr, machine: Option<Ipv4Addr>, discovery_port: u16) -> io::Result<Self> {
        let socket = UdpSocket::bind((own, 0))?;
        socket.set_nonblocking(true)?;
        Ok(Self { socket, discovery_port, machine, next_probe: Instant::now(), rooms: BTreeMap::new() })
    }

    /// Probes if that is due, reads the answers without blocking, and gives each room once.
    pub fn poll(&mut self) -> impl Iterator<Item = &Found<T>> {
        let now = Instant::now();
        if now >= self.next_probe {
            self.next_probe = now + PROBE_INTERVAL;
            self.probe();
        }
        self.rooms.retain(|_, (_, heard)| now - *heard < FORGET_AFTER);
        for (answer, from) in received(&self.socket) {
            let Some((room, port, about)) = parse_answer(&answer) else { continue };
            let address = SocketAddr::new(self.machine.map_or(from.ip(), Into::into), port);
            // A host that answers on two adapters keeps the address that it was first seen at.
            let welcome = self
                .rooms
                .get(&room)
                .map_or(self.rooms.len() < MAX_ROOMS, |known| known.0.address == address);
            if welcome {
                self.rooms.insert(room, (Found { address, about }, now));
            }
        }
        self.rooms.values().map(|(found, _)| found)
    }

    /// The broadcast address of each adapter, because 255.255.255.255 leaves by the default route only.
    fn probe(&self) {
        let mut probe = [0; PACKET_BYTES];
        probe[..MAGIC.len()].copy_from_slice(&MAGIC);
        if let Some(machine) = self.machine {
            let _ = self.socket.send_to(&probe, (machine, self.discovery_port));
            return;
        }
        let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        interfaces.sort_by_key(if_addrs::Interface::is_loopback);
        for interface in interfaces {
            if let IfAddr::V4(own) = interface.addr {
                let _ = self.socket.send_to(&probe, (own.ip | !own.netmask, self.discovery_port));
            }
        }
    }
}

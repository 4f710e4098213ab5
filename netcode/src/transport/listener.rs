//! The sockets of one port.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use quinn::{Endpoint, Runtime, ServerConfig, TokioRuntime};
use socket2::{Domain, Protocol, Socket, Type};
use tokio::sync::mpsc;
use tokio::task::AbortHandle;

use super::arrival::ArrivalClock;
use super::connection::{self, LinkReport};
use super::plain_socket::PlainSocket;
use super::shared_socket::SharedSocket;
use super::tolerant_socket::TolerantSocket;
use super::tuning;
use crate::LinkId;
use crate::limits::{MAX_PLAYERS, MAX_STRANGERS};

/// Past this many connections a caller must first show that its address is its own, which costs us no state.
const PROVE_ADDRESS_PAST: usize = MAX_STRANGERS;
const RECEIVE_BUFFER_BYTES: usize = 2 << 20;

/// The count of accepted links and the limit on open ones, which a network's listeners share.
#[derive(Default)]
pub(super) struct LinkLimit {
    accepted: AtomicU64,
    allowed: AtomicUsize,
}

impl LinkLimit {
    pub(super) fn allow(&self, links: usize) {
        self.allowed.store(links, Ordering::Relaxed);
    }

    pub(super) fn next_link(&self) -> LinkId {
        LinkId::Accepted(self.accepted.fetch_add(1, Ordering::Relaxed))
    }

    pub(super) fn limit(&self) -> usize {
        self.allowed.load(Ordering::Relaxed).max(MAX_PLAYERS).saturating_add(2 * MAX_STRANGERS)
    }
}

/// Why a port cannot be listened on. Each displays as a sentence for the player.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ListenError {
    /// Another program has the port.
    #[error("Port {0} is in use. Close the other game or server that has it, or choose another port.")]
    InUse(u16),
    /// The system does not let this user have the port.
    #[error("The system does not allow port {0}. Choose another, from 1024 to 65535.")]
    Forbidden(u16),
    /// No adapter has the address.
    #[error("{0} is not an address of this computer. Choose one that is.")]
    NotOurs(IpAddr),
    /// Anything else.
    #[error("Cannot listen on port {port}: {source}. Try another port.")]
    Other {
        /// The port.
        port: u16,
        /// What the system said.
        source: io::Error,
    },
}

impl ListenError {
    pub(super) fn of(ip: IpAddr, port: u16, source: io::Error) -> Self {
        match source.kind() {
            io::ErrorKind::AddrInUse => Self::InUse(port),
            io::ErrorKind::PermissionDenied => Self::Forbidden(port),
            io::ErrorKind::AddrNotAvailable => Self::NotOurs(ip),
            _ => Self::Other { port, source },
        }
    }
}

/// A copy of the system's error keeps its kind and its message.
impl Clone for ListenError {
    fn clone(&self) -> Self {
        match *self {
            Self::InUse(port) => Self::InUse(port),
            Self::Forbidden(port) => Self::Forbidden(port),
            Self::NotOurs(ip) => Self::NotOurs(ip),
            Self::Other { port, ref source } => {
                Self::Other { port, source: io::Error::new(source.kind(), source.to_string()) }
            }
        }
    }
}

/// Two are equal if they read the same.
impl PartialEq for ListenError {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

#[derive(Clone)]
pub(super) struct BoundSocket {
    address: SocketAddr,
    pub(super) endpoint: Endpoint,
    pub(super) socket: Arc<SharedSocket>,
}

pub(super) struct Listener {
    /// One for each family of addresses. A socket for both hides a clash of ports on Windows.
    sockets: Vec<BoundSocket>,
    tasks: Vec<AbortHandle>,
    pub(super) accepting: bool,
}

impl Listener {
    pub(super) fn bind(
        ip: Option<IpAddr>,
        port: u16,
        link_limit: &Arc<LinkLimit>,
        reports: &mpsc::Sender<LinkReport>,
        packets: &Arc<AtomicUsize>,
    ) -> Result<Self, ListenError> {
        let bind = |ip: IpAddr, port| BoundSocket::new((ip, port).into(), reports, packets);
        let first_ip = ip.unwrap_or(Ipv4Addr::UNSPECIFIED.into());
        let first = bind(first_ip, port).map_err(|source| ListenError::of(first_ip, port, source))?;
        // A machine without IPv6 is no reason to fail.
        let second =
            ip.is_none().then(|| bind(Ipv6Addr::UNSPECIFIED.into(), first.address.port()).ok()).flatten();
        let sockets: Vec<_> = [first].into_iter().chain(second).collect();
        let spawn = |bound: &BoundSocket| {
            tokio::spawn(accept(bound.clone(), link_limit.clone(), reports.clone())).abort_handle()
        };
        Ok(Self { tasks: sockets.iter().map(spawn).collect(), sockets, accepting: false })
    }

    pub(super) fn port(&self) -> u16 {
        self.sockets[0].address.port()
    }

    pub(super) fn accept(&mut self, config: Option<&ServerConfig>) {
        self.accepting = config.is_some();
        self.sockets.iter().for_each(|bound| bound.endpoint.set_server_config(config.cloned()));
    }

    pub(super) fn is_spent(&self) -> bool {
        !self.accepting && self.sockets.iter().all(|bound| bound.endpoint.open_connections() == 0)
    }

    pub(super) fn socket_for(&self, peer: SocketAddr) -> Option<&BoundSocket> {
        self.sockets.iter().find(|bound| bound.address.is_ipv4() == peer.is_ipv4())
    }

    /// Whether the system tells when each packet arrived.
    pub(super) fn knows_arrivals(&self) -> bool {
        self.sockets.iter().all(|bound| bound.socket.arrivals.is_some())
    }

    pub(super) fn stop(&mut self) {
        self.accept(None);
        self.tasks.iter().for_each(AbortHandle::abort);
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.stop();
    }
}

impl BoundSocket {
    fn new(
        address: SocketAddr,
        reports: &mpsc::Sender<LinkReport>,
        packets: &Arc<AtomicUsize>,
    ) -> io::Result<Self> {
        let socket = udp_socket(address)?;
        let arrivals = ArrivalClock::start(&socket);
        let (socket, arrivals) = match TokioRuntime.wrap_udp_socket(socket) {
            Ok(socket) => (socket, arrivals),
            Err(error) => {
                tracing::debug!(%error, "falling back to a plain socket");
                (PlainSocket::wrap(udp_socket(address)?)?, None)
            }
        };
        let (reports, packets) = (reports.downgrade(), packets.clone());
        let socket = Arc::new(SharedSocket { socket: TolerantSocket(socket), arrivals, reports, packets });
        let endpoint = Endpoint::new_with_abstract_socket(
            tuning::endpoint(),
            None,
            socket.clone(),
            Arc::new(TokioRuntime),
        )?;
        Ok(Self { address: endpoint.local_addr()?, endpoint, socket })
    }
}

fn udp_socket(address: SocketAddr) -> io::Result<std::net::UdpSocket> {
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, Some(Protocol::UDP))?;
    if address.is_ipv6() {
        socket.set_only_v6(true)?;
    }
    // A server hears hundreds of guests on this one socket. A system that grants less is no reason to fail.
    let _ = socket.set_recv_buffer_size(RECEIVE_BUFFER_BYTES);
    socket.bind(&address.into())?;
    Ok(socket.into())
}

async fn accept(
    BoundSocket { endpoint, socket, .. }: BoundSocket,
    link_limit: Arc<LinkLimit>,
    reports: mpsc::Sender<LinkReport>,
) {
    while let Some(incoming) = endpoint.accept().await {
        match endpoint.open_connections() {
            open if open >= link_limit.limit() => incoming.refuse(),
            PROVE_ADDRESS_PAST.. if !incoming.remote_address_validated() => _ = incoming.retry(),
            _ => {
                if let Ok(connecting) = incoming.accept() {
                    let link = link_limit.next_link();
                    tokio::spawn(connection::run(link, connecting, socket.clone(), reports.clone()));
                }
            }
        }
    }
}

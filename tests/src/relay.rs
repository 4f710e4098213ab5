//! A bad network between UDP clients and one server, on loopback.

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// How often the sockets are read, and so how exact a delay is.
const POLL: Duration = Duration::from_millis(1);

#[derive(Default)]
struct Switches {
    stop: AtomicBool,
    change_ports: AtomicBool,
}

/// Clients connect to [`port`](Self::port). It stops when it is dropped.
pub struct Relay {
    pub port: u16,
    switches: Arc<Switches>,
    thread: Option<JoinHandle<()>>,
}

impl Relay {
    /// The jitter and the loss apply to each direction.
    pub fn new(server_port: u16, round_trip_ms: u64, jitter_ms: u64, loss_percent: u32) -> Self {
        let front = Arc::new(socket());
        let port = front.local_addr().expect("it is bound").port();
        let switches = Arc::<Switches>::default();
        let shared = switches.clone();
        let thread = thread::spawn(move || {
            let server = SocketAddr::from((Ipv4Addr::LOCALHOST, server_port));
            let mut random = fastrand::Rng::with_seed(1);
            let mut upstreams: BTreeMap<SocketAddr, Arc<UdpSocket>> = BTreeMap::new();
            let mut in_flight = Vec::new();
            while !shared.stop.load(Ordering::Relaxed) {
                if shared.change_ports.swap(false, Ordering::Relaxed) {
                    upstreams.values_mut().for_each(|upstream| *upstream = Arc::new(socket()));
                }
                let mut arrivals = Vec::new();
                for (bytes, client) in drain(&front) {
                    let upstream = upstreams.entry(client).or_insert_with(|| Arc::new(socket()));
                    arrivals.push((upstream.clone(), bytes, server));
                }
                for (client, upstream) in &upstreams {
                    arrivals.extend(drain(upstream).map(|(bytes, _)| (front.clone(), bytes, *client)));
                }
                for packet in arrivals {
                    let delay = (round_trip_ms / 2 + random.u64(..=2 * jitter_ms)).saturating_sub(jitter_ms);
                    if random.u32(..100) >= loss_percent {
                        in_flight.push((Instant::now() + Duration::from_millis(delay), packet));
                    }
                }
                for (_, (socket, bytes, to)) in in_flight.extract_if(.., |(due, _)| *due <= Instant::now()) {
                    let _ = socket.send_to(&bytes, to);
                }
                thread::sleep(POLL);
            }
        });
        Self { port, switches, thread: Some(thread) }
    }

    /// Gives each client a new port, as a router does that has forgotten it.
    pub fn change_ports(&self) {
        self.switches.change_ports.store(true, Ordering::Relaxed);
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.switches.stop.store(true, Ordering::Relaxed);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn socket() -> UdpSocket {
    let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).expect("loopback has a free port");
    socket.set_nonblocking(true).expect("a socket can be non-blocking");
    socket
}

fn drain(socket: &UdpSocket) -> impl Iterator<Item = (Vec<u8>, SocketAddr)> {
    let mut buffer = [0; 2048];
    std::iter::from_fn(move || {
        socket.recv_from(&mut buffer).ok().map(|(length, from)| (buffer[..length].to_vec(), from))
    })
}

//! Datagrams on real sockets, where they travel beside QUIC's packets.

use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use hairpin_netcode::{Identity, LinkCommand, LinkEvent, LinkId, Machine, Network, Time};

const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

/// Notes what arrives on its one link, and is always due.
#[derive(Default)]
struct Log {
    link: Option<LinkId>,
    heard: Vec<(Time, Vec<u8>)>,
    commands: VecDeque<LinkCommand>,
}

impl Machine for Log {
    fn handle(&mut self, now: Time, event: LinkEvent) {
        match event {
            LinkEvent::Opened(link, ..) => self.link = Some(link),
            LinkEvent::Datagram(_, bytes) => self.heard.push((now, bytes)),
            event => panic!("{event:?}"),
        }
    }

    fn update(&mut self, now: Time) -> Time {
        now
    }

    fn poll_command(&mut self) -> Option<LinkCommand> {
        self.commands.pop_front()
    }

    fn can_defer_events(&self) -> bool {
        true
    }
}

fn socket() -> UdpSocket {
    let socket = UdpSocket::bind((LOOPBACK, 0)).unwrap();
    socket.set_nonblocking(true).unwrap();
    socket
}

/// A guest and a host, with a router between them.
struct Pair {
    ends: [(Network, Log); 2],
    inside: UdpSocket,
    outside: UdpSocket,
    /// What the router has passed on to the host.
    uploaded: Vec<Vec<u8>>,
}

impl Pair {
    fn linked() -> Self {
        let end = |()| (Network::listen(&Identity::generate(), Some(LOOPBACK), 0).unwrap(), Log::default());
        let mut pair =
            Self { ends: [(); 2].map(end), inside: socket(), outside: socket(), uploaded: Vec::new() };
        pair.ends[0]
            .1
            .commands
            .push_back(LinkCommand::Dial(LinkId::Dialled(1), pair.inside.local_addr().unwrap()));
        pair.until(|pair| pair.ends.iter().all(|(_, log)| log.link.is_some()));
        pair
    }

    fn address(&self, end: usize) -> SocketAddr {
        (LOOPBACK, self.ends[end].0.port()).into()
    }

    fn send(&mut self, end: usize, bytes: &[u8]) {
        let (network, log) = &mut self.ends[end];
        log.commands.push_back(LinkCommand::Datagram(log.link.unwrap(), bytes.to_vec()));
        network.flush(log);
    }

    fn times_heard(&self, end: usize, bytes: &[u8]) -> Vec<Time> {
        self.ends[end].1.heard.iter().filter(|(_, heard)| heard == bytes).map(|(time, _)| *time).collect()
    }

    fn route(&mut self) {
        let mut packet = [0; 2048];
        while let Ok(length) = self.inside.recv(&mut packet) {
            self.outside.send_to(&packet[..length], self.address(1)).unwrap();
            self.uploaded.push(packet[..length].to_vec());
        }
        while let Ok(length) = self.outside.recv(&mut packet) {
            self.inside.send_to(&packet[..length], self.address(0)).unwrap();
        }
    }

    #[track_caller]
    fn until(&mut self, mut done: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !done(self) {
            assert!(Instant::now() < deadline, "timed out");
            self.route();
            self.ends.iter_mut().for_each(|(network, log)| network.drive(log));
        }
    }
}

#[test]
fn a_datagram_costs_twenty_bytes_and_a_copy_of_it_is_not_delivered() {
    let mut pair = Pair::linked();
    let secret = [7; 777];
    pair.send(0, &secret);
    pair.until(|pair| !pair.times_heard(1, &secret).is_empty());
    let packet = pair.uploaded.iter().find(|packet| packet.len() == secret.len() + 20).unwrap();
    assert!(packet.windows(16).all(|part| part != &secret[..16]));
    pair.outside.send_to(packet, pair.address(1)).unwrap();
    pair.send(0, b"next");
    pair.until(|pair| !pair.times_heard(1, b"next").is_empty());
    assert_eq!(pair.times_heard(1, &secret).len(), 1);
}

#[test]
fn a_link_outlives_its_routers_change_of_port() {
    let mut pair = Pair::linked();
    pair.outside = socket();
    pair.until(|pair| {
        (0..2).for_each(|end| pair.send(end, b"again"));
        (0..2).all(|end| pair.times_heard(end, b"again").len() > 3)
    });
}

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[test]
fn a_datagram_that_has_waited_comes_with_the_time_of_its_arrival() {
    const WAIT: Duration = Duration::from_millis(40);
    let mut pair = Pair::linked();
    // A busy machine may hold up the reading of the clock, so one try in many is enough.
    let is_timed = (0..50).any(|number| {
        pair.send(0, &[number]);
        pair.route();
        let sent = pair.ends[1].0.now();
        std::thread::sleep(WAIT);
        pair.until(|pair| !pair.times_heard(1, &[number]).is_empty());
        pair.times_heard(1, &[number])[0] < sent + WAIT / 4
    });
    assert!(is_timed);
}

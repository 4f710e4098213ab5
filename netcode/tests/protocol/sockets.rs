//! The same protocol on real QUIC, over loopback.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use hairpin_netcode::testing::World;
use hairpin_netcode::{
    CloseReason, Config, Identity, LinkCommand, LinkEvent, ListenError, Machine, Network, Node, Refusal,
    RoomConfig, Status, Time,
};

use crate::pucks::{Pucks, Push, Setup, Sight};

const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

fn open() -> (Network, Config<Pucks>) {
    let identity = Identity::generate();
    let network = Network::listen(&identity, Some(LOOPBACK), 0).expect("loopback has a free port");
    (network, Config::new("Pucks 1", identity.public_key(), "Player", String::new()))
}

#[track_caller]
fn pump_until(network: &mut Network, node: &mut Node<Pucks>, mut done: impl FnMut(&mut Node<Pucks>) -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !done(node) {
        assert!(Instant::now() < deadline, "timed out");
        network.pump(node, |_, _| Default::default());
    }
}

fn last_word(node: &mut Node<Pucks>) -> Option<CloseReason> {
    std::iter::from_fn(|| node.poll_event()).find_map(|event| match event {
        hairpin_netcode::Event::Closed(reason) => Some(reason),
        _ => None,
    })
}

/// Counts its updates, and is never due.
struct Sleeper(u32);

impl Machine for Sleeper {
    fn handle(&mut self, _: Time, _: LinkEvent) {}

    fn update(&mut self, _: Time) -> Time {
        self.0 += 1;
        Time(Duration::MAX)
    }

    fn poll_command(&mut self) -> Option<LinkCommand> {
        None
    }
}

#[test]
fn a_machine_that_is_never_due_overflows_no_clock() {
    let (mut network, config) = open();
    let mut sleeper = Sleeper(0);
    network.drive(&mut sleeper);
    network.drive(&mut sleeper);

    let mut world = World::new(1);
    let id = world.add(config.key, Default::default(), sleeper);
    world.run_for(Duration::from_millis(1500));
    assert_eq!(world[id].0, 4);
}

#[test]
fn one_loop_that_never_waits_runs_a_host_and_a_guest() {
    let ((mut host_network, host_config), (mut guest_network, guest_config)) = (open(), open());
    let mut host = Node::host(host_config, RoomConfig::new(String::new()), host_network.now());
    // An idle node is due every 50 ms, and tokio's shortest sleep is 1 ms.
    let quickest = (0..200).map(|_| {
        let start = Instant::now();
        (0..10).for_each(|_| host_network.pump_now(&mut host, |_, _| Push::None));
        start.elapsed()
    });
    assert!(quickest.min().unwrap() < Duration::from_millis(5));

    let address = SocketAddr::new(LOOPBACK, host_network.port());
    let mut guest = Node::join(guest_config, vec![address], guest_network.now());
    [&mut host, &mut guest].into_iter().for_each(|node| node.set_loader(Pucks::new));
    let deadline = Instant::now() + Duration::from_secs(60);
    while host.confirmed().is_none_or(|state| state.objects()[0].last_push != Push::Right) {
        assert!(Instant::now() < deadline, "timed out");
        host_network.pump_now(&mut host, |_, _| Push::None);
        guest_network.pump_now(&mut guest, |_, _| Push::Right);
        if guest.me().is_some() && host.match_id().is_none() {
            let setup = Setup { owners: vec![guest.me()], ticks: u32::MAX, sight: Sight::Everything };
            host.as_host().unwrap().start(setup).unwrap();
        }
        thread::yield_now();
    }
    // Dropping a network waits for its peer, which nothing pumps any more.
    thread::scope(|scope| {
        scope.spawn(|| guest_network.leave(&mut guest));
        host_network.leave(&mut host);
    });
}

#[test]
fn a_port_in_use_is_named() {
    let (network, _) = open();
    let second = Network::listen(&Identity::generate(), Some(LOOPBACK), network.port());
    assert!(matches!(second, Err(ListenError::InUse(port)) if port == network.port()));
}

#[test]
fn a_guest_proves_its_key_survives_a_new_port_gets_a_large_lobby_and_hears_the_last_word() {
    let (mut network, config) = open();
    let mut host = Node::host(config, RoomConfig::new(String::new()), network.now());
    let large = "track ".repeat(200_000);
    let (mut guest_network, guest_config) = open();
    let key = guest_config.key;
    // The first address is of a family that the guest has no socket for.
    let addresses = vec!["[::1]:1".parse().unwrap(), SocketAddr::new(LOOPBACK, network.port())];
    let (tell, told) = mpsc::channel();

    thread::scope(|scope| {
        let guest = scope.spawn(|| {
            let mut node = Node::join(guest_config, addresses, guest_network.now());
            pump_until(&mut guest_network, &mut node, |node| node.lobby() == Some(&large));
            tell.send(()).unwrap();
            pump_until(&mut guest_network, &mut node, |node| node.status() == Status::Closed);
            last_word(&mut node)
        });
        pump_until(&mut network, &mut host, |node| node.players().count() == 2);
        let player = host.players().last().unwrap().clone();
        assert_eq!(player.key, key);

        let old_port = network.port();
        network.change_port(0).unwrap();
        assert_ne!(network.port(), old_port);
        host.as_host().unwrap().set_lobby(large.clone()).unwrap();
        pump_until(&mut network, &mut host, |_| told.try_recv().is_ok());
        host.as_host().unwrap().kick(player.id);
        network.leave(&mut host);
        assert_eq!(guest.join().unwrap(), Some(CloseReason::Refused(Refusal::Kicked)));
    });
}

//! The same protocol on real QUIC, over loopback.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use hairpin_netcode::{
    CloseReason, Config, Identity, ListenError, Network, Node, Refusal, RoomConfig, Status,
};

use crate::pucks::Pucks;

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

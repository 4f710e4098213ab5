//! Invitations on real sockets, through a relay on loopback.

use std::net::{Ipv4Addr, TcpListener};
use std::time::{Duration, Instant};

use hairpin_netcode::{
    CloseReason, Config, Event, Identity, Invitation, Network, Node, Path, Refusal, Relay, RelayError,
    RelayServer, RelayStatus, RoomConfig, Status,
};

use crate::pucks::Pucks;

fn relay_at(port: u16, identity: &Identity) -> Relay {
    Relay::new("127.0.0.1", port, identity.public_key()).unwrap()
}

fn start_relay() -> (RelayServer, Relay) {
    let identity = Identity::generate();
    let server = RelayServer::listen(&identity, Ipv4Addr::LOCALHOST.into(), 0).unwrap();
    let relay = relay_at(server.port(), &identity);
    (server, relay)
}

/// It takes calls and never answers, for as long as the listener is kept.
fn dead_relay() -> (TcpListener, Relay) {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let relay = relay_at(listener.local_addr().unwrap().port(), &Identity::generate());
    (listener, relay)
}

/// Each is on loopback, so it can reach no other relay.
#[derive(Default)]
struct Players(Vec<(Network, Node<Pucks>)>);

impl Players {
    fn add(&mut self, node: impl FnOnce(Config<Pucks>, hairpin_netcode::Time) -> Node<Pucks>) -> usize {
        let identity = Identity::generate();
        let network = Network::listen(&identity, Some(Ipv4Addr::LOCALHOST.into()), 0).unwrap();
        let node =
            node(Config::new("Pucks 1", identity.public_key(), "Player", String::new()), network.now());
        self.0.push((network, node));
        self.0.len() - 1
    }

    fn host(&mut self, relays: Vec<Relay>) -> usize {
        let host = self.add(|config, now| Node::host(config, RoomConfig::new(String::new()), now));
        self.0[host].1.as_host().unwrap().invite(relays);
        host
    }

    fn invitation(&mut self, host: usize) -> Invitation {
        self.until(host, |node| node.invitation())
    }

    fn paste(&mut self, invitation: &Invitation) -> usize {
        self.add(|config, now| Node::join_invited(config, invitation.clone(), now))
    }

    #[track_caller]
    fn until<T>(&mut self, who: usize, mut done: impl FnMut(&mut Node<Pucks>) -> Option<T>) -> T {
        let deadline = Instant::now() + Duration::from_secs(60);
        loop {
            if let Some(outcome) = done(&mut self.0[who].1) {
                return outcome;
            }
            assert!(Instant::now() < deadline, "timed out: {:?}", self.0[who].1);
            self.0.iter_mut().for_each(|(network, node)| network.pump_now(node, |_, _| Default::default()));
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    #[track_caller]
    fn until_out(&mut self, who: usize) -> CloseReason {
        self.until(who, |node| {
            std::iter::from_fn(|| node.poll_event())
                .find_map(|event| if let Event::Closed(reason) = event { Some(reason) } else { None })
        })
    }

    #[track_caller]
    fn until_the_relay_fails(&mut self, who: usize) -> RelayError {
        self.until(
            who,
            |node| if let RelayStatus::Failed(error) = node.relay_status() { Some(error) } else { None },
        )
    }
}

#[test]
fn the_relay_that_answers_is_chosen_and_a_direct_link_outlives_it() {
    let ((server, relay), (_listener, dead), mut players) = (start_relay(), dead_relay(), Players::default());
    let host = players.host(vec![dead, relay.clone()]);
    let invitation = players.invitation(host);
    assert_eq!(invitation.relay(), &relay);
    let guest = players.paste(&invitation);
    players.until(guest, |node| (node.player(node.me()?)?.path == Some(Path::Direct)).then_some(()));

    drop(server);
    let late = players.paste(&invitation);
    assert_eq!(players.until_out(late), CloseReason::Relay(RelayError::Unreachable));
    assert_eq!(players.until_the_relay_fails(host), RelayError::Unreachable);
    let guest = &players.0[guest].1;
    assert_eq!((guest.status(), guest.stats().reconnects), (Status::Connected, 0));
}

#[test]
fn a_withdrawn_invitation_and_an_old_one_each_have_their_cause() {
    let ((server, relay), mut players) = (start_relay(), Players::default());
    let host = players.host(vec![relay]);
    let invitation = players.invitation(host);
    players.0[host].1.as_host().unwrap().withdraw_invitation();
    let guest = players.paste(&invitation);
    assert_eq!(players.until_out(guest), CloseReason::Refused(Refusal::Withdrawn));

    players.0.clear();
    let guest = players.paste(&invitation);
    players.until(guest, |_| (server.connections() == 1).then_some(()));
    assert_eq!(players.until_out(guest), CloseReason::InvitationUnanswered);
}

#[test]
fn a_host_is_told_why_it_has_no_invitation_and_can_try_another_relay() {
    let ((server, relay), mut players) = (start_relay(), Players::default());
    let host = players.host(vec![relay_at(server.port(), &Identity::generate())]);
    assert_eq!(players.until_the_relay_fails(host), RelayError::OtherIdentity);
    players.0[host].1.as_host().unwrap().invite(vec![relay.clone()]);
    assert_eq!(players.invitation(host).relay(), &relay);
}

//! One address cannot take a whole server, and a party behind one address still fits.

use hairpin_netcode::online::{MasterAddress, MasterError, RoomKind, Wish};
use hairpin_netcode::testing::MachineId;
use hairpin_netcode::{CloseReason, Config, LinkCommand, LinkId, Node, Refusal, Status, Time};

use crate::pucks::Pucks;
use crate::room::{Peer, clean, config, seconds};
use crate::service::{HOUSE_KEY_PREFIX, QUICK, Service, Unit};

const PRIVATE: Wish = Wish::Private(RoomKind(0));
const BY_MASTER: CloseReason = CloseReason::Master(MasterError::AddressShare);
const BY_SERVER: CloseReason = CloseReason::Refused(Refusal::AddressShare);

/// Adds players who all call from one address.
fn house(
    service: &mut Service,
    count: usize,
    enter: impl Fn(Config<Pucks>, Time) -> Node<Pucks>,
) -> Vec<MachineId> {
    let add = |index: usize| {
        let (mut config, now) = (config(1), service.world.now());
        let unique = [index as u8, (now.0.as_millis() % 251) as u8];
        config.key.0[..6].copy_from_slice(&[HOUSE_KEY_PREFIX, &unique].concat());
        service.world.add(config.key, clean(), Unit::Player(Box::new(Peer::new(enter(config, now)))))
    };
    (0..count).map(add).collect()
}

fn house_asks(service: &mut Service, count: usize, wish: Wish) -> Vec<MachineId> {
    let master = MasterAddress::new(vec![service.master.address()], None);
    house(service, count, |config, now| Node::find(config, master.clone(), wish, now))
}

/// Waits until each is in or out. Returns how many are in; the others must be out for `reason`.
#[track_caller]
fn admitted(service: &mut Service, players: &[MachineId], reason: &CloseReason) -> usize {
    let is_in = |player: &Peer| player.node.status() == Status::Connected;
    service.until(2.0, "each has an answer", |world| {
        players.iter().map(|id| world[*id].player()).all(|player| is_in(player) || player.closed().is_some())
    });
    let players = players.iter().map(|id| service.world[*id].player());
    players.clone().filter_map(Peer::closed).for_each(|closed| assert_eq!(closed, reason));
    players.filter(|player| is_in(player)).count()
}

fn with_server(max_rooms: usize, max_players: usize, password: &str) -> (Service, MachineId) {
    let mut service = Service::new(1);
    let server = service.start_server(|config, rink| {
        (config.max_rooms, config.max_players, rink.password) = (max_rooms, max_players, password.to_owned());
    });
    service.world.run_for(seconds(3.0));
    (service, server)
}

fn rooms_at_master(service: &mut Service) -> u32 {
    service.world[service.master].master_mut().status().servers[0].1.rooms
}

#[test]
fn one_address_gets_32_of_60_rooms_whatever_the_master_has_forgotten() {
    let (mut service, _) = with_server(60, 256, "");
    let greedy = house_asks(&mut service, 60, PRIVATE);
    assert_eq!(admitted(&mut service, &greedy, &BY_MASTER), 32);
    service.players(2, PRIVATE, clean());
    service.players(2, QUICK, clean());

    service.restart_master(1.0);
    service.world.run_for(seconds(3.0));
    let more = house_asks(&mut service, 1, PRIVATE);
    assert_eq!(admitted(&mut service, &more, &BY_MASTER), 0);
    greedy.iter().for_each(|id| service.world[*id].player_mut().node.leave());
    service.world.run_for(seconds(0.5));
    let again = house_asks(&mut service, 1, PRIVATE);
    assert_eq!(admitted(&mut service, &again, &BY_MASTER), 1, "what it gives up it can have again");
}

#[test]
fn a_party_of_32_fits_wherever_there_is_space_and_a_crowd_leaves_places() {
    for (max_rooms, max_players, count, wanted) in [(8, 32, 32, 32), (60, 40, 40, 32), (60, 90, 60, 48)] {
        let (mut service, _) = with_server(max_rooms, max_players, "");
        let party = house_asks(&mut service, count, QUICK);
        assert_eq!(admitted(&mut service, &party, &BY_MASTER), wanted);

        let server = service.start_server(|config, _| {
            (config.membership, config.max_rooms, config.max_players) = (None, max_rooms, max_players);
        });
        let party = house(&mut service, count, |config, now| Node::join(config, vec![server.address()], now));
        assert_eq!(admitted(&mut service, &party, &BY_SERVER), wanted);
    }
}

#[test]
fn watchers_from_one_address_leave_places_too() {
    let (mut service, _) = with_server(60, 40, "");
    let owner = service.players(1, PRIVATE, clean())[0];
    let code = service.world[owner].player().node.nameplate().unwrap().code;
    let watchers = house_asks(&mut service, 36, Wish::Watch(code));
    assert_eq!(admitted(&mut service, &watchers, &BY_SERVER), 32);
    service.players(1, QUICK, clean());
}

#[test]
fn those_past_their_share_hold_up_nobody_behind_them_in_the_queue() {
    let mut service = Service::new(2);
    let greedy = house_asks(&mut service, 10, PRIVATE);
    service.world.run_for(seconds(0.5));
    let last = service.ask(PRIVATE, clean());
    service.world.run_for(seconds(3.0));
    assert_eq!(service.world[last].player().node.place_in_queue(), Some(11));
    service.start_server(|config, _| config.max_rooms = 6);
    assert_eq!(admitted(&mut service, &[last], &BY_MASTER), 1);
    service.world.run_for(seconds(1.0));
    // The third room is within the share only if it is claimed before the last player's is.
    let refusals = Vec::from_iter(greedy.iter().filter_map(|id| service.world[*id].player().closed()));
    assert!((7..=8).contains(&refusals.len()), "{refusals:?}");
    assert!(refusals.iter().all(|reason| [BY_MASTER, BY_SERVER].contains(reason)), "{refusals:?}");
}

#[test]
fn a_room_whose_player_is_refused_is_freed_at_once() {
    let (mut service, _) = with_server(60, 256, "gate");
    let strangers = house_asks(&mut service, 20, PRIVATE);
    assert_eq!(admitted(&mut service, &strangers, &CloseReason::Refused(Refusal::Password)), 0);
    service.world.run_for(seconds(0.2));
    assert_eq!(rooms_at_master(&mut service), 0);
}

#[test]
fn a_room_is_kept_only_while_its_player_keeps_asking() {
    let (mut service, server) = with_server(60, 256, "");
    service.world.conditions(server).firewalled = true;
    let player = service.ask(PRIVATE, clean());
    service.world.run_for(seconds(8.0));
    assert_eq!(rooms_at_master(&mut service), 1);
    service.world.kill(player);
    service.world.run_for(seconds(3.5));
    assert_eq!(rooms_at_master(&mut service), 0);
}

#[test]
fn a_player_whose_welcome_is_slow_is_not_given_a_second_room() {
    let (mut service, server) = with_server(60, 256, "");
    let player = service.ask(PRIVATE, clean());
    // Nothing that the server says to the player arrives, so they are in its report and still ask.
    let mute = |command| match command {
        LinkCommand::Message(LinkId::Accepted(_), _) => vec![],
        command => vec![command],
    };
    service.make_lie(server, Box::new(mute));
    service.world.run_for(seconds(2.0));
    let status = service.world[service.master].master_mut().status();
    assert_ne!(service.world[player].player().node.status(), Status::Connected);
    assert_eq!((status.servers[0].1.players, status.servers[0].1.rooms), (1, 1));
}

#[test]
fn one_players_wrong_passwords_do_not_lock_the_house_out() {
    let mut service = Service::new(3);
    let server =
        service.start_server(|config, rink| (config.membership, rink.password) = (None, "gate".into()));
    let give = |service: &mut Service, name: u8, password: &str, refusal| {
        let mut config = config(1);
        config.key.0[..5].copy_from_slice(&[HOUSE_KEY_PREFIX, &[name]].concat());
        config.password = password.to_owned();
        let (key, node) = (config.key, Node::join(config, vec![server.address()], service.world.now()));
        let id = service.world.add(key, clean(), Unit::Player(Box::new(Peer::new(node))));
        admitted(service, &[id], &CloseReason::Refused(refusal))
    };
    (0..10).for_each(|_| assert_eq!(give(&mut service, 1, "door", Refusal::Password), 0));
    assert_eq!(give(&mut service, 1, "gate", Refusal::TooManyGuesses), 0);
    assert_eq!(give(&mut service, 2, "gate", Refusal::TooManyGuesses), 1);
}

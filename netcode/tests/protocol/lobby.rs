//! Joining, being refused, talking, and starting.

use hairpin_netcode::testing::MachineId;
use hairpin_netcode::{
    CloseReason, Config, Delivery, Event, LinkCommand, LinkEvent, LinkId, Node, ObjectId, Recipient, Refusal,
    RoomConfig, Status, Time, limits,
};

use crate::pucks::{Puck, Pucks, Push};
use crate::room::{Room, clean, config, poor, seconds};

fn outcome(room: &mut Room, config: Config<Pucks>) -> Option<CloseReason> {
    let id = room.call(room.host, config, poor());
    room.until(5.0, "an answer", |world| world[id].node.status() != Status::Joining);
    room.world.run_for(seconds(0.1));
    room.world[id].closed().cloned()
}

#[test]
fn each_refusal_names_its_cause_within_five_seconds() {
    let mut room = Room::open(1, |config, room| (config.password, room.capacity) = ("open".into(), 2));
    let guest = |number, version: &str, password: &str| {
        let mut config = config(number);
        (config.version, config.password) = (version.into(), password.into());
        config
    };
    let other_version = CloseReason::Version { host: "Pucks 1".into(), own: "Pucks 2".into() };
    assert_eq!(outcome(&mut room, guest(1, "Pucks 2", "open")), Some(other_version));
    assert_eq!(
        outcome(&mut room, guest(1, "Pucks 1", "shut")),
        Some(CloseReason::Refused(Refusal::Password))
    );
    assert_eq!(
        outcome(&mut room, guest(0, "Pucks 1", "open")),
        Some(CloseReason::Refused(Refusal::SamePlayer))
    );
    assert_eq!(outcome(&mut room, guest(1, "Pucks 1", "open")), None);
    assert_eq!(outcome(&mut room, guest(2, "Pucks 1", "open")), Some(CloseReason::Refused(Refusal::Full)));
    room.world.kill(room.host);
    assert_eq!(outcome(&mut room, guest(3, "Pucks 1", "open")), Some(CloseReason::NoAnswer));
}

#[test]
fn a_guest_cannot_be_joined() {
    let mut room = Room::with_guests(1, &[clean()]);
    room.host = room.guests[0];
    assert_eq!(outcome(&mut room, config(9)), Some(CloseReason::Refused(Refusal::NotHosting)));
}

#[test]
fn the_kicked_may_return_and_the_banned_may_not() {
    let mut room = Room::with_guests(1, &[clean(), clean()]);
    let [kicked, banned] = [0, 1].map(|index| room.world[room.guests[index]].me());
    room.controls().kick(kicked);
    room.controls().ban(banned);
    room.world.run_for(seconds(1.0));
    assert_eq!(room.world[room.guests[0]].closed(), Some(&CloseReason::Refused(Refusal::Kicked)));
    assert_eq!(room.world[room.host].node.players().count(), 1);
    assert_eq!(outcome(&mut room, config(1)), None);
    assert_eq!(outcome(&mut room, config(2)), Some(CloseReason::Refused(Refusal::Banned)));
}

#[test]
fn everyone_sees_the_same_players_pings_and_lobby() {
    let mut room = Room::with_guests(1, &[clean(), poor()]);
    let (near, far) = (room.guests[0], room.guests[1]);
    room.world[far].node.set_profile("player 1\n", "blue".into()).unwrap();
    room.controls().set_lobby("second".into()).unwrap();
    room.world.run_for(seconds(3.0));
    for id in room.everyone() {
        let node = &room.world[id].node;
        let players: Vec<_> =
            node.players().map(|player| (player.name.as_str(), player.profile.as_str())).collect();
        assert_eq!(players, [("Player 0", ""), ("Player 1", ""), ("player 1 2", "blue")]);
        assert_eq!(node.lobby().unwrap(), "second");
        assert_eq!(node.host_id(), room.world[room.host].node.me());
        assert!(node.ping(room.world[near].me()).unwrap().as_millis() < 5);
        assert!((85..115).contains(&node.ping(room.world[far].me()).unwrap().as_millis()));
    }
    room.world[far].node.leave();
    room.until(2.0, "the others are told", |world| {
        world[near]
            .events
            .iter()
            .any(|event| matches!(event, Event::PlayerLeft(player) if player.profile == "blue"))
    });
}

#[test]
fn messages_reach_whom_they_are_for() {
    for delivery in [Delivery::Reliable, Delivery::Unreliable] {
        let mut room = Room::with_guests(1, &[clean(); 3]);
        let sender = room.guests[0];
        let (from, second) = (room.world[sender].me(), room.world[room.guests[1]].me());
        for (to, text) in
            [(Recipient::Host, "host"), (Recipient::Player(second), "one"), (Recipient::All, "all")]
        {
            room.world[sender].node.send(to, delivery, text.into()).unwrap();
        }
        assert!(
            room.world[sender]
                .node
                .send(Recipient::All, delivery, "x".repeat(limits::MAX_RELIABLE_BYTES))
                .is_err()
        );
        room.world.run_for(seconds(1.0));
        let heard = |id: MachineId| -> Vec<_> {
            let events = room.world[id].events.iter();
            events
                .filter_map(|event| match event {
                    Event::Message(sender, text) if *sender == Some(from) => Some(text.as_str()),
                    _ => None,
                })
                .collect()
        };
        let heard: Vec<_> = room.everyone().into_iter().map(heard).collect();
        assert_eq!(heard, [vec!["host", "all"], vec![], vec!["one", "all"], vec!["all"]]);
    }
}

#[test]
fn the_start_waits_for_a_slow_guest_and_all_see_the_first_ticks() {
    let mut room = Room::with_guests(1, &[clean(), hairpin_netcode::testing::Conditions::new(150, 0, 0)]);
    let (host, slow) = (room.host, room.guests[1]);
    room.world[slow].load_time = seconds(5.0);
    room.start(5);
    assert!(room.until(10.0, "the slow guest starts", |world| world[slow].node.frame().is_some()) > 5.0);
    assert_eq!(room.world[slow].node.frame().unwrap().state().tick().0, 1);
    assert!(room.until(1.0, "the host starts", |world| world[host].node.frame().is_some()) < 0.12);
    room.finish(&room.everyone());
    assert_eq!(room.world[slow].node.stats().full_states, 0);
}

#[test]
fn the_host_can_start_without_a_guest_who_then_joins_in() {
    let mut room = Room::with_guests(1, &[clean()]);
    let (host, slow) = (room.host, room.guests[0]);
    room.world[slow].load_time = seconds(5.0);
    room.start(10);
    room.controls().stop_waiting();
    room.until(1.0, "the host starts", |world| world[host].tick() > 0);
    room.finish(&room.everyone());
}

#[test]
fn a_late_arrival_watches_without_guessing_and_plays_next_time() {
    let mut room = Room::playing(1, &[clean()], 20);
    let late = room.admit(poor());
    room.finish(&room.everyone());
    let watcher = &room.world[late];
    assert_eq!(watcher.result().unwrap().owned_by(watcher.me()).count(), 0);
    assert!(watcher.node.stats().ticks > 900);
    assert_eq!(watcher.node.stats().other_corrections.quantile(0.99), 0.0);

    room.start(5);
    room.until(5.0, "it has an object", |world| world[late].presence_of(world[late].me()).is_some());
}

#[test]
fn objects_come_and_go_and_a_split_screen_steers_two() {
    let mut room = Room::open(1, |_, _| {});
    let mut two_seats = config(1);
    two_seats.seats = 2;
    let guest = room.call(room.host, two_seats, poor());
    room.until(5.0, "it joins", |world| world[guest].node.me().is_some());
    room.world[guest].hold = Some(Push::Right);
    let (host, player) = (room.host, room.world[guest].me());
    room.start(6);
    room.until(5.0, "it plays", |world| world[guest].tick() > 60);

    room.controls().spawn(Some(player), Puck { position: 90_000, ..Puck::default() });
    room.controls().remove(ObjectId(1));
    room.controls().emit(7);
    room.finish(&[host, guest]);
    let state = room.world[guest].result().unwrap();
    assert_eq!(state.owned_by(player).collect::<Vec<_>>(), [ObjectId(2), ObjectId(5)]);
    assert!(
        state
            .owned_by(player)
            .all(|id| state.objects()[state.index_of(id).unwrap()].last_push == Push::Right)
    );
    assert_eq!(*state.shared(), 7);
}

#[test]
fn a_join_whose_first_call_stalls_after_the_handshake_is_tried_again() {
    let mut room = Room::open(1, |_, _| {});
    let mut first = None;
    room.world[room.host].tamper = Some(Box::new(move |command| match command {
        LinkCommand::Message(link, _) if *first.get_or_insert(link) == link => vec![],
        command => vec![command],
    }));
    let guest = room.admit(clean());
    assert!(room.world.now().0 > limits::JOIN_TIMEOUT && room.world[guest].closed().is_none());
}

#[test]
fn a_host_that_dies_during_a_join_is_given_up_within_six_seconds() {
    for seed in 0..10 {
        let mut room = Room::open(seed, |_, _| {});
        // The link opens, and the welcome never comes.
        room.world[room.host].tamper = Some(Box::new(|_| vec![]));
        let guest = room.call(room.host, config(1), hairpin_netcode::testing::Conditions::new(200, 20, 10));
        room.world.run_for(seconds(8.0));
        assert_eq!(room.world[guest].closed(), None, "a host that takes calls is only slow");
        room.world.kill(room.host);
        room.until(6.0, "the guest gives up", |world| world[guest].closed().is_some());
        assert_eq!(room.world[guest].closed(), Some(&CloseReason::JoinInterrupted));
    }
}

#[test]
fn any_later_release_is_told_the_version_in_bytes_that_never_change() {
    let (now, link) = (Time::default(), LinkId::Accepted(0));
    let mut host = Node::host(config(0), RoomConfig::new(String::new()), now);
    host.handle(now, LinkEvent::Opened(link, ([192, 0, 2, 1], 1).into(), config(1).key));
    // The kind of message, the protocol, and the game's version after its length.
    host.handle(now, LinkEvent::Message(link, b"\x00\x63\x07Pucks 9".to_vec()));
    assert!(
        matches!(host.poll_command(), Some(LinkCommand::Message(_, bytes)) if bytes == b"\x00\x07\x07Pucks 1")
    );
}

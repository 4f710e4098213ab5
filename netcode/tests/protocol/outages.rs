//! Outages that leave a room in pieces, and servers that are restarted.

use hairpin_netcode::testing::{Conditions, MachineId};
use hairpin_netcode::{CloseReason, Event, Node, PlayerId, RoomConfig, Status};

use crate::room::{Peer, Room, clean, config, poor, seconds};
use crate::succession::united;

/// One in which everyone has heard of everyone.
fn lobby(seed: u64, links: &[Conditions]) -> Room {
    let mut room = Room::with_guests(seed, links);
    room.world.run_for(seconds(1.0));
    room
}

fn cut_off(room: &mut Room, who: &[MachineId], outage_s: f64) {
    let before: Vec<_> =
        who.iter().map(|id| std::mem::replace(&mut room.world.conditions(*id).loss, 1.0)).collect();
    room.world.run_for(seconds(outage_s));
    who.iter().zip(before).for_each(|(id, loss)| room.world.conditions(*id).loss = loss);
}

fn ids(room: &Room) -> Vec<PlayerId> {
    room.everyone().iter().map(|id| room.world[*id].me()).collect()
}

/// Waits until all are in one room, and checks that they stay there, as the players that they were.
#[track_caller]
fn reunite(room: &mut Room, limit_s: f64, players: &[PlayerId], what: &str) -> MachineId {
    let everyone = room.everyone();
    room.until(limit_s, what, |world| united(world, &everyone).is_some());
    room.world.run_for(seconds(12.0));
    let host = united(&room.world, &everyone).unwrap_or_else(|| panic!("apart again: {what}"));
    assert_eq!(ids(room), players, "{what}");
    assert_eq!(room.world[host].node.players().count(), everyone.len(), "{what}");
    host
}

#[test]
fn a_lobby_is_one_again_after_its_host_was_cut_off() {
    for (seed, outage_s) in (0..).zip([2.0, 11.0, 14.0, 44.0, 46.0, 200.0]) {
        for guests in [2, 3, 5] {
            let mut room = lobby(seed, &vec![poor(); guests]);
            let (host, players) = (room.host, ids(&room));
            cut_off(&mut room, &[host], outage_s);
            reunite(&mut room, 8.0, &players, &format!("{guests} guests, {outage_s} s"));
        }
    }
}

#[test]
fn a_lobby_outlives_an_outage_of_everyone() {
    for (seed, outage_s) in (0..).zip([11.0, 14.0, 40.0]) {
        for (dedicated, guests) in [(false, 1), (false, 4), (true, 3)] {
            let mut room = Room::open(seed, |_, room| room.dedicated = dedicated);
            let guests = Vec::from_iter((0..guests).map(|_| room.admit(poor())));
            let players = Vec::from_iter(guests.iter().map(|id| room.world[*id].me()));
            let everyone = room.everyone();
            cut_off(&mut room, &everyone, outage_s);
            room.world.run_for(seconds(10.0));
            for (id, player) in guests.iter().zip(players) {
                let node = &room.world[*id].node;
                assert_eq!((node.status(), node.me()), (Status::Connected, Some(player)), "{outage_s} s");
            }
            assert!(dedicated || united(&room.world, &everyone).is_some(), "{outage_s} s");
        }
    }
}

#[test]
fn those_who_went_on_alone_in_a_lobby_come_back() {
    let cases = [(1, 5.0), (1, 90.0), (2, 60.0), (4, 5.0), (4, 90.0), (7, 20.0), (7, 61.0)];
    for (seed, (guests, outage_s)) in (0..28).zip(cases.into_iter().cycle()) {
        let link = if seed < 7 { clean() } else { poor() };
        let mut room = lobby(seed, &vec![link; guests]);
        let (host, everyone, players) = (room.host, room.everyone(), ids(&room));
        everyone.iter().for_each(|id| room.world.conditions(*id).loss = 1.0);
        room.world.run_for(seconds(5.0));
        for guest in room.guests.clone() {
            room.world[guest].node.go_on_alone();
            assert!(room.world[guest].node.is_host());
        }
        room.world.run_for(seconds(outage_s));
        everyone.iter().for_each(|id| room.world.conditions(*id).loss = link.loss / 2.0);
        let new = reunite(&mut room, 30.0, &players, &format!("{guests} guests, {outage_s} s, seed {seed}"));
        assert!(guests > 1 || new == host);
    }
}

#[test]
fn one_who_goes_on_alone_takes_no_match_from_the_host_and_comes_back_after_their_own() {
    let mut room = Room::playing(1, &[clean()], 30);
    let (host, guest, players) = (room.host, room.guests[0], ids(&room));
    room.world.conditions(guest).loss = 1.0;
    room.world.run_for(seconds(5.0));
    room.world[guest].node.go_on_alone();
    room.world.conditions(guest).loss = 0.0;
    room.until(40.0, "each ends its own match", |world| {
        assert!(
            world[host].node.is_host() && (world[guest].node.is_host() || world[guest].result().is_some())
        );
        world[host].result().is_some() && world[guest].result().is_some()
    });
    assert_eq!(reunite(&mut room, 6.0, &players, "afterwards"), host);
}

#[test]
fn the_older_half_stays_when_newcomers_have_made_it_the_larger() {
    let mut room = lobby(1, &[clean(); 2]);
    let (host, guests) = (room.host, room.guests.clone());
    room.world.conditions(host).loss = 1.0;
    room.until(5.0, "a successor", |world| united(world, &guests).is_some());
    guests.iter().for_each(|id| room.world.conditions(*id).loss = 1.0);
    room.world.conditions(host).loss = 0.0;
    (0..2).for_each(|_| _ = room.admit(clean()));
    guests.iter().for_each(|id| room.world.conditions(*id).loss = 0.0);
    let players = ids(&room);
    assert_eq!(reunite(&mut room, 8.0, &players, "all five"), host);
}

#[test]
fn halves_that_have_each_started_a_match_do_not_take_one_for_the_other() {
    let mut room = lobby(1, &[clean(); 3]);
    let (old, guests, players) = (room.host, room.guests.clone(), ids(&room));
    room.world.conditions(old).loss = 1.0;
    room.until(5.0, "a successor", |world| united(world, &guests).is_some());
    room.start(8);
    room.host = guests[0];
    room.start(30);
    assert_ne!(room.world[old].node.match_id(), room.world[guests[0]].node.match_id());
    room.host = old;
    room.world.conditions(old).loss = 0.0;
    room.until(10.0, "its own match ends", |world| world[old].result().is_some());
    assert_eq!(reunite(&mut room, 4.0, &players, "it joins the others"), guests[0]);
    room.world[old].events.clear();
    room.finish(&room.everyone());
}

/// Kills a server that has two guests, and three seconds later starts one with the key of this number.
fn restart_server(password: &str, playing: bool, new_key: u8) -> (Room, [MachineId; 2]) {
    let giving = |number| {
        let mut config = config(number);
        config.password = password.into();
        config
    };
    let mut room = Room::open(1, |config, room| (*config, room.dedicated) = (giving(0), true));
    let guests = [1, 2].map(|number| room.call(room.host, giving(number), poor()));
    room.world.run_for(seconds(2.0));
    if playing {
        room.start(100);
        room.world.run_for(seconds(2.0));
    }
    room.world.kill(room.host);
    room.world.run_for(seconds(3.0));

    let (config, mut settings) = (giving(new_key), RoomConfig::new("second".to_owned()));
    settings.dedicated = true;
    let (key, server) = (config.key, Node::host(config, settings, room.world.now()));
    room.world.restart(room.host, key, Peer::new(server));
    (room, guests)
}

#[test]
fn players_are_soon_in_the_lobby_of_a_server_that_is_restarted() {
    for (password, playing, new_key) in
        [("gate", true, 0), ("gate", false, 0), ("", true, 99), ("", false, 99)]
    {
        let (mut room, guests) = restart_server(password, playing, new_key);
        room.until(3.0, "both are back", |world| {
            guests.iter().map(|id| &world[*id].node).all(|node| {
                node.lobby().unwrap() == "second" && node.players().count() == 2 && node.match_id().is_none()
            })
        });
        assert!(room.world[guests[0]].events.iter().any(|event| matches!(event, Event::Rejoined)));
        room.start(3);
        room.finish(&[room.host, guests[0], guests[1]]);
    }
}

#[test]
fn a_password_is_not_given_to_another_server_at_the_same_address() {
    let (mut room, guests) = restart_server("gate", true, 99);
    room.until(3.0, "both are told", |world| {
        guests.iter().all(|id| world[*id].closed() == Some(&CloseReason::OtherServer))
    });
    assert_eq!(room.world[room.host].node.stats().bytes_received, 0);
}

//! Bad links, drifting clocks, outages and corrupted states.

use std::cell::Cell;
use std::rc::Rc;

use hairpin_netcode::testing::{Conditions, corrupt};
use hairpin_netcode::{CloseReason, LinkCommand, ObjectId, Presence, Status};

use crate::pucks::Push;
use crate::room::{Room, awful, clean, config, poor, seconds};

#[test]
fn inputs_are_in_time_on_every_link_and_no_link_costs_another() {
    let mut doubling = poor();
    doubling.duplication = 0.1;
    let limits = [(clean(), 0.002, 2.0), (poor(), 0.01, 4.0), (doubling, 0.01, 4.0), (awful(), 0.03, 6.0)];
    for seed in 0..3 {
        let mut room = Room::playing(seed, &limits.map(|(link, ..)| link), 120);
        room.finish(&room.everyone());
        for (id, (link, late, lead)) in room.guests.iter().zip(limits) {
            let stats = room.world[*id].node.stats();
            assert_eq!((stats.ticks, stats.reconnects, stats.host_changes), (7200, 0, 0), "{link:?}");
            assert!(stats.late_inputs as f64 <= late * 7200.0, "{link:?}: {}", stats.late_inputs);
            assert!((0.5..=lead).contains(&stats.lead_ticks()), "{link:?}: {}", stats.lead_ticks());
        }
    }
}

/// The datagrams that the first guest sends in the next second.
fn packets_a_second(room: &mut Room) -> u32 {
    let count = Rc::new(Cell::new(0));
    let counter = count.clone();
    room.world[room.guests[0]].tamper = Some(Box::new(move |command| {
        counter.update(|count| count + u32::from(matches!(command, LinkCommand::Datagram(..))));
        vec![command]
    }));
    room.world.run_for(seconds(1.0));
    count.get()
}

#[test]
fn a_guest_sends_little_while_nothing_is_lost_and_soon_gets_an_update_that_is() {
    let mut room = Room::playing(1, &[Conditions::new(60, 0, 0)], 60);
    let guest = room.guests[0];
    room.world[guest].hold = Some(Push::Left);
    room.world.run_for(seconds(4.0));
    assert!((9..=11).contains(&packets_a_second(&mut room)));

    room.world.conditions(guest).loss = 1.0;
    room.world.run_for(seconds(0.034));
    room.world.conditions(guest).loss = 0.0;
    room.world.run_for(seconds(0.5));
    let stats = room.world[guest].node.stats();
    assert!(stats.longest_stall < seconds(0.2) && stats.full_states == 0, "{:?}", stats.longest_stall);
    assert!(packets_a_second(&mut room) >= 20);
    room.world.run_for(seconds(12.0));
    assert!((9..=11).contains(&packets_a_second(&mut room)));
}

#[test]
fn a_key_moves_the_own_object_on_the_next_tick() {
    let mut room = Room::playing(1, &[awful()], 30);
    let guest = room.guests[0];
    for push in [Push::Left, Push::Right, Push::None] {
        room.world[guest].hold = Some(push);
        let tick = room.world[guest].node.frame().unwrap().state().tick();
        room.until(0.02, "the next tick", |world| world[guest].node.frame().unwrap().state().tick() > tick);
        assert_eq!(room.world[guest].node.frame().unwrap().state().objects()[1].last_push, push);
    }
}

#[test]
fn a_drifting_clock_is_followed_without_a_jump() {
    for rate in [0.995, 1.005] {
        let mut room = Room::open(1, |_, _| {});
        let guest = room.call(room.host, config(1), poor());
        room.world.set_clock_rate(guest, rate);
        room.until(5.0, "it joins", |world| world[guest].node.me().is_some());
        room.start(200);
        let mut last = 0;
        room.until(210.0, "the match ends", |world| {
            if let Some(frame) = world[guest].node.frame() {
                assert!(last == 0 || frame.state().tick().0 - last <= 1, "after tick {last}");
                last = frame.state().tick().0;
            }
            world[guest].result().is_some()
        });
        let stats = room.world[guest].node.stats();
        assert!(
            stats.late_inputs < 60 && stats.lead_ticks() < 4.0,
            "{} {}",
            stats.late_inputs,
            stats.lead_ticks()
        );
    }
}

#[test]
fn corrections_are_faded_out_of_the_drawn_pose() {
    let mut room = Room::playing(1, &[Conditions::new(250, 0, 0)], 30);
    let (guest, other) = (room.guests[0], ObjectId(3));
    let (mut drawn, mut predicted) = (Vec::new(), Vec::new());
    for _ in 0..2400 {
        room.world.run_for(seconds(1.0 / 240.0));
        let frame = room.world[guest].node.frame().unwrap();
        drawn.push(frame.pose(other, frame.alpha(room.world.now())).unwrap().position[0]);
        predicted.push(frame.state().objects()[3].position as f32 / 1000.0);
    }
    let longest_step =
        |path: &[f32]| path.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
    assert!(longest_step(&predicted) > 0.3, "the guesses must be wrong for this to test anything");
    assert!(longest_step(&drawn) < 0.2 * longest_step(&predicted), "{}", longest_step(&drawn));
}

#[test]
fn a_corrupted_state_is_noticed_and_healed() {
    for (link, limit_s) in [(clean(), 0.1), (awful(), 2.0)] {
        for seed in 0..10 {
            let mut room = Room::playing(seed, &[link], 10);
            let guest = room.guests[0];
            room.world.run_for(seconds(1.0));
            corrupt(&mut room.world[guest].node, |_, pucks| pucks[0].position += 1);
            room.until(limit_s, "a new state", |world| world[guest].node.stats().full_states > 0);
            room.until(20.0, "the end", |world| world[guest].result().is_some());
            assert_eq!(room.world[guest].node.stats().desyncs, 1);
        }
    }
}

#[test]
fn after_a_blackout_a_guest_has_its_own_object_back_and_the_room_is_whole() {
    for (blackout_s, link) in [(0.7, clean()), (2.0, poor()), (5.0, awful()), (30.0, poor())] {
        let mut room = Room::playing(1, &[link, clean(), clean()], 45);
        let (host, guest) = (room.host, room.guests[0]);
        let player = room.world[guest].me();
        room.world[guest].hold = Some(Push::Right);
        room.world.conditions(guest).loss = 1.0;
        room.world.run_for(seconds(blackout_s));
        assert_eq!(room.world[host].presence_of(player), Some(Presence::Absent));
        assert_eq!(room.world[host].node.confirmed().unwrap().objects()[1].last_push, Push::None);

        *room.world.conditions(guest) = link;
        room.until(4.0, "it steers again", |world| {
            world[host].node.confirmed().unwrap().objects()[1].last_push == Push::Right
        });
        room.finish(&room.everyone());
        assert_eq!(room.world[guest].me(), player);
        assert!(room.everyone().iter().all(|id| room.world[*id].node.stats().host_changes == 0));
    }
}

#[test]
fn a_restarted_game_gets_its_object_back_and_nobody_else_does() {
    for killed in [true, false] {
        let mut room = Room::playing(1, &[clean(), clean()], 30);
        let (host, player) = (room.host, room.world[room.guests[0]].me());
        if killed {
            room.world.kill(room.guests[0]);
        } else {
            room.world[room.guests[0]].node.leave();
        }
        let mut impostor = config(9);
        impostor.name = "Player 1".into();
        let impostor = room.call(host, impostor, clean());
        room.world.run_for(seconds(5.0));
        assert_eq!(
            room.world[host].presence_of(player),
            Some(if killed { Presence::Absent } else { Presence::Left })
        );
        assert_ne!(room.world[impostor].me(), player);

        let again = room.call(host, config(1), clean());
        room.until(1.0, "it steers again", |world| world[host].presence_of(player) == Some(Presence::Here));
        assert_eq!(room.world[again].me(), player);
        room.finish(&[host, again, impostor, room.guests[1]]);
    }
}

#[test]
fn a_guest_who_never_returns_is_dropped() {
    let mut room = Room::with_guests(1, &[clean()]);
    let host = room.host;
    room.world.kill(room.guests[0]);
    room.until(46.0, "it is gone", |world| world[host].node.players().count() == 1);
}

#[test]
fn a_dedicated_room_never_moves_to_a_guest() {
    for killed in [true, false] {
        let mut room = Room::open(1, |_, room| room.dedicated = true);
        let guests = [room.admit(clean()), room.admit(clean())];
        room.start(100);
        room.world.run_for(seconds(2.0));
        if killed {
            room.world.kill(room.host);
        } else {
            room.world[room.host].node.leave();
        }
        room.until(50.0, "both give up", |world| {
            assert!(
                guests
                    .iter()
                    .all(|id| world[*id].node.status() != Status::Searching { can_go_on_alone: true })
            );
            guests.iter().all(|id| world[*id].closed().is_some())
        });
        let reason = if killed { CloseReason::HostLost } else { CloseReason::HostClosed };
        assert_eq!(room.world[guests[0]].closed(), Some(&reason));
    }
}

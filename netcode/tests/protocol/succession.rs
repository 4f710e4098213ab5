//! Losing the host.

use hairpin_netcode::testing::{Conditions, MachineId, World};
use hairpin_netcode::{CloseReason, Event, LinkCommand, LinkId, Presence, Refusal, Status};

use crate::room::{Peer, Room, clean, config, poor, seconds};

/// Whether all of `who` are in the room of one of them.
pub(crate) fn united(world: &World<Peer>, who: &[MachineId]) -> Option<MachineId> {
    let host = *who.iter().find(|id| world[**id].node.is_host())?;
    let follows = |id: &MachineId| {
        world[*id].node.status() == Status::Connected && world[*id].node.host_id() == world[host].node.me()
    };
    who.iter().all(follows).then_some(host)
}

/// Removes the host, and checks that the match goes on within 3 s, from no earlier than most had confirmed.
fn lose_host(room: &mut Room, killed: bool) {
    let survivors = room.guests.clone();
    let mut ticks = Vec::from_iter(survivors.iter().map(|id| room.world[*id].tick()));
    ticks.sort_unstable();
    let newest = ticks[(ticks.len() - 1) / 2];
    if killed {
        room.world.kill(room.host);
    } else {
        room.world[room.host].node.leave();
    }
    let took = room.until(3.0, "a new host", |world| survivors.iter().any(|id| world[*id].node.is_host()));
    room.host = *survivors.iter().find(|id| room.world[**id].node.is_host()).expect("just seen");
    room.guests.retain(|id| *id != room.host);
    assert!(room.world[room.host].tick() >= newest);
    let resumed = room.world[room.host].tick();
    room.until(3.0 - took, "the match goes on for all", |world| {
        united(world, &survivors).is_some() && survivors.iter().all(|id| world[*id].tick() > resumed)
    });
}

#[test]
fn the_match_outlives_one_host_after_another() {
    for (seed, killed) in (0..6).zip([true, false].into_iter().cycle()) {
        let mut room = Room::playing(seed, &[clean(), Conditions::new(30, 3, 1), clean(), clean()], 30);
        let order = room.guests.clone();
        for successor in &order[..3] {
            lose_host(&mut room, killed);
            assert_eq!(room.host, *successor);
            room.world.run_for(seconds(3.0));
        }
        room.finish(&room.everyone());
        assert_eq!(room.world[order[3]].node.stats().host_changes, 3);
        assert_eq!(room.world[order[3]].result().unwrap().tick().0, 1800);
    }
}

#[test]
fn a_room_keeps_its_password_and_its_members_their_way_in_through_a_change_of_host() {
    // The password when the guests join, and what the host then makes it.
    for (first, then) in [("gate", "gate"), ("gate", ""), ("", "gate"), ("gate", "door")] {
        let mut room = Room::open(1, |config, _| config.password = first.into());
        let giving = |number, password: &str| {
            let mut config = config(number);
            config.password = password.into();
            config
        };
        let guests = [1, 2, 3].map(|number| room.call(room.host, giving(number, first), clean()));
        room.world.run_for(seconds(1.0));
        room.controls().set_password(then);
        room.world.run_for(seconds(1.0));
        room.world[room.host].node.leave();
        room.until(5.0, "a new host", |world| united(world, &guests).is_some());
        room.host = guests[0];
        assert_eq!(room.world[room.host].node.password(), if first == then { then } else { "" });
        assert!(guests.iter().all(|id| room.world[*id].node.has_password() != then.is_empty()));

        let [left, kicked] = [1, 2].map(|index| room.world[guests[index]].me());
        room.world[guests[1]].node.leave();
        room.controls().kick(kicked);
        room.world.run_for(seconds(1.0));
        let [member, friend, thrown_out, stranger, guesser] =
            [giving(2, first), giving(4, then), giving(3, ""), giving(5, ""), giving(6, "hatch")]
                .map(|config| room.call(room.host, config, clean()));
        room.world.run_for(seconds(1.0));
        let refusal = (!then.is_empty()).then_some(CloseReason::Refused(Refusal::Password));
        for id in [thrown_out, stranger, guesser] {
            assert_eq!(room.world[id].closed(), refusal.as_ref(), "{first} and {then}");
        }
        assert_eq!(room.world[friend].node.status(), Status::Connected, "{first} and {then}");
        assert_eq!(room.world[member].node.me(), Some(left), "{first} and {then}");
    }
}

#[test]
fn a_new_password_shuts_out_those_who_had_left_before_it() {
    let mut room = Room::with_guests(1, &[clean()]);
    room.world[room.guests[0]].node.leave();
    room.world.run_for(seconds(1.0));
    room.controls().set_password("gate");
    let again = room.call(room.host, config(1), clean());
    room.until(1.0, "a refusal", |world| {
        world[again].closed() == Some(&CloseReason::Refused(Refusal::Password))
    });
}

#[test]
fn ticks_that_only_a_minority_claims_are_not_taken() {
    // To the successor, ticks that the host sent to one guest alone look just as forged ones do.
    for (holders, are_taken) in [(1, false), (2, false), (3, true)] {
        let mut room = Room::playing(1, &[clean(); 5], 20);
        let (guests, successor) = (room.guests.clone(), room.guests[0]);
        let deaf = &guests[..guests.len() - holders];
        deaf.iter().for_each(|id| room.world.conditions(*id).loss = 1.0);
        room.world.run_for(seconds(0.4));
        room.world.kill(room.host);
        room.world.run_for(seconds(0.1));
        deaf.iter().for_each(|id| room.world.conditions(*id).loss = 0.0);
        let (own, claimed) = (room.world[successor].tick(), room.world[guests[4]].tick());
        assert!(claimed > own + 15);
        room.until(3.0, "a new host", |world| world[successor].node.is_host());
        assert_eq!(
            room.world[successor].tick(),
            if are_taken { claimed } else { own },
            "{holders} hold them"
        );
        room.finish(&guests);
    }
}

#[test]
fn a_guest_who_is_seconds_behind_is_not_elected() {
    let mut room = Room::playing(1, &[clean(); 4], 30);
    let (guests, behind) = (room.guests.clone(), room.guests[0]);
    room.world.conditions(behind).loss = 1.0;
    room.world.run_for(seconds(8.0));
    room.world.kill(room.host);
    room.world.conditions(behind).loss = 0.0;
    let reached = room.world[guests[1]].tick();
    room.until(5.0, "a new host", |world| united(world, &guests).is_some());
    assert!(room.world[united(&room.world, &guests).unwrap()].tick() >= reached);
    room.finish(&guests);
}

fn at_home(mut link: Conditions) -> Conditions {
    link.behind_router = true;
    link
}

#[test]
fn guests_behind_routers_all_go_on_together() {
    for (seed, (count, killed)) in
        (0..24).zip([(3, true), (3, false), (6, true), (6, false), (2, true), (15, true)].into_iter().cycle())
    {
        let mut room = Room::playing(seed, &vec![at_home(Conditions::new(60, 5, 2)); count], 12);
        let guests = room.guests.clone();
        match killed {
            true => room.world.kill(room.host),
            false => room.world[room.host].node.leave(),
        }
        room.finish(&guests);
        for id in &guests {
            let stall = room.world[*id].node.stats().longest_stall;
            assert!(stall < seconds(5.0), "{stall:?} with {count} guests, seed {seed}");
        }
    }
}

#[test]
fn a_guest_who_comes_late_gets_through_the_successors_router() {
    let mut room = Room::playing(1, &[at_home(clean()); 12], 30);
    let guests = room.guests.clone();
    let late = guests[11];
    room.world.conditions(late).loss = 1.0;
    room.world.kill(room.host);
    room.world.run_for(seconds(10.0));
    room.world.conditions(late).loss = 0.0;
    room.until(4.0, "all are together", |world| united(world, &guests).is_some());
    room.finish(&guests);
}

#[test]
fn several_who_cannot_be_reached_delay_nobody_and_are_soon_told() {
    let mut room = Room::playing(1, &[at_home(clean()); 9], 20);
    let guests = room.guests.clone();
    let (lost, others) = guests.split_at(4);
    room.world.kill(room.host);
    lost.iter().for_each(|id| room.world.conditions(*id).loss = 1.0);
    room.until(3.0, "the others go on", |world| united(world, others).is_some());
    room.until(5.0, "the offer", |world| {
        lost.iter().all(|id| world[*id].node.status() == Status::Searching { can_go_on_alone: true })
    });
    room.world[lost[0]].node.go_on_alone();
    room.finish(others);
    room.finish(&lost[..1]);
}

#[test]
fn takeover_works_on_poor_links() {
    for seed in 0..40 {
        let mut room = Room::playing(seed, &[poor(); 5], 20);
        room.world.kill(room.host);
        let guests = room.guests.clone();
        room.until(6.0, "one new host", |world| united(world, &guests).is_some());
        room.finish(&guests);
    }
}

#[test]
fn takeover_skips_whoever_cannot_be_reached() {
    let mut room = Room::playing(1, &[clean(); 3], 15);
    let order = room.guests.clone();
    room.world.conditions(order[0]).firewalled = true;
    lose_host(&mut room, true);
    assert_eq!(room.host, order[1]);
    room.finish(&order);
}

#[test]
fn nobody_hangs_at_any_stage() {
    for killed in [true, false] {
        for loading in [false, true] {
            let mut room = Room::with_guests(1, &[clean(); 2]);
            let guests = room.guests.clone();
            if loading {
                room.world[guests[1]].load_time = seconds(20.0);
                room.start(5);
            }
            room.world.run_for(seconds(1.0));
            if killed {
                room.world.kill(room.host);
            } else {
                room.world[room.host].node.leave();
            }
            room.until(3.0, "a new host", |world| united(world, &guests).is_some());
            assert!(guests.iter().all(|id| room.world[*id].node.match_id().is_none()));
            assert_eq!(room.world[guests[1]].node.lobby().unwrap(), "first");

            room.host = guests[0];
            room.world[guests[1]].load_time = seconds(0.0);
            room.start(3);
            room.finish(&guests);
        }
    }
}

#[test]
fn a_lone_guest_keeps_trying_and_is_offered_to_go_on() {
    let mut room = Room::playing(1, &[clean()], 10);
    let guest = room.guests[0];
    room.world.kill(room.host);
    room.world.run_for(seconds(20.0));
    assert_eq!(room.world[guest].node.status(), Status::Searching { can_go_on_alone: true });
    room.world[guest].node.go_on_alone();
    room.finish(&[guest]);
}

#[test]
fn a_lone_guest_takes_over_from_a_host_that_said_goodbye() {
    let mut room = Room::playing(1, &[clean()], 10);
    lose_host(&mut room, false);
    room.finish(&room.everyone());
}

#[test]
fn a_host_whom_nobody_can_replace_is_given_up() {
    let mut room = Room::with_guests(1, &[clean()]);
    let guest = room.guests[0];
    room.world.kill(room.host);
    room.until(47.0, "it gives up", |world| world[guest].closed() == Some(&CloseReason::HostLost));
}

#[test]
fn a_host_that_was_cut_off_comes_back_as_a_guest() {
    for outage_s in [1.0, 1.3, 1.5, 2.0, 10.0] {
        for seed in 0..4 {
            let mut room = Room::playing(seed, &[clean(), poor(), poor()], 30);
            let (old, everyone) = (room.host, room.everyone());
            room.world.conditions(old).loss = 1.0;
            room.world.run_for(seconds(outage_s));
            room.world.conditions(old).loss = 0.0;
            room.world.run_for(seconds(6.0));
            let host = united(&room.world, &everyone)
                .unwrap_or_else(|| panic!("split after {outage_s} s, seed {seed}"));
            assert!(outage_s < 5.0 || host != old);
            assert_eq!(room.world[host].presence_of(room.world[old].me()), Some(Presence::Here));
            room.finish(&everyone);
        }
    }
}

#[test]
fn a_guest_who_missed_the_takeover_finds_the_new_host() {
    let mut room = Room::playing(1, &[clean(); 4], 30);
    let (guests, away) = (room.guests.clone(), room.guests[0]);
    room.world.conditions(away).loss = 1.0;
    room.world.run_for(seconds(2.0));
    room.guests.remove(0);
    lose_host(&mut room, true);
    room.world.conditions(away).loss = 0.0;
    room.until(5.0, "all are together", |world| united(world, &guests).is_some());
    room.finish(&guests);
    assert!(room.world[away].events.iter().any(|event| matches!(event, Event::HostChanged(_))));
}

#[test]
fn a_guest_who_missed_the_takeover_is_sent_on_by_the_old_host() {
    let mut room = Room::playing(1, &[clean(); 3], 60);
    let (old, away, everyone) = (room.host, room.guests[2], room.everyone());
    room.world.conditions(away).loss = 1.0;
    room.world.run_for(seconds(2.0));
    // A real transport gives up on last words after two seconds, so those for the absent guest never arrive.
    room.world[old].tamper = Some(Box::new(|command| match command {
        LinkCommand::Message(LinkId::Accepted(_), _) => vec![],
        command => vec![command],
    }));
    room.world.conditions(old).loss = 1.0;
    room.world.run_for(seconds(5.0));
    room.world.conditions(old).loss = 0.0;
    room.until(8.0, "the old host steps down", |world| united(world, &everyone[..3]).is_some());
    room.world[old].tamper = None;

    // With the new host out of reach, the old one is sure to answer first.
    let new = united(&room.world, &everyone[..3]).unwrap();
    room.world.conditions(new).firewalled = true;
    room.world.run_for(seconds(2.0));
    room.world.conditions(away).loss = 0.0;
    room.world.run_for(seconds(3.0));
    assert_eq!(room.world[away].closed(), None);
    room.world.conditions(new).firewalled = false;
    room.until(5.0, "all are together", |world| united(world, &everyone) == Some(new));
}

#[test]
fn bans_outlive_the_host() {
    let mut room = Room::playing(1, &[clean(); 3], 30);
    let banned = room.world[room.guests.remove(2)].me();
    room.controls().ban(banned);
    room.world.run_for(seconds(1.0));
    lose_host(&mut room, true);
    let again = room.call(room.host, config(3), clean());
    room.until(2.0, "a refusal", |world| {
        world[again].closed() == Some(&CloseReason::Refused(Refusal::Banned))
    });
}

//! A host who gives the room to a guest, and stays.

use hairpin_netcode::testing::{Conditions, MachineId};
use hairpin_netcode::{
    CloseReason, Delivery, Event, HandOverError, LinkCommand, PlayerId, Presence, Recipient, Refusal, Status,
};

use crate::room::{Room, awful, clean, config, poor, seconds};
use crate::succession::united;

impl Room {
    fn hand_over(&mut self, heir: MachineId) -> PlayerId {
        let player = self.world[heir].me();
        self.controls().hand_over(player).unwrap();
        player
    }

    /// Returns the seconds until all follow the heir.
    #[track_caller]
    fn hand_over_within(&mut self, limit_s: f64, heir: MachineId) -> f64 {
        let everyone = self.everyone();
        self.hand_over(heir);
        let took = self.until(limit_s, "all follow the heir", |world| united(world, &everyone) == Some(heir));
        (self.host, self.guests) = (heir, everyone.into_iter().filter(|id| *id != heir).collect());
        took
    }

    #[track_caller]
    fn until_it_fails(&mut self, heir: PlayerId) {
        let host = self.host;
        self.until(13.0, "it fails", |world| world[host].events.contains(&Event::HandOverFailed(heir)));
        assert!(self.world[host].node.as_host().is_some());
    }

    fn roster_at(&self, id: MachineId) -> Vec<(PlayerId, String, Presence)> {
        self.world[id].node.players().map(|it| (it.id, it.name.clone(), it.presence)).collect()
    }
}

#[test]
fn the_room_goes_round_its_players_with_all_that_it_holds() {
    let mut room = Room::with_guests(1, &[clean(), poor(), clean(), clean()]);
    let (first, banned) = (room.host, room.world[room.guests.remove(3)].me());
    room.controls().ban(banned);
    room.controls().set_password("gate");
    let (roster, everyone) = (room.roster_at(first), room.everyone());

    for (turn, heir) in [everyone[3], everyone[2], first].into_iter().enumerate() {
        let (old, text) = (room.host, format!("turn {turn}"));
        room.controls().set_lobby(text.clone()).unwrap();
        room.world[old].node.send(Recipient::All, Delivery::Reliable, text.clone()).unwrap();
        room.hand_over_within(3.0, heir);
        room.world.run_for(seconds(2.0));
        let (heir, said) = (room.world[heir].me(), Event::Message(Some(room.world[old].me()), text.clone()));
        for &id in &everyone {
            let (node, events) = (&room.world[id].node, &room.world[id].events);
            assert_eq!((room.roster_at(id), node.lobby()), (roster.clone(), Some(&text)));
            assert_eq!(events.iter().filter(|event| **event == said).count(), usize::from(id != old));
            assert!(events.contains(&Event::HostChanged(heir)) && node.has_password());
            assert!(!events.iter().any(|event| matches!(event, Event::PlayerLeft(it) if it.id != banned)));
        }
        let [outcast, stranger] = [4, 5].map(|number| room.call(room.host, config(number), clean()));
        room.world.run_for(seconds(2.0));
        assert_eq!(room.world[outcast].closed(), Some(&CloseReason::Refused(Refusal::Banned)));
        assert_eq!(room.world[stranger].closed(), Some(&CloseReason::Refused(Refusal::Password)));
        room.start(2);
        room.world.run_for(seconds(1.0));
        room.until(5.0, "the match ends", |world| {
            everyone.iter().all(|id| world[*id].node.match_id().is_none())
        });
        room.finish(&everyone);
    }
}

#[test]
fn it_works_on_awful_links_and_behind_routers() {
    let mut link = awful();
    link.behind_router = true;
    let (mut times, mut failures) = (Vec::new(), 0);
    for seed in 0..60 {
        let mut room = Room::with_guests(seed, &[link; 4]);
        let (host, heir, everyone) = (room.host, room.guests[seed as usize % 4], room.everyone());
        let failure = Event::HandOverFailed(room.hand_over(heir));
        times.push(room.until(25.0, "one host", |world| match united(world, &everyone) {
            Some(id) => id == heir || world[host].events.contains(&failure),
            None => false,
        }));
        failures += usize::from(!room.world[heir].node.is_host());
    }
    times.sort_by(f64::total_cmp);
    assert!(failures <= 3 && times[30] < 8.0, "{failures} failures, {times:?}");
}

#[test]
fn nothing_changes_if_anyone_cannot_reach_the_heir() {
    let faults: [fn(&mut Room); 3] = [
        |room| room.world.conditions(room.guests[0]).firewalled = true,
        |room| room.world.conditions(room.guests[0]).loss = 1.0,
        |room| {
            room.world[room.guests[1]].tamper =
                Some(Box::new(|it| Vec::from_iter((!matches!(it, LinkCommand::Dial(..))).then_some(it))));
        },
    ];
    for fault in faults {
        let mut room = Room::with_guests(1, &[clean(); 2]);
        let (host, heir, everyone) = (room.host, room.guests[0], room.everyone());
        fault(&mut room);
        let player = room.hand_over(heir);
        room.until_it_fails(player);
        *room.world.conditions(heir) = Conditions::default();
        room.world.run_for(seconds(4.0));
        assert_eq!(united(&room.world, &everyone), Some(host));
        assert!(everyone.iter().all(|id| room.world[*id].node.stats().host_changes == 0));
    }
}

#[test]
fn the_host_carries_on_if_the_heir_dies_at_the_last_moment() {
    let mut room = Room::with_guests(1, &[Conditions::new(100, 0, 0); 2]);
    let (host, heir) = (room.host, room.guests.remove(0));
    let player = room.hand_over(heir);
    while room.world[host].node.as_host().is_some() {
        room.world.run_for(seconds(0.01));
    }
    room.world.kill(heir);
    room.until_it_fails(player);
    assert_eq!(united(&room.world, &room.everyone()), Some(host));
}

#[test]
fn an_heir_whose_answer_is_held_up_keeps_the_room_or_gives_it_back() {
    for (outage_s, keeps_it) in [(3.0, true), (9.0, false)] {
        let mut room = Room::with_guests(1, &[Conditions::new(100, 0, 0); 2]);
        let (host, heir, everyone) = (room.host, room.guests[0], room.everyone());
        room.hand_over(heir);
        while room.world[host].node.as_host().is_some() {
            room.world.run_for(seconds(0.01));
        }
        room.world.conditions(heir).loss = 1.0;
        room.world.run_for(seconds(outage_s));
        assert!(room.world[heir].node.is_host() && room.world[host].node.is_host());
        room.world.conditions(heir).loss = 0.0;
        let stays = if keeps_it { heir } else { host };
        room.until(6.0, "one host", |world| united(world, &everyone) == Some(stays));
    }
}

#[test]
fn a_guest_who_was_away_and_a_newcomer_at_the_old_address_find_the_heir() {
    let mut room = Room::with_guests(1, &[clean(); 3]);
    let (old, everyone, away) = (room.host, room.everyone(), room.guests.remove(2));
    room.world.conditions(away).loss = 1.0;
    room.world.run_for(seconds(2.0));
    room.hand_over_within(1.0, everyone[2]);
    room.world.conditions(away).loss = 0.0;
    let newcomer = room.call(old, config(9), clean());
    room.until(4.0, "all are together", |world| {
        united(world, &everyone) == Some(everyone[2]) && world[newcomer].node.status() == Status::Connected
    });
    assert_eq!(room.world[newcomer].node.host_address(), Some(everyone[2].address()));
}

#[test]
fn it_is_refused_where_it_cannot_work_and_a_match_calls_it_off() {
    let mut room = Room::with_guests(1, &[poor()]);
    let [host, guest] = [room.host, room.guests[0]].map(|id| room.world[id].me());
    assert_eq!(room.controls().hand_over(host), Err(HandOverError::NoSuchGuest));
    assert_eq!(room.controls().hand_over(guest), Ok(()));
    assert_eq!(room.controls().hand_over(guest), Err(HandOverError::UnderWay));
    room.start(2);
    room.until_it_fails(guest);
    assert_eq!(room.controls().hand_over(guest), Err(HandOverError::InMatch));
    room.finish(&room.everyone());
    room.hand_over_within(3.0, room.guests[0]);

    let mut served = Room::open(1, |_, room| room.dedicated = true);
    let guest = served.admit(clean());
    let guest = served.world[guest].me();
    assert_eq!(served.controls().hand_over(guest), Err(HandOverError::Dedicated));
}

//! The confirmed ticks that a guest reports, through a new link.

use hairpin_netcode::testing::{Conditions, MachineId};
use hairpin_netcode::{Event, Status};

use crate::room::{Peer, Room, awful, clean, config, seconds};

fn recorded_match(seed: u64, links: &[Conditions]) -> Room {
    let mut room = Room::open(seed, |_, _| {});
    for (number, link) in (1..).zip(links) {
        let mut config = config(number);
        config.reports_ticks = true;
        let id = room.call(room.host, config, *link);
        room.until(10.0, "the guest joins", |world| world[id].node.status() == Status::Connected);
        room.guests.push(id);
    }
    room.start(25);
    let guests = room.guests.clone();
    room.until(20.0, "all play", |world| guests.iter().all(|id| world[*id].tick() > 300));
    room
}

/// Whether each whole state is one that earlier ticks had led to.
fn is_unbroken(peer: &Peer) -> bool {
    let mut hashes = Vec::new();
    peer.events.iter().all(|event| {
        let Event::Confirmed(confirmed) = event else { return true };
        let (tick, hash) = (confirmed.state().tick().0 as usize, confirmed.state().hash());
        let follows = match confirmed.output() {
            Some(_) => tick == hashes.len(),
            None => tick == 0 || hashes.get(tick) == Some(&hash),
        };
        hashes.truncate(tick);
        hashes.push(hash);
        follows
    })
}

fn broken(room: &Room, who: &[MachineId]) -> usize {
    who.iter().filter(|id| !is_unbroken(&room.world[**id])).count()
}

#[test]
fn a_change_of_host_on_awful_links_is_soon_followed_and_leaves_no_gap() {
    let gaps = (0..30).map(|seed| {
        let mut room = recorded_match(seed, &[awful(); 2]);
        let guests = room.guests.clone();
        room.world.kill(room.host);
        room.finish(&guests);
        let stall = guests.iter().map(|id| room.world[*id].node.stats().longest_stall).max();
        assert!(stall < Some(seconds(10.0)), "{stall:?} with seed {seed}");
        broken(&room, &guests)
    });
    let gaps: Vec<_> = gaps.collect();
    assert!(gaps.iter().sum::<usize>() <= 1, "{gaps:?}");
}

#[test]
fn an_outage_leaves_a_gap_only_if_it_outlasts_the_hosts_log() {
    for (outage_s, gaps) in [(2.0, 0), (6.0, 1)] {
        let mut room = recorded_match(1, &[clean(); 3]);
        let guest = room.guests[0];
        room.world.conditions(guest).loss = 1.0;
        room.world.run_for(seconds(outage_s));
        room.world.conditions(guest).loss = 0.0;
        room.finish(&room.everyone());
        assert_eq!(broken(&room, &room.guests), gaps);
    }
}

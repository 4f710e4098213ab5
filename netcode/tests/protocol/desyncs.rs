//! A guest names the tick, the object and the field at which it left its host's state.

use hairpin_netcode::limits::DESYNC_REPORT_INTERVAL;
use hairpin_netcode::testing::corrupt;
use hairpin_netcode::{Desync, Event, ObjectId, RoomConfig, Tick};

use crate::gunners::{Kind, Range, Sight};
use crate::room::{awful, bad, seconds};

fn reports(range: &Range) -> Vec<&Desync> {
    let events = range.world[range.guests[0]].events.iter();
    events.filter_map(|event| if let Event::Desync(desync) = event { Some(desync) } else { None }).collect()
}

/// Spoils the first guest's own gunner. Returns that, and the last tick that was right.
fn spoil(range: &mut Range) -> (ObjectId, Tick) {
    let node = &mut range.world[range.guests[0]].node;
    let state = node.confirmed().unwrap();
    let own = state.owned_by(node.me().unwrap()).next().unwrap();
    let (index, tick) = (state.index_of(own).unwrap(), state.tick());
    corrupt(node, |(), things| {
        if let Kind::Gunner { hits, .. } = &mut things[index].kind {
            *hits += 1000;
        }
    });
    (own, tick)
}

#[track_caller]
fn assert_names(desync: &Desync, (object, agreed): (ObjectId, Tick)) {
    assert_eq!((desync.agreed, desync.tick.0), (agreed, agreed.0 + 1));
    let difference = desync.difference.as_ref().unwrap();
    assert_eq!((difference.object, &*difference.field), (Some(object), "object.kind.Gunner.hits"));
    assert_eq!(difference.found.parse::<u32>().unwrap(), difference.expected.parse::<u32>().unwrap() + 1000);
}

#[test]
fn the_first_tick_the_object_and_the_field_are_named() {
    for seed in 0..8 {
        let mut range = Range::open(seed, &[awful()], 0);
        range.start([Sight::Everything, Sight::Near][seed as usize % 2], 5, 20);
        range.world.run_for(seconds(2.0));
        assert!(reports(&range).is_empty());
        let fault = spoil(&mut range);
        range.world.run_for(seconds(6.0));
        let [desync] = reports(&range)[..] else { panic!("seed {seed}: {:?}", reports(&range)) };
        assert_names(desync, fault);
    }
}

#[test]
fn a_new_host_answers_too() {
    let mut range = Range::open(1, &[bad(), bad()], 0);
    range.start(Sight::Everything, 1, 30);
    range.world.kill(range.host);
    range.world.run_for(seconds(10.0));
    range.guests.retain(|id| !range.world[*id].node.is_host());
    assert_eq!(range.guests.len(), 1);
    let fault = spoil(&mut range);
    range.world.run_for(seconds(4.0));
    assert_names(reports(&range)[0], fault);
}

#[test]
fn a_server_answers_a_matchs_first_report_as_well_as_later_ones() {
    for (seed, sight) in (0..4).zip([Sight::Everything, Sight::Near].into_iter().cycle()) {
        let mut room = RoomConfig::new(());
        room.dedicated = true;
        let mut range = Range::open_room(room, seed, &[awful()], 0);
        range.start(sight, 5, 30);
        range.world.run_for(seconds(1.7 * seed as f64));
        let [first, second] = [(); 2].map(|()| {
            let fault = spoil(&mut range);
            range.world.run_for(seconds(7.0));
            fault
        });
        let [earlier, later] = reports(&range)[..] else { panic!("{:?}", reports(&range)) };
        assert_names(earlier, first);
        assert_names(later, second);
    }
}

#[test]
fn a_guest_that_is_always_wrong_asks_only_now_and_then() {
    let mut range = Range::open(3, &[bad()], 0);
    range.start(Sight::Everything, 1, 60);
    for _ in 0..200 {
        spoil(&mut range);
        range.world.run_for(DESYNC_REPORT_INTERVAL / 50);
    }
    assert!(range.world[range.guests[0]].node.stats().desyncs > 10);
    assert!((3..=4).contains(&reports(&range).len()), "{:?}", reports(&range));
}

//! Guests who hold only what is near them.

use hairpin_netcode::testing::Conditions;
use hairpin_netcode::{LinkCommand, ObjectId, State};

use crate::pucks::{NEAR, Puck, Pucks, Push, Setup, Sight};
use crate::room::{Room, awful, clean, poor, seconds};

const PUCKS: usize = 40;

/// A line of pucks a metre apart, with the host's at its start and the guests' in the middle.
fn line(seed: u64, links: &[Conditions], says_ties: bool, length_s: u32) -> Room {
    let mut room = Room::with_guests(seed, links);
    let mut owners = vec![None; PUCKS];
    for (index, player) in room.world[room.host].node.players().enumerate() {
        owners[(index * 13) % PUCKS] = Some(player.id);
    }
    room.controls().start(Setup { owners, ticks: length_s * 60, sight: Sight::Near { says_ties } }).unwrap();
    let guests = room.guests.clone();
    room.until(20.0, "all play", |world| guests.iter().all(|id| world[*id].tick() > 0));
    room
}

fn near(state: &State<Pucks>, own: ObjectId) -> Vec<ObjectId> {
    let eye = state.objects()[state.index_of(own).unwrap()].position;
    let pucks = state.slots().iter().zip(state.objects());
    pucks
        .filter(|(_, puck)| puck.position.abs_diff(eye) as f32 <= NEAR * 1000.0)
        .map(|(slot, _)| slot.id)
        .collect()
}

#[test]
fn a_guest_holds_all_that_is_near_and_little_else_with_no_desync() {
    for (seed, says_ties) in [(1, true), (2, false)] {
        let mut room = line(seed, &[clean(), awful()], says_ties, 20);
        let (host, guests) = (room.host, room.guests.clone());
        // It ploughs through the others, so pucks enter and leave, and bump across its edge.
        room.world[guests[0]].hold = Some(Push::Right);
        let mut truth = std::collections::BTreeMap::new();
        let mut seen = std::collections::BTreeSet::new();
        room.until(30.0, "the end", |world| {
            truth.extend(world[host].node.confirmed().map(|state| (state.tick(), state.clone())));
            for guest in guests.iter().map(|id| &world[*id]) {
                let Some((held, whole)) =
                    guest.node.confirmed().and_then(|held| Some((held, truth.get(&held.tick())?)))
                else {
                    continue;
                };
                let own = whole.owned_by(guest.me()).next().unwrap();
                assert!(near(whole, own).iter().all(|id| held.index_of(*id).is_some()), "at {}", held.tick());
                seen.extend(held.slots().iter().map(|slot| slot.id));
            }
            world[host].result().is_some()
        });
        room.finish(&room.everyone());
        for guest in guests.iter().map(|id| room.world[*id].node.stats()) {
            assert!(
                guest.edge_ticks > 20 && guest.most_objects < PUCKS * 2 / 3 && guest.full_states == 0,
                "{guest:?}"
            );
        }
        assert!(seen.len() > PUCKS * 2 / 3);
    }
}

#[test]
fn far_objects_are_dots_where_they_lately_were() {
    let mut room = line(3, &[poor()], true, 20);
    room.world.run_for(seconds(2.0));
    // A report is up to a second old, its dot takes a second to get there, and one may be lost.
    let lately = Vec::from_iter((0..30).map(|_| {
        room.world.run_for(seconds(0.1));
        room.world[room.host].node.confirmed().unwrap().clone()
    }));
    let frame = room.world[room.guests[0]].node.frame().unwrap();
    let far: Vec<_> = frame.far(room.world.now()).collect();
    assert_eq!(far.len() + frame.state().objects().len(), PUCKS);
    for (id, [x, ..]) in far {
        let place =
            |state: &State<Pucks>| state.objects()[state.index_of(id).unwrap()].position as f32 / 1000.0;
        assert!(lately.iter().any(|state| (x - place(state)).abs() < 1.0), "{id:?} is drawn at {x}");
    }
}

#[test]
fn in_a_crowd_the_nearest_are_held_and_objects_come_and_go() {
    let mut room = line(4, &[poor()], true, 6);
    let guest = room.guests[0];
    for index in 0..100 {
        room.controls().insert(
            ObjectId(100 + index),
            None,
            Puck { position: 13_000 + index as i32, ..Puck::default() },
        );
    }
    room.controls().spawn(None, Puck { position: 900_000, ..Puck::default() });
    room.controls().remove(ObjectId(12));
    room.world.run_for(seconds(0.4));
    let held = room.world[guest].node.confirmed().unwrap();
    assert_eq!(held.objects().len(), 64);
    assert!(held.index_of(ObjectId(12)).is_none() && held.index_of(ObjectId(200)).is_none());
    room.finish(&room.everyone());
    assert_eq!(room.world[guest].result().unwrap().objects().len(), PUCKS + 100);
}

#[test]
fn a_successor_goes_on_with_the_shared_part_and_what_it_held() {
    let mut room = line(5, &[clean(), clean()], true, 10);
    room.controls().emit(7);
    room.world.run_for(seconds(1.0));
    room.world.kill(room.host);
    let guests = room.guests.clone();
    room.finish(&guests);
    let last = room.world[guests[1]].result().unwrap();
    assert!(*last.shared() == 7 && (1..PUCKS).contains(&last.objects().len()));
}

/// Three guests at rest, each far from all others, and their pucks.
fn scattered(seed: u64) -> (Room, [ObjectId; 3]) {
    let mut room = line(seed, &[clean(), poor(), poor()], true, 20);
    let pucks = [0, 1, 2].map(|index| {
        let guest = room.guests[index];
        let player = room.world[guest].me();
        let id = room.world[room.host].node.confirmed().unwrap().owned_by(player).next().unwrap();
        room.world[guest].hold = Some(Push::None);
        room.world.run_for(seconds(0.5));
        room.controls().insert(
            id,
            Some(player),
            Puck { position: 900_000 * (index as i32 + 1), ..Puck::default() },
        );
        id
    });
    room.world.run_for(seconds(4.0));
    (room, pucks)
}

fn puck(state: &State<Pucks>, id: ObjectId) -> Option<Puck> {
    Some(state.objects()[state.index_of(id)?].clone())
}

#[test]
fn far_players_objects_go_on_exactly_as_the_old_host_had_them() {
    for seed in 0..10 {
        let (mut room, pucks) = scattered(seed);
        let (host, guests) = (room.host, room.guests.clone());
        guests.iter().for_each(|id| room.world[*id].hold = Some(Push::Right));
        let mut truth = std::collections::BTreeMap::new();
        room.world.run_until(seconds(3.0 + 0.1 * seed as f64), |world| {
            truth.extend(world[host].node.confirmed().map(|state| (state.tick(), state.clone())));
            false
        });
        let reached = room.world[host].tick();
        room.world.kill(host);
        room.until(5.0, "a new host", |world| world[guests[0]].node.is_host());
        let resumed = room.world[guests[0]].node.confirmed().unwrap();
        assert!(reached - resumed.tick().0 <= 120);
        for id in pucks {
            assert_eq!(puck(resumed, id), puck(&truth[&resumed.tick()], id), "seed {seed}");
        }
        room.finish(&guests);
    }
}

#[test]
fn a_player_who_misses_the_takeover_gets_their_object_back_unless_they_have_changed_it() {
    for cheats in [false, true] {
        let (mut room, pucks) = scattered(1);
        let (guests, late) = (room.guests.clone(), room.guests[2]);
        let [honest, moved] = [2_700_000_u32, 2_800_000].map(|position| (2 * position).to_le_bytes());
        room.world[late].tamper = Some(Box::new(move |mut command| {
            while let LinkCommand::Message(_, bytes) = &mut command
                && let Some(at) = bytes.windows(4).position(|window| cheats && window == honest)
            {
                bytes[at..at + 4].copy_from_slice(&moved);
            }
            vec![command]
        }));
        room.world.conditions(late).loss = 1.0;
        room.world.kill(room.host);
        room.world.run_for(seconds(5.0));
        room.world.conditions(late).loss = 0.0;
        room.finish(&guests);
        let position = puck(room.world[guests[0]].result().unwrap(), pucks[2]).map(|puck| puck.position);
        assert_eq!(position, (!cheats).then_some(2_700_000));
    }
}

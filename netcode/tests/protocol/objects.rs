//! Objects that the step makes and removes.

use std::collections::BTreeSet;

use hairpin_netcode::limits::MAX_STEP_OBJECTS;
use hairpin_netcode::testing::{World, check_rewind, feed_state};
use hairpin_netcode::{Game, ObjectId, Pose, Start, State, Step, TickEvent};

use crate::gunners::{CRATE, Gunners, Keys, Kind, Player, Range, Setup, Sight, Thing, restless};
use crate::room::{awful, bad, poor, seconds};

fn bullets(state: &State<Gunners>) -> impl Iterator<Item = (ObjectId, &Thing)> {
    let things = state.slots().iter().map(|slot| slot.id).zip(state.objects());
    things.filter(|(_, thing)| matches!(thing.kind, Kind::Bullet { .. }))
}

#[test]
fn a_guest_sees_its_bullet_at_once_with_the_id_that_the_host_will_give_it() {
    for sight in [Sight::Everything, Sight::Near] {
        let mut range = Range::open(1, &[bad()], 0);
        let (host, guest) = (range.host, range.guests[0]);
        [host, guest].into_iter().for_each(|id| range.world[id].hold = Some(Keys::default()));
        range.start(sight, 0, 20);
        range.world.run_for(seconds(3.0));
        range.world[guest].hold = Some(Keys { fire: 1, ..Keys::default() });
        let took = range.world.run_until(seconds(1.0), |world| {
            bullets(world[guest].node.frame().unwrap().state()).next().is_some()
        });
        assert!(took.unwrap() < seconds(0.02), "{took:?}");

        let frame = range.world[guest].node.frame().unwrap();
        let (id, bullet) = bullets(frame.state()).next().unwrap();
        assert_eq!(frame.pose(id, 0.0), Some(Gunners::pose(bullet)));
        range.world.run_for(seconds(1.0));
        assert!(bullets(range.world[host].states()[&frame.state().tick().0]).eq([(id, bullet)]));
    }
}

#[test]
fn guests_and_watchers_hold_what_the_host_holds_with_or_without_a_horizon() {
    for (seed, sight) in (1..).zip([Sight::Everything, Sight::Near, Sight::NearWithTies]) {
        let mut range = Range::open(seed, &[bad(), awful(), bad()], 1);
        range.start(sight, 5, 20);
        range.finish(&[&[range.host], &range.guests[..]].concat());
        let truth = range.world[range.host].states();
        for guest in range.guests.iter().map(|id| &range.world[*id]) {
            assert_eq!(guest.node.stats().desyncs, 0, "{sight:?}");
            let mut seen = BTreeSet::new();
            for (tick, held) in guest.states().into_iter().filter(|(tick, _)| *tick > 0) {
                let whole = truth[&tick];
                for (id, bullet) in bullets(held) {
                    assert_eq!(whole.index_of(id).map(|index| &whole.objects()[index]), Some(bullet));
                    seen.insert(id);
                }
                let Some(own) = whole.owned_by(guest.node.me().unwrap()).next() else { continue };
                let eye = whole.objects()[whole.index_of(own).unwrap()].place;
                let mut near = bullets(whole).filter(|(_, bullet)| bullet.place.abs_diff(eye) < 4000);
                assert!(near.all(|(id, _)| held.index_of(id).is_some()), "{sight:?} at {tick}");
            }
            assert!(seen.len() > 100, "{}", seen.len());
        }
        let held = range.world[range.guests[0]].node.stats().most_objects;
        assert_eq!(held < 18, sight != Sight::Everything, "{held}");
    }
}

#[test]
fn a_key_that_comes_to_mean_another_object_is_never_drawn_between_the_two() {
    let mut range = Range::open(4, &[bad(), awful()], 0);
    range.start(Sight::Everything, 1, 40);
    let guest = range.guests[0];
    let mut places = BTreeSet::new();
    range.world.run_until(seconds(30.0), |world| {
        let frame = world[guest].node.frame().unwrap();
        if let Some(index) = frame.state().index_of(CRATE) {
            let thing = &frame.state().objects()[index];
            assert_eq!(frame.pose(CRATE, 0.5), Some(Gunners::pose(thing)));
            places.insert(thing.place);
        }
        false
    });
    assert!(places.len() > 3, "{places:?}");
}

#[test]
fn bullets_fly_on_under_a_new_host() {
    for sight in [Sight::Everything, Sight::NearWithTies] {
        let mut range = Range::open(5, &[poor(), bad(), bad()], 0);
        range.start(sight, 2, 15);
        range.world.run_for(seconds(5.0));
        range.world.kill(range.host);
        let guests = range.guests.clone();
        let successor = |world: &World<Player>| guests.iter().copied().find(|id| world[*id].node.is_host());
        range.world.run_until(seconds(20.0), |world| successor(world).is_some()).unwrap();
        let resumed = range.world[successor(&range.world).unwrap()].node.confirmed().unwrap();
        let truth = range.world[range.host].states()[&resumed.tick().0];
        assert!(bullets(resumed).count() > 0);
        assert!(bullets(resumed).all(|bullet| bullets(truth).any(|other| other == bullet)));
        range.finish(&guests);
        assert!(guests.iter().all(|id| range.world[*id].node.stats().desyncs == 0));
    }
}

#[test]
fn a_match_with_bullets_rewinds_and_replays() {
    let setup = Setup { owners: vec![None; 6], ticks: 0, sight: Sight::Everything };
    let games = [(); 2].map(|()| Gunners::new(&setup));
    let wrong = Keys { walk: 1, fire: -1, fetch: true };
    let last = check_rewind(games, 300, |_, state, id| restless(state, id), |_, _, _| wrong).unwrap();

    let mut game = Gunners::new(&setup);
    let mut played = State::new(game.start());
    let mut replayed = played.clone();
    for _ in 0..300 {
        let before = played.clone();
        played.advance(&mut game, |_, state, id| restless(state, id));
        assert!(
            before.slots().iter().all(|slot| played.input_of(slot.id) == Some(restless(&before, slot.id)))
        );
        replayed.replay(&mut game, &[], |_, _, id| played.input_of(id).unwrap());
    }
    assert_eq!([played.hash(), replayed.hash()], [last.hash(); 2]);
}

/// Each object makes two more in each step.
struct Rabbits;

impl Game for Rabbits {
    type Input = ();
    type Shared = ();
    type Object = ();
    type Event = ();
    /// The ids that the step was told.
    type Output = Vec<ObjectId>;
    type Setup = ();
    type Profile = ();
    type Lobby = ();
    type Message = ();

    fn start(&mut self) -> Start<Self> {
        ((), vec![(None, ())])
    }

    fn step(&mut self, mut step: Step<'_, Self>) -> Vec<ObjectId> {
        let mut ids = Vec::from_iter(step.commands.insert(0, ()));
        let parents = step.slots.iter().flat_map(|slot| [slot.id; 2]);
        ids.extend(parents.filter_map(|parent| step.commands.spawn(parent, ())));
        ids
    }

    fn pose((): &()) -> Pose {
        Pose::at([0.0; 3])
    }
}

#[test]
fn steps_make_only_so_many_and_leave_the_host_its_ids() {
    let mut state = State::new(Rabbits.start());
    let ids: Vec<_> = (0..12).flat_map(|_| state.advance(&mut Rabbits, |_, _, _| ())).collect();
    assert_eq!([ids.len(), BTreeSet::from_iter(&ids).len()], [MAX_STEP_OBJECTS; 2]);
    assert!(ids.iter().all(|id| state.index_of(*id).is_some()));
    assert_eq!(Vec::from_iter(ids.iter().filter_map(|id| id.key())), [0]);

    state.replay(&mut Rabbits, &[TickEvent::Spawn(None, ())], |_, _, _| ());
    assert_eq!((state.slots()[1].id, state.slots().len()), (ObjectId(1), MAX_STEP_OBJECTS + 2));
    assert_eq!(feed_state(&Rabbits, &state, &[]).map(|sent| sent.hash()), Some(state.hash()));
}

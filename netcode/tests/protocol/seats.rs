//! Players who arrive late, load slowly, leave and return, and a match that is closed to them.

use hairpin_netcode::testing::{Conditions, MachineId, World};
use hairpin_netcode::{CloseReason, Node, ObjectId, PlayerId, Refusal, Status};

use crate::bare::{Bare, closed, config};
use crate::room::{clean, seconds};
use crate::walkers::Walkers;

fn bad() -> Conditions {
    Conditions::new(200, 20, 10)
}

fn open(seed: u64) -> Bare<Walkers> {
    Bare::open(seed, config(0), |setup| *setup)
}

fn objects_of(world: &World<Node<Walkers>>, at: MachineId, player: PlayerId) -> Vec<ObjectId> {
    world[at].confirmed().iter().flat_map(|state| state.owned_by(player)).collect()
}

/// Waits until the host has so many objects of the player, and checks on every tick that nobody has too many.
#[track_caller]
fn until_seated(room: &mut Bare<Walkers>, player: PlayerId, count: usize) -> Vec<ObjectId> {
    let host = room.host;
    let is_seated = |world: &World<Node<Walkers>>| {
        assert!(
            world[host].players().all(|other| objects_of(world, host, other.id).len() <= other.seats.into())
        );
        objects_of(world, host, player).len() == count
    };
    room.until(15.0, "the player is seated", is_seated);
    assert_eq!(room.world.run_until(seconds(2.0), |world| !is_seated(world)), None);
    objects_of(&room.world, host, player)
}

fn take_over(room: &mut Bare<Walkers>, guests: [MachineId; 2]) {
    room.world.kill(room.host);
    room.until(20.0, "a guest takes over", |world| {
        guests.iter().any(|id| world[*id].is_host())
            && guests.iter().all(|id| world[*id].status() == Status::Connected)
    });
    room.host = guests.into_iter().find(|id| room.world[*id].is_host()).unwrap();
}

#[test]
fn whoever_has_loaded_gets_an_object_for_each_seat() {
    let mut room = open(1);
    let slow = room.call(config(1), bad());
    room.until(10.0, "it joins", |world| world[slow].me().is_some());
    room.start(Walkers::default());
    room.world[room.host].as_host().unwrap().stop_waiting();
    let (hosting, loading) = (room.world[room.host].me().unwrap(), room.world[slow].me().unwrap());
    until_seated(&mut room, hosting, 1);
    until_seated(&mut room, loading, 0);
    room.world[slow].set_loader(|setup| *setup);
    until_seated(&mut room, loading, 1);

    for (number, seats) in [(2, 0), (3, 2)] {
        let mut config = config(number);
        config.seats = seats;
        let late = room.admit(config, bad());
        let player = room.world[late].me().unwrap();
        until_seated(&mut room, player, seats.into());
        assert_eq!(objects_of(&room.world, late, player).len(), usize::from(seats));
    }
}

#[test]
fn a_watcher_who_is_given_an_object_steers_in_time_at_once() {
    let mut room = open(1);
    room.start(Walkers::default());
    let mut watcher = config(1);
    watcher.seats = 0;
    let late = room.admit(watcher, Conditions::new(100, 0, 0));
    room.world[late].set_pilot(|state, _| state.tick().0 as i16);
    room.world.run_for(seconds(2.0));
    let player = room.world[late].me();
    room.world[room.host].as_host().unwrap().spawn(player, 0);
    room.world.run_for(seconds(0.5));
    let host = room.world[room.host].confirmed().unwrap();
    assert_eq!(host.inputs()[1], host.tick().0 as i16 - 1);
}

#[test]
fn a_player_who_leaves_and_returns_has_one_object() {
    for keeps_leavers in [false, true] {
        let mut room = open(1);
        let guest = room.admit(config(1), bad());
        let player = room.world[guest].me().unwrap();
        room.start(Walkers { keeps_leavers, ..Walkers::default() });
        let first = until_seated(&mut room, player, 1);

        room.world[guest].leave();
        let host = room.host;
        room.until(5.0, "the host hears it", |world| world[host].player(player).is_none());
        until_seated(&mut room, player, keeps_leavers.into());
        let guest = room.admit(config(1), bad());
        let second = until_seated(&mut room, player, 1);
        assert_eq!(first == second, keeps_leavers);

        room.world.kill(guest);
        room.admit(config(1), bad());
        assert_eq!(until_seated(&mut room, player, 1), second, "after a crash it never left");
    }
}

#[test]
fn a_new_host_seats_newcomers_and_nobody_twice() {
    for (seed, has_horizon) in (0..8).zip([false, true].into_iter().cycle()) {
        let mut room = open(seed);
        let guests = [1, 2].map(|number| room.admit(config(number), bad()));
        let players = guests.map(|id| room.world[id].me().unwrap());
        room.start(Walkers { has_horizon, ..Walkers::default() });
        let before = players.map(|player| until_seated(&mut room, player, 1));
        take_over(&mut room, guests);
        assert_eq!(players.map(|player| until_seated(&mut room, player, 1)), before, "seed {seed}");
        let late = room.admit(config(3), bad());
        let late = room.world[late].me().unwrap();
        until_seated(&mut room, late, 1);
        assert!(guests.iter().all(|id| room.world[*id].stats().desyncs == 0));
    }
}

#[test]
fn a_closed_match_takes_back_only_its_own_players_under_any_host() {
    let mut room = open(1);
    room.world[room.host].as_host().unwrap().set_late_joining(false);
    let [first, second, leaver, earlier] = [1, 2, 3, 4].map(|number| room.admit(config(number), clean()));
    room.world[earlier].leave();
    room.world.run_for(seconds(1.0));
    room.start(Walkers::default());
    room.world.run_for(seconds(1.0));
    room.world[leaver].leave();
    room.world.run_for(seconds(1.0));
    take_over(&mut room, [first, second]);

    for number in [4, 5] {
        let newcomer = room.call(config(number), bad());
        room.world.run_for(seconds(4.0));
        assert_eq!(closed(&mut room.world[newcomer]), Some(CloseReason::Refused(Refusal::MatchClosed)));
    }
    room.admit(config(3), bad());
    room.world[room.host].as_host().unwrap().finish();
    room.admit(config(5), bad());
    room.start(Walkers::default());
    room.world[room.host].as_host().unwrap().set_late_joining(true);
    room.admit(config(6), bad());
}

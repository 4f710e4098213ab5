//! What each machine of a room has recorded.

use super::*;
use crate::pilot::Pilot;
use crate::{Playback, Replay, Unverified};

/// A person's machine, which records, with the AI at the wheel.
fn seat_a_driver(party: &mut Party, index: usize) {
    party.world[party.machines[index]].pilot = Pilot::new(BOT, index as u64);
}

fn party(laps: u8, guests: &[Conditions]) -> Party {
    let mut party = Party::new(Role::Person, "test", laps, 1);
    guests.iter().for_each(|link| _ = party.admit(Role::Person, *link));
    (0..=guests.len()).for_each(|index| seat_a_driver(&mut party, index));
    party.tell(0, Command::Start);
    party
}

#[track_caller]
fn only_replay(party: &mut Party, index: usize) -> Replay {
    let [replay] =
        std::mem::take(&mut party.world[party.machines[index]].recording.finished).try_into().unwrap();
    replay
}

fn own_names(replay: &Replay) -> Vec<&str> {
    replay.summary().cars.iter().filter(|car| car.own).map(|car| car.name.as_str()).collect()
}

#[test]
fn host_and_guest_record_the_same_race_and_a_late_watcher_the_rest_of_it() {
    let mut party = party(1, &[Conditions::new(100, 10, 5), Conditions::default()]);
    party.wait(7);
    party.tell(1, Command::SetProfile(Profile { aids: Aids::BEGINNER, ..Profile::default() }));
    party.admit(Role::Person, Conditions::default());
    party.wait(3);
    let leaver = party.machines.remove(2);
    party.world[leaver].node.leave();
    let results = party.results();

    for index in [0, 1] {
        let replay = only_replay(&mut party, index);
        assert_eq!(replay.verify().map(|again| again.state_hash), Ok(results.state_hash));
        assert_eq!(own_names(&replay), [format!("Driver {index}")]);
    }
    let late = only_replay(&mut party, 2);
    assert!(late.ends_in(&results) && own_names(&late).is_empty());
    assert_eq!(late.verify().err(), Some(Unverified::Partial));
    let mut playback = Playback::new(Arc::new(late)).unwrap();
    assert!((6.0..8.0).contains(playback.span().start()));
    assert_eq!(playback.seek(1e9).unwrap().standings[0], results.rows[0].standing);

    let left_early = &party.world[leaver].recording.finished[0];
    assert!(left_early.verify().is_ok_and(|so_far| so_far.ticks < results.ticks));
}

#[test]
fn a_guest_that_was_sent_the_whole_state_has_a_replay_that_plays_and_is_not_called_edited() {
    let mut party = party(2, &[Conditions::default(); 2]);
    party.wait(6);
    let [spoilt, cut_off] = [1, 2].map(|index| party.machines[index]);
    hairpin_netcode::testing::corrupt(&mut party.world[spoilt].node, |_, cars| {
        cars[0].apply(hairpin_sim::CarChange::Aids(Aids::EXPERT));
    });
    *party.world.conditions(cut_off) = Conditions::new(0, 0, 100);
    party.wait(6);
    *party.world.conditions(cut_off) = Conditions::default();
    party.all_reach(Stage::Results);

    let results = party.world[party.machines[0]].results.clone().unwrap();
    assert!(only_replay(&mut party, 0).verify().is_ok());
    for index in [1, 2] {
        assert!(party.world[party.machines[index]].node.stats().full_states > 0);
        let replay = Replay::read(&only_replay(&mut party, index).to_bytes().unwrap()[..]).unwrap();
        assert_eq!(replay.verify().err(), Some(Unverified::Partial));
        let end = Playback::new(Arc::new(replay)).unwrap().seek(1e9).unwrap();
        assert_eq!(end.standings, results.rows.iter().map(|row| row.standing).collect::<Vec<_>>());
    }
}

#[test]
fn a_successor_has_the_whole_race_and_a_false_start_leaves_no_replay() {
    let mut party = party(1, &[Conditions::default(); 2]);
    party.wait(6);
    party.tell(0, Command::Start);
    party.wait(8);
    party.world.kill(party.machines.remove(0));
    let results = party.results();
    assert_eq!(only_replay(&mut party, 0).verify().map(|again| again.state_hash), Ok(results.state_hash));
}

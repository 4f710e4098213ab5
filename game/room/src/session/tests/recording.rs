//! What each machine of a room has recorded.

use super::*;
use crate::replay::SAMPLE_TICKS;
use crate::{End, Ghost, Mode, Playback, Unverified};

fn party(laps: u8, guests: &[Conditions]) -> Party {
    let mut party = Party::new(Role::Person, "test", laps, 1);
    guests.iter().for_each(|link| _ = party.admit(Role::Person, *link));
    (0..=guests.len()).for_each(|index| party.seat_a_driver(index));
    party.tell(0, Command::Start);
    party
}

/// Someone who arrives once it has begun.
fn arrive(party: &mut Party) -> MachineId {
    let config = RoomConfig { replays: Some(crate::replay::tests::writer()), ..party.config(Role::Person) };
    let key = config.identity.public_key();
    let mut session =
        Session::join(config, vec![party.machines[0].address()], OWN_ADDRESS, 9, party.world.now());
    session.local_drivers = LocalDrivers::new(BOT, 9);
    party.machines.push(party.world.add(key, Conditions::default(), session));
    party.arrivals += 1;
    party.machines[party.machines.len() - 1]
}

#[track_caller]
fn only_replay(party: &mut Party, index: usize) -> Replay {
    party.replay_at(party.machines[index])
}

fn own_names(replay: &Replay) -> Vec<&str> {
    replay.summary().cars.iter().filter(|car| car.own).map(|car| car.name.as_str()).collect()
}

#[test]
fn host_and_guest_record_the_same_race_and_a_late_watcher_the_rest_of_it() {
    let mut party = party(1, &[Conditions::new(100, 10, 5), Conditions::default()]);
    party.wait(7);
    party.tell(1, Command::SetProfile(Profile { aids: Aids::BEGINNER, ..Profile::default() }));
    arrive(&mut party);
    party.wait(3);
    let leaver = party.machines.remove(2);
    party.world[leaver].node.leave();
    let results = party.results();

    for index in [0, 1] {
        let replay = only_replay(&mut party, index);
        assert_eq!(replay.verify().map(|again| again.state_hash), Ok(results.state_hash));
        assert!(replay.summary().whole);
        assert_eq!(own_names(&replay), [format!("Driver {index}")]);
    }
    let late = only_replay(&mut party, 2);
    assert!(late.ends_in(&results) && own_names(&late).is_empty());
    assert_eq!(late.verify().err(), Some(Unverified::Partial));
    let mut playback = Playback::new(Arc::new(late)).unwrap();
    assert!((6.0..8.0).contains(playback.span().start()));
    assert_eq!(playback.seek(1e9).unwrap().scoreboard.standings[0], results.rows[0].standing);

    let left_early = party.replay_at(leaver);
    assert!(left_early.summary().end == End::Left && !left_early.summary().whole);
    assert!(left_early.verify().is_ok_and(|so_far| so_far.ticks < results.ticks));
}

#[test]
fn a_guest_that_was_sent_the_whole_state_has_a_replay_that_plays_and_is_not_called_edited() {
    let mut party = party(2, &[Conditions::default(); 2]);
    party.wait(6);
    let [spoilt, cut_off] = [1, 2].map(|index| party.machines[index]);
    hairpin_netcode::testing::corrupt(&mut party.world[spoilt].node, |_, cars| {
        cars[0].as_car_mut().unwrap().apply(hairpin_sim::CarChange::Aids(Aids::EXPERT));
    });
    *party.world.conditions(cut_off) = Conditions::new(0, 0, 100);
    party.wait(6);
    *party.world.conditions(cut_off) = Conditions::default();
    party.all_reach(Stage::Results);

    let results = party.world[party.machines[0]].results.clone().unwrap();
    assert!(only_replay(&mut party, 0).verify().is_ok());
    for index in [1, 2] {
        assert!(party.world[party.machines[index]].node.stats().full_states > 0);
        let replay = only_replay(&mut party, index);
        assert_eq!(replay.verify().err(), Some(Unverified::Partial));
        let end = Playback::new(Arc::new(replay)).unwrap().seek(1e9).unwrap();
        assert_eq!(end.scoreboard.standings, results.rows.iter().map(|row| row.standing).collect::<Vec<_>>());
    }
}

#[test]
fn a_successor_has_the_whole_of_a_race_that_was_restarted() {
    let mut party = party(1, &[Conditions::default(); 2]);
    party.wait(6);
    party.tell(0, Command::Start);
    party.wait(8);
    party.world.kill(party.machines.remove(0));
    let results = party.results();
    assert_eq!(only_replay(&mut party, 0).verify().map(|again| again.state_hash), Ok(results.state_hash));
}

#[test]
fn a_drivers_best_lap_is_with_the_writer_before_the_window_can_know_of_it() {
    let mut party = party(5, &[Conditions::new(100, 10, 5)]);
    let guest = party.machines[1];
    let own_lap = |world: &World<Session>| {
        let (car, state) = world[guest].view().own_car().zip(world[guest].node.confirmed())?;
        state.objects().car(car).unwrap().best_lap()
    };
    for _ in 0..2 {
        let earlier = own_lap(&party.world);
        party.until(60, |world| own_lap(world) != earlier);
        let replay = party.replay_at(guest);
        let ghost = Ghost::of(&replay, replay.summary().featured_lap().unwrap()).unwrap();
        assert_eq!((Some(ghost.time), &*ghost.name), (own_lap(&party.world), "Driver 1"));
    }
}

fn track_day(track: &str, ai_count: u16) -> Party {
    let mut party = Party::new(Role::Person, track, 1, ai_count);
    party.seat_a_driver(0);
    let options = RaceOptions { mode: Mode::TrackDay, ..party.world[party.machines[0]].view().options };
    party.tell(0, Command::SetOptions(options));
    party.tell(0, Command::Start);
    party
}

#[test]
fn a_track_day_is_played_and_verified_with_everyone_who_came_swapped_cars_or_left() {
    let mut party = track_day("test", 1);
    let host = party.machines[0];
    party.wait(3);
    let guest = arrive(&mut party);
    let mut shown = Vec::new();
    let mut watch = |party: &mut Party, seconds| {
        for _ in 0..seconds {
            party.wait(1);
            party.until(1, |world| {
                world[host].node.confirmed().is_some_and(|it| it.tick().0 % SAMPLE_TICKS == 0)
            });
            let (now, live) = (party.world.now(), party.world[host].live().unwrap());
            shown.push((f64::from(live.confirmed.tick().0) / 60.0, live.at(now)));
        }
    };
    watch(&mut party, 26);
    party.tell(
        1,
        Command::SetProfile(Profile { name: "Driver 1".into(), car: "gt".into(), ..Profile::default() }),
    );
    watch(&mut party, 26);
    party.wait(1);
    party.world[party.machines.remove(1)].node.leave();
    watch(&mut party, 2);
    party.tell(0, Command::EndRace);
    let results = party.results();

    let replay = party.replay_at(host);
    assert!(replay.summary().whole && replay.ends_in(&results));
    assert_eq!(replay.verify().map(|again| again.state_hash), Ok(results.state_hash));
    let mut playback = Playback::new(Arc::new(replay)).unwrap();
    let table = |frame: &crate::RaceFrame| {
        let row = |standing: &hairpin_sim::Standing| {
            let entrant = &frame.entrants[standing.car.index()];
            (
                entrant.name.clone(),
                entrant.model_id.clone(),
                standing.best_lap,
                frame.car(standing.car).is_some(),
            )
        };
        Vec::from_iter(frame.scoreboard.standings.iter().map(row))
    };
    for (seconds, live) in &shown {
        assert_eq!(table(&playback.seek(*seconds).unwrap()), table(live), "at {seconds} s");
    }
    assert!(
        table(&shown[shown.len() - 1].1).iter().any(|row| row.0 == "Driver 1" && row.2.is_some() && !row.3)
    );

    let own = party.replay_at(guest);
    let laps = own.summary().best_laps.iter().filter(|lap| lap.own);
    let ghosts = Vec::from_iter(laps.map(|lap| Ghost::of(&own, lap).unwrap().course.car.id()));
    assert_eq!(ghosts, ["gt", "roadster"], "each car's record has its ghost");
}

#[test]
fn a_guest_of_a_track_day_records_the_cars_near_it_and_the_whole_table() {
    let mut party = track_day(built_in_tracks()[0].id, 9);
    party.wait(1);
    let guest = arrive(&mut party);
    party.wait(25);
    party.tell(0, Command::EndRace);
    let results = party.results();

    let [near, all] = [guest, party.machines[0]].map(|machine| party.replay_at(machine));
    assert!(near.ends_in(&results) && !near.summary().whole && all.summary().whole);
    assert_eq!(near.verify().err(), Some(Unverified::Partial));
    let [mut near, mut all] = [near, all].map(|replay| Playback::new(Arc::new(replay)).unwrap());
    let mut held = std::collections::BTreeSet::new();
    for second in 4..25 {
        let [near, all] = [&mut near, &mut all].map(|playback| playback.seek(second.into()).unwrap());
        let cars = Vec::from_iter(near.cars.iter().filter(|car| !car.retired));
        assert!(cars.iter().all(|car| car.position.distance(all.cars[car.id.index()].position) < 0.01));
        assert!(
            (1..11).contains(&cars.len())
                && near.scoreboard.standings == all.scoreboard.standings
                && near.scoreboard.standings.len() == 11
        );
        held.insert(Vec::from_iter(cars.iter().map(|car| car.id)));
    }
    assert!(held.len() > 1, "cars come into view and leave it");
}

#[test]
fn a_knockout_on_awful_links_outlives_its_host_and_its_replay_verifies() {
    let track = TrackChoice::built_in("test").unwrap();
    let options = RaceOptions { mode: Mode::Knockout, track, ai_count: 2, ..RaceOptions::default() };
    let mut party = Party::hosted_by(Role::Person, |config| open(config, options));
    (0..2).for_each(|_| _ = party.admit(Role::Person, Conditions::new(250, 30, 20)));
    (0..3).for_each(|index| party.seat_a_driver(index));
    party.tell(0, Command::Start);
    let host = party.machines.remove(0);
    party.until(60, |world| {
        let race = world[host].race.as_ref().zip(world[host].node.confirmed());
        let standings = race.map(|(info, state)| info.scoreboard(state, None).standings).unwrap_or_default();
        standings.iter().any(|standing| standing.outcome == Outcome::KnockedOut)
    });
    party.world.kill(host);

    let results = party.results();
    let outcomes: Vec<_> = results.rows.iter().map(|row| row.standing.outcome).collect();
    assert!(outcomes[0] == Outcome::Finished && outcomes.contains(&Outcome::KnockedOut), "{outcomes:?}");
    let scores = |row: &crate::ResultRow| (row.points > 0) == (row.standing.outcome != Outcome::DidNotFinish);
    assert!(results.rows.iter().all(scores));
    let successor = party.machines.iter().find(|machine| party.world[**machine].node.is_host()).unwrap();
    let replay = party.replay_at(*successor);
    assert_eq!(replay.verify().map(|again| again.state_hash), Ok(results.state_hash));
    let mut playback = Playback::new(Arc::new(replay)).unwrap();
    let cones = playback.info().race.standing_props().len();
    let end = playback.seek(1e9).unwrap();
    assert_eq!((cones, end.scoreboard.standings[0]), (12, results.rows[0].standing));
}

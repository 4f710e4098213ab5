//! A room from its lobby through a race to the results.

use super::*;

#[test]
fn a_session_of_two_races_with_a_late_arrival() {
    let mut party = Party::new(BOT, "test", 1, 2);
    party.admit(BOT, Conditions::new(40, 5, 1));
    party.tell(1, Command::Start);
    party.wait(1);
    assert_eq!(party.world[party.machines[0]].stage, Stage::Lobby, "only the host starts a race");

    party.tell(0, Command::Start);
    party.wait(3);
    let late = party.admit(BOT, Conditions::default());
    party.all_reach(Stage::Racing);
    assert_eq!(party.world[late].view().own_car(), None);
    let first = party.results();
    assert!(first.rows.iter().all(|row| row.standing.finished()));
    assert_eq!(first.rows.iter().map(|row| row.total_points).collect::<Vec<_>>(), [25, 18, 15, 12]);

    party.tell(2, Command::BackToLobby);
    assert_eq!(party.world[late].stage, Stage::Lobby);
    party.tell(0, Command::Start);
    party.all_reach(Stage::Racing);
    assert!(party.world[late].view().own_car().is_some());
    let second = party.results();
    assert_eq!(second.rows.iter().map(|row| row.total_points).sum::<u32>(), 70 + 80);
}

#[test]
fn the_race_goes_on_with_its_ai_when_the_host_is_killed() {
    let mut party = Party::new(BOT, "test", 3, 3);
    let successor = party.admit(BOT, Conditions::default());
    party.admit(BOT, Conditions::default());
    party.tell(0, Command::Start);
    party.until(60, |world| {
        let live = world[successor].race.as_ref().zip(world[successor].node.confirmed());
        live.is_some_and(|(info, state)| {
            info.race
                .scoreboard(state.shared(), state.objects())
                .standings
                .iter()
                .all(|car| car.laps_done == 1)
        })
    });
    party.world.kill(party.machines.remove(0));

    let results = party.results();
    let outcomes: Vec<_> =
        results.rows.iter().map(|row| (row.standing.outcome, row.standing.laps_done)).collect();
    assert_eq!(outcomes[..5], [(Outcome::Finished, 3); 5]);
    assert_eq!(
        (results.rows[5].entrant.name.as_str(), outcomes[5]),
        ("Driver 0", (Outcome::DidNotFinish, 1))
    );
    assert!(results.rows[5].standing.best_lap.is_some());
    assert!(party.world[successor].view().is_host);
    assert!(party.world[party.machines[1]].node.stats().longest_stall < Duration::from_secs(3));
}

#[test]
fn chat_votes_and_aids_reach_everyone() {
    let mut party = Party::new(Role::Person, built_in_tracks()[0].id, 1, 0);
    let (host, guest) = (party.machines[0], party.admit(Role::Person, Conditions::new(40, 0, 0)));
    assert_eq!(party.world[host].view().next_track.id(), built_in_tracks()[1].id);

    let wanted = TrackChoice::built_in(built_in_tracks()[3].id);
    party.tell(1, Command::Vote(wanted.clone()));
    party.tell(1, Command::SetReady(true));
    (0..50).for_each(|_| party.tell(1, Command::Chat(" good\nluck\u{1b}".into())));
    party.wait(1);
    let view = party.world[host].view();
    assert_eq!(view.players.iter().map(|player| player.ready).collect::<Vec<_>>(), [false, true]);
    let lines: Vec<_> = view.chat.iter().map(|line| line.to_string()).collect();
    assert_eq!(lines, [&["Driver 1 joined"][..], &["Driver 1: good luck"; 6]].concat());
    assert_eq!(view.chat[1].colour(), Some(view.players[1].colour));

    party.tell(0, Command::NextTrack);
    party.all_reach(Stage::Racing);
    let race = party.world[guest].race.clone().unwrap();
    assert_eq!(Some(&race.track_id), wanted.map(|track| track.id()).as_ref());
    assert_ne!(race.entrants[0].colour, race.entrants[1].colour);

    party.tell(1, Command::SetProfile(Profile { aids: Aids::EXPERT, ..Profile::default() }));
    party.until(2, |world| {
        world[guest].node.confirmed().unwrap().objects().car(CarId(1)).unwrap().aids() == Aids::EXPERT
    });
    party.tell(0, Command::CancelRace);
    party.all_reach(Stage::Lobby);
    assert!(!party.world[host].view().players[1].ready);
}

#[test]
fn results_outlast_a_server_that_closes() {
    let mut party = Party::new(Role::Server, "test", 1, 1);
    let (server, guest) = (party.machines[0], party.admit(Role::Person, Conditions::default()));
    party.tell(0, Command::Start);
    party.results();
    party.world[server].node.leave();
    party.wait(1);
    assert_eq!(party.world[guest].stage, Stage::Results);
    party.tell(1, Command::BackToLobby);
    assert_eq!(party.world[guest].stage, Stage::Closed(hairpin_netcode::CloseReason::HostClosed.into()));
}

#[test]
fn motion_is_even_and_the_race_the_same_at_every_frame_rate() {
    let race_drawn_at = |rate: u32| {
        let mut party = Party::new(BOT, "test", 1, 0);
        let host = party.machines[0];
        party.tell(0, Command::Start);
        party.wait(7);
        let (interval, mut last) = (Duration::from_secs(1) / rate, None);
        for _ in 0..rate {
            party.world.run_for(interval);
            let now = party.world.now();
            let car = party.world[host].live().unwrap().at(now).cars[0];
            if let Some(last) = last.replace(car.position) {
                let shown = car.position.distance(last) / interval.as_secs_f32();
                assert!((shown / car.speed() - 1.0).abs() < 0.1, "{shown} m/s for {} at {rate}", car.speed());
            }
        }
        let results = party.results();
        (results.rows[0].standing.best_lap.unwrap(), results.state_hash)
    };
    let races = [30, 60, 144, 240].map(race_drawn_at);
    assert_eq!(races, [races[0]; 4]);
}

#[test]
fn a_server_ends_a_race_that_nobody_drives() {
    let mut party = Party::new(Role::Server, "test", 1, 0);
    party.admit(Role::Person, Conditions::default());
    party.tell(0, Command::Start);
    let results = party.results();
    assert!(!results.rows[0].standing.finished());
    assert_eq!(results.ticks / 60, 60);
}

#[test]
fn a_beginner_who_never_steers_loses_to_the_easy_ai() {
    let mut party = Party::new(Role::Person, "speedbowl", 1, 1);
    let options = party.world[party.machines[0]].view().options;
    party.tell(0, Command::SetOptions(RaceOptions { ai_level: hairpin_sim::AiLevel::Easy, ..options }));
    party.tell(0, Command::SetProfile(companion("Parked", "formula")));
    party.tell(
        0,
        Command::SetCompanions(vec![Profile { aids: Aids::BEGINNER, ..companion("Idle", "formula") }]),
    );
    party.tell(0, Command::Start);
    let order: Vec<_> = party.results().rows.iter().map(|row| row.entrant.name.clone()).collect();
    assert_eq!(order, ["Kestrel", "Idle", "Parked"]);
}

#[test]
fn a_game_with_other_physics_is_refused() {
    let mut party = Party::new(BOT, "test", 1, 0);
    let mut config = party.config(BOT);
    config.other_version = Some(crate::content::version_with(hairpin_sim::Fingerprint::of_lap_physics()));
    let (key, theirs) = (config.identity.public_key(), config.version());
    let guest = Session::join(config, vec![party.machines[0].address()], OWN_ADDRESS, 1, party.world.now());
    let guest = party.world.add(key, Conditions::default(), guest);
    party.until(10, |world| world[guest].stage != Stage::Connecting);
    let Stage::Closed(error) = &party.world[guest].stage else { panic!("it was let in") };
    assert!([theirs, crate::version()].iter().all(|version| error.to_string().contains(version)), "{error}");
}

//! What evens out a field: one car for all, a grid that is earned, and help.

use hairpin_sim::Help;

use super::*;

fn entrants<T>(party: &mut Party, of: impl Fn(&crate::Entrant) -> T) -> Vec<T> {
    party.tell(0, Command::Start);
    party.all_reach(Stage::Racing);
    party.view(1).race.unwrap().entrants.iter().map(of).collect()
}

#[test]
fn everyone_drives_the_car_that_most_have_chosen_unless_the_host_allows_their_own() {
    let mut party = Party::with(Role::Person, RaceOptions { ai_count: 1, ..short(Mode::Race, 0) });
    for (index, car) in [(1, "gt"), (2, "gt")] {
        party.admit(Role::Person, Conditions::default());
        party.tell(index, Command::SetProfile(companion("Guest", car)));
    }
    party.wait(1);
    assert_eq!(party.view(2).shared_car.unwrap().id(), "gt");
    assert_eq!(entrants(&mut party, |it| it.model_id.clone()), ["gt"; 4]);

    party.tell(0, Command::CancelRace);
    party.choose(|options| options.own_cars = true);
    party.all_reach(Stage::Lobby);
    assert_eq!(entrants(&mut party, |it| it.model_id.clone()), ["roadster", "roadster", "gt", "gt"]);
    assert_eq!(party.view(2).shared_car, None);
}

impl Party {
    /// Ends a qualifying once there has been time for a lap.
    fn qualify(&mut self) -> RaceResults {
        self.until_played(26);
        assert!(self.view(1).race.unwrap().is_qualifying());
        self.tell(0, Command::EndRace);
        self.results()
    }
}

#[test]
fn a_qualifying_gives_no_points_and_sets_the_grid_for_any_host() {
    let options = RaceOptions { qualifying: true, ai_count: 2, ..short(Mode::Race, 0) };
    let mut party = Party::with(Role::Person, options);
    party.admit(BOT, Conditions::default());
    assert!(party.view(1).is_qualifying_due);
    party.tell(0, Command::Start);
    let qualifying = party.qualify();
    assert!(qualifying.is_qualifying && qualifying.rows.iter().all(|row| row.points == 0));
    assert_eq!(names_of(&qualifying)[3], "Driver 0", "who has set no time");

    party.tell(0, Command::HandOver(party.id(1)));
    party.wait(1);
    party.until_united();
    let view = party.view(1);
    assert!(!view.is_qualifying_due && view.points.history.is_empty());
    assert_eq!(entrants(&mut party, |it| it.name.clone()), names_of(&qualifying));
    party.results();
    party.wait(1);
    assert!(party.view(1).is_qualifying_due, "each race has its own");
}

#[test]
fn a_server_races_on_the_track_that_was_qualified_on() {
    let options = RaceOptions { qualifying: true, ..short(Mode::Race, 0) };
    let rules = ServerRules {
        tracks: vec![options.track.clone(), TrackChoice::default()],
        ..ServerRules::new(options)
    };
    let mut party = Party::hosted_by(Role::Server, |config| serve(config, rules));
    party.admit(BOT, Conditions::default());
    party.qualify();
    party.all_reach(Stage::Racing);
    let race = party.view(1).race.unwrap();
    assert_eq!((race.mode(), race.track_id.as_str()), (Mode::Race, "test"));
}

#[test]
fn the_leader_on_points_is_held_back_and_no_lap_with_help_is_a_record() {
    let mut party = Party::with(Role::Person, short(Mode::Race, 0));
    party.admit(Role::Person, Conditions::default());
    (0..2).for_each(|index| party.seat_a_driver(index));
    let leader = party.play().rows[0].entrant.player;
    assert!(party.replay_at(party.machines[1]).summary().featured_lap().is_some_and(|lap| lap.own));

    for mode in [Mode::Race, Mode::TimeAttack] {
        let help = Help { handicap: true, boost: true, catch_up: true };
        party.tell(0, Command::SetOptions(RaceOptions { help, ..short(mode, 30) }));
        party.tell(0, Command::Start);
        party.all_reach(Stage::Racing);
        party.until_played(1);
        let state = party.world[party.machines[1]].node.confirmed().unwrap();
        for (slot, car) in state.slots().iter().zip(state.objects().cars()) {
            assert_eq!(car.entry().handicap > 0, slot.owner == leader, "{mode:?}");
        }
        let results = party.results();
        let replay = party.replay_at(party.machines[1]);
        assert!(results.rows[0].standing.best_lap.is_some() && replay.summary().best_laps.is_empty());
        assert_eq!(replay.verify().map(|again| again.state_hash), Ok(results.state_hash));
        party.tell(0, Command::Void(1));
    }
}

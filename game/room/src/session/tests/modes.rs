//! Every mode, through all that can happen to a room.

use super::*;
use crate::{Playback, Unverified};

/// With teams wherever a mode can have them.
fn options(mode: Mode, ai_count: u16) -> RaceOptions {
    RaceOptions { ai_count, teams: true, ..short(mode, 10) }
}

impl Party {
    /// A track day has no end of its own.
    #[track_caller]
    fn play_out(&mut self, mode: Mode) -> RaceResults {
        if !mode.is_contest() {
            self.wait(3);
            self.tell(0, Command::EndRace);
        }
        let results = self.results();
        assert!(!results.is_void);
        results
    }

    #[track_caller]
    fn assert_verifies(&self, machine: MachineId, results: &RaceResults) {
        let replay = self.replay_at(machine);
        assert_eq!(replay.verify().map(|again| again.state_hash), Ok(results.state_hash));
        let end = Playback::new(Arc::new(replay)).unwrap().seek(1e9).unwrap().scoreboard;
        assert_eq!((end.standings[0].score, end.teams), (results.rows[0].standing.score, results.teams));
    }
}

fn on_awful_links_with_the_host_killed(mode: Mode) {
    let mut party = Party::with(Role::Person, options(mode, 1));
    (0..2).for_each(|_| _ = party.admit(Role::Person, awful()));
    (0..3).for_each(|index| party.seat_a_driver(index));
    party.tell(0, Command::Start);
    party.until_played(4);
    let host = party.machines[0];
    party.lose_host();
    let results = party.play_out(mode);

    // The dead host's file ends with the last part that it wrote.
    assert!(matches!(party.replay_at(host).verify(), Err(Unverified::Cut(time)) if time.0 >= 4000));
    for &machine in &party.machines {
        match mode {
            // Its guests are sent only the cars near them.
            Mode::TrackDay => assert!(party.replay_at(machine).ends_in(&results)),
            _ => party.assert_verifies(machine, &results),
        }
    }
    let has_driven = |name| names_of(&results).contains(&name);
    assert!(["Driver 1", "Driver 2", "Kestrel"].into_iter().all(has_driven), "{:?}", names_of(&results));

    party.wait(3);
    let scored = results.rows.iter().map(|row| row.points).sum::<u32>();
    for table in [0, 1].map(|index| party.view(index).points) {
        assert_eq!(table.rows.iter().map(|row| row.points).sum::<u32>(), scored);
        assert_eq!(table.history.len(), usize::from(mode.is_contest()));
    }
}

fn on_a_server_with_a_split_screen_a_late_arrival_and_a_restarted_game(mode: Mode) {
    let replays = Some(crate::replay::tests::writer());
    let mut party =
        Party::hosted_by(Role::Server, |config| open(RoomConfig { replays, ..config }, options(mode, 0)));
    let (server, lan) = (party.machines[0], Conditions::new(10, 1, 0));
    let [pair, leaver] = [(); 2].map(|()| party.admit(BOT, lan));
    party.tell(1, Command::SetCompanions(vec![companion("Second", "roadster")]));
    party.wait(1);
    party.tell(0, Command::Start);
    party.until_played(1);
    let (car, config) = (party.world[leaver].view().own_car(), party.world[leaver].config.clone());
    party.world.kill(leaver);
    let late = party.admit(BOT, lan);
    party.wait(2);
    let key = config.identity.public_key();
    let again = Session::join(config, vec![server.address()], OWN_ADDRESS, 7, party.world.now());
    party.world.restart(leaver, key, again);
    party.all_reach(Stage::Racing);
    party.wait(1);

    let cars = [pair, late].map(|id| party.world[id].view().own_cars.len());
    assert_eq!((cars, party.world[leaver].view().own_car()), ([2, usize::from(mode.is_open())], car));
    let state = party.world[server].node.confirmed().unwrap();
    assert!(state.slots().iter().all(|slot| slot.presence == hairpin_netcode::Presence::Here));
    let results = party.play_out(mode);
    party.assert_verifies(server, &results);
    assert_eq!(names_of(&results).contains(&"Driver 3"), mode.is_open());

    party.tell(0, Command::Start);
    party.all_reach(Stage::Racing);
    assert!(party.world[late].view().own_car().is_some());
}

macro_rules! in_each_mode {
    ($($name:ident: $mode:ident,)*) => {
        $(mod $name {
            use super::*;

            #[test]
            fn outlives_its_host_on_awful_links() {
                on_awful_links_with_the_host_killed(Mode::$mode);
            }

            #[test]
            fn is_played_on_a_server_as_people_come_and_go() {
                on_a_server_with_a_split_screen_a_late_arrival_and_a_restarted_game(Mode::$mode);
            }
        })*

        #[test]
        fn no_mode_is_left_out() {
            assert!(Mode::in_rooms().eq([$(Mode::$mode,)*]));
        }
    };
}

in_each_mode! {
    race: Race,
    track_day: TrackDay,
    knockout: Knockout,
    stage: Stage,
    time_attack: TimeAttack,
    rounds: Rounds,
    football: Football,
    derby: Derby,
    tag: Tag,
    drift: Drift,
}

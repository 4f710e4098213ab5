//! Races that are ended before the flag.

use super::*;

/// The last round of two, over four laps.
fn last_round() -> Party {
    let mut party = Party::new(BOT, "test", 4, 0);
    let guest = party.admit(BOT, Conditions::new(40, 5, 1));
    let test = TrackChoice::built_in("test").unwrap();
    party.tell(0, Command::SetPlaylist(Some(vec![Round::new(Mode::Race, test, 4); 2])));
    party.tell(0, Command::Start);
    party.until(60, |world| laps_done(&world[guest]) == 3);
    party.tell(0, Command::EndRace);
    assert!(!party.results().is_void);
    party.tell(0, Command::Start);
    party.all_reach(Stage::Racing);
    party
}

/// By the leader.
fn laps_done(session: &Session) -> u32 {
    session
        .node
        .confirmed()
        .iter()
        .flat_map(|state| state.objects().cars())
        .map(|car| car.laps_done())
        .max()
        .unwrap_or(0)
}

fn series(party: &mut Party) -> (Playlist, crate::PointsTable) {
    party.wait(1);
    let view = party.world[party.machines[1]].view();
    (view.playlist.unwrap(), view.points)
}

fn would_count(party: &mut Party) -> bool {
    let now = party.world.now();
    !party.world[party.machines[0]].live().unwrap().at(now).scoreboard.is_void
}

#[test]
fn a_round_that_is_ended_before_half_distance_scores_nothing_and_is_run_again() {
    let mut party = last_round();
    let (host, before) = (party.machines[0], series(&mut party));
    assert_eq!(Vec::from_iter(before.1.rows.iter().map(|row| row.points)), [25, 18]);
    party.until(60, |world| laps_done(&world[host]) == 1);
    party.wait(8);
    assert!(laps_done(&party.world[host]) == 1 && !would_count(&mut party));
    party.tell(0, Command::EndRace);
    let void = party.results();
    assert!(void.is_void && void.rows.iter().all(|row| row.points == 0 && row.total_points >= 18));
    assert_eq!(series(&mut party), before);

    party.tell(0, Command::Start);
    party.all_reach(Stage::Racing);
    party.until(60, |world| laps_done(&world[host]) == 2);
    assert!(would_count(&mut party));
    party.tell(0, Command::EndRace);
    assert_eq!(Vec::from_iter(party.results().rows.iter().map(|row| row.points)), [25, 18]);
    assert!(series(&mut party).0.is_over());
}

#[test]
fn a_round_that_is_restarted_or_called_off_scores_nothing_however_far_it_has_got() {
    let mut party = last_round();
    let (host, before) = (party.machines[0], series(&mut party));
    for command in [Command::Start, Command::CancelRace] {
        party.until(60, |world| laps_done(&world[host]) == 3);
        party.tell(0, command);
        assert_eq!(series(&mut party), before);
    }
}

#[test]
fn a_car_that_is_parked_when_a_race_is_ended_is_not_placed() {
    let mut party = Party::new(Role::Person, "test", 2, 1);
    let host = party.machines[0];
    party.tell(0, Command::Start);
    party.until(60, |world| laps_done(&world[host]) == 1);
    party.tell(0, Command::EndRace);
    let rows = Vec::from_iter(party.results().rows.iter().map(|row| (row.standing.outcome, row.points)));
    assert_eq!(rows, [(Outcome::Placed, 25), (Outcome::DidNotFinish, 0)]);
}

#[test]
fn a_race_that_a_server_ends_or_that_everyone_leaves_is_void() {
    for leaves in [false, true] {
        let mut party = Party::new(Role::Server, "test", 9, 0);
        let (server, guest) = (party.machines[0], party.admit(BOT, Conditions::default()));
        party.tell(0, Command::Start);
        party.wait(12);
        match leaves {
            true => party.world[party.machines.remove(1)].node.leave(),
            false => party.world[guest].local_drivers = LocalDrivers::new(Role::Person, 0),
        }
        let results = party.results();
        assert!(results.is_void && results.rows[0].total_points == 0);
        assert!(party.world[server].view().players.iter().all(|player| player.points == 0));
    }
}

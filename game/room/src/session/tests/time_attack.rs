//! What is particular to a time attack in a room.

use hairpin_sim::{Buttons, Millis};

use super::*;

fn sprint() -> TrackChoice {
    let points = "points = [{ x = 0, z = 0 }, { x = 150, z = 0 }, { x = 300, z = 0 }]";
    let text =
        format!("format = 2\nname = 'Dash'\nlandscape = 'meadow'\nkind = 'sprint'\nhills = 0\n{points}");
    TrackChoice::of_file(text.into())
}

/// Each driver's best time, and the time that is left.
fn board(party: &mut Party, index: usize) -> (Vec<(String, Option<Millis>)>, Millis) {
    let now = party.world.now();
    let frame = party.world[party.machines[index]].live().unwrap().at(now);
    let rows = frame.scoreboard.standings.iter();
    let times = rows.map(|row| (frame.entrants[row.car.index()].name.clone(), row.best_lap)).collect();
    (times, frame.status.remaining.unwrap())
}

#[test]
fn a_change_of_host_costs_no_time_no_lap_and_no_distant_car() {
    let options = RaceOptions { track: sprint(), ai_count: 2, ..short(Mode::TimeAttack, 40) };
    let mut party = Party::with(Role::Person, options);
    // Both stay at the start, out of sight of the finish.
    (0..2).for_each(|_| _ = party.admit(Role::Person, Conditions::new(20, 0, 0)));
    party.seat_a_driver(0);
    party.world[party.machines[1]].config.replays = Some(crate::replay::tests::writer());
    party.tell(0, Command::Start);
    party.until_played(22);
    let (times, left) = board(&mut party, 0);
    assert_eq!(times.iter().filter(|(_, time)| time.is_some()).count(), 3, "{times:?}");
    let ai_at = |party: &Party| {
        let state = party.world[party.machines[0]].node.confirmed().unwrap();
        [0, 1].map(|car| state.objects().car(CarId(car)).unwrap().position())
    };
    let before = ai_at(&party);
    party.lose_host();
    assert!(before.iter().zip(ai_at(&party)).all(|(before, after)| before.distance(after) < 5.0));
    let successor = party.machines[0];
    party.until(1, |world| world[successor].node.frame().is_some());
    let after = board(&mut party, 0);
    assert!(after.0 == times && after.1.0.abs_diff(left.0) < 200, "{after:?} after {times:?} and {left}");

    let results = party.results();
    let points = Vec::from_iter(results.rows.iter().map(|row| row.points));
    assert_eq!(points, [25, 18, 15, 0, 0], "a time scores, though its driver has gone");
    let mut ai = results.rows.iter().filter(|row| row.entrant.is_ai);
    assert!(ai.all(|row| row.standing.laps_done >= 2), "the AI goes again after the finish");
    let replay = party.replay_at(party.machines[0]);
    assert_eq!(replay.verify().map(|again| again.state_hash), Ok(results.state_hash));
}

#[test]
fn a_restart_acts_once_however_long_it_is_held_and_only_the_best_try_counts() {
    const HELD: std::ops::Range<u32> = 400..500;
    SCRIPT.set(Some(|state, player| {
        // The second whole try is the fastest, and the host stays where it is.
        let tick = state.tick().0;
        let throttle = if player == PlayerId(1) {
            0.0
        } else if tick < 1000 {
            0.7
        } else {
            1.0
        };
        let buttons = if HELD.contains(&tick) { Buttons::RESTART } else { Buttons::NONE };
        Input::from_axes(0.0, throttle, 0.0).with(buttons)
    }));
    let mut party = Party::with(Role::Person, RaceOptions { track: sprint(), ..short(Mode::TimeAttack, 42) });
    let (host, guest) = (party.machines[0], party.admit(Role::Person, Conditions::new(100, 10, 5)));
    party.tell(0, Command::Start);
    party.until_played(0);
    let car = party.view(1).own_car().unwrap();
    let mut speed_at = |tick| {
        party.until(30, |world| world[host].node.confirmed().unwrap().tick().0 >= tick);
        party.world[host].node.confirmed().unwrap().objects().car(car).unwrap().velocity().length()
    };
    let speeds = [HELD.start - 1, HELD.start + 8, HELD.end - 1].map(&mut speed_at);
    assert!(speeds[0] > 5.0 && speeds[1] < 1.0 && speeds[2] > 3.0, "{speeds:?}");

    let best = |world: &World<Session>| world[guest].node.confirmed()?.objects().car(car)?.best_lap();
    party.until(30, |world| best(world).is_some());
    let first = best(&party.world);
    let winner = party.results().rows[0].standing;
    assert!(
        winner.car == car && winner.laps_done >= 2 && winner.best_lap < first,
        "{winner:?} after {first:?}"
    );
}

#[test]
fn whoever_sits_out_an_open_mode_still_sees_its_cars() {
    for mode in [Mode::TimeAttack, Mode::TrackDay] {
        let mut party = Party::with(BOT, RaceOptions { ai_count: 1, ..short(mode, 20) });
        let guest = party.admit(Role::Person, Conditions::default());
        party.tell(1, Command::SitOut(true));
        party.wait(1);
        party.tell(0, Command::Start);
        party.until_played(0);
        let view = party.view(1);
        assert_eq!((view.stage, view.own_cars), (Stage::Racing, Vec::new()));
        assert_eq!(party.world[guest].node.confirmed().unwrap().objects().cars().count(), 2, "{mode:?}");
    }
}

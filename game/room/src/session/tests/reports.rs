//! What a server's room reports for the leaderboards.

use hairpin_sim::{Millis, TEST_TRACK, Telemetry};

use super::*;
use crate::leaderboard::{Board, Report, ReportedLap, Reporter};
use crate::{Ghost, TrialCourse};

/// A server's room with two bots.
fn party(options: RaceOptions, own_files: Vec<Arc<str>>) -> Party {
    let mut party = Party::hosted_by(Role::Server, |config| {
        let replays = Some(crate::replay::tests::writer());
        let mut session = open(RoomConfig { replays, own_files, ..config }, options);
        session.reporter = Some(Reporter::default());
        session
    });
    for _ in 0..2 {
        party.admit(BOT, Conditions::default());
    }
    party
}

/// With whether each holds its room.
fn reports(party: &mut Party) -> Vec<(Report, bool)> {
    let submissions = party.world[party.machines[0]].reporter.as_mut().unwrap().submissions.drain(..);
    submissions.map(|it| (Report::read(&it.bytes).unwrap(), it.holds_room)).collect()
}

fn laps_of(report: &Report) -> impl Iterator<Item = &ReportedLap> {
    report.boards.iter().flat_map(|board| &board.laps)
}

#[test]
fn only_laps_in_steady_rain_go_to_the_wet_board_with_their_ghost() {
    for (weather, wet) in [(hairpin_sim::Weather::Rain, true), (hairpin_sim::Weather::Changing, false)] {
        let options = RaceOptions { weather: weather.into(), ..short(Mode::Race, 0) };
        let mut party = party(options.clone(), Vec::new());
        party.play();
        let (reports, course) =
            (reports(&mut party), TrialCourse { track: options.track, wet, ..TrialCourse::default() });
        let mut boards = reports.iter().flat_map(|(report, _)| &report.boards);
        assert!(boards.all(|laps| Some(&laps.board) == Board::of(&course).as_ref()));
        let ghost = reports
            .iter()
            .flat_map(|(report, _)| laps_of(report))
            .find_map(|lap| Ghost::from_bytes(&lap.ghost));
        assert_eq!(ghost.unwrap().course, course);
    }
}

#[test]
fn a_race_reports_its_peoples_laps_and_a_ghost_that_drives_as_the_replay_does() {
    let options = RaceOptions { laps: 2, ai_count: 1, ..short(Mode::Race, 0) };
    let mut party = party(options.clone(), Vec::new());
    let results = party.play();
    let mut reports = reports(&mut party);
    let (last, holds_room) = reports.pop().unwrap();
    assert!(holds_room && reports.iter().all(|(report, holds)| !holds && report.race.is_none()));

    let people = Vec::from_iter(results.rows.iter().filter(|row| !row.entrant.is_ai));
    let shown =
        Vec::from_iter(people.iter().map(|row| (row.entrant.name.clone(), row.standing.best_lap.unwrap().0)));
    assert_eq!(Vec::from_iter(laps_of(&last).map(|lap| (lap.driver.name.clone(), lap.time_ms))), shown);
    let course = TrialCourse { track: options.track, ..TrialCourse::default() };
    assert_eq!(Some(&last.boards[0].board), Board::of(&course).as_ref());

    let with_ghosts =
        reports.iter().flat_map(|(report, _)| laps_of(report)).filter(|lap| !lap.ghost.is_empty());
    let fastest = with_ghosts.min_by_key(|lap| lap.time_ms).unwrap();
    assert_eq!(Some(fastest.time_ms), shown.iter().map(|(_, time)| *time).min());
    let (ghost, replay) = (Ghost::from_bytes(&fastest.ghost).unwrap(), party.replay_at(party.machines[0]));
    assert!(
        fastest.ghost.len() < 200 * ghost.time.seconds() as usize + 1000,
        "{} bytes",
        fastest.ghost.len()
    );
    assert_eq!(
        (&ghost.course, &ghost.name, ghost.time),
        (&course, &fastest.driver.name, Millis(fastest.time_ms))
    );

    // The replay has only the fastest lap of people and AI together, so the poses are taken from its samples.
    let row = results.rows.iter().find(|row| row.entrant.name == ghost.name).unwrap();
    let cars =
        Vec::from_iter(replay.samples_from(0).filter_map(|sample| sample.car(row.standing.car).copied()));
    let end = cars.iter().position(|car| car.progress.best_lap == Some(ghost.time)).unwrap();
    let lap = Vec::from_iter(cars[..end].iter().filter(|car| car.progress.lap == cars[end - 1].progress.lap));
    assert!(lap.len() > 100);
    for car in lap {
        let (seconds, Telemetry { position, rotation, .. }) =
            (car.progress.lap_time.seconds(), car.telemetry);
        let drawn = ghost.car_at(seconds);
        assert!(!drawn.retired && drawn.position.distance(position) < 0.1, "at {seconds} s");
        assert!(drawn.rotation.angle_between(rotation) < 0.05, "at {seconds} s");
    }
}

#[test]
fn a_track_day_reports_each_lap_as_it_ends() {
    let mut party = party(short(Mode::TrackDay, 0), Vec::new());
    party.tell(0, Command::Start);
    let host = party.machines[0];
    let cars_with_times = |world: &World<Session>| {
        world[host]
            .node
            .confirmed()
            .map_or(0, |state| state.objects().cars().filter(|car| car.best_lap().is_some()).count())
    };
    party.until(200, |world| cars_with_times(world) == 2);
    let reports = reports(&mut party);
    let laps = Vec::from_iter(reports.iter().flat_map(|(report, _)| laps_of(report)));
    assert_eq!(std::collections::BTreeSet::from_iter(laps.iter().map(|lap| lap.driver.key)).len(), 2);
    assert_eq!(Ghost::from_bytes(&laps[0].ghost).unwrap().time.0, laps[0].time_ms);
}

#[test]
fn a_time_attack_on_a_sprint_has_a_ghost_of_the_whole_run() {
    let track = TrackChoice::built_in("hillclimb").unwrap();
    let mut party = party(RaceOptions { track, ..short(Mode::TimeAttack, 600) }, Vec::new());
    party.tell(0, Command::Start);
    let host = party.machines[0];
    party.until(400, |world| !world[host].reporter.as_ref().unwrap().submissions.is_empty());
    let ghost = Ghost::from_bytes(&reports(&mut party)[0].0.boards[0].laps[0].ghost).unwrap();
    let [start, end] = [0.0, ghost.time.seconds()].map(|seconds| ghost.car_at(seconds));
    let length = party.world[host].race.as_ref().unwrap().track.road().length();
    assert!(
        !start.retired && start.speed() < 2.0 && (end.distance - length).abs() < 10.0,
        "{start:?} {end:?}"
    );
}

#[test]
fn help_sets_no_time_and_only_the_servers_own_file_has_a_board() {
    let file: Arc<str> = format!("# Mine\n{}", TEST_TRACK.source).into();
    let on_file = RaceOptions { track: TrackChoice::of_file(file.clone()), ..short(Mode::Race, 0) };
    let mut helped = short(Mode::Race, 0);
    helped.help.catch_up = true;
    for (options, own_files, counts) in
        [(helped, vec![], false), (on_file.clone(), vec![], false), (on_file.clone(), vec![file], true)]
    {
        let mut party = party(options, own_files);
        party.choose(|options| {
            options.track = if counts { on_file.track.clone() } else { options.track.clone() }
        });
        assert!(party.play().rows.iter().all(|row| row.standing.best_lap.is_some()));
        let reports = reports(&mut party);
        assert_eq!(!reports.is_empty(), counts);
        let ghost = reports.first().and_then(|(report, _)| Ghost::from_bytes(&laps_of(report).next()?.ghost));
        assert_eq!(ghost.map(|ghost| ghost.course.track), counts.then(|| on_file.track.clone()));
    }
}

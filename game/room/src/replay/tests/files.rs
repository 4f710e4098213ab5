//! Files of every format, valid and damaged.

use hairpin_sim::{DamageRule, Fingerprint, Team, TimeOfDay, Weather};
use proptest::prelude::*;

use super::*;
use crate::replay::columns::Table;
use crate::replay::untrusted::{self, FORMAT_1, FORMAT_2_RACE, FORMAT_2_TRACK_DAY};

/// A frozen sample must verify for as long as the physics is its own, and is never called edited.
#[track_caller]
fn frozen(file: &[u8]) -> Replay {
    let replay = open(file);
    match replay.verify() {
        Ok(results) => assert_eq!(results.rows[0].standing.best_lap, replay.summary.standings[0].best_lap()),
        Err(Unverified::OtherPhysics { .. }) => {
            let physics = Fingerprint::of_race(&replay.load().unwrap().info.race);
            assert_ne!(replay.summary.physics, physics.to_string())
        }
        Err(other) => panic!("{other}"),
    }
    assert!(replay.summary.whole);
    replay
}

/// Release 0.1.0 recorded each of these, and printed these times.
#[test]
fn the_inputs_of_a_race_on_each_released_track_still_give_its_poses_and_its_times() {
    let races = [
        ("orchard", [64_155, 65_448, 67_285]),
        ("lighthouse", [67_230, 68_099, 68_878]),
        ("viaduct", [55_854, 57_099, 58_334]),
        ("speedbowl", [56_501, 58_495, 60_691]),
        ("quarry", [60_232, 62_271, 63_820]),
        ("summit", [69_673, 72_274, 74_213]),
    ];
    for (track, times) in races {
        let path = format!("{}/src/replay/samples/release-0.1.0/{track}.hairpin", env!("CARGO_MANIFEST_DIR"));
        let results = Replay::open(path.as_ref()).unwrap().verify().unwrap();
        let now: Vec<_> = results.rows.iter().map(|row| row.standing.time).collect();
        assert_eq!(now, times.map(|time| Some(Millis(time))), "{track}");
    }
}

#[test]
fn a_knockout_from_when_every_cone_was_recorded_still_plays_and_verifies() {
    let replay = open(include_bytes!("../samples/format-2-early-knockout.hairpin"));
    assert_eq!(replay.verify().unwrap().rows[0].standing.time, Some(Millis(14_590)));
    let mut playback = play(replay);
    let standing = Vec::from_iter(playback.info().race.standing_props());
    let shown = playback.seek(1.0).unwrap().props;
    assert_eq!(shown.len(), 12);
    assert!(shown.iter().zip(standing).all(|(a, b)| a.position.distance(b.position) < 0.01));
}

#[test]
fn a_sprint_through_props_still_plays_and_verifies() {
    let path = format!("{}/src/replay/samples/format-2-props.hairpin", env!("CARGO_MANIFEST_DIR"));
    let mut playback = play(frozen(&std::fs::read(path).unwrap()));
    let [start, end] = [1.0, 1e9].map(|seconds| playback.seek(seconds).unwrap());
    assert!(start.props.is_empty() && start.cars[0].distance < 0.0 && start.progress[0].next_gate == Some(0));
    assert!(hairpin_sim::PropKind::ALL.iter().all(|kind| end.props.iter().any(|prop| prop.kind == *kind)));
}

#[test]
fn a_football_match_still_plays_with_its_teams_its_ball_and_its_goals() {
    let path = format!("{}/src/replay/samples/format-2-football.hairpin", env!("CARGO_MANIFEST_DIR"));
    let replay = open(&std::fs::read(path).unwrap());
    let summary = replay.summary.clone();
    assert!(summary.mode == Mode::Football && summary.whole && summary.best_laps.is_empty());
    let (winner, car, _) = summary.rows().next().unwrap();
    let [goals, conceded] =
        [car.team, car.team.map(Team::other)].map(|it| summary.teams.unwrap()[it.unwrap().index()]);
    assert_eq!((winner.score, goals, conceded), (Some(1), 1, 0));

    let mut playback = play(replay);
    let [start, during, end] = [1.0, 8.0, 1e9].map(|seconds| playback.seek(seconds).unwrap());
    assert_eq!([start.scoreboard.teams, end.scoreboard.teams], [Some([0, 0]), summary.teams]);
    assert!(start.ball.unwrap().position.distance(during.ball.unwrap().position) > 1.0);
    assert!(during.status.remaining < start.status.remaining);
    assert_eq!(start.entrants.iter().filter(|entrant| entrant.team == Some(Team::Suns)).count(), 1);
}

#[test]
fn showers_at_night_still_play_and_verify_and_cannot_be_edited_away() {
    let file = include_bytes!("../samples/format-2-showers.hairpin");
    let replay = frozen(file);
    let rules = replay.summary.rules();
    assert_eq!(
        (rules.weather, rules.time, rules.damage),
        (Weather::Changing, TimeOfDay::Night, DamageRule::Off)
    );
    let mut playback = play(replay);
    let [start, end] = [0.0, 1e9].map(|seconds| playback.seek(seconds).unwrap().conditions);
    assert!(start.time == TimeOfDay::Night && (start.wetness - end.wetness).abs() > 0.2, "{start:?} {end:?}");

    let edits = [("weather", Value::from("rain")), ("weather", "dry".into()), ("weather_seed", 1.into())];
    for (key, value) in edits {
        assert!(open(&with_summary(file, |summary| summary[key] = value)).verify().is_err(), "{key}");
    }
}

#[test]
fn the_first_format_still_plays_and_verifies() {
    let replay = frozen(FORMAT_1);
    assert_eq!(replay.summary.physics, open(FORMAT_2_RACE).summary.physics, "both are of the same physics");
    let (second, car, model) = replay.summary.rows().nth(1).unwrap();
    assert_eq!((second.place, &*car.name, &*model.name), (2, "Kestrel", "Wren"));
    assert_eq!(second.time(), Some(Millis(15_503)));
    assert_eq!(Ghost::of(&replay, &replay.summary.best_laps[1]).map(|ghost| ghost.time), second.time());

    let frame = play(replay).seek(10.0).unwrap();
    let (car, progress) = (frame.cars[0], frame.progress[0]);
    assert!(car.position.distance(glam::Vec3::new(36.358, 0.698, 31.158)) < 0.001, "{car:?}");
    assert_eq!((car.gear, car.rpm, progress.lap_time), (1, 6380.0, Millis(6000)));
}

#[test]
fn a_first_format_file_that_stops_before_the_flag_is_not_whole_whatever_it_says() {
    let stopped = |ticks: u32| {
        let file = with_summary(FORMAT_1, |summary| {
            (summary["standings"][1]["outcome"], summary["ticks"]) = (json!("racing"), json!(ticks));
        });
        let summary = open(&file).summary;
        (summary.whole, summary.end)
    };
    assert_eq!([1171, 4 * 3600 * 60].map(stopped), [(false, End::Left), (false, End::Cut)]);
}

#[test]
fn the_second_format_still_plays_and_verifies() {
    let replay = frozen(FORMAT_2_RACE);
    assert_eq!(star(&replay).map(|ghost| (ghost.name, ghost.time.0)), Some(("Dipper".to_owned(), 14_590)));
    let car = play(replay).seek(10.0).unwrap().cars[0];
    assert!(car.position.distance(glam::Vec3::new(36.274, 0.694, 31.478)) < 0.001, "{car:?}");

    let mut day = play(frozen(FORMAT_2_TRACK_DAY));
    let on_the_track = |seconds| {
        let frame = day.seek(seconds).unwrap();
        Vec::from_iter(frame.cars.iter().filter_map(|car| Some(frame.car(car.id)?.0.name.clone()))).join(" ")
    };
    assert_eq!(
        [2.0, 12.0, 30.0, 1e9].map(on_the_track),
        ["Kestrel Ada", "Kestrel Ada Brice", "Kestrel Ada", "Kestrel"]
    );
}

#[test]
fn fields_streams_and_sections_from_a_later_release_are_passed_over() {
    let mut later = repacked(&RACE.file, |tag, _, bytes| {
        bytes.extend(if tag == *b"PART" { &b"BALL\x02hi"[..] } else { b"" })
    });
    format2::pack(&mut later, *b"RAIN", [0; 2], b"wet").unwrap();
    assert!(open(&with_summary(&later, |summary| summary["wind"] = json!("north"))).verify().is_ok());

    let car = race().samples_from(600).next().unwrap().cars[1];
    let longer = CarSample::from_row(CarId(1), &[car.to_row(), vec![5, 6]].concat());
    assert_eq!((longer.telemetry.position, longer.progress), (car.telemetry.position, car.progress));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let refusal = |bytes: &[u8]| Replay::from_bytes(bytes.to_vec()).map(drop).unwrap_err().to_string();
    for length in (0..FORMAT_1.len()).step_by(97).chain([14, 17, FORMAT_1.len() - 1]) {
        assert!(refusal(&FORMAT_1[..length]).contains("cut short"), "{length}");
    }
    assert!(refusal(b"format = 1\n").contains("not a Hairpin replay"));
    assert!(refusal(b"Hairpin replay 3\n").contains("newer version"));
    assert!(
        refusal(&with_summary(&RACE.file, |summary| summary["mode"] = json!("polo")))
            .contains("newer version")
    );
    for first in [b"Hairpin replay 1\n", b"Hairpin replay 2\n"] {
        assert!(refusal(&[first, &vec![b' '; 1 << 20][..]].concat()).contains("summary"));
    }
    let folder = Replay::open(env!("CARGO_MANIFEST_DIR").as_ref());
    assert!(matches!(folder, Err(ReplayError::NotAReplay)));

    for file in [FORMAT_1, &RACE.file] {
        let mut bomb = repacked(file, |tag, _, bytes| {
            bytes.resize(if tag == *b"TRAK" { 2 << 20 } else { bytes.len() }, b' ')
        });
        assert!(refusal(&bomb).contains("larger than its limit"));
        let size = split(&bomb).0.len() + 4;
        bomb[size..size + 4].copy_from_slice(&100_u32.to_le_bytes());
        assert!(refusal(&bomb).contains("does not unpack"));
    }
    assert!(refusal(&[FORMAT_1, &[0; 12 * 64]].concat()).contains("too many sections"));

    let faults = [
        ("/cars", json!([])),
        ("/cars/1/model", json!(1)),
        ("/standings/0/car", json!(7)),
        ("/ticks", json!(u32::MAX)),
        ("/tick_rate", json!(0)),
    ];
    for (key, value) in faults {
        let file = with_summary(FORMAT_1, |summary| *summary.pointer_mut(key).unwrap() = value);
        assert!(refusal(&file).contains("damaged"), "{key}");
    }
    let name = json!(format!("Ada\n\u{1b}{}", "x".repeat(99)));
    let named = open(&with_summary(&RACE.file, |summary| summary["cars"][0]["name"] = name));
    assert_eq!(named.summary.cars[0].name, format!("Ada {}", "x".repeat(16)));
}

#[test]
fn a_spoilt_replay_is_played_or_refused() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut taken = 0;
    for choice in (0..6).cycle().take(120) {
        let edit = [choice, random.u8(..), random.u8(..), b"0129\x01\x7f\xff"[random.usize(..7)]];
        taken += usize::from(untrusted::replay(&edit));
    }
    assert!((20..120).contains(&taken), "{taken}");
}

fn number() -> impl Strategy<Value = i32> {
    prop_oneof![any::<i32>(), -3..3, Just(7)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_table_comes_back(
        instants in prop::collection::vec(prop::collection::btree_map(0_u16..3, (number(), number()), 0..4), 0..40),
    ) {
        let (mut table, mut rows) = (Table::default(), Vec::new());
        for (instant, things) in instants.iter().enumerate() {
            for (id, (a, b)) in things {
                let row = vec![*a, *b, 5, 100 * instant as i32];
                table.push(instant, *id, &row);
                rows.push((*id, instant, row));
            }
        }
        rows.sort();
        let read = Table::read(&table.to_bytes(), instants.len()).unwrap();
        prop_assert_eq!(Vec::from_iter(read.rows().map(|(instant, id, row)| (id, instant, row.to_vec()))), rows);
    }

    #[test]
    fn any_bytes_are_a_table_within_its_instants_or_are_refused(bytes in prop::collection::vec(0_u8..4, 0..24)) {
        if let Ok(table) = Table::read(&bytes, 3) {
            let places = Vec::from_iter(table.rows().map(|(instant, id, _)| (id, instant)));
            prop_assert!(places.is_sorted_by(|a, b| a < b) && places.iter().all(|(_, instant)| *instant < 3));
        }
    }

    #[test]
    fn any_row_is_a_car_that_is_safe_to_draw(row in prop::collection::vec(number(), 0..80)) {
        let car = CarSample::from_row(CarId(0), &row).telemetry;
        prop_assert!(car.position.length() < 4e4 && car.speed() < 400.0 && car.rotation.is_normalized());
        prop_assert!(car.wheels.iter().all(|wheel| wheel.hub.length() < 14.0));
    }

    #[test]
    fn any_aids_come_back(bits in 0_u8..128) {
        prop_assert_eq!(aids_as_bits::aids_to_bits(aids_as_bits::aids_from_bits(bits)), bits);
    }
}

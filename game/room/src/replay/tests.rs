use std::io::Write;
use std::sync::LazyLock;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use hairpin_sim::{Aids, CarId, Millis, RacePhase, TEST_TRACK, TICK_RATE};
use proptest::prelude::*;

use super::sample::Layout;
use super::*;
use crate::{Exhibition, Ghost, RaceFrame, RaceOptions, RaceResults};

/// Written by the first release. Never replace it: each later format gets a sample of its own.
const FORMAT_1: &[u8] = include_bytes!("format-1.hairpin");

struct Recorded {
    replay: Replay,
    results: RaceResults,
    /// As they were shown, from tick 1.
    frames: Vec<RaceFrame>,
}

static RACE: LazyLock<Recorded> = LazyLock::new(|| {
    let track = TrackChoice::built_in(TEST_TRACK.id).unwrap();
    let options = RaceOptions { track, laps: 2, ai_count: 3, ..RaceOptions::default() };
    let mut race = Exhibition::new(&options, 1).unwrap();
    race.record();
    let mut frames = Vec::new();
    while !race.is_over() {
        race.step();
        frames.push(race.frame(1.0));
    }
    Recorded { replay: race.replay().unwrap(), results: race.results(), frames }
});

fn through_a_file(replay: &Replay) -> Replay {
    Replay::read(&replay.to_bytes().unwrap()[..]).unwrap()
}

fn edited(edit: impl FnOnce(&mut Replay)) -> Replay {
    let mut replay = RACE.replay.clone();
    edit(&mut replay);
    through_a_file(&replay)
}

fn with_samples(replay: &mut Replay, mut keep: impl FnMut(&mut Sample) -> bool) {
    let mut poses = Poses::new(Layout::CURRENT, replay.summary.cars.len());
    for mut sample in replay.samples() {
        if keep(&mut sample) {
            poses.push(sample.tick, sample.into_row());
        }
    }
    replay.poses = poses;
}

fn play(replay: Replay) -> Playback {
    Playback::new(Arc::new(replay)).unwrap()
}

fn heavier_car(replay: &mut Replay) {
    let is_mass = |line: &str| line.starts_with("mass");
    let lines = replay.models[0].lines().map(|line| if is_mass(line) { "mass = 1400" } else { line });
    replay.models[0] = lines.collect::<Vec<_>>().join("\n").into();
}

#[test]
fn a_race_comes_back_from_its_file_and_verifies() {
    let replay = through_a_file(&RACE.replay);
    assert_eq!(replay, RACE.replay);
    assert_eq!(replay.track(), TrackChoice::built_in(TEST_TRACK.id).unwrap());
    let results = replay.verify().unwrap();
    assert_eq!((results.ticks, results.state_hash), (RACE.results.ticks, RACE.results.state_hash));
    assert!(replay.ends_in(&results));
    assert!(replay.verify_while(|| false).is_none());
}

#[test]
fn playback_shows_what_was_shown_at_every_tick_whichever_way_it_is_scrubbed() {
    let mut playback = play(RACE.replay.clone());
    let mut order: Vec<&RaceFrame> = RACE.frames.iter().collect();
    order[600..1200].reverse();
    fastrand::Rng::with_seed(1).shuffle(&mut order[..150]);
    let mut misses = Vec::new();
    for live in order {
        let played = playback.seek(live.seconds).unwrap();
        for (index, (a, b)) in live.cars.iter().zip(&played.cars).enumerate() {
            misses.push(a.position.distance(b.position));
            assert!(a.rotation.angle_between(b.rotation) < 0.03, "tick {:?}", live.tick);
            let (a, b) = (live.progress[index], played.progress[index]);
            if a.finished == b.finished && !matches!(played.phase, RacePhase::Countdown { .. }) && !a.finished
            {
                assert!(a.lap_time.0.abs_diff(b.lap_time.0) <= 1 || b.lap == 2, "{a:?}, {b:?}");
                assert_eq!((a.lap, a.last_lap, a.best_lap), (b.lap, b.last_lap, b.best_lap));
            }
        }
    }
    misses.sort_by(f32::total_cmp);
    let [p99, worst] = [misses[misses.len() * 99 / 100], misses[misses.len() - 1]];
    assert!(p99 < 0.01 && worst < 0.1, "{p99} m, and {worst} m at worst");
}

#[test]
fn a_time_is_the_same_in_the_results_the_summary_the_playback_and_the_ghost() {
    let replay = through_a_file(&RACE.replay);
    let end = play(replay.clone()).seek(f64::INFINITY).unwrap();
    assert_eq!(end.phase, RacePhase::Over);
    for (place, row) in RACE.results.rows.iter().enumerate() {
        let (standing, recorded) = (row.standing, replay.summary.standings[place]);
        assert_eq!((recorded.time(), recorded.best_lap()), (standing.time, standing.best_lap));
        assert_eq!(end.standings[place], standing);
        assert_eq!(Ghost::of(&replay, standing.car).map(|ghost| ghost.time), standing.best_lap);
    }
}

#[test]
fn a_race_that_goes_back_to_a_whole_second_and_turns_out_otherwise_still_verifies() {
    use hairpin_netcode::{Game, State};

    use crate::game::Hairpin;

    let track = TrackChoice::built_in(TEST_TRACK.id).unwrap();
    let lobby = crate::lobby::Lobby::new(RaceOptions { track, ai_count: 2, ..RaceOptions::default() });
    let mut game = Hairpin::load(&Arc::new(crate::setup::Setup::draw_up(&lobby, &[], 1))).unwrap();
    let mut state = State::new(game.start());
    let mut recorder = Recorder::new(&game, state.clone(), Mode::Race);
    let mut run = |recorder: &mut Recorder, state: &mut State<Hairpin>, ticks, coasts: bool| {
        for _ in 0..ticks {
            let cars =
                state.advance(
                    &mut game,
                    |game, state, id| {
                        if coasts { Default::default() } else { game.drive(state, id) }
                    },
                );
            recorder.record(state, &[], Some(&cars));
        }
    };
    run(&mut recorder, &mut state, 6 * TICK_RATE, false);
    run(&mut recorder, &mut state.clone(), 70, true);
    recorder.record(&state, &[], None);
    run(&mut recorder, &mut state, 100, false);
    let replay = through_a_file(&recorder.replay(None).unwrap());
    assert_eq!(replay.verify().unwrap().state_hash, state.hash());
}

#[test]
fn every_kind_of_edit_is_found() {
    type Edit = fn(&mut Replay);
    let edits: [(&str, Edit); 10] = [
        ("a time of 0:09.000", |replay| replay.summary.standings[0].time_ms = Some(9000)),
        ("a best lap of 0:04.000", |replay| replay.summary.standings[2].best_lap_ms = Some(4000)),
        ("the result of", |replay| replay.summary.standings.swap(0, 1)),
        ("another race", |replay| replay.summary.state_hash = "0".repeat(16)),
        ("another race", |replay| replay.summary.cars[0].aids = ticks::aids_to_bits(Aids::EXPERT)),
        ("another race", heavier_car),
        ("unreadable", |replay| replay.ticks.truncate(2000)),
        ("not the one that it names", |replay| replay.summary.track.id = "orchard".into()),
        ("what it shows", |replay| {
            with_samples(replay, |sample| {
                sample.cars[0].progress.best_lap.iter_mut().for_each(|lap| lap.0 -= 1);
                true
            });
        }),
        ("what it shows", |replay| {
            with_samples(replay, |sample| {
                sample.cars[1].telemetry.position.x += f32::from(sample.tick == 800);
                true
            });
        }),
    ];
    for (words, edit) in edits {
        let verdict = edited(edit).verify().map(drop);
        assert!(
            matches!(&verdict, Err(Unverified::Edited(why)) if why.contains(words)),
            "{words}: {verdict:?}"
        );
    }
}

#[test]
fn after_the_physics_has_changed_it_plays_the_same_and_says_that_it_cannot_be_verified() {
    // The same inputs lead elsewhere, just as they would with another tyre model.
    let old = edited(|replay| {
        heavier_car(replay);
        replay.summary.physics = "0123456789abcdef".into();
    });
    assert_eq!(old.verify().err(), Some(Unverified::OtherPhysics { release: crate::version() }));
    assert!(Ghost::of(&old, CarId(0)).is_some());
    let [then, now] = [old, RACE.replay.clone()].map(|replay| play(replay).seek(12.34).unwrap());
    assert_eq!((then.cars, then.progress), (now.cars, now.progress));

    let other_release = |replay: &mut Replay| replay.summary.release = "Hairpin 0.0.1".into();
    assert!(edited(other_release).verify().is_ok(), "another release may drive the same");
    let forged = edited(|replay| {
        other_release(replay);
        replay.summary.standings[0].time_ms = Some(1);
    });
    assert!(matches!(forged.verify(), Err(Unverified::Edited(_))));
}

#[test]
fn the_first_format_still_plays() {
    let replay = Replay::read(FORMAT_1).unwrap();
    assert!(!matches!(replay.verify(), Err(Unverified::Edited(_) | Unverified::Partial)));
    let (second, car, model) = replay.summary.rows().nth(1).unwrap();
    assert_eq!((&*car.name, &*model.name, second.time()), ("Kestrel", "Wren", Some(Millis(15_503))));

    let frame = play(replay.clone()).seek(10.0).unwrap();
    let (car, progress) = (frame.cars[0], frame.progress[0]);
    assert!(car.position.distance(glam::Vec3::new(36.358, 0.698, 31.158)) < 0.001, "{car:?}");
    assert_eq!((car.gear, car.rpm, progress.lap_time), (1, 6380.0, Millis(6000)));
    assert_eq!(Ghost::of(&replay, second.car()).map(|ghost| ghost.time), Some(Millis(15_503)));
}

#[test]
fn fields_and_sections_from_a_later_release_are_passed_over() {
    let Layout { race, car } = Layout::CURRENT;
    let mut later = RACE.replay.clone();
    later.poses = Poses::new(Layout { race: race + 1, car: car + 2 }, 3);
    for sample in RACE.replay.samples() {
        let (tick, row) = (sample.tick, sample.into_row());
        assert_eq!(row.len(), race + 3 * car);
        let cars = row[race..].chunks(car).flat_map(|fields| [fields, &[5, 6]].concat());
        later.poses.push(tick, row[..race].iter().copied().chain([4]).chain(cars).collect());
    }
    let file = [&later.to_bytes().unwrap()[..], b"RAIN\x09\0\0\0\x03\0\0\0wet"].concat();
    let [later, now] =
        [Replay::read(&file[..]).unwrap(), RACE.replay.clone()].map(|replay| play(replay).seek(9.0).unwrap());
    assert_eq!((later.progress, later.standings), (now.progress, now.standings));
    assert!(later.cars[2].position.distance(now.cars[2].position) < 0.005);
}

#[test]
fn a_gap_is_jumped_both_ways_and_a_lap_with_one_is_no_ghost() {
    let replay = edited(|replay| {
        with_samples(replay, |sample| !(18 * TICK_RATE + 1..21 * TICK_RATE).contains(&sample.tick))
    });
    assert!(RACE.results.rows.iter().all(|row| Ghost::of(&replay, row.standing.car).is_none()));
    let mut playback = play(replay);
    assert_eq!([18.0, 18.1, 20.9].map(|seconds| playback.seek(seconds).unwrap().seconds), [18.0, 21.0, 18.0]);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let file = RACE.replay.to_bytes().unwrap();
    let refusal = |bytes: &[u8]| Replay::read(bytes).map(drop).unwrap_err().to_string();
    for length in (0..file.len()).step_by(97).chain([14, 17, file.len() - 1]) {
        assert!(refusal(&file[..length]).contains("cut short"), "{length}");
    }
    assert!(refusal(b"format = 1\n").contains("not a Hairpin replay"));
    assert!(refusal(b"Hairpin replay 2\n").contains("newer version"));
    assert!(refusal(&[b"Hairpin replay 1\n", &vec![b' '; 1 << 20][..]].concat()).contains("summary"));
    let folder = Replay::open(env!("CARGO_MANIFEST_DIR").as_ref());
    assert!(matches!(folder, Err(ReplayError::NotAReplay)));

    let text: usize = file.split_inclusive(|byte| *byte == b'\n').take(2).map(<[u8]>::len).sum();
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(&vec![b' '; 2 << 20]).unwrap();
    let bomb = packer.finish().unwrap();
    for (claimed, words) in [(2_u32 << 20, "larger than its limit"), (100, "does not unpack")] {
        let head = [*b"TRAK", claimed.to_le_bytes(), (bomb.len() as u32).to_le_bytes()].concat();
        assert!(refusal(&[&file[..text], &head, &bomb, &file[text..]].concat()).contains(words));
    }
    assert!(refusal(&[&file[..], &[0; 12 * 64]].concat()).contains("too many sections"));

    let faults: [fn(&mut ReplaySummary); 5] = [
        |summary| summary.cars.clear(),
        |summary| summary.cars[1].model = 1,
        |summary| summary.standings[0] = summary.standings[1],
        |summary| summary.ticks = u32::MAX,
        |summary| summary.tick_rate = 0,
    ];
    for fault in faults {
        let mut replay = RACE.replay.clone();
        fault(&mut replay.summary);
        assert!(refusal(&replay.to_bytes().unwrap()).contains("damaged"));
    }
    let named = edited(|replay| replay.summary.cars[0].name = format!("Ada\n\u{1b}{}", "x".repeat(99)));
    assert_eq!(named.summary.cars[0].name, format!("Ada {}", "x".repeat(16)));
}

#[test]
fn a_spoilt_replay_is_played_or_refused() {
    let mut random = fastrand::Rng::with_seed(1);
    for part in 0..4 {
        let mut case = || [part, random.u8(..), random.u8(..), b"0129\x01\x7f\xff"[random.usize(..7)]];
        let taken = (0..60).filter(|_| untrusted::replay(&case())).count();
        assert!(taken < 60 && (taken > 0 || part == 0), "{taken} of part {part}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_rows_come_back_and_are_safe_to_draw(
        rows in prop::collection::vec(prop::collection::vec(prop_oneof![any::<i32>(), -3..3], 3 + 78), 1..70),
    ) {
        let mut poses = Poses::new(Layout::CURRENT, 1);
        (0..).zip(&rows).for_each(|(index, row)| poses.push(3 * index, row.clone()));
        prop_assert_eq!(&Poses::read(poses.bytes().to_vec(), 1, 999).unwrap(), &poses);
        for (sample, row) in poses.samples(0).zip(&rows) {
            let (car, wanted) = (sample.cars[0], Sample::from_row(0, row, Layout::CURRENT).cars[0]);
            prop_assert_eq!((car.telemetry, car.progress), (wanted.telemetry, wanted.progress));
            let car = car.telemetry;
            prop_assert!(car.position.length() < 4e4 && car.speed() < 400.0 && car.rotation.is_normalized());
            prop_assert!(car.wheels.iter().all(|wheel| wheel.hub.length() < 14.0));
        }
    }

    #[test]
    fn any_aids_come_back(bits in 0_u8..128) {
        prop_assert_eq!(ticks::aids_to_bits(ticks::aids_from_bits(bits)), bits);
    }
}

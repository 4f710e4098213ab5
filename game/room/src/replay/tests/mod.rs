mod files;
mod writing;

use std::sync::LazyLock;

use hairpin_sim::{Aids, CarId, Millis, RacePhase, TEST_TRACK, TICK_RATE};
use serde_json::{Value, json};

use super::chunk::{Chunk, Streams};
use super::untrusted::{repacked, split};
use super::*;
use crate::game::{MatchEvent, aids_as_bits};
use crate::{Ghost, LocalMatch, Mode, RaceFrame, RaceOptions, RaceResults};

struct Recorded {
    file: Vec<u8>,
    results: RaceResults,
    /// As they were shown, from tick 1.
    frames: Vec<RaceFrame>,
}

fn oval(laps: u8, ai_count: u16) -> RaceOptions {
    RaceOptions {
        track: TrackChoice::built_in(TEST_TRACK.id).unwrap(),
        laps,
        ai_count,
        ..RaceOptions::default()
    }
}

pub(crate) fn writer() -> ReplayWriter {
    ReplayWriter::new(Destination::Temporary, drop)
}

/// The newest recording's file as it is now.
pub(crate) fn file_of(writer: &ReplayWriter) -> Vec<u8> {
    std::fs::read(writer.wait().unwrap()).unwrap()
}

static RACE: LazyLock<Recorded> = LazyLock::new(|| {
    let (mut race, writer) = (LocalMatch::new(&oval(2, 3), 1).unwrap(), writer());
    race.record(&writer);
    let mut frames = Vec::new();
    while !race.is_over() {
        race.step();
        frames.push(race.frame(1.0));
    }
    race.finish_recording();
    Recorded { file: file_of(&writer), results: race.results(), frames }
});

#[track_caller]
fn open(file: &[u8]) -> Replay {
    Replay::from_bytes(file.to_vec()).unwrap()
}

pub(crate) fn race() -> Replay {
    open(&RACE.file)
}

fn with_summary(file: &[u8], edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let (text, body) = split(file);
    let (first, second) = str::from_utf8(text).unwrap().split_once('\n').unwrap();
    let mut summary = serde_json::from_str(second).unwrap();
    edit(&mut summary);
    [format!("{first}\n{summary}\n").as_bytes(), body].concat()
}

fn with_chunks(file: &[u8], mut edit: impl FnMut(&mut Chunk)) -> Vec<u8> {
    repacked(file, |tag, [after, _], bytes| {
        if tag == *b"PART" {
            let streams = Streams::new(bytes).unwrap();
            let mut chunk =
                Chunk { after, samples: streams.samples(after).unwrap(), steps: streams.steps().unwrap() };
            edit(&mut chunk);
            *bytes = chunk.to_bytes();
        }
    })
}

fn with_samples(file: &[u8], mut keep: impl FnMut(&mut Sample) -> bool) -> Vec<u8> {
    with_chunks(file, |chunk| chunk.samples.retain_mut(&mut keep))
}

fn with_text(file: &[u8], wanted: &[u8; 4], from: &str, to: &str) -> Vec<u8> {
    repacked(file, |tag, _, bytes| {
        if tag == *wanted {
            assert!(str::from_utf8(bytes).unwrap().contains(from));
            *bytes = str::from_utf8(bytes).unwrap().replace(from, to).into_bytes();
        }
    })
}

fn heavier_car(file: &[u8]) -> Vec<u8> {
    with_text(file, b"MODL", "mass = ", "mass = 1")
}

fn play(replay: Replay) -> Playback {
    Playback::new(Arc::new(replay)).unwrap()
}

fn star(replay: &Replay) -> Option<Ghost> {
    Ghost::of(replay, replay.summary.featured_lap()?)
}

#[track_caller]
fn assert_edited(file: &[u8], words: &str) {
    let verdict = open(file).verify().map(drop);
    assert!(matches!(&verdict, Err(Unverified::Edited(why)) if why.contains(words)), "{words}: {verdict:?}");
}

#[test]
fn a_race_comes_back_from_its_file_and_verifies() {
    let replay = race();
    assert_eq!(replay.track(), TrackChoice::built_in(TEST_TRACK.id).unwrap());
    assert!(replay.summary.whole && replay.summary.end == End::Finished);
    let results = replay.verify().unwrap();
    assert_eq!((results.ticks, results.state_hash), (RACE.results.ticks, RACE.results.state_hash));
    assert!(replay.ends_in(&results));
    assert!(replay.verify_while(|| false).is_none());
}

#[test]
fn dents_dirt_and_a_pit_stop_verify_and_are_right_after_any_jump() {
    let options = RaceOptions { damage: hairpin_sim::DamageRule::Full, ..oval(99, 2) };
    let (mut race, writer) = (LocalMatch::new(&options, 1).unwrap(), writer());
    race.record(&writer);
    let mut frames: Vec<RaceFrame> = Vec::new();
    let is_mended = |frames: &[RaceFrame]| frames.last().is_some_and(|frame| frame.cars[0].repair == 1.0);
    while !is_mended(&frames) {
        assert!(race.tick().0 < 90 * TICK_RATE, "{:?}", frames.last().map(|frame| frame.cars[0].damage));
        match (600..780).contains(&race.tick().0) {
            true => race.step_driven(|_| hairpin_sim::Input::from_axes(0.0, 1.0, 0.0)),
            false => race.step(),
        }
        frames.push(race.frame(1.0));
    }
    race.finish_recording();
    let file = file_of(&writer);
    assert_eq!(open(&file).verify().map(drop), Ok(()));

    let looks =
        |frame: &RaceFrame| Vec::from_iter(frame.cars.iter().map(|car| (car.damage, car.scrapes, car.dirt)));
    frames.retain(|frame| frame.tick.0.is_multiple_of(15 * SAMPLE_TICKS));
    assert!(
        frames
            .iter()
            .any(|frame| frame.cars[0].damage.deepest_dent() > 60 && frame.cars[0].dirt.amount() > 0)
    );
    fastrand::Rng::with_seed(1).shuffle(&mut frames);
    let mut playback = play(open(&file));
    for live in &frames {
        // Between two samples a car looks as it does in the later.
        let shown = playback.seek(f64::from(live.tick.0 - 1) / f64::from(TICK_RATE)).unwrap();
        assert_eq!(looks(&shown), looks(live), "{:?}", live.tick);
    }
    let washed = with_samples(&file, |sample| {
        sample.cars[0].telemetry.dirt = hairpin_sim::Dirt::default();
        true
    });
    assert_edited(&washed, "not what its inputs give");
}

#[test]
fn playback_shows_what_was_shown_at_every_tick_whichever_way_it_is_scrubbed() {
    let mut playback = play(race());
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
    let (replay, end) = (race(), play(race()).seek(f64::INFINITY).unwrap());
    assert_eq!(end.phase, RacePhase::Over);
    for (place, row) in RACE.results.rows.iter().enumerate() {
        let (standing, recorded) = (row.standing, replay.summary.standings[place]);
        assert_eq!((recorded.time(), recorded.best_lap()), (standing.time, standing.best_lap));
        assert_eq!(end.scoreboard.standings[place], standing);
    }
    let fastest =
        RACE.results.rows.iter().filter_map(|row| Some((row.standing.best_lap?, &row.entrant.name))).min();
    assert_eq!(star(&replay).as_ref().map(|ghost| (ghost.time, &ghost.name)), fastest);
}

#[test]
fn every_kind_of_edit_is_found() {
    let file = &RACE.file;
    let summaries = [
        ("a time of 0:09.000", "/standings/0/time_ms", json!(9000)),
        ("a best lap of 0:04.000", "/standings/2/best_lap_ms", json!(4000)),
        ("the result of", "/standings/2/place", json!(1)),
        ("the result of", "/cars/0/aids", json!(aids_as_bits::aids_to_bits(Aids::EXPERT))),
        ("a lap of 0:04.000", "/best_laps/0/time_ms", json!(4000)),
        ("gives Ada a lap", "/best_laps/0/name", json!("Ada")),
        ("void", "/void", json!(true)),
        ("not the one that it names", "/track/id", json!("orchard")),
        ("goes on after", "/ticks", json!(800)),
        ("unreadable", "/ticks", json!(RACE.results.ticks + 1)),
    ];
    for (words, key, value) in summaries {
        assert_edited(&with_summary(file, |summary| *summary.pointer_mut(key).unwrap() = value), words);
    }
    assert_edited(&heavier_car(file), "what it shows");
    assert_edited(&with_text(file, b"GRID", "\"aids\":31", "\"aids\":0"), "what it shows");
    assert_edited(&with_chunks(file, |chunk| chunk.steps[9].inputs[0].1.brake = 255), "what it shows");
    assert_edited(&with_chunks(file, |chunk| chunk.steps.truncate(200)), "unreadable");
    let samples: [fn(&mut Sample) -> bool; 3] = [
        |sample| {
            sample.cars[0].progress.best_lap.iter_mut().for_each(|lap| lap.0 -= 1);
            true
        },
        |sample| {
            sample.cars[1].telemetry.position.x += f32::from(sample.tick == 800);
            true
        },
        |sample| sample.tick != 800,
    ];
    samples.into_iter().for_each(|edit| assert_edited(&with_samples(file, edit), "what it shows"));
}

#[test]
fn a_track_day_cannot_be_given_a_lap_that_no_car_drove() {
    let (options, writer) = (RaceOptions { mode: Mode::TrackDay, ..oval(1, 40) }, writer());
    let mut day = LocalMatch::new(&options, 1).unwrap();
    day.record(&writer);
    while day.results().rows[0].standing.best_lap.is_none() {
        (0..TICK_RATE).for_each(|_| day.step());
    }
    day.step();
    day.finish_recording();
    let (file, replay) = (file_of(&writer), writer.latest().unwrap());
    assert_eq!((replay.summary.field, replay.summary.standings.len()), (40, 32), "the summary stays short");
    assert_eq!(replay.verify().unwrap().state_hash, day.results().state_hash);

    let invented = crate::track_day::TimesheetChange::Laps(CarId(3), 1, Some(Millis(5000)));
    let forged = with_chunks(&file, |chunk| {
        chunk.steps[0].events.push(events::Event::Game(MatchEvent::Timesheet(invented.clone())))
    });
    assert_edited(&forged, "no host does");
}

#[test]
fn after_the_physics_has_changed_it_plays_the_same_and_says_that_it_cannot_be_verified() {
    // The same inputs lead elsewhere, just as they would with another tyre model.
    let old = open(&with_summary(&heavier_car(&RACE.file), |summary| {
        summary["physics"] = json!("0123456789abcdef")
    }));
    assert_eq!(old.verify().err(), Some(Unverified::OtherPhysics { release: crate::version() }));
    assert!(star(&old).is_some());
    let [then, now] = [old, race()].map(|replay| play(replay).seek(12.34).unwrap());
    assert_eq!((then.cars, then.progress), (now.cars, now.progress));

    let other_release = with_summary(&RACE.file, |summary| summary["release"] = json!("Hairpin 0.0.1"));
    assert!(open(&other_release).verify().is_ok(), "another release may drive the same");
    assert_edited(
        &with_summary(&other_release, |summary| summary["standings"][0]["time_ms"] = json!(1)),
        "a time",
    );
}

#[test]
fn a_gap_is_jumped_both_ways_and_hides_the_ghost_only_while_it_lasts() {
    let whole = star(&race()).unwrap();
    let middle = race().summary.featured_lap().unwrap().tick.unwrap() / TICK_RATE - 7;
    let gap = middle * TICK_RATE + 1..(middle + 5) * TICK_RATE;
    let replay = open(&with_samples(&RACE.file, |sample| !gap.contains(&sample.tick)));
    let ghost = star(&replay).unwrap();
    assert_eq!((ghost.time, ghost.sectors), (whole.time, whole.sectors));
    assert!(ghost.car_at(1.0).position.distance(whole.car_at(1.0).position) < 0.01);
    let before_end = |seconds| ghost.car_at(ghost.time.seconds() - seconds).retired;
    assert_eq!([9.0, 5.0, 1.0].map(before_end), [false, true, false]);

    let late =
        star(&open(&with_samples(&RACE.file, |sample| sample.tick == 1 || sample.tick >= gap.end))).unwrap();
    let near_the_line = 0.95 * replay.summary.length_m;
    assert!(
        late.car_at(1.0).retired
            && (late.seconds_to(near_the_line) - whole.seconds_to(near_the_line)).abs() < 0.01
    );

    let (mut playback, from) = (play(replay), f64::from(middle));
    let reached = [0.0, 0.1, 4.9].map(|seconds| playback.seek(from + seconds).unwrap().seconds - from);
    assert_eq!(reached, [0.0, 5.0, 0.0]);
}

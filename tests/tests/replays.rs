//! What real processes leave on the disk when they end, and when they are killed.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use hairpin_tests::Program;

/// The one file in `folder`.
fn recording(folder: &Path) -> Option<PathBuf> {
    Some(fs::read_dir(folder).ok()?.next()?.ok()?.path())
}

fn verify(home: &Path, folder: &str) -> Program {
    let file = recording(&home.join(folder)).expect("a replay");
    Program::headless(home, &format!("replay verify {}", file.display()))
}

fn server_and_bot(home: &Path, race: &str) -> [Program; 2] {
    let record = |folder| format!("--races 1 --record {}", home.join(folder).display());
    let room = format!("--track test --port 0 --bind 127.0.0.1 {race} {}", record("server"));
    let mut server = Program::headless(home, &format!("server {room}"));
    let bot = Program::headless(home, &format!("bot 127.0.0.1:{} {}", server.port(), record("bot")));
    [server, bot]
}

#[test]
fn a_server_and_a_bot_each_record_the_race_that_they_report() {
    let home = tempfile::tempdir().unwrap();
    for (mut program, folder) in server_and_bot(home.path(), "--laps 1").into_iter().zip(["server", "bot"]) {
        let reported = program.succeed().events("results").remove(0);
        let verified = verify(home.path(), folder).wait_for("results");
        assert_eq!(
            [&verified["state_hash"], &verified["standings"]],
            [&reported["state_hash"], &reported["standings"]]
        );
    }
    let wrong =
        Program::headless(home.path(), "server --bind 127.0.0.1 --port 0 --record Cargo.toml").failure();
    assert!(wrong.contains("cannot write replays"), "{wrong}");
}

#[test]
fn a_server_and_a_bot_that_are_killed_leave_what_they_had_and_it_is_not_called_whole() {
    let home = tempfile::tempdir().unwrap();
    let (programs, deadline) =
        (server_and_bot(home.path(), "--laps 99"), Instant::now() + Duration::from_secs(90));
    let has_two_chunks = |folder: &str| {
        let bytes =
            recording(&home.path().join(folder)).and_then(|file| fs::read(file).ok()).unwrap_or_default();
        bytes.windows(4).filter(|tag| tag == b"SUMM").count() >= 2
    };
    while !["server", "bot"].into_iter().all(has_two_chunks) {
        assert!(Instant::now() < deadline, "nothing was written during the race");
        std::thread::sleep(Duration::from_millis(100));
    }
    drop(programs);
    for folder in ["server", "bot"] {
        let line = verify(home.path(), folder).failure();
        assert!(line.contains("it is cut off after"), "{line}");
    }
}

#[test]
fn a_simulated_track_day_is_recorded_and_verifies() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("day/day.hairpin");
    let day = format!("simulate --mode trackday --track test --laps 1 --ai 4 --record {}", file.display());
    let results = Program::headless(home.path(), &day).wait_for("results");
    assert_eq!(verify(home.path(), "day").wait_for("results"), results);
}

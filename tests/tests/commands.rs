//! The command line: what it prints, and how it fails.

use std::net::UdpSocket;
use std::path::Path;
use std::process::Command;

use hairpin_tests::{Program, executable};

#[track_caller]
fn assert_fails(arguments: &str, cause: &str) {
    let home = tempfile::tempdir().expect("a temporary folder");
    let line = Program::headless(home.path(), arguments).failure();
    assert!(line.contains(cause), "{line}");
}

#[test]
fn simulate_repeats_itself_and_the_seed_matters() {
    let home = tempfile::tempdir().unwrap();
    let [first, again, other] = [1, 1, 2].map(|seed| {
        Program::headless(home.path(), &format!("simulate --track test --laps 1 --seed {seed}"))
            .wait_for("results")
    });
    assert_eq!(first, again);
    assert_ne!(first["state_hash"], other["state_hash"]);
    let standings = first["standings"].as_array().unwrap();
    assert_eq!(standings.len(), 8);
    assert!(standings.iter().map(|row| row["time_ms"].as_u64().unwrap()).is_sorted());
    assert!(
        standings
            .iter()
            .all(|row| row["best_lap_ms"].is_u64() && row["resets"].is_u64() && row["wall_hits"].is_u64())
    );
}

#[test]
fn a_recorded_race_verifies_until_a_time_in_it_is_edited() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("race.hairpin");
    let run = |arguments: &str| {
        let mut command = Command::new(executable("hairpin-headless"));
        Program::spawn(command.env("HAIRPIN_HOME", home.path()).args(arguments.split(' ')).arg(&file))
    };
    let results = run("--json simulate --track test --laps 1 --ai 3 --record").wait_for("results");
    assert_eq!(run("--json replay verify").wait_for("results"), results);

    let time = results["standings"][0]["time_ms"].to_string();
    let mut bytes = std::fs::read(&file).unwrap();
    let key = format!("\"time_ms\":{time}");
    let at = bytes.windows(key.len()).position(|window| window == key.as_bytes()).unwrap();
    bytes.splice(at..at + key.len(), *b"\"time_ms\":5000");
    std::fs::write(&file, bytes).unwrap();
    let line = run("replay verify").failure();
    assert!(line.contains("edited") && line.contains("0:05.000"), "{line}");

    assert_fails("replay verify Cargo.toml", "not a Hairpin replay");
    assert_fails("replay verify nowhere.hairpin", "cannot read");
    assert_fails("simulate --track test --laps 1 --ai 1 --record Cargo.toml/race", "cannot write");
}

#[test]
fn a_map_is_imported_to_a_file_or_among_the_users_own_tracks() {
    let home = tempfile::tempdir().unwrap();
    let out = home.path().join("out put.toml");
    let mut command = Command::new(executable("hairpin-headless"));
    command
        .args(["track", "import", "circuits/shallow-eight.geojson", "--json", "--width", "9", "--out"])
        .arg(&out);
    let track = Program::spawn(command.env("HAIRPIN_HOME", home.path())).wait_for("track");
    assert!((1600.0..1615.0).contains(&track["length_m"].as_f64().unwrap()), "{track}");
    assert!(std::fs::read_to_string(out).unwrap().contains("\nwidth = 9\n"));

    Program::headless(home.path(), "track import circuits/streets.kml --reverse --name Ours").succeed();
    Program::headless(home.path(), "track list").wait_until("the import", |line| line["title"] == "Ours");
    assert_fails("track import Cargo.toml", "cannot import Cargo.toml: it is not a map");
    assert_fails("track import circuits/streets.kml --width 2", "from 6 to 30");
}

#[test]
fn a_generated_track_reaches_a_friend_as_a_code_in_a_chat() {
    let (home, friends_home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let run = |home: &Path, arguments: &str, file: &Path| {
        let mut command = Command::new(executable("hairpin-headless"));
        Program::spawn(command.env("HAIRPIN_HOME", home).args(arguments.split(' ')).arg(file))
    };
    let (file, chat) = (home.path().join("made.toml"), home.path().join("chat.txt"));
    let made =
        run(home.path(), "--json track generate --seed 7 --kind sprint --out", &file).wait_for("track");
    let sent =
        run(home.path(), "--json track code --author Ann --time 1:02.5 --car gt", &file).wait_for("track");
    let (first, second) = sent["code"].as_str().unwrap().split_at(70);

    std::fs::write(&chat, format!("Ann wrote:\n> Try this! {first}\n> {second} Good luck")).unwrap();
    let got = run(friends_home.path(), "--json track import", &chat).wait_for("track");
    assert_eq!(
        ["title", "kind", "length_m"].map(|key| &got[key]),
        ["title", "kind", "length_m"].map(|key| &made[key])
    );
    assert!(got["kind"] == "sprint" && got["author"] == "Ann", "{got}");
    assert!(got["time_to_beat"]["time_ms"] == 62_500 && got["time_to_beat"]["old"] == false, "{got}");

    std::fs::write(&chat, first).unwrap();
    assert!(run(friends_home.path(), "track import", &chat).failure().contains("its end is missing"));
    let of_the_day = Program::headless(home.path(), "track generate --day 2027-01-31").wait_for("track");
    assert_eq!(of_the_day["seed"], 20_270_131);
    assert_fails("track generate --day 2027-02-30", "YYYY-MM-DD");
    assert_fails("track code stadium --time 60 --car gt", "nothing in an arena is timed");
}

#[test]
fn bad_arguments_fail_in_one_line() {
    assert_fails("simulate --track nowhere", "the built-in tracks are");
    assert_fails("simulate --car Cargo.toml", "Cargo.toml");
    assert_fails("simulate --track .", "cannot read");
    assert_fails("simulate --laps 0", "--laps");
    assert_fails("simulate --ai 0", "--ai 1 or more");
    assert_fails("server --bind 127.0.0.1 --min-players 9 --max-players 2", "--max-players");
    assert_fails("bot 127.0.0.1 --laps 2", "the host chooses the race");
    assert_fails("bot 192.168.1", "is not an address");
    assert_fails("bot 127.0.0.1:99999", "is not a port");
    assert_fails("bot", "ADDRESS");
}

#[test]
fn a_port_in_use_and_an_address_where_nobody_hosts_are_named() {
    let taken = UdpSocket::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    assert_fails(&format!("server --bind 127.0.0.1 --port {port}"), &format!("Port {port} is in use"));
    assert_fails(&format!("bot 127.0.0.1:{port}"), "Nobody answered");
}

#[test]
fn passwords_cannot_be_guessed_at_speed_nor_be_too_long_to_type() {
    let home = tempfile::tempdir().unwrap();
    for host in ["bot --host", "server"] {
        let arguments = format!("{host} --track test --bind 127.0.0.1 --port 0 --password gate");
        let mut host = Program::headless(home.path(), &arguments);
        let guess = format!("bot 127.0.0.1:{} --password", host.port());
        let give = |rest: &str| Program::headless(home.path(), &format!("{guess} {rest}"));
        (0..10).for_each(|number| {
            assert!(give(&format!("door{number} --name Kid")).failure().contains("or wrong"))
        });
        assert!(give("gate --name Kid").failure().contains("Too many wrong passwords"));
        give("gate --name Mum").wait_for("joined");
    }
    let file = home.path().join("server.toml");
    std::fs::write(&file, format!("format = 1\npassword = '{}'", "é".repeat(65))).unwrap();
    assert_fails(
        &format!("server --bind 127.0.0.1 --port 0 --config {}", file.display()),
        "at most 64 characters",
    );
}

#[test]
fn a_wrong_password_and_a_full_room_are_named() {
    let home = tempfile::tempdir().unwrap();
    let arguments = "bot --host --track test --bind 127.0.0.1 --port 0 --password gate --max-players 2";
    let mut host = Program::headless(home.path(), arguments);
    let port = host.port();
    assert_eq!(host.wait_for("joined")["server"], format!("127.0.0.1:{port}"));
    assert_fails(&format!("bot 127.0.0.1:{port} --password door"), "password");
    let mut guest = Program::headless(home.path(), &format!("bot localhost:{port} --password gate"));
    assert_eq!(guest.wait_for("joined")["name"], "Bot 2");
    assert_fails(&format!("bot 127.0.0.1:{port} --password gate"), "full");
}

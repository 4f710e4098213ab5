//! Two players, two real windows: one hosts by clicking, the other joins by typing, and both drive.
#![cfg(target_os = "linux")]

mod desktop;

use std::process::Command;

use desktop::{Desktop, Window};
use hairpin_tests::{Program, executable};

/// Further than a car settles on its springs or creeps, and nearer than the car ahead on the grid.
const MOVED_METRES: f64 = 3.0;

fn distance(a: [f64; 3], b: [f64; 3]) -> f64 {
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

/// Holds a key in the driver's window until the watcher has seen that driver's car move.
fn drive(driver: &mut Window, name: &str, key: &str, watcher: &mut Window) {
    let start = watcher.wait_for("the other car", |report| report.car(name));
    driver.send(&["keydown", key]);
    watcher.wait_until("the other car move", |report| {
        report.car(name).is_some_and(|now| distance(start, now) > MOVED_METRES)
    });
    driver.send(&["keyup", key]);
}

/// Returns the host and the guest, each in the lobby with the other.
fn meet(desktop: &Desktop) -> (Window<'_>, Window<'_>) {
    let mut host = desktop.open(0, "Ada");
    let mut guest = desktop.open(1, "Brice");

    host.click("Host");
    let port = host.wait_for("its port", |report| report.0["port"].as_u64());
    guest.click("Join");
    guest.wait_until("the address field", |report| {
        report.widget("Address").is_some_and(|field| field["focused"] == true)
    });
    guest.send(&["type", &format!("127.0.0.1:{port}")]);
    guest.send(&["key", "Return"]);
    guest.wait_until("the host in the lobby", |report| report.0["screen"] == "lobby" && report.shows("Ada"));
    host.wait_until("the guest and their ping", |report| report.shows("Brice") && report.shows(" ms"));
    (host, guest)
}

#[test]
fn each_player_sees_the_other_drive() {
    let desktop = Desktop::start();
    let (mut host, mut guest) = meet(&desktop);
    host.click("Start race");
    for window in [&mut host, &mut guest] {
        window.wait_until("the lights go out", |report| report.0["racing"] == true);
    }
    let grid = host.wait_for("the guest's car", |report| report.car("Brice"));
    drive(&mut host, "Ada", "w", &mut guest);
    let parked = guest.wait_for("its own car", |report| report.car("Brice"));
    assert!(distance(grid, parked) < 1.0, "the host's keys moved the guest's car");
    drive(&mut guest, "Brice", "Up", &mut host);

    guest.send(&["key", "Escape"]);
    guest.click("Leave race");
    guest.wait_for_screen("menu");
    host.wait_until("the guest leave", |report| report.0["screen"] == "race" && report.shows("Brice left"));
}

#[test]
fn a_guest_whose_host_is_killed_is_told_and_can_race_again() {
    let desktop = Desktop::start();
    let (host, mut guest) = meet(&desktop);
    drop(host);
    guest.wait_until("the search", |report| report.shows("Reconnecting"));
    guest.click("Carry on alone");
    guest.click("Start race");
    guest.wait_for_screen("race");
}

#[test]
fn a_host_that_is_told_to_stop_says_goodbye_and_keeps_its_replay() {
    let desktop = Desktop::start();
    let (mut host, mut guest) = meet(&desktop);
    host.click("Start race");
    // A shorter race is not worth a replay.
    host.wait_until("some seconds of racing", |report| {
        let texts = report.0["texts"].as_array().into_iter().flatten();
        texts
            .filter_map(|text| text.as_str()?.strip_prefix("0:")?.parse::<f32>().ok())
            .any(|clock| clock > 7.0)
    });
    let home = host.terminate();
    guest.wait_until("the goodbye", |report| report.shows("Ada left"));
    let replays = Vec::from_iter(std::fs::read_dir(home.path().join("replays/recent")).unwrap().flatten());
    assert_eq!(replays.len(), 1);
}

#[test]
fn a_key_let_go_elsewhere_is_released_and_a_window_of_any_size_races_on() {
    let desktop = Desktop::start();
    let mut game = desktop.open(0, "Ada");
    game.click("Play");
    game.click("Solo race");
    game.wait_for_screen("lobby");
    game.send(&["keydown", "w"]);
    game.handle("windowunmap", &[]);
    game.wait_until("the focus go", |report| report.0["focused"] == false);
    desktop.xdotool(&["keyup", "w"]);
    game.handle("windowmap", &[]);
    game.click("Start race");

    let [own, rival] = game.wait_for("the grid", |report| Some([report.car("Ada")?, report.car("Kestrel")?]));
    let has_left = |at: Option<[f64; 3]>, grid, metres| at.is_some_and(|at| distance(grid, at) > metres);
    game.wait_until("the rival drive off", |report| {
        has_left(report.car("Kestrel"), rival, 5.0 * MOVED_METRES)
    });
    assert!(
        distance(own, game.wait_for("its own car", |report| report.car("Ada"))) < 1.0,
        "the throttle stuck"
    );

    game.handle("windowsize", &["1", "1"]);
    game.send(&["keydown", "w"]);
    game.wait_until("its own car move", |report| has_left(report.car("Ada"), own, MOVED_METRES));
    game.handle("windowsize", &["1280", "360"]);
    game.send(&["keyup", "w", "key", "Escape"]);
    game.wait_until("a wide pause menu", |report| {
        report.widget("Resume").is_some_and(|resume| resume["x"].as_u64() > Some(300))
    });
}

#[test]
fn with_no_desktop_the_game_says_what_it_needs() {
    let home = tempfile::TempDir::new().unwrap();
    let mut game = Command::new(executable("hairpin"));
    game.env("HAIRPIN_HOME", home.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    assert!(Program::spawn(&mut game).failure().contains("cannot open a window"));
}

//! `admin`, a saved `server.toml` and a private room's own track, with real processes and files.
#![cfg(unix)]

use std::fs;
use std::net::UdpSocket;
use std::path::Path;
use std::time::Duration;

use hairpin_tests::{Program, Service};
use serde_json::{Value, json};

/// Returns what the command has printed, which is one line.
#[track_caller]
fn answer(mut admin: Program) -> Value {
    assert_eq!(admin.succeed().seen.len(), 1, "{:?}", admin.seen);
    admin.seen.remove(0)
}

#[track_caller]
fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let look = |_| {
        std::thread::sleep(Duration::from_millis(200));
        is_so()
    };
    assert!((0..500).any(look), "waited in vain for {what}");
}

fn column(list: &Value, field: &str) -> Vec<String> {
    let values = list.as_array().into_iter().flatten().filter_map(|row| row[field].as_str());
    let mut values = Vec::from_iter(values.map(str::to_owned));
    values.sort();
    values
}

#[test]
fn with_no_flags_an_operator_runs_a_master_and_its_servers() {
    let mut service = Service::start("--servers 0");
    let mut servers = ["A", "B"].map(|name| service.server(name, "--laps 9"));
    let oval =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets/tracks/test.toml")).unwrap();
    fs::write(service.path("own.toml"), oval.replace("Test Oval", "Own")).unwrap();
    let mut owner = service.bots("--private --name Ada --track own.toml --mode knockout --ai 3");
    let code = owner.wait_for("joined")["room"].as_str().unwrap().to_owned();
    let [mut friend, mut namesake] =
        ["Ben", "192.0.2.0/24"].map(|name| service.bots(&format!("--code {code} --name {name}")));
    let mut watcher = service.bots(&format!("--watch {code} --name Wyn"));
    for bot in [&mut friend, &mut namesake] {
        bot.wait_for("joined");
    }
    let started = watcher.wait_for("race_started");
    assert!(
        started["mode"] == "knockout" && started["track"].as_str().unwrap().starts_with("file-"),
        "{started}"
    );

    let admin = |arguments: &str| service.run(&format!("admin {arguments}"));
    let rooms = answer(admin("rooms"));
    assert_eq!(column(&rooms["servers"], "name"), ["A", "B"]);
    let room = ["code", "private", "host", "track", "players", "watchers"]
        .map(|field| rooms["rooms"][0][field].clone());
    assert_eq!(json!(room), json!([code, true, "Ada", started["track"], 3, 1]));
    assert_eq!(column(&answer(admin("players"))["players"], "name"), ["192.0.2.0/24", "Ada", "Ben", "Wyn"]);

    assert_eq!(answer(admin("announce Back at five"))["count"], 1);
    assert_eq!(watcher.wait_for("announcement")["text"], "Back at five");
    assert!(admin("kick Nobody").failure().contains("nobody who is on"));
    assert!(admin("ban 192.0.2.0/24").failure().contains("also someone's name"));
    answer(admin("kick ben"));
    assert!(friend.failure().contains("removed"));
    answer(admin("ban Wyn address=192.0.2.0/24 --note spam"));
    assert!(watcher.failure().contains("banned"));
    answer(admin(&format!("end {code}")));
    owner.wait_for("results");

    assert!(admin("drain").failure().contains("could be"));
    answer(admin(&format!("drain {}", rooms["rooms"][0]["server"].as_str().unwrap())));
    owner.wait_for("moved");
    wait_until("the room", || answer(admin("rooms"))["rooms"][0]["host"] == "Ada");
    answer(admin(&format!("close {code}")));
    owner.succeed();
    answer(admin("drain --all"));
    for server in &mut servers {
        server.succeed();
    }

    service.restart_master();
    let admin = |arguments: &str| service.run(&format!("admin {arguments}"));
    assert_eq!(column(&answer(admin("bans"))["bans"], "note"), ["Wyn: spam", "spam"]);
    assert!(service.bots("--name Wyn").failure().contains("banned"));
    answer(admin("unban wyn"));
    service.bots("--name Wyn").wait_for("waiting");

    fs::create_dir(service.path("other")).unwrap();
    fs::copy(service.path("master/server.key"), service.path("other/admin.key")).unwrap();
    assert!(
        admin(&format!("--dir other --at {} rooms", service.address)).failure().contains("not an admin key")
    );
}

#[test]
fn a_server_with_no_master_takes_orders_and_its_saved_file() {
    let home = tempfile::tempdir().unwrap();
    let port = UdpSocket::bind("127.0.0.1:0").and_then(|socket| socket.local_addr()).unwrap().port();
    let (folder, file) = (home.path().display().to_string(), home.path().join("server.toml"));
    let run = |arguments: &str| {
        Program::headless(home.path(), &arguments.replace('@', &format!("127.0.0.1:{port}")))
    };
    let save = |rest: &str| fs::write(&file, format!("port = {port}\nbind = '127.0.0.1'\n{rest}")).unwrap();
    let is_named = |name: &str| run("status @").wait_for("status")["name"] == name;
    save("[race]\ntracks = ['test']\nlaps = 9\n");
    let mut server = run(&format!("server --config {folder}/server.toml --ai 1"));
    server.port();
    let mut bot = run("bot @");
    assert_eq!(bot.wait_for("race_started")["laps"], 9);

    let playlist = "[race]\nai_fill = 8\nplaylist = [{ mode = 'tag', minutes = 1 }]\n";
    save(&format!("name = 'Locked'\npassword = 'gate'\n{playlist}"));
    wait_until("the new name", || is_named("Locked"));
    let code = answer(run("admin rooms"))["rooms"][0]["code"].as_str().unwrap().to_owned();
    answer(run(&format!("admin end {code}")));
    let next = bot.wait_for("race_started");
    assert_eq!((&next["mode"], &next["cars"]), (&json!("tag"), &json!(2)), "the flag still counts");

    // A file that has lost its password may have been cut short.
    save(&format!("name = 'Cut'\n{playlist}"));
    wait_until("the new name", || is_named("Cut"));
    assert!(run("bot @ --name Late").failure().contains("password"));

    save("[race]\nlaps = 300\nlap = 3\n");
    answer(run("admin ban 127.0.0.0/8"));
    assert!(bot.failure().contains("banned"));
    let bans = home.path().join("bans.toml");
    fs::write(&bans, fs::read_to_string(&bans).unwrap().replace("127.0.0.0/8", "192.0.2.9")).unwrap();
    assert_eq!(column(&answer(run("admin bans"))["bans"], "who"), ["192.0.2.9"]);
    run("bot @ --password gate").wait_for("joined");
    server.kill();
    save("");
    fs::write(&bans, "format = 1\nbans = [").unwrap();
    assert!(run(&format!("server --config {folder}/server.toml")).failure().contains("bans.toml"));
}

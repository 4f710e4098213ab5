//! Real processes race the test track over real sockets.

use std::path::Path;

use hairpin_tests::{Program, Relay};
use serde_json::Value;

const ROOM: &str = "--track test --port 0 --bind 127.0.0.1 --races 1";

fn bots(home: &Path, port: u16, arguments: &str) -> Program {
    Program::headless(home, &format!("bot 127.0.0.1:{port} --races 1 {arguments}"))
}

/// Waits for all to end, and gives the results that they must share and each bot's summary.
#[track_caller]
fn outcome(programs: &mut [Program]) -> (Value, Vec<Value>) {
    let mut all =
        |event| programs.iter_mut().flat_map(|program| program.succeed().events(event)).collect::<Vec<_>>();
    let (results, summaries) = (all("results"), all("summary"));
    for other in &results {
        for field in ["ticks", "state_hash", "teams", "standings"] {
            assert_eq!(other[field], results[0][field], "{field} differs for {}", other["name"]);
        }
    }
    assert!(results.len() >= summaries.len());
    assert!(summaries.iter().all(|summary| summary["desyncs"] == 0), "{summaries:?}");
    (results[0].clone(), summaries)
}

fn finishers(results: &Value) -> Vec<&str> {
    let standings = results["standings"].as_array().into_iter().flatten();
    let mut names: Vec<_> =
        standings.filter(|row| row["finished"] == true).filter_map(|row| row["name"].as_str()).collect();
    names.sort_unstable();
    names
}

fn seven_bots_race(relay: impl FnOnce(u16) -> Option<Relay>) {
    let home = tempfile::tempdir().expect("a temporary folder");
    let mut server = Program::headless(home.path(), &format!("server {ROOM} --laps 1 --min-players 7"));
    let port = server.port();
    let relay = relay(port);
    let port = relay.as_ref().map_or(port, |relay| relay.port);
    let pads = bots(home.path(), port, "--count 4 --name Pad");
    let keys = bots(home.path(), port, "--count 3 --name Keys --driver keyboard");

    let (results, summaries) = outcome(&mut [server, pads, keys]);
    assert_eq!(finishers(&results), ["Keys 1", "Keys 2", "Keys 3", "Pad 1", "Pad 2", "Pad 3", "Pad 4"]);
    assert_eq!(summaries.len(), 7);
    assert!(
        summaries
            .iter()
            .all(|summary| summary["most_cars_held"] == 7 && summary["ticks"].as_u64() > Some(600))
    );
}

#[test]
fn a_server_and_seven_bots_agree() {
    seven_bots_race(|_| None);
}

#[test]
fn a_server_and_seven_bots_agree_over_a_bad_link() {
    seven_bots_race(|port| Some(Relay::new(port, 100, 10, 5)));
}

#[test]
fn a_server_and_three_bots_agree_about_a_game_of_tag_in_teams() {
    let home = tempfile::tempdir().unwrap();
    let room = ROOM.replace("--track test", "--mode tag --minutes 0.1 --teams --ai 1 --min-players 3");
    let mut server = Program::headless(home.path(), &format!("server {room}"));
    let players = bots(home.path(), server.port(), "--count 3");

    let (results, _) = outcome(&mut [server, players]);
    let standings = results["standings"].as_array().unwrap();
    for team in ["suns", "peaks"] {
        let members = standings.iter().filter(|row| row["team"] == team);
        let scores = Vec::from_iter(members.map(|row| row["score"].as_u64().unwrap()));
        assert_eq!((scores.len(), Some(scores.iter().sum())), (2, results["teams"][team].as_u64()));
    }
    assert!(standings[0]["score"].as_u64() > Some(0), "{results}");
}

#[test]
fn the_race_outlives_a_killed_host() {
    let home = tempfile::tempdir().unwrap();
    let mut host =
        Program::headless(home.path(), &format!("bot --host {ROOM} --laps 1 --ai 1 --min-players 3"));
    let mut guests = bots(home.path(), host.port(), "--count 2 --name Guest");
    (0..2).for_each(|_| _ = guests.wait_for("race_started"));
    host.kill();

    let (results, summaries) = outcome(&mut [guests]);
    assert_eq!(finishers(&results), ["Guest 1", "Guest 2", "Kestrel"]);
    assert!(summaries.iter().all(|summary| summary["host_changes"].as_u64() >= Some(1)), "{summaries:?}");
}

#[test]
fn the_new_host_is_found_by_its_address_alone() {
    // An address of its own, so that no other test's game answers there.
    const IP: &str = if cfg!(target_os = "macos") { "127.0.0.1" } else { "127.0.14.1" };
    let home = tempfile::tempdir().unwrap();
    let mut host = Program::headless(home.path(), &format!("bot --host {ROOM} --min-players 9"));
    let mut guest = bots(home.path(), host.port(), &format!("--name Ann --bind {IP} --min-players 9"));
    guest.wait_for("joined");
    host.terminate();
    let port = guest.port();
    let mut returning = Program::headless(home.path(), &format!("bot {IP} --name Ben"));
    assert_eq!(returning.wait_for("joined")["server"], format!("{IP}:{port}"));
}

#[test]
fn players_come_back_to_a_server_that_is_restarted() {
    let home = tempfile::tempdir().unwrap();
    let mut server = Program::headless(home.path(), &format!("server {ROOM} --laps 50"));
    let port = server.port();
    let mut bot = bots(home.path(), port, "--name Ann");
    bot.wait_for("race_started");
    server.kill();
    let room = ROOM.replace("--port 0", &format!("--port {port}"));
    let server = Program::headless(home.path(), &format!("server {room} --laps 1"));
    bot.wait_for("joined");
    assert_eq!(finishers(&outcome(&mut [server, bot]).0), ["Ann"]);
}

#[test]
fn a_player_keeps_their_car_through_a_new_port_and_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let mut server = Program::headless(home.path(), &format!("server {ROOM} --laps 1"));
    let relay = Relay::new(server.port(), 20, 0, 0);
    let mut first = bots(home.path(), relay.port, "--name Ann");
    let player = first.wait_for("joined")["player_id"].clone();
    first.wait_for("race_started");
    first.kill();

    let mut second = bots(home.path(), relay.port, "--name Ann");
    assert_eq!(second.wait_for("joined")["player_id"], player);
    second.wait_for("race_started");
    relay.change_ports();
    assert_eq!(finishers(&outcome(&mut [server, second]).0), ["Ann"]);
}

//! Leaderboards, logs and metrics, with a master, servers and players as real processes.
#![cfg(unix)]

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::time::Duration;

use hairpin_tests::{Program, Service};
use serde_json::Value;

#[track_caller]
fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let look = |_| {
        std::thread::sleep(Duration::from_millis(100));
        is_so()
    };
    assert!((0..2000).any(look), "waited in vain for {what}");
}

/// The names and best laps that a player was shown, from the fastest.
fn laps_shown(results: &Value) -> Vec<(Value, Value)> {
    let mut rows = results["standings"].as_array().cloned().unwrap_or_default();
    rows.sort_by_key(|row| row["best_lap_ms"].as_u64());
    rows.iter().map(|row| (row["name"].clone(), row["best_lap_ms"].clone())).collect()
}

#[track_caller]
fn export(service: &Service, flags: &str, columns: [&str; 2]) -> Vec<(Value, Value)> {
    service.run(&format!("leaderboard export --dir master --out out.json {flags}")).succeed();
    let text = fs::read(service.path("out.json")).expect("it was written");
    let rows: Vec<Value> = serde_json::from_slice(&text).expect("it is JSON");
    rows.iter().map(|row| (row[columns[0]].clone(), row[columns[1]].clone())).collect()
}

/// The store must hold the race that these results show, once.
#[track_caller]
fn assert_stored(service: &Service, store: &str, results: &Value) {
    assert_eq!(export(service, store, ["name", "time_ms"]), laps_shown(results));
    let order =
        results["standings"].as_array().into_iter().flatten().map(|row| (row["name"].clone(), 1.into()));
    assert_eq!(export(service, &format!("{store} --ratings"), ["name", "races"]), Vec::from_iter(order));
}

fn unsent(service: &Service) -> usize {
    fs::read_dir(service.path("master/unsent-results")).into_iter().flatten().count()
}

fn get(address: &Value, path: &str) -> String {
    let mut stream =
        TcpStream::connect(address["address"].as_str().expect("an address")).expect("it listens");
    let mut answer = String::new();
    let asked = write!(stream, "GET {path} HTTP/1.1\r\nHost: test\r\n\r\n");
    asked.and_then(|()| stream.read_to_string(&mut answer)).expect("it answers");
    answer
}

#[test]
fn a_race_outlives_a_kill_of_the_server_the_master_and_redis_as_its_results_are_shown() {
    let folder = tempfile::tempdir().unwrap();
    let socket = folder.path().join("socket");
    let start_redis = || {
        let mut redis = Command::new("redis-server");
        redis.args(["--port", "0", "--save", "", "--appendonly", "yes", "--logfile", "log", "--unixsocket"]);
        let redis = Program::spawn(redis.arg(&socket).current_dir(folder.path()));
        wait_until("Redis", || {
            let mut answer = [0; 5];
            let stream = std::os::unix::net::UnixStream::connect(&socket);
            let asked =
                stream.and_then(|mut it| it.write_all(b"PING\r\n").and_then(|()| it.read_exact(&mut answer)));
            asked.is_ok() && &answer == b"+PONG"
        });
        redis
    };
    let (mut redis, store) = (start_redis(), format!("--store redis+unix://{}", socket.display()));
    let mut service = Service::start(&format!("--servers 0 {store}"));
    let mut server = service.server("First", "--laps 1 --min-players 2");
    let results = service.bots("--count 2").wait_for("results");
    [&mut server, &mut service.master, &mut redis].into_iter().for_each(Program::kill);

    let _redis = start_redis();
    service.master =
        service.run(&format!("master --dir master --bind 127.0.0.1 --port 0 --servers 0 {store}"));
    service.address = format!("127.0.0.1:{}", service.master.port());
    let _server = service.server("Second", &format!("--master {}", service.address));
    wait_until("the delivery", || unsent(&service) == 0);
    assert_stored(&service, &store, &results);
    let page =
        service.run(&format!("leaderboard show {} --track test", service.address)).wait_for("leaderboard");
    assert_eq!((&page["drivers"], &page["ghost"]["time_ms"]), (&2.into(), &laps_shown(&results)[0].1));
}

#[test]
fn a_race_that_ends_while_the_master_is_dead_is_stored_once_by_the_next_server() {
    let mut service = Service::start("--servers 0");
    let mut server = service.server("First", "--laps 1 --min-players 2");
    let mut bots = service.bots("--count 2");
    bots.wait_for("race_started");
    service.master.kill();
    let results = bots.wait_for("results");
    server.kill();
    drop(bots);
    let files =
        fs::read_dir(service.path("master/unsent-results")).unwrap().map(|entry| entry.unwrap().path());
    let files = Vec::from_iter(files.map(|path| (fs::read(&path).unwrap(), path)));

    service.restart_master();
    let _server = service.server("Second", "");
    for _ in 0..2 {
        wait_until("the delivery", || unsent(&service) == 0);
        assert_stored(&service, "", &results);
        // As if the server had been killed before it heard that they were stored.
        files.iter().for_each(|(bytes, path)| fs::write(path, bytes).unwrap());
    }
    let boards = service.run(&format!("leaderboard show {}", service.address)).succeed().events("board");
    assert_eq!(
        (boards.len(), &boards[0]["board"]["track"], &boards[0]["drivers"]),
        (1, &"test".into(), &2.into())
    );
    let refusal = service.run("leaderboard export --dir master --out master/leaderboards.sqlite").failure();
    assert!(refusal.contains("own files"), "{refusal}");
}

#[test]
fn a_private_room_sets_times_and_no_rating() {
    let service = Service::start("--servers 0");
    let _server = service.server("Only", "--laps 1");
    let mut owner = service.bots("--private --name Owner --min-players 2");
    let code = owner.wait_for("joined")["room"].as_str().unwrap().to_owned();
    let _friend = service.bots(&format!("--code {code} --name Friend"));
    let laps = laps_shown(&owner.wait_for("results"));
    wait_until("the delivery", || unsent(&service) == 0);
    assert_eq!((laps.len(), export(&service, "", ["name", "time_ms"])), (2, laps));
    assert_eq!(export(&service, "--ratings", ["name", "races"]), []);
}

#[test]
fn the_log_and_the_metrics_tell_of_servers_refusals_and_the_queue() {
    let mut service = Service::start("--servers 0 --metrics 127.0.0.1:0");
    let master = service.master.events("metrics").remove(0);
    let log_path = service.path("master/master.log");
    let logs = |words: &str| wait_until(words, || fs::read_to_string(&log_path).unwrap().contains(words));
    let shows =
        |address, line: &str| wait_until(line, || get(address, "/metrics").lines().any(|it| it == line));

    let mut bot = service.bots("--mode trackday");
    logs("players queue");
    shows(&master, "hairpin_master_queued_players 1");
    let mut first = service.server("First", "--metrics 127.0.0.1:0 --log first.log");
    let server = first.events("metrics").remove(0);
    bot.wait_for("race_started");
    logs("a server has come name=\"First\"");
    shows(&master, "hairpin_master_players 1");
    shows(&master, "hairpin_master_leaderboards_up 1");
    shows(&server, "hairpin_server_players 1");
    wait_until("ticks", || {
        !get(&server, "/metrics").contains("hairpin_server_tick_lateness_seconds_count 0\n")
    });
    assert!(
        get(&server, "/metrics").contains("text/plain; version=0.0.4") && get(&server, "/").contains(" 404 ")
    );
    let taken = service
        .run(&format!("server --bind 127.0.0.1 --port 0 --metrics {}", server["address"].as_str().unwrap()));
    assert!({ taken }.failure().contains("--metrics"));

    bot.terminate().succeed();
    first.terminate().succeed();
    logs("a server has left name=\"First\"");
    logs("the queue is empty again");
    assert!(fs::read_to_string(service.path("first.log")).unwrap().contains("listed by the master"));
    let mut second = service.server("Second", "");
    logs("a server has come name=\"Second\"");
    assert!(second.events("metrics").is_empty(), "they are off by default");
    second.kill();
    logs("a server has fallen silent name=\"Second\"");

    fs::create_dir(service.path("stranger")).unwrap();
    fs::copy(service.path("master/server.toml"), service.path("stranger/server.toml")).unwrap();
    fs::copy(service.path("master/master.key"), service.path("stranger/server.key")).unwrap();
    let _stranger = service.run("server --config stranger/server.toml --port 0 --track test");
    logs("refused a server whose key is wrong or retired address=127.0.0.1");
    wait_until("the refusal", || {
        get(&master, "/metrics").contains("hairpin_master_refusals_total{reason=\"wrong_key\"}")
    });
    service.master.terminate().succeed();
}

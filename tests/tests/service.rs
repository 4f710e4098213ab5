//! A master, its servers and their players as real processes. How soon each thing happens is tested under the
//! netcode's virtual clock.
#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, UdpSocket};
use std::process::Command;
use std::sync::mpsc;
use std::time::Duration;

use hairpin_tests::{Program, Relay, Service, executable};
use serde_json::{Value, json};

/// Waits for the bots to end, each with a finished race and no desync.
#[track_caller]
fn all_finish(bots: &mut Program, count: usize) -> Value {
    let (results, summaries) = (bots.succeed().events("results"), bots.events("summary"));
    assert_eq!((results.len(), summaries.len()), (count, count), "{:?}", bots.seen);
    for (own, summary) in results.iter().zip(&summaries) {
        let mut rows = own["standings"].as_array().into_iter().flatten();
        assert!(rows.any(|row| row["name"] == own["name"] && row["finished"] == true), "{own}");
        assert_eq!(summary["desyncs"], 0, "{summary}");
    }
    results[0].clone()
}

#[track_caller]
fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let look = |_| {
        std::thread::sleep(Duration::from_millis(50));
        is_so()
    };
    assert!((0..4000).any(look), "waited in vain for {what}");
}

#[test]
fn one_command_gives_quick_play_private_rooms_and_watching() {
    let mut service = Service::start("--track test --laps 1 --ai 1");
    let status = service.wait_for_loads(&[("Hairpin server", 0)]);
    let direct = service.run(&format!("bot {}", status["servers"][0]["address"].as_str().unwrap())).failure();
    assert!(direct.contains("master"), "{direct}");

    let mut owner = service.bots("--private --name Owner --races 1");
    let code = owner.wait_for("joined")["room"].as_str().unwrap().to_owned();
    let mut watcher = service.bots(&format!("--watch {code} --name Watcher --races 1"));
    let mut friend = service.bots(&format!("--code {} --name Friend", code.to_lowercase()));
    let mut strangers = service.bots("--count 2");
    assert_eq!(friend.wait_for("joined")["room"], code);
    let rooms = [(); 2].map(|()| strangers.wait_for("joined")["room"].clone());
    assert!(rooms[0] == rooms[1] && rooms[0] != code, "{rooms:?}");
    strangers.terminate().succeed();
    assert!(service.bots("--code ZZZZZZ").failure().contains("No room has that code"));

    assert_eq!(watcher.wait_for("results")["state_hash"], all_finish(&mut owner, 1)["state_hash"]);
    friend.terminate().succeed();
    service.master.terminate().succeed();
}

#[test]
fn players_queue_until_a_server_has_the_key_and_the_key_is_replaced_under_them() {
    let service = Service::start("--servers 0");
    let mut players = [1, 2].map(|place| {
        let mut bot = service.bots(&format!("--name Bot{place} --mode trackday"));
        assert_eq!(bot.wait_for("waiting")["place"], place);
        bot
    });

    // Started with no arguments beside its two files, of which the key is wrong at first.
    let copy = |from, to| fs::copy(service.path(from), service.path(to)).unwrap();
    let config = fs::read_to_string(service.path("master/server.toml")).unwrap();
    let config = config.replace("port = 24680", "port = 0").replace("max_players = 256", "max_players = 1");
    fs::write(
        service.path("server.toml"),
        config.replace("[\"orchard\",", "[\"test\"] #").replace("ai = 12", "ai = 0"),
    )
    .unwrap();
    copy("master/master.key", "server.key");
    let is_refused = |line: &Value| line["problem"].as_str().is_some_and(|why| why.contains("server's key"));
    let mut server = service.run("");
    server.wait_until("the refusal", is_refused);
    assert_eq!(service.wait_for_loads(&[])["waiting"], 2);

    copy("master/server.key", "server.key");
    players[0].wait_for("race_started");
    assert_eq!(players[1].wait_for("waiting")["place"], 1);

    service.run("master --dir master --new-key").succeed();
    service.run("master --dir master --retire-keys").succeed();
    server.wait_until("the old key's end", is_refused);
    copy("master/server.key", "server.key");
    server.wait_until("the listing", |line| line["listed"] == true);
    let first = players[0].terminate().succeed();
    assert_eq!(
        (first.events("race_started").len(), &first.events("summary")[0]["reconnects"]),
        (1, &json!(0))
    );
    players[1].wait_for("joined");
}

#[test]
fn a_race_outlives_its_master_and_then_its_server() {
    let mut service = Service::start("--servers 0");
    let mut first = service.server("First", "--laps 2 --min-players 2 --wait 0");
    let mut bots = service.bots("--count 2 --races 1");
    (0..2).for_each(|_| _ = bots.wait_for("race_started"));
    let _second = service.server("Second", "");

    service.restart_master();
    service.wait_for_loads(&[("First", 2), ("Second", 0)]);
    first.kill();
    service.wait_for_loads(&[("Second", 2)]);
    all_finish(&mut bots, 2);
    assert_eq!(bots.events("moved").len(), 2);
}

#[test]
fn a_new_server_takes_load_and_sigterm_hands_rooms_over_or_finishes_them() {
    let service = Service::start("--servers 0");
    let mut first = service.server("First", "--laps 2 --wait 0");
    let mut bots = service.bots("--count 2 --private --races 1");
    (0..2).for_each(|_| _ = bots.wait_for("race_started"));
    let mut second = service.server("Second", "");
    service.wait_for_loads(&[("First", 1), ("Second", 1)]);

    first.terminate().succeed();
    service.wait_for_loads(&[("Second", 2)]);
    assert_eq!(second.terminate().succeed().events("results").len(), 2);
    all_finish(&mut bots, 2);
    assert_eq!(bots.events("moved").len(), 2);
}

#[test]
fn a_server_under_nohup_outlives_its_terminal_and_a_second_signal_ends_its_race() {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new("nohup");
    command.arg(executable("hairpin-headless")).env("HAIRPIN_HOME", home.path());
    let arguments = "server --json --bind 127.0.0.1 --port 0 --track test --laps 99";
    let mut server = Program::spawn(command.args(arguments.split(' ')));
    let address = format!("127.0.0.1:{}", server.port());
    let run = |command: &str| Program::headless(home.path(), &format!("{command} {address}"));

    server.signal("HUP");
    let mut bot = run("bot");
    bot.wait_for("race_started");
    server.signal("INT");
    wait_until("the draining", || run("status").wait_for("status")["draining"] == true);
    server.terminate().succeed();
    assert_eq!((server.events("stopped").len(), server.events("results").len()), (1, 0));
}

#[test]
fn a_master_replaces_its_own_server_that_hangs_even_if_an_earlier_master_started_it() {
    let hang = |is_inherited: bool| {
        let mut service = Service::start("--track test");
        service.wait_for_loads(&[("Hairpin server", 0)]);
        let path = service.path("master/server-1.pid");
        let process = || Some(fs::read_to_string(&path).ok()?.lines().next()?.to_owned());
        let signal = |name: &str, process: &str| {
            let sent = Command::new("sh").args(["-c", "kill -$0 $1", name, process]).output();
            sent.is_ok_and(|output| output.status.success())
        };
        let first = process().unwrap();
        assert!(signal("STOP", &first));
        if is_inherited {
            service.master.kill();
            service.master = service.run("master --dir master --bind 127.0.0.1 --port 0 --track test");
            service.address = format!("127.0.0.1:{}", service.master.port());
        }
        wait_until("another server", || process().is_some_and(|next| next != first));
        service.wait_for_loads(&[("Hairpin server", 0)]);
        service.master.terminate().succeed();
    };
    std::thread::scope(|scope| {
        [false, true].map(|is_inherited| scope.spawn(move || hang(is_inherited))).map(drop)
    });
}

#[test]
fn either_of_two_masters_on_redis_can_be_lost_and_so_can_redis() {
    let folder = tempfile::tempdir().unwrap();
    let socket = folder.path().join("socket");
    let mut redis = Command::new("redis-server");
    redis.args(["--port", "0", "--save", "", "--logfile", "log", "--unixsocket"]).arg(&socket);
    let mut redis = Program::spawn(redis.current_dir(folder.path()));
    let is_up = |_| {
        std::thread::sleep(Duration::from_millis(20));
        std::os::unix::net::UnixStream::connect(&socket).is_ok()
    };
    assert!((0..3000).any(is_up), "redis-server did not start");

    let shared = format!("--servers 0 --store redis+unix://{}", socket.display());
    let mut service = Service::start(&shared);
    let mut other = service.run(&format!("master --dir master --bind 127.0.0.1 --port 0 {shared}"));
    let other_address = format!("127.0.0.1:{}", other.port());
    let _server = service.server("Only", &format!("--master {} --master {other_address}", service.address));
    let room = service.bots("--name Ann --mode trackday").wait_for("joined")["room"].clone();

    service.master.kill();
    service.address = other_address;
    assert_eq!(service.bots("--name Ben --mode trackday").wait_for("joined")["room"], room);
    redis.kill();
    service.bots("--name Cy --private").wait_for("joined");
}

/// Answers as an Agones sidecar does, and passes on each request's path.
fn sidecar(public_port: u16) -> (u16, mpsc::Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").expect("a free port");
    let (port, (tell, paths)) = (listener.local_addr().expect("it is bound").port(), mpsc::channel());
    let answer = move |stream: std::net::TcpStream| -> Option<()> {
        let mut reader = BufReader::new(&stream);
        let head =
            Vec::from_iter(reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()));
        let path = head.first()?.split(' ').nth(1)?.to_owned();
        reader.read_exact(&mut vec![0; if head[0].starts_with("POST") { 2 } else { 0 }]).ok()?;
        let body = json!({ "status": { "address": "127.0.0.1", "ports": [{ "name": "game", "port": public_port }] } }).to_string();
        write!(&stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{body}", body.len()).ok()?;
        tell.send(path).ok()
    };
    std::thread::spawn(move || listener.incoming().flatten().for_each(|stream| _ = answer(stream)));
    (port, paths)
}

#[test]
fn under_agones_a_server_tells_its_sidecar_how_it_is() {
    let service = Service::start("--servers 0");
    let own_port = UdpSocket::bind("127.0.0.1:0").and_then(|socket| socket.local_addr()).unwrap().port();
    let node = Relay::new(own_port, 0, 0, 0);
    let (port, paths) = sidecar(node.port);
    let mut server = service.server_with(
        "Pod",
        &format!("--port {own_port}"),
        &[("AGONES_SDK_HTTP_PORT", port.to_string())],
    );
    assert_eq!(
        service.wait_for_loads(&[("Pod", 0)])["servers"][0]["address"],
        format!("127.0.0.1:{}", node.port)
    );

    let mut beats = 0;
    let mut next = || loop {
        match paths.recv_timeout(Duration::from_secs(120)).unwrap() {
            path if path == "/health" && beats < 200 => beats += 1,
            path => break path,
        }
    };
    assert_eq!([next(), next()], ["/gameserver", "/ready"]);
    let mut bot = service.bots("");
    assert_eq!(next(), "/allocate");
    bot.terminate().succeed();
    assert_eq!(next(), "/ready");
    server.terminate().succeed();
    assert_eq!(next(), "/shutdown");
    assert!(beats > 0);
}

#[test]
fn a_new_room_opens_on_the_emptiest_server_but_under_agones_on_the_fullest() {
    for (is_autoscaled, wanted) in [(false, [1, 1]), (true, [0, 2])] {
        let service = Service::start("--servers 0");
        let _servers = ["A", "B"].map(|name| {
            let own_port =
                UdpSocket::bind("127.0.0.1:0").and_then(|socket| socket.local_addr()).unwrap().port();
            let (port, paths) = sidecar(own_port);
            let variables = Vec::from_iter(is_autoscaled.then(|| ("AGONES_SDK_HTTP_PORT", port.to_string())));
            (service.server_with(name, &format!("--port {own_port}"), &variables), paths)
        });
        let mut bots = service.bots("--count 2 --private");
        let servers = [(); 2].map(|()| bots.wait_for("joined")["server"].clone());
        assert_eq!(servers[0] == servers[1], is_autoscaled);
        // By the start the master has had many reports on which to rebalance.
        (0..2).for_each(|_| _ = bots.wait_for("race_started"));
        let status = service.run(&format!("status {}", service.address)).wait_for("status");
        let mut loads = [0, 1].map(|index| status["servers"][index]["players"].as_u64().unwrap());
        loads.sort_unstable();
        assert_eq!((loads, bots.events("moved").len()), (wanted, 0));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_game_serves_beside_the_two_files_and_speaks_to_no_other_master() {
    let (own, other) = (Service::start("--servers 0"), Service::start("--servers 0"));
    let config = fs::read_to_string(own.path("master/server.toml")).unwrap();
    let config = config.replace("port = 24680", "port = 0").replace(&own.address, &other.address);
    fs::write(own.path("server.toml"), config).unwrap();
    fs::copy(other.path("master/server.key"), own.path("server.key")).unwrap();

    let mut game = Command::new(executable("hairpin"));
    game.arg("--json").current_dir(own.path("")).env("HAIRPIN_HOME", own.path(""));
    let mut server =
        Program::spawn(game.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET"));
    server.wait_until("the refusal", |line| {
        line["problem"].as_str().is_some_and(|why| why.contains("identity"))
    });
    other.wait_for_loads(&[]);
    server.terminate().succeed();
}

#[test]
fn a_server_with_no_master_follows_its_file() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("server.toml");
    let config = "name = 'Garage'\npassword = 'gate'\nport = 0\nbind = '127.0.0.1'\n[race]\nroom_size = 1\ntracks = ['test']\nai_fill = 3\n";
    fs::write(&file, config).unwrap();
    let mut command = Command::new(executable("hairpin-headless"));
    let mut server = Program::spawn(command.args(["server", "--json", "--config"]).arg(&file));
    let address = format!("127.0.0.1:{}", server.port());
    let run = |arguments: &str| Program::headless(home.path(), &arguments.replace('@', &address));

    assert!(run("bot @").failure().contains("password"));
    let mut bots = run("bot @ --password gate --count 2");
    (0..2).for_each(|_| assert_eq!(bots.wait_for("race_started")["cars"], 3));
    let status = run("status @").wait_for("status");
    assert_eq!(
        (&status["name"], &status["players"], &status["rooms"]),
        (&json!("Garage"), &json!(2), &json!(2))
    );

    fs::write(&file, format!("{config}[bans]\naddresses = ['127.0.0.1:50123', '192.0.2.0/24']\n")).unwrap();
    bots.failure();
    assert!(run("bot @ --password gate").failure().contains("banned"));
}

#[test]
fn a_file_that_is_emptied_or_cut_short_opens_no_server() {
    let home = tempfile::tempdir().unwrap();
    let (file, log) = (home.path().join("server.toml"), home.path().join("log"));
    let config = "port = 0\nbind = '127.0.0.1'\n[race]\ntracks = ['test']\n";
    fs::write(&file, format!("{config}[bans]\naddresses = ['127.0.0.0/8']\n")).unwrap();
    let mut command = Command::new("sh");
    command.args(["-c", "exec \"$0\" server --json --config server.toml 2>log"]);
    let mut server = Program::spawn(command.arg(executable("hairpin-headless")).current_dir(&home));
    let bot = format!("bot 127.0.0.1:{} --seconds 60", server.port());
    let save = |text: &str, logged: &str| {
        fs::write(&file, text).unwrap();
        wait_until(logged, || fs::read_to_string(&log).unwrap().contains(logged));
    };

    for (text, logged) in [(config, "a list under [bans] has gone"), ("", "it is empty")] {
        save(text, logged);
        assert!(Program::headless(home.path(), &bot).failure().contains("banned"));
    }
    let mut next = Command::new(executable("hairpin-headless"));
    next.args(["server", "--bind", "127.0.0.1", "--port", "0", "--config"]).arg(&file);
    assert!(Program::spawn(&mut next).failure().contains("it is empty"));
    save(&format!("{config}[bans]\naddresses = []\n"), "the bans have changed");
    Program::headless(home.path(), &bot).wait_for("joined");
}

//! Real processes drive a track day over real sockets.

use hairpin_tests::{Program, Service};

#[test]
fn a_latecomer_gets_a_car_in_a_track_day_and_drives_on_when_its_host_leaves() {
    let home = tempfile::tempdir().unwrap();
    let day = "--mode trackday --track test --ai 3 --port 0 --bind 127.0.0.1";
    let mut host = Program::headless(home.path(), &format!("bot --host {day} --name Host --seconds 6"));
    let port = host.port();
    let started = host.wait_for("race_started");
    assert_eq!((started["mode"].as_str(), started["cars"].as_u64()), (Some("trackday"), Some(4)));

    let late = format!("bot 127.0.0.1:{port} --bind 127.0.0.1 --car formula --seconds 8");
    let summary = Program::headless(home.path(), &late).succeed().events("summary").remove(0);
    let figures = ["desyncs", "most_cars_held", "host_changes"].map(|name| summary[name].as_u64());
    assert_eq!(figures, [Some(0), Some(5), Some(1)], "{summary}");
    host.succeed();
}

#[test]
fn a_simulated_track_day_is_ranked_by_best_lap() {
    let home = tempfile::tempdir().unwrap();
    let results = Program::headless(home.path(), "simulate --mode trackday --track test --laps 1 --ai 4")
        .wait_for("results");
    let laps =
        results["standings"].as_array().unwrap().iter().map(|row| row["best_lap_ms"].as_u64().unwrap());
    assert!(laps.clone().count() == 4 && laps.is_sorted());

    assert!(
        Program::headless(home.path(), "simulate --track test --ai 33").failure().contains("--mode trackday")
    );
}

#[test]
fn one_track_day_goes_on_over_servers_that_are_added_drained_and_killed() {
    let service = Service::start("--servers 0");
    let day = "--mode trackday --room-size 1 --minutes 0.5";
    let mut first = service.server("first", day);
    let mut ada = service.bots("--mode trackday --name Ada");
    let code = ada.wait_for("joined")["room"].as_str().unwrap().to_owned();
    ada.wait_for("race_started");

    let mut second = service.server("second", day);
    let mut ben = service.bots(&format!("--name Ben --code {code}"));
    ben.wait_for("race_started");
    let _third = service.server("third", day);
    let mut cy = service.bots("--mode trackday --name Cy");
    assert_eq!(cy.wait_for("joined")["room"], code);
    cy.wait_for("race_started");
    service.wait_for_loads(&[("first", 1), ("second", 1), ("third", 1)]);

    first.terminate().succeed();
    ada.wait_for("moved");
    second.kill();
    ben.wait_for("moved");
    service.wait_for_loads(&[("third", 3)]);

    let tables = [&mut ada, &mut ben, &mut cy].map(|bot| {
        let results = bot.wait_for("results");
        Vec::from_iter(results["standings"].as_array().unwrap().iter().map(|row| row["name"].clone()))
    });
    assert!(tables.iter().all(|table| table.len() == 3 && *table == tables[0]), "{tables:?}");
    let summaries = [ada, ben, cy].map(|mut bot| bot.terminate().wait_for("summary"));
    assert!(
        summaries
            .iter()
            .all(|it| it["desyncs"] == 0 && it["most_cars_from_other_servers"].as_u64() > Some(0)),
        "{summaries:?}"
    );
    assert_eq!(summaries[2]["host_changes"], 0);
}

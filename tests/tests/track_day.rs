//! Real processes drive a track day over real sockets.

use hairpin_tests::Program;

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

//! A track that its source does not bear out is not made unasked.

use super::*;

fn recording(points: impl IntoIterator<Item = (f64, f64, f64)>) -> String {
    let rows = points.into_iter().map(|(x, y, height)| format!("0,{x:.2},{y:.2},{height:.1}\n"));
    "time,x,y,height\n".to_owned() + &String::from_iter(rows)
}

fn level(points: impl IntoIterator<Item = (f64, f64)>) -> String {
    recording(points.into_iter().map(|(x, y)| (x, y, 100.0)))
}

fn laps(count: usize, points: u32, radius: f64) -> Vec<(f64, f64)> {
    Vec::from_iter(oval(points, radius)).repeat(count)
}

/// So many metres of straight road that lead north to the first point of an oval.
fn approach(metres: u32, radius: f64) -> impl DoubleEndedIterator<Item = (f64, f64)> + Clone {
    (1..metres / 20).rev().map(move |step| (radius, -20.0 * f64::from(step)))
}

#[track_caller]
fn assert_in_doubt(file: &str, doubt: &str) {
    assert_refused(file, doubt);
    assert_refused(file, "--loop 1");
    let chosen = try_import(file, &ImportOptions { which_loop: Some(0), ..Default::default() }).unwrap();
    assert!(sentences(&chosen)[0].starts_with("Check the track") && sentences(&chosen)[0].contains(doubt));
}

#[test]
fn a_small_loop_in_a_long_drive_is_in_doubt() {
    assert_in_doubt(
        &level(approach(5000, 60.0).chain(laps(3, 20, 60.0))),
        "% of the recording is on this loop",
    );
}

#[test]
fn a_drive_there_and_back_is_in_doubt() {
    let drive = approach(2000, 0.0);
    assert_in_doubt(&level(drive.clone().chain(drive.rev().map(|(x, y)| (x + 5.0, y)))), "there and back");
}

#[test]
fn the_paddock_is_left_out_though_every_other_lap_goes_through_it() {
    let spur = (0..7)
        .chain((0..7).rev())
        .enumerate()
        .map(|(i, step)| (320.0 + 20.0 * f64::from(step), i as f64 - 7.0));
    let imported = import(level(Vec::from_iter(laps(2, 80, 300.0).into_iter().chain(spur)).repeat(3)));
    assert!((imported.track.road().length() - 1531.0).abs() < 15.0, "{}", imported.track.road().length());
}

#[test]
fn a_circuit_is_taken_out_of_the_drive_there_and_back() {
    let drive = approach(9000, 300.0);
    let home = drive.clone().rev().map(|(x, y)| (x + 5.0, y));
    let imported = import(level(drive.chain(laps(4, 80, 300.0)).chain(home)));
    assert!((imported.track.road().length() - 1531.0).abs() < 8.0);
    assert_says(&imported, &["Averaged 4 laps, which are 2"]);
    let furthest = imported.source.iter().flatten().map(|at| at.y).fold(0.0, f32::max);
    assert!((furthest - 8980.0).abs() < 20.0, "the source shows the drive, and reaches {furthest}");
}

#[test]
fn two_layouts_in_one_recording_are_both_offered() {
    let short = oval(80, 300.0).map(|(x, y)| (if x < 0.0 { x / 3.0 } else { x }, y));
    let file = level(laps(4, 80, 300.0).into_iter().chain(Vec::from_iter(short).repeat(4)));
    assert_refused(&file, "several loops (1: \"Test\", 153");
    assert_refused(&file, "2: \"Test\", 12");
}

#[test]
fn a_lap_that_skips_a_corner_is_in_doubt() {
    let lap = oval(100, 300.0).enumerate().filter(|(point, _)| !(38..62).contains(point));
    assert_in_doubt(&level(lap.map(|(_, at)| at)), "skips part of the road in 1 place");
}

#[test]
fn a_corner_that_every_lap_skips_is_in_doubt() {
    let lap = oval(100, 300.0).enumerate().filter(|(point, _)| !(38..62).contains(point)).map(|(_, at)| at);
    assert_in_doubt(&level(Vec::from_iter(lap).repeat(4)), "skips part of the road in 1 place");
}

#[test]
fn the_neighbouring_bends_of_a_kart_track_are_no_laps() {
    // A spiral in and out again, whose lanes are 22 m apart.
    let spiral = |step: u32, from: f64| {
        let angle = f64::from(step) * 0.2;
        let radius = from + 7.0 * angle;
        (radius * libm::cos(angle), radius * libm::sin(angle))
    };
    let lap = Vec::from_iter(
        (0..55).map(|step| spiral(step, 20.0)).chain((0..55).rev().map(|step| spiral(step, 42.0))),
    );
    let length: f64 =
        lap.windows(2).map(|pair| libm::hypot(pair[1].0 - pair[0].0, pair[1].1 - pair[0].1)).sum();
    let imported = import(level(lap));
    assert!(
        (f64::from(imported.track.road().length()) / (length + 22.0) - 1.0).abs() < 0.025,
        "{:?}",
        sentences(&imported)
    );
}

#[test]
fn a_lap_of_too_few_fixes_is_in_doubt() {
    // Fourteen bends, with three fixes in each.
    let wavy = oval(42, 500.0)
        .zip([1.0, 1.1, 0.9].into_iter().cycle())
        .map(|((x, y), swell)| (x * swell, y * swell / 0.6));
    assert_in_doubt(&level(wavy), "too far to show the corners");
}

#[test]
fn a_crossing_in_one_recorded_lap_needs_the_heights_of_a_bridge() {
    let eight = |rise: f64| {
        recording(oval(120, 1.0).map(|(x, y)| (400.0 * x, 500.0 * x * y, 100.0 + 5.0 * x + rise * y)))
    };
    assert_in_doubt(&eight(0.0), "the file's heights show no bridge at 1 crossing");
    assert_eq!(bridges(&import(eight(6.0))), 1);
}

//! Roads with two ends, and streets.

use std::f64::consts::PI;

use fastrand::Rng;
use glam::DVec2;
use hairpin_sim::{BarrierKind, TrackKind};

use super::logs::{between, normal, towards};
use super::*;

fn try_sprint(bytes: impl AsRef<[u8]>, options: &ImportOptions) -> Result<Imported, ImportError> {
    let bytes = bytes.as_ref();
    MapFile::read(sprint, Cursor::new(bytes), bytes.len() as u64, "Test", &Progress::default())?
        .import(options)
}

/// Winding legs joined by hairpins, with a place and its curvature for each metre.
fn pass(random: &mut Rng, legs: usize) -> Vec<(DVec2, f64)> {
    let (mut road, mut at, mut heading) = (Vec::new(), DVec2::ZERO, 0.0);
    for leg in 0..legs {
        let (side, radius) = (if leg % 2 == 0 { 1.0 } else { -1.0 }, between(random, 11.0, 20.0));
        let (length, winding) = (between(random, 200.0, 400.0), between(random, 0.0, 0.008));
        // A hairpin turns a little less than back, so the legs part.
        let parts = [(length, 0.0), ((PI - 0.4) * radius, side / radius)];
        for (metres, curvature) in parts.into_iter().map(|(metres, curvature)| (metres.round(), curvature)) {
            for metre in 0..metres as usize {
                let wave = libm::cos(4.0 * PI * metre as f64 / metres) * winding;
                let curvature = if curvature == 0.0 { wave } else { curvature };
                heading += curvature;
                at += towards(heading);
                road.push((at, curvature));
            }
        }
    }
    road.truncate(road.len() - random.usize(..120));
    road
}

/// A fix a second, with drift and scatter, and stops at both ends and on the way. The road climbs at 8%.
fn drive(random: &mut Rng, road: &[(DVec2, f64)], scatter: f64) -> String {
    let (mut gpx, mut drift, mut along, mut speed) =
        ("<gpx><trk><trkseg>".to_owned(), DVec2::ZERO, 0.0, 0.0_f64);
    let mut stops = vec![
        road.len() - 1,
        random.usize(road.len() / 2..road.len() - 200),
        random.usize(100..road.len() / 2),
        0,
    ];
    let mut second = 0;
    while let Some(&stop) = stops.last() {
        let metre = (along as usize).min(stop);
        let has_stopped = stops.pop_if(|_| metre == stop).is_some();
        for _ in 0..if has_stopped { random.usize(20..120) } else { 1 } {
            drift = drift * 0.98 + normal(random) * 0.4;
            let at = (road[metre].0 + drift + normal(random) * scatter) / 111_195.0;
            let height = 800.0 + 0.08 * metre as f64 + normal(random).x * 2.0 * scatter;
            let time = format!("2026-05-01T10:{:02}:{:02}Z", second / 60, second % 60);
            write!(
                gpx,
                "<trkpt lat='{:.7}' lon='{:.7}'><ele>{height:.1}</ele><time>{time}</time></trkpt>",
                at.y, at.x
            )
            .unwrap();
            second += 1;
        }
        let sharpest = road[metre..].iter().take(30).map(|place| place.1.abs()).fold(0.008, f64::max);
        speed = (if has_stopped { 0.0 } else { speed } + 2.0).min((3.0 / sharpest).sqrt());
        along = metre as f64 + speed.round();
    }
    gpx + "</trkseg></trk></gpx>"
}

/// The share by which each of some drives comes out too long.
fn errors_of_drives(seeds: impl Iterator<Item = u64>) -> Vec<f64> {
    let error = |seed| {
        let mut random = Rng::with_seed(seed);
        let road = pass(&mut random, 5);
        let gpx = drive(&mut random, &road, [0.3, 1.0, 2.0][seed as usize % 3]);
        let imported =
            try_sprint(gpx, &ImportOptions::default()).unwrap_or_else(|error| panic!("{seed}: {error}"));
        assert_eq!((imported.track.kind(), bridges(&imported)), (TrackKind::Sprint, 0), "{seed}");
        assert!((f64::from(climb(&imported)) / (0.08 * road.len() as f64) - 1.0).abs() < 0.1, "{seed}");
        f64::from(imported.track.road().length()) / road.len() as f64 - 1.0
    };
    seeds.map(error).collect()
}

#[test]
fn a_noisy_drive_up_a_pass_gives_a_sprint_of_its_length() {
    // The last has a stop within ten fixes of its start.
    let errors = errors_of_drives((0..6).chain([69]));
    assert!(errors.iter().all(|error| error.abs() < 0.025), "{errors:?}");
}

#[test]
#[ignore = "it prints the spread over many drives"]
fn many_noisy_drives_give_sprints_of_their_lengths() {
    let mut errors = errors_of_drives(0..120);
    errors.sort_by(f64::total_cmp);
    println!("least, median and most error: {:.4?}", [0, 60, 119].map(|index| errors[index]));
    assert!(errors.iter().all(|error| error.abs() < 0.04));
}

#[test]
fn the_ai_climbs_an_imported_pass_which_has_rails_only_where_the_land_falls_away() {
    let mut random = Rng::with_seed(7);
    let road = pass(&mut random, 3);
    let imported = try_sprint(drive(&mut random, &road, 1.0), &ImportOptions::default()).unwrap();
    let (road, terrain) = (imported.track.road(), imported.track.world().terrain());
    let mut counts = [0; 2];
    for section in &road.sections()[road.start()..road.finish()] {
        for barrier in section.sides.map(|side| side.barrier) {
            let beyond = barrier.foot + (barrier.foot - section.centre).normalize() * 7.0;
            let drop = barrier.foot.y - terrain.sample(Vec2::new(beyond.x, beyond.z), 0.0).height;
            assert!(drop < 3.5 || barrier.kind == BarrierKind::GuardRail, "{drop} m at {}", section.distance);
            counts[usize::from(barrier.kind == BarrierKind::GuardRail)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");

    let mut options = RaceOptions::default();
    (options.track, options.ai_count) = (TrackChoice::of_file(imported.document.text().into()), 1);
    let mut race = LocalMatch::new(&options, 1).unwrap();
    assert!((0..200 * TICK_RATE).any(|_| {
        race.step();
        race.is_over()
    }));
    assert!(race.results().rows.iter().all(|row| row.standing.finished() && row.standing.resets == 0));
}

#[test]
fn an_end_that_points_at_the_road_is_turned_aside() {
    let spiral = table([(0.0, 0.0), (600.0, 0.0), (600.0, 300.0), (300.0, 300.0), (300.0, 80.0)]);
    let sprint = try_sprint(&spiral, &ImportOptions::default()).unwrap();
    assert_says(&sprint, &["Moved 1 end of the road"]);
    assert!(
        bridges(&sprint) == 0 && (sprint.track.road().length() / sprint.source_length - 1.0).abs() < 0.02
    );

    let reversed = try_sprint(&spiral, &ImportOptions { reverse: true, ..Default::default() }).unwrap();
    let [(forward, start), (back, finish)] = [(sprint.track.road(), 0), (reversed.track.road(), 1)]
        .map(|(road, end)| (road, [road.start(), road.finish()][end]));
    assert!(plan(&forward.sections()[start]).distance(plan(&back.sections()[finish])) < 3.0);
}

#[test]
fn any_line_will_do_for_a_sprint() {
    let loop_left_open = table(oval(200, 300.0));
    let crossing = table([(0.0, 0.0), (900.0, 0.0), (900.0, 300.0), (500.0, 300.0), (500.0, -400.0)]);
    let files = [
        map_file("a-to-b.gpx"),
        table([(0.0, 0.0), (400.0, 0.0)]).into(),
        loop_left_open.into(),
        crossing.into(),
    ];
    for (index, file) in files.iter().enumerate() {
        let sprint =
            try_sprint(file, &ImportOptions::default()).unwrap_or_else(|error| panic!("{index}: {error}"));
        let share = sprint.track.road().length() / sprint.source_length;
        assert!((share - 1.0).abs() < 0.03, "{index}: {share} {:?}", sentences(&sprint));
    }
    let error =
        try_sprint(table([(0.0, 0.0), (70.0, 0.0), (150.0, 0.0)]), &ImportOptions::default()).unwrap_err();
    assert!(matches!(error, ImportError::Length(_)), "{error}");
}

#[test]
fn a_street_circuit_in_a_city_has_walls_close_to_the_road() {
    let city =
        try_import(STREETS, &ImportOptions { landscape: Landscape::City, ..Default::default() }).unwrap();
    let road = city.track.road();
    assert!(
        !city.track.world().is_enclosed()
            && (road.length() - import(STREETS).track.road().length()).abs() < 0.1
    );
    let mut sides = road.sections().iter().flat_map(|section| section.sides);
    assert!(
        sides
            .all(|side| side.barrier.kind == BarrierKind::Concrete
                && side.kerb_width + side.run_off_width < 1.6)
    );
}

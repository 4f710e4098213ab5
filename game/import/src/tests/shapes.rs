//! What the importer makes of awkward lines.

use super::*;

fn tightest_radius(sections: &[Section]) -> f32 {
    1.0 / sections.iter().map(|section| section.curvature.abs()).fold(0.0, f32::max)
}

#[test]
fn long_sides_beside_short_ones_stay_straight() {
    let corners =
        [(0.0, 0.0), (860.0, 0.0), (863.0, 1.0), (880.0, 30.0), (880.0, 200.0), (0.0, 200.0), (0.0, 0.0)];
    let imported = import(table(corners));
    let sections = imported.track.road().sections();
    // The track is centred on the origin.
    assert!(sections.iter().all(|section| plan(section).abs().cmple(Vec2::new(440.1, 100.1)).all()));
    let middle = sections.iter().filter(|section| section.centre.x.abs() < 380.0);
    assert!(middle.clone().count() > 700 && middle.into_iter().all(|section| section.centre.z.abs() > 99.9));
}

#[test]
fn a_hairpin_is_opened_and_close_straights_are_parted() {
    let imported = import(PAPERCLIP);
    assert_says(
        &imported,
        &[
            "Opened 1 corner",
            "Moved two stretches apart in 1 place",
            "Narrowed the road",
            "Narrowed the run-off",
        ],
    );
    let sections = imported.track.road().sections();
    assert!(tightest_radius(sections) > 9.0);
    let beside = sections.iter().filter(|section| (50.0..150.0).contains(&section.centre.x));
    for section in beside {
        let [left, right] = section.sides.map(|side| side.kerb_width + side.run_off_width);
        assert!(
            (4.5..5.0).contains(&section.half_width) && (0.5..1.5).contains(&left) && right > 4.9,
            "{section:?}"
        );
    }
    assert!(!sections.iter().any(|section| section.on_bridge));
}

#[test]
fn each_crossing_gets_a_bridge_and_a_street_driven_both_ways_gets_none() {
    assert_eq!([EIGHT, TREFOIL, STREETS].map(|file| bridges(&import(file))), [1, 3, 0]);
    assert_says(&import(TREFOIL), &["Joined 4 lines", "Left out 1 other line", "Built 3 bridges"]);
}

#[test]
fn the_stretch_that_the_file_has_higher_goes_over() {
    for sign in [1.0, -1.0] {
        let rows =
            oval(80, 1.0).map(|(x, y)| format!("{},{},{}\n", 300.0 * x, 500.0 * x * y, 2.0 * sign * y));
        let track = import(format!("x,y,height\n{}", String::from_iter(rows))).track;
        let deck = track.road().sections().iter().find(|section| section.on_bridge).unwrap();
        assert_eq!(deck.forward.x < 0.0, sign > 0.0);
    }
}

#[test]
fn a_thin_spike_is_bridged_near_its_base() {
    let corners = "597,151 351,338 503,252 318,22 650,638 684,241 93,617 39,33 160,139 597,151";
    assert_says(&import(format!("x,y\n{}", corners.replace(' ', "\n"))), &["Built 6 bridges"]);
}

#[test]
fn one_smooth_lap_is_taken_from_a_recording() {
    let imported = import(LAPS);
    assert_says(&imported, &["Averaged 3 laps", "Dropped", "Smoothed out"]);
    assert!((imported.track.road().length() / 1258.0 - 1.0).abs() < 0.01);
    let sections = imported.track.road().sections();
    assert!(tightest_radius(sections) > 20.0 && sections.iter().all(|section| section.forward.y.abs() < 0.1));

    for laps in [1.02, 1.3, 2.0] {
        let recording =
            table(oval(200, 300.0).collect::<Vec<_>>().into_iter().cycle().take((200.0 * laps) as usize));
        assert!((import(recording).track.road().length() - 1531.0).abs() < 3.0, "{laps}");
    }
}

#[test]
fn a_gap_is_closed_and_a_cliff_is_eased() {
    let imported = import(CLIFF);
    assert_says(&imported, &["Closed a gap of 60 m", "Eased slopes"]);
    let sections = imported.track.road().sections();
    assert!(sections.iter().all(|section| section.forward.y.abs() < 0.19));
    assert!(sections.iter().any(|section| section.centre.y > 34.0));
}

#[test]
fn the_grid_is_on_a_straight_either_way_round() {
    let options =
        ImportOptions { reverse: true, width: Some(20.0), landscape: Landscape::Snow, ..Default::default() };
    let [plain, other] = [import(STREETS), try_import(STREETS, &options).unwrap()];
    for imported in [&plain, &other] {
        assert_says(imported, &["Moved the start"]);
        let [pole, last] = [0, 31].map(|slot| imported.track.road().grid_slot(slot).rotation);
        assert!(pole.angle_between(last) < 0.05);
    }
    let turning = |imported: &Imported| {
        imported.track.road().sections().iter().map(|section| section.curvature).sum::<f32>()
    };
    assert!(turning(&plain) < -3.0 && turning(&other) > 3.0);
    assert_eq!(
        (other.track.road().sections()[0].half_width, other.track.world().landscape()),
        (10.0, Landscape::Snow)
    );
}

#[test]
fn a_lap_of_the_greatest_length_fits_a_track_file() {
    let wavy = oval(6000, 11_300.0).zip(0..).map(|((x, y), i)| {
        let swell = 1.0 + 0.002 * libm::sin(f64::from(i) * std::f64::consts::TAU / 20.0);
        (x * swell, y * swell)
    });
    let imported = import(table(wavy));
    assert!(
        imported.source_length > 61_000.0
            && (imported.track.road().length() / imported.source_length - 1.0).abs() < 0.01
    );
}

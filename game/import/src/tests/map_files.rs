//! The files in `tests/map-files`: each is invented, and has one fault or habit of a real program's.

use super::*;

/// 1,193 m, anticlockwise, with 10 m between its lowest and highest points.
#[track_caller]
fn assert_is_the_lap(name: &str, imported: &Imported, height: f32) {
    let (length, said) = (imported.track.road().length(), sentences(imported));
    assert!((length / 1193.0 - 1.0).abs() < 0.01, "{name}: {length} m, {said:?}");
    assert!((climb(imported) - height).abs() < 1.0, "{name}: {} m high, {said:?}", climb(imported));
    assert!(!is_clockwise(imported) && bridges(imported) == 0, "{name}: {said:?}");
}

#[track_caller]
fn imported(name: &str) -> Imported {
    try_import(map_file(name), &ImportOptions::default()).unwrap_or_else(|error| panic!("{name}: {error}"))
}

#[test]
fn each_file_of_the_lap_gives_the_lap() {
    for (name, note) in [
        ("good.csv", ""),
        ("two-wild-fixes.gpx", "Dropped 2 stray points"),
        ("hemisphere-columns.csv", ""),
        ("ele-zero-first.gpx", ""),
        ("feet-in-units-row.csv", ""),
        ("paddock-then-one-lap.gpx", "Took the lap out of a longer line"),
        ("stale-first-fix-near.gpx", "Dropped 1 stray point"),
        ("source-row.csv", ""),
        ("height-in-two-units.csv", "Ignored the column \"Altitude (ft)\""),
        ("two-receivers.csv", "Used the first of two receivers"),
        ("point-without-place.gpx", ""),
        ("last-row-cut.csv", "The file breaks off on line 5"),
        ("cut-short.gpx", "The file breaks off on line"),
        ("route-and-track.gpx", "Left out 1 other line"),
        ("linked-inside.kmz", ""),
        ("height-with-capital-m.csv", ""),
        ("units-after-bars.csv", ""),
        ("prefixed-headings.csv", ""),
        ("minutes.vbo", ""),
        ("semicircles.csv", ""),
        ("ride.gpx.gz", ""),
    ] {
        let imported = imported(name);
        assert_is_the_lap(name, &imported, 10.0);
        assert_says(&imported, &[note]);
    }
    for name in [
        "route-extension.gpx",
        "accel-xyz.csv",
        "wkt.csv",
        "overpass-raw.json",
        "log.nmea",
        "dms.csv",
        "pins-only.kml",
    ] {
        assert_is_the_lap(name, &imported(name), 0.0);
    }
}

#[test]
fn the_other_circuits_have_their_lengths() {
    for (name, length, note) in [
        ("small-loop-twice.geojson", 2915.0, "Left out a loop of 28"),
        ("phone-six-laps.csv", 1500.0, "Averaged 6 laps"),
        ("two-layouts.geojson", 2100.0, "The file has 1 other loop"),
        ("lap-60-7-km.csv", 60_720.0, ""),
        ("bracketed-negatives.csv", 1700.0, ""),
    ] {
        let imported = imported(name);
        let is_right =
            (imported.track.road().length() / length - 1.0).abs() < 0.025 && bridges(&imported) == 0;
        assert!(is_right, "{name}: {} m, {:?}", imported.track.road().length(), sentences(&imported));
        assert_says(&imported, &[note]);
    }
    let old_curve = ImportOptions { which_loop: Some(1), ..Default::default() };
    assert!(
        (try_import(map_file("two-layouts.geojson"), &old_curve).unwrap().track.road().length() - 1998.0)
            .abs()
            < 5.0
    );
    assert!(is_clockwise(&imported("oneway-minus-one.geojson")));
    assert_eq!(imported("width-with-unit.geojson").track.road().sections()[0].half_width, 4.5);
}

#[test]
fn the_rest_are_refused_with_the_cause() {
    for (name, cause) in [
        ("straight-and-pit-lane.geojson", "it is no loop"),
        ("a-to-b.gpx", "it is no loop"),
        ("phone-poor-reception.csv", "m apart, too far to match well"),
        ("link-only.kml", "only a link"),
        ("topology.json", "it is TopoJSON; export it as GeoJSON"),
        ("one-cell-pairs.csv", "two columns, under \"lat\" and \"lon\""),
        ("small-and-noisy.csv", "m long, and must be 200 m to 63 km"),
    ] {
        assert_refused(map_file(name), cause);
    }
    let missing = MapFile::open(Path::new("no such file"), &Progress::default()).unwrap_err();
    assert!(std::error::Error::source(&missing).is_none(), "its cause would be printed twice");
}

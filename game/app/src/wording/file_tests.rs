//! In English, the window says of a file what the command line says.

use hairpin_content::{TEST_TRACK, TrackSpec};
use hairpin_import::{ImportOptions, MapFile};
use hairpin_sim::{Direction, Track};

use super::Worded;

#[test]
fn a_fault_in_a_track_is_worded_with_its_place_and_its_numbers() {
    for (from, to) in [
        ("format = 1", "format = 3"),
        ("width = 13", "width = '13'"),
        ("width = 13", "width = 1,5"),
        ("width = 13", "girth = 13"),
        ("meadow", "moon"),
        ("{ x = 0, z = 0, banking = 5 }", "7"),
        ("radius = 26", "radius = 90"),
        ("radius = 26", "radius = 5"),
        ("z = 52,", "z = 52, height = 90,"),
    ] {
        let text = TEST_TRACK.source.replace(from, to).replace("z = 0,", "z = 0, height = 0,");
        let error =
            TrackSpec::parse(&text).and_then(|spec| Track::build(&spec, Direction::Forward)).unwrap_err();
        assert_eq!(error.worded(), error.to_string());
    }
}

#[test]
fn a_map_that_gives_no_track_gets_a_sentence() {
    for file in [
        "%PDF",
        "1.5,2.5\n1.6,2.6",
        "a,b\n100,0\n0,100",
        "<gpx><trk",
        "x,y\n0,0\n9,0\n0,9",
        "x,y\n0,0\n900,0\n1800,9",
    ] {
        let error = MapFile::from_bytes(file.as_bytes(), "Map").unwrap_err();
        let said = error.to_string();
        assert_eq!(error.worded(), format!("{}{}.", said[..1].to_uppercase(), &said[1..]));
    }
}

#[test]
fn the_changes_to_a_map_are_worded_with_their_counts() {
    let streets = "x,y\n60,0\n520,0\n520,260\n700,260\n520,260\n52o,3\n520,480\n250,480\n250,-150\n-200,-150\n-200,0\n-40,0";
    let map = MapFile::from_bytes(streets.as_bytes(), "Map").unwrap();
    let changes = map.import(&ImportOptions::default()).unwrap().changes;
    assert!(changes.len() >= 4, "{changes:?}");
    changes.iter().for_each(|change| assert_eq!(change.worded(), change.to_string()));
}

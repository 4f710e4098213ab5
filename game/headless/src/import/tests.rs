//! Whole files in, whole tracks out. `scripts/check-circuits` races the same shapes.

mod formats;
mod shapes;

use std::fmt::Write;

use glam::Vec2;
use hairpin_room::{Exhibition, RaceOptions, TrackChoice};
use hairpin_sim::{Section, TICK_RATE};
use xxhash_rust::xxh3::xxh3_64;

use super::*;

macro_rules! circuit {
    ($name:literal) => {
        include_str!(concat!("../../../../tests/circuits/", $name))
    };
}

const EIGHT: &str = circuit!("shallow-eight.geojson");
const TREFOIL: &str = circuit!("trefoil-in-pieces.geojson");
const PAPERCLIP: &str = circuit!("paperclip.csv");
const CLIFF: &str = circuit!("cliff-with-gap.csv");
const STREETS: &str = circuit!("streets.kml");
const LAPS: &str = circuit!("three-laps.gpx");

fn try_import(bytes: impl AsRef<[u8]>, options: &ImportOptions) -> Result<Imported, ImportError> {
    MapFile::from_bytes(bytes.as_ref(), "Test")?.import(options)
}

#[track_caller]
fn import(bytes: impl AsRef<[u8]>) -> Imported {
    try_import(bytes, &ImportOptions::default()).unwrap()
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, cause: &str) {
    let error = try_import(bytes, &ImportOptions::default()).map(|_| ()).expect_err(cause).to_string();
    assert!(error.contains(cause) && !error.contains('\n'), "{error:?} lacks {cause:?}");
}

/// Points in metres, with y to the north.
fn table(points: impl IntoIterator<Item = (f64, f64)>) -> String {
    points.into_iter().fold("x,y\n".to_owned(), |mut text, (x, y)| {
        writeln!(text, "{x:.2},{y:.2}").unwrap();
        text
    })
}

/// Anticlockwise from the east, without its last side.
fn oval(points: u32, radius: f64) -> impl Iterator<Item = (f64, f64)> {
    let angle = move |point| std::f64::consts::TAU * f64::from(point) / f64::from(points);
    (0..points).map(move |point| (radius * libm::cos(angle(point)), 0.6 * radius * libm::sin(angle(point))))
}

fn plan(section: &Section) -> Vec2 {
    Vec2::new(section.centre.x, section.centre.z)
}

/// If one platform fails this, look for a `std` maths function. After a deliberate change to the importer
/// or the simulation, copy in the hashes that the failure prints.
#[test]
fn an_imported_track_gives_the_committed_golden_hashes() {
    const GOLDEN: [&str; 4] = [
        "text ecff38266c9d4566 geometry 6c8622f0d2c8d022 race 59a2ea57a64a7388",
        "text a055f4a2e0c65c7a geometry 2f0880b6a9740b20 race bedc3c0af12891dd",
        "text 4618d466bc70571a geometry e3344f90757b2aa9 race db7f3921b92c23d5",
        "text 9f010bc717b95ef7 geometry 4b1325afd4bffb76 race 19f36ad23a1eb0d9",
    ];
    let hashes = [EIGHT, LAPS, PAPERCLIP, STREETS].map(|file| {
        let imported = import(file);
        let geometry = xxh3_64(format!("{:?}", imported.track.sections()).as_bytes());
        let mut options = RaceOptions::default();
        (options.track, options.ai_count) = (TrackChoice::of_file(imported.text.as_str().into()), 4);
        let mut race = Exhibition::new(&options, 1).unwrap();
        (0..20 * TICK_RATE).for_each(|_| race.step());
        let (text, state) = (xxh3_64(imported.text.as_bytes()), race.results().state_hash);
        format!("text {text:016x} geometry {geometry:016x} race {state:016x}")
    });
    assert_eq!(hashes, GOLDEN);
}

#[test]
fn a_damaged_file_is_imported_or_refused() {
    const JUNK: [&str; 12] = ["", "0", "-", "9999999", "1e308", "\"", "<", ">", "]", ",", "\n", "é"];
    let mut random = fastrand::Rng::with_seed(1);
    let mut taken = 0;
    for file in [EIGHT, PAPERCLIP, CLIFF, STREETS, &LAPS[..LAPS.len() / 8]].repeat(60) {
        let mut bytes = file.as_bytes().to_vec();
        let at = random.usize(..bytes.len());
        bytes.splice(at..bytes.len().min(at + random.usize(..4)), JUNK[random.usize(..JUNK.len())].bytes());
        if let Ok(map) = MapFile::from_bytes(&bytes, "") {
            taken += 1;
            // Shaping costs far more than reading.
            if taken % 8 == 0 {
                _ = map.import(&ImportOptions::default());
            }
        }
    }
    assert!((30..270).contains(&taken), "{taken}");
}

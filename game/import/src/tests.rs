//! Whole files in, whole tracks out. `scripts/check-circuits` races the same shapes.

mod doubts;
mod formats;
mod loggers;
mod logs;
mod map_files;
mod maps;
mod mutations;
mod shapes;
mod sprints;

use std::fmt::Write;

use hairpin_room::{LocalMatch, RaceOptions, TrackChoice};
use hairpin_sim::{Section, TICK_RATE};
use xxhash_rust::xxh3::xxh3_64;

use super::*;

macro_rules! circuit {
    ($name:literal) => {
        include_str!(concat!("../../../tests/circuits/", $name))
    };
}

const EIGHT: &str = circuit!("shallow-eight.geojson");
const TREFOIL: &str = circuit!("trefoil-in-pieces.geojson");
const PAPERCLIP: &str = circuit!("paperclip.csv");
const CLIFF: &str = circuit!("cliff-with-gap.csv");
const STREETS: &str = circuit!("streets.kml");
const LAPS: &str = circuit!("three-laps.gpx");

const MAP_FILES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/map-files");

fn map_file(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(MAP_FILES).join(name)).unwrap()
}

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

fn sentences(imported: &Imported) -> Vec<String> {
    imported.changes.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn assert_says(imported: &Imported, wanted: &[&str]) {
    let said = sentences(imported);
    let is_said = |sentence: &&str| sentence.is_empty() || said.iter().any(|said| said.starts_with(sentence));
    assert!(wanted.iter().all(is_said), "{said:?} lacks one of {wanted:?}");
}

fn is_clockwise(imported: &Imported) -> bool {
    imported.track.road().sections().iter().map(|section| section.curvature).sum::<f32>() > 0.0
}

fn bridges(imported: &Imported) -> usize {
    imported
        .track
        .road()
        .sections()
        .chunk_by(|a, b| a.on_bridge == b.on_bridge)
        .filter(|run| run[0].on_bridge)
        .count()
}

/// From its lowest point, which is at zero, to its highest.
fn climb(imported: &Imported) -> f32 {
    imported.track.road().sections().iter().map(|section| section.centre.y).fold(0.0, f32::max)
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
        "text ecff38266c9d4566 geometry 7198c6dbed43b7b0 race 73328c170368014f",
        "text 04841404d7bf1383 geometry 7f294bd5d3291097 race 714a66398fc70da9",
        "text 4618d466bc70571a geometry fd5004f494d308d5 race fe2a6e588d9b73dc",
        "text 9f010bc717b95ef7 geometry 5914707ab1cf8815 race dec8f163e6429cc7",
    ];
    let hashes = [EIGHT, LAPS, PAPERCLIP, STREETS].map(|file| {
        let imported = import(file);
        let geometry = xxh3_64(format!("{:?}", imported.track.road().sections()).as_bytes());
        let mut options = RaceOptions::default();
        (options.track, options.ai_count) = (TrackChoice::of_file(imported.document.text().into()), 4);
        let mut race = LocalMatch::new(&options, 1).unwrap();
        (0..20 * TICK_RATE).for_each(|_| race.step());
        let (text, state) = (xxh3_64(imported.document.text().as_bytes()), race.results().state_hash);
        format!("text {text:016x} geometry {geometry:016x} race {state:016x}")
    });
    assert_eq!(hashes, GOLDEN);
}

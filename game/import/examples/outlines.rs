//! Draws the outlines of generated tracks as one SVG sheet, to judge a change to the generator by.
//!
//!     cargo run -p hairpin-import --example outlines -- circuit 0 48 [MAP_FILE...] > sheet.svg
//!
//! The numbers are the first seed and how many. Map files are drawn after them, in red, to compare with.

use std::error::Error;
use std::path::Path;

use glam::{Vec2, Vec3Swizzles};
use hairpin_import::{GenerateOptions, ImportOptions, MapFile, Progress, generate};
use hairpin_sim::{Feature, Section, Track, TrackKind};

const COLUMNS: usize = 8;
/// The side of each track's square, and the margin within it.
const CELL: f32 = 240.0;
const MARGIN: f32 = 18.0;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [kind, first, count, maps @ ..] = &arguments[..] else {
        return Err("give circuit or sprint, the first seed, and how many".into());
    };
    let kind = Some(if kind == "sprint" { TrackKind::Sprint } else { TrackKind::Circuit });
    let (first, count): (u64, usize) = (first.parse()?, count.parse()?);

    let [width, height] = [COLUMNS, (count + maps.len()).div_ceil(COLUMNS)].map(|cells| cells as f32 * CELL);
    println!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">"#);
    println!(r#"<rect width="{width}" height="{height}" fill="white"/>"#);
    for (cell, seed) in (first..).take(count).enumerate() {
        let track = generate(&GenerateOptions { seed, kind, landscape: None })?.track;
        draw(cell, &format!("{seed} {}", track.name()), &track, "black");
    }
    for (cell, path) in (count..).zip(maps) {
        let track =
            MapFile::open(Path::new(path), &Progress::default())?.import(&ImportOptions::default())?.track;
        draw(cell, &track.name().replace(['&', '<'], " "), &track, "firebrick");
    }
    println!("</svg>");
    Ok(())
}

/// Loose surfaces are brown, tunnels blue and gaps green. A dot marks the start.
fn draw(cell: usize, title: &str, track: &Track, colour: &str) {
    let (road, corner) = (track.road(), Vec2::new((cell % COLUMNS) as f32, (cell / COLUMNS) as f32) * CELL);
    let places = || road.sections().iter().map(|section| section.centre.xz());
    let (least, most) = (places().fold(Vec2::MAX, Vec2::min), places().fold(Vec2::MIN, Vec2::max));
    let scale = (CELL - 2.0 * MARGIN) / (most - least).max_element();
    let on_sheet =
        |section: &Section| corner + CELL / 2.0 + (section.centre.xz() - least.midpoint(most)) * scale;
    let colour_of = |section: &Section| match section.feature {
        Some(Feature::Tunnel) => "dodgerblue",
        Some(_) => "limegreen",
        None if section.surface.is_loose() => "peru",
        None => colour,
    };
    for run in road.sections().chunk_by(|a, b| colour_of(a) == colour_of(b)) {
        let points =
            String::from_iter(run.iter().map(on_sheet).map(|at| format!("{:.1},{:.1} ", at.x, at.y)));
        println!(
            r#"<polyline points="{points}" fill="none" stroke="{}" stroke-width="2.5"/>"#,
            colour_of(&run[0])
        );
    }
    let (start, label) = (on_sheet(&road.sections()[road.start()]), corner + Vec2::new(4.0, CELL - 4.0));
    println!(r#"<circle cx="{}" cy="{}" r="4" fill="red"/>"#, start.x, start.y);
    let km = road.length() / 1000.0;
    println!(r#"<text x="{}" y="{}" font-size="12">{title}, {km:.1} km</text>"#, label.x, label.y);
}

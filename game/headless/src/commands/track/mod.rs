//! `track`: lists the tracks, checks one, makes one, or gives its share code.

mod code;
mod generate;
mod import;

use std::path::{Path, PathBuf};

use anyhow::Context;
use hairpin_content::TrackDocument;
use hairpin_room::TrackChoice;
use hairpin_sim::{
    CarSpec, Direction, Landscape, Millis, RacingLine, Track, TrackKind, built_in_cars, built_in_tracks,
};
use hairpin_storage::{Library, home, write_atomically};
use serde_json::{Value, json};

use crate::Output;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
    /// List the built-in tracks and your own
    List,
    /// Check that a track can be raced
    Check {
        /// A built-in track or a track file
        track: String,
    },
    /// Make a track from a share code, or from a map or a log: GeoJSON, OSM, GPX, TCX, FIT, KML, CSV, VBO or NMEA
    Import(import::Args),
    /// Make a circuit or a sprint from a seed, or the track of the day
    Generate(generate::Args),
    /// Print a track as a share code, to paste into a chat
    Code(code::Args),
}

fn landscape(text: &str) -> Result<Landscape, String> {
    let found = Landscape::all().find(|landscape| landscape.id().eq_ignore_ascii_case(text));
    found.ok_or_else(|| {
        format!("give one of {}", Vec::from_iter(Landscape::all().map(Landscape::id)).join(", "))
    })
}

pub(super) fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    match &args.action {
        Action::List => {
            built_in_tracks().iter().try_for_each(|track| list(track.id, output))?;
            super::list_own(Library::tracks, |path| list(path, output));
            Ok(())
        }
        Action::Check { track } => check(track, output),
        Action::Import(args) => import::run(args, output),
        Action::Generate(args) => generate::run(args, output),
        Action::Code(args) => code::run(args, output),
    }
}

fn list(name: &str, output: Output) -> anyhow::Result<()> {
    let track = build(name)?;
    let (title, kind, length) = (track.name(), track.kind().id(), track.road().length());
    let text = format!("{name:<11} {title:<18} {kind:<7} {length:>5.0} m  {}", track.description());
    output.emit("track", fields(name, &track), text);
    Ok(())
}

fn check(name: &str, output: Output) -> anyhow::Result<()> {
    let track = build(name)?;
    let (title, length) = (track.name(), track.road().length());
    let mut text = match track.kind() {
        TrackKind::Circuit => format!("{title} can be raced: {length:.0} m. Ideal laps:"),
        TrackKind::Sprint => format!("{title} can be raced: a sprint of {length:.0} m. Ideal times:"),
        TrackKind::Arena => {
            format!("{title} can be driven: an arena of {length:.0} m round its rim. Nothing in it is timed.")
        }
    };
    for car in built_in_cars().iter().filter(|_| track.route().is_some()) {
        let lap = RacingLine::new(track.road(), &CarSpec::parse(car.source)?).lap_time();
        text += &format!("\n  {:<10}{}", car.id, Millis((lap * 1000.0) as u32));
    }
    output.emit("track", fields(name, &track), text);
    Ok(())
}

fn build(name: &str) -> anyhow::Result<Track> {
    Track::build(&TrackChoice::find(name)?.spec()?, Direction::Forward)
        .with_context(|| format!("{name} cannot be raced"))
}

/// Writes it to `out`, or else among the user's own tracks, where no file is replaced.
fn save(document: &TrackDocument, title: &str, out: Option<&Path>) -> anyhow::Result<PathBuf> {
    if let Some(out) = out {
        write_atomically(out, document.text().as_bytes())
            .with_context(|| format!("cannot write {}", out.display()))?;
        return Ok(out.to_owned());
    }
    let tracks = Library::tracks(&home().context("this account has no home folder; give --out")?);
    tracks
        .add(title, &document.text())
        .with_context(|| format!("cannot write to {}", tracks.folder().display()))
}

/// `name` is what `--track` takes, and `title` what the game shows.
fn fields(name: &str, track: &Track) -> Value {
    json!({
        "name": name,
        "title": track.name(),
        "kind": track.kind().id(),
        "description": track.description(),
        "length_m": tenths(track.road().length()),
    })
}

fn tenths(metres: f32) -> f64 {
    (f64::from(metres) * 10.0).round() / 10.0
}

//! `track`: lists the tracks, checks one, or imports one from a map file.

use std::path::PathBuf;

use anyhow::Context;
use hairpin_import::{ImportOptions, MapFile, Progress};
use hairpin_room::TrackChoice;
use hairpin_sim::{
    CarSpec, Direction, Landscape, Millis, RacingLine, Track, TrackKind, TrackSpec, built_in_cars,
    built_in_tracks,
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
    /// Make a track from a map or a log: GeoJSON, OSM, GPX, TCX, FIT, KML, CSV, VBO or NMEA
    Import(Import),
}

#[derive(Debug, clap::Args)]
struct Import {
    /// The map file
    file: PathBuf,
    /// The track file to write [default: a new one among your own tracks, which the game lists]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Make a road with two ends, from where the line starts to where it stops
    #[arg(long, conflicts_with = "which_loop")]
    sprint: bool,
    /// Run the other way round than the file's line
    #[arg(long)]
    reverse: bool,
    /// The road's width in metres [default: the file's, or else 12]
    #[arg(long, value_name = "M", value_parser = width)]
    width: Option<f32>,
    /// meadow, coast, forest, canyon, snow, desert or city
    #[arg(long, value_name = "NAME", value_parser = landscape, default_value = "meadow")]
    landscape: Landscape,
    /// The track's name [default: the file's]
    #[arg(long)]
    name: Option<String>,
    /// Which loop to take from a file that has several, or one that is in doubt; 1 is the longest
    #[arg(long = "loop", value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    which_loop: Option<u8>,
}

fn width(text: &str) -> Result<f32, String> {
    let width = text.replace(',', ".").parse().ok().filter(|width| TrackSpec::WIDTH.contains(width));
    width
        .ok_or_else(|| format!("give metres from {} to {}", TrackSpec::WIDTH.start(), TrackSpec::WIDTH.end()))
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
        Action::Import(args) => import(args, output),
    }
}

fn import(args: &Import, output: Output) -> anyhow::Result<()> {
    let options = ImportOptions {
        which_loop: args.which_loop.map(|number| usize::from(number) - 1),
        name: args.name.clone(),
        reverse: args.reverse,
        width: args.width,
        landscape: args.landscape,
    };
    let open = if args.sprint { MapFile::open_sprint } else { MapFile::open };
    let imported = open(&args.file, &Progress::default()).and_then(|map| map.import(&options));
    let imported = imported.map_err(|error| match error.is_no_loop() {
        true => anyhow::anyhow!("{error}, or add --sprint"),
        false => error.into(),
    });
    let imported = imported.with_context(|| format!("cannot import {}", args.file.display()))?;
    let track = &imported.track;
    let path = match &args.out {
        Some(out) => {
            let is_source =
                out.canonicalize().is_ok_and(|out| args.file.canonicalize().is_ok_and(|file| file == out));
            anyhow::ensure!(!is_source, "--out is the map file itself; give another name");
            write_atomically(out, imported.document.text().as_bytes())
                .with_context(|| format!("cannot write {}", out.display()))?;
            out.clone()
        }
        None => {
            let tracks = Library::tracks(&home().context("this account has no home folder; give --out")?);
            let added = tracks.add(track.name(), &imported.document.text());
            added.with_context(|| format!("cannot write to {}", tracks.folder().display()))?
        }
    };

    let changes = Vec::from_iter(imported.changes.iter().map(ToString::to_string));
    let mut text = format!(
        "{}: {:.0} m (the file's line has {:.0} m)",
        track.name(),
        track.road().length(),
        imported.source_length
    );
    text.extend(changes.iter().map(|change| format!("\n  {change}")));
    text += &format!("\nSaved as {}", path.display());
    let mut fields = fields(&path.to_string_lossy(), track);
    fields["source_length_m"] = tenths(imported.source_length).into();
    fields["changes"] = changes.into();
    output.emit("track", fields, text);
    Ok(())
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

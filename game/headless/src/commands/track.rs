//! `track`: lists the tracks, or checks one.

use anyhow::Context;
use hairpin_room::TrackChoice;
use hairpin_sim::{CarSpec, Direction, Millis, RacingLine, Track, built_in_cars, built_in_tracks};
use serde_json::{Value, json};

use crate::Output;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
    /// List the built-in tracks
    List,
    /// Check that a track can be raced
    Check {
        /// A built-in track or a track file
        track: String,
    },
}

pub(super) fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    match &args.action {
        Action::List => built_in_tracks().iter().try_for_each(|track| list(track.id, output)),
        Action::Check { track } => check(track, output),
    }
}

fn list(name: &str, output: Output) -> anyhow::Result<()> {
    let track = build(name)?;
    let text = format!("{name:<12}{:<18}{:>5.0} m  {}", track.name(), track.length(), track.description());
    output.emit("track", fields(name, &track), text);
    Ok(())
}

fn check(name: &str, output: Output) -> anyhow::Result<()> {
    let track = build(name)?;
    let mut text = format!("{} can be raced: {:.0} m. Ideal laps:", track.name(), track.length());
    for car in built_in_cars() {
        let lap = RacingLine::new(&track, &CarSpec::parse(car.source)?).lap_time();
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
        "description": track.description(),
        "length_m": (f64::from(track.length()) * 10.0).round() / 10.0,
    })
}

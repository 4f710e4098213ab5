//! `track`: lists the tracks, or checks one.

use hairpin_room::TrackChoice;
use hairpin_sim::{Direction, Track, built_in_tracks};
use serde_json::json;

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
        Action::List => built_in_tracks().iter().try_for_each(|track| describe(track.id, output)),
        Action::Check { track } => describe(track, output),
    }
}

fn describe(name: &str, output: Output) -> anyhow::Result<()> {
    let track = Track::build(&TrackChoice::find(name)?.spec()?, Direction::Forward)?;
    output.emit(
        "track",
        json!({ "name": name, "length_m": track.length() }),
        format_args!("{name}: {:.0} m", track.length()),
    );
    Ok(())
}

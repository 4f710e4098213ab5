//! `replay verify`: whether a replay's times are the ones that its inputs give.

use std::path::PathBuf;

use anyhow::anyhow;
use hairpin_netcode::clean_text;
use hairpin_room::{End, Replay};
use hairpin_sim::Named;

use super::report::Reporter;
use crate::Output;

const MAX_SHOWN_CHARS: usize = 200;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
    /// Simulate a replay again and print its results, or fail if they are not the file's
    Verify { file: PathBuf },
}

pub(super) fn run(Args { action: Action::Verify { file } }: &Args, output: Output) -> anyhow::Result<()> {
    let name = clean_text(&file.to_string_lossy(), MAX_SHOWN_CHARS);
    let replay = Replay::open(file).map_err(|error| anyhow!("cannot read \"{name}\": {error}"))?;
    let results = replay.verify().map_err(|error| anyhow!("\"{name}\" is not verified: {error}"))?;
    // A name proves nothing, since anyone's track or car can have it. An id follows from the text.
    let summary = replay.summary();
    let cars =
        summary.models.iter().zip(replay.models()).map(|(car, file)| format!("{} ({})", car.name, file.id()));
    let (track, cars) = (&summary.track.name, cars.collect::<Vec<_>>().join(", "));
    let way = if summary.reverse { " in reverse" } else { "" };
    output.emit_text(format_args!("Verified: {track} ({}){way}, with {cars}", replay.track().id()));
    let [weather, time, damage] = [summary.weather.word(), summary.time.word(), summary.damage.word()];
    output.emit_text(format_args!("Weather {weather}, time {time}, damage {damage}"));
    if summary.end == End::Left {
        output.emit_text(format_args!("The recording stops after {}, before the end", summary.duration()));
    }
    Reporter::new(output, None).results(&results);
    Ok(())
}

//! `simulate`: an AI race with no clock.

use std::path::PathBuf;

use anyhow::Context;
use hairpin_room::Exhibition;
use hairpin_sim::TICK_RATE;

use super::report::Reporter;
use crate::{Output, RaceArgs, write_atomically};

/// A leader who averages less than this, in metres a second, is not going to finish.
const WALKING_PACE: f32 = 2.0;
/// Beside the laps: the countdown, and the time that the others have after the winner.
const SPARE_SECONDS: f32 = 300.0;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    race: RaceArgs,
    /// The same seed gives the same race, on any machine
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Write the race to this file, as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub(super) fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let options = args.race.exhibition()?;
    let mut race = Exhibition::new(&options, args.seed)?;
    if race.info().is_track_day() {
        anyhow::ensure!(args.record.is_none(), "a track day has no replay; leave out --record, or --mode");
        // A car that cannot get round must not hold up the rest for ever. The out lap takes time too.
        let seconds = race.info().track.length() * f32::from(options.laps + 1) / WALKING_PACE;
        while race.fewest_laps() < options.laps.into()
            && race.tick().0 < seconds as u32 * TICK_RATE
            && !race.is_over()
        {
            race.step();
        }
        Reporter::new(output, None).results(&race.results());
        return Ok(());
    }
    if args.record.is_some() {
        race.record();
    }
    let seconds = race.info().track.length() * f32::from(race.info().laps) / WALKING_PACE + SPARE_SECONDS;
    while !race.is_over() {
        anyhow::ensure!(
            race.tick().0 < seconds as u32 * TICK_RATE,
            "no car finished in {seconds:.0} s of racing; try another car, or `track check` the track"
        );
        race.step();
    }
    if let Some((path, replay)) = args.record.as_ref().zip(race.replay()) {
        let written = replay.to_bytes().and_then(|bytes| write_atomically(path, &bytes));
        written.with_context(|| format!("cannot write {path:?}; choose another place for it"))?;
        if !replay.ends_in(&race.results()) {
            tracing::warn!("the race is longer than a replay can be, so the file has only its first part");
        }
    }
    Reporter::new(output, None).results(&race.results());
    Ok(())
}

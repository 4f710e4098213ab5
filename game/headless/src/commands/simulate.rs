//! `simulate`: an AI race with no clock.

use std::path::PathBuf;
use std::sync::mpsc;

use anyhow::Context;
use hairpin_room::{Destination, LocalMatch, ReplayWriter, Written};
use hairpin_sim::{CarId, TICK_RATE};

use super::report::Reporter;
use crate::{Output, RaceArgs};

/// A leader who averages less than this, in metres a second, is not going to finish.
const WALKING_PACE: f32 = 2.0;
/// Beside the laps: the countdown, and the time that the others have after the winner.
const SPARE_SECONDS: f32 = 300.0;
/// Between two waits for the replay's writer, which must not fall far behind.
const WAIT_TICKS: u32 = 8 * TICK_RATE;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    race: RaceArgs,
    /// The same seed gives the same race, on any machine
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Write the race to this file, as a replay, while it runs
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub(super) fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let options = args.race.ai_race()?;
    let mut race = LocalMatch::new(&options, args.seed)?;
    let (tell, news) = mpsc::channel();
    let writer = args.record.clone().map(Destination::File);
    let writer = writer.map(|file| ReplayWriter::new(file, move |written| _ = tell.send(written)));
    writer.iter().for_each(|writer| race.record(writer));
    let wait_for_the_disk = || {
        let Some((writer, path)) = writer.as_ref().zip(args.record.as_ref()) else { return Ok(()) };
        writer.wait();
        let Ok(Written::Failed(error)) = news.try_recv() else { return Ok(()) };
        Err(error).with_context(|| format!("cannot write {path:?}; choose another place for it"))
    };

    let (is_open, length) = (!race.info().mode().is_contest(), race.info().track.road().length());
    let seconds = match is_open {
        // Nothing is timed in an arena, so the laps are those of its rim at the ideal pace.
        true if race.info().track.route().is_none() => {
            race.info().race.racing_line(0).lap_time() * f32::from(options.laps)
        }
        // The out lap takes time too.
        true => length * f32::from(options.laps + 1) / WALKING_PACE,
        // These modes end by themselves, whatever the cars do.
        false if options.mode.minutes().is_some() || options.mode.target().is_some() => {
            (u32::MAX / TICK_RATE / 2) as f32
        }
        false => {
            let last_start = options.mode.start_of(CarId(options.ai_count)).0 / TICK_RATE;
            length * f32::from(race.info().laps) / WALKING_PACE + last_start as f32 + SPARE_SECONDS
        }
    };
    while !race.is_over() {
        let is_in_time = race.tick().0 < seconds as u32 * TICK_RATE;
        // In a track day, a car that cannot get round must not hold up the rest for ever.
        if is_open && (!is_in_time || race.fewest_laps() >= options.laps.into()) {
            break;
        }
        anyhow::ensure!(
            is_in_time,
            "no car finished in {seconds:.0} s of racing; try another car, or `track check` the track"
        );
        race.step();
        if race.tick().0.is_multiple_of(WAIT_TICKS) {
            wait_for_the_disk()?;
        }
    }
    race.finish_recording();
    wait_for_the_disk()?;
    Reporter::new(output, None).results(&race.results());
    Ok(())
}

//! `track generate`: makes a track from a seed.

use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use hairpin_import::{Day, GenerateOptions, generate};
use hairpin_sim::{Landscape, TrackKind};

use super::{fields, landscape, save};
use crate::Output;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// The same seed gives the same track, on any machine [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Make the track of that day: a date, or `today`, which begins at midnight UTC
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day, conflicts_with_all = ["seed", "kind", "landscape"])]
    day: Option<Day>,
    /// circuit or sprint [default: the seed's]
    #[arg(long, value_parser = kind)]
    kind: Option<TrackKind>,
    /// meadow, coast, forest, canyon, snow, desert or city [default: the seed's]
    #[arg(long, value_name = "NAME", value_parser = landscape)]
    landscape: Option<Landscape>,
    /// The track file to write [default: a new one among your own tracks, which the game lists]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

fn day(text: &str) -> Result<Day, String> {
    match text.eq_ignore_ascii_case("today") {
        true => Ok(Day::at(SystemTime::now())),
        false => text.parse().map_err(|error| format!("{error}, or today")),
    }
}

fn kind(text: &str) -> Result<TrackKind, &'static str> {
    let mut kinds = [TrackKind::Circuit, TrackKind::Sprint].into_iter();
    kinds.find(|kind| kind.id().eq_ignore_ascii_case(text)).ok_or("give circuit or sprint")
}

/// Short enough to tell a friend.
fn new_seed() -> u64 {
    (SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros() % 1_000_000) as u64
}

pub(super) fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let options = match args.day {
        Some(day) => GenerateOptions::of_day(day),
        None => GenerateOptions {
            seed: args.seed.unwrap_or_else(new_seed),
            kind: args.kind,
            landscape: args.landscape,
        },
    };
    let generated = generate(&options)?;
    let track = &generated.track;
    let path = save(&generated.document, track.name(), args.out.as_deref())?;

    let origin = args.day.map_or(format!("from seed {}", options.seed), |day| format!("the track of {day}"));
    let (title, length, description) = (track.name(), track.road().length(), track.description());
    let text = format!("{title}, {origin}: {length:.0} m\n  {description}\nSaved as {}", path.display());
    let mut fields = fields(&path.to_string_lossy(), track);
    fields["seed"] = options.seed.into();
    fields["landscape"] = track.world().landscape().id().into();
    fields["day"] = args.day.map(|day| day.to_string()).into();
    output.emit("track", fields, text);
    Ok(())
}

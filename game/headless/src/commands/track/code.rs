//! `track code`: prints a track as a share code.

use anyhow::Context;
use hairpin_content::TrackDocument;
use hairpin_import::{SharedTrack, TimeToBeat};
use hairpin_room::TrackChoice;
use hairpin_sim::{BuiltIn, Direction, Millis, TEST_TRACK, Track, built_in_cars, built_in_tracks};
use serde_json::{Value, json};

use crate::Output;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// A built-in track or a track file
    track: String,
    /// Your name, for the code to carry
    #[arg(long, value_name = "NAME")]
    author: Option<String>,
    /// Your time to beat, as 1:02.345 or 62.345
    #[arg(long, value_parser = time, requires = "car")]
    time: Option<Millis>,
    /// The built-in car that the time was set in
    #[arg(long, value_name = "NAME", value_parser = car, requires = "time")]
    car: Option<BuiltIn>,
    /// The time was set the other way round
    #[arg(long, requires = "time")]
    reverse: bool,
}

fn time(text: &str) -> Result<Millis, &'static str> {
    let whole = |digits: &str| digits.parse::<u32>().ok().filter(|_| !digits.starts_with('+'));
    let millis = || {
        let (minutes, rest) = text.split_once(':').unwrap_or(("0", text));
        let (seconds, fraction) = rest.split_once(['.', ',']).unwrap_or((rest, "0"));
        let seconds = whole(seconds).filter(|&seconds| seconds < 60 || !text.contains(':'))?;
        let thousandths =
            whole(fraction)?.checked_mul(10_u32.pow(3_u32.checked_sub(fraction.len() as u32)?))?;
        whole(minutes)?.checked_mul(60)?.checked_add(seconds)?.checked_mul(1000)?.checked_add(thousandths)
    };
    millis().filter(|&millis| millis > 0).map(Millis).ok_or("give a time such as 1:02.345 or 62.345")
}

fn car(text: &str) -> Result<BuiltIn, String> {
    let found = built_in_cars().iter().find(|car| car.id.eq_ignore_ascii_case(text));
    found.copied().ok_or_else(|| {
        format!("give one of {}", Vec::from_iter(built_in_cars().iter().map(|car| car.id)).join(", "))
    })
}

pub(super) fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let (name, choice) = (&args.track, TrackChoice::find(&args.track)?);
    let built_in = built_in_tracks().iter().chain([&TEST_TRACK]).find(|track| track.id == choice.id());
    let source = choice.file_text().map(|text| &**text).or(built_in.map(|track| track.source));
    let document = TrackDocument::parse(source.unwrap_or_default())?;
    let direction = if args.reverse { Direction::Reverse } else { Direction::Forward };
    let track =
        Track::build(&document.spec(), direction).with_context(|| format!("{name} cannot be raced"))?;
    anyhow::ensure!(
        args.time.is_none() || track.route().is_some(),
        "nothing in an arena is timed; leave out --time"
    );

    let time = args.time.zip(args.car).map(|(time, car)| TimeToBeat::new(time, car, &track));
    let code = SharedTrack { document, author: args.author.clone(), time }.code()?;
    // What is printed is what a friend will get, with the author's name tidied.
    let mut fields = fields(name, &track, &SharedTrack::find(&code)?);
    fields["code"] = code.as_str().into();
    output.emit("track", fields, code);
    Ok(())
}

/// A track's fields, and what its code carries besides.
pub(super) fn fields(name: &str, track: &Track, shared: &SharedTrack) -> Value {
    let time = shared.time.as_ref().map(|time| {
        json!({
            "time_ms": time.time.0,
            "car": time.car,
            "reverse": time.direction == Direction::Reverse,
            "physics": format!("{:016x}", time.physics),
            "old": !time.is_current(track),
        })
    });
    let mut fields = super::fields(name, track);
    fields["author"] = shared.author.clone().into();
    fields["time_to_beat"] = time.into();
    fields
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_as_a_stopwatch_shows_it() {
        for (text, millis) in
            [("1:02.345", 62_345), ("62.3", 62_300), ("62,05", 62_050), ("9", 9000), ("2:00", 120_000)]
        {
            assert_eq!(time(text), Ok(Millis(millis)), "{text}");
        }
        for text in ["", "0", "1:60", "1.2345", "-5", "1.+5", "1:2:3", "1.", "99999999:00", "nan", "1e3"] {
            assert!(time(text).is_err(), "{text}");
        }
    }
}

//! What the importer changed, and its doubts about a track.

use hairpin_import::{Change, Doubt};
use hairpin_ui::t;

use super::Worded;
use crate::ui::figures::decimal;

impl Worded for Change {
    fn worded(&self) -> String {
        match self {
            Self::IgnoredFooter(line) => t!("import-note-ignored-footer", line),
            Self::Skipped { count, line, problem } => {
                t!("import-note-skipped", count, line, problem = problem.worded())
            }
            Self::SkippedFile(name) => t!("import-note-skipped-file", name),
            Self::CutShort { line: Some(line) } => t!("import-note-cut-short-on-line", line),
            Self::CutShort { line: None } => t!("import-note-cut-short"),
            Self::UsedOnlyStart => t!("import-note-used-only-start"),
            Self::IgnoredColumn(heading) => t!("import-note-ignored-column", heading),
            Self::ChoseReceiver { is_second: false } => t!("import-note-first-receiver"),
            Self::ChoseReceiver { is_second: true } => t!("import-note-second-receiver"),
            Self::LeftOutLines(count) => t!("import-note-left-out-lines", count),
            Self::Joined(count) => t!("import-note-joined", count),
            Self::OtherLoops(count) => t!("import-note-other-loops", count),
            Self::AveragedLaps { laps: 0 | 1, share } | Self::TookLap { share } => {
                t!("import-note-took-lap", percent = whole(share * 100.0))
            }
            Self::AveragedLaps { laps, share } => {
                t!("import-note-averaged-laps", laps, percent = whole(share * 100.0))
            }
            Self::LeftOutLoop { metres, laps } => {
                t!("import-note-left-out-loop", metres = whole(*metres), laps = whole(*laps))
            }
            Self::DroppedStrays(count) => t!("import-note-dropped-strays", count),
            Self::ClosedGap { metres, .. } => t!("import-note-closed-gap", metres = whole(*metres)),
            Self::SmoothedNoise(metres) => t!("import-note-smoothed-noise", metres = decimal(*metres, 1)),
            Self::RemovedCurls(places) => t!("import-note-removed-curls", count = places.len()),
            Self::OpenedCorners(places) => t!("import-note-opened-corners", count = places.len()),
            Self::MovedApart(places) => t!("import-note-moved-apart", count = places.len()),
            Self::Narrowed { to, places } => {
                t!("import-note-narrowed", count = places.len(), metres = whole(*to))
            }
            Self::NarrowedRunOff(places) => t!("import-note-narrowed-run-off", count = places.len()),
            Self::LimitedWidths => t!("import-note-limited-widths"),
            Self::EasedSlopes => t!("import-note-eased-slopes"),
            Self::BuiltBridges(places) => t!("import-note-built-bridges", count = places.len()),
            Self::MovedEnds(places) => t!("import-note-moved-ends", count = places.len()),
            Self::MovedStart(metres) => t!("import-note-moved-start", metres = whole(*metres)),
            Self::Doubt(doubt) => t!("import-note-doubt", doubt = doubt.worded()),
        }
        .into()
    }
}

impl Worded for Doubt {
    fn worded(&self) -> String {
        match self {
            Self::LittleOfRecording(share) => {
                t!("import-doubt-little-of-recording", percent = whole(share * 100.0))
            }
            Self::LapsApart(metres) => t!("import-doubt-laps-apart", metres = whole(*metres)),
            Self::Scatter(metres) => t!("import-doubt-scatter", metres = whole(*metres)),
            Self::Sparse(metres) => t!("import-doubt-sparse", metres = whole(*metres)),
            Self::ThereAndBack => t!("import-doubt-there-and-back"),
            Self::Repeats => t!("import-doubt-repeats"),
            Self::Leaps(places) => t!("import-doubt-leaps", count = places.len()),
            Self::UnsupportedBridges(places) => t!("import-doubt-unsupported-bridges", count = places.len()),
        }
        .into()
    }
}

fn whole(number: f64) -> i64 {
    number.round_ties_even() as i64
}

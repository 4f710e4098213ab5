//! What the importer did to a file's line, to tell the user.

use std::fmt;

use glam::{DVec2, Vec2};

use crate::LineProblem;

/// Each displays as a sentence. Places are (x, z) in the track file.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Rows at the end of a table, from this line on.
    IgnoredFooter(usize),
    /// Rows or points that could not be read, with the line and the fault of the first.
    Skipped {
        count: usize,
        line: usize,
        problem: LineProblem,
    },
    /// A file in an archive.
    SkippedFile(String),
    CutShort {
        line: Option<usize>,
    },
    UsedOnlyStart,
    /// Its heading.
    IgnoredColumn(String),
    ChoseReceiver {
        is_second: bool,
    },
    LeftOutLines(usize),
    Joined(usize),
    /// So many other loops can be chosen.
    OtherLoops(usize),
    /// `share` is how much of the recording is on the lap.
    AveragedLaps {
        laps: usize,
        share: f64,
    },
    TookLap {
        share: f64,
    },
    LeftOutLoop {
        metres: f64,
        laps: f64,
    },
    DroppedStrays(usize),
    ClosedGap {
        metres: f64,
        place: DVec2,
    },
    /// The scatter of the points, m.
    SmoothedNoise(f64),
    RemovedCurls(Vec<DVec2>),
    OpenedCorners(Vec<DVec2>),
    MovedApart(Vec<DVec2>),
    Narrowed {
        to: f64,
        places: Vec<DVec2>,
    },
    NarrowedRunOff(Vec<DVec2>),
    /// The file's widths were beyond what a track may have.
    LimitedWidths,
    EasedSlopes,
    BuiltBridges(Vec<DVec2>),
    /// By so many metres.
    MovedStart(f64),
    /// Those of a sprint that were turned aside or cut back.
    MovedEnds(Vec<DVec2>),
    /// The track is made in spite of it only when its loop has been chosen.
    Doubt(Doubt),
}

/// A reason to think that the track is not the road that was driven. Each displays as a clause.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// Only this share of it is on the lap.
    LittleOfRecording(f64),
    /// By so many metres.
    LapsApart(f64),
    /// Of a single lap, m.
    Scatter(f64),
    /// Its fixes are so many metres apart.
    Sparse(f64),
    ThereAndBack,
    /// The lap runs over its own road again, in the same direction.
    Repeats,
    Leaps(Vec<DVec2>),
    UnsupportedBridges(Vec<DVec2>),
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LittleOfRecording(share) => {
                write!(f, "only {:.0}% of the recording is on this loop", share * 100.0)
            }
            Self::LapsApart(metres) => write!(f, "the laps lie {metres:.0} m apart, too far to match well"),
            Self::Scatter(metres) => write!(f, "one lap with {metres:.0} m of scatter is too rough to go by"),
            Self::Sparse(metres) => {
                write!(f, "its points are {metres:.0} m apart, too far to show the corners")
            }
            Self::Repeats => write!(f, "it goes over the same road twice, and may be more than one lap"),
            Self::ThereAndBack => write!(f, "the recording goes there and back by one road"),
            Self::Leaps(places) => {
                write!(f, "the recording skips part of the road in {}", some(places.len(), "place"))
            }
            Self::UnsupportedBridges(places) => {
                write!(f, "the file's heights show no bridge at {}", some(places.len(), "crossing"))
            }
        }
    }
}

fn some(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

impl Change {
    /// Where on the track it was made, if anywhere in particular.
    pub fn places(&self) -> impl Iterator<Item = Vec2> + '_ {
        let places = match self {
            Self::ClosedGap { place, .. } => std::slice::from_ref(place),
            Self::RemovedCurls(places)
            | Self::OpenedCorners(places)
            | Self::MovedApart(places)
            | Self::Narrowed { places, .. }
            | Self::NarrowedRunOff(places)
            | Self::BuiltBridges(places)
            | Self::MovedEnds(places)
            | Self::Doubt(Doubt::Leaps(places) | Doubt::UnsupportedBridges(places)) => places,
            _ => &[],
        };
        places.iter().map(|place| place.as_vec2())
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let here = |thing| some(self.places().count(), thing);
        match self {
            Self::IgnoredFooter(line) => write!(f, "Ignored the text from line {line} on."),
            Self::LeftOutLines(count) => write!(f, "Left out {}.", some(*count, "other line")),
            Self::Joined(count) => write!(f, "Joined {count} lines into one."),
            Self::Skipped { count: 1, line, problem } => write!(f, "Skipped line {line}: {problem}."),
            Self::Skipped { count, line, problem } => {
                write!(f, "Skipped {count} faults, the first on line {line}: {problem}.")
            }
            Self::SkippedFile(name) => write!(f, "Skipped \"{name}\", which could not be read."),
            Self::CutShort { line: Some(line) } => write!(f, "The file breaks off on line {line}."),
            Self::CutShort { line: None } => write!(f, "The file breaks off before its end."),
            Self::UsedOnlyStart => write!(f, "Used only the first part of a very long recording."),
            Self::IgnoredColumn(heading) => {
                write!(f, "Ignored the column \"{heading}\", the second of its kind.")
            }
            Self::ChoseReceiver { is_second: false } => write!(f, "Used the first of two receivers."),
            Self::ChoseReceiver { is_second: true } => {
                write!(f, "Used the second receiver, as the first was off.")
            }
            Self::OtherLoops(count) => {
                write!(f, "The file has {} to choose from.", some(*count, "other loop"))
            }
            Self::AveragedLaps { laps: 0 | 1, share } | Self::TookLap { share } => {
                write!(f, "Took the lap out of a longer line, {:.0}% of which is on it.", share * 100.0)
            }
            Self::AveragedLaps { laps, share } => {
                write!(f, "Averaged {laps} laps, which are {:.0}% of the recording.", share * 100.0)
            }
            Self::LeftOutLoop { metres, laps } => {
                write!(f, "Left out a loop of {metres:.0} m that is driven {laps:.0} times.")
            }
            Self::Doubt(doubt) => write!(f, "Check the track: {doubt}."),
            Self::DroppedStrays(count) => write!(f, "Dropped {}.", some(*count, "stray point")),
            Self::ClosedGap { metres, .. } => write!(f, "Closed a gap of {metres:.0} m."),
            Self::SmoothedNoise(metres) => write!(f, "Smoothed out {metres:.1} m of scatter."),
            Self::RemovedCurls(_) => write!(f, "Removed {} too small for a bridge.", here("loop")),
            Self::OpenedCorners(_) => write!(f, "Opened {} too tight for the road.", here("corner")),
            Self::MovedApart(_) => write!(f, "Moved two stretches apart in {}.", here("place")),
            Self::Narrowed { to, .. } => {
                write!(f, "Narrowed the road in {}, down to {to:.0} m.", here("place"))
            }
            Self::NarrowedRunOff(_) => {
                write!(f, "Narrowed the run-off between two stretches in {}.", here("place"))
            }
            Self::LimitedWidths => write!(f, "Kept the file's widths to what can be raced."),
            Self::EasedSlopes => write!(f, "Eased slopes that were too steep."),
            Self::BuiltBridges(_) => write!(f, "Built {} where the road crosses itself.", here("bridge")),
            Self::MovedEnds(_) => write!(f, "Moved {} of the road, to leave room beyond.", here("end")),
            Self::MovedStart(metres) => {
                write!(f, "Moved the start {metres:.0} m, to put the grid on a straight.")
            }
        }
    }
}

//! What the importer did to a file's line, to tell the user.

use std::fmt;

use glam::{DVec2, Vec2};

/// Each displays as a sentence. Places are (x, z) in the track file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Change {
    /// Rows at the end of a table, from this line on.
    IgnoredFooter(usize),
    LeftOutLines(usize),
    Joined(usize),
    TookOneLap {
        of: usize,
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
            | Self::BuiltBridges(places) => places,
            _ => &[],
        };
        places.iter().map(|place| place.as_vec2())
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let some =
            |count: usize, thing: &str| format!("{count} {thing}{}", if count == 1 { "" } else { "s" });
        let here = |thing| some(self.places().count(), thing);
        match self {
            Self::IgnoredFooter(line) => write!(f, "Ignored the text from line {line} on."),
            Self::LeftOutLines(count) => write!(f, "Left out {}.", some(*count, "other line")),
            Self::Joined(count) => write!(f, "Joined {count} lines into one."),
            Self::TookOneLap { of: 0 | 1 } => write!(f, "Took the lap out of a longer recording."),
            Self::TookOneLap { of } => write!(f, "Took one of the {of} laps recorded."),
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
            Self::MovedStart(metres) => {
                write!(f, "Moved the start {metres:.0} m, to put the grid on a straight.")
            }
        }
    }
}

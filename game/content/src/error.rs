//! What can be wrong with a file. `Display` gives the English of the command line and the logs.

use std::fmt;

/// Why a car, a track or another TOML file cannot be used.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ContentError {
    #[error("the file has {bytes} bytes, and at most {limit} are allowed")]
    TooLarge { bytes: usize, limit: usize },
    #[error("line {line}: it is nested more than {limit} deep; look for a missing bracket or comma")]
    TooDeep { line: usize, limit: usize },
    #[error("line {line}: a comma is missing at its end")]
    MissingComma { line: usize },
    /// Any other fault in the TOML that belongs to no key.
    #[error("line {line}: {problem}")]
    Syntax { line: usize, problem: ParserMessage },
    #[error("line {line}: `{key}` {problem}")]
    Key { line: usize, key: String, problem: KeyProblem },
    /// A fault in the top table, which has no key.
    #[error("line {line}: the file {problem}")]
    Root { line: usize, problem: KeyProblem },
    /// A fault in a track's shape. `point` counts the file's points from 1.
    #[error("near point {point} (x {x:.0}, z {z:.0}): {problem}")]
    Place { point: usize, x: f32, z: f32, problem: RoadProblem },
    /// A fault in one of the `paths`, which count from 1.
    #[error("in path {path}, {error}")]
    InPath { path: usize, error: Box<ContentError> },
    #[error("a lap is {length:.0} m long, and must be {shortest} to {longest} m")]
    LapLength { length: f32, shortest: f32, longest: f32 },
    /// With the physics library's message.
    #[error("the track has no usable shape: {0}")]
    NoShape(String),
}

/// What is wrong with a key or its value. Each displays as the rest of a sentence that begins with the key.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum KeyProblem {
    #[error("is missing")]
    Missing,
    #[error("is missing; begin the file with `format = 1`")]
    MissingFormat,
    #[error("is not {newest}: this file needs a newer version of Hairpin")]
    NewerFormat { newest: u32 },
    #[error("needs `format = {format}` at the top of the file")]
    NeedsFormat { format: u32 },
    #[error("cannot be at the same point as `{other}`")]
    NotWith { other: &'static str },
    #[error("may have {most} entries at most, and this is one more")]
    TooMany { most: usize },
    #[error("may place {most} in all, and the one at x {x:.0}, z {z:.0} is one more")]
    TooManyProps { most: usize, x: f32, z: f32 },
    #[error("may place {most} in a square of {size} m, and the one at x {x:.0}, z {z:.0} is one more")]
    CrowdedProps { most: usize, size: f32, x: f32, z: f32 },
    #[error("must be 1, since only bales, barrels and crates stack")]
    CannotStack,
    #[error("is given twice")]
    Twice,
    #[error("is not a key here; the keys are {}", .keys.join(", "))]
    Unknown { keys: Vec<&'static str> },
    #[error("must be {0}")]
    MustBe(Expected),
    /// A number or a boolean is written as a string.
    #[error("must be {0}, without quotes")]
    Quoted(Expected),
    #[error("must hold a table{}{}", if .keys.is_empty() { "" } else { " with " }, .keys.join(", "))]
    NotATable { keys: Vec<&'static str> },
    #[error("must rise from each entry to the next")]
    NotRising,
    #[error("must fall from each gear to the next")]
    GearsNotFalling,
    #[error("must have one entry for each of the {count} in `{other}`")]
    NotAsLongAs { other: &'static str, count: usize },
    #[error("has a backslash that was read as an escape; write / in a path")]
    Backslash,
    #[error("cannot be read: {0}")]
    Unreadable(ParserMessage),
    /// With the reason that the value's user gave.
    #[error("cannot be used: {0}")]
    Unusable(String),
}

/// The kind of value that a key takes.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Expected {
    #[error("a number")]
    Number,
    #[error("a smaller number")]
    SmallerNumber,
    #[error("a number from {least} to {most}")]
    NumberIn { least: f32, most: f32 },
    #[error("a whole number")]
    WholeNumber,
    #[error("a whole number, 0 or more")]
    Unsigned,
    #[error("a whole number from {least} to {most}")]
    WholeNumberIn { least: i64, most: i64 },
    #[error("true or false")]
    Boolean,
    #[error("text, in quotes")]
    Text,
    #[error("one line of {least} to {most} characters, in quotes")]
    Line { least: usize, most: usize },
    #[error("a list, in [ ]")]
    List,
    #[error("a list of {0} entries")]
    ListOf(usize),
    #[error("a list of {least} to {most} entries")]
    ListIn { least: usize, most: usize },
    #[error("one of \"{}\"", .0.join("\", \""))]
    OneOf(Vec<&'static str>),
    /// In serde's words.
    #[error("{0}")]
    Other(String),
}

/// A message from the TOML parser or from serde, with our guess at its cause.
#[derive(Clone, Debug, PartialEq)]
pub struct ParserMessage {
    pub message: String,
    pub advice: Option<Advice>,
}

impl fmt::Display for ParserMessage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.advice {
            Some(advice) => write!(f, "{}; {advice}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

/// How to mend a common slip in TOML.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Advice {
    #[error("write / in a path, or \\\\ for a backslash")]
    Backslash,
    #[error("write decimals with a point, as in 1.5")]
    DecimalComma,
    #[error("write quotes as plain \" marks")]
    CurlyQuotes,
    #[error("remove the ``` lines, which came with text that was pasted")]
    CodeFence,
    #[error("the line has a no-break space, so type its spaces again")]
    NoBreakSpace,
    #[error("if it is a number, leave its unit out")]
    Unit,
}

/// Why the road cannot be raced at some place. Lengths are in metres, and points count from 1.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum RoadProblem {
    #[error("it repeats the point before it (the lap closes by itself); remove one of them")]
    RepeatedPoint,
    #[error(
        "rounding the corners between here and point {next} takes {needed:.0} m, but they are {apart:.0} m apart; \
         use a smaller radius"
    )]
    CornersOverlap { next: usize, needed: f32, apart: f32 },
    #[error("the corner is too tight: on a road {width:.0} m wide, give it a radius of {radius} m or more")]
    TooTight { width: f32, radius: f32 },
    /// `steepest` is rise over run.
    #[error("the road is too steep: on this surface it may climb {:.0}% at most", .steepest * 100.0)]
    TooSteep { steepest: f32 },
    #[error("the crest or dip is too sharp; spread the change of height over more road")]
    SharpCrest,
    #[error("the banking changes by more than 1° a metre; move the points further apart")]
    SuddenBanking,
    #[error("the width changes too suddenly; move the points further apart")]
    SuddenWidth,
    #[error("a gap or a loop needs {length:.0} m of straight, level road round its point")]
    StuntNeedsStraight { length: f32 },
    #[error("a wall ride needs a corner with a `radius`, whose arc is at least {length:.0} m long")]
    WallRideNeedsArc { length: f32 },
    #[error(
        "the stunt is too near the grid, the road's end, a tunnel or another stunt; move it further away"
    )]
    StuntTooNear,
    /// In square kilometres.
    #[error("by here the track has more than {limit} km² of land; use a shorter road or a smaller `reach`")]
    TooMuchLand { limit: f32 },
    #[error("by here the arena's rim is longer than {limit} m")]
    ArenaTooLarge { limit: f32 },
    #[error("too many stretches of road meet here")]
    Knot,
    #[error(
        "the road runs into itself near point {other}; keep the two {apart:.1} m apart, centre to centre, or \
         raise one {headroom:.1} m above the other for a bridge"
    )]
    RunsIntoItself { other: usize, apart: f32, headroom: f32 },
}

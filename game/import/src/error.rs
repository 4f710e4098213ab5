//! Why a map file gives no track.

use hairpin_sim::ContentError;

use super::{Change, Doubt, LAP_LENGTH, MAX_BYTES, MAX_POINTS, MAX_SPAN};

/// Each displays as one line that names the cause and the remedy.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    #[error("{0}")]
    Io(std::io::Error),
    #[error("it holds more than {} MiB; export only the circuit, or fewer laps", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it has more than {MAX_POINTS} points; export only the circuit")]
    TooManyPoints,
    #[error("it is empty")]
    Empty,
    #[error("it is {what}; {remedy}")]
    OtherFormat { what: &'static str, remedy: &'static str },
    #[error(
        "it is only a link to a map elsewhere; export the map again, without \"Keep data up to date\" or a network link"
    )]
    OnlyLink,
    #[error("it is a map of many roads, and marks none as a raceway; export only the roads of the circuit")]
    ManyRoads,
    #[error("line {line}: {problem}")]
    Line { line: usize, problem: String },
    /// A fault that belongs to no one line.
    #[error("{0}")]
    Unreadable(String),
    #[error("it has no line of three points or more; draw the circuit as a line or a polygon")]
    NoLine,
    #[error(
        "it is no loop: the line is {length:.0} m long and ends {gap:.0} m from its start, and a gap of at \
         most {widest:.0} m is closed; {remedy}"
    )]
    NoLoop { length: f64, gap: f64, widest: f64, remedy: &'static str },
    #[error("it holds several loops ({0}); choose one with --loop N")]
    SeveralLoops(String),
    #[error(
        "it gives a lap of {length:.0} m, but {doubt}; record a few whole laps, or take this one anyway with --loop \
         {number}"
    )]
    InDoubt { doubt: Doubt, length: f64, number: usize },
    /// With a fault in the file that may be the cause.
    #[error("{error} ({})", .note.to_string().trim_end_matches('.'))]
    After { error: Box<Self>, note: Change },
    #[error("there is no loop {wanted}; the file has {count}")]
    NoSuchLoop { wanted: usize, count: usize },
    #[error(
        "a lap is {:.0} m long, and must be {} m to {} km; check the file's units",
        .0, LAP_LENGTH.start(), LAP_LENGTH.end() / 1000.0
    )]
    Length(f64),
    #[error("it is {:.1} km across, and a track may be {} km at most", .0 / 1000.0, MAX_SPAN / 1000.0)]
    TooWide(f64),
    #[error("its roads are too tangled to race; leave out a part that crosses or doubles back ({0})")]
    Tangled(ContentError),
    #[error(
        "its line is a scribble, with no room for a road; check the file's units and the order of its points"
    )]
    Scribble,
}

impl ImportError {
    pub(super) fn other(what: &'static str, remedy: &'static str) -> Self {
        Self::OtherFormat { what, remedy }
    }
}

impl From<std::io::Error> for ImportError {
    fn from(error: std::io::Error) -> Self {
        if error.kind() == std::io::ErrorKind::FileTooLarge { Self::TooLarge } else { Self::Io(error) }
    }
}

/// A piece of the file, short and clean enough for a message.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", hairpin_netcode::clean_text(text, 40))
}

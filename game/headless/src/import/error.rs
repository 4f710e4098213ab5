//! Why a map file gives no track.

use hairpin_sim::ContentError;

use super::{LAP_LENGTH, MAX_BYTES, MAX_SPAN};

/// Each displays as one line that names the cause and the remedy.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    #[error("{0}")]
    Io(#[from] std::io::Error),
    #[error("it holds more than {} MiB; export only the circuit, or fewer laps", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it is empty")]
    Empty,
    #[error("it is {0}; save it as GeoJSON, GPX, KML, KMZ or CSV")]
    OtherFormat(&'static str),
    #[error("line {line}: {problem}")]
    Line { line: usize, problem: String },
    /// A fault that belongs to no one line.
    #[error("{0}")]
    Unreadable(String),
    #[error("it has no line of three points or more; draw the circuit as a line or a polygon")]
    NoLine,
    #[error(
        "it is no loop: the line is {length:.0} m long and ends {gap:.0} m from its start, and a gap of at \
         most {widest:.0} m is closed; carry the line on to its start"
    )]
    NoLoop { length: f64, gap: f64, widest: f64 },
    #[error("it holds several loops ({0}); choose one with --loop N")]
    SeveralLoops(String),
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
    /// A complaint about the place `byte` bytes into `text`.
    pub(super) fn at(text: &str, byte: usize, problem: impl Into<String>) -> Self {
        let line = 1 + text.bytes().take(byte).filter(|&byte| byte == b'\n').count();
        Self::Line { line, problem: problem.into() }
    }
}

/// A piece of the file, short and clean enough for a message.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", hairpin_netcode::clean_text(text, 40))
}

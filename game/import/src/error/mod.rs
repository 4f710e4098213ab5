//! Why a map file gives no track.

mod format;
mod line;

use hairpin_content::{ContentError, EditError};

pub use self::format::{OtherFormat, Remedy};
pub use self::line::LineProblem;
use super::{Change, Doubt, LAP_LENGTH, MAX_BYTES, MAX_POINTS, MAX_SPAN};

const ADD_HEADING: &str = "put a heading such as \"x,y\" (metres) or \"lat,lon\" above the numbers";

/// Each displays as one line that names the cause and the remedy.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("{0}")]
    Io(std::io::Error),
    #[error("it holds more than {} MiB; export only the circuit, or fewer laps", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it has more than {MAX_POINTS} points; export only the circuit")]
    TooManyPoints,
    #[error("it is empty")]
    Empty,
    #[error("it is {0}; {remedy}", remedy = .0.remedy())]
    OtherFormat(OtherFormat),
    #[error(
        "it is only a link to a map elsewhere; export the map again, without \"Keep data up to date\" or a network link"
    )]
    OnlyLink,
    #[error("it is a map of many roads, and marks none as a raceway; export only the roads of the circuit")]
    ManyRoads,
    #[error("line {line}: {problem}")]
    Line { line: usize, problem: LineProblem },
    /// With the zip library's message.
    #[error("the archive is damaged ({0}); download or export it again")]
    DamagedArchive(String),
    #[error("the archive is damaged (it breaks off); download or export it again")]
    ArchiveCutShort,
    #[error("it has no ways with their nodes; ask Overpass for the ways with `out geom;`")]
    NoOsmWays,
    #[error("the FIT file is damaged; export it again, or as GPX")]
    DamagedFit,
    #[error("the FIT file has no positions; choose an activity that was recorded with GPS on")]
    FitWithoutPositions,
    #[error("the VBO file has no [data]; export it again, or as CSV")]
    VboWithoutData,
    #[error("the VBO file has no `{column}` in its [column names]; export it again, or as CSV")]
    VboWithoutColumn { column: &'static str },
    #[error("the receiver that wrote this NMEA log never had a position")]
    NmeaWithoutPositions,
    #[error("{x}, {y} is not a longitude and a latitude, in that order; save the file in WGS 84 (EPSG:4326)")]
    NotDegrees { x: f32, y: f32 },
    #[error("\"{text}\" is not a type of GeoJSON geometry")]
    UnknownGeometry { text: String },
    #[error("both coordinates are in one cell; put them in two columns, under \"lat\" and \"lon\"")]
    PairInOneCell,
    #[error("it has a heading, but no numbers under it")]
    OnlyHeading,
    #[error("its columns are not known; {ADD_HEADING}")]
    UnknownColumns,
    #[error("it has {count} lines, and at most {limit} are read; export only the circuit")]
    TooManyLines { count: usize, limit: usize },
    #[error("it has no line of three points or more; draw the circuit as a line or a polygon")]
    NoLine,
    #[error(
        "it is no loop: the line is {length:.0} m long and ends {gap:.0} m from its start, and a gap of at \
         most {widest:.0} m is closed; {remedy}"
    )]
    NoLoop { length: f64, gap: f64, widest: f64, remedy: Remedy },
    /// The name and the length in metres of each.
    #[error("it holds several loops ({}); choose one with --loop N", numbered(.0))]
    SeveralLoops(Vec<(String, f32)>),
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
    /// A track file cannot hold one of the options.
    #[error("{0}")]
    Refused(#[from] EditError),
    #[error(
        "its line is a scribble, with no room for a road; check the file's units and the order of its points"
    )]
    Scribble,
}

impl ImportError {
    /// Whether the file has a line, but one that does not close. It may do for a sprint.
    pub fn is_no_loop(&self) -> bool {
        match self {
            Self::After { error, .. } => error.is_no_loop(),
            error => matches!(error, Self::NoLoop { .. }),
        }
    }
}

fn numbered(loops: &[(String, f32)]) -> String {
    let entries =
        (1..).zip(loops).map(|(number, (name, length))| format!("{number}: \"{name}\", {length:.0} m"));
    Vec::from_iter(entries).join("; ")
}

impl From<OtherFormat> for ImportError {
    fn from(format: OtherFormat) -> Self {
        Self::OtherFormat(format)
    }
}

impl From<std::io::Error> for ImportError {
    fn from(error: std::io::Error) -> Self {
        if error.kind() == std::io::ErrorKind::FileTooLarge { Self::TooLarge } else { Self::Io(error) }
    }
}

/// A piece of the file, short and clean enough for a message.
pub(super) fn excerpt(text: &str) -> String {
    hairpin_netcode::clean_text(text, 40)
}

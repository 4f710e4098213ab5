//! Cars and tracks as text: the built-in files, and the reader that every such file goes through.

mod nesting;
mod table;

pub use nesting::check_toml_nesting;
pub(crate) use table::{Document, Named, Table};

/// Why a car or a track cannot be used.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ContentError {
    #[error("the file has {bytes} bytes, and at most {limit} are allowed")]
    TooLarge { bytes: usize, limit: usize },
    #[error("line {line}: {problem}")]
    Syntax { line: usize, problem: String },
    #[error("line {line}: `{key}` {problem}")]
    Key { line: usize, key: String, problem: String },
    /// A fault in a track's shape. `point` counts the file's points from 1.
    #[error("near point {point} (x {x:.0}, z {z:.0}): {problem}")]
    Place { point: usize, x: f32, z: f32, problem: String },
    /// A fault of the track as a whole.
    #[error("{0}")]
    Track(String),
}

impl ContentError {
    /// A complaint from a TOML parser about the place `byte` bytes into `source`, with the key that it is at.
    pub fn in_toml(source: &str, byte: usize, complaint: &str) -> Self {
        table::syntax_error(source, byte, complaint)
    }
}

/// A car or track that is part of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltIn {
    pub id: &'static str,
    /// Its TOML file.
    pub source: &'static str,
}

macro_rules! built_in {
    ($folder:literal, $id:literal) => {
        BuiltIn { id: $id, source: include_str!(concat!("../../../../assets/", $folder, "/", $id, ".toml")) }
    };
}

/// An unlisted oval for tests: a lap takes about ten seconds.
pub const TEST_TRACK: BuiltIn = built_in!("tracks", "test");

/// From the gentlest to the fastest.
pub fn built_in_cars() -> &'static [BuiltIn] {
    &[
        built_in!("cars", "roadster"),
        built_in!("cars", "gt"),
        built_in!("cars", "rally"),
        built_in!("cars", "formula"),
    ]
}

/// The friendly circuit comes first.
pub fn built_in_tracks() -> &'static [BuiltIn] {
    &[
        built_in!("tracks", "orchard"),
        built_in!("tracks", "lighthouse"),
        built_in!("tracks", "viaduct"),
        built_in!("tracks", "speedbowl"),
        built_in!("tracks", "quarry"),
        built_in!("tracks", "summit"),
    ]
}

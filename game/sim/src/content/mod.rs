//! The built-in cars and tracks, and the reader that every TOML file of the game goes through.

mod deserializer;
mod file;
mod nesting;
mod table;

pub use file::TomlFile;
pub(crate) use table::{Document, Named, Table};

/// Why a car, a track or another TOML file cannot be used.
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

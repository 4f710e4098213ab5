//! Faults in a file.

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

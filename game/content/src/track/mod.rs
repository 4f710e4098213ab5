//! Track files.

mod spec;

pub use self::spec::{Landscape, TrackPoint, TrackSpec};

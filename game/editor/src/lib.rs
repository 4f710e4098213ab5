//! The track editor's tools, without a window.
//!
//! A [`Map`] says where a document's roads and things are. Each tool reads one, and returns the [`Edit`]s to make as one
//! batch. It changes nothing itself, so undo and building together need to know no tool.
//!
//! Places are (x, z) in metres, as in a track's file.

mod clip;
pub mod draw;
pub mod items;
pub mod kind;
mod map;
pub mod mend;
mod reshape;
mod rework;
mod riders;
mod road;
mod selection;
mod stroke;
pub mod stunts;
#[cfg(test)]
mod tests;

use glam::Vec2;
use hairpin_content::{Edit, ItemId, PointId};

pub use self::clip::{Clip, Pasting};
pub use self::map::{Map, Station};
pub use self::reshape::Reshape;
pub use self::riders::Riders;
pub use self::road::{Node, Road, RoadId, Stretch};
pub use self::selection::{Part, Selection};

/// What a track's file allows, in degrees.
pub const BANKING: std::ops::RangeInclusive<f32> = -10.0..=30.0;

/// Why a tool cannot do as it was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the line is too short")]
    ShortLine,
    #[error("it must be on a road")]
    OffRoad,
    #[error("it must be on the main road")]
    OffMainRoad,
    #[error("it must be on a bend")]
    NoBend,
    #[error("it is too near the start, an end or another stunt")]
    NoRoom,
}

pub type Outcome = Result<Vec<Edit>, Refusal>;

/// Names new points and things. They are random, so people who build together need not agree on them.
pub struct Ids(fastrand::Rng);

impl Ids {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// Another, for work on another thread.
    #[must_use]
    pub fn fork(&mut self) -> Self {
        Self(self.0.fork())
    }

    pub fn item(&mut self) -> ItemId {
        ItemId(self.next())
    }

    fn point(&mut self) -> PointId {
        PointId(self.next())
    }

    /// Above those that a file's entries are given.
    fn next(&mut self) -> u64 {
        self.0.u64(1 << 32..)
    }
}

/// To a tenth, which keeps a file readable and its share code short.
pub fn rounded(number: f32) -> f32 {
    (number * 10.0).round() / 10.0 + 0.0
}

fn rounded_place(place: Vec2) -> Vec2 {
    place.map(rounded)
}

/// 1 up to `flat` from the middle, and falling smoothly to 0 over a further `reach`.
fn bell(distance: f32, flat: f32, reach: f32) -> f32 {
    let share = ((distance.abs() - flat) / reach.max(f32::EPSILON)).clamp(0.0, 1.0);
    1.0 - share * share * (3.0 - 2.0 * share)
}

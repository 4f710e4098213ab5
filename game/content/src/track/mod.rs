//! Track files. A [`TrackSpec`] is what one says, and a [`TrackDocument`] is one that can be edited.

mod document;
mod edit;
mod entries;
mod features;
mod layout;
mod point;
mod props;
mod spec;
#[cfg(test)]
mod tests;

pub use self::document::TrackDocument;
pub use self::edit::{Edit, EditError, PointChange, PointId, Restore};
pub use self::features::{Features, Landform, Pad, PlacedScenery, Placement, Ramp};
pub use self::point::{PointFlags, PointKeys, Stunt, TrackPoint};
pub use self::props::{PlacedProp, PropKind};
pub use self::spec::{TrackKind, TrackSpec};

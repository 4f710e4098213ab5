//! Track files. A [`TrackSpec`] is what one says, and a [`TrackDocument`] is one that can be edited.

mod batch;
mod changes;
mod cutting;
mod document;
mod edit;
mod entries;
mod features;
mod fitting;
mod item;
mod layout;
mod point;
mod props;
mod snapshot;
mod spec;
#[cfg(test)]
mod tests;

pub use self::batch::Work;
pub use self::changes::Changes;
pub use self::document::TrackDocument;
pub use self::edit::{Edit, EditError, ItemId, PointChange, PointId, Restore};
pub use self::features::{Features, Landform, Pad, PlacedScenery, Placement, Ramp};
pub use self::item::{Item, LandKeys, PadKeys, PathKeys, PropsKeys, RampKeys, SceneryKeys};
pub use self::point::{PointFlags, PointKeys, Stunt, TrackPoint};
pub use self::props::{PlacedProp, PropKind};
pub use self::snapshot::Snapshot;
pub use self::spec::{TrackKind, TrackSpec};

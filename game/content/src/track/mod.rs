//! Track files. A [`TrackSpec`] is what one says, and a [`TrackDocument`] is one that can be edited.

mod document;
mod edit;
mod entries;
mod layout;
mod spec;
#[cfg(test)]
mod tests;

pub use self::document::TrackDocument;
pub use self::edit::{Edit, EditError, PointChange, PointId, Restore};
pub use self::spec::{Landscape, PointKeys, TrackPoint, TrackSpec};

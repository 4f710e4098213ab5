//! What a map says a line is.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Class {
    #[default]
    Untagged,
    Raceway,
    PitLane,
    /// Any other road or path.
    Street,
    /// A building, a fence, the edge of a field.
    NoRoad,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Road {
    pub(super) class: Class,
    /// It may be driven only from its first point to its last.
    pub(super) is_one_way: bool,
    /// The circuits that the map lists it in.
    pub(super) circuits: Vec<Circuit>,
}

/// An OpenStreetMap relation that lists the ways of one layout.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Circuit {
    pub(super) id: i64,
    pub(super) name: Option<String>,
}

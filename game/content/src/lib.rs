//! The text files that describe tracks and cars: read, check, edit and write.

mod barrier;
mod built_in;
mod error;
mod landscape;
mod reader;
mod scenery;
mod surface;
mod text_file;
mod track;

pub use crate::barrier::{BarrierChoice, BarrierKind};
pub use crate::built_in::{BuiltIn, TEST_TRACK, built_in_cars, built_in_tracks};
pub use crate::error::{Advice, ContentError, Expected, KeyProblem, ParserMessage, RoadProblem};
pub use crate::landscape::Landscape;
pub use crate::reader::{Named, Table, TomlFile, TomlTree};
pub use crate::scenery::SceneryKind;
pub use crate::surface::Surface;
pub use crate::text_file::{TextError, read_text_file, text_reader};
pub use crate::track::{
    Changes, Edit, EditError, Features, Item, ItemId, LandKeys, Landform, Pad, PadKeys, PathKeys, PlacedProp,
    PlacedScenery, Placement, PointChange, PointFlags, PointId, PointKeys, PropKind, PropsKeys, Ramp,
    RampKeys, Restore, SceneryKeys, Snapshot, Stunt, TrackDocument, TrackKind, TrackPoint, TrackSpec, Work,
};

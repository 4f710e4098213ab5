//! An entry of any list besides the points, as its file has it: a key that is left out is `None`.
//!
//! docs/TRACKS.md says what each key means. Places are (x, z), and headings are in degrees.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use toml_edit::Value;

use super::entries::{Entry, number, word};
use super::layout::List;
use super::point::{PointKeys, read_position};
use super::props::PropKind;
use super::spec::read_points;
use crate::{ContentError, SceneryKind, Surface, Table};

/// Its variant says which list it is in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Item {
    Path(PathKeys),
    Land(LandKeys),
    Ramp(RampKeys),
    Pad(PadKeys),
    Props(PropsKeys),
    Scenery(SceneryKeys),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PathKeys {
    pub width: Option<f32>,
    pub surface: Option<Surface>,
    pub points: Vec<PointKeys>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LandKeys {
    pub position: Vec2,
    pub to_x: Option<f32>,
    pub to_z: Option<f32>,
    pub radius: f32,
    pub rise: Option<f32>,
    pub flat: Option<f32>,
    pub surface: Option<Surface>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RampKeys {
    pub position: Vec2,
    pub heading: Option<f32>,
    pub width: Option<f32>,
    pub length: Option<f32>,
    pub height: Option<f32>,
    pub back: Option<f32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PadKeys {
    pub position: Vec2,
    pub heading: Option<f32>,
    pub width: Option<f32>,
    pub length: Option<f32>,
}

/// One prop, or a row or a stack of them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PropsKeys {
    pub kind: PropKind,
    pub position: Vec2,
    pub to_x: Option<f32>,
    pub to_z: Option<f32>,
    pub heading: Option<f32>,
    pub count: Option<u32>,
    pub layers: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SceneryKeys {
    pub kind: SceneryKind,
    pub position: Vec2,
    pub heading: Option<f32>,
    pub size: Option<f32>,
}

impl Item {
    pub(super) fn list(&self) -> List {
        match self {
            Self::Path(_) => List::Paths,
            Self::Land(_) => List::Land,
            Self::Ramp(_) => List::Ramps,
            Self::Pad(_) => List::Pads,
            Self::Props(_) => List::Props,
            Self::Scenery(_) => List::Scenery,
        }
    }

    /// Those of one list, once [`Features`](super::Features) has checked it against the limits. The points have none.
    pub(super) fn read_all(root: &Table<'_>, list: List) -> Result<Vec<Self>, ContentError> {
        root.entries_of(list.key()).filter_map(|table| Self::read(&table, list).transpose()).collect()
    }

    fn read(table: &Table<'_>, list: List) -> Result<Option<Self>, ContentError> {
        let number = |key| table.optional_number(key, f32::MIN..=f32::MAX);
        let whole = |key| table.optional_whole_number(key, 0..=u32::MAX);
        let (surface, heading) = (table.optional_choice("surface")?, number("heading")?);
        let (width, length, to_x, to_z) =
            (number("width")?, number("length")?, number("to_x")?, number("to_z")?);
        let position = read_position(table);
        Ok(Some(match list {
            List::Points => return Ok(None),
            List::Paths => {
                Self::Path(PathKeys { width, surface, points: read_points(table, 2, 0..=usize::MAX)? })
            }
            List::Land => {
                let (radius, rise, flat) =
                    (number("radius")?.unwrap_or_default(), number("rise")?, number("flat")?);
                Self::Land(LandKeys { position: position?, to_x, to_z, radius, rise, flat, surface })
            }
            List::Ramps => {
                let (height, back) = (number("height")?, number("back")?);
                Self::Ramp(RampKeys { position: position?, heading, width, length, height, back })
            }
            List::Pads => Self::Pad(PadKeys { position: position?, heading, width, length }),
            List::Props => {
                let (kind, count, layers) = (table.choice("kind")?, whole("count")?, whole("layers")?);
                Self::Props(PropsKeys { kind, position: position?, to_x, to_z, heading, count, layers })
            }
            List::Scenery => {
                let (kind, size) = (table.choice("kind")?, number("size")?);
                Self::Scenery(SceneryKeys { kind, position: position?, heading, size })
            }
        }))
    }

    /// Every key that its list allows, in the usual order, apart from a path's points.
    pub(super) fn entries(&self) -> Vec<Entry> {
        let numbers = |keys: &[(&'static str, Option<f32>)]| {
            Vec::from_iter(keys.iter().map(|&(key, value)| (key, value.map(number))))
        };
        let at = |place: Vec2| numbers(&[("x", Some(place.x)), ("z", Some(place.y))]);
        let whole = |count: Option<u32>| count.map(|count| Value::from(i64::from(count)));
        match *self {
            Self::Path(PathKeys { width, surface, .. }) => {
                vec![("width", width.map(number)), ("surface", surface.map(word))]
            }
            Self::Land(LandKeys { position, to_x, to_z, radius, rise, flat, surface }) => {
                let sizes = [
                    ("to_x", to_x),
                    ("to_z", to_z),
                    ("radius", Some(radius)),
                    ("rise", rise),
                    ("flat", flat),
                ];
                [at(position), numbers(&sizes), vec![("surface", surface.map(word))]].concat()
            }
            Self::Ramp(RampKeys { position, heading, width, length, height, back }) => {
                let sizes = [
                    ("heading", heading),
                    ("width", width),
                    ("length", length),
                    ("height", height),
                    ("back", back),
                ];
                [at(position), numbers(&sizes)].concat()
            }
            Self::Pad(PadKeys { position, heading, width, length }) => {
                [at(position), numbers(&[("heading", heading), ("width", width), ("length", length)])]
                    .concat()
            }
            Self::Props(PropsKeys { kind, position, to_x, to_z, heading, count, layers }) => {
                let line = numbers(&[("to_x", to_x), ("to_z", to_z), ("heading", heading)]);
                let counts = vec![("count", whole(count)), ("layers", whole(layers))];
                [vec![("kind", Some(word(kind)))], at(position), line, counts].concat()
            }
            Self::Scenery(SceneryKeys { kind, position, heading, size }) => {
                let sizes = numbers(&[("heading", heading), ("size", size)]);
                [vec![("kind", Some(word(kind)))], at(position), sizes].concat()
            }
        }
    }
}

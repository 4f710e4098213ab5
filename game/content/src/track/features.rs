//! A track file's lists besides its points: side roads, and what is placed on the land.

use glam::Vec2;

use super::layout::List;
use super::point::{COORDINATE, TrackPoint, read_position};
use super::props::{PlacedProp, join_props, read_props, read_row};
use super::spec::{TrackSpec, read_points};
use crate::{BarrierChoice, BarrierKind, ContentError, KeyProblem, SceneryKind, Surface, Table};

pub(super) const FEATURE_KEYS: &[&str] = &["paths", "land", "ramps", "pads", "props", "scenery"];

const MOST_PATHS: usize = 32;
const MOST_PATH_POINTS: usize = 1000;
const MOST_LANDFORMS: usize = 1000;
const MOST_RAMPS: usize = 500;
const MOST_PADS: usize = 500;
const MOST_SCENERY: usize = 1000;
const PATH_WIDTH: f32 = 8.0;

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Features {
    /// Side roads, each from its first point to its last.
    pub paths: Vec<Vec<TrackPoint>>,
    pub land: Vec<Landform>,
    pub ramps: Vec<Ramp>,
    pub pads: Vec<Pad>,
    pub props: Vec<PlacedProp>,
    pub scenery: Vec<PlacedScenery>,
}

/// Where something stands, and the way that it faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// (x, z)
    pub position: Vec2,
    /// Radians clockwise from north, which is -z.
    pub heading: f32,
}

/// A hill, a hollow or a patch of another surface, round a point or along a line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Landform {
    /// The ends of its middle line, which are the same for a round one.
    pub ends: [Vec2; 2],
    pub radius: f32,
    /// Metres by which its middle is raised; negative for a hollow.
    pub rise: f32,
    /// The share of the radius that has the full rise.
    pub flat: f32,
    pub surface: Option<Surface>,
}

/// It rises towards its heading, and its placement is under its lip.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ramp {
    pub placement: Placement,
    pub width: f32,
    pub length: f32,
    pub height: f32,
    /// The length of the slope down from the lip. With 0 the back is sheer.
    pub back: f32,
}

/// A boost pad on the ground. Its placement is its middle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pad {
    pub placement: Placement,
    pub width: f32,
    pub length: f32,
}

/// A tree, a rock or a building. Its front faces its heading.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlacedScenery {
    pub kind: SceneryKind,
    pub placement: Placement,
    /// Times the kind's own.
    pub size: f32,
}

impl Features {
    pub(super) fn read(root: &Table<'_>) -> Result<Self, ContentError> {
        let landform_keys = ["x", "z", "to_x", "to_z", "radius", "rise", "flat", "surface"];
        let ramp_keys = ["x", "z", "heading", "width", "length", "height", "back"];
        let scenery_keys = ["kind", "x", "z", "heading", "size"];
        Ok(Self {
            paths: root.optional_list("paths", MOST_PATHS, &["width", "surface", "points"], read_path)?,
            land: root.optional_list("land", MOST_LANDFORMS, &landform_keys, read_landform)?,
            ramps: root.optional_list("ramps", MOST_RAMPS, &ramp_keys, read_ramp)?,
            scenery: root.optional_list("scenery", MOST_SCENERY, &scenery_keys, read_scenery)?,
            pads: root.optional_list(
                "pads",
                MOST_PADS,
                &["x", "z", "heading", "width", "length"],
                read_pad,
            )?,
            props: read_props(root)?,
        })
    }

    /// Those of each entry of a list that [`read`](Self::read) has accepted.
    pub(super) fn read_each(root: &Table<'_>, list: List) -> Result<Vec<Self>, ContentError> {
        let read = |table: Table<'_>| {
            let mut own = Self::default();
            match list {
                List::Points => {}
                List::Paths => own.paths = vec![read_path(&table)?],
                List::Land => own.land = vec![read_landform(&table)?],
                List::Ramps => own.ramps = vec![read_ramp(&table)?],
                List::Pads => own.pads = vec![read_pad(&table)?],
                List::Props => own.props = read_row(&table)?,
                List::Scenery => own.scenery = vec![read_scenery(&table)?],
            }
            Ok(own)
        };
        root.entries_of(list.key()).map(read).collect()
    }

    /// Makes one list afresh from its entries, within the limits that are on all of them together.
    pub(super) fn join<'a>(
        &mut self,
        list: List,
        entries: impl Iterator<Item = &'a Self>,
    ) -> Result<(), KeyProblem> {
        fn at_most<'a, T: Clone + 'a>(
            most: usize,
            lists: impl Iterator<Item = &'a Vec<T>>,
        ) -> Result<Vec<T>, KeyProblem> {
            let all = Vec::from_iter(lists.flatten().cloned());
            if all.len() > most { Err(KeyProblem::TooMany { most }) } else { Ok(all) }
        }
        match list {
            List::Points => {}
            List::Paths => self.paths = at_most(MOST_PATHS, entries.map(|own| &own.paths))?,
            List::Land => self.land = at_most(MOST_LANDFORMS, entries.map(|own| &own.land))?,
            List::Ramps => self.ramps = at_most(MOST_RAMPS, entries.map(|own| &own.ramps))?,
            List::Pads => self.pads = at_most(MOST_PADS, entries.map(|own| &own.pads))?,
            List::Props => self.props = join_props(entries.map(|own| &own.props[..]))?,
            List::Scenery => self.scenery = at_most(MOST_SCENERY, entries.map(|own| &own.scenery))?,
        }
        Ok(())
    }
}

impl Placement {
    /// From the keys `x`, `z` and `heading`.
    pub(super) fn read(table: &Table<'_>) -> Result<Self, ContentError> {
        let degrees = table.optional_number("heading", -360.0..=360.0)?.unwrap_or(0.0);
        Ok(Self { position: read_position(table)?, heading: degrees.to_radians() })
    }
}

fn read_path(table: &Table<'_>) -> Result<Vec<TrackPoint>, ContentError> {
    let width = table.optional_number("width", TrackSpec::WIDTH)?.unwrap_or(PATH_WIDTH);
    let surface = table.optional_choice("surface")?.unwrap_or(Surface::Dirt);
    let points = read_points(table, 2, 2..=MOST_PATH_POINTS)?;
    Ok(points
        .into_iter()
        .map(|keys| keys.filled_in(width, surface, BarrierChoice::Is(BarrierKind::Open)))
        .collect())
}

fn read_landform(table: &Table<'_>) -> Result<Landform, ContentError> {
    let from = read_position(table)?;
    let to = Vec2::new(
        table.optional_number("to_x", COORDINATE)?.unwrap_or(from.x),
        table.optional_number("to_z", COORDINATE)?.unwrap_or(from.y),
    );
    Ok(Landform {
        ends: [from, to],
        radius: table.number("radius", 4.0..=1000.0)?,
        rise: table.optional_number("rise", -200.0..=200.0)?.unwrap_or(0.0),
        flat: table.optional_number("flat", 0.0..=0.95)?.unwrap_or(0.0),
        surface: table.optional_choice("surface")?,
    })
}

fn read_ramp(table: &Table<'_>) -> Result<Ramp, ContentError> {
    Ok(Ramp {
        placement: Placement::read(table)?,
        width: table.optional_number("width", 2.0..=30.0)?.unwrap_or(6.0),
        length: table.optional_number("length", 4.0..=40.0)?.unwrap_or(12.0),
        height: table.optional_number("height", 0.3..=10.0)?.unwrap_or(1.5),
        back: table.optional_number("back", 0.0..=40.0)?.unwrap_or(0.0),
    })
}

fn read_pad(table: &Table<'_>) -> Result<Pad, ContentError> {
    Ok(Pad {
        placement: Placement::read(table)?,
        width: table.optional_number("width", 2.0..=30.0)?.unwrap_or(4.0),
        length: table.optional_number("length", 4.0..=30.0)?.unwrap_or(6.0),
    })
}

fn read_scenery(table: &Table<'_>) -> Result<PlacedScenery, ContentError> {
    Ok(PlacedScenery {
        kind: table.choice("kind")?,
        placement: Placement::read(table)?,
        size: table.optional_number("size", 0.3..=4.0)?.unwrap_or(1.0),
    })
}

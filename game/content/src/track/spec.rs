//! The track file: its keys and their limits. docs/TRACKS.md describes each.

use std::ops::RangeInclusive;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::surface::Surface;
use crate::{ContentError, Named, RoadProblem, Table, TomlTree};

pub(super) const ROOT_KEYS: &[&str] =
    &["format", "name", "description", "landscape", "width", "surface", "run_off", "points"];
pub(super) const POINT_KEYS: &[&str] = &["x", "z", "height", "radius", "width", "banking", "surface", "jump"];

pub(super) const POINT_COUNT: RangeInclusive<usize> = 3..=10_000;
/// Metres from the origin along x and z.
const COORDINATE: RangeInclusive<f32> = -16_000.0..=16_000.0;
const DEFAULT_WIDTH: f32 = 12.0;
const DEFAULT_RUN_OFF: f32 = 5.0;

/// The country that a track lies in. It chooses the scenery, the ground beside the road and the barriers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Landscape {
    Meadow,
    Coast,
    Forest,
    Canyon,
    Snow,
}

impl Named for Landscape {
    const NAMES: &[(&str, Self)] = &[
        ("meadow", Self::Meadow),
        ("coast", Self::Coast),
        ("forest", Self::Forest),
        ("canyon", Self::Canyon),
        ("snow", Self::Snow),
    ];
}

impl Landscape {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|&(_, landscape)| landscape)
    }

    /// As a track file spells it.
    pub fn id(self) -> &'static str {
        self.word()
    }
}

/// A track as its author wrote it, with every number within its limits.
#[derive(Clone, Debug, PartialEq)]
pub struct TrackSpec {
    pub name: String,
    pub description: String,
    pub landscape: Landscape,
    pub run_off: f32,
    points: Vec<TrackPoint>,
}

/// A point with the track's defaults filled in.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TrackPoint {
    /// (x, z)
    pub position: Vec2,
    /// Without one, the road's height follows from the points that have one.
    pub height: Option<f32>,
    /// With one, the point is the tip of a corner that the road rounds with an arc.
    pub radius: Option<f32>,
    pub width: f32,
    /// Radians of lean into the turn.
    pub banking: f32,
    /// From here to the next point.
    pub surface: Surface,
    /// The height of a crest to fly over; 0 for none.
    pub jump: f32,
}

/// A point as its file has it: a key that is left out is `None`. [`TrackPoint`] says what each means.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PointKeys {
    /// (x, z)
    pub position: Vec2,
    pub height: Option<f32>,
    pub radius: Option<f32>,
    pub width: Option<f32>,
    /// In degrees.
    pub banking: Option<f32>,
    pub surface: Option<Surface>,
    pub jump: Option<f32>,
}

/// All that a track file says besides its points.
#[derive(Clone, Debug)]
pub(super) struct RootKeys {
    name: String,
    description: String,
    landscape: Landscape,
    width: f32,
    surface: Surface,
    run_off: f32,
}

impl TrackSpec {
    /// The largest track file, in bytes.
    pub const MAX_BYTES: usize = 1024 * 1024;
    /// Of the road, in metres.
    pub const WIDTH: RangeInclusive<f32> = 6.0..=30.0;

    pub fn parse(source: &str) -> Result<Self, ContentError> {
        let (root, points) = read_file(&TomlTree::parse(source, Self::MAX_BYTES)?)?;
        Ok(Self::new(root, points))
    }

    pub(super) fn new(root: RootKeys, points: impl IntoIterator<Item = PointKeys>) -> Self {
        let RootKeys { name, description, landscape, width, surface, run_off } = root;
        let points = points.into_iter().map(|keys| TrackPoint {
            position: keys.position,
            height: keys.height,
            radius: keys.radius,
            width: keys.width.unwrap_or(width),
            banking: keys.banking.unwrap_or(0.0).to_radians(),
            surface: keys.surface.unwrap_or(surface),
            jump: keys.jump.unwrap_or(0.0),
        });
        Self { name, description, landscape, run_off, points: points.collect() }
    }

    /// In driving order, from the start line.
    pub fn points(&self) -> &[TrackPoint] {
        &self.points
    }

    /// An error about the road at `place`, which belongs to the point with index `point`.
    pub fn fault(point: usize, place: Vec2, problem: RoadProblem) -> ContentError {
        ContentError::Place { point: point + 1, x: place.x, z: place.y, problem }
    }
}

pub(super) fn read_file(file: &TomlTree<'_>) -> Result<(RootKeys, Vec<PointKeys>), ContentError> {
    let table = file.root(ROOT_KEYS)?;
    let root = read_root(&table)?;
    let points = table.tables("points", POINT_COUNT, POINT_KEYS)?;
    Ok((root, points.iter().map(read_point).collect::<Result<_, _>>()?))
}

pub(super) fn read_root(table: &Table<'_>) -> Result<RootKeys, ContentError> {
    let (name, description) = table.name_and_description()?;
    Ok(RootKeys {
        name,
        description,
        width: table.optional_number("width", TrackSpec::WIDTH)?.unwrap_or(DEFAULT_WIDTH),
        surface: table.optional_choice("surface")?.unwrap_or_default(),
        landscape: table.choice("landscape")?,
        run_off: table.optional_number("run_off", 1.0..=10.0)?.unwrap_or(DEFAULT_RUN_OFF),
    })
}

pub(super) fn read_point(table: &Table<'_>) -> Result<PointKeys, ContentError> {
    Ok(PointKeys {
        position: Vec2::new(table.number("x", COORDINATE)?, table.number("z", COORDINATE)?),
        height: table.optional_number("height", -500.0..=5000.0)?,
        radius: table.optional_number("radius", 5.0..=2000.0)?,
        width: table.optional_number("width", TrackSpec::WIDTH)?,
        banking: table.optional_number("banking", -10.0..=30.0)?,
        surface: table.optional_choice("surface")?,
        jump: table.optional_number("jump", 0.0..=3.0)?,
    })
}

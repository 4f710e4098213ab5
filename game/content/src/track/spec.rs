//! The track file: its keys and their limits. docs/TRACKS.md describes each.

use std::ops::RangeInclusive;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::surface::Surface;
use crate::{ContentError, Document, Named, RoadProblem, Table};

const ROOT_KEYS: &[&str] =
    &["format", "name", "description", "landscape", "width", "surface", "run_off", "points"];
const POINT_KEYS: &[&str] = &["x", "z", "height", "radius", "width", "banking", "surface", "jump"];

const POINT_COUNT: RangeInclusive<usize> = 3..=10_000;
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
        Self::NAMES.iter().find(|(_, landscape)| *landscape == self).map_or("", |(id, _)| id)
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

impl TrackSpec {
    /// The largest track file, in bytes.
    pub const MAX_BYTES: usize = 1024 * 1024;
    /// Of the road, in metres.
    pub const WIDTH: RangeInclusive<f32> = 6.0..=30.0;

    pub fn parse(source: &str) -> Result<Self, ContentError> {
        let document = Document::parse(source, Self::MAX_BYTES)?;
        let root = document.root(ROOT_KEYS)?;
        let (name, description) = root.name_and_description()?;
        let width = root.optional_number("width", Self::WIDTH)?.unwrap_or(DEFAULT_WIDTH);
        let surface = root.optional_choice("surface")?.unwrap_or_default();
        let points = root.tables("points", POINT_COUNT, POINT_KEYS)?;
        Ok(Self {
            name,
            description,
            landscape: root.choice("landscape")?,
            run_off: root.optional_number("run_off", 1.0..=10.0)?.unwrap_or(DEFAULT_RUN_OFF),
            points: points.iter().map(|point| read_point(point, width, surface)).collect::<Result<_, _>>()?,
        })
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

fn read_point(table: &Table<'_>, width: f32, surface: Surface) -> Result<TrackPoint, ContentError> {
    Ok(TrackPoint {
        position: Vec2::new(table.number("x", COORDINATE)?, table.number("z", COORDINATE)?),
        height: table.optional_number("height", -500.0..=5000.0)?,
        radius: table.optional_number("radius", 5.0..=2000.0)?,
        width: table.optional_number("width", TrackSpec::WIDTH)?.unwrap_or(width),
        banking: table.optional_number("banking", -10.0..=30.0)?.unwrap_or(0.0).to_radians(),
        surface: table.optional_choice("surface")?.unwrap_or(surface),
        jump: table.optional_number("jump", 0.0..=3.0)?.unwrap_or(0.0),
    })
}

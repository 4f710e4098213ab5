//! The track file: its keys and their limits. docs/TRACKS.md describes each.

use std::ops::RangeInclusive;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::features::{FEATURE_KEYS, Features};
use super::point::{self, NEW_POINT_KEYS, PointKeys, TrackPoint};
use crate::{
    BarrierChoice, BarrierKind, ContentError, KeyProblem, Landscape, Named, RoadProblem, Surface, Table,
    TomlTree,
};

/// The newest version of the format.
pub(super) const FORMAT: u32 = 2;
const FIRST_ROOT_KEYS: &[&str] =
    &["format", "name", "description", "landscape", "width", "surface", "run_off"];
/// Those that format 2 added.
const NEW_ROOT_KEYS: &[&str] = &["kind", "barrier", "kerbs", "seed", "hills", "water", "reach"];

/// The top-level keys that hold one value each, in the order of docs/TRACKS.md.
pub(super) fn root_keys() -> impl Iterator<Item = &'static str> {
    FIRST_ROOT_KEYS.iter().chain(NEW_ROOT_KEYS).copied()
}

pub(super) const POINT_COUNT: RangeInclusive<usize> = 3..=10_000;
const DEFAULT_WIDTH: f32 = 12.0;
const DEFAULT_RUN_OFF: f32 = 5.0;
const DEFAULT_REACH: f32 = 150.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TrackKind {
    /// The last point joins the first.
    #[default]
    Circuit,
    /// From the first point to the last.
    Sprint,
    /// The points are its rim. It has no route.
    Arena,
}

impl Named for TrackKind {
    const NAMES: &[(&str, Self)] =
        &[("circuit", Self::Circuit), ("sprint", Self::Sprint), ("arena", Self::Arena)];
}

impl TrackKind {
    /// As a track file, JSON and translations spell it.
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
    pub kind: TrackKind,
    /// A corridor that no car can leave, as every track of format 1 is.
    pub is_enclosed: bool,
    /// Of the road where a point gives none, and of an arena's floor.
    pub surface: Surface,
    pub run_off: f32,
    pub has_kerbs: bool,
    /// Chooses the hills and the scenery.
    pub seed: u32,
    /// Multiplies the height of the landscape's hills.
    pub hills: f32,
    /// The height up to which the land is flooded. Without one, the landscape's own water lies below the road.
    pub water: Option<f32>,
    /// How many metres from a road the world's edge is.
    pub reach: f32,
    pub features: Features,
    points: Vec<TrackPoint>,
}

/// A track file's top-level keys, besides its lists.
#[derive(Clone, Debug)]
pub(super) struct RootKeys {
    pub(super) format: u32,
    name: String,
    description: String,
    landscape: Landscape,
    kind: TrackKind,
    pub(super) width: f32,
    surface: Surface,
    run_off: f32,
    pub(super) barrier: BarrierChoice,
    has_kerbs: bool,
    seed: u32,
    hills: f32,
    water: Option<f32>,
    reach: f32,
}

impl TrackSpec {
    /// The largest track file, in bytes.
    pub const MAX_BYTES: usize = 1024 * 1024;
    /// Of the road, in metres.
    pub const WIDTH: RangeInclusive<f32> = 6.0..=30.0;

    pub fn parse(source: &str) -> Result<Self, ContentError> {
        let (root, points, features) = read_file(&TomlTree::parse(source, Self::MAX_BYTES)?)?;
        Ok(Self::new(root, points, features))
    }

    pub(super) fn new(
        root: RootKeys,
        points: impl IntoIterator<Item = PointKeys>,
        features: Features,
    ) -> Self {
        let RootKeys {
            name,
            description,
            landscape,
            kind,
            surface,
            run_off,
            has_kerbs,
            seed,
            hills,
            water,
            reach,
            ..
        } = root;
        let points =
            points.into_iter().map(|keys| keys.filled_in(root.width, surface, root.barrier)).collect();
        let is_enclosed = root.format == 1;
        Self {
            name,
            description,
            landscape,
            kind,
            is_enclosed,
            surface,
            run_off,
            has_kerbs,
            seed,
            hills,
            water,
            reach,
            features,
            points,
        }
    }

    /// In driving order, from the start line.
    pub fn points(&self) -> &[TrackPoint] {
        &self.points
    }

    /// An error about the road at `place`, which belongs to the point with index `point`.
    pub fn fault(point: usize, place: Vec2, problem: RoadProblem) -> ContentError {
        // Adding zero turns -0 into 0.
        ContentError::Place { point: point + 1, x: place.x.round() + 0.0, z: place.y.round() + 0.0, problem }
    }
}

pub(super) fn read_file(file: &TomlTree<'_>) -> Result<(RootKeys, Vec<PointKeys>, Features), ContentError> {
    let root = read_root(file)?;
    let table = file.top();
    let points = read_points(&table, root.format, POINT_COUNT)?;
    Ok((root, points, Features::read(&table)?))
}

pub(super) fn read_root(file: &TomlTree<'_>) -> Result<RootKeys, ContentError> {
    let format = file.required_format(FORMAT)?;
    let new_keys = [NEW_ROOT_KEYS, FEATURE_KEYS].concat();
    let keys = [FIRST_ROOT_KEYS, &["points"], if format == 1 { &[] } else { &new_keys }].concat();
    let table = file.top().only(&keys).map_err(|error| blame_format(error, &new_keys))?;
    let (name, description) = table.name_and_description()?;
    let kind = table.optional_choice("kind")?.unwrap_or_default();
    let (barrier, seed) = match (format, kind) {
        (1, _) => {
            let of_name =
                name.bytes().fold(0_u32, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
            (BarrierChoice::Auto, of_name)
        }
        (_, TrackKind::Arena) => (BarrierChoice::Is(BarrierKind::Concrete), 0),
        _ => (BarrierChoice::Is(BarrierKind::Open), 0),
    };
    Ok(RootKeys {
        format,
        name,
        description,
        kind,
        width: table.optional_number("width", TrackSpec::WIDTH)?.unwrap_or(DEFAULT_WIDTH),
        surface: table.optional_choice("surface")?.unwrap_or_default(),
        landscape: table.choice("landscape")?,
        run_off: table.optional_number("run_off", 1.0..=10.0)?.unwrap_or(DEFAULT_RUN_OFF),
        barrier: table.optional_choice("barrier")?.unwrap_or(barrier),
        has_kerbs: table.optional_flag("kerbs")?.unwrap_or(kind != TrackKind::Arena),
        seed: table.optional_whole_number("seed", 0..=u32::MAX)?.unwrap_or(seed),
        hills: table.optional_number("hills", 0.0..=3.0)?.unwrap_or(1.0),
        water: table.optional_number("water", point::HEIGHT)?,
        reach: table.optional_number("reach", 30.0..=1000.0)?.unwrap_or(DEFAULT_REACH),
    })
}

pub(super) fn read_points(
    table: &Table<'_>,
    format: u32,
    count: RangeInclusive<usize>,
) -> Result<Vec<PointKeys>, ContentError> {
    let keys = [point::FIRST_POINT_KEYS, if format == 1 { &[] } else { NEW_POINT_KEYS }].concat();
    let points = table.tables("points", count, &keys).map_err(|error| blame_format(error, NEW_POINT_KEYS))?;
    points.iter().map(PointKeys::read).collect()
}

/// A key that is unknown only because the file says `format = 1` gets that as its cause.
fn blame_format(error: ContentError, new_keys: &[&str]) -> ContentError {
    match error {
        ContentError::Key { line, key, problem: KeyProblem::Unknown { .. } }
            if new_keys.iter().any(|new| new.eq_ignore_ascii_case(&key)) =>
        {
            ContentError::Key { line, key, problem: KeyProblem::NeedsFormat { format: FORMAT } }
        }
        error => error,
    }
}

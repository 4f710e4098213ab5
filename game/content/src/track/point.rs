//! One point of a road: its keys and their limits.

use std::ops::RangeInclusive;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::TrackSpec;
use crate::{BarrierChoice, ContentError, KeyProblem, Surface, Table};

pub(super) const FIRST_POINT_KEYS: &[&str] =
    &["x", "z", "height", "radius", "width", "banking", "surface", "jump"];
/// Those that format 2 added.
pub(super) const NEW_POINT_KEYS: &[&str] =
    &["barrier", "left", "right", "tunnel", "raised", "free", "gate", "boost", "gap", "loop", "wall_ride"];

/// Metres from the origin along x and z.
pub(super) const COORDINATE: RangeInclusive<f32> = -16_000.0..=16_000.0;
pub(super) const HEIGHT: RangeInclusive<f32> = -500.0..=5000.0;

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
    /// The height of a crest to fly over, or of a gap's lips; 0 for none.
    pub jump: f32,
    /// Left and right, from here to the next point.
    pub barriers: [BarrierChoice; 2],
    pub flags: PointFlags,
    pub stunt: Option<Stunt>,
}

/// A point's keys that are true or false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PointFlags {
    /// From here to the next point, the road runs through a tunnel.
    pub tunnel: bool,
    /// From here to the next point, the road stands on pillars and the land does not rise to it.
    pub raised: bool,
    /// From here to the next point there are no gates, so any way is allowed.
    pub free: bool,
    /// A gate stands here, besides those that are derived.
    pub gate: bool,
    /// A boost pad lies across the road here.
    pub boost: bool,
}

/// Something built into the road at a point.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stunt {
    /// So many metres of road are missing, between two ramps.
    Gap {
        length: f32,
    },
    Loop {
        height: f32,
    },
    /// The corner is banked like a wall.
    WallRide {
        degrees: f32,
    },
}

/// A point as its file has it: a key that is left out is `None`. [`TrackPoint`] says what each means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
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
    /// For both sides, unless `left` or `right` says otherwise.
    pub barrier: Option<BarrierChoice>,
    pub left: Option<BarrierChoice>,
    pub right: Option<BarrierChoice>,
    pub flags: PointFlags,
    pub stunt: Option<Stunt>,
}

impl TrackPoint {
    /// A plain point at `position`, with this one's height, width, surface and barriers.
    #[must_use]
    pub fn continued_to(self, position: Vec2) -> Self {
        let flags = PointFlags { raised: self.flags.raised, ..PointFlags::default() };
        Self { position, radius: None, banking: 0.0, jump: 0.0, flags, stunt: None, ..self }
    }
}

impl Stunt {
    pub(super) const KEYS: [&str; 3] = ["gap", "loop", "wall_ride"];

    /// Its key in a file, and that key's value.
    pub(super) fn entry(self) -> (&'static str, f32) {
        match self {
            Self::Gap { length } => ("gap", length),
            Self::Loop { height } => ("loop", height),
            Self::WallRide { degrees } => ("wall_ride", degrees),
        }
    }
}

impl PointKeys {
    pub(super) fn read(table: &Table<'_>) -> Result<Self, ContentError> {
        let flag = |key| table.optional_flag(key).map(Option::unwrap_or_default);
        Ok(Self {
            position: read_position(table)?,
            height: table.optional_number("height", HEIGHT)?,
            radius: table.optional_number("radius", 5.0..=2000.0)?,
            width: table.optional_number("width", TrackSpec::WIDTH)?,
            banking: table.optional_number("banking", -10.0..=30.0)?,
            surface: table.optional_choice("surface")?,
            jump: table.optional_number("jump", 0.0..=3.0)?,
            barrier: table.optional_choice("barrier")?,
            left: table.optional_choice("left")?,
            right: table.optional_choice("right")?,
            flags: PointFlags {
                tunnel: flag("tunnel")?,
                raised: flag("raised")?,
                free: flag("free")?,
                gate: flag("gate")?,
                boost: flag("boost")?,
            },
            stunt: read_stunt(table)?,
        })
    }

    pub(super) fn filled_in(self, width: f32, surface: Surface, barrier: BarrierChoice) -> TrackPoint {
        TrackPoint {
            position: self.position,
            height: self.height,
            radius: self.radius,
            width: self.width.unwrap_or(width),
            banking: self.banking.unwrap_or(0.0).to_radians(),
            surface: self.surface.unwrap_or(surface),
            jump: self.jump.unwrap_or(0.0),
            barriers: [self.left, self.right].map(|side| side.or(self.barrier).unwrap_or(barrier)),
            flags: self.flags,
            stunt: self.stunt,
        }
    }
}

/// The keys `x` and `z`.
pub(super) fn read_position(table: &Table<'_>) -> Result<Vec2, ContentError> {
    Ok(Vec2::new(table.number("x", COORDINATE)?, table.number("z", COORDINATE)?))
}

fn read_stunt(table: &Table<'_>) -> Result<Option<Stunt>, ContentError> {
    let given = [
        table.optional_number("gap", 6.0..=60.0)?.map(|length| Stunt::Gap { length }),
        table.optional_number("loop", 20.0..=45.0)?.map(|height| Stunt::Loop { height }),
        table.optional_number("wall_ride", 40.0..=80.0)?.map(|degrees| Stunt::WallRide { degrees }),
    ];
    let mut given = given.into_iter().flatten();
    match (given.next(), given.next()) {
        (Some(first), Some(second)) => {
            Err(table.error(second.entry().0, KeyProblem::NotWith { other: first.entry().0 }))
        }
        (only, _) => Ok(only),
    }
}

//! A track ready to race. It is built in stages, one a file:
//! `spec` → `outline` → `road` → `check` and `clearance` → `sides` → `shapes` and `terrain`.

mod check;
mod clearance;
mod index;
mod locate;
mod outline;
mod road;
mod section;
mod shapes;
mod sides;
mod terrain;

use std::fmt;
use std::sync::OnceLock;

use glam::{Mat3, Quat, Vec3};
use serde::{Deserialize, Serialize};

pub use hairpin_content::{Landscape, TrackPoint, TrackSpec};
pub use locate::Spot;
pub(crate) use locate::{Place, Stretch};
pub use section::{Barrier, BarrierKind, KERB_HEIGHT, Section, Side};
pub use terrain::Terrain;

use hairpin_content::ContentError;

use self::clearance::Clearance;
use self::road::Road;
use self::shapes::Shapes;
use crate::line::Lane;
use crate::math::around;

/// Pole position is this many sections behind the line, and each later slot this many more.
const POLE_SECTIONS: usize = 3;
const SLOT_SECTIONS: usize = 2;
/// The grid's two columns stand this share of the way from the centre line to the edges, up to a limit in m.
const COLUMN_SHARE: f32 = 0.48;
const WIDEST_COLUMN: f32 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    #[default]
    Forward,
    Reverse,
}

/// A starting place: the ground under a car's centre, and the way that the car faces.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GridSlot {
    pub position: Vec3,
    pub rotation: Quat,
}

pub struct Track {
    name: String,
    description: String,
    landscape: Landscape,
    direction: Direction,
    sections: Vec<Section>,
    spacing: f32,
    pub(crate) shapes: Shapes,
    /// Made when first asked for, since a server never draws it.
    terrain: OnceLock<Terrain>,
    /// The racing line's offsets in each lane, which every model of car shares.
    pub(crate) line_offsets: [OnceLock<Vec<f32>>; Lane::COUNT],
}

impl Track {
    /// Fails, naming the place, if the track cannot be raced.
    pub fn build(spec: &TrackSpec, direction: Direction) -> Result<Self, ContentError> {
        let mut road = Road::new(spec)?;
        check::check(&road)?;
        if direction == Direction::Reverse {
            road.reverse();
        }
        let sections = sides::sections(spec, &road, &Clearance::new(&road)?);
        Ok(Self {
            name: spec.name.clone(),
            description: spec.description.clone(),
            landscape: spec.landscape,
            direction,
            shapes: Shapes::new(&sections)?,
            sections,
            spacing: road.spacing,
            terrain: OnceLock::new(),
            line_offsets: Default::default(),
        })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn description(&self) -> &str {
        &self.description
    }

    pub fn landscape(&self) -> Landscape {
        self.landscape
    }

    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// Of the centre line, seen from above.
    pub fn length(&self) -> f32 {
        self.spacing * self.sections.len() as f32
    }

    /// In driving order from the start line. The last joins the first.
    pub fn sections(&self) -> &[Section] {
        &self.sections
    }

    /// The distance from each section to the next.
    pub fn spacing(&self) -> f32 {
        self.spacing
    }

    /// The index of the section at or before `distance` from the start line, on any lap.
    pub fn section_index(&self, distance: f32) -> usize {
        (distance.rem_euclid(self.length()) / self.spacing) as usize % self.sections.len()
    }

    pub fn terrain(&self) -> &Terrain {
        self.terrain.get_or_init(|| Terrain::new(&self.sections))
    }

    /// Slot 0 is pole position. The grid follows the road, so every track holds a full field.
    pub fn grid_slot(&self, slot: usize) -> GridSlot {
        let (behind, offset) = self.grid_place(slot);
        self.pose(around(0, -(behind as isize), self.sections.len()), offset)
    }

    /// How many sections a slot is behind the line, and its offset from the centre.
    pub(crate) fn grid_place(&self, slot: usize) -> (usize, f32) {
        let behind = POLE_SECTIONS + SLOT_SECTIONS * slot;
        (behind, self.column(behind, slot))
    }

    /// The offset of the grid's left column for an even `count` and of its right for an odd one, so many
    /// sections `behind` the line.
    pub(crate) fn column(&self, behind: usize, count: usize) -> f32 {
        let column = (self.section(0, -(behind as isize)).half_width * COLUMN_SHARE).min(WIDEST_COLUMN);
        if count.is_multiple_of(2) { -column } else { column }
    }

    /// Lying on the ground at a section, `offset` right of its centre, and facing along the road.
    pub(crate) fn pose(&self, section: usize, offset: f32) -> GridSlot {
        let Section { right, .. } = self.sections[section];
        let position = self.sections[section].point(offset);
        let up = self.normal(&Place { section, fraction: 0.0, offset, ground: position });
        GridSlot {
            position,
            rotation: Quat::from_mat3(&Mat3::from_cols(right, up, right.cross(up))).normalize(),
        }
    }
}

impl fmt::Debug for Track {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Track")
            .field("name", &self.name)
            .field("length", &self.length())
            .finish_non_exhaustive()
    }
}

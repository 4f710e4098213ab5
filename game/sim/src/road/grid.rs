//! Places at which a car or a prop can stand.

use glam::{Mat3, Quat, Vec3};

use super::{Place, Road, Section};

/// Pole position is this many sections behind the line, and each later slot this many more.
const POLE_SECTIONS: usize = 3;
const SLOT_SECTIONS: usize = 2;
/// The grid's two columns stand this share of the way from the centre line to the edges, up to a limit in m.
const COLUMN_SHARE: f32 = 0.48;
const WIDEST_COLUMN: f32 = 3.0;

/// A starting place: the ground under a car's centre, and the way that the car faces.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GridSlot {
    pub position: Vec3,
    pub rotation: Quat,
}

/// A place on the road, counted back from the start line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StandingPlace {
    /// In sections.
    pub(crate) behind: usize,
    /// Metres right of the centre line.
    pub(crate) offset: f32,
}

impl Road {
    /// Slot 0 is pole position. The grid follows the road, so every track holds a full field.
    pub fn grid_slot(&self, slot: usize) -> GridSlot {
        let place = self.grid_place(slot);
        self.pose(self.section_behind_line(place.behind), place.offset)
    }

    pub(crate) fn grid_place(&self, slot: usize) -> StandingPlace {
        self.in_column(POLE_SECTIONS + SLOT_SECTIONS * slot, slot)
    }

    /// In the grid's left column for an even `count` and in its right for an odd one.
    pub(crate) fn in_column(&self, behind: usize, count: usize) -> StandingPlace {
        let column =
            (self.sections[self.section_behind_line(behind)].half_width * COLUMN_SHARE).min(WIDEST_COLUMN);
        StandingPlace { behind, offset: if count.is_multiple_of(2) { -column } else { column } }
    }

    pub(crate) fn section_behind_line(&self, behind: usize) -> usize {
        self.index(self.start, -(behind as isize))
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

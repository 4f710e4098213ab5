//! The way round a track: its road in driving order, and distances along it. Laps, the racing line, the aids and
//! the AI follow it. What a car can touch is the [`World`](crate::World).

mod distance;
mod grid;
mod locate;
mod section;

use std::sync::OnceLock;

pub(crate) use self::distance::TrackDistance;
pub use self::grid::GridSlot;
pub(crate) use self::grid::StandingPlace;
pub(crate) use self::locate::Place;
pub use self::section::{Barrier, BarrierKind, KERB_HEIGHT, Section, Side};
use crate::line::Lane;
use crate::math::around;

#[derive(Debug)]
pub struct Route {
    sections: Vec<Section>,
    spacing: f32,
    /// The racing line's offsets in each lane, which every model of car shares.
    pub(crate) line_offsets: [OnceLock<Vec<f32>>; Lane::COUNT],
}

impl Route {
    /// A loop through `sections`, which are `spacing` metres apart.
    pub(crate) fn new(sections: Vec<Section>, spacing: f32) -> Self {
        Self { sections, spacing, line_offsets: Default::default() }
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

    /// The index of the section `by` places on from section `index`.
    pub(crate) fn index(&self, index: usize, by: isize) -> usize {
        around(index, by, self.sections.len())
    }
}

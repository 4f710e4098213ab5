//! A road as a list of sections, and places and distances along it. It is a loop, or a line with two ends.

mod chart;
mod distance;
mod grid;
mod locate;
mod section;

use std::sync::{Arc, OnceLock};

use glam::Vec2;

pub(crate) use self::chart::Chart;
pub(crate) use self::distance::TrackDistance;
pub use self::grid::GridSlot;
pub(crate) use self::grid::StandingPlace;
pub(crate) use self::locate::Place;
pub use self::section::{Barrier, EDGE_LINE_INSET, EDGE_LINE_WIDTH, Feature, KERB_HEIGHT, Section, Side};
use crate::line::{Lane, Path};
use crate::math::plan;
use crate::topology::Topology;

#[derive(Debug)]
pub struct Road {
    sections: Vec<Section>,
    spacing: f32,
    topology: Topology,
    /// Whether any section [is steep](Section::is_steep).
    pub(crate) has_steep: bool,
    /// The section on the start line. A line's finish is as far from its other end.
    start: usize,
    /// The racing line's path in each lane, which every model of car shares.
    pub(crate) paths: [OnceLock<Arc<Path>>; Lane::COUNT],
}

impl Road {
    /// The `sections` are `spacing` metres apart.
    pub(crate) fn new(sections: Vec<Section>, spacing: f32, is_loop: bool, start: usize) -> Self {
        let topology = Topology { len: sections.len(), is_loop };
        Self {
            has_steep: sections.iter().any(Section::is_steep),
            sections,
            spacing,
            topology,
            start,
            paths: Default::default(),
        }
    }

    /// Whether the last section joins the first.
    pub fn is_loop(&self) -> bool {
        self.topology.is_loop
    }

    /// From the start line to the finish line, along the centre line as seen from above. A stunt loop counts in full.
    pub fn length(&self) -> f32 {
        self.spacing * self.lap_sections() as f32
    }

    /// In driving order.
    pub fn sections(&self) -> &[Section] {
        &self.sections
    }

    /// The index of the section on the start line. Round a loop it is 0.
    pub fn start(&self) -> usize {
        self.start
    }

    /// The index of the section on the finish line. Round a loop it is 0.
    pub fn finish(&self) -> usize {
        self.index(self.start, self.lap_sections() as isize)
    }

    /// The distance from each section to the next.
    pub fn spacing(&self) -> f32 {
        self.spacing
    }

    /// The index of the section at or before `distance` from the start line, on any lap. Beyond an end it is that end.
    pub fn section_index(&self, distance: f32) -> usize {
        if self.is_loop() {
            (distance.rem_euclid(self.length()) / self.spacing) as usize % self.sections.len()
        } else {
            self.index(self.start, (distance / self.spacing).floor() as isize)
        }
    }

    /// The index of the section `by` places on from section `index`. It wraps round a loop, and stops at an end.
    pub fn index(&self, index: usize, by: isize) -> usize {
        self.topology.index(index, by)
    }

    /// Whether there is road from section `index` to the next: not in a gap, and not after the last of a line.
    pub fn has_strip(&self, index: usize) -> bool {
        index < self.topology.links()
            && [0, 1].iter().all(|&by| self.section(index, by).feature != Some(Feature::Gap))
    }

    pub(crate) fn topology(&self) -> Topology {
        self.topology
    }

    /// From the start line to the finish line.
    pub(crate) fn lap_sections(&self) -> usize {
        self.topology.links() - 2 * self.start
    }

    /// About the nearest to `place`, seen from above, of `count` sections from section `first` on.
    pub(crate) fn nearest_section(&self, place: Vec2, first: usize, count: usize) -> usize {
        const STRIDE: usize = 4;
        let distance = |i: usize| plan(self.sections[i].centre).distance_squared(place);
        let tried = (0..count).step_by(STRIDE).map(|by| self.index(first, by as isize));
        tried.map(|i| (distance(i), i)).min_by(|a, b| a.0.total_cmp(&b.0)).map_or(first, |(_, i)| i)
    }
}

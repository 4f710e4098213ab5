//! The way through a track that is timed: its main road in driving order, and the gates that a car must pass.

use std::sync::Arc;

use crate::road::{Feature, Road, TrackDistance};

/// A car that is reset has at least this much road before a gap or a loop, m.
pub(crate) const RUN_UP: f32 = 200.0;

/// Its gates are counted from 0, the start line, on through every lap; those before the line count back from -1.
#[derive(Clone, Debug)]
pub struct Route {
    road: Arc<Road>,
    gates: Vec<Gate>,
}

/// A line across the road that a car must cross between its two ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gate {
    /// An index into the main road's sections.
    pub section: usize,
    /// Its left and right ends, in metres right of the centre line.
    pub edges: [f32; 2],
}

impl Route {
    pub(crate) fn new(road: Arc<Road>, gates: Vec<Gate>) -> Self {
        Self { road, gates }
    }

    /// In driving order. The first is the start line, and a sprint's last is its finish line. An enclosed track has
    /// none, since no car can leave its road.
    pub fn gates(&self) -> &[Gate] {
        &self.gates
    }

    /// The index of the gate with this number, and how far into the race it is. None beyond a sprint's lines.
    pub(crate) fn gate(&self, number: i32) -> Option<(usize, TrackDistance)> {
        let count = self.gates.len() as i32;
        let (lap, index) = (number.checked_div_euclid(count)?, number.rem_euclid(count) as usize);
        let section = i64::from(lap) * self.road.lap_sections() as i64
            + (self.gates[index].section - self.road.start()) as i64;
        (lap == 0 || self.road.is_loop()).then(|| (index, TrackDistance::at_section(section)))
    }

    /// The number of the last gate at or behind a place that is `behind` sections before the start line.
    pub(crate) fn gate_behind(&self, behind: usize) -> i32 {
        let here = TrackDistance::at_section(-(behind as i64));
        (i32::MIN..=0).rev().find(|&number| self.gate(number).is_none_or(|(_, at)| at <= here)).unwrap_or(0)
    }

    /// Where a car starts again after it has passed the gate with this number: at that gate, unless a stunt after it
    /// needs a longer run-up.
    pub(crate) fn restart(&self, number: i32) -> Option<TrackDistance> {
        let (road, (index, distance)) = (&self.road, self.gate(number)?);
        let run_up = (RUN_UP / road.spacing()) as isize;
        let needs_speed = |by: isize| {
            matches!(road.section(self.gates[index].section, by).feature, Some(Feature::Gap | Feature::Loop))
        };
        let is_in_a_stunt = |by: isize| road.section(self.gates[index].section, by).is_stunt();
        let mut stunt = (0..run_up).find(|&by| needs_speed(by));
        let clear = (-(road.lap_sections() as isize)..=0).rev().find(|&by| {
            if needs_speed(by) {
                stunt = Some(by);
            }
            stunt.is_none_or(|stunt| stunt - by >= run_up) && !is_in_a_stunt(by)
        });
        Some(distance.after_sections(clear.unwrap_or(0) as i64))
    }
}

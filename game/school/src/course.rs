//! The places on a lesson's track that prompts and verdicts speak of. Distances are metres from the start line.

use std::ops::Range;
use std::sync::Arc;

use glam::Vec3;
use hairpin_sim::{Feature, Goal, Road, Section, Team, Telemetry, Track};

/// The road is in a corner where it bends more than this, 1/m.
const BENDING: f32 = 1.0 / 150.0;
/// What goes wrong within so many metres before a corner, and after it, belongs to that corner.
const APPROACH: f32 = 25.0;
const EXIT: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    /// Right is positive.
    pub(crate) fn of(number: f32) -> Self {
        if number < 0.0 { Self::Left } else { Self::Right }
    }

    pub(crate) fn sign(self) -> f32 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }

    pub fn other(self) -> Self {
        Self::of(-self.sign())
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Corner {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) start: f32,
    pub(crate) end: f32,
    pub(crate) inside: Side,
}

impl Corner {
    /// The distance at a share of the way through it.
    pub(crate) fn at(&self, share: f32) -> f32 {
        self.start + (self.end - self.start) * share
    }
}

pub(crate) struct Course {
    pub(crate) road: Arc<Road>,
    pub(crate) corners: Vec<Corner>,
    /// From the lip of a jump to the lip that it lands on.
    pub(crate) gap: Option<Range<f32>>,
    /// In an arena, the one to score in.
    pub(crate) goal: Option<Goal>,
}

impl Course {
    pub(crate) fn of(track: &Track) -> Self {
        let road = track.road().clone();
        let goal = track.arena().map(|arena| *arena.pitch().goal_of(Team::Peaks));
        let sections = if goal.is_some() { &[] } else { road.sections() };
        let bend = |at: &Section| (at.curvature.abs() > BENDING).then(|| Side::of(at.curvature));
        let runs = sections.chunk_by(|a, b| bend(a) == bend(b));
        let bends = runs.filter_map(|run| Some((bend(&run[0])?, run[0].distance, run.last()?.distance)));
        let corners =
            bends.zip(1..).map(|((inside, start, end), number)| Corner { number, start, end, inside });
        let mut missing = sections.iter().filter(|at| at.feature == Some(Feature::Gap)).map(|at| at.distance);
        let gap = missing
            .next()
            .zip(missing.next_back())
            .map(|(from, to)| from - road.spacing()..to + road.spacing());
        Self { corners: corners.collect(), gap, goal, road }
    }

    pub(crate) fn section(&self, distance: f32) -> &Section {
        &self.road.sections()[self.road.section_index(distance)]
    }

    /// The ground `offset` metres right of the centre line.
    pub(crate) fn point(&self, distance: f32, offset: f32) -> Vec3 {
        let section = self.section(distance);
        section.point(offset) + section.forward * (distance - section.distance)
    }

    /// Metres right of the centre line.
    pub(crate) fn offset_of(&self, car: &Telemetry) -> f32 {
        let section = self.section(car.distance);
        (car.position - section.centre).dot(section.right)
    }

    /// The corner that a car at this distance is in, has just left or is about to enter.
    pub(crate) fn corner_at(&self, distance: f32) -> Option<&Corner> {
        let within = |before: f32, after: f32| {
            self.corners.iter().find(|corner| (corner.start - before..corner.end + after).contains(&distance))
        };
        within(0.0, 0.0).or_else(|| within(0.0, EXIT)).or_else(|| within(APPROACH, 0.0))
    }

    /// From the end of the corner before to the end of this one.
    pub(crate) fn way_through(&self, corner: &Corner) -> Range<f32> {
        self.corners[..corner.number - 1].last().map_or(0.0, |before| before.end)..corner.end
    }
}

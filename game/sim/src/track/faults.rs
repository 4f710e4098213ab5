//! What is wrong with a track. A race needs only the first fault, and an editor needs them all.

use std::mem::discriminant;

use glam::Vec3;
use hairpin_content::{ContentError, RoadProblem};

use crate::math::plan;

/// No more than this many are listed.
const MOST: usize = 100;
/// Faults of one kind that are this near each other are one, m.
const SAME_PLACE: f32 = 20.0;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fault {
    /// Where it begins. A fault of a whole road is at that road's first point.
    pub place: Vec3,
    pub error: ContentError,
}

impl Fault {
    /// Which of the `paths` it is on, counted from 0, and what is wrong there.
    pub fn by_road(&self) -> (Option<usize>, &ContentError) {
        match &self.error {
            ContentError::InPath { path, error } => (Some(path - 1), error),
            error => (None, error),
        }
    }

    /// None for a fault of a whole road.
    pub fn problem(&self) -> Option<RoadProblem> {
        if let ContentError::Place { problem, .. } = self.by_road().1 { Some(*problem) } else { None }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.problem().as_ref().map(discriminant) == other.problem().as_ref().map(discriminant)
    }
}

/// Takes the faults that a road can be built in spite of.
pub(super) enum Faults {
    Refuse,
    /// Each with the latest place to which it reaches.
    List(Vec<(Fault, Vec3)>),
}

impl Faults {
    /// Returns the error unless the building is to go on.
    pub(super) fn report(&mut self, place: Vec3, error: ContentError) -> Result<(), ContentError> {
        let Self::List(list) = self else { return Err(error) };
        let fault = Fault { place, error };
        let is_near = |other: Vec3| plan(other).distance(plan(place)) < SAME_PLACE;
        let is_full = list.len() == MOST;
        match list.iter_mut().find(|(old, end)| old.is_like(&fault) && (is_near(old.place) || is_near(*end)))
        {
            Some((_, end)) => *end = place,
            None if is_full => {}
            None => list.push((fault, place)),
        }
        Ok(())
    }

    /// One of the same kind for a single road, whose faults [`Self::take_over`] then takes.
    pub(super) fn for_one_road(&self) -> Self {
        if matches!(self, Self::Refuse) { Self::Refuse } else { Self::List(Vec::new()) }
    }

    pub(super) fn take_over(&mut self, road: Self, reword: impl Fn(ContentError) -> ContentError) {
        if let Self::List(list) = self {
            let reworded = |Fault { place, error }| (Fault { place, error: reword(error) }, place);
            list.extend(road.into_list().into_iter().map(reworded).take(MOST - list.len()));
        }
    }

    pub(super) fn into_list(self) -> Vec<Fault> {
        let Self::List(list) = self else { return Vec::new() };
        list.into_iter().map(|(fault, _)| fault).collect()
    }
}

/// Where an error is that stopped the building of a road that begins at `first`.
pub(super) fn place_of(error: &ContentError, first: Vec3) -> Vec3 {
    match error {
        ContentError::Place { x, z, .. } => Vec3::new(*x, first.y, *z),
        ContentError::InPath { error, .. } => place_of(error, first),
        _ => first,
    }
}

//! Finds the corners that crowds gather at, and that a landmark is seen beyond.

use crate::road::{Road, Section};

/// A bend tighter than this radius is a corner, m, if it turns through this many radians.
const WIDEST_RADIUS: f32 = 150.0;
const LEAST_TURN: f32 = 0.45;

#[derive(Clone, Copy)]
pub(super) struct Corner {
    /// The section that it begins at, and how many it has.
    pub(super) first: usize,
    pub(super) length: isize,
    /// 0 for the left, and 1 for the right.
    pub(super) outside: usize,
    /// In radians.
    pub(super) turn: f32,
    /// The sections since the corner before it ended, or since the road began.
    pub(super) approach: usize,
}

/// The side that is on the outside of a bend, if the section is in one.
pub(super) fn outside_of(section: &Section) -> Option<usize> {
    (section.curvature.abs() * WIDEST_RADIUS > 1.0).then_some(usize::from(section.curvature < 0.0))
}

/// In driving order. A road that is one circle has none.
pub(super) fn find(road: &Road) -> Vec<Corner> {
    let count = road.sections().len();
    let mut corners = Vec::new();
    for (first, section) in road.sections().iter().enumerate() {
        let outside = outside_of(section);
        let Some(side) = outside.filter(|_| outside_of(road.section(first, -1)) != outside) else { continue };
        let most = if road.is_loop() { count } else { count - first };
        let bend =
            (0..most as isize).map(|by| road.section(first, by)).take_while(|at| outside_of(at) == outside);
        let turn = bend.clone().map(|at| at.curvature.abs()).sum::<f32>() * road.spacing();
        if turn >= LEAST_TURN {
            corners.push(Corner { first, length: bend.count() as isize, outside: side, turn, approach: 0 });
        }
    }
    let end = |corner: &Corner| corner.first + corner.length as usize;
    let mut last_end = corners.last().filter(|_| road.is_loop()).map_or(0, end);
    for corner in &mut corners {
        corner.approach = (corner.first + 2 * count - last_end) % count;
        last_end = end(corner);
    }
    corners
}

//! Puts the start line where the grid has a straight, as near as can be to where the file begins.

use super::ring::{Ring, STEP, around};
use crate::Change;

/// A full grid reaches this far behind the line, and the first corner should be this far ahead, m.
const GRID: f64 = 140.0;
const RUN_UP: f64 = 50.0;
/// Road that turns by less than this over a grid's length is straight, radians.
const STRAIGHT: f64 = 0.15;
/// A start that must move goes this much further for a straight that holds the reversed grid too, m.
const WORTH_OF_REVERSE: f64 = 300.0;

/// `crossings` are the nodes on and under bridges.
pub(super) fn place_start(ring: &mut Ring, crossings: &[usize], reverse: bool, changes: &mut Vec<Change>) {
    let len = ring.len();
    let mut turns = Vec::from_iter((0..len).map(|i| ring.curvature(i) * STEP));
    // A bridge counts as a sharp corner, since the gantry and the pits have no room there.
    crossings.iter().for_each(|&i| turns[i] = 1.0);
    if reverse {
        ring.nodes[1..].reverse();
        turns[1..].reverse();
    }
    // How far the heading swings over a stretch, so that a recording's wobble does not add up.
    let bend = |i: usize, ahead: f64| {
        let (mut heading, mut least, mut most) = (0.0, 0.0, 0.0);
        for by in -(GRID / STEP) as isize..=(ahead / STEP) as isize {
            heading += turns[around(i, by, len)];
            (least, most) = (heading.min(least), heading.max(most));
        }
        most - least
    };
    if bend(0, RUN_UP) < STRAIGHT {
        return;
    }
    let places = Vec::from_iter((0..len).step_by(2).map(|i| (i, bend(i, RUN_UP))));
    let straightest = places.iter().map(|&(_, bend)| bend).fold(f64::MAX, f64::min);
    let good_enough = STRAIGHT.max(straightest * 1.1);
    let moved = |i: usize| ring.separation(0, i) as f64 * STEP;
    let cost = |i: usize| moved(i) + if bend(i, GRID) <= good_enough { 0.0 } else { WORTH_OF_REVERSE };
    let candidates = places.iter().filter(|&&(_, bend)| bend <= good_enough).map(|&(i, _)| (i, cost(i)));
    if let Some((start, _)) = candidates.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(start, _)| start > 0) {
        changes.push(Change::MovedStart(moved(start)));
        ring.nodes.rotate_left(start);
    }
}

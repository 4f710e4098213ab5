//! Finding the corners, for everything that is placed by them.

use std::ops::Range;

use hairpin_sim::Track;

use super::{Hand, section};

/// A bend tighter than this radius, in metres, is a corner.
const WIDEST_RADIUS: f32 = 150.0;
/// And it must turn through at least this many radians.
const LEAST_TURN: f32 = 0.45;

#[derive(Clone, Debug)]
pub(crate) struct Corner {
    /// Its end may be on the next lap.
    pub(crate) sections: Range<usize>,
    pub(crate) outside: Hand,
    /// At its tightest, in metres.
    pub(crate) radius: f32,
    /// Metres since the corner before it ended.
    pub(crate) approach: f32,
}

/// The side that is on the outside of a bend, if the section is in one.
pub(crate) fn outside_at(track: &Track, index: usize) -> Option<Hand> {
    let curvature = section(track, index).curvature;
    (curvature.abs() * WIDEST_RADIUS > 1.0).then_some(if curvature > 0.0 { Hand::Left } else { Hand::Right })
}

/// In driving order. A track that is one circle has none.
pub(super) fn find(track: &Track) -> Vec<Corner> {
    let count = track.road().sections().len();
    let mut corners = Vec::new();
    for start in 0..count {
        let Some(outside) = outside_at(track, start) else { continue };
        let before = track.road().index(start, -1);
        if before != start && outside_at(track, before) == Some(outside) {
            continue;
        }
        let last = if track.road().is_loop() { start + count } else { count };
        let length = (start..last).take_while(|&index| outside_at(track, index) == Some(outside)).count();
        let curvatures = (start..start + length).map(|index| section(track, index).curvature.abs());
        if curvatures.clone().sum::<f32>() * track.road().spacing() >= LEAST_TURN {
            let radius = curvatures.fold(0.0, f32::max).recip();
            corners.push(Corner { sections: start..start + length, outside, radius, approach: 0.0 });
        }
    }
    let mut last_end = corners
        .last()
        .filter(|_| track.road().is_loop())
        .map_or(track.road().start(), |corner| corner.sections.end);
    for corner in &mut corners {
        let sections = match track.road().is_loop() {
            true => (corner.sections.start + 2 * count - last_end) % count,
            false => corner.sections.start.saturating_sub(last_end),
        };
        corner.approach = sections as f32 * track.road().spacing();
        last_end = corner.sections.end;
    }
    corners
}

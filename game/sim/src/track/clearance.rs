//! The road's distance from its other stretches: the room on each side, and where it bridges one.

use hairpin_content::{ContentError, RoadProblem};

use super::centreline::Centreline;
use super::faults::Faults;
use crate::disc_index::DiscIndex;
use crate::math::{plan, square};
use crate::road::Feature;

/// No barrier stands further than this from the road's edge, m.
pub(super) const WIDEST_VERGE: f32 = 16.0;
/// Nor nearer than this, m.
pub(super) const NARROWEST_VERGE: f32 = 0.25;
/// The space left between the barriers of two stretches on one level, m.
const BARRIER_GAP: f32 = 0.8;
/// More is left for each metre that one is above the other, to make room for the slope between them.
const GAP_PER_RISE: f32 = 0.8;
/// A bridge's deck is at least this far above the road below, m.
const HEADROOM: f32 = 6.0;
/// A bridge runs on for this many samples either side of the road that it crosses.
const BRIDGE_REACH: isize = 12;
/// On the inside of a corner the barrier stays within this share of the radius, so that it never folds.
const INSIDE_SHARE: f32 = 0.85;
/// More samples than this round one place means a knot of road that would be slow to build.
const DENSEST: usize = 1200;

pub(super) struct Clearance {
    /// How far from the centre line a barrier may stand, left and right, in plan.
    pub(super) room: Vec<[f32; 2]>,
    pub(super) on_bridge: Vec<bool>,
}

impl Clearance {
    pub(super) fn new(road: &Centreline, faults: &mut Faults) -> Result<Self, ContentError> {
        let widest = road.samples.iter().map(|sample| sample.half_width).fold(0.0, f32::max) + WIDEST_VERGE;
        let index = DiscIndex::new(road.samples.iter().map(|sample| (plan(sample.centre), 2.0 * widest)));
        let crossing = (0..road.samples.len())
            .map(|i| passes_over(road, &index, i, faults))
            .collect::<Result<Vec<_>, _>>()?;
        let on_bridge = road.topology().spread(&crossing, BRIDGE_REACH, |a, b| a || b);
        let room = (0..road.samples.len()).map(|i| room(road, &index, &on_bridge, i)).collect();
        Ok(Self { room, on_bridge })
    }
}

/// Whether two samples are on different stretches, rather than neighbours along one. They are `apart` metres apart
/// in plan.
#[inline]
fn are_on_different_stretches(road: &Centreline, a: usize, b: usize, apart: f32) -> bool {
    const DETOUR: f32 = 1.5;
    road.separation(a, b) > DETOUR * apart + road.spacing
}

/// Whether one of two samples is in a loop, and the other in it too or on its way in or out. Those keep clear of each
/// other as they are built.
#[inline]
fn share_a_loop(road: &Centreline, a: usize, b: usize) -> bool {
    /// More than the longest loop's length, m.
    const WHOLE_LOOP: f32 = 220.0;
    let is_in_a_loop = |i: usize| matches!(road.samples[i].feature, Some(Feature::Loop));
    (is_in_a_loop(a) || is_in_a_loop(b)) && road.separation(a, b) < WHOLE_LOOP
}

/// Whether sample `i` is above another stretch. It is a fault to touch one on the same level.
fn passes_over(
    road: &Centreline,
    index: &DiscIndex,
    i: usize,
    faults: &mut Faults,
) -> Result<bool, ContentError> {
    let here = &road.samples[i];
    let near = index.near(plan(here.centre));
    if near.len() > DENSEST {
        return Err(road.fault(i, RoadProblem::Knot));
    }
    let mut over = false;
    for j in near {
        let other = &road.samples[j];
        let needed = here.half_width + other.half_width + 2.0 * NARROWEST_VERGE;
        let apart = plan(here.centre).distance(plan(other.centre));
        if apart >= needed || !are_on_different_stretches(road, i, j, apart) || share_a_loop(road, i, j) {
            continue;
        }
        let rise = here.centre.y - other.centre.y;
        let lean = here.half_width * here.banking.abs() + other.half_width * other.banking.abs();
        if rise.abs() < HEADROOM + lean {
            let problem = RoadProblem::RunsIntoItself {
                other: other.point + 1,
                apart: needed,
                headroom: HEADROOM + lean,
            };
            return road.report(i, problem, faults).map(|()| false);
        }
        over |= rise > 0.0;
    }
    Ok(over)
}

/// Each side reaches to where it is as near another piece of road as it is to its own.
fn room(road: &Centreline, index: &DiscIndex, on_bridge: &[bool], i: usize) -> [f32; 2] {
    let here = &road.samples[i];
    let mut room = [here.half_width + WIDEST_VERGE; 2];
    for j in index.near(plan(here.centre)) {
        let other = &road.samples[j];
        let rise = (here.centre.y - other.centre.y).abs();
        let is_raised = || on_bridge[i] || on_bridge[j] || here.flags.raised || other.flags.raised;
        if j == i || rise > HEADROOM / 2.0 && is_raised() || share_a_loop(road, i, j) {
            continue;
        }
        let to_other = plan(other.centre - here.centre);
        let (share, extra) = if are_on_different_stretches(road, i, j, to_other.length()) {
            (1.0, other.half_width - here.half_width + BARRIER_GAP + GAP_PER_RISE * rise)
        } else {
            (INSIDE_SHARE, 0.0)
        };
        for (room, outward) in room.iter_mut().zip([-here.heading.perp(), here.heading.perp()]) {
            // Solves |to_other - outward * x| = x + extra for x.
            let closing = outward.dot(to_other);
            if closing > 0.0 && closing + extra > 0.0 {
                *room =
                    room.min(share * (to_other.length_squared() - square(extra)) / (2.0 * (closing + extra)));
            }
        }
    }
    room
}

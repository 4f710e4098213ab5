//! Faults that make one stretch of road unfit to race. Those between two stretches are in `clearance`.

use hairpin_content::{ContentError, RoadProblem};

use super::centreline::Centreline;
use super::faults::Faults;

/// A corner's radius must exceed half the road's width by this much, m.
const INSIDE_RADIUS: f32 = 2.0;
/// The radius that the least nimble car can still turn in, m.
const TIGHTEST_RADIUS: f32 = 7.0;
/// Easing a corner into its straights takes less than this from the radius that its file gives it, m.
const LOST_TO_EASING: f32 = 1.0;
/// Rise over run on asphalt. Looser surfaces allow less, in step with their grip.
const STEEPEST: f32 = 0.3;
/// The radius of the sharpest crest or dip, m.
const SHARPEST_CREST: f32 = 30.0;
/// The fastest change of banking, radians a metre.
const FASTEST_TWIST: f32 = 1f32.to_radians();
/// The fastest change of half the width, metres a metre.
const FASTEST_TAPER: f32 = 0.4;

pub(super) fn check(road: &Centreline, faults: &mut Faults) -> Result<(), ContentError> {
    // The ends of a line have a neighbour on one side only.
    let topology = road.topology();
    (usize::from(!topology.is_loop)..topology.links())
        .try_for_each(|i| problem(road, i).map_or(Ok(()), |problem| road.report(i, problem, faults)))
}

fn problem(road: &Centreline, i: usize) -> Option<RoadProblem> {
    let [before, here, after] = [-1, 0, 1].map(|by| &road.samples[road.topology().index(i, by)]);
    let least_radius = (here.half_width + INSIDE_RADIUS).max(TIGHTEST_RADIUS);
    let [rise_before, rise] =
        [here.centre.y - before.centre.y, after.centre.y - here.centre.y].map(|rise| rise / road.spacing);
    let steepest = STEEPEST * here.surface.grip();

    // A road that doubles back exactly has no curvature to measure, but its heading flips.
    if here.curvature.abs() * least_radius > 1.0 || here.heading.dot(after.heading) < 0.5 {
        Some(RoadProblem::TooTight {
            width: 2.0 * here.half_width,
            radius: (least_radius + LOST_TO_EASING).ceil(),
        })
    } else if rise.abs() > steepest {
        Some(RoadProblem::TooSteep { steepest })
    } else if (rise - rise_before).abs() / road.spacing * SHARPEST_CREST > 1.0 {
        Some(RoadProblem::SharpCrest)
    } else if (after.banking - here.banking).abs() > FASTEST_TWIST * road.spacing {
        Some(RoadProblem::SuddenBanking)
    } else if (after.half_width - here.half_width).abs() > FASTEST_TAPER * road.spacing {
        Some(RoadProblem::SuddenWidth)
    } else {
        None
    }
}

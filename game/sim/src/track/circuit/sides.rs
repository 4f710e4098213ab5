//! Derives kerbs, run-off and barriers from the road's shape. Every rule reads the same in both
//! directions, so a track looks the same when it is driven in reverse.

use glam::Vec3;
use hairpin_content::{Landscape, Surface, TrackSpec};

use super::clearance::{Clearance, NARROWEST_VERGE, WIDEST_VERGE};
use super::road::{Road, Sample};
use crate::math::{around, blur_ring, bound, lerp, ramp, spread_ring};
use crate::route::{Barrier, BarrierKind, Section, Side};

const KERB_WIDTH: f32 = 1.2;
/// Corners tighter than this radius have kerbs and extra run-off, m.
const CORNER_RADIUS: f32 = 170.0;
/// Corners tighter than this have all the extra run-off, and a tyre wall, m.
const SLOW_CORNER_RADIUS: f32 = 70.0;
/// How many samples before and after a corner its outside kerb, and its run-off, reach.
const KERB_REACH: isize = 9;
const RUN_OFF_REACH: isize = 14;
/// The outside of a slow corner has this many times the track's usual run-off.
const CORNER_RUN_OFF: f32 = 2.3;
/// Run-off of at least this width outside a corner is a gravel trap, m.
const TRAP_WIDTH: f32 = 8.0;
/// The verge on a bridge, and above steep banking, m.
const WALLED_VERGE: f32 = 1.4;
const STEEP_BANKING: f32 = 9f32.to_radians();
/// The wall along the grid reaches this far either side of the start line, m.
const PIT_WALL_REACH: f32 = 90.0;
/// A barrier closes on the road by at most this many metres a metre, so it is always a glancing hit.
const BARRIER_TAPER: f32 = 0.16;

pub(super) fn sections(spec: &TrackSpec, road: &Road, clearance: &Clearance) -> Vec<Section> {
    let [left, right] = [0, 1].map(|side| derive_side(spec, road, clearance, side));
    let count = road.samples.len();
    let section = |(i, sample): (usize, &Sample)| {
        let [before, after] = [-1, 1].map(|by| road.samples[around(i, by, count)].centre);
        let forward = (after - before).normalize();
        Section {
            distance: i as f32 * road.spacing,
            centre: sample.centre,
            forward,
            right: across(sample),
            up: across(sample).cross(forward).normalize(),
            curvature: sample.curvature,
            half_width: sample.half_width,
            surface: sample.surface,
            on_bridge: clearance.on_bridge[i],
            sides: [left[i], right[i]],
        }
    };
    road.samples.iter().enumerate().map(section).collect()
}

/// Towards the right edge. It stays square to the road in plan, so that every section is upright.
fn across(sample: &Sample) -> Vec3 {
    let (sin, cos) = libm::sincosf(sample.banking);
    let level = sample.heading.perp() * cos;
    Vec3::new(level.x, -sin, level.y)
}

fn derive_side(spec: &TrackSpec, road: &Road, clearance: &Clearance, side: usize) -> Vec<Side> {
    let outward = [-1.0, 1.0][side];
    let samples = &road.samples;
    // The road's curvature away from this side: positive on the outside of a corner.
    let away: Vec<f32> = samples.iter().map(|sample| -outward * sample.curvature).collect();
    let towards: Vec<f32> = away.iter().map(|away| -away).collect();
    let exposure: Vec<f32> = spread_ring(&away, RUN_OFF_REACH, f32::max)
        .iter()
        .map(|&away| ramp(1.0 / CORNER_RADIUS, 1.0 / SLOW_CORNER_RADIUS, away))
        .collect();
    let walled = |i: usize| clearance.on_bridge[i] || -outward * samples[i].banking > STEEP_BANKING;

    let mut verges: Vec<f32> = (0..samples.len())
        .map(|i| {
            let wanted =
                if walled(i) { WALLED_VERGE } else { spec.run_off * lerp(1.0, CORNER_RUN_OFF, exposure[i]) };
            bound(clearance.room[i][side] - samples[i].half_width, NARROWEST_VERGE, wanted.min(WIDEST_VERGE))
        })
        .collect();
    taper(&mut verges, BARRIER_TAPER * road.spacing);

    let (apex, exit) = (spread_ring(&towards, 2, f32::max), spread_ring(&away, KERB_REACH, f32::max));
    let mut kerbs: Vec<f32> = (0..samples.len())
        .map(|i| {
            let in_corner = apex[i].max(exit[i]) * CORNER_RADIUS > 1.0;
            if in_corner && !samples[i].surface.is_loose() && !walled(i) { KERB_WIDTH } else { 0.0 }
        })
        .collect();
    blur_ring(&mut kerbs, 1);

    let build = |(i, sample): (usize, &Sample)| {
        let kerb_width = kerbs[i].min(verges[i]);
        let exposed = exposure[i] > 0.5;
        let kind = if walled(i) || road.separation(0, i) < PIT_WALL_REACH {
            BarrierKind::Concrete
        } else if exposed {
            BarrierKind::TyreWall
        } else {
            BarrierKind::GuardRail
        };
        let run_off_surface = match spec.landscape {
            _ if walled(i) => sample.surface,
            Landscape::Snow => Surface::Snow,
            Landscape::Canyon => Surface::Gravel,
            _ if exposed && verges[i] >= TRAP_WIDTH && !sample.surface.is_loose() => Surface::Gravel,
            Landscape::Meadow | Landscape::Coast | Landscape::Forest => Surface::Grass,
        };
        let foot = sample.centre + across(sample) * outward * (sample.half_width + verges[i]);
        Side {
            kerb_width,
            run_off_width: verges[i] - kerb_width,
            run_off_surface,
            barrier: Barrier { kind, foot, height: kind.height() },
        }
    };
    samples.iter().enumerate().map(build).collect()
}

/// Narrows a ring of widths until neighbours differ by at most `step`, and rounds the kinks.
fn taper(widths: &mut Vec<f32>, step: f32) {
    const ROUNDING: usize = 3;
    let count = widths.len();
    for i in 0..2 * count {
        widths[(i + 1) % count] = widths[(i + 1) % count].min(widths[i % count] + step);
    }
    for i in (0..2 * count).rev() {
        widths[i % count] = widths[i % count].min(widths[(i + 1) % count] + step);
    }
    // Taking the least of the neighbours first means that the blur never widens anything.
    *widths = spread_ring(widths, ROUNDING as isize, f32::min);
    blur_ring(widths, ROUNDING);
}

//! Derives kerbs, run-off and barriers from the road's shape. Every rule reads the same in both
//! directions, so a track looks the same when it is driven in reverse.

use glam::Vec3;
use hairpin_content::{BarrierChoice, BarrierKind, Surface, TrackKind, TrackSpec};

use super::centreline::{Centreline, Sample};
use super::clearance::{Clearance, NARROWEST_VERGE, WIDEST_VERGE};
use crate::math::{bound, lerp, ramp};
use crate::road::{Barrier, Feature, Section, Side};
use crate::topology::Topology;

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
/// The verge on a bridge, in a tunnel, and above steep banking, m.
pub(super) const WALLED_VERGE: f32 = 1.4;
const STEEP_BANKING: f32 = 9f32.to_radians();
/// The wall along the grid reaches this far either side of the start line, m.
const PIT_WALL_REACH: f32 = 90.0;
/// A barrier closes on the road by at most this many metres a metre, so it is always a glancing hit.
const BARRIER_TAPER: f32 = 0.16;

pub(super) fn sections(spec: &TrackSpec, road: &Centreline, clearance: &Clearance) -> Vec<Section> {
    let [left, right] = [0, 1].map(|side| derive_side(spec, road, clearance, side));
    let [start, _] = road.lines();
    let section = |(i, sample): (usize, &Sample)| {
        let [before, after] = [-1, 1].map(|by| road.samples[road.topology().index(i, by)].centre);
        let forward = (after - before).normalize_or(Vec3::new(sample.heading.x, 0.0, sample.heading.y));
        Section {
            distance: (i as f32 - start as f32) * road.spacing,
            centre: sample.centre,
            forward,
            right: sample.across(),
            up: sample.across().cross(forward).normalize_or(Vec3::Y),
            curvature: sample.curvature,
            half_width: sample.half_width,
            surface: sample.surface,
            on_bridge: clearance.on_bridge[i] || sample.flags.raised,
            feature: sample.feature,
            has_boost: sample.flags.boost,
            sides: [left[i], right[i]],
        }
    };
    road.samples.iter().enumerate().map(section).collect()
}

fn derive_side(spec: &TrackSpec, road: &Centreline, clearance: &Clearance, side: usize) -> Vec<Side> {
    let outward = [-1.0, 1.0][side];
    let (samples, topology) = (&road.samples, road.topology());
    // The road's curvature away from this side: positive on the outside of a corner.
    let away: Vec<f32> = samples.iter().map(|sample| -outward * sample.curvature).collect();
    let towards: Vec<f32> = away.iter().map(|away| -away).collect();
    let exposure: Vec<f32> = topology
        .spread(&away, RUN_OFF_REACH, f32::max)
        .iter()
        .map(|&away| ramp(1.0 / CORNER_RADIUS, 1.0 / SLOW_CORNER_RADIUS, away))
        .collect();
    // An arena's floor lies on the inside of its rim.
    let faces_floor = spec.kind == TrackKind::Arena && topology.is_loop && towards.iter().sum::<f32>() > 0.0;
    let choice = |i: usize| match samples[i].barriers[side] {
        _ if faces_floor => BarrierChoice::Is(BarrierKind::Open),
        _ if clearance.on_bridge[i] || samples[i].feature == Some(Feature::Tunnel) => {
            BarrierChoice::Is(BarrierKind::Concrete)
        }
        choice => choice,
    };
    let walled = |i: usize| {
        let above_banking = -outward * samples[i].banking > STEEP_BANKING
            && choice(i) != BarrierChoice::Is(BarrierKind::Open);
        clearance.on_bridge[i]
            || samples[i].flags.raised
            || samples[i].feature == Some(Feature::Tunnel)
            || above_banking
    };

    let mut verges: Vec<f32> = (0..samples.len())
        .map(|i| {
            let wanted = match choice(i) {
                _ if walled(i) => WALLED_VERGE,
                BarrierChoice::Auto => spec.run_off * lerp(1.0, CORNER_RUN_OFF, exposure[i]),
                BarrierChoice::Is(_) => spec.run_off,
            };
            bound(clearance.room[i][side] - samples[i].half_width, NARROWEST_VERGE, wanted.min(WIDEST_VERGE))
        })
        .collect();
    taper(&mut verges, topology, BARRIER_TAPER * road.spacing);

    let (apex, exit) = (topology.spread(&towards, 2, f32::max), topology.spread(&away, KERB_REACH, f32::max));
    let mut kerbs: Vec<f32> = (0..samples.len())
        .map(|i| {
            let in_corner = apex[i].max(exit[i]) * CORNER_RADIUS > 1.0;
            if spec.has_kerbs && in_corner && !samples[i].surface.is_loose() && !walled(i) {
                KERB_WIDTH
            } else {
                0.0
            }
        })
        .collect();
    topology.blur(&mut kerbs, 1);

    let build = |(i, sample): (usize, &Sample)| {
        let kerb_width = kerbs[i].min(verges[i]);
        let exposed = exposure[i] > 0.5;
        let kind = match choice(i) {
            BarrierChoice::Is(kind) => kind,
            BarrierChoice::Auto if walled(i) || road.separation(road.lines()[0], i) < PIT_WALL_REACH => {
                BarrierKind::Concrete
            }
            BarrierChoice::Auto if exposed => BarrierKind::TyreWall,
            BarrierChoice::Auto => BarrierKind::GuardRail,
        };
        let is_trap = exposed && verges[i] >= TRAP_WIDTH && !sample.surface.is_loose();
        let run_off_surface = match spec.landscape.ground() {
            _ if walled(i) || spec.kind == TrackKind::Arena => sample.surface,
            Surface::Grass if is_trap && choice(i) == BarrierChoice::Auto => Surface::Gravel,
            ground => ground,
        };
        let foot = sample.centre + sample.across() * outward * (sample.half_width + verges[i]);
        Side {
            kerb_width,
            run_off_width: verges[i] - kerb_width,
            run_off_surface,
            barrier: Barrier { kind, foot, height: kind.height() },
        }
    };
    samples.iter().enumerate().map(build).collect()
}

/// Narrows widths until neighbours differ by at most `step`, and rounds the kinks.
fn taper(widths: &mut Vec<f32>, topology: Topology, step: f32) {
    const ROUNDING: usize = 3;
    for (i, next) in topology.sweep() {
        widths[next] = widths[next].min(widths[i] + step);
    }
    for (i, next) in topology.sweep().rev() {
        widths[i] = widths[i].min(widths[next] + step);
    }
    // Taking the least of the neighbours first means that the blur never widens anything.
    *widths = topology.spread(widths, ROUNDING as isize, f32::min);
    topology.blur(widths, ROUNDING);
}

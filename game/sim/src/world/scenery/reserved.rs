//! The ground beside the roads that a driver needs, and that scenery therefore keeps off.

use glam::Vec2;
use hairpin_content::{Placement, TrackKind, TrackSpec};

use super::footprint::Footprint;
use crate::math::{bearing, plan};
use crate::road::Feature;
use crate::route::Gate;
use crate::world::Terrain;

/// Metres that are clear before a ramp or a pad, and after each.
const APPROACH: f32 = 25.0;
const LANDING: f32 = 110.0;
const AFTER_PAD: f32 = 40.0;
/// Metres that are clear to each side of one, and round a gate, a prop and a gantry's leg.
const BESIDE: f32 = 5.0;
const ROUND_GATE: f32 = 0.7;
const ROUND_PROP: f32 = 1.5;
const ROUND_LEG: f32 = 0.8;
/// So that a gate's flags are seen, nothing grows within these metres beside it, and before and after it.
const GATE_VIEW: Vec2 = Vec2::new(2.5, 11.0);
/// A tunnel's hill and its mouths are within this many metres of its verges.
const TUNNEL_HILL: f32 = 24.0;
const SECTIONS_A_HILL: usize = 4;
/// Metres that are clear beyond the end of a road.
const BEYOND_END: f32 = 20.0;

pub(super) fn reserved(spec: &TrackSpec, terrain: &Terrain, gates: &[Gate]) -> Vec<Footprint> {
    let run = |placement: Placement, [before, after]: [f32; 2], width: f32| {
        let ends = [-before, after].map(|by| placement.position + plan(bearing(placement.heading)) * by);
        Footprint::along(ends, width / 2.0 + BESIDE)
    };
    let (features, roads) = (&spec.features, &terrain.index.roads);
    let mut reserved = Vec::new();
    for ramp in &features.ramps {
        // One with a back slope is a jump from either side.
        let before = if ramp.back > 0.0 { LANDING } else { ramp.length + APPROACH };
        reserved.push(run(ramp.placement, [before, LANDING], ramp.width));
    }
    reserved.extend(features.pads.iter().map(|pad| {
        run(pad.placement, [APPROACH, AFTER_PAD].map(|clear| clear + pad.length / 2.0), pad.width)
    }));
    reserved.extend(features.props.iter().map(|prop| Footprint::disc(prop.placement.position, ROUND_PROP)));
    reserved.extend(gates.iter().map(|gate| Footprint::along(ends_of(terrain, gate), ROUND_GATE)));
    let gantries = roads[0].gantries().filter(|_| spec.kind != TrackKind::Arena);
    let legs = gantries.flat_map(|section| roads[0].sections()[section].gantry_tops());
    reserved.extend(legs.map(|leg| Footprint::disc(plan(leg), ROUND_LEG)));
    for road in roads.iter().filter(|_| !spec.is_enclosed) {
        let (sections, links) = (road.sections(), road.topology().links());
        let is_tunnel = |index: usize| road.section(index, 0).feature == Some(Feature::Tunnel);
        let hills = (0..links).step_by(SECTIONS_A_HILL);
        let hills = hills.filter(|&first| (first..links.min(first + SECTIONS_A_HILL)).any(is_tunnel));
        reserved.extend(hills.map(|index| Footprint::of_strip(road, index).grown(TUNNEL_HILL)));
        for (end, way) in [(0, -1.0), (sections.len() - 1, 1.0)].into_iter().filter(|_| !road.is_loop()) {
            let end = &sections[end];
            let beyond = plan(end.forward).normalize_or(Vec2::X) * way * BEYOND_END;
            reserved.push(Footprint::along(
                [plan(end.centre), plan(end.centre) + beyond],
                end.half_width + BESIDE,
            ));
        }
    }
    reserved
}

/// The ground round a gate on which nothing grows.
pub(super) fn view_of(terrain: &Terrain, gate: &Gate) -> Footprint {
    let [left, right] = ends_of(terrain, gate);
    let (ahead, half) = ((right - left).perp().normalize_or(Vec2::Y), Vec2::X * left.distance(right) / 2.0);
    Footprint::new(left.midpoint(right), ahead, half + GATE_VIEW, 0.0)
}

fn ends_of(terrain: &Terrain, gate: &Gate) -> [Vec2; 2] {
    gate.edges.map(|edge| plan(terrain.index.roads[0].sections()[gate.section].point(edge)))
}

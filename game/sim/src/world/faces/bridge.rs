//! What holds up a raised road: its deck, and pillars down to the land.

use glam::Vec3;

use super::{Face, Part, post, sweep};
use crate::math::{plan, share_along};
use crate::road::{Feature, Road};
use crate::world::Terrain;

/// m
const DECK_DEPTH: f32 = 0.7;
const SECTIONS_A_PILLAR: usize = 9;
/// Half of a pillar's thickness, m.
const PILLAR: f32 = 0.55;
/// A pillar stands at least this far from the verge of any road that it would come through, m.
const CLEARANCE: f32 = 1.5;

pub(super) fn add(terrain: &Terrain, road: &Road, index: usize, faces: &mut Vec<Face>) {
    let here = &road.sections()[index];
    let outlines = [0, 1].map(|by| {
        let section = road.section(index, by);
        let [left, right] = section.sides.map(|side| side.barrier.foot);
        [right, right - section.up * DECK_DEPTH, left - section.up * DECK_DEPTH, left]
    });
    sweep(outlines, here.forward, Part::Deck, faces);
    if !index.is_multiple_of(SECTIONS_A_PILLAR) {
        return;
    }
    // Where a loop's road faces sideways or down, pillars stand beside it and not under it.
    let is_hung = here.feature == Some(Feature::Loop) && here.up.y < 0.3;
    let inset = if is_hung { -PILLAR } else { 2.0 * PILLAR };
    for (side, inward) in here.sides.iter().zip([here.right, -here.right]) {
        let top = side.barrier.foot + inward * inset
            - here.up * (DECK_DEPTH / 2.0 + PILLAR * (1.0 - here.up.y.abs()));
        let foot = top.with_y(terrain.ground(plan(top)).0.y - 1.0);
        if foot.y < top.y - 1.5 && !is_over_a_road(terrain, top, is_hung) {
            let across = here.right.with_y(0.0).normalize_or(Vec3::X) * PILLAR;
            post([foot, top], [across, Vec3::Y.cross(across)], Part::Pillar, faces);
        }
    }
}

/// Whether a pillar down from `top` would stand on a road, or too near one. One that is beside its road has no room to
/// spare, since that road's lower parts are just as wide.
fn is_over_a_road(terrain: &Terrain, top: Vec3, is_hung: bool) -> bool {
    const HEADROOM: f32 = 3.0;
    let clearance = if is_hung { 0.0 } else { CLEARANCE };
    terrain.index.strips_near(plan(top), clearance + PILLAR).any(|(road, section)| {
        let road = &terrain.index.roads[road];
        let [left, right] = road.sections()[section].sides.map(|side| side.barrier.foot);
        let nearest = left.lerp(right, share_along([plan(left), plan(right)], plan(top)));
        let across = plan(right - left).normalize_or_zero();
        let apart = plan(top - nearest);
        nearest.y < top.y - HEADROOM
            && apart.perp_dot(across).abs() < road.spacing()
            && apart.dot(across).abs() < clearance + PILLAR / 2.0
    })
}

//! What the roads ask of the land: it joins their verges, carries them, and never comes through them.

use glam::{Vec2, Vec3};

use crate::math::{lerp, plan, share_along, smoothstep, square};
use crate::road::{Feature, Section};
use crate::world::road_index::RoadIndex;

/// Within this distance of a barrier the land is shaped by it, m.
const REACH: f32 = 36.0;
/// The distance from a road is exact up to here, m.
const EXACT: f32 = 30.0;
/// The land lies at least this far below a road, a bridge's deck, and the flight across a gap, m.
pub(super) const UNDER_ROAD: f32 = 0.06;
const UNDER_BRIDGE: f32 = 1.0;
const UNDER_GAP: f32 = 7.0;
/// A cutting or an embankment begins with this slope. It steepens with distance, so that it has ended within `REACH`.
const BANK_SLOPE: f32 = 0.7;
const BANK_STEEPENING: f32 = 6.0;
/// An embankment's top is this much wider than the verge, m.
const BANK_TOP: f32 = 1.5;
/// Beside a tunnel the land is this much higher, between these distances from it, m.
const TUNNEL_HILL: f32 = 9.0;
const TUNNEL_HILL_FOOT: [f32; 2] = [3.0, 14.0];

pub(super) struct Roadside {
    /// Smooth land between the roads, with no hills of its own.
    pub(super) height: f32,
    /// To the nearest barrier, from outside; 0 between the barriers.
    pub(super) distance: f32,
    floor: f32,
    ceiling: f32,
    /// The highest road that is here.
    pub(super) road: Option<f32>,
}

impl Roadside {
    /// `diagonal` is the longest side of the triangles that the land will be made of.
    pub(super) fn at(index: &RoadIndex, place: Vec2, diagonal: f32) -> Self {
        // Shepard's interpolation, with weights that reach zero at REACH. The mean of all the roads takes over as if it
        // were a barrier at a third of that distance.
        let weight = |distance: f32| square(square(1.0 / distance.max(0.01) - 1.0 / REACH));
        let mut total = weight(REACH / 3.0);
        let mut sum = total * index.mean_height(place);
        let mut found = Self { height: 0.0, distance: REACH, floor: f32::MIN, ceiling: f32::MAX, road: None };
        for (road, section) in index.strips_near(place, REACH + diagonal) {
            let road = &index.roads[road];
            let (here, next) = (road.section(section, 0), road.section(section, 1));
            let is_grounded = !here.on_bridge && road.has_strip(section);
            for side in 0..2 {
                let [from, to] = [here, next].map(|section| section.sides[side].barrier.foot);
                let foot = from + (to - from) * share_along([plan(from), plan(to)], place);
                let distance = plan(foot).distance(place);
                found.distance = found.distance.min(distance);
                if is_grounded && distance < REACH {
                    let is_tunnel = here.feature == Some(Feature::Tunnel);
                    let hill = if is_tunnel {
                        TUNNEL_HILL * smoothstep(TUNNEL_HILL_FOOT[0], TUNNEL_HILL_FOOT[1], distance)
                    } else {
                        0.0
                    };
                    (sum, total) = (sum + weight(distance) * (foot.y + hill), total + weight(distance));
                }
            }
            if let Some(feet) = feet_abreast(here, next, place) {
                let under = match here.on_bridge {
                    _ if !road.has_strip(section) => UNDER_GAP,
                    true if !here.is_steep() => UNDER_BRIDGE,
                    _ => UNDER_ROAD + unevenness(here, next, road.spacing()) * square(diagonal) / 6.0,
                };
                found.bound(feet, place, under, diagonal, is_grounded, here.is_steep());
            }
        }
        if found.distance > EXACT {
            let far = index.distance(place).max(found.distance);
            found.distance = lerp(found.distance, far, smoothstep(EXACT, REACH, found.distance));
        }
        Self { height: sum / total, ..found }
    }

    /// The nearest height to `wanted` that suits the roads.
    pub(super) fn allowed(&self, wanted: f32) -> f32 {
        wanted.max(self.floor).min(self.ceiling)
    }

    /// Every corner of a triangle that reaches under the road is within `diagonal` of it, and is kept under its plane.
    fn bound(
        &mut self,
        [left, right]: [Vec3; 2],
        place: Vec2,
        under: f32,
        diagonal: f32,
        is_grounded: bool,
        is_steep: bool,
    ) {
        let width = plan(right - left).length().max(0.01);
        let across = (place - plan(left)).dot(plan(right - left)) / width;
        let outside = (-across).max(across - width).max(0.0);
        let plane = |reach: f32| lerp(left.y, right.y, across.max(-reach).min(width + reach) / width);
        let bank = |beyond: f32| {
            BANK_SLOPE * beyond.max(0.0)
                + (beyond.max(0.0) / BANK_STEEPENING) * square(beyond / BANK_STEEPENING)
        };
        let top = if is_steep { left.y.min(right.y) } else { plane(diagonal) };
        // A gap's pit has no rim to keep clear.
        let flat = if under == UNDER_GAP { 0.0 } else { diagonal };
        self.ceiling = self.ceiling.min(top - under.min(UNDER_GAP) + bank(outside - flat));
        if is_grounded {
            self.floor = self.floor.max(plane(0.0) - under - bank(outside - BANK_TOP));
        }
        if outside == 0.0 {
            self.distance = 0.0;
            if !is_steep && under != UNDER_GAP {
                self.road = Some(self.road.unwrap_or(f32::MIN).max(plane(0.0)));
            }
        }
    }
}

/// The height of each road at a place, and the way that it runs there.
pub(super) fn roads_at(index: &RoadIndex, place: Vec2) -> impl Iterator<Item = (f32, Vec2)> {
    index.strips_near(place, REACH).filter_map(move |(road, section)| {
        let road = &index.roads[road];
        let (here, next) = (road.section(section, 0), road.section(section, 1));
        let [left, right] =
            feet_abreast(here, next, place).filter(|_| road.has_strip(section) && !here.is_steep())?;
        let width = plan(right - left).length().max(0.01);
        let across = Some((place - plan(left)).dot(plan(right - left)) / width)
            .filter(|across| (0.0..=width).contains(across))?;
        Some((lerp(left.y, right.y, across / width), plan(here.forward)))
    })
}

/// The barriers' feet level with `place`, if it is between the planes of these two sections.
fn feet_abreast(here: &Section, next: &Section, place: Vec2) -> Option<[Vec3; 2]> {
    /// The upper part of a loop is far from the land.
    const UPRIGHT: f32 = 0.5;
    let [past, short] =
        [here, next].map(|section| (place - plan(section.centre)).perp_dot(plan(section.right)));
    let is_overhead = here.feature == Some(Feature::Loop) && here.up.y < UPRIGHT;
    (past >= 0.0 && short < 0.0 && !is_overhead).then(|| {
        [0, 1].map(|side| {
            here.sides[side].barrier.foot.lerp(next.sides[side].barrier.foot, past / (past - short))
        })
    })
}

/// How much the road's surface curves upwards, 1/m: in a dip, a twist, or a corner that climbs or is banked. That
/// counts threefold, since its inside edge turns more tightly than its middle.
fn unevenness(here: &Section, next: &Section, spacing: f32) -> f32 {
    if here.is_steep() {
        return 0.0;
    }
    ((next.forward.y - here.forward.y).max(0.0) + (next.right.y - here.right.y).abs()) / spacing
        + 3.0 * here.curvature.abs() * (here.forward.y.abs() + here.right.y.abs())
}

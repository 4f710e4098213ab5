//! A ramp that stands on the land or on a road.

use glam::Vec3;
use hairpin_content::Ramp;

use super::{Face, Part};
use crate::math::{bearing, lerp, plan, square};
use crate::world::Terrain;

/// Each slope is made of this many faces.
const STEPS: usize = 8;
/// A slope begins this far under the ground, so that it has no lip, and its sides go this far down, m.
const SUNK: f32 = 0.06;
const FOOTING: f32 = 1.5;
/// The share of a slope's height that comes from a straight incline. The rest is a parabola, which starts gently.
const INCLINE: f32 = 0.35;

pub(in crate::world) fn add(terrain: &Terrain, ramp: &Ramp, faces: &mut Vec<Face>) {
    let ahead = bearing(ramp.placement.heading);
    let (lip, right) =
        (Vec3::new(ramp.placement.position.x, 0.0, ramp.placement.position.y), ahead.cross(Vec3::Y));
    // Where roads cross, it stands on the one that it faces along.
    let level = terrain.level_along(ramp.placement.position, plan(ahead));
    let on_ground = |along: f32| {
        [-0.5, 0.5].map(|side| {
            let point = lip + ahead * along + right * (side * ramp.width);
            point.with_y(terrain.top_near(plan(point), level) - SUNK)
        })
    };
    let under_lip = on_ground(0.0);
    let below = |point: Vec3, side: usize| point.with_y(point.y.min(under_lip[side].y) - FOOTING);
    for length in [-ramp.length, ramp.back] {
        if length == 0.0 {
            let [left, right] = under_lip.map(|point| point + Vec3::Y * (ramp.height + SUNK));
            faces.push(Face::flat([left, right, below(right, 1), below(left, 0)], ahead, Part::RampSide));
            continue;
        }
        let foot = on_ground(length);
        // `share` runs from 0 at the foot to 1 at the lip.
        let point = |side: usize, share: f32| {
            foot[side].lerp(under_lip[side], share)
                + Vec3::Y * (ramp.height + SUNK) * lerp(square(share), share, INCLINE)
        };
        let normal = |share: f32| {
            let normal =
                (point(1, share) - point(0, share)).cross(point(0, share + 0.05) - point(0, share - 0.05));
            normal.normalize_or(Vec3::Y) * normal.y.signum()
        };
        for step in 0..STEPS {
            let [from, to] = [step, step + 1].map(|step| step as f32 / STEPS as f32);
            let mut corners = [(0, from), (1, from), (1, to), (0, to)];
            if length > 0.0 {
                corners.reverse();
            }
            let normals = corners.map(|(_, share)| normal(share));
            faces.push(Face {
                corners: corners.map(|(side, share)| point(side, share)),
                normals,
                part: Part::RampTop,
            });
            for (side, outward) in [-right, right].into_iter().enumerate() {
                let (low, high) = (point(side, from), point(side, to));
                faces.push(Face::flat(
                    [low, high, below(high, side), below(low, side)],
                    outward,
                    Part::RampSide,
                ));
            }
        }
    }
}

/// The middle of its lip, and the direction in which a car leaves that.
pub(crate) fn lip(terrain: &Terrain, ramp: &Ramp) -> (Vec3, Vec3) {
    let (ahead, place) = (bearing(ramp.placement.heading), ramp.placement.position);
    let [foot, lip] = [place - plan(ahead) * ramp.length, place].map(|place| terrain.top(place));
    let slope = (lip - foot + ramp.height * lerp(2.0, 1.0, INCLINE)) / ramp.length;
    (Vec3::new(place.x, lip + ramp.height, place.y), (ahead + Vec3::Y * slope).normalize())
}

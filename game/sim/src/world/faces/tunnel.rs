//! A tunnel: a lining round the road, ground over it, and a wall round each mouth. The land has one height at each
//! place, so it passes under the road here as it does anywhere, and the cover hides the cutting.

use glam::Vec3;

use super::road::goes_on;
use super::{Face, Part, sign, sweep};
use crate::road::{Feature, Road, Section};
use crate::world::Terrain;

/// Outlines of one half, from the ground up to the middle: metres beyond the verge, and above the road.
const LINING: [(f32, f32); 3] = [(0.45, -0.5), (0.45, 3.4), (-1.4, 5.0)];
/// It is lower than a bridge's headroom, so that a road can pass over it.
const COVER: [(f32, f32); 3] = [(24.0, -3.0), (13.0, 5.3), (1.0, 5.8)];
/// On the inside of a corner the cover stays within this share of the radius, so that it never folds.
const INSIDE_SHARE: f32 = 0.9;

pub(super) fn add(terrain: &Terrain, road: &Road, index: usize, faces: &mut Vec<Face>) {
    let sections = [0, 1].map(|by| road.section(index, by));
    let forward = sections[0].forward;
    let [linings, covers] = [LINING, COVER].map(|half| sections.map(|section| outline(section, half)));
    let from_inside = linings.map(|mut lining| {
        lining.reverse();
        lining
    });
    sweep(from_inside, forward, Part::TunnelLining, faces);
    sweep(covers, forward, Part::TunnelCover(terrain.ground_surface()), faces);
    for (end, way) in [(0, -1), (1, 1)] {
        if !goes_on(road, index, way) || road.section(index, way).feature != Some(Feature::Tunnel) {
            let (lining, cover) = (linings[end], covers[end]);
            let portal = |i: usize| [lining[i - 1], lining[i], cover[i], cover[i - 1]];
            faces
                .extend((1..lining.len()).map(|i| Face::flat(portal(i), forward * way as f32, Part::Portal)));
        }
    }
}

/// From left to right.
fn outline(section: &Section, half: [(f32, f32); 3]) -> [Vec3; 6] {
    let level = section.right.with_y(0.0).normalize_or(Vec3::X);
    let point = |side: usize, (beyond, above): (f32, f32)| {
        let foot = section.sides[side].barrier.foot;
        let room = INSIDE_SHARE / (section.curvature * sign(side)).max(1e-3) - foot.distance(section.centre);
        foot + level * sign(side) * beyond.min(room.max(LINING[0].0)) + Vec3::Y * above
    };
    std::array::from_fn(|i| if i < 3 { point(0, half[i]) } else { point(1, half[5 - i]) })
}

//! Everything that is built on open ground, as four-cornered faces. Wheels stand on them, bodies hit them, and the
//! scene draws them or the sections that they are made from, so what is drawn is what is hit.

mod bridge;
mod gantry;
mod ramp;
mod road;
mod tunnel;

use glam::Vec3;
use hairpin_content::{BarrierKind, Surface};

pub(super) use self::ramp::add as add_ramp;
pub(crate) use self::ramp::lip as lip_of;
use super::Terrain;
use crate::road::Feature;

/// Its corners run anticlockwise, seen from outside, and it is cut into triangles from the first to the third.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Face {
    pub corners: [Vec3; 4],
    /// At each corner. They are smooth from one face of a road or a ramp to the next.
    pub normals: [Vec3; 4],
    pub part: Part,
}

/// What a face is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Road(Surface),
    Kerb,
    Verge(Surface),
    /// From the verge down into the land.
    Shoulder(Surface),
    /// Drops from the shoulder, and shows only where the land is much lower than the road.
    RetainingWall,
    Barrier(BarrierKind),
    /// The sides and the underside of a raised road.
    Deck,
    Pillar,
    GantryLeg,
    /// Drops from a gap's lip, or from the end of a road.
    RoadEnd,
    TunnelLining,
    /// The ground over a tunnel.
    TunnelCover(Surface),
    /// The wall round a tunnel's mouth.
    Portal,
    RampTop,
    RampSide,
}

impl Part {
    /// What a wheel finds on it. With None it is a wall, and only a body can touch it.
    pub fn surface(self) -> Option<Surface> {
        match self {
            Self::Road(surface)
            | Self::Verge(surface)
            | Self::Shoulder(surface)
            | Self::TunnelCover(surface) => Some(surface),
            Self::Kerb => Some(Surface::Kerb),
            Self::RampTop => Some(Surface::Asphalt),
            _ => None,
        }
    }

    /// Whether it lies between a road's barriers, where the land is always beneath it.
    pub(super) fn is_roadway(self) -> bool {
        matches!(self, Self::Road(_) | Self::Kerb | Self::Verge(_))
    }
}

impl Face {
    /// A flat one. The `corners` run round it either way, and `outward` is roughly the way that it faces.
    fn flat(mut corners: [Vec3; 4], outward: Vec3, part: Part) -> Self {
        let mut normal = (corners[2] - corners[0]).cross(corners[3] - corners[1]);
        if normal.dot(outward) < 0.0 {
            corners.reverse();
            normal = -normal;
        }
        Self { corners, normals: [normal.normalize_or(outward); 4], part }
    }
}

/// All that belongs to the strip of road number `road` from section `index` to the next.
pub(super) fn add_strip(terrain: &Terrain, road: usize, index: usize, faces: &mut Vec<Face>) {
    let (is_route, road) = (road == 0 && !terrain.is_arena(), &*terrain.index.roads[road]);
    if !road.has_strip(index) {
        return;
    }
    road::add(road, index, faces);
    if road.sections()[index].on_bridge {
        bridge::add(terrain, road, index, faces);
    }
    if road.sections()[index].feature == Some(Feature::Tunnel) {
        tunnel::add(terrain, road, index, faces);
    }
    if is_route && road.gantries().any(|section| section == index) {
        gantry::add(terrain, &road.sections()[index], faces);
    }
}

/// The four sides of an upright post, which reaches `across` and `along` each way from its axis.
fn post([foot, top]: [Vec3; 2], [across, along]: [Vec3; 2], part: Part, faces: &mut Vec<Face>) {
    let round = [across + along, across - along, -across - along, along - across];
    faces.extend((0..4).map(|i| {
        let (a, b) = (round[i], round[(i + 1) % 4]);
        Face::flat([top + a, top + b, foot + b, foot + a], a + b, part)
    }));
}

/// Joins an outline at one section to the same outline at the next. Outlines run from left to right over what they
/// cover, as seen along the road.
fn sweep<const N: usize>([here, next]: [[Vec3; N]; 2], forward: Vec3, part: Part, faces: &mut Vec<Face>) {
    faces.extend((1..N).map(|i| {
        let outward = (here[i] - here[i - 1]).cross(forward);
        Face::flat([here[i - 1], here[i], next[i], next[i - 1]], outward, part)
    }));
}

/// Puts points that are listed from the road outwards in order from left to right.
fn left_to_right<const N: usize>(side: usize, mut outwards: [Vec3; N]) -> [Vec3; N] {
    if side == 0 {
        outwards.reverse();
    }
    outwards
}

/// -1 for the left side, and 1 for the right.
fn sign(side: usize) -> f32 {
    [-1.0, 1.0][side]
}

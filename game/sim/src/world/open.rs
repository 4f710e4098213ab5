//! Open ground round one body: what its wheels stand on, and whether it has gone where it cannot go on.

use std::sync::Arc;

use glam::Vec3;
use hairpin_content::{Pad, Surface};

use super::faces::Part;
use super::tile::{Hit, RAY_REACH, Tile};
use super::{Hazard, World};
use crate::math::{bearing, plan};
use crate::physics::Motion;
use crate::road::{Feature, Place};
use crate::vehicle::GroundPatch;

/// What is under a body is looked for round the point this far below its centre, m.
const PROBE_DEPTH: f32 = 0.6;
/// Off the road, soft ground drags in proportion to speed: the share of a wheel's load for each m/s.
const LAND_DRAG: f32 = 0.004;
/// Water adds this for each metre of its depth. It is water to a wheel from this many metres.
const WATER_DRAG: f32 = 0.06;
const PUDDLE: f32 = 0.03;
/// A body has sunk when its centre is this far under water, or under the land, m.
const SUNK: f32 = 0.25;
const BURIED: f32 = 1.0;
/// It has fallen when it comes within this many metres of the land: on a cliff, whose normal is less upright than
/// this, or this far below its own raised road and this near it; and is dropping this many m/s.
const NEAR_LAND: f32 = 2.5;
const CLIFF: f32 = 0.64;
const BELOW_ROAD: f32 = 3.0;
const BESIDE_ROAD: f32 = 40.0;
const DROPPING: f32 = 6.0;
/// Dropping this many m/s, as it does after 29 m, it has fallen wherever it is.
const PLUMMETING: f32 = 24.0;

pub(crate) struct OpenGround<'a> {
    pub(crate) world: &'a World,
    pub(crate) tile: Arc<Tile>,
    /// The floor under the body's centre, if there is one close by.
    pub(crate) below: Option<Hit>,
}

impl<'a> OpenGround<'a> {
    pub(super) fn new(world: &'a World, tile: Arc<Tile>, motion: &Motion) -> Self {
        Self { below: probe(&tile, motion), world, tile }
    }

    /// The same after the body has moved for a tick, which keeps it within the tile's margin.
    pub(super) fn moved(&self, motion: &Motion) -> Self {
        Self::new(self.world, self.tile.clone(), motion)
    }

    /// The road under the body, from one barrier to the other.
    pub(crate) fn roadway(&self) -> Option<&Hit> {
        self.below.as_ref().filter(|hit| hit.part.is_roadway())
    }

    /// Whether the body is on a road and well between its verges' edges. `reach` says how far from `centre` it may get
    /// in a direction.
    pub(crate) fn keeps_to_road(&self, centre: Vec3, reach: impl Fn(Vec3) -> f32) -> bool {
        self.roadway().and_then(|hit| hit.strip).is_some_and(|(road, section)| {
            let section = &self.world.roads()[road].sections()[section];
            let mut sides = section.sides.iter().zip([-section.right, section.right]);
            sides.all(|(side, outward)| (side.barrier.foot - centre).dot(outward) > reach(outward))
        })
    }

    /// The section of the main road that the body is on.
    pub(super) fn main_section(&self) -> Option<usize> {
        self.roadway()?.strip.filter(|(road, _)| *road == 0).map(|(_, section)| section)
    }

    /// Whether there is nothing close under the body.
    pub(crate) fn is_aloft(&self, motion: &Motion) -> bool {
        let land = || self.tile.land_at(self.world.terrain(), plan(motion.position)).0.y;
        self.below.is_none() && motion.position.y - land() > PROBE_DEPTH + RAY_REACH
    }

    pub(super) fn patch(&self, point: Vec3, up: Vec3) -> GroundPatch {
        let terrain = self.world.terrain();
        let floor = self.tile.cast(point, up);
        let land = || {
            let (point, normal, sample) = self.tile.land_at(terrain, plan(point));
            // An arena's floor is kept firm.
            let is_soft = sample.surface.is_loose() && sample.distance > 0.0;
            GroundPatch {
                drag: if is_soft { LAND_DRAG } else { 0.0 },
                ..GroundPatch::plain(point, normal, sample.surface)
            }
        };
        let mut patch = match floor {
            Some(hit) if hit.part.is_roadway() => self.on_floor(&hit),
            Some(hit) => {
                Some(land()).filter(|land| land.point.y > hit.point.y).unwrap_or_else(|| self.on_floor(&hit))
            }
            None => land(),
        };
        patch.boosts |= self.world.pads.iter().any(|pad| covers(pad, patch.point));
        let depth = terrain.relief().depth(patch.point.y);
        if depth > PUDDLE {
            (patch.surface, patch.drag) = (Surface::Water, patch.drag + WATER_DRAG * depth.min(1.0));
        }
        patch
    }

    /// Whether a floor is part of a loop or a wall ride.
    pub(crate) fn is_steep(&self, hit: &Hit) -> bool {
        hit.strip.is_some_and(|(road, section)| self.world.roads()[road].sections()[section].is_steep())
    }

    fn on_floor(&self, hit: &Hit) -> GroundPatch {
        let strip =
            hit.strip.map(|(road, section)| [0, 1].map(|by| self.world.roads()[road].section(section, by)));
        let is_road = matches!(hit.part, Part::Road(_));
        let is_soft = !is_road && hit.surface().is_loose() && !self.world.is_arena;
        GroundPatch {
            drag: if is_soft { LAND_DRAG } else { 0.0 },
            boosts: is_road && strip.is_some_and(|ends| ends.iter().all(|end| end.has_boost)),
            is_steep: self.is_steep(hit),
            stays_dry: !matches!(hit.part, Part::TunnelCover(_))
                && strip.is_some_and(|[near, _]| near.stays_dry()),
            is_painted: is_road
                && strip.is_some_and(|[near, _]| near.is_painted((hit.point - near.centre).dot(near.right))),
            ..GroundPatch::plain(hit.point, hit.normal, hit.surface())
        }
    }

    /// `place` is where the body is by the main road.
    pub(super) fn hazard(&self, motion: &Motion, place: &Place) -> Option<Hazard> {
        let (terrain, position) = (self.world.terrain(), motion.position);
        if terrain.relief().depth(position.y) > SUNK {
            return Some(Hazard::Water);
        }
        if self.roadway().is_some() {
            return None;
        }
        let (land, normal, sample) = self.tile.land_at(terrain, plan(position));
        let section = &self.world.roads()[0].sections()[place.section];
        let is_under_road = position.y < place.ground.y - BELOW_ROAD
            && plan(position - section.centre).length() < BESIDE_ROAD;
        let is_dropping = motion.velocity.y < -DROPPING;
        let has_fallen = position.y - land.y < NEAR_LAND
            && (is_dropping && (normal.y < CLIFF || is_under_road && section.on_bridge)
                || is_under_road && section.feature == Some(Feature::Gap) && sample.distance == 0.0);
        if has_fallen || motion.velocity.y < -PLUMMETING || position.y < land.y - BURIED {
            return Some(Hazard::Fall);
        }
        (sample.distance > self.world.reach).then_some(Hazard::Edge)
    }
}

fn probe(tile: &Tile, motion: &Motion) -> Option<Hit> {
    tile.cast(motion.position - motion.up() * PROBE_DEPTH, motion.up())
}

fn covers(pad: &Pad, point: Vec3) -> bool {
    let apart = plan(point) - pad.placement.position;
    apart.abs().max_element() < pad.length + pad.width && {
        let ahead = plan(bearing(pad.placement.heading));
        apart.dot(ahead).abs() < pad.length / 2.0 && apart.perp_dot(ahead).abs() < pad.width / 2.0
    }
}

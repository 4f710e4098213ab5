//! Asks the world what is in the way, for cameras and shadows. No answer feeds a race.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::faces::Part;
use super::terrain::GRID_STEP;
use super::tile::Placed;
use super::{Solid, World};
use crate::math::{plan, square};
use crate::road::Feature;

/// A line is tested in pieces of at most this length, each of which lies within one tile and its margin, m.
const PIECE: f32 = 3.0 * GRID_STEP;
/// The floor that a body stands on is looked for round the point this far below it, m.
const STANDING: f32 = 0.6;
/// A loop or a wall ride is still under a body that has left it by this much, m.
const STEEP_REACH: f32 = 3.5;
/// A solid whose radius is less than this is a post, m.
const SLENDER: f32 = 1.0;

/// Where a line meets the world.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    pub point: Vec3,
    pub normal: Vec3,
    /// Of the stretch of road that was met, if it was one.
    pub feature: Option<Feature>,
}

/// What stops a ray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blockers {
    All,
    /// Not pillars, trunks and leaves, which hide a car from a camera that follows it only for a moment.
    Broad,
    /// Those, and leaves.
    BroadAndLeaves,
}

impl World {
    /// The first thing that faces `from` on the line to `to`. It is for open ground: an enclosed track's land is drawn
    /// more coarsely than this, so use [`spot`](Self::spot) there.
    pub fn cast(&self, from: Vec3, to: Vec3, blockers: Blockers) -> Option<RayHit> {
        let pieces = (plan(to - from).length() / PIECE).ceil().max(1.0);
        (0..pieces as usize).find_map(|piece| {
            let ends = [piece, piece + 1].map(|end| from.lerp(to, end as f32 / pieces));
            let middle = plan(ends[0].midpoint(ends[1]));
            let tile = self.tile_near(middle);
            let reach = plan(ends[1] - ends[0]).abs().max_element() / 2.0;
            let land = tile.land_near(&self.terrain, middle, reach).filter_map(|corners| meet(ends, corners));
            let counts = |placed: &&Placed| {
                blockers == Blockers::All || !matches!(placed.face.part, Part::Pillar | Part::GantryLeg)
            };
            let built = tile.floors.iter().chain(&tile.walls).filter(counts);
            let built = built.filter_map(|placed| self.meet_face(ends, placed));
            let solids = self.solids_along(ends.map(plan), 0.1).into_iter().filter(|solid| match blockers {
                Blockers::All => true,
                _ if solid.is_leaves => blockers == Blockers::BroadAndLeaves,
                _ => solid.radius() >= SLENDER,
            });
            nearest(from, land.chain(built).chain(solids.filter_map(|solid| meet_solid(ends, &solid))))
        })
    }

    /// What is under `point`: the floor that a body there would stand on, whose own way up is `up`, or else the first
    /// straight below. It is the land if that is above the point. `near_distance` is as for [`spot`](Self::spot).
    pub fn ground_under(&self, point: Vec3, up: Vec3, near_distance: f32) -> RayHit {
        if self.is_enclosed() {
            let spot = self.spot(point, near_distance);
            return RayHit { point: spot.ground, normal: spot.normal, feature: None };
        }
        let tile = self.tile_near(plan(point));
        if let Some(hit) = tile.cast(point - up * STANDING, up).filter(|hit| hit.part.is_roadway()) {
            return RayHit { point: hit.point, normal: hit.normal, feature: self.feature_of(hit.strip) };
        }
        let first_floor = |to: Vec3| {
            nearest(point, tile.floors.iter().filter_map(|floor| self.meet_face([point, to], floor)))
        };
        let is_steep = |hit: &RayHit| matches!(hit.feature, Some(Feature::Loop | Feature::WallRide));
        first_floor(point - up * STEEP_REACH).filter(is_steep).unwrap_or_else(|| {
            let (land, normal, _) = tile.land_at(&self.terrain, plan(point));
            let floor = if land.y < point.y { first_floor(land) } else { None };
            floor.unwrap_or(RayHit { point: land, normal, feature: None })
        })
    }

    fn feature_of(&self, strip: Option<(usize, usize)>) -> Option<Feature> {
        strip.and_then(|(road, section)| self.roads()[road].sections()[section].feature)
    }

    fn meet_face(&self, [from, to]: [Vec3; 2], placed: &Placed) -> Option<RayHit> {
        let share = (placed.centre - from).dot(to - from) / from.distance_squared(to).max(1e-6);
        if from.lerp(to, share.clamp(0.0, 1.0)).distance_squared(placed.centre) > square(placed.radius) {
            return None;
        }
        let [a, b, c, d] = placed.face.corners;
        let hit = meet([from, to], [a, b, c]).or_else(|| meet([from, to], [a, c, d]))?;
        let strip = placed.strip.map(|(road, section)| (road.into(), section as usize));
        Some(RayHit { feature: self.feature_of(strip), ..hit })
    }
}

fn nearest(from: Vec3, hits: impl Iterator<Item = RayHit>) -> Option<RayHit> {
    hits.min_by(|a, b| a.point.distance_squared(from).total_cmp(&b.point.distance_squared(from)))
}

/// Where a line goes in through the front of a triangle.
fn meet([from, to]: [Vec3; 2], [a, b, c]: [Vec3; 3]) -> Option<RayHit> {
    /// Lets a line through the seam between two triangles meet both, m.
    const OVERLAP: f32 = 0.005;
    let normal = (b - a).cross(c - a).try_normalize()?;
    let [before, after] = [from, to].map(|end| (end - a).dot(normal));
    if before < 0.0 || after >= 0.0 {
        return None;
    }
    let point = from + (to - from) * (before / (before - after));
    let is_inside = |&(start, end): &(Vec3, Vec3)| {
        (end - start).cross(point - start).dot(normal) >= -OVERLAP * start.distance(end)
    };
    [(a, b), (b, c), (c, a)].iter().all(is_inside).then_some(RayHit { point, normal, feature: None })
}

/// Where a line goes into a solid. It is cut down by each of the planes round that in turn (Cyrus and Beck).
fn meet_solid([from, to]: [Vec3; 2], solid: &Solid) -> Option<RayHit> {
    let (start, end, half) = (solid.to_own(from), solid.to_own(to), solid.half);
    let count = if solid.is_round { 12 } else { 4 };
    let walls = (0..count).map(|side| {
        let out = Vec2::from(libm::sincosf(TAU * side as f32 / count as f32)) / plan(half);
        (Vec3::new(out.x, (1.0 - solid.taper) / (2.0 * half.y), out.y), solid.taper.midpoint(1.0))
    });
    let (mut entry, mut exit) = (None::<(f32, Vec3)>, 1f32);
    for (outward, limit) in walls.chain([(Vec3::Y, half.y), (Vec3::NEG_Y, half.y)]) {
        let [before, after] = [start, end].map(|point| point.dot(outward) - limit);
        let share = before / (before - after);
        match (before >= 0.0, after >= 0.0) {
            (true, true) => return None,
            (true, false) if entry.is_none_or(|(last, _)| share > last) => entry = Some((share, outward)),
            (false, true) => exit = exit.min(share),
            _ => {}
        }
    }
    let (share, outward) = entry.filter(|&(share, _)| share <= exit)?;
    Some(RayHit {
        point: from + (to - from) * share,
        normal: solid.rotation() * outward.normalize(),
        feature: None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Direction, Section, Track, TrackSpec};

    fn park() -> Track {
        let source = "format = 2\nname = 'Park'\nlandscape = 'canyon'\nkind = 'sprint'\npoints = [
            { x = 0, z = 0 }, { x = 320, z = 0, loop = 26 }, { x = 500, z = 0, tunnel = true }, { x = 600, z = 0 },
            { x = 800, z = 0 }]\nramps = [{ x = 50, z = 0, heading = 90, height = 2 }]";
        Track::build(&TrackSpec::parse(source).unwrap(), Direction::Forward).unwrap()
    }

    #[test]
    fn the_ground_is_the_road_all_round_a_loop_and_in_a_tunnel_and_the_land_elsewhere() {
        let track = park();
        let under = |point, up| track.world().ground_under(point, up, 0.0);
        let featured = |section: &&Section| section.feature.is_some();
        for section in track.road().sections().iter().filter(featured).skip(2).step_by(3) {
            for height in [0.4, 2.5] {
                let ground = under(section.point(1.0) + section.up * height, section.up);
                assert!(
                    ground.point.distance(section.point(1.0)) < 0.05,
                    "{ground:?} at {}",
                    section.distance
                );
                assert!(ground.normal.dot(section.up) > 0.97);
            }
        }
        assert!((1.7..2.0).contains(&under(Vec3::new(49.5, 30.0, 0.0), Vec3::Y).point.y), "the ramp's lip");
        for height in [-200.0, 200.0] {
            let land = track.world().terrain().ground(Vec2::new(100.0, 90.0)).0;
            assert!(under(land + Vec3::Y * height, Vec3::Y).point.distance(land) < 0.01);
        }
    }

    #[test]
    fn a_building_stops_every_ray_and_a_trunk_only_some() {
        let source =
            "format = 2\nname = 'Street'\nlandscape = 'meadow'\nkind = 'sprint'\nwidth = 30\nrun_off = 10
            points = [{ x = 0, z = 0 }, { x = 200, z = 0 }, { x = 400, z = 0 }]
            scenery = [{ kind = 'offices', x = 300, z = 0 }, { kind = 'oak', x = 100, z = 0 }]";
        let track = Track::build(&TrackSpec::parse(source).unwrap(), Direction::Forward).unwrap();
        let cast = |blockers| {
            track.world().cast(Vec3::new(50.0, 1.0, 0.0), Vec3::new(350.0, 1.0, 0.0), blockers).unwrap()
        };
        assert!((99.0..100.0).contains(&cast(Blockers::All).point.x));
        let wall = cast(Blockers::Broad);
        assert!((280.0..295.0).contains(&wall.point.x) && wall.normal.x < -0.99, "{wall:?}");
    }

    #[test]
    fn a_ray_runs_down_a_tunnel_and_stops_at_its_roof_at_a_ramp_and_at_the_land() {
        let track = park();
        let cast = |from: [f32; 3], to: [f32; 3]| track.world().cast(from.into(), to.into(), Blockers::All);
        assert_eq!(cast([480.0, 2.0, 0.0], [620.0, 2.0, 0.0]), None);
        let roof = cast([550.0, 2.0, 0.0], [550.0, 20.0, 0.0]).unwrap();
        assert!((roof.point.y - 5.0).abs() < 0.01 && roof.normal.y < -0.99, "{roof:?}");
        assert!((cast([120.0, 1.0, 0.0], [0.0, 1.0, 0.0]).unwrap().point.x - 50.0).abs() < 0.01);
        let land = cast([100.0, 80.0, 30.0], [140.0, -80.0, 140.0]).unwrap().point;
        assert!(track.world().terrain().ground(plan(land)).0.distance(land) < 0.01);
    }
}

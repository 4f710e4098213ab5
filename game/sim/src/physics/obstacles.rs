//! Chooses the parts of the world that join an island. Leaving out what no body is near is most of the step's speed.

use glam::{IVec2, Vec3};
use rapier3d::prelude::SharedShape;

use super::swept_box::SweptBox;
use super::{ContactKind, Mover};
use crate::math::plan;
use crate::road::{Place, Road};
use crate::time::TICK_SECONDS;
use crate::world::{OpenGround, Placed, Surroundings};

/// The ground or a wall joins a body's island when it is within this of the body's swept box, m.
const GROUND_MARGIN: f32 = 0.04;
const WALL_MARGIN: f32 = 0.1;
/// In a corridor the barriers are judged from one section, so this allows for their curve and taper over a car's length.
const BARRIER_MARGIN: f32 = 0.7;

/// Something fixed that the bodies of an island may hit.
pub(super) struct Obstacle {
    pub(super) shape: SharedShape,
    /// The point of the world that the shape is measured from.
    pub(super) origin: Vec3,
    pub(super) kind: ContactKind,
    /// On open ground only the bodies in this tile hit it, since the next tile has its own copy of the margin.
    pub(super) tile: Option<IVec2>,
}

/// What any of a cluster's bodies is near: the ground first, and then the walls.
pub(super) fn near<'a>(cluster: impl Iterator<Item = &'a Mover<'a>> + Clone) -> Vec<Obstacle> {
    let mut found: Vec<Obstacle> = Vec::new();
    for kind in [ContactKind::Ground, ContactKind::Barrier] {
        for mover in cluster.clone() {
            let tile = mover.tile();
            if !found.iter().any(|other| other.kind == kind && other.tile == tile)
                && let Some((shape, origin)) = shape_near(mover, kind == ContactKind::Ground)
            {
                found.push(Obstacle { shape: shape.clone(), origin, kind, tile });
            }
        }
    }
    found
}

fn shape_near<'a>(mover: &'a Mover<'_>, is_ground: bool) -> Option<(&'a SharedShape, Vec3)> {
    match mover.surroundings.as_ref()? {
        Surroundings::Corridor { corridor, road, place } if is_ground => {
            nears_plane(mover, place.ground, road.normal(place)).then_some((&corridor.ground, Vec3::ZERO))
        }
        Surroundings::Corridor { corridor, road, place } => {
            nears_barrier(mover, road, place).then_some((&corridor.barriers, Vec3::ZERO))
        }
        Surroundings::Open(ground) => {
            let tile = &ground.tile;
            let shape = match is_ground {
                true if nears_open_ground(mover, ground) => tile.floor_shape(ground.world.terrain()),
                false if touches_any(&SweptBox::new(mover.hull, &mover.motion, WALL_MARGIN), &tile.walls) => {
                    tile.wall_shape()
                }
                _ => None,
            };
            shape.map(|shape| (shape, tile.origin()))
        }
    }
}

fn nears_plane(mover: &Mover<'_>, point: Vec3, normal: Vec3) -> bool {
    let motion = &mover.motion;
    let tilting = motion.spin.reject_from_normalized(normal).length() * mover.hull.radius();
    let sweep = ((-motion.velocity.dot(normal)).max(0.0) + tilting) * TICK_SECONDS;
    (motion.position - point).dot(normal) - mover.hull.reach(motion, -normal) < sweep + GROUND_MARGIN
}

fn nears_barrier(mover: &Mover<'_>, road: &Road, place: &Place) -> bool {
    let (motion, right) = (&mover.motion, road.sections()[place.section].right);
    let reach = mover.hull.reach(motion, right).max(mover.hull.reach(motion, -right));
    road.inside_barrier(place) - reach < motion.velocity.dot(right).abs() * TICK_SECONDS + BARRIER_MARGIN
}

fn nears_open_ground(mover: &Mover<'_>, ground: &OpenGround<'_>) -> bool {
    let (tile, motion) = (&ground.tile, &mover.motion);
    match ground.roadway() {
        // In a loop a box's nose and tail would scrape where a real car's, which slope, do not.
        Some(hit) if ground.is_steep(hit) => {
            (motion.position - hit.point).dot(hit.normal) < mover.hull.reach(motion, -hit.normal)
        }
        Some(hit) if !tile.has_ramps => nears_plane(mover, hit.point, hit.normal),
        _ => {
            let swept = SweptBox::new(mover.hull, motion, GROUND_MARGIN);
            let mut land = tile.land_near(ground.world.terrain(), plan(swept.centre), swept.radius);
            land.any(|triangle| swept.may_touch(triangle)) || touches_any(&swept, &tile.floors)
        }
    }
}

fn touches_any(swept: &SweptBox, faces: &[Placed]) -> bool {
    faces.iter().any(|placed| {
        swept.may_touch_ball(placed.centre, placed.radius) && swept.may_touch(placed.face.corners)
    })
}

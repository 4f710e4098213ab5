//! Chooses the parts of the world that join an island. Leaving out what no body is near is most of the step's speed.

use glam::{IVec2, Quat, Vec3};
use rapier3d::prelude::{Pose, SharedShape, TriMeshFlags};

use super::island::will_meet;
use super::swept_box::SweptBox;
use super::{ContactKind, Mover};
use crate::math::plan;
use crate::road::{Place, Road};
use crate::time::TICK_SECONDS;
use crate::world::{OpenGround, Part, Placed, Surroundings};

/// The ground or a wall joins a body's island when it is within this of the body's swept box, m.
const GROUND_MARGIN: f32 = 0.04;
const WALL_MARGIN: f32 = 0.1;
/// The ground that then joins is all that is within this, m.
const GROUND_REACH: f32 = 0.25;
/// In a corridor the barriers are judged from one section, so this allows for their curve and taper over a car's length.
const BARRIER_MARGIN: f32 = 0.7;

/// Something fixed that the bodies of an island may hit.
pub(super) struct Obstacle {
    pub(super) shape: SharedShape,
    /// The point of the world that the shape is measured from.
    pub(super) origin: Vec3,
    pub(super) rotation: Quat,
    pub(super) kind: ContactKind,
    /// On open ground only the bodies in this tile hit it, since those in the next have a mesh of their own.
    pub(super) tile: Option<IVec2>,
}

/// What any of a cluster's bodies is near: the ground first, then the walls, and then the scenery.
pub(super) fn near<'a>(cluster: impl Iterator<Item = &'a Mover<'a>> + Clone) -> Vec<Obstacle> {
    let mut found: Vec<Obstacle> = Vec::new();
    for kind in [ContactKind::Ground, ContactKind::Barrier] {
        // A prop meets the ground without rapier.
        let may_hit = |mover: &&Mover<'_>| kind != ContactKind::Ground || mover.hull.kind == ContactKind::Car;
        for mover in cluster.clone().filter(may_hit) {
            let tile = mover.tile();
            if !found.iter().any(|other| other.kind == kind && other.tile == tile)
                && let Some((shape, origin)) = shape_near(mover, cluster.clone(), kind == ContactKind::Ground)
            {
                found.push(Obstacle { shape, origin, rotation: Quat::IDENTITY, kind, tile });
            }
        }
    }
    cluster.for_each(|mover| add_scenery(mover, &mut found));
    found
}

/// Adds the trunks, rocks and buildings that a body is about to meet.
fn add_scenery(mover: &Mover<'_>, found: &mut Vec<Obstacle>) {
    let Some(Surroundings::Open(ground)) = &mover.surroundings else { return };
    let (hull, motion, tile) = (mover.hull, &mover.motion, mover.tile());
    let travel = motion.velocity * TICK_SECONDS;
    let keeps_to_road =
        ground.keeps_to_road(motion.position, |way| hull.reach(motion, way) + travel.dot(way).max(0.0));
    ground.world.visit_colliders(plan(motion.position), keeps_to_road, |collider| {
        let solid = &collider.solid;
        let gap = (solid.to_own(motion.position).abs() - solid.half).max_element();
        if !solid.is_leaves
            && gap < hull.radius() + travel.length() + WALL_MARGIN
            && !found.iter().any(|other| other.origin == solid.centre && other.tile == tile)
            && let Some(shape) = collider.shape()
        {
            let (origin, rotation) = (solid.centre, solid.rotation());
            let own = Pose::from_parts(motion.rotation * hull.centre, motion.rotation);
            let other = Pose::from_parts(origin - motion.position, rotation);
            if will_meet((&own, motion.velocity, &*hull.shape), (&other, Vec3::ZERO, &**shape)) {
                found.push(Obstacle {
                    shape: shape.clone(),
                    origin,
                    rotation,
                    kind: ContactKind::Barrier,
                    tile,
                });
            }
        }
    });
}

fn shape_near<'a>(
    mover: &Mover<'_>,
    cluster: impl Iterator<Item = &'a Mover<'a>>,
    is_ground: bool,
) -> Option<(SharedShape, Vec3)> {
    match mover.surroundings.as_ref()? {
        Surroundings::Corridor { corridor, road, place } if is_ground => {
            nears_plane(mover, place.ground, road.normal(place))
                .then(|| Some((corridor.ground(road)?, Vec3::ZERO)))?
        }
        Surroundings::Corridor { corridor, road, place } => {
            nears_barrier(mover, road, place).then(|| Some((corridor.barriers.clone()?, Vec3::ZERO)))?
        }
        Surroundings::Open(ground) => {
            let is_near = match is_ground {
                true => nears_open_ground(mover, ground),
                false => {
                    touches_any(&SweptBox::new(mover.hull, &mover.motion, WALL_MARGIN), &ground.tile.walls)
                }
            };
            let origin = mover.motion.position;
            let in_tile = cluster.filter(|other| other.tile() == mover.tile());
            is_near.then(|| mesh_near(ground, in_tile, is_ground, origin))?.map(|mesh| (mesh, origin))
        }
    }
}

/// A mesh of only those triangles that the `movers` may touch in this tick. Rapier predicts a contact as a plane with no
/// edge, so any other that was near, such as a pillar under the road, could stop a car that would have passed it.
fn mesh_near<'a>(
    ground: &OpenGround<'_>,
    movers: impl Iterator<Item = &'a Mover<'a>>,
    is_ground: bool,
    origin: Vec3,
) -> Option<SharedShape> {
    const LEAST_AREA: f32 = 1e-4;
    let (tile, margin) = (&ground.tile, if is_ground { GROUND_REACH } else { WALL_MARGIN });
    let boxes = Vec::from_iter(movers.map(|mover| SweptBox::new(mover.hull, &mover.motion, margin)));
    let faces = if is_ground { &tile.floors } else { &tile.walls };
    // In a loop a car's nose dips under the road that curves up ahead of it, where the deck and the pillars are.
    let is_hidden = |placed: &Placed| {
        matches!(placed.face.part, Part::Deck | Part::Pillar)
            && ground.roadway().is_some_and(|hit| ground.is_steep(hit))
    };
    let faces =
        faces.iter().filter(|placed| !is_hidden(placed) && boxes.iter().any(|swept| touches(swept, placed)));
    // Where two walls share an edge, rapier takes any normal up to a right angle from theirs, even one along the wall
    // that stops a scraping car dead. A millimetre between them leaves each only its own.
    let apart = if is_ground { 0.0 } else { 0.001 };
    let corners = faces
        .map(|placed| placed.face.corners.map(|corner| corner - origin + placed.face.normals[0] * apart));
    let mut triangles = Vec::from_iter(corners.flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]));
    for swept in boxes.iter().filter(|_| is_ground) {
        for triangle in tile.land_near(ground.world.terrain(), plan(swept.centre), swept.radius) {
            let own = triangle.map(|corner| corner - origin);
            if swept.may_touch(triangle) && !triangles.contains(&own) {
                triangles.push(own);
            }
        }
    }
    triangles.retain(|[a, b, c]| (b - a).cross(c - a).length() > LEAST_AREA);
    let vertices = triangles.into_flattened();
    let indices = (0..vertices.len() as u32).step_by(3).map(|first| [first, first + 1, first + 2]).collect();
    // Without its internal edges fixed, a sliding body snags on the seams between triangles.
    SharedShape::trimesh_with_flags(vertices, indices, TriMeshFlags::FIX_INTERNAL_EDGES).ok()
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
    faces.iter().any(|placed| touches(swept, placed))
}

fn touches(swept: &SweptBox, placed: &Placed) -> bool {
    swept.may_touch_ball(placed.centre, placed.radius)
        && swept.may_touch(placed.face.corners)
        // A wall is not hit from behind.
        && (placed.face.part.surface().is_some() || (swept.start - placed.centre).dot(placed.face.normals[0]) > 0.0)
}

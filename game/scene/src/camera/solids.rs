//! Keeps a camera out of buildings, rocks and trunks.

use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_sim::{Solid, World};

/// Metres that the camera keeps from a wall, so that its near plane does not cut into it.
const CLEARANCE: f32 = 0.7;

/// The nearest place on a wall or a roof, if `place` is inside any scenery.
pub(super) fn expel(world: &World, place: Vec3) -> Vec3 {
    let solids = world.solids_near(place.xz(), 2.0 * CLEARANCE);
    solids.iter().filter(|solid| !solid.is_leaves).fold(place, |place, solid| out_of(solid, place))
}

fn out_of(solid: &Solid, place: Vec3) -> Vec3 {
    let own = solid.to_own(place);
    let (half, top) = (solid.half_at(own.y) + CLEARANCE, solid.half.y + CLEARANCE);
    let share = own.xz() / half;
    if own.y.abs() >= top || if solid.is_round { share.length() } else { share.abs().max_element() } >= 1.0 {
        return place;
    }
    let walls = match solid.is_round {
        true => [share.normalize_or(Vec2::X); 2],
        false => [share.with_x(share.x.signum()), share.with_y(share.y.signum())],
    };
    let exits = walls.into_iter().map(|wall| own.with_xz(wall * half)).chain([own.with_y(top)]);
    let nearest = exits.min_by(|a, b| a.distance(own).total_cmp(&b.distance(own)));
    solid.centre + solid.rotation() * nearest.unwrap_or(own)
}

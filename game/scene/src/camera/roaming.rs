//! Finds a place for a TV camera where no post along the road will do: in an arena, out on the land, or at a stunt.

use std::f32::consts::TAU;

use glam::{Quat, Vec3, Vec3Swizzles};
use hairpin_sim::{Blockers, World};

use super::Subject;
use super::boom::{self, Boom};

/// It stands near where the car will be in this many seconds, but no more than this many metres ahead.
const LEAD: (f32, f32) = (1.6, 45.0);
/// The metres from there and above the ground that are tried, the best first. A low, near one sees under trees.
const STANDS: [(f32, f32); 3] = [(15.0, 3.2), (8.0, 1.8), (9.0, 7.0)];
/// The same for a car on a stunt, which is seen whole from further off.
const STUNT_STANDS: [(f32, f32); 3] = [(42.0, 7.0), (26.0, 4.0), (16.0, 3.0)];
/// The bearings that are tried, in turns from the way that the car is going.
const BEARINGS: [f32; 6] = [0.2, -0.2, 0.32, -0.32, 0.08, -0.08];

/// Whether nothing large is between a camera and a car.
pub(super) fn sees(world: &World, camera: Vec3, car: Vec3) -> bool {
    world.cast(camera, car, Blockers::BroadAndLeaves).is_none()
}

/// Whether the car is on a stunt, over a gap, or about to be.
pub(super) fn is_at_a_stunt(Subject { track, car, .. }: Subject<'_>) -> bool {
    /// Metres.
    const AHEAD: f32 = 20.0;
    const BESIDE: f32 = 30.0;
    let road = track.road();
    [0.0, AHEAD].into_iter().any(|ahead| {
        let section = &road.sections()[road.section_index(car.distance + ahead)];
        section.is_stunt() && section.centre.distance(car.position) < ahead + BESIDE
    })
}

pub(super) fn find(subject: Subject<'_>) -> Vec3 {
    let Subject { track, car, .. } = subject;
    let (world, ground) = (track.world(), subject.ground());
    let going = (car.velocity + car.rotation * Vec3::NEG_Z).with_y(0.0).normalize_or(Vec3::X);
    let is_stunt = is_at_a_stunt(subject);
    let lead =
        (car.velocity.with_y(0.0) * LEAD.0).clamp_length_max(if is_stunt { LEAD.1 / 3.0 } else { LEAD.1 });
    let ahead = boom::advance(world, car.position + Vec3::Y, car.position + Vec3::Y + lead);
    let water = world.terrain().relief().water_level().unwrap_or(f32::MIN);
    let stand = |((distance, height), bearing): ((f32, f32), f32)| {
        let place = ahead + Quat::from_rotation_y(bearing * TAU) * going * distance;
        let ground = world.ground_under(place, Vec3::Y, car.distance).point.y.max(water);
        // Beside a raised road it hangs level with that, as if from a crane.
        place.with_y(ground.max(ahead.y - height) + height)
    };
    // Seen from both ends, since a ray does not notice what it starts inside.
    let is_clear = |&place: &Vec3| {
        [car.position, ahead]
            .into_iter()
            .all(|seen| world.cast(seen, place, Blockers::All).is_none() && sees(world, place, seen))
    };
    let stands = if is_stunt { STUNT_STANDS } else { STANDS };
    let tried = stands.into_iter().flat_map(|stand| BEARINGS.map(|bearing| (stand, bearing)));
    // From outside an arena its wall would hide half the car.
    let is_inside =
        |place: &Vec3| track.route().is_some() || world.terrain().sample(place.xz(), 0.0).distance == 0.0;
    let found = tried.map(stand).filter(is_inside).find(is_clear).map(|place| boom::keep_off(world, place));
    found.unwrap_or_else(|| {
        let up = if ground.point.distance(car.position) < 2.0 { ground.normal } else { Vec3::Y };
        Boom::default().place(subject, car.position + going.reject_from(up) * 12.0 + up * 2.5, up)
    })
}

//! Keeps a camera that is held out from a car clear of the world.

use glam::Vec3;
use hairpin_sim::{Blockers, World};

use super::{Subject, play};

/// Metres that a camera keeps from the ground and from water, and from anything else.
const FROM_GROUND: f32 = 0.8;
const FROM_WALL: f32 = 0.5;
/// It climbs a slope by at most this many metres. A steeper one is a wall.
const HIGHEST_CLIMB: f32 = 4.0;
/// The boom starts this many metres above the car's centre.
const ANCHOR: f32 = 0.55;
/// What it loses in length it gains this share of in height, so that it looks down on a car that is against a wall
/// instead of being pushed into it.
const CLIMB: f32 = 0.3;
/// The same at an arena's fence, where it must go on seeing the floor round the car.
const FENCE_CLIMB: f32 = 0.5;
/// A post between the camera and the car is let by, unless it is within this many metres of the camera.
const POST_REACH: f32 = 1.6;
/// It shortens at once, and lengthens again in about this many seconds.
const RELEASE: f32 = 0.45;

#[derive(Default)]
pub(super) struct Boom {
    /// Metres.
    shortened: f32,
}

impl Boom {
    /// The nearest place to `wanted` from which the car can be seen. `up` is the camera's.
    pub(super) fn place(&mut self, subject: Subject<'_>, wanted: Vec3, up: Vec3) -> Vec3 {
        let (world, car) = (subject.track.world(), subject.car);
        if world.is_enclosed() {
            return inside_barriers(subject, wanted);
        }
        let fenced = subject.track.arena().filter(|_| subject.play.is_some());
        let wanted = fenced.map_or(wanted, |arena| {
            let inside = play::inside(arena, wanted);
            inside + Vec3::Y * FENCE_CLIMB * inside.distance(wanted)
        });
        let ground = world.ground_under(wanted, up, car.distance);
        // In a loop, what is straight below the camera is not what it stands on.
        let sunk = if ground.normal.dot(up) > 0.3 { (ground.point - wanted).dot(up) } else { f32::MIN };
        let flooded = world.terrain().relief().water_level().map_or(f32::MIN, |level| level - wanted.y);
        let raised = wanted + up * soft_positive(sunk.max(flooded) + FROM_GROUND).min(HIGHEST_CLIMB);

        let anchor = car.position + up * ANCHOR;
        let (way, length) = (raised - anchor).normalize_and_length();
        let free = |from: f32, blockers| {
            let hit = world.cast(anchor + way * from, raised + way * FROM_WALL, blockers);
            hit.map_or(length, |hit| hit.point.distance(anchor) - FROM_WALL)
        };
        let free = free(0.0, Blockers::Broad)
            .min(free((length - self.shortened - POST_REACH).max(0.0), Blockers::All));
        self.shortened = (length - free.max(0.0)).max(self.shortened * (-subject.dt / RELEASE).exp());
        let pulled = anchor + way * (length - self.shortened).max(0.0);
        keep_off(world, advance(world, pulled, pulled + up * CLIMB * self.shortened))
    }
}

/// Goes from one place towards another on open ground, and slides along what is in the way.
pub(super) fn advance(world: &World, from: Vec3, to: Vec3) -> Vec3 {
    let Some(way) = (to - from).try_normalize() else { return to };
    let Some(hit) = world.cast(from, to + way * FROM_WALL, Blockers::All) else { return to };
    let slid = to + hit.normal * (FROM_WALL - (to - hit.point).dot(hit.normal)).max(0.0);
    if world.cast(from, slid, Blockers::All).is_none() { slid } else { from }
}

/// Moves a place away from whatever is just beside or above it, so that the picture's edge does not cut into that.
pub(super) fn keep_off(world: &World, place: Vec3) -> Vec3 {
    [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z, Vec3::Y].into_iter().fold(place, |place, way| {
        let hit = world.cast(place, place + way * FROM_WALL, Blockers::All);
        hit.map_or(place, |hit| hit.point - way * FROM_WALL)
    })
}

fn inside_barriers(Subject { track, car, .. }: Subject<'_>, wanted: Vec3) -> Vec3 {
    let spot = track.world().spot(wanted, car.distance);
    let beyond = soft_positive(FROM_WALL - spot.inside_barrier);
    let pulled = wanted + spot.inwards * beyond + Vec3::Y * beyond * CLIMB;
    let floor = track.world().spot(pulled, car.distance).ground.y + FROM_GROUND;
    pulled + Vec3::Y * soft_positive(floor - pulled.y)
}

/// At least `value` and at least 0, with the corner between them rounded so that a limit is not felt as a knock.
fn soft_positive(value: f32) -> f32 {
    const EASED_OVER: f32 = 0.4; // m each way
    let eased = (value + EASED_OVER).clamp(0.0, 2.0 * EASED_OVER);
    eased * eased / (4.0 * EASED_OVER) + (value - EASED_OVER).max(0.0)
}

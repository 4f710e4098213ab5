//! An arena as a field of play: its wall, what stands inside it, and where there is room. All of it is seen from above.

mod pitch;

use glam::{Vec2, Vec3};

pub use self::pitch::{Goal, Pitch};
use crate::math::{bearing, plan, share_along};
use crate::world::{Solid, World};

/// The wall is a polygon of at most this many corners.
const MOST_CORNERS: usize = 128;
/// A car is put down at least this far from the wall and the scenery, and this far from another car, m.
const ROOM: f32 = 4.5;
const ROOM_BETWEEN_CARS: f32 = 6.5;
/// A free place is looked for on so many rings, this many metres apart.
const RINGS: u16 = 30;
const RING_STEP: f32 = 3.0;

pub struct Arena {
    /// The feet of the outer barrier, with the inside on the right.
    wall: Vec<Vec3>,
    solids: Vec<Solid>,
    pitch: Pitch,
}

/// The nearest part of the wall, or of a piece of scenery.
#[derive(Clone, Copy, Debug)]
pub struct Clearance {
    /// Negative beyond it, m.
    pub distance: f32,
    /// The unit vector away from it.
    pub normal: Vec2,
}

impl Arena {
    pub(crate) fn new(world: &World) -> Self {
        let sections = world.roads()[0].sections();
        let turns_right = sections.iter().map(|section| section.curvature).sum::<f32>() > 0.0;
        let feet = sections.iter().step_by(sections.len().div_ceil(MOST_CORNERS));
        let mut wall =
            Vec::from_iter(feet.map(|section| section.sides[usize::from(!turns_right)].barrier.foot));
        if !turns_right {
            wall.reverse();
        }
        let [low, high] = [Vec2::min, Vec2::max]
            .map(|extreme| wall.iter().copied().map(plan).reduce(extreme).unwrap_or_default());
        let mut arena = Self { wall, solids: Vec::new(), pitch: Pitch::default() };
        let mut solids = world.solids_near(low.midpoint(high), low.distance(high) / 2.0);
        solids.retain(|solid| !solid.is_leaves && arena.to_wall(plan(solid.centre)).distance > 0.0);
        arena.solids = solids;
        arena.pitch = Pitch::new(&arena, world, [low, high]);
        arena
    }

    /// Its corners, at the foot of the barrier. Nothing in play passes over it.
    pub fn wall(&self) -> &[Vec3] {
        &self.wall
    }

    pub fn pitch(&self) -> &Pitch {
        &self.pitch
    }

    fn sides(&self) -> impl Iterator<Item = [Vec2; 2]> {
        let next = self.wall.iter().cycle().skip(1);
        self.wall.iter().zip(next).map(|(&from, &to)| [plan(from), plan(to)])
    }

    pub fn to_wall(&self, place: Vec2) -> Clearance {
        let (mut nearest, mut is_inside) = (Vec2::splat(1e6), false);
        let mut inwards = Vec2::X;
        for [from, to] in self.sides() {
            let away = place - from.lerp(to, share_along([from, to], place));
            if away.length_squared() < nearest.length_squared() {
                (nearest, inwards) = (away, (to - from).perp());
            }
            let is_crossed = (from.y > place.y) != (to.y > place.y);
            is_inside ^= is_crossed && ((to - from).perp_dot(place - from) > 0.0) == (to.y > from.y);
        }
        let sign = if is_inside { 1.0 } else { -1.0 };
        let normal = (nearest * sign).try_normalize().unwrap_or(inwards.normalize_or(Vec2::X));
        Clearance { distance: sign * nearest.length(), normal }
    }

    /// The nearest piece of scenery that reaches above `height`.
    pub(crate) fn to_scenery(&self, place: Vec2, height: f32) -> Option<Clearance> {
        let tall = self.solids.iter().filter(|solid| solid.centre.y + solid.half.y > height);
        let clearances = tall.map(|solid| {
            let (own, half) = (plan(solid.to_own(Vec3::new(place.x, 0.0, place.y))), plan(solid.half));
            let outside = own - own.clamp(-half, half);
            let normal = outside.try_normalize().unwrap_or(own.normalize_or(Vec2::X));
            let distance = outside.length() + (own.abs() - half).max_element().min(0.0);
            Clearance { distance, normal: plan(solid.rotation() * Vec3::new(normal.x, 0.0, normal.y)) }
        });
        clearances.min_by(|a, b| a.distance.total_cmp(&b.distance))
    }

    /// The metres from `from` to the wall, along the unit vector `way`.
    pub fn run_to_wall(&self, from: Vec2, way: Vec2) -> f32 {
        let meets = |[a, b]: [Vec2; 2]| {
            let across = way.perp_dot(b - a);
            let (run, along) = ((a - from).perp_dot(b - a) / across, (a - from).perp_dot(way) / across);
            (across > 0.0 && run >= 0.0 && (0.0..=1.0).contains(&along)).then_some(run)
        };
        self.sides().filter_map(meets).min_by(f32::total_cmp).unwrap_or(0.0)
    }

    /// The same to the first piece of scenery that a car would hit, if there is one.
    pub(crate) fn run_to_scenery(&self, from: Vec2, way: Vec2) -> Option<f32> {
        const HALF_A_CAR: f32 = 1.4;
        let meets = |solid: &Solid| {
            let own = |place: Vec2| plan(solid.to_own(Vec3::new(place.x, 0.0, place.y)));
            let (start, half) = (own(from), plan(solid.half) + HALF_A_CAR);
            let way = own(from + way) - start;
            let [a, b] = [-half, half].map(|side| (side - start) / way);
            let (enters, leaves) = (a.min(b).max_element(), a.max(b).min_element());
            (enters < leaves && enters + leaves > 0.0).then_some(enters.max(0.0))
        };
        self.solids.iter().filter_map(meets).min_by(f32::total_cmp)
    }

    fn is_free(&self, world: &World, place: Vec2) -> bool {
        let terrain = world.terrain();
        self.to_wall(place).distance > ROOM
            && self.to_scenery(place, f32::MIN).is_none_or(|solid| solid.distance > ROOM)
            && terrain.relief().depth(terrain.top(place)) <= 0.0
    }

    /// The nearest place to `wanted` where a car can stand, clear of those that are `taken`.
    pub(crate) fn free_place(&self, world: &World, wanted: Vec2, taken: &[Vec2]) -> Option<Vec2> {
        let ring = |ring: u16| {
            let count = (6 * ring).max(1);
            let heading = move |step| std::f32::consts::TAU * f32::from(step) / f32::from(count);
            (0..count).map(move |step| wanted + plan(bearing(heading(step))) * (RING_STEP * f32::from(ring)))
        };
        (0..RINGS).flat_map(ring).find(|&place| {
            taken.iter().all(|other| other.distance(place) > ROOM_BETWEEN_CARS) && self.is_free(world, place)
        })
    }
}

/// The ground at `place`, or the ramp on it, with its normal.
pub(crate) fn floor_at(world: &World, place: Vec2) -> (Vec3, Vec3) {
    const ABOVE_ANY_RAMP: f32 = 12.0;
    let above = Vec3::new(place.x, world.terrain().top(place) + ABOVE_ANY_RAMP, place.y);
    let hit = world.ground_under(above, Vec3::Y, 0.0);
    (hit.point, hit.normal)
}

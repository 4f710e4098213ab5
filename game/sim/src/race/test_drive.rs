//! Puts a car anywhere on a track that is being built, and carries it over to the next version of that track.

use glam::{Mat3, Quat, Vec2, Vec3};

use super::{Entry, Race, RaceState, START_TICK};
use crate::entity::{CarId, CarState};
use crate::math::plan;
use crate::mode::Laps;
use crate::physics::{Body, Motion};
use crate::road::Road;
use crate::route::RUN_UP;
use crate::time::Tick;
use crate::world::Region;

/// A place within this many metres of a road's verge means that road.
const NEAR_ROAD: f32 = 8.0;
/// And one within this many metres after a sprint's start, or anywhere before it, means pole position.
const NEAR_START: f32 = 30.0;
/// A car needs this many metres round it to be free of ramps and scenery, and this many to the world's edge.
const ROOM: f32 = 4.0;
/// Room is looked for in steps of that, this many times.
const MOST_STEPS: usize = 300;
/// The least upright normal of land that a car is put on.
const UPRIGHT: f32 = 0.88;

impl RaceState {
    /// Of a race whose lights go out at that tick, or at the first tick at which they can.
    pub fn starting_at(tick: Tick) -> Self {
        let tick = tick.max(START_TICK);
        Self { start: tick, ..Self::at(tick) }
    }
}

impl Race {
    /// A car at rest as near to `place` as there is room. It faces along the road if it is on one, and otherwise the
    /// nearest road, or in an arena the middle.
    pub fn car_at(&self, id: CarId, entry: Entry, place: Vec3) -> CarState {
        let (world, main) = (self.track.world(), self.road());
        let on_the_grid =
            self.standing_car(id, entry, crate::road::StandingPlace { offset: 0.0, ..main.grid_place(0) });
        let nearest = world.roads().iter().map(|road| (&**road, nearest_section(road, place)));
        let apart = |&(road, index): &(&Road, usize)| road.sections()[index].centre.distance_squared(place);
        let (road, index) = nearest.min_by(|a, b| apart(a).total_cmp(&apart(b))).unwrap_or((main, 0));
        let section = &road.sections()[index];
        let on_land = || {
            let located = road.locate(place, index);
            let beyond_end = plan(located.ground - place).length();
            let is_by_road = road.inside_barrier(&located) > -NEAR_ROAD && beyond_end < NEAR_ROAD;
            (!is_by_road && !world.is_enclosed()).then(|| self.on_land(plan(place), plan(section.centre)))?
        };
        let is_at_start = std::ptr::eq(road, main) && !road.is_loop() && section.distance < NEAR_START;
        let (ground, rotation) = match on_land() {
            Some(pose) => pose,
            None if is_at_start => return on_the_grid,
            None => {
                let slot = road.pose(self.room_on(road, index), 0.0);
                (slot.position, slot.rotation)
            }
        };
        let position = ground + rotation * Vec3::Y * self.spec(entry.model).centre_of_mass_height;
        self.rejoined(&CarState { body: Body::new(&Motion::at_rest(position, rotation)), ..on_the_grid })
    }

    /// The same car where it is, with its lap given up and the gates behind it counted as passed.
    pub fn rejoined(&self, car: &CarState) -> CarState {
        let near = nearest_section(self.road(), car.position());
        let section = self.road().locate(car.position(), near).section;
        CarState {
            region: Region::of_section(section),
            laps: Laps::joining(&self.track, section),
            ..car.clone()
        }
    }

    /// A car of an `earlier` race with the same models, as it is in this one. It is lifted out of ground that has risen.
    pub fn carried_over(&self, earlier: &Self, car: &CarState) -> CarState {
        let is_same_road = std::ptr::eq(self.road(), earlier.road());
        let mut car = if is_same_road { car.clone() } else { self.rejoined(car) };
        let (motion, height) = (car.body.motion(), self.spec(car.model).centre_of_mass_height);
        let distance = car.laps.distance.metres_on_lap(self.road());
        let ground_under = |point| self.track.world().ground_under(point, Vec3::Y, distance).point;
        // That is the land if it is above the point, and a road may lie on it.
        let ground = ground_under(motion.position);
        let ground = ground_under(ground.max(motion.position - Vec3::Y * height) + Vec3::Y * height);
        if motion.up().y > UPRIGHT && motion.position.y < ground.y + height / 2.0 {
            car.body = Body::new(&Motion { position: motion.position.with_y(ground.y + height), ..motion });
        }
        car
    }

    /// The first section from `index` backwards with room for a car. One in a stunt gets a run-up to it.
    fn room_on(&self, road: &Road, index: usize) -> usize {
        let run_up = if road.sections()[index].is_stunt() { (RUN_UP / road.spacing()) as isize } else { 0 };
        let last = road.sections().len().saturating_sub(if road.is_loop() { 1 } else { 4 });
        let tried = (0..MOST_STEPS as isize).map(|step| road.index(index, -run_up - 2 * step));
        let has_room = |&index: &usize| {
            let section = &road.sections()[index];
            !section.is_stunt() && self.is_free(plan(section.centre))
        };
        let end_room = if road.is_loop() { 0 } else { 2.min(last) };
        tried.map(|index| index.clamp(end_room, last)).find(has_room).unwrap_or(index)
    }

    /// The first place on the way to `road` where a car can stand, and how it stands there.
    fn on_land(&self, place: Vec2, road: Vec2) -> Option<(Vec3, Quat)> {
        let (world, terrain) = (self.track.world(), self.track.world().terrain());
        let (away, distance) = (place - road).normalize_and_length();
        let is_on_floor = self.track.arena().filter(|arena| arena.to_wall(place).distance > 0.0);
        let furthest = if is_on_floor.is_some() { distance } else { distance.min(world.reach()) };
        let steps = (0..MOST_STEPS).map(|step| furthest - ROOM * step as f32);
        steps.take_while(|&out| out > NEAR_ROAD).find_map(|out| {
            let place = road + away * out;
            let (ground, up) = terrain.ground(place);
            let is_fit = up.y > UPRIGHT && terrain.relief().depth(ground.y) < 0.0 && self.is_free(place);
            let facing = is_on_floor.map_or(-away, |arena| plan(arena.pitch().spot) - place);
            let right =
                Vec3::new(facing.x, 0.0, facing.y).cross(up).normalize_or(up.any_orthonormal_vector());
            is_fit
                .then(|| (ground, Quat::from_mat3(&Mat3::from_cols(right, up, right.cross(up))).normalize()))
        })
    }

    fn is_free(&self, place: Vec2) -> bool {
        let world = self.track.world();
        let is_on_ramp = world.ramp_faces().iter().any(|face| {
            let [a, _, c, _] = face.corners.map(plan);
            a.midpoint(c).distance(place) < a.distance(c) / 2.0 + ROOM
        });
        world.is_enclosed()
            || !is_on_ramp && world.solids_near(place, ROOM).iter().all(|solid| solid.is_leaves)
    }
}

/// Height counts too, which tells a bridge from the road below.
fn nearest_section(road: &Road, point: Vec3) -> usize {
    let distances = road.sections().iter().map(|section| section.centre.distance_squared(point));
    distances.zip(0..).min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, index)| index)
}

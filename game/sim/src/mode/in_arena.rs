//! What the modes that are played in an arena have in common: where cars stand, the wall that none can jump, and
//! getting back on one's wheels.

use glam::{Mat3, Quat, Vec2, Vec3};
use hairpin_content::TrackKind;

use super::{Definition, Move, laps, scored};
use crate::arena::{Arena, floor_at};
use crate::entity::{CarId, CarState};
use crate::input::{Buttons, Input};
use crate::math::{bearing, plan};
use crate::physics::{Body, Motion};
use crate::race::{Entry, Race, RaceState};
use crate::vehicle::{Boost, Handling};
use crate::world::Region;

/// A ring of cars is this share of the way from the middle to the nearest wall, within these metres.
const RING_SHARE: f32 = 0.7;
const RING_RADIUS: [f32; 2] = [12.0, 45.0];
/// A car's middle keeps this far inside the wall, m. Only one that is in the air gets so near.
const WALL_MARGIN: f32 = 0.6;
/// Reset works only below this many m/s, or it would be a way to turn round and to escape.
const STANDING: f32 = 3.0;
/// A car that is stuck with the wall this many metres ahead of its middle is turned round, since a child would not reverse.
const AT_WALL: f32 = 5.0;

/// Not a mode, but the start of one.
pub(super) const MODE: Definition = Definition {
    tracks: &[TrackKind::Arena],
    collisions: Some(true),
    handling: Handling::Nimble(1.0),
    boost: Some(Boost { push: 17.0, top_speed: 38.0, refill_seconds: 7.0 }),
    place: in_a_ring,
    reset,
    follow,
    ..scored::MODE
};

/// Each car as near to the place that it wants as there is room, and facing the middle. In too small an arena the
/// rest stand on the rim's grid.
pub(super) fn facing_the_spot(
    race: &Race,
    entries: &[Entry],
    wanted: impl Fn(usize) -> Vec2,
) -> Vec<CarState> {
    let mut taken = Vec::new();
    super::each(entries, |id, entry| {
        let mut car = race.standing_car(id, entry, race.road().grid_place(id.index()));
        let Some(arena) = race.track().arena() else { return car };
        match arena.free_place(race.track().world(), wanted(id.index()), &taken) {
            Some(place) => put_down(race, &mut car, place, plan(arena.pitch().spot) - place),
            None => car.ghost_ticks = 1,
        }
        taken.push(plan(car.position()));
        car
    })
}

/// Team-mates stand side by side.
fn in_a_ring(race: &Race, entries: &[Entry]) -> Vec<CarState> {
    let Some(arena) = race.track().arena() else { return facing_the_spot(race, entries, |_| Vec2::ZERO) };
    let spot = plan(arena.pitch().spot);
    let radius = (RING_SHARE * arena.to_wall(spot).distance).clamp(RING_RADIUS[0], RING_RADIUS[1]);
    facing_the_spot(race, entries, |index| {
        let rank = |index: usize| (entries[index].team, index);
        let before = (0..entries.len()).filter(|&other| rank(other) < rank(index)).count();
        spot + plan(bearing(std::f32::consts::TAU * (before as f32 + 0.5) / entries.len() as f32)) * radius
    })
}

fn put_down(race: &Race, car: &mut CarState, place: Vec2, facing: Vec2) {
    let (spec, road) = (race.spec(car.model), race.road());
    let (ground, up) = floor_at(race.track().world(), place);
    let right = Vec3::new(facing.x, 0.0, facing.y).cross(up).normalize_or(up.any_orthonormal_vector());
    let rotation = Quat::from_mat3(&Mat3::from_cols(right, up, right.cross(up))).normalize();
    car.body = Body::new(&Motion::at_rest(ground + up * spec.centre_of_mass_height, rotation));
    car.vehicle = car.vehicle.at_rest(spec);
    car.region = Region::of_section(road.nearest_section(place, 0, road.sections().len()));
}

/// Puts a car back on its wheels, where it is or as near as there is room.
fn reset(race: &Race, state: &RaceState, car: &mut CarState, input: Input) -> bool {
    let (motion, conduct) = (car.body.motion(), &car.laps.conduct);
    let asked = input.buttons.pressed_since(car.vehicle.controls.held).contains(Buttons::RESET);
    let faces_wall = |arena: &Arena| {
        arena.run_to_wall(plan(motion.position), plan(motion.forward()).normalize_or(Vec2::X)) < AT_WALL
    };
    let is_helpless = || motion.is_overturned() || race.track().arena().is_some_and(faces_wall);
    let is_due = conduct.must_be_reset()
        || car.laps.result.is_none() && conduct.stuck() && is_helpless()
        || asked && motion.velocity.length() < STANDING && (conduct.stuck() || motion.is_overturned());
    let Some(arena) = race.track().arena().filter(|_| is_due) else { return false };
    let spot = plan(arena.pitch().spot);
    let place = arena.free_place(race.track().world(), plan(motion.position), &[]).unwrap_or(spot);
    put_down(race, car, place, spot - place);
    car.ghost_ticks = 1;
    let is_racing = car.is_racing(state);
    car.laps.conduct.after_reset(is_racing);
    true
}

fn follow(race: &Race, state: &RaceState, car: &mut CarState, moved: &Move) {
    laps::follow(race, state, car, moved);
    let Some(wall) = race.track().arena().map(|arena| arena.to_wall(plan(car.position()))) else { return };
    let leaving = -plan(car.velocity()).dot(wall.normal);
    if wall.distance < WALL_MARGIN && leaving > -1.0 {
        car.body =
            car.body.pushed(Vec3::new(wall.normal.x, 0.0, wall.normal.y) * (1.0 + 1.2 * leaving.max(0.0)));
    }
}

/// Whether a car can score, be hit and be chased.
pub(crate) fn is_playing(car: &CarState) -> bool {
    !car.is_retired() && !car.is_absent() && car.laps.result.is_none()
}

pub(super) fn index_of(cars: &[&mut CarState], id: CarId) -> Option<usize> {
    cars.binary_search_by_key(&id, |car| car.id).ok()
}

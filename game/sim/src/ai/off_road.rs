//! Driving on open ground: back to the road from a field, by way of the next gate, and through the air.

use glam::{Vec2, Vec3};

use super::input_shaper::Intent;
use super::view::View;
use crate::math::{lerp, plan, ramp};
use crate::race::Race;

/// A car is in a field when its centre is this far beyond the kerb, m.
const IN_A_FIELD: f32 = 2.5;
/// It makes for the road this many metres ahead, and this many more for each metre that it is from it.
const AIM_AHEAD: f32 = 10.0;
const AIM_SLANT: f32 = 0.8;
/// But for a place at least this many metres before the next gate, and twice as many if it has missed it.
const BEFORE_GATE: f32 = 8.0;
/// It looks this many metres ahead for things to hit, and leaves this many beside them.
const SIGHT: f32 = 18.0;
const CLEARANCE: f32 = 0.7;
/// It tries so many directions on each side of its way, this far apart.
const SWERVES: i8 = 9;
const SWERVE_STEP: f32 = 10f32.to_radians();
/// A radian of swerving costs 1. A radian of turning costs this, and a direction that is blocked at once this.
const STEADINESS: f32 = 0.6;
const BLOCKED_COST: f32 = 6.0;
/// m/s, when it points at open ground, and when something is in its way or it has this far to turn.
const SPEED: [f32; 2] = [15.0, 5.0];
const SHARP_TURN: f32 = 45f32.to_radians();
/// A car is flying when it is this much higher over the road than it rides, m.
const FLYING: f32 = 0.9;
/// In the air it steers its nose to the way that it is going, fully at this angle, and allows for this many seconds of
/// its present turn.
const FULL_TRIM: f32 = 15f32.to_radians();
const TRIM_FORESIGHT: f32 = 0.3;

/// Where a car that has left the road should go, as seen from it. None while it is on the road.
pub(super) fn way_back(race: &Race, own: &View<'_>) -> Option<Vec2> {
    let road = race.road();
    let (beyond, has_missed) = (road.beyond_kerb(&own.place), own.car.laps.gates.has_missed());
    if race.track().world().is_enclosed() || (beyond < IN_A_FIELD && !has_missed) {
        return None;
    }
    let here = own.car.laps.distance;
    let mut ahead = AIM_AHEAD + AIM_SLANT * beyond;
    if let Some((_, gate)) = race.track().route().and_then(|route| own.car.laps.gates.next(route)) {
        let before = if has_missed { 2.0 * BEFORE_GATE } else { BEFORE_GATE.min(beyond - IN_A_FIELD) };
        ahead = ahead.min(gate.metres_past(here, road) - before);
    }
    let aim = road.section(here.section(road), (ahead / road.spacing()) as isize);
    Some(plan(aim.centre - own.motion.position))
}

/// Steers along `way`, or as near to it as the trunks, rocks and buildings allow.
pub(super) fn drive_towards(race: &Race, own: &View<'_>, way: Vec2) -> Intent {
    let (position, sight) = (own.motion.position, SIGHT.min(way.length()));
    let mut solids = race.track().world().solids_near(plan(position), SIGHT);
    solids
        .retain(|solid| !solid.is_leaves && (solid.centre.y - position.y).abs() < solid.half.y + SIGHT / 4.0);
    let room = own.spec.size.x / 2.0 + CLEARANCE;
    let free_run = |direction: Vec2| {
        let is_blocked = |metres: &f32| {
            let point = position + Vec3::new(direction.x, 0.0, direction.y) * *metres;
            solids.iter().any(|solid| {
                (plan(solid.to_own(point)).abs() - plan(solid.half)).max(Vec2::ZERO).length() < room
            })
        };
        (2..=sight as usize).map(|metres| metres as f32).find(is_blocked).unwrap_or(SIGHT)
    };
    let cost = |swerve: f32| {
        let (sin, cos) = libm::sincosf(swerve);
        let direction = Vec2::new(cos, sin).rotate(way.normalize_or_zero());
        let angle = own.angle_to(direction);
        (swerve.abs() + STEADINESS * angle.abs() + BLOCKED_COST * (1.0 - free_run(direction) / SIGHT), angle)
    };
    let choices = (-SWERVES..=SWERVES).map(|step| cost(f32::from(step) * SWERVE_STEP));
    let (_, angle) = choices.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    let openness = free_run(own.motion.course()) / SIGHT * ramp(SHARP_TURN, 0.0, angle.abs());
    let wanted = lerp(SPEED[1], SPEED[0], openness);
    let lacking = wanted - own.motion.forward_speed();
    Intent {
        steer: 2.0 * angle / SHARP_TURN,
        throttle: ramp(0.0, 2.0, lacking),
        brake: ramp(1.0, 6.0, -lacking),
        ..Intent::default()
    }
}

/// What to do if the car is in the air, where the controls turn it.
pub(super) fn fly(race: &Race, own: &View<'_>) -> Option<Intent> {
    let height =
        (own.motion.position - own.place.ground).dot(own.section.up) - own.spec.centre_of_mass_height;
    let is_over_road = race.road().inside_barrier(&own.place) > 0.0;
    (!race.track().world().is_enclosed() && is_over_road && height > FLYING).then(|| {
        let angle = own.angle_to(plan(own.motion.velocity)) - own.motion.yaw_rate() * TRIM_FORESIGHT;
        Intent { steer: angle / FULL_TRIM, throttle: 0.5, ..Intent::default() }
    })
}

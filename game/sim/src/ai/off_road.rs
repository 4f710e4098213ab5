//! Driving on open ground: back to the road from a field, by way of the next gate, and through the air.

use glam::Vec2;

use super::input_shaper::Intent;
use super::view::View;
use crate::math::{plan, ramp};
use crate::race::Race;

/// A car is in a field when its centre is this far beyond the kerb, m.
const IN_A_FIELD: f32 = 2.5;
/// It makes for the road this many metres ahead, and this many more for each metre that it is from it.
const AIM_AHEAD: f32 = 10.0;
const AIM_SLANT: f32 = 0.8;
/// But for a place at least this many metres before the next gate, and twice as many if it has missed it.
const BEFORE_GATE: f32 = 8.0;
/// m/s, when it points at its aim and when it has this far to turn.
const SPEED: [f32; 2] = [15.0, 7.0];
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

pub(super) fn drive_towards(own: &View<'_>, way: Vec2) -> Intent {
    let angle = own.angle_to(way);
    let wanted = SPEED[1] + (SPEED[0] - SPEED[1]) * ramp(SHARP_TURN, 0.0, angle.abs());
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

//! Drives a nimble car to a place: round the scenery, and backwards out of a jam.

use glam::Vec2;

use super::{Aim, Situation, angle_between, turned};
use crate::ai::input_shaper::Intent;
use crate::math::{ramp, square};
use crate::time::{Tick, ticks};
use crate::vehicle::{NIMBLE_GRIP, nimble_curvature};

/// It looks this many metres ahead for scenery and walls, and tries so many directions on each side, this far apart.
const SIGHT: f32 = 24.0;
const SWERVES: i8 = 7;
const SWERVE_STEP: f32 = 14f32.to_radians();
/// It turns at this many rad/s for each radian that it is off, unless an arc to the place is tighter.
const TURN_RATE: f32 = 5.0;
/// It counts on this many m/s² of braking, and keeps this many m/s in any turn.
const BRAKING: f32 = 14.0;
const TURNING_SPEED: f32 = 9.0;
/// It pulls the handbrake beyond this angle, and boosts within this one.
const HANDBRAKE_ANGLE: f32 = 75f32.to_radians();
const BOOST_ANGLE: f32 = 14f32.to_radians();
/// A car that tries to move and stays under this many m/s for this long backs away for this long.
const BLOCKED_SPEED: f32 = 1.8;
const BLOCKED_TIME: u32 = ticks(0.7) as u32;
const BACKING_TIME: u32 = ticks(1.1) as u32;

#[derive(Debug, Default)]
pub(in crate::ai) struct Pilot {
    last_moved: Option<Tick>,
    backing_until: Tick,
}

impl Pilot {
    pub(in crate::ai) fn drive(&mut self, now: &Situation<'_>) -> Intent {
        let Some(aim) = now.aim() else {
            *self = Self::default();
            return Intent { brake: 0.4, ..Intent::default() };
        };
        let (way, speed) = (open_way(now, aim.place - now.place()), now.motion.forward_speed());
        let (angle, distance) = (angle_between(now.heading(), way), way.length());
        let wanted = wanted_speed(now, &aim, angle, distance);

        if speed.abs() > BLOCKED_SPEED || wanted < 2.0 * BLOCKED_SPEED || self.last_moved.is_none() {
            self.last_moved = Some(now.state.tick());
        }
        let is_backing = now.state.tick() < self.backing_until;
        if !is_backing && self.last_moved.is_some_and(|then| now.state.since(then) > BLOCKED_TIME) {
            self.backing_until = now.state.after(BACKING_TIME);
        }
        let is_helpless = now.motion.is_overturned() || is_backing;
        let reset = is_helpless && now.car.laps.conduct.stuck() && now.state.tick().0 % 12 < 6;
        if now.state.tick() < self.backing_until {
            self.last_moved = None;
            return Intent { steer: -2.0 * angle, brake: 1.0, reversing: true, reset, ..Intent::default() };
        }

        let arc = 2.0 * libm::sinf(angle.abs().min(std::f32::consts::FRAC_PI_2)) / distance.max(1.0);
        let curvature = arc.max(TURN_RATE * angle.abs() / speed.max(5.0)).copysign(angle);
        let tank = now.car.vehicle.tank() + if now.car.vehicle.is_burning { 0.3 } else { 0.0 };
        Intent {
            steer: curvature / nimble_curvature(speed),
            throttle: ramp(0.0, 1.0, wanted - speed),
            brake: ramp(1.5, 5.0, speed - wanted),
            handbrake: angle.abs() > HANDBRAKE_ANGLE && speed > TURNING_SPEED,
            boost: aim.is_urgent
                && angle.abs() < BOOST_ANGLE
                && wanted > speed + 2.0
                && tank > now.knack.reserve,
            hop: aim.hops,
            reset,
            ..Intent::default()
        }
    }
}

/// Slow enough to make the turn, and to arrive at the right speed.
fn wanted_speed(now: &Situation<'_>, aim: &Aim, angle: f32, distance: f32) -> f32 {
    let radius = distance / (2.0 * libm::sinf(angle.abs().min(std::f32::consts::FRAC_PI_2))).max(0.01);
    let for_turn = (0.8 * NIMBLE_GRIP * radius).sqrt().max(TURNING_SPEED);
    let for_arrival = (square(aim.arrival) + 2.0 * BRAKING * (distance - 3.0).max(0.0)).sqrt();
    let is_turning_round = angle.abs() > HANDBRAKE_ANGLE;
    for_turn
        .min(for_arrival)
        .min(if is_turning_round { 2.0 * TURNING_SPEED } else { f32::MAX })
        .min(now.knack.top_speed)
}

/// `way`, or the nearest to it that nothing stands in.
fn open_way(now: &Situation<'_>, way: Vec2) -> Vec2 {
    let (from, straight) = (now.place(), way.normalize_or(Vec2::X));
    let sight = SIGHT.min(way.length() - 1.0);
    let run = |way: Vec2| {
        now.arena.run_to_wall(from, way).min(now.arena.run_to_scenery(from, way).unwrap_or(SIGHT))
    };
    if run(straight) >= sight {
        return way;
    }
    let cost = |swerve: f32| {
        let way = turned(straight, swerve);
        let turn = angle_between(now.heading(), way).abs();
        (swerve.abs() + 0.5 * turn + 5.0 * ramp(sight, 0.0, run(way)), way)
    };
    let choices = (-SWERVES..=SWERVES).map(|step| cost(f32::from(step) * SWERVE_STEP));
    choices.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(way, |(_, open)| open * way.length())
}

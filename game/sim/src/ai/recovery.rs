//! Getting going again after a spin or a crash: turn round, back away, and as a last resort reset.

use glam::Vec2;
use hairpin_content::BarrierKind;

use super::input_shaper::Intent;
use super::view::View;
use crate::math::plan;
use crate::road::Road;
use crate::time::{Tick, ticks};

/// A car is turned round when its nose is further than this from the way to go, and has recovered within this.
const TURNED_ROUND: f32 = 70f32.to_radians();
const STRAIGHTENED: f32 = 35f32.to_radians();
/// The way to go is towards the road's middle this many sections on.
const AIM_SECTIONS: isize = 6;
/// The speed of a three-point turn, m/s. A spinning car first brakes to this plus a margin.
const SHUNT_SPEED: f32 = 5.0;
const SPIN_MARGIN: f32 = 3.0;
/// How far the pedals are pressed in one.
const SHUNT_PEDAL: f32 = 0.8;
/// A car that tries to move and stays under this many m/s for this long is blocked.
const BLOCKED_SPEED: f32 = 0.7;
const BLOCKED_TIME: u32 = ticks(0.8) as u32;
/// One that is only waiting for the car ahead gives it this much longer before backing up, and three
/// times this before resetting.
const QUEUING_TIME: u32 = ticks(2.5) as u32;
/// A car backs up for at least the first and at most the second of these.
const REVERSE_TIME: [u32; 2] = [ticks(1.5) as u32, ticks(2.5) as u32];
/// It changes direction when its nose or tail is this close to a barrier, m, or will be in this many seconds.
const SHUNT_CLEARANCE: f32 = 0.8;
const SHUNT_FORESIGHT: f32 = 0.3;
/// A car that has not gained this many metres in this long is reset; sooner if it is on its roof.
const HEADWAY: f32 = 6.0;
const PATIENCE: u32 = ticks(7.0) as u32;
const OVERTURNED_PATIENCE: u32 = ticks(2.0) as u32;
/// A car that has lost this many metres has been respawned in a track day.
const REPLACED: f32 = 200.0;

#[derive(Debug, Default)]
pub(super) struct Recovery {
    reversing_since: Option<Tick>,
    /// When the car last moved, or last changed direction.
    last_moved: Tick,
    /// When it last made headway, and how far into the race it then was.
    last_headway: Option<(Tick, f32)>,
    /// The least that it has been from its aim since it left the road, give or take `HEADWAY`; 0 on the road.
    nearest: f32,
    /// Traffic has held the car still since then.
    queued: bool,
}

impl Recovery {
    /// Tells it the speed that traffic allows.
    pub(super) fn note_traffic(&mut self, allowed: f32) {
        self.queued |= allowed < BLOCKED_SPEED;
    }

    /// What to do in place of racing, if anything. `distance` is how far the car is into the race, and
    /// `way_back` where it should go if it has left the road.
    pub(super) fn take_over(
        &mut self,
        road: &Road,
        own: &View<'_>,
        now: Tick,
        distance: f32,
        way_back: Option<Vec2>,
    ) -> Option<Intent> {
        let since = |then: Tick| now.0.saturating_sub(then.0);
        let (then, mark) = *self.last_headway.get_or_insert_with(|| {
            self.last_moved = now;
            (now, distance)
        });
        let waiting = if self.queued { QUEUING_TIME } else { 0 };
        let is_steep = own.section.is_steep() && own.motion.up().dot(own.section.up) > 0.0;
        let patience = if own.motion.is_overturned() && !is_steep {
            OVERTURNED_PATIENCE
        } else {
            PATIENCE + 3 * waiting
        };
        // In a field, getting nearer the road is headway too.
        let away = way_back.map_or(0.0, Vec2::length);
        let is_nearer = way_back.is_some() && away < self.nearest - HEADWAY;
        if is_nearer || way_back.is_none() || self.nearest == 0.0 {
            self.nearest = away;
        }
        if is_nearer || !(mark - REPLACED..=mark + HEADWAY).contains(&distance) {
            self.last_headway = Some((now, distance));
            self.queued = false;
        } else if since(then) > patience {
            *self = Self::default();
            return Some(Intent { reset: true, ..Intent::default() });
        }

        let speed = own.motion.forward_speed();
        if speed.abs() > BLOCKED_SPEED {
            self.last_moved = now;
        }
        if is_steep && speed > SHUNT_SPEED {
            return None;
        }
        let along_road = || plan(road.section(own.place.section, AIM_SECTIONS).centre - own.motion.position);
        let angle = own.angle_to(way_back.unwrap_or_else(along_road));
        let turned_round = angle.abs() > TURNED_ROUND;
        let is_walled = |end: f32| {
            let tip = own.motion.position
                + own.motion.forward() * end * (own.spec.size.z / 2.0 + speed.abs() * SHUNT_FORESIGHT);
            let place = road.locate(tip, own.place.section);
            let (limits, barrier) =
                (road.inside_barrier(&place), own.section.sides[place.side()].barrier.kind);
            (barrier != BarrierKind::Open || own.section.on_bridge)
                && limits < SHUNT_CLEARANCE + own.spec.size.x / 2.0
                && limits < road.inside_barrier(&own.place)
        };
        let blocked = since(self.last_moved) > BLOCKED_TIME + waiting;

        let change_direction = match self.reversing_since.map(since) {
            Some(time) if time < REVERSE_TIME[0] => false,
            Some(time) => blocked || is_walled(-1.0) || angle.abs() < STRAIGHTENED || time > REVERSE_TIME[1],
            None => blocked || (turned_round && speed < SHUNT_SPEED + SPIN_MARGIN && is_walled(1.0)),
        };
        if change_direction {
            self.reversing_since = self.reversing_since.xor(Some(now));
            self.last_moved = now;
        }

        let steer = angle / STRAIGHTENED;
        let pedal = if speed.abs() < SHUNT_SPEED { SHUNT_PEDAL } else { 0.0 };
        if self.reversing_since.is_some() {
            let still_rolling = speed > BLOCKED_SPEED;
            let (steer, brake) = if still_rolling { (steer, 1.0) } else { (-steer, pedal) };
            Some(Intent { steer, brake, reversing: true, ..Intent::default() })
        } else if turned_round && speed > SHUNT_SPEED + SPIN_MARGIN {
            Some(Intent { steer, brake: 1.0, ..Intent::default() })
        } else if speed < -BLOCKED_SPEED {
            // Rolling backwards, the throttle is the brake in reverse gear and pulls against it in any other.
            Some(Intent { steer: -steer, throttle: 1.0, ..Intent::default() })
        } else {
            turned_round.then_some(Intent { steer, throttle: pedal, ..Intent::default() })
        }
    }
}

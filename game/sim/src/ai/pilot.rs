//! Driving a line: the steering and the pedals that keep a car on it.

use super::hands::Intent;
use super::traffic::Room;
use super::view::View;
use crate::line::{RacingLine, usable_road};
use crate::math::{bound, lerp, plan, ramp};
use crate::race::Race;
use crate::track::Track;
use crate::vehicle::{full_curvature, path_lag, pursuit_curvature};

/// The driver aims at a point this many metres plus seconds ahead.
const AIM_DISTANCE: f32 = 5.0;
const AIM_TIME: f32 = 0.38;
/// The steering leads the line by this many seconds, plus the time that the car's path lags its nose.
const STEERING_LEAD: f32 = 0.13;
/// The steering is overdone by this share of the turn that the car has yet to make, which shortens that lag.
const URGENCY: f32 = 1.2;
/// That is not needed below the first of these lags, where it would make the steering shake, s.
const URGENT_LAG: [f32; 2] = [0.08, 0.3];
/// The pedals lead by this many.
const PEDAL_LEAD: f32 = 0.08;
/// Metres a second under the target at which the throttle is full, and over it at which the brake
/// starts and is full.
const FULL_THROTTLE: f32 = 0.4;
const BRAKE_BAND: [f32; 2] = [0.4, 1.8];
/// This far from the line, a driver takes corners as if down the middle of the road, m.
const FAR_OFF_LINE: f32 = 4.0;
/// When the steering wanted reaches the first share of full lock, speed is given up; at the second, all of `SHED`.
const UNDERSTEER: [f32; 2] = [0.95, 1.8];
/// m/s
const SHED: f32 = 1.5;
/// At full lock the brake is eased to this, to leave grip for turning, unless the car is this many m/s too fast.
const CORNERING_BRAKE: f32 = 0.4;
const OVERSHOT: f32 = 3.0;
/// However hard it has to turn, a driver keeps this speed, m/s.
const WALKING_PACE: f32 = 6.0;

pub(super) struct Pilot<'a> {
    pub(super) race: &'a Race,
    pub(super) own: &'a View<'a>,
    pub(super) line: &'a RacingLine,
    /// The curvature of the car's path just now.
    pub(super) turning: f32,
}

impl Pilot<'_> {
    /// `form` multiplies the line's speeds.
    pub(super) fn follow(&self, room: &Room, form: f32, most_throttle: f32) -> Intent {
        let (own, track) = (self.own, self.track());
        let speed = own.motion.velocity.length();
        let lag = path_lag(own.spec, own.section.surface, speed);
        let urgency = URGENCY * ramp(URGENT_LAG[0], URGENT_LAG[1], lag);
        let lag = lag / (1.0 + urgency);
        let aim = self.ahead(AIM_TIME + lag) + AIM_DISTANCE / track.spacing();
        let [left, right] = usable_road(track.section(aim as usize, 0));
        let aim_offset = bound(room.nearest(self.line.offset_at(aim)), left, right);
        let full = full_curvature(
            own.spec,
            own.section.surface,
            speed,
            self.line.bend(own.place.section).banking(speed),
        );
        let steer = self.curvature(aim, aim_offset, lag) / full;

        let off_line = (aim_offset - self.line.offset_at(aim)).abs();
        let limit = self.speed_limit(off_line, form);
        let mut target = limit.min(room.speed);
        if steer.abs() > UNDERSTEER[0] {
            target = target
                .min((speed - SHED * ramp(UNDERSTEER[0], UNDERSTEER[1], steer.abs())).max(WALKING_PACE));
        }
        let in_danger = speed > room.speed || speed > limit + OVERSHOT;
        let most_brake =
            if in_danger { 1.0 } else { lerp(1.0, CORNERING_BRAKE, ramp(0.5, 1.0, steer.abs())) };
        let over = own.motion.forward_speed() - target;
        Intent {
            steer: steer + urgency * (steer - self.turning / full),
            throttle: ramp(BRAKE_BAND[0], -FULL_THROTTLE, over).min(most_throttle) * ramp(0.0, 1.0, target),
            brake: ramp(BRAKE_BAND[0], BRAKE_BAND[1], over).min(most_brake),
            ..Intent::default()
        }
    }

    /// The curve of the line itself, plus the difference between what it takes to reach the aim from
    /// here and what it would take from the line. Aiming alone would cut every corner.
    fn curvature(&self, aim: f32, aim_offset: f32, lag: f32) -> f32 {
        let (own, track) = (self.own, self.track());
        let on_line = |position: f32| plan(track.point_at(position, self.line.offset_at(position)));
        let here = own.place.position();
        let lap = track.sections().len() as f32;
        let tangent = (on_line(here + 0.5) - on_line(here + lap - 0.5)).normalize_or_zero();
        let from_line = pursuit_curvature(tangent, on_line(aim) - on_line(here));
        let from_here = pursuit_curvature(
            own.motion.course(),
            plan(track.point_at(aim, aim_offset) - own.motion.position),
        );
        let bend = self.line.bend(self.ahead(STEERING_LEAD + lag).round() as usize);
        bend.sideways + from_here - from_line
    }

    fn speed_limit(&self, off_line: f32, form: f32) -> f32 {
        let limit_on = |line: &RacingLine| {
            line.limit_at(self.own.place.position()).min(line.limit_at(self.ahead(PEDAL_LEAD)))
        };
        let (on_line, anywhere) =
            (limit_on(self.line), limit_on(self.race.plans(self.own.car.model()).middle()));
        form * lerp(on_line, anywhere.min(on_line), ramp(0.0, FAR_OFF_LINE, off_line))
    }

    /// Where the car will be in `seconds`, in sections from the start line.
    fn ahead(&self, seconds: f32) -> f32 {
        self.own.place.position() + self.own.speed.max(0.0) * seconds / self.track().spacing()
    }

    fn track(&self) -> &Track {
        self.race.track()
    }
}

//! Driving a line: the steering and the pedals that keep a car on it.

use super::THINKING_TIME;
use super::input_shaper::Intent;
use super::traffic::TrafficLimits;
use super::view::View;
use crate::line::{Line, usable_road};
use crate::math::{bound, lerp, move_towards, ramp};
use crate::race::Lines;
use crate::road::{Chart, Road};
use crate::vehicle::{DRIFT_LAG, full_curvature, path_lag, pursuit_curvature};

/// The driver aims this many metres ahead, plus the distance that it covers in this many seconds.
const AIM_DISTANCE: f32 = 5.0;
const AIM_TIME: f32 = 0.38;
/// At a crawl that distance shrinks towards this, so that it can turn sharply round a stopped car.
const CLOSEST_AIM: f32 = 1.5;
/// The steering leads the line by this many seconds, plus the time that the car's path lags its nose.
const STEERING_LEAD: f32 = 0.13;
/// The steering is increased by this share of the turn that the car has yet to make, which shortens that lag.
const URGENCY: f32 = 1.2;
/// That increase fades in between these two lags, s. With a shorter lag it would make the steering shake.
const URGENT_LAG: [f32; 2] = [0.08, 0.3];
/// The pedals lead the line by this many seconds.
const PEDAL_LEAD: f32 = 0.13;
/// Metres a second under the target at which the throttle is full, and over it at which the brake
/// starts and is full.
const FULL_THROTTLE: f32 = 0.4;
const BRAKE_BAND: [f32; 2] = [0.4, 1.8];
/// Its aim moves off its line, and back, at most this fast, m/s.
const SHIFT_RATE: f32 = 6.0;
/// The brake for traffic starts and is full this many m/s over the speed that it allows.
const TRAFFIC_BRAKE_BAND: [f32; 2] = [0.6, 3.5];
/// Forced this far from its line, m, a driver takes corners at this share of their speed.
const FAR_OFF_LINE: f32 = 4.0;
const OFF_LINE_PACE: f32 = 0.88;
/// The driver starts to slow when the steering wanted reaches the first share of full lock, and slows by all of `SHED`
/// at the second.
const UNDERSTEER: [f32; 2] = [0.95, 1.8];
/// m/s
const SHED: f32 = 1.5;
/// At full lock the brake is eased to this, to leave grip for turning, unless the car is this many m/s too fast.
const CORNERING_BRAKE: f32 = 0.4;
const OVERSHOT: f32 = 3.0;
/// A car that goes sideways keeps this many metres further from the edges.
const DRIFT_ROOM: f32 = 1.2;
/// However hard it has to turn, a driver keeps this speed, m/s.
const WALKING_PACE: f32 = 6.0;

pub(super) struct LineFollower<'a> {
    pub(super) road: &'a Road,
    pub(super) own: &'a View<'a>,
    pub(super) lines: &'a Lines,
    /// Blends the racing line (0) with the line in the left (-1) or right (1) half of the road.
    pub(super) lane: f32,
    /// Metres right of that line that it has moved to keep clear of others.
    pub(super) shift: &'a mut f32,
    /// The curvature of the car's path just now.
    pub(super) turning: f32,
    pub(super) is_drifting: bool,
}

impl LineFollower<'_> {
    /// `form` multiplies the line's speeds.
    pub(super) fn follow(&mut self, limits: &TrafficLimits, form: f32, most_throttle: f32) -> Intent {
        let own = self.own;
        let speed = own.motion.velocity.length();
        let lag = if self.is_drifting { DRIFT_LAG } else { path_lag(own.spec, own.traction(), speed) };
        let urgency = URGENCY * ramp(URGENT_LAG[0], URGENT_LAG[1], lag);
        let lag = lag / (1.0 + urgency);

        let aim = self.ahead(AIM_TIME + lag)
            + AIM_DISTANCE.min(CLOSEST_AIM + speed * AIM_TIME) / self.road.spacing();
        let [left, right] = usable_road(self.road.section(aim as usize, 0));
        let swing = if self.is_drifting { DRIFT_ROOM.min((right - left) / 2.0) } else { 0.0 };
        let [left, right] = [left + swing, right - swing];
        let on_line = self.offset_at(aim);
        *self.shift = move_towards(
            *self.shift,
            bound(limits.nearest(on_line), left, right) - on_line,
            SHIFT_RATE * THINKING_TIME,
        );
        let aim_offset = bound(on_line + *self.shift, left, right);
        let banking = self.lines.racing.bend(own.place.section).banking(speed);
        let full = full_curvature(own.spec, own.traction(), speed, banking);
        let steer = self.curvature(aim, aim_offset, lag) / full;

        let off_line = ramp(0.0, FAR_OFF_LINE, self.shift.abs());
        let limit = self.blend(|line| {
            line.limit_at(own.place.position(), own.wetness)
                .min(line.limit_at(self.ahead(PEDAL_LEAD), own.wetness))
        });
        let for_stunt = self.lines.racing.least_speed_at(own.place.position()).min(limit);
        let (throttle, brake) = self.pedals(
            (limit * form * lerp(1.0, OFF_LINE_PACE, off_line)).max(for_stunt),
            limits.speed,
            steer.abs(),
        );
        Intent {
            steer: steer + urgency * (steer - self.turning / full),
            throttle: throttle.min(most_throttle),
            brake,
            ..Intent::default()
        }
    }

    /// The curve of the line itself, plus the difference between what it takes to reach the aim from
    /// here and what it would take from the line. Aiming alone would cut every corner.
    fn curvature(&self, aim: f32, aim_offset: f32, lag: f32) -> f32 {
        let (own, chart) = (self.own, Chart::new(self.road, &self.own.place, aim));
        let on_line = |position: f32| chart.point(position, self.offset_at(position));
        let (here, (position, course)) = (own.place.position(), chart.car(&own.motion));
        let tangent = (on_line(here + 0.5) - on_line(chart.just_behind())).normalize_or_zero();
        let from_line = pursuit_curvature(tangent, on_line(aim) - on_line(here));
        let from_here = pursuit_curvature(course, chart.point(aim, aim_offset) - position);
        let soon = self.ahead(STEERING_LEAD + lag).round() as usize;
        self.blend(|line| line.bend(soon).sideways) + from_here - from_line
    }

    /// Throttle and brake, given the speeds that the road and the traffic allow and the share of full lock in use.
    fn pedals(&self, by_road: f32, by_traffic: f32, lock: f32) -> (f32, f32) {
        let speed = if self.is_drifting {
            self.own.motion.velocity.length()
        } else {
            self.own.motion.forward_speed()
        };
        let mut target = by_road;
        if lock > UNDERSTEER[0] {
            target = target.min((speed - SHED * ramp(UNDERSTEER[0], UNDERSTEER[1], lock)).max(WALKING_PACE));
        }
        let most_brake =
            if speed > by_road + OVERSHOT { 1.0 } else { lerp(1.0, CORNERING_BRAKE, ramp(0.5, 1.0, lock)) };
        let for_road = ramp(BRAKE_BAND[0], BRAKE_BAND[1], speed - target).min(most_brake);
        let for_traffic = ramp(TRAFFIC_BRAKE_BAND[0], TRAFFIC_BRAKE_BAND[1], speed - by_traffic);
        let throttle = ramp(BRAKE_BAND[0], -FULL_THROTTLE, speed - target).min(ramp(
            TRAFFIC_BRAKE_BAND[0],
            -TRAFFIC_BRAKE_BAND[0],
            speed - by_traffic,
        ));
        (throttle * ramp(0.0, 1.0, by_traffic), for_road.max(for_traffic))
    }

    fn offset_at(&self, position: f32) -> f32 {
        self.blend(|line| line.offset_at(position))
    }

    fn blend(&self, part: impl Fn(&Line) -> f32) -> f32 {
        lerp(part(&self.lines.racing), part(self.lines.on_side(self.lane)), self.lane.abs())
    }

    /// Where the car will be in `seconds`, in sections from the road's first.
    fn ahead(&self, seconds: f32) -> f32 {
        self.own.place.position() + self.own.speed.max(0.0) * seconds / self.road.spacing()
    }
}

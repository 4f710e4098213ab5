//! A stop in the pit box, when that gains time. It follows from the car's state, so a new host's driver carries it on.

use super::input_shaper::Intent;
use super::traffic::TrafficLimits;
use super::view::View;
use crate::damage::PitBox;
use crate::line::usable_road;
use crate::math::{GRAVITY, lerp, plan, ramp};
use crate::race::{Race, RaceState};
use crate::vehicle::{Banking, full_curvature, pursuit_curvature};

/// A driver makes for the box's side of the road from this many metres before it.
const APPROACH: f32 = 260.0;
/// It leaves the line at the first of these metres before the box's middle, and is in line with the box at the second.
const PULLING_IN: [f32; 2] = [40.0, 8.0];
/// The share of its grip that it brakes with on the road, and the m/s² that it counts on beside it.
const BRAKING: f32 = 0.55;
const VERGE_BRAKING: f32 = 2.6;
/// It aims this many metres and seconds ahead.
const AIM_DISTANCE: f32 = 4.0;
const AIM_TIME: f32 = 0.45;
/// Leaving, it keeps to the edge until this many metres from the box, and aims this many ahead.
const PULLING_OUT: f32 = 30.0;
const MERGING: f32 = 11.0;
/// It gives the stop up if it is this many m/s too fast to pull in.
const TOO_FAST: f32 = 8.0;

pub(super) struct PitStop<'a> {
    pit_box: &'a PitBox,
    /// Metres to its middle.
    ahead: f32,
}

impl<'a> PitStop<'a> {
    /// None unless the driver is near the box and means to stop.
    pub(super) fn of(race: &'a Race, state: &RaceState, own: &View<'_>) -> Option<Self> {
        let (pit_box, car) = (race.pit_box()?, own.car);
        let distance = car.laps.distance.metres(race.road());
        let on_lap = car.laps.distance.metres_on_lap(race.road());
        if car.bodywork.is_being_mended() {
            return Some(Self { pit_box, ahead: 0.0 });
        }
        let ahead = pit_box.metres_ahead_of(race.road(), on_lap)?;
        let lap = (distance / race.road().length()).floor() as u16 + u16::from(distance >= 0.0);
        let pays = || car.is_racing(state) && race.stop_pays(car.model(), car.damage(), lap, on_lap);
        let stop = Self { pit_box, ahead };
        let is_in_reach =
            ahead < APPROACH && (ahead > PULLING_IN[0] || own.speed < stop.on_verge() + TOO_FAST);
        (is_in_reach && pays()).then_some(stop)
    }

    /// The speed from which it can stop beside the road.
    fn on_verge(&self) -> f32 {
        (2.0 * VERGE_BRAKING * self.ahead.clamp(0.0, PULLING_IN[0])).sqrt()
    }

    pub(super) fn is_pulling_in(&self) -> bool {
        self.ahead < PULLING_IN[0]
    }

    pub(super) fn slow_for_it(&self, own: &View<'_>, limits: &mut TrafficLimits) {
        let braking = BRAKING * own.spec.cornering_limit(own.traction(), 0.0, GRAVITY);
        let on_road = 2.0 * braking * (self.ahead - PULLING_IN[0] - own.speed * AIM_TIME).max(0.0);
        limits.speed = limits.speed.min((self.on_verge() * self.on_verge() + on_road).sqrt());
        if limits.side == 0.0 {
            limits.side = self.pit_box.side();
        }
    }

    /// The last part of the way, and the wait. `allowed` is the speed that traffic allows.
    pub(super) fn pull_in(&self, race: &Race, own: &View<'_>, allowed: f32) -> Intent {
        if own.car.bodywork.is_being_mended() {
            return Intent::default();
        }
        let reach = AIM_DISTANCE + AIM_TIME * own.speed.max(0.0);
        let share = ramp(PULLING_IN[0], PULLING_IN[1], self.ahead - reach);
        let offset = lerp(own.place.offset, self.pit_box.offset, share);
        drive_at(race, own, (reach, offset), self.on_verge().min(allowed))
    }
}

/// From the box onto the edge of the road at a shallow angle, out of the way of faster cars. None once that is done.
pub(super) fn pull_out(race: &Race, own: &View<'_>, allowed: f32) -> Option<Intent> {
    let pit_box = race.pit_box().filter(|it| it.centre.distance(own.motion.position) < PULLING_OUT)?;
    let edge = usable_road(own.section)[usize::from(pit_box.side() > 0.0)];
    Some(drive_at(race, own, (MERGING + AIM_TIME * own.speed.max(0.0), edge), allowed))
}

/// Steers for the point so many metres ahead and right of the centre line.
fn drive_at(race: &Race, own: &View<'_>, (reach, offset): (f32, f32), wanted_speed: f32) -> Intent {
    let (road, speed) = (race.road(), own.motion.forward_speed());
    let aim = road.point_at(own.place.position() + reach / road.spacing(), offset);
    let full = full_curvature(own.spec, own.traction(), speed, Banking::default());
    Intent {
        steer: pursuit_curvature(own.motion.course(), plan(aim - own.motion.position)) / full,
        throttle: ramp(0.5, 4.0, wanted_speed - speed),
        brake: ramp(0.0, 2.0, speed - wanted_speed),
        ..Intent::default()
    }
}

//! Derby tactics: take a run at the car that offers the best hit, and drive off for a new run when none does.

use super::{Aim, Situation, angle_between};
use crate::entity::CarState;
use crate::math::{plan, ramp};

/// A hit needs this many metres of run-up, unless the car already closes at this many m/s.
const RUN_UP: f32 = 14.0;
const CLOSING: f32 = 8.0;
/// What counts against a target, in metres of distance: a radian of turning, meeting it nose to nose, and all its health.
const TURN_COST: f32 = 22.0;
const HEAD_ON_COST: f32 = 25.0;
const HEALTH_COST: f32 = 20.0;

pub(super) fn aim(now: &Situation<'_>) -> Option<Aim> {
    now.rivals().next()?;
    let cost = |rival: &CarState| {
        let way = plan(rival.position()) - now.place();
        let (towards, angle) = (way.normalize_or_zero(), angle_between(now.heading(), way).abs());
        let closing = plan(now.motion.velocity - rival.velocity()).dot(towards);
        let is_charging = closing > CLOSING && angle < 0.9;
        let head_on = ramp(0.5, 1.0, -plan(rival.body.motion().forward()).dot(towards));
        let health = 1.0 - f32::from(rival.damage().wear) / 255.0;
        let cunning = now.knack.foresight * (HEAD_ON_COST * head_on + HEALTH_COST * health);
        (is_charging || way.length() > RUN_UP + 4.0 * angle)
            .then_some(way.length() + TURN_COST * angle + cunning)
    };
    let targets = now.rivals().filter_map(|rival| Some((cost(rival)?, rival)));
    let place = match targets.min_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((_, target)) => now.meeting_with(target),
        None => super::tag::way_out(now),
    };
    Some(Aim { place, arrival: 40.0, is_urgent: place.distance(now.place()) < 35.0, hops: false })
}

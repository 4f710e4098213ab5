//! Derby tactics: take a run at the car that offers the best hit, and drive off for a new run when none does.

use super::{Aim, Situation, angle_between};
use crate::entity::CarState;
use crate::math::{plan, ramp};

/// A hit needs this many metres of run-up, unless the car already closes at this many m/s.
const RUN_UP: f32 = 14.0;
const CLOSING: f32 = 8.0;
/// What counts against a target, in metres of distance: a radian of turning, meeting it nose to nose, all its health,
/// and each m/s of its speed.
const TURN_COST: f32 = 22.0;
const HEAD_ON_COST: f32 = 25.0;
const HEALTH_COST: f32 = 20.0;
const SPEED_COST: f32 = 3.0;
/// And each m/s at which it drives away, or the whole field would chase each other in a ring.
const FLIGHT_COST: f32 = 4.0;
/// It boosts over the last so many metres.
const CHARGE: f32 = 40.0;
/// It sees a blow coming so many seconds ahead, if that would pass within this many metres.
const WARNING: f32 = 0.9;
const CLOSE: f32 = 3.5;
/// Its nose takes a blow from within this many radians, and can bear it.
const NOSE: f32 = 0.6;

pub(super) fn aim(now: &Situation<'_>) -> Option<Aim> {
    now.rivals().next()?;
    let cost = |rival: &CarState| {
        let way = plan(rival.position()) - now.place();
        let (towards, angle) = (way.normalize_or_zero(), angle_between(now.heading(), way).abs());
        let closing = plan(now.motion.velocity - rival.velocity()).dot(towards);
        let is_charging = closing > CLOSING && angle < 0.9;
        let head_on = ramp(0.5, 1.0, -plan(rival.body.motion().forward()).dot(towards));
        let fleeing = plan(rival.velocity()).dot(towards).max(0.0);
        let health = 1.0 - f32::from(rival.damage().wear) / 255.0;
        let cunning = now.knack.foresight * (HEAD_ON_COST * head_on + HEALTH_COST * health)
            + if now.knack.is_wary { SPEED_COST * rival.velocity().length() } else { 0.0 };
        (is_charging || way.length() > RUN_UP + 4.0 * angle)
            .then_some(way.length() + TURN_COST * angle + FLIGHT_COST * fleeing + cunning)
    };
    let targets = now.rivals().filter_map(|rival| Some((cost(rival)?, rival)));
    let target = targets.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, target)| target);
    let must_dodge = now.knack.is_wary && now.rivals().any(|rival| aims_at_flank(now, rival));
    let place = match target.filter(|_| !must_dodge) {
        Some(target) => now.meeting_with(target),
        None => super::tag::way_out(now),
    };
    let is_urgent = must_dodge || place.distance(now.place()) < CHARGE;
    Some(Aim { place, arrival: 40.0, is_urgent, hops: false })
}

fn aims_at_flank(now: &Situation<'_>, rival: &CarState) -> bool {
    let way = plan(rival.position()) - now.place();
    let closing = plan(now.motion.velocity - rival.velocity());
    let seconds = way.dot(closing) / closing.length_squared().max(1.0);
    -plan(rival.velocity()).dot(way.normalize_or_zero()) > CLOSING
        && (0.0..WARNING).contains(&seconds)
        && (way - closing * seconds).length() < CLOSE
        && angle_between(now.heading(), way).abs() > NOSE
}

//! Tag tactics: cut off whoever has the crown, and with it run for open ground.

use glam::Vec2;

use super::{Aim, Situation, time_to, turned};
use crate::entity::{CarState, Entities};
use crate::math::{plan, ramp, square};

/// A car that flees tries so many directions on each side of its nose, this far apart, for this many metres.
const WAYS: i8 = 8;
const WAY_STEP: f32 = 20f32.to_radians();
const STRIDE: f32 = 26.0;
/// What counts, in seconds of lead over the nearest chaser: a radian of turning, and a wall straight after the stride.
const TURN_COST: f32 = 0.35;
const WALL_COST: f32 = 3.2;
/// It boosts when a chaser is within this many metres.
const THREAT: f32 = 22.0;

pub(super) fn aim(now: &Situation<'_>) -> Option<Aim> {
    let status = now.race.status(now.state);
    let full_tilt = |place, is_urgent| Some(Aim { place, arrival: 40.0, is_urgent, hops: false });
    let Some(wearer) = status.crown.and_then(|id| now.entities.car(id)) else {
        return full_tilt(plan(now.arena.pitch().spot), true);
    };
    let from = |car: &CarState, other: &CarState| car.position().distance(other.position());
    if wearer.id == now.car.id {
        return full_tilt(way_out(now), now.rivals().any(|rival| from(rival, wearer) < THREAT));
    }
    // The wearer's team-mates go for whoever is nearest to taking it.
    let nearest = || now.rivals().min_by(|a, b| from(a, wearer).total_cmp(&from(b, wearer)));
    let target = if wearer.is_with(now.car) { nearest()? } else { wearer };
    full_tilt(now.meeting_with(target), !status.is_crown_safe || from(now.car, target) > THREAT)
}

/// The place nearby that it can reach with the greatest lead, and from which it can go on.
pub(super) fn way_out(now: &Situation<'_>) -> Vec2 {
    let merit = |step: i8| {
        let turn = f32::from(step) * WAY_STEP;
        let way = turned(now.heading(), turn);
        let run = now
            .arena
            .run_to_wall(now.place(), way)
            .min(now.arena.run_to_scenery(now.place(), way).unwrap_or(f32::MAX));
        let lead = |stride: f32| {
            let place = now.place() + way * stride.min(run);
            let chaser = |rival: &CarState| {
                let (seen, foreseen) =
                    (plan(rival.position()).distance(place) / 24.0, time_to(rival, place, 24.0));
                seen + (foreseen - seen) * now.knack.foresight
            };
            now.rivals().map(chaser).fold(4.0, f32::min) - stride.min(run) / 24.0
        };
        let merit = lead(STRIDE).min(lead(STRIDE / 2.0) + 0.3)
            - TURN_COST * turn.abs()
            - WALL_COST * square(ramp(2.0 * STRIDE, 0.0, run));
        (merit, now.place() + way * STRIDE.min(run - 2.0).max(4.0))
    };
    (-WAYS..=WAYS).map(merit).max_by(|a, b| a.0.total_cmp(&b.0)).map_or(now.place(), |(_, place)| place)
}

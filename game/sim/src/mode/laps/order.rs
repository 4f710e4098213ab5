//! The order of cars that race to a flag. All of it is derived from the state, and none of it feeds a step.

use std::cmp::Reverse;

use crate::entity::{CarState, Entities, Entity};
use crate::mode::{Outcome, Standing};
use crate::race::{Race, RaceState};
use crate::road::TrackDistance;
use crate::time::Millis;

/// Those who have finished by their times, then those still running by distance, then those whom the mode has
/// stopped, the latest first, and last those who have given up.
pub(in crate::mode) fn in_race_order(race: &Race, state: &RaceState, entities: &[Entity]) -> Vec<Standing> {
    let mut order: Vec<&CarState> = entities.cars().collect();
    order.sort_by_key(|car| {
        let (finish, stopped) = (car.laps.finish(), car.laps.result.filter(|_| !car.has_finished()));
        let distance = finish.is_none().then_some(Reverse(car.laps.ranked_at));
        let has_given_up = outcome(state, car) == Outcome::DidNotFinish;
        (has_given_up, stopped.map(|(_, time)| Reverse(time)), finish.is_none(), finish, distance, car.id)
    });
    order
        .iter()
        .map(|car| Standing { gap: gap(race, state, order[0], car), ..standing(state, car) })
        .collect()
}

/// A car's standing, with a gap of zero.
pub(in crate::mode) fn standing(state: &RaceState, car: &CarState) -> Standing {
    Standing {
        car: car.id,
        team: car.team,
        score: None,
        laps_done: car.laps_done().try_into().unwrap_or(u16::MAX),
        outcome: outcome(state, car),
        time: car.laps.finish(),
        best_lap: car.best_lap(),
        gap: Millis(0),
        resets: car.laps.conduct.resets,
        wall_hits: car.laps.conduct.wall_hits,
    }
}

fn outcome(state: &RaceState, car: &CarState) -> Outcome {
    match car.laps.result {
        Some((outcome, _)) => outcome,
        None if car.is_racing(state) => Outcome::Racing,
        None if car.is_retired() || car.laps.conduct.parked() => Outcome::DidNotFinish,
        None => Outcome::Placed,
    }
}

/// How far a car has got, for catch-up. Only those that are still trying count.
pub(in crate::mode) fn lead(race: &Race, state: &RaceState, car: &CarState) -> Option<f32> {
    /// A car that is so many seconds ahead of the last, at the ideal pace, is fully held back.
    const FULL_LEAD: f64 = 5.0;
    let is_trying = car.is_racing(state) && !car.is_absent() && !car.laps.conduct.parked();
    is_trying.then(|| (car.laps.ranked_at.ideal_time(race.road(), race.racing_line(0)) / FULL_LEAD) as f32)
}

/// Whether a car has finished, or one that is still running has done half the distance.
pub(in crate::mode) fn is_past_half_distance(race: &Race, entities: &[Entity]) -> bool {
    let half = TrackDistance::at_part(race.road(), race.rules().laps.into(), 2);
    let is_running = |car: &CarState| !car.is_retired() && !car.laps.conduct.parked();
    entities.cars().any(|car| car.has_finished() || is_running(car) && car.laps.ranked_at >= half)
}

/// The time since the leader was where `car` is. It is measured in the racing line's time and
/// not in metres, so it does not swell and shrink with every corner.
fn gap(race: &Race, state: &RaceState, leader: &CarState, car: &CarState) -> Millis {
    /// This many seconds at the ideal pace are averaged into the leader's pace, so that the start does not distort it.
    const STEADYING: f64 = 60.0;
    if let Some((time, winner)) = car.laps.finish().zip(leader.laps.finish()) {
        return time.since(winner);
    }
    let ideal = |distance: TrackDistance| distance.ideal_time(race.road(), race.racing_line(leader.model));
    let now = race.clock(state);
    let (there, then) = match leader.laps.finish() {
        Some(time) => (TrackDistance::at_part(race.road(), race.rules().laps.into(), 1), time),
        None => (leader.laps.ranked_at, now),
    };
    let pace = (f64::from(then.seconds()) + STEADYING) / (ideal(there).max(0.0) + STEADYING);
    let behind = (ideal(there) - ideal(car.laps.ranked_at)) * pace * 1000.0;
    Millis(now.since(then).0.saturating_add(behind as u32))
}

//! Who is where. All of it is derived from the state, and none of it feeds a step.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Race;
use super::state::{CarId, CarState, RaceState};
use super::station::Station;
use crate::time::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Racing,
    /// Took the flag.
    Finished,
    /// Still moving when the timer ended, so placed by distance, without a time.
    Placed,
    /// Retired, or parked when the race ended.
    DidNotFinish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub car: CarId,
    pub laps_done: u16,
    pub outcome: Outcome,
    /// From lights out to the flag.
    pub time: Option<Millis>,
    pub best_lap: Option<Millis>,
    /// Behind the leader: exact between two finishers, and otherwise an estimate from the distance.
    pub gap: Millis,
    pub resets: u16,
    pub wall_hits: u16,
}

impl Standing {
    pub fn finished(&self) -> bool {
        self.outcome == Outcome::Finished
    }
}

impl Race {
    /// From first to last.
    pub fn standings(&self, state: &RaceState, cars: &[CarState]) -> Vec<Standing> {
        let outcome = |car: &CarState| match car.finish {
            Some(_) => Outcome::Finished,
            None if car.is_racing(state) => Outcome::Racing,
            None if car.is_retired() || car.conduct.parked() => Outcome::DidNotFinish,
            None => Outcome::Placed,
        };
        let mut order: Vec<&CarState> = cars.iter().collect();
        order.sort_by_key(|car| {
            let distance = (!car.has_finished()).then_some(Reverse(car.ranked_at));
            (outcome(car) == Outcome::DidNotFinish, !car.has_finished(), car.finish, distance, car.id)
        });
        let standing = |car: &&CarState| Standing {
            car: car.id,
            laps_done: car.timing.laps_done().try_into().unwrap_or(u16::MAX),
            outcome: outcome(car),
            time: car.finish,
            best_lap: car.timing.best_lap(),
            gap: self.gap(state, order[0], car),
            resets: car.conduct.resets,
            wall_hits: car.conduct.wall_hits,
        };
        order.iter().map(standing).collect()
    }

    /// Whether the race would count if it ended now: a car has finished, or one that is still running has done
    /// half the distance.
    pub fn is_past_half_distance(&self, cars: &[CarState]) -> bool {
        let half = Station::at_part(&self.track, self.rules.laps.into(), 2);
        let is_running = |car: &CarState| !car.is_retired() && !car.conduct.parked();
        cars.iter().any(|car| car.has_finished() || is_running(car) && car.ranked_at >= half)
    }

    /// The time since the leader was where `car` is. It is measured in the racing line's time and
    /// not in metres, so it does not swell and shrink with every corner.
    fn gap(&self, state: &RaceState, leader: &CarState, car: &CarState) -> Millis {
        /// Seconds of ideal pace that the leader's is averaged with, so the start does not distort it.
        const STEADYING: f64 = 60.0;
        if let Some((time, winner)) = car.finish.zip(leader.finish) {
            return time.since(winner);
        }
        let ideal = |station: Station| station.ideal_time(&self.track, self.racing_line(leader.model));
        let now = self.clock(state);
        let (there, then) = match leader.finish {
            Some(time) => (Station::at_part(&self.track, self.rules.laps.into(), 1), time),
            None => (leader.ranked_at, now),
        };
        let pace = (f64::from(then.seconds()) + STEADYING) / (ideal(there).max(0.0) + STEADYING);
        let behind = (ideal(there) - ideal(car.ranked_at)) * pace * 1000.0;
        Millis(now.since(then).0.saturating_add(behind as u32))
    }
}

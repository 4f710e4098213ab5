//! One car's laps and times, as the HUD shows them.

use super::timing::{SECTORS, SPLITS, Splits};
use crate::entity::CarState;
use crate::mode::CarStatus;
use crate::race::{Race, RaceState};
use crate::time::Millis;
use crate::world::Hazard;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The lap being driven, from 1. It stays at the last after the flag.
    pub lap: u16,
    /// So far on this lap. After the flag, that of the last.
    pub lap_time: Millis,
    /// Since the car's start. After the flag, the final time.
    pub race_time: Millis,
    pub last_lap: Option<Millis>,
    /// A lap with a cut is never the best.
    pub best_lap: Option<Millis>,
    /// This lap's finished sectors. Until the first is done, those of the last lap.
    pub sectors: [Option<Millis>; SECTORS],
    /// The sectors of the best lap.
    pub best_sectors: [Option<Millis>; SECTORS],
    /// Milliseconds behind (+) or ahead of (-) the best lap at this point.
    pub gap_to_best: Option<i32>,
    pub wrong_way: bool,
    /// The car has just cut the track, or is still giving the time back.
    pub cut: bool,
    /// This lap has a cut in it, so it cannot be the best.
    pub spoiled: bool,
    /// The time still to give back; the car is slowed until it has.
    pub penalty: Millis,
    /// It cannot move, and a reset would help.
    pub stuck: bool,
    /// It is about to be reset, for this reason.
    pub hazard: Option<Hazard>,
    /// The gate that it must pass next, as an index into the route's.
    pub next_gate: Option<usize>,
    /// It has gone past that gate, and must go back or reset.
    pub missed_gate: bool,
    pub finished: bool,
    pub status: CarStatus,
}

impl Race {
    pub fn progress(&self, state: &RaceState, car: &CarState) -> Progress {
        let timing = &car.laps.timing;
        let racing = car.is_racing(state);
        let race_time = car.laps.result.map_or(self.clock_of(state, car.id), |(_, time)| time);
        let lap_time =
            timing.last_lap().filter(|_| car.has_finished()).unwrap_or(race_time.since(timing.lap_start));
        let sectors_shown = match timing.splits_this_lap() / (SPLITS / SECTORS) {
            0 if timing.laps_done() > 0 => SECTORS,
            done => done,
        };
        let mut sectors = sector_times(&timing.splits);
        sectors[sectors_shown..].fill(None);
        Progress {
            lap: timing
                .laps_done()
                .saturating_add(u32::from(!car.has_finished()))
                .try_into()
                .unwrap_or(u16::MAX),
            lap_time,
            race_time,
            last_lap: timing.last_lap(),
            best_lap: timing.best_lap(),
            sectors,
            best_sectors: timing.best.as_ref().map_or([None; SECTORS], sector_times),
            gap_to_best: timing.best.filter(|_| racing).map(|best| self.gap_to(&best, car, lap_time)),
            wrong_way: racing && car.laps.conduct.wrong_way() && !car.laps.gates.has_missed(),
            cut: racing && car.laps.conduct.cut_announced(),
            spoiled: timing.spoiled,
            penalty: car.laps.conduct.owed(),
            stuck: racing && car.laps.conduct.stuck(),
            hazard: car.laps.conduct.hazard().filter(|_| !self.track().world().is_enclosed()),
            next_gate: self
                .track()
                .route()
                .and_then(|route| car.laps.gates.next(route))
                .map(|(index, _)| index)
                .filter(|_| racing),
            missed_gate: racing && car.laps.gates.has_missed(),
            finished: car.has_finished(),
            status: (self.rules().mode.definition().car_status)(state, car),
        }
    }

    /// Exact at each split point. Between two it assumes that the best lap's speed varied as the racing line's does.
    fn gap_to(&self, best: &Splits, car: &CarState, lap_time: Millis) -> i32 {
        let [from, to] = car.laps.timing.between(self.road());
        let [from, to, here] =
            [from, to, car.laps.distance].map(|at| at.ideal_time(self.road(), self.racing_line(car.model)));
        let split = car.laps.timing.splits_this_lap();
        let start = split.checked_sub(1).map_or(0.0, |passed| f64::from(best[passed].0));
        let best_here = start + (f64::from(best[split].0) - start) * (here - from) / (to - from);
        (f64::from(lap_time.0) - best_here).round() as i32
    }
}

fn sector_times(splits: &Splits) -> [Option<Millis>; SECTORS] {
    let end_of =
        |sectors: usize| (sectors * SPLITS / SECTORS).checked_sub(1).map_or(Millis(0), |split| splits[split]);
    std::array::from_fn(|sector| Some(end_of(sector + 1).since(end_of(sector))))
}

//! How a race ended.

use std::sync::Arc;

use hairpin_netcode::State;
use hairpin_sim::{Outcome, RaceState, Standing};

use crate::game::Hairpin;
use crate::track_day::{Board, Sheet, laps_due};
use crate::{Entrant, RaceInfo};

/// By place. Anyone else who was not out of the race gets one.
const POINTS: [u32; 9] = [25, 18, 15, 12, 10, 8, 6, 4, 2];

/// One car's result.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ResultRow {
    pub entrant: Entrant,
    pub standing: Standing,
    /// From this race.
    pub points: u32,
    /// From all races in this room, this one included.
    pub total_points: u32,
}

/// Each machine works these out for itself, from the last confirmed state.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RaceResults {
    pub ticks: u32,
    pub state_hash: u64,
    /// From the winner down. A track day's are in the order of their best laps, and score no points.
    pub rows: Vec<ResultRow>,
    /// The race ended before a car that was still running had done half its distance. Nobody scores, and a
    /// championship's round is yet to be run.
    pub is_void: bool,
}

impl RaceInfo {
    /// Whether the race is void if it ends with `state`.
    pub(crate) fn is_void(&self, state: &State<Hairpin>) -> bool {
        self.laps > 0 && !self.race.is_past_half_distance(state.objects())
    }
}

impl RaceResults {
    pub(crate) fn new(info: &RaceInfo, state: &State<Hairpin>) -> Self {
        let is_void = info.is_void(state);
        let rows = match state.shared().sheet() {
            Some(sheet) => Self::by_best_lap(info, state, sheet),
            None => Self::by_place(info, state, is_void),
        };
        Self { ticks: state.tick().0, state_hash: state.hash(), rows, is_void }
    }

    fn by_best_lap(info: &RaceInfo, state: &State<Hairpin>, sheet: &Sheet) -> Vec<ResultRow> {
        // The last state has every car, so a lap that the host had yet to note still counts.
        let mut sheet = sheet.clone();
        laps_due(&sheet, state.objects()).iter().for_each(|note| sheet.apply(&info.setup, note));
        let board = Board::new(info, &Arc::new(sheet));
        let mut cars = info.race.standings(state.shared(), state.objects());
        cars.sort_by_key(|car| car.car);
        let row = |standing: &Standing| {
            let car = cars
                .binary_search_by_key(&standing.car, |car| car.car)
                .map_or(standing, |index| &cars[index]);
            let standing = Standing {
                outcome: Outcome::Placed,
                resets: car.resets,
                wall_hits: car.wall_hits,
                ..*standing
            };
            let entrant = board.timed_entrant(info, standing.car)?;
            Some(ResultRow { entrant, standing, points: 0, total_points: 0 })
        };
        board.standings.iter().filter_map(row).collect()
    }

    fn by_place(info: &RaceInfo, state: &State<Hairpin>, is_void: bool) -> Vec<ResultRow> {
        // A race that is ended early is judged as if its time had run out, so a parked car is not placed.
        let (now, deadline) = (state.shared().tick(), state.shared().deadline());
        let end = (info.laps > 0).then(|| deadline.map_or(now, |deadline| deadline.min(now)));
        let standings = info.race.standings(&RaceState::new(now, end), state.objects());
        let rows = standings.into_iter().enumerate().filter_map(|(place, standing)| {
            let entrant = info.entrants.get(standing.car.index())?.clone();
            let points = match standing.outcome {
                Outcome::DidNotFinish => 0,
                _ if is_void => 0,
                _ => POINTS.get(place).copied().unwrap_or(1),
            };
            Some(ResultRow {
                total_points: entrant.points_before.saturating_add(points),
                entrant,
                standing,
                points,
            })
        });
        rows.collect()
    }
}

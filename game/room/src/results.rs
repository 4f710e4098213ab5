//! How a race ended.

use hairpin_netcode::State;
use hairpin_sim::{Outcome, Standing};

use crate::game::Hairpin;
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
    /// From the winner down.
    pub rows: Vec<ResultRow>,
}

impl RaceResults {
    pub(crate) fn new(info: &RaceInfo, state: &State<Hairpin>) -> Self {
        let standings = info.race.standings(state.shared(), state.objects());
        let rows = standings.into_iter().enumerate().filter_map(|(place, standing)| {
            let entrant = info.entrants.get(standing.car.index())?.clone();
            let points = match standing.outcome {
                Outcome::DidNotFinish => 0,
                _ => POINTS.get(place).copied().unwrap_or(1),
            };
            Some(ResultRow {
                total_points: entrant.points_before.saturating_add(points),
                entrant,
                standing,
                points,
            })
        });
        Self { ticks: state.tick().0, state_hash: state.hash(), rows: rows.collect() }
    }
}

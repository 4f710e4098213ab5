//! How a race ended.

use std::sync::Arc;

use hairpin_netcode::State;
use hairpin_sim::{Lineup, Outcome, Ranking, Scoreboard, Standing};

use crate::game::Hairpin;
use crate::track_day::{Timesheet, TimesheetView, laps_due};
use crate::{Entrant, RaceInfo};

/// By place. Every later car gets one point, unless it did not finish.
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
    pub ranking: Ranking,
    /// From the winner down. Only a mode with a grid gives points.
    pub rows: Vec<ResultRow>,
    /// The race ended before any running car had done half the distance. Nobody scores, and a championship's round must
    /// be run again.
    pub is_void: bool,
}

impl RaceInfo {
    /// In an open mode the times come from the timesheet, and otherwise from the cars.
    pub(crate) fn scoreboard(
        &self,
        state: &State<Hairpin>,
        timesheet_view: Option<&TimesheetView>,
    ) -> Scoreboard {
        timesheet_view.map_or_else(
            || self.race.scoreboard(state.shared(), state.objects()),
            |timesheet_view| timesheet_view.scoreboard.clone(),
        )
    }
}

impl RaceResults {
    pub(crate) fn new(info: &RaceInfo, state: &State<Hairpin>) -> Self {
        let Scoreboard { ranking, standings, is_void } =
            info.race.final_scoreboard(state.shared(), state.objects());
        let rows = match state.shared().timesheet() {
            Some(timesheet) => rows_of_timesheet(info, state, timesheet, standings),
            None => rows_with_points(info, standings, !is_void && info.mode().lineup() == Lineup::Grid),
        };
        Self { ticks: state.tick().0, state_hash: state.hash(), ranking, rows, is_void }
    }
}

/// `cars` are the standings of those who are still on the track.
fn rows_of_timesheet(
    info: &RaceInfo,
    state: &State<Hairpin>,
    timesheet: &Timesheet,
    mut cars: Vec<Standing>,
) -> Vec<ResultRow> {
    // The last state has every car, so a lap that the host had not yet entered in the timesheet still counts.
    let mut timesheet = timesheet.clone();
    laps_due(&timesheet, state.objects()).iter().for_each(|change| timesheet.apply(&info.setup, change));
    let timesheet_view = TimesheetView::new(info, &Arc::new(timesheet));
    cars.sort_by_key(|car| car.car);
    let row = |standing: &Standing| {
        let car =
            cars.binary_search_by_key(&standing.car, |car| car.car).map_or(standing, |index| &cars[index]);
        let standing =
            Standing { outcome: Outcome::Placed, resets: car.resets, wall_hits: car.wall_hits, ..*standing };
        let entrant = timesheet_view.timed_entrant(info, standing.car)?;
        Some(ResultRow { entrant, standing, points: 0, total_points: 0 })
    };
    timesheet_view.scoreboard.standings.iter().filter_map(row).collect()
}

fn rows_with_points(info: &RaceInfo, standings: Vec<Standing>, counts: bool) -> Vec<ResultRow> {
    let rows = standings.into_iter().enumerate().filter_map(|(place, standing)| {
        let entrant = info.entrants.get(standing.car.index())?.clone();
        let scores = counts && standing.outcome != Outcome::DidNotFinish;
        let points = if scores { POINTS.get(place).copied().unwrap_or(1) } else { 0 };
        Some(ResultRow {
            total_points: entrant.points_before.saturating_add(points),
            entrant,
            standing,
            points,
        })
    });
    rows.collect()
}

//! How a race ended.

use std::sync::Arc;

use hairpin_netcode::{PartEntry, RemoteId, State};
use hairpin_sim::{Outcome, RacePhase, Ranking, Scoreboard, Standing, Team};

use crate::game::Hairpin;
use crate::track_day::{Timesheet, TimesheetView, laps_due};
use crate::{Entrant, RaceInfo};

/// One car's result.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ResultRow {
    pub entrant: Entrant,
    pub standing: Standing,
    /// Alone, or with its team.
    pub has_won: bool,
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
    /// From the winner down. Only a [contest](crate::Mode::is_contest) gives points.
    pub rows: Vec<ResultRow>,
    /// As in the [`Scoreboard`].
    pub teams: Option<[u32; 2]>,
    pub winning_team: Option<Team>,
    /// It ended before it was half run. Nobody scores, and a playlist's round must be played again.
    pub is_void: bool,
    pub is_qualifying: bool,
    /// The host ended it before its rules did.
    pub is_cut_short: bool,
}

impl RaceInfo {
    /// In an open mode the times come from the timesheet, and otherwise from the cars.
    pub(crate) fn scoreboard(
        &self,
        state: &State<Hairpin>,
        timesheet_view: Option<&TimesheetView>,
    ) -> Scoreboard {
        let of_cars = || self.race.scoreboard(state.shared(), state.objects());
        timesheet_view.map_or_else(of_cars, |timesheet_view| Scoreboard {
            is_void: self.race.scoreboard(state.shared(), &[]).is_void,
            ..timesheet_view.scoreboard.clone()
        })
    }
}

impl RaceResults {
    pub(crate) fn new(info: &RaceInfo, state: &State<Hairpin>) -> Self {
        Self::of_all_parts(info, state, &[])
    }

    /// With the drivers that the other parts of a split track day have told of.
    pub(crate) fn of_all_parts(
        info: &RaceInfo,
        state: &State<Hairpin>,
        others: &[(Option<RemoteId>, &PartEntry)],
    ) -> Self {
        let of_cars = info.race.final_scoreboard(state.shared(), state.objects());
        let (mut scoreboard, entrants) = match state.shared().timesheet() {
            Some(timesheet) => of_timesheet(info, state, timesheet, of_cars, others),
            None => {
                let entrants =
                    of_cars.standings.iter().map(|it| info.entrants.get(it.car.index()).cloned()).collect();
                (of_cars, entrants)
            }
        };
        let is_qualifying = info.is_qualifying();
        scoreboard.is_void &= !is_qualifying;
        let row = |(row, (standing, entrant)): (usize, (&Standing, Option<Entrant>))| {
            let (entrant, points) =
                (entrant?, if is_qualifying { 0 } else { scoreboard.points(info.mode(), row) });
            let (has_won, total_points) =
                (scoreboard.has_won(row), entrant.points_before.saturating_add(points));
            Some(ResultRow { entrant, standing: *standing, has_won, points, total_points })
        };
        Self {
            ticks: state.tick().0,
            state_hash: state.hash(),
            ranking: scoreboard.ranking,
            rows: scoreboard.standings.iter().zip(entrants).enumerate().filter_map(row).collect(),
            teams: scoreboard.teams,
            winning_team: scoreboard.leading_team(),
            is_void: scoreboard.is_void,
            is_qualifying,
            is_cut_short: info.race.phase(state.shared()) != RacePhase::Over,
        }
    }
}

/// The scoreboard of everyone who has driven, and who each is. `of_cars` has only those who are still on the track.
fn of_timesheet(
    info: &RaceInfo,
    state: &State<Hairpin>,
    timesheet: &Timesheet,
    of_cars: Scoreboard,
    others: &[(Option<RemoteId>, &PartEntry)],
) -> (Scoreboard, Vec<Option<Entrant>>) {
    // The last state has every car, so a lap that the host had not yet entered in the timesheet still counts.
    let mut timesheet = timesheet.clone();
    laps_due(&timesheet, state.objects()).iter().for_each(|change| timesheet.apply(&info.setup, change));
    let timesheet_view = TimesheetView::new(info, &Arc::new(timesheet)).with_other_parts(info, others);
    let (mut cars, mut scoreboard) = (of_cars.standings, timesheet_view.scoreboard.clone());
    cars.sort_by_key(|car| car.car);
    for standing in &mut scoreboard.standings {
        if let Ok(index) = cars.binary_search_by_key(&standing.car, |car| car.car) {
            (standing.resets, standing.wall_hits) = (cars[index].resets, cars[index].wall_hits);
        }
        let has_finished = info.mode().is_contest() && standing.best_lap.is_some();
        standing.outcome = if has_finished { Outcome::Finished } else { Outcome::Placed };
    }
    let entrants = scoreboard.standings.iter().map(|it| timesheet_view.timed_entrant(info, it.car)).collect();
    (Scoreboard { is_void: of_cars.is_void, ..scoreboard }, entrants)
}

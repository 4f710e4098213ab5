//! What the modes that are decided by a score have in common.

use std::cmp::Reverse;

use super::{Definition, Field, Happening, Outcome, Ranking, Standing, laps, race};
use crate::entity::{CarState, Entities, Entity};
use crate::race::{Race, RaceState};
use crate::time::TICK_RATE;

/// Ticks from the end of play to the results.
pub(super) const LAST_PAUSE: u32 = 3 * TICK_RATE;

/// Not a mode, but the start of one.
pub(super) const MODE: Definition = Definition {
    ranking: Ranking::Score,
    laps: |_, _| 0,
    lead: None,
    standings,
    team_scores: |_, standings| {
        super::scoreboard::by_team(standings, |_, standing| standing.score.unwrap_or(0))
    },
    is_void,
    ..race::MODE
};

pub(super) fn is_time_up(race: &Race, state: &RaceState) -> bool {
    state.is_in_play() && state.played >= race.rules().time_limit
}

/// Ends the match when its time is up, or when everyone has left.
pub(super) fn end_on_time(race: &Race, state: &mut RaceState, field: &Field<'_, '_>) {
    if is_time_up(race, state) || state.is_in_play() && field.cars.iter().all(|car| car.is_retired()) {
        state.announce(Happening::TimeUp, [None; 2], None);
        state.end_after(LAST_PAUSE);
    }
}

pub(super) fn is_void(race: &Race, state: &RaceState, _: &[Entity]) -> bool {
    state.deadline.is_none() && state.played < race.rules().time_limit / 2
}

pub(super) fn standing(state: &RaceState, car: &CarState) -> Standing {
    let outcome = match car.is_retired() {
        true => Outcome::DidNotFinish,
        false if state.deadline.is_some() => Outcome::Finished,
        false => Outcome::Racing,
    };
    Standing { outcome, score: Some(car.score), time: None, ..laps::standing(state, car) }
}

/// The highest score first, and last those who have left.
pub(super) fn standings(_: &Race, state: &RaceState, entities: &[Entity]) -> Vec<Standing> {
    let mut standings = Vec::from_iter(entities.cars().map(|car| standing(state, car)));
    standings.sort_by_key(|standing| (standing.outcome == Outcome::DidNotFinish, Reverse(standing.score)));
    standings
}

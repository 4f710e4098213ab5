//! Football: two teams, a ball, and a goal at each end of an arena. A draw goes to extra time, in which the next goal
//! wins.

use std::cmp::Reverse;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::scored::{self, LAST_PAUSE};
use super::{Definition, Field, Happening, MatchStatus, Outcome, Standing, Team, in_arena};
use crate::entity::{CarId, CarState, Entity};
use crate::math::plan;
use crate::race::{Entry, Race, RaceState};
use crate::time::{Millis, TICK_RATE};

/// Ticks from a goal to the next kick-off's countdown, in which a window shows the goal again; and of that countdown.
const GOAL_PAUSE: u32 = 7 * TICK_RATE;
const COUNTDOWN: u32 = 9 * TICK_RATE / 5;
/// With no goal in so many ticks of extra time, it is a draw.
const EXTRA_TIME: u32 = 3 * 60 * TICK_RATE;
/// A defender who touches a ball that would have gone in within so many seconds has not scored an own goal.
const SHOT_SECONDS: f32 = 4.0;
/// A team that leads by so many goals is fully held back by catch-up.
const FULL_LEAD: f32 = 3.0;
/// Where a team's first three stand, as shares of the way from the spot to their goal: back, and to one side.
const FORMATION: [[f32; 2]; 3] = [[0.42, 0.1], [0.62, -0.2], [0.84, 0.03]];
/// Each further three stand this share further out, on alternate sides.
const SPREAD: f32 = 0.16;

pub(super) const MODE: Definition = Definition {
    id: "football",
    name: "Football",
    about: "Two teams, a ball, boost and a hop",
    first_track: Some("stadium"),
    minutes: Some(5),
    teams: Some(true),
    has_ball: true,
    place,
    resume,
    judge,
    lead: Some(|_, state, car| {
        Some(f32::from(state.record.get::<Match>().goals[car.team?.index()]) / FULL_LEAD)
    }),
    standings,
    team_scores: |state, _| state.record.get::<Match>().goals.map(u32::from),
    status,
    ..in_arena::MODE
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Match {
    /// By team.
    goals: [u16; 2],
    /// Whose goal it would be, if the ball went in now.
    scorer: Option<CarId>,
    is_extra_time: bool,
}

fn place(race: &Race, entries: &[Entry]) -> Vec<CarState> {
    kick_off(race, entries, 0)
}

/// The players take turns at the front: `turn` is the number of goals so far.
fn kick_off(race: &Race, entries: &[Entry], turn: usize) -> Vec<CarState> {
    in_arena::facing_the_spot(race, entries, |index| {
        let (Some(arena), Some(team)) = (race.track().arena(), entries[index].team) else {
            return Vec2::ZERO;
        };
        let mates = |entries: &[Entry]| entries.iter().filter(|entry| entry.team == Some(team)).count();
        let slot = (mates(&entries[index + 1..]) + turn) % mates(entries);
        let ([back, aside], rank) = (FORMATION[slot % FORMATION.len()], slot / FORMATION.len());
        let out = rank.div_ceil(2) as f32 * if rank % 2 == 1 { SPREAD } else { -SPREAD };
        let spot = plan(arena.pitch().spot);
        let home = plan(arena.pitch().goal_of(team).centre) - spot;
        spot + home * back + home.perp() * (aside + out)
    })
}

fn resume(race: &Race, state: &mut RaceState, cars: &mut [&mut CarState]) {
    let mut played: Match = state.record.get();
    let entries = Vec::from_iter(cars.iter().map(|car| car.entry()));
    let placed = kick_off(race, &entries, played.goals.iter().copied().map(usize::from).sum());
    cars.iter_mut().zip(placed).for_each(|(car, placed)| car.start_again(placed));
    played.scorer = None;
    state.record.set(played);
    state.start = state.after(COUNTDOWN);
}

fn judge(race: &Race, state: &mut RaceState, mut field: Field<'_, '_>) {
    let (Some(arena), Some((ball, before))) = (race.track().arena(), field.ball.take()) else { return };
    if !state.is_in_play() {
        return;
    }
    let (mut played, pitch): (Match, _) = (state.record.get(), arena.pitch());
    let team_of = |id: Option<CarId>| field.cars[in_arena::index_of(field.cars, id?)?].team;
    for toucher in field.touches.iter().map(|&index| &field.cars[index]) {
        let is_deflection = toucher.team.is_some_and(|team| {
            team_of(played.scorer) == Some(team.other())
                && pitch.goal_of(team).is_threatened(before.position, before.velocity, SHOT_SECONDS)
        });
        played.scorer = if is_deflection { played.scorer } else { Some(toucher.id) };
    }

    let position = ball.body.position();
    let is_in = |team: &Team| {
        pitch.goal_of(*team).frames(position, 0.0) && arena.to_wall(plan(position)).distance < 0.0
    };
    if let Some(team) = Team::BOTH.into_iter().find(is_in).map(Team::other) {
        let is_own = team_of(played.scorer) == Some(team.other());
        played.goals[team.index()] = played.goals[team.index()].saturating_add(1);
        if let Some(index) =
            played.scorer.and_then(|id| in_arena::index_of(field.cars, id)).filter(|_| !is_own)
        {
            field.cars[index].score = field.cars[index].score.saturating_add(1);
        }
        ball.is_in_play = false;
        state.announce(
            if is_own { Happening::OwnGoal } else { Happening::Goal },
            [played.scorer, None],
            Some(team),
        );
        if played.is_extra_time { state.end_after(GOAL_PAUSE) } else { state.stop_for(GOAL_PAUSE) }
    } else if scored::is_time_up(race, state) && played.goals[0] == played.goals[1] && !played.is_extra_time {
        played.is_extra_time = true;
        state.announce(Happening::ExtraTime, [None; 2], None);
        state.stop_for(LAST_PAUSE);
    } else if !played.is_extra_time || state.played >= race.rules().time_limit + EXTRA_TIME {
        scored::end_on_time(race, state, &field);
    }
    state.record.set(played);
}

/// The team that leads comes first, and within a team those with the most goals.
fn standings(race: &Race, state: &RaceState, entities: &[Entity]) -> Vec<Standing> {
    let (goals, mut standings) =
        (state.record.get::<Match>().goals, scored::standings(race, state, entities));
    standings.sort_by_key(|standing| {
        let has_left = standing.outcome == Outcome::DidNotFinish;
        (has_left, standing.team.map(|team| (Reverse(goals[team.index()]), team)))
    });
    standings
}

fn status(race: &Race, state: &RaceState, status: &mut MatchStatus) {
    if state.record.get::<Match>().is_extra_time {
        status.is_extra_time = true;
        status.remaining =
            Some(Millis::from_ticks((race.rules().time_limit + EXTRA_TIME).saturating_sub(state.played)));
    }
}

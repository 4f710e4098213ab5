//! Rounds: races of one lap, for points up to a target. Whoever has reached it must then win a round.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::scored::{self, LAST_PAUSE};
use super::{
    CarStatus, Definition, Field, Happening, MatchStatus, Outcome, Ranking, Standing, Team, laps, race,
};
use crate::entity::{CarState, Entities, Entity};
use crate::race::{Race, RaceState};
use crate::time::{Millis, TICK_RATE, Tick};

/// By place. Every later car gets one, unless it has stopped.
const POINTS: [u32; 5] = [10, 6, 4, 3, 2];
/// Ticks that the others have after a round's winner, until the next round's countdown, and of that countdown.
const FINISH_WINDOW: u32 = 15 * TICK_RATE;
const PAUSE: u32 = 4 * TICK_RATE;
const COUNTDOWN: u32 = 3 * TICK_RATE;
/// A round with no winner after this many ideal laps, and this many seconds more, is given up.
const PATIENCE: (f32, f32) = (3.0, 30.0);
/// The match ends on points after so many such rounds in a row, or after so many rounds in all.
const MOST_GIVEN_UP: u8 = 2;
const MOST_ROUNDS: u16 = 100;

pub(super) const MODE: Definition = Definition {
    id: "rounds",
    name: "Rounds",
    about: "Short races for points up to a target. Whoever has reached it must then win one",
    ranking: Ranking::Score,
    first_track: Some("kartway"),
    laps: |_, _| 1,
    target: Some(20),
    resume,
    judge,
    standings,
    team_scores,
    is_void: |race, state, entities| {
        state.deadline.is_none() && entities.cars().all(|car| 2 * car.score < race.rules().target.into())
    },
    status,
    car_status: |state, car| CarStatus {
        gained: state.stoppage.map_or(0, |_| car.record.get::<Gain>().points.into()),
        ..CarStatus::default()
    },
    ..race::MODE
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Round {
    /// From 0.
    number: u16,
    /// Once it has a winner.
    closes: Option<Tick>,
    given_up: u8,
}

/// What a car got from the last round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Gain {
    points: u8,
    /// With those beyond the target, which part cars that have reached it.
    uncapped: u16,
    has_won_the_match: bool,
}

/// The cars start as they finished the last round. With catch-up, those with the most points start last.
fn resume(race: &Race, state: &mut RaceState, cars: &mut [&mut CarState]) {
    let mut order = Vec::from_iter(0..cars.len());
    order.sort_by_key(|&index| {
        let gain: Gain = cars[index].record.get();
        (cars[index].is_retired(), race.rules().help.catch_up.then_some(gain.uncapped), Reverse(gain.points))
    });
    for (slot, index) in order.into_iter().enumerate() {
        let car = &mut *cars[index];
        let mut placed = race.standing_car(car.id, car.entry(), race.road().grid_place(slot));
        placed.laps.carry_over(&car.laps);
        car.start_again(placed);
    }
    let round: Round = state.record.get();
    state.record.set(Round { number: round.number.saturating_add(1), closes: None, ..round });
    state.start = state.after(COUNTDOWN);
}

fn judge(race: &Race, state: &mut RaceState, field: Field<'_, '_>) {
    if !state.is_in_play() {
        return;
    }
    let (mut round, target): (Round, _) = (state.record.get(), u32::from(race.rules().target));
    let mut finishers =
        Vec::from_iter((0..field.cars.len()).filter(|&index| field.cars[index].has_finished()));
    finishers.sort_by_key(|&index| field.cars[index].laps.finish());
    let winner = finishers.first().map(|&index| &*field.cars[index]);
    round.closes = round.closes.or(winner.map(|_| state.after(FINISH_WINDOW)));

    let longest = PATIENCE.0 * race.racing_line(0).lap_time() + PATIENCE.1;
    let is_done =
        |car: &&mut CarState| !car.is_racing(state) || winner.is_some() && car.laps.conduct.parked();
    let is_late = round.closes.map_or(race.clock(state).seconds() > longest, |closes| state.tick >= closes);
    if is_late || field.cars.iter().all(is_done) {
        let (winner, wins_the_match) =
            (winner.map(|car| car.id), winner.is_some_and(|car| car.score >= target));
        for (index, car) in field.cars.iter_mut().enumerate() {
            let place = finishers.iter().position(|finisher| *finisher == index);
            let is_on_its_way = winner.is_some() && car.is_racing(state) && !car.laps.conduct.parked();
            let points = place.map_or(is_on_its_way.into(), |place| POINTS.get(place).copied().unwrap_or(1));
            let uncapped = car.record.get::<Gain>().uncapped.saturating_add(points as u16);
            car.score = u32::from(uncapped).min(target);
            car.record.set(Gain {
                points: points as u8,
                uncapped,
                has_won_the_match: wins_the_match && place == Some(0),
            });
        }
        round.given_up = if winner.is_some() { 0 } else { round.given_up.saturating_add(1) };
        if wins_the_match || round.given_up >= MOST_GIVEN_UP || round.number >= MOST_ROUNDS - 1 {
            state.announce(
                if wins_the_match { Happening::MatchWon } else { Happening::TimeUp },
                [winner, None],
                None,
            );
            state.end_after(LAST_PAUSE);
        } else {
            state.announce(Happening::RoundWon, [winner, None], None);
            state.stop_for(PAUSE);
        }
    }
    state.record.set(round);
}

/// A team has its best driver's points, and one more for the deciding round.
fn team_scores(state: &RaceState, standings: &[Standing]) -> [u32; 2] {
    let winner = state.announcement.filter(|it| it.happening == Happening::MatchWon).and_then(|it| it.car);
    Team::BOTH.map(|team| {
        let members = standings.iter().filter(|it| it.team == Some(team));
        members
            .map(|it| it.score.unwrap_or(0).saturating_add((Some(it.car) == winner).into()))
            .max()
            .unwrap_or(0)
    })
}

/// As on the road while a round runs, and otherwise by points.
fn standings(race: &Race, state: &RaceState, entities: &[Entity]) -> Vec<Standing> {
    let cars = laps::in_race_order(race, state, entities).into_iter().filter_map(|it| entities.car(it.car));
    let mut cars = Vec::from_iter(cars);
    if state.stoppage.is_some() || state.deadline.is_some() {
        cars.sort_by_key(|car| {
            let gain: Gain = car.record.get();
            (!gain.has_won_the_match, car.is_retired(), Reverse(gain.uncapped))
        });
    }
    let standing = |car: &CarState| match scored::standing(state, car) {
        standing if car.record.get::<Gain>().has_won_the_match => {
            Standing { outcome: Outcome::Finished, ..standing }
        }
        standing => standing,
    };
    cars.into_iter().map(standing).collect()
}

fn status(_: &Race, state: &RaceState, status: &mut MatchStatus) {
    let round: Round = state.record.get();
    status.round = round.number.saturating_add(1);
    let closes = round.closes.filter(|_| state.is_in_play());
    status.remaining = closes.map(|closes| Millis::from_ticks(closes.0.saturating_sub(state.tick.0)));
}

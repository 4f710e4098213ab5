//! A rally stage: the cars start from the line one by one, each against its own clock.

use hairpin_content::TrackKind;

use super::laps::SPLITS;
use super::{Definition, Field, Mode, Outcome, Standing, laps, race};
use crate::entity::{CarId, CarState, Entities, Entity};
use crate::race::{Entry, Race, RaceState};
use crate::road::StandingPlace;
use crate::time::{Millis, TICK_RATE};

/// It is longer than a countdown, so a car has left the line before the next is put there.
const INTERVAL: u32 = 6 * TICK_RATE;
/// The queue leaves so many slots of the grid empty, to be out of sight from the line.
const QUEUE_GAP: usize = 4;

pub(super) const MODE: Definition = Definition {
    id: "stage",
    name: "Rally stage",
    about: "The cars start one by one, and the shortest time wins",
    tracks: &[TrackKind::Sprint, TrackKind::Circuit],
    laps: |_, _| 1,
    place: |race, entries| {
        super::each(entries, |id, entry| {
            if id == CarId(0) { at_the_line(race, id, entry) } else { in_the_queue(race, id, entry) }
        })
    },
    lead: None,
    start_interval: INTERVAL,
    wait,
    judge,
    standings,
    ..race::MODE
};

fn at_the_line(race: &Race, id: CarId, entry: Entry) -> CarState {
    race.standing_car(id, entry, StandingPlace { offset: 0.0, ..race.road().grid_place(0) })
}

fn in_the_queue(race: &Race, id: CarId, entry: Entry) -> CarState {
    race.standing_car(id, entry, race.road().grid_place(QUEUE_GAP + id.index()))
}

/// A car waits as a ghost, and is put at the line as its countdown begins.
fn wait(race: &Race, state: &RaceState, car: &mut CarState) -> bool {
    let called = Mode::Stage.start_of(car.id).0 - Race::START.0;
    let is_called = called > 0 && state.tick.0 == called;
    if is_called {
        *car = CarState { presence: car.presence, ghost_ticks: 1, ..at_the_line(race, car.id, car.entry()) };
    } else if state.tick.0 < called {
        car.ghost_ticks = 2;
    }
    is_called
}

/// The last to start has as long after the first finisher as it would have in a race.
fn judge(race: &Race, state: &mut RaceState, Field { cars, .. }: Field<'_, '_>) {
    let was_set = state.deadline.is_some();
    race::set_deadline(race, state, cars);
    if !was_set
        && !state.is_over()
        && let Some((deadline, last)) = state.deadline.as_mut().zip(cars.last())
    {
        deadline.0 = deadline.0.saturating_add(Mode::Stage.start_of(last.id).0 - Race::START.0);
    }
}

/// A car's time at its start, and at each split that it has passed. The last has any penalty in it.
fn split_times(car: &CarState) -> Vec<Millis> {
    let timing = &car.laps.timing;
    let passed = if car.has_finished() { SPLITS - 1 } else { timing.splits_this_lap() };
    [Millis(0)].into_iter().chain(timing.splits[..passed].iter().copied()).chain(car.laps.finish()).collect()
}

/// Cars at different splits are compared by the time that each has lost to the best yet from split to split. Between
/// two at the same split that is the difference of their clocks there. A car that has passed none has no gap.
fn standings(race: &Race, state: &RaceState, entities: &[Entity]) -> Vec<Standing> {
    let times = Vec::from_iter(entities.cars().map(split_times));
    let best_part =
        |part: usize| times.iter().filter_map(|times| Some(times.get(part + 1)?.since(times[part]))).min();
    let best = Vec::from_iter((0..SPLITS).map_while(best_part));
    let row = |(car, times): (&CarState, &Vec<Millis>)| {
        let (passed, standing) = (times.len() - 1, laps::standing(state, car));
        let lost = times[passed]
            .since(Millis(best[..passed].iter().fold(0, |sum, part| part.0.saturating_add(sum))));
        // A car that is late for its next split has lost that time already.
        let late = best
            .get(passed)
            .map_or(Millis(0), |part| race.clock_of(state, car.id).since(times[passed]).since(*part));
        let lost = Some(Millis(lost.0.saturating_add(late.0))).filter(|_| passed > 0);
        (standing, lost)
    };
    let mut rows = Vec::from_iter(entities.cars().zip(&times).map(row));
    rows.sort_by_key(|&(standing, lost)| {
        let ended_as = [Outcome::DidNotFinish, Outcome::Placed].map(|outcome| standing.outcome == outcome);
        (ended_as, lost.is_none(), lost)
    });
    let least = rows.first().and_then(|(_, lost)| *lost).unwrap_or_default();
    rows.into_iter()
        .map(|(standing, lost)| Standing { gap: lost.unwrap_or_default().since(least), ..standing })
        .collect()
}

//! Tag: there is one crown in an arena, and a touch takes it. Whoever has it for longest wins. The score is in seconds.

use serde::{Deserialize, Serialize};

use super::in_arena::{self, is_playing};
use super::{Definition, Field, Happening, MatchStatus, Standing, scored};
use crate::entity::{CarId, CarState, Entity};
use crate::physics::Hull;
use crate::race::{Race, RaceState};
use crate::time::{TICK_RATE, Tick};

/// A car picks the crown up from this far, and takes it from another across this gap, m.
const PICK_UP: f32 = 3.5;
const TOUCH: f32 = 0.5;
/// Its new wearer has so many ticks to get away.
const HEAD_START: u32 = 5 * TICK_RATE / 2;
/// The wearer's restraint grows to this over so many ticks after that, so that every chase ends.
const WEIGHT: u32 = 250;
const TIRING: u32 = 15 * TICK_RATE;
/// A lead of so many ticks is fully held back by catch-up.
const FULL_LEAD: f32 = 45.0 * TICK_RATE as f32;

pub(super) const MODE: Definition = Definition {
    id: "tag",
    name: "Tag",
    about: "One crown, taken by a touch. Most time with it wins",
    first_track: Some("docks"),
    minutes: Some(3),
    judge,
    lead: Some(|_, _, car| is_playing(car).then(|| car.score as f32 / FULL_LEAD)),
    standings,
    status,
    ..in_arena::MODE
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Crown {
    wearer: Option<CarId>,
    since: Tick,
}

/// A car's `score` counts ticks.
fn judge(race: &Race, state: &mut RaceState, field: Field<'_, '_>) {
    let Some(arena) = race.track().arena().filter(|_| state.is_in_play()) else { return };
    let mut crown: Crown = state.record.get();
    let wearer = crown
        .wearer
        .and_then(|id| in_arena::index_of(field.cars, id))
        .filter(|&at| is_playing(field.cars[at]));
    let worn_for = state.since(crown.since);
    let reach = |car: &CarState| match wearer.map(|index| &*field.cars[index]) {
        None => Some(car.position().distance(arena.pitch().spot) - PICK_UP),
        Some(wearer) if worn_for < HEAD_START || wearer.is_with(car) => None,
        Some(wearer) => {
            let [own, theirs] = [car, wearer].map(|car| car.body.motion());
            Some(Hull::gap([(race.hull(car), &own), (race.hull(wearer), &theirs)]) - TOUCH)
        }
    };
    let near = field.cars.iter().filter(|car| is_playing(car)).filter_map(|car| Some((reach(car)?, car.id)));
    let taker = near.filter(|(gap, _)| *gap < 0.0).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id);

    crown.wearer = crown.wearer.filter(|_| wearer.is_some());
    if taker.is_some() {
        state.announce(Happening::CrownTaken, [taker, crown.wearer], None);
        crown = Crown { wearer: taker, since: state.tick };
    } else if let Some(index) = wearer {
        let wearer = &mut *field.cars[index];
        wearer.score = wearer.score.saturating_add(1);
        let weight = WEIGHT * worn_for.saturating_sub(HEAD_START).min(TIRING) / TIRING;
        wearer.restraint = wearer.restraint.max(weight as u8);
    }
    state.record.set(crown);
    scored::end_on_time(race, state, &field);
}

fn standings(race: &Race, state: &RaceState, entities: &[Entity]) -> Vec<Standing> {
    let in_seconds =
        |standing: Standing| Standing { score: standing.score.map(|ticks| ticks / TICK_RATE), ..standing };
    scored::standings(race, state, entities).into_iter().map(in_seconds).collect()
}

fn status(_: &Race, state: &RaceState, status: &mut MatchStatus) {
    let Crown { wearer, since } = state.record.get();
    (status.crown, status.is_crown_safe) = (wearer, wearer.is_some() && state.since(since) < HEAD_START);
}

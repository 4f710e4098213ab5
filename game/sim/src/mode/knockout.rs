//! A knockout: a race in which the last cars are out at the end of each lap. They drive on as ghosts.

use std::cmp::Reverse;

use hairpin_content::{PropKind, TrackKind};

use super::{Definition, Field, Outcome, Standing, laps, race};
use crate::entity::{CarState, Entity};
use crate::race::{Race, RaceState};
use crate::road::{Road, StandingPlace};

/// So many cones on each side lead up to the line, so many sections apart and so many metres beyond the road's edge.
const CONES: usize = 6;
const CONE_SECTIONS: usize = 2;
const CONE_MARGIN: f32 = 0.4;

pub(super) const MODE: Definition = Definition {
    id: "knockout",
    name: "Knockout",
    about: "A race in which the last cars are out at the end of each lap",
    tracks: &[TrackKind::Circuit],
    // Someone is out at every lap.
    laps: |chosen, cars| usize::from(chosen).min(cars.saturating_sub(1)).max(1) as u8,
    props: cones,
    stays_ghost: |_, car| is_out(car),
    judge,
    standings,
    ..race::MODE
};

fn cones(road: &Road) -> Vec<(PropKind, StandingPlace)> {
    let pair = |behind| {
        let edge = road.sections()[road.section_behind_line(behind)].half_width + CONE_MARGIN;
        [-edge, edge].map(|offset| (PropKind::Cone, StandingPlace { behind, offset }))
    };
    (1..=CONES).flat_map(|count| pair(count * CONE_SECTIONS)).collect()
}

fn is_out(car: &CarState) -> bool {
    matches!(car.laps.result, Some((Outcome::KnockedOut, _)))
}

/// Each lap but the last, with how many of a `field` go on after it. The last lap is an ordinary race to the flag.
fn cuts(laps: u8, field: usize) -> impl Iterator<Item = (u32, usize)> {
    (1..laps)
        .map(move |lap| (lap.into(), field - field.saturating_sub(1) * usize::from(lap) / usize::from(laps)))
}

/// The others are out as soon as enough have ended a lap.
fn judge(race: &Race, state: &mut RaceState, Field { cars, .. }: Field<'_, '_>) {
    let field = cars.len();
    let mut still_in: Vec<_> = cars.iter_mut().filter(|car| !is_out(car) && !car.is_retired()).collect();
    // A cut just before the line must not save a car, so its lap ends only once the time is given back.
    let laps_run = |car: &CarState| car.laps_done().saturating_sub((car.laps.conduct.owed().0 > 0).into());
    still_in.sort_by_key(|car| (Reverse((laps_run(car), car.laps.ranked_at)), car.id));
    let is_decided = |(lap, places): &(u32, usize)| {
        still_in.len() > *places && laps_run(still_in[places.saturating_sub(1)]) >= *lap
    };
    if let Some((_, places)) = cuts(race.rules().laps, field).filter(is_decided).last() {
        for car in still_in.into_iter().skip(places).filter(|car| car.is_racing(state)) {
            car.laps.result = Some((Outcome::KnockedOut, race.clock(state)));
            car.ghost_ticks = car.ghost_ticks.max(1);
        }
    }
    race::set_deadline(race, state, cars);
}

/// Those who would be out if this lap ended now are at risk.
fn standings(race: &Race, state: &RaceState, entities: &[Entity]) -> Vec<Standing> {
    let mut standings = laps::in_race_order(race, state, entities);
    let still_in = standings.partition_point(|car| car.outcome == Outcome::Racing || car.finished());
    let next_cut = cuts(race.rules().laps, standings.len()).find(|(_, places)| *places < still_in);
    if let Some((lap, places)) = next_cut
        && u32::from(standings[places.saturating_sub(1)].laps_done) + 1 >= lap
    {
        let behind = standings[places..still_in].iter_mut().filter(|car| car.outcome == Outcome::Racing);
        behind.for_each(|car| car.outcome = Outcome::AtRisk);
    }
    standings
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::*;

    /// AI drivers on the test oval. `meddle` may change the cars and their inputs before each tick.
    fn run(
        cars: usize,
        laps: u8,
        mut meddle: impl FnMut(&Scoreboard, &mut [Entity], &mut [Input]),
    ) -> Vec<Standing> {
        let track = Track::build(&TrackSpec::parse(TEST_TRACK.source).unwrap(), Direction::Forward).unwrap();
        let model = Arc::new(CarSpec::parse(built_in_cars()[1].source).unwrap());
        let rules = Rules::new(Mode::Knockout, Mode::Knockout.laps(laps, cars));
        let race = Race::new(Arc::new(track), vec![model], rules);
        let (mut state, mut entities) =
            race.start(&vec![Entry { model: 0, aids: Aids::STANDARD, ..Entry::default() }; cars]);
        let driver = |car: &CarState| Driver::new(&race, car.id, 0, AiLevel::Hard, 1, Device::Pad);
        let (mut drivers, mut scratch): (Vec<_>, _) =
            (entities.cars().map(driver).collect(), Scratch::default());
        while race.phase(&state) != RacePhase::Over {
            assert!(state.tick.0 < 300 * TICK_RATE, "it never ends");
            assert!(entities.cars().all(|car| !is_out(car) || !car.is_solid()));
            let mut inputs: Vec<_> =
                drivers.iter_mut().map(|it| it.drive(&race, &state, &entities)).collect();
            meddle(&race.scoreboard(&state, &entities), &mut entities, &mut inputs);
            race.step(&mut state, &mut entities, &inputs, &mut scratch);
        }
        race.scoreboard(&state, &entities).standings
    }

    fn outcomes(standings: &[Standing]) -> Vec<(Outcome, u16)> {
        standings.iter().map(|standing| (standing.outcome, standing.laps_done)).collect()
    }

    #[test]
    fn someone_is_out_at_every_lap_and_at_least_two_race_to_the_flag() {
        for (field, chosen) in (2..=MAX_CARS).flat_map(|field| (1..=99).map(move |laps| (field, laps))) {
            let after_each = cuts(Mode::Knockout.laps(chosen, field), field).map(|(_, places)| places);
            let left: Vec<_> = [field].into_iter().chain(after_each).chain([1]).collect();
            assert!(left.is_sorted_by(|a, b| a > b), "{left:?}");
        }
        assert_eq!(Vec::from_iter(cuts(3, 8)), [(1, 6), (2, 4)]);
        assert_eq!(outcomes(&run(1, 3, |_, _, _| {})), [(Outcome::Finished, 1)]);
    }

    #[test]
    fn the_last_car_is_at_risk_and_then_out_and_the_latest_out_ranks_highest() {
        let mut before: Option<Scoreboard> = None;
        let standings = run(4, 9, |now, _, _| {
            let count = |outcome| now.standings.iter().filter(|it| it.outcome == outcome).count();
            assert_eq!(count(Outcome::AtRisk), usize::from(count(Outcome::KnockedOut) < 2));
            for (was, is) in before.iter().flat_map(|before| before.standings.iter().zip(&now.standings)) {
                assert!(is.outcome != Outcome::KnockedOut || was.outcome.is_bad() && was.car == is.car);
            }
            before = Some(now.clone());
        });
        let (finished, out) = (Outcome::Finished, Outcome::KnockedOut);
        assert_eq!(outcomes(&standings), [(finished, 3), (finished, 3), (out, 1), (out, 0)]);
    }

    #[test]
    fn a_driver_who_leaves_is_the_one_who_goes_at_that_lap() {
        let standings =
            run(4, 3, |_, entities, _| entities[0].as_car_mut().unwrap().apply(CarChange::Retire));
        assert_eq!(outcomes(&standings[2..]), [(Outcome::KnockedOut, 1), (Outcome::DidNotFinish, 0)]);
    }

    #[test]
    fn it_ends_although_too_few_ever_reach_the_line() {
        let standings = run(5, 4, |_, _, inputs| inputs[1..].fill(Input::default()));
        assert_eq!((standings[0].car, standings[0].outcome), (CarId(0), Outcome::Finished));
    }
}

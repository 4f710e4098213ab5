//! A track day's timesheet as it is shown: who is in which car, and the order of their best laps.

use std::collections::BTreeMap;
use std::sync::Arc;

use hairpin_netcode::clean_text;
use hairpin_netcode::limits::MAX_NAME_CHARS;
use hairpin_sim::{CarId, Millis, Outcome, Scoreboard, Standing, Team};

use super::timesheet::{DriverInfo, Participant, Score, Timesheet};
use crate::lobby::livery::Numbers;
use crate::{Colour, Entrant, RaceInfo};

pub(crate) struct TimesheetView {
    pub(super) timesheet: Arc<Timesheet>,
    /// By slot. Those who have left follow, under ids that no car has.
    pub(crate) entrants: Arc<[Entrant]>,
    pub(crate) scoreboard: Scoreboard,
    /// Where there are [other parts](Self::with_other_parts): which of their ids are cars, and each row's best lap in any
    /// part, with its model.
    pub(super) remote_cars: Vec<bool>,
    pub(super) bests: BTreeMap<CarId, (Millis, u8)>,
}

impl TimesheetView {
    pub(crate) fn new(info: &RaceInfo, timesheet: &Arc<Timesheet>) -> Self {
        let first_person = info.entrants.len();
        let mut entrants = info.entrants.to_vec();
        entrants.resize(info.setup.slots(), Entrant::nobody(info));
        let mut standings = Vec::new();
        let wanted = |participant: &Participant| participant.driver.livery.wanted_number();
        let is_wanted = |number| timesheet.participants.iter().any(|other| wanted(other) == Some(number));
        let mut numbers = Numbers::default();
        let usual = |participant: &Participant| participant.slot.map(|slot| usual_number(slot, first_person));
        let in_use = timesheet.participants.iter().filter_map(|it| wanted(it).or(usual(it)));
        in_use.for_each(|number| _ = numbers.claim(number));
        // An AI car gives up its number to a person who has the same.
        let ai = &mut entrants[..first_person];
        let clashes = Vec::from_iter(ai.iter().map(|entrant| !numbers.claim(entrant.number)));
        for (entrant, _) in ai.iter_mut().zip(clashes).filter(|(_, clashes)| *clashes) {
            entrant.number = numbers.take_from(entrant.number);
        }
        for participant in &timesheet.participants {
            let (car, outcome) = match participant.slot {
                Some(slot) => (slot, Outcome::Racing),
                None => (CarId(entrants.len() as u16), Outcome::Placed),
            };
            let number = wanted(participant).unwrap_or_else(|| match usual_number(car, first_person) {
                number if is_wanted(number) => numbers.take_from(number),
                number => number,
            });
            entrants.resize(entrants.len().max(car.index() + 1), entrants[0].clone());
            entrants[car.index()] = person(info, &participant.driver, number);
            standings.push(standing(car, participant.driver.team, outcome, &participant.score));
        }
        standings.extend(
            (0..)
                .zip(&*info.entrants)
                .zip(&timesheet.ai)
                .map(|((slot, ai), score)| standing(CarId(slot), ai.team, Outcome::Racing, score)),
        );
        Self {
            timesheet: timesheet.clone(),
            entrants: entrants.into(),
            scoreboard: Scoreboard::by_best_lap(standings),
            remote_cars: Vec::new(),
            bests: BTreeMap::new(),
        }
    }

    /// Rebuilds `timesheet_view` if it was not made from `timesheet`.
    pub(crate) fn renew(
        timesheet_view: &mut Option<Arc<Self>>,
        info: &RaceInfo,
        timesheet: Option<&Arc<Timesheet>>,
    ) {
        timesheet_view
            .take_if(|timesheet_view| timesheet.is_none_or(|timesheet| !timesheet_view.is_of(timesheet)));
        if let Some(timesheet) = timesheet {
            timesheet_view.get_or_insert_with(|| Arc::new(Self::new(info, timesheet)));
        }
    }

    pub(crate) fn is_of(&self, timesheet: &Arc<Timesheet>) -> bool {
        Arc::ptr_eq(timesheet, &self.timesheet)
    }

    pub(crate) fn has_remote_cars(&self) -> bool {
        !self.remote_cars.is_empty()
    }

    /// The best lap of whoever is in a slot, from any of their outings, if it was in this model.
    pub(crate) fn best_in(&self, slot: CarId, model: u8) -> Option<Millis> {
        self.bests
            .get(&slot)
            .copied()
            .or(self.timesheet.score(slot)?.best)
            .filter(|best| best.1 == model)
            .map(|(time, _)| time)
    }

    pub(crate) fn is_taken(&self, slot: CarId) -> bool {
        self.timesheet.score(slot).is_some()
    }

    /// The entrant for a row of the results, with the model that set their best lap.
    pub(crate) fn timed_entrant(&self, info: &RaceInfo, car: CarId) -> Option<Entrant> {
        let mut entrant = self.entrants.get(car.index())?.clone();
        let mut gone = self.timesheet.participants.iter().filter(|participant| participant.slot.is_none());
        let participant = match car.index().checked_sub(info.setup.slots()) {
            Some(index) => gone.nth(index),
            None => self.timesheet.participant_in(car),
        };
        if let Some((_, model)) =
            self.bests.get(&car).copied().or(participant.and_then(|participant| participant.score.best))
        {
            entrant.model = info.race.spec(model).clone();
            entrant.model_id = info.setup.models[usize::from(model)].id();
        }
        Some(entrant)
    }
}

/// For someone who has asked for none.
pub(super) fn usual_number(car: CarId, first_person: usize) -> u8 {
    (1 + (car.index() - first_person) % 99) as u8
}

pub(super) fn person(info: &RaceInfo, driver: &DriverInfo, number: u8) -> Entrant {
    Entrant {
        name: clean_text(&driver.name, MAX_NAME_CHARS),
        colour: driver.team.map_or(driver.colour, Colour::of_team),
        team: driver.team,
        own_colour: driver.colour,
        livery: driver.livery,
        points_before: driver.points,
        number,
        model: info.race.spec(driver.model).clone(),
        model_id: info.setup.models[usize::from(driver.model)].id(),
        player: Some(driver.player),
        seat: driver.seat,
        ..Entrant::nobody(info)
    }
}

pub(super) fn standing(car: CarId, team: Option<Team>, outcome: Outcome, score: &Score) -> Standing {
    Standing { car, team, laps_done: score.laps, outcome, best_lap: score.time(), ..Standing::default() }
}

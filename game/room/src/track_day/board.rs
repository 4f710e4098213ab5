//! The sheet as it is shown: who is in which car, and the order of their best laps.

use std::sync::Arc;

use hairpin_netcode::clean_text;
use hairpin_netcode::limits::MAX_NAME_CHARS;
use hairpin_sim::{CarId, Millis, Outcome, Scoreboard, Standing};

use super::sheet::{Badge, Score, Sheet};
use crate::{Colour, Entrant, RaceInfo, Seat};

pub(crate) struct Board {
    sheet: Arc<Sheet>,
    /// By bay. Those who have left follow, under ids that no car has.
    pub(crate) entrants: Arc<[Entrant]>,
    pub(crate) scoreboard: Scoreboard,
}

impl Board {
    pub(crate) fn new(info: &RaceInfo, sheet: &Arc<Sheet>) -> Self {
        let first_person = info.entrants.len();
        let mut entrants = info.entrants.to_vec();
        entrants.resize(info.setup.bays(), nobody(info));
        let mut standings = Vec::new();
        for visitor in &sheet.visitors {
            let (car, outcome) = match visitor.bay {
                Some(bay) => (bay, Outcome::Racing),
                None => (CarId(entrants.len() as u16), Outcome::Placed),
            };
            let number = 1 + (car.index() - first_person) % 99;
            entrants.resize(entrants.len().max(car.index() + 1), entrants[0].clone());
            entrants[car.index()] = person(info, &visitor.badge, number as u8);
            standings.push(standing(car, outcome, &visitor.score));
        }
        standings
            .extend((0..).zip(&sheet.ai).map(|(bay, score)| standing(CarId(bay), Outcome::Racing, score)));
        Self {
            sheet: sheet.clone(),
            entrants: entrants.into(),
            scoreboard: Scoreboard::by_best_lap(standings),
        }
    }

    /// Makes `board` that of `sheet`, which is no work if it is already.
    pub(crate) fn renew(board: &mut Option<Arc<Self>>, info: &RaceInfo, sheet: Option<&Arc<Sheet>>) {
        board.take_if(|board| sheet.is_none_or(|sheet| !Arc::ptr_eq(sheet, &board.sheet)));
        if let Some(sheet) = sheet {
            board.get_or_insert_with(|| Arc::new(Self::new(info, sheet)));
        }
    }

    /// The best lap of whoever is in a bay, from any of their outings, if it was in this model.
    pub(crate) fn best_in(&self, bay: CarId, model: u8) -> Option<Millis> {
        self.sheet.score(bay)?.best.filter(|best| best.1 == model).map(|(time, _)| time)
    }

    pub(crate) fn is_taken(&self, bay: CarId) -> bool {
        self.sheet.score(bay).is_some()
    }

    /// The entrant of a row of the results, which is in the car that set the time.
    pub(crate) fn timed_entrant(&self, info: &RaceInfo, car: CarId) -> Option<Entrant> {
        let mut entrant = self.entrants.get(car.index())?.clone();
        let mut gone = self.sheet.visitors.iter().filter(|visitor| visitor.bay.is_none());
        let visitor = match car.index().checked_sub(info.setup.bays()) {
            Some(index) => gone.nth(index),
            None => self.sheet.visitor_in(car),
        };
        if let Some((_, model)) = visitor.and_then(|visitor| visitor.score.best) {
            entrant.model = info.race.spec(model).clone();
            entrant.model_id = info.setup.models[usize::from(model)].id();
        }
        Some(entrant)
    }
}

/// For a bay that is free.
fn nobody(info: &RaceInfo) -> Entrant {
    Entrant {
        name: String::new(),
        colour: Colour::default(),
        number: 0,
        model: info.race.spec(0).clone(),
        model_id: String::new(),
        is_ai: false,
        player: None,
        seat: Seat::FIRST,
        points_before: 0,
    }
}

fn person(info: &RaceInfo, badge: &Badge, number: u8) -> Entrant {
    Entrant {
        name: clean_text(&badge.name, MAX_NAME_CHARS),
        colour: badge.colour,
        number,
        model: info.race.spec(badge.model).clone(),
        model_id: info.setup.models[usize::from(badge.model)].id(),
        player: Some(badge.player),
        seat: badge.seat,
        ..nobody(info)
    }
}

fn standing(car: CarId, outcome: Outcome, score: &Score) -> Standing {
    Standing {
        car,
        laps_done: score.laps,
        outcome,
        time: None,
        best_lap: score.time(),
        gap: Millis(0),
        resets: 0,
        wall_hits: 0,
    }
}

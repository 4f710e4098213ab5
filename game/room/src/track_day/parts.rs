//! A track day that is split over several servers: what each part says of its drivers, and the one table that all of them
//! make.
//!
//! A part's [`Timesheet`] has only its own drivers, so the state stays as small as on one server. The table is put
//! together where it is shown.

use std::collections::BTreeMap;
use std::sync::Arc;

use hairpin_netcode::{PartEntry, RemoteId, State, from_bytes, to_bytes};
use hairpin_sim::{CarId, Millis, Outcome, Scoreboard};
use serde::{Deserialize, Serialize};

use super::timesheet::{DriverInfo, MAX_PARTICIPANTS, Score, Timesheet};
use super::view::{TimesheetView, person, standing, usual_number};
use super::{laps_due, object_of};
use crate::game::Hairpin;
use crate::{Entrant, RaceInfo};

#[derive(Serialize, Deserialize)]
enum Driver {
    /// With the number on their car.
    Person(DriverInfo, u8),
    /// Its slot. Only the part that leads runs the AI.
    Ai(u16),
}

/// Laps, and the best of them with its model.
type SharedScore = (u16, Option<(Millis, u8)>);

/// This part's drivers, with their laps up to this very tick.
pub(crate) fn entries(info: &RaceInfo, state: &State<Hairpin>) -> Vec<PartEntry> {
    let Some(mut timesheet) = state.shared().timesheet().cloned() else { return Vec::new() };
    for change in laps_due(&timesheet, state.objects()) {
        Arc::make_mut(&mut timesheet).apply(&info.setup, &change);
    }
    let entry = |key: u64, slot: Option<CarId>, driver: Driver, score: &Score| {
        let object = slot.map(object_of).filter(|id| state.index_of(*id).is_some());
        let mut entry = PartEntry::new(key, object, to_bytes(&driver));
        if score.laps > 0 {
            entry.score = to_bytes(&(score.laps, score.best));
        }
        entry
    };
    let ai = (0..)
        .zip(&timesheet.ai)
        .map(|(slot, score)| entry(slot.into(), Some(CarId(slot)), Driver::Ai(slot), score));
    let people = timesheet.participants.iter().map(|it| {
        let usual = it.slot.map_or(0, |slot| usual_number(slot, timesheet.ai.len()));
        let number = it.driver.livery.wanted_number().unwrap_or(usual);
        entry(it.driver.key.0, it.slot, Driver::Person(it.driver.clone(), number), &it.score)
    });
    people.chain(ai.filter(|entry| entry.object.is_some() || !entry.score.is_empty())).collect()
}

/// The id of the first car of another server. Those before it are this server's slots, and its drivers who have left.
pub(crate) fn first_remote_car(info: &RaceInfo) -> usize {
    info.slots() + MAX_PARTICIPANTS
}

/// None for what no honest server sends.
fn read(info: &RaceInfo, entry: &PartEntry) -> Option<(Entrant, Score)> {
    let (laps, best): SharedScore =
        if entry.score.is_empty() { (0, None) } else { from_bytes(&entry.score)? };
    let entrant = match from_bytes(&entry.about)? {
        Driver::Ai(slot) => {
            info.entrants.get(usize::from(slot)).filter(|_| entry.key == u64::from(slot))?.clone()
        }
        // A player's id counts only in their own part.
        Driver::Person(driver, number) if driver.is_valid(&info.setup) && entry.key == driver.key.0 => {
            Entrant { player: None, ..person(info, &driver, number % 100) }
        }
        Driver::Person(..) => return None,
    };
    let has_model = best.is_none_or(|(_, model)| usize::from(model) < info.setup.models.len());
    has_model.then_some((entrant, Score { laps, best, this_outing: 0 }))
}

/// A driver's row in the table of all parts.
struct Row {
    car: CarId,
    is_driving: bool,
    score: Score,
}

impl Row {
    /// The same driver, in another part. Their row is that of the car which they are driving.
    fn add(&mut self, other: Self) {
        if other.is_driving && !self.is_driving {
            (self.car, self.is_driving) = (other.car, true);
        }
        self.score.laps = self.score.laps.saturating_add(other.score.laps);
        self.score.best = self.score.best.into_iter().chain(other.score.best).min();
    }
}

fn own_rows(info: &RaceInfo, timesheet: &Timesheet) -> BTreeMap<u64, Row> {
    let ai = (0..).zip(&timesheet.ai).map(|(slot, score)| (u64::from(slot), CarId(slot), false, *score));
    let mut leavers = (info.slots() as u16..).map(CarId);
    let people = timesheet.participants.iter().map(|it| {
        (it.driver.key.0, it.slot.or_else(|| leavers.next()).unwrap_or_default(), it.slot.is_some(), it.score)
    });
    ai.chain(people).map(|(key, car, is_driving, score)| (key, Row { car, is_driving, score })).collect()
}

impl TimesheetView {
    /// Adds the drivers of the room's other parts, if it has any.
    pub(crate) fn with_other_parts(
        mut self,
        info: &RaceInfo,
        entries: &[(Option<RemoteId>, &PartEntry)],
    ) -> Self {
        if entries.is_empty() {
            return self;
        }
        let first = first_remote_car(info);
        let cars =
            entries.iter().filter_map(|(id, _)| Some(usize::from(id.as_ref()?.0) + 1)).max().unwrap_or(0);
        let (mut entrants, mut rows) = (self.entrants.to_vec(), own_rows(info, &self.timesheet));
        entrants.resize(first + cars, Entrant::nobody(info));
        self.remote_cars = vec![false; cars];
        for (id, entry) in entries {
            let Some((entrant, score)) = read(info, entry) else { continue };
            let index = id.map_or(entrants.len(), |id| first + usize::from(id.0));
            let Ok(car) = index.try_into().map(CarId) else { continue };
            match id {
                Some(id) => (entrants[index], self.remote_cars[usize::from(id.0)]) = (entrant, true),
                None => entrants.push(entrant),
            }
            let row = Row { car, is_driving: id.is_some(), score };
            match rows.get_mut(&entry.key) {
                Some(known) => known.add(row),
                None => _ = rows.insert(entry.key, row),
            }
        }
        // In the order of the keys, so that every part settles a tie in the same way.
        let standings = rows.values().map(|Row { car, is_driving, score }| {
            let entrant = &entrants[car.index()];
            let outcome = if *is_driving || entrant.is_ai { Outcome::Racing } else { Outcome::Placed };
            standing(*car, entrant.team, outcome, score)
        });
        self.scoreboard = Scoreboard::by_best_lap(standings.collect());
        self.bests = rows.values().filter_map(|row| Some((row.car, row.score.best?))).collect();
        self.entrants = entrants.into();
        self
    }
}

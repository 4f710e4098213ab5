//! A track day's drivers and lap times. Only the host's events change it, never the cars, so it is the same on every
//! guest.

use std::cmp::Reverse;

use hairpin_netcode::{PlayerId, PublicKey};
use hairpin_sim::{CarId, Millis, Team};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::game::setup::Setup;
use crate::{Colour, Livery, MAX_TRACK_DAY_PLAYERS, Seat};

/// Beyond this many, the slowest of those who have left is forgotten.
pub(super) const MAX_PARTICIPANTS: usize = 2 * MAX_TRACK_DAY_PLAYERS;
/// Longer than any name that a host gives.
const MAX_NAME_BYTES: usize = 160;

/// Identifies a person when they come back, whatever player id they are given then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DriverKey(pub(super) u64);

impl DriverKey {
    pub(super) fn of(key: PublicKey, seat: Seat) -> Self {
        Self(xxh3_64_with_seed(&key.0, seat.0.into()))
    }
}

/// Who a person is, and what they drive. Replays store the names of its fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DriverInfo {
    #[serde(rename = "tag")]
    pub(super) key: DriverKey,
    pub(super) player: PlayerId,
    pub(super) seat: Seat,
    pub(super) name: String,
    pub(super) colour: Colour,
    /// Its number is the one that the room has given, if they asked for any.
    #[serde(default)]
    pub(super) livery: Livery,
    /// An index into [`Setup::models`].
    pub(super) model: u8,
    #[serde(default)]
    pub(super) team: Option<Team>,
    /// In the room, before this match.
    #[serde(default)]
    pub(super) points: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Score {
    pub(super) laps: u16,
    /// How many of those were driven since the car last joined.
    pub(super) this_outing: u16,
    /// With the model that it was driven in.
    pub(super) best: Option<(Millis, u8)>,
}

impl Score {
    pub(super) fn time(&self) -> Option<Millis> {
        self.best.map(|(time, _)| time)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Participant {
    pub(super) driver: DriverInfo,
    /// None once they have left.
    pub(super) slot: Option<CarId>,
    pub(super) score: Score,
}

/// A change to the timesheet. Replays store the names of its variants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum TimesheetChange {
    /// Someone takes a slot, or has changed their name, paint or car.
    Enter(CarId, DriverInfo),
    Leave(CarId),
    /// The laps that a car has done since it joined, and the best of them.
    Laps(CarId, u16, Option<Millis>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Timesheet {
    /// By slot.
    pub(super) ai: Vec<Score>,
    /// In the order in which they first joined.
    pub(super) participants: Vec<Participant>,
}

impl Timesheet {
    pub(crate) fn new(setup: &Setup) -> Self {
        Self { ai: vec![Score::default(); setup.grid.len()], participants: Vec::new() }
    }

    pub(super) fn participant_in(&self, slot: CarId) -> Option<&Participant> {
        self.participants.iter().find(|participant| participant.slot == Some(slot))
    }

    pub(super) fn score(&self, slot: CarId) -> Option<&Score> {
        self.ai.get(slot.index()).or_else(|| Some(&self.participant_in(slot)?.score))
    }

    /// The score of whoever is in a slot, and their model.
    fn score_mut(&mut self, setup: &Setup, slot: CarId) -> Option<(&mut Score, u8)> {
        if let Some(starter) = setup.grid.get(slot.index()) {
            return Some((self.ai.get_mut(slot.index())?, starter.model));
        }
        let participant = self.participants.iter_mut().find(|participant| participant.slot == Some(slot))?;
        Some((&mut participant.score, participant.driver.model))
    }

    pub(crate) fn seat_in(&self, slot: CarId) -> Option<Seat> {
        Some(self.participant_in(slot)?.driver.seat)
    }

    /// A player's slots, by [`Seat`].
    pub(crate) fn slots_of(&self, player: PlayerId) -> Vec<CarId> {
        let slot = |seat| {
            let mut theirs =
                self.participants.iter().filter(|it| (it.driver.player, it.driver.seat) == (player, seat));
            theirs.find_map(|participant| participant.slot)
        };
        Seat::all().map_while(slot).collect()
    }

    /// How many are on the track.
    pub(crate) fn cars(&self) -> usize {
        self.ai.len() + self.participants.iter().filter(|participant| participant.slot.is_some()).count()
    }

    pub(crate) fn has_people(&self) -> bool {
        self.participants.iter().any(|participant| participant.slot.is_some())
    }

    /// A new car has been put in a slot, and counts its laps from zero.
    pub(crate) fn begin_outing(&mut self, setup: &Setup, slot: CarId) {
        if let Some((score, _)) = self.score_mut(setup, slot) {
            score.this_outing = 0;
        }
    }

    /// A change that no honest host would make is ignored.
    pub(crate) fn apply(&mut self, setup: &Setup, event: &TimesheetChange) {
        match *event {
            TimesheetChange::Enter(slot, ref driver)
                if is_for_people(setup, slot) && driver.is_valid(setup) =>
            {
                self.enter(slot, driver);
            }
            TimesheetChange::Enter(..) => {}
            TimesheetChange::Leave(slot) => self.vacate(slot),
            TimesheetChange::Laps(slot, laps, best) => {
                let Some((score, model)) = self.score_mut(setup, slot) else { return };
                score.laps = score.laps.saturating_add(laps.saturating_sub(score.this_outing));
                score.this_outing = laps;
                score.best = score.best.into_iter().chain(best.map(|time| (time, model))).min();
            }
        }
    }

    fn enter(&mut self, slot: CarId, driver: &DriverInfo) {
        if self.participant_in(slot).is_some_and(|participant| participant.driver.key != driver.key) {
            self.vacate(slot);
        }
        match self.participants.iter_mut().find(|participant| participant.driver.key == driver.key) {
            Some(known) => (known.driver, known.slot) = (driver.clone(), Some(slot)),
            None => self.participants.push(Participant {
                driver: driver.clone(),
                slot: Some(slot),
                score: Score::default(),
            }),
        }
        if self.participants.len() > MAX_PARTICIPANTS {
            let rank = |(_, it): &(usize, &Participant)| (it.slot.is_some(), it.score.time().map(Reverse));
            let slowest = self.participants.iter().enumerate().min_by_key(rank).map_or(0, |(index, _)| index);
            self.participants.remove(slowest);
        }
    }

    /// Whoever leaves without a time is not remembered.
    fn vacate(&mut self, slot: CarId) {
        self.participants.retain_mut(|participant| {
            participant.slot.take_if(|own| *own == slot).is_none() || participant.score.best.is_some()
        });
    }

    pub(crate) fn is_valid(&self, setup: &Setup) -> bool {
        let has_model =
            |score: &Score| score.best.is_none_or(|(_, model)| usize::from(model) < setup.models.len());
        let is_sound = |participant: &Participant| {
            participant.driver.is_valid(setup)
                && participant.slot.is_none_or(|slot| is_for_people(setup, slot))
                && has_model(&participant.score)
        };
        self.ai.len() == setup.grid.len()
            && self.participants.len() <= MAX_PARTICIPANTS
            && self.participants.iter().all(is_sound)
    }
}

#[cfg(any(test, fuzzing))]
impl DriverInfo {
    pub(crate) fn made_up(number: u32, model: u8) -> Self {
        let (key, name) = (DriverKey(number.into()), format!("Driver {number}"));
        Self {
            key,
            player: PlayerId(1),
            seat: Seat::FIRST,
            name,
            colour: Colour::default(),
            livery: Livery::default(),
            model,
            team: None,
            points: 0,
        }
    }
}

impl DriverInfo {
    pub(super) fn is_valid(&self, setup: &Setup) -> bool {
        usize::from(self.model) < setup.models.len() && self.name.len() <= MAX_NAME_BYTES
    }
}

fn is_for_people(setup: &Setup, slot: CarId) -> bool {
    (setup.grid.len()..setup.slots()).contains(&slot.index())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lobby::Lobby;
    use crate::{Mode, RaceOptions};

    const SLOT: CarId = CarId(2);

    fn blank() -> (Setup, Timesheet) {
        let options = RaceOptions { mode: Mode::TrackDay, ai_count: 2, ..RaceOptions::default() };
        let setup = Setup::draw_up(&Lobby::new(options), &[], 1);
        let timesheet = Timesheet::new(&setup);
        (setup, timesheet)
    }

    #[test]
    fn laps_add_up_over_outings_and_only_a_faster_one_replaces_the_best() {
        let (setup, mut timesheet) = blank();
        for (model, best) in [(0, 61_000), (1, 59_000), (2, 60_000)] {
            timesheet.apply(&setup, &TimesheetChange::Enter(SLOT, DriverInfo::made_up(1, model)));
            timesheet.begin_outing(&setup, SLOT);
            timesheet.apply(&setup, &TimesheetChange::Laps(SLOT, 1, None));
            timesheet.apply(&setup, &TimesheetChange::Laps(SLOT, 2, Some(Millis(best))));
            timesheet.apply(&setup, &TimesheetChange::Leave(SLOT));
        }
        let scores: Vec<_> =
            timesheet.participants.iter().map(|it| (it.slot, it.score.laps, it.score.best)).collect();
        assert_eq!(scores, [(None, 6, Some((Millis(59_000), 1)))]);
    }

    #[test]
    fn a_full_timesheet_forgets_the_slowest_who_have_left() {
        let (setup, mut timesheet) = blank();
        for number in 0..2 * MAX_PARTICIPANTS as u32 {
            timesheet.apply(&setup, &TimesheetChange::Enter(SLOT, DriverInfo::made_up(number, 0)));
            timesheet.apply(&setup, &TimesheetChange::Laps(SLOT, 1, Some(Millis(60_000 + number))));
        }
        let keys: Vec<_> =
            timesheet.participants.iter().map(|participant| participant.driver.key.0 as usize).collect();
        assert_eq!(keys, (0..MAX_PARTICIPANTS - 1).chain([2 * MAX_PARTICIPANTS - 1]).collect::<Vec<_>>());
        assert!(timesheet.is_valid(&setup));
    }

    #[test]
    fn changes_that_no_honest_host_makes_change_nothing() {
        let (setup, mut timesheet) = blank();
        let wordy = DriverInfo { name: "x".repeat(MAX_NAME_BYTES + 1), ..DriverInfo::made_up(1, 0) };
        for event in [
            TimesheetChange::Enter(CarId(1), DriverInfo::made_up(1, 0)),
            TimesheetChange::Enter(CarId(setup.slots() as u16), DriverInfo::made_up(1, 0)),
            TimesheetChange::Enter(SLOT, DriverInfo::made_up(1, 200)),
            TimesheetChange::Enter(SLOT, wordy),
            TimesheetChange::Laps(SLOT, 3, Some(Millis(1))),
            TimesheetChange::Leave(CarId(0)),
        ] {
            timesheet.apply(&setup, &event);
            assert_eq!(timesheet, Timesheet::new(&setup), "{event:?}");
        }
    }
}

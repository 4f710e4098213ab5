//! The time sheet. Only the host's events change it, never the cars, so it is the same on every guest.

use std::cmp::Reverse;

use hairpin_netcode::{PlayerId, PublicKey};
use hairpin_sim::{CarId, Millis};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::game::setup::Setup;
use crate::{Colour, MAX_TRACK_DAY_PLAYERS, Seat};

/// Past this, the slowest of those who have left is forgotten.
const MAX_VISITORS: usize = 2 * MAX_TRACK_DAY_PLAYERS;
/// Longer than any name that a host gives.
const MAX_NAME_BYTES: usize = 160;

/// Knows a person again when they come back, whatever id they are given then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tag(u64);

impl Tag {
    pub(super) fn of(key: PublicKey, seat: Seat) -> Self {
        Self(xxh3_64_with_seed(&key.0, seat.0.into()))
    }
}

/// Who a person is, and what they drive.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Badge {
    pub(super) tag: Tag,
    pub(super) player: PlayerId,
    pub(super) seat: Seat,
    pub(super) name: String,
    pub(super) colour: Colour,
    /// An index into [`Setup::models`].
    pub(super) model: u8,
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
pub(super) struct Visitor {
    pub(super) badge: Badge,
    /// None once they have left.
    pub(super) bay: Option<CarId>,
    pub(super) score: Score,
}

/// A change to the sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Note {
    /// Someone takes a bay, or has changed their name, paint or car.
    Enter(CarId, Badge),
    Leave(CarId),
    /// The laps that a car has done since it joined, and the best of them.
    Laps(CarId, u16, Option<Millis>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sheet {
    /// By bay.
    pub(super) ai: Vec<Score>,
    /// In the order of their first coming.
    pub(super) visitors: Vec<Visitor>,
}

impl Sheet {
    pub(crate) fn new(setup: &Setup) -> Self {
        Self { ai: vec![Score::default(); setup.grid.len()], visitors: Vec::new() }
    }

    pub(super) fn visitor_in(&self, bay: CarId) -> Option<&Visitor> {
        self.visitors.iter().find(|visitor| visitor.bay == Some(bay))
    }

    pub(super) fn score(&self, bay: CarId) -> Option<&Score> {
        self.ai.get(bay.index()).or_else(|| Some(&self.visitor_in(bay)?.score))
    }

    /// The score of whoever is in a bay, and their model.
    fn score_mut(&mut self, setup: &Setup, bay: CarId) -> Option<(&mut Score, u8)> {
        if let Some(starter) = setup.grid.get(bay.index()) {
            return Some((self.ai.get_mut(bay.index())?, starter.model));
        }
        let visitor = self.visitors.iter_mut().find(|visitor| visitor.bay == Some(bay))?;
        Some((&mut visitor.score, visitor.badge.model))
    }

    pub(crate) fn seat_in(&self, bay: CarId) -> Option<Seat> {
        Some(self.visitor_in(bay)?.badge.seat)
    }

    /// A player's bays, by [`Seat`].
    pub(crate) fn bays_of(&self, player: PlayerId) -> Vec<CarId> {
        let bay = |seat| {
            let mut theirs =
                self.visitors.iter().filter(|it| (it.badge.player, it.badge.seat) == (player, seat));
            theirs.find_map(|visitor| visitor.bay)
        };
        Seat::all().map_while(bay).collect()
    }

    pub(crate) fn has_people(&self) -> bool {
        self.visitors.iter().any(|visitor| visitor.bay.is_some())
    }

    /// A new car has been put in a bay, and counts its laps from none.
    pub(crate) fn begin_outing(&mut self, setup: &Setup, bay: CarId) {
        if let Some((score, _)) = self.score_mut(setup, bay) {
            score.this_outing = 0;
        }
    }

    /// One that no honest host makes changes nothing.
    pub(crate) fn apply(&mut self, setup: &Setup, note: &Note) {
        match *note {
            Note::Enter(bay, ref badge) if is_for_people(setup, bay) && badge.is_valid(setup) => {
                self.enter(bay, badge);
            }
            Note::Enter(..) => {}
            Note::Leave(bay) => self.vacate(bay),
            Note::Laps(bay, laps, best) => {
                let Some((score, model)) = self.score_mut(setup, bay) else { return };
                score.laps = score.laps.saturating_add(laps.saturating_sub(score.this_outing));
                score.this_outing = laps;
                score.best = score.best.into_iter().chain(best.map(|time| (time, model))).min();
            }
        }
    }

    fn enter(&mut self, bay: CarId, badge: &Badge) {
        if self.visitor_in(bay).is_some_and(|visitor| visitor.badge.tag != badge.tag) {
            self.vacate(bay);
        }
        match self.visitors.iter_mut().find(|visitor| visitor.badge.tag == badge.tag) {
            Some(known) => (known.badge, known.bay) = (badge.clone(), Some(bay)),
            None => {
                self.visitors.push(Visitor { badge: badge.clone(), bay: Some(bay), score: Score::default() })
            }
        }
        if self.visitors.len() > MAX_VISITORS {
            let rank = |(_, it): &(usize, &Visitor)| (it.bay.is_some(), it.score.time().map(Reverse));
            let slowest = self.visitors.iter().enumerate().min_by_key(rank).map_or(0, |(index, _)| index);
            self.visitors.remove(slowest);
        }
    }

    /// Whoever leaves without a time is not remembered.
    fn vacate(&mut self, bay: CarId) {
        self.visitors.retain_mut(|visitor| {
            visitor.bay.take_if(|own| *own == bay).is_none() || visitor.score.best.is_some()
        });
    }

    pub(crate) fn is_valid(&self, setup: &Setup) -> bool {
        let has_model =
            |score: &Score| score.best.is_none_or(|(_, model)| usize::from(model) < setup.models.len());
        let is_sound = |visitor: &Visitor| {
            visitor.badge.is_valid(setup)
                && visitor.bay.is_none_or(|bay| is_for_people(setup, bay))
                && has_model(&visitor.score)
        };
        self.ai.len() == setup.grid.len()
            && self.visitors.len() <= MAX_VISITORS
            && self.visitors.iter().all(is_sound)
    }
}

#[cfg(any(test, fuzzing))]
impl Badge {
    pub(crate) fn made_up(number: u32, model: u8) -> Self {
        let (tag, name) = (Tag(number.into()), format!("Driver {number}"));
        Self { tag, player: PlayerId(1), seat: Seat::FIRST, name, colour: Colour::default(), model }
    }
}

impl Badge {
    fn is_valid(&self, setup: &Setup) -> bool {
        usize::from(self.model) < setup.models.len() && self.name.len() <= MAX_NAME_BYTES
    }
}

fn is_for_people(setup: &Setup, bay: CarId) -> bool {
    (setup.grid.len()..setup.bays()).contains(&bay.index())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lobby::Lobby;
    use crate::{Mode, RaceOptions};

    const BAY: CarId = CarId(2);

    fn blank() -> (Setup, Sheet) {
        let options = RaceOptions { mode: Mode::TrackDay, ai_count: 2, ..RaceOptions::default() };
        let setup = Setup::draw_up(&Lobby::new(options), &[], 1);
        let sheet = Sheet::new(&setup);
        (setup, sheet)
    }

    #[test]
    fn laps_add_up_over_outings_and_only_a_faster_one_replaces_the_best() {
        let (setup, mut sheet) = blank();
        for (model, best) in [(0, 61_000), (1, 59_000), (2, 60_000)] {
            sheet.apply(&setup, &Note::Enter(BAY, Badge::made_up(1, model)));
            sheet.begin_outing(&setup, BAY);
            sheet.apply(&setup, &Note::Laps(BAY, 1, None));
            sheet.apply(&setup, &Note::Laps(BAY, 2, Some(Millis(best))));
            sheet.apply(&setup, &Note::Leave(BAY));
        }
        let scores: Vec<_> = sheet.visitors.iter().map(|it| (it.bay, it.score.laps, it.score.best)).collect();
        assert_eq!(scores, [(None, 6, Some((Millis(59_000), 1)))]);
    }

    #[test]
    fn a_full_sheet_forgets_the_slowest_who_have_left() {
        let (setup, mut sheet) = blank();
        for number in 0..2 * MAX_VISITORS as u32 {
            sheet.apply(&setup, &Note::Enter(BAY, Badge::made_up(number, 0)));
            sheet.apply(&setup, &Note::Laps(BAY, 1, Some(Millis(60_000 + number))));
        }
        let tags: Vec<_> = sheet.visitors.iter().map(|visitor| visitor.badge.tag.0 as usize).collect();
        assert_eq!(tags, (0..MAX_VISITORS - 1).chain([2 * MAX_VISITORS - 1]).collect::<Vec<_>>());
        assert!(sheet.is_valid(&setup));
    }

    #[test]
    fn notes_that_no_honest_host_makes_change_nothing() {
        let (setup, mut sheet) = blank();
        let wordy = Badge { name: "x".repeat(MAX_NAME_BYTES + 1), ..Badge::made_up(1, 0) };
        for note in [
            Note::Enter(CarId(1), Badge::made_up(1, 0)),
            Note::Enter(CarId(setup.bays() as u16), Badge::made_up(1, 0)),
            Note::Enter(BAY, Badge::made_up(1, 200)),
            Note::Enter(BAY, wordy),
            Note::Laps(BAY, 3, Some(Millis(1))),
            Note::Leave(CarId(0)),
        ] {
            sheet.apply(&setup, &note);
            assert_eq!(sheet, Sheet::new(&setup), "{note:?}");
        }
    }
}

//! One event: its match, and the stars that a result of it earns.

use hairpin_room::{RaceOptions, RaceResults, SetMatch};

use crate::{Goal, Rival, STARS};

#[derive(Debug)]
pub struct Event {
    /// Progress is stored under it.
    pub id: String,
    pub(crate) earlier_ids: Vec<String>,
    /// In English.
    pub name: String,
    pub rival: Rival,
    /// The rival's, who is the best of the field.
    pub rating: u8,
    /// Each star needs its own, and those before it.
    pub goals: [Goal; STARS as usize],
    pub set_match: SetMatch,
}

impl Event {
    /// Its id, and those that it used to have.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.id).chain(&self.earlier_ids).map(String::as_str)
    }

    pub fn options(&self) -> &RaceOptions {
        self.set_match.options()
    }

    /// What the one person in these results has earned.
    pub fn stars(&self, results: &RaceResults) -> u8 {
        self.goals.iter().take_while(|goal| goal.is_met(results)).count() as u8
    }
}

//! The tour: cups of events against named rivals, the stars that results earn, and the prizes that stars earn.
//! `assets/tour/README.md` has the file's format.

mod event;
mod file;
mod goal;

use std::sync::LazyLock;

use hairpin_room::{Colour, Foil, Horn, Livery, Pattern};
use serde::Deserialize;

pub use self::event::Event;
pub use self::file::{EventProblem, TourError};
pub use self::goal::Goal;

/// What one event can give.
pub const STARS: u8 = 3;
pub const BUILT_IN: &str = include_str!("../../../assets/tour/tour.toml");

#[derive(Debug)]
pub struct Tour {
    /// The easiest first.
    pub cups: Vec<Cup>,
    pub rivals: Vec<Rival>,
    /// The cheapest first.
    pub prizes: Vec<Prize>,
}

#[derive(Debug)]
pub struct Cup {
    pub id: String,
    /// In English.
    pub name: String,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rival {
    pub id: String,
    pub name: String,
    /// One line, in English.
    pub about: String,
    pub colour: Colour,
    pub livery: Livery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prize {
    /// From all events together.
    pub stars: u32,
    pub gives: Reward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reward {
    Pattern(Pattern),
    Foil(Foil),
    Horn(Horn),
}

impl Tour {
    pub fn built_in() -> &'static Self {
        static TOUR: LazyLock<Tour> = LazyLock::new(|| Tour::parse(BUILT_IN).expect("a test reads it"));
        &TOUR
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> + Clone {
        self.cups.iter().flat_map(|cup| &cup.events)
    }

    /// By its id, or one that it used to have.
    pub fn event(&self, id: &str) -> Option<&Event> {
        self.events().find(|event| event.ids().any(|own| own == id))
    }

    /// The index of its cup, and its own in that.
    pub fn place_of(&self, event: &Event) -> Option<(usize, usize)> {
        let within = |cup: &Cup| cup.events.iter().position(|own| own.id == event.id);
        self.cups.iter().enumerate().find_map(|(index, cup)| Some((index, within(cup)?)))
    }

    /// The stars that it takes. It is 0 for whatever is no prize.
    pub fn price(&self, reward: Reward) -> u32 {
        self.prizes.iter().find(|prize| prize.gives == reward).map_or(0, |prize| prize.stars)
    }

    pub fn wearer_of(&self, pattern: Pattern) -> Option<&Rival> {
        self.rivals.iter().find(|rival| rival.livery.pattern == pattern)
    }
}

impl Reward {
    #[must_use]
    pub fn put_on(self, livery: Livery) -> Livery {
        match self {
            Self::Pattern(pattern) => Livery { pattern, ..livery },
            Self::Foil(foil) => Livery { foil, ..livery },
            Self::Horn(horn) => Livery { horn, ..livery },
        }
    }
}

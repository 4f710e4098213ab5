//! How a car is turned out, besides its main colour. Settings, replays and ghosts store the names of these types'
//! fields and variants.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::Colour;

/// What a player chooses in the paint shop. The default is a body's own stripes and wheels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Livery {
    /// The pattern's colour. With None it is one that stands out from the main colour.
    pub second: Option<Colour>,
    pub pattern: Pattern,
    pub rims: Rims,
    pub rim_colour: RimColour,
    /// The number that is asked for. Any but 1 to [`Self::MAX_NUMBER`] leaves it to the room.
    pub number: u8,
    pub foil: Foil,
    pub horn: Horn,
}

/// What the pattern is made of, in place of the second colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Foil {
    #[default]
    None,
    Chrome,
    Gold,
    BlueNeon,
    PinkNeon,
}

impl Foil {
    pub const ALL: [Self; 5] = [Self::None, Self::Chrome, Self::Gold, Self::BlueNeon, Self::PinkNeon];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Horn {
    /// That which each body has of its own.
    #[default]
    Standard,
    Duck,
    Bell,
    Klaxon,
    Siren,
    Ship,
    Fanfare,
}

impl Horn {
    pub const ALL: [Self; 7] =
        [Self::Standard, Self::Duck, Self::Bell, Self::Klaxon, Self::Siren, Self::Ship, Self::Fanfare];
}

/// Where the second colour goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    /// The stripes that each body has of its own.
    #[default]
    Classic,
    Plain,
    Stripe,
    Offset,
    Pinstripes,
    Flanks,
    Halves,
    Quarters,
    Wedge,
    Sash,
    Chevrons,
    Hoops,
    Rays,
    Flames,
    Chequers,
    Tiger,
    Bolt,
    Diamonds,
    Teeth,
    Stars,
    Dazzle,
    Grid,
}

impl Pattern {
    pub const ALL: [Self; 22] = {
        use Pattern::*;
        [
            Classic, Plain, Stripe, Offset, Pinstripes, Flanks, Halves, Quarters, Wedge, Sash, Chevrons,
            Hoops, Rays, Flames, Chequers, Tiger, Bolt, Diamonds, Teeth, Stars, Dazzle, Grid,
        ]
    };

    /// Those that everyone has from the start. The others are prizes.
    pub const FREE: &[Self] = Self::ALL.split_at(16).0;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rims {
    /// Those that each body has of its own.
    #[default]
    Standard,
    Star,
    Split,
    Mesh,
    Wire,
    Turbine,
    Blades,
    Disc,
}

impl Rims {
    pub const ALL: [Self; 8] = [
        Self::Standard,
        Self::Star,
        Self::Split,
        Self::Mesh,
        Self::Wire,
        Self::Turbine,
        Self::Blades,
        Self::Disc,
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RimColour {
    /// That which each body has of its own.
    #[default]
    Standard,
    Silver,
    Black,
    White,
    Gold,
    Bronze,
    /// The car's own two colours.
    Main,
    Second,
}

impl RimColour {
    pub const ALL: [Self; 8] = [
        Self::Standard,
        Self::Silver,
        Self::Black,
        Self::White,
        Self::Gold,
        Self::Bronze,
        Self::Main,
        Self::Second,
    ];
}

/// All that is painted on one car.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paintwork {
    pub colour: Colour,
    pub livery: Livery,
    /// The one that it was given, which is below 100.
    pub number: u8,
}

/// For each of [`Colour::PALETTE`], the places there of two colours that set it off. Nearly all are white, black or
/// navy, since two strong colours together hide a car's shape.
const GOES_WITH: [[usize; 2]; 16] = [
    [5, 9],
    [5, 14],
    [9, 14],
    [5, 9],
    [9, 5],
    [0, 14],
    [5, 9],
    [9, 5],
    [5, 14],
    [15, 5],
    [9, 14],
    [14, 5],
    [15, 5],
    [9, 14],
    [5, 11],
    [9, 5],
];

/// Those with one motif, which a whole field can wear.
const CALM_PATTERNS: [Pattern; 9] = {
    use Pattern::*;
    [Classic, Wedge, Stripe, Flanks, Sash, Offset, Plain, Pinstripes, Halves]
};

impl Livery {
    pub const MAX_NUMBER: u8 = 99;

    pub fn wanted_number(&self) -> Option<u8> {
        (1..=Self::MAX_NUMBER).contains(&self.number).then_some(self.number)
    }

    /// One that suits a car of `colour`. Seeds that follow each other give different patterns.
    pub fn made_up(seed: u64, colour: Colour) -> Self {
        let [second, rims, rim_colour, ..] = xxh3_64(&seed.to_le_bytes()).to_le_bytes().map(usize::from);
        let place = Colour::PALETTE.iter().position(|paint| *paint == colour);
        let metals = [RimColour::Standard, RimColour::Silver, RimColour::Black, RimColour::Second];
        Self {
            second: place.map(|place| Colour::PALETTE[GOES_WITH[place][second % 2]]),
            pattern: CALM_PATTERNS[(seed % CALM_PATTERNS.len() as u64) as usize],
            rims: Rims::ALL[rims % Rims::ALL.len()],
            rim_colour: metals[rim_colour % metals.len()],
            ..Self::default()
        }
    }

    /// One that follows from a name, and goes with any colour.
    pub fn of_name(name: &str) -> Self {
        Self { second: None, ..Self::made_up(xxh3_64(name.as_bytes()), Colour::default()) }
    }
}

/// The race numbers that have been given out.
#[derive(Default)]
pub(crate) struct Numbers(u128);

impl Numbers {
    /// One for each livery. Of those who want the same, the first keeps it and the others get the next that are free.
    /// Whoever wants none gets the lowest that is left.
    pub(crate) fn give(liveries: impl Iterator<Item = Livery>) -> Vec<u8> {
        let (mut numbers, wanted) = (Self::default(), Vec::from_iter(liveries.map(|it| it.wanted_number())));
        let mut given = Vec::from_iter(wanted.iter().map(|wanted| wanted.filter(|it| numbers.claim(*it))));
        for (given, wanted) in given.iter_mut().zip(&wanted) {
            *given = given.or_else(|| wanted.map(|wanted| numbers.take_from(wanted)));
        }
        given.into_iter().map(|given| given.unwrap_or_else(|| numbers.take_from(1))).collect()
    }

    /// Returns whether it was free.
    pub(crate) fn claim(&mut self, number: u8) -> bool {
        let (before, bit) = (self.0, 1 << (number % (Livery::MAX_NUMBER + 1)));
        self.0 |= bit;
        before != self.0
    }

    /// The first that is free from `first` up, going round after the last. Once all are taken they are given out again.
    pub(crate) fn take_from(&mut self, first: u8) -> u8 {
        let first = first.clamp(1, Livery::MAX_NUMBER);
        (first..=Livery::MAX_NUMBER).chain(1..first).find(|number| self.claim(*number)).unwrap_or_else(|| {
            self.0 = 1 << first;
            first
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn given(wanted: &[u8]) -> Vec<u8> {
        Numbers::give(wanted.iter().map(|&number| Livery { number, ..Livery::default() }))
    }

    #[test]
    fn the_first_to_want_a_number_keeps_it() {
        assert_eq!(given(&[0, 0, 0]), [1, 2, 3]);
        assert_eq!(given(&[0, 7, 7, 8, 1]), [2, 7, 9, 8, 1]);
        assert_eq!(given(&[99, 99, 100, 255]), [99, 1, 2, 3]);
    }

    #[test]
    fn numbers_repeat_only_once_all_are_in_use() {
        let mut random = fastrand::Rng::with_seed(3);
        for count in [5, 99, 256] {
            let numbers = given(&Vec::from_iter((0..count).map(|_| random.u8(..))));
            assert!(numbers.iter().all(|number| (1..=Livery::MAX_NUMBER).contains(number)));
            assert_eq!(HashSet::<u8>::from_iter(numbers).len(), count.min(99));
        }
    }

    #[test]
    fn a_field_of_sixteen_has_every_calm_pattern_in_a_colour_that_shows() {
        let liveries =
            (0..).zip(Colour::PALETTE).map(|(seed, colour)| (colour, Livery::made_up(seed, colour)));
        assert!(
            liveries.clone().all(|(colour, livery)| livery.second.is_some_and(|second| second != colour))
        );
        assert_eq!(HashSet::<Pattern>::from_iter(liveries.map(|it| it.1.pattern)).len(), CALM_PATTERNS.len());
    }

    #[test]
    fn a_stored_livery_keeps_its_spelling() {
        let stored =
            r#"{"second":[1,2,3],"pattern":"chequers","rims":"mesh","rim_colour":"gold","number":27"#;
        let livery = Livery {
            second: Some(Colour([1, 2, 3])),
            pattern: Pattern::Chequers,
            rims: Rims::Mesh,
            rim_colour: RimColour::Gold,
            number: 27,
            ..Livery::default()
        };
        assert_eq!(serde_json::from_str::<Livery>(&format!("{stored}}}")).unwrap(), livery);
        let stored = format!(r#"{stored},"foil":"blue_neon","horn":"klaxon"}}"#);
        let livery = Livery { foil: Foil::BlueNeon, horn: Horn::Klaxon, ..livery };
        assert_eq!(serde_json::to_string(&livery).unwrap(), stored);
        assert_eq!(serde_json::from_str::<Livery>(&stored).unwrap(), livery);
        assert_eq!(serde_json::from_str::<Livery>("{}").unwrap(), Livery::default());
    }
}

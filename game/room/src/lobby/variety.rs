//! The weather and the time of day of a room whose host lets them vary.
//!
//! Each goes round a list, a step for each match. Both lists begin with a dry day, and their lengths share no factor, so
//! 35 matches pass before they repeat together.

use hairpin_sim::TimeOfDay::{Day, Dusk, Night};
use hairpin_sim::Weather::{Changing, Dry, Rain};
use hairpin_sim::{DamageRule, Named, TimeOfDay, Weather};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::RaceOptions;

const WEATHER: [Weather; 7] = [Dry, Dry, Changing, Dry, Rain, Dry, Changing];
const TIMES: [TimeOfDay; 5] = [Day, Dusk, Day, Night, Dusk];

/// A value, or another one for each match. Files and flags spell it as the value's word, or `varied`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OrVaried<T> {
    Always(T),
    Varied,
}

impl<T: Default> Default for OrVaried<T> {
    fn default() -> Self {
        Self::Always(T::default())
    }
}

impl<T> From<T> for OrVaried<T> {
    fn from(value: T) -> Self {
        Self::Always(value)
    }
}

impl<T: Named> OrVaried<T> {
    pub fn all() -> impl Iterator<Item = Self> {
        T::NAMES.iter().map(|(_, value)| Self::Always(*value)).chain([Self::Varied])
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Always(value) => value.word(),
            Self::Varied => "varied",
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::all().find(|choice| choice.word().eq_ignore_ascii_case(word.trim()))
    }

    fn at(self, turn: u16, list: &[T]) -> T {
        match self {
            Self::Always(value) => value,
            Self::Varied => list[usize::from(turn) % list.len()],
        }
    }
}

impl<T: Named> Serialize for OrVaried<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.word())
    }
}

impl<'de, T: Named> Deserialize<'de> for OrVaried<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let expected = || format!("give one of {}", Vec::from_iter(Self::all().map(Self::word)).join(", "));
        Self::from_word(&String::deserialize(from)?).ok_or_else(|| Error::custom(expected()))
    }
}

impl RaceOptions {
    /// That of the next match.
    pub fn weather_due(&self) -> Weather {
        self.of_round.weather.unwrap_or(self.weather.at(self.turn, &WEATHER))
    }

    pub fn time_due(&self) -> TimeOfDay {
        self.of_round.time.unwrap_or(self.time.at(self.turn, &TIMES))
    }

    pub fn damage_due(&self) -> DamageRule {
        self.of_round.damage.unwrap_or(self.damage)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_match_is_a_dry_day_and_no_match_is_like_the_one_before() {
        let varied =
            RaceOptions { weather: OrVaried::Varied, time: OrVaried::Varied, ..RaceOptions::default() };
        let due = |turn| RaceOptions { turn, ..varied.clone() };
        let evening = Vec::from_iter((0..36).map(due).map(|it| (it.weather_due(), it.time_due())));
        assert_eq!(evening[0], (Dry, Day));
        assert!(evening.windows(2).all(|pair| pair[0] != pair[1]));
        assert_eq!(std::collections::HashSet::<_>::from_iter(&evening).len(), 9);
        let rainy = RaceOptions { weather: Rain.into(), ..due(3) };
        assert_eq!((rainy.weather_due(), rainy.time_due()), (Rain, Night));
    }
}

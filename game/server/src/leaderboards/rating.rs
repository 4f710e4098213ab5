//! A player's rating: Glicko, with a race as one game against each other person in it.
//!
//! It is not Glicko-2, whose volatility runs away when a leader loses to a whole grid at once.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko_rating_period};

/// Far above what anyone can reach.
const MOST_POINTS: u32 = 60_000;
/// The deviation that each race adds, so that a rating never stops following its player.
const DRIFT: f64 = 20.0;
/// The formula overshoots where a newcomer beats a large field that is rated far higher.
const LARGEST_STEP: f64 = 700.0;

/// Redis keeps the names of its fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Rating {
    pub(super) skill: f64,
    pub(super) deviation: f64,
    pub(super) races: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self::new(GlickoRating::new(), 0)
    }
}

impl Rating {
    fn new(GlickoRating { rating, deviation }: GlickoRating, races: u32) -> Self {
        Self { skill: rating, deviation, races }
    }

    fn glicko(self) -> GlickoRating {
        GlickoRating { rating: self.skill, deviation: self.deviation }
    }

    /// What players are shown: a skill that they almost surely have, so that one lucky race tops no table.
    pub(super) fn points(self) -> u32 {
        ((self.skill - 2.0 * self.deviation).round() as u32).min(MOST_POINTS)
    }

    /// Lower is better, as with a lap.
    pub(super) fn sort_value(self) -> u32 {
        MOST_POINTS - self.points()
    }

    pub(super) fn points_of(sort_value: u32) -> u32 {
        MOST_POINTS.saturating_sub(sort_value)
    }

    /// Everyone's rating after a race, from their rating before it and their place.
    pub(super) fn after_race(field: &[(Self, u16)]) -> Vec<Self> {
        let after = |(index, (own, place)): (usize, &(Self, u16))| {
            let others = field.iter().enumerate().filter(|(other, _)| *other != index);
            let games = others.map(|(_, (other, their_place))| {
                let outcome = match place.cmp(their_place) {
                    Ordering::Less => Outcomes::WIN,
                    Ordering::Equal => Outcomes::DRAW,
                    Ordering::Greater => Outcomes::LOSS,
                };
                (other.glicko(), outcome)
            });
            let new = glicko_rating_period(&own.glicko(), &Vec::from_iter(games), &GlickoConfig { c: DRIFT });
            let rating = own.skill + (new.rating - own.skill).clamp(-LARGEST_STEP, LARGEST_STEP);
            Self::new(GlickoRating { rating, ..new }, own.races.saturating_add(1))
        };
        field.iter().enumerate().map(after).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_in_glickmans_paper_comes_out() {
        let rated = |skill, deviation| Rating { skill, deviation, ..Rating::default() };
        let field = [
            (rated(1500.0, 200.0), 3),
            (rated(1400.0, 30.0), 4),
            (rated(1550.0, 100.0), 2),
            (rated(1700.0, 300.0), 1),
        ];
        let after = Rating::after_race(&field)[0];
        assert!((after.skill - 1464.0).abs() < 0.5 && (after.deviation - 151.4).abs() < 0.5, "{after:?}");
        assert_eq!((after.points(), after.races, Rating::points_of(after.sort_value())), (1160, 1, 1160));
    }

    #[test]
    fn ratings_find_the_order_of_a_full_grid_and_stay_bounded_through_upsets() {
        let (mut random, mut ratings) = (fastrand::Rng::with_seed(1), [Rating::default(); 32].to_vec());
        let mut race = |ratings: &[Rating], luck: u16| {
            let field = (0..).zip(ratings).map(|(index, rating)| (*rating, 10 * index + random.u16(..luck)));
            Rating::after_race(&Vec::from_iter(field))
        };
        for _ in 0..100 {
            ratings = race(&ratings, 100);
        }
        assert!(ratings.iter().step_by(4).is_sorted_by(|a, b| a.points() > b.points()), "{ratings:?}");
        for round in 0..300 {
            ratings = race(&ratings, if round % 10 == 0 { 60_000 } else { 1 });
            assert!(
                ratings.iter().all(|it| (-1000.0..4000.0).contains(&it.skill) && it.deviation < 350.0),
                "{round}: {ratings:?}"
            );
        }
    }
}

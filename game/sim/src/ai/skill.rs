//! How good a driver is: by level, as an individual, and from one corner to the next.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::Rating;
use crate::line::Commitment;
use crate::math::lerp;

/// A driver's form changes every this many metres.
const FORM_LENGTH: f32 = 160.0;
/// A mistake is arriving this much too fast, or this much too slow.
const TOO_FAST: f32 = 1.05;
const TOO_SLOW: f32 = 0.86;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AiLevel {
    Easy,
    #[default]
    Medium,
    Hard,
    Expert,
}

/// What a level means. None of it depends on where the other cars are in the race.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skill {
    /// The share of the tyres' grip that it plans its speeds with.
    pub(crate) commitment: Commitment,
    /// The most throttle that it uses.
    pub(super) throttle: f32,
    /// The slowest driver of the level takes corners this much slower than the fastest.
    spread: f32,
    /// The chance of a mistake in each `FORM_LENGTH`.
    mistakes: f32,
    /// Seconds from lights out to throttle, at worst.
    reaction: f32,
    /// The share of full lock by which it weaves between the corners of a drift, to keep its chain.
    pub(super) weave: f32,
}

/// What a [`Rating`] of 0 would be.
const NOVICE: Skill = Skill {
    commitment: Commitment { cornering: 0.28, braking: 0.24 },
    throttle: 0.5,
    spread: 0.08,
    mistakes: 0.1,
    reaction: 0.9,
    weave: 0.0,
};

impl AiLevel {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub(crate) fn skill(self) -> Skill {
        match self {
            Self::Easy => Skill {
                commitment: Commitment { cornering: 0.46, braking: 0.4 },
                throttle: 0.62,
                spread: 0.08,
                mistakes: 0.08,
                reaction: 0.7,
                weave: 0.0,
            },
            Self::Medium => Skill {
                commitment: Commitment { cornering: 0.66, braking: 0.56 },
                throttle: 0.85,
                spread: 0.06,
                mistakes: 0.06,
                reaction: 0.5,
                weave: 0.4,
            },
            Self::Hard => Skill {
                commitment: Commitment { cornering: 0.84, braking: 0.72 },
                throttle: 1.0,
                spread: 0.045,
                mistakes: 0.04,
                reaction: 0.35,
                weave: 0.65,
            },
            Self::Expert => Skill {
                commitment: Commitment { cornering: 0.98, braking: 0.83 },
                throttle: 1.0,
                spread: 0.015,
                mistakes: 0.015,
                reaction: 0.25,
                weave: 0.95,
            },
        }
    }
}

/// One driver of a level. All of it follows from the seed, so a new host rebuilds the same driver.
#[derive(Clone, Copy, Debug)]
pub(super) struct Character {
    pub(super) skill: Skill,
    /// Multiplies the level's speeds.
    talent: f32,
    /// Seconds from lights out to throttle.
    pub(super) reaction: f32,
    /// Seconds that it leaves to the car ahead.
    pub(super) headway: f32,
    pub(super) seed: u64,
}

impl Character {
    pub(super) fn new(level: AiLevel, seed: u64) -> Self {
        let (skill, mut rng) = (level.skill(), Rng::with_seed(seed));
        Self {
            skill,
            talent: 1.0 - skill.spread * rng.f32(),
            reaction: skill.reaction * lerp(0.4, 1.0, rng.f32()),
            headway: lerp(0.08, 0.16, rng.f32()),
            seed: rng.u64(..),
        }
    }

    /// It drives the lines of the rating's level, more slowly by as much as it is short of that level.
    pub(super) fn rated(rating: Rating, seed: u64) -> Self {
        let (own, (below, share)) = (Self::new(rating.level(), seed), rating.rise());
        let (low, high) = (below.map_or(NOVICE, AiLevel::skill), own.skill);
        let between = |part: fn(&Skill) -> f32| lerp(part(&low), part(&high), share);
        Self {
            skill: Skill {
                throttle: between(|it| it.throttle),
                spread: between(|it| it.spread),
                mistakes: between(|it| it.mistakes),
                weave: between(|it| it.weave),
                ..high
            },
            talent: (between(|it| it.commitment.cornering) / high.commitment.cornering).sqrt(),
            reaction: 0.7 * between(|it| it.reaction),
            ..own
        }
    }

    /// Multiplies the level's speeds at `distance` metres into the race.
    pub(super) fn form(&self, distance: f32) -> f32 {
        let stretch = (distance / FORM_LENGTH).floor();
        let [now, next] = [stretch, stretch + 1.0].map(|stretch| {
            let mut rng = Rng::with_seed(self.seed.wrapping_add((stretch as i64).cast_unsigned()));
            match rng.f32() / self.skill.mistakes {
                ..0.5 => TOO_FAST,
                ..1.0 => TOO_SLOW,
                _ => 1.0 + self.skill.spread * (rng.f32() - 0.5) / 2.0,
            }
        });
        self.talent * lerp(now, next, distance / FORM_LENGTH - stretch)
    }
}

//! Playing in an arena. The mode's tactics choose an [`Aim`], and the `pilot` drives there.

mod derby;
mod football;
mod pilot;
mod tag;

use fastrand::Rng;
use glam::Vec2;
use hairpin_content::TrackKind;

pub(super) use self::pilot::Pilot;
use super::{AiLevel, Rating};
use crate::arena::Arena;
use crate::entity::{CarState, Entities, Entity};
use crate::math::{lerp, plan};
use crate::mode::{Mode, is_playing};
use crate::physics::Motion;
use crate::race::{Race, RaceState};
use crate::time::TICK_RATE;

/// Where a driver wants to go just now.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Aim {
    place: Vec2,
    /// The speed to have there, m/s. On the way it may go faster.
    arrival: f32,
    /// It is worth the boost.
    is_urgent: bool,
    hops: bool,
}

/// What a level means in an arena. Like a person, a weak driver is slow, looks at where things are and not where they
/// will be, and misses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Knack {
    /// m/s
    top_speed: f32,
    /// The share of a moving thing's travel that it allows for.
    foresight: f32,
    /// Its aim wanders by up to this many metres.
    error: f32,
    /// It boosts only with more than this share of a tank.
    reserve: f32,
    /// In a derby it dodges, and picks on cars that are too slow to.
    is_wary: bool,
}

impl Knack {
    /// What a [`Rating`] of 0 would be.
    const NOVICE: Self = Self { top_speed: 8.0, foresight: 0.0, error: 3.0, reserve: 2.0, is_wary: false };

    pub(super) fn rated(rating: Rating) -> Self {
        let (below, share) = rating.rise();
        let (low, high) = (below.map_or(Self::NOVICE, Self::of), Self::of(rating.level()));
        Self {
            top_speed: lerp(low.top_speed, high.top_speed, share),
            foresight: lerp(low.foresight, high.foresight, share),
            error: lerp(low.error, high.error, share),
            reserve: lerp(low.reserve, high.reserve, share),
            is_wary: high.is_wary && share > 0.5,
        }
    }

    pub(super) fn of(level: AiLevel) -> Self {
        let plain = |top_speed, foresight, error, reserve| Self {
            top_speed,
            foresight,
            error,
            reserve,
            is_wary: false,
        };
        match level {
            AiLevel::Easy => plain(12.5, 0.2, 2.1, 2.0),
            AiLevel::Medium => plain(17.0, 0.5, 1.4, 2.0),
            AiLevel::Hard => plain(21.0, 0.7, 1.0, 0.7),
            AiLevel::Expert => Self { is_wary: true, ..plain(40.0, 1.0, 0.0, 0.0) },
        }
    }
}

/// All that tactics go by. They remember nothing, so a new host's driver plays on alike.
pub(super) struct Situation<'a> {
    race: &'a Race,
    state: &'a RaceState,
    arena: &'a Arena,
    entities: &'a [Entity],
    car: &'a CarState,
    motion: Motion,
    knack: Knack,
    seed: u64,
}

impl<'a> Situation<'a> {
    /// None unless the mode is one of an arena's own.
    pub(super) fn new(
        race: &'a Race,
        state: &'a RaceState,
        entities: &'a [Entity],
        car: &'a CarState,
        (knack, seed): (Knack, u64),
    ) -> Option<Self> {
        let mode = race.rules().mode;
        let arena = race.track().arena().filter(|_| mode.is_contest() && mode.suits(TrackKind::Arena))?;
        Some(Self { race, state, arena, entities, car, motion: car.body.motion(), knack, seed })
    }

    /// None if there is nothing to do.
    pub(super) fn aim(&self) -> Option<Aim> {
        match self.race.rules().mode {
            _ if !self.state.is_in_play() || !is_playing(self.car) => None,
            Mode::Football => football::aim(self),
            Mode::Derby => derby::aim(self),
            Mode::Tag => tag::aim(self),
            _ => None,
        }
    }

    fn place(&self) -> Vec2 {
        plan(self.motion.position)
    }

    fn heading(&self) -> Vec2 {
        plan(self.motion.forward()).normalize_or(Vec2::X)
    }

    fn rivals(&self) -> impl Iterator<Item = &'a CarState> + Clone {
        self.entities.cars().filter(|other| is_playing(other) && !other.is_with(self.car))
    }

    /// How far its aim is off just now. It drifts from one value to another each second.
    fn miss(&self) -> Vec2 {
        let (second, part) = (self.state.tick().0 / TICK_RATE, self.state.tick().0 % TICK_RATE);
        let [now, next] = [second, second + 1].map(|second| {
            let mut rng = Rng::with_seed(self.seed.wrapping_add(second.into()));
            Vec2::new(rng.f32(), rng.f32()) * 2.0 - 1.0
        });
        now.lerp(next, part as f32 / TICK_RATE as f32) * (self.knack.error + 0.1)
    }

    /// Where to go to meet `other`, if that keeps its course.
    fn meeting_with(&self, other: &CarState) -> Vec2 {
        /// It looks no more than so many seconds ahead.
        const LONGEST: f32 = 1.0;
        /// Cars touch with their middles this far apart, m.
        const TOUCHING: f32 = 3.0;
        let (place, velocity) = (plan(other.position()), plan(other.velocity()));
        let speed = self.motion.velocity.length().max(12.0).min(self.knack.top_speed);
        let after = |meeting: Vec2| {
            place
                + velocity
                    * ((meeting.distance(self.place()) - TOUCHING).max(0.0) / speed).min(LONGEST)
                    * self.knack.foresight
        };
        self.inside(after(after(place)), 2.0) + self.miss()
    }

    /// `place`, or the nearest that is `margin` metres inside the wall.
    fn inside(&self, place: Vec2, margin: f32) -> Vec2 {
        let wall = self.arena.to_wall(place);
        place + wall.normal * (margin - wall.distance).max(0.0)
    }
}

/// The angle from one direction to another, + is right.
fn angle_between(from: Vec2, to: Vec2) -> f32 {
    libm::atan2f(from.perp_dot(to), from.dot(to))
}

fn turned(way: Vec2, angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    Vec2::new(cos, sin).rotate(way)
}

/// About how many seconds `car` needs to get to `place`.
fn time_to(car: &CarState, place: Vec2, top_speed: f32) -> f32 {
    /// Seconds for each radian that it has to turn, and m/s² on the way.
    const TURNING: f32 = 0.4;
    const ACCELERATION: f32 = 12.0;
    let (motion, way) = (car.body.motion(), place - plan(car.position()));
    let lacking = (top_speed - plan(motion.velocity).dot(way.normalize_or_zero())).max(0.0);
    let at_speed = way.length() / top_speed
        + lacking * lacking / (2.0 * ACCELERATION * top_speed) * (way.length() / 25.0).min(1.0);
    at_speed + TURNING * angle_between(plan(motion.forward()), way).abs()
}

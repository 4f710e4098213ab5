//! Loose props: cones, bales, barrels, crates and boards.
//!
//! One that stands where the track or the mode put it is only an entry in the [`Layout`]. It becomes an entity in the
//! tick in which it is hit. After it has lain for a while it is put back, which ends the entity.

mod flight;
mod handling;
mod knocks;
mod layout;

use std::collections::BTreeMap;

pub(crate) use self::knocks::CarHit;
use self::knocks::{Field, Knock};
pub(crate) use self::layout::{Layout, StandingProp};
use crate::entity::{Entity, EntityId, Prop, PropId};
use crate::math::square;
use crate::physics::{Hull, Motion, Physics};
use crate::time::{TICK_RATE, Tick};
use crate::world::World;

/// With this many loose, no more are knocked from their places. A stack that has begun to fall still falls.
pub const MOST_LOOSE_PROPS: usize = 256;
/// A prop is put back once it has lain for this many ticks, and no car is within this many metres of it or its place.
const LYING_TIME: u32 = 90 * TICK_RATE;
const OUT_OF_SIGHT: f32 = 60.0;
/// Beyond this many, those that have lain longest are put back at once, unless a car is this close.
const CROWD: usize = 192;
const OUT_OF_THE_WAY: f32 = 12.0;

/// A car as the tick begins.
pub(crate) struct Striker<'a> {
    pub(crate) hull: &'a Hull,
    pub(crate) motion: Motion,
    pub(crate) mass: f32,
    pub(crate) is_ghost: bool,
}

/// The entities that a step has made and ended, each in rising order of id.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct PropChanges {
    pub woken: Vec<Prop>,
    pub put_back: Vec<PropId>,
}

impl PropChanges {
    pub(crate) fn apply_to(self, entities: &mut Vec<Entity>) {
        let place = |entities: &[Entity], id| entities.binary_search_by_key(&EntityId::Prop(id), Entity::id);
        for id in self.put_back {
            if let Ok(index) = place(entities, id) {
                entities.remove(index);
            }
        }
        for prop in self.woken {
            if let Err(index) = place(entities, prop.id) {
                entities.insert(index, Entity::Prop(prop));
            }
        }
    }
}

/// What came of the props' part of a tick.
#[derive(Default)]
pub(crate) struct PropStep {
    pub(crate) changes: PropChanges,
    /// By the car's index.
    pub(crate) hits: BTreeMap<usize, CarHit>,
    /// Each entity with another that it depended on, as indices with the cars first.
    pub(crate) ties: Vec<(usize, usize)>,
    /// So many were loose that their number mattered, and each depended on all.
    pub(crate) is_crowded: bool,
}

impl Layout {
    /// `loose` is in rising order of id, and `now` is the tick that is being made.
    pub(crate) fn step<'a>(
        &self,
        world: &World,
        cars: impl Iterator<Item = Striker<'a>>,
        loose: &mut [&mut Prop],
        physics: &mut Physics,
        now: Tick,
    ) -> PropStep {
        if self.is_empty() {
            return PropStep::default();
        }
        let (cars, room) = (Vec::from_iter(cars), MOST_LOOSE_PROPS.saturating_sub(loose.len()));
        let knocks = Field::new(self, loose, &cars, room > 0).knocks();
        for prop in loose.iter_mut() {
            flight::advance(prop, knocks.of_props.get(&prop.id), world, physics, now);
        }

        let mut falling = BTreeMap::new();
        for (&id, knock) in knocks.of_props.iter().filter(|(id, _)| index_of(loose, **id).is_none()) {
            if falling.len() < room || falling.contains_key(&id) {
                self.bring_down(id, *knock, loose, &mut falling);
            }
        }
        let wake = |(&id, knock): (&PropId, &Knock)| {
            let mut prop = self.get(id).woken(id, &world.roads()[0]);
            flight::advance(&mut prop, Some(knock), world, physics, now);
            prop
        };
        let mut step = PropStep {
            changes: PropChanges { woken: falling.iter().map(wake).collect(), put_back: Vec::new() },
            hits: knocks.of_cars,
            ties: knocks.ties,
            is_crowded: loose.len() > CROWD,
        };
        self.put_back(&cars, loose, now, &mut step);
        step
    }

    /// Adds a standing prop to those that are `falling`, with all that stands on it.
    fn bring_down(
        &self,
        id: PropId,
        knock: Knock,
        loose: &[&mut Prop],
        falling: &mut BTreeMap<PropId, Knock>,
    ) {
        falling.insert(id, knock);
        for above in self.upon(id) {
            if !falling.contains_key(&above) && index_of(loose, above).is_none() {
                self.bring_down(above, knock.passed_up(above), loose, falling);
            }
        }
    }

    /// Chooses the props that go back to their places. A stack is built again from the bottom.
    fn put_back(&self, cars: &[Striker<'_>], loose: &[&mut Prop], now: Tick, step: &mut PropStep) {
        let is_overdue = |since: Tick| now.0.saturating_sub(since.0) >= LYING_TIME;
        let still = loose.iter().zip(0..).filter_map(|(prop, index)| Some((prop.still_since()?, index)));
        let mut still = Vec::from_iter(still.filter(|(since, _)| step.is_crowded || is_overdue(*since)));
        still.sort_unstable();
        for (since, index) in still {
            let (prop, is_excess) = (&loose[index], loose.len() - step.changes.put_back.len() > CROWD);
            if !is_excess && !is_overdue(since) {
                break;
            }
            let (home, clear) = (self.get(prop.id), if is_excess { OUT_OF_THE_WAY } else { OUT_OF_SIGHT });
            let mut supports = home.rests_on.iter().flatten();
            if supports.clone().any(|id| step.changes.woken.binary_search_by_key(id, Prop::id).is_ok()) {
                continue;
            }
            let places = [home.position, prop.body.position()];
            let is_near = |car: &Striker<'_>| {
                places.iter().any(|place| place.distance_squared(car.motion.position) < square(clear))
            };
            let fallen_support = supports.find_map(|id| Some(cars.len() + index_of(loose, *id)?));
            match fallen_support.or_else(|| cars.iter().position(is_near)) {
                Some(hindrance) => step.ties.push((cars.len() + index, hindrance)),
                None => step.changes.put_back.push(prop.id),
            }
        }
        step.changes.put_back.sort_unstable();
    }
}

fn index_of(loose: &[&mut Prop], id: PropId) -> Option<usize> {
    loose.binary_search_by_key(&id, |prop| prop.id).ok()
}

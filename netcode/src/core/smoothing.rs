//! Fades corrections out of the drawn pose. The simulation never sees any of this.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Quat, Vec3};

use crate::core::frame::TickResult;
use crate::{Game, ObjectId};

/// The stiffness, per second, of the critically damped spring that pulls an offset to zero. It starts gently, so
/// there is no kink in the motion, and has removed nine tenths after 0.2 s.
const STIFFNESS: f32 = 20.0;
/// An offset and a speed below this are gone.
const NEGLIGIBLE: f32 = 1e-4;

/// From where an object is to where it is drawn.
#[derive(Clone, Copy, Default)]
pub(crate) struct Offset {
    shift: Vec3,
    /// Axis times angle, in the world's frame.
    turn: Vec3,
}

impl Offset {
    pub(crate) fn applied_to(self, (position, rotation): (Vec3, Quat)) -> (Vec3, Quat) {
        (position + self.shift, Quat::from_scaled_axis(self.turn) * rotation)
    }

    /// The offset that draws `new` where this one drew `old`.
    fn moved(self, old: (Vec3, Quat), new: (Vec3, Quat)) -> Self {
        let (position, rotation) = self.applied_to(old);
        let turn = rotation * new.1.inverse();
        let shorter_way = if turn.w < 0.0 { -turn } else { turn };
        Self { shift: position - new.0, turn: shorter_way.to_scaled_axis() }
    }

    fn is_negligible(self) -> bool {
        self.shift.length() < NEGLIGIBLE && self.turn.length() < NEGLIGIBLE
    }
}

/// One object's offset at the tick before the present, and at the present.
#[derive(Clone, Copy, Default)]
pub(crate) struct Fade {
    pub(crate) previous: Offset,
    pub(crate) current: Offset,
    speed: Offset,
}

#[derive(Default)]
pub(crate) struct Smoothing {
    pub(crate) fades: BTreeMap<ObjectId, Fade>,
}

/// The tick before the present, and the present.
pub(crate) type Latest<G> = [Arc<TickResult<G>>; 2];

/// Where each object with a key was last made, in a run of ticks. A key can be used again, so if two runs disagree on
/// this, the id means another object in each.
#[derive(Default)]
pub(crate) struct Births(BTreeMap<ObjectId, Option<(Vec3, Quat)>>);

impl Births {
    pub(crate) fn add<'a, G: Game>(&mut self, ticks: impl IntoIterator<Item = &'a Arc<TickResult<G>>>) {
        for tick in ticks {
            let with_keys = tick.state.made().iter().filter(|id| id.key().is_some());
            self.0.extend(with_keys.map(|id| (*id, tick.pose(*id))));
        }
    }

    pub(crate) fn agree_on(&self, other: &Self, id: ObjectId) -> bool {
        self.0.get(&id) == other.0.get(&id)
    }
}

impl Smoothing {
    /// Drops the fades of objects that were only another with the same id.
    pub(crate) fn forget(&mut self, is_another: impl Fn(ObjectId) -> bool) {
        self.fades.retain(|id, _| !is_another(*id));
    }

    /// Keeps every object drawn where it was, though a rollback has replaced `old` by `new`.
    pub(crate) fn absorb<G: Game>(&mut self, old: &Latest<G>, new: &Latest<G>) {
        for id in new[1].state.slots().iter().map(|slot| slot.id) {
            let poses = |tick: usize| old[tick].pose(id).zip(new[tick].pose(id));
            let Some(present) = poses(1).filter(|(old, new)| old != new) else { continue };
            let before = poses(0).unwrap_or(present);
            let fade = self.fades.entry(id).or_default();
            fade.previous = fade.previous.moved(before.0, before.1);
            fade.current = fade.current.moved(present.0, present.1);
            let fadeable = fade.current.shift.length() < G::SNAP_DISTANCE && fade.current.turn.is_finite();
            if !fadeable {
                self.fades.remove(&id);
            }
        }
    }

    /// Moves on by one tick of `dt` seconds.
    pub(crate) fn advance(&mut self, dt: f32) {
        let decay = (-STIFFNESS * dt).exp();
        let spring = |offset: &mut Vec3, speed: &mut Vec3| {
            let pull = (*speed + *offset * STIFFNESS) * dt;
            *offset = (*offset + pull) * decay;
            *speed = (*speed - pull * STIFFNESS) * decay;
        };
        self.fades.retain(|_, fade| {
            fade.previous = fade.current;
            spring(&mut fade.current.shift, &mut fade.speed.shift);
            spring(&mut fade.current.turn, &mut fade.speed.turn);
            !(fade.previous.is_negligible() && fade.speed.is_negligible())
        });
    }
}

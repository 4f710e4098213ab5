//! What a step asks for beyond changing the objects that it was given.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use crate::core::impls::debug_with;
use crate::limits::{MAX_OBJECTS, MAX_STEP_OBJECTS};
use crate::{Effect, Game, ObjectId, Slot, Tick, wire};

/// Makes and removes objects from inside a step, and asks for effects. Like the rest of the step, that is predicted and
/// rolled back.
///
/// It all happens when the step returns: a new object is in this tick's state, is drawn from this tick's frame, and is
/// first stepped in the next. It has no owner, so [`Game::drive`] gives its input.
pub struct Commands<'a, G: Game> {
    pub(crate) tick: Tick,
    pub(crate) slots: &'a [Slot],
    pub(crate) requests: &'a mut Requests<G>,
}

debug_with!([G: Game] Commands<'_, G>: tick);

/// What one step has asked for.
pub(crate) struct Requests<G: Game> {
    pub(crate) made: BTreeMap<ObjectId, G::Object>,
    pub(crate) removed: BTreeSet<ObjectId>,
    /// Whether it has tried to make or remove anything. What failed here may work for a guest that holds less.
    pub(crate) reshapes: bool,
    pub(crate) effects: Vec<Effect>,
}

impl<G: Game> Default for Requests<G> {
    fn default() -> Self {
        Self { made: BTreeMap::new(), removed: BTreeSet::new(), reshapes: false, effects: Vec::new() }
    }
}

impl<G: Game> Commands<'_, G> {
    /// Makes an object, such as a bullet, and returns its id. None if the match has
    /// [`MAX_STEP_OBJECTS`] or [`MAX_OBJECTS`] already.
    ///
    /// The id comes from the tick and from `parent`, the object that caused this one, so it does not depend on what else
    /// a guest holds. [`Frame::far`](crate::Frame::far) leaves these objects out.
    pub fn spawn(&mut self, parent: ObjectId, object: G::Object) -> Option<ObjectId> {
        let seed = u64::from(parent.0) << 32 | u64::from(self.tick.0);
        let first = xxh3_64(&seed.to_le_bytes()) as u32;
        let mut ids = (0..).map(|later| ObjectId::spawned(first.wrapping_add(later)));
        let id = ids.find(|id| !self.was_given(*id) && !self.requests.made.contains_key(id))?;
        self.make(id, object)
    }

    /// Makes the object whose id is [`ObjectId::from_key`] of `key`, such as a ball, or a prop by its index. None if
    /// that object exists and this step has not removed it, or if the match is full.
    pub fn insert(&mut self, key: u32, object: G::Object) -> Option<ObjectId> {
        self.make(ObjectId::from_key(key), object)
    }

    /// Removes an object, whoever made it. It does nothing if there is none with this id.
    pub fn remove(&mut self, id: ObjectId) {
        self.requests.reshapes = true;
        self.requests.made.remove(&id);
        if self.was_given(id) {
            self.requests.removed.insert(id);
        }
    }

    /// Asks for something to be shown or heard once. [`Effect`] says what is guaranteed.
    ///
    /// `object` and `kind` identify it through rollbacks, so choose them to stay the same if it comes a few ticks sooner
    /// or later: the shooter or the target, say, and not a spawned bullet, whose id depends on its tick. `detail` is
    /// whatever else is needed to play it, such as a place, or `&()`.
    pub fn effect(&mut self, object: ObjectId, kind: u32, detail: &impl Serialize) {
        self.requests.effects.push(Effect { tick: self.tick, object, kind, detail: wire::encode(detail) });
    }

    fn was_given(&self, id: ObjectId) -> bool {
        self.slots.binary_search_by_key(&id, |slot| slot.id).is_ok()
    }

    fn make(&mut self, id: ObjectId, object: G::Object) -> Option<ObjectId> {
        self.requests.reshapes = true;
        let Requests { made, removed, .. } = &*self.requests;
        let is_taken = made.contains_key(&id) || self.was_given(id) && !removed.contains(&id);
        let all = self.slots.len() + made.len();
        let by_host = self.slots.partition_point(|slot| slot.id < ObjectId::FIRST_OF_STEPS);
        if is_taken || all >= MAX_OBJECTS || all - by_host >= MAX_STEP_OBJECTS {
            return None;
        }
        self.requests.made.insert(id, object);
        Some(id)
    }
}

/// What came of a step's requests. It is neither sent nor hashed.
pub(crate) struct Outcome<G: Game> {
    /// In rising order, as is `removed`.
    pub(crate) made: Vec<ObjectId>,
    /// Each with the input that it had in the step.
    pub(crate) removed: Vec<(ObjectId, G::Input)>,
    pub(crate) reshapes: bool,
    pub(crate) effects: Vec<Effect>,
}

//! The state of a match, and the one way in which a tick changes it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::core::commands::{Outcome, Requests};
use crate::limits::MAX_OBJECTS;
use crate::wire::{self, Malformed};
use crate::{Commands, Effect, Game, ObjectId, PlayerId, Start, Step, Tick};

/// Leaves every sum of ticks far from overflowing. It is over a year of play at 60 a second.
pub(crate) const LAST_TICK: Tick = Tick(u32::MAX / 2);

/// Whether an object's owner is steering it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Presence {
    /// Inputs arrive.
    Here,
    /// The owner has fallen silent, and the object gets the default input.
    Absent,
    /// The owner has left the room. They are `Here` again if they come back during the match.
    Left,
}

/// What the netcode knows about an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Slot {
    /// The object.
    pub id: ObjectId,
    /// The player who steers it. With none, [`Game::drive`] does.
    pub owner: Option<PlayerId>,
    /// Whether that player is there.
    pub presence: Presence,
}

/// Something other than an input that the host puts into a tick.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub enum TickEvent<G: Game> {
    /// A new object, which takes the next id, and its owner.
    Spawn(Option<PlayerId>, G::Object),
    /// The end of an object.
    Remove(ObjectId),
    /// An object's owner fell silent, left or came back.
    Presence(ObjectId, Presence),
    /// One of the game's own.
    Game(G::Event),
    /// A new object with an id of the host's choosing, and its owner. It replaces any that has the id.
    Insert(ObjectId, Option<PlayerId>, G::Object),
}

impl<G: Game> TickEvent<G> {
    /// Whether it changes which objects there are.
    pub(crate) fn reshapes(&self) -> bool {
        matches!(self, Self::Spawn(..) | Self::Insert(..) | Self::Remove(_))
    }
}

/// One object's slot, input and state.
pub(crate) type ObjectRecord<G> = (Slot, <G as Game>::Input, <G as Game>::Object);

/// A match at one tick: a small shared part, and a record for each object.
pub struct State<G: Game> {
    tick: Tick,
    next_id: ObjectId,
    pub(crate) shared: G::Shared,
    pub(crate) objects: Vec<G::Object>,
    slots: Vec<Slot>,
    /// The inputs of the last step. They are repeated for any object that has no newer one.
    pub(crate) inputs: Vec<G::Input>,
    /// None if the last step asked for nothing, or the state was received whole.
    outcome: Option<Arc<Outcome<G>>>,
}

impl<G: Game> State<G> {
    /// The state at tick zero.
    pub fn new((shared, objects): Start<G>) -> Self {
        let mut state = Self {
            tick: Tick(0),
            next_id: ObjectId(0),
            shared,
            objects: vec![],
            slots: vec![],
            inputs: vec![],
            outcome: None,
        };
        for (owner, object) in objects {
            state.insert(state.next_id, owner, object);
        }
        state
    }

    /// How many steps led here.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// The part that belongs to no object.
    pub fn shared(&self) -> &G::Shared {
        &self.shared
    }

    /// The objects, in the order of their ids.
    pub fn objects(&self) -> &[G::Object] {
        &self.objects
    }

    /// The id and owner of each of [`objects`](Self::objects).
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// The input that each of [`objects`](Self::objects) had in the last step.
    pub fn inputs(&self) -> &[G::Input] {
        &self.inputs
    }

    /// The input that an object had in the last step, even if that step removed it. Record these to
    /// [`replay`](Self::replay) a game whose step removes objects.
    pub fn input_of(&self, id: ObjectId) -> Option<G::Input> {
        let removed = self.removed().binary_search_by_key(&id, |(id, _)| *id).ok();
        removed.map(|index| self.removed()[index].1).or_else(|| Some(self.inputs[self.index_of(id)?]))
    }

    /// The effects that the last step asked for. They are for a game that calls [`advance`](Self::advance) itself; a
    /// [`Node`](crate::Node) delivers them as events.
    pub fn effects(&self) -> &[Effect] {
        self.outcome.as_ref().map_or(&[], |outcome| &outcome.effects)
    }

    /// The objects that the last step made, in rising order.
    pub(crate) fn made(&self) -> &[ObjectId] {
        self.outcome.as_ref().map_or(&[], |outcome| &outcome.made)
    }

    /// The objects that the last step removed, in rising order, with their inputs.
    pub(crate) fn removed(&self) -> &[(ObjectId, G::Input)] {
        self.outcome.as_ref().map_or(&[], |outcome| &outcome.removed)
    }

    /// Whether the last step tried to make or remove an object.
    pub(crate) fn was_reshaped(&self) -> bool {
        self.outcome.as_ref().is_some_and(|outcome| outcome.reshapes)
    }

    /// Whether the step that led here had the inputs that `ready`, which has the same objects, is about to step with.
    pub(crate) fn had_inputs_of(&self, ready: &Self) -> bool {
        if !self.was_reshaped() {
            return self.inputs.iter().zip(&ready.inputs).all(|(a, b)| wire::same_input(a, b));
        }
        let mut wanted = ready.ids().zip(&ready.inputs);
        wanted.all(|(id, input)| self.input_of(id).is_some_and(|had| wire::same_input(&had, input)))
    }

    /// Where an object stands in [`objects`](Self::objects) and [`slots`](Self::slots).
    pub fn index_of(&self, id: ObjectId) -> Option<usize> {
        self.slots.binary_search_by_key(&id, |slot| slot.id).ok()
    }

    /// The objects of one player.
    pub fn owned_by(&self, player: PlayerId) -> impl Iterator<Item = ObjectId> {
        self.slots.iter().filter(move |slot| slot.owner == Some(player)).map(|slot| slot.id)
    }

    pub(crate) fn ids(&self) -> impl DoubleEndedIterator<Item = ObjectId> {
        self.slots.iter().map(|slot| slot.id)
    }

    pub(crate) fn next_id(&self) -> ObjectId {
        self.next_id
    }

    pub(crate) fn held(&self, id: ObjectId) -> Option<ObjectRecord<G>> {
        self.index_of(id).map(|index| (self.slots[index], self.inputs[index], self.objects[index].clone()))
    }

    /// The state with only these objects, whose ids must rise.
    pub(crate) fn part(&self, ids: impl IntoIterator<Item = ObjectId>) -> Self {
        let (slots, inputs, objects) = ids.into_iter().filter_map(|id| self.held(id)).collect();
        Self { shared: self.shared.clone(), objects, slots, inputs, outcome: None, ..*self }
    }

    /// The state with the ticks up to this one left out.
    pub(crate) fn skipped_to(&self, game: &mut G, tick: Tick) -> Self {
        let mut state = Self { tick, outcome: None, ..self.clone() };
        game.skip(&mut state.shared, tick.since(self.tick));
        state
    }

    /// A hash that is the same on every machine that has the same state. It is no defence against forgery.
    pub fn hash(&self) -> u64 {
        self.hashes().whole()
    }

    pub(crate) fn hashes(&self) -> Hashes {
        let mut bytes = Vec::new();
        wire::encode_into(&(self.tick, self.next_id, &self.shared), &mut bytes);
        let shared = xxh3_64(&bytes);
        let objects =
            self.slots.iter().zip(&self.inputs).zip(&self.objects).map(|((slot, input), object)| {
                bytes.clear();
                wire::encode_into(&(slot, input, object), &mut bytes);
                xxh3_64_with_seed(&bytes, slot.id.0.into())
            });
        Hashes { shared, objects: objects.collect() }
    }

    /// Steps once with no host and no network, as a test or an offline run does.
    pub fn advance(
        &mut self,
        game: &mut G,
        input: impl FnMut(&mut G, &Self, ObjectId) -> G::Input,
    ) -> G::Output {
        self.replay(game, &[], input)
    }

    /// The same for a tick that has events, such as one that was [recorded](crate::Confirmed).
    pub fn replay(
        &mut self,
        game: &mut G,
        events: &[TickEvent<G>],
        mut input: impl FnMut(&mut G, &Self, ObjectId) -> G::Input,
    ) -> G::Output {
        events.iter().for_each(|event| _ = self.apply(event));
        self.inputs = self.slots.iter().map(|slot| input(game, self, slot.id)).collect();
        self.step(game, events)
    }

    /// The second half of a tick, after its events are applied and its inputs are set.
    pub(crate) fn step(&mut self, game: &mut G, events: &[TickEvent<G>]) -> G::Output {
        self.tick = self.tick.next();
        let mut requests = Requests::default();
        let output = game.step(Step {
            tick: self.tick,
            shared: &mut self.shared,
            objects: &mut self.objects,
            slots: &self.slots,
            inputs: &self.inputs,
            events,
            commands: Commands { tick: self.tick, slots: &self.slots, requests: &mut requests },
        });
        self.carry_out(requests);
        output
    }

    fn carry_out(&mut self, Requests { made, removed, reshapes, effects }: Requests<G>) {
        self.outcome = None;
        if !reshapes && effects.is_empty() {
            return;
        }
        let removed: Vec<_> = removed.into_iter().filter_map(|id| Some((id, self.input_of(id)?))).collect();
        removed.iter().for_each(|(id, _)| self.remove(*id));
        let made = made.into_iter().filter_map(|(id, object)| self.insert(id, None, object).then_some(id));
        self.outcome = Some(Arc::new(Outcome { made: made.collect(), removed, reshapes, effects }));
    }

    /// Returns false for a new object that there is no room for.
    pub(crate) fn apply(&mut self, event: &TickEvent<G>) -> bool {
        match event {
            TickEvent::Spawn(owner, object) => {
                let id = self.next_id;
                return id < ObjectId::FIRST_OF_STEPS && self.insert(id, *owner, object.clone());
            }
            TickEvent::Insert(id, owner, object) => return self.insert(*id, *owner, object.clone()),
            TickEvent::Remove(id) => self.remove(*id),
            TickEvent::Presence(id, presence) => {
                if let Some(index) = self.index_of(*id) {
                    self.slots[index].presence = *presence;
                }
            }
            TickEvent::Game(_) => {}
        }
        true
    }

    fn insert(&mut self, id: ObjectId, owner: Option<PlayerId>, object: G::Object) -> bool {
        if self.objects.len() >= MAX_OBJECTS {
            return false;
        }
        if id < ObjectId::FIRST_OF_STEPS {
            self.next_id = self.next_id.max(ObjectId(id.0 + 1));
        }
        self.put((Slot { id, owner, presence: Presence::Here }, G::Input::default(), object))
    }

    /// Adds or replaces an object that the match already has an id for. Returns whether it could.
    pub(crate) fn put(&mut self, (slot, input, object): ObjectRecord<G>) -> bool {
        self.remove(slot.id);
        let fits = slot.id.is_possible(self.next_id) && self.objects.len() < MAX_OBJECTS;
        if fits {
            let index = self.slots.partition_point(|other| other.id < slot.id);
            self.objects.insert(index, object);
            self.slots.insert(index, slot);
            self.inputs.insert(index, input);
        }
        fits
    }

    pub(crate) fn remove(&mut self, id: ObjectId) {
        if let Some(index) = self.index_of(id) {
            self.objects.remove(index);
            self.slots.remove(index);
            self.inputs.remove(index);
        }
    }

    pub(crate) fn snapshot(&self) -> Snapshot<G> {
        let records = self.slots.iter().zip(&self.inputs).zip(&self.objects);
        Snapshot {
            tick: self.tick,
            next_id: self.next_id,
            shared: self.shared.clone(),
            records: records.map(|((slot, input), object)| (*slot, *input, object.clone())).collect(),
        }
    }
}

impl<G: Game> Clone for State<G> {
    fn clone(&self) -> Self {
        Self {
            shared: self.shared.clone(),
            objects: self.objects.clone(),
            slots: self.slots.clone(),
            inputs: self.inputs.clone(),
            outcome: self.outcome.clone(),
            ..*self
        }
    }
}

/// A state's hash is a sum with one term an object, so that the hash of any part is made from the same terms.
pub(crate) struct Hashes {
    shared: u64,
    objects: Vec<u64>,
}

impl Hashes {
    pub(crate) fn whole(&self) -> u64 {
        self.of(0..self.objects.len())
    }

    pub(crate) fn of(&self, indices: impl Iterator<Item = usize>) -> u64 {
        indices.fold(self.shared, |sum, index| sum.wrapping_add(self.objects[index]))
    }
}

/// A whole state as it travels, not yet checked.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Snapshot<G: Game> {
    tick: Tick,
    next_id: ObjectId,
    shared: G::Shared,
    records: Vec<ObjectRecord<G>>,
}

impl<G: Game> Snapshot<G> {
    pub(crate) fn tick(&self) -> Tick {
        self.tick
    }

    pub(crate) fn owned_by(&self, player: PlayerId) -> Vec<ObjectRecord<G>> {
        self.records.iter().filter(|(slot, ..)| slot.owner == Some(player)).cloned().collect()
    }

    /// Adds the objects of another part of the same state.
    pub(crate) fn merge(&mut self, other: Self) {
        self.records.extend(other.records);
        self.records.sort_by_key(|(slot, ..)| slot.id);
        self.records.dedup_by_key(|(slot, ..)| slot.id);
    }

    pub(crate) fn check(self, game: &G) -> Result<State<G>, Malformed> {
        let Self { tick, next_id, shared, records } = self;
        let (slots, inputs, objects): (Vec<Slot>, Vec<_>, Vec<_>) = records.into_iter().collect();
        let sound = tick <= LAST_TICK
            && objects.len() <= MAX_OBJECTS
            && next_id <= ObjectId::FIRST_OF_STEPS
            && slots.is_sorted_by(|a, b| a.id < b.id)
            && slots.iter().all(|slot| slot.id.is_possible(next_id))
            && game.is_valid(&shared, &objects);
        sound
            .then_some(State { tick, next_id, shared, objects, slots, inputs, outcome: None })
            .ok_or(Malformed)
    }
}

impl<G: Game> Clone for Snapshot<G> {
    fn clone(&self) -> Self {
        Self { shared: self.shared.clone(), records: self.records.clone(), ..*self }
    }
}

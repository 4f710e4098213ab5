//! The state of a match, and the one way in which a tick changes it.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::limits::MAX_OBJECTS;
use crate::wire::{self, Malformed};
use crate::{Game, ObjectId, PlayerId, Start, Step, Tick};

/// Whether an object's owner is steering it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}

/// A match at one tick: a small shared part, and a record for each object.
pub struct State<G: Game> {
    tick: Tick,
    next_id: ObjectId,
    pub(crate) shared: G::Shared,
    pub(crate) objects: Vec<G::Object>,
    slots: Vec<Slot>,
    /// Those of the last step. Whoever lacks a newer input repeats these.
    pub(crate) inputs: Vec<G::Input>,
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
        };
        for (owner, object) in objects {
            state.spawn(owner, object);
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

    /// Where an object stands in [`objects`](Self::objects) and [`slots`](Self::slots).
    pub fn index_of(&self, id: ObjectId) -> Option<usize> {
        self.slots.binary_search_by_key(&id, |slot| slot.id).ok()
    }

    /// The objects of one player.
    pub fn owned_by(&self, player: PlayerId) -> impl Iterator<Item = ObjectId> {
        self.slots.iter().filter(move |slot| slot.owner == Some(player)).map(|slot| slot.id)
    }

    /// A hash that is the same on every machine that has the same state. It is no defence against forgery.
    pub fn hash(&self) -> u64 {
        let mut bytes = Vec::new();
        wire::encode_into(&(self.tick, self.next_id, &self.shared), &mut bytes);
        let mut hash = xxh3_64(&bytes);
        // A sum of one hash an object, so that the hash of any subset can be made from the same parts.
        for ((slot, input), object) in self.slots.iter().zip(&self.inputs).zip(&self.objects) {
            bytes.clear();
            wire::encode_into(&(slot, input, object), &mut bytes);
            hash = hash.wrapping_add(xxh3_64_with_seed(&bytes, slot.id.0.into()));
        }
        hash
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
        self.apply(events);
        self.inputs = self.slots.iter().map(|slot| input(game, self, slot.id)).collect();
        self.step(game, events)
    }

    /// The second half of a tick, after its events are applied and its inputs are set.
    pub(crate) fn step(&mut self, game: &mut G, events: &[TickEvent<G>]) -> G::Output {
        self.tick = self.tick.next();
        game.step(Step {
            tick: self.tick,
            shared: &mut self.shared,
            objects: &mut self.objects,
            slots: &self.slots,
            inputs: &self.inputs,
            events,
        })
    }

    pub(crate) fn apply(&mut self, events: &[TickEvent<G>]) {
        for event in events {
            match event {
                TickEvent::Spawn(owner, object) => self.spawn(*owner, object.clone()),
                TickEvent::Remove(id) => {
                    if let Some(index) = self.index_of(*id) {
                        self.objects.remove(index);
                        self.slots.remove(index);
                        self.inputs.remove(index);
                    }
                }
                TickEvent::Presence(id, presence) => {
                    if let Some(index) = self.index_of(*id) {
                        self.slots[index].presence = *presence;
                    }
                }
                TickEvent::Game(_) => {}
            }
        }
    }

    fn spawn(&mut self, owner: Option<PlayerId>, object: G::Object) {
        let id = self.next_id;
        if let Some(next) = id.0.checked_add(1)
            && self.objects.len() < MAX_OBJECTS
        {
            self.next_id = ObjectId(next);
            self.objects.push(object);
            self.slots.push(Slot { id, owner, presence: Presence::Here });
            self.inputs.push(G::Input::default());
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
            ..*self
        }
    }
}

/// A whole state as it travels, not yet checked.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Snapshot<G: Game> {
    tick: Tick,
    next_id: ObjectId,
    shared: G::Shared,
    records: Vec<(Slot, G::Input, G::Object)>,
}

impl<G: Game> Snapshot<G> {
    /// Leaves every sum of ticks far from overflowing. It is over a year of play at 60 a second.
    const LAST_TICK: Tick = Tick(u32::MAX / 2);

    pub(crate) fn check(self, game: &G) -> Result<State<G>, Malformed> {
        let Self { tick, next_id, shared, records } = self;
        let (slots, inputs, objects): (Vec<Slot>, Vec<_>, Vec<_>) = records.into_iter().collect();
        let ids = slots.iter().map(|slot| slot.id).chain([next_id]);
        let sound = tick <= Self::LAST_TICK
            && objects.len() <= MAX_OBJECTS
            && ids.is_sorted_by(|a, b| a < b)
            && game.is_valid(&shared, &objects);
        sound.then_some(State { tick, next_id, shared, objects, slots, inputs }).ok_or(Malformed)
    }
}

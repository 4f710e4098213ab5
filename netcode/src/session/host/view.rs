//! The objects of a match that one guest holds, and each tick cut down to those objects.

use std::collections::{BTreeMap, VecDeque};

use glam::Vec3;

use crate::core::horizon::{Chunks, REVIEW_TICKS};
use crate::session::tick_log::TickLog;
use crate::wire::patch::Patch;
use crate::wire::record::{InputChange, TickRecord};
use crate::{Game, Horizon, ObjectId, PlayerId, State, Tick, TickEvent};

/// A tick that the host has just made, with all that the views need to know of it.
pub(super) struct DecidedTick<'a, G: Game> {
    before: &'a State<G>,
    after: &'a State<G>,
    events: &'a [TickEvent<G>],
    changes: &'a [InputChange],
    horizon: Horizon,
    /// Made by this tick's events. Every guest hears those, and so holds these for this tick at least.
    newcomers: Vec<ObjectId>,
    /// Each object with another that it depended on, sorted. None if the game does not say.
    ties: Option<Vec<(ObjectId, ObjectId)>>,
    /// On a tick when the views are reviewed.
    chunks: Option<Chunks>,
}

impl<'a, G: Game> DecidedTick<'a, G> {
    /// `game` has made no step since this one.
    pub(super) fn new(
        game: &G,
        horizon: Horizon,
        [before, after]: [&'a State<G>; 2],
        events: &'a [TickEvent<G>],
        changes: &'a [InputChange],
    ) -> Self {
        let reshaped = events.iter().any(TickEvent::reshapes);
        let inserted = events.iter().filter_map(|event| match event {
            TickEvent::Insert(id, ..) => Some(*id),
            _ => None,
        });
        let new_ids = before.next_id()..after.next_id();
        let ids = reshaped.then(|| after.ids().chain(after.removed().iter().map(|(id, _)| *id)));
        let spawned = ids.into_iter().flatten().filter(|id| new_ids.contains(id));
        let id_of = |index: usize| after.slots().get(index).map(|slot| slot.id);
        // Ties do not tell which objects a part of the state would have made or removed.
        let ties = game.ties().filter(|_| !after.was_reshaped()).map(|ties| {
            let mut ties: Vec<_> =
                ties.into_iter().filter_map(|(own, other)| id_of(own).zip(id_of(other))).collect();
            ties.sort_unstable();
            ties
        });
        let is_review = reshaped || !after.made().is_empty() || after.tick().0.is_multiple_of(REVIEW_TICKS);
        let chunks = is_review.then(|| Chunks::new(after, &horizon));
        Self {
            before,
            after,
            events,
            changes,
            horizon,
            newcomers: inserted.chain(spawned).collect(),
            ties,
            chunks,
        }
    }

    /// Whether the step was given this object.
    fn stepped(&self, id: ObjectId) -> bool {
        let after = self.after;
        after.removed().binary_search_by_key(&id, |(id, _)| *id).is_ok()
            || after.index_of(id).is_some() && after.made().binary_search(&id).is_err()
    }

    fn stepped_count(&self) -> usize {
        self.after.slots().len() + self.after.removed().len() - self.after.made().len()
    }

    /// The tick as it comes out with only these of the objects that were there before it.
    fn repeat(&self, game: &mut G, ids: impl IntoIterator<Item = ObjectId>) -> State<G> {
        let mut state = self.before.part(ids);
        state.replay(game, self.events, |_, _, id| self.after.input_of(id).unwrap_or_default());
        state
    }

    fn ties_of(ties: &[(ObjectId, ObjectId)], id: ObjectId) -> impl Iterator<Item = ObjectId> {
        let first = ties.partition_point(|tie| tie.0 < id);
        ties[first..].iter().take_while(move |tie| tie.0 == id).map(|tie| tie.1)
    }
}

pub(crate) struct View {
    owner: PlayerId,
    /// The tick at which it was made.
    since: Tick,
    /// In rising order.
    pub(super) held: Vec<ObjectId>,
    /// What was held before each recent tick that changed it.
    held_until: VecDeque<(Tick, Vec<ObjectId>)>,
    pub(super) log: TickLog,
}

impl View {
    pub(super) fn new<G: Game>(owner: PlayerId, state: &State<G>, horizon: &Horizon) -> Self {
        let mut view = Self {
            owner,
            since: state.tick(),
            held: Vec::new(),
            held_until: VecDeque::new(),
            log: TickLog::default(),
        };
        view.held = view.wanted(state, horizon, &Chunks::new(state, horizon));
        view
    }

    /// What the guest held after a tick that is still in the log.
    pub(super) fn held_at(&self, tick: Tick) -> &[ObjectId] {
        self.held_until.iter().find(|(changed, _)| *changed > tick).map_or(&self.held, |(_, held)| held)
    }

    /// Where the guest looks from: its own objects, or with none the first.
    pub(super) fn eyes<G: Game>(&self, state: &State<G>) -> Vec<Vec3> {
        let own = self.held.iter().filter_map(|id| state.index_of(*id));
        let own = Vec::from_iter(own.filter(|index| state.slots()[*index].owner == Some(self.owner)));
        let objects = if own.is_empty() { &[0][..] } else { &own }
            .iter()
            .filter_map(|index| state.objects().get(*index));
        objects.map(|object| G::pose(object).position.into()).collect()
    }

    fn holds(&self, id: ObjectId) -> bool {
        self.held.binary_search(&id).is_ok()
    }

    /// The owner's objects, and the nearest of those in reach of any of them. One who is given none within a second
    /// watches from the first object.
    fn wanted<G: Game>(&self, state: &State<G>, horizon: &Horizon, chunks: &Chunks) -> Vec<ObjectId> {
        let (slots, reach) = (state.slots(), horizon.taken_up(G::TICK_RATE));
        if slots.partition_point(|slot| slot.id < ObjectId::FIRST_OF_STEPS) <= horizon.whole_up_to
            && horizon.whole_up_to > 0
        {
            return state.ids().collect();
        }
        let is_watching =
            state.tick().since(self.since) > G::TICK_RATE && state.owned_by(self.owner).next().is_none();
        let own = (0..slots.len())
            .filter(|&index| slots[index].owner == Some(self.owner) || is_watching && index == 0);
        let mut near: BTreeMap<ObjectId, f32> = own.clone().map(|index| (slots[index].id, -1.0)).collect();
        let most = horizon.most_held.max(near.len());
        for (index, distance) in own.flat_map(|index| chunks.around(index)) {
            let id = slots[index].id;
            let distance = if self.holds(id) { Horizon::favoured(distance) } else { distance };
            if distance <= reach {
                near.entry(id).and_modify(|least| *least = least.min(distance)).or_insert(distance);
            }
        }
        let mut near = Vec::from_iter(near);
        if near.len() > most {
            near.sort_by(|a, b| a.1.total_cmp(&b.1));
            near.truncate(most);
            near.sort_by_key(|(id, _)| *id);
        }
        near.into_iter().map(|(id, _)| id).collect()
    }

    /// Logs the tick as this guest gets it.
    pub(super) fn follow<G: Game>(&mut self, game: &mut G, tick: &DecidedTick<'_, G>) {
        let after = tick.after;
        let held_before = self.held.clone();
        if !tick.events.is_empty() {
            self.held.extend(&tick.newcomers);
            self.held.retain(|id| tick.stepped(*id));
            self.held.sort_unstable();
            self.held.dedup();
        }
        let guess = self.repeat_step(game, tick, &held_before);
        // From here on `held` is what the guest has after its own step.
        let stepped = match &guess {
            Some((guessed, _)) if guessed.was_reshaped() => Some(guessed.ids().collect()),
            None if after.was_reshaped() => Some(after.ids().collect()),
            _ => None,
        }
        .map(|held| std::mem::replace(&mut self.held, held));

        let wanted = match &tick.chunks {
            Some(chunks) => Some(self.wanted(after, &tick.horizon, chunks)),
            None if stepped.is_some() || after.was_reshaped() => {
                Some(self.survivors(after, stepped.as_deref()))
            }
            None => None,
        };
        let mut patch = Patch::default();
        if let Some(wanted) = &wanted {
            patch.leaving.extend(self.held.iter().filter(|id| wanted.binary_search(id).is_err()));
            patch
                .entering
                .extend(wanted.iter().filter(|id| !self.holds(**id)).filter_map(|id| after.held(*id)));
        }
        if let Some((guessed, doubtful)) = &guess {
            for id in doubtful {
                if patch.leaving.binary_search(id).is_err()
                    && let Some((guessed, truth)) = guessed.held(*id).zip(after.held(*id))
                {
                    patch.mend(&guessed, truth);
                }
            }
        }

        let change_of = |id: &ObjectId| {
            tick.changes.binary_search_by_key(id, |change| change.0).ok().map(|index| &tick.changes[index])
        };
        let changes = stepped.as_ref().unwrap_or(&self.held).iter().filter_map(change_of);
        self.log.insert(after.tick(), TickRecord::new(changes, tick.events, &patch));
        let oldest = after.tick().minus(TickLog::SECONDS * G::TICK_RATE);
        self.log.forget_before(oldest);
        if let Some(wanted) = wanted {
            self.held = wanted;
        }
        self.held_until.pop_front_if(|(changed, _)| *changed < oldest);
        if self.held != held_before {
            self.held_until.push_back((after.tick(), held_before));
        }
    }

    /// Those that really exist, of the objects that the guest had before its step or has after it.
    fn survivors<G: Game>(&self, after: &State<G>, stepped: Option<&[ObjectId]>) -> Vec<ObjectId> {
        let mut ids = [&self.held, stepped.unwrap_or_default()].concat();
        ids.retain(|id| after.index_of(*id).is_some());
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// An object that depended on one which the guest does not hold comes out wrong there. The host repeats the
    /// guest's step with only the held objects, and so can send the difference, which is a few bytes, instead of the
    /// object.
    ///
    /// Returns the result and the objects in it that may be wrong, or None if the guest gets everything right. A result
    /// in which objects were made or removed is of all that the guest holds.
    fn repeat_step<G: Game>(
        &self,
        game: &mut G,
        tick: &DecidedTick<'_, G>,
        held_before: &[ObjectId],
    ) -> Option<(State<G>, Vec<ObjectId>)> {
        if self.held.len() == tick.stepped_count() {
            return None;
        }
        if let Some(ties) = &tick.ties {
            let ties_of = |id: &ObjectId| DecidedTick::<G>::ties_of(ties, *id);
            let at_the_edge = |id: &ObjectId| ties_of(id).any(|other| !self.holds(other));
            let edge: Vec<_> = self.held.iter().copied().filter(at_the_edge).collect();
            if edge.is_empty() {
                return None;
            }
            let mut involved: Vec<_> = edge.iter().flat_map(|id| ties_of(id).chain([*id])).collect();
            involved.retain(|id| held_before.binary_search(id).is_ok());
            involved.sort_unstable();
            involved.dedup();
            let guessed = tick.repeat(game, involved);
            if !guessed.was_reshaped() {
                return Some((guessed, edge));
            }
        }
        let guessed = tick.repeat(game, held_before.iter().copied());
        let all = guessed.ids().collect();
        Some((guessed, all))
    }
}

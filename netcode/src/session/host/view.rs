//! The objects of a match that one guest holds, and each tick cut down to those objects.

use std::collections::BTreeMap;

use crate::core::horizon::{Chunks, REVIEW_TICKS};
use crate::session::tick_log::TickLog;
use crate::wire::patch::Patch;
use crate::wire::record::{InputChange, TickRecord};
use crate::{Game, Horizon, ObjectId, PlayerId, State, TickEvent};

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
        let spawned = after.ids().rev().take_while(|id| *id >= before.next_id());
        let id_of = |index: usize| after.slots().get(index).map(|slot| slot.id);
        let ties = game.ties().map(|ties| {
            let mut ties: Vec<_> =
                ties.into_iter().filter_map(|(own, other)| id_of(own).zip(id_of(other))).collect();
            ties.sort_unstable();
            ties
        });
        let is_review = reshaped || after.tick().0.is_multiple_of(REVIEW_TICKS);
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

    fn ties_of(ties: &[(ObjectId, ObjectId)], id: ObjectId) -> impl Iterator<Item = ObjectId> {
        let first = ties.partition_point(|tie| tie.0 < id);
        ties[first..].iter().take_while(move |tie| tie.0 == id).map(|tie| tie.1)
    }
}

pub(crate) struct View {
    owner: PlayerId,
    /// In rising order.
    pub(super) held: Vec<ObjectId>,
    pub(super) log: TickLog,
}

impl View {
    pub(super) fn new<G: Game>(owner: PlayerId, state: &State<G>, horizon: &Horizon) -> Self {
        let mut view = Self { owner, held: Vec::new(), log: TickLog::default() };
        view.held = view.wanted(state, horizon, &Chunks::new(state, horizon));
        view
    }

    fn holds(&self, id: ObjectId) -> bool {
        self.held.binary_search(&id).is_ok()
    }

    /// The owner's objects, and the nearest of those in reach of any of them.
    fn wanted<G: Game>(&self, state: &State<G>, horizon: &Horizon, chunks: &Chunks) -> Vec<ObjectId> {
        let (slots, reach) = (state.slots(), horizon.taken_up(G::TICK_RATE));
        let own = (0..slots.len()).filter(|&index| slots[index].owner == Some(self.owner));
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
            self.held.retain(|id| after.index_of(*id).is_some());
            self.held.sort_unstable();
            self.held.dedup();
        }
        let wanted = tick.chunks.as_ref().map(|chunks| self.wanted(after, &tick.horizon, chunks));
        let mut patch = Patch::default();
        if let Some(wanted) = &wanted {
            patch.leaving.extend(self.held.iter().filter(|id| wanted.binary_search(id).is_err()));
            patch
                .entering
                .extend(wanted.iter().filter(|id| !self.holds(**id)).filter_map(|id| after.held(*id)));
        }
        self.correct_edge_objects(game, tick, &held_before, &mut patch);

        let change_of = |id: &ObjectId| {
            tick.changes.binary_search_by_key(id, |change| change.0).ok().map(|index| &tick.changes[index])
        };
        let record = TickRecord::new(self.held.iter().filter_map(change_of), tick.events, &patch);
        self.log.insert(after.tick(), record);
        self.log.forget_before(after.tick().minus(TickLog::SECONDS * G::TICK_RATE));
        if let Some(wanted) = wanted {
            self.held = wanted;
        }
    }

    /// An object that depended on one which the guest does not hold comes out wrong there. The host repeats the
    /// guest's step with only the held objects, and so can send the difference, which is a few bytes, instead of the
    /// object.
    fn correct_edge_objects<G: Game>(
        &self,
        game: &mut G,
        tick: &DecidedTick<'_, G>,
        held_before: &[ObjectId],
        patch: &mut Patch<G>,
    ) {
        let after = tick.after;
        let staying = self.held.iter().copied().filter(|id| patch.leaving.binary_search(id).is_err());
        let (edge, mut involved): (Vec<_>, Vec<_>) = match &tick.ties {
            _ if self.held.len() == after.slots().len() => return,
            None => (staying.collect(), self.held.clone()),
            Some(ties) => {
                let at_the_edge =
                    |id: &ObjectId| DecidedTick::<G>::ties_of(ties, *id).any(|other| !self.holds(other));
                let edge: Vec<_> = staying.filter(at_the_edge).collect();
                let involved =
                    edge.iter().flat_map(|id| DecidedTick::<G>::ties_of(ties, *id).chain([*id])).collect();
                (edge, involved)
            }
        };
        if edge.is_empty() {
            return;
        }
        involved.retain(|id| held_before.binary_search(id).is_ok());
        involved.sort_unstable();
        involved.dedup();
        let mut guessed = tick.before.part(involved);
        guessed.replay(game, tick.events, |_, _, id| {
            after.index_of(id).map(|index| after.inputs[index]).unwrap_or_default()
        });
        for id in edge {
            if let Some((index, truth)) = guessed.index_of(id).zip(after.held(id)) {
                patch.mend(&guessed.objects[index], truth);
            }
        }
    }
}

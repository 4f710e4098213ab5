//! Delivers each effect once, however often its tick is stepped, and withdraws those that turn out false.

use std::collections::{BTreeMap, VecDeque};

use crate::limits::{EFFECT_MEMORY, EFFECT_MEMORY_BYTES};
use crate::wire::messages::ToGuest;
use crate::{Effect, EffectId, Event, Game, ObjectId, State, Tick};

type Events<G> = VecDeque<Event<G>>;
type Key = (ObjectId, u32);
/// The tick that an effect was delivered with, which may not be its real one, and its id.
type Delivered = (Tick, EffectId);

/// It outlives a change of role, so a guest that takes over goes on from what it has delivered.
#[derive(Default)]
pub(crate) struct Effects {
    last_id: EffectId,
    /// None until the match has a state.
    confirmed: Option<Tick>,
    /// Delivered, and not yet known to be real. Those of each key are in the order of their ticks.
    pending: BTreeMap<Key, Vec<Delivered>>,
    /// The recent real ones, oldest first, and their size. Those from before this node came were not delivered, and
    /// are kept for those whom it feeds.
    real: VecDeque<(Option<Delivered>, Effect)>,
    real_bytes: usize,
    /// The host's, for the whole state that follows them.
    offered: Vec<Effect>,
    /// The tick from which the room's server took the match over, and whether the next whole state is the first since.
    pub(crate) resumed_at: Option<Tick>,
    is_newly_resumed: bool,
}

fn key(effect: &Effect) -> Key {
    (effect.object, effect.kind)
}

/// The most that it takes on the wire.
fn size(effect: &Effect) -> usize {
    effect.detail.len() + 20
}

impl Effects {
    fn deliver<G: Game>(&mut self, effect: &Effect, events: &mut Events<G>) -> Delivered {
        self.last_id.0 += 1;
        events.push_back(Event::Effect(self.last_id, effect.clone()));
        (effect.tick, self.last_id)
    }

    fn await_proof(&mut self, effect: &Effect, delivered: Delivered) {
        let pending = self.pending.entry(key(effect)).or_default();
        pending.insert(pending.partition_point(|(tick, _)| *tick <= delivered.0), delivered);
    }

    /// The place of the oldest pending effect, from `first` on, that `effect` can be.
    fn find<G: Game>(&self, effect: &Effect, first: usize) -> Option<usize> {
        let mut pending = self.pending.get(&key(effect))?.iter().enumerate().skip(first);
        pending
            .find(|(_, (tick, _))| tick.0.abs_diff(effect.tick.0) <= G::EFFECT_SLACK)
            .map(|(place, _)| place)
    }

    /// Takes the effects of every predicted tick, in order, and delivers the new ones.
    pub(crate) fn predict<'a, G: Game>(
        &mut self,
        predicted: impl Iterator<Item = &'a Effect>,
        events: &mut Events<G>,
    ) {
        let (mut paired, mut new) = (BTreeMap::<Key, usize>::new(), Vec::new());
        for effect in predicted {
            let first = paired.entry(key(effect)).or_default();
            match self.find::<G>(effect, *first) {
                Some(place) => *first = place + 1,
                None => new.push(effect),
            }
        }
        for effect in new {
            let delivered = self.deliver(effect, events);
            self.await_proof(effect, delivered);
        }
    }

    /// Takes the tick that has just been confirmed.
    pub(crate) fn confirm<G: Game>(&mut self, state: &State<G>, events: &mut Events<G>) {
        state.effects().iter().for_each(|effect| self.prove(effect.clone(), events));
        self.reach(state.tick(), events);
    }

    fn prove<G: Game>(&mut self, effect: Effect, events: &mut Events<G>) {
        let delivered = match self.find::<G>(&effect, 0).zip(self.pending.get_mut(&key(&effect))) {
            Some((place, pending)) => pending.remove(place),
            None => self.deliver(&effect, events),
        };
        self.real_bytes += size(&effect);
        self.real.push_back((Some(delivered), effect));
    }

    fn reach<G: Game>(&mut self, tick: Tick, events: &mut Events<G>) {
        self.confirmed = Some(tick);
        // A withdrawal waits until no tick can still bring the effect, or it might have to be delivered again.
        self.withdraw(|pending| pending.plus(G::EFFECT_SLACK) <= tick, events);
        let oldest = tick.minus(EFFECT_MEMORY.as_secs() as u32 * G::TICK_RATE);
        while let Some((_, effect)) = self
            .real
            .pop_front_if(|(_, effect)| effect.tick < oldest || self.real_bytes > EFFECT_MEMORY_BYTES)
        {
            self.real_bytes -= size(&effect);
        }
    }

    fn withdraw<G: Game>(&mut self, is_false: impl Fn(Tick) -> bool, events: &mut Events<G>) {
        self.pending.retain(|_, pending| {
            let withdrawn = pending.extract_if(.., |(tick, _)| is_false(*tick));
            events.extend(withdrawn.map(|(_, id)| Event::EffectWithdrawn(id)));
            !pending.is_empty()
        });
    }

    /// What goes before a whole state, if any tick after this one had effects.
    pub(crate) fn since<G: Game>(&self, tick: Tick) -> Option<ToGuest<G>> {
        let effects = self.real.iter().map(|(_, effect)| effect).filter(|effect| effect.tick > tick);
        let effects: Vec<_> = effects.cloned().collect();
        (!effects.is_empty()).then_some(ToGuest::Effects(effects))
    }

    /// Keeps the host's recent effects for the next whole state. Older ones stay, since a server that hands its room over
    /// sends those that the next will not have.
    pub(crate) fn offer(&mut self, effects: Vec<Effect>) {
        let Some(first) = effects.iter().map(|effect| effect.tick).min() else { return };
        self.offered.retain(|effect| effect.tick < first);
        self.offered.extend(effects);
        self.offered.sort_by_key(|effect| effect.tick);
        let mut bytes = 0;
        let too_old = self.offered.iter().rposition(|effect| {
            bytes += size(effect);
            bytes > EFFECT_MEMORY_BYTES
        });
        self.offered.drain(..too_old.map_or(0, |last| last + 1));
    }

    /// The ticks that an earlier server had after this one did not happen, even if the next state is later than they.
    pub(crate) fn resume(&mut self, tick: Tick) {
        self.is_newly_resumed |= self.resumed_at.replace(tick) != Some(tick);
    }

    /// Goes on from a whole state at `tick`. The ticks confirmed after `doubted_after` may have been wrong.
    pub(crate) fn jump<G: Game>(&mut self, tick: Tick, doubted_after: Option<Tick>, events: &mut Events<G>) {
        let offered = std::mem::take(&mut self.offered);
        let resumed_at = self.resumed_at.filter(|_| self.is_newly_resumed);
        self.is_newly_resumed = false;
        match self.confirmed {
            None => {
                let earlier = offered.into_iter().filter(|effect| effect.tick <= tick);
                self.real = earlier.map(|effect| (None, effect)).collect();
                self.real_bytes = self.real.iter().map(|(_, effect)| size(effect)).sum();
            }
            Some(confirmed) => {
                let kept = doubted_after.into_iter().chain(resumed_at).fold(confirmed.min(tick), Tick::min);
                while let Some((delivered, effect)) = self.real.pop_back_if(|(_, effect)| effect.tick > kept)
                {
                    self.real_bytes -= size(&effect);
                    delivered.into_iter().for_each(|delivered| self.await_proof(&effect, delivered));
                }
                for effect in offered.into_iter().filter(|effect| kept < effect.tick && effect.tick <= tick) {
                    self.prove(effect, events);
                }
            }
        }
        self.reach(tick, events);
    }

    /// The real ones stay until the next match has a state, for watchers who have yet to hear of the end.
    pub(crate) fn end_match<G: Game>(&mut self, events: &mut Events<G>) {
        self.withdraw(|_| true, events);
        (self.confirmed, self.offered, self.resumed_at) = (None, Vec::new(), None);
    }
}

//! A guest's states: the confirmed one, and the predicted ones from there to the present.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::desync::DesyncSearch;
use super::own_inputs::OwnInputs;
use crate::core::frame::TickResult;
use crate::core::smoothing::{Births, Latest, Smoothing};
use crate::core::time::TickClock;
use crate::limits::{GUESS_HISTORY_TICKS, KEYFRAMES_KEPT};
use crate::session::effects::Effects;
use crate::session::node_state::Pilot;
use crate::session::tick_log::TickLog;
use crate::wire::messages::TickRun;
use crate::{
    Confirmed, Desync, Event, Frame, Game, Guess, ObjectId, PlayerId, Presence, Slot, State, Stats, Tick,
    Time,
};

/// What the timeline needs from outside to take a step.
pub(super) struct Stepper<'a, G: Game> {
    pub(super) game: &'a mut G,
    pub(super) stats: &'a mut Stats,
    pub(super) now: Time,
    pub(super) has_seats: bool,
    pub(super) is_relay: bool,
    pub(super) reports_ticks: bool,
    pub(super) events: &'a mut VecDeque<Event<G>>,
    pub(super) effects: &'a mut Effects,
}

impl<G: Game> Stepper<'_, G> {
    pub(super) fn report(&mut self, tick: impl FnOnce() -> Confirmed<G>) {
        if self.reports_ticks {
            self.events.push_back(Event::Confirmed(tick()));
        }
    }

    pub(super) fn report_desync(&mut self, desync: Desync) {
        tracing::warn!("{desync}");
        self.events.push_back(Event::Desync(desync));
    }
}

pub(super) struct Timeline<G: Game> {
    me: Option<PlayerId>,
    /// The last confirmed states at whole seconds, which are those that a host signs.
    keyframes: VecDeque<Arc<TickResult<G>>>,
    before_confirmed: Option<Arc<TickResult<G>>>,
    confirmed: Arc<TickResult<G>>,
    predicted: VecDeque<Arc<TickResult<G>>>,
    /// The last confirmed ticks, for the game to guess from.
    history: VecDeque<Arc<TickResult<G>>>,
    /// The newest tick for which the game's guess changed an input. With more history it may guess otherwise.
    guessed: Tick,
    /// The predictions no longer follow from the confirmed state.
    stale: bool,
    /// The confirmed state is known to differ from the host's.
    pub(super) diverged: bool,
    pub(super) desync: DesyncSearch<G>,
    /// A tick that was predicted since the effects were last delivered has some.
    has_new_effects: bool,
    /// The newest tick that the statistics include. A state from the host can be older.
    counted: Tick,
    pub(super) log: TickLog,
    hashes: BTreeMap<Tick, u16>,
    pub(super) own: OwnInputs<G>,
    smoothing: Smoothing,
}

impl<G: Game> Timeline<G> {
    pub(super) fn new(me: Option<PlayerId>, state: State<G>, input_delay: u32) -> Self {
        Self {
            me,
            keyframes: VecDeque::new(),
            counted: state.tick(),
            desync: DesyncSearch::new(state.tick()),
            has_new_effects: false,
            before_confirmed: None,
            confirmed: TickResult::whole(state),
            predicted: VecDeque::new(),
            history: VecDeque::new(),
            guessed: Tick(0),
            stale: false,
            diverged: false,
            log: TickLog::default(),
            hashes: BTreeMap::new(),
            own: OwnInputs::new(input_delay),
            smoothing: Smoothing::default(),
        }
    }

    pub(super) fn confirmed(&self) -> &State<G> {
        &self.confirmed.state
    }

    /// The oldest of the last confirmed states.
    pub(super) fn oldest(&self) -> &State<G> {
        &self.history.front().unwrap_or(&self.confirmed).state
    }

    pub(super) fn keyframe(&self, tick: Tick) -> Option<&State<G>> {
        self.keyframes.iter().map(|result| &result.state).rfind(|state| state.tick() == tick)
    }

    /// Call it at a change of host, since the new one may have continued from an earlier tick.
    pub(super) fn forget_keyframes(&mut self) {
        self.keyframes.clear();
    }

    fn owns(&self, slot: &Slot) -> bool {
        slot.owner.is_some() && slot.owner == self.me
    }

    pub(super) fn present(&self) -> Tick {
        self.confirmed().tick().plus(self.predicted.len() as u32)
    }

    /// How many ticks are predicted.
    pub(super) fn depth(&self) -> usize {
        self.predicted.len()
    }

    /// The guest has every tick up to this one, though it may not have stepped them all.
    pub(super) fn received(&self) -> Tick {
        self.log.unbroken_from(self.confirmed().tick())
    }

    /// Whether the guest has no object, and expects none.
    pub(super) fn is_watching(&self, stepper: &Stepper<'_, G>) -> bool {
        let is_promised_one = stepper.has_seats && stepper.game.horizon().is_some();
        !is_promised_one && !self.confirmed().slots().iter().any(|slot| self.owns(slot))
    }

    fn latest(&self) -> Latest<G> {
        let mut newest_first =
            self.predicted.iter().rev().chain([&self.confirmed]).chain(&self.before_confirmed);
        let present = newest_first.next().unwrap_or(&self.confirmed);
        [newest_first.next().unwrap_or(present).clone(), present.clone()]
    }

    pub(super) fn frame(&self, clock: &TickClock) -> Option<Frame<G>> {
        let [previous, present] = self.latest();
        let due = clock.time_of(self.present().0.into());
        Frame::new(Some(&previous), &present, self.smoothing.fades.clone(), due, clock.rate)
    }

    /// Stores ticks, and the hash of the last of them, for [`reconcile`](Self::reconcile) to use.
    pub(super) fn receive(&mut self, run: TickRun, hash: Option<u16>) {
        let confirmed = self.confirmed().tick();
        let wanted = confirmed.next()..=confirmed.plus(2 * TickLog::SECONDS * G::TICK_RATE);
        if let Some(hash) = hash.filter(|_| wanted.contains(&run.last)) {
            self.hashes.insert(run.last, hash);
        }
        self.log.extend(run, wanted);
    }

    /// Forgets the ticks and hashes that came on the last link.
    pub(super) fn forget_stream(&mut self) {
        self.log = TickLog::default();
        self.hashes.clear();
        self.own.heard = None;
    }

    /// Confirms what has arrived for the ticks up to the present, and predicts again if a guess was wrong.
    pub(super) fn reconcile(&mut self, stepper: &mut Stepper<'_, G>) {
        if !self.predicted.is_empty() && self.log.get(self.confirmed().tick().next()).is_some() {
            let old = self.latest();
            self.catch_up(stepper, self.present(), &old, &self.predicted_births());
        }
    }

    /// Takes the host's state as the confirmed one. The present stays, if that is within `reach` ticks.
    pub(super) fn replace(&mut self, stepper: &mut Stepper<'_, G>, state: State<G>, reach: u32) {
        let (old, present) = (self.latest(), self.present());
        let keeps_present =
            state.tick() <= present && present.since(self.log.unbroken_from(state.tick())) <= reach;
        let births = self.predicted_births();
        self.desync.agree(state.tick());
        self.confirmed = TickResult::whole(state);
        self.before_confirmed = None;
        self.history.clear();
        self.predicted.clear();
        self.diverged = false;
        if keeps_present {
            self.catch_up(stepper, present, &old, &births);
        } else {
            self.smoothing = Smoothing::default();
            self.own.trim(self.present(), self.present());
        }
    }

    fn predicted_births(&self) -> Births {
        let mut births = Births::default();
        births.add(&self.predicted);
        births
    }

    fn catch_up(
        &mut self,
        stepper: &mut Stepper<'_, G>,
        present: Tick,
        old: &Latest<G>,
        old_births: &Births,
    ) {
        let mut births = Births::default();
        while self.confirmed().tick() < present && self.confirm_next(stepper) {
            births.add([&self.confirmed]);
        }
        if std::mem::take(&mut self.stale) | (std::mem::take(&mut self.guessed) > self.confirmed().tick()) {
            self.predicted.clear();
        }
        while self.present() < present {
            self.predict_next(stepper.game);
        }
        self.own.trim(self.confirmed().tick(), present);
        self.deliver_predicted_effects(stepper);

        let new = self.latest();
        births.add(&self.predicted);
        for slot in new[1].state.slots().iter().filter(|slot| births.agree_on(old_births, slot.id)) {
            let Some((old, new)) = old[1].pose(slot.id).zip(new[1].pose(slot.id)) else { continue };
            let stats = &mut *stepper.stats;
            let own = self.owns(slot);
            if own { &mut stats.own_corrections } else { &mut stats.other_corrections }
                .record(old.0.distance(new.0));
        }
        self.smoothing.absorb(old, &new);
        self.smoothing.forget(|id| !births.agree_on(old_births, id));
    }

    fn deliver_predicted_effects(&mut self, stepper: &mut Stepper<'_, G>) {
        if std::mem::take(&mut self.has_new_effects) {
            let predicted = self.predicted.iter().flat_map(|result| result.state.effects());
            stepper.effects.predict(predicted, stepper.events);
        }
    }

    /// The last tick that was the same as the host's, if later ones were not.
    pub(super) fn doubted_after(&self) -> Option<Tick> {
        self.diverged.then_some(self.desync.agreed)
    }

    /// Confirms every tick that has arrived, past the present too.
    pub(super) fn confirm_all(&mut self, stepper: &mut Stepper<'_, G>) {
        while self.confirm_next(stepper) {}
    }

    fn confirm_next(&mut self, stepper: &mut Stepper<'_, G>) -> bool {
        let tick = self.confirmed().tick().next();
        let Some(record) = self.log.get(tick) else { return false };
        let mut state = self.confirmed().clone();
        let Ok((events, patch)) = record.prepare(stepper.game, &mut state) else {
            self.diverge(stepper.stats);
            return false;
        };

        let guess = self.predicted.pop_front();
        if tick > self.counted {
            self.counted = tick;
            stepper.stats.confirm(stepper.now, state.objects.len());
            let late = self.own_seats(&state, tick).any(|(index, input)| input != state.inputs[index]);
            if late && guess.is_some() {
                tracing::debug!(%tick, player = ?self.me, "an input came too late");
                stepper.stats.late_inputs += 1;
            }
        }
        let mut result = match guess {
            Some(guess) if !self.stale && events.is_empty() && guess.state.had_inputs_of(&state) => guess,
            _ => {
                self.stale = !self.predicted.is_empty();
                let output = state.step(stepper.game, &events);
                Arc::new(TickResult { state, output: Some(Arc::new(output)) })
            }
        };
        if !patch.is_empty() {
            stepper.stats.edge_ticks += u64::from(patch.has_fixes());
            self.stale = !self.predicted.is_empty();
            match patch.applied_to(stepper.game, &result.state) {
                Ok(state) => result = Arc::new(TickResult { state, output: result.output.clone() }),
                Err(_) => self.diverge(stepper.stats),
            }
        }
        stepper.report(|| Confirmed { result: result.clone(), events });
        stepper.effects.confirm(&result.state, stepper.events);
        if tick.0.is_multiple_of(G::TICK_RATE) {
            self.keyframes.drain(..self.keyframes.len().saturating_sub(KEYFRAMES_KEPT));
            self.keyframes.push_back(result.clone());
        }
        if !stepper.is_relay {
            self.history.drain(..self.history.len().saturating_sub(GUESS_HISTORY_TICKS - 1));
            self.history.push_back(result.clone());
        }
        self.before_confirmed = Some(std::mem::replace(&mut self.confirmed, result));

        let matches = self.hashes.remove(&tick).map(|hash| hash == self.confirmed().hash() as u16);
        if !self.diverged {
            self.desync.follow(stepper.now, &self.confirmed, matches);
        }
        if matches == Some(false) {
            self.diverge(stepper.stats);
        }
        self.hashes.retain(|hashed, _| *hashed > tick);
        self.log.forget_before(tick.minus(TickLog::SECONDS * G::TICK_RATE));
        true
    }

    pub(super) fn diverge(&mut self, stats: &mut Stats) {
        if !std::mem::replace(&mut self.diverged, true) {
            tracing::warn!(tick = %self.confirmed().tick(), "the state differs from the host's");
            stats.desyncs += 1;
        }
    }

    /// Where each of this player's objects stands in `state`, and what the player chose for it at `tick`.
    fn own_seats(&self, state: &State<G>, tick: Tick) -> impl Iterator<Item = (usize, G::Input)> {
        let indices = (0..state.slots().len()).filter(|&index| self.owns(&state.slots()[index]));
        indices.enumerate().filter_map(move |(seat, index)| Some((index, self.own.get(seat, tick)?)))
    }

    /// Predicts one tick, with this player's own inputs and the game's guess at the others.
    fn predict_next(&mut self, game: &mut G) {
        let present = &self.predicted.back().unwrap_or(&self.confirmed).state;
        let mut state = present.clone();
        let ticks_ahead = self.predicted.len() as u32 + 1;
        for (index, slot) in present.slots().iter().enumerate() {
            if slot.presence == Presence::Here && !self.owns(slot) {
                state.inputs[index] =
                    game.guess(Guess { state: present, index, ticks_ahead, confirmed: &self.history });
                if state.inputs[index] != present.inputs[index] {
                    self.guessed = present.tick().next();
                }
            }
        }
        for (index, input) in self.own_seats(present, present.tick().next()) {
            state.inputs[index] = input;
        }
        let output = state.step(game, &[]);
        self.has_new_effects |= !state.effects().is_empty();
        self.predicted.push_back(Arc::new(TickResult { state, output: Some(Arc::new(output)) }));
    }

    /// Moves the present on by a tick. With no pilot, the player's last inputs hold.
    pub(super) fn advance(&mut self, stepper: &mut Stepper<'_, G>, pilot: Option<&mut Pilot<'_, G>>) {
        self.smoothing.advance(1.0 / G::TICK_RATE as f32);
        pilot.into_iter().for_each(|pilot| self.steer(pilot));
        if self.predicted.is_empty() && self.confirm_next(stepper) {
            self.own.trim(self.present(), self.present());
        } else {
            self.predict_next(stepper.game);
        }
        self.deliver_predicted_effects(stepper);
        let made = self.predicted.back().unwrap_or(&self.confirmed).state.made();
        if !made.is_empty() {
            self.smoothing.forget(|id| made.binary_search(&id).is_ok());
        }
    }

    /// Reads the player's inputs, unless the tick that they would be for is already decided.
    fn steer(&mut self, pilot: &mut Pilot<'_, G>) {
        let tick = self.present().next().plus(self.own.delay);
        if !self.predicted.is_empty() || self.log.get(tick).is_none() {
            let present = &self.predicted.back().unwrap_or(&self.confirmed).state;
            let objects: Vec<ObjectId> = self.me.iter().flat_map(|me| present.owned_by(*me)).collect();
            for (seat, object) in objects.into_iter().enumerate() {
                self.own.set(seat, tick, pilot(present, object));
            }
        }
    }

    /// For a puppet: counts all that has arrived as confirmed, and reads one input. Returns whether anything had arrived.
    #[cfg(feature = "testing")]
    pub(super) fn pretend(&mut self, game: &mut G, pilot: &mut Pilot<'_, G>) -> bool {
        let tick = self.received();
        if tick == self.present() {
            return false;
        }
        self.confirmed = TickResult::whole(self.confirmed().part([]).skipped_to(game, tick));
        self.log.forget_before(tick);
        self.hashes.clear();
        self.own.set(0, tick.plus(self.own.delay), pilot(&self.confirmed.state, ObjectId(0)));
        self.own.trim(tick, tick);
        true
    }

    #[cfg(feature = "testing")]
    pub(super) fn corrupt(&mut self, change: impl FnOnce(&mut G::Shared, &mut [G::Object])) {
        let mut state = self.confirmed().clone();
        change(&mut state.shared, &mut state.objects);
        self.confirmed = TickResult::whole(state);
        self.stale = true;
    }
}

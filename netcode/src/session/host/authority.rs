//! The host's authoritative state of a match, and the stepping of it.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::desync::RecentStates;
use crate::core::frame::TickResult;
use crate::core::time::TickClock;
use crate::session::tick_log::TickLog;
use crate::wire::patch::Patch;
use crate::wire::record::{InputChange, TickRecord};
use crate::{Confirmed, Frame, Game, ObjectId, PlayerId, Presence, State, Tick, TickEvent, Time};

/// A host that is further behind than this, in seconds, drops the time instead of racing through it.
const MAX_CATCH_UP_S: f64 = 0.25;
/// The same in a split room, where time that is dropped must be skipped.
const MAX_SHARED_CATCH_UP_S: f64 = 1.0;

/// Gives a tick each player's presence and inputs.
pub(super) trait Owners<G: Game> {
    /// Gives and removes objects as players come and go. It applies each event that it adds.
    fn update_seats(&self, game: &mut G, state: &mut State<G>, events: &mut Vec<TickEvent<G>>);
    fn presence(&self, player: PlayerId) -> Presence;
    /// The input of `object`, which is the owner's `seat`th, for the tick that follows `state`.
    fn input(&mut self, player: PlayerId, seat: usize, state: &State<G>, object: ObjectId) -> G::Input;
}

pub(crate) struct Authority<G: Game> {
    previous: Option<Arc<TickResult<G>>>,
    current: Arc<TickResult<G>>,
    pub(super) clock: TickClock,
    pub(super) log: TickLog,
    pub(super) recent: RecentStates<G>,
    /// For the next tick.
    pub(super) events: Vec<TickEvent<G>>,
    /// How often ticks have been left out.
    pub(super) skips: u64,
    max_catch_up_s: f64,
}

impl<G: Game> Authority<G> {
    /// Goes on from `state` after `pause`, in which the guests get the state and set their clocks.
    pub(super) fn new(state: State<G>, now: Time, pause: Duration) -> Self {
        let clock = TickClock { at: now + pause, ticks: state.tick().0.into(), rate: G::TICK_RATE.into() };
        Self {
            previous: None,
            current: TickResult::whole(state),
            clock,
            log: TickLog::default(),
            recent: RecentStates::new(),
            events: Vec::new(),
            skips: 0,
            max_catch_up_s: MAX_CATCH_UP_S,
        }
    }

    /// For a part of a split room: runs the clock at this multiple of its usual rate.
    pub(super) fn set_pace(&mut self, now: Time, pace: f64) {
        self.max_catch_up_s = MAX_SHARED_CATCH_UP_S;
        let rate = f64::from(G::TICK_RATE) * pace;
        if rate != self.clock.rate {
            self.clock = TickClock { at: now, ticks: self.clock.read(now), rate };
        }
    }

    /// Leaves out the ticks up to this one, and goes on by another part's `clock`.
    pub(super) fn skip(&mut self, game: &mut G, tick: Tick, clock: TickClock) {
        self.current = TickResult::whole(self.state().skipped_to(game, tick.max(self.tick())));
        (self.previous, self.log, self.recent) = (None, TickLog::default(), RecentStates::new());
        (self.clock, self.skips) = (clock, self.skips + 1);
    }

    pub(crate) fn state(&self) -> &State<G> {
        &self.current.state
    }

    pub(super) fn tick(&self) -> Tick {
        self.state().tick()
    }

    pub(super) fn next_tick_at(&self) -> Time {
        self.clock.time_of(self.tick().next().0.into())
    }

    pub(super) fn is_due(&mut self, now: Time) -> bool {
        let next = f64::from(self.tick().next().0);
        let late = self.clock.read(now) - next;
        if late > self.max_catch_up_s * self.clock.rate {
            self.clock = TickClock { at: now, ticks: next, ..self.clock };
        }
        late >= 0.0
    }

    /// The state before the last step, and after it.
    pub(super) fn last_step(&self) -> [&State<G>; 2] {
        [&self.previous.as_ref().unwrap_or(&self.current).state, self.state()]
    }

    /// Decides the next tick, logs it and steps.
    pub(super) fn step(
        &mut self,
        game: &mut G,
        owners: &mut impl Owners<G>,
    ) -> (Confirmed<G>, Vec<InputChange>) {
        let mut state = self.state().clone();
        let mut events = std::mem::take(&mut self.events);
        events.retain(|event| state.apply(event));
        owners.update_seats(game, &mut state, &mut events);
        let applied = events.len();
        events.extend(state.slots().iter().filter_map(|slot| {
            let presence = owners.presence(slot.owner?);
            (presence != slot.presence).then_some(TickEvent::Presence(slot.id, presence))
        }));
        events[applied..].iter().for_each(|event| _ = state.apply(event));

        let mut seats: BTreeMap<PlayerId, usize> = BTreeMap::new();
        let mut inputs = Vec::with_capacity(state.slots().len());
        for slot in state.slots() {
            inputs.push(match slot.owner {
                None => game.drive(&state, slot.id),
                Some(owner) => {
                    let seat = *seats.entry(owner).and_modify(|seat| *seat += 1).or_default();
                    let here = slot.presence == Presence::Here;
                    if here { owners.input(owner, seat, &state, slot.id) } else { G::Input::default() }
                }
            });
        }

        let changes = InputChange::all(&state, &inputs);
        let record = TickRecord::new(changes.iter(), &events, &Patch::default());
        state.inputs = inputs;
        let output = state.step(game, &events);
        self.log.insert(state.tick(), record);
        self.log.forget_before(state.tick().minus(TickLog::SECONDS * G::TICK_RATE));
        let result = Arc::new(TickResult { state, output: Some(Arc::new(output)) });
        self.previous = Some(std::mem::replace(&mut self.current, result.clone()));
        (Confirmed { result, events }, changes)
    }

    pub(crate) fn frame(&self) -> Option<Frame<G>> {
        let due = self.clock.time_of(self.tick().0.into());
        Frame::new(self.previous.as_ref(), &self.current, BTreeMap::new(), due, self.clock.rate)
    }
}

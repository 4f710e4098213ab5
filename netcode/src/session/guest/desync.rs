//! A guest's side of finding where a desync began: it keeps the states that no hash has yet vouched for.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::core::frame::TickResult;
use crate::limits::DESYNC_REPORT_INTERVAL;
use crate::session::tick_log::TickLog;
use crate::wire::messages::{HashRun, short_hash};
use crate::{Desync, Difference, Game, State, Tick, Time};

pub(super) struct DesyncSearch<G: Game> {
    /// The newest tick that is known to be the same as the host's.
    pub(super) agreed: Tick,
    /// The confirmed ticks after that.
    unchecked: VecDeque<Arc<TickResult<G>>>,
    /// The same two, as they were when a hash differed, until the host has answered.
    asked: Option<(Tick, VecDeque<Arc<TickResult<G>>>)>,
    /// For the host.
    pub(super) question: Option<HashRun>,
    next_question: Time,
}

impl<G: Game> DesyncSearch<G> {
    pub(super) fn new(agreed: Tick) -> Self {
        Self {
            agreed,
            unchecked: VecDeque::new(),
            asked: None,
            question: None,
            next_question: Time::default(),
        }
    }

    pub(super) fn agree(&mut self, tick: Tick) {
        self.agreed = tick;
        self.unchecked.clear();
    }

    /// Takes each confirmed tick until one differs, with whether its hash was the host's, if that is known.
    pub(super) fn follow(&mut self, now: Time, result: &Arc<TickResult<G>>, matches: Option<bool>) {
        if matches == Some(true) {
            return self.agree(result.state.tick());
        }
        if self.unchecked.len() >= (TickLog::SECONDS * G::TICK_RATE) as usize {
            self.unchecked.pop_front();
        }
        self.unchecked.push_back(result.clone());
        if matches == Some(false) && now >= self.next_question {
            self.next_question = now + DESYNC_REPORT_INTERVAL;
            let hashes = self.unchecked.iter().map(|result| short_hash(result.state.hash())).collect();
            self.question = Some(HashRun { last: result.state.tick(), hashes });
            self.asked = Some((self.agreed, std::mem::take(&mut self.unchecked)));
        }
    }

    /// Takes the host's state at the first tick that differs, if it had that, and whether the tick before was the same.
    pub(super) fn conclude(&mut self, answer: Option<(State<G>, bool)>) -> Option<Desync> {
        let (agreed, own) = self.asked.take()?;
        let found = answer.and_then(|(host, follows_a_match)| {
            let (tick, own) = (host.tick(), own.iter().find(|own| own.state.tick() == host.tick())?);
            let agreed = if follows_a_match { tick.minus(1) } else { agreed };
            Some(Desync { agreed, tick, difference: Difference::between(&host, &own.state) })
        });
        found.or(Some(Desync { agreed, tick: own.back()?.state.tick(), difference: None }))
    }
}

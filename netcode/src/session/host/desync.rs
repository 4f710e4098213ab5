//! The host's side of finding where a desync began: it keeps its recent states, and compares a guest's hashes with them.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Host;
use super::view::View;
use crate::core::frame::TickResult;
use crate::limits::DESYNC_REPORT_INTERVAL;
use crate::session::node_state::NodeState;
use crate::session::tick_log::TickLog;
use crate::wire::messages::{HashRun, ToGuest, short_hash};
use crate::{Game, PlayerId, State, Tick, Time};

/// A large match keeps fewer states, so that all of them together hold about this many objects at most.
const MOST_OBJECTS: usize = 1 << 16;
const FEW_STATES: u32 = 4;

pub(super) struct RecentStates<G: Game> {
    /// A server has many rooms to find memory for, so until a guest has asked it keeps only a few states, from which
    /// the rest can be stepped again.
    keeps_all: bool,
    states: VecDeque<Arc<TickResult<G>>>,
}

impl<G: Game> RecentStates<G> {
    pub(super) fn new() -> Self {
        Self { keeps_all: false, states: VecDeque::new() }
    }

    pub(super) fn keep(&mut self, result: &Arc<TickResult<G>>, is_dedicated: bool) {
        self.keeps_all |= !is_dedicated;
        let (tick, most) = (result.state.tick(), MOST_OBJECTS / result.state.objects().len().max(1));
        let span = (most as u32).min(TickLog::SECONDS * G::TICK_RATE);
        if self.keeps_all
            || self.states.back().is_none_or(|last| tick.since(last.state.tick()) >= span / FEW_STATES)
        {
            self.states.push_back(result.clone());
        }
        while self.states.pop_front_if(|oldest| tick.since(oldest.state.tick()) >= span).is_some() {}
    }

    /// Steps the states from about `first` on again, and keeps all from now on.
    fn fill(&mut self, game: &mut G, log: &TickLog, first: Tick) {
        if std::mem::replace(&mut self.keeps_all, true) {
            return;
        }
        let start = self.states.iter().rposition(|result| result.state.tick() <= first).unwrap_or(0);
        self.states.truncate(start + 1);
        self.states.drain(..start);
        while let Some(mut state) = self.states.back().map(|last| last.state.clone())
            && let Some(Ok((events, _))) =
                log.get(state.tick().next()).map(|record| record.prepare(game, &mut state))
        {
            state.step(game, &events);
            self.states.push_back(TickResult::whole(state));
        }
    }

    /// The guest's part of the first state that has another hash, and whether the one before had the same.
    fn first_to_differ(&self, run: &HashRun, view: Option<&View>) -> Option<(State<G>, bool)> {
        let hash_at = |tick: Tick| run.hashes.iter().nth_back(run.last.0.checked_sub(tick.0)? as usize);
        let mut follows_a_match = false;
        for state in self.states.iter().map(|result| &result.state) {
            let Some(hash) = hash_at(state.tick()) else { continue };
            let part = view.map(|view| state.part(view.held_at(state.tick()).iter().copied()));
            if short_hash(part.as_ref().unwrap_or(state).hash()) != *hash {
                return Some((part.unwrap_or_else(|| state.clone()), follows_a_match));
            }
            follows_a_match = true;
        }
        None
    }
}

impl<G: Game> Host<G> {
    pub(super) fn explain_desync(&mut self, node: &mut NodeState<G>, now: Time, id: PlayerId, run: &HashRun) {
        let (Some(peer), Some(authority)) = (self.peers.get_mut(&id), &mut self.authority) else { return };
        let Some(feed) = &peer.feed else { return };
        let mut first = None;
        // Half the guest's interval, since its last question may have been held up.
        if now >= peer.next_desync_answer {
            peer.next_desync_answer = now + DESYNC_REPORT_INTERVAL / 2;
            if let Some(game) = node.current.as_mut().and_then(|current| current.game.as_mut()) {
                // Other guests may be about to ask about the same tick, or one a little earlier.
                let first = run.last.minus(run.hashes.len() as u32).minus(G::TICK_RATE / 2);
                authority.recent.fill(game, &authority.log, first);
            }
            first = authority.recent.first_to_differ(run, feed.view.as_ref());
            let tick = first.as_ref().map_or(run.last, |(state, _)| state.tick());
            tracing::warn!(player = %id, %tick, "a guest reports a desync");
        }
        let answer = first.map(|(state, follows_a_match)| (state.snapshot(), follows_a_match));
        peer.tell(node, &ToGuest::Desync(answer));
    }
}

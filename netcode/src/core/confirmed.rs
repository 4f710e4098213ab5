//! The stream of decided ticks, for a game that records it.

use std::sync::Arc;

use crate::core::frame::TickResult;
use crate::{Game, State, TickEvent};

/// A tick that the host has decided, or a whole state that it has sent.
///
/// Ticks come in order and without gaps, except after a whole state: that may lie ahead, or go back.
/// [`State::replay`] takes the state before a tick to the same state again.
pub struct Confirmed<G: Game> {
    pub(crate) result: Arc<TickResult<G>>,
    pub(crate) events: Vec<TickEvent<G>>,
}

impl<G: Game> Confirmed<G> {
    pub(crate) fn whole(state: &State<G>) -> Self {
        Self { result: TickResult::whole(state.clone()), events: Vec::new() }
    }

    /// The state after the tick, which holds the tick's [inputs](State::input_of).
    pub fn state(&self) -> &State<G> {
        &self.result.state
    }

    /// The host's events of the tick.
    pub fn events(&self) -> &[TickEvent<G>] {
        &self.events
    }

    /// The step's output. None for a state that was received whole.
    pub fn output(&self) -> Option<&G::Output> {
        self.result.output.as_deref()
    }
}

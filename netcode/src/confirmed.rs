//! The stream of decided ticks, for a game that records it.

use std::sync::Arc;

use crate::frame::Moment;
use crate::{Game, State, TickEvent};

/// A tick that the host has decided, or a whole state that it has sent.
///
/// Ticks come in order and without gaps, except after a whole state: that may lie ahead, or go back.
/// [`State::replay`] takes the state before a tick to the same state again.
pub struct Confirmed<G: Game> {
    pub(crate) moment: Arc<Moment<G>>,
    pub(crate) events: Vec<TickEvent<G>>,
}

impl<G: Game> Confirmed<G> {
    pub(crate) fn whole(state: &State<G>) -> Self {
        Self { moment: Moment::whole(state.clone()), events: Vec::new() }
    }

    /// The state after the tick, which holds the tick's [inputs](State::inputs).
    pub fn state(&self) -> &State<G> {
        &self.moment.state
    }

    /// The host's events of the tick.
    pub fn events(&self) -> &[TickEvent<G>] {
        &self.events
    }

    /// What the step had to tell. None for a whole state, to which no step of this node's has led.
    pub fn output(&self) -> Option<&G::Output> {
        self.moment.output.as_deref()
    }
}

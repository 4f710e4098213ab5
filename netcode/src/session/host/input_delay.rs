//! Holds a hosting player's inputs back by [`Config::input_delay`](crate::Config::input_delay).

use crate::{Game, ObjectId, State, Tick};

/// Each input with the tick and the object that it is for.
pub(super) struct DelayedInputs<G: Game>(Vec<(Tick, ObjectId, G::Input)>);

impl<G: Game> DelayedInputs<G> {
    pub(super) fn new() -> Self {
        Self(Vec::new())
    }

    /// Takes the input that was read just now, and returns the one for the tick that follows `state`.
    pub(super) fn exchange(
        &mut self,
        state: &State<G>,
        object: ObjectId,
        input: G::Input,
        delay: u32,
    ) -> G::Input {
        let tick = state.tick().next();
        self.0.retain(|(due, ..)| *due >= tick);
        self.0.push((tick.plus(delay), object, input));
        let due = self.0.iter().find(|(due, id, _)| (*due, *id) == (tick, object)).map(|(.., input)| *input);
        due.or_else(|| Some(state.inputs()[state.index_of(object)?])).unwrap_or_default()
    }
}

//! What a game is given to guess an input from.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::core::frame::TickResult;
use crate::{Game, State};

/// An input that a guest needs before it has heard it. See [`Game::guess`].
pub struct Guess<'a, G: Game> {
    /// The state that the tick follows. Unless `ticks_ahead` is 1, it is itself a prediction.
    pub state: &'a State<G>,
    /// Where the object stands in the state's [objects](State::objects) and [slots](State::slots).
    pub index: usize,
    /// How far the tick is past the last confirmed one, from 1.
    pub ticks_ahead: u32,
    /// The oldest first.
    pub(crate) confirmed: &'a VecDeque<Arc<TickResult<G>>>,
}

impl<'a, G: Game> Guess<'a, G> {
    /// The object, as it is before the tick.
    pub fn object(&self) -> &'a G::Object {
        &self.state.objects()[self.index]
    }

    /// Its input of the tick before, whether that was known or guessed.
    pub fn previous(&self) -> G::Input {
        self.state.inputs()[self.index]
    }

    /// Its real input on each of the last confirmed ticks, with the object as that tick left it, the newest first.
    ///
    /// There are up to [`GUESS_HISTORY_TICKS`](crate::limits::GUESS_HISTORY_TICKS), and fewer or none for an object
    /// that is new to this guest, or after a whole state.
    pub fn history(&self) -> impl Iterator<Item = (G::Input, &'a G::Object)> + use<'a, G> {
        let id = self.state.slots()[self.index].id;
        self.confirmed.iter().rev().map_while(move |result| {
            let index = result.state.index_of(id)?;
            Some((result.state.inputs()[index], &result.state.objects()[index]))
        })
    }
}

//! Something that a step wants shown or heard once.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{ObjectId, Tick, wire};

/// A sound, a spark or a line on the screen that a step has [asked for](crate::Commands::effect).
///
/// Each arrives as [`Event::Effect`](crate::Event::Effect) when a tick first has it: predicted if the guess was good, and
/// otherwise confirmed. Two are the same effect if they have the same `object` and `kind` and lie at most
/// [`EFFECT_SLACK`](crate::Game::EFFECT_SLACK) ticks apart, paired off in order. On host, guest and watcher alike:
///
/// - Each effect of the host's ticks is delivered exactly once, from the first state that this node got of the match. It
///   keeps the tick and the detail with which it was first seen.
/// - Any other is [withdrawn](crate::Event::EffectWithdrawn) once the confirmed ticks have passed it by the slack, or the
///   match ends. That includes those of ticks that a new host has taken back, and those that came of a desync.
/// - A whole state brings the effects of the ticks that it skips, as far back as
///   [`EFFECT_MEMORY`](crate::limits::EFFECT_MEMORY). Look at `tick` to leave out a sound that is stale by then. Older
///   ones are lost, as are those that a new host or server never had.
/// - With a [horizon](crate::Game::horizon), a guest gets the effects that its own steps give, with the objects that it
///   holds. Those of skipped ticks come from the whole match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    /// The tick whose step asked for it.
    pub tick: Tick,
    /// What it happens to. That object need not exist any more.
    pub object: ObjectId,
    /// The game's number for what happens.
    pub kind: u32,
    pub(crate) detail: Vec<u8>,
}

impl Effect {
    /// What the step gave as the detail. None if it cannot be read as a `T`. It may have come from the host, so check
    /// it as you would a message.
    pub fn detail<T: DeserializeOwned>(&self) -> Option<T> {
        wire::decode(&self.detail).ok()
    }
}

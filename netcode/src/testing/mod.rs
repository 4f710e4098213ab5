//! Tools for a game's own tests: a bad network under a virtual clock, a check of its step, and ways in for a fuzzer.

#[cfg(feature = "master")]
mod fleet;
mod link;
mod rewind;
mod untrusted;
mod world;

#[cfg(feature = "master")]
pub use self::fleet::Fleet;
pub use self::link::Conditions;
pub use self::rewind::{Divergence, check_rewind};
pub use self::untrusted::{feed_greeting, feed_message, feed_state, feed_tick, feed_value};
pub use self::world::{MachineId, World};
use crate::{Game, Node};

/// Changes a guest's confirmed state behind the protocol's back, as a faulty step would.
pub fn corrupt<G: Game>(node: &mut Node<G>, change: impl FnOnce(&mut G::Shared, &mut [G::Object])) {
    if let Some(guest) = node.as_guest() {
        guest.corrupt(change);
    }
}

/// Makes a guest step nothing, so that one machine can run thousands to load a server. It acknowledges each tick, and sends
/// its pilot's input for [`Config::input_delay`](crate::Config::input_delay) ticks after that. Its state means nothing, so
/// the pilot must know from elsewhere what to do.
pub fn make_puppet<G: Game>(node: &mut Node<G>) {
    if let Some(guest) = node.as_guest() {
        guest.is_puppet = true;
    }
}

#[cfg(test)]
pub(crate) fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, ..Default::default() }
}

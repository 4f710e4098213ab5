//! What a transport drives.

use std::time::Duration;

use crate::{LinkCommand, LinkEvent, Time};

/// The longest wait between a machine's updates. It keeps a deadline of "never" from overflowing a clock.
pub(crate) const LONGEST_SLEEP: Duration = Duration::from_secs(1);

/// One end of any number of links: a server, a master, or a [`Node`](crate::Node), bare or with the game's code round it.
///
/// [`Network::drive`](crate::Network::drive) runs one on real sockets, and [`World`](crate::testing::World)
/// many under a virtual clock.
pub trait Machine {
    /// Takes what the transport reports. Any bytes are safe.
    fn handle(&mut self, now: Time, event: LinkEvent);
    /// Does all that is due. Returns when it is next due, though it may be called sooner.
    fn update(&mut self, now: Time) -> Time;
    /// The next thing for the transport to do.
    fn poll_command(&mut self) -> Option<LinkCommand>;
    /// Whether all that arrives can wait until the machine is next due. A transport may then sleep through it, which
    /// saves most of a server's waking, provided that it still hands over each datagram with the time of its arrival.
    fn can_defer_events(&self) -> bool {
        false
    }
}

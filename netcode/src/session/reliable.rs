//! The two ends of a game's reliable message.
//!
//! The sender keeps a message until the host reports that every recipient has it, and sends it again to each new
//! host and on each new link. A recipient drops what it has seen. So a message arrives once, whoever dies between.

use std::collections::{BTreeMap, VecDeque};

use crate::core::identity::random_bytes;
use crate::limits::{MAX_PENDING_BYTES, MAX_PENDING_MESSAGES, MAX_PLAYERS};
use crate::wire::messages::Stamp;
use crate::{Game, PlayerId, Recipient, SendError};

/// The series of one sender that a recipient remembers: its present one, and the one before a restart.
const SERIES_KEPT: usize = 2;

pub(crate) struct Reliable<G: Game> {
    pub(crate) to: Recipient,
    pub(crate) stamp: Stamp,
    pub(crate) message: G::Message,
    /// The encoded size of `message`.
    pub(crate) bytes: usize,
}

/// This node's own messages that have yet to reach everyone.
pub(crate) struct PendingMessages<G: Game> {
    reliable_messages: BTreeMap<u64, Reliable<G>>,
    bytes: usize,
    next: Stamp,
    /// Those with a lower number have been given to the present host.
    first_unsent: u64,
}

impl<G: Game> PendingMessages<G> {
    pub(crate) fn new() -> Self {
        let next = Stamp { series: random_bytes(), number: 0 };
        Self { reliable_messages: BTreeMap::new(), bytes: 0, next, first_unsent: 0 }
    }

    pub(crate) fn len(&self) -> usize {
        self.reliable_messages.len()
    }

    pub(crate) fn push(&mut self, to: Recipient, message: G::Message, bytes: usize) -> Result<(), SendError> {
        if self.reliable_messages.len() >= MAX_PENDING_MESSAGES || self.bytes + bytes > MAX_PENDING_BYTES {
            return Err(SendError::QueueFull);
        }
        self.reliable_messages.insert(self.next.number, Reliable { to, stamp: self.next, message, bytes });
        self.bytes += bytes;
        self.next.number += 1;
        Ok(())
    }

    /// A copy of the oldest message that the present host has not been given.
    pub(crate) fn next_unsent(&mut self) -> Option<Reliable<G>> {
        let (number, reliable) = self.reliable_messages.range(self.first_unsent..).next()?;
        self.first_unsent = number + 1;
        Some(Reliable { message: reliable.message.clone(), ..*reliable })
    }

    pub(crate) fn remove(&mut self, number: u64) {
        self.bytes -= self.reliable_messages.remove(&number).map_or(0, |reliable| reliable.bytes);
    }

    /// Counts every message as unsent, for a new link or a new host.
    pub(crate) fn send_again(&mut self) {
        self.first_unsent = 0;
    }

    /// For a watcher. It has a new id on each link, so a host could not tell that it repeats itself.
    pub(crate) fn forget_sent(&mut self) {
        let first_unsent = self.first_unsent;
        self.forget(|reliable| reliable.stamp.number < first_unsent);
    }

    pub(crate) fn forget(&mut self, which: impl Fn(&Reliable<G>) -> bool) {
        let forgotten = self.reliable_messages.extract_if(.., |_, reliable| which(reliable));
        self.bytes -= forgotten.map(|(_, reliable)| reliable.bytes).sum::<usize>();
    }
}

/// The newest message of each sender and series, with the one that was last heard from at the back.
#[derive(Default)]
pub(crate) struct SeenMessages(VecDeque<(Option<PlayerId>, Stamp)>);

impl SeenMessages {
    /// Notes a message, and returns whether this is the first time.
    pub(crate) fn is_new(&mut self, from: Option<PlayerId>, stamp: Stamp) -> bool {
        let of_sender = || self.0.iter().enumerate().filter(|(_, seen)| seen.0 == from);
        let replaced = match of_sender().find(|(_, seen)| seen.1.series == stamp.series) {
            Some((_, seen)) if seen.1.number >= stamp.number => return false,
            Some((index, _)) => Some(index),
            None if of_sender().count() >= SERIES_KEPT => of_sender().next().map(|(index, _)| index),
            None => (self.0.len() >= SERIES_KEPT * MAX_PLAYERS).then_some(0),
        };
        if let Some(index) = replaced {
            self.0.remove(index);
        }
        self.0.push_back((from, stamp));
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_remembered_is_bounded_and_one_sender_cannot_crowd_out_another() {
        let stamp = |series: u32| Stamp { series: series.to_le_bytes(), number: 0 };
        let mut seen = SeenMessages::default();
        assert!(seen.is_new(None, stamp(0)));
        assert!((0..2000).all(|series| seen.is_new(Some(PlayerId(1)), stamp(series))));
        assert!(!seen.is_new(None, stamp(0)));
        assert!((2..2000).all(|id| seen.is_new(Some(PlayerId(id)), stamp(0))));
        assert_eq!(seen.0.len(), SERIES_KEPT * MAX_PLAYERS);
    }
}

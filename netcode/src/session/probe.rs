//! Finds out whether a link can be opened to a player, before a room is handed to them.

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::time::Duration;

use crate::limits::HAND_OVER_TIMEOUT;
use crate::transport::link::Outbox;
use crate::{LinkEvent, LinkId, PublicKey, Time};

/// Between two rounds of calls. QUIC sends each call three times in it.
const ROUND: Duration = Duration::from_secs(2);

/// Calls some addresses until one proves a key. It says nothing on the links that open.
pub(crate) struct Probe {
    /// None if the calls are only to open this machine's router to those addresses.
    key: Option<PublicKey>,
    callees: Vec<(SocketAddr, PublicKey)>,
    calls: BTreeSet<LinkId>,
    next_round: Time,
    ends: Time,
    /// Where the key was proved.
    pub(crate) reached: Option<SocketAddr>,
}

impl Probe {
    pub(crate) fn new(now: Time, key: Option<PublicKey>, callees: Vec<(SocketAddr, PublicKey)>) -> Self {
        let ends = now + HAND_OVER_TIMEOUT;
        Self { key, callees, calls: BTreeSet::new(), next_round: now, ends, reached: None }
    }

    pub(crate) fn owns(&self, link: LinkId) -> bool {
        self.calls.contains(&link)
    }

    pub(crate) fn is_over(&self, now: Time) -> bool {
        self.reached.is_some() || now >= self.ends
    }

    pub(crate) fn update(&mut self, outbox: &mut Outbox, now: Time) {
        if self.is_over(now) {
            self.disconnect(outbox);
        } else if now >= self.next_round {
            self.next_round = now + ROUND;
            self.calls.extend(self.callees.iter().map(|(address, key)| outbox.dial_player(*address, *key)));
        }
    }

    /// Takes an event on a link that it [owns](Self::owns).
    pub(crate) fn handle(&mut self, outbox: &mut Outbox, event: &LinkEvent) {
        self.calls.remove(&event.link());
        outbox.close(event.link());
        if let LinkEvent::Opened(_, address, key) = *event
            && self.key == Some(key)
        {
            self.reached.get_or_insert(address);
        }
    }

    pub(crate) fn disconnect(&mut self, outbox: &mut Outbox) {
        std::mem::take(&mut self.calls).into_iter().for_each(|link| outbox.close(link));
    }
}

//! Passes the game's messages on, and keeps each [message](crate::session::reliable) until its recipients have it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::Host;
use super::peer::Peer;
use crate::limits::{MAX_PENDING_BYTES, PATIENCE_IN_MATCH};
use crate::session::node_state::NodeState;
use crate::session::reliable::Reliable;
use crate::wire::Malformed;
use crate::wire::datagram::HostDatagram;
use crate::wire::messages::ToGuest;
use crate::{Event, Game, LinkId, PlayerId, Recipient, Time};

/// A guest who leaves a message unacknowledged for this long, or this many bytes of them, is dropped. Otherwise one
/// guest could fill the host's memory and every sender's queue.
const LONGEST_WAIT: Duration = PATIENCE_IN_MATCH.saturating_add(Duration::from_secs(15));
const MAX_MAILBOX_BYTES: usize = MAX_PENDING_BYTES * 3 / 2;

/// Shared by the mailboxes of its recipients. It is delivered when the last of them lets go.
struct RelayedMessage<G: Game> {
    reliable: Reliable<G>,
    from: Option<PlayerId>,
    /// The link that it came on. None for the host's own.
    link: Option<LinkId>,
    posted: Time,
}

impl<G: Game> RelayedMessage<G> {
    fn send_to(&self, node: &mut NodeState<G>, peer: &mut Peer<G>) {
        peer.tell(node, &ToGuest::Reliable(self.from, self.reliable.stamp, self.reliable.message.clone()));
    }
}

/// The messages that one guest has not acknowledged. All have been sent on its link, if it has one.
pub(super) struct Mailbox<G: Game> {
    reliable_messages: VecDeque<Arc<RelayedMessage<G>>>,
    bytes: usize,
}

impl<G: Game> Default for Mailbox<G> {
    fn default() -> Self {
        Self { reliable_messages: VecDeque::new(), bytes: 0 }
    }
}

fn reaches(from: Option<PlayerId>, to: Recipient, player: Option<PlayerId>, host: Option<PlayerId>) -> bool {
    match to {
        Recipient::Host => player == host,
        Recipient::Player(id) => player == Some(id) && player != from,
        Recipient::All => player != from,
        Recipient::Everyone | Recipient::Part(_) | Recipient::Parts => false,
    }
}

impl<G: Game> Host<G> {
    /// The host names the sender, here and in a reliable one, so that nobody can speak as another.
    pub(crate) fn relay_unreliable(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        from: Option<PlayerId>,
        to: Recipient,
        message: G::Message,
    ) {
        let host = node.me;
        for (_, peer) in self.peers.iter_mut().filter(|(id, _)| reaches(from, to, Some(**id), host)) {
            peer.estimator.send(now, &mut node.outbox, &HostDatagram::<G>::Message(from, message.clone()));
        }
        if reaches(from, to, host, host) {
            node.events.push_back(Event::Message(from, message));
        }
    }

    /// Posts the host's own messages, and the guests' that are due, and tells each sender how far theirs have got.
    pub(super) fn relay_messages(&mut self, node: &mut NodeState<G>, now: Time) {
        self.post_own(node, now);
        let waiting = self.peers.iter().filter(|(_, peer)| !peer.reliable_messages.is_empty());
        for id in waiting.map(|(id, _)| *id).collect::<Vec<_>>() {
            self.post_from(node, now, id, |peer| peer.next_reliable(now));
        }
        self.peers.values_mut().for_each(|peer| peer.report_messages(node));
    }

    pub(crate) fn post_own(&mut self, node: &mut NodeState<G>, now: Time) {
        while let Some(reliable) = node.pending_messages.next_unsent() {
            self.post(node, RelayedMessage { reliable, from: node.me, link: None, posted: now });
        }
    }

    /// Posts a guest's messages for as long as `next` gives one.
    pub(super) fn post_from(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        id: PlayerId,
        next: impl Fn(&mut Peer<G>) -> Option<Reliable<G>>,
    ) {
        while let Some(peer) = self.peers.get_mut(&id)
            && let Some(reliable) = next(peer)
        {
            let link = Some(peer.estimator.link);
            self.post(node, RelayedMessage { reliable, from: Some(id), link, posted: now });
        }
    }

    fn post(&mut self, node: &mut NodeState<G>, posted: RelayedMessage<G>) {
        let posted = Arc::new(posted);
        let (from, host, Reliable { to, stamp, message, bytes }) = (posted.from, node.me, &posted.reliable);
        let guests = node.roster.guests().map(|guest| guest.id);
        for id in guests.filter(|id| reaches(from, *to, Some(*id), host)).collect::<Vec<_>>() {
            let mailbox = self.mailboxes.entry(id).or_default();
            mailbox.reliable_messages.push_back(posted.clone());
            mailbox.bytes += bytes;
            self.peers.get_mut(&id).into_iter().for_each(|peer| posted.send_to(node, peer));
        }
        let is_for_host = reaches(from, *to, host, host);
        if (is_for_host || *to == Recipient::All) && node.seen_messages.is_new(from, *stamp) {
            node.broadcasts
                .extend(from.filter(|_| *to == Recipient::All).map(|from| (Some(from), message.clone())));
            node.events.extend(is_for_host.then(|| Event::Message(from, message.clone())));
        }
        self.release(node, posted);
    }

    fn release(&mut self, node: &mut NodeState<G>, posted: Arc<RelayedMessage<G>>) {
        let Some(RelayedMessage { reliable, from, link, .. }) = Arc::into_inner(posted) else { return };
        let sender = from.and_then(|from| self.peers.get_mut(&from));
        if link.is_none() {
            node.pending_messages.remove(reliable.stamp.number);
        } else if let Some(sender) = sender.filter(|sender| Some(sender.estimator.link) == link) {
            sender.report.delivered.push(reliable.stamp.number);
        }
    }

    /// A guest has received the oldest `count` messages of its mailbox.
    pub(super) fn acknowledge(
        &mut self,
        node: &mut NodeState<G>,
        id: PlayerId,
        count: usize,
    ) -> Result<(), Malformed> {
        let mailbox = self
            .mailboxes
            .get_mut(&id)
            .filter(|mailbox| (1..=mailbox.reliable_messages.len()).contains(&count));
        let mailbox = mailbox.ok_or(Malformed)?;
        let received: Vec<_> = mailbox.reliable_messages.drain(..count).collect();
        mailbox.bytes -= received.iter().map(|posted| posted.reliable.bytes).sum::<usize>();
        received.into_iter().for_each(|posted| self.release(node, posted));
        Ok(())
    }

    /// Sends a guest who has a new link what it may have missed.
    pub(super) fn resend_mailbox(&mut self, node: &mut NodeState<G>, id: PlayerId) {
        if let Some((mailbox, peer)) = self.mailboxes.get(&id).zip(self.peers.get_mut(&id)) {
            mailbox.reliable_messages.iter().for_each(|posted| posted.send_to(node, peer));
        }
    }

    pub(super) fn drop_mailbox(&mut self, node: &mut NodeState<G>, id: PlayerId) {
        let mailbox = self.mailboxes.remove(&id).unwrap_or_default();
        mailbox.reliable_messages.into_iter().for_each(|posted| self.release(node, posted));
    }

    pub(super) fn dismiss_slow_readers(&mut self, node: &mut NodeState<G>, now: Time) {
        let slow = self.mailboxes.iter().filter(|(_, mailbox)| {
            mailbox.bytes > MAX_MAILBOX_BYTES
                || mailbox.reliable_messages.front().is_some_and(|oldest| now - oldest.posted > LONGEST_WAIT)
        });
        for id in slow.map(|(id, _)| *id).collect::<Vec<_>>() {
            tracing::warn!(player = %id, "dropped a guest that does not read its messages");
            self.dismiss(node, id, None);
        }
    }
}

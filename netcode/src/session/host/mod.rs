//! The host: the authority over the roster, the lobby and the match.

mod admission;
mod authority;
mod controls;
mod desync;
mod dots;
mod feed;
mod hand_over;
mod input_delay;
mod merge;
mod parts;
mod peer;
mod play;
mod relaying;
mod remote_feed;
mod restore;
mod sealing;
mod seating;
mod spectators;
mod succession;
mod view;

use std::collections::BTreeMap;
use std::time::Duration;

use self::authority::Authority;
pub use self::controls::HostControls;
use self::dots::DotPager;
use self::hand_over::HandOver;
use self::input_delay::DelayedInputs;
use self::merge::SplitRoom;
pub(crate) use self::parts::Parts;
use self::peer::Peer;
use self::relaying::Mailbox;
use self::remote_feed::RemoteIndex;
pub(crate) use self::restore::Restoration;
pub(crate) use self::sealing::CheckpointSigner;
pub(crate) use self::spectators::{MatchStream, Spectators};
pub(crate) use self::succession::Takeover;
use crate::core::state::Snapshot;
use crate::limits::ABSENT_AFTER;
use crate::session::node_state::{NodeState, Pilot};
use crate::session::password::Guesses;
use crate::wire::Malformed;
use crate::wire::datagram::HostDatagram;
use crate::wire::messages::{Referral, ToGuest, ToHost};
use crate::{Game, Identity, LinkEvent, LinkId, PlayerId, Refusal, Time};

/// Changes of the roster and the lobby are gathered for this long, so a burst of them is sent once.
const REFRESH_INTERVAL: Duration = Duration::from_millis(100);
const PING_INTERVAL_IN_LOBBY: Duration = Duration::from_millis(500);
const PING_INTERVAL_IN_MATCH: Duration = Duration::from_secs(3);
/// As many as always fit in a datagram.
const PINGS_A_DATAGRAM: usize = 128;

pub(crate) struct Host<G: Game> {
    peers: BTreeMap<PlayerId, Peer<G>>,
    /// Members that have no link, and since when.
    missing: BTreeMap<PlayerId, Time>,
    mailboxes: BTreeMap<PlayerId, Mailbox<G>>,
    guesses: Guesses,
    pub(crate) authority: Option<Authority<G>>,
    delayed: DelayedInputs<G>,
    split: SplitRoom,
    hand_over: Option<HandOver>,
    /// A hosting player's key for receipts.
    receipt_signer: Option<Identity>,
    restoration: Option<Restoration<G>>,
    dots: DotPager,
    /// Set in a room that a master may split.
    pub(crate) parts: Option<Parts<G>>,
    remote_index: RemoteIndex,
    /// Set in a room that a master can move.
    pub(crate) checkpoint_signer: Option<CheckpointSigner>,
    /// Another server's state, to go on from once the match is loaded.
    inherited: Option<Snapshot<G>>,
    /// When the match begins even if some have not loaded it.
    wait_until: Time,
    last_round: Option<i64>,
    next_round: Time,
    next_refresh: Time,
    next_pings: Time,
}

impl<G: Game> Host<G> {
    pub(crate) fn new() -> Self {
        Self {
            peers: BTreeMap::new(),
            missing: BTreeMap::new(),
            mailboxes: BTreeMap::new(),
            guesses: Guesses::default(),
            authority: None,
            delayed: DelayedInputs::new(),
            split: SplitRoom::default(),
            hand_over: None,
            receipt_signer: None,
            restoration: None,
            dots: DotPager::default(),
            parts: None,
            remote_index: RemoteIndex::default(),
            checkpoint_signer: None,
            inherited: None,
            wait_until: Time::default(),
            last_round: None,
            next_round: Time::default(),
            next_refresh: Time::default(),
            next_pings: Time::default(),
        }
    }

    /// The host of a room that a guest may take over.
    pub(crate) fn of_a_player(node: &mut NodeState<G>) -> Self {
        let receipt_signer = Identity::generate();
        node.roster.receipt_signer = Some(receipt_signer.public_key());
        Self { receipt_signer: Some(receipt_signer), ..Self::new() }
    }

    pub(crate) fn close_all(&mut self, node: &mut NodeState<G>, final_message: &ToGuest<G>) {
        for mut peer in std::mem::take(&mut self.peers).into_values() {
            peer.tell(node, final_message);
            node.outbox.close(peer.estimator.link);
        }
        self.parts.iter_mut().for_each(|parts| parts.disconnect(node, true));
        self.split.disconnect(node);
        self.hand_over.iter_mut().for_each(|hand_over| hand_over.probe.disconnect(&mut node.outbox));
    }

    fn tell_all(&mut self, node: &mut NodeState<G>, message: &ToGuest<G>) {
        self.peers.values_mut().for_each(|peer| peer.tell(node, message));
    }

    pub(crate) fn player_on(&self, link: LinkId) -> Option<PlayerId> {
        self.peers.iter().find(|(_, peer)| peer.estimator.link == link).map(|(id, _)| *id)
    }

    /// Returns where to go, if this host has stepped down.
    pub(crate) fn handle(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        event: LinkEvent,
    ) -> Option<Referral> {
        if let Some(hand_over) = self.hand_over.as_mut().filter(|it| it.probe.owns(event.link())) {
            hand_over.probe.handle(&mut node.outbox, &event);
            return None;
        }
        if let Some(parts) = &mut self.parts
            && let Some(from) = parts.part_on(event.link())
        {
            parts.handle(node, now, from, event);
            return None;
        }
        match event {
            _ if self.split.owns(event.link()) => return self.handle_callee(node, event),
            LinkEvent::Opened(link, ..) => node.outbox.close(link),
            LinkEvent::Path(..) | LinkEvent::Relay(..) => {}
            LinkEvent::Datagram(link, bytes) => {
                if let Some(id) = self.player_on(link)
                    && self.datagram(node, now, id, &bytes).is_err()
                {
                    tracing::debug!(player = %id, "dropped a bad datagram");
                }
            }
            LinkEvent::Message(link, bytes) => {
                let id = self.player_on(link)?;
                if let Ok(referral) = self.message(node, now, id, &bytes) {
                    return referral;
                }
                tracing::warn!(player = %id, "removed a guest that sent too much, or something unreadable");
                self.dismiss(node, id, Some(Refusal::Misbehaved));
            }
            LinkEvent::Closed(link) => {
                if let Some(id) = self.player_on(link)
                    && let Some(peer) = self.peers.remove(&id)
                {
                    self.missing.insert(id, now - peer.estimator.silence(now));
                }
            }
        }
        None
    }

    fn datagram(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        id: PlayerId,
        bytes: &[u8],
    ) -> Result<(), Malformed> {
        let Some(peer) = self.peers.get_mut(&id) else { return Ok(()) };
        let running = node.match_id().map(|id| id.tag()).zip(self.authority.as_ref().map(Authority::tick));
        if let Some((to, message)) = peer.datagram(now, bytes, running)? {
            self.relay_unreliable(node, now, Some(id), to, message);
        }
        Ok(())
    }

    /// Returns where to go, if this host has stepped down.
    fn message(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        id: PlayerId,
        bytes: &[u8],
    ) -> Result<Option<Referral>, Malformed> {
        let Some(peer) = self.peers.get_mut(&id) else { return Ok(None) };
        let link = peer.estimator.link;
        let Some(message) = peer.message(now, bytes)? else {
            self.post_from(node, now, id, |peer| peer.next_reliable(now));
            return Ok(None);
        };
        match message {
            ToHost::Profile(name, profile) => {
                node.roster.describe(id, &name, profile);
                node.announce_players();
            }
            ToHost::Desync(hashes) => self.explain_desync(node, now, id, &hashes),
            ToHost::Loaded(loaded) => self.mark_loaded(node, id, loaded),
            ToHost::Received(count) => self.acknowledge(node, id, count)?,
            ToHost::Reached(heir) => self.note_reach(link, heir),
            ToHost::TookOver => {
                let key = node.roster.get(id).map(|guest| guest.key);
                return Ok(key.and_then(|key| self.complete_hand_over(node, key)));
            }
            ToHost::Goodbye => {
                self.post_from(node, now, id, |peer| peer.reliable_messages.pop_front());
                self.dismiss(node, id, None);
            }
            ToHost::Version(_)
            | ToHost::Reliable(..)
            | ToHost::Ticket(_)
            | ToHost::Checkpoint(_)
            | ToHost::Hello(_)
            | ToHost::Part { .. }
            | ToHost::Claim(_) => return Err(Malformed),
        }
        Ok(None)
    }

    pub(crate) fn discount_pause(&mut self, pause: Duration, now: Time) {
        self.parts.iter_mut().for_each(|parts| parts.discount_pause(pause, now));
        for peer in self.peers.values_mut() {
            peer.estimator.discount_pause(pause, now);
            peer.feed.iter_mut().for_each(|feed| feed.discount_pause(pause, now));
        }
    }

    pub(crate) fn update(&mut self, node: &mut NodeState<G>, now: Time, pilot: &mut Pilot<'_, G>) {
        self.relay_messages(node, now);
        self.follow_parts(node, now);
        self.play(node, now, pilot);
        self.parts.iter_mut().for_each(|parts| parts.share(node, now, self.authority.as_ref()));
        self.update_hand_over(node, now);
        if now >= self.next_refresh {
            self.next_refresh = now + REFRESH_INTERVAL;
            self.update_presence(node, now);
            self.update_paths(node);
            self.dismiss_slow_readers(node, now);
            self.split.dial_lost_members(node, now);
            for peer in self.peers.values_mut().filter(|peer| peer.estimator.silence(now) < ABSENT_AFTER) {
                peer.refresh(node);
                peer.refresh_remote_entries(node, now);
            }
            if let Some(checkpoint_signer) = self
                .checkpoint_signer
                .as_mut()
                .filter(|_| self.authority.is_none() && self.inherited.is_none())
            {
                checkpoint_signer.seal(node, &mut self.peers, None);
            }
        }
        if now >= self.next_pings {
            let in_match = node.current.is_some();
            self.next_pings = now + if in_match { PING_INTERVAL_IN_MATCH } else { PING_INTERVAL_IN_LOBBY };
            self.share_pings(node, now);
        }
        self.peers.values_mut().filter(|peer| peer.feed.is_none()).for_each(|peer| peer.beat(node, now));
    }

    pub(crate) fn stream(&self, now: Time) -> Option<MatchStream<'_, G>> {
        let authority = self.authority.as_ref()?;
        let (clock, round) = (authority.clock.read(now), self.last_round?);
        Some(MatchStream {
            state: authority.state(),
            log: &authority.log,
            clock,
            round,
            origin: authority.skips,
        })
    }

    fn share_pings(&mut self, node: &mut NodeState<G>, now: Time) {
        node.pings = self.peers.iter().filter_map(|(id, peer)| Some((*id, peer.estimator.rtt()?))).collect();
        let millis = |rtt: &Duration| rtt.as_millis().try_into().unwrap_or(u16::MAX);
        let pings: Vec<_> = node.pings.iter().map(|(id, rtt)| (*id, millis(rtt))).collect();
        for chunk in pings.chunks(PINGS_A_DATAGRAM) {
            let body = HostDatagram::<G>::Pings(chunk.to_vec());
            self.peers.values_mut().for_each(|peer| peer.estimator.send(now, &mut node.outbox, &body));
        }
    }

    pub(crate) fn deadline(&self, node: &NodeState<G>) -> Option<Time> {
        let next_tick = self.authority.as_ref()?.next_tick_at();
        // Nobody sees a dedicated host's ticks until they are sent, so it steps all those of an update together.
        Some(if node.me.is_none() { self.next_round } else { next_tick.min(self.next_round) })
    }
}

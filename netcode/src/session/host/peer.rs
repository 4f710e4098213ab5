//! One guest's link, at the host.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::feed::{Feed, UpdateRound};
use super::remote_feed::RemoteFeed;
use crate::core::roster::Roster;
use crate::limits::{
    DATAGRAMS_PER_SECOND, MAX_PROFILE_BYTES, MAX_RELIABLE_BYTES, MAX_UNRELIABLE_BYTES, MESSAGES_PER_SECOND,
    RELIABLE_WINDOW, UNRELIABLE_PER_SECOND,
};
use crate::session::link_estimator::LinkEstimator;
use crate::session::node_state::NodeState;
use crate::session::reliable::Reliable;
use crate::transport::link::Outbox;
use crate::wire::datagram::{GuestDatagram, HostDatagram};
use crate::wire::messages::{DeliveryReport, ToGuest, ToHost};
use crate::wire::{self, Malformed};
use crate::{Game, LinkId, MatchId, PlayerId, RateLimit, Recipient, Tick, Time, TooLarge};

/// Changes of the other parts' entries are gathered for this long.
const ENTRY_INTERVAL: Duration = Duration::from_millis(450);

pub(super) struct Peer<G: Game> {
    pub(super) estimator: LinkEstimator,
    /// From when the guest has loaded a match that has begun.
    pub(super) feed: Option<Feed<G>>,
    pub(super) next_desync_answer: Time,
    remote: RemoteFeed,
    next_entries: Time,
    /// The guest's [`Hello::recorded`](crate::wire::messages::Hello), until its first state is sent.
    pub(super) recorded: Option<Tick>,
    datagrams: RateLimit,
    messages: RateLimit,
    unreliable: RateLimit,
    /// The guest's reliable messages that wait for their turn, which `reliable_pace` gives them.
    pub(super) reliable_messages: VecDeque<Reliable<G>>,
    reliable_pace: RateLimit,
    pub(super) report: DeliveryReport,
    /// The roster and the lobby as last sent to this guest.
    roster: Arc<Roster<G::Profile>>,
    lobby_serial: u64,
}

impl<G: Game> Peer<G> {
    /// Welcomes a guest to a room that has a lobby, and has it load the match unless it knows that one.
    pub(super) fn welcome(
        node: &mut NodeState<G>,
        now: Time,
        link: LinkId,
        you: Option<PlayerId>,
        known_match: Option<MatchId>,
    ) -> Self {
        if let Some(lobby) = node.lobby.clone() {
            let (roster, current_match) = (node.roster.clone(), node.match_id());
            node.outbox.message(link, &ToGuest::<G>::Welcome { you, roster, lobby, current_match });
        }
        if let Some(current) = node.current.as_ref().filter(|current| Some(current.id) != known_match) {
            node.outbox.message(link, &ToGuest::<G>::Load(current.id, current.setup.clone()));
        }
        Self {
            estimator: LinkEstimator::new(link, now),
            feed: None,
            next_desync_answer: now,
            remote: RemoteFeed::default(),
            next_entries: now,
            recorded: None,
            datagrams: RateLimit::new(DATAGRAMS_PER_SECOND, DATAGRAMS_PER_SECOND),
            messages: RateLimit::new(MESSAGES_PER_SECOND, 3 * MESSAGES_PER_SECOND),
            unreliable: RateLimit::new(UNRELIABLE_PER_SECOND, UNRELIABLE_PER_SECOND),
            reliable_messages: VecDeque::new(),
            reliable_pace: RateLimit::new(MESSAGES_PER_SECOND, 3 * MESSAGES_PER_SECOND),
            report: DeliveryReport::default(),
            roster: node.announced.clone(),
            lobby_serial: node.lobby_serial,
        }
    }

    /// Sends what has changed of the roster and the lobby.
    pub(super) fn refresh(&mut self, node: &mut NodeState<G>) {
        let known = std::mem::replace(&mut self.roster, node.announced.clone());
        if !Arc::ptr_eq(&known, &self.roster) {
            node.outbox.message(self.estimator.link, &ToGuest::<G>::Roster(self.roster.since(&known)));
        }
        if std::mem::replace(&mut self.lobby_serial, node.lobby_serial) != node.lobby_serial
            && let Some(lobby) = node.lobby.clone()
        {
            node.outbox.message(self.estimator.link, &ToGuest::<G>::Lobby(lobby));
        }
    }

    pub(super) fn refresh_remote_entries(&mut self, node: &mut NodeState<G>, now: Time) {
        if now >= self.next_entries && self.tell_remote_entries(node) {
            self.next_entries = now + ENTRY_INTERVAL;
        }
    }

    /// Returns whether any had changed.
    pub(super) fn tell_remote_entries(&mut self, node: &mut NodeState<G>) -> bool {
        let changes = self.remote.next_entries(&node.remote);
        changes
            .map(|(is_fresh, changes)| self.tell(node, &ToGuest::RemoteEntries { is_fresh, changes }))
            .is_some()
    }

    /// Sends a round's update, if the guest is in the match. Returns whether that took the whole state.
    pub(super) fn send_round(&mut self, now: Time, round: &UpdateRound<'_, G>, outbox: &mut Outbox) -> bool {
        let Some(feed) = &mut self.feed else { return false };
        let due =
            round.remote.filter(|(_, index, _)| self.remote.is_due(now, index) && feed.is_steering(now));
        if let Some((_, index, horizon)) = due {
            let eyes = feed.view.as_ref().map(|view| view.eyes(round.state));
            self.remote.review(index, eyes.as_deref(), &horizon, G::TICK_RATE);
            if let Some(dots) = self.remote.next_dots(now, index, &eyes.unwrap_or_default(), &horizon) {
                self.estimator.send(now, outbox, &HostDatagram::<G>::RemoteDots(round.match_tag, dots));
            }
        }
        feed.send(now, round, &mut self.estimator, &mut self.remote, outbox)
    }

    /// Sends a message, after any change that came before it.
    pub(super) fn tell(&mut self, node: &mut NodeState<G>, message: &ToGuest<G>) {
        self.refresh(node);
        node.outbox.message(self.estimator.link, message);
    }

    /// Call it before telling of a whole state.
    pub(super) fn tell_effects(&mut self, node: &mut NodeState<G>) {
        let trusted = self.feed.as_ref().map_or(Tick(0), Feed::trusted);
        node.effects.since(trusted).iter().for_each(|effects| self.tell(node, effects));
    }

    pub(super) fn beat(&mut self, node: &mut NodeState<G>, now: Time) {
        if self.estimator.needs_heartbeat(now) {
            self.estimator.send(now, &mut node.outbox, &HostDatagram::<G>::Heartbeat);
        }
    }

    /// Takes a datagram, and returns the game's message if it is one. `running` is the match's tag and its tick.
    pub(super) fn datagram(
        &mut self,
        now: Time,
        bytes: &[u8],
        running: Option<(u8, Tick)>,
    ) -> Result<Option<(Recipient, G::Message)>, Malformed> {
        if !self.datagrams.allow(now) {
            return Err(Malformed);
        }
        let (header, body) = GuestDatagram::<G>::decode(bytes)?;
        self.estimator.receive(now, header);
        match (body, &mut self.feed, running) {
            (GuestDatagram::Inputs(inputs), Some(feed), Some((tag, tick))) if tag == inputs.match_tag => {
                inputs.sample_ack.into_iter().for_each(|ack| self.remote.samples.acknowledge(ack));
                feed.receive(now, tick, &inputs).map(|()| None)
            }
            (GuestDatagram::Message(to, message), ..) => {
                let fits = TooLarge::check(&message, MAX_UNRELIABLE_BYTES).is_ok();
                (fits && self.unreliable.allow(now)).then_some(Some((to, message))).ok_or(Malformed)
            }
            _ => Ok(None),
        }
    }

    /// Takes a message of the stream, if it is within every limit. A game's message is queued, and any other is returned.
    pub(super) fn message(&mut self, now: Time, bytes: &[u8]) -> Result<Option<ToHost<G>>, Malformed> {
        self.estimator.hear(now);
        match wire::decode::<ToHost<G>>(bytes)? {
            ToHost::Reliable(to, stamp, message) => {
                let bytes = wire::encode(&message).len();
                if bytes > MAX_RELIABLE_BYTES || self.reliable_messages.len() >= RELIABLE_WINDOW {
                    return Err(Malformed);
                }
                self.reliable_messages.push_back(Reliable { to, stamp, message, bytes });
                Ok(None)
            }
            // Each must acknowledge a reliable message, which limits their rate.
            message @ ToHost::Received(_) => Ok(Some(message)),
            ToHost::Profile(_, profile) if TooLarge::check(&profile, MAX_PROFILE_BYTES).is_err() => {
                Err(Malformed)
            }
            message => self.messages.allow(now).then_some(Some(message)).ok_or(Malformed),
        }
    }

    /// The guest's oldest reliable message, if its turn has come.
    pub(super) fn next_reliable(&mut self, now: Time) -> Option<Reliable<G>> {
        let reliable = self.reliable_messages.pop_front_if(|_| self.reliable_pace.allow(now))?;
        self.report.taken += 1;
        Some(reliable)
    }

    pub(super) fn report_messages(&mut self, node: &mut NodeState<G>) {
        if self.report.taken > 0 || !self.report.delivered.is_empty() {
            let report = ToGuest::<G>::DeliveryReport(std::mem::take(&mut self.report));
            node.outbox.message(self.estimator.link, &report);
        }
    }
}

//! Those who watch a room without being in its roster, from its host or from a relay.
//!
//! A relay is itself one such watcher, so a room's server sends one stream to each relay, whatever lies behind it.

use std::collections::BTreeMap;

use super::feed::{Feed, UpdateRound};
use super::peer::Peer;
use super::remote_feed::RemoteIndex;
use crate::limits::WATCHER_PATIENCE;
use crate::session::handshake::refuse;
use crate::session::node_state::NodeState;
use crate::session::tick_log::TickLog;
use crate::wire::Malformed;
use crate::wire::messages::{TickRun, ToGuest, ToHost};
use crate::{Event, Game, LinkEvent, LinkId, MatchId, PlayerId, Recipient, Refusal, State, Tick, Time};

/// The running match, as a host has decided it or a relay has confirmed it.
pub(crate) struct MatchStream<'a, G: Game> {
    pub(crate) state: &'a State<G>,
    pub(crate) log: &'a TickLog,
    /// The host's, in ticks.
    pub(crate) clock: f64,
    /// Changes when there is an update to send.
    pub(crate) round: i64,
    /// Changes when `state` does not follow from the ticks that went before.
    pub(crate) origin: u64,
}

struct Spectator<G: Game> {
    peer: Peer<G>,
    /// The match that they were told to load, and the one that they have.
    shown: Option<MatchId>,
    loaded: Option<MatchId>,
}

pub(crate) struct Spectators<G: Game> {
    /// Links that wait until a relay has joined its room, each with the match that it already knows.
    early: BTreeMap<LinkId, Option<MatchId>>,
    /// Their ids count down from the largest, so that the game can send one a message as it would a player.
    watchers: BTreeMap<PlayerId, Spectator<G>>,
    last_id: PlayerId,
    last_round: Option<(i64, u64)>,
    /// The match's tag and its tick.
    running: Option<(u8, Tick)>,
    remote_index: RemoteIndex,
}

impl<G: Game> Spectators<G> {
    pub(crate) fn new() -> Self {
        Self {
            early: BTreeMap::new(),
            watchers: BTreeMap::new(),
            last_id: PlayerId(0),
            last_round: None,
            running: None,
            remote_index: RemoteIndex::default(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.early.len() + self.watchers.len()
    }

    pub(crate) fn admit(&mut self, link: LinkId, known_match: Option<MatchId>) {
        self.early.insert(link, known_match);
    }

    fn on(&self, link: LinkId) -> Option<PlayerId> {
        self.watchers.iter().find(|(_, watcher)| watcher.peer.estimator.link == link).map(|(id, _)| *id)
    }

    pub(crate) fn has(&self, link: LinkId) -> bool {
        self.early.contains_key(&link) || self.on(link).is_some()
    }

    pub(crate) fn handle(&mut self, node: &mut NodeState<G>, now: Time, event: LinkEvent) {
        let link = event.link();
        if let LinkEvent::Closed(_) = event {
            self.early.remove(&link);
        }
        let Some((id, watcher)) = self.on(link).and_then(|id| Some((id, self.watchers.get_mut(&id)?))) else {
            return;
        };
        match event {
            LinkEvent::Datagram(_, bytes) => _ = watcher.peer.datagram(now, &bytes, self.running),
            LinkEvent::Message(_, bytes) => match watcher.peer.message(now, &bytes) {
                Ok(None) => watcher.take_messages(node, now, id),
                Ok(Some(ToHost::Loaded(loaded))) => watcher.loaded = Some(loaded),
                Ok(Some(ToHost::Profile(..))) => {}
                Ok(Some(ToHost::Goodbye)) => {
                    self.watchers.remove(&id);
                    node.outbox.close(link);
                }
                Ok(Some(ToHost::Desync(_))) => watcher.peer.tell(node, &ToGuest::Desync(None)),
                Ok(_) | Err(Malformed) => self.expel(node, link, Refusal::Misbehaved),
            },
            _ => _ = self.watchers.remove(&id),
        }
    }

    pub(crate) fn expel(&mut self, node: &mut NodeState<G>, link: LinkId, refusal: Refusal) {
        self.early.remove(&link);
        self.watchers.retain(|_, watcher| watcher.peer.estimator.link != link);
        refuse(node, link, refusal);
    }

    /// Returns the message if there is no such watcher.
    pub(crate) fn send(
        &mut self,
        node: &mut NodeState<G>,
        to: Recipient,
        message: G::Message,
    ) -> Option<G::Message> {
        let Recipient::Player(id) = to else { return Some(message) };
        let Some(watcher) = self.watchers.get_mut(&id) else { return Some(message) };
        watcher.peer.tell(node, &ToGuest::Message(None, message));
        None
    }

    pub(crate) fn update(&mut self, node: &mut NodeState<G>, now: Time, stream: Option<MatchStream<'_, G>>) {
        let broadcasts = std::mem::take(&mut node.broadcasts);
        while let Some((link, known)) = node.has_joined().then(|| self.early.pop_first()).flatten() {
            self.last_id = PlayerId(self.last_id.0.wrapping_sub(1));
            let peer = Peer::welcome(node, now, link, None, known);
            self.watchers.insert(self.last_id, Spectator { peer, shown: node.match_id(), loaded: None });
        }
        for (_, gone) in
            self.watchers.extract_if(.., |_, watcher| watcher.peer.estimator.silence(now) > WATCHER_PATIENCE)
        {
            node.outbox.close(gone.peer.estimator.link);
        }
        for (id, watcher) in &mut self.watchers {
            watcher.take_messages(node, now, *id);
            watcher.peer.report_messages(node);
            watcher.follow_match(node);
            watcher.peer.refresh(node);
            watcher.peer.refresh_remote_entries(node, now);
            for (from, message) in broadcasts.iter().cloned() {
                let message = if from.is_some() {
                    ToGuest::Message(from, message)
                } else {
                    ToGuest::Broadcast(message)
                };
                watcher.peer.tell(node, &message);
            }
        }
        if let Some((id, stream)) = node.match_id().zip(stream).filter(|_| !self.watchers.is_empty()) {
            self.feed(node, now, id, &stream);
        }
        self.watchers.values_mut().for_each(|watcher| watcher.peer.beat(node, now));
    }

    fn feed(&mut self, node: &mut NodeState<G>, now: Time, id: MatchId, stream: &MatchStream<'_, G>) {
        let &MatchStream { state, log, clock, round, origin } = stream;
        let match_tag = id.watchers_tag(node.roster.epoch);
        self.running = Some((match_tag, state.tick()));
        let last = self.last_round.replace((round, origin));
        if last == self.last_round {
            return;
        }
        let effects = &node.effects;
        let game = node.current.as_ref().and_then(|current| current.game.as_ref());
        let remote = game.and_then(G::horizon).filter(|_| node.roster.is_split).map(|horizon| {
            self.remote_index.update(now, state.tick(), &node.remote.places);
            (&node.remote, &self.remote_index, horizon)
        });
        let round = UpdateRound { match_tag, state, hashes: state.hashes(), effects, log, clock, remote };
        for Spectator { peer, .. } in self.watchers.values_mut().filter(|watcher| watcher.loaded == Some(id))
        {
            peer.feed.take_if(|_| last.is_some_and(|(_, last)| last != origin));
            peer.feed.get_or_insert_with(|| {
                Feed::new(now, state, effects, None, &peer.estimator, &mut node.outbox)
            });
            peer.send_round(now, &round, &mut node.outbox);
        }
    }

    pub(crate) fn close(&mut self, node: &mut NodeState<G>, final_message: &ToGuest<G>) {
        std::mem::take(&mut self.early).into_keys().for_each(|link| refuse(node, link, Refusal::Ticket));
        for mut watcher in std::mem::take(&mut self.watchers).into_values() {
            watcher.follow_match(node);
            if let ToGuest::Relocate(..) = final_message {
                watcher.peer.tell_effects(node);
            }
            watcher.peer.tell(node, final_message);
            node.outbox.close(watcher.peer.estimator.link);
        }
    }
}

impl<G: Game> Spectator<G> {
    /// A watcher is heard by the host alone.
    fn take_messages(&mut self, node: &mut NodeState<G>, now: Time, id: PlayerId) {
        while let Some(reliable) = self.peer.next_reliable(now) {
            self.peer.report.delivered.push(reliable.stamp.number);
            node.events.extend(
                (reliable.to == Recipient::Host).then_some(Event::Message(Some(id), reliable.message)),
            );
        }
    }

    /// If the match has changed, sends the end of the old one and the setup of the new one.
    fn follow_match(&mut self, node: &mut NodeState<G>) {
        let shown = std::mem::replace(&mut self.shown, node.match_id());
        if shown == self.shown {
            return;
        }
        let was_fed = self.peer.feed.take().is_some();
        let end = match &node.last_finished {
            Some((id, last)) if was_fed && Some(*id) == shown => {
                ToGuest::Finish(TickRun::default(), last.snapshot())
            }
            _ => ToGuest::Cancel,
        };
        if let ToGuest::Finish(..) = end {
            self.peer.tell_remote_entries(node);
            self.peer.tell_effects(node);
        }
        let next = node.current.as_ref().map(|current| ToGuest::Load(current.id, current.setup.clone()));
        shown.map(|_| end).iter().chain(&next).for_each(|message| self.peer.tell(node, message));
    }
}

//! Those who watch a room without being in its roster, from its host or from a relay.
//!
//! A relay is itself one such watcher, so a room's server sends one stream to each relay, whatever lies behind it.

use std::collections::BTreeMap;

use super::feed::{Feed, Round};
use super::peer::Peer;
use crate::door::refuse;
use crate::limits::WATCHER_PATIENCE;
use crate::log::TickLog;
use crate::member::Member;
use crate::wire::Malformed;
use crate::wire::messages::{TickRun, ToGuest, ToHost};
use crate::{Event, Game, LinkEvent, LinkId, MatchId, PlayerId, Recipient, Refusal, State, Tick, Time};

/// The running match, as a host has decided it or a relay has confirmed it.
pub(crate) struct Stream<'a, G: Game> {
    pub(crate) state: &'a State<G>,
    pub(crate) log: &'a TickLog,
    /// The host's, in ticks.
    pub(crate) clock: f64,
    /// Changes when there is an update to send.
    pub(crate) round: i64,
    /// Changes when `state` does not follow from the ticks that went before.
    pub(crate) origin: u64,
}

struct Watcher<G: Game> {
    peer: Peer<G>,
    /// The match that they were told to load, and the one that they have.
    shown: Option<MatchId>,
    loaded: Option<MatchId>,
}

pub(crate) struct Gallery<G: Game> {
    /// With the match that each knows, until a relay has a room to welcome them to.
    early: BTreeMap<LinkId, Option<MatchId>>,
    /// Numbered from the top down, so that the game can answer one as it would a player.
    watchers: BTreeMap<PlayerId, Watcher<G>>,
    last_id: PlayerId,
    last_round: Option<(i64, u64)>,
    running: Option<(MatchId, Tick)>,
}

impl<G: Game> Gallery<G> {
    pub(crate) fn new() -> Self {
        Self {
            early: BTreeMap::new(),
            watchers: BTreeMap::new(),
            last_id: PlayerId(0),
            last_round: None,
            running: None,
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.early.len() + self.watchers.len()
    }

    pub(crate) fn admit(&mut self, link: LinkId, known_match: Option<MatchId>) {
        self.early.insert(link, known_match);
    }

    fn on(&self, link: LinkId) -> Option<PlayerId> {
        self.watchers.iter().find(|(_, watcher)| watcher.peer.path.link == link).map(|(id, _)| *id)
    }

    pub(crate) fn has(&self, link: LinkId) -> bool {
        self.early.contains_key(&link) || self.on(link).is_some()
    }

    pub(crate) fn handle(&mut self, member: &mut Member<G>, now: Time, event: LinkEvent) {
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
                Ok(ToHost::Loaded(loaded)) => watcher.loaded = Some(loaded),
                Ok(ToHost::Message(Recipient::Host, message)) => {
                    member.events.push_back(Event::Message(Some(id), message));
                }
                Ok(ToHost::Profile(..) | ToHost::Message(..)) => {}
                Ok(ToHost::Goodbye) => {
                    self.watchers.remove(&id);
                    member.outbox.close(link);
                }
                Ok(_) | Err(Malformed) => self.expel(member, link, Refusal::Misbehaved),
            },
            _ => _ = self.watchers.remove(&id),
        }
    }

    pub(crate) fn expel(&mut self, member: &mut Member<G>, link: LinkId, refusal: Refusal) {
        self.early.remove(&link);
        self.watchers.retain(|_, watcher| watcher.peer.path.link != link);
        refuse(member, link, refusal);
    }

    /// Returns the message if there is no such watcher.
    pub(crate) fn send(
        &mut self,
        member: &mut Member<G>,
        to: Recipient,
        message: G::Message,
    ) -> Option<G::Message> {
        let Recipient::Player(id) = to else { return Some(message) };
        let Some(watcher) = self.watchers.get_mut(&id) else { return Some(message) };
        watcher.peer.tell(member, &ToGuest::Message(None, message));
        None
    }

    pub(crate) fn update(&mut self, member: &mut Member<G>, now: Time, stream: Option<Stream<'_, G>>) {
        let overheard = std::mem::take(&mut member.overheard);
        while let Some((link, known)) = member.has_joined().then(|| self.early.pop_first()).flatten() {
            self.last_id = PlayerId(self.last_id.0.wrapping_sub(1));
            let peer = Peer::welcome(member, now, link, None, known);
            self.watchers.insert(self.last_id, Watcher { peer, shown: member.match_id(), loaded: None });
        }
        for (_, gone) in
            self.watchers.extract_if(.., |_, watcher| watcher.peer.path.silence(now) > WATCHER_PATIENCE)
        {
            member.outbox.close(gone.peer.path.link);
        }
        for watcher in self.watchers.values_mut() {
            watcher.follow_match(member);
            watcher.peer.refresh(member);
            for (from, message) in &overheard {
                watcher.peer.tell(member, &ToGuest::Message(Some(*from), message.clone()));
            }
        }
        if let Some((id, stream)) = member.match_id().zip(stream).filter(|_| !self.watchers.is_empty()) {
            self.feed(member, now, id, &stream);
        }
        self.watchers.values_mut().for_each(|watcher| watcher.peer.beat(member, now));
    }

    fn feed(&mut self, member: &mut Member<G>, now: Time, id: MatchId, stream: &Stream<'_, G>) {
        let &Stream { state, log, clock, round, origin } = stream;
        self.running = Some((id, state.tick()));
        let last = self.last_round.replace((round, origin));
        if last == self.last_round {
            return;
        }
        let round = Round { match_tag: id.tag(), state, hashes: state.hashes(), log, clock };
        for Watcher { peer, .. } in self.watchers.values_mut().filter(|watcher| watcher.loaded == Some(id)) {
            peer.feed.take_if(|_| last.is_some_and(|(_, last)| last != origin));
            let feed =
                peer.feed.get_or_insert_with(|| Feed::new(now, state, None, &peer.path, &mut member.outbox));
            feed.send(now, &round, &mut peer.path, &mut member.outbox);
        }
    }

    pub(crate) fn close(&mut self, member: &mut Member<G>, last_word: &ToGuest<G>) {
        std::mem::take(&mut self.early).into_keys().for_each(|link| refuse(member, link, Refusal::Ticket));
        for mut watcher in std::mem::take(&mut self.watchers).into_values() {
            watcher.follow_match(member);
            watcher.peer.tell(member, last_word);
            member.outbox.close(watcher.peer.path.link);
        }
    }
}

impl<G: Game> Watcher<G> {
    /// Tells of the end of one match and of the next.
    fn follow_match(&mut self, member: &mut Member<G>) {
        let shown = std::mem::replace(&mut self.shown, member.match_id());
        if shown == self.shown {
            return;
        }
        let was_fed = self.peer.feed.take().is_some();
        let end = match &member.last_finished {
            Some((id, last)) if was_fed && Some(*id) == shown => {
                ToGuest::Finish(TickRun::default(), last.snapshot())
            }
            _ => ToGuest::Cancel,
        };
        let next = member.current.as_ref().map(|current| ToGuest::Load(current.id, current.setup.clone()));
        shown.map(|_| end).iter().chain(&next).for_each(|message| self.peer.tell(member, message));
    }
}

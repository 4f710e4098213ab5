//! One guest's link, at the host.

use std::sync::Arc;

use super::feed::Feed;
use crate::limits::{
    DATAGRAMS_PER_SECOND, MAX_DATAGRAM_BYTES, MAX_PROFILE_BYTES, MAX_RELIABLE_BYTES, MAX_UNRELIABLE_BYTES,
    MESSAGES_PER_SECOND, UNRELIABLE_PER_SECOND,
};
use crate::member::Member;
use crate::path::Path;
use crate::roster::Roster;
use crate::wire::messages::{GuestDatagram, Header, HostDatagram, ToGuest, ToHost};
use crate::wire::{self, Malformed};
use crate::{Game, LinkId, MatchId, PlayerId, RateLimit, Recipient, Tick, Time, TooLarge};

pub(super) struct Peer<G: Game> {
    pub(super) path: Path,
    /// From when the guest has loaded a match that has begun.
    pub(super) feed: Option<Feed<G>>,
    datagrams: RateLimit,
    messages: RateLimit,
    unreliable: RateLimit,
    /// As the guest has them.
    roster: Arc<Roster<G::Profile>>,
    lobby_serial: u64,
}

impl<G: Game> Peer<G> {
    /// Welcomes a guest to a room that has a lobby, and has it load the match unless it knows that one.
    pub(super) fn welcome(
        member: &mut Member<G>,
        now: Time,
        link: LinkId,
        you: Option<PlayerId>,
        known_match: Option<MatchId>,
    ) -> Self {
        if let Some(lobby) = member.lobby.clone() {
            let (roster, current_match) = (member.roster.clone(), member.match_id());
            member.outbox.message(link, &ToGuest::<G>::Welcome { you, roster, lobby, current_match });
        }
        if let Some(current) = member.current.as_ref().filter(|current| Some(current.id) != known_match) {
            member.outbox.message(link, &ToGuest::<G>::Load(current.id, current.setup.clone()));
        }
        Self {
            path: Path::new(link, now),
            feed: None,
            datagrams: RateLimit::new(DATAGRAMS_PER_SECOND, DATAGRAMS_PER_SECOND),
            messages: RateLimit::new(MESSAGES_PER_SECOND, 3 * MESSAGES_PER_SECOND),
            unreliable: RateLimit::new(UNRELIABLE_PER_SECOND, UNRELIABLE_PER_SECOND),
            roster: member.announced.clone(),
            lobby_serial: member.lobby_serial,
        }
    }

    /// Sends what has changed of the roster and the lobby.
    pub(super) fn refresh(&mut self, member: &mut Member<G>) {
        let known = std::mem::replace(&mut self.roster, member.announced.clone());
        if !Arc::ptr_eq(&known, &self.roster) {
            member.outbox.message(self.path.link, &ToGuest::<G>::Roster(self.roster.since(&known)));
        }
        if std::mem::replace(&mut self.lobby_serial, member.lobby_serial) != member.lobby_serial
            && let Some(lobby) = member.lobby.clone()
        {
            member.outbox.message(self.path.link, &ToGuest::<G>::Lobby(lobby));
        }
    }

    /// Sends a message, after any change that came before it.
    pub(super) fn tell(&mut self, member: &mut Member<G>, message: &ToGuest<G>) {
        self.refresh(member);
        member.outbox.message(self.path.link, message);
    }

    pub(super) fn beat(&mut self, member: &mut Member<G>, now: Time) {
        if self.path.needs_heartbeat(now) {
            self.path.send(now, &mut member.outbox, &HostDatagram::<G>::Heartbeat);
        }
    }

    /// Takes a datagram, and returns the game's message if it is one. `running` is the match and its tick.
    pub(super) fn datagram(
        &mut self,
        now: Time,
        bytes: &[u8],
        running: Option<(MatchId, Tick)>,
    ) -> Result<Option<(Recipient, G::Message)>, Malformed> {
        if bytes.len() > MAX_DATAGRAM_BYTES || !self.datagrams.allow(now) {
            return Err(Malformed);
        }
        let (header, body): (Header, GuestDatagram<G>) = wire::decode(bytes)?;
        self.path.receive(now, header);
        match (body, &mut self.feed, running) {
            (GuestDatagram::Inputs(inputs), Some(feed), Some((id, tick))) if id.tag() == inputs.match_tag => {
                feed.receive(now, tick, &inputs).map(|()| None)
            }
            (GuestDatagram::Message(to, message), ..) => {
                let fits = TooLarge::check(&message, MAX_UNRELIABLE_BYTES).is_ok();
                (fits && self.unreliable.allow(now)).then_some(Some((to, message))).ok_or(Malformed)
            }
            _ => Ok(None),
        }
    }

    /// Takes a message of the stream, if it is within every limit.
    pub(super) fn message(&mut self, now: Time, bytes: &[u8]) -> Result<ToHost<G>, Malformed> {
        if !self.messages.allow(now) {
            return Err(Malformed);
        }
        self.path.hear(now);
        let message = wire::decode(bytes)?;
        let size = match &message {
            ToHost::<G>::Profile(_, profile) => TooLarge::check(profile, MAX_PROFILE_BYTES),
            ToHost::Message(_, message) => TooLarge::check(message, MAX_RELIABLE_BYTES),
            _ => Ok(()),
        };
        size.map(|()| message).map_err(|_| Malformed)
    }
}

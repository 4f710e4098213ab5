//! One guest's link, at the host.

use super::feed::Feed;
use crate::limits::{DATAGRAMS_PER_SECOND, MESSAGES_PER_SECOND, UNRELIABLE_PER_SECOND};
use crate::member::Member;
use crate::path::Path;
use crate::wire::messages::ToGuest;
use crate::{Game, LinkId, RateLimit, Time};

pub(super) struct Peer<G: Game> {
    pub(super) path: Path,
    /// From when the guest has loaded a match that has begun.
    pub(super) feed: Option<Feed<G>>,
    pub(super) datagrams: RateLimit,
    pub(super) messages: RateLimit,
    pub(super) unreliable: RateLimit,
    pub(super) stale_roster: bool,
    pub(super) stale_lobby: bool,
}

impl<G: Game> Peer<G> {
    pub(super) fn new(link: LinkId, now: Time) -> Self {
        Self {
            path: Path::new(link, now),
            feed: None,
            datagrams: RateLimit::new(DATAGRAMS_PER_SECOND, DATAGRAMS_PER_SECOND),
            messages: RateLimit::new(MESSAGES_PER_SECOND, 3 * MESSAGES_PER_SECOND),
            unreliable: RateLimit::new(UNRELIABLE_PER_SECOND, UNRELIABLE_PER_SECOND),
            stale_roster: false,
            stale_lobby: false,
        }
    }

    /// Sends the roster and the lobby if they have changed.
    pub(super) fn refresh(&mut self, member: &mut Member<G>) {
        if std::mem::take(&mut self.stale_roster) {
            member.outbox.message(self.path.link, &ToGuest::<G>::Roster(member.roster.clone()));
        }
        if std::mem::take(&mut self.stale_lobby)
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
}

//! What a [`Server`](crate::server::Server) does with the nodes of its rooms.

use super::{Node, Role};
use crate::checkpoint::Context;
use crate::door::Caller;
use crate::guest::{Guest, Online};
use crate::host::{Host, Notary};
use crate::link::Outbox;
use crate::member::Member;
use crate::online::MasterAddress;
use crate::online::ticket::{RoomFacts, SignedTicket};
use crate::receipt::OwnObjects;
use crate::roster::Roster;
use crate::state::Snapshot;
use crate::wire::master::Ask;
use crate::wire::messages::{Hello, ToGuest};
use crate::{Config, Event, Game, Identity, LinkId, MatchId, PublicKey, Refusal, RoomId, Time};

impl<G: Game> Context<G> {
    pub(crate) fn empty(room: RoomId, capacity: u16, lobby: G::Lobby) -> Self {
        Self { roster: Roster::new(room, capacity.into()), lobby, current: None }
    }
}

impl<G: Game> Node<G> {
    /// Hosts a room, new or from another server. With an identity, it is sealed.
    pub(crate) fn dedicated(
        config: Config<G>,
        facts: RoomFacts,
        (mut context, state): (Context<G>, Option<Snapshot<G>>),
        identity: Option<Identity>,
        now: Time,
    ) -> Self {
        (context.roster.epoch, context.roster.nameplate) = (facts.epoch, Some(facts.nameplate));
        let mut member = Member::new(config);
        member.events.push_back(Event::Joined);
        let mut host = Host::resume(&mut member, now, context, state);
        host.notary = identity.map(Notary::new);
        member.announce_players();
        Self::new(member, Role::Host(Box::new(host)), now)
    }

    /// Subscribes to another server's room. `outbox` shares the server's transport.
    pub(crate) fn relay(
        mut config: Config<G>,
        master: MasterAddress,
        room: RoomId,
        outbox: Outbox,
        now: Time,
    ) -> Self {
        config.seats = 0;
        let mut member = Member::new(config);
        (member.is_relay, member.outbox) = (true, outbox);
        let guest = Guest::through_master(now, Online::new(master, Ask::Subscribe(room)));
        Self::new(member, Role::Guest(Box::new(guest)), now)
    }

    pub(crate) fn admit(&mut self, now: Time, caller: Caller, hello: Hello<G>) {
        match &mut self.role {
            Role::Host(host) => host.admit(&mut self.member, now, caller, hello),
            _ => self.member.outbox.close(caller.link),
        }
    }

    pub(crate) fn restore(&mut self, key: PublicKey, own: &OwnObjects<G>) {
        if let Role::Host(host) = &mut self.role {
            host.restore(&self.member, key, own);
        }
    }

    pub(crate) fn admit_watcher(&mut self, link: LinkId, known_match: Option<MatchId>) {
        self.gallery.admit(link, known_match);
    }

    /// Removes the player or the watcher on this link.
    pub(crate) fn expel(&mut self, link: LinkId, refusal: Refusal) {
        if self.gallery.has(link) {
            self.gallery.expel(&mut self.member, link, refusal);
        } else if let Role::Host(host) = &mut self.role
            && let Some(player) = host.player_on(link)
        {
            host.dismiss(&mut self.member, player, Some(refusal));
        }
    }

    /// Whether this key has a place, or has objects to come back to.
    pub(crate) fn knows(&self, key: PublicKey) -> bool {
        self.member.roster.by_key(key).is_some()
    }

    /// Sends everyone to the room's next server, or to the master to ask for it, and closes.
    pub(crate) fn hand_over(&mut self, tickets: &[SignedTicket]) {
        if let Role::Host(host) = &mut self.role {
            host.hand_over(&mut self.member, tickets);
        }
        self.gallery.close(&mut self.member, &ToGuest::Relocate(None, None));
        self.leave();
    }
}

//! What a [`Server`](crate::server::Server) does with the nodes of its rooms.

use super::{Node, Role};
use crate::core::roster::Roster;
use crate::core::state::Snapshot;
use crate::online::MasterAddress;
use crate::session::guest::{Guest, MasterClient};
use crate::session::handshake::Caller;
use crate::session::host::{CheckpointSigner, Host};
use crate::session::node_state::NodeState;
use crate::transport::link::Outbox;
use crate::wire::checkpoint::Context;
use crate::wire::master::Ask;
use crate::wire::messages::{Hello, ToGuest};
use crate::wire::receipt::OwnObjects;
use crate::wire::ticket::{RoomInfo, SignedTicket};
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
        info: RoomInfo,
        (mut context, state): (Context<G>, Option<Snapshot<G>>),
        identity: Option<Identity>,
        now: Time,
    ) -> Self {
        (context.roster.epoch, context.roster.nameplate) = (info.epoch, Some(info.nameplate));
        let mut node = NodeState::new(config);
        node.events.push_back(Event::Joined);
        let mut host = Host::resume(&mut node, now, context, state);
        host.checkpoint_signer = identity.map(CheckpointSigner::new);
        node.announce_players();
        Self::new(node, Role::Host(Box::new(host)), now)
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
        let mut node = NodeState::new(config);
        (node.is_relay, node.outbox) = (true, outbox);
        let guest = Guest::through_master(now, MasterClient::new(master, Ask::Subscribe(room)));
        Self::new(node, Role::Guest(Box::new(guest)), now)
    }

    pub(crate) fn admit(&mut self, now: Time, caller: Caller, hello: Hello<G>) {
        match &mut self.role {
            Role::Host(host) => host.admit(&mut self.state, now, caller, hello),
            _ => self.state.outbox.close(caller.link),
        }
    }

    pub(crate) fn restore(&mut self, key: PublicKey, own: &OwnObjects<G>) {
        if let Role::Host(host) = &mut self.role {
            host.restore(&self.state, key, own);
        }
    }

    pub(crate) fn admit_watcher(&mut self, link: LinkId, known_match: Option<MatchId>) {
        self.spectators.admit(link, known_match);
    }

    /// Removes the player or the watcher on this link.
    pub(crate) fn expel(&mut self, link: LinkId, refusal: Refusal) {
        if self.spectators.has(link) {
            self.spectators.expel(&mut self.state, link, refusal);
        } else if let Role::Host(host) = &mut self.role
            && let Some(player) = host.player_on(link)
        {
            host.dismiss(&mut self.state, player, Some(refusal));
        }
    }

    /// Unlike a hosting player's, a server's password is no part of the room, and does not move with it.
    pub(crate) fn set_server_password(&mut self, password: &str) {
        password.clone_into(&mut self.state.config.password);
    }

    /// Whether this key has a place, or has objects to come back to.
    pub(crate) fn knows(&self, key: PublicKey) -> bool {
        self.state.roster.by_key(key).is_some()
    }

    /// Sends everyone to the room's next server, or to the master to ask for it, and closes.
    pub(crate) fn hand_over(&mut self, tickets: &[SignedTicket]) {
        if let Role::Host(host) = &mut self.role {
            host.hand_over(&mut self.state, tickets);
        }
        self.spectators.close(&mut self.state, &ToGuest::Relocate(None, None));
        self.leave();
    }
}

//! What a node can be asked.

use std::net::SocketAddr;
use std::time::Duration;

use super::{Node, Role, Status};
use crate::online::Nameplate;
use crate::session::guest::Guest;
use crate::{
    BY_KEY, Frame, Game, Invitation, LinkQuality, MatchId, Player, PlayerId, PublicKey, Relay, RelayStatus,
    RoomId, State, Stats,
};

impl<G: Game> Node<G> {
    /// Where this node stands with its room.
    pub fn status(&self) -> Status {
        match &self.role {
            Role::Host(_) => Status::Connected,
            Role::Guest(guest) => guest.status(&self.state, self.now),
            Role::Closed => Status::Closed,
        }
    }

    /// Whether this node is the host now.
    pub fn is_host(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    /// This player's id. None until joined, for a dedicated host, and for a watcher whom a master sent.
    pub fn me(&self) -> Option<PlayerId> {
        self.state.me
    }

    /// The hosting player's id. None until joined, and in a dedicated room.
    pub fn host_id(&self) -> Option<PlayerId> {
        self.state.roster.host
    }

    /// The address at which a guest has reached its host. None if it has dialled by key.
    pub fn host_address(&self) -> Option<SocketAddr> {
        self.guest()?.host_address().filter(|address| *address != BY_KEY)
    }

    /// The room's [invitation](crate::HostControls::invite), once it is made and until it is withdrawn. Every member
    /// has it.
    pub fn invitation(&self) -> Option<Invitation> {
        self.state.invitation()
    }

    /// The relay of the room's invitations, even if they are withdrawn.
    pub fn invitation_relay(&self) -> Option<&Relay> {
        self.state.relay()
    }

    /// Whether it has joined by an invitation, made one, or been [allowed](Self::allow_relay) a relay.
    pub fn may_use_relay(&self) -> bool {
        self.state.relay_link.is_allowed
    }

    /// How this node stands with its relay. On a host it also tells what has become of a new invitation.
    pub fn relay_status(&self) -> RelayStatus {
        self.state.relay_link.status()
    }

    /// None until joined.
    pub fn room_id(&self) -> Option<RoomId> {
        self.state.has_joined().then_some(self.state.roster.room)
    }

    /// The code and the kind of a room that a [`Server`](crate::server::Server) hosts.
    pub fn nameplate(&self) -> Option<Nameplate> {
        self.state.roster.nameplate
    }

    /// The key of the master, once it has answered. Store it, and insist on it next time.
    pub fn master_key(&self) -> Option<PublicKey> {
        self.guest()?.master_key()
    }

    /// From 1, while the master has no place for this player or for their room.
    pub fn place_in_queue(&self) -> Option<u32> {
        self.guest()?.place_in_queue()
    }

    /// Whether this node is a server's, and passes another server's room on to watchers.
    pub fn is_relay(&self) -> bool {
        self.state.is_relay
    }

    /// The links on which this node is watched from outside the roster. A relay is one.
    pub fn watchers(&self) -> usize {
        self.spectators.len()
    }

    /// How many players the room takes.
    pub fn capacity(&self) -> usize {
        self.state.roster.capacity.into()
    }

    /// Whether a match is on that newcomers [may not join](crate::HostControls::set_late_joining).
    pub fn is_closed_to_newcomers(&self) -> bool {
        self.state.is_closed_to_newcomers()
    }

    /// Whether the host asks newcomers for a password. A [`Server`](crate::server::Server) does not say.
    pub fn has_password(&self) -> bool {
        self.state.roster.access.password().is_some()
    }

    /// What a host asks for, or a guest gave. It is empty for a guest that has taken over a room whose password
    /// was set after it joined: the room keeps that password, of which this node knows only a hash.
    pub fn password(&self) -> &str {
        &self.state.config.password
    }

    /// The players, in the order in which they joined.
    pub fn players(&self) -> impl Iterator<Item = &Player<G::Profile>> {
        self.state.roster.members()
    }

    /// One of the players.
    pub fn player(&self, id: PlayerId) -> Option<&Player<G::Profile>> {
        self.players().find(|player| player.id == id)
    }

    /// A player's round trip to the host.
    pub fn ping(&self, player: PlayerId) -> Option<Duration> {
        self.state.pings.get(&player).copied()
    }

    /// What the host says about the room. None until joined.
    pub fn lobby(&self) -> Option<&G::Lobby> {
        self.state.lobby.as_ref()
    }

    /// The match that is loading or running.
    pub fn match_id(&self) -> Option<MatchId> {
        self.state.match_id()
    }

    /// What to draw. None unless a match is running.
    pub fn frame(&self) -> Option<Frame<G>> {
        match &self.role {
            Role::Host(host) => host.authority.as_ref()?.frame(),
            Role::Guest(guest) => guest.frame().map(|mut frame| {
                frame.remote = self.state.remote.places.clone();
                frame
            }),
            Role::Closed => None,
        }
    }

    /// The newest state that the host has decided. Whatever is shown as final should come from it.
    pub fn confirmed(&self) -> Option<&State<G>> {
        match &self.role {
            Role::Host(host) => Some(host.authority.as_ref()?.state()),
            Role::Guest(guest) => guest.confirmed(),
            Role::Closed => None,
        }
    }

    /// How many of this node's reliable messages have yet to reach all of their recipients. A recipient who has
    /// fallen silent counts until the host gives them up.
    pub fn pending_messages(&self) -> usize {
        self.state.pending_messages.len()
    }

    /// Counts since this node was made.
    pub fn stats(&self) -> &Stats {
        &self.state.stats
    }

    pub(crate) fn stats_mut(&mut self) -> &mut Stats {
        &mut self.state.stats
    }

    /// How a guest's link to its host is doing.
    pub fn link_quality(&self) -> Option<LinkQuality> {
        self.guest()?.link_quality()
    }

    fn guest(&self) -> Option<&Guest<G>> {
        match &self.role {
            Role::Guest(guest) => Some(guest),
            _ => None,
        }
    }
}

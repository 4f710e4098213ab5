//! Decides when a node is connected to a relay, and to which.
//!
//! It connects only for a cause: it was given an invitation, it hosts a room that has some, or it has to call a member
//! who came by one. And it never does before its own player has asked for something that needs a relay.

use std::collections::BTreeMap;

use crate::core::invitation::Issued;
use crate::session::node_state::NodeState;
use crate::{Game, Invitation, LinkCommand, LinkId, Path, Relay, RelayError, RelayStatus};

struct Connection {
    link: LinkId,
    /// Those that it may choose from, and later the one that it has chosen.
    relays: Vec<Relay>,
    status: RelayStatus,
    answers_for: Vec<Invitation>,
}

#[derive(Default)]
pub(crate) struct RelayLink {
    /// The one with which this node has joined.
    pub(crate) given: Option<Invitation>,
    /// The player has pasted an invitation, made one, or agreed to the room's relay.
    pub(crate) is_allowed: bool,
    /// On a host that is making an invitation: the relays that it may name.
    wanted: Vec<Relay>,
    /// Why the last one could not be made.
    failure: Option<RelayError>,
    connection: Option<Connection>,
    /// Of the open links that were dialled by key.
    pub(crate) paths: BTreeMap<LinkId, Path>,
}

impl RelayLink {
    pub(crate) fn status(&self) -> RelayStatus {
        match (self.failure, &self.connection) {
            (Some(error), _) => RelayStatus::Failed(error),
            _ if !self.wanted.is_empty() => RelayStatus::Connecting,
            (None, connection) => connection.as_ref().map(|connection| connection.status).unwrap_or_default(),
        }
    }

    pub(crate) fn hear(&mut self, link: LinkId, outcome: Result<Relay, RelayError>) {
        if let Some(connection) = self.connection.as_mut().filter(|connection| connection.link == link) {
            match outcome {
                Ok(relay) => (connection.relays, connection.status) = (vec![relay], RelayStatus::Connected),
                Err(error) => connection.status = RelayStatus::Failed(error),
            }
        }
    }
}

impl<G: Game> NodeState<G> {
    /// The relay of the room, or before joining of the invitation.
    pub(crate) fn relay(&self) -> Option<&Relay> {
        let of_room = self.roster.access.invitations.as_ref().map(|issued| &issued.relay);
        of_room.or(self.relay_link.given.as_ref().map(Invitation::relay))
    }

    pub(crate) fn invitation(&self) -> Option<Invitation> {
        let issued = self.roster.access.invitations.as_ref()?;
        Some(issued.invitation(issued.open?))
    }

    pub(crate) fn invite(&mut self, relays: Vec<Relay>) {
        self.relay_link.is_allowed = true;
        if self.invitation().is_some() {
            return;
        }
        let is_in_use = self.roster.guests().any(|guest| guest.path.is_some());
        let kept = self.relay().filter(|_| is_in_use).cloned();
        let relay_link = &mut self.relay_link;
        (relay_link.wanted, relay_link.failure) = (kept.map_or(relays, |kept| vec![kept]), None);
        // A new connection tries at once, where an old one may be between two tries.
        let has_failed = |connection: &mut Connection| matches!(connection.status, RelayStatus::Failed(_));
        if let Some(connection) = relay_link.connection.take_if(|it| !is_in_use && has_failed(it)) {
            self.outbox.close(connection.link);
        }
    }

    pub(crate) fn withdraw_invitation(&mut self) {
        (self.relay_link.wanted, self.relay_link.failure) = (Vec::new(), None);
        if self.invitation().is_some() {
            self.roster.access_mut().invitations.iter_mut().for_each(Issued::withdraw);
            self.announce_players();
        }
    }

    /// Call it after each update of the node's role, and before the transport takes that update's commands.
    pub(crate) fn update_relay_link(&mut self, is_host: bool) {
        if !is_host {
            (self.relay_link.wanted, self.relay_link.failure) = (Vec::new(), None);
        }
        let wanted = &self.relay_link.wanted;
        let relays = if wanted.is_empty() { Vec::from_iter(self.relay().cloned()) } else { wanted.clone() };
        let is_needed = self.outbox.take_dialled_by_key() || is_host || self.relay_link.given.is_some();
        let connection = &mut self.relay_link.connection;
        if let Some(old) = connection.take_if(|it| !it.relays.iter().any(|relay| relays.contains(relay))) {
            self.outbox.close(old.link);
        }
        if connection.is_none() && is_needed && self.relay_link.is_allowed && !relays.is_empty() {
            let link = self.outbox.connect_relay(relays.clone());
            *connection =
                Some(Connection { link, relays, status: RelayStatus::Connecting, answers_for: Vec::new() });
        }
        self.make_wanted_invitation();

        if let Some(connection) = &mut self.relay_link.connection {
            let issued = self.roster.access.invitations.as_ref().filter(|_| is_host);
            let invitations = issued.map(Issued::all).unwrap_or_default();
            if invitations != connection.answers_for {
                connection.answers_for.clone_from(&invitations);
                self.outbox.push(LinkCommand::AnswerInvitations(invitations));
            }
        }
    }

    fn make_wanted_invitation(&mut self) {
        let RelayLink { wanted, failure, connection: Some(connection), .. } = &mut self.relay_link else {
            return;
        };
        match (connection.status, connection.relays.first()) {
            _ if wanted.is_empty() => {}
            (RelayStatus::Connected, Some(relay)) => {
                wanted.clear();
                let issued = &mut self.roster.access_mut().invitations;
                *issued = Some(Issued::new(relay.clone(), issued.take()));
                self.announce_players();
            }
            (RelayStatus::Failed(error), _) => (*wanted, *failure) = (Vec::new(), Some(error)),
            _ => {}
        }
    }

    /// Stops answering for the room's invitations. The connection stays, to carry the goodbyes.
    pub(crate) fn stop_answering_invitations(&mut self) {
        if self.relay_link.connection.take().is_some() {
            self.outbox.push(LinkCommand::AnswerInvitations(Vec::new()));
        }
    }
}

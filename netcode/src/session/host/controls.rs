//! What only a host can do.

use super::Host;
use crate::core::impls::debug_with;
use crate::limits::{MAX_PLAYERS, MAX_SETUP_BYTES};
use crate::session::node_state::NodeState;
use crate::wire::check::sendable;
use crate::{Game, HandOverError, ObjectId, PlayerId, Refusal, Relay, SendError, TickEvent, Time};

/// The host's commands, from [`Node::as_host`](crate::Node::as_host). No message can carry one, so a
/// guest cannot give them.
pub struct HostControls<'a, G: Game> {
    pub(crate) host: &'a mut Host<G>,
    pub(crate) node: &'a mut NodeState<G>,
    pub(crate) now: Time,
}

debug_with!([G: Game] HostControls<'_, G>);

impl<G: Game> HostControls<'_, G> {
    /// Replaces what everyone is told about the room.
    pub fn set_lobby(&mut self, lobby: G::Lobby) -> Result<(), SendError> {
        if self.node.lobby.as_ref() != Some(&lobby) {
            sendable(&lobby, MAX_SETUP_BYTES)?;
            self.node.set_lobby(lobby);
        }
        Ok(())
    }

    /// Sets how many players the room takes. Nobody who is in it has to leave.
    pub fn set_capacity(&mut self, players: usize) {
        let capacity = players.min(MAX_PLAYERS) as u16;
        if std::mem::replace(&mut self.node.roster.capacity, capacity) != capacity {
            self.node.announce_players();
        }
    }

    /// Sets what a newcomer must give. Empty for nothing. Those who are in the room can leave and come back without it.
    pub fn set_password(&mut self, password: &str) {
        self.node.set_password(password.to_owned());
        self.node.announce_players();
    }

    /// Makes an invitation, unless the room has one. It connects to the quickest of `relays`, such as
    /// [`Relay::public`], and [`Node::invitation`](crate::Node::invitation) has it once that has answered. Otherwise
    /// [`Node::relay_status`](crate::Node::relay_status) says why not. A [`Network`](crate::Network) needs the
    /// `invitations` feature.
    ///
    /// A room keeps its relay for as long as any guest has come through it. An invited guest needs the password too.
    pub fn invite(&mut self, relays: Vec<Relay>) {
        self.node.invite(relays);
    }

    /// Makes the invitation admit nobody more. Those who are in the room stay.
    pub fn withdraw_invitation(&mut self) {
        self.node.withdraw_invitation();
    }

    /// Sets whether newcomers may come in while a match is loading or running, as they may at first. It holds for
    /// later matches and later hosts too.
    ///
    /// Someone who left during the match can still return to it; in a dedicated room, only if their object was kept.
    /// A master does not know of this, so a player whom it sends is refused like any other.
    pub fn set_late_joining(&mut self, is_allowed: bool) {
        self.node.roster.access_mut().refuses_late_joins = !is_allowed;
        self.node.announce_players();
    }

    /// Has everyone load a match, which begins when they have. One that is running is cancelled.
    ///
    /// In a split room every part plays it. A part that does not [lead](crate::Node::leads_parts) asks the one that does, which
    /// starts it unless a match is on by then.
    pub fn start(&mut self, setup: G::Setup) -> Result<(), SendError> {
        sendable(&setup, MAX_SETUP_BYTES)?;
        self.host.start_or_ask(self.node, self.now, setup);
        Ok(())
    }

    /// Begins without those who are still loading. They join in when they are done.
    pub fn stop_waiting(&mut self) {
        self.host.stop_waiting();
    }

    /// Ends the match with the state that it has now.
    ///
    /// In a split room the part that leads ends it for all, and [`Event::Finished`](crate::Event::Finished) comes once their
    /// last entries have, within 0.6 s.
    pub fn finish(&mut self) {
        self.host.finish(self.node, self.now);
    }

    /// Ends the match with no result.
    pub fn cancel(&mut self) {
        self.host.cancel(self.node);
    }

    /// Removes a player, who may come back.
    pub fn kick(&mut self, player: PlayerId) {
        if self.node.roster.guests().any(|guest| guest.id == player) {
            self.host.dismiss(self.node, player, Some(Refusal::Kicked));
        }
    }

    /// Removes a player, and for as long as the room lasts refuses their key, and their IP address unless
    /// another player has it too.
    pub fn ban(&mut self, player: PlayerId) {
        if self.node.roster.guests().any(|guest| guest.id == player) {
            self.node.roster.ban(player);
            self.host.dismiss(self.node, player, Some(Refusal::Banned));
        }
    }

    /// Makes a guest the host, between matches. This node stays in the room as a guest. The ids, the lobby, the bans and
    /// the password stay as they are, and everyone gets [`Event::HostChanged`](crate::Event::HostChanged).
    ///
    /// It goes ahead only once every player whom the host hears has opened a link to that guest. If that takes longer
    /// than [`HAND_OVER_TIMEOUT`](crate::limits::HAND_OVER_TIMEOUT), if the guest leaves or does not answer, or if a
    /// match is started first, this node stays the host and gets
    /// [`Event::HandOverFailed`](crate::Event::HandOverFailed).
    pub fn hand_over(&mut self, player: PlayerId) -> Result<(), HandOverError> {
        self.host.begin_hand_over(self.node, self.now, player)
    }

    /// Adds an object on the next tick. Like the next three, it does nothing unless a match has begun, and a value
    /// that cannot be sent closes the node with [`CloseReason::Unsendable`](crate::CloseReason::Unsendable).
    ///
    /// For a player's own objects, [`Game::seat`] is simpler.
    pub fn spawn(&mut self, owner: Option<PlayerId>, object: G::Object) {
        self.push(TickEvent::Spawn(owner, object));
    }

    /// The same with an id of the host's choosing. It replaces any object that has the id.
    pub fn insert(&mut self, id: ObjectId, owner: Option<PlayerId>, object: G::Object) {
        self.push(TickEvent::Insert(id, owner, object));
    }

    /// Removes an object on the next tick.
    pub fn remove(&mut self, object: ObjectId) {
        self.push(TickEvent::Remove(object));
    }

    /// Puts one of the game's own events into the next tick.
    pub fn emit(&mut self, event: G::Event) {
        self.push(TickEvent::Game(event));
    }

    fn push(&mut self, event: TickEvent<G>) {
        let is_sendable = match &event {
            TickEvent::Spawn(_, object) | TickEvent::Insert(.., object) => {
                self.node.require("object", sendable(object, MAX_SETUP_BYTES))
            }
            TickEvent::Game(event) => self.node.require("event", sendable(event, MAX_SETUP_BYTES)),
            _ => true,
        };
        match &mut self.host.authority {
            Some(authority) => authority.events.extend(is_sendable.then_some(event)),
            None => tracing::warn!("dropped a host's event, because no match has begun"),
        }
    }
}

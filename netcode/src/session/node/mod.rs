//! One machine's part in a room.

mod dedicated;
mod machine;
mod parts;
mod queries;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use self::machine::{Loader, StoredPilot};
use crate::core::impls::debug_with;
use crate::core::roster::Roster;
use crate::limits::{MAX_NAME_CHARS, MAX_PROFILE_BYTES, MAX_SETUP_BYTES};
use crate::online::{MasterAddress, Wish};
use crate::session::guest::{Guest, HostAddress, MasterClient};
use crate::session::handshake::{Caller, Handshakes, Request, not_a_master};
use crate::session::host::{Host, HostControls, Spectators};
use crate::session::node_state::NodeState;
use crate::wire::check::{sendable, sendable_input};
use crate::wire::master::Ask;
use crate::wire::messages::{Referral, ToGuest};
use crate::{
    BY_KEY, CloseReason, Config, Delivery, Event, Game, Invitation, LinkCommand, LinkEvent, LinkId, ObjectId,
    Recipient, RoomConfig, SendError, State, Time, clean_text,
};

/// The longest wait between a node's updates.
const IDLE_INTERVAL: Duration = Duration::from_millis(50);
/// A longer gap between updates means that this machine stalled, and not that its peers fell silent.
const STALL: Duration = Duration::from_millis(200);

enum Role<G: Game> {
    Host(Box<Host<G>>),
    Guest(Box<Guest<G>>),
    Closed,
}

/// Where a node stands with its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// Calling the host for the first time.
    Joining,
    /// Hosting, or hearing the host.
    Connected,
    /// Looking for the host, or for a successor.
    Searching {
        /// Whether [`Node::go_on_alone`] would work.
        can_go_on_alone: bool,
    },
    /// Out of the room for good.
    Closed,
}

/// A host or a guest; which of the two can change during its life.
///
/// It owns no socket and reads no clock. Its owner hands it what the transport reports
/// ([`handle`](Self::handle)), calls [`update`](Self::update) after that and by each
/// [`deadline`](Self::deadline), and passes on its [commands](Self::poll_command).
/// [`Network::pump`](crate::Network::pump) does all of it.
pub struct Node<G: Game> {
    state: NodeState<G>,
    role: Role<G>,
    handshakes: Handshakes,
    spectators: Spectators<G>,
    /// The time of the last update.
    now: Time,
    /// The last input that was found fit to send.
    checked_input: G::Input,
    loader: Option<Loader<G>>,
    pilot: Option<StoredPilot<G>>,
}

debug_with!([G: Game] Node<G>: status(), me(), host_id(), room_id(), match_id());

impl<G: Game> Node<G> {
    fn new(mut state: NodeState<G>, role: Role<G>, now: Time) -> Self {
        let checked_input = G::Input::default();
        state.require("input", sendable_input(&checked_input));
        state.require("profile", sendable(&state.config.profile, MAX_PROFILE_BYTES));
        state.require("lobby", state.lobby.as_ref().map_or(Ok(0), |lobby| sendable(lobby, MAX_SETUP_BYTES)));
        let (handshakes, spectators) = (Handshakes::default(), Spectators::new());
        let mut node =
            Self { state, role, handshakes, spectators, now, checked_input, loader: None, pilot: None };
        node.close_on_fault();
        node
    }

    /// Opens a room.
    pub fn host(config: Config<G>, room: RoomConfig<G>, now: Time) -> Self {
        let mut node = NodeState::new(config);
        node.roster = Roster::new(room.id, room.capacity);
        node.set_lobby(room.lobby);
        node.set_password(node.config.password.clone());
        let host = if room.dedicated { Host::new() } else { Host::of_a_player(&mut node) };
        if !room.dedicated {
            let Config { key, name, profile, seats, .. } = &node.config;
            node.me = Some(node.roster.add(*key, name, profile.clone(), *seats));
            node.roster.host = node.me;
        }
        node.announce_players();
        Self::new(node, Role::Host(Box::new(host)), now)
    }

    /// Joins the room at whichever of these addresses answers first.
    pub fn join(config: Config<G>, addresses: Vec<SocketAddr>, now: Time) -> Self {
        let guest = Guest::new(now, HostAddress { addresses, key: None });
        Self::new(NodeState::new(config), Role::Guest(Box::new(guest)), now)
    }

    /// Joins the room of an invitation, through its relay. A [`Network`](crate::Network) needs the `invitations` feature
    /// for that.
    pub fn join_invited(config: Config<G>, invitation: Invitation, now: Time) -> Self {
        let mut node = Self::join(config, vec![BY_KEY], now);
        node.state.relay_link.given = Some(invitation);
        node.allow_relay();
        node
    }

    /// Lets a guest from the LAN use the room's relay when the host changes, which is its only way to the invited
    /// guests. Without this, or an invitation of its own, a node never calls a relay.
    pub fn allow_relay(&mut self) {
        self.state.relay_link.is_allowed = true;
    }

    /// Calls one more address, while no link has opened to those that [`join`](Self::join) was given.
    pub fn add_host_address(&mut self, address: SocketAddr) {
        if let Role::Guest(guest) = &mut self.role {
            guest.add_host_address(address);
        }
    }

    /// Asks a master for a place, waits in its queue if need be, and joins the room that it names.
    pub fn find(mut config: Config<G>, master: MasterAddress, wish: Wish, now: Time) -> Self {
        if let Wish::Watch(_) = wish {
            config.seats = 0;
        }
        let guest = Guest::through_master(now, MasterClient::new(master, Ask::Wish(wish)));
        Self::new(NodeState::new(config), Role::Guest(Box::new(guest)), now)
    }

    /// Takes what the transport reports. Any bytes are safe.
    pub fn handle(&mut self, now: Time, event: LinkEvent) {
        if let LinkEvent::Datagram(_, bytes) | LinkEvent::Message(_, bytes) = &event {
            self.state.stats.bytes_received += bytes.len() as u64;
        }
        if let LinkEvent::Closed(link) = &event {
            self.state.relay_link.paths.remove(link);
        }
        match (event, &mut self.role) {
            (LinkEvent::Opened(link, ..), Role::Closed) => self.state.outbox.close(link),
            (_, Role::Closed) => {}
            (LinkEvent::Relay(link, outcome), _) => self.state.relay_link.hear(link, outcome),
            (LinkEvent::Path(link, path), _) => _ = self.state.relay_link.paths.insert(link, path),
            (LinkEvent::Opened(link @ LinkId::Accepted(_), address, key), _) => {
                self.handshakes.begin(&mut self.state.outbox, Caller { link, address, key, since: now });
            }
            (LinkEvent::Message(link, bytes), _) if self.handshakes.has(link) => {
                let version = self.state.version();
                if let Some((caller, request)) =
                    self.handshakes.message(&mut self.state.outbox, version, link, &bytes)
                {
                    self.receive(now, caller, request);
                }
            }
            (LinkEvent::Closed(link), _) if self.handshakes.has(link) => self.handshakes.forget(link),
            (event, _) if self.spectators.has(event.link()) => {
                self.spectators.handle(&mut self.state, now, event)
            }
            (event, Role::Host(host)) => {
                let referral = host.handle(&mut self.state, now, event);
                self.follow(now, referral);
            }
            (event, Role::Guest(guest)) => {
                if let Err(reason) = guest.handle(&mut self.state, now, event) {
                    self.close(reason);
                }
            }
        }
    }

    fn receive(&mut self, now: Time, caller: Caller, request: Request<G>) {
        let node = &mut self.state;
        match (request, &mut self.role) {
            (Request::Hello(hello, _), Role::Host(host)) => host.admit(node, now, caller, hello),
            (Request::Hello(hello, _), Role::Guest(guest)) => guest.vote(node, now, caller, hello),
            (Request::Claim(claim), Role::Host(host)) => {
                let referral = host.handle_claim(node, now, caller, claim);
                self.follow(now, referral);
            }
            (Request::Claim(claim), Role::Guest(guest)) => guest.handle_claim(node, now, caller, claim),
            (Request::Status | Request::Admin(..), _) => not_a_master(&mut node.outbox, caller.link),
            _ => node.outbox.close(caller.link),
        }
    }

    /// Goes on as a guest, if this node has stepped down.
    fn follow(&mut self, now: Time, referral: Option<Referral>) {
        if let Some(referral) = referral {
            self.role = Role::Guest(Box::new(Guest::referred(now, referral)));
        }
    }

    /// Does all that is due. For each new tick, `pilot` gives the input of each of this player's
    /// objects, from the state that the tick follows. [`Config::input_delay`] makes it act on a later tick.
    pub fn update(&mut self, now: Time, mut pilot: impl FnMut(&State<G>, ObjectId) -> G::Input) {
        self.close_on_fault();
        self.run_loader();
        let mut input_check = Ok(());
        let mut pilot = |state: &State<G>, object| {
            let input = pilot(state, object);
            if input != self.checked_input {
                match sendable_input(&input) {
                    Ok(()) => self.checked_input = input,
                    Err(error) => {
                        input_check = Err(error);
                        return G::Input::default();
                    }
                }
            }
            input
        };
        let pause = now - self.now;
        self.now = self.now.max(now);
        self.handshakes.close_timed_out(&mut self.state.outbox, now);
        match &mut self.role {
            Role::Host(host) => {
                if pause > STALL {
                    host.discount_pause(pause, now);
                }
                host.update(&mut self.state, now, &mut pilot);
            }
            Role::Guest(guest) => {
                if pause > STALL {
                    guest.discount_pause(pause, now);
                }
                match guest.update(&mut self.state, now, &mut pilot) {
                    Ok(false) => {}
                    Ok(true) => self.promote(false),
                    Err(reason) => self.close(reason),
                }
            }
            Role::Closed => {}
        }
        self.state.require("input", input_check);
        self.close_on_fault();
        if !matches!(self.role, Role::Closed) {
            self.state.update_relay_link(self.is_host());
        }
        let stream = match &self.role {
            Role::Host(host) => host.stream(now),
            Role::Guest(guest) => guest.stream(now),
            Role::Closed => None,
        };
        self.spectators.update(&mut self.state, now, stream);
    }

    fn promote(&mut self, is_alone: bool) {
        if let (Role::Guest(guest), Some(me)) = (&mut self.role, self.state.me) {
            let takeover = guest.promote(&mut self.state, self.now, is_alone);
            self.role = Role::Host(Box::new(Host::take_over(&mut self.state, self.now, me, takeover)));
        }
    }

    fn close_on_fault(&mut self) {
        if let Some(fault) = self.state.fault.take() {
            tracing::error!("{fault}");
            self.close(fault);
        }
    }

    fn close(&mut self, reason: CloseReason) {
        match std::mem::replace(&mut self.role, Role::Closed) {
            Role::Host(mut host) => host.close_all(&mut self.state, &ToGuest::Goodbye),
            Role::Guest(mut guest) => guest.leave(&mut self.state, self.now),
            Role::Closed => return,
        }
        // The master knows whether a split room goes on in another part.
        let last = if self.state.roster.is_split { ToGuest::Relocate(None, None) } else { ToGuest::Goodbye };
        self.spectators.close(&mut self.state, &last);
        self.state.stop_answering_invitations();
        self.state.current = None;
        self.state.pending_messages.forget(|_| true);
        self.state.events.push_back(Event::Closed(reason));
    }

    /// When [`update`](Self::update) is next due.
    pub fn deadline(&self) -> Time {
        let next = match &self.role {
            Role::Host(host) => host.deadline(&self.state),
            Role::Guest(guest) => guest.deadline(),
            Role::Closed => None,
        };
        next.into_iter().fold(self.now + IDLE_INTERVAL, Time::min)
    }

    /// The next thing for the transport to do.
    pub fn poll_command(&mut self) -> Option<LinkCommand> {
        let command = self.state.outbox.pop()?;
        match &command {
            LinkCommand::Datagram(_, bytes) | LinkCommand::Message(_, bytes) => {
                self.state.stats.bytes_sent += bytes.len() as u64;
            }
            LinkCommand::Close(link) => _ = self.state.relay_link.paths.remove(link),
            _ => {}
        }
        Some(command)
    }

    /// The next thing for the game to know.
    pub fn poll_event(&mut self) -> Option<Event<G>> {
        self.close_on_fault();
        self.state.events.pop_front()
    }

    /// Hands over the match that [`Event::Load`] asked for. If another has replaced it since, it is dropped.
    pub fn loaded(&mut self, setup: &Arc<G::Setup>, game: G) {
        let node = &mut self.state;
        let Some(current) = node.current.as_mut().filter(|current| Arc::ptr_eq(&current.setup, setup)) else {
            return;
        };
        current.game.get_or_insert(game);
        let id = current.id;
        match (&mut self.role, node.me) {
            (Role::Host(host), Some(me)) => host.mark_loaded(node, me, id),
            (Role::Guest(guest), _) => guest.tell_loaded(node),
            _ => {}
        }
    }

    /// Changes this player's name and profile.
    pub fn set_profile(&mut self, name: &str, profile: G::Profile) -> Result<(), SendError> {
        sendable(&profile, MAX_PROFILE_BYTES)?;
        let node = &mut self.state;
        node.config.name = clean_text(name, MAX_NAME_CHARS);
        node.config.profile = profile.clone();
        match (&mut self.role, node.me) {
            (Role::Host(_), Some(me)) => {
                node.roster.describe(me, name, profile);
                node.announce_players();
            }
            (Role::Guest(guest), _) => guest.tell_profile(node, self.now),
            _ => {}
        }
        Ok(())
    }

    /// Sends one of the game's messages, by way of the host.
    ///
    /// A reliable one waits while there is no host, and a guest's are paced to
    /// [`MESSAGES_PER_SECOND`](crate::limits::MESSAGES_PER_SECOND). Before leaving, wait for
    /// [`pending_messages`](Self::pending_messages) to reach zero if they must all arrive.
    pub fn send(&mut self, to: Recipient, delivery: Delivery, message: G::Message) -> Result<(), SendError> {
        let bytes = sendable(&message, delivery.limit())?;
        let (node, now) = (&mut self.state, self.now);
        let Some(message) = self.spectators.send(node, to, message) else { return Ok(()) };
        let to = match to {
            Recipient::Everyone if node.me.is_none() && matches!(self.role, Role::Host(_)) => {
                node.broadcasts.push((None, message.clone()));
                Recipient::All
            }
            Recipient::Everyone => Recipient::All,
            to => to,
        };
        match (&mut self.role, delivery) {
            (Role::Closed, _) => return Err(SendError::Closed),
            (Role::Host(host), _) if matches!(to, Recipient::Part(_) | Recipient::Parts) => {
                host.parts.iter().for_each(|parts| parts.send(node, to, &message))
            }
            (Role::Host(_), _) if to == Recipient::Host => {}
            (Role::Host(host), Delivery::Unreliable) => {
                host.relay_unreliable(node, now, node.me, to, message)
            }
            (Role::Guest(guest), Delivery::Unreliable) => guest.send_unreliable(node, now, to, message),
            (Role::Host(host), Delivery::Reliable) => {
                node.pending_messages.push(to, message, bytes)?;
                host.post_own(node, now);
            }
            (Role::Guest(guest), Delivery::Reliable) => {
                node.pending_messages.push(to, message, bytes)?;
                guest.flush_stream(node, now);
            }
        }
        Ok(())
    }

    /// Leaves the room. If this player was hosting it, another takes over.
    pub fn leave(&mut self) {
        self.close(CloseReason::Left);
    }

    /// Stops looking for the host, and hosts the room, with any match from its last confirmed tick. It does nothing
    /// unless [`status`](Self::status) offers it. If the others can be reached again, the two rooms become one when
    /// that match is over.
    pub fn go_on_alone(&mut self) {
        if self.status() == (Status::Searching { can_go_on_alone: true }) {
            self.promote(true);
        }
    }

    /// The host's commands, if this node is the host now. There are none during the last round trip of a
    /// [hand-over](HostControls::hand_over), since the next host would not hear of them.
    pub fn as_host(&mut self) -> Option<HostControls<'_, G>> {
        match &mut self.role {
            Role::Host(host) if !host.is_stepping_down() => {
                Some(HostControls { host, node: &mut self.state, now: self.now })
            }
            _ => None,
        }
    }

    #[cfg(feature = "testing")]
    pub(crate) fn as_guest(&mut self) -> Option<&mut Guest<G>> {
        match &mut self.role {
            Role::Guest(guest) => Some(guest),
            _ => None,
        }
    }
}

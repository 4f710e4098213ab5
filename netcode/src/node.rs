//! One machine's part in a room.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use crate::door::{Caller, Door, Errand};
use crate::guest::{Guest, HostAddress};
use crate::host::{Host, HostControls};
use crate::limits::{MAX_NAME_CHARS, MAX_PROFILE_BYTES};
use crate::member::Member;
use crate::roster::Roster;
use crate::wire::messages::ToGuest;
use crate::{
    CloseReason, Config, Delivery, Event, Frame, Game, LinkCommand, LinkEvent, LinkId, LinkQuality, MatchId,
    ObjectId, Player, PlayerId, Recipient, RoomConfig, RoomId, State, Stats, Time, TooLarge, clean_text,
};

/// The longest that a node asks to be left alone.
const IDLE_INTERVAL: Duration = Duration::from_millis(50);
/// A longer gap between updates means that this machine stalled, and not that its peers fell silent.
const STALL: Duration = Duration::from_millis(200);

enum Role<G: Game> {
    Host(Box<Host<G>>),
    Guest(Box<Guest<G>>),
    Closed,
}

/// Where a node stands with its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    member: Member<G>,
    role: Role<G>,
    door: Door,
    /// The time of the last update.
    now: Time,
}

impl<G: Game> Node<G> {
    /// Opens a room.
    pub fn host(config: Config<G>, room: RoomConfig<G>, now: Time) -> Self {
        let mut member = Member::new(config);
        member.roster = Roster::new(room.id, room.capacity);
        member.lobby = Some(room.lobby);
        if !room.dedicated {
            let Config { key, name, profile, seats, .. } = &member.config;
            member.me = Some(member.roster.add(*key, name, profile.clone(), *seats));
            member.roster.host = member.me;
        }
        member.events.push_back(Event::Joined);
        member.announce_players();
        Self { member, role: Role::Host(Box::new(Host::new())), door: Door::default(), now }
    }

    /// Joins the room at whichever of these addresses answers first.
    pub fn join(config: Config<G>, addresses: Vec<SocketAddr>, now: Time) -> Self {
        let guest = Guest::new(now, HostAddress { addresses, key: None });
        Self { member: Member::new(config), role: Role::Guest(Box::new(guest)), door: Door::default(), now }
    }

    /// Takes what the transport reports. Any bytes are safe.
    pub fn handle(&mut self, now: Time, event: LinkEvent) {
        if let LinkEvent::Datagram(_, bytes) | LinkEvent::Message(_, bytes) = &event {
            self.member.stats.bytes_received += bytes.len() as u64;
        }
        match (event, &mut self.role) {
            (LinkEvent::Opened(link, ..), Role::Closed) => self.member.outbox.close(link),
            (_, Role::Closed) => {}
            (LinkEvent::Opened(link @ LinkId::Accepted(_), address, key), _) => {
                self.door.open(&mut self.member, Caller { link, address, key, since: now });
            }
            (LinkEvent::Message(link, bytes), _) if self.door.has(link) => {
                if let Some((caller, errand)) = self.door.message(&mut self.member, link, &bytes) {
                    self.receive(now, caller, errand);
                }
            }
            (LinkEvent::Closed(link), _) if self.door.has(link) => self.door.forget(link),
            (event, Role::Host(host)) => host.handle(&mut self.member, now, event),
            (event, Role::Guest(guest)) => {
                if let Err(reason) = guest.handle(&mut self.member, now, event) {
                    self.close(reason);
                }
            }
        }
    }

    fn receive(&mut self, now: Time, caller: Caller, errand: Errand<G>) {
        let member = &mut self.member;
        match (errand, &mut self.role) {
            (Errand::Hello(hello), Role::Host(host)) => host.admit(member, now, caller, hello),
            (Errand::Hello(hello), Role::Guest(guest)) => guest.vote(member, now, caller, hello),
            (Errand::Superseded(room, epoch), Role::Host(host)) => {
                member.outbox.close(caller.link);
                if let Some(successor) = host.superseded(member, caller.key, room, epoch) {
                    member.roster.host = Some(successor);
                    let host = HostAddress { addresses: vec![caller.address], key: Some(caller.key) };
                    self.role = Role::Guest(Box::new(Guest::new(now, host)));
                }
            }
            _ => member.outbox.close(caller.link),
        }
    }

    /// Does all that is due. For each new tick, `pilot` gives the input of each of this player's
    /// objects, from the state that the tick follows.
    pub fn update(&mut self, now: Time, mut pilot: impl FnMut(&State<G>, ObjectId) -> G::Input) {
        let pause = now - self.now;
        self.now = self.now.max(now);
        self.door.close_older_than_timeout(&mut self.member, now);
        match &mut self.role {
            Role::Host(host) => {
                if pause > STALL {
                    host.excuse(pause, now);
                }
                host.update(&mut self.member, now, &mut pilot);
            }
            Role::Guest(guest) => {
                if pause > STALL {
                    guest.excuse(pause, now);
                }
                match guest.update(&mut self.member, now, &mut pilot) {
                    Ok(false) => {}
                    Ok(true) => self.promote(),
                    Err(reason) => self.close(reason),
                }
            }
            Role::Closed => {}
        }
    }

    fn promote(&mut self) {
        if let (Role::Guest(guest), Some(me)) = (&mut self.role, self.member.me) {
            let takeover = guest.promote(&mut self.member, self.now);
            self.role = Role::Host(Box::new(Host::take_over(&mut self.member, self.now, me, takeover)));
        }
    }

    fn close(&mut self, reason: CloseReason) {
        match std::mem::replace(&mut self.role, Role::Closed) {
            Role::Host(mut host) => host.close_all(&mut self.member, &ToGuest::Goodbye),
            Role::Guest(mut guest) => guest.leave(&mut self.member, self.now),
            Role::Closed => return,
        }
        self.member.current = None;
        self.member.events.push_back(Event::Closed(reason));
    }

    /// When [`update`](Self::update) is next due.
    pub fn deadline(&self) -> Time {
        let next = match &self.role {
            Role::Host(host) => host.deadline(),
            Role::Guest(guest) => guest.deadline(),
            Role::Closed => None,
        };
        next.into_iter().fold(self.now + IDLE_INTERVAL, Time::min)
    }

    /// The next thing for the transport to do.
    pub fn poll_command(&mut self) -> Option<LinkCommand> {
        let command = self.member.outbox.pop()?;
        if let LinkCommand::Datagram(_, bytes) | LinkCommand::Message(_, bytes) = &command {
            self.member.stats.bytes_sent += bytes.len() as u64;
        }
        Some(command)
    }

    /// The next thing for the game to know.
    pub fn poll_event(&mut self) -> Option<Event<G>> {
        self.member.events.pop_front()
    }

    /// Hands over the match that [`Event::Load`] asked for. If another has replaced it since, it is dropped.
    pub fn loaded(&mut self, setup: &Arc<G::Setup>, game: G) {
        let member = &mut self.member;
        let Some(current) = member.current.as_mut().filter(|current| Arc::ptr_eq(&current.setup, setup))
        else {
            return;
        };
        current.game.get_or_insert(game);
        let id = current.id;
        match (&mut self.role, member.me) {
            (Role::Host(host), Some(me)) => host.mark_loaded(member, me, id),
            (Role::Guest(guest), _) => guest.tell_loaded(member),
            _ => {}
        }
    }

    /// Changes this player's name and profile.
    pub fn set_profile(&mut self, name: &str, profile: G::Profile) -> Result<(), TooLarge> {
        TooLarge::check(&profile, MAX_PROFILE_BYTES)?;
        let member = &mut self.member;
        member.config.name = clean_text(name, MAX_NAME_CHARS);
        member.config.profile = profile.clone();
        match (&mut self.role, member.me) {
            (Role::Host(host), Some(me)) => {
                member.roster.describe(me, name, profile);
                host.roster_changed(member);
            }
            (Role::Guest(guest), _) => guest.tell_profile(member),
            _ => {}
        }
        Ok(())
    }

    /// Sends one of the game's messages, by way of the host. With no link to the host it is dropped.
    pub fn send(&mut self, to: Recipient, delivery: Delivery, message: G::Message) -> Result<(), TooLarge> {
        let member = &mut self.member;
        match &mut self.role {
            Role::Host(host) => host.route(member, self.now, member.me, to, delivery, message)?,
            Role::Guest(guest) => {
                TooLarge::check(&message, delivery.limit())?;
                guest.send(member, self.now, to, delivery, message);
            }
            Role::Closed => {}
        }
        Ok(())
    }

    /// Leaves the room. If this player was hosting it, another takes over.
    pub fn leave(&mut self) {
        self.close(CloseReason::Left);
    }

    /// Stops looking for the host, and hosts the match from its last confirmed tick. It does nothing
    /// unless [`status`](Self::status) offers it.
    pub fn go_on_alone(&mut self) {
        if self.status() == (Status::Searching { can_go_on_alone: true }) {
            self.promote();
        }
    }

    /// The host's commands, if this node is the host now.
    pub fn as_host(&mut self) -> Option<HostControls<'_, G>> {
        match &mut self.role {
            Role::Host(host) => Some(HostControls { host, member: &mut self.member, now: self.now }),
            _ => None,
        }
    }

    pub(crate) fn as_guest(&mut self) -> Option<&mut Guest<G>> {
        match &mut self.role {
            Role::Guest(guest) => Some(guest),
            _ => None,
        }
    }
}

/// What a node can be asked.
impl<G: Game> Node<G> {
    /// Where this node stands with its room.
    pub fn status(&self) -> Status {
        match &self.role {
            Role::Host(_) => Status::Connected,
            Role::Guest(guest) => guest.status(&self.member, self.now),
            Role::Closed => Status::Closed,
        }
    }

    /// Whether this node is the host now.
    pub fn is_host(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    /// This player's id. None until joined, and for a dedicated host.
    pub fn me(&self) -> Option<PlayerId> {
        self.member.me
    }

    /// The hosting player's id. None until joined, and in a dedicated room.
    pub fn host_id(&self) -> Option<PlayerId> {
        self.member.roster.host
    }

    /// The address at which a guest has reached its host.
    pub fn host_address(&self) -> Option<SocketAddr> {
        self.guest()?.host_address()
    }

    /// None until joined.
    pub fn room_id(&self) -> Option<RoomId> {
        self.member.has_joined().then_some(self.member.roster.room)
    }

    /// How many players the room takes.
    pub fn capacity(&self) -> usize {
        self.member.roster.capacity.into()
    }

    /// The players, in the order in which they joined.
    pub fn players(&self) -> impl Iterator<Item = &Player<G::Profile>> {
        self.member.roster.members()
    }

    /// One of the players.
    pub fn player(&self, id: PlayerId) -> Option<&Player<G::Profile>> {
        self.players().find(|player| player.id == id)
    }

    /// A player's round trip to the host.
    pub fn ping(&self, player: PlayerId) -> Option<Duration> {
        self.member.pings.get(&player).copied()
    }

    /// What the host says about the room. None until joined.
    pub fn lobby(&self) -> Option<&G::Lobby> {
        self.member.lobby.as_ref()
    }

    /// The match that is loading or running.
    pub fn match_id(&self) -> Option<MatchId> {
        self.member.match_id()
    }

    /// What to draw. None unless a match is running.
    pub fn frame(&self) -> Option<Frame<G>> {
        match &self.role {
            Role::Host(host) => host.authority.as_ref()?.frame(),
            Role::Guest(guest) => guest.frame(),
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

    /// Counts since this node was made.
    pub fn stats(&self) -> &Stats {
        &self.member.stats
    }

    pub(crate) fn stats_mut(&mut self) -> &mut Stats {
        &mut self.member.stats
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

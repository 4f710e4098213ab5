//! One machine's part in a room.

mod dedicated;
mod queries;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use crate::door::{Caller, Door, Errand, not_a_master};
use crate::guest::{Guest, HostAddress, Online};
use crate::host::{Gallery, Host, HostControls};
use crate::limits::{MAX_NAME_CHARS, MAX_PROFILE_BYTES};
use crate::member::Member;
use crate::online::{MasterAddress, Wish};
use crate::roster::Roster;
use crate::wire::master::Ask;
use crate::wire::messages::{Referral, ToGuest};
use crate::{
    CloseReason, Config, Delivery, Event, Game, LinkCommand, LinkEvent, LinkId, ObjectId, Recipient,
    RoomConfig, State, Time, TooLarge, clean_text,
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
    gallery: Gallery<G>,
    /// The time of the last update.
    now: Time,
}

impl<G: Game> Node<G> {
    fn new(member: Member<G>, role: Role<G>, now: Time) -> Self {
        Self { member, role, door: Door::default(), gallery: Gallery::new(), now }
    }

    /// Opens a room.
    pub fn host(config: Config<G>, room: RoomConfig<G>, now: Time) -> Self {
        let mut member = Member::new(config);
        member.roster = Roster::new(room.id, room.capacity);
        member.set_lobby(room.lobby);
        member.set_password(member.config.password.clone());
        let host = if room.dedicated { Host::new() } else { Host::of_a_player(&mut member) };
        if !room.dedicated {
            let Config { key, name, profile, seats, .. } = &member.config;
            member.me = Some(member.roster.add(*key, name, profile.clone(), *seats));
            member.roster.host = member.me;
        }
        member.announce_players();
        Self::new(member, Role::Host(Box::new(host)), now)
    }

    /// Joins the room at whichever of these addresses answers first.
    pub fn join(config: Config<G>, addresses: Vec<SocketAddr>, now: Time) -> Self {
        let guest = Guest::new(now, HostAddress { addresses, key: None });
        Self::new(Member::new(config), Role::Guest(Box::new(guest)), now)
    }

    /// Calls one more address, while nobody has picked up at those that [`join`](Self::join) was given.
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
        let guest = Guest::through_master(now, Online::new(master, Ask::Wish(wish)));
        Self::new(Member::new(config), Role::Guest(Box::new(guest)), now)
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
                self.door.open(&mut self.member.outbox, Caller { link, address, key, since: now });
            }
            (LinkEvent::Message(link, bytes), _) if self.door.has(link) => {
                let version = self.member.version();
                if let Some((caller, errand)) =
                    self.door.message(&mut self.member.outbox, version, link, &bytes)
                {
                    self.receive(now, caller, errand);
                }
            }
            (LinkEvent::Closed(link), _) if self.door.has(link) => self.door.forget(link),
            (event, _) if self.gallery.has(event.link()) => self.gallery.handle(&mut self.member, now, event),
            (event, Role::Host(host)) => {
                let referral = host.handle(&mut self.member, now, event);
                self.follow(now, referral);
            }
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
            (Errand::Hello(hello, _), Role::Host(host)) => host.admit(member, now, caller, hello),
            (Errand::Hello(hello, _), Role::Guest(guest)) => guest.vote(member, now, caller, hello),
            (Errand::Claim(claim), Role::Host(host)) => {
                let referral = host.hear_claim(member, now, caller, claim);
                self.follow(now, referral);
            }
            (Errand::Claim(claim), Role::Guest(guest)) => guest.hear_claim(member, now, caller, claim),
            (Errand::Status, _) => not_a_master(&mut member.outbox, caller.link),
            _ => member.outbox.close(caller.link),
        }
    }

    /// Goes on as a guest, if this node has stepped down.
    fn follow(&mut self, now: Time, referral: Option<Referral>) {
        if let Some(referral) = referral {
            self.role = Role::Guest(Box::new(Guest::referred(now, referral)));
        }
    }

    /// Does all that is due. For each new tick, `pilot` gives the input of each of this player's
    /// objects, from the state that the tick follows.
    pub fn update(&mut self, now: Time, mut pilot: impl FnMut(&State<G>, ObjectId) -> G::Input) {
        let pause = now - self.now;
        self.now = self.now.max(now);
        self.door.close_older_than_timeout(&mut self.member.outbox, now);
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
                    Ok(true) => self.promote(false),
                    Err(reason) => self.close(reason),
                }
            }
            Role::Closed => {}
        }
        let stream = match &self.role {
            Role::Host(host) => host.stream(now),
            Role::Guest(guest) => guest.stream(now),
            Role::Closed => None,
        };
        self.gallery.update(&mut self.member, now, stream);
    }

    fn promote(&mut self, is_alone: bool) {
        if let (Role::Guest(guest), Some(me)) = (&mut self.role, self.member.me) {
            let takeover = guest.promote(&mut self.member, self.now, is_alone);
            self.role = Role::Host(Box::new(Host::take_over(&mut self.member, self.now, me, takeover)));
        }
    }

    fn close(&mut self, reason: CloseReason) {
        match std::mem::replace(&mut self.role, Role::Closed) {
            Role::Host(mut host) => host.close_all(&mut self.member, &ToGuest::Goodbye),
            Role::Guest(mut guest) => guest.leave(&mut self.member, self.now),
            Role::Closed => return,
        }
        self.gallery.close(&mut self.member, &ToGuest::Goodbye);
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
            (Role::Host(_), Some(me)) => {
                member.roster.describe(me, name, profile);
                member.announce_players();
            }
            (Role::Guest(guest), _) => guest.tell_profile(member),
            _ => {}
        }
        Ok(())
    }

    /// Sends one of the game's messages, by way of the host. With no link to the host it is dropped.
    ///
    /// The host removes a guest that sends more than [`MESSAGES_PER_SECOND`](crate::limits::MESSAGES_PER_SECOND)
    /// reliable ones.
    pub fn send(&mut self, to: Recipient, delivery: Delivery, message: G::Message) -> Result<(), TooLarge> {
        TooLarge::check(&message, delivery.limit())?;
        let member = &mut self.member;
        let Some(message) = self.gallery.send(member, to, message) else { return Ok(()) };
        match &mut self.role {
            Role::Host(host) => host.route(member, self.now, member.me, to, delivery, message),
            Role::Guest(guest) => guest.send(member, self.now, to, delivery, message),
            Role::Closed => {}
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

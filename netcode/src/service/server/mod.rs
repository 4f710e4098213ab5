//! A dedicated server: many rooms on one port, alone or as one of a master's.
//!
//! A game implements [`Venue`], and runs the [`Server`] with [`Network::drive`](crate::Network::drive), after
//! [`allow_links`](crate::Network::allow_links) for as many as it takes.

mod admin;
mod admission;
mod bans;
mod config;
mod migration;
mod part_links;
mod pending_restore;
mod registration;
pub(crate) mod share;
mod submissions;
mod usage;

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use self::bans::ServerBans;
pub use self::config::{Membership, ServerConfig};
use self::part_links::{PartLinks, PartList};
use self::pending_restore::PendingRestore;
use self::registration::Registration;
pub use self::registration::Standing;
pub use self::submissions::{Spool, SpoolEvent, Submission};
use crate::core::ids::Epoch;
use crate::core::impls::debug_with;
use crate::limits::TICKET_LIFE;
use crate::online::{RoomKind, ServerStatus};
use crate::session::handshake::{Caller, Handshakes};
use crate::session::password::Guesses;
use crate::transport::link::Outbox;
pub use crate::wire::bans::Ban;
use crate::wire::master::KeyPrefix;
use crate::wire::origin::Origin;
pub use crate::wire::submission::SubmissionId;
use crate::wire::ticket::{RoomInfo, SignedTicket};
use crate::{
    Config, Game, Identity, LinkCommand, LinkEvent, LinkId, Machine, Node, PublicKey, RateLimit, RoomId,
    Status, Time,
};

/// How often a server sees to timeouts, empty rooms and its master.
const HOUSEKEEPING_INTERVAL: Duration = Duration::from_millis(50);
/// How long a room outlives its last player, or a relay its last watcher.
const EMPTY_LIFE: Duration = Duration::from_secs(2);

/// How often a room that waits for a submission looks whether it may go on.
const HOLD_INTERVAL: Duration = Duration::from_millis(4);

/// A game's side of a server.
pub trait Venue {
    /// What is played.
    type Game: Game;
    /// A node, and whatever the game keeps beside it.
    type Room;

    /// The configuration of each room's node, with the game's version and the server's password. Its key is not
    /// used.
    fn config(&self) -> Config<Self::Game>;
    /// What a new room begins with.
    fn lobby(&mut self, kind: RoomKind) -> <Self::Game as Game>::Lobby;
    /// Takes a node that hosts a new room, goes on with another server's, or [relays](Node::is_relay) one.
    fn furnish(&mut self, node: Node<Self::Game>, now: Time) -> Self::Room;
    /// The room's node.
    fn node(room: &Self::Room) -> &Node<Self::Game>;
    /// The room's node, to change it.
    fn node_mut(room: &mut Self::Room) -> &mut Node<Self::Game>;
    /// Updates the node and acts on its events.
    fn update(&mut self, room: &mut Self::Room, turn: Turn);
    /// Whether a public room of this kind goes on growing when it is full, by a further part on another server of the
    /// master. Its matches should have a [`Horizon`](crate::Horizon), and take players who come late.
    fn splits(&self, _kind: RoomKind) -> bool {
        false
    }
    /// The next thing that the master's archive is to keep. It is asked for after each update, until there is none.
    fn submission(_room: &mut Self::Room) -> Option<Submission> {
        None
    }
    /// A few words for the list of rooms, such as the map's name.
    fn about(_room: &Self::Room) -> String {
        String::new()
    }
    /// Names and values for an [operator's](crate::admin) list of rooms, such as the mode and the map.
    fn facts(_room: &Self::Room) -> Vec<(String, String)> {
        Vec::new()
    }
    /// Shows an operator's line to all who are in the room. It is safe to show.
    fn announce(&mut self, _room: &mut Self::Room, _text: &str, _now: Time) {}
}

/// What a server tells its game each time that a room is due.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Turn {
    /// The time to update the node with.
    pub now: Time,
    /// The server is shutting down, so the room should start no match.
    pub draining: bool,
}

struct HostedRoom<R> {
    room: R,
    info: RoomInfo,
    due: Time,
    /// When it last had someone in it. None for a standing room.
    occupied: Option<Time>,
    /// It is not moved to even the load before this.
    settled: Time,
    /// When the master was asked to move it, until it answers.
    asked: Option<Time>,
    part_list: Option<PartList>,
}

/// Hosts rooms, and takes links for all of them. Like a [`Node`], it owns no socket and reads no clock.
pub struct Server<V: Venue> {
    venue: V,
    config: ServerConfig,
    bans: ServerBans,
    admin_keys: Vec<PublicKey>,
    handshakes: Handshakes,
    guesses: Guesses,
    outbox: Outbox,
    rooms: BTreeMap<RoomId, HostedRoom<V::Room>>,
    /// Rooms that are on their way here.
    pending_restores: BTreeMap<RoomId, PendingRestore<V::Game>>,
    /// Rooms that have left, for as long as a ticket for their time here could still be good.
    departed: BTreeMap<RoomId, (Epoch, Time)>,
    /// The room that each link belongs to, and for an accepted link the key and address of its other end.
    routes: BTreeMap<LinkId, (RoomId, Option<(PublicKey, IpAddr)>)>,
    /// By link. A relay is not among them.
    watcher_names: BTreeMap<LinkId, String>,
    /// Where each player connects from. It also holds some who have left.
    origins: BTreeMap<PublicKey, Origin>,
    share_warnings: RateLimit,
    /// Players who were refused since the last report.
    refused: Vec<(RoomId, KeyPrefix)>,
    relays_made: u32,
    part_links: PartLinks,
    /// The time of the last update.
    now: Time,
    registration: Option<Registration>,
    draining_since: Option<Time>,
    next_housekeeping: Time,
}

debug_with!([V: Venue] Server<V>);

impl<V: Venue> Server<V> {
    /// Opens the standing rooms, and begins to call the master.
    pub fn new(config: ServerConfig, venue: V, now: Time) -> Self {
        let mut server = Self {
            registration: config.membership.clone().map(Registration::new),
            venue,
            config: config.within_limits(),
            bans: ServerBans::default(),
            admin_keys: Vec::new(),
            handshakes: Handshakes::default(),
            guesses: Guesses::default(),
            outbox: Outbox::default(),
            rooms: BTreeMap::new(),
            pending_restores: BTreeMap::new(),
            departed: BTreeMap::new(),
            routes: BTreeMap::new(),
            watcher_names: BTreeMap::new(),
            origins: BTreeMap::new(),
            share_warnings: RateLimit::new(1, 3),
            refused: Vec::new(),
            relays_made: 0,
            part_links: PartLinks::default(),
            now,
            draining_since: None,
            next_housekeeping: now,
        };
        server.keep_standing_rooms(now);
        server
    }

    /// Takes the name, the limits and the rooms' sizes from `config`, and the password from the venue's. The identity
    /// and the membership stay. Nobody has to leave, so a server can be past a lower limit for a while.
    pub fn reconfigure(&mut self, config: ServerConfig) {
        let (identity, membership) = (self.config.identity.clone(), self.config.membership.take());
        self.config = ServerConfig { identity, membership, ..config.within_limits() };
        let password = self.venue.config().password;
        self.rooms_mut().for_each(|room| V::node_mut(room).set_server_password(&password));
    }

    /// Opens those that are missing. One that is no longer wanted closes when it is empty, as any other room does.
    fn keep_standing_rooms(&mut self, now: Time) {
        let (kind, mut wanted) = (self.own_kind(), self.config.standing_rooms);
        for hosted in self.rooms.values_mut().filter(|hosted| hosted.occupied.is_none()) {
            match wanted > 0 && Some(hosted.info.nameplate.kind) == kind {
                true => wanted -= 1,
                false => hosted.occupied = Some(now),
            }
        }
        for _ in 0..if self.draining_since.is_some() { 0 } else { wanted } {
            let Some(room) = self.open_own(now).and_then(|id| self.rooms.get_mut(&id)) else { break };
            room.occupied = None;
        }
    }

    /// The game's side.
    pub fn venue_mut(&mut self) -> &mut V {
        &mut self.venue
    }

    /// Those that it hosts, and those that it relays.
    pub fn rooms(&self) -> impl Iterator<Item = &V::Room> {
        self.rooms.values().map(|hosted| &hosted.room)
    }

    /// The same, to change them.
    pub fn rooms_mut(&mut self) -> impl Iterator<Item = &mut V::Room> {
        self.rooms.values_mut().map(|hosted| &mut hosted.room)
    }

    fn nodes(&self) -> impl Iterator<Item = &Node<V::Game>> {
        self.rooms().map(V::node)
    }

    /// What it answers to [`Enquiry::status`](crate::online::Enquiry::status).
    pub fn status(&self) -> ServerStatus {
        let hosted = || self.nodes().filter(|node| node.is_host());
        let players = hosted()
            .map(|node| node.players().count())
            .chain(self.pending_restores.values().map(PendingRestore::len));
        self.info(Time::default())
            .status(players.sum::<usize>() as u32, (hosted().count() + self.pending_restores.len()) as u32)
    }

    /// How it stands with its master, if it has one.
    pub fn standing(&self) -> Option<&Standing> {
        self.registration.as_ref().map(|registration| &registration.standing)
    }

    /// Keeps submissions there until the master has stored them, and sends those that it finds there.
    pub fn set_spool(&mut self, spool: impl Spool + 'static) {
        self.registration
            .iter_mut()
            .zip([spool])
            .for_each(|(it, spool)| it.submissions.spool = Some(Box::new(spool)));
    }

    /// How many submissions the master has yet to store.
    pub fn unsent(&self) -> usize {
        self.registration.as_ref().map_or(0, |registration| registration.submissions.len())
    }

    /// Whether submissions are on their way to a master that takes them, or a room waits for the spool. Drive it until
    /// none is before you [close](Self::close) it.
    pub fn is_delivering(&self) -> bool {
        self.registration
            .as_ref()
            .is_some_and(|it| it.submissions.is_delivering(it.standing == Standing::Listed))
    }

    /// Whether a room waits for a [`Submission`] to be safe.
    fn is_held(&self, room: RoomId) -> bool {
        self.registration.as_ref().is_some_and(|registration| registration.submissions.holds(room))
    }

    /// Proves another key to the master from now on. No room notices.
    pub fn set_key(&mut self, key: Identity) {
        self.registration.iter_mut().for_each(|registration| registration.set_key(key.clone()));
    }

    /// Calls the master at these addresses when it next has to.
    pub fn set_master_addresses(&mut self, addresses: &[SocketAddr]) {
        self.registration.iter_mut().for_each(|registration| registration.set_addresses(addresses));
    }

    /// Takes no more newcomers. Each room is handed to another server, or else closed when its match has ended.
    pub fn drain(&mut self, now: Time) {
        self.draining_since.get_or_insert(now);
    }

    /// Whether it is draining and has no room left.
    pub fn is_drained(&self) -> bool {
        self.draining_since.is_some() && self.rooms.is_empty() && self.pending_restores.is_empty()
    }

    /// Closes every room at once, and tells the master. [Flush](crate::Network::flush) it afterwards.
    pub fn close(&mut self, now: Time) {
        self.drain(now);
        Vec::from_iter(self.rooms.keys().copied()).into_iter().for_each(|id| self.remove(id, now, None));
        self.registration.iter_mut().for_each(|registration| registration.leave(&mut self.outbox));
    }

    /// Removes a room. With `Some` tickets, even an empty list, it is handed over; with `None` it is closed.
    fn remove(&mut self, id: RoomId, now: Time, tickets: Option<&[SignedTicket]>) {
        let Some(mut hosted) = self.rooms.remove(&id) else { return };
        let node = V::node_mut(&mut hosted.room);
        match tickets {
            Some(tickets) if node.is_host() => {
                tracing::info!(room = %hosted.info.nameplate.code, "handed a room over");
                self.departed.insert(id, (hosted.info.epoch, now));
                node.hand_over(tickets);
            }
            Some(tickets) => node.hand_over(tickets),
            None => node.leave(),
        }
        std::iter::from_fn(|| node.poll_command()).for_each(|command| self.outbox.push(command));
        self.routes.retain(|_, (room, _)| *room != id);
    }

    fn do_housekeeping(&mut self, now: Time) {
        self.handshakes.close_timed_out(&mut self.outbox, now);
        self.departed.retain(|_, (_, left)| now - *left < 2 * TICKET_LIFE);
        for (_, pending_restore) in Vec::from_iter(
            self.pending_restores.extract_if(.., |_, pending_restore| pending_restore.is_complete(now)),
        ) {
            self.resume(pending_restore, now);
        }
        let mut spent = Vec::new();
        for (id, hosted) in &mut self.rooms {
            let node = V::node(&hosted.room);
            let is_occupied =
                if node.is_relay() { node.watchers() > 0 } else { node.players().next().is_some() };
            hosted.occupied = hosted.occupied.map(|last| if is_occupied { now } else { last });
            let is_deserted = hosted.occupied.is_some_and(|last| now - last > EMPTY_LIFE);
            spent.extend((is_deserted || node.status() == Status::Closed).then_some(*id));
        }
        spent.into_iter().for_each(|id| self.remove(id, now, None));
        self.keep_standing_rooms(now);
        self.watcher_names.retain(|link, _| self.routes.contains_key(link));
        self.call_parts(now);
        self.report_to_master(now);
        self.drain_rooms(now);
    }
}

impl<V: Venue> Machine for Server<V> {
    fn handle(&mut self, now: Time, event: LinkEvent) {
        let link = event.link();
        if let Some(&(id, caller)) = self.routes.get(&link) {
            if let LinkEvent::Closed(_) = event {
                self.routes.remove(&link);
            }
            if let Some(hosted) = self.rooms.get_mut(&id) {
                let node = V::node_mut(&mut hosted.room);
                // A host has no use for a guest's datagram before its next tick, nor for anything that another part says.
                let is_from_a_part = caller.is_none() && node.confirmed().is_some();
                if node.is_relay() || !matches!(event, LinkEvent::Datagram(..)) && !is_from_a_part {
                    hosted.due = hosted.due.min(now);
                }
                node.handle(now, event);
            }
            return;
        }
        match event {
            _ if self.registration.as_ref().is_some_and(|master| master.owns(link)) => {
                self.handle_master(now, event)
            }
            _ if self.part_links.is_calling(link) => self.handle_part_call(now, event),
            LinkEvent::Opened(LinkId::Accepted(_), address, key) => {
                self.handshakes.begin(&mut self.outbox, Caller { link, address, key, since: now });
            }
            LinkEvent::Message(_, bytes) if self.handshakes.has(link) => {
                self.handle_handshake(now, link, &bytes)
            }
            LinkEvent::Closed(_) => self.handshakes.forget(link),
            event => self.outbox.reject(&event),
        }
    }

    fn update(&mut self, now: Time) -> Time {
        self.now = now;
        if now >= self.next_housekeeping {
            self.next_housekeeping = now + HOUSEKEEPING_INTERVAL;
            self.do_housekeeping(now);
        }
        let mut due = Time(Duration::MAX);
        for (id, hosted) in &mut self.rooms {
            if hosted.due <= now {
                self.venue.update(&mut hosted.room, Turn { now, draining: self.draining_since.is_some() });
                let submissions = std::iter::from_fn(|| V::submission(&mut hosted.room));
                let is_held = match &mut self.registration {
                    Some(registration) => registration.submit(&mut self.outbox, now, *id, submissions),
                    None => {
                        submissions.for_each(drop);
                        false
                    }
                };
                let node = V::node_mut(&mut hosted.room);
                hosted.due = if is_held { now + HOLD_INTERVAL } else { node.deadline() };
                while !is_held && let Some(command) = node.poll_command() {
                    match command {
                        LinkCommand::Dial(link, _) => _ = self.routes.insert(link, (*id, None)),
                        LinkCommand::Close(link) => _ = self.routes.remove(&link),
                        _ => {}
                    }
                    self.outbox.push(command);
                }
            }
            due = due.min(hosted.due);
        }
        // Housekeeping waits a little for a room, which saves a waking of its own.
        if due <= self.next_housekeeping + HOUSEKEEPING_INTERVAL / 2 { due } else { self.next_housekeeping }
    }

    /// A running match is due within 34 ms. A relay passes each tick on at once, and a caller is answered at once.
    fn can_defer_events(&self) -> bool {
        self.handshakes.is_empty()
            && self.nodes().any(|node| node.confirmed().is_some())
            && !self.nodes().any(Node::is_relay)
    }

    fn poll_command(&mut self) -> Option<LinkCommand> {
        loop {
            match self.part_links.divert(self.outbox.pop()?) {
                Ok(event) => self.handle(self.now, event),
                Err(command) => return Some(command),
            }
        }
    }
}

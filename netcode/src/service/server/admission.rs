//! Checks a server's newcomers, and puts each in a room.

use std::cmp::Reverse;

use super::pending_restore::PendingRestore;
use super::{HostedRoom, Server, Venue};
use crate::core::identity::random_bytes;
use crate::core::ids::Epoch;
use crate::core::state::Snapshot;
use crate::online::{Nameplate, RoomCode, RoomKind};
use crate::session::handshake::{Caller, Credentials, Request};
use crate::transport::link::Outbox;
use crate::wire::checkpoint::{Checkpoint, Context};
use crate::wire::master::{self, FromMaster};
use crate::wire::messages::{Hello, Rejection, Version};
use crate::wire::origin::Origin;
use crate::wire::receipt::OwnObjects;
use crate::wire::ticket::{Permission, RoomInfo, Ticket};
use crate::{Config, LinkId, Node, PublicKey, Refusal, RoomId, Time, unique_name, wire};

/// In one report, which must fit in a message. Further places are freed when their holds run out.
const MAX_REFUSALS_REPORTED: usize = 128;

/// A room as its last server left it, with the state of any match.
type Inheritance<G> = (Context<G>, Option<Snapshot<G>>);

impl<V: Venue> Server<V> {
    pub(super) fn handle_handshake(&mut self, now: Time, link: LinkId, bytes: &[u8]) {
        let version = Version::of(&self.venue.config().version);
        match self.handshakes.message(&mut self.outbox, version, link, bytes) {
            Some((caller, Request::Hello(hello, credentials))) => {
                let room = credentials.ticket.as_ref().map(|ticket| ticket.claims.room.id);
                if let Err(refusal) = self.receive(now, caller, hello, credentials) {
                    // After these the guest asks the master again. The ticket need not be checked, since only the
                    // caller's own place is freed.
                    let tries_again = matches!(refusal, Refusal::Ticket | Refusal::Closing | Refusal::Full);
                    if !tries_again && self.refused.len() < MAX_REFUSALS_REPORTED {
                        self.refused.extend(room.map(|room| (room, caller.key.into())));
                    }
                    tracing::debug!(address = %caller.address, ?refusal, "refused a guest");
                    self.outbox.close_with(link, &Rejection::Refused(refusal));
                }
            }
            Some((_, Request::Status)) => {
                self.outbox.close_with(link, &master::marked(&FromMaster::ServerStatus(self.status())));
            }
            Some((caller, Request::Admin(pass, order))) => self.handle_order(now, caller, pass, order),
            Some((caller, Request::Part { from, to })) => self.admit_part(now, caller, from, to),
            Some((_, Request::Claim(_))) => self.outbox.close(link),
            None => {}
        }
    }

    fn receive(
        &mut self,
        now: Time,
        caller: Caller,
        hello: Hello<V::Game>,
        credentials: Credentials,
    ) -> Result<(), Refusal> {
        if self.bans.cover(caller.key, caller.address.ip()) {
            return Err(Refusal::Banned);
        }
        let Some(master) = self.config.membership.as_ref().map(|membership| membership.master) else {
            let room = self.choose_room(now, caller, &hello)?;
            self.note_origin(caller.key, Origin::of(caller.address.ip()));
            self.admit(now, room, caller, hello);
            return Ok(());
        };
        let own = self.config.identity.public_key();
        let ticket = credentials.ticket.ok_or(Refusal::NeedsTicket)?.checked(master);
        let ticket =
            ticket.filter(|ticket| ticket.player == caller.key && ticket.server == own && caller.key != own);
        let ticket = ticket.ok_or(Refusal::Ticket)?;
        let id = ticket.room.id;

        // Whoever has a place keeps it through an outage of any master.
        let has_a_place = self.hosted(id).is_some_and(|node| node.knows(caller.key))
            && ticket.permission == Permission::Play;
        if !has_a_place {
            let has_left = self.departed.get(&id).is_some_and(|(epoch, _)| ticket.room.epoch <= *epoch);
            if now.0 > ticket.expires || has_left {
                return Err(Refusal::Ticket);
            }
            self.check_newcomer(now, caller, &hello)?;
            // A room that moves here keeps its players, wherever they are from.
            if ticket.room.epoch == Epoch(0) || hello.returning.is_none() {
                let opens = !self.rooms.contains_key(&id) && !self.pending_restores.contains_key(&id);
                if opens && !self.has_space_for_a_room() {
                    return Err(Refusal::Full);
                }
                let Nameplate { kind, private, .. } = ticket.room.nameplate;
                self.check_share(now, (caller, ticket.origin), (kind, private), opens)?;
            }
        }
        self.note_origin(caller.key, ticket.origin);
        let checkpoint = wire::decode::<Checkpoint<V::Game>>(&credentials.checkpoint).ok();
        let checkpoint = checkpoint.filter(|checkpoint| checkpoint.is_genuine(master, id));
        match ticket.permission {
            Permission::Play if self.hosted(id).is_some() => {
                self.admit(now, id, caller, hello);
                let from_before = checkpoint.filter(|checkpoint| checkpoint.recency().0 < ticket.room.epoch);
                let own = from_before.and_then(|checkpoint| checkpoint.own_objects(caller.key));
                self.restore(id, own.map(|own| (caller.key, own)));
            }
            Permission::Play => self.join_pending_restore(now, &ticket, caller, hello, checkpoint)?,
            Permission::Watch | Permission::WatchByRelay => {
                self.admit_watcher(now, &ticket, caller, &hello)?
            }
        }
        Ok(())
    }

    fn hosted(&self, id: RoomId) -> Option<&Node<V::Game>> {
        self.rooms.get(&id).map(|hosted| V::node(&hosted.room)).filter(|node| node.is_host())
    }

    fn check_newcomer(&mut self, now: Time, caller: Caller, hello: &Hello<V::Game>) -> Result<(), Refusal> {
        let status = self.status();
        if status.draining {
            return Err(Refusal::Closing);
        }
        let who = (caller.address.ip(), caller.key);
        self.guesses.check(now, who, &hello.password, &self.venue.config().password)?;
        let is_full = (status.players + status.watchers) as usize >= self.config.max_players;
        if is_full { Err(Refusal::Full) } else { Ok(()) }
    }

    fn has_space_for_a_room(&self) -> bool {
        self.rooms.len() + self.pending_restores.len() < self.config.max_rooms
    }

    /// With no master: the caller's own room, or else the fullest that has space, or else a new one.
    fn choose_room(&mut self, now: Time, caller: Caller, hello: &Hello<V::Game>) -> Result<RoomId, Refusal> {
        if let Some((id, _)) = self.rooms.iter().find(|(_, hosted)| V::node(&hosted.room).knows(caller.key)) {
            return Ok(*id);
        }
        self.check_newcomer(now, caller, hello)?;
        let rooms = self.rooms.iter().map(|(id, hosted)| (*id, V::node(&hosted.room)));
        let with_space = rooms
            .filter(|(_, node)| node.players().count() < node.capacity() && !node.is_closed_to_newcomers());
        let best =
            with_space.min_by_key(|(_, node)| (node.match_id().is_some(), Reverse(node.players().count())));
        let room = match &hello.returning {
            Some(returning) => {
                Some(self.hosted(returning.room).map(|_| returning.room).ok_or(Refusal::OtherRoom)?)
            }
            None => best.map(|(id, _)| id),
        };
        let kind = self.own_kind().filter(|_| room.is_some() || self.has_space_for_a_room());
        let who = (caller, Origin::of(caller.address.ip()));
        self.check_share(now, who, (kind.ok_or(Refusal::Full)?, false), room.is_none())?;
        room.or_else(|| self.open_own(now)).ok_or(Refusal::Full)
    }

    fn admit(&mut self, now: Time, id: RoomId, caller: Caller, hello: Hello<V::Game>) {
        // The ban may have come while they waited for the rest of a moving room.
        if self.bans.cover(caller.key, caller.address.ip()) {
            return self.outbox.close_with(caller.link, &Rejection::Refused(Refusal::Banned));
        }
        let Some(hosted) = self.rooms.get_mut(&id) else { return self.outbox.close(caller.link) };
        let node = V::node_mut(&mut hosted.room);
        node.admit(now, caller, hello);
        if let Some(player) = node.players().find(|player| player.key == caller.key) {
            let (room, address, key) = (hosted.info.nameplate.code, caller.address, caller.key);
            tracing::info!(%room, name = ?player.name, %address, %key, "admitted a player");
        }
        hosted.due = now;
        self.routes.insert(caller.link, (id, Some((caller.key, caller.address.ip()))));
    }

    fn admit_watcher(
        &mut self,
        now: Time,
        ticket: &Ticket,
        caller: Caller,
        hello: &Hello<V::Game>,
    ) -> Result<(), Refusal> {
        let id = ticket.room.id;
        if let Some(master) = self.registration.as_ref().map(|registration| registration.master_address())
            && ticket.permission == Permission::WatchByRelay
            && !self.rooms.contains_key(&id)
            && !self.pending_restores.contains_key(&id)
            && self.has_space_for_a_room()
        {
            tracing::info!(room = %ticket.room.nameplate.code, "subscribed to a room");
            self.relays_made = self.relays_made.wrapping_add(1).max(1);
            let node = Node::relay(self.node_config(), master, id, Outbox::numbered(self.relays_made), now);
            self.insert_room(now, ticket.room, node);
        }
        // A relay's ticket is for the room's own server, so no two relays can feed each other.
        let hosted = self.rooms.get_mut(&id);
        let hosted = hosted.filter(|hosted| {
            ticket.permission == Permission::WatchByRelay || V::node(&hosted.room).is_host()
        });
        let hosted = hosted.ok_or(Refusal::Ticket)?;
        let known_match = hello.returning.as_ref().and_then(|returning| returning.known_match);
        V::node_mut(&mut hosted.room).admit_watcher(caller.link, known_match);
        if ticket.origin != Origin::NONE {
            let (room, address, key) = (hosted.info.nameplate.code, caller.address, caller.key);
            let name = unique_name(&hello.name, std::iter::empty());
            tracing::info!(%room, ?name, %address, %key, "admitted a watcher");
            self.watcher_names.insert(caller.link, name);
        }
        hosted.due = now;
        self.routes.insert(caller.link, (id, Some((caller.key, caller.address.ip()))));
        Ok(())
    }

    /// Takes a player of a room that is not here yet.
    fn join_pending_restore(
        &mut self,
        now: Time,
        ticket: &Ticket,
        caller: Caller,
        hello: Hello<V::Game>,
        checkpoint: Option<Checkpoint<V::Game>>,
    ) -> Result<(), Refusal> {
        let info = ticket.room;
        // If this server was relaying the room, its watchers ask the master again.
        self.remove(info.id, now, Some(&[]));
        if !self.pending_restores.contains_key(&info.id) && !self.has_space_for_a_room() {
            return Err(Refusal::Full);
        }
        let mut pending_restore =
            self.pending_restores.remove(&info.id).unwrap_or_else(|| PendingRestore::new(info, now));
        pending_restore.add(now, caller, hello, checkpoint);
        match pending_restore.is_complete(now) {
            true => self.resume(pending_restore, now),
            false => _ = self.pending_restores.insert(info.id, pending_restore),
        }
        Ok(())
    }

    pub(super) fn resume(&mut self, pending_restore: PendingRestore<V::Game>, now: Time) {
        let PendingRestore { mut info, callers, newest, own_objects, .. } = pending_restore;
        let inherited = newest.map(|checkpoint| {
            tracing::info!(room = %info.nameplate.code, tick = ?checkpoint.seal.tick.map(|tick| tick.0), "took a room over");
            info.epoch = info.epoch.max(checkpoint.context.roster.epoch.next());
            (checkpoint.context, checkpoint.state)
        });
        self.open(now, info, inherited);
        callers.into_iter().for_each(|(caller, hello)| self.admit(now, info.id, caller, hello));
        self.restore(info.id, own_objects);
    }

    fn restore(&mut self, id: RoomId, brought: impl IntoIterator<Item = (PublicKey, OwnObjects<V::Game>)>) {
        if let Some(hosted) = self.rooms.get_mut(&id) {
            brought.into_iter().for_each(|(key, own)| V::node_mut(&mut hosted.room).restore(key, &own));
        }
    }

    /// The first kind of room that this server offers.
    pub(super) fn own_kind(&self) -> Option<RoomKind> {
        Some(RoomKind(self.config.room_sizes.iter().position(|size| *size > 0)?.try_into().ok()?))
    }

    /// Opens a public room that no master has asked for.
    pub(super) fn open_own(&mut self, now: Time) -> Option<RoomId> {
        let kind = self.own_kind().filter(|_| self.has_space_for_a_room())?;
        let [id, code] = [random_bytes(), random_bytes()].map(u64::from_le_bytes);
        let nameplate = Nameplate { code: RoomCode::from_random(code), kind, private: false };
        self.open(now, RoomInfo { id: RoomId(id), epoch: Epoch(0), nameplate, part: 0 }, None);
        Some(RoomId(id))
    }

    fn open(&mut self, now: Time, info: RoomInfo, inherited: Option<Inheritance<V::Game>>) {
        let kind = info.nameplate.kind;
        let room = inherited.unwrap_or_else(|| {
            (Context::empty(info.id, self.info(now).room_size(kind), self.venue.lobby(kind)), None)
        });
        let checkpoint_signer = self.registration.as_ref().map(|_| self.config.identity.clone());
        let mut node = Node::dedicated(self.node_config(), info, room, checkpoint_signer, now);
        if self.registration.is_some() && self.venue.splits(kind) && !info.nameplate.private {
            node.allow_parts(info);
        }
        self.insert_room(now, info, node);
    }

    fn node_config(&self) -> Config<V::Game> {
        Config { key: self.config.identity.public_key(), ..self.venue.config() }
    }

    fn insert_room(&mut self, now: Time, info: RoomInfo, node: Node<V::Game>) {
        let room = self.venue.furnish(node, now);
        let settled = if info.epoch == Epoch(0) { now } else { now + super::migration::SETTLING_TIME };
        self.rooms.insert(
            info.id,
            HostedRoom { room, info, due: now, occupied: Some(now), settled, asked: None, part_list: None },
        );
    }
}

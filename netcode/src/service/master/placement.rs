//! Which room, on which server, each player is sent to.

use std::cmp::Reverse;

use ring::digest::{SHA256, digest};

use super::directory::Directory;
use super::records::{Key, PlaceRequest, QueuedPlayer, Record, Requester, RoomRecord, ServerRecord};
use crate::core::ids::Epoch;
use crate::limits::{HOLD_LIFE, MAX_WAITING, MAX_WAITING_PER_ADDRESS};
use crate::online::{MasterError, Nameplate, RoomCode, RoomKind, Wish};
use crate::wire::origin::{Occupant, Origin};
use crate::wire::ticket::{Permission, RoomInfo, Ticket};
use crate::{PublicKey, RoomId, wire};

pub(super) enum Outcome {
    Ticket(Ticket),
    Queued,
    /// No server can take the player's lost room yet. They are served before anyone in the queue.
    Stranded,
    /// The master may not have heard from every server yet.
    Unsure,
    Denied(MasterError),
}

/// Where there is space for a player.
pub(super) enum Vacancy {
    Open(RoomId),
    New {
        server: PublicKey,
        kind: RoomKind,
        private: bool,
        capacity: u16,
    },
    /// A further part of this room.
    Part {
        server: PublicKey,
        room: Nameplate,
        capacity: u16,
    },
}

/// Generates room ids and codes that nobody can predict without the seed.
pub(super) struct IdGenerator {
    pub(super) seed: [u8; 32],
    pub(super) generated: u64,
}

impl IdGenerator {
    fn next_id(&mut self) -> u64 {
        self.generated += 1;
        let hash = digest(&SHA256, &wire::encode(&(self.seed, self.generated)));
        hash.as_ref().first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes))
    }
}

/// Places players and rooms, within one transaction on the directory.
pub(super) struct Placer<'a> {
    pub(super) directory: &'a mut Directory,
    pub(super) ids: &'a mut IdGenerator,
    /// Servers that live may not have reported yet, so a room that is not known may still exist.
    pub(super) is_learning: bool,
}

impl Placer<'_> {
    pub(super) fn grant(&mut self, player: Requester, want: &PlaceRequest) -> Outcome {
        match want.wish {
            Wish::Quick(kind) | Wish::Private(kind) => self.place(player, want, kind),
            Wish::Join(code) | Wish::Watch(code) => {
                match self.directory.room_by_code(code).map(|room| room.info.id) {
                    Some(id) if want.wish == Wish::Join(code) => self.join(player, &want.version, id),
                    Some(id) => self.watch(player, &want.version, id),
                    None => self.unknown(MasterError::NoSuchRoom),
                }
            }
        }
    }

    pub(super) fn unknown(&self, error: MasterError) -> Outcome {
        if self.is_learning { Outcome::Unsure } else { Outcome::Denied(error) }
    }

    /// A room whose server lives, and that server.
    pub(super) fn live_room(&self, id: RoomId) -> Option<(&RoomRecord, &ServerRecord)> {
        let room = self.directory.rooms.get(&id)?;
        self.directory.servers.get(&room.server).filter(|server| server.is_alive).map(|server| (room, server))
    }

    fn place(&mut self, player: Requester, want: &PlaceRequest, kind: RoomKind) -> Outcome {
        // Asking again changes nothing, and a game that was restarted gets its place back.
        let fits = |room: &&RoomRecord| {
            let Nameplate { kind: its_kind, private, .. } = room.info.nameplate;
            // A request can still be on its way when its sender is in the room.
            let is_alone = room.members.iter().all(|member| member.tag == player.key.into());
            let is_as_wished = want.wish == Wish::Quick(kind) || private && is_alone;
            let is_usable =
                |server: &ServerRecord| server.takes_players() || room.has_member(player.key.into());
            its_kind == kind
                && is_as_wished
                && self.live_room(room.info.id).is_some_and(|(_, server)| is_usable(server))
        };
        let own = self.directory.rooms_of(player.key.into()).find(fits).map(|room| room.info.id);
        let is_first_in_line = !self.directory.queues.contains_key(want);
        if let Some(id) =
            own.or_else(|| is_first_in_line.then(|| self.find_room(want, player.origin)).flatten())
        {
            return self.seat(player, id);
        }
        if is_first_in_line && self.has_space_for_others(want) {
            return Outcome::Denied(MasterError::AddressShare);
        }
        let live = || self.directory.servers.values().filter(|server| server.is_alive);
        let mut of_this_version = live().filter(|server| server.info.version == want.version).peekable();
        match (of_this_version.peek().copied(), live().next()) {
            (None, Some(other)) => self.unknown(MasterError::Version(other.info.version.clone())),
            (Some(_), _) if of_this_version.all(|server| server.info.room_size(kind) == 0) => {
                self.unknown(MasterError::NotOffered)
            }
            _ => self.enqueue(player, want),
        }
    }

    fn enqueue(&mut self, player: Requester, want: &PlaceRequest) -> Outcome {
        let entry = match self.directory.queued.get(&player.key).filter(|entry| entry.want == *want) {
            Some(entry) => QueuedPlayer { beat: entry.beat.wrapping_add(1), ..entry.clone() },
            None if self.directory.queued.len() >= MAX_WAITING => return Outcome::Denied(MasterError::Busy),
            None if self.directory.waiting_from(player.origin) >= MAX_WAITING_PER_ADDRESS => {
                return Outcome::Denied(MasterError::AddressShare);
            }
            None => {
                let last = self.directory.queues.values().filter_map(|queue| queue.last()).max();
                QueuedPlayer {
                    want: want.clone(),
                    origin: player.origin,
                    serial: last.map_or(0, |(serial, _)| serial.saturating_add(1)),
                    beat: 0,
                }
            }
        };
        self.directory.write(Key::QueuedPlayer(player.key), Some(Record::QueuedPlayer(entry)));
        Outcome::Queued
    }

    /// Keeps a place for as many queued players as fit, the longest waiting first. They learn of it when
    /// they next ask, whichever master they ask.
    pub(super) fn serve_queues(&mut self) {
        let head = |(want, queue): (&PlaceRequest, &std::collections::BTreeSet<_>)| {
            Some(Reverse((*queue.first()?, want.clone())))
        };
        let mut heads: std::collections::BinaryHeap<_> =
            self.directory.queues.iter().filter_map(head).collect();
        while let Some(Reverse(((_, key), want))) = heads.pop() {
            let origin = self.directory.queued.get(&key).map_or(Origin::NONE, |entry| entry.origin);
            match self.find_room(&want, origin) {
                Some(id) => _ = self.seat(Requester { key, origin }, id),
                // Their address has its share. They are told so, or go to the back, when they next ask.
                None if self.has_space_for_others(&want) => {
                    self.directory.write(Key::QueuedPlayer(key), None)
                }
                None => continue,
            }
            heads.extend(self.directory.queues.get_key_value(&want).and_then(head));
        }
    }

    fn has_space_for_others(&self, want: &PlaceRequest) -> bool {
        self.vacancy(want, Origin::NONE).is_some()
    }

    /// An open room, on the server that comes first of those that have one; or else space for a new room. Only
    /// servers on which `origin` has less than its share count.
    fn vacancy(&self, want: &PlaceRequest, origin: Origin) -> Option<Vacancy> {
        let (Wish::Quick(kind) | Wish::Private(kind)) = want.wish else { return None };
        let private = want.wish == Wish::Private(kind);
        let directory = &*self.directory;
        if let Some(vacancy) = (!private).then(|| self.vacancy_in_any(kind, &want.version, origin)).flatten()
        {
            return Some(vacancy);
        }
        let may_seat = |server| directory.allows_place(server, origin, kind);
        let open =
            self.directory.in_order(&directory.with_open_rooms).filter(|_| !private).find_map(|server| {
                let rooms = directory.open_rooms_on(server).filter(|room| room.info.nameplate.kind == kind);
                let best = rooms.min_by_key(|room| (room.in_match, Reverse(room.load())))?;
                (self.directory.has_space(server, &want.version, 1) && may_seat(server))
                    .then_some(best.info.id)
            });
        open.map(Vacancy::Open).or_else(|| {
            let may_open = |server| may_seat(server) && directory.allows_room(server, origin, private);
            let (server, capacity) = self.directory.server_for_a_room(&want.version, kind, 1, may_open)?;
            Some(Vacancy::New { server, kind, private, capacity })
        })
    }

    /// The room for a player from `origin`, which is made if need be.
    fn find_room(&mut self, want: &PlaceRequest, origin: Origin) -> Option<RoomId> {
        self.fill(self.vacancy(want, origin)?)
    }

    pub(super) fn fill(&mut self, vacancy: Vacancy) -> Option<RoomId> {
        let (server, nameplate, capacity) = match vacancy {
            Vacancy::Open(id) => return Some(id),
            Vacancy::Part { server, room, capacity } => (server, room, capacity),
            Vacancy::New { server, kind, private, capacity } => {
                let code = std::iter::repeat_with(|| RoomCode::from_random(self.ids.next_id()))
                    .find(|code| self.directory.parts(*code).next().is_none())?;
                (server, Nameplate { code, kind, private }, capacity)
            }
        };
        let part = self.directory.parts(nameplate.code).map(|room| room.info.part.saturating_add(1)).max();
        let info =
            RoomInfo { id: RoomId(self.ids.next_id()), epoch: Epoch(0), nameplate, part: part.unwrap_or(0) };
        let splits = self.directory.servers.get(&server)?.splits(nameplate);
        self.directory.put_room(RoomRecord { splits, ..RoomRecord::new(server, info, capacity) });
        Some(info.id)
    }

    /// Keeps a player's place in a room, whether or not it has space.
    pub(super) fn seat(&mut self, player: Requester, id: RoomId) -> Outcome {
        let Some((room, server)) = self.live_room(id) else { return Outcome::Unsure };
        let ticket = server.ticket(room.server, player, room.info, Permission::Play);
        let occupant = Occupant::from(player);
        if !room.has_member(occupant.tag) {
            let (mut room, until) = (room.clone(), server.info.clock.saturating_add(HOLD_LIFE));
            match room.holds.iter_mut().find(|(held, _)| held.tag == occupant.tag) {
                Some(hold) => *hold = (occupant, until.max(hold.1)),
                None => {
                    room.holds.push((occupant, until));
                    room.last_arrival = Some(server.info.clock);
                }
            }
            self.directory.put_room(room);
        }
        if self.directory.queued.contains_key(&player.key) {
            self.directory.write(Key::QueuedPlayer(player.key), None);
        }
        Outcome::Ticket(ticket)
    }

    fn join(&mut self, player: Requester, version: &str, mut id: RoomId) -> Outcome {
        if let Some(nameplate) =
            self.live_room(id).filter(|(room, _)| room.splits).map(|(room, _)| room.info.nameplate)
        {
            let own = self.part_of(player.key, nameplate.code);
            if own.is_none()
                && let Some(outcome) = self.seat_in_a_part(player, version, nameplate)
            {
                return outcome;
            }
            id = own.unwrap_or(id);
        }
        // A room whose server has died is about to go on elsewhere, or is about to be forgotten.
        let Some((room, server)) = self.live_room(id) else { return Outcome::Unsure };
        let has_a_place = room.people().any(|person| person.tag == player.key.into());
        let has_space = room.has_space() && self.directory.has_space(room.server, version, 1);
        let is_within_share =
            self.directory.allows_place(room.server, player.origin, room.info.nameplate.kind);
        match () {
            () if server.info.version != version => {
                Outcome::Denied(MasterError::Version(server.info.version.clone()))
            }
            () if has_a_place || has_space && is_within_share => self.seat(player, id),
            () if has_space => Outcome::Denied(MasterError::AddressShare),
            () if server.info.draining || room.splits && self.is_learning => Outcome::Unsure,
            () => Outcome::Denied(MasterError::RoomFull),
        }
    }

    /// Sends a player back to the room of an earlier ticket, which is opened elsewhere if its server has died.
    pub(super) fn return_to_room(&mut self, version: &str, earlier: &Ticket) -> Outcome {
        let (id, player) = (earlier.room.id, Requester { key: earlier.player, origin: earlier.origin });
        let (nameplate, is_known) = (earlier.room.nameplate, self.directory.rooms.contains_key(&id));
        // A part that has emptied is gone, and its room goes on in the others.
        let other_part = self
            .directory
            .room_by_code(nameplate.code)
            .filter(|room| room.splits && !is_known && !self.is_learning);
        let other_part = other_part.map(|room| room.info.id);
        if earlier.permission != Permission::Play {
            return self.watch(player, version, other_part.unwrap_or(id));
        }
        if let Some(id) = self.live_room(id).map(|_| id).or_else(|| self.part_of(player.key, nameplate.code))
        {
            return self.seat(player, id);
        }
        let server_lives = self.directory.servers.get(&earlier.server).is_some_and(|server| server.is_alive);
        let lost = match (self.directory.rooms.get(&id), other_part) {
            (Some(room), _) => room.clone(),
            (None, Some(_)) if server_lives => {
                return self.seat_in_a_part(player, version, nameplate).unwrap_or(Outcome::Stranded);
            }
            (None, _) if server_lives || self.is_learning => return self.unknown(MasterError::RoomClosed),
            (None, _) => RoomRecord::new(earlier.server, earlier.room, 0),
        };
        // What is left of it might fit on a server, but would wait there for those who have gone elsewhere.
        if lost.is_dealt_out
            && let Some(outcome) = self.seat_in_a_part_after(&lost, player, version)
        {
            return outcome;
        }
        let whole = self.directory.server_for_a_room(version, nameplate.kind, lost.load().max(1), |_| true);
        let Some((server, capacity)) = whole else {
            return self.seat_in_a_part_after(&lost, player, version).unwrap_or(Outcome::Stranded);
        };
        self.reassign_room(&lost, lost.people().collect(), server, capacity);
        self.seat(player, id)
    }

    /// Gives a room to another server, with a place kept for each of `people`.
    pub(super) fn reassign_room(
        &mut self,
        room: &RoomRecord,
        people: Vec<Occupant>,
        server: PublicKey,
        capacity: u16,
    ) {
        let until = self.directory.servers.get(&server).map(ServerRecord::expiry).unwrap_or_default();
        self.directory.put_room(RoomRecord {
            server,
            info: RoomInfo { epoch: room.info.epoch.next(), ..room.info },
            capacity,
            members: Vec::new(),
            holds: people.into_iter().map(|person| (person, until)).collect(),
            is_moving: true,
            last_arrival: None,
            splits: self
                .directory
                .servers
                .get(&server)
                .is_some_and(|record| record.splits(room.info.nameplate)),
            ..room.clone()
        });
    }
}

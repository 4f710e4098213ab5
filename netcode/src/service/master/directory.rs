//! One master's copy of the records, with the indexes that make a placement quick.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::records::{Key, PlaceRequest, QueuedPlayer, Record, RoomRecord, ServerRecord};
use crate::online::{RoomCode, RoomKind};
use crate::server::share::Usage;
use crate::wire::bans::BanList;
use crate::wire::master::KeyPrefix;
use crate::wire::origin::Origin;
use crate::{PublicKey, RoomId};

/// Totals over one server's rooms.
#[derive(Default)]
struct ServerTotals {
    players: u32,
    rooms: BTreeSet<RoomId>,
    open: BTreeSet<RoomId>,
    usage: BTreeMap<Origin, Usage>,
}

impl ServerTotals {
    fn count_usage(&mut self, room: &RoomRecord, enters: bool) {
        let origins = room.people().map(|person| person.origin).filter(|origin| *origin != Origin::NONE);
        let mut origins = Vec::from_iter(origins);
        origins.sort_unstable();
        for same in origins.chunk_by(|a, b| a == b) {
            let (usage, places) = (self.usage.entry(same[0]).or_default(), same.len() as u32);
            *usage = match enters {
                true => Usage { rooms: usage.rooms + 1, places: usage.places + places },
                false => Usage { rooms: usage.rooms - 1, places: usage.places - places },
            };
            if usage.rooms == 0 {
                self.usage.remove(&same[0]);
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Directory {
    pub(super) servers: BTreeMap<PublicKey, ServerRecord>,
    pub(super) rooms: BTreeMap<RoomId, RoomRecord>,
    pub(super) queued: BTreeMap<PublicKey, QueuedPlayer>,
    pub(super) bans: Arc<BanList>,
    totals: BTreeMap<PublicKey, ServerTotals>,
    /// The servers that take players, by load; and those of them that have an open room.
    pub(super) by_load: BTreeSet<(u32, PublicKey)>,
    pub(super) with_open_rooms: BTreeSet<(u32, PublicKey)>,
    /// The sum of the loads in `by_load`, and how many of those servers are autoscaled.
    total_load: u64,
    autoscaled: usize,
    /// The parts of a split room share its code.
    by_code: BTreeSet<(RoomCode, RoomId)>,
    splitting: BTreeSet<RoomId>,
    by_player: BTreeSet<(KeyPrefix, RoomId)>,
    pub(super) queues: BTreeMap<PlaceRequest, BTreeSet<(u64, PublicKey)>>,
    waiting_from: BTreeMap<Origin, u32>,
    /// The old value of each record that has been written, until the change is committed or rolled back.
    pub(super) journal: BTreeMap<Key, Option<Record>>,
}

impl Directory {
    pub(super) fn get(&self, key: Key) -> Option<Record> {
        match key {
            Key::Server(key) => self.servers.get(&key).cloned().map(Record::Server),
            Key::Room(id) => self.rooms.get(&id).cloned().map(Record::Room),
            Key::QueuedPlayer(key) => self.queued.get(&key).cloned().map(Record::QueuedPlayer),
            Key::Bans => Some(Record::Bans(self.bans.clone())),
        }
    }

    /// Players, those on their way, and watchers.
    pub(super) fn load(&self, server: PublicKey) -> u32 {
        let watchers = self.servers.get(&server).map_or(0, |record| record.info.watchers());
        self.totals.get(&server).map_or(0, |totals| totals.players) + watchers
    }

    pub(super) fn mean_load(&self) -> u32 {
        (self.total_load / self.by_load.len().max(1) as u64) as u32
    }

    /// Whether servers are filled one after another, so that an autoscaler can remove the empty ones.
    pub(super) fn packs(&self) -> bool {
        self.autoscaled > 0
    }

    pub(super) fn rooms_on(&self, server: PublicKey) -> impl Iterator<Item = &RoomRecord> {
        self.totals
            .get(&server)
            .into_iter()
            .flat_map(|totals| &totals.rooms)
            .filter_map(|id| self.rooms.get(id))
    }

    /// From the emptiest, or under an autoscaler from the fullest.
    pub(super) fn in_order<'s>(
        &self,
        servers: &'s BTreeSet<(u32, PublicKey)>,
    ) -> impl Iterator<Item = PublicKey> + use<'s> {
        let (mut servers, packs) = (servers.iter(), self.packs());
        std::iter::from_fn(move || if packs { servers.next_back() } else { servers.next() })
            .map(|(_, key)| *key)
    }

    pub(super) fn has_space(&self, server: PublicKey, version: &str, players: u32) -> bool {
        self.servers.get(&server).is_some_and(|record| {
            record.takes_players()
                && self.load(server) + players <= record.info.max_players
                && record.info.version == version
        })
    }

    /// The first server that may and can take another room with so many players, and that room's capacity there.
    pub(super) fn server_for_a_room(
        &self,
        version: &str,
        kind: RoomKind,
        players: u32,
        may: impl Fn(PublicKey) -> bool,
    ) -> Option<(PublicKey, u16)> {
        self.in_order(&self.by_load).filter(|server| may(*server)).find_map(|server| {
            let info = &self.servers.get(&server)?.info;
            let fits = self.room_count(server) < info.max_rooms && self.has_space(server, version, players);
            (fits && info.room_size(kind) > 0).then(|| (server, info.room_size(kind)))
        })
    }

    pub(super) fn room_count(&self, server: PublicKey) -> u32 {
        self.totals.get(&server).map_or(0, |totals| totals.rooms.len() as u32)
    }

    /// Whether an address may have another place on a server, in a room of this kind.
    pub(super) fn allows_place(&self, server: PublicKey, origin: Origin, kind: RoomKind) -> bool {
        self.usage(server, origin)
            .zip(self.servers.get(&server))
            .is_none_or(|(usage, record)| record.info.allows_place(usage, self.load(server), kind))
    }

    pub(super) fn allows_room(&self, server: PublicKey, origin: Origin, private: bool) -> bool {
        self.usage(server, origin)
            .zip(self.servers.get(&server))
            .is_none_or(|(usage, record)| record.info.allows_room(usage, self.room_count(server), private))
    }

    fn usage(&self, server: PublicKey, origin: Origin) -> Option<Usage> {
        self.totals.get(&server)?.usage.get(&origin).copied()
    }

    pub(super) fn waiting_from(&self, origin: Origin) -> u32 {
        self.waiting_from.get(&origin).copied().unwrap_or(0)
    }

    pub(super) fn open_rooms_on(&self, server: PublicKey) -> impl Iterator<Item = &RoomRecord> {
        self.totals
            .get(&server)
            .into_iter()
            .flat_map(|totals| &totals.open)
            .filter_map(|id| self.rooms.get(id))
    }

    /// The rooms that a player is in or has a ticket for.
    pub(super) fn rooms_of(&self, player: KeyPrefix) -> impl Iterator<Item = &RoomRecord> {
        let ids = self.by_player.range((player, RoomId(0))..=(player, RoomId(u64::MAX)));
        ids.filter_map(|(_, id)| self.rooms.get(id))
    }

    /// The room that has this code, or each of its parts.
    pub(super) fn parts(&self, code: RoomCode) -> impl Iterator<Item = &RoomRecord> {
        let ids = self.by_code.range((code, RoomId(0))..=(code, RoomId(u64::MAX)));
        ids.filter_map(|(_, id)| self.rooms.get(id))
    }

    /// Those that may have other parts.
    pub(super) fn splitting_rooms(&self) -> impl Iterator<Item = &RoomRecord> {
        self.splitting.iter().filter_map(|id| self.rooms.get(id))
    }

    pub(super) fn put_room(&mut self, room: RoomRecord) {
        self.write(Key::Room(room.info.id), Some(Record::Room(room)));
    }

    pub(super) fn put_server(&mut self, key: PublicKey, server: ServerRecord) {
        self.write(Key::Server(key), Some(Record::Server(server)));
    }

    /// Makes a change that is yet to be committed.
    pub(super) fn write(&mut self, key: Key, record: Option<Record>) {
        let old = self.set(key, record);
        self.journal.entry(key).or_insert(old);
    }

    pub(super) fn roll_back(&mut self) {
        std::mem::take(&mut self.journal).into_iter().for_each(|(key, old)| _ = self.set(key, old));
    }

    /// Replaces a record and returns the old one. One of the wrong kind for its key counts as none.
    pub(super) fn set(&mut self, key: Key, record: Option<Record>) -> Option<Record> {
        match (key, record) {
            (Key::Server(key), record) => {
                self.rank(key, false);
                let old = match record {
                    Some(Record::Server(server)) => self.servers.insert(key, server),
                    _ => self.servers.remove(&key),
                };
                self.rank(key, true);
                old.map(Record::Server)
            }
            (Key::Room(id), record) => {
                let old = self.rooms.remove(&id);
                old.iter().for_each(|old| self.index_room(id, old, false));
                if let Some(Record::Room(room)) = record {
                    self.index_room(id, &room, true);
                    self.rooms.insert(id, room);
                }
                old.map(Record::Room)
            }
            (Key::QueuedPlayer(key), record) => {
                let old = self.queued.remove(&key);
                old.iter().for_each(|old| self.index_queued(key, old, false));
                if let Some(Record::QueuedPlayer(entry)) = record {
                    self.index_queued(key, &entry, true);
                    self.queued.insert(key, entry);
                }
                old.map(Record::QueuedPlayer)
            }
            (Key::Bans, record) => {
                let bans = if let Some(Record::Bans(bans)) = record { bans } else { Arc::default() };
                Some(Record::Bans(std::mem::replace(&mut self.bans, bans)))
            }
        }
    }

    /// Enters a server in the rankings as it stands, or takes it out.
    fn rank(&mut self, key: PublicKey, enters: bool) {
        let Some(server) = self.servers.get(&key).filter(|server| server.takes_players()) else { return };
        let (load, autoscaled) = (self.load(key), usize::from(server.info.autoscaled));
        let has_open_rooms = self.totals.get(&key).is_some_and(|totals| !totals.open.is_empty());
        toggle(&mut self.by_load, (load, key), enters);
        toggle(&mut self.with_open_rooms, (load, key), enters && has_open_rooms);
        (self.total_load, self.autoscaled) = match enters {
            true => (self.total_load + u64::from(load), self.autoscaled + autoscaled),
            false => (self.total_load - u64::from(load), self.autoscaled - autoscaled),
        };
    }

    fn index_room(&mut self, id: RoomId, room: &RoomRecord, enters: bool) {
        self.rank(room.server, false);
        let totals = self.totals.entry(room.server).or_default();
        totals.players = if enters { totals.players + room.load() } else { totals.players - room.load() };
        toggle(&mut totals.rooms, id, enters);
        toggle(&mut totals.open, id, enters && room.is_open());
        totals.count_usage(room, enters);
        if totals.rooms.is_empty() {
            self.totals.remove(&room.server);
        }
        self.rank(room.server, true);

        room.people().for_each(|player| toggle(&mut self.by_player, (player.tag, id), enters));
        toggle(&mut self.by_code, (room.info.nameplate.code, id), enters);
        toggle(&mut self.splitting, id, enters && room.splits);
    }

    fn index_queued(&mut self, key: PublicKey, entry: &QueuedPlayer, enters: bool) {
        let queue = self.queues.entry(entry.want.clone()).or_default();
        toggle(queue, (entry.serial, key), enters);
        if queue.is_empty() {
            self.queues.remove(&entry.want);
        }
        let count = self.waiting_from.entry(entry.origin).or_default();
        *count = if enters { *count + 1 } else { *count - 1 };
        if *count == 0 {
            self.waiting_from.remove(&entry.origin);
        }
    }
}

fn toggle<T: Ord>(set: &mut BTreeSet<T>, item: T, is_in: bool) {
    _ = if is_in { set.insert(item) } else { set.remove(&item) };
}

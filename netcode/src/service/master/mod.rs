//! The master: spreads players over [servers](crate::server) that come and go. It knows no game.
//!
//! Run a [`Master`] with [`Network::drive`](crate::Network::drive). All that it knows comes from the servers'
//! reports, so it can be restarted at any time, and no match depends on it.

mod activity;
mod admin;
mod archive;
mod balance;
mod connections;
mod directory;
mod listing;
mod parts;
mod placement;
mod records;
mod store;
mod store_sync;
mod sweep;
mod watching;

use std::collections::BTreeMap;
use std::time::Duration;

pub use self::activity::Counts;
use self::admin::BanChanges;
use self::archive::ArchiveJobs;
pub use self::archive::{Archive, JobEnd, JobId};
use self::connections::{Connections, MasterRequest};
use self::placement::{IdGenerator, Outcome, Placer};
use self::records::Requester;
pub use self::store::{Exchange, MemoryStore, Revision, Store, Write};
use self::store_sync::StoreSync;
use self::sweep::Sweep;
use crate::core::identity::random_bytes;
use crate::core::impls::debug_with;
use crate::online::MasterStatus;
use crate::wire::master::FromMaster;
use crate::wire::ticket::Ticket;
use crate::{Identity, LinkCommand, LinkEvent, LinkId, Machine, PublicKey, RoomId, Time};

const SWEEP_INTERVAL: Duration = Duration::from_millis(100);
/// Every server that lives has called and reported within this time of a master's start.
const LEARNING_TIME: Duration = Duration::from_millis(2500);
/// A longer gap between updates means that this machine stalled, and not that the servers fell silent.
const STALL: Duration = Duration::from_millis(400);
/// How often the archive is asked, while it has jobs.
const ARCHIVE_INTERVAL: Duration = Duration::from_millis(2);
/// Requests that are decided and committed together.
const BATCH: usize = 256;

/// Make one with [`new`](Self::new), then change what you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MasterConfig {
    /// The identity of its transport. It signs the tickets, and masters that share a store share it too.
    pub identity: Identity,
    /// A server must prove that it holds one of these.
    pub server_keys: Vec<PublicKey>,
    /// A server with this many percent more players than another is told to move rooms to it. 20 by default.
    pub imbalance_percent: u32,
    /// The rooms' ids and codes follow from it. Random by default.
    pub seed: [u8; 32],
}

impl MasterConfig {
    /// A master that accepts the servers which prove one of `server_keys`.
    pub fn new(identity: Identity, server_keys: Vec<PublicKey>) -> Self {
        Self { identity, server_keys, imbalance_percent: 20, seed: random_bytes() }
    }
}

/// An answer whose tickets are yet to be signed, which is done only once it is committed.
enum Reply {
    Plain(FromMaster),
    Player(PublicKey, Outcome),
    Moved(RoomId, Vec<Ticket>),
}

/// Like a [`Node`](crate::Node), it owns no socket and reads no clock. Its store may block.
pub struct Master {
    identity: Identity,
    imbalance_percent: u32,
    ids: IdGenerator,
    connections: Connections,
    inbox: Vec<(LinkId, PublicKey, MasterRequest)>,
    store_sync: StoreSync,
    sweep: Sweep,
    ban_changes: BanChanges,
    archive_jobs: ArchiveJobs,
    /// Each queued player's place, as of the last sweep.
    places: BTreeMap<PublicKey, u32>,
    next_sweep: Time,
}

debug_with!([] Master: identity);

impl Master {
    /// A master that keeps what it knows in `store`, which others may share.
    pub fn new(config: MasterConfig, store: impl Store + 'static, now: Time) -> Self {
        Self {
            connections: Connections::new(config.identity.public_key(), config.server_keys),
            identity: config.identity,
            imbalance_percent: config.imbalance_percent,
            ids: IdGenerator { seed: config.seed, generated: 0 },
            inbox: Vec::new(),
            store_sync: StoreSync::new(Box::new(store), now),
            sweep: Sweep::default(),
            ban_changes: BanChanges::default(),
            archive_jobs: ArchiveJobs::default(),
            places: BTreeMap::new(),
            next_sweep: now,
        }
    }

    /// What it answers to [`Enquiry::status`](crate::online::Enquiry::status).
    pub fn status(&self) -> MasterStatus {
        self.store_sync.directory.status()
    }

    /// What it has done since it started.
    pub fn counts(&self) -> &Counts {
        &self.connections.activity.counts
    }

    /// Hands servers' submissions and players' queries to `archive`. Until then servers keep theirs.
    pub fn set_archive(&mut self, archive: impl Archive + 'static) {
        self.archive_jobs.archive = Some(Box::new(archive));
    }

    /// Whether the server whose transport has this key is reporting.
    pub fn lists(&self, server: PublicKey) -> bool {
        self.store_sync.directory.servers.get(&server).is_some_and(|record| record.is_alive)
    }

    /// Replaces the keys that it accepts. A server that has proved none of them is dropped; its rooms go on.
    pub fn set_server_keys(&mut self, keys: Vec<PublicKey>) {
        self.connections.set_server_keys(keys);
    }

    /// Tells the servers that it is shutting down. [Flush](crate::Network::flush) it afterwards.
    pub fn close(&mut self) {
        self.connections.say_goodbye();
    }

    fn transact<R>(&mut self, now: Time, mut work: impl FnMut(&mut Placer<'_>) -> R) -> Option<R> {
        self.store_sync.transact(now, |directory, since| {
            work(&mut Placer { directory, ids: &mut self.ids, is_learning: now - since < LEARNING_TIME })
        })
    }

    fn sweep(&mut self, now: Time) {
        self.connections.close_silent_links(now);
        let overdue = self.sweep.overdue(&self.store_sync.directory, now);
        self.transact(now, |placer| {
            overdue.iter().for_each(|record| record.settle(placer.directory));
            placer.serve_queues();
        });
        let is_learning = now - self.store_sync.since < LEARNING_TIME;
        self.connections.activity.observe(&self.store_sync.directory, is_learning, now);
        let queues = self.store_sync.directory.queues.values();
        self.places = queues.flat_map(|queue| queue.iter().map(|(_, player)| *player).zip(1..)).collect();
    }

    /// Answers the oldest requests. Returns false if they must wait for the next turn.
    fn answer_batch(&mut self, now: Time) -> bool {
        let batch: Vec<_> = self.inbox.drain(..self.inbox.len().min(BATCH)).collect();
        let percent = self.imbalance_percent;
        let replies = self.transact(now, |placer| {
            Vec::from_iter(batch.iter().map(|(_, key, request)| decide(placer, *key, request, percent)))
        });
        let Some(replies) = replies else {
            self.inbox.splice(..0, batch);
            return false;
        };
        for ((link, ..), replies) in batch.iter().zip(replies) {
            for reply in replies {
                let message = self.message(reply);
                self.connections.send(*link, &message);
            }
        }
        true
    }

    fn message(&self, reply: Reply) -> FromMaster {
        match reply {
            Reply::Plain(message) => message,
            Reply::Moved(room, tickets) => FromMaster::Moved(
                room,
                tickets.into_iter().map(|ticket| ticket.signed(&self.identity)).collect(),
            ),
            Reply::Player(_, Outcome::Ticket(ticket)) => FromMaster::Ticket(ticket.signed(&self.identity)),
            Reply::Player(player, Outcome::Queued) => FromMaster::Waiting(self.places.get(&player).copied()),
            Reply::Player(_, Outcome::Stranded) => FromMaster::Waiting(Some(1)),
            Reply::Player(_, Outcome::Unsure) => FromMaster::Waiting(None),
            Reply::Player(_, Outcome::Denied(error)) => FromMaster::Denied(error),
        }
    }
}

fn decide(
    placer: &mut Placer<'_>,
    key: PublicKey,
    request: &MasterRequest,
    imbalance_percent: u32,
) -> Vec<Reply> {
    let reply = match request {
        MasterRequest::Status => Reply::Plain(FromMaster::MasterStatus(placer.directory.status())),
        MasterRequest::Rooms(version) => {
            Reply::Plain(FromMaster::Rooms(placer.directory.public_rooms(version)))
        }
        MasterRequest::Grant(want, origin) => {
            Reply::Player(key, placer.grant(Requester { key, origin: *origin }, want))
        }
        MasterRequest::Return(version, ticket) => Reply::Player(key, placer.return_to_room(version, ticket)),
        MasterRequest::Subscribe(room) => Reply::Player(key, placer.subscribe(key, *room)),
        MasterRequest::Move(room, players, to) => {
            Reply::Moved(*room, placer.move_room(key, *room, players, *to).unwrap_or_default())
        }
        MasterRequest::Goodbye => {
            sweep::declare_dead(placer.directory, key);
            Reply::Plain(FromMaster::Goodbye)
        }
        MasterRequest::Report(report) => {
            let releases = placer.take_report(key, report);
            let may_shed = !placer.is_learning && !report.server.draining;
            let shed =
                may_shed.then(|| placer.surplus(key, &report.server.version, imbalance_percent)).flatten();
            let orders = releases.into_iter().chain(placer.part_lists(report)).chain(shed);
            return [FromMaster::Noted].into_iter().chain(orders).map(Reply::Plain).collect();
        }
    };
    vec![reply]
}

impl Machine for Master {
    fn handle(&mut self, now: Time, event: LinkEvent) {
        let link = event.link();
        self.inbox.extend(self.connections.handle(now, event).map(|(key, request)| (link, key, request)));
    }

    fn update(&mut self, now: Time) -> Time {
        for (link, operator, order) in std::mem::take(&mut self.connections.orders) {
            self.take_order(link, operator, order);
        }
        self.update_bans(now);
        while !self.inbox.is_empty() && self.answer_batch(now) {}
        if now >= self.next_sweep {
            if now - self.next_sweep > STALL {
                self.sweep.discount_pause(now - self.next_sweep);
            }
            self.next_sweep = now + SWEEP_INTERVAL;
            self.sweep(now);
        }
        self.archive_jobs.update(&mut self.connections);
        let due = if self.archive_jobs.is_idle() { self.next_sweep } else { now + ARCHIVE_INTERVAL };
        if self.inbox.is_empty() { due } else { now }
    }

    fn poll_command(&mut self) -> Option<LinkCommand> {
        self.connections.outbox.pop()
    }
}

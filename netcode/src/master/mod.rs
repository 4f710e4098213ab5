//! The master: spreads players over [servers](crate::server) that come and go. It knows no game.
//!
//! Run a [`Master`] with [`Network::drive`](crate::Network::drive). All that it knows comes from the servers'
//! reports, so it can be restarted at any time, and no match depends on it.

mod balance;
mod directory;
mod ledger;
mod listing;
mod placement;
mod records;
mod store;
mod sweep;
mod switchboard;
mod watching;

use std::collections::BTreeMap;
use std::time::Duration;

use self::ledger::Ledger;
use self::placement::{Desk, Dice, Outcome};
use self::records::Asker;
pub use self::store::{Exchange, MemoryStore, Revision, Store, Write};
use self::sweep::Sweep;
use self::switchboard::{Request, Switchboard};
use crate::identity::random_bytes;
use crate::online::MasterStatus;
use crate::online::ticket::Ticket;
use crate::wire::master::FromMaster;
use crate::{Identity, LinkCommand, LinkEvent, LinkId, Machine, PublicKey, RoomId, Time};

const SWEEP_INTERVAL: Duration = Duration::from_millis(100);
/// Every server that lives has called and reported within this time of a master's start.
const LEARNING_TIME: Duration = Duration::from_millis(2500);
/// A longer gap between updates means that this machine stalled, and not that the servers fell silent.
const STALL: Duration = Duration::from_millis(400);
/// Requests that are decided and committed together.
const BATCH: usize = 256;

/// Make one with [`new`](Self::new), then change what you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MasterConfig {
    /// That of its transport. It signs the tickets, and masters that share a store share it too.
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
    dice: Dice,
    switchboard: Switchboard,
    inbox: Vec<(LinkId, PublicKey, Request)>,
    ledger: Ledger,
    sweep: Sweep,
    /// Each waiter's place, as of the last sweep.
    places: BTreeMap<PublicKey, u32>,
    next_sweep: Time,
}

impl Master {
    /// A master that keeps what it knows in `store`, which others may share.
    pub fn new(config: MasterConfig, store: impl Store + 'static, now: Time) -> Self {
        Self {
            switchboard: Switchboard::new(config.identity.public_key(), config.server_keys),
            identity: config.identity,
            imbalance_percent: config.imbalance_percent,
            dice: Dice { seed: config.seed, throws: 0 },
            inbox: Vec::new(),
            ledger: Ledger::new(Box::new(store), now),
            sweep: Sweep::default(),
            places: BTreeMap::new(),
            next_sweep: now,
        }
    }

    /// What it answers to [`Enquiry::status`](crate::online::Enquiry::status).
    pub fn status(&self) -> MasterStatus {
        self.ledger.directory.status()
    }

    /// Whether the server whose transport has this key is reporting.
    pub fn lists(&self, server: PublicKey) -> bool {
        self.ledger.directory.servers.get(&server).is_some_and(|record| record.is_alive)
    }

    /// Replaces the keys that it accepts. A server that has proved none of them is dropped; its rooms go on.
    pub fn set_server_keys(&mut self, keys: Vec<PublicKey>) {
        self.switchboard.set_server_keys(keys);
    }

    /// Tells the servers that it is shutting down. [Flush](crate::Network::flush) it afterwards.
    pub fn close(&mut self) {
        self.switchboard.say_goodbye();
    }

    fn transact<R>(&mut self, now: Time, mut work: impl FnMut(&mut Desk<'_>) -> R) -> Option<R> {
        self.ledger.transact(now, |directory, since| {
            work(&mut Desk { directory, dice: &mut self.dice, is_learning: now - since < LEARNING_TIME })
        })
    }

    fn sweep(&mut self, now: Time) {
        self.switchboard.close_the_silent(now);
        let overdue = self.sweep.overdue(&self.ledger.directory, now);
        self.transact(now, |desk| {
            overdue.iter().for_each(|record| record.settle(desk.directory));
            desk.serve_queues();
        });
        let queues = self.ledger.directory.queues.values();
        self.places = queues.flat_map(|queue| queue.iter().map(|(_, player)| *player).zip(1..)).collect();
    }

    /// Answers the oldest requests. Returns false if they must wait for the next turn.
    fn answer_batch(&mut self, now: Time) -> bool {
        let batch: Vec<_> = self.inbox.drain(..self.inbox.len().min(BATCH)).collect();
        let percent = self.imbalance_percent;
        let replies = self.transact(now, |desk| {
            Vec::from_iter(batch.iter().map(|(_, key, request)| decide(desk, *key, request, percent)))
        });
        let Some(replies) = replies else {
            self.inbox.splice(..0, batch);
            return false;
        };
        for ((link, ..), replies) in batch.iter().zip(replies) {
            for reply in replies {
                let message = self.message(reply);
                self.switchboard.send(*link, &message);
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

fn decide(desk: &mut Desk<'_>, key: PublicKey, request: &Request, imbalance_percent: u32) -> Vec<Reply> {
    let reply = match request {
        Request::Status => Reply::Plain(FromMaster::MasterStatus(desk.directory.status())),
        Request::Rooms(version) => Reply::Plain(FromMaster::Rooms(desk.directory.public_rooms(version))),
        Request::Grant(want, origin) => Reply::Player(key, desk.grant(Asker { key, origin: *origin }, want)),
        Request::Return(version, ticket) => Reply::Player(key, desk.bring_back(version, ticket)),
        Request::Subscribe(room) => Reply::Player(key, desk.subscribe(key, *room)),
        Request::Move(room, players, to) => {
            Reply::Moved(*room, desk.move_room(key, *room, players, *to).unwrap_or_default())
        }
        Request::Goodbye => {
            sweep::declare_dead(desk.directory, key);
            Reply::Plain(FromMaster::Goodbye)
        }
        Request::Report(report) => {
            let releases = desk.take_report(key, report);
            let may_shed = !desk.is_learning && !report.server.draining;
            let shed =
                may_shed.then(|| desk.surplus(key, &report.server.version, imbalance_percent)).flatten();
            return [FromMaster::Noted].into_iter().chain(releases).chain(shed).map(Reply::Plain).collect();
        }
    };
    vec![reply]
}

impl Machine for Master {
    fn handle(&mut self, now: Time, event: LinkEvent) {
        let link = event.link();
        self.inbox.extend(self.switchboard.handle(now, event).map(|(key, request)| (link, key, request)));
    }

    fn update(&mut self, now: Time) -> Time {
        while !self.inbox.is_empty() && self.answer_batch(now) {}
        if now >= self.next_sweep {
            if now - self.next_sweep > STALL {
                self.sweep.excuse(now - self.next_sweep);
            }
            self.next_sweep = now + SWEEP_INTERVAL;
            self.sweep(now);
        }
        if self.inbox.is_empty() { self.next_sweep } else { now }
    }

    fn poll_command(&mut self) -> Option<LinkCommand> {
        self.switchboard.outbox.pop()
    }
}

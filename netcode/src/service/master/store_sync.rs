//! Keeps a master's directory in step with the store, and makes each change to it atomic.

use std::time::Duration;

use super::directory::Directory;
use super::store::{Exchange, Revision, Store, Write};
use crate::{Time, wire};

/// How often work is done again because other masters wrote first, before it is put off to the next turn.
const TRIES: usize = 8;
/// Between two attempts to reach a store that has failed.
const RETRY_PAUSE: Duration = Duration::from_secs(3);

pub(super) struct StoreSync {
    pub(super) directory: Directory,
    store: Box<dyn Store>,
    revision: Revision,
    /// While the store is out of reach: when to try it again.
    retry_at: Option<Time>,
    /// When the directory was last reset. For a while after that it may lack servers that are alive.
    pub(super) since: Time,
}

impl StoreSync {
    /// No store is at this revision, so each answers it with all that it holds.
    const UNKNOWN: Revision = Revision(u64::MAX);

    pub(super) fn new(store: Box<dyn Store>, now: Time) -> Self {
        Self { directory: Directory::default(), store, revision: Self::UNKNOWN, retry_at: None, since: now }
    }

    /// Does `work` on the newest records, and commits what it writes. None if others kept writing first.
    ///
    /// With the store out of reach the master goes on alone. Servers keep their own limits, so the worst that
    /// can come of it is that a player is refused and asks again.
    pub(super) fn transact<R>(
        &mut self,
        now: Time,
        mut work: impl FnMut(&mut Directory, Time) -> R,
    ) -> Option<R> {
        for _ in 0..TRIES {
            let result = work(&mut self.directory, self.since);
            match self.exchange(now) {
                None | Some(Exchange::Written(_)) => {
                    self.directory.journal.clear();
                    return Some(result);
                }
                Some(Exchange::Behind(_, writes)) => {
                    self.directory.roll_back();
                    self.apply(writes);
                }
                Some(Exchange::Lost(_, writes)) => {
                    (self.directory, self.since) = (Directory::default(), now);
                    self.apply(writes);
                }
            }
        }
        None
    }

    /// None while the store is out of reach.
    fn exchange(&mut self, now: Time) -> Option<Exchange> {
        if self.retry_at.is_some_and(|time| now < time) {
            return None;
        }
        let write = |key| (wire::encode(key), self.directory.get(*key).map(|record| wire::encode(&record)));
        let writes: Vec<Write> = self.directory.journal.keys().map(write).collect();
        match self.store.exchange(self.revision, &writes) {
            Ok(exchange) => {
                self.retry_at.take().inspect(|_| tracing::info!("the store answers again"));
                let (Exchange::Written(revision)
                | Exchange::Behind(revision, _)
                | Exchange::Lost(revision, _)) = exchange;
                self.revision = revision;
                Some(exchange)
            }
            Err(error) => {
                if self.retry_at.replace(now + RETRY_PAUSE).is_none() {
                    tracing::error!(%error, "the store does not answer; going on alone");
                }
                self.revision = Self::UNKNOWN;
                None
            }
        }
    }

    fn apply(&mut self, writes: Vec<Write>) {
        for (key, record) in writes {
            if let Ok(key) = wire::decode(&key) {
                self.directory.set(key, record.and_then(|record| wire::decode(&record).ok()));
            }
        }
    }
}

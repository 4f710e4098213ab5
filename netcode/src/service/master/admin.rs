//! A master's side of its operators: it vouches for them to its servers, and keeps the bans of all.
//!
//! Masters that share a store share the bans through it. Each also keeps a copy, from which it brings them back if the
//! store is lost.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::Master;
use super::records::{Key, Record};
use crate::admin::{AdminError, BanChange, BanReport, BanStore, Order, Outcome, StoredBans};
use crate::wire::admin::AdminPass;
use crate::wire::master::FromMaster;
use crate::{LinkId, PublicKey, Time};

/// Long enough to call a thousand servers, some of which do not answer.
const PASS_LIFE: Duration = Duration::from_secs(90);

#[derive(Default)]
pub(super) struct BanChanges {
    stored: StoredBans,
    /// Those that are yet to be committed, each with the link on which its operator waits.
    waiting: VecDeque<(Option<LinkId>, BanChange)>,
}

impl Master {
    /// Replaces the keys whose [orders](crate::admin) it and its servers take.
    pub fn set_admin_keys(&mut self, keys: Vec<PublicKey>) {
        self.connections.admin_keys = keys;
    }

    /// Takes its bans from `store`, and keeps them there.
    pub fn keep_bans_in(&mut self, store: impl BanStore + 'static) -> io::Result<()> {
        let (stored, list) = StoredBans::open(store)?;
        self.ban_changes.stored = stored;
        self.connections.set_bans(Arc::new(list));
        Ok(())
    }

    /// Takes up what someone else has changed in that store.
    pub fn reload_bans(&mut self) -> io::Result<()> {
        let edits = self.ban_changes.stored.take_edits()?;
        self.ban_changes.waiting.extend((edits != BanChange::default()).then_some((None, edits)));
        Ok(())
    }

    /// `operator` is known to be one.
    pub(super) fn take_order(&mut self, link: LinkId, operator: PublicKey, order: Order) {
        if let Order::Bans(change) = order {
            // A store that cannot be read cannot be saved either, and the report says so.
            let _ = self.reload_bans();
            return self.ban_changes.waiting.push_back((Some(link), change));
        }
        let servers = self.store_sync.directory.servers.iter().filter(|(_, server)| server.is_alive);
        let passes = servers.map(|(key, server)| {
            let expires = server.info.clock.saturating_add(PASS_LIFE);
            AdminPass::new(&self.identity, operator, (*key, server.info.address), expires)
        });
        self.connections.send(link, &FromMaster::Passes(passes.collect()));
    }

    /// Commits the changes that wait, and takes up those of other masters.
    pub(super) fn update_bans(&mut self, now: Time) {
        if self.ban_changes.waiting.is_empty() && self.store_sync.directory.bans != self.connections.bans {
            self.ban_changes.waiting.push_back((None, BanChange::default()));
        }
        while let Some((link, change)) = self.ban_changes.waiting.pop_front() {
            let Some(changed) = self.commit_bans(now, &change) else {
                return self.ban_changes.waiting.push_front((link, change));
            };
            if link.is_none() && !self.ban_changes.waiting.is_empty() {
                continue;
            }
            let bans = self.connections.bans.in_force.clone();
            let unsaved = self.ban_changes.stored.save(&bans);
            let report = changed.map(|changed| BanReport { changed, bans, configured: Vec::new(), unsaved });
            match (link, report) {
                (Some(link), report) => {
                    self.connections.send(link, &FromMaster::Admin(String::new(), report.map(Outcome::Bans)));
                }
                (None, Err(error)) => tracing::warn!(%error, "the bans stay as they were"),
                (None, Ok(_)) => {}
            }
        }
    }

    /// None if other masters kept writing first.
    fn commit_bans(&mut self, now: Time, change: &BanChange) -> Option<Result<u32, AdminError>> {
        let own = self.connections.bans.clone();
        let changed = self.store_sync.transact(now, |directory, _| {
            let mut list = directory.bans.merged_with(&own);
            let changed = list.apply(change);
            if list != *directory.bans {
                directory.write(Key::Bans, Some(Record::Bans(Arc::new(list))));
            }
            changed
        })?;
        let list = self.store_sync.directory.bans.clone();
        if list.in_force != own.in_force {
            tracing::info!(bans = list.in_force.len(), "the bans have changed");
        }
        self.connections.set_bans(list);
        Some(changed.map_err(AdminError::from))
    }
}

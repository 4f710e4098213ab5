//! Whom a server keeps out: by its configuration, and by its operator's orders or else its master's list.

use std::io;
use std::net::IpAddr;

use super::{Ban, Server, Venue};
use crate::admin::{AdminError, BanChange, BanReport, BanStore, StoredBans};
use crate::wire::bans::BanList;
use crate::{PublicKey, Refusal};

#[derive(Default)]
pub(super) struct ServerBans {
    configured: Vec<Ban>,
    list: BanList,
    stored: StoredBans,
}

impl ServerBans {
    pub(super) fn cover(&self, key: PublicKey, ip: IpAddr) -> bool {
        self.configured.iter().any(|ban| ban.covers(key, ip)) || self.list.covers(key, ip)
    }
}

impl<V: Venue> Server<V> {
    /// Replaces the bans that it was last given so, and removes the players and the watchers whom they name. An
    /// operator's and a master's hold besides.
    pub fn set_bans(&mut self, bans: Vec<Ban>) {
        self.bans.configured = bans;
        self.expel_the_banned();
    }

    /// Takes its operator's bans from `store`, and keeps them there. It is for a server that has no master.
    pub fn keep_bans_in(&mut self, store: impl BanStore + 'static) -> io::Result<()> {
        (self.bans.stored, self.bans.list) = StoredBans::open(store)?;
        self.expel_the_banned();
        Ok(())
    }

    /// Takes up what someone else has changed in that store.
    pub fn reload_bans(&mut self) -> io::Result<()> {
        let edits = self.bans.stored.take_edits()?;
        self.apply_bans(&edits).map(drop).map_err(io::Error::other)
    }

    pub(super) fn change_bans(&mut self, change: &BanChange) -> Result<BanReport, AdminError> {
        if self.registration.is_some() {
            return Err(AdminError::AskTheMaster);
        }
        // A store that cannot be read cannot be saved either, and the report says so.
        let _ = self.reload_bans();
        let changed = self.apply_bans(change)?;
        let ServerBans { configured, list, stored } = &mut self.bans;
        let unsaved = stored.save(&list.in_force);
        Ok(BanReport { changed, bans: list.in_force.clone(), configured: configured.clone(), unsaved })
    }

    fn apply_bans(&mut self, change: &BanChange) -> Result<u32, AdminError> {
        let changed = self.bans.list.apply(change)?;
        if changed > 0 {
            tracing::info!(bans = self.bans.list.in_force.len(), "the admins' bans have changed");
            self.expel_the_banned();
        }
        Ok(changed)
    }

    pub(super) fn take_masters_bans(&mut self, bans: Vec<Ban>) {
        self.bans.list = BanList::of(bans.into_iter().map(|ban| (ban, String::new())));
        self.expel_the_banned();
    }

    fn expel_the_banned(&mut self) {
        for (link, (room, caller)) in &self.routes {
            if caller.is_some_and(|(key, ip)| self.bans.cover(key, ip))
                && let Some(hosted) = self.rooms.get_mut(room)
            {
                V::node_mut(&mut hosted.room).expel(*link, Refusal::Banned);
            }
        }
    }
}

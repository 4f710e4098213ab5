//! Counts what each address has of this server, and refuses it more than its [share](super::share).

use std::collections::{BTreeMap, BTreeSet};

use super::share::Usage;
use super::{Server, Venue};
use crate::limits::MAX_SERVER_PLAYERS;
use crate::online::RoomKind;
use crate::session::handshake::Caller;
use crate::wire::origin::Origin;
use crate::{PublicKey, Refusal, RoomId, Time};

impl<V: Venue> Server<V> {
    pub(super) fn origin(&self, key: PublicKey) -> Origin {
        self.origins.get(&key).copied().unwrap_or(Origin::NONE)
    }

    /// Call it before letting someone in. Those who have left are forgotten in batches.
    pub(super) fn note_origin(&mut self, key: PublicKey, origin: Origin) {
        if self.origins.len() >= 4 * MAX_SERVER_PLAYERS {
            let players = self.nodes().flat_map(|node| node.players().map(|player| player.key));
            let linked = self.routes.values().filter_map(|(_, caller)| Some(caller.as_ref()?.0));
            let gathered =
                self.pending_restores.values().flat_map(|pending_restore| &pending_restore.callers);
            let present =
                BTreeSet::from_iter(players.chain(linked).chain(gathered.map(|(caller, _)| caller.key)));
            self.origins.retain(|key, _| present.contains(key));
        }
        self.origins.insert(key, origin);
    }

    fn usage(&self, origin: Origin) -> Usage {
        let is_theirs = |key: PublicKey| origin != Origin::NONE && self.origin(key) == origin;
        // A watcher has only a link, and a player who has gone silent only a place.
        let mut links = BTreeMap::<RoomId, usize>::new();
        for (room, _) in
            self.routes.values().filter(|(_, caller)| caller.is_some_and(|(key, _)| is_theirs(key)))
        {
            *links.entry(*room).or_default() += 1;
        }
        let places = self.rooms.iter().map(|(id, hosted)| {
            let node = V::node(&hosted.room);
            let players = node.players().filter(|player| node.is_host() && is_theirs(player.key)).count();
            players.max(links.get(id).copied().unwrap_or(0)) as u32
        });
        places.fold(Usage::default(), |usage, places| Usage {
            rooms: usage.rooms + u32::from(places > 0),
            places: usage.places + places,
        })
    }

    /// For a newcomer to a room of this kind, private or not, which `opens` if it is not here yet.
    pub(super) fn check_share(
        &mut self,
        now: Time,
        (caller, origin): (Caller, Origin),
        (kind, private): (RoomKind, bool),
        opens: bool,
    ) -> Result<(), Refusal> {
        let (info, status, usage) = (self.info(now), self.status(), self.usage(origin));
        let open = (self.rooms.len() + self.pending_restores.len()) as u32;
        if info.allows_place(usage, status.players + status.watchers, kind)
            && (!opens || info.allows_room(usage, open, private))
        {
            return Ok(());
        }
        if self.share_warnings.allow(now) {
            let (address, Usage { rooms, places }) = (caller.address.ip(), usage);
            tracing::warn!(%address, rooms, places, "refused an address that has its share of this server");
        }
        Err(Refusal::AddressShare)
    }
}

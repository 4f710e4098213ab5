//! Who is in a room. Everyone holds the roster, so that anyone can take over.

use std::net::SocketAddr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::core::access::Access;
use crate::core::ids::Epoch;
use crate::core::parts::{FormerPart, SharedMatch};
use crate::core::text::unique_name;
use crate::limits::{MAX_FORMER_BYTES, MAX_PLAYERS, MAX_SEATS};
use crate::wire::Malformed;
use crate::wire::rooms::Nameplate;
use crate::{BY_KEY, MatchId, Path, PlayerId, Presence, PublicKey, RoomId};

/// Addresses kept for one player.
pub(crate) const MAX_ADDRESSES: usize = 2;

/// A member of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player<P> {
    /// Theirs for as long as they stay.
    pub id: PlayerId,
    /// What they proved that they hold.
    pub key: PublicKey,
    /// Safe to show, and unlike any other in the room.
    pub name: String,
    /// What they say about themselves. It comes from them, so check it before relying on it.
    pub profile: P,
    /// How many objects they ask for: none to watch, more than one for a split screen.
    pub seats: u8,
    /// Whether the host hears them.
    pub presence: Presence,
    /// The last match that they have loaded.
    pub loaded: Option<MatchId>,
    /// How their link to the host runs, if it was dialled by key, as that of a guest with an invitation is.
    pub path: Option<Path>,
    /// Their addresses as the host sees them.
    pub(crate) addresses: Vec<SocketAddr>,
    /// Their address on their own LAN, as they report it.
    pub(crate) lan_address: Option<SocketAddr>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Roster<P> {
    pub(crate) room: RoomId,
    pub(crate) epoch: Epoch,
    /// None for a dedicated room, which never moves to a guest.
    pub(crate) host: Option<PlayerId>,
    /// For a room of a [`Server`](crate::server::Server).
    pub(crate) nameplate: Option<Nameplate>,
    pub(crate) capacity: u16,
    /// In the order of joining, which is the order of succession. One who leaves stays listed until
    /// the match ends, so that their objects are theirs if they return.
    pub(crate) players: Vec<Player<P>>,
    pub(crate) access: Arc<Access>,
    /// What a hosting player signs [receipts](crate::wire::receipt) with.
    pub(crate) receipt_signer: Option<PublicKey>,
    pub(crate) last_player: PlayerId,
    pub(crate) last_match: MatchId,
    /// Whether the room has had other parts; its last match as those know it; and the scores of those that are gone.
    pub(crate) is_split: bool,
    pub(crate) shared_match: SharedMatch,
    pub(crate) former_parts: Arc<Vec<FormerPart>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct RosterChange<P> {
    /// With only the players who are new or have changed.
    roster: Roster<P>,
    gone: Vec<PlayerId>,
    /// These are as before, and are left out.
    same_access: bool,
    same_former_parts: bool,
}

impl<P: Clone + PartialEq> Roster<P> {
    pub(crate) fn since(&self, old: &Self) -> RosterChange<P> {
        let players =
            self.players.iter().filter(|player| old.get(player.id) != Some(player)).cloned().collect();
        let gone = old.players.iter().map(|player| player.id).filter(|id| self.get(*id).is_none());
        let same_access = self.access == old.access;
        let access = if same_access { Arc::default() } else { self.access.clone() };
        let same_former_parts = self.former_parts == old.former_parts;
        let former_parts = if same_former_parts { Arc::default() } else { self.former_parts.clone() };
        let roster = Self { players, access, former_parts, ..*self };
        RosterChange { roster, gone: gone.collect(), same_access, same_former_parts }
    }

    pub(crate) fn changed(
        &self,
        RosterChange { roster: mut new, gone, same_access, same_former_parts }: RosterChange<P>,
    ) -> Self {
        new.players.extend(self.players.iter().filter(|player| !gone.contains(&player.id)).cloned());
        new.players.sort_by_key(|player| player.id);
        new.players.dedup_by_key(|player| player.id);
        if same_access {
            new.access = self.access.clone();
        }
        if same_former_parts {
            new.former_parts = self.former_parts.clone();
        }
        new
    }
}

impl<P> Roster<P> {
    pub(crate) fn new(room: RoomId, capacity: usize) -> Self {
        Self {
            room,
            epoch: Epoch(0),
            host: None,
            nameplate: None,
            capacity: capacity.min(MAX_PLAYERS) as u16,
            players: Vec::new(),
            access: Arc::default(),
            receipt_signer: None,
            last_player: PlayerId(0),
            last_match: MatchId(0),
            is_split: false,
            shared_match: SharedMatch::default(),
            former_parts: Arc::default(),
        }
    }

    pub(crate) fn get(&self, id: PlayerId) -> Option<&Player<P>> {
        self.players.binary_search_by_key(&id, |player| player.id).ok().map(|index| &self.players[index])
    }

    pub(crate) fn get_mut(&mut self, id: PlayerId) -> Option<&mut Player<P>> {
        self.players.iter_mut().find(|player| player.id == id)
    }

    pub(crate) fn by_key(&self, key: PublicKey) -> Option<&Player<P>> {
        self.players.iter().find(|player| player.key == key)
    }

    /// All who have not left.
    pub(crate) fn members(&self) -> impl Iterator<Item = &Player<P>> {
        self.players.iter().filter(|player| player.presence != Presence::Left)
    }

    /// The members other than the host.
    pub(crate) fn guests(&self) -> impl Iterator<Item = &Player<P>> {
        self.members().filter(|player| Some(player.id) != self.host)
    }

    /// The epoch once this guest has taken over. Its rank keeps two guests that both believe they have won from sharing
    /// one.
    pub(crate) fn epoch_under(&self, successor: PlayerId) -> Epoch {
        let rank = self.guests().take_while(|guest| guest.id != successor).count() as u32;
        Epoch(self.epoch.0.saturating_add(1 + rank))
    }

    pub(crate) fn is_full(&self) -> bool {
        self.members().count() >= self.capacity.into() || self.players.len() >= MAX_PLAYERS
    }

    pub(crate) fn access_mut(&mut self) -> &mut Access {
        Arc::make_mut(&mut self.access)
    }

    /// A former member gets their old id.
    pub(crate) fn add(&mut self, key: PublicKey, name: &str, profile: P, seats: u8) -> PlayerId {
        let former = self.access.former(key).map(|former| former.id).filter(|id| self.get(*id).is_none());
        let id = former.unwrap_or_else(|| {
            self.last_player = PlayerId(self.last_player.0.wrapping_add(1));
            self.last_player
        });
        let player = Player {
            id,
            key,
            name: self.free_name(id, name),
            profile,
            seats: seats.min(MAX_SEATS as u8),
            presence: Presence::Here,
            loaded: None,
            path: None,
            addresses: Vec::new(),
            lan_address: None,
        };
        self.players.insert(self.players.partition_point(|other| other.id < id), player);
        id
    }

    pub(crate) fn describe(&mut self, id: PlayerId, name: &str, profile: P) {
        let name = self.free_name(id, name);
        if let Some(player) = self.get_mut(id) {
            (player.name, player.profile) = (name, profile);
        }
    }

    fn free_name(&self, id: PlayerId, wanted: &str) -> String {
        unique_name(
            wanted,
            self.players.iter().filter(|other| other.id != id).map(|other| other.name.as_str()),
        )
    }

    pub(crate) fn set_presence(&mut self, id: PlayerId, presence: Presence) {
        if let Some(player) = self.get_mut(id) {
            player.presence = presence;
        }
    }

    /// A new key costs nothing, so the address is banned too, unless it is also this machine's or a friend's.
    pub(crate) fn ban(&mut self, id: PlayerId) {
        let ip = |player: &Player<P>| Some(player.addresses.first()?.ip().to_canonical());
        let Some(banned) = self.get(id) else { return };
        let is_shared = self.members().any(|other| other.id != id && ip(other) == ip(banned));
        let (key, ip) =
            (banned.key, ip(banned).filter(|ip| !ip.is_loopback() && *ip != BY_KEY.ip() && !is_shared));
        self.access_mut().ban(key, ip);
    }

    /// Makes a roster that a host sent safe to use, or refuses it.
    pub(crate) fn checked(mut self, me: Option<PlayerId>) -> Result<Self, Malformed> {
        let sound = self.players.len() <= MAX_PLAYERS
            && self.access.is_within_limits()
            && self.former_parts.iter().map(FormerPart::size).sum::<usize>() <= MAX_FORMER_BYTES
            && self.players.is_sorted_by(|a, b| a.id < b.id)
            && me.map_or(self.host.is_none(), |me| self.get(me).is_some())
            && self.host.is_none_or(|host| Some(host) != me && self.get(host).is_some());
        if !sound {
            return Err(Malformed);
        }
        for player in &mut self.players {
            player.name = unique_name(&player.name, std::iter::empty());
            player.seats = player.seats.min(MAX_SEATS as u8);
            player.addresses.truncate(MAX_ADDRESSES);
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    #[test]
    fn a_ban_outlasts_a_new_key_but_spares_those_who_share_the_address() {
        let ips: [IpAddr; 4] = [[10, 0, 0, 1], [10, 0, 0, 2], [127, 0, 0, 1], [10, 0, 0, 2]].map(Into::into);
        let mut roster = Roster::new(RoomId(0), 8);
        let players = Vec::from_iter((1..).zip(ips).map(|(number, ip)| {
            let id = roster.add(PublicKey([number; 32]), "Player", (), 1);
            roster.get_mut(id).unwrap().addresses = vec![(ip, 1).into()];
            id
        }));
        players[..3].iter().for_each(|id| roster.ban(*id));
        assert_eq!(
            ips.map(|ip| roster.access.is_banned(PublicKey([9; 32]), ip)),
            [true, false, false, false]
        );
        assert!(roster.access.is_banned(PublicKey([2; 32]), ips[1]));
    }
}

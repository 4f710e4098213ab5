//! How much of a server one address may take, so that nobody can fill it alone.
//!
//! A master places by this rule. A server applies it too, since it may have no master, and a ticket outlives the
//! place that the master kept for it.

use crate::online::RoomKind;
use crate::wire::master::ServerInfo;

/// So many players from one address fit wherever there is space.
const PARTY: u32 = 32;

/// What one address has on one server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Usage {
    /// The rooms in which it has a place.
    pub(crate) rooms: u32,
    pub(crate) places: u32,
}

/// Whether, with one more, an address has at most 8 for every 7 that are left. That is 32 of 60 for the first,
/// and each further address gets about half of the rest.
fn leaves_enough(held: u32, free: u32) -> bool {
    7 * (u64::from(held) + 1) <= 8 * u64::from(free.saturating_sub(1))
}

impl ServerInfo {
    /// Whether an address may have another place in a room of this kind, while `taken` are in use.
    pub(crate) fn allows_place(&self, usage: Usage, taken: u32, kind: RoomKind) -> bool {
        let room_size = u32::from(self.room_size(kind));
        let largest = self.room_sizes.iter().max().map_or(0, |size| u32::from(*size));
        let capacity = self.max_players.min(self.max_rooms.saturating_mul(largest));
        // A server for just one room is set up for one event, whose players may all be in one hall.
        usage.places < PARTY
            || capacity <= room_size
            || leaves_enough(usage.places, capacity.saturating_sub(taken))
    }

    /// Whether an address may open another room, while `open` are.
    pub(crate) fn allows_room(&self, usage: Usage, open: u32, private: bool) -> bool {
        // An address may always open its first few rooms, even if they are the server's last.
        usage.rooms < (self.max_rooms / 15).max(1)
            || !private && usage.places < PARTY
            || leaves_enough(usage.rooms, self.max_rooms.saturating_sub(open))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_address_leaves_about_half_for_the_next() {
        let takes = |free: u32| (0..free).take_while(|held| leaves_enough(*held, free - held)).count();
        assert_eq!([60, 28, 256, 120, 2, 1].map(takes), [32, 14, 136, 64, 1, 0]);
    }
}

//! What a master says of its servers and its rooms.

use std::cmp::Reverse;

use super::directory::Directory;
use super::records::RoomRecord;
use crate::limits::MAX_LISTED_ROOMS;
use crate::online::{ListedRoom, MasterStatus};
use crate::wire::origin::Origin;

impl Directory {
    pub(super) fn status(&self) -> MasterStatus {
        // Players who only have a ticket are not counted, except those of a moving room, who would otherwise be
        // missed.
        let players =
            |room: &RoomRecord| if room.is_moving { room.load() } else { room.members.len() as u32 };
        let servers = self.servers.iter().filter(|(_, server)| server.is_alive).map(|(key, server)| {
            (
                server.info.address,
                server.info.status(self.rooms_on(*key).map(players).sum(), self.room_count(*key)),
            )
        });
        let mut servers = Vec::from_iter(servers);
        servers.sort_by_key(|(address, _)| *address);
        MasterStatus { waiting: self.queued.len() as u32, servers }
    }

    pub(super) fn public_rooms(&self, version: &str) -> Vec<ListedRoom> {
        let servers =
            self.servers.iter().filter(|(_, server)| server.is_alive && server.info.version == version);
        let rooms = servers.flat_map(|(key, server)| self.rooms_on(*key).map(move |room| (room, server)));
        let is_deserted = |room: &RoomRecord| room.in_match && room.load() == 0;
        let mut parts =
            Vec::from_iter(rooms.filter(|(room, _)| !room.info.nameplate.private && !is_deserted(room)));
        parts.sort_unstable_by_key(|(room, _)| (room.info.nameplate.code, room.info.part));
        let rooms = parts.chunk_by(|a, b| a.0.info.nameplate.code == b.0.info.nameplate.code);
        let mut rooms = Vec::from_iter(rooms.map(|parts| {
            let players: u32 = parts.iter().map(|(room, _)| room.load()).sum();
            let mut capacity: u32 = parts.iter().map(|(room, _)| u32::from(room.capacity)).sum();
            // A room is not shown as full while it can have another part.
            if players >= capacity {
                let next = self.server_for_a_part(version, parts[0].0.info.nameplate, Origin::NONE);
                capacity += next.map_or(0, |(_, capacity)| capacity.into());
            }
            (parts[0], players, capacity)
        }));
        rooms.sort_by_key(|(_, players, capacity)| (players >= capacity, Reverse(*players)));
        let listed =
            rooms.into_iter().take(MAX_LISTED_ROOMS).map(|((room, server), players, capacity)| ListedRoom {
                nameplate: room.info.nameplate,
                server: server.info.name.clone(),
                about: room.about.clone(),
                players: players.try_into().unwrap_or(u16::MAX),
                capacity: capacity.try_into().unwrap_or(u16::MAX),
                in_match: room.in_match,
            });
        listed.collect()
    }
}

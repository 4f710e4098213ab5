//! What a master says of its servers and its rooms.

use std::cmp::Reverse;

use super::directory::Directory;
use super::records::RoomRecord;
use crate::limits::MAX_LISTED_ROOMS;
use crate::online::{ListedRoom, MasterStatus};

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
        let mut rooms =
            Vec::from_iter(rooms.filter(|(room, _)| !room.info.nameplate.private && !is_deserted(room)));
        rooms.sort_unstable_by_key(|(room, _)| {
            (!room.has_space(), Reverse(room.load()), room.info.nameplate.code)
        });
        let listed = rooms.into_iter().take(MAX_LISTED_ROOMS).map(|(room, server)| ListedRoom {
            nameplate: room.info.nameplate,
            server: server.info.name.clone(),
            about: room.about.clone(),
            players: room.load() as u16,
            capacity: room.capacity,
            in_match: room.in_match,
        });
        listed.collect()
    }
}

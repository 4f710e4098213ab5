//! Which server each watcher of a room is sent to.

use super::placement::{Outcome, Placer};
use super::records::Requester;
use crate::online::MasterError;
use crate::wire::origin::Origin;
use crate::wire::ticket::Permission;
use crate::{PublicKey, RoomId};

impl Placer<'_> {
    /// A server that already relays the room, or else the first other one, or else the room's own.
    pub(super) fn watch(&mut self, watcher: Requester, version: &str, id: RoomId) -> Outcome {
        let Some((room, own)) = self.live_room(id) else { return self.not_live(id) };
        if own.info.version != version {
            return Outcome::Denied(MasterError::Version(own.info.version.clone()));
        }
        let (origin, info) = (room.server, room.info);
        let relays_it = |server: &PublicKey| {
            self.directory.servers[server].info.watchers.iter().any(|(room, _)| *room == id)
        };
        let has_space = |server: &PublicKey| self.directory.has_space(*server, version, 1);
        let others = self.directory.in_order(&self.directory.by_load).filter(|server| *server != origin);
        // Under an autoscaler a relay would keep an empty server from being removed.
        let may_relay =
            |server| server != origin && !(self.directory.packs() && self.directory.load(server) == 0);
        let chosen = (others.filter(relays_it).find(has_space))
            .or_else(|| Some(self.directory.server_for_a_room(version, info.nameplate.kind, 1, may_relay)?.0))
            .or(Some(origin).filter(has_space));
        let Some((key, mut server)) =
            chosen.and_then(|key| Some((key, self.directory.servers.get(&key)?.clone())))
        else {
            return Outcome::Denied(MasterError::Busy);
        };
        // Until the server's next report, so that those who come together are sent to the same one.
        if !relays_it(&key) {
            server.info.watchers.push((id, 1));
            self.directory.put_server(key, server.clone());
        }
        Outcome::Ticket(server.ticket(
            key,
            watcher,
            info,
            if key == origin { Permission::Watch } else { Permission::WatchByRelay },
        ))
    }

    /// A relay's ticket for the room's own server.
    pub(super) fn subscribe(&self, relay: PublicKey, id: RoomId) -> Outcome {
        match self.live_room(id) {
            _ if !self.directory.servers.contains_key(&relay) => Outcome::Unsure,
            Some((room, server)) => {
                let relay = Requester { key: relay, origin: Origin::NONE };
                Outcome::Ticket(server.ticket(room.server, relay, room.info, Permission::Watch))
            }
            None => self.not_live(id),
        }
    }

    /// The answer for a room that has no live server. Only its players can have it opened again.
    fn not_live(&self, id: RoomId) -> Outcome {
        if self.directory.rooms.contains_key(&id) {
            Outcome::Unsure
        } else {
            self.unknown(MasterError::RoomClosed)
        }
    }
}

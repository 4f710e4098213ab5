//! Takes the servers' reports, and moves rooms between them.

use std::collections::BTreeSet;
use std::time::Duration;

use super::placement::Placer;
use super::records::{Key, Requester, RoomRecord, ServerRecord};
use crate::wire::master::{FromMaster, Report, RoomReport};
use crate::wire::origin::{Occupant, Origin};
use crate::wire::ticket::{Permission, Ticket};
use crate::{PublicKey, RoomId};

impl Placer<'_> {
    /// Makes the directory agree with a report. Returns a `Release` for each reported room that another server now
    /// has.
    pub(super) fn take_report(&mut self, server: PublicKey, report: &Report) -> Vec<FromMaster> {
        self.directory.put_server(server, ServerRecord { info: report.server.clone(), is_alive: true });
        let is_kept = |room: RoomId, (held, until): &(Occupant, Duration)| {
            *until > report.server.clock && !report.refused.contains(&(room, held.tag))
        };
        let mut orders = Vec::new();
        for reported in &report.rooms {
            let RoomReport { info, members, in_match, about, .. } = reported.clone();
            let known = self.directory.rooms.get(&info.id);
            if known.is_some_and(|known| {
                (known.info.epoch, known.server) > (info.epoch, server) && known.server != server
            }) {
                orders.push(FromMaster::Release(info.id, info.epoch));
                continue;
            }
            let mut holds = known
                .filter(|known| known.server == server)
                .map(|known| known.holds.clone())
                .unwrap_or_default();
            holds.retain(|hold| {
                is_kept(info.id, hold) && !members.iter().any(|member| member.tag == hold.0.tag)
            });
            let capacity = report.server.room_size(info.nameplate.kind);
            let splits =
                self.directory.servers.get(&server).is_some_and(|record| record.splits(info.nameplate));
            let last_arrival =
                known.filter(|known| known.server == server).and_then(|known| known.last_arrival);
            let room = RoomRecord {
                members,
                holds,
                in_match,
                about,
                splits,
                last_arrival,
                ..RoomRecord::new(server, info, capacity)
            };
            if known != Some(&room) {
                self.directory.put_room(room);
            }
        }

        let reported: BTreeSet<RoomId> = report.rooms.iter().map(|room| room.info.id).collect();
        let unreported = self.directory.rooms_on(server).filter(|room| !reported.contains(&room.info.id));
        let mut unclaimed = 0;
        for old in Vec::from_iter(unreported.cloned()) {
            let holds = old.holds.iter().copied().filter(|hold| is_kept(old.info.id, hold)).collect();
            match (RoomRecord { members: Vec::new(), holds, ..old.clone() }) {
                room if room.holds.is_empty() => {
                    unclaimed += u32::from(old.members.is_empty() && !old.holds.is_empty());
                    self.directory.write(Key::Room(room.info.id), None);
                }
                room if room != old => self.directory.put_room(room),
                _ => {}
            }
        }
        if unclaimed > 0 {
            tracing::info!(rooms = unclaimed, server = %report.server.address, "freed rooms that nobody claimed");
        }
        orders
    }

    /// Where a server should send how many players, if it has `percent` more than the emptiest.
    pub(super) fn surplus(&self, server: PublicKey, version: &str, percent: u32) -> Option<FromMaster> {
        let directory = &*self.directory;
        let load = directory.load(server);
        let smallest =
            directory.rooms_on(server).filter(|room| !room.members.is_empty()).min_by_key(|room| room.load());
        let smallest = smallest.filter(|_| !directory.packs())?;
        let (to, _) = self.directory.server_for_a_room(
            version,
            smallest.info.nameplate.kind,
            smallest.load(),
            |_| true,
        )?;
        let least = directory.load(to);
        // Down to the mean and no further, or this server would be the next to be sent rooms.
        let players = (load.saturating_sub(least) / 2)
            .min(load.saturating_sub(directory.mean_load()).max(smallest.load()));
        let is_far_more = u64::from(load) * 100 > u64::from(least) * (100 + u64::from(percent));
        (is_far_more && players >= smallest.load()).then_some(FromMaster::Shed(to, players))
    }

    /// Gives a room to the server `to`, or with none to any other. Returns its players' tickets, if it moves.
    pub(super) fn move_room(
        &mut self,
        from: PublicKey,
        id: RoomId,
        players: &[PublicKey],
        to: Option<PublicKey>,
    ) -> Option<Vec<Ticket>> {
        let (room, own) =
            self.live_room(id).filter(|(room, _)| room.server == from && !players.is_empty())?;
        let (room, size) = (room.clone(), players.len() as u32);
        // Each move must leave the two more even than they were, so no series of moves can come round again.
        let evens = |other| self.directory.load(other) + 2 * size <= self.directory.load(from);
        let may = |other| other != from && to.is_none_or(|to| to == other && evens(other));
        let version = own.info.version.clone();
        let whole = self.directory.server_for_a_room(&version, room.info.nameplate.kind, size, may);
        let requester = |key: &PublicKey| {
            let known = room.people().find(|person| person.tag == (*key).into());
            Requester { key: *key, origin: known.map_or(Origin::NONE, |person| person.origin) }
        };
        let players = Vec::from_iter(players.iter().map(requester));
        let Some((server, capacity)) = whole else {
            return to.is_none().then(|| self.scatter(&room, &version, &players))?;
        };
        self.reassign_room(&room, players.iter().map(|player| (*player).into()).collect(), server, capacity);
        let (room, record) = self.live_room(id)?;
        Some(
            players
                .iter()
                .map(|player| record.ticket(server, *player, room.info, Permission::Play))
                .collect(),
        )
    }
}

//! Rooms that are split over several servers: which part a player is sent to, and what each part is told of the others.
//!
//! A part is a room like any other, with the code of the rest. So it is moved, and opened again after a death, as they are.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use super::directory::Directory;
use super::placement::{Outcome, Placer, Vacancy};
use super::records::{Key, Requester, RoomRecord};
use crate::limits::MAX_PARTS;
use crate::online::{Nameplate, RoomCode, RoomKind};
use crate::wire::master::{FromMaster, Report};
use crate::wire::origin::Origin;
use crate::wire::parts::{PartAddress, digest_of};
use crate::wire::ticket::Ticket;
use crate::{PublicKey, RoomId};

/// The last places of a part, or an eighth of a small one, are kept for friends of those in it while there is space elsewhere.
const PLACES_FOR_FRIENDS: u32 = 3;
/// Someone who gives a room's code within this time of its last newcomer is taken for their friend.
const TOGETHER: Duration = Duration::from_secs(15);

impl Directory {
    /// The parts whose servers live.
    pub(super) fn live_parts(&self, code: RoomCode) -> impl Iterator<Item = &RoomRecord> {
        self.parts(code).filter(|room| self.servers.get(&room.server).is_some_and(|server| server.is_alive))
    }

    /// The room that has this code, or the largest of its parts.
    pub(super) fn room_by_code(&self, code: RoomCode) -> Option<&RoomRecord> {
        self.live_parts(code).max_by_key(|room| room.load()).or_else(|| self.parts(code).next())
    }

    /// The server that would take a room's next part, and that part's capacity. One part must be there to hand it the match.
    pub(super) fn server_for_a_part(
        &self,
        version: &str,
        Nameplate { code, kind, .. }: Nameplate,
        origin: Origin,
    ) -> Option<(PublicKey, u16)> {
        let stays = |room: &RoomRecord| {
            let server = self.servers.get(&room.server).filter(|server| server.takes_players());
            room.splits && !room.is_moving && server.is_some_and(|server| server.info.version == version)
        };
        if !self.parts(code).any(stays) || self.parts(code).count() >= MAX_PARTS {
            return None;
        }
        self.server_for_a_room(version, kind, 1, |server| {
            self.servers.get(&server).is_some_and(|record| record.info.split_kinds.contains(&kind))
                && self.parts(code).all(|room| room.server != server)
                && self.allows_place(server, origin, kind)
                && self.allows_room(server, origin, false)
        })
    }
}

impl Placer<'_> {
    /// How many more a part can take, if it can take anyone from `origin`.
    fn free_places(&self, room: &RoomRecord, version: &str, origin: Origin) -> Option<u32> {
        let directory = &*self.directory;
        let is_open = room.splits
            && room.is_open()
            && directory.has_space(room.server, version, 1)
            && directory.allows_place(room.server, origin, room.info.nameplate.kind);
        let server = directory.servers.get(&room.server).filter(|_| is_open)?;
        Some(
            (u32::from(room.capacity) - room.load())
                .min(server.info.max_players - directory.load(room.server)),
        )
    }

    /// The part for a newcomer: that of their friends, or else the one that is being filled, or else a new one.
    pub(super) fn vacancy_in(
        &self,
        room: Nameplate,
        version: &str,
        origin: Origin,
        by_code: bool,
    ) -> Option<Vacancy> {
        let quiet_for = |part: &RoomRecord| {
            let clock = self.directory.servers.get(&part.server).map(|server| server.info.clock);
            clock.zip(part.last_arrival).map_or(Duration::MAX, |(now, then)| now.saturating_sub(then))
        };
        let parts = self.directory.parts(room.code);
        let mut open =
            Vec::from_iter(parts.filter_map(|part| Some((part, self.free_places(part, version, origin)?))));
        open.sort_by_key(|(part, _)| (quiet_for(part), Reverse(part.info.part)));
        let first = |fits: &dyn Fn(&RoomRecord, u32) -> bool| {
            open.iter().find(|(part, free)| fits(part, *free)).map(|(part, _)| Vacancy::Open(part.info.id))
        };
        let new_part = || {
            let server = self.directory.server_for_a_part(version, room, origin);
            server.map(|(server, capacity)| Vacancy::Part { server, room, capacity })
        };
        let latest =
            self.directory.parts(room.code).map(quiet_for).min().filter(|quiet| by_code && *quiet < TOGETHER);
        first(&|part, _| origin != Origin::NONE && part.people().any(|person| person.origin == origin))
            .or_else(|| first(&|part, _| Some(quiet_for(part)) == latest))
            .or_else(|| first(&|part, free| free > PLACES_FOR_FRIENDS.min(u32::from(part.capacity) / 8)))
            .or_else(new_part)
            .or_else(|| first(&|_, _| true))
    }

    /// For quick play, among the rooms of a kind that splits: one with a friend in it, one that has space, the largest.
    pub(super) fn vacancy_in_any(&self, kind: RoomKind, version: &str, origin: Origin) -> Option<Vacancy> {
        let mut rooms = BTreeMap::<RoomCode, (Nameplate, (bool, bool, u32))>::new();
        for part in self.directory.splitting_rooms().filter(|part| part.info.nameplate.kind == kind) {
            let nameplate = part.info.nameplate;
            let (_, (has_a_friend, is_open, load)) =
                rooms.entry(nameplate.code).or_insert((nameplate, Default::default()));
            if self.free_places(part, version, origin).is_some() {
                *is_open = true;
                *has_a_friend |=
                    origin != Origin::NONE && part.people().any(|person| person.origin == origin);
            }
            *load += part.load();
        }
        let mut rooms = Vec::from_iter(rooms.into_values());
        rooms.sort_by_key(|(_, rank)| Reverse(*rank));
        rooms.into_iter().find_map(|(room, _)| self.vacancy_in(room, version, origin, false))
    }

    /// The live part in which a player has a place.
    pub(super) fn part_of(&self, player: PublicKey, code: RoomCode) -> Option<RoomId> {
        let theirs = self
            .directory
            .rooms_of(player.into())
            .filter(|room| room.splits && room.info.nameplate.code == code);
        theirs.map(|room| room.info.id).find(|id| self.live_room(*id).is_some())
    }

    /// Gives a player a place in any part of a room.
    pub(super) fn seat_in_a_part(
        &mut self,
        player: Requester,
        version: &str,
        room: Nameplate,
    ) -> Option<Outcome> {
        let vacancy = self.vacancy_in(room, version, player.origin, true)?;
        let id = self.fill(vacancy)?;
        Some(self.seat(player, id))
    }

    /// The same for a player whose own part is `lost`, and fits on no server. It then counts one fewer.
    pub(super) fn seat_in_a_part_after(
        &mut self,
        lost: &RoomRecord,
        player: Requester,
        version: &str,
    ) -> Option<Outcome> {
        let outcome = self.seat_in_a_part(player, version, lost.info.nameplate)?;
        if let Some(mut lost) = self.directory.rooms.get(&lost.info.id).cloned() {
            lost.members.retain(|member| member.tag != player.key.into());
            lost.is_dealt_out = true;
            self.directory.put_room(lost);
        }
        Some(outcome)
    }

    /// Deals the players of a part that no server can take whole out to the room's other parts, if all of them fit.
    pub(super) fn scatter(
        &mut self,
        room: &RoomRecord,
        version: &str,
        players: &[Requester],
    ) -> Option<Vec<Ticket>> {
        if !room.splits {
            return None;
        }
        let nameplate = room.info.nameplate;
        let before = Vec::from_iter(self.directory.parts(nameplate.code).cloned());
        self.directory.write(Key::Room(room.info.id), None);
        let tickets = players.iter().map(|player| match self.seat_in_a_part(*player, version, nameplate) {
            Some(Outcome::Ticket(ticket)) => Some(ticket),
            _ => None,
        });
        let tickets: Option<Vec<_>> = tickets.collect();
        if tickets.is_none() {
            let parts = Vec::from_iter(self.directory.parts(nameplate.code).map(|part| part.info.id));
            parts.into_iter().for_each(|id| self.directory.write(Key::Room(id), None));
            before.into_iter().for_each(|part| self.directory.put_room(part));
        }
        tickets
    }

    /// The parts of each of a server's rooms whose list is out of date. Those that are yet to open are in it, so that
    /// their first call is expected.
    pub(super) fn part_lists(&self, report: &Report) -> Vec<FromMaster> {
        let lists = report.rooms.iter().filter(|_| !self.is_learning).filter_map(|reported| {
            self.directory.rooms.get(&reported.info.id).filter(|room| room.splits)?;
            let parts = self.directory.live_parts(reported.info.nameplate.code).filter_map(|room| {
                let server = &self.directory.servers.get(&room.server)?.info;
                let (name, epoch) = (room.info.part_name(), room.info.epoch);
                (room.splits && server.version == report.server.version).then_some(PartAddress {
                    name,
                    epoch,
                    server: room.server,
                    address: server.address,
                })
            });
            let parts = Vec::from_iter(parts);
            (reported.known_parts != Some(digest_of(&parts)))
                .then_some(FromMaster::Parts(reported.info.id, parts))
        });
        lists.collect()
    }
}

//! What a server tells its master of its rooms, and the moving of them: to even the load, or to shut down.

use std::cmp::Reverse;
use std::time::Duration;

use super::{Server, Standing, Venue};
use crate::limits::MAX_LABEL_CHARS;
use crate::online::RoomKind;
use crate::wire::master::{FromMaster, Report, RoomReport, ServerInfo, ToMaster};
use crate::wire::origin::Occupant;
use crate::{LinkEvent, PublicKey, RoomId, Time, clean_text};

/// A room that has come from another server stays at least this long, unless this one shuts down.
pub(super) const SETTLING_TIME: Duration = Duration::from_secs(30);
/// Between two requests to move one room.
const ASK_INTERVAL: Duration = Duration::from_secs(1);
/// How long a draining server looks for another before it closes a room that is between matches.
const LOOKING_TIME: Duration = Duration::from_millis(1500);

impl<V: Venue> Server<V> {
    pub(super) fn info(&self, now: Time) -> ServerInfo {
        let (config, membership) = (&self.config, self.config.membership.as_ref());
        let watchers = self.rooms.iter().map(|(id, hosted)| (*id, V::node(&hosted.room).watchers() as u16));
        ServerInfo {
            name: config.name.clone(),
            version: self.venue.config().version,
            address: membership.map_or(([0; 4], 0).into(), |membership| membership.public_address),
            clock: now.0,
            max_players: config.max_players as u32,
            max_rooms: config.max_rooms as u32,
            room_sizes: config.room_sizes.clone(),
            split_kinds: (0..=u8::MAX)
                .take(config.room_sizes.len())
                .map(RoomKind)
                .filter(|kind| self.venue.splits(*kind))
                .collect(),
            draining: self.draining_since.is_some(),
            autoscaled: membership.is_some_and(|membership| membership.autoscaled),
            watchers: watchers.filter(|(_, count)| *count > 0).collect(),
        }
    }

    fn report(&self, now: Time) -> Report {
        let own_rooms = self.rooms.values().filter(|hosted| V::node(&hosted.room).is_host());
        let rooms = own_rooms.map(|hosted| {
            let node = V::node(&hosted.room);
            let mut about = clean_text(&V::about(&hosted.room), MAX_LABEL_CHARS);
            // A report must fit in one message, however many rooms there are.
            about.truncate(about.floor_char_boundary(MAX_LABEL_CHARS));
            let occupant = |key: PublicKey| Occupant { tag: key.into(), origin: self.origin(key) };
            let members = node.players().map(|player| occupant(player.key)).collect();
            let known_parts = hosted.part_list.as_ref().map(|list| list.digest);
            RoomReport { info: hosted.info, members, in_match: node.match_id().is_some(), about, known_parts }
        });
        Report { server: self.info(now), rooms: rooms.collect(), refused: self.refused.clone() }
    }

    pub(super) fn report_to_master(&mut self, now: Time) {
        let report = self.registration.as_ref().map(|_| self.report(now));
        if let Some((registration, report)) = self.registration.as_mut().zip(report)
            && registration.update(&mut self.outbox, now, self.config.identity.public_key(), report)
        {
            self.refused.clear();
        }
    }

    pub(super) fn handle_master(&mut self, now: Time, event: LinkEvent) {
        match self
            .registration
            .as_mut()
            .and_then(|registration| registration.handle(&mut self.outbox, now, event))
        {
            Some(FromMaster::Bans(bans)) => self.take_masters_bans(bans),
            Some(FromMaster::Parts(id, parts)) => self.take_part_list(now, id, parts),
            Some(FromMaster::Shed(to, players)) => self.shed(now, to, players as usize),
            Some(FromMaster::Moved(id, tickets)) if !tickets.is_empty() => {
                self.remove(id, now, Some(&tickets))
            }
            Some(FromMaster::Release(id, epoch))
                if self.rooms.get(&id).is_some_and(|room| room.info.epoch == epoch) =>
            {
                self.remove(id, now, Some(&[]));
            }
            _ => {}
        }
    }

    /// Moves whole rooms, the largest that fit first, until the count is used up.
    fn shed(&mut self, now: Time, to: PublicKey, mut count: usize) {
        // An order that was made before the master heard of the last moves would count them again.
        if self.rooms.values().any(|hosted| hosted.asked.is_some_and(|asked| now - asked < ASK_INTERVAL)) {
            return;
        }
        let movable =
            self.rooms.iter().filter(|(_, hosted)| now >= hosted.settled && V::node(&hosted.room).is_host());
        let mut rooms: Vec<_> =
            movable.map(|(id, hosted)| (*id, V::node(&hosted.room).players().count())).collect();
        rooms.sort_by_key(|(_, players)| Reverse(*players));
        for (id, players) in rooms {
            if (1..=count).contains(&players) {
                count -= players;
                self.ask_to_move(now, id, Some(to));
            }
        }
    }

    fn ask_to_move(&mut self, now: Time, id: RoomId, to: Option<PublicKey>) {
        let Some((hosted, registration)) = self.rooms.get_mut(&id).zip(self.registration.as_ref()) else {
            return;
        };
        if registration.standing == Standing::Listed
            && hosted.asked.is_none_or(|asked| now - asked >= ASK_INTERVAL)
        {
            hosted.asked = Some(now);
            let players = V::node(&hosted.room).players().map(|player| player.key).collect();
            registration.send(&mut self.outbox, &ToMaster::Move(id, players, to));
        }
    }

    pub(super) fn drain_rooms(&mut self, now: Time) {
        let Some(draining) = self.draining_since.map(|since| now - since) else { return };
        let is_looking = draining < LOOKING_TIME && self.standing() == Some(&Standing::Listed);
        for id in Vec::from_iter(self.rooms.keys().copied().filter(|id| !self.is_held(*id))) {
            let Some(node) = self.rooms.get_mut(&id).map(|hosted| V::node_mut(&mut hosted.room)) else {
                continue;
            };
            if node.is_relay() {
                self.remove(id, now, Some(&[]));
            } else if node.players().next().is_none() || node.match_id().is_none() && !is_looking {
                self.remove(id, now, None);
            } else if draining > self.config.drain_time && !is_looking {
                node.leave_parts();
                node.as_host().into_iter().for_each(|mut host| host.finish());
            } else {
                self.ask_to_move(now, id, None);
            }
        }
    }
}

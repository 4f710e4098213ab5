//! Carries out an operator's orders.

use super::{HostedRoom, Server, Venue};
use crate::admin::{AdminError, Order, Outcome, RoomDetails, Visitor};
use crate::limits::MAX_ANNOUNCEMENT_CHARS;
use crate::online::RoomCode;
use crate::session::handshake::Caller;
use crate::wire::admin::AdminPass;
use crate::wire::master::{self, FromMaster};
use crate::{PublicKey, Refusal, RoomId, Time, clean_text};

impl<V: Venue> Server<V> {
    /// Replaces the keys whose [orders](crate::admin) it takes. It also takes those of its master's operators.
    pub fn set_admin_keys(&mut self, keys: Vec<PublicKey>) {
        self.admin_keys = keys;
    }

    pub(super) fn handle_order(&mut self, now: Time, caller: Caller, pass: Option<AdminPass>, order: Order) {
        let own = self.config.identity.public_key();
        let is_vouched_for = |(pass, master): (AdminPass, _)| pass.admits(master, caller.key, own, now.0);
        let master = self.config.membership.as_ref().map(|membership| membership.master);
        let address = caller.address.ip();
        let outcome = if self.admin_keys.contains(&caller.key) || pass.zip(master).is_some_and(is_vouched_for)
        {
            if !matches!(order, Order::Rooms | Order::Bans(_)) {
                tracing::info!(%address, ?order, "took an admin's order");
            }
            self.carry_out(now, order)
        } else {
            if self.share_warnings.allow(now) {
                tracing::warn!(%address, "refused an order that came with no admin key");
            }
            Err(AdminError::WrongKey)
        };
        self.outbox
            .close_with(caller.link, &master::marked(&FromMaster::Admin(self.config.name.clone(), outcome)));
    }

    fn carry_out(&mut self, now: Time, order: Order) -> Result<Outcome, AdminError> {
        let count = match order {
            Order::Rooms => {
                return Ok(Outcome::Rooms(
                    self.rooms.iter().map(|(id, room)| self.details(*id, room)).collect(),
                ));
            }
            Order::Bans(change) => return self.change_bans(&change).map(Outcome::Bans),
            Order::Kick(key) => self.kick(key),
            Order::Announce(code, text) => {
                let (text, rooms) = (clean_text(&text, MAX_ANNOUNCEMENT_CHARS), self.hosted_with(code));
                for (_, hosted) in self.rooms.iter_mut().filter(|(id, _)| rooms.contains(id)) {
                    self.venue.announce(&mut hosted.room, &text, now);
                }
                rooms.len()
            }
            Order::EndMatch(code) => {
                let rooms = self.hosted_with(Some(code));
                let nodes = self
                    .rooms
                    .iter_mut()
                    .filter(|(id, _)| rooms.contains(id))
                    .map(|(_, it)| V::node_mut(&mut it.room));
                let playing = nodes.filter(|node| node.match_id().is_some());
                playing.filter_map(|node| node.as_host()).map(|mut host| host.finish()).count()
            }
            Order::CloseRoom(code) => {
                let rooms = self.hosted_with(Some(code));
                for id in &rooms {
                    // Otherwise a ticket that is still good would open it again.
                    self.departed.extend(self.rooms.get(id).map(|hosted| (*id, (hosted.info.epoch, now))));
                    self.remove(*id, now, None);
                }
                rooms.len()
            }
            Order::Drain => {
                self.drain(now);
                1
            }
        };
        Ok(Outcome::Done(count as u32))
    }

    /// The room that has this code, or its parts that are here, or with None every room. A relayed one is left to its own server.
    fn hosted_with(&self, code: Option<RoomCode>) -> Vec<RoomId> {
        let rooms = self.rooms.iter().filter(|(_, hosted)| {
            V::node(&hosted.room).is_host() && code.is_none_or(|code| hosted.info.nameplate.code == code)
        });
        rooms.map(|(id, _)| *id).collect()
    }

    /// Returns from how many places.
    fn kick(&mut self, key: PublicKey) -> usize {
        let mut count = 0;
        // A player who has fallen silent has a place and no link, and a watcher a link and no place.
        for node in self.rooms.values_mut().map(|hosted| V::node_mut(&mut hosted.room)) {
            let player = node.players().find(|player| player.key == key).map(|player| player.id);
            if let Some((player, mut host)) = player.zip(node.as_host()) {
                host.kick(player);
                count += 1;
            }
        }
        for link in self.watcher_names.keys() {
            if let Some((room, Some((theirs, _)))) = self.routes.get(link)
                && let Some(hosted) = self.rooms.get_mut(room).filter(|_| *theirs == key)
            {
                V::node_mut(&mut hosted.room).expel(*link, Refusal::Kicked);
                count += 1;
            }
        }
        count
    }

    fn details(&self, id: RoomId, hosted: &HostedRoom<V::Room>) -> RoomDetails {
        let node = V::node(&hosted.room);
        let links = self.routes.iter().filter(|(_, (room, _))| *room == id);
        let links = Vec::from_iter(links.filter_map(|(link, (_, caller))| Some((link, (*caller)?))));
        let players = node.players().filter(|_| node.is_host()).map(|player| Visitor {
            key: player.key,
            name: player.name.clone(),
            address: links
                .iter()
                .rfind(|(_, (key, _))| *key == player.key)
                .map(|(_, (_, ip))| ip.to_canonical()),
            is_watcher: false,
            ping: node.ping(player.id),
        });
        let watchers = links.iter().filter_map(|(link, (key, ip))| {
            let (name, address) = (self.watcher_names.get(link)?.clone(), Some(ip.to_canonical()));
            Some(Visitor { key: *key, name, address, is_watcher: true, ping: None })
        });
        RoomDetails {
            nameplate: hosted.info.nameplate,
            is_relayed: !node.is_host(),
            in_match: node.match_id().is_some(),
            capacity: node.capacity() as u16,
            facts: V::facts(&hosted.room),
            visitors: players.chain(watchers).collect(),
        }
    }
}

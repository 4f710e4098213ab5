//! A node's side of a room that is split over several servers.

use super::{Node, Role};
use crate::session::host::Parts;
use crate::wire::parts::PartAddress;
use crate::wire::ticket::RoomInfo;
use crate::{Game, LinkId, PartEntry, RemoteId, RoomId, Time};

impl<G: Game> Node<G> {
    /// What the other parts of a split room [have told](Game::part_entries) of this match, or of the last until the next is
    /// loaded. Each that has an object comes with its id in [`Frame::remote`](crate::Frame::remote). The bytes are
    /// another server's, so check them.
    pub fn remote_entries(&self) -> impl Iterator<Item = (Option<RemoteId>, &PartEntry)> {
        let former = self.state.roster.former_parts.iter().flat_map(|part| &part.entries);
        let present = self.state.remote.entries().map(|(id, entry)| (entry.object.map(|_| id), entry));
        present.chain(former.map(|entry| (None, entry)))
    }

    /// On a host: whether it starts and ends the room's matches, as it does unless it is a newer part of a split room. Objects
    /// of which the whole room has one set belong there. None on a guest, and for a moment after a part has changed its server.
    pub fn leads_parts(&self) -> Option<bool> {
        self.is_host().then(|| self.parts().map_or(Some(true), Parts::leads))?
    }

    /// On a server: the room's other parts that it is linked to, the oldest first.
    pub fn linked_parts(&self) -> impl Iterator<Item = RoomId> {
        self.parts().into_iter().flat_map(Parts::linked)
    }

    /// How many objects of other servers it is being sent the motion of.
    pub fn remote_objects(&self) -> usize {
        self.state.remote.places.near_count()
    }

    fn parts(&self) -> Option<&Parts<G>> {
        if let Role::Host(host) = &self.role { host.parts.as_ref() } else { None }
    }

    /// Makes a server's room one that can have other parts.
    pub(crate) fn allow_parts(&mut self, info: RoomInfo) {
        if let Role::Host(host) = &mut self.role {
            host.parts = Some(Parts::new(info.part_name(), &mut self.state, self.now));
            self.state.announce_players();
        }
    }

    pub(crate) fn list_parts(&mut self, now: Time, listed: &[PartAddress]) {
        if let Role::Host(host) = &mut self.role {
            host.parts.iter_mut().for_each(|parts| parts.take_list(&mut self.state, now, listed));
        }
    }

    pub(crate) fn link_part(&mut self, now: Time, link: LinkId, to: &PartAddress) {
        let parts = if let Role::Host(host) = &mut self.role { host.parts.as_mut() } else { None };
        match parts {
            Some(parts) => parts.add_link(&mut self.state, now, link, (to.name, to.epoch)),
            None => self.state.outbox.close(link),
        }
    }

    /// Also true if it wants none.
    pub(crate) fn has_link_to_part(&self, room: RoomId) -> bool {
        self.parts().is_none_or(|parts| parts.has_link_to(room))
    }

    /// Goes on alone, so that what becomes of this part's match does not concern the others.
    pub(crate) fn leave_parts(&mut self) {
        if let Role::Host(host) = &mut self.role {
            host.parts.take().into_iter().for_each(|mut parts| parts.disconnect(&mut self.state, true));
        }
    }
}

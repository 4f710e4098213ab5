//! Links each of a server's rooms to its other parts, which the master names.
//!
//! The newer part calls the older. Each end takes the other only if its link proves the key that the master has given for
//! that part, so a stranger can neither subscribe nor speak. The list is kept, so links are mended while the master is down.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Server, Venue};
use crate::limits::MAX_PARTS;
use crate::session::guest::as_seen_from;
use crate::session::handshake::Caller;
use crate::wire::messages::{ToHost, Version};
use crate::wire::parts::{PartAddress, digest_of};
use crate::{LinkCommand, LinkEvent, LinkId, RoomId, Time};

const CALL_TIMEOUT: Duration = Duration::from_secs(2);
/// The pause between two rounds of calls doubles from the first to the second.
const LEAST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

/// The parts of one room, as the master last listed them.
pub(super) struct PartList {
    parts: Vec<PartAddress>,
    pub(super) digest: u64,
    next_calls: Time,
    pause: Duration,
}

#[derive(Default)]
pub(super) struct PartLinks {
    /// Those that have yet to open: from which room, to whom, and since when.
    calls: BTreeMap<LinkId, (RoomId, PartAddress, Time)>,
    /// Two parts on this server need no socket. Each end of such a link, with the other.
    local: BTreeMap<LinkId, LinkId>,
}

impl PartLinks {
    pub(super) fn is_calling(&self, link: LinkId) -> bool {
        self.calls.contains_key(&link)
    }

    /// What the other end of a local link gets of a command. Any other command is returned.
    pub(super) fn divert(&mut self, command: LinkCommand) -> Result<LinkEvent, LinkCommand> {
        match command {
            LinkCommand::Datagram(link, bytes) if self.local.contains_key(&link) => {
                Ok(LinkEvent::Datagram(self.local[&link], bytes))
            }
            LinkCommand::Message(link, bytes) if self.local.contains_key(&link) => {
                Ok(LinkEvent::Message(self.local[&link], bytes))
            }
            LinkCommand::Close(link) => {
                let other = self.local.remove(&link).ok_or(command)?;
                self.local.remove(&other);
                Ok(LinkEvent::Closed(other))
            }
            command => Err(command),
        }
    }
}

impl<V: Venue> Server<V> {
    pub(super) fn take_part_list(&mut self, now: Time, id: RoomId, mut parts: Vec<PartAddress>) {
        let Some(hosted) = self.rooms.get_mut(&id) else { return };
        let (digest, master) =
            (digest_of(&parts), self.registration.as_ref().and_then(|it| it.master_reached()));
        parts.truncate(MAX_PARTS);
        parts.iter_mut().for_each(|part| part.address = as_seen_from(part.address, master));
        V::node_mut(&mut hosted.room).list_parts(now, &parts);
        let outdated =
            |_: &LinkId, (from, to, _): &mut (RoomId, PartAddress, Time)| *from == id && !parts.contains(to);
        self.part_links.calls.extract_if(.., outdated).for_each(|(link, _)| self.outbox.close(link));
        hosted.part_list = Some(PartList { parts, digest, next_calls: now, pause: LEAST_PAUSE });
        self.call_parts(now);
    }

    /// Calls each older part to which a room has no link.
    pub(super) fn call_parts(&mut self, now: Time) {
        let calls = &mut self.part_links.calls;
        calls
            .extract_if(.., |_, (.., since)| now - *since > CALL_TIMEOUT)
            .for_each(|(link, _)| self.outbox.close(link));
        let mut due = Vec::new();
        for (id, hosted) in &mut self.rooms {
            let Some(list) = hosted.part_list.as_mut().filter(|list| now >= list.next_calls) else {
                continue;
            };
            let (node, own, before) = (V::node(&hosted.room), hosted.info.part_name(), due.len());
            let unlinked =
                list.parts.iter().filter(|part| part.name < own && !node.has_link_to_part(part.name.room));
            let is_called = |part: &PartAddress| calls.values().any(|(from, to, _)| from == id && to == part);
            due.extend(unlinked.filter(|part| !is_called(part)).map(|part| (*id, *part)));
            list.next_calls = now + list.pause;
            list.pause = if due.len() > before { (2 * list.pause).min(LONGEST_PAUSE) } else { LEAST_PAUSE };
        }
        for (id, part) in due {
            if part.server != self.config.identity.public_key() {
                let link = self.outbox.dial(part.address);
                self.part_links.calls.insert(link, (id, part, now));
            } else if let Some(own) =
                self.listed_part(part.name.room, id).filter(|own| own.server == part.server)
            {
                let [near, far] = [(); 2].map(|()| self.outbox.next_link());
                self.part_links.local.extend([(near, far), (far, near)]);
                self.link_part(now, near, id, &part);
                self.link_part(now, far, part.name.room, &own);
            }
        }
    }

    /// Where the master has told the room `of` that the part `room` is.
    fn listed_part(&self, of: RoomId, room: RoomId) -> Option<PartAddress> {
        let listed = &self.rooms.get(&of)?.part_list.as_ref()?.parts;
        listed.iter().find(|part| part.name.room == room && room != of).copied()
    }

    fn link_part(&mut self, now: Time, link: LinkId, id: RoomId, to: &PartAddress) {
        let Some(hosted) = self.rooms.get_mut(&id) else { return self.outbox.close(link) };
        V::node_mut(&mut hosted.room).link_part(now, link, to);
        hosted.due = now;
        self.routes.insert(link, (id, None));
    }

    /// Takes an event of a link that is [being called](PartLinks::is_calling).
    pub(super) fn handle_part_call(&mut self, now: Time, event: LinkEvent) {
        let Some((from, to, _)) = self.part_links.calls.remove(&event.link()) else { return };
        match event {
            LinkEvent::Opened(link, _, key) if key == to.server => {
                self.outbox
                    .message(link, &ToHost::<V::Game>::Version(Version::of(&self.venue.config().version)));
                self.outbox.message(link, &ToHost::<V::Game>::Part { from, to: to.name.room });
                self.link_part(now, link, from, &to);
            }
            event => self.outbox.close(event.link()),
        }
    }

    /// A caller says that it has the part `from` of the room that `to` is a part of.
    pub(super) fn admit_part(&mut self, now: Time, caller: Caller, from: RoomId, to: RoomId) {
        match self.listed_part(to, from).filter(|part| part.server == caller.key) {
            Some(part) => self.link_part(now, caller.link, to, &part),
            None => self.outbox.close(caller.link),
        }
    }
}

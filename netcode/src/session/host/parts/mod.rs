//! A server's room as one part of a split one: who the other parts are, and what they say.
//!
//! Each part is a whole room, with its own roster, ticks and seals, and waits for no other. `agreement` keeps their
//! matches and clocks the same, and `sharing` shows each the others' objects.

mod agreement;
mod link;
mod other;
mod publisher;
mod sharing;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use self::link::PartLink;
use self::other::OtherPart;
use self::publisher::Publisher;
use crate::core::ids::Epoch;
use crate::core::parts::{FormerPart, PartName};
use crate::core::state::LAST_TICK;
use crate::core::time::TickClock;
use crate::limits::{ABSENT_AFTER, MAX_FORMER_BYTES, MAX_PART_ENTRIES, MAX_PARTS, PART_PATIENCE};
use crate::session::node_state::NodeState;
use crate::wire::parts::{PartAddress, Phase, Running, ToPart};
use crate::wire::{self, Malformed};
use crate::{Event, Game, LinkEvent, LinkId, Recipient, RoomId, Tick, Time};

/// A link that is silent for this long is closed, so that the server makes another.
const LINK_PATIENCE: Duration = Duration::from_secs(3);
/// A clock is believed within this many ticks of its state.
const FURTHEST_CLOCK: f32 = 1000.0;

pub(crate) struct Parts<G: Game> {
    own: PartName,
    others: BTreeMap<RoomId, OtherPart>,
    /// Until the master has named the other parts, or until then, a room that has been split does not know who leads.
    unsure_until: Option<Time>,
    publisher: Publisher,
    schedule: sharing::Schedule,
    /// A match to start as soon as this part leads, or to ask of the one that does.
    wanted: Option<G::Setup>,
    /// The lobby of the part that leads, until it is taken up.
    leaders_lobby: Option<G::Lobby>,
    /// The match has stopped, and waits until then for the last entries of the others.
    ending: Option<Time>,
    /// Since when this part has had no match.
    idle_since: Option<Time>,
}

impl<G: Game> Parts<G> {
    pub(crate) fn new(own: PartName, node: &mut NodeState<G>, now: Time) -> Self {
        node.roster.is_split |= own.number > 0;
        Self {
            own,
            others: BTreeMap::new(),
            unsure_until: node.roster.is_split.then(|| now + PART_PATIENCE),
            publisher: Publisher::default(),
            schedule: sharing::Schedule::default(),
            wanted: None,
            leaders_lobby: None,
            ending: None,
            idle_since: None,
        }
    }

    /// The oldest of the others, if it is older than this one.
    fn leader(&self) -> Option<&OtherPart> {
        self.others.values().min_by_key(|other| other.name).filter(|other| other.name < self.own)
    }

    pub(crate) fn leads(&self) -> Option<bool> {
        if self.leader().is_some() { Some(false) } else { self.unsure_until.is_none().then_some(true) }
    }

    fn links(&self) -> impl Iterator<Item = &PartLink> {
        self.others.values().filter_map(|other| other.link.as_ref())
    }

    fn links_mut(&mut self) -> impl Iterator<Item = &mut PartLink> {
        self.others.values_mut().filter_map(|other| other.link.as_mut())
    }

    /// Those that have answered on their links, the oldest first.
    pub(crate) fn linked(&self) -> impl Iterator<Item = RoomId> {
        let has_answered = |other: &&OtherPart| other.link.as_ref().is_some_and(|link| link.status.is_some());
        BTreeSet::from_iter(self.others.values().filter(has_answered).map(|other| other.name))
            .into_iter()
            .map(|name| name.room)
    }

    pub(crate) fn has_link_to(&self, room: RoomId) -> bool {
        self.others.get(&room).is_some_and(|other| other.link.is_some())
    }

    pub(crate) fn part_on(&self, link: LinkId) -> Option<RoomId> {
        let is_theirs =
            |other: &&OtherPart| other.link.as_ref().is_some_and(|own| own.estimator.link == link);
        self.others.values().find(is_theirs).map(|other| other.name.room)
    }

    fn other(&mut self, node: &mut NodeState<G>, name: PartName, now: Time) -> Option<&mut OtherPart> {
        if name.room == self.own.room
            || self.others.len() >= MAX_PARTS && !self.others.contains_key(&name.room)
        {
            return None;
        }
        node.roster.is_split = true;
        node.announce_players();
        Some(self.others.entry(name.room).or_insert_with(|| OtherPart::new(name, now)))
    }

    /// Takes the master's list. A part that is not in it is kept for as long as it is heard, since a master may know less
    /// than its servers do.
    pub(crate) fn take_list(&mut self, node: &mut NodeState<G>, now: Time, listed: &[PartAddress]) {
        self.unsure_until = None;
        self.others
            .retain(|_, other| other.has_been_linked || listed.iter().any(|part| part.name == other.name));
        for part in listed {
            let moved = self
                .other(node, part.name, now)
                .and_then(|it| it.link.take_if(|link| link.epoch < part.epoch));
            moved.into_iter().for_each(|link| node.outbox.close(link.estimator.link));
        }
    }

    /// The other end has proved that it is that part's server.
    pub(crate) fn add_link(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        link: LinkId,
        to: (PartName, Epoch),
    ) {
        let Some(other) = self.other(node, to.0, now) else { return node.outbox.close(link) };
        other.has_been_linked = true;
        let old = other.link.replace(PartLink::new(link, to.1, now));
        old.into_iter().for_each(|old| node.outbox.close(old.estimator.link));
    }

    /// Ends every link. A part that is not `gone` for good is expected back from another server.
    pub(crate) fn disconnect(&mut self, node: &mut NodeState<G>, gone: bool) {
        for link in self.others.values_mut().filter_map(|other| other.link.take()) {
            if gone {
                link.tell(&mut node.outbox, &ToPart::Goodbye);
            }
            node.outbox.close(link.estimator.link);
        }
    }

    pub(crate) fn send(&self, node: &mut NodeState<G>, to: Recipient, message: &G::Message) {
        let message = ToPart::Message(wire::encode(message));
        let reached =
            self.others.values().filter(|it| to == Recipient::Parts || to == Recipient::Part(it.name.room));
        reached
            .filter_map(|other| other.link.as_ref())
            .for_each(|link| link.tell(&mut node.outbox, &message));
    }

    /// Takes an event of the link to the part `from`.
    pub(crate) fn handle(&mut self, node: &mut NodeState<G>, now: Time, from: RoomId, event: LinkEvent) {
        let Some(other) = self.others.get_mut(&from) else { return };
        let Some(link) = &mut other.link else { return };
        match event {
            LinkEvent::Datagram(_, bytes) => {
                let running = link.datagram(now, &bytes);
                other.heard = now;
                running.into_iter().for_each(|running| Self::take_running(node, now, other, &running));
            }
            LinkEvent::Message(id, piece) => {
                let message = link.message(now, &piece);
                if message
                    .and_then(|it| it.map_or(Ok(()), |it| self.take_message(node, now, from, it)))
                    .is_err()
                {
                    tracing::warn!(part = %from, "closed a link to a part that sent too much, or something unreadable");
                    self.others.entry(from).and_modify(|other| other.link = None);
                    node.outbox.close(id);
                }
            }
            LinkEvent::Closed(_) => other.link = None,
            _ => {}
        }
    }

    fn take_running(node: &mut NodeState<G>, now: Time, other: &mut OtherPart, running: &Running) {
        let ours = node.roster.shared_match;
        let is_sound =
            running.serial == ours.serial && running.tick < LAST_TICK && running.clock.abs() < FURTHEST_CLOCK;
        let Some(link) =
            other.link.as_mut().filter(|link| is_sound && link.phase_in(ours) == Some(Phase::Running))
        else {
            return;
        };
        // The least delay, so that jitter makes no clock seem to be ahead. Each would otherwise chase the other's.
        link.clock = link.estimator.best_rtt().map(|rtt| {
            let (rate, sent) =
                (f64::from(G::TICK_RATE), f64::from(running.tick.0) + f64::from(running.clock));
            TickClock { at: now, ticks: sent + rtt.as_secs_f64() / 2.0 * rate, rate }
        });
        if !running.samples.is_empty() {
            other.take_samples(&mut node.remote, now, running.tick, &running.samples);
        }
    }

    fn take_message(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        from: RoomId,
        message: ToPart,
    ) -> Result<(), Malformed> {
        let (ours, leads) = (node.roster.shared_match, self.leads() == Some(true));
        let Some(other) = self.others.get_mut(&from) else { return Ok(()) };
        let Some(link) = &mut other.link else { return Ok(()) };
        match message {
            ToPart::Status(shared_match, phase, setup) => {
                // It may have loaded the match anew, and so have forgotten what it was sent.
                (link.told.entries, link.told.former_parts, link.clock) = (false, None, None);
                link.samples.forget();
                (link.status, link.setup) = (Some((shared_match, phase)), setup);
            }
            ToPart::Lobby(lobby) if other.name < self.own => self.leaders_lobby = Some(wire::decode(&lobby)?),
            ToPart::Start(setup) if node.current.is_none() && leads => {
                self.wanted.get_or_insert(wire::decode(&setup)?);
            }
            ToPart::Entries { of, is_whole, changes } if of == ours => {
                other.take_entries(&mut node.remote, is_whole, changes);
                if node.roster.former_parts.iter().any(|former| former.room == from) {
                    Arc::make_mut(&mut node.roster.former_parts).retain(|former| former.room != from);
                    node.announce_players();
                }
                node.announce_remote_entries();
            }
            ToPart::FormerParts(of, parts) if of == ours => self.take_former_parts(node, parts),
            ToPart::Subscribe(mut chunks) if chunks.len() <= MAX_PART_ENTRIES => {
                chunks.sort_unstable();
                link.subscription = chunks;
            }
            ToPart::Subscribe(_) => return Err(Malformed),
            ToPart::Dots(of, dots) if of == ours => other.take_dots(&mut node.remote, now, &dots),
            ToPart::Message(message) => {
                node.events.push_back(Event::PartMessage(from, wire::decode(&message)?))
            }
            ToPart::Goodbye => self.remove(node, from),
            _ => {}
        }
        Ok(())
    }

    /// Those that another part remembers. None is forgotten for them, or two parts could pass them to and fro for ever.
    fn take_former_parts(&self, node: &mut NodeState<G>, parts: Vec<FormerPart>) {
        let mut bytes: usize = node.roster.former_parts.iter().map(FormerPart::size).sum();
        for mut part in parts.into_iter().take(MAX_FORMER_BYTES / 64) {
            part.entries.retain(|entry| entry.is_within_limits() && entry.object.is_none());
            let is_known = part.room == self.own.room
                || self.others.get(&part.room).is_some_and(OtherPart::has_entries)
                || node.roster.former_parts.iter().any(|former| former.room == part.room);
            if !is_known && !part.entries.is_empty() && bytes + part.size() <= MAX_FORMER_BYTES {
                bytes += part.size();
                Arc::make_mut(&mut node.roster.former_parts).push(part);
            }
        }
        node.announce_players();
    }

    /// Forgets a part, and keeps its scores. The oldest of those make way.
    fn remove(&mut self, node: &mut NodeState<G>, room: RoomId) {
        let Some(other) = self.others.remove(&room) else { return };
        other.link.iter().for_each(|link| node.outbox.close(link.estimator.link));
        let mut part = other.remove_from(&mut node.remote);
        let mut bytes = 16;
        part.entries.retain(|entry| {
            bytes += entry.size();
            bytes <= MAX_FORMER_BYTES
        });
        if !part.entries.is_empty() {
            let former_parts = Arc::make_mut(&mut node.roster.former_parts);
            former_parts.push(part);
            while former_parts.iter().map(FormerPart::size).sum::<usize>() > MAX_FORMER_BYTES {
                former_parts.remove(0);
            }
        }
        node.announce_players();
        node.announce_remote_entries();
    }

    pub(super) fn discount_pause(&mut self, pause: Duration, now: Time) {
        self.others.values_mut().for_each(|other| other.heard = (other.heard + pause).min(now));
        self.links_mut().for_each(|link| link.estimator.discount_pause(pause, now));
    }

    /// Deals with the parts that have fallen silent.
    fn check_silence(&mut self, node: &mut NodeState<G>, now: Time, tick: Tick) {
        self.unsure_until.take_if(|until| now >= *until);
        let mut lost = Vec::new();
        for other in self.others.values_mut() {
            if other.link.is_none() || now - other.heard > ABSENT_AFTER {
                other.drop_samples(&mut node.remote, now, tick);
            }
            if let Some(link) = other.link.take_if(|link| link.estimator.silence(now) > LINK_PATIENCE) {
                node.outbox.close(link.estimator.link);
            }
            lost.extend(
                (other.link.is_none() && now - other.heard > PART_PATIENCE).then_some(other.name.room),
            );
        }
        for room in lost {
            tracing::warn!(part = %room, "another part of a room is out of reach, and is given up");
            self.remove(node, room);
        }
    }
}

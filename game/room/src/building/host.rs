//! The host's part: puts everyone's batches in one order, and gives the track to whoever lacks it.

use std::collections::BTreeMap;
use std::time::Duration;

use hairpin_netcode::{Node, PlayerId, Presence, Recipient, Time, from_bytes};

use super::confirmed::{Author, Confirmed, Version};
use super::limits::{BATCH_WORK, Budget, WORK_AN_UPDATE};
use super::message::{Batch, BuildMessage, Packet, ToGuest, ToHost};
use super::replica::Replica;
use super::rules;
use super::stream::{Broken, Frame, Stream};
use super::takeover::Takeover;
use crate::game::Hairpin;

/// How long a guest who has no stream is left before it is asked to open one.
const GREETING_INTERVAL: Duration = Duration::from_secs(4);
/// A guest who is further behind than this starts again from a snapshot.
const MOST_BACKLOG: usize = 8 << 20;
/// What any frame costs besides its bytes and its edits, and any snapshot.
const FRAME_WORK: usize = 500;
const SNAPSHOT_WORK: usize = 100_000;

pub(super) struct Host {
    guests: BTreeMap<PlayerId, Member>,
    /// While there is one, no batch is ordered.
    takeover: Option<Takeover>,
}

/// A guest in the room.
struct Member {
    budget: Budget,
    next_greeting: Time,
    follower: Option<Follower>,
}

/// A guest's stream, and what it said when it opened it.
pub(super) struct Follower {
    pub(super) stream: Stream,
    pub(super) has: Option<Version>,
    author: Author,
    is_in_step: bool,
}

/// Nobody in the room has the track.
pub(super) struct TrackLost;

impl Member {
    fn new(now: Time) -> Self {
        Self { budget: Budget::default(), next_greeting: now + GREETING_INTERVAL, follower: None }
    }
}

impl Host {
    pub(super) fn new(takeover: Option<Takeover>) -> Self {
        Self { guests: BTreeMap::new(), takeover }
    }

    pub(super) fn is_in_step(&self) -> bool {
        self.takeover.is_none()
    }

    pub(super) fn admit(
        &mut self,
        now: Time,
        id: PlayerId,
        author: Author,
        stream: u64,
        has: Option<Version>,
    ) {
        let follower = Follower { stream: Stream::new(stream), has, author, is_in_step: false };
        self.guests.entry(id).or_insert_with(|| Member::new(now)).follower = Some(follower);
    }

    /// The netcode has dropped whatever was on its way to them.
    pub(super) fn forget(&mut self, id: PlayerId) {
        self.guests.remove(&id);
    }

    pub(super) fn receive(&mut self, from: PlayerId, stream: u64, packet: Packet) {
        if let Some(member) = self.guests.get_mut(&from) {
            member
                .follower
                .take_if(|follower| follower.stream.id == stream && follower.stream.receive(packet).is_err());
        }
    }

    pub(super) fn update(
        &mut self,
        replica: &mut Replica,
        node: &mut Node<Hairpin>,
        now: Time,
    ) -> Result<(), TrackLost> {
        self.call_roll(node, now);
        if let Some(takeover) = &mut self.takeover {
            let followers =
                self.guests.iter_mut().filter_map(|(id, member)| Some((*id, member.follower.as_mut()?)));
            if takeover.update(replica, node, followers.collect(), now)? {
                self.takeover = None;
                replica.own.send_again();
            }
        }
        if self.takeover.is_none() {
            self.serve(replica, &rules::editors(node), now);
        }
        for (id, member) in &mut self.guests {
            member.follower.take_if(|follower| follower.stream.backlog() > MOST_BACKLOG);
            if let Some(follower) = &mut member.follower {
                follower.stream.flush(node, Recipient::Player(*id), now);
            }
        }
        Ok(())
    }

    /// Makes `guests` match the roster, and greets those who have no stream.
    fn call_roll(&mut self, node: &mut Node<Hairpin>, now: Time) {
        self.guests.retain(|id, _| node.player(*id).is_some());
        let here =
            node.players().filter(|player| Some(player.id) != node.me() && player.presence == Presence::Here);
        for id in Vec::from_iter(here.map(|player| player.id)) {
            let member = self.guests.entry(id).or_insert_with(|| Member::new(now));
            if member.follower.is_none()
                && now >= member.next_greeting
                && BuildMessage::Greet.send(node, Recipient::Player(id))
            {
                member.next_greeting = now + GREETING_INTERVAL;
            }
        }
    }

    /// The host's own batches first, and then those of whichever guest has cost least of late.
    fn serve(&mut self, replica: &mut Replica, editors: &[PlayerId], now: Time) {
        let mut work = 0;
        while work < WORK_AN_UPDATE
            && let Some(batch) = replica.own.next_unsent()
        {
            work += self.order(replica, replica.author, Batch::clone(&batch), true);
        }
        work = 0;
        while work < WORK_AN_UPDATE {
            let is_waiting = |follower: &Follower| !follower.is_in_step || follower.stream.has_frame();
            let waiting = self.guests.iter().filter(|(_, member)| {
                member.budget.allows(now) && member.follower.as_ref().is_some_and(is_waiting)
            });
            let Some((&id, _)) = waiting.min_by_key(|(_, member)| member.budget) else { break };
            let served = self.serve_one(replica, id, editors.contains(&id));
            let Some(member) = self.guests.get_mut(&id) else { break };
            let cost = served.unwrap_or_else(|Broken| {
                tracing::warn!(player = %id, "a guest sent edits that cannot be read");
                member.follower = None;
                SNAPSHOT_WORK
            });
            member.budget.spend(now, cost);
            work += cost;
        }
    }

    /// Gives a guest the track, or reads their next frame. Returns the work that it took.
    fn serve_one(&mut self, replica: &mut Replica, id: PlayerId, may_edit: bool) -> Result<usize, Broken> {
        let follower = self.guests.get_mut(&id).and_then(|member| member.follower.as_mut());
        let (follower, confirmed) = follower.zip(replica.confirmed.as_mut()).ok_or(Broken)?;
        if !std::mem::replace(&mut follower.is_in_step, true) {
            let version = confirmed.version();
            let frame = if follower.has == Some(version) {
                ToGuest::Same
            } else {
                ToGuest::Track(confirmed.packed())
            };
            follower.stream.push(Frame::new(&frame));
            return Ok(SNAPSHOT_WORK + version.bytes());
        }
        let (author, frame) = (follower.author, follower.stream.next_frame()?.ok_or(Broken)?);
        let edits = match from_bytes(&frame).ok_or(Broken)? {
            ToHost::Batch(batch) => self.order(replica, author, batch, may_edit),
            // It has come too late for the takeover.
            ToHost::Track(_) => 0,
        };
        Ok(FRAME_WORK + frame.len() + edits)
    }

    /// Accepts or refuses a batch, and tells everyone. Returns the work that it took.
    fn order(&mut self, replica: &mut Replica, author: Author, batch: Batch, may_edit: bool) -> usize {
        let is_new = |confirmed: &&mut Confirmed| batch.number > confirmed.progress(author).last;
        let Some(confirmed) = replica.confirmed.as_mut().filter(is_new) else { return 0 };
        let mut work = BATCH_WORK;
        let frame = if may_edit && confirmed.accept(author, batch.number, batch.edits.clone(), &mut work) {
            Frame::new(&ToGuest::Accepted(author, batch))
        } else {
            confirmed.refuse(author, batch.number);
            Frame::new(&ToGuest::Refused(author, batch.number))
        };
        replica.note_change();
        let followers = self.guests.values_mut().filter_map(|member| member.follower.as_mut());
        followers
            .filter(|follower| follower.is_in_step)
            .for_each(|follower| follower.stream.push(frame.clone()));
        work.done()
    }
}

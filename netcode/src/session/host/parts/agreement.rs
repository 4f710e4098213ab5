//! Keeps the parts of a room in one match, and on one clock.
//!
//! The oldest part starts and ends the matches. Any part can hand a running one to a newcomer, and each follows the clock that
//! is furthest ahead, so losing a part never holds up another.

use std::sync::Arc;
use std::time::Duration;

use super::other::OtherPart;
use super::publisher::Publisher;
use super::{LINK_PATIENCE, Parts};
use crate::core::parts::SharedMatch;
use crate::core::time::TickClock;
use crate::limits::{ABSENT_AFTER, PART_PATIENCE};
use crate::session::host::Host;
use crate::session::node_state::NodeState;
use crate::wire::messages::ToGuest;
use crate::wire::parts::{Phase, ToPart};
use crate::{Game, Tick, Time, wire};

/// A part that is behind by more than the first, in seconds, runs faster by a share that its guests' clocks can follow. Past
/// the second it leaves the ticks out.
const TOLERATED_LAG_S: f64 = 0.008;
const SKIPPED_LAG_S: f64 = 0.15;
const HASTE: f64 = 0.005;
/// The longest that a match's end waits for the other parts' last entries, and how often it looks meanwhile. A part
/// that has yet to make its links waits longer.
const ENDING_TIME: Duration = Duration::from_millis(600);
const ENDING_INTERVAL: Duration = Duration::from_millis(10);

impl<G: Game> Parts<G> {
    pub(in crate::session::host) fn is_ending(&self) -> bool {
        self.ending.is_some()
    }

    /// The clock that is furthest ahead, of those that were heard just now.
    pub(in crate::session::host) fn clock(&self, now: Time) -> Option<TickClock> {
        let clocks = self.links().filter_map(|link| link.clock).filter(|clock| now - clock.at < ABSENT_AFTER);
        clocks.max_by(|a, b| a.read(now).total_cmp(&b.read(now)))
    }

    fn begin_match(&mut self, node: &mut NodeState<G>, shared_match: SharedMatch) {
        (node.roster.shared_match, node.roster.former_parts) = (shared_match, Arc::default());
        (self.publisher, self.wanted, self.ending) = (Publisher::default(), None, None);
        for other in self.others.values_mut() {
            other.forget_entries();
            other.link.iter_mut().for_each(|link| (link.told, link.clock) = Default::default());
        }
    }

    /// A match that is on in another part and should be here too, with its setup.
    fn match_to_join(&mut self, node: &mut NodeState<G>, now: Time) -> Option<(SharedMatch, G::Setup)> {
        self.idle_since = self.idle_since.or(Some(now)).filter(|_| node.current.is_none());
        // It has lost the match by itself, for want of a file, say. The pause lets an end reach every part first.
        let is_left_out = self.idle_since.is_some_and(|since| now - since > PART_PATIENCE);
        let ours = node.roster.shared_match;
        let offered = self.links_mut().filter_map(|link| {
            let (theirs, phase) = link.status?;
            (phase.is_on() && (theirs.rank() > ours.rank() || theirs == ours && is_left_out))
                .then_some((theirs, link))
        });
        let (shared_match, link) = offered.max_by_key(|(theirs, _)| theirs.rank())?;
        let setup = wire::decode(&link.setup).ok();
        link.status.take_if(|_| setup.is_none());
        Some((shared_match, setup?))
    }

    pub(super) fn phase(&self, node: &NodeState<G>, has_begun: bool) -> Phase {
        match &node.current {
            Some(_) if self.is_ending() => Phase::Finished,
            Some(_) if has_begun => Phase::Running,
            Some(_) => Phase::Loading,
            None if node.last_finished.is_some() => Phase::Finished,
            None => Phase::Cancelled,
        }
    }
}

impl<G: Game> Host<G> {
    /// Starts a match, or in a part that does not lead, asks for one.
    pub(crate) fn start_or_ask(&mut self, node: &mut NodeState<G>, now: Time, setup: G::Setup) {
        match &mut self.parts {
            Some(parts) if parts.leads() != Some(true) => {
                parts.wanted = node.current.is_none().then_some(setup)
            }
            Some(parts) => {
                let serial = node.roster.shared_match.serial.saturating_add(1);
                parts.begin_match(node, SharedMatch { serial, started_by: parts.own });
                self.start(node, now, setup);
            }
            None => self.start(node, now, setup),
        }
    }

    /// Ends the match. A split room first stops it and gathers the last entries, so that all parts have the same.
    pub(crate) fn finish(&mut self, node: &mut NodeState<G>, now: Time) {
        let has_others = |parts: &&mut Parts<G>| !parts.others.is_empty() || parts.unsure_until.is_some();
        match self.parts.as_mut().filter(|_| self.authority.is_some()).filter(has_others) {
            Some(parts) => {
                let is_new =
                    parts.unsure_until.is_some() || parts.others.values().any(|other| !other.has_been_linked);
                parts.ending.get_or_insert(now + if is_new { LINK_PATIENCE } else { ENDING_TIME });
            }
            None => self.finish_now(node),
        }
    }

    /// Call it before the match is played.
    pub(in crate::session::host) fn follow_parts(&mut self, node: &mut NodeState<G>, now: Time) {
        let tick = self.authority.as_ref().map_or(Tick(0), |authority| authority.tick());
        let Some(parts) = self.parts.as_mut().filter(|_| node.roster.is_split) else { return };
        parts.check_silence(node, now, tick);
        if let Some((leaders, own)) = parts.leaders_lobby.take().zip(node.lobby.as_ref()) {
            let lobby = G::follow_lobby(own, leaders);
            if *own != lobby {
                node.set_lobby(lobby);
            }
        }
        parts.ending.take_if(|_| self.authority.is_none());
        if parts.is_ending() {
            return self.end_together(node, now);
        }
        if let Some((shared_match, setup)) = parts.match_to_join(node, now) {
            parts.begin_match(node, shared_match);
            return self.start(node, now, setup);
        }

        let ours = node.roster.shared_match;
        let latest =
            parts.links().filter_map(|link| link.status).map(|(theirs, _)| theirs).max_by_key(|it| it.rank());
        let later = latest.filter(|latest| latest.rank() > ours.rank());
        let leaders_link = parts.leader().and_then(|leader| leader.link.as_ref());
        match (&node.current, leaders_link.and_then(|link| link.phase_in(ours))) {
            // This part was away while the others ended its match and another.
            (Some(_), _) if later.is_some() => self.finish_now(node),
            (Some(_), Some(Phase::Finished)) => self.finish(node, now),
            (Some(_), Some(Phase::Cancelled)) => self.cancel(node),
            (Some(_), _) => parts.wanted = None,
            (None, _) => {
                node.roster.shared_match = later.unwrap_or(ours);
                node.announce_players();
                if let Some(link) = leaders_link.filter(|link| link.status.is_some()) {
                    let wanted = parts.wanted.as_ref().map(|setup| ToPart::Start(wire::encode(setup)));
                    wanted.into_iter().for_each(|start| link.tell(&mut node.outbox, &start));
                    parts.wanted = None;
                } else if let Some(setup) =
                    parts.leads().filter(|leads| *leads).and_then(|_| parts.wanted.take())
                {
                    self.start_or_ask(node, now, setup);
                }
            }
        }
    }

    fn end_together(&mut self, node: &mut NodeState<G>, now: Time) {
        self.next_round = now + ENDING_INTERVAL;
        let Some(parts) = &mut self.parts else { return };
        let ours = node.roster.shared_match;
        let has_told_all = parts.links().all(|link| link.told.status == Some((ours, Phase::Finished)));
        let is_awaited = parts.links().any(|link| link.phase_in(ours) == Some(Phase::Running));
        // A part that has just moved knows nobody's entries until its links are made again.
        let has_exchanged = |other: &OtherPart| {
            other.has_entries() && other.link.as_ref().is_some_and(|link| link.told.entries)
        };
        let is_whole = parts.unsure_until.is_none() && parts.others.values().all(has_exchanged);
        if parts.ending.take_if(|until| now >= *until || has_told_all && is_whole && !is_awaited).is_some() {
            self.finish_now(node);
        }
    }

    /// Keeps up with the other parts. A match that has only just been made takes their clock, even if that is behind.
    pub(in crate::session::host) fn keep_time(&mut self, node: &mut NodeState<G>, now: Time, is_new: bool) {
        let Some(clock) = self.parts.as_ref().map(|parts| parts.clock(now)) else { return };
        let Some(authority) = self.authority.as_mut().filter(|_| node.roster.is_split) else { return };
        let rate = f64::from(G::TICK_RATE);
        let lag_s = clock.map_or(0.0, |clock| (clock.read(now) - authority.clock.read(now)) / rate);
        authority.set_pace(now, if lag_s > TOLERATED_LAG_S { 1.0 + HASTE } else { 1.0 });
        let Some(clock) = clock.filter(|_| is_new || lag_s > SKIPPED_LAG_S) else { return };

        // As at a match's start, the guests have a moment in which to get the state and set their clocks.
        let tick = Tick(clock.read(now + self.start_pause()).max(0.0) as u32);
        let game = node.current.as_mut().and_then(|current| current.game.as_mut());
        let Some((authority, game)) = self.authority.as_mut().zip(game) else { return };
        if !is_new {
            tracing::info!(
                seconds = format_args!("{lag_s:.2}"),
                "skipped ahead to the other parts of a room"
            );
        }
        authority.skip(game, tick, clock);
        node.effects.jump(authority.tick(), None, &mut node.events);
        for peer in self.peers.values_mut() {
            if peer.feed.take().is_some() {
                peer.tell(node, &ToGuest::Skipped);
            }
        }
    }
}

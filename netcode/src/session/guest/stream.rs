//! What the host says on an established link.

use std::sync::Arc;
use std::time::Duration;

use super::play::GuestMatch;
use super::timeline::Stepper;
use super::{Guest, Uplink, remote};
use crate::core::state::Snapshot;
use crate::session::node_state::NodeState;
use crate::wire::Malformed;
use crate::wire::datagram::HostDatagram;
use crate::wire::messages::{TickRun, ToGuest};
use crate::{CloseReason, Confirmed, Desync, Difference, Event, Game, State, Tick, Time};

impl From<Malformed> for CloseReason {
    fn from(_: Malformed) -> Self {
        Self::HostMisbehaved
    }
}

/// What the datagrams of this guest's match carry.
pub(super) fn match_tag<G: Game>(node: &NodeState<G>) -> Option<u8> {
    node.match_id().map(|id| if node.me.is_some() { id.tag() } else { id.watchers_tag(node.roster.epoch) })
}

/// None unless a match is loaded.
pub(super) fn stepper<G: Game>(node: &mut NodeState<G>, now: Time) -> Option<Stepper<'_, G>> {
    let (reports_ticks, events, effects) = (node.config.reports_ticks, &mut node.events, &mut node.effects);
    let (game, has_seats) = (node.current.as_mut()?.game.as_mut()?, node.config.seats > 0);
    Some(Stepper {
        game,
        stats: &mut node.stats,
        now,
        has_seats,
        is_relay: node.is_relay,
        reports_ticks,
        events,
        effects,
    })
}

impl<G: Game> Guest<G> {
    pub(super) fn datagram(&mut self, node: &mut NodeState<G>, now: Time, bytes: &[u8]) {
        let decoded = HostDatagram::<G>::decode(bytes, self.confirmed().map_or(Tick(0), State::tick));
        let (Ok((header, body)), Some(Uplink { estimator, .. })) = (decoded, &mut self.uplink) else {
            return;
        };
        let echo = estimator.receive(now, header);
        match body {
            HostDatagram::Heartbeat => {}
            HostDatagram::Update(mut update) => {
                let ours = match_tag(node) == Some(update.match_tag);
                if let Some(play) = self.play.as_mut().filter(|play| ours && play.is_streaming()) {
                    let (tick, samples) = (update.ticks.last, std::mem::take(&mut update.samples));
                    play.take_update(now, update, echo);
                    if !samples.is_empty() {
                        self.take_samples(node, now, tick, &samples);
                    }
                }
            }
            HostDatagram::Dots(tag, dots) => {
                node.stats.far_bytes_received += bytes.len() as u64;
                let ours = match_tag(node) == Some(tag);
                if let Some((play, places)) = self.play.as_mut().filter(|_| ours).zip(dots.places().ok()) {
                    Arc::make_mut(&mut play.far).hear(now, places);
                }
            }
            HostDatagram::Samples(tag, tick, samples) if match_tag(node) == Some(tag) => {
                self.take_samples(node, now, tick, &samples)
            }
            HostDatagram::RemoteDots(tag, dots) if match_tag(node) == Some(tag) => {
                node.stats.far_bytes_received += bytes.len() as u64;
                remote::take_dots(node, now, &dots);
            }
            HostDatagram::Samples(..) | HostDatagram::RemoteDots(..) => {}
            HostDatagram::Pings(pings) => {
                let known = pings.into_iter().filter(|(id, _)| node.roster.get(*id).is_some());
                node.pings.extend(known.map(|(id, ms)| (id, Duration::from_millis(ms.into()))));
            }
            HostDatagram::Message(from, message) => node.events.push_back(Event::Message(from, message)),
        }
    }

    pub(super) fn message(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        message: ToGuest<G>,
    ) -> Result<(), CloseReason> {
        match message {
            ToGuest::Roster(change) => {
                let roster = node.roster.changed(change).checked(node.me)?;
                // Only a relay says so on the same link. The state of the room's new server will follow.
                if roster.epoch != node.roster.epoch {
                    self.play.iter_mut().for_each(GuestMatch::relink);
                }
                node.roster = roster;
                node.announce_players();
            }
            ToGuest::Lobby(lobby) => node.set_lobby(lobby),
            ToGuest::Load(id, setup) => {
                self.play = None;
                node.load(id, setup);
            }
            ToGuest::Snapshot(snapshot) => self.take_state(node, now, snapshot)?,
            ToGuest::Bridge(ticks) => {
                if let Some(play) = self.play.as_mut().filter(|play| !play.is_streaming()) {
                    play.bridge = Some(ticks);
                }
            }
            ToGuest::Effects(effects) => node.effects.offer(effects),
            ToGuest::Resumed(tick) => node.effects.resume(tick),
            ToGuest::Desync(answer) => self.conclude_desync(node, now, answer),
            ToGuest::Backlog(ticks) => self.play.as_mut().ok_or(Malformed)?.timeline.receive(ticks, None),
            ToGuest::Finish(ticks, snapshot) => self.finish(node, now, ticks, snapshot)?,
            ToGuest::Cancel => {
                self.play = None;
                node.end_match(None);
            }
            ToGuest::Message(from, message) => {
                node.broadcasts
                    .extend(from.filter(|_| node.is_relay).map(|from| (Some(from), message.clone())));
                node.events.push_back(Event::Message(from, message));
            }
            ToGuest::Broadcast(message) => {
                node.broadcasts.extend(node.is_relay.then(|| (None, message.clone())));
                node.events.push_back(Event::Message(None, message));
            }
            ToGuest::RemoteEntries { is_fresh, changes } => remote::take_entries(node, is_fresh, changes),
            ToGuest::Skipped => self.play.iter_mut().for_each(GuestMatch::relink),
            ToGuest::Reliable(from, stamp, message) => {
                self.uplink.iter_mut().for_each(|uplink| uplink.reliable_in += 1);
                node.events
                    .extend(node.seen_messages.is_new(from, stamp).then_some(Event::Message(from, message)));
            }
            ToGuest::DeliveryReport(report) => {
                if let Some(uplink) = &mut self.uplink {
                    uplink.reliable_out = uplink.reliable_out.saturating_sub(report.taken);
                }
                report.delivered.into_iter().for_each(|number| node.pending_messages.remove(number));
            }
            ToGuest::Seal(seal) => {
                self.online.iter_mut().for_each(|online| online.seals.keep(node, seal, None))
            }
            ToGuest::Relocate(ticket, last) => {
                let online = self.online.as_mut().ok_or(Malformed)?;
                last.into_iter().for_each(|(seal, state)| online.seals.keep(node, seal, state));
                self.lose_uplink(node, now);
                ticket.into_iter().for_each(|ticket| self.follow(node, now, ticket));
            }
            ToGuest::Receipt(tick, signature) => {
                self.play.iter_mut().for_each(|play| play.keep_signature(tick, signature));
            }
            ToGuest::Merged(to) if node.roster.host.is_some() => self.go_to(node, now, to),
            ToGuest::Reach(heir) if node.roster.host.is_some() => self.reach(node, now, heir),
            ToGuest::TakeOver if node.roster.host.is_some() && node.current.is_none() => self.is_heir = true,
            ToGuest::Goodbye if node.roster.host.is_none() => return Err(CloseReason::HostClosed),
            ToGuest::Goodbye => self.lose_uplink(node, now).host_gone = true,
            ToGuest::Refused(refusal) => return Err(CloseReason::Refused(refusal)),
            ToGuest::WrongVersion(_)
            | ToGuest::Counted
            | ToGuest::Welcome { .. }
            | ToGuest::Moved(_)
            | ToGuest::Merged(_)
            | ToGuest::Reach(_)
            | ToGuest::TakeOver
            | ToGuest::Outranked(_) => {
                return Err(Malformed.into());
            }
        }
        Ok(())
    }

    fn take_state(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        snapshot: Snapshot<G>,
    ) -> Result<(), Malformed> {
        let (me, input_delay) = (node.me, node.config.input_delay);
        let mut stepper = stepper(node, now).ok_or(Malformed)?;
        let state = snapshot.check(stepper.game)?;
        stepper.stats.full_states += u64::from(self.play.is_some() || state.tick().0 > 0);
        self.play.iter_mut().for_each(|play| play.report_bridge(&mut stepper, &state));
        stepper.report(|| Confirmed::whole(&state));
        let doubted_after = self.play.as_ref().and_then(|play| play.timeline.doubted_after());
        stepper.effects.jump(state.tick(), doubted_after, stepper.events);
        match &mut self.play {
            Some(play) => play.take_state(&mut stepper, state),
            None => self.play = Some(GuestMatch::new(me, state, input_delay)),
        }
        node.announce_start();
        Ok(())
    }

    fn conclude_desync(&mut self, node: &mut NodeState<G>, now: Time, answer: Option<(Snapshot<G>, bool)>) {
        let Some((play, mut stepper)) = self.play.as_mut().zip(stepper(node, now)) else { return };
        let answer = answer.and_then(|(state, follows)| Some((state.check(stepper.game).ok()?, follows)));
        play.timeline.desync.conclude(answer).into_iter().for_each(|desync| stepper.report_desync(desync));
    }

    fn finish(
        &mut self,
        node: &mut NodeState<G>,
        now: Time,
        ticks: TickRun,
        last: Snapshot<G>,
    ) -> Result<(), Malformed> {
        let mut stepper = stepper(node, now).ok_or(Malformed)?;
        let last = last.check(stepper.game)?;
        if let Some(GuestMatch { mut timeline, .. }) = self.play.take() {
            timeline.receive(ticks, None);
            timeline.confirm_all(&mut stepper);
            let own = timeline.confirmed();
            if own.tick() == last.tick() && own.hash() != last.part(own.ids()).hash() {
                let whole = if stepper.game.horizon().is_some() { &last.part(own.ids()) } else { &last };
                let (agreed, difference) = (timeline.desync.agreed, Difference::between(whole, own));
                stepper.report_desync(Desync { agreed, tick: last.tick(), difference });
                timeline.diverge(stepper.stats);
            }
            stepper.effects.jump(last.tick(), timeline.doubted_after(), stepper.events);
        }
        stepper.report(|| Confirmed::whole(&last));
        node.end_match(Some(last));
        Ok(())
    }
}

//! One guest's part in a match, at the host: its inputs coming in, and the stream going out.

use std::time::Duration;

use super::remote_feed::{RemoteFeed, RemoteIndex};
use super::view::View;
use crate::core::remote::Remote;
use crate::core::state::Hashes;
use crate::limits::{ABSENT_AFTER, MAX_DATAGRAM_BYTES, MAX_INPUT_LEAD};
use crate::session::effects::Effects;
use crate::session::link_estimator::LinkEstimator;
use crate::session::sample_feed::{MOST_PACKETS, SAMPLE_BYTES};
use crate::session::tick_log::TickLog;
use crate::transport::link::Outbox;
use crate::wire::Malformed;
use crate::wire::datagram::{HostDatagram, Inputs, Update};
use crate::wire::inputs::Change;
use crate::wire::messages::{TickRun, ToGuest};
use crate::wire::record::TickRecord;
use crate::wire::samples::LONGEST_SAMPLE_BYTES;
use crate::{Game, Horizon, State, Tick, Time};

/// What is left of a datagram for ticks.
const TICK_BYTES: usize = MAX_DATAGRAM_BYTES - 40;
/// The size of an update for a silent guest: enough to show that the host is still there.
const TRICKLE_BYTES: usize = 200;
/// A guest that asks for the state again within this time, and two round trips, has yet to get it.
const STATE_IN_FLIGHT: Duration = Duration::from_millis(500);
/// A guest this far behind, in seconds, gets the state instead of the ticks.
const LONG_GAP_S: u32 = TickLog::SECONDS - 1;

/// The same for every guest of one round of updates.
pub(crate) struct UpdateRound<'a, G: Game> {
    pub(crate) match_tag: u8,
    pub(crate) state: &'a State<G>,
    pub(crate) hashes: Hashes,
    pub(crate) effects: &'a Effects,
    /// The ticks for guests who hold every object.
    pub(crate) log: &'a TickLog,
    /// The host's, in ticks.
    pub(crate) clock: f64,
    /// In a room that has other parts.
    pub(super) remote: Option<(&'a Remote, &'a RemoteIndex, Horizon)>,
}

pub(crate) struct Feed<G: Game> {
    /// None if the guest holds everything.
    pub(super) view: Option<View>,
    /// Each seat's input in force, then those that are yet to come.
    seats: Vec<Vec<Change<G::Input>>>,
    /// The newest tick that the guest has sent inputs for.
    heard: Option<Tick>,
    last_inputs: Time,
    /// The guest has every tick up to this one.
    received: Tick,
    /// Everything up to this tick is on its way by stream.
    streamed: Tick,
    /// The last tick of the last update, and whether the guest has said that it missed one.
    sent: Tick,
    has_gap: bool,
    state_sent: Time,
    wants_state: bool,
}

impl<G: Game> Feed<G> {
    /// Begins with the whole state.
    pub(crate) fn new(
        now: Time,
        state: &State<G>,
        effects: &Effects,
        view: Option<View>,
        estimator: &LinkEstimator,
        outbox: &mut Outbox,
    ) -> Self {
        let tick = state.tick();
        let mut feed = Self {
            view,
            seats: Vec::new(),
            heard: None,
            // The state has to get there before an answer can come.
            last_inputs: now + estimator.rtt().unwrap_or_default(),
            received: tick,
            streamed: tick,
            sent: tick,
            has_gap: false,
            state_sent: now,
            wants_state: false,
        };
        if let Some(tick) = effects.resumed_at {
            outbox.message(estimator.link, &ToGuest::<G>::Resumed(tick));
        }
        feed.send_state(now, state, effects, estimator, outbox);
        feed
    }

    pub(super) fn is_steering(&self, now: Time) -> bool {
        now - self.last_inputs < ABSENT_AFTER
    }

    pub(super) fn discount_pause(&mut self, pause: Duration, now: Time) {
        self.last_inputs = (self.last_inputs + pause).min(now);
    }

    pub(super) fn receive(&mut self, now: Time, tick: Tick, inputs: &Inputs) -> Result<(), Malformed> {
        let newest = Tick(inputs.received.0.checked_add_signed(inputs.ahead).ok_or(Malformed)?);
        let far = tick.plus(MAX_INPUT_LEAD.as_secs() as u32 * G::TICK_RATE);
        if newest > far || inputs.received > tick {
            return Err(Malformed);
        }
        let seats = inputs.history.seats(newest)?;
        // A watcher's ticks can go back on the same link, when its relay follows the room to another server.
        if !seats.is_empty() && self.heard.is_some_and(|heard| newest < heard) {
            return Ok(());
        }
        self.seats.resize_with(seats.len(), Vec::new);
        for (held, sent) in self.seats.iter_mut().zip(seats) {
            let Some(first) = sent.first() else { continue };
            held.retain(|change| change.tick < first.tick);
            held.extend(sent);
            let in_force = held.partition_point(|change| change.tick <= tick).saturating_sub(1);
            held.drain(..in_force);
        }
        self.heard = Some(newest);
        self.last_inputs = self.last_inputs.max(now);
        self.received = inputs.received;
        self.wants_state = inputs.wants_state;
        self.has_gap = inputs.has_gap;
        Ok(())
    }

    /// The newest input that is meant for `tick` or an earlier one.
    pub(super) fn input(&self, seat: usize, tick: Tick) -> G::Input {
        let change = self.seats.get(seat).and_then(|seat| seat.iter().rfind(|change| change.tick <= tick));
        change.map(|change| change.input).unwrap_or_default()
    }

    /// The guest has the right effects up to this tick. A desync in the second after it may be yet to be reported.
    pub(super) fn trusted(&self) -> Tick {
        if self.wants_state { Tick(0) } else { self.received.minus(G::TICK_RATE) }
    }

    /// The tick after which the guest may be missing some.
    fn delivered(&self) -> Tick {
        self.received.max(self.streamed)
    }

    /// The guest's own, or else the shared one.
    fn log<'a>(&'a self, shared: &'a TickLog) -> &'a TickLog {
        self.view.as_ref().map_or(shared, |view| &view.log)
    }

    /// All that the guest may be missing up to `last`.
    pub(crate) fn missing(&self, shared: &TickLog, last: Tick) -> TickRun {
        self.log(shared).run(self.delivered(), last, usize::MAX)
    }

    fn send_state(
        &mut self,
        now: Time,
        state: &State<G>,
        effects: &Effects,
        estimator: &LinkEstimator,
        outbox: &mut Outbox,
    ) {
        effects.since::<G>(Tick(0)).iter().for_each(|effects| outbox.message(estimator.link, effects));
        let part = self.view.as_ref().map(|view| state.part(view.held.iter().copied()));
        outbox.message(estimator.link, &ToGuest::Snapshot(part.as_ref().unwrap_or(state).snapshot()));
        self.streamed = state.tick();
        self.state_sent = now;
        self.wants_state = false;
    }

    /// Returns whether it sent the whole state.
    pub(super) fn send(
        &mut self,
        now: Time,
        round: &UpdateRound<'_, G>,
        estimator: &mut LinkEstimator,
        remote_feed: &mut RemoteFeed,
        outbox: &mut Outbox,
    ) -> bool {
        let (state, tick) = (round.state, round.state.tick());
        let listening = self.is_steering(now);
        if (!listening || estimator.is_congested()) && !estimator.needs_heartbeat(now) {
            return false;
        }

        let since_state = now - self.state_sent;
        let asked =
            self.wants_state && since_state > STATE_IN_FLIGHT + 2 * estimator.rtt().unwrap_or_default();
        let far_behind = tick.since(self.received) > LONG_GAP_S * G::TICK_RATE
            && since_state > Duration::from_secs(LONG_GAP_S.into());
        let sends_state = listening && (asked || far_behind);
        if sends_state {
            self.send_state(now, state, round.effects, estimator, outbox);
        }

        let room = if listening { TICK_BYTES } else { TRICKLE_BYTES };
        let repeats = !listening || self.has_gap || !estimator.is_clean();
        let after = if repeats { self.delivered() } else { self.delivered().max(self.sent) };
        let ticks = self.log(round.log).run(after, tick, room);
        self.sent = tick;
        if listening && ticks.after() > after {
            let backlog = self.missing(round.log, ticks.after());
            outbox.message(estimator.link, &ToGuest::<G>::Backlog(backlog));
            self.streamed = ticks.after();
        }

        let hash = match &self.view {
            Some(view) => round.hashes.of(view.held.iter().filter_map(|id| state.index_of(*id))),
            None => round.hashes.whole(),
        };
        let remote = round.remote.filter(|_| listening);
        let mut next_samples = |estimator: &LinkEstimator, room| {
            remote_feed.next_samples((now, tick), estimator, room, remote?.0)
        };
        let room = SAMPLE_BYTES.saturating_sub(ticks.records.iter().map(TickRecord::wire_len).sum());
        let samples = next_samples(estimator, room).unwrap_or_default();
        let may_have_more = room - samples.len() < LONGEST_SAMPLE_BYTES + 1;
        let update = Update {
            samples,
            match_tag: round.match_tag,
            ticks,
            hash: hash as u16,
            clock: ((round.clock - f64::from(tick.0)) / Update::CLOCK_STEP).round() as i16,
            heard: self.heard.and_then(|heard| (i64::from(heard.0) - i64::from(tick.0)).try_into().ok()),
        };
        estimator.send(now, outbox, &HostDatagram::<G>::Update(update));
        for _ in 0..if may_have_more { MOST_PACKETS } else { 0 } {
            let Some(samples) = next_samples(estimator, SAMPLE_BYTES) else { break };
            estimator.send(now, outbox, &HostDatagram::<G>::Samples(round.match_tag, tick, samples));
        }
        sends_state
    }
}

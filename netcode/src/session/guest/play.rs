//! A guest's run of a match: when to step, and when to send.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::bridge;
use super::clock::GuestClock;
use super::timeline::{Stepper, Timeline};
use crate::core::far::Far;
use crate::core::identity::Signature;
use crate::core::time::TickClock;
use crate::limits::KEYFRAMES_KEPT;
use crate::session::host::MatchStream;
use crate::session::link_estimator::{Echo, HEARTBEAT, LinkEstimator};
use crate::session::node_state::Pilot;
use crate::session::tick_log::TickLog;
use crate::wire::datagram::{Inputs, Update};
use crate::wire::messages::TickRun;
use crate::wire::receipt::{OwnObjects, Receipt};
use crate::{Frame, Game, MatchId, PlayerId, State, Tick, Time};

/// At least 20 packets a second, unless the link is clean: at 10, a 20% loss looks like silence every two minutes.
const LONGEST_PAUSE: Duration = Duration::from_millis(48);
/// With nothing new to say, an update is acknowledged once this much time has passed since the last packet.
const ACK_PAUSE: Duration = Duration::from_millis(25);
/// How much further than usual a guest predicts, in seconds, before it waits for the host; and in all.
const EXTRA_REACH_S: f64 = 0.5;
const MAX_REACH_S: f64 = 2.0;
/// The ticks between two updates. A watcher stays at least this far behind the stream.
const WATCHER_BUFFER: f64 = 2.0;

pub(super) struct GuestMatch<G: Game> {
    pub(super) timeline: Timeline<G>,
    pub(super) far: Arc<Far>,
    /// The host's signatures on this player's objects, the newest last.
    signatures: VecDeque<(Tick, Signature)>,
    clock: GuestClock,
    /// The clock that the last frame was timed by. It is kept when a new link resets `clock`.
    shown: Option<TickClock>,
    /// The link is new, and its stream does not begin until its state has come.
    awaits_state: bool,
    /// The ticks that lead to that state.
    pub(super) bridge: Option<TickRun>,
    /// The received tick that the host was last told of.
    acknowledged: Tick,
    /// The newest tick that an update has brought, and the newest that inputs have been sent for.
    newest_update: Tick,
    sent: Option<Tick>,
    /// Nothing is being lost, so each change of input is sent once, and little else.
    is_quiet: bool,
    /// The most ticks that may be predicted.
    reach: u32,
    was_watching: bool,
    /// For a relay: the host's clock by its newest update, and how many updates and states have come.
    host_clock: Option<TickClock>,
    updates: i64,
    states: u64,
}

impl<G: Game> GuestMatch<G> {
    pub(super) fn new(me: Option<PlayerId>, state: State<G>, input_delay: u32) -> Self {
        Self {
            acknowledged: state.tick(),
            newest_update: state.tick(),
            sent: None,
            is_quiet: false,
            timeline: Timeline::new(me, state, input_delay),
            far: Arc::default(),
            signatures: VecDeque::new(),
            clock: GuestClock::new(G::TICK_RATE),
            shown: None,
            awaits_state: false,
            bridge: None,
            reach: 0,
            was_watching: false,
            host_clock: None,
            updates: 0,
            states: 0,
        }
    }

    pub(super) fn relink(&mut self) {
        self.timeline.forget_stream();
        self.clock = GuestClock::new(G::TICK_RATE);
        (self.awaits_state, self.host_clock) = (true, None);
        (self.newest_update, self.sent) = (Tick(0), None);
    }

    pub(super) fn change_host(&mut self) {
        self.signatures.clear();
        self.timeline.forget_keyframes();
    }

    pub(super) fn keep_signature(&mut self, tick: Tick, signature: Signature) {
        self.signatures.drain(..(self.signatures.len() + 1).saturating_sub(KEYFRAMES_KEPT));
        self.signatures.push_back((tick, signature));
    }

    /// The newest first.
    pub(super) fn receipts(&self, me: PlayerId, match_id: MatchId) -> impl Iterator<Item = Receipt<G>> {
        self.signatures.iter().rev().filter_map(move |&(tick, signature)| {
            Some(Receipt { own: OwnObjects::of(me, match_id, self.timeline.keyframe(tick)?), signature })
        })
    }

    pub(super) fn is_streaming(&self) -> bool {
        !self.awaits_state
    }

    pub(super) fn report_bridge(&mut self, stepper: &mut Stepper<'_, G>, state: &State<G>) {
        let longest = 2 * TickLog::SECONDS * G::TICK_RATE;
        let fits = |run: &TickRun| run.last == state.tick() && run.records.len() <= longest as usize;
        if let Some(run) = self.bridge.take().filter(fits) {
            // A new host may have gone on from before the confirmed tick.
            bridge::report(stepper, [self.timeline.confirmed(), self.timeline.oldest()], &run, state);
        }
    }

    pub(super) fn take_state(&mut self, stepper: &mut Stepper<'_, G>, state: State<G>) {
        (self.awaits_state, self.states) = (false, self.states + 1);
        self.timeline.replace(stepper, state, self.reach);
    }

    pub(super) fn take_update(&mut self, now: Time, update: Update, echo: Option<Echo>) {
        let last = update.ticks.last;
        let sent_at_ticks = f64::from(last.0) + f64::from(update.clock) * Update::CLOCK_STEP;
        self.host_clock = Some(TickClock { at: now, ticks: sent_at_ticks, rate: G::TICK_RATE.into() });
        self.updates += 1;
        self.newest_update = self.newest_update.max(last);
        if let Some(echo) = echo {
            self.clock.observe(echo.sent, sent_at_ticks - echo.held.as_secs_f64() * f64::from(G::TICK_RATE));
        }
        let heard = update.heard.map(|heard| Tick(last.0.saturating_add_signed(heard.into())));
        self.timeline.own.heard = self.timeline.own.heard.max(heard);
        self.timeline.receive(update.ticks, Some(update.hash));
    }

    /// Reconciles, and steps up to the clock. Returns whether the present has moved.
    pub(super) fn update(
        &mut self,
        stepper: &mut Stepper<'_, G>,
        estimator: &LinkEstimator,
        pilot: &mut Pilot<'_, G>,
    ) -> bool {
        if stepper.is_relay {
            let before = self.timeline.present();
            self.timeline.confirm_all(stepper);
            return self.timeline.present() > before;
        }
        self.timeline.reconcile(stepper);

        let rate = f64::from(G::TICK_RATE);
        let round_trip = estimator.rtt().unwrap_or_default().as_secs_f64() * rate;
        // A watcher has nothing to send, so it stays behind the stream and never has to guess.
        let watching = self.timeline.is_watching(stepper);
        let margin = self.clock.margin(if watching { estimator.loss_in } else { estimator.loss_out });
        let delay = if watching { 0.0 } else { f64::from(self.timeline.own.delay) };
        let wanted = if watching { -(round_trip + WATCHER_BUFFER * (1.0 + margin)) } else { margin - delay };
        if std::mem::replace(&mut self.was_watching, watching) && !watching {
            // Steering from behind the stream to ahead of it would make every input late for seconds.
            self.clock.own = None;
        }
        let (Some(lead), Some(clock)) = (self.clock.steer(stepper.now, wanted), self.clock.own) else {
            return false;
        };
        self.shown = Some(clock);
        let lead = lead + delay;
        self.reach = (round_trip + margin + EXTRA_REACH_S * rate).min(MAX_REACH_S * rate) as u32;

        let before = self.timeline.present();
        while self.next_tick() <= clock.ticks && self.can_advance() {
            // An input for a tick that the host will have passed could only be wrong.
            let in_time = self.next_tick() >= clock.ticks - lead.max(1.0);
            self.timeline.advance(stepper, in_time.then_some(&mut *pilot));
            if !watching {
                stepper.stats.lead(lead);
            }
        }
        self.timeline.present() > before
    }

    fn next_tick(&self) -> f64 {
        self.timeline.present().next().0.into()
    }

    fn can_advance(&self) -> bool {
        !self.awaits_state && self.timeline.depth() < self.reach as usize
    }

    /// The packet to send now, if one is due.
    pub(super) fn inputs(
        &mut self,
        now: Time,
        match_tag: u8,
        estimator: &mut LinkEstimator,
        stepped: bool,
    ) -> Option<Inputs> {
        let pause = now - estimator.last_sent();
        let received = self.timeline.received();
        let has_gap = self.newest_update > received;
        self.is_quiet = estimator.is_clean()
            && estimator.silence(now) < HEARTBEAT
            && self.clock.is_settled()
            && !(has_gap || self.timeline.diverged);
        let worth_sending = if self.is_quiet {
            self.timeline.own.has_change_after(self.sent)
        } else {
            let news = self.timeline.own.has_change_after(self.timeline.own.heard) || self.timeline.diverged;
            news || (has_gap || received > self.acknowledged) && pause >= ACK_PAUSE
        };
        if pause < self.longest_pause() && (!stepped || !worth_sending || estimator.is_congested()) {
            return None;
        }
        if !self.is_quiet {
            estimator.stamp_next();
        }
        let newest = self.timeline.present().plus(self.timeline.own.delay);
        (self.acknowledged, self.sent) = (received, Some(newest));
        Some(Inputs {
            match_tag,
            received,
            ahead: newest.0.wrapping_sub(received.0).cast_signed(),
            wants_state: self.timeline.diverged,
            has_gap,
            history: self.timeline.own.history(newest),
            sample_ack: None,
        })
    }

    pub(super) fn deadline(&self, estimator: &LinkEstimator) -> Option<Time> {
        let step = self.clock.own.filter(|_| self.can_advance()).map(|clock| clock.time_of(self.next_tick()));
        step.into_iter()
            .chain(self.is_streaming().then(|| estimator.last_sent() + self.longest_pause()))
            .min()
    }

    fn longest_pause(&self) -> Duration {
        if self.is_quiet { HEARTBEAT } else { LONGEST_PAUSE }
    }

    pub(super) fn stream(&self, now: Time) -> Option<MatchStream<'_, G>> {
        let Timeline { log, diverged: false, .. } = &self.timeline else { return None };
        let clock = self.host_clock?.read(now);
        Some(MatchStream {
            state: self.timeline.confirmed(),
            log,
            clock,
            round: self.updates,
            origin: self.states,
        })
    }

    /// The tick, and the fraction of one, that a frame shows now.
    pub(super) fn drawn_tick(&self, now: Time) -> Option<f64> {
        Some(self.shown?.read(now).min(self.next_tick()) - 1.0)
    }

    pub(super) fn frame(&self) -> Option<Frame<G>> {
        let mut frame = self.timeline.frame(&self.shown?)?;
        frame.far = Some(self.far.clone());
        Some(frame)
    }
}

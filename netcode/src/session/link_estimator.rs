//! Sends a link's datagrams, and estimates its round trip and loss from their headers.

use std::time::Duration;

use serde::Serialize;

use crate::transport::link::Outbox;
use crate::wire::messages::Header;
use crate::{LinkId, Time, wire};

/// Weight of one sample in the round trip, and of one datagram in the loss.
const RTT_GAIN: f64 = 0.1;
const LOSS_GAIN: f64 = 0.01;
/// A round trip this far above the best one means that a queue is filling somewhere.
const QUEUE_DELAY: Duration = Duration::from_millis(300);
/// A datagram that has not come by the time this many later ones have is lost, not overtaken.
const REORDER_WINDOW: u32 = 8;
/// After this much silence the sequence may have wrapped, and the gap is an outage, not loss.
const OUTAGE: Duration = Duration::from_millis(500);
const NO_ECHO: u8 = u8::MAX;
/// Each end sends a datagram at least this often.
const HEARTBEAT: Duration = Duration::from_millis(100);

/// One of our datagrams, as the other end saw it.
#[derive(Clone, Copy)]
pub(crate) struct Echo {
    pub(crate) sent: Time,
    /// From its arrival to the sending of the answer.
    pub(crate) held: Duration,
}

/// The newest datagram that has arrived.
#[derive(Clone, Copy)]
struct Newest {
    header: Header,
    arrived: Time,
    /// Bit n is set if the datagram n before it has arrived.
    seen: u32,
}

pub(crate) struct LinkEstimator {
    pub(crate) link: LinkId,
    last_heard: Time,
    last_sent: Time,
    sequence: u8,
    newest: Option<Newest>,
    rtt: Option<Duration>,
    best_rtt: Duration,
    /// Shares of the datagrams that are lost on the way here, and on the way there.
    pub(crate) loss_in: f64,
    pub(crate) loss_out: f64,
}

impl LinkEstimator {
    pub(crate) fn new(link: LinkId, now: Time) -> Self {
        Self {
            link,
            last_heard: now,
            last_sent: now - HEARTBEAT,
            sequence: 0,
            newest: None,
            rtt: None,
            best_rtt: Duration::MAX,
            loss_in: 0.0,
            loss_out: 0.0,
        }
    }

    pub(crate) fn rtt(&self) -> Option<Duration> {
        self.rtt
    }

    /// The congestion window is fixed, so the game itself must send less when this is true.
    pub(crate) fn is_congested(&self) -> bool {
        self.rtt.is_some_and(|rtt| rtt > self.best_rtt.saturating_add(QUEUE_DELAY))
    }

    pub(crate) fn hear(&mut self, now: Time) {
        self.last_heard = self.last_heard.max(now);
    }

    /// Keeps a time in which this machine was stalled from counting as the peer's silence.
    pub(crate) fn discount_pause(&mut self, pause: Duration, now: Time) {
        self.last_heard = (self.last_heard + pause).min(now);
    }

    pub(crate) fn silence(&self, now: Time) -> Duration {
        now - self.last_heard
    }

    pub(crate) fn last_sent(&self) -> Time {
        self.last_sent
    }

    pub(crate) fn needs_heartbeat(&self, now: Time) -> bool {
        now - self.last_sent >= HEARTBEAT
    }

    pub(crate) fn send(&mut self, now: Time, outbox: &mut Outbox, body: &impl Serialize) {
        let held = |newest: Newest| u8::try_from((now - newest.arrived).as_millis()).unwrap_or(NO_ECHO);
        let header = Header {
            sequence: self.sequence,
            sent_ms: wrapping_ms(now).to_le_bytes(),
            echo_ms: self.newest.map_or([0; 2], |newest| newest.header.sent_ms),
            held_ms: self.newest.map_or(NO_ECHO, held),
            loss: (self.loss_in * 255.0).round() as u8,
        };
        self.sequence = self.sequence.wrapping_add(1);
        self.last_sent = now;
        outbox.datagram(self.link, wire::encode(&(header, body)));
    }

    /// Takes a datagram's header. Returns its echo, unless it was overtaken or repeats the last echo.
    pub(crate) fn receive(&mut self, now: Time, header: Header) -> Option<Echo> {
        self.hear(now);
        let previous = self.newest.filter(|newest| now - newest.arrived < OUTAGE);
        let mut seen = u32::MAX;
        if let Some(mut newest) = previous {
            let ahead = header.sequence.wrapping_sub(newest.header.sequence).cast_signed();
            if ahead <= 0 {
                newest.seen |= 1_u32.checked_shl(ahead.unsigned_abs().into()).unwrap_or(0);
                self.newest = Some(newest);
                return None;
            }
            seen = newest.seen;
            for _ in 0..ahead {
                seen <<= 1;
                let lost = seen >> REORDER_WINDOW & 1 == 0;
                self.loss_in += (f64::from(u8::from(lost)) - self.loss_in) * LOSS_GAIN;
            }
        }
        self.newest = Some(Newest { header, arrived: now, seen: seen | 1 });
        self.loss_out = f64::from(header.loss) / 255.0;

        if header.held_ms == NO_ECHO || previous.is_some_and(|old| old.header.echo_ms == header.echo_ms) {
            return None;
        }
        let age_ms = wrapping_ms(now).wrapping_sub(u16::from_le_bytes(header.echo_ms));
        let age = Duration::from_millis(age_ms.into());
        let held = Duration::from_millis(header.held_ms.into());
        let sample = age.saturating_sub(held);
        self.best_rtt = self.best_rtt.min(sample);
        self.rtt =
            Some(self.rtt.map_or(sample, |rtt| rtt.mul_f64(1.0 - RTT_GAIN) + sample.mul_f64(RTT_GAIN)));
        Some(Echo { sent: now - age, held })
    }
}

fn wrapping_ms(time: Time) -> u16 {
    time.0.as_millis() as u16
}

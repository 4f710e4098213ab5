//! Sends a link's datagrams, and estimates its round trip and loss from their headers.

use std::time::Duration;

use crate::transport::link::Outbox;
use crate::wire::datagram::{Body, Header};
use crate::{LinkId, Time};

/// Weight of one sample in the round trip, and of one datagram in the loss.
const RTT_GAIN: f64 = 0.1;
const LOSS_GAIN: f64 = 0.01;
/// A round trip this far above the best one means that a queue is filling somewhere.
const QUEUE_DELAY: Duration = Duration::from_millis(300);
/// A datagram that has not come by the time this many later ones have is lost, not overtaken.
const REORDER_WINDOW: u32 = 8;
/// After this much silence the sequence may have wrapped, and the gap is an outage, not loss.
const OUTAGE: Duration = Duration::from_millis(500);
/// A link is clean once this many datagrams have come, while it loses less than this share each way.
const CLEAN_AFTER: u32 = 100;
const CLEAN_LOSS: f64 = 0.002;
/// On a clean link the round trip is measured no more often than this.
const STAMP_INTERVAL: Duration = Duration::from_millis(90);
/// Each end sends a datagram at least this often.
pub(crate) const HEARTBEAT: Duration = Duration::from_millis(100);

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
    sequence: u8,
    arrived: Time,
    /// Bit n is set if the datagram n before it has arrived.
    seen: u32,
}

/// The newest reading of the other end's clock.
struct Stamp {
    millis: u16,
    arrived: Time,
    is_echoed: bool,
}

pub(crate) struct LinkEstimator {
    pub(crate) link: LinkId,
    last_heard: Time,
    last_sent: Time,
    sequence: u8,
    newest: Option<Newest>,
    /// Datagrams that have come in order.
    received: u32,
    next_stamp: Time,
    stamp: Option<Stamp>,
    /// The last of our stamps that has come back.
    echoed: Option<u16>,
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
            received: 0,
            next_stamp: now,
            stamp: None,
            echoed: None,
            rtt: None,
            best_rtt: Duration::MAX,
            loss_in: 0.0,
            loss_out: 0.0,
        }
    }

    pub(crate) fn rtt(&self) -> Option<Duration> {
        self.rtt
    }

    pub(crate) fn best_rtt(&self) -> Option<Duration> {
        self.rtt.map(|_| self.best_rtt)
    }

    /// Whether the other end waits to learn its round trip from this one's next datagram.
    pub(crate) fn owes_first_echo(&self) -> bool {
        self.received == 1 && self.stamp.as_ref().is_some_and(|stamp| stamp.arrived > self.last_sent)
    }

    /// The congestion window is fixed, so the game itself must send less when this is true.
    pub(crate) fn is_congested(&self) -> bool {
        self.rtt.is_some_and(|rtt| rtt > self.best_rtt.saturating_add(QUEUE_DELAY))
    }

    /// Whether loss is so rare that nothing need be sent twice until it is missed.
    pub(crate) fn is_clean(&self) -> bool {
        self.received >= CLEAN_AFTER && self.loss_in.max(self.loss_out) < CLEAN_LOSS
    }

    /// Has the next datagram ask for an echo, even on a clean link.
    pub(crate) fn stamp_next(&mut self) {
        self.next_stamp = Time::default();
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

    pub(crate) fn send(&mut self, now: Time, outbox: &mut Outbox, body: &impl Body) {
        let is_clean = self.is_clean();
        let has_stamp = !is_clean || now >= self.next_stamp;
        if has_stamp {
            self.next_stamp = now + STAMP_INTERVAL;
        }
        let echo = self.stamp.as_mut().filter(|stamp| !(is_clean && stamp.is_echoed)).and_then(|stamp| {
            stamp.is_echoed = true;
            Some((stamp.millis, u8::try_from((now - stamp.arrived).as_millis()).ok()?))
        });
        let header = Header {
            sequence: self.sequence,
            stamp: has_stamp.then(|| wrapping_ms(now)),
            echo,
            loss: (self.loss_in * 255.0).round() as u8,
        };
        self.sequence = self.sequence.wrapping_add(1);
        self.last_sent = now;
        outbox.datagram(self.link, body.encode(header));
    }

    /// Takes a datagram's header. Returns its echo, unless it was overtaken or repeats the last echo.
    pub(crate) fn receive(&mut self, now: Time, header: Header) -> Option<Echo> {
        self.hear(now);
        let previous = self.newest.filter(|newest| now - newest.arrived < OUTAGE);
        let mut seen = u32::MAX;
        if let Some(mut newest) = previous {
            let ahead = header.sequence.wrapping_sub(newest.sequence).cast_signed();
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
        self.newest = Some(Newest { sequence: header.sequence, arrived: now, seen: seen | 1 });
        self.loss_out = f64::from(header.loss) / 255.0;
        self.received = self.received.saturating_add(1);
        if let Some(millis) = header.stamp {
            self.stamp = Some(Stamp { millis, arrived: now, is_echoed: false });
        }

        let (stamp, held_ms) =
            header.echo.filter(|(stamp, _)| self.echoed.replace(*stamp) != Some(*stamp))?;
        let age = Duration::from_millis(wrapping_ms(now).wrapping_sub(stamp).into());
        let held = Duration::from_millis(held_ms.into());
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

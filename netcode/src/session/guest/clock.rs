//! Keeps a guest far enough ahead of the host that its inputs arrive in time, and no further.
//!
//! Each update says at which of the host's ticks one of our datagrams arrived. Those samples do not
//! depend on how this clock is steered, so there is no loop through the network that could oscillate.

use crate::Time;
use crate::core::time::TickClock;

/// Weight of one sample in the arrival time, in the jitter, and (per second) in the host's rate.
const ARRIVAL_GAIN: f64 = 0.04;
const JITTER_GAIN: f64 = 0.03;
const RATE_GAIN: f64 = 0.006;
/// Two real clocks differ by far less than this share.
const MAX_DRIFT: f64 = 0.02;
/// A sample this many ticks from the estimate, beyond four times the jitter, is set aside; this many
/// in a row mean that the host's clock or the route has changed.
const OUTLIER_TICKS: f64 = 4.0;
const OUTLIERS_TO_RESET: u32 = 4;

/// Until there are this many samples, each is wanted soon.
const SETTLED_SAMPLES: u32 = 25;

/// The margin, in ticks, is this, plus so many times the jitter, plus enough repeats of an input that
/// only this share of them is lost every time.
const BASE_MARGIN: f64 = 1.0;
const JITTER_MARGIN: f64 = 2.0;
const LATE_SHARE: f64 = 0.004;
const MAX_REPEATS: f64 = 5.0;
/// On a perfect link it is the systems' schedulers that make an input late.
const LEAST_MARGIN: f64 = 1.5;

/// Share by which ticks are stretched for each tick of error, and at most.
const STEERING_GAIN: f64 = 0.03;
const MAX_STRETCH: f64 = 0.08;
/// An error beyond this, in seconds, follows an outage and is not steered out.
const JUMP_S: f64 = 0.25;

pub(super) struct GuestClock {
    tick_rate: f64,
    /// Reads the host's tick at which a datagram that is sent at a given time arrives.
    arrival: Option<TickClock>,
    samples: u32,
    outliers: u32,
    /// Mean distance of a sample from `arrival`, in ticks.
    jitter: f64,
    /// Reads the tick that the guest should have reached.
    pub(super) own: Option<TickClock>,
}

impl GuestClock {
    pub(super) fn new(tick_rate: u32) -> Self {
        Self { tick_rate: tick_rate.into(), arrival: None, samples: 0, outliers: 0, jitter: 0.0, own: None }
    }

    /// A datagram that was sent at `sent` arrived when the host's clock read `ticks`.
    pub(super) fn observe(&mut self, sent: Time, ticks: f64) {
        let Some(arrival) = self.arrival.filter(|_| self.outliers < OUTLIERS_TO_RESET) else {
            self.arrival = Some(TickClock { at: sent, ticks, rate: self.tick_rate });
            (self.samples, self.outliers) = (1, 0);
            return;
        };
        let expected = arrival.read(sent);
        let error = ticks - expected;
        if error.abs() > OUTLIER_TICKS + 4.0 * self.jitter {
            self.outliers += 1;
            return;
        }
        self.outliers = 0;
        self.samples = self.samples.saturating_add(1);
        // A plain mean at first, so that the estimate is good within the pause before a match.
        let mean = 1.0 / f64::from(self.samples);
        self.jitter += (error.abs() - self.jitter) * mean.max(JITTER_GAIN);
        let rates = self.tick_rate * (1.0 - MAX_DRIFT)..=self.tick_rate * (1.0 + MAX_DRIFT);
        self.arrival = Some(TickClock {
            at: sent,
            ticks: expected + error * mean.max(ARRIVAL_GAIN),
            rate: (arrival.rate + error * RATE_GAIN).clamp(*rates.start(), *rates.end()),
        });
    }

    /// Whether the estimate needs no more than an occasional sample.
    pub(super) fn is_settled(&self) -> bool {
        self.samples >= SETTLED_SAMPLES && self.outliers == 0
    }

    /// Ticks to spare, on a way that loses this share of datagrams.
    pub(super) fn margin(&self, loss: f64) -> f64 {
        let tries = if loss > LATE_SHARE { LATE_SHARE.ln() / loss.min(0.9).ln() } else { 1.0 };
        (BASE_MARGIN + JITTER_MARGIN * self.jitter + (tries - 1.0).min(MAX_REPEATS)).max(LEAST_MARGIN)
    }

    /// Steers towards `lead` ticks ahead of the arrival time, and returns the lead that there is now.
    pub(super) fn steer(&mut self, now: Time, lead: f64) -> Option<f64> {
        let arrival = self.arrival?;
        let target = arrival.read(now) + lead;
        let ticks = self.own.map(|own| own.read(now));
        let ticks = ticks.filter(|ticks| (target - ticks).abs() < JUMP_S * self.tick_rate).unwrap_or(target);
        let stretch = ((target - ticks) * STEERING_GAIN).clamp(-MAX_STRETCH, MAX_STRETCH);
        self.own = Some(TickClock { at: now, ticks, rate: arrival.rate * (1.0 + stretch) });
        Some(ticks - arrival.read(now))
    }
}

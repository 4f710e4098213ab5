//! What a simulated network does to a packet.

use std::time::Duration;

/// One machine's connection to the others. A packet suffers the conditions at both of its ends.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Conditions {
    /// Added delay, half of it each way.
    pub round_trip: Duration,
    /// A packet takes up to this much longer or shorter, so packets overtake each other.
    pub jitter: Duration,
    /// The share of packets that is lost, each way. With 1 the machine is cut off.
    pub loss: f64,
    /// The share of datagrams that arrives twice.
    pub duplication: f64,
    /// Nobody can open a link to this machine.
    pub firewalled: bool,
    /// Only those whom this machine has dialled can open a link to it, as behind a home's router.
    pub behind_router: bool,
}

impl Conditions {
    /// A round trip and a jitter in milliseconds, and the percentage lost each way.
    pub fn new(round_trip_ms: u64, jitter_ms: u64, loss_percent: u8) -> Self {
        Self {
            round_trip: Duration::from_millis(round_trip_ms),
            jitter: Duration::from_millis(jitter_ms),
            loss: f64::from(loss_percent) / 100.0,
            ..Self::default()
        }
    }

    /// How long a packet takes to pass, or None if it is lost.
    pub(super) fn delay(&self, random: &mut fastrand::Rng) -> Option<Duration> {
        let delay =
            (self.round_trip / 2 + self.jitter.mul_f64(2.0 * random.f64())).saturating_sub(self.jitter);
        (random.f64() >= self.loss).then_some(delay)
    }
}

//! A limit on how often something may happen.

use std::net::{IpAddr, Ipv6Addr};

use crate::Time;

/// A token bucket.
#[derive(Clone, Debug)]
pub struct RateLimit {
    per_second: f64,
    burst: f64,
    tokens: f64,
    filled_at: Time,
}

impl RateLimit {
    /// Allows `burst` at once, and `per_second` in the long run.
    pub fn new(per_second: u32, burst: u32) -> Self {
        let burst = f64::from(burst);
        Self { per_second: per_second.into(), burst, tokens: burst, filled_at: Time::default() }
    }

    /// Whether one more is allowed now. If so, it is counted.
    pub fn allow(&mut self, now: Time) -> bool {
        self.tokens = (self.tokens + (now - self.filled_at).as_secs_f64() * self.per_second).min(self.burst);
        self.filled_at = self.filled_at.max(now);
        let allowed = self.tokens >= 1.0;
        self.tokens -= f64::from(u8::from(allowed));
        allowed
    }
}

/// The address that a limit counts against. One subscriber has a whole IPv6 network of 64 bits.
pub(crate) fn subscriber(ip: IpAddr) -> IpAddr {
    match ip.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

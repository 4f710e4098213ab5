//! Where a player connects from, as tickets and reports give it.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::master::KeyPrefix;
use crate::core::rate::subscriber;

/// A player's IPv4 address, or a hash of their IPv6 network. It is small enough for a report to hold one for each
/// player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Origin([u8; 4]);

impl Origin {
    /// The origin of a relay, or of a player who has not reconnected since the room moved. No limit applies to it.
    pub(crate) const NONE: Self = Self([0; 4]);

    pub(crate) fn of(ip: IpAddr) -> Self {
        Self(match subscriber(ip) {
            IpAddr::V4(ip) => ip.octets(),
            IpAddr::V6(ip) => (xxh3_64(&ip.octets()) as u32).to_le_bytes(),
        })
    }
}

/// A player of a room, as a master counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Occupant {
    pub(crate) tag: KeyPrefix,
    pub(crate) origin: Origin,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ipv6_network_is_one_origin_and_so_are_both_spellings_of_an_ipv4_address() {
        let of = |ip: &str| Origin::of(ip.parse().unwrap());
        assert_eq!((of("2001:db8::1"), of("::ffff:192.0.2.1")), (of("2001:db8::2"), of("192.0.2.1")));
        assert!(of("2001:db8::1") != of("2001:db8:0:1::1") && of("192.0.2.1") != of("192.0.2.2"));
    }
}

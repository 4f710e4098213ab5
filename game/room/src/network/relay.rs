//! Which relay a room's invitation goes through.

use std::net::IpAddr;

use hairpin_netcode::{PublicKey, Relay, clean_text};

use crate::DEFAULT_MASTER_PORT;

/// The TCP and UDP port of a relay. A master's is the one below its own.
pub const DEFAULT_RELAY_PORT: u16 = DEFAULT_MASTER_PORT - 1;
/// Longer than any address.
const MAX_ADDRESS_CHARS: usize = 300;

/// The relays from which a host takes the quickest: the one that was chosen, or else the public ones.
pub(crate) fn candidates(chosen: Option<Relay>) -> Vec<Relay> {
    chosen.map_or_else(Relay::public, |relay| vec![relay])
}

/// The relay of the master at `address`, as a player types that. It has the master's key.
pub fn relay_of_master(address: &str, key: PublicKey) -> Option<Relay> {
    let address = clean_text(address, MAX_ADDRESS_CHARS).replace(' ', "");
    let (host, port) = split_port(&address);
    let port = port.map_or(Some(DEFAULT_MASTER_PORT), |port| port.parse().ok())?;
    Relay::new(host, port.checked_sub(1)?, key).ok()
}

/// An address's host, and its port if it has one.
pub fn split_port(address: &str) -> (&str, Option<&str>) {
    match address.rsplit_once(':') {
        Some((host, port)) if address.parse::<IpAddr>().is_err() && !address.ends_with(']') => {
            (host, Some(port))
        }
        _ => (address, None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_masters_relay_is_one_port_below_it() {
        let place = |address| relay_of_master(address, PublicKey([1; 32])).map(|it| (it.host(), it.port()));
        assert_eq!(place(" Race.example.org "), Some(("race.example.org".into(), 24689)));
        assert_eq!(place("192.0.2.1 : 25000"), Some(("192.0.2.1".into(), 24999)));
        assert_eq!(
            [place("2001:db8::1"), place("[2001:db8::1]")],
            [(); 2].map(|()| place("[2001:db8::1]:24690"))
        );
        assert_eq!(["192.0.2.1:1", "192.0.2.1:0", "a:b"].map(place), [None, None, None]);
    }
}

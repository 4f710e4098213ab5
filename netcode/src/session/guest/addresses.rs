//! Works out where this guest can reach a player, from the addresses that the host sees.

use std::net::SocketAddr;

use crate::core::roster::Roster;
use crate::transport::address::is_on_a_lan;
use crate::{BY_KEY, Player, PlayerId, PublicKey};

/// An address that a host or a master, at `teller`, has reported. A loopback address means the teller's own machine.
/// No address of a teller who is reached by key is of any use here.
pub(crate) fn as_seen_from(address: SocketAddr, teller: Option<SocketAddr>) -> SocketAddr {
    match teller {
        Some(BY_KEY) => BY_KEY,
        Some(host) if address.ip().is_loopback() && !host.ip().is_loopback() => with_port(host, address),
        _ => address,
    }
}

/// Keeps the zone of an IPv6 address.
fn with_port(mut machine: SocketAddr, of: SocketAddr) -> SocketAddr {
    machine.set_port(of.port());
    machine
}

/// Each address at which `player` may be. `host` is where this guest has reached the host that listed them.
pub(super) fn addresses_of<P>(
    roster: &Roster<P>,
    me: Option<PlayerId>,
    player: &Player<P>,
    host: Option<SocketAddr>,
) -> Vec<SocketAddr> {
    if player.addresses.contains(&BY_KEY) || host == Some(BY_KEY) {
        return vec![BY_KEY];
    }
    let host_outside = host.filter(|host| !is_on_a_lan(host.ip()) && !host.ip().is_loopback());
    let mut addresses = Vec::new();
    for &address in &player.addresses {
        addresses.push(match host_outside {
            // They are behind the host's router, which most likely keeps their port.
            Some(host) if is_on_a_lan(address.ip()) => with_port(host, address),
            _ => as_seen_from(address, host),
        });
    }
    // Few routers let two machines behind them meet at their public address.
    let public_ip = |player: &Player<P>| player.addresses.first().map(SocketAddr::ip);
    let shares_router = me.and_then(|me| roster.get(me)).is_some_and(|me| public_ip(me) == public_ip(player));
    addresses.extend(player.lan_address.filter(|_| shares_router));
    addresses
}

/// The same, each with the key to dial it by.
pub(crate) fn calls_to<P>(
    roster: &Roster<P>,
    me: Option<PlayerId>,
    player: &Player<P>,
    host: Option<SocketAddr>,
) -> Vec<(SocketAddr, PublicKey)> {
    addresses_of(roster, me, player, host).into_iter().map(|address| (address, player.key)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::RoomId;

    #[test]
    fn a_player_is_called_where_this_guest_can_reach_them() {
        let mut roster = Roster::new(RoomId(0), 8);
        let places = [
            ("198.51.100.7:10", Some("192.168.0.2:10")),
            ("198.51.100.7:20", Some("192.168.0.3:20")),
            ("203.0.113.9:30", Some("192.168.0.4:30")),
            ("10.0.0.5:40", None),
            ("127.0.0.1:50", None),
        ];
        let ids = Vec::from_iter((0..).zip(places).map(|(number, (seen, lan))| {
            let id = roster.add(PublicKey([number; 32]), "Player", (), 1);
            let player = roster.get_mut(id).unwrap();
            (player.addresses, player.lan_address) =
                (vec![seen.parse().unwrap()], lan.map(|at| at.parse().unwrap()));
            id
        }));
        let calls = |me: usize, other: usize, host: &str| -> Vec<_> {
            let addresses = addresses_of(&roster, Some(ids[me]), &roster.players[other], host.parse().ok());
            addresses.iter().map(SocketAddr::to_string).collect()
        };
        assert_eq!(calls(0, 1, "192.0.2.1:1"), ["198.51.100.7:20", "192.168.0.3:20"]);
        assert_eq!(calls(0, 2, "192.0.2.1:1"), ["203.0.113.9:30"]);
        assert_eq!(calls(0, 3, "192.0.2.1:1"), ["192.0.2.1:40"]);
        assert_eq!(calls(0, 4, "192.0.2.1:1"), ["192.0.2.1:50"]);
        assert_eq!(calls(4, 3, "127.0.0.1:1"), ["10.0.0.5:40"]);
        assert_eq!(calls(3, 4, "10.0.0.1:1"), ["10.0.0.1:50"]);
    }
}

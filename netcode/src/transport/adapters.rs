//! This machine's addresses, for a host to read out to friends.

use std::net::IpAddr;

/// Parts of the names that containers, virtual machines and VPNs give their adapters.
const VIRTUAL: [&str; 15] = [
    "docker",
    "veth",
    "br-",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtual",
    "wsl",
    "tun",
    "tap",
    "wg",
    "tailscale",
    "zerotier",
    "vpn",
];

/// One address of one adapter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LocalAddress {
    /// The address.
    pub ip: IpAddr,
    /// The system's name for the adapter.
    pub adapter: String,
}

impl LocalAddress {
    /// An address on the adapter of that name.
    pub fn new(ip: IpAddr, adapter: &str) -> Self {
        Self { ip, adapter: adapter.to_owned() }
    }
}

/// This machine's addresses, with the one that a friend on the LAN is likeliest to reach first.
///
/// The default route is not consulted, since a VPN or a second adapter often has it.
pub fn local_addresses() -> Vec<LocalAddress> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    // A link-local IPv6 address is useless without a zone, which differs on the friend's machine.
    let usable = interfaces.filter(|interface| {
        interface.is_loopback()
            || interface.is_oper_up() && (interface.ip().is_ipv4() || !interface.is_link_local())
            || interface.is_p2p()
    });
    let mut addresses: Vec<_> =
        usable.map(|interface| LocalAddress { ip: interface.ip(), adapter: interface.name }).collect();
    addresses.sort_by_key(unlikeliness);
    addresses
}

fn unlikeliness(address: &LocalAddress) -> impl Ord + use<> {
    let name = address.adapter.to_lowercase();
    let is_virtual = VIRTUAL.iter().any(|part| name.contains(part));
    let (range, is_gateway) = match address.ip {
        // On its own virtual network a machine takes the first address, which on a LAN is the router's.
        IpAddr::V4(ip) => match ip.octets() {
            [192, 168, _, last] => (0, last == 1),
            [.., last] if ip.is_private() => (1, last == 1),
            _ if ip.is_link_local() => (3, false),
            _ => (2, false),
        },
        IpAddr::V6(_) => (4, false),
    };
    (address.ip.is_loopback(), is_virtual, address.ip.is_ipv6(), is_gateway, range)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_real_lan_comes_first() {
        let likeliest_first = [
            ("192.168.1.20", "Wi-Fi"),
            ("10.0.0.7", "eth0"),
            ("169.254.3.4", "eth1"),
            ("192.168.56.1", "Ethernet 2"),
            ("2001:db8::5", "eth0"),
            ("10.8.0.2", "tun0"),
            ("172.17.0.1", "docker0"),
            ("127.0.0.1", "lo"),
            ("::1", "lo"),
        ]
        .map(|(ip, adapter)| LocalAddress { ip: ip.parse().unwrap(), adapter: adapter.into() });
        let mut sorted = likeliest_first.clone();
        sorted.reverse();
        sorted.sort_by_key(unlikeliness);
        assert_eq!(sorted, likeliest_first);
    }
}

//! A ban as an operator writes it: a key, an address or a range.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use hairpin_netcode::server::Ban;
use ipnet::{IpNet, IpSubnets, Ipv4Subnets, Ipv6Subnets};
use serde::Deserialize;

/// It reads a ban as a log or a firewall gives it, and displays as text that reads back the same.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct BanText(pub Ban);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "give a key of 64 hexadecimal digits, an address, or a range such as 192.0.2.0/24 or 192.0.2.10-192.0.2.20"
)]
pub struct NotABan;

impl FromStr for BanText {
    type Err = NotABan;

    fn from_str(text: &str) -> Result<Self, NotABan> {
        // The log has `address=192.0.2.9:50123` and `key=…`.
        let text = text.trim().trim_start_matches("address=").trim_start_matches("key=");
        let ban = text.parse().ok().map(Ban::Key).or_else(|| address(text).map(Ban::Address));
        ban.or_else(|| range(text).map(|(first, last)| Ban::Range(first, last))).map(Self).ok_or(NotABan)
    }
}

impl TryFrom<String> for BanText {
    type Error = NotABan;

    fn try_from(text: String) -> Result<Self, NotABan> {
        text.parse()
    }
}

impl fmt::Display for BanText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.0 {
            Ban::Key(key) => key.to_string(),
            Ban::Address(ip) => ip.to_string(),
            Ban::Range(first, last) => {
                network(first, last).map_or(format!("{first}-{last}"), |it| it.to_string())
            }
            newer => format!("{newer:?}"),
        })
    }
}

/// None unless the range is just one network.
fn network(first: IpAddr, last: IpAddr) -> Option<IpNet> {
    let mut networks: IpSubnets = match (first, last) {
        (IpAddr::V4(first), IpAddr::V4(last)) => Ipv4Subnets::new(first, last, 0).into(),
        (IpAddr::V6(first), IpAddr::V6(last)) => Ipv6Subnets::new(first, last, 0).into(),
        _ => return None,
    };
    networks.next().filter(|network| (network.network(), network.broadcast()) == (first, last))
}

/// A port is dropped, since a player has another each time.
fn address(text: &str) -> Option<IpAddr> {
    let text = text.trim();
    let with_port = text.parse::<SocketAddr>().map(|address| address.ip());
    with_port.or_else(|_| text.trim_matches(['[', ']']).parse()).ok().map(|ip| ip.to_canonical())
}

/// Its first address and its last.
fn range(text: &str) -> Option<(IpAddr, IpAddr)> {
    let (first, last) = if let Ok(network) = text.parse::<IpNet>() {
        (network.network().to_canonical(), network.broadcast().to_canonical())
    } else if let Some((first, last)) = text.split_once(['-', '–']) {
        match (address(first)?, last.trim().parse::<u8>()) {
            (IpAddr::V4(first), Ok(end)) => {
                (first.into(), Ipv4Addr::from_bits(first.to_bits() & !0xff | u32::from(end)).into())
            }
            (first, _) => (first, address(last)?),
        }
    } else {
        // 192.0.2.* and 192.0.*, but not 192.*.2.*, which is no one range.
        let known = text.strip_suffix(".*")?.trim_end_matches(".*");
        let rest = 3_usize.checked_sub(known.matches('.').count()).filter(|rest| *rest > 0)?;
        (
            address(&(known.to_owned() + &".0".repeat(rest)))?,
            address(&(known.to_owned() + &".255".repeat(rest)))?,
        )
    };
    (first.is_ipv4() == last.is_ipv4() && first <= last).then_some((first, last))
}

#[cfg(test)]
mod tests {
    use hairpin_room::PublicKey;

    use super::*;

    fn ban(text: &str) -> Option<Ban> {
        text.parse().ok().map(|BanText(ban)| ban)
    }

    #[test]
    fn a_ban_is_taken_as_the_log_or_a_firewall_writes_it() {
        for (text, inside, outside) in [
            ("192.0.2.9:50123", "::ffff:192.0.2.9", "192.0.2.10"),
            (" address=192.0.2.9:50123 ", "192.0.2.9", "192.0.2.8"),
            ("[::ffff:192.0.2.9]:1", "192.0.2.9", "::1"),
            ("[2001:db8::9]:50123", "2001:db8::9", "2001:db8::a"),
            ("[2001:db8::9]", "2001:db8::9", "2001:db8::a"),
            ("192.0.2.77/24", "192.0.2.0", "192.0.3.0"),
            ("2001:db8::/64", "2001:db8::ffff:1", "2001:db8:0:1::"),
            ("0.0.0.0/0", "::ffff:203.0.113.1", "2001:db8::1"),
            ("192.0.2.10 - 192.0.3.20", "192.0.3.20", "192.0.3.21"),
            ("192.0.2.10-20", "192.0.2.10", "192.0.2.21"),
            ("192.0.2.*", "192.0.2.255", "192.0.3.0"),
            ("192.0.*.*", "192.0.200.1", "192.1.0.0"),
        ] {
            let covers = |ip: &str| ban(text).unwrap().covers(PublicKey([0; 32]), ip.parse().unwrap());
            assert!(covers(inside) && !covers(outside), "{text}");
        }
        assert_eq!(ban(&format!("key={}", "ab".repeat(32))), Some(Ban::Key(PublicKey([0xab; 32]))));
        for text in
            ["", "*", "192.0.2", "192.0.2.0/33", "192.0.2.9-8", "192.0.2.9-::1", "192.*.2.*", "1.2.3.4.*"]
        {
            assert_eq!(ban(text), None, "{text}");
        }
    }

    #[test]
    fn a_network_covers_just_the_addresses_that_share_its_prefix() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let (network, length, flipped) = (random.u32(..), random.u32(0..=32), random.u32(0..32));
            let ban = ban(&format!("{}/{length}", Ipv4Addr::from_bits(network))).unwrap();
            let other = Ipv4Addr::from_bits(network ^ 1 << (31 - flipped));
            assert_eq!(ban.covers(PublicKey([0; 32]), other.into()), flipped >= length);
        }
    }

    #[test]
    fn a_ban_reads_back_as_it_is_shown() {
        for text in
            ["0.0.0.0/0", "::/0", "192.0.2.9/32", "192.0.2.0/24", "192.0.2.1-192.0.2.2", "2001:db8::/64"]
        {
            assert_eq!(BanText(ban(text).unwrap()).to_string(), text);
        }
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let (low, high) = (random.u128(..) | 1 << 127, random.u32(..128));
            let v6 = [low, low | u128::MAX >> high].map(|bits| std::net::Ipv6Addr::from_bits(bits).into());
            let v4 = [low as u32, low as u32 | random.u32(..)].map(|bits| Ipv4Addr::from_bits(bits).into());
            for wanted in
                [v4, v6].into_iter().flat_map(|[first, last]| [Ban::Range(first, last), Ban::Address(first)])
            {
                assert_eq!(ban(&BanText(wanted).to_string()), Some(wanted));
            }
        }
    }
}

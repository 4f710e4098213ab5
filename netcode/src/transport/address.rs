//! From what a player typed to the addresses to dial.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::sync::mpsc;
use std::time::Duration;

use crate::clean_text;

/// The longest name that DNS has, with a port.
const MAX_CHARS: usize = 260;
const MAX_ADDRESSES: usize = 8;
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(4);

/// Why some text is no address. Each displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AddressError {
    /// There is no text.
    #[error("Type the host's address, such as 192.168.1.20.")]
    Empty,
    /// It is neither an IP address nor a name.
    #[error("\"{0}\" is not an address. Type the one in the host's lobby, such as 192.168.1.20.")]
    Malformed(String),
    /// What follows the colon is no port.
    #[error("\"{0}\" is not a port. A port is a number from 1 to 65535.")]
    Port(String),
    /// The name has no address.
    #[error("No computer named \"{0}\" was found. Check the spelling, or type its IP address.")]
    Unknown(String),
}

#[derive(Debug, PartialEq)]
pub(crate) enum Target {
    Address(SocketAddr),
    Name(String, u16),
}

/// Every address of an IPv4 address, an IPv6 address or a name, with or without a port, spaces and all.
///
/// Looking up a name blocks for up to four seconds.
pub fn resolve(text: &str, default_port: u16) -> Result<Vec<SocketAddr>, AddressError> {
    match parse(text, default_port)? {
        Target::Address(address) => Ok(vec![address]),
        Target::Name(name, port) => look_up(name.clone(), port).ok_or(AddressError::Unknown(name)),
    }
}

/// Whether an address means something only behind one router.
pub(crate) fn is_on_a_lan(ip: IpAddr) -> bool {
    match ip.to_canonical() {
        IpAddr::V4(ip) => ip.is_private() || ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_unique_local() || ip.is_unicast_link_local(),
    }
}

fn look_up(name: String, port: u16) -> Option<Vec<SocketAddr>> {
    // The system's resolver has no time limit that we can set.
    let (send, receive) = mpsc::channel();
    std::thread::Builder::new().spawn(move || send.send((name, port).to_socket_addrs())).ok()?;
    let addresses: Vec<_> = receive.recv_timeout(LOOKUP_TIMEOUT).ok()?.ok()?.take(MAX_ADDRESSES).collect();
    (!addresses.is_empty()).then_some(addresses)
}

pub(crate) fn parse(text: &str, default_port: u16) -> Result<Target, AddressError> {
    let typed = clean_text(text, MAX_CHARS + 1);
    let malformed = || AddressError::Malformed(clean_text(&typed, 40));
    let text = typed.replace(" :", ":").replace(": ", ":");
    if text.is_empty() {
        return Err(AddressError::Empty);
    }
    let (host, port) = match text.rsplit_once(':') {
        Some((host, port)) if !host.contains(':') || host.ends_with(']') => (
            host,
            port.parse()
                .ok()
                .filter(|port| *port != 0)
                .ok_or_else(|| AddressError::Port(clean_text(port, 12)))?,
        ),
        _ => (text.as_str(), default_port),
    };
    let bare = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')).unwrap_or(host);
    // Only this form takes the zone of a link-local IPv6 address.
    let zoned = format!("[{bare}]:{port}").parse().ok();
    if let Some(address) =
        bare.parse().ok().map(|ip: IpAddr| SocketAddr::new(ip.to_canonical(), port)).or(zoned)
    {
        let reachable = !address.ip().is_unspecified() && !address.ip().is_multicast();
        return reachable.then_some(Target::Address(address)).ok_or_else(malformed);
    }
    // The system would read "192.168.1" as 192.168.0.1, which the player did not mean.
    let is_name = text.len() <= MAX_CHARS
        && host.chars().all(|c| c.is_alphanumeric() || matches!(c, '.' | '-' | '_'))
        && host.chars().any(char::is_alphabetic);
    is_name.then(|| Target::Name(host.to_owned(), port)).ok_or_else(malformed)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn every_way_to_write_an_address_works() {
        for (typed, meant) in [
            ("192.168.1.20", "192.168.1.20:7"),
            (" 192.168.1.20 : 9\r\n", "192.168.1.20:9"),
            ("\u{feff}10.0.0.1\u{a0}", "10.0.0.1:7"),
            ("::1", "[::1]:7"),
            ("[::1]", "[::1]:7"),
            ("[2001:db8::5]:9", "[2001:db8::5]:9"),
            ("fe80::1%3", "[fe80::1%3]:7"),
            ("::ffff:10.0.0.1", "10.0.0.1:7"),
        ] {
            assert_eq!(parse(typed, 7), Ok(Target::Address(meant.parse().unwrap())), "{typed}");
        }
        assert_eq!(parse("Ann-PC.local:9 ", 7), Ok(Target::Name("Ann-PC.local".into(), 9)));
    }

    #[test]
    fn a_wrong_address_names_its_fault() {
        assert_eq!(parse("  ", 7), Err(AddressError::Empty));
        for port in ["0", "65536", "x", ""] {
            assert_eq!(parse(&format!("10.0.0.1:{port}"), 7), Err(AddressError::Port(port.into())));
        }
        for typed in ["192.168.1", "192.168.1.256", "192,168,1,2", "my pc", "0.0.0.0", "1::2::3", ":9"] {
            assert_eq!(parse(typed, 7), Err(AddressError::Malformed(typed.into())));
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn an_address_reads_back(ip: IpAddr, port in 1..=u16::MAX) {
            let address = SocketAddr::new(ip.to_canonical(), port);
            prop_assume!(!address.ip().is_unspecified() && !address.ip().is_multicast());
            prop_assert_eq!(parse(&address.to_string(), 7), Ok(Target::Address(address)));
        }

        #[test]
        fn an_error_is_one_short_line(text in "[\\[\\]:.%0-9a-f \n\u{1b}é]{0,300}") {
            if let Err(error) = parse(&text, 7) {
                prop_assert!(error.to_string().len() < 200 && !error.to_string().contains(char::is_control));
            }
        }
    }
}

//! Where telemetry goes, as someone types or pastes it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use hairpin_netcode::clean_text;

/// The longest IPv6 address, with brackets, a port and a scheme, has 59.
pub(crate) const MOST_CHARS: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum AddressError {
    #[error("that is not an IP address with a port, such as 127.0.0.1:4444")]
    Malformed,
    #[error("a port is a number from 1 to 65535")]
    Port,
    #[error("that is not the address of one device; this computer's is 127.0.0.1")]
    NotOneDevice,
}

/// The only name that it knows is `localhost`, so it never waits for a name server.
pub(crate) fn parse(typed: &str) -> Result<SocketAddr, AddressError> {
    let text = String::from_iter(clean_text(typed, MOST_CHARS).chars().filter(|c| *c != ' ').map(narrow));
    let text = text.to_ascii_lowercase();
    let text = text.trim_matches(['"', '\'', '“', '”', '.', '/']);
    let (host, port) = text.trim_start_matches("udp://").rsplit_once(':').ok_or(AddressError::Malformed)?;
    let ip = match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
        Some(v6) => v6.parse().map(IpAddr::V6),
        None if host == "localhost" => Ok(Ipv4Addr::LOCALHOST.into()),
        None => host.parse().map(IpAddr::V4),
    };
    let ip = ip.map_err(|_| AddressError::Malformed)?.to_canonical();
    let port = port.parse().ok().filter(|port| *port != 0).ok_or(AddressError::Port)?;
    if ip.is_unspecified() || ip.is_multicast() || ip == Ipv4Addr::BROADCAST {
        return Err(AddressError::NotOneDevice);
    }
    Ok(SocketAddr::new(ip, port))
}

/// A Japanese or Chinese keyboard types digits and signs at full width.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '。' => '.',
        other => other,
    }
}

//! A relay: a machine on the internet through which two players find each other, whatever their routers.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};

use crate::core::invitation::LETTERS;
use crate::{PublicKey, clean_text};

/// Stands for the address of a player who is reached by their key. It is of the range that is never routed (RFC 6666).
pub const BY_KEY: SocketAddr = SocketAddr::new(IpAddr::V6(Ipv6Addr::new(0x100, 0, 0, 0, 0, 0, 0, 0)), 0);

/// Those of number 0, the makers of iroh. An invitation names one by its place in this list.
const PUBLIC_HOSTS: [&str; 4] = [
    "use1-1.relay.n0.iroh.link.",
    "usw1-1.relay.n0.iroh.link.",
    "euc1-1.relay.n0.iroh.link.",
    "aps1-1.relay.n0.iroh.link.",
];
const HTTPS_PORT: u16 = 443;
const MAX_NAME_BYTES: usize = 100;
/// Well above the longest relay's text, with whatever a chat puts round it.
const MAX_TEXT_CHARS: usize = 400;

/// The start of the SHA-256 hash of a relay's key.
pub(crate) type Pin = [u8; 16];

pub(crate) fn pin_of(key: PublicKey) -> Pin {
    let hash = digest(&SHA256, &key.0);
    std::array::from_fn(|index| hash.as_ref()[index])
}

/// Where a relay is, and how to know it.
///
/// One's own displays as, and parses from, `HOST:PORT/PIN`, in which the pin names its key. Any iroh relay that has a
/// domain and a certificate is `https://HOST[:PORT]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Place", into = "Place")]
pub struct Relay(Place);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Place {
    Public(u8),
    Pinned(Host, u16, Pin),
    Certified(Host, u16),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Host {
    Ip(IpAddr),
    Name(String),
}

/// Some text is no [`Relay`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That is not a relay. Copy the whole text that the relay printed when it started.")]
#[non_exhaustive]
pub struct NotARelay;

/// Why a relay cannot be used. Each displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RelayError {
    /// It is down, or this machine is not on the internet.
    #[error(
        "The relay does not answer. Check your internet connection. If that works, the relay is down: try \
         later, or have the host choose another."
    )]
    Unreachable,
    /// Something answers at its address, with another key.
    #[error("Another relay answers at that address. The host needs the relay's new text.")]
    OtherIdentity,
    /// The [`Network`](crate::Network) is on a loopback address, and the relay is not.
    #[error("This game keeps all traffic on this computer, so it cannot use that relay.")]
    Confined,
}

/// How a node stands with its relay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RelayStatus {
    /// Nothing is sent to any relay.
    #[default]
    Unused,
    /// It has yet to answer.
    Connecting,
    /// Others can reach this node through it.
    Connected,
    /// Links that are direct go on without it.
    Failed(RelayError),
}

/// How a link's packets travel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Path {
    /// Straight to the other machine.
    #[default]
    Direct,
    /// Through a relay, which cannot read them.
    Relayed,
}

impl Relay {
    /// The free relays of number 0, the makers of iroh. They are rate-limited, and come with no promise of uptime.
    pub fn public() -> Vec<Self> {
        (0..PUBLIC_HOSTS.len() as u8).map(|index| Self(Place::Public(index))).collect()
    }

    /// The relay that has this key, at an IP address or a name, and a port.
    pub fn new(host: &str, port: u16, key: PublicKey) -> Result<Self, NotARelay> {
        Place::Pinned(Host::of(host), port, pin_of(key)).try_into()
    }

    /// Whether it is one of [`public`](Self::public).
    pub fn is_public(&self) -> bool {
        matches!(self.0, Place::Public(_))
    }

    /// Its name or IP address, as in a URL.
    pub fn host(&self) -> String {
        match &self.0 {
            Place::Public(index) => PUBLIC_HOSTS[usize::from(*index)].to_owned(),
            Place::Pinned(host, ..) | Place::Certified(host, _) => match host {
                Host::Ip(IpAddr::V6(ip)) => format!("[{ip}]"),
                Host::Ip(ip) => ip.to_string(),
                Host::Name(name) => name.clone(),
            },
        }
    }

    /// Its TCP port.
    pub fn port(&self) -> u16 {
        match self.0 {
            Place::Public(_) => HTTPS_PORT,
            Place::Pinned(_, port, _) | Place::Certified(_, port) => port,
        }
    }

    /// None if an authority vouches for it.
    pub(crate) fn pin(&self) -> Option<Pin> {
        if let Place::Pinned(.., pin) = self.0 { Some(pin) } else { None }
    }
}

impl Host {
    fn of(text: &str) -> Self {
        let bare = text.strip_prefix('[').and_then(|text| text.strip_suffix(']')).unwrap_or(text);
        bare.parse()
            .map_or_else(|_| Self::Name(text.to_lowercase()), |ip: IpAddr| Self::Ip(ip.to_canonical()))
    }

    fn is_sound(&self) -> bool {
        match self {
            Self::Ip(ip) => !ip.is_unspecified() && !ip.is_multicast(),
            // A URL takes a name whose last part is a number for an IP address.
            Self::Name(name) => {
                let last = name.trim_end_matches('.').rsplit('.').next().unwrap_or_default();
                name.len() <= MAX_NAME_BYTES
                    && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-'))
                    && last.starts_with(|first: char| first.is_ascii_lowercase())
            }
        }
    }
}

impl TryFrom<Place> for Relay {
    type Error = NotARelay;

    fn try_from(place: Place) -> Result<Self, NotARelay> {
        let is_sound = match &place {
            Place::Public(index) => usize::from(*index) < PUBLIC_HOSTS.len(),
            Place::Pinned(host, port, _) | Place::Certified(host, port) => host.is_sound() && *port != 0,
        };
        is_sound.then_some(Self(place)).ok_or(NotARelay)
    }
}

impl From<Relay> for Place {
    fn from(relay: Relay) -> Self {
        relay.0
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.pin(), self.port()) {
            (Some(pin), port) => write!(f, "{}:{port}/{}", self.host(), LETTERS.encode(&pin)),
            (None, HTTPS_PORT) => write!(f, "https://{}", self.host()),
            (None, port) => write!(f, "https://{}:{port}", self.host()),
        }
    }
}

/// Spaces, line breaks, quotes and case do not matter.
impl FromStr for Relay {
    type Err = NotARelay;

    fn from_str(text: &str) -> Result<Self, NotARelay> {
        let text = clean_text(text, MAX_TEXT_CHARS).replace(' ', "").to_lowercase();
        let text = text.trim_matches(|c: char| !c.is_alphanumeric() && !matches!(c, '[' | ']'));
        let (url, text) = text.strip_prefix("https://").map_or((false, text), |rest| (true, rest));
        let (address, pin) = text.split_once('/').map_or((text, None), |(address, pin)| (address, Some(pin)));
        let (host, port) = match address.rsplit_once(':').filter(|_| !address.ends_with(']')) {
            Some((host, port)) => (host, Some(port.parse().map_err(|_| NotARelay)?)),
            None => (address, None),
        };
        match (pin, port) {
            (Some(pin), Some(port)) => {
                let pin = LETTERS.decode(pin.as_bytes()).ok().and_then(|pin| pin.try_into().ok());
                Place::Pinned(Host::of(host), port, pin.ok_or(NotARelay)?).try_into()
            }
            (None, _) if url => Place::Certified(Host::of(host), port.unwrap_or(HTTPS_PORT)).try_into(),
            _ => Err(NotARelay),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;
    use crate::wire;

    #[test]
    fn a_relay_reads_back_as_people_paste_it() {
        for host in ["203.0.113.1", "2001:db8::1", "Relay.Example.org"] {
            let relay = Relay::new(host, 24689, PublicKey([7; 32])).unwrap();
            let text = relay.to_string();
            let wrapped = format!("{}\r\n  {}", &text[..20], &text[20..]);
            for pasted in [format!(" \"{text}\".\n"), format!("\u{feff}`{}`", text.to_uppercase()), wrapped] {
                assert_eq!(pasted.parse().as_ref(), Ok(&relay), "{pasted}");
            }
            assert_eq!(text[..text.len() - 1].parse::<Relay>(), Err(NotARelay));
        }
        let hosted: Relay = "https://relay.example.org/".parse().unwrap();
        assert_eq!((hosted.to_string().as_str(), hosted.port()), ("https://relay.example.org", 443));
    }

    #[test]
    fn what_is_no_relay_is_refused_as_text_and_on_the_wire() {
        for text in [
            "",
            "203.0.113.1",
            "203.0.113.1:24689",
            "https://a:0",
            "https://1.2.3",
            "https://a@b",
            "http://a",
        ] {
            assert_eq!(text.parse::<Relay>(), Err(NotARelay), "{text}");
        }
        for place in [Place::Public(4), Place::Certified(Host::Name("a/b\n".into()), 1)] {
            assert!(wire::decode::<Relay>(&wire::encode(&place)).is_err());
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn whatever_parses_reads_back(text in "(https://)?[\\[\\]:.a-f0-9é -]{0,20}(:[0-9]{1,5})?(/[0-9]{25}0)?") {
            if let Ok(relay) = text.parse::<Relay>() {
                prop_assert_eq!(wire::decode::<Relay>(&wire::encode(&relay)), Ok(relay.clone()));
                let again: Relay = relay.to_string().parse().unwrap();
                prop_assert_eq!((again.port(), again.pin()), (relay.port(), relay.pin()));
            }
        }
    }
}

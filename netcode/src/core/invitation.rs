//! An invitation: a line of text that finds one room from anywhere, and admits to it.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::core::identity::random_bytes;
use crate::limits::MAX_WITHDRAWN_INVITATIONS;
use crate::{Identity, Relay, wire};

const PREFIX: &str = "hairpin-invite-";
/// The same without its hyphens, which a chat may break a line at or replace.
const BARE_PREFIX: &str = "hairpininvite";
const FORMAT: u8 = 1;
const CHECK_BYTES: usize = 4;
/// The letters after the prefix, with a public relay and with one of the longest name.
const LETTER_COUNTS: std::ops::RangeInclusive<usize> = 37..=240;
/// How much of a pasted message is searched.
const MAX_TEXT_CHARS: usize = 4096;

/// Crockford's base 32, which reads the letters that look like digits as those digits.
pub(crate) static LETTERS: LazyLock<Encoding> = LazyLock::new(|| {
    let mut letters = Specification::new();
    letters.symbols.push_str("0123456789abcdefghjkmnpqrstvwxyz");
    (letters.translate.from, letters.translate.to) = ("oil".to_owned(), "011".to_owned());
    letters.encoding().expect("there are 32 different symbols")
});

/// The random part of an invitation.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Secret([u8; 16]);

/// Finds one room through a relay, whoever hosts it by then, and admits to it.
///
/// It displays as one word. Parsing finds that word in a pasted message, in any case and across line breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub(crate) secret: Secret,
    relay: Relay,
}

/// Why some text is no [`Invitation`]. Each displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvitationError {
    /// It does not look like one at all, so it may be an address.
    #[error("That is not an invitation.")]
    Absent,
    /// It fails its checksum.
    #[error("That invitation is mistyped, or a part of it is missing. Copy all of it again.")]
    Mistyped,
    /// It is sound, but of another format.
    #[error("That invitation is from another version of the game. You both need the same one.")]
    OtherVersion,
}

impl Invitation {
    /// The relay at which its room is found.
    pub fn relay(&self) -> &Relay {
        &self.relay
    }

    /// The key under which the room's host waits at the relay, to tell callers its own. The secret cannot be worked
    /// out from it.
    pub fn identity(&self) -> Identity {
        let hash = digest(&SHA256, &[&b"hairpin-netcode invitation"[..], &self.secret.0].concat());
        Identity::from_secret(std::array::from_fn(|index| hash.as_ref()[index]))
    }

    /// Reads the invitation with which `letters` begin. Only the checksum tells where it ends.
    fn at_start_of(letters: &str) -> Option<Result<Self, InvitationError>> {
        LETTER_COUNTS.filter_map(|count| letters.get(..count)).find_map(|letters| {
            let bytes = LETTERS.decode(letters.as_bytes()).ok()?;
            let (body, _) = bytes.split_last_chunk().filter(|(body, check)| checksum(body) == **check)?;
            Some(match wire::decode(body) {
                Ok((FORMAT, secret, relay)) => Ok(Self { secret, relay }),
                _ => Err(InvitationError::OtherVersion),
            })
        })
    }
}

fn checksum(body: &[u8]) -> [u8; CHECK_BYTES] {
    (xxh3_64(body) as u32).to_le_bytes()
}

fn text_of(body: &impl Serialize) -> String {
    let mut bytes = wire::encode(body);
    bytes.extend(checksum(&bytes));
    format!("{PREFIX}{}", LETTERS.encode(&bytes))
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text_of(&(FORMAT, self.secret, &self.relay)))
    }
}

impl FromStr for Invitation {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let text: String = text.chars().take(MAX_TEXT_CHARS).map(|c| c.to_ascii_lowercase()).collect();
        let letters: String = text.chars().filter(char::is_ascii_alphanumeric).collect();
        let mut candidates: Vec<_> =
            letters.match_indices(BARE_PREFIX).map(|(at, prefix)| &letters[at + prefix.len()..]).collect();
        // One with a damaged prefix must not be taken for a name, which would send it to a name server.
        let is_long = |word: &&str| word.len() >= *LETTER_COUNTS.start();
        let bare = text.split_whitespace().filter(|word| !word.trim_end_matches('.').contains('.'));
        candidates
            .extend(bare.flat_map(|word| word.split(|c: char| !c.is_ascii_alphanumeric())).filter(is_long));
        let fault = if candidates.is_empty() { InvitationError::Absent } else { InvitationError::Mistyped };
        // Of several in a chat, the last is the newest.
        candidates.into_iter().rev().find_map(Self::at_start_of).unwrap_or(Err(fault))
    }
}

/// It stays out of logs.
impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

/// What every member knows of a room's invitations, so that a successor can answer for them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Issued {
    pub(crate) relay: Relay,
    pub(crate) open: Option<Secret>,
    /// The latest, oldest first. Their holders are still answered, to tell them so.
    withdrawn: Vec<Secret>,
}

impl Issued {
    /// Makes a new one at `relay`, which replaces those of `earlier`.
    pub(crate) fn new(relay: Relay, earlier: Option<Self>) -> Self {
        let mut earlier = earlier.filter(|earlier| earlier.relay == relay);
        earlier.iter_mut().for_each(Self::withdraw);
        let withdrawn = earlier.map(|earlier| earlier.withdrawn).unwrap_or_default();
        Self { relay, open: Some(Secret(random_bytes())), withdrawn }
    }

    pub(crate) fn withdraw(&mut self) {
        self.withdrawn.extend(self.open.take());
        self.withdrawn.drain(..self.withdrawn.len().saturating_sub(MAX_WITHDRAWN_INVITATIONS));
    }

    pub(crate) fn invitation(&self, secret: Secret) -> Invitation {
        Invitation { secret, relay: self.relay.clone() }
    }

    /// The open one and the withdrawn ones.
    pub(crate) fn all(&self) -> Vec<Invitation> {
        self.withdrawn.iter().chain(&self.open).map(|secret| self.invitation(*secret)).collect()
    }

    pub(crate) fn is_within_limits(&self) -> bool {
        self.withdrawn.len() <= MAX_WITHDRAWN_INVITATIONS
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::PublicKey;
    use crate::testing::seeded;

    fn samples() -> [Invitation; 3] {
        let own = |host: &str| Relay::new(host, 24689, PublicKey([7; 32])).unwrap();
        [Relay::public().remove(2), own("203.0.113.1"), own(&"a".repeat(100))]
            .map(|relay| Invitation { secret: Secret([9; 16]), relay })
    }

    #[test]
    fn format_1_stays_as_it_is() {
        let [public, own, _] = samples();
        assert_eq!(public.to_string(), "hairpin-invite-044gj289144gj289144gj289144g00qhrtjrc");
        assert_eq!(
            own.to_string(),
            "hairpin-invite-044gj289144gj289144gj289144g2000sc0720fve5g4qc3fhs73mxrnt80xawygn913efg6vv6g"
        );
        assert_eq!(text_of(&(2_u8, [0_u8; 30])).parse::<Invitation>(), Err(InvitationError::OtherVersion));
    }

    #[test]
    fn it_survives_a_chat() {
        for invitation in samples() {
            let text = invitation.to_string();
            let lines: Vec<_> = text.as_bytes().chunks(11).map(String::from_utf8_lossy).collect();
            for pasted in [
                format!("[20:15] Ann: come and race! {text} see you in 5"),
                format!("> {}\r\n", lines.join("\r\n> ")),
                lines.join("\u{ad}\u{200b}"),
                format!("\u{feff}“{}”.", text.to_uppercase().replace('-', "\u{2011}")),
                format!("`{}`", text.replace('0', "O").replace('1', "l")),
                format!("hairpin-invite-lost, so take {text}"),
                text.replace(PREFIX, "airpin-invite-"),
            ] {
                assert_eq!(pasted.parse().as_ref(), Ok(&invitation), "{pasted}");
            }
        }
    }

    #[test]
    fn an_address_is_not_taken_for_one() {
        let long_name = format!("{}.example.org", "a".repeat(40));
        for text in ["", "192.168.1.20:24680", "ann-pc", "[2001:db8::5]:9", &long_name] {
            assert_eq!(text.parse::<Invitation>(), Err(InvitationError::Absent), "{text}");
        }
    }

    #[test]
    fn only_the_latest_withdrawn_ones_are_kept() {
        let relay = || Relay::public().remove(0);
        let mut issued = Issued::new(relay(), None);
        let first = issued.all();
        for _ in 0..=MAX_WITHDRAWN_INVITATIONS {
            assert!(issued.all().contains(&first[0]));
            issued = Issued::new(relay(), Some(issued));
        }
        assert!(issued.is_within_limits() && !issued.all().contains(&first[0]));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_slip_is_noticed(secret: [u8; 16], which in 0..2_usize, at: usize, letter in "[2-9a-hjk]") {
            let invitation = Invitation { secret: Secret(secret), ..samples()[which].clone() };
            let text = invitation.to_string();
            prop_assert_eq!(text.parse(), Ok(invitation));
            let at = PREFIX.len() + at % (text.len() - PREFIX.len());
            let changed = format!("{}{letter}{}", &text[..at], &text[at + 1..]);
            let dropped = format!("{}{}", &text[..at], &text[at + 1..]);
            for slip in [&changed, &dropped, &text[..at]].into_iter().filter(|slip| *slip != text) {
                prop_assert_eq!(slip.parse::<Invitation>(), Err(InvitationError::Mistyped));
            }
        }

        #[test]
        fn no_other_text_is_one(text in "(hairpin-invite-)?\\PC{0,300}") {
            prop_assert!(text.parse::<Invitation>().is_err());
        }
    }
}

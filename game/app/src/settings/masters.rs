//! The masters that the player has been to, and who each turned out to be.

use hairpin_room::PublicKey;
use serde::{Deserialize, Serialize};

const MOST_KEPT: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Master {
    /// As it was typed.
    address: String,
    /// Its public key. With anything else here, the next that answers is believed.
    identity: String,
}

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Masters(Vec<Master>);

impl Masters {
    pub(crate) fn addresses(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|master| master.address.as_str())
    }

    pub(crate) fn identity(&self, address: &str) -> Option<PublicKey> {
        self.0.iter().find(|master| master.address.eq_ignore_ascii_case(address))?.identity.parse().ok()
    }

    pub(crate) fn remember(&mut self, address: &str, identity: PublicKey) {
        self.0.retain(|master| !master.address.eq_ignore_ascii_case(address));
        self.0.insert(0, Master { address: address.to_owned(), identity: identity.to_string() });
        self.normalise();
    }

    pub(super) fn normalise(&mut self) {
        self.0.retain(|master| !master.address.trim().is_empty());
        self.0.truncate(MOST_KEPT);
    }
}

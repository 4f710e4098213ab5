//! A player is a key pair.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use ring::rand::{SecureRandom, SystemRandom};
use ring::signature::{ED25519, Ed25519KeyPair, KeyPair, UnparsedPublicKey};
use serde::{Deserialize, Serialize};

use crate::wire;

/// An Ed25519 key pair. Store its [`secret`](Self::secret), and a player stays the same player after a restart.
#[derive(Clone)]
pub struct Identity {
    secret: [u8; 32],
    public: PublicKey,
    pair: Arc<Ed25519KeyPair>,
}

/// The public half of an [`Identity`]. Each end of a link proves that it holds the other half.
///
/// It displays as, and parses from, 64 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PublicKey(pub [u8; 32]);

/// Some text is no [`PublicKey`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a key is 64 hexadecimal digits")]
#[non_exhaustive]
pub struct KeyError;

/// Part of each signed message, so that a signature made for one purpose is invalid for another.
#[derive(Clone, Copy, Serialize)]
pub(crate) enum Purpose {
    Enrolment,
    Ticket,
    Seal,
    Receipt,
    AdminPass,
}

impl Purpose {
    fn message(self, body: &impl Serialize) -> Vec<u8> {
        wire::encode(&("hairpin-netcode", self, body))
    }
}

/// Stored in two halves, because serde supports arrays of up to 32 elements.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Signature([[u8; 32]; 2]);

pub(crate) fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    SystemRandom::new().fill(&mut bytes).expect("the operating system gives random bytes");
    bytes
}

impl Identity {
    /// A new identity.
    ///
    /// # Panics
    /// If the operating system has no source of randomness.
    pub fn generate() -> Self {
        Self::from_secret(random_bytes())
    }

    /// The identity that has this secret.
    pub fn from_secret(secret: [u8; 32]) -> Self {
        let pair = Ed25519KeyPair::from_seed_unchecked(&secret).expect("any 32 bytes are a seed");
        let public = pair.public_key().as_ref().try_into().expect("an Ed25519 key has 32 bytes");
        Self { secret, public: PublicKey(public), pair: Arc::new(pair) }
    }

    /// What to store. Whoever has it can be this player.
    pub fn secret(&self) -> [u8; 32] {
        self.secret
    }

    /// What others know this player by.
    pub fn public_key(&self) -> PublicKey {
        self.public
    }

    pub(crate) fn sign(&self, purpose: Purpose, body: &impl Serialize) -> Signature {
        let mut signature = Signature([[0; 32]; 2]);
        signature.0.as_flattened_mut().copy_from_slice(self.pair.sign(&purpose.message(body)).as_ref());
        signature
    }
}

impl PublicKey {
    pub(crate) fn has_signed(self, purpose: Purpose, body: &impl Serialize, signature: &Signature) -> bool {
        UnparsedPublicKey::new(&ED25519, self.0)
            .verify(&purpose.message(body), signature.0.as_flattened())
            .is_ok()
    }
}

impl FromStr for PublicKey {
    type Err = KeyError;

    fn from_str(text: &str) -> Result<Self, KeyError> {
        let digits: Vec<u32> =
            text.trim().chars().map(|digit| digit.to_digit(16)).collect::<Option<_>>().ok_or(KeyError)?;
        let (pairs, []) = digits.as_chunks() else { return Err(KeyError) };
        let bytes: Vec<u8> = pairs.iter().map(|[high, low]| (high << 4 | low) as u8).collect();
        bytes.try_into().map(Self).map_err(|_| KeyError)
    }
}

impl fmt::Debug for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Debug for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Identity").field(&self.public).finish()
    }
}

impl fmt::Display for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

//! A player is a key pair.

use std::fmt;

use ring::rand::{SecureRandom, SystemRandom};
use ring::signature::{Ed25519KeyPair, KeyPair};
use serde::{Deserialize, Serialize};

/// An Ed25519 key pair. Store its [`secret`](Self::secret), and a player stays the same player after a restart.
#[derive(Clone)]
pub struct Identity {
    secret: [u8; 32],
    public: PublicKey,
}

/// The public half of an [`Identity`]. Each end of a link proves that it holds the other half.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PublicKey(pub [u8; 32]);

impl Identity {
    /// A new identity.
    ///
    /// # Panics
    /// If the operating system has no source of randomness.
    pub fn generate() -> Self {
        let mut secret = [0; 32];
        SystemRandom::new().fill(&mut secret).expect("the operating system gives random bytes");
        Self::from_secret(secret)
    }

    /// The identity that has this secret.
    pub fn from_secret(secret: [u8; 32]) -> Self {
        let pair = Ed25519KeyPair::from_seed_unchecked(&secret).expect("any 32 bytes are a seed");
        let public = pair.public_key().as_ref().try_into().expect("an Ed25519 key has 32 bytes");
        Self { secret, public: PublicKey(public) }
    }

    /// What to store. Whoever has it can be this player.
    pub fn secret(&self) -> [u8; 32] {
        self.secret
    }

    /// What others know this player by.
    pub fn public_key(&self) -> PublicKey {
        self.public
    }
}

impl fmt::Debug for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Identity").field(&self.public).finish()
    }
}

impl fmt::Debug for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

//! The stored key pair that makes a player the same player after a restart.

use std::io;
use std::path::Path;

use hairpin_netcode::Identity;

use crate::files::Lock;
use crate::key_file;

/// How many games can run at once with stored keys. Any more get a temporary key.
const SLOTS: u32 = 16;

/// A player's identity, which no other running game has for as long as this lives.
///
/// Two windows on one computer must be two players, so each takes the first key that is not in use.
pub struct PlayerKey {
    identity: Identity,
    _lock: Option<Lock>,
}

impl PlayerKey {
    /// The key of the person at this game. If none can be stored, it is one that lasts until the game ends.
    pub fn claim(home: Option<&Path>) -> Self {
        Self::claim_as(home, "player")
    }

    /// A bot is known by its name.
    pub fn claim_for_bot(home: Option<&Path>, name: &str) -> Self {
        Self::claim_as(home, &format!("bot-{:016x}", xxhash_rust::xxh3::xxh3_64(name.as_bytes())))
    }

    /// A server with no master is known by its port, so that its players trust it again after a restart.
    pub fn claim_for_server(home: Option<&Path>, port: u16) -> Self {
        Self::claim_as(home, &format!("server-{port}"))
    }

    pub fn identity(&self) -> Identity {
        self.identity.clone()
    }

    fn claim_as(home: Option<&Path>, label: &str) -> Self {
        for path in home
            .iter()
            .flat_map(|home| (1..=SLOTS).map(|slot| home.join(format!("keys/{label}-{slot}.toml"))))
        {
            match Self::open(&path) {
                Ok(Some(key)) => return key,
                Ok(None) => {}
                Err(error) => {
                    tracing::warn!(?path, %error, "cannot use this key, and leaves it as it is");
                    if error.kind() != io::ErrorKind::InvalidData {
                        break;
                    }
                }
            }
        }
        Self { identity: Identity::generate(), _lock: None }
    }

    /// None if another game has it.
    fn open(path: &Path) -> io::Result<Option<Self>> {
        let Some(lock) = Lock::take(&path.with_extension("lock"))? else { return Ok(None) };
        Ok(Some(Self {
            identity: key_file::read_or_create(path, "pass for you, or for your server")?,
            _lock: Some(lock),
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_games_are_two_players_and_a_restart_is_the_same_one() {
        let home = tempfile::tempdir().unwrap();
        let claim = || PlayerKey::claim(Some(home.path()));
        let (first, second) = (claim(), claim());
        let key = first.identity().public_key();
        assert_ne!(key, second.identity().public_key());
        drop(first);
        assert_eq!(claim().identity().public_key(), key);
    }

    #[test]
    fn a_key_that_cannot_be_read_is_kept() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("keys/player-1.toml");
        for text in ["", "format = 1\nsecret = \"0", "format = 2\nsecret = \"new\""] {
            crate::files::write_secret(&path, text.as_bytes()).unwrap();
            let key = PlayerKey::claim(Some(home.path())).identity().public_key();
            assert_eq!(PlayerKey::claim(Some(home.path())).identity().public_key(), key);
            assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
        }
    }
}

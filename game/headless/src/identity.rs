//! The stored key pair that makes a player the same player after a restart.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use hairpin_room::Identity;
use serde::Deserialize;

use crate::storage::write_secret;

const FORMAT: u32 = 1;
const MAX_FILE_BYTES: u64 = 4096;
/// Games that can run at once with stored keys. Further ones get a key for the occasion.
const SLOTS: u32 = 16;

#[derive(Deserialize)]
struct KeyFile {
    format: u32,
    secret: String,
}

/// A player's identity, which no other running game has for as long as this lives.
///
/// Two windows on one computer must be two players, so each takes the first key that is not in use.
pub struct PlayerKey {
    identity: Identity,
    _lock: Option<File>,
}

impl PlayerKey {
    /// The key of the person at this game. If none can be stored, it is one that lasts until the game ends.
    pub fn claim(home: Option<&Path>) -> Self {
        Self::claim_as(home, "player")
    }

    /// A bot is known by its name.
    pub(crate) fn claim_for_bot(home: Option<&Path>, name: &str) -> Self {
        Self::claim_as(home, &format!("bot-{:016x}", xxhash_rust::xxh3::xxh3_64(name.as_bytes())))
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
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let lock =
            File::options().create(true).write(true).truncate(false).open(path.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(fs::TryLockError::WouldBlock) => return Ok(None),
            Err(fs::TryLockError::Error(error)) => return Err(error),
        }
        let mut text = String::new();
        let identity =
            match File::open(path).and_then(|file| file.take(MAX_FILE_BYTES).read_to_string(&mut text)) {
                Ok(_) => parse(&text)
                    .ok_or_else(|| io::Error::new(io::ErrorKind::InvalidData, "not a key of format 1"))?,
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    let identity = Identity::generate();
                    write_secret(path, print(&identity).as_bytes())?;
                    identity
                }
                Err(error) => return Err(error),
            };
        Ok(Some(Self { identity, _lock: Some(lock) }))
    }
}

fn print(identity: &Identity) -> String {
    let secret: String = identity.secret().iter().map(|byte| format!("{byte:02x}")).collect();
    format!("# Whoever has this file can join a race as you.\nformat = {FORMAT}\nsecret = \"{secret}\"\n")
}

fn parse(text: &str) -> Option<Identity> {
    let file = toml::from_str::<KeyFile>(text).ok().filter(|file| file.format == FORMAT)?;
    let digits = file.secret.chars().map(|digit| digit.to_digit(16)).collect::<Option<Vec<_>>>()?;
    let (pairs, []) = digits.as_chunks() else { return None };
    let secret: Vec<u8> = pairs.iter().map(|[high, low]| (high << 4 | low) as u8).collect();
    Some(Identity::from_secret(secret.try_into().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_1_opens() {
        let sample = include_str!("../samples/key-1.toml");
        let identity = parse(sample).unwrap();
        assert_eq!(identity.secret(), std::array::from_fn(|index| index as u8 * 8));
        assert_eq!(parse(&print(&identity)).unwrap().secret(), identity.secret());
    }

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
            write_secret(&path, text.as_bytes()).unwrap();
            let key = PlayerKey::claim(Some(home.path())).identity().public_key();
            assert_eq!(PlayerKey::claim(Some(home.path())).identity().public_key(), key);
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }
}

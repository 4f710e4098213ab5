//! A key pair in a file that only its owner may read.

use std::io;
use std::path::Path;

use hairpin_netcode::{Identity, PublicKey};
use serde::Deserialize;

use crate::files::{read_toml, write_secret};

const FORMAT: u32 = 1;

#[derive(Deserialize)]
struct KeyFile {
    secret: Key,
}

/// A key as a file spells it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Key(pub PublicKey);

impl TryFrom<String> for Key {
    type Error = hairpin_netcode::KeyError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

pub fn read(path: &Path) -> io::Result<Identity> {
    let KeyFile { secret: Key(PublicKey(secret)) } = read_toml(path, FORMAT)?;
    Ok(Identity::from_secret(secret))
}

/// Writes a new key. `allows` ends its comment, "Whoever has this file can ...".
pub fn create(path: &Path, allows: &str) -> io::Result<Identity> {
    let identity = Identity::generate();
    // A secret is spelt as a public key is.
    let secret = PublicKey(identity.secret());
    write_secret(
        path,
        format!("# Whoever has this file can {allows}.\nformat = {FORMAT}\nsecret = \"{secret}\"\n")
            .as_bytes(),
    )?;
    Ok(identity)
}

/// Creates the key if there is no file. One that cannot be read is never replaced.
pub fn read_or_create(path: &Path, allows: &str) -> io::Result<Identity> {
    match read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => create(path, allows),
        read => read,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_1_opens() {
        let identity = read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("samples/key-1.toml")).unwrap();
        assert_eq!(identity.secret(), std::array::from_fn(|index| index as u8 * 8));

        let folder = tempfile::tempdir().unwrap();
        let made = [(); 2].map(|()| read_or_create(&folder.path().join("a.key"), "test").unwrap().secret());
        assert_eq!(made[0], made[1]);
    }

    #[test]
    fn a_key_is_read_as_any_other_file_is_and_no_message_shows_it() {
        let folder = tempfile::tempdir().unwrap();
        let (path, secret) = (folder.path().join("a.key"), "AB".repeat(32));
        let open = |text: String| std::fs::write(&path, text).and_then(|()| read(&path));
        assert_eq!(open(format!("Format = 1\r\nSECRET = '{secret}'")).unwrap().secret(), [0xab; 32]);
        for (text, expected) in [
            (format!("format = 1\nsecret = '{secret}0'"), "line 2: `secret` cannot be read"),
            (format!("format = 1\nsecret = {secret}"), "line 2: `secret` cannot be read"),
            (format!("format = 2\nsecret = '{secret}'"), "newer version"),
            (format!("secret = '{secret}'"), "`format` is missing"),
        ] {
            let error = open(text).unwrap_err().to_string();
            assert!(error.contains(expected) && !error.contains("ABAB"), "{error}");
        }
    }
}

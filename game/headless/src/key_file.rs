//! A key pair in a file that only its owner may read.

use std::io;
use std::path::Path;

use hairpin_room::{Identity, PublicKey};
use serde::Deserialize;

use crate::storage::{read_small, write_secret};

const FORMAT: u32 = 1;

#[derive(Deserialize)]
struct KeyFile {
    format: u32,
    secret: String,
}

pub(crate) fn read(path: &Path) -> io::Result<Identity> {
    parse(&read_small(path)?)
        .ok_or_else(|| io::Error::new(io::ErrorKind::InvalidData, "not a key of format 1"))
}

/// Writes a new key. `power` says what whoever has the file can do.
pub(crate) fn create(path: &Path, power: &str) -> io::Result<Identity> {
    let identity = Identity::generate();
    // A secret is spelt as a public key is.
    let secret = PublicKey(identity.secret());
    write_secret(
        path,
        format!("# Whoever has this file can {power}.\nformat = {FORMAT}\nsecret = \"{secret}\"\n")
            .as_bytes(),
    )?;
    Ok(identity)
}

/// A file that is there is never replaced.
pub(crate) fn read_or_create(path: &Path, power: &str) -> io::Result<Identity> {
    match read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => create(path, power),
        read => read,
    }
}

fn parse(text: &str) -> Option<Identity> {
    let file = toml::from_str::<KeyFile>(text).ok().filter(|file| file.format == FORMAT)?;
    Some(Identity::from_secret(file.secret.parse::<PublicKey>().ok()?.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_1_opens() {
        let identity = parse(include_str!("../samples/key-1.toml")).unwrap();
        assert_eq!(identity.secret(), std::array::from_fn(|index| index as u8 * 8));

        let folder = tempfile::tempdir().unwrap();
        let made = [(); 2].map(|()| read_or_create(&folder.path().join("a.key"), "test").unwrap().secret());
        assert_eq!(made[0], made[1]);
    }
}

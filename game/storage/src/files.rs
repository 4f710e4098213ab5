//! Where a user's files live, and how they are written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use hairpin_content::TomlFile;
use serde::de::DeserializeOwned;

use crate::WriteError;

/// The largest key file or server file.
const MAX_SMALL_BYTES: usize = 1 << 20;

/// The folder for settings, records and keys: `HAIRPIN_HOME`, or else the platform's usual one.
/// It need not exist yet. None if the user has no home folder.
pub fn home() -> Option<PathBuf> {
    let chosen = std::env::var_os("HAIRPIN_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(directories::ProjectDirs::from("", "", "Hairpin")?.data_dir().to_owned()))
}

/// The text of a key or a server's file, however an editor has saved it.
pub fn read_small(path: &Path) -> io::Result<String> {
    hairpin_content::read_text_file(path, MAX_SMALL_BYTES)
}

/// Reads a small TOML file. It must say that it has this `format`, or an older one.
pub fn read_toml<T: DeserializeOwned>(path: &Path, format: u32) -> io::Result<T> {
    let file = TomlFile::parse(&read_small(path)?, format);
    let read = file.and_then(|file| file.format().and_then(|_| file.read()));
    read.map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))
}

/// A file that one process holds at a time. The system lets go of it however that process ends.
pub struct Lock {
    _file: File,
}

impl Lock {
    /// None if another process has it.
    pub fn take(path: &Path) -> io::Result<Option<Self>> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let file = File::options().create(true).write(true).truncate(false).open(path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { _file: file })),
            Err(fs::TryLockError::WouldBlock) => Ok(None),
            Err(fs::TryLockError::Error(error)) => Err(error),
        }
    }

    /// Waits up to two seconds for another process to release it.
    pub fn wait_for(path: &Path) -> io::Result<Self> {
        for _ in 0..100 {
            match Self::take(path)? {
                Some(lock) => return Ok(lock),
                None => std::thread::sleep(Duration::from_millis(20)),
            }
        }
        Err(io::ErrorKind::WouldBlock.into())
    }
}

/// Replaces a file, making its folder if need be. Whenever this is interrupted, and however full the
/// disk is, the file is either the old one or the new one.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_with_mode(path, bytes, 0o666)
}

/// The same, for a file that only its owner may read.
pub fn write_secret(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_with_mode(path, bytes, 0o600)
}

#[cfg_attr(not(unix), allow(unused_mut, unused_variables))]
fn write_with_mode(path: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
    // Renaming over a device, such as /dev/null, would remove it for everyone.
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(WriteError::NotAFile.into());
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut temporary = tempfile::Builder::new();
    #[cfg(unix)]
    temporary.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    let mut file = temporary.tempfile_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("socket");
        let _socket = std::os::unix::net::UnixDatagram::bind(&path).unwrap();
        assert!(write_atomically(&path, b"track").is_err());
        assert!(!path.is_file());
    }
}

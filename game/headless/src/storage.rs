//! Where a user's files live, and how they are written.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The folder for settings, records and keys: `HAIRPIN_HOME`, or else the platform's usual one.
/// It need not exist yet. None if the user has no home folder.
pub fn home() -> Option<PathBuf> {
    let chosen = std::env::var_os("HAIRPIN_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(directories::ProjectDirs::from("", "", "Hairpin")?.data_dir().to_owned()))
}

/// Replaces a file, making its folder if need be. Whenever this is interrupted, and however full the
/// disk is, the file is either the old one or the new one. Only its owner can read it.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

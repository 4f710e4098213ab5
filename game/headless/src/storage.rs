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
/// disk is, the file is either the old one or the new one.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_with_mode(path, bytes, 0o666)
}

/// The same, for a file that only its owner may read.
pub(crate) fn write_secret(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_with_mode(path, bytes, 0o600)
}

#[cfg_attr(not(unix), allow(unused_mut, unused_variables))]
fn write_with_mode(path: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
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

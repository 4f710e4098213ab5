//! What the player is told about a stored file.

use std::io;
use std::path::PathBuf;

use hairpin_content::ContentError;

/// `name` and `holds` are those of the [`StoredValue`](super::StoredValue), and `W` is its warning.
#[derive(Debug, thiserror::Error)]
pub enum Problem<W> {
    #[error(
        "{} cannot be read: {cause}. It is left as it is, and new {holds} {} until you mend or delete it.",
        .path.display(),
        if *.has_spare { "are kept beside it" } else { "will not be saved" }
    )]
    Unreadable {
        path: PathBuf,
        name: &'static str,
        holds: &'static str,
        cause: FileError,
        /// Changes are saved to a spare file meanwhile.
        has_spare: bool,
    },
    #[error(
        "{} cannot be written: {cause}. The old file is unharmed, but new {holds} last only until you quit.",
        .path.display()
    )]
    Unwritable { path: PathBuf, name: &'static str, holds: &'static str, cause: FileError },
    #[error("In {}, {warning}.", .path.display())]
    Warning { path: PathBuf, warning: W },
}

/// Why a stored file cannot be read or written.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("it is empty or cut short")]
    CutShort,
    #[error("it would be larger than {mib} MiB")]
    WouldBeTooLarge { mib: usize },
    #[error("the writer stopped")]
    WriterStopped,
    #[error("{0}")]
    Content(#[from] ContentError),
    #[error("{0}")]
    Io(#[from] io::Error),
    /// With the message of the library that writes TOML.
    #[error("{0}")]
    Toml(String),
}

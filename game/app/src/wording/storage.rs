//! Why one of the player's files cannot be read or written.

use std::convert::Infallible;
use std::io;

use hairpin_content::TextError;
use hairpin_room::RecordingError;
use hairpin_storage::{FileError, Problem, WriteError};
use hairpin_ui::t;

use super::Worded;
use crate::settings::UnknownCar;

impl<W: Worded> Worded for Problem<W> {
    fn worded(&self) -> String {
        match self {
            Self::Unreadable { path, name, cause, has_spare: true, .. } => {
                t!("storage-unreadable", path = path.display(), name, cause = cause.worded())
            }
            Self::Unreadable { path, name, cause, has_spare: false, .. } => {
                t!("storage-unreadable-no-spare", path = path.display(), name, cause = cause.worded())
            }
            Self::Unwritable { path, name, cause, .. } => {
                t!("storage-unwritable", path = path.display(), name, cause = cause.worded())
            }
            Self::Warning { path, warning } => {
                t!("storage-warning", path = path.display(), warning = warning.worded())
            }
        }
        .into()
    }
}

impl Worded for UnknownCar {
    fn worded(&self) -> String {
        t!("storage-unknown-car", id = self.id, known = self.known.join(", ")).into()
    }
}

/// The warning of a file that has none.
impl Worded for Infallible {
    fn worded(&self) -> String {
        match *self {}
    }
}

/// The game's own reasons are worded, and the system's pass through.
impl Worded for io::Error {
    fn worded(&self) -> String {
        let own = self.get_ref().and_then(|inner| {
            let text = inner.downcast_ref::<TextError>().map(Worded::worded);
            text.or_else(|| inner.downcast_ref::<WriteError>().map(Worded::worded))
                .or_else(|| inner.downcast_ref::<RecordingError>().map(Worded::worded))
        });
        own.unwrap_or_else(|| self.to_string())
    }
}

impl Worded for FileError {
    fn worded(&self) -> String {
        match self {
            Self::CutShort => t!("storage-cut-short"),
            Self::WouldBeTooLarge { mib } => t!("storage-would-be-too-large", mib),
            Self::WriterStopped => t!("storage-writer-stopped"),
            Self::Content(error) => return error.worded(),
            Self::Io(error) => return error.worded(),
            Self::Toml(message) => return message.clone(),
        }
        .into()
    }
}

impl Worded for WriteError {
    fn worded(&self) -> String {
        match self {
            Self::NotAFile => t!("storage-not-a-file"),
            Self::FolderFull { limit } => t!("storage-folder-full", limit),
        }
        .into()
    }
}

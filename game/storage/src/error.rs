//! Why a file was not written, where the system is not the cause.

use std::io;

/// It travels inside an [`io::Error`].
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum WriteError {
    #[error("it is a folder or a device, not a file")]
    NotAFile,
    #[error("the folder has {limit} files already; remove some")]
    FolderFull { limit: usize },
}

impl From<WriteError> for io::Error {
    fn from(error: WriteError) -> Self {
        Self::other(error)
    }
}

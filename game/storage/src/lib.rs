//! A user's folder: where it is, and how its files are read, locked and replaced.

mod error;
mod files;
pub mod key_file;
mod library;
mod player_key;
mod stored;
mod work_file;

pub use crate::error::WriteError;
pub use crate::files::{Lock, home, read_small, read_toml, write_atomically, write_secret};
pub use crate::library::Library;
pub use crate::player_key::PlayerKey;
pub use crate::stored::{FileError, Problem, Stored, StoredValue};
pub use crate::work_file::{Diversion, WorkFile, replace_track};

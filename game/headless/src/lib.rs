//! Hairpin's commands that need no window, GPU, sound or gamepad, and what they share with the game.

mod commands;
mod identity;
mod import;
mod interrupt;
mod key_file;
mod library;
mod mastering;
mod output;
mod program;
mod race_args;
mod serving;
mod storage;

pub use crate::commands::Command;
pub use crate::identity::PlayerKey;
pub use crate::import::{Change, Doubt, ImportError, ImportOptions, Imported, MapFile, Progress};
pub use crate::interrupt::Interrupt;
pub use crate::library::Library;
pub use crate::output::Output;
pub use crate::program::run_program;
pub use crate::race_args::RaceArgs;
pub use crate::serving::{Monitor, ServerFolder, ServerView};
pub use crate::storage::{home, write_atomically};

//! Hairpin's commands that need no window, GPU, sound or gamepad, and what they share with the game.

mod commands;
mod interrupt;
mod mastering;
mod output;
mod program;
mod race_args;
mod record_folder;
mod serving;

pub use crate::commands::Command;
pub use crate::interrupt::Interrupt;
pub use crate::output::Output;
pub use crate::program::run_program;
pub use crate::race_args::RaceArgs;
pub use crate::serving::{Monitor, ServerFolder, ServerView};

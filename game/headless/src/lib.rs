//! The command line: parses the commands that need no window, GPU, sound or gamepad, and prints their results.

mod commands;
mod interrupt;
mod invite_args;
mod log_file;
mod monitoring_args;
mod output;
mod program;
mod race_args;
mod record_folder;

pub use crate::commands::{Command, ServerFolder};
pub use crate::interrupt::Interrupt;
pub use crate::invite_args::InviteArgs;
pub use crate::output::Output;
pub use crate::program::run_program;
pub use crate::race_args::RaceArgs;

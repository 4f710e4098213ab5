//! One file a command.

mod attend;
mod bot;
mod car;
mod lan;
mod report;
mod server;
mod simulate;
mod track;

use crate::Output;

/// The commands that both executables have.
#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Run a race of AI cars as fast as possible, and print the results
    Simulate(simulate::Args),
    /// Host races with no player of its own
    Server(server::Args),
    /// Join or host a room as players whom the AI drives
    Bot(bot::Args),
    /// List the rooms on the LAN
    Lan,
    /// List the tracks, or check one
    Track(track::Args),
    /// List the cars, or measure one
    Car(car::Args),
}

impl Command {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        match self {
            Self::Simulate(args) => simulate::run(&args, output),
            Self::Server(args) => server::run(&args, output),
            Self::Bot(args) => bot::run(&args, output),
            Self::Lan => lan::run(output),
            Self::Track(args) => track::run(&args, output),
            Self::Car(args) => car::run(&args, output),
        }
    }
}

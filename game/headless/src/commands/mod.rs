//! One file a command.

mod admin;
mod attend;
mod bot;
mod car;
mod lan;
mod leaderboard;
mod master;
mod relay;
mod replay;
mod report;
mod server;
mod simulate;
mod status;
mod track;

use std::path::Path;

use hairpin_server::Monitor;
use hairpin_storage::{Library, home};

pub use self::server::ServerFolder;
use crate::Output;
use crate::program::MAX_ERROR_CHARS;

/// The commands that both executables have.
#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Run a race of AI cars as fast as possible, and print the results
    Simulate(simulate::Args),
    /// Host rooms with no player of its own
    Server(server::Args),
    /// Spread players over servers, and start one
    Master(master::Args),
    /// Run a relay of your own for invitations
    Relay(relay::Args),
    /// See who is on a server or a master, kick, ban, announce, or close rooms
    Admin(admin::Args),
    /// Ask a server or a master how it is
    Status(status::Args),
    /// Show a master's leaderboards, export them, or remove a player
    Leaderboard(leaderboard::Args),
    /// Join or host a room as players whom the AI drives
    Bot(bot::Args),
    /// List the rooms on the LAN
    Lan,
    /// List the tracks, check or generate one, import one from a map file, or give its share code
    Track(track::Args),
    /// List the cars, or measure one
    Car(car::Args),
    /// Check that a replay's times are true
    Replay(replay::Args),
}

impl Command {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        match self {
            Self::Simulate(args) => simulate::run(&args, output),
            Self::Server(args) => server::run(&args, output, &Monitor::default()),
            Self::Master(args) => master::run(&args, output),
            Self::Relay(args) => relay::run(&args, output),
            Self::Admin(args) => admin::run(&args, output),
            Self::Status(args) => status::run(&args, output),
            Self::Leaderboard(args) => leaderboard::run(&args, output),
            Self::Bot(args) => bot::run(&args, output),
            Self::Lan => lan::run(output),
            Self::Track(args) => track::run(&args, output),
            Self::Car(args) => car::run(&args, output),
            Self::Replay(args) => replay::run(&args, output),
        }
    }
}

/// Lists each of the user's own files. One that is faulty is named, and does not hide the rest.
fn list_own(library: fn(&Path) -> Library, list: impl Fn(&str) -> anyhow::Result<()>) {
    for path in home().iter().flat_map(|home| library(home).files()) {
        if let Err(error) = list(&path.to_string_lossy()) {
            tracing::warn!("{}", hairpin_netcode::clean_text(&format!("{error:#}"), MAX_ERROR_CHARS));
        }
    }
}

//! `hairpin-headless`: the server and the tools, for a machine with no screen.

use std::process::ExitCode;

use clap::CommandFactory;
use hairpin_headless::{Command, Output, ServerFolder, run_program};
use hairpin_server::Monitor;

/// Hairpin's dedicated server, master, bots and tools. With no command, in a folder that holds server.toml and
/// server.key, it is that server.
#[derive(clap::Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    output: Output,
}

fn main() -> ExitCode {
    run_program(|cli: Cli| match (cli.command, ServerFolder::here()) {
        (Some(command), _) => command.run(cli.output),
        (None, Some(folder)) => folder.serve(cli.output, &Monitor::default()),
        (None, None) => Cli::command()
            .arg_required_else_help(true)
            .try_get_matches_from(["hairpin-headless"])
            .map(drop)
            .map_err(|help| help.exit()),
    })
}

//! `hairpin-headless`: the server and the tools, for a machine with no screen.

use std::process::ExitCode;

use hairpin_headless::{Command, Output, run_program};

/// Hairpin's dedicated server, bots and tools.
#[derive(clap::Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    output: Output,
}

fn main() -> ExitCode {
    run_program(|cli: Cli| cli.command.run(cli.output))
}

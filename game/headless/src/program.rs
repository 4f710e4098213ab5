//! The frame of both executables: arguments in, logs and one line of failure out.

use std::io::Write;
use std::process::ExitCode;

use clap::error::ErrorKind;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

use crate::log_file::{self, LogWriter};

pub(crate) const MAX_ERROR_CHARS: usize = 1000;
const USAGE_ERROR: u8 = 2;

/// Parses the command line, sets up logging and runs `body`. A failure is one line on standard error.
pub fn run_program<Cli: clap::Parser>(body: impl FnOnce(Cli) -> anyhow::Result<()>) -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error)
            if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand =>
        {
            error.exit()
        }
        Err(error) => return fail(&usage_error(&error), USAGE_ERROR),
    };
    start_logging();
    let code = body(cli).map_or_else(|error| fail(&format!("{error:#}"), 1), |()| ExitCode::SUCCESS);
    log_file::flush();
    code
}

fn fail(message: &str, code: u8) -> ExitCode {
    let line = format!("error: {}\n", hairpin_netcode::clean_text(message, MAX_ERROR_CHARS));
    let _ = LogWriter.write_all(line.as_bytes());
    ExitCode::from(code)
}

/// clap's cause and tips, without the usage that follows them.
fn usage_error(error: &clap::Error) -> String {
    let text = error.to_string();
    let parts = text.trim_start_matches("error: ").split("\n\n").map(str::trim);
    let parts: Vec<_> =
        parts.take_while(|part| !part.starts_with("Usage:") && !part.starts_with("For more")).collect();
    format!("{}; see --help", parts.join("; "))
}

/// Logs go to standard error, and to any [file](log_file). `HAIRPIN_LOG` takes a level, or a list such as `hairpin_netcode=debug,warn`.
fn start_logging() {
    let chosen = std::env::var("HAIRPIN_LOG").ok().and_then(|filter| filter.parse::<Targets>().ok());
    let filter = chosen.unwrap_or_else(|| Targets::new().with_target("hairpin", Level::INFO));
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(|| LogWriter)
        .with_target(false)
        .with_ansi(false)
        .log_internal_errors(false);
    let _ = tracing_subscriber::registry().with(lines).with(filter).try_init();
}

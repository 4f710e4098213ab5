//! The flags by which a server or a master is watched.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use hairpin_server::Metrics;
use serde_json::json;

use crate::Output;

#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct MonitoringArgs {
    /// Serve Prometheus metrics on this TCP address, at /metrics. Anyone who can reach it can read them
    #[arg(long, value_name = "IP:PORT")]
    metrics: Option<SocketAddr>,
    /// Also log to this file, which rotates at 8 MiB with four old ones kept [default: none, or a master's master.log]
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

impl MonitoringArgs {
    pub(crate) fn log(&self) -> Option<&Path> {
        self.log.as_deref()
    }

    /// Opens the port, if one was asked for, and says so.
    pub(crate) fn serve_metrics(&self, output: Output) -> anyhow::Result<Option<Metrics>> {
        Ok(self.metrics.map(Metrics::listen).transpose()?.inspect(|metrics| {
            let address = metrics.address().to_string();
            output.emit(
                "metrics",
                json!({ "address": address }),
                format_args!("Metrics are at http://{address}/metrics"),
            );
        }))
    }
}

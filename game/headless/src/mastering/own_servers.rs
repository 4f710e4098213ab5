//! The servers that a master starts itself.
//!
//! Each is a process that outlives the master, so that its races do. It holds a lock, by which a restarted master
//! knows not to start another, and it stops by itself when it has neither master nor players.

use std::ffi::OsString;
use std::fs::File;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::storage::Lock;

/// Between two starts of one server, in case it cannot run at all.
const RESTART_PAUSE: Duration = Duration::from_secs(2);

pub(super) struct OwnServer {
    lock: PathBuf,
    log: PathBuf,
    arguments: Vec<OsString>,
    child: Option<Child>,
    next_start: Instant,
}

impl OwnServer {
    /// The `number`th, from 1, of the master at `master`. With no `port` the system chooses one.
    pub(super) fn new(
        config: PathBuf,
        number: u16,
        master: SocketAddr,
        port: Option<u16>,
        flags: &[String],
    ) -> Self {
        let [lock, log] =
            ["lock", "log"].map(|kind| config.with_file_name(format!("server-{number}.{kind}")));
        let mut arguments: Vec<OsString> =
            vec!["server".into(), "--config".into(), config.into(), "--own-lock".into(), lock.clone().into()];
        let addresses = [format!("--master={master}"), format!("--port={}", port.unwrap_or(0))];
        arguments.extend(addresses.iter().chain(flags).map(OsString::from));
        Self { lock, log, arguments, child: None, next_start: Instant::now() }
    }

    /// Starts it, unless it runs.
    pub(super) fn keep_running(&mut self) {
        if let Some(ended) = self.child.as_mut().and_then(|child| child.try_wait().ok().flatten()) {
            tracing::warn!(%ended, log = ?self.log, "one of this master's servers has stopped");
            self.child = None;
        }
        if self.child.is_some()
            || Instant::now() < self.next_start
            || matches!(Lock::take(&self.lock), Ok(None))
        {
            return;
        }
        self.next_start = Instant::now() + RESTART_PAUSE;
        match self.start() {
            Ok(child) => {
                tracing::info!(process = child.id(), log = ?self.log, "started a server");
                self.child = Some(child);
            }
            Err(error) => tracing::error!(%error, log = ?self.log, "cannot start a server"),
        }
    }

    fn start(&self) -> std::io::Result<Child> {
        // The last run's log may say why it stopped.
        let _ = std::fs::rename(&self.log, self.log.with_extension("old.log"));
        let log = File::create(&self.log)?;
        let mut command = Command::new(std::env::current_exe()?);
        command.args(&self.arguments).stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log).spawn()
    }
}

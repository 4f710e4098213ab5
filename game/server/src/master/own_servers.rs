//! The servers that a master starts itself.
//!
//! Each is a process that outlives the master, so that its races do. It holds a lock, by which a restarted master
//! knows not to start another, and it stops by itself when it has neither master nor players. One that hangs
//! is killed, and so started again.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use hairpin_netcode::master::Master;
use hairpin_storage::Lock;

use super::{CHECK_INTERVAL, MasterFolder};
use crate::server::heartbeat::Beat;

/// The pause between two starts of one server, in case it cannot run at all.
const RESTART_PAUSE: Duration = Duration::from_secs(2);
/// It is counted in checks, so that a pause of the whole machine is not taken for a hang.
const HUNG_AFTER: Duration = Duration::from_secs(10);

pub struct OwnServer {
    lock: PathBuf,
    log: PathBuf,
    arguments: Vec<OsString>,
    child: Option<Child>,
    next_start: Instant,
    last_beat: Option<Beat>,
    /// For how long it has neither touched its heartbeat file nor reported to the master.
    silence: Duration,
}

impl OwnServer {
    /// The `number`th, from 1. It is this executable, run with the `arguments` that make it a server whose
    /// [`own_lock`](crate::ServerSettings::own_lock) is the first of the given paths, and whose log is the second.
    pub fn new(
        folder: &MasterFolder,
        number: u16,
        arguments: impl FnOnce(&Path, &Path) -> Vec<OsString>,
    ) -> Self {
        let [lock, log] = ["lock", "log"].map(|kind| folder.path().join(format!("server-{number}.{kind}")));
        let arguments = arguments(&lock, &log);
        Self {
            lock,
            log,
            arguments,
            child: None,
            next_start: Instant::now(),
            last_beat: None,
            silence: Duration::ZERO,
        }
    }

    /// Starts it, unless it runs. Call it once a [`CHECK_INTERVAL`].
    pub(super) fn keep_running(&mut self, master: &Master) {
        if let Some(ended) = self.child.as_mut().and_then(|child| child.try_wait().ok().flatten()) {
            tracing::warn!(%ended, log = ?self.log, "one of this master's servers has stopped");
            self.child = None;
        }
        if self.child.is_some() || matches!(Lock::take(&self.lock), Ok(None)) {
            return self.kill_if_hung(master);
        }
        if Instant::now() < self.next_start {
            return;
        }
        Beat::forget(&self.lock);
        self.next_start = Instant::now() + RESTART_PAUSE;
        match self.start() {
            Ok(child) => {
                tracing::info!(process = child.id(), log = ?self.log, "started a server");
                self.child = Some(child);
            }
            Err(error) => tracing::error!(%error, log = ?self.log, "cannot start a server"),
        }
    }

    /// A server counts as alive if it has a heartbeat or is listed. One that is racing can lose either, to a failed
    /// disk or a retired key.
    fn kill_if_hung(&mut self, master: &Master) {
        let beat = Beat::read(&self.lock);
        let is_unchanged = std::mem::replace(&mut self.last_beat, beat) == beat;
        let Some(Beat { process, .. }) = beat.filter(|beat| is_unchanged && !master.lists(beat.key)) else {
            self.silence = Duration::ZERO;
            return;
        };
        self.silence += CHECK_INTERVAL;
        if self.silence >= HUNG_AFTER {
            self.silence = Duration::ZERO;
            match self.child.as_mut().map_or_else(|| kill(process, &self.lock), Child::kill) {
                Ok(()) => tracing::warn!(process, log = ?self.log, "killed a server that had hung"),
                Err(error) => tracing::error!(process, %error, "cannot kill a server that has hung"),
            }
        }
    }

    fn start(&self) -> std::io::Result<Child> {
        // The server writes and rotates the file itself. This is for what it says before it has opened it.
        let log = File::options().create(true).append(true).open(&self.log)?;
        let mut command = Command::new(std::env::current_exe()?);
        command.args(&self.arguments).stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log).spawn()
    }
}

/// Kills the holder of `lock`, which an earlier master started.
#[cfg(unix)]
fn kill(process: u32, lock: &Path) -> std::io::Result<()> {
    use rustix::process::{Pid, Signal, kill_process};

    // A server in another container that shares the folder has written a process id that means something else here.
    let name = lock.file_name().unwrap_or_default().as_encoded_bytes();
    let is_a_server =
        |arguments: Vec<u8>| arguments.split(|byte| *byte == 0).any(|word| word.ends_with(name));
    if cfg!(target_os = "linux") && !std::fs::read(format!("/proc/{process}/cmdline")).is_ok_and(is_a_server)
    {
        return Err(std::io::Error::other("that process is not a server here"));
    }
    let process = process.try_into().ok().and_then(Pid::from_raw).ok_or(std::io::ErrorKind::InvalidData)?;
    Ok(kill_process(process, Signal::KILL)?)
}

#[cfg(windows)]
fn kill(process: u32, _lock: &Path) -> std::io::Result<()> {
    let status = Command::new("taskkill").args(["/F", "/PID", &process.to_string()]).output()?.status;
    if status.success() {
        Ok(())
    } else {
        Err(std::io::Error::other(format!("taskkill ended with {status}")))
    }
}

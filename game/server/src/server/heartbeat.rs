//! The file by which a master knows that one of its own servers has hung, even one that an earlier master started.
//!
//! It names the server's process and key, and is touched every second while the server's main loop runs.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, SystemTime};

use hairpin_room::PublicKey;
use hairpin_storage::read_small;

use super::Monitor;

const INTERVAL: Duration = Duration::from_secs(1);

/// What the file says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Beat {
    pub(crate) process: u32,
    /// The key by which the master lists the server.
    pub(crate) key: PublicKey,
    touched: SystemTime,
}

impl Beat {
    /// Reads the file of the server that holds `lock`. None while that server is starting.
    pub(crate) fn read(lock: &Path) -> Option<Self> {
        let path = beside(lock);
        let text = read_small(&path).ok()?;
        let (process, key) = text.split_once('\n')?;
        let touched = path.metadata().and_then(|file| file.modified()).ok()?;
        Some(Self { process: process.parse().ok()?, key: key.parse().ok()?, touched })
    }

    /// Whoever takes the lock calls this, so that the file never names a process that has ended.
    pub(crate) fn forget(lock: &Path) {
        let _ = fs::remove_file(beside(lock));
    }
}

/// It is not the lock file itself, since Windows lets nobody else read a locked file.
fn beside(lock: &Path) -> PathBuf {
    lock.with_extension("pid")
}

/// Beats until it is dropped, on a thread of its own, since a disk can take longer than a tick.
pub(super) struct Heartbeat {
    lock: PathBuf,
    _running: mpsc::Sender<()>,
}

impl Heartbeat {
    pub(super) fn start(lock: &Path, key: PublicKey, monitor: Monitor) -> io::Result<Self> {
        let (running, stopped) = mpsc::channel();
        let (path, heartbeat) = (beside(lock), Self { lock: lock.to_owned(), _running: running });
        hairpin_storage::write_atomically(&path, format!("{}\n{key}\n", std::process::id()).as_bytes())?;
        let file = File::options().write(true).open(path)?;
        std::thread::Builder::new().name("heartbeat".to_owned()).spawn(move || {
            while stopped.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if monitor.age() < INTERVAL {
                    let _ = file.set_modified(SystemTime::now());
                }
            }
        })?;
        Ok(heartbeat)
    }
}

impl Drop for Heartbeat {
    fn drop(&mut self) {
        Beat::forget(&self.lock);
    }
}

//! Keeps a server's reports on disk until its master has stored them, one file each, named by its hash.
//!
//! Several servers may share the folder. Each sends whatever has lain there for a while, so what a dead server left is
//! delivered by any other, or by the next. A master stores a report once, however often it comes.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use hairpin_netcode::limits::MAX_SUBMISSION_BYTES;
use hairpin_netcode::server::{Spool, SpoolEvent, SubmissionId};

const FOLDER: &str = "unsent-results";
const EXTENSION: &str = "report";
/// A file is taken for left behind once it is this old, or if it is there when the server starts.
const SCAN_INTERVAL: Duration = Duration::from_secs(3);
/// What one scan reads.
const SCAN_FILES: usize = 256;
const SCAN_BYTES: usize = 16 << 20;
/// A file that is incomplete after this long will stay so.
const WRITING_TIME: Duration = Duration::from_secs(600);

enum Order {
    Keep(SubmissionId, Arc<[u8]>),
    Forget(SubmissionId),
}

/// Its thread does all the reading and writing. Dropping it waits until all is written.
pub(super) struct FolderSpool {
    orders: Option<Sender<Order>>,
    events: Receiver<SpoolEvent>,
    thread: Option<JoinHandle<()>>,
}

impl FolderSpool {
    /// In the first of these folders that can be written to.
    pub(super) fn open(parents: impl IntoIterator<Item = PathBuf>) -> io::Result<Self> {
        let mut folder = Err(io::ErrorKind::NotFound.into());
        for parent in parents {
            folder = folder.or_else(|_: io::Error| writable(parent.join(FOLDER)));
        }
        let (folder, (orders, ordered), (tell, events)) = (folder?, mpsc::channel(), mpsc::channel());
        let thread = std::thread::Builder::new()
            .name("spool".to_owned())
            .spawn(move || run(&folder, &ordered, &tell))?;
        Ok(Self { orders: Some(orders), events, thread: Some(thread) })
    }

    fn order(&self, order: Order) {
        let _ = self.orders.as_ref().map(|orders| orders.send(order));
    }
}

impl Spool for FolderSpool {
    fn keep(&mut self, id: SubmissionId, bytes: Arc<[u8]>) {
        self.order(Order::Keep(id, bytes));
    }

    fn forget(&mut self, id: SubmissionId) {
        self.order(Order::Forget(id));
    }

    fn poll(&mut self) -> Option<SpoolEvent> {
        self.events.try_recv().ok()
    }
}

impl Drop for FolderSpool {
    fn drop(&mut self) {
        self.orders = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn writable(folder: PathBuf) -> io::Result<PathBuf> {
    fs::create_dir_all(&folder)?;
    let probe = folder.join(format!("probe-{}", std::process::id()));
    File::create(&probe)?;
    let _ = fs::remove_file(probe);
    Ok(folder)
}

fn path_of(folder: &Path, id: SubmissionId) -> PathBuf {
    folder.join(format!("{id}.{EXTENSION}"))
}

fn run(folder: &Path, orders: &Receiver<Order>, events: &Sender<SpoolEvent>) {
    let (mut next_scan, mut least_age, mut has_failed) = (Instant::now(), Duration::ZERO, false);
    // Syncing waits until no order does, since it is slow and only guards against a power cut.
    let mut unsynced = Vec::new();
    loop {
        if Instant::now() >= next_scan {
            left_behind(folder, least_age)
                .into_iter()
                .for_each(|bytes| _ = events.send(SpoolEvent::Found(bytes)));
            (next_scan, least_age) = (Instant::now() + SCAN_INTERVAL, SCAN_INTERVAL);
        }
        let patience = if unsynced.is_empty() { next_scan - Instant::now() } else { Duration::ZERO };
        match orders.recv_timeout(patience) {
            Ok(Order::Keep(id, bytes)) => match write(&path_of(folder, id), &bytes) {
                Ok(()) => {
                    has_failed = false;
                    unsynced.push(id);
                    let _ = events.send(SpoolEvent::Kept(id));
                }
                Err(_) if std::mem::replace(&mut has_failed, true) => {}
                Err(error) => {
                    tracing::error!(%error, ?folder, "cannot keep a result on disk; it is only in memory")
                }
            },
            Ok(Order::Forget(id)) => _ = fs::remove_file(path_of(folder, id)),
            Err(error) => match unsynced.pop() {
                Some(id) => sync(folder, id),
                None if error == RecvTimeoutError::Disconnected => return,
                None => {}
            },
        }
    }
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    // A file of this name has these bytes or their first part, so nothing need be cut off.
    File::options().write(true).create(true).truncate(false).open(path)?.write_all(bytes)
}

fn sync(folder: &Path, id: SubmissionId) {
    if File::options().write(true).open(path_of(folder, id)).and_then(|file| file.sync_all()).is_ok() {
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
}

/// Some of the whole files that are at least so old. It removes those that a kill has left incomplete.
fn left_behind(folder: &Path, least_age: Duration) -> Vec<Arc<[u8]>> {
    let (mut found, mut total) = (Vec::new(), 0);
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let is_a_report = path.extension().is_some_and(|extension| extension == EXTENSION);
        let Some(file) = path.metadata().ok().filter(|file| is_a_report && file.is_file()) else { continue };
        // A date in the future counts as old enough to send.
        let age = file.modified().ok().and_then(|date| date.elapsed().ok()).unwrap_or(least_age);
        let mut bytes = Vec::new();
        let read = |file: File| file.take(MAX_SUBMISSION_BYTES as u64).read_to_end(&mut bytes);
        if age < least_age || File::open(&path).and_then(read).is_err() {
            continue;
        }
        if path == path_of(folder, SubmissionId::of(&bytes)) {
            total += bytes.len();
            found.push(bytes.into());
        } else if age > WRITING_TIME {
            tracing::warn!(?path, "removed a result that was never written to its end");
            let _ = fs::remove_file(path);
        }
        if found.len() >= SCAN_FILES || total >= SCAN_BYTES {
            break;
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_server_finds_what_was_kept_whole_and_not_forgotten() {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("file"), "").unwrap();
        let open = || FolderSpool::open([home.path().join("file"), home.path().to_owned()]).unwrap();
        let [kept, forgotten, cut] =
            ["kept", "forgotten", "cut short"].map(|text| Arc::<[u8]>::from(text.as_bytes()));
        let mut first = open();
        for bytes in [&kept, &forgotten, &cut] {
            first.keep(SubmissionId::of(bytes), bytes.clone());
            let is_kept = |event| event == SpoolEvent::Kept(SubmissionId::of(bytes));
            assert!(first.events.iter().any(is_kept));
        }
        first.forget(SubmissionId::of(&forgotten));
        drop(first);
        fs::write(path_of(&home.path().join(FOLDER), SubmissionId::of(&cut)), "cut").unwrap();

        let mut second = open();
        second.orders = None;
        assert_eq!(Vec::from_iter(second.events.iter()), [SpoolEvent::Found(kept)]);
    }
}

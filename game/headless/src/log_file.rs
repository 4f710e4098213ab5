//! A log file that rotates, so that a server or a master can run for years without filling its disk.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use anyhow::{Context, ensure};
use file_rotate::compression::Compression;
use file_rotate::suffix::AppendCount;
use file_rotate::{ContentLimit, FileRotate};
use hairpin_storage::Lock;

/// A file of this size becomes `NAME.1`, which becomes `NAME.2`, and so on.
const MAX_BYTES: u64 = 8 << 20;
const OLD_FILES: usize = 4;
/// Lines that wait for a slow disk. Further ones are dropped, and counted in the file.
const MAX_WAITING_LINES: usize = 8192;
const FLUSH_PATIENCE: Duration = Duration::from_secs(2);

static LOG: OnceLock<LogFile> = OnceLock::new();
static DROPPED_LINES: AtomicU64 = AtomicU64::new(0);

enum Message {
    Text(Vec<u8>),
    /// Dropping the sender says that all before it is written.
    Flush(mpsc::Sender<()>),
}

struct LogFile {
    messages: SyncSender<Message>,
    /// Nobody reads this process's standard output and error, so both go only to the file.
    is_only_output: bool,
}

/// Sends this process's log to `path` too, from now on. A thread of its own writes it.
pub(crate) fn start(path: &Path, is_only_output: bool) -> anyhow::Result<()> {
    let file =
        RotatingFile::open(path, MAX_BYTES).with_context(|| format!("cannot keep a log in {path:?}"))?;
    let (messages, queued) = mpsc::sync_channel(MAX_WAITING_LINES);
    std::thread::Builder::new().name("log".to_owned()).spawn(move || write_all(file, &queued))?;
    let _ = LOG.set(LogFile { messages, is_only_output });
    let earlier = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        write(format!("{panic}\n").as_bytes());
        flush();
        earlier(panic);
    }));
    Ok(())
}

/// Whether what is meant for standard output belongs in the log instead.
pub(crate) fn is_only_output() -> bool {
    LOG.get().is_some_and(|log| log.is_only_output)
}

/// Adds whole lines to the file, if there is one. It never waits.
pub(crate) fn write(lines: &[u8]) {
    if LOG.get().is_some_and(|log| log.messages.try_send(Message::Text(lines.to_vec())).is_err()) {
        DROPPED_LINES.fetch_add(1, Ordering::Relaxed);
    }
}

/// Waits, for a short while, until all is written.
pub(crate) fn flush() {
    let (written, wait) = mpsc::channel();
    let _ = LOG.get().map(move |log| log.messages.try_send(Message::Flush(written)).is_ok());
    let _ = wait.recv_timeout(FLUSH_PATIENCE);
}

/// Standard error, and the file if there is one.
pub(crate) struct LogWriter;

impl Write for LogWriter {
    fn write(&mut self, lines: &[u8]) -> io::Result<usize> {
        write(lines);
        if !is_only_output() {
            io::stderr().write_all(lines)?;
        }
        Ok(lines.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn write_all(mut file: RotatingFile, messages: &Receiver<Message>) {
    for message in messages {
        let text = match message {
            Message::Text(text) => text,
            Message::Flush(_written) => continue,
        };
        let dropped = DROPPED_LINES.swap(0, Ordering::Relaxed);
        let note =
            if dropped == 0 { String::new() } else { format!("{dropped} lines could not be written\n") };
        if file.write(&[note.as_bytes(), &text].concat()).is_err() {
            DROPPED_LINES.fetch_add(dropped + 1, Ordering::Relaxed);
        }
    }
}

struct RotatingFile {
    path: PathBuf,
    max_bytes: u64,
    _lock: Lock,
}

impl RotatingFile {
    fn open(path: &Path, max_bytes: u64) -> anyhow::Result<Self> {
        let path = std::path::absolute(path)?;
        // Renaming a device, such as /dev/stdout, would remove it for everyone.
        ensure!(path.metadata().map_or(true, |found| found.is_file()), "it is not a file");
        ensure!(path.file_name().is_some_and(|name| name.to_str().is_some()), "its name is not text");
        let lock = Lock::take(&path.with_added_extension("lock"))?.context("another process logs there")?;
        let file = Self { path, max_bytes, _lock: lock };
        file.append()?;
        Ok(file)
    }

    fn append(&self) -> io::Result<File> {
        File::options().create(true).append(true).open(&self.path)
    }

    /// The file is opened for each write, so its owner may move or delete it, and the old ones, at any time.
    fn write(&mut self, lines: &[u8]) -> io::Result<()> {
        if self.append()?.metadata()?.len().saturating_add(lines.len() as u64) > self.max_bytes {
            FileRotate::new(
                &self.path,
                AppendCount::new(OLD_FILES),
                ContentLimit::None,
                Compression::None,
                None,
            )
            .rotate()?;
        }
        self.append()?.write_all(lines)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_lines_are_kept_whole_in_five_files_whatever_their_owner_deletes() {
        let folder = tempfile::tempdir().unwrap();
        let path = |suffix: &str| folder.path().join(format!("new/master.log{suffix}"));
        for run in 0..4 {
            let mut file = RotatingFile::open(&path(""), 35).unwrap();
            assert!(RotatingFile::open(&path(""), 35).is_err(), "two processes never rotate one file");
            for line in 25 * run..25 * (run + 1) {
                file.write(format!("line {line:04}\n").as_bytes()).unwrap();
                if line == 40 {
                    [".2", ""].into_iter().for_each(|suffix| std::fs::remove_file(path(suffix)).unwrap());
                }
            }
        }
        let files = [".4", ".3", ".2", ".1", ""].map(|suffix| std::fs::read_to_string(path(suffix)).unwrap());
        let first = 100 - files.concat().lines().count();
        assert_eq!(files.concat(), String::from_iter((first..100).map(|line| format!("line {line:04}\n"))));
        assert!(files[..4].iter().all(|text| text.len() == 30) && !path(".5").exists());
        assert!(RotatingFile::open(folder.path(), 35).is_err());
    }
}

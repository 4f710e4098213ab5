//! Writes recordings on a thread of its own, so that a slow disk holds up no race.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::chunk::Chunk;
use super::format2::Appender;
use super::{Content, End, REPLAY_EXTENSION, RecordingError, Replay, ReplayError, ReplaySummary};

/// While this many samples of cars wait for the disk, which is about 120 MiB, further chunks are dropped.
pub(super) const MAX_BACKLOG: usize = 1 << 18;
/// A run that is faster than real time does not wait for the disk after every chunk.
const SYNC_INTERVAL: Duration = Duration::from_secs(2);

/// Where a [`ReplayWriter`] puts its recordings.
#[derive(Clone, Debug)]
pub enum Destination {
    /// Each gets a file there, [named](ReplaySummary::file_stem) after its date and track.
    Folder(PathBuf),
    /// Each replaces the last.
    File(PathBuf),
    /// Each replaces the last, in a file that is deleted when the writer is dropped.
    Temporary,
}

/// What has become of a recording.
#[derive(Debug)]
pub enum Written {
    Closed(PathBuf),
    /// Reported once for each recording. What could not be written is a gap in it.
    Failed(io::Error),
}

/// Its clones share one thread. Dropping the last waits until all is written.
#[derive(Clone, Debug)]
pub struct ReplayWriter(Arc<Queue>);

type Job = Box<dyn FnOnce(&mut Disk) + Send>;

#[derive(Debug)]
struct Queue {
    jobs: Option<Sender<(usize, Job)>>,
    thread: Option<JoinHandle<()>>,
    /// The weight of the jobs that are not done yet. Each weighs at least 1.
    backlog: Arc<AtomicUsize>,
}

impl Drop for Queue {
    fn drop(&mut self) {
        self.jobs = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}

impl ReplayWriter {
    /// `tell` is called on the writer's thread.
    pub fn new(destination: Destination, tell: impl Fn(Written) + Send + 'static) -> Self {
        let ((jobs, received), backlog) = (mpsc::channel::<(usize, Job)>(), Arc::<AtomicUsize>::default());
        let left = backlog.clone();
        let thread = thread::spawn(move || {
            let mut disk = Disk { destination, tell: Box::new(tell), temporary: None, latest: None };
            for (weight, job) in received {
                job(&mut disk);
                left.fetch_sub(weight, Ordering::SeqCst);
            }
        });
        Self(Arc::new(Queue { jobs: Some(jobs), thread: Some(thread), backlog }))
    }

    /// A writer that reports to the log.
    pub fn logging(destination: Destination) -> Self {
        Self::new(destination, |written| match written {
            Written::Closed(path) => tracing::debug!("recorded {}", path.display()),
            Written::Failed(error) => tracing::warn!("a replay cannot be written: {error}"),
        })
    }

    pub(super) fn queue(&self, weight: usize, job: impl FnOnce(&mut Disk) + Send + 'static) {
        self.0.backlog.fetch_add(1 + weight, Ordering::SeqCst);
        if self.0.jobs.as_ref().is_none_or(|jobs| jobs.send((1 + weight, Box::new(job))).is_err()) {
            self.0.backlog.fetch_sub(1 + weight, Ordering::SeqCst);
        }
    }

    /// Whether all that it has been given is written. A driver's best lap is queued at once, so a record that is saved
    /// while the writer is idle always has its ghost.
    pub fn is_idle(&self) -> bool {
        self.0.backlog.load(Ordering::SeqCst) == 0
    }

    /// Waits until all that it has been given so far is written. Returns the newest recording's file.
    pub fn wait(&self) -> Option<PathBuf> {
        let (answer, latest) = mpsc::channel();
        self.queue(0, move |disk| _ = answer.send(disk.latest.clone()));
        latest.recv().ok().flatten()
    }

    /// [Waits](Self::wait), and opens the newest recording.
    pub fn latest(&self) -> Result<Replay, ReplayError> {
        Replay::open(&self.wait().ok_or_else(|| io::Error::other(RecordingError::NothingRecorded))?)
    }
}

/// What the writer's thread owns.
pub(super) struct Disk {
    destination: Destination,
    tell: Box<dyn Fn(Written)>,
    temporary: Option<TempDir>,
    latest: Option<PathBuf>,
}

impl Disk {
    fn create(&mut self, summary: &ReplaySummary) -> io::Result<(PathBuf, File)> {
        let path = match &self.destination {
            Destination::Folder(folder) => return create_in(folder, &summary.file_stem()),
            Destination::File(path) => path.clone(),
            Destination::Temporary => {
                let folder = self.temporary.take().map_or_else(TempDir::new, Ok)?;
                self.temporary.insert(folder).path().join("latest").with_extension(REPLAY_EXTENSION)
            }
        };
        match path.metadata() {
            // Removing a device, such as /dev/null, would remove it for everyone.
            Ok(found) if !found.is_file() => {
                return Err(io::Error::other(RecordingError::NotAFile));
            }
            // Unlinked and not truncated, so whoever is playing the old file can go on.
            Ok(_) => fs::remove_file(&path)?,
            Err(_) => path.parent().map_or(Ok(()), fs::create_dir_all)?,
        }
        File::create(&path).map(|file| (path, file))
    }
}

/// Creates a file with a name that is not taken.
fn create_in(folder: &Path, stem: &str) -> io::Result<(PathBuf, File)> {
    fs::create_dir_all(folder)?;
    let mut path = folder.join(format!("{stem}.{REPLAY_EXTENSION}"));
    let mut number = 1_u32;
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            made => return made.map(|file| (path, file)),
        }
        path.set_file_name(format!("{stem}-{number}.{REPLAY_EXTENSION}"));
    }
}

/// A recorder's handle to its file, which is created when the first chunk comes.
pub(super) struct Output {
    writer: ReplayWriter,
    file: Arc<Mutex<Recording>>,
}

struct Recording {
    opening: ReplaySummary,
    content: Content,
    file: Option<(PathBuf, Appender)>,
    last_sync: Option<Instant>,
    has_failed: bool,
}

impl Output {
    /// `opening` is the summary at tick 0.
    pub(super) fn new(writer: &ReplayWriter, opening: ReplaySummary, content: Content) -> Self {
        let recording = Recording { opening, content, file: None, last_sync: None, has_failed: false };
        writer.queue(0, |disk| disk.latest = None);
        Self { writer: writer.clone(), file: Arc::new(Mutex::new(recording)) }
    }

    fn queue(
        &self,
        weight: usize,
        job: impl FnOnce(&mut Recording, &mut Disk) -> io::Result<()> + Send + 'static,
    ) {
        let file = self.file.clone();
        self.writer.queue(weight, move |disk| {
            let mut recording = file.lock().unwrap_or_else(PoisonError::into_inner);
            if let Err(error) = job(&mut recording, disk)
                && !std::mem::replace(&mut recording.has_failed, true)
            {
                (disk.tell)(Written::Failed(error));
            }
        });
    }

    /// A summary that does not say [`End::Cut`] closes the file. An urgent chunk is never dropped, and is synced to the
    /// disk by the time that the writer is idle.
    pub(super) fn append(&self, chunk: Chunk, summary: ReplaySummary, is_urgent: bool) {
        if !is_urgent && self.writer.0.backlog.load(Ordering::SeqCst) > MAX_BACKLOG {
            return self.queue(0, |_, _| Err(io::Error::other(RecordingError::DiskTooSlow)));
        }
        self.queue(chunk.car_samples(), move |recording, disk| {
            recording.append(disk, &chunk, summary, is_urgent)
        });
    }

    pub(super) fn discard(&self) {
        self.queue(0, |recording, disk| {
            let Some(path) = recording.file.take().map(|(path, _)| path) else { return Ok(()) };
            disk.latest.take_if(|latest| *latest == path);
            fs::remove_file(path)
        });
    }
}

impl Recording {
    fn append(
        &mut self,
        disk: &mut Disk,
        chunk: &Chunk,
        mut summary: ReplaySummary,
        is_urgent: bool,
    ) -> io::Result<()> {
        if self.has_failed {
            (summary.verifiable, summary.whole) = (false, false);
        }
        let (_, file) = match &mut self.file {
            Some(open) => open,
            None => {
                let (path, file) = disk.create(&self.opening)?;
                let file = Appender::new(file, &self.opening, &self.content);
                let file = file.inspect_err(|_| _ = fs::remove_file(&path))?;
                disk.latest = Some(path.clone());
                self.file.insert((path, file))
            }
        };
        file.append(chunk, &summary)?;
        if is_urgent || self.last_sync.is_none_or(|last| last.elapsed() >= SYNC_INTERVAL) {
            self.last_sync = Some(Instant::now());
            file.sync()?;
        }
        if let Some((path, file)) = self.file.take_if(|_| summary.end != End::Cut) {
            file.close(summary)?;
            (disk.tell)(Written::Closed(path));
        }
        Ok(())
    }
}

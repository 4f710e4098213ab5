//! Does a master's work on its leaderboards, on two threads, so that no disk holds up the placing of players and no
//! number of queries holds up a result.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use hairpin_netcode::master::{Archive, JobEnd, JobId};
use hairpin_room::leaderboard::{Board, Query, RATINGS, Report, ReportError};

use super::{LeaderboardStore, Leaderboards};

/// After a failure, jobs fail at once for this long, rather than each waiting for its own timeout.
const RETRY_PAUSE: Duration = Duration::from_millis(500);
/// With no job for this long, a thread checks that it can still use the store.
const CHECK_INTERVAL: Duration = Duration::from_secs(5);

/// What an archive has done, for the metrics.
#[derive(Debug, Default)]
pub(crate) struct ArchiveCounts {
    pub(crate) reports: AtomicU64,
    pub(crate) queries: AtomicU64,
    pub(crate) failures: AtomicU64,
    pub(crate) is_working: AtomicBool,
    /// The last that was logged. Both threads meet the same one.
    fault: Mutex<Option<String>>,
}

type Job = (JobId, Vec<u8>);
type EndedJob = (JobId, JobEnd);

/// Dropping it waits until it has closed the store, which leaves all of an SQLite database in its one file.
struct WorkerThread {
    jobs: Option<Sender<Job>>,
    thread: Option<JoinHandle<()>>,
}

impl Drop for WorkerThread {
    fn drop(&mut self) {
        self.jobs = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

pub(crate) struct LeaderboardArchive {
    reports: WorkerThread,
    queries: WorkerThread,
    ends: (Sender<EndedJob>, Receiver<EndedJob>),
}

impl LeaderboardArchive {
    /// A store that cannot be used is logged, and tried again for as long as the master runs.
    pub(crate) fn start(store: &LeaderboardStore, counts: &Arc<ArchiveCounts>) -> std::io::Result<Self> {
        let ends = mpsc::channel();
        let start = |name: &str, work: fn(&mut Worker, &[u8]) -> JobEnd, open_now: bool| {
            let ((sender, jobs), ends) = (mpsc::channel(), ends.0.clone());
            let mut worker =
                Worker { store: store.clone(), counts: counts.clone(), open: None, failed: None };
            if open_now {
                worker.check();
            }
            std::thread::Builder::new()
                .name(name.to_owned())
                .spawn(move || worker.run(&jobs, work, &ends))
                .map(|thread| WorkerThread { jobs: Some(sender), thread: Some(thread) })
        };
        Ok(Self {
            reports: start("results", Worker::store, true)?,
            queries: start("queries", Worker::answer, false)?,
            ends,
        })
    }

    fn send(&self, to: &WorkerThread, job: Job) {
        if let Some(Err(mpsc::SendError((job, _)))) = to.jobs.as_ref().map(|jobs| jobs.send(job)) {
            let _ = self.ends.0.send((job, JobEnd::Failed));
        }
    }
}

impl Archive for LeaderboardArchive {
    fn store(&mut self, job: JobId, submission: Vec<u8>) {
        self.send(&self.reports, (job, submission));
    }

    fn query(&mut self, job: JobId, query: Vec<u8>) {
        self.send(&self.queries, (job, query));
    }

    fn poll(&mut self) -> Option<(JobId, JobEnd)> {
        self.ends.1.try_recv().ok()
    }
}

struct Worker {
    store: LeaderboardStore,
    counts: Arc<ArchiveCounts>,
    open: Option<Leaderboards>,
    failed: Option<Instant>,
}

impl Worker {
    fn run(&mut self, jobs: &Receiver<Job>, work: fn(&mut Self, &[u8]) -> JobEnd, ends: &Sender<EndedJob>) {
        loop {
            match jobs.recv_timeout(CHECK_INTERVAL) {
                Ok((job, bytes)) => {
                    let end = work(self, &bytes);
                    self.counts
                        .failures
                        .fetch_add(matches!(end, JobEnd::Failed | JobEnd::Refused).into(), Ordering::Relaxed);
                    let _ = ends.send((job, end));
                }
                Err(mpsc::RecvTimeoutError::Timeout) => self.check(),
                Err(mpsc::RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn check(&mut self) {
        self.with(|leaderboards| leaderboards.0.check_durability());
    }

    /// None if the store fails, which is logged.
    fn with<T>(&mut self, work: impl Fn(&mut Leaderboards) -> anyhow::Result<T>) -> Option<T> {
        if self.failed.is_some_and(|failed| failed.elapsed() < RETRY_PAUSE) {
            return None;
        }
        // An old connection may have ended with a restart of the store, so its failure gets a second try.
        let outcome = self.open.as_mut().map(&work).filter(Result::is_ok).unwrap_or_else(|| {
            self.open = None;
            let mut leaderboards = Leaderboards::open(&self.store)?;
            leaderboards.0.check_durability()?;
            work(&mut leaderboards).inspect(|_| self.open = Some(leaderboards))
        });
        self.failed = outcome.is_err().then(Instant::now);
        self.counts.is_working.store(outcome.is_ok(), Ordering::Relaxed);
        let fault = outcome.as_ref().err().map(|error| format!("{error:#}"));
        let mut logged = self.counts.fault.lock().unwrap_or_else(PoisonError::into_inner);
        match &fault {
            _ if *logged == fault => {}
            Some(fault) => {
                tracing::error!("no leaderboards for now, and the servers keep their results: {fault}")
            }
            None => tracing::info!("the leaderboards work again"),
        }
        *logged = fault;
        outcome.ok()
    }

    fn store(&mut self, bytes: &[u8]) -> JobEnd {
        static NEWER: std::sync::Once = std::sync::Once::new();
        match Report::read(bytes) {
            Ok(report) => {
                self.with(|leaderboards| leaderboards.store(&report)).map_or(JobEnd::Failed, |()| {
                    self.counts.reports.fetch_add(1, Ordering::Relaxed);
                    JobEnd::Stored
                })
            }
            Err(error @ ReportError::Newer(_)) => {
                NEWER.call_once(|| tracing::error!("a server keeps its report, since {error}"));
                JobEnd::Failed
            }
            Err(error) => {
                tracing::error!(error = ?error.to_string(), "refused a server's report");
                JobEnd::Refused
            }
        }
    }

    fn answer(&mut self, bytes: &[u8]) -> JobEnd {
        self.counts.queries.fetch_add(1, Ordering::Relaxed);
        let answer = match serde_json::from_slice(bytes) {
            Ok(Query::Boards { physics }) => self.with(|it| Ok(serde_json::to_vec(&it.boards(&physics)?)?)),
            Ok(Query::Page { table, player }) if table == RATINGS || Board::is_key(&table) => {
                self.with(|it| Ok(serde_json::to_vec(&it.page(&table, player)?)?))
            }
            Ok(Query::Ghost { board }) if Board::is_key(&board) => {
                self.with(|it| Ok(it.ghost(&board)?.unwrap_or_default()))
            }
            _ => return JobEnd::Refused,
        };
        answer.map_or(JobEnd::Failed, JobEnd::Answer)
    }
}

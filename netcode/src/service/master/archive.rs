//! Passes servers' submissions and players' queries to the game's archive, and its answers back.

use std::collections::BTreeMap;

use super::connections::Connections;
use crate::LinkId;
use crate::limits::MAX_SUBMISSION_BYTES;
use crate::online::MasterError;
use crate::wire::master::FromMaster;
use crate::wire::submission::{Part, SubmissionId, Verdict};

/// What may wait for the archive. Past that a server is told to try later, and a player that the master is busy.
const MAX_STORES: usize = 1024;
const MAX_STORE_BYTES: usize = 64 << 20;
const MAX_QUERIES: usize = 64;
/// The pieces that one link may have sent of submissions which are not yet whole.
const MAX_PARTIAL: usize = 4;

/// Tells an [`Archive`]'s jobs apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct JobId(pub u64);

/// What a game keeps at its master for good, such as leaderboards. The master knows nothing of what the bytes mean.
///
/// None of its methods may block, so do the work on another thread. Each job must end, with one [`JobEnd`].
pub trait Archive: Send {
    /// Begins to store a [`Submission`](crate::server::Submission) from an enrolled server. The same bytes come again
    /// whenever the server has not heard that they were stored, perhaps to another master, and must then change nothing.
    fn store(&mut self, job: JobId, submission: Vec<u8>);
    /// Begins to answer an [`Enquiry::query`](crate::online::Enquiry::query), which anyone may send.
    fn query(&mut self, job: JobId, query: Vec<u8>);
    /// A job that has ended.
    fn poll(&mut self) -> Option<(JobId, JobEnd)>;
}

/// How an [`Archive`]'s job has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum JobEnd {
    /// The submission would survive a kill, so the server may forget it.
    Stored,
    /// To a query, of at most [`MAX_SUBMISSION_BYTES`].
    Answer(Vec<u8>),
    /// The bytes make no sense, and never will. A server drops its submission.
    Refused,
    /// It cannot be done just now. A server sends its submission again.
    Failed,
}

/// A message for the archive that has passed the checks of its link.
pub(super) enum ArchiveRequest {
    Store(SubmissionId, Vec<u8>),
    Query(Vec<u8>),
}

/// Puts one link's submissions together.
#[derive(Default)]
pub(super) struct Assembly(BTreeMap<SubmissionId, Vec<u8>>);

impl Assembly {
    /// Returns the submission that `part` completes.
    pub(super) fn add(&mut self, part: Part) -> Result<Option<ArchiveRequest>, MasterError> {
        let mut bytes = self.0.remove(&part.id).unwrap_or_default();
        bytes.extend(part.bytes);
        if bytes.len() > MAX_SUBMISSION_BYTES || self.0.len() >= MAX_PARTIAL {
            return Err(MasterError::Protocol);
        }
        if part.is_last {
            return Ok(Some(ArchiveRequest::Store(part.id, bytes)));
        }
        self.0.insert(part.id, bytes);
        Ok(None)
    }
}

#[derive(Default)]
pub(super) struct ArchiveJobs {
    pub(super) archive: Option<Box<dyn Archive>>,
    started: u64,
    /// Each with its size.
    stores: BTreeMap<JobId, (LinkId, SubmissionId, usize)>,
    queries: BTreeMap<JobId, LinkId>,
}

impl ArchiveJobs {
    pub(super) fn is_idle(&self) -> bool {
        self.stores.is_empty() && self.queries.is_empty()
    }

    /// Starts the jobs that have come, and answers those that have ended.
    pub(super) fn update(&mut self, connections: &mut Connections) {
        for (link, request) in std::mem::take(&mut connections.for_archive) {
            if let Err(refusal) = self.start(link, request) {
                connections.send(link, &refusal);
            }
        }
        while let Some((job, end)) = self.archive.as_mut().and_then(|archive| archive.poll()) {
            if let Some((link, id, _)) = self.stores.remove(&job) {
                let verdict = match end {
                    JobEnd::Stored => Verdict::Stored,
                    JobEnd::Refused => Verdict::Refused,
                    JobEnd::Answer(_) | JobEnd::Failed => Verdict::Later,
                };
                connections.send(link, &FromMaster::Submitted(id, verdict));
            } else if let Some(link) = self.queries.remove(&job) {
                let reply = match end {
                    JobEnd::Answer(bytes) if bytes.len() <= MAX_SUBMISSION_BYTES => FromMaster::Reply(bytes),
                    JobEnd::Refused => FromMaster::Denied(MasterError::Protocol),
                    _ => FromMaster::Denied(MasterError::NoArchive),
                };
                connections.send(link, &reply);
            }
        }
    }

    fn start(&mut self, link: LinkId, request: ArchiveRequest) -> Result<(), Box<FromMaster>> {
        self.started += 1;
        let job = JobId(self.started);
        let has_room = self.stores.len() < MAX_STORES
            && self.stores.values().map(|(.., bytes)| bytes).sum::<usize>() < MAX_STORE_BYTES;
        let refusal = match (request, &mut self.archive) {
            (ArchiveRequest::Store(id, bytes), Some(archive)) if has_room => {
                self.stores.insert(job, (link, id, bytes.len()));
                archive.store(job, bytes);
                return Ok(());
            }
            (ArchiveRequest::Query(bytes), Some(archive)) if self.queries.len() < MAX_QUERIES => {
                self.queries.insert(job, link);
                archive.query(job, bytes);
                return Ok(());
            }
            (ArchiveRequest::Store(id, _), _) => FromMaster::Submitted(id, Verdict::Later),
            (ArchiveRequest::Query(_), Some(_)) => FromMaster::Denied(MasterError::Busy),
            (ArchiveRequest::Query(_), None) => FromMaster::Denied(MasterError::NoArchive),
        };
        Err(Box::new(refusal))
    }
}

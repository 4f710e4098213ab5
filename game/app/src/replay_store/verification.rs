//! A replay being simulated again on another thread, to see whether its times can be trusted.

use std::sync::Arc;

use hairpin_room::{Replay, Unverified};

use crate::job::Job;

/// Dropping it stops the work.
pub(crate) struct Verification {
    job: Job<Option<Result<(), Unverified>>>,
    verdict: Option<Result<(), Unverified>>,
    _wanted: Arc<()>,
}

impl Verification {
    pub(crate) fn start(replay: Arc<Replay>) -> Self {
        let wanted = Arc::new(());
        let still = Arc::downgrade(&wanted);
        let job = Job::start(move || Some(replay.verify_while(|| still.strong_count() > 0)?.map(drop)));
        Self { job, verdict: None, _wanted: wanted }
    }

    pub(crate) fn verdict(&mut self) -> Option<&Result<(), Unverified>> {
        self.verdict = self.verdict.take().or_else(|| self.job.take().flatten());
        self.verdict.as_ref()
    }
}

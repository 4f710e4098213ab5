//! What one builder may cost the others. docs/PROTOCOL.md lists these.

use std::time::Duration;

use hairpin_content::{Edit, EditError, TrackDocument, Work};
use hairpin_netcode::Time;

/// People who may edit at one time.
pub const MAX_BUILDERS: usize = 8;
pub(super) const MOST_EDITS: usize = 10_000;
pub(super) const MOST_BATCH_BYTES: usize = 2 << 20;
/// For one batch. It moves every point of the longest track.
pub(super) const BATCH_WORK: Work = Work::at_most(2_500_000);
/// For a snapshot. It is more than the fullest track takes with every entry rewritten.
pub(super) const SNAPSHOT_WORK: Work = Work::at_most(8_000_000);
/// After this much, the rest waits for the next update, so that the links stay alive.
pub(super) const WORK_AN_UPDATE: usize = 200_000;
/// What a host does for one guest in a second, and how much of that a guest can save up.
const WORK_A_SECOND: f64 = 500_000.0;
const MOST_SAVED: Duration = Duration::from_secs(2);
/// Places of removed entries that a room keeps for undo.
pub(super) const MOST_REMOVED: usize = 20_000;

pub(super) fn check_batch(edits: &[Edit]) -> Result<(), EditError> {
    let fits = edits.len() <= MOST_EDITS && hairpin_netcode::to_bytes(&edits).len() <= MOST_BATCH_BYTES;
    if fits { Ok(()) } else { Err(EditError::TooMuchAtOnce) }
}

pub(super) fn forget_excess(document: &mut TrackDocument) {
    if document.removed_entries() > MOST_REMOVED {
        document.forget_removed_entries();
    }
}

/// A guest's share of the host's time. Work is paid for once it is done, and the next waits until it has been.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Budget {
    paid_at: Time,
}

impl Budget {
    pub(super) fn allows(self, now: Time) -> bool {
        self.paid_at <= now + MOST_SAVED
    }

    pub(super) fn spend(&mut self, now: Time, work: usize) {
        self.paid_at = self.paid_at.max(now) + Duration::from_secs_f64(work as f64 / WORK_A_SECOND);
    }
}

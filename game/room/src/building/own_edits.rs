//! This player's batches. Confirmed ones are kept too, since the next host may not have had them.

use std::collections::VecDeque;
use std::mem::discriminant;
use std::sync::Arc;

use hairpin_content::Edit;

use super::confirmed::Progress;
use super::message::Batch;

/// Confirmed batches are forgotten once all take this many bytes on the wire: half an hour of dragging a point.
const MOST_KEPT_BYTES: usize = 1 << 20;

#[derive(Default)]
pub(super) struct OwnEdits {
    /// Oldest first, each with its size.
    batches: VecDeque<(Arc<Batch>, usize)>,
    bytes: usize,
    /// The numbers of the newest batch, of the newest that any host has been given, and the present one.
    newest: u64,
    ever_sent: u64,
    sent: u64,
    forgotten: u64,
    progress: Progress,
    /// See [`BuildingView::lost`](super::BuildingView::lost).
    pub(super) lost: u32,
}

impl OwnEdits {
    /// It takes the place of a batch that is still here and sets only the same things, as each frame of a drag does.
    pub(super) fn push(&mut self, edits: Vec<Edit>) {
        let is_outdated = |(last, _): &mut (Arc<Batch>, usize)| {
            last.number > self.ever_sent
                && last.edits.len() == edits.len()
                && last.edits.iter().zip(&edits).all(|(old, new)| overwrites(new, old))
        };
        self.bytes -= self.batches.pop_back_if(is_outdated).map_or(0, |(_, bytes)| bytes);
        self.newest = self.newest.max(self.progress.last).saturating_add(1);
        let batch = Batch { number: self.newest, edits };
        let bytes = hairpin_netcode::to_bytes(&batch).len();
        self.bytes += bytes;
        self.batches.push_back((Arc::new(batch), bytes));
    }

    /// Call it whenever the confirmed track has changed. After a change of host it may have gone back.
    pub(super) fn confirm(&mut self, progress: Progress) {
        let is_gone = progress.last < self.forgotten;
        let refusals = progress.refused.saturating_sub(self.progress.refused);
        self.lost = self.lost.saturating_add(refusals).saturating_add(is_gone.into());
        (self.progress, self.forgotten) = (progress, self.forgotten.min(progress.last));
        while self.bytes > MOST_KEPT_BYTES
            && let Some((batch, bytes)) =
                self.batches.pop_front_if(|(batch, _)| batch.number <= progress.last)
        {
            (self.bytes, self.forgotten) = (self.bytes - bytes, batch.number);
        }
    }

    pub(super) fn last_confirmed(&self) -> u64 {
        self.progress.last
    }

    pub(super) fn unconfirmed(&self) -> Vec<Arc<Batch>> {
        self.after(self.progress.last).cloned().collect()
    }

    /// For a new stream or a new host.
    pub(super) fn send_again(&mut self) {
        self.sent = 0;
    }

    pub(super) fn next_unsent(&mut self) -> Option<Arc<Batch>> {
        let batch = self.after(self.sent.max(self.progress.last)).next()?.clone();
        (self.sent, self.ever_sent) = (batch.number, self.ever_sent.max(batch.number));
        Some(batch)
    }

    fn after(&self, number: u64) -> impl Iterator<Item = &Arc<Batch>> {
        let first = self.batches.partition_point(|(batch, _)| batch.number <= number);
        self.batches.range(first..).map(|(batch, _)| batch)
    }
}

/// Whether `new` leaves no trace of `old`.
fn overwrites(new: &Edit, old: &Edit) -> bool {
    match (new, old) {
        (Edit::MovePoint { id, .. }, Edit::MovePoint { id: other, .. }) => id == other,
        (Edit::ChangePoint { id, change }, Edit::ChangePoint { id: other, change: old }) => {
            id == other && discriminant(change) == discriminant(old)
        }
        (Edit::ChangeItem { id, .. }, Edit::ChangeItem { id: other, .. }) => id == other,
        (
            Edit::InsertPoint { .. }
            | Edit::RemovePoint(_)
            | Edit::AddItem { .. }
            | Edit::RemoveItem(_)
            | Edit::Restore(_),
            _,
        ) => false,
        // The rest each set one top-level key.
        _ => discriminant(new) == discriminant(old),
    }
}

//! What a machine holds of the work, whether it is the host or a guest.

use super::confirmed::{Author, Confirmed};
use super::own_edits::OwnEdits;

pub(super) struct Replica {
    /// The [`BuildingView::id`](super::BuildingView::id).
    pub(super) id: u64,
    pub(super) author: Author,
    /// None until it has arrived.
    pub(super) confirmed: Option<Confirmed>,
    pub(super) revision: u64,
    pub(super) own: OwnEdits,
}

impl Replica {
    pub(super) fn replace(&mut self, confirmed: Confirmed) {
        self.confirmed = Some(confirmed);
        self.note_change();
    }

    /// Call it after each change to `confirmed`.
    pub(super) fn note_change(&mut self) {
        self.revision += 1;
        self.confirmed.iter().for_each(|confirmed| self.own.confirm(confirmed.progress(self.author)));
    }
}

//! Delivers what a game wants its master to keep, such as results, at least once.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use crate::limits::{MAX_SUBMISSION_BYTES, MAX_UNSENT_BYTES};
use crate::wire::submission::{Part, SubmissionId, Verdict};
use crate::{RoomId, Time};

/// Like their bytes, their number is bounded, since the list is searched in a room's tick.
const MAX_UNSENT: usize = 4096;
const PART_BYTES: usize = 16 << 10;
/// What may be sent until the master next confirms a report. Reports share the stream, and must not be held up.
const WINDOW_BYTES: usize = 64 << 10;
/// A message counts as at least this, which keeps the server within the master's limit on their rate.
const LEAST_COST: usize = 2 << 10;
/// After the master could not store one.
const RETRY_PAUSE: Duration = Duration::from_secs(2);
/// The longest that a room's players are kept waiting. It is well within the time after which they look for another
/// server.
const LONGEST_HOLD: Duration = Duration::from_millis(750);

/// Bytes for the master's [`Archive`](crate::master::Archive), which may be handed them more than once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    /// At most [`MAX_SUBMISSION_BYTES`].
    pub bytes: Vec<u8>,
    /// The room sends its players nothing until the master has stored it or, with no master in reach, until the
    /// [`Spool`] has it. So they are not shown a result that a kill could still lose. They wait for 0.75 s at most.
    pub holds_room: bool,
}

/// Where submissions outlive the server until the master has them. None of its methods may block.
pub trait Spool: Send {
    /// Begins to write one.
    fn keep(&mut self, id: SubmissionId, bytes: Arc<[u8]>);
    /// The master has it.
    fn forget(&mut self, id: SubmissionId);
    /// What has happened since the last call.
    fn poll(&mut self) -> Option<SpoolEvent>;
}

/// What a [`Spool`] reports.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SpoolEvent {
    /// It would now survive a kill.
    Kept(SubmissionId),
    /// It has lain there for a while, perhaps since an earlier server. Report it again and again until it is forgotten:
    /// a server that already has it, or has no space for it, passes it over.
    Found(Arc<[u8]>),
}

struct Unsent {
    id: SubmissionId,
    bytes: Arc<[u8]>,
    /// How many of them have been sent on the present link.
    sent: usize,
    not_before: Time,
    is_kept: bool,
}

struct Hold {
    room: RoomId,
    id: SubmissionId,
    since: Time,
}

#[derive(Default)]
pub(super) struct Submissions {
    /// Oldest first.
    unsent: VecDeque<Unsent>,
    unsent_bytes: usize,
    holds: Vec<Hold>,
    pub(super) spool: Option<Box<dyn Spool>>,
    window: usize,
    /// The master's last verdict was [`Verdict::Later`].
    is_put_off: bool,
}

impl Submissions {
    pub(super) fn len(&self) -> usize {
        self.unsent.len()
    }

    pub(super) fn add(&mut self, room: RoomId, Submission { bytes, holds_room }: Submission, now: Time) {
        if !(1..=MAX_SUBMISSION_BYTES).contains(&bytes.len()) {
            return tracing::error!(
                bytes = bytes.len(),
                "a submission is empty or too large, and is dropped"
            );
        }
        let (id, bytes) = (SubmissionId::of(&bytes), Arc::<[u8]>::from(bytes));
        self.spool.iter_mut().for_each(|spool| spool.keep(id, bytes.clone()));
        if !self.queue(id, bytes, false, holds_room) && self.spool.is_none() {
            tracing::error!(
                "too much is waiting for the master, and there is no spool; a submission is dropped"
            );
        }
        self.holds.extend(holds_room.then_some(Hold { room, id, since: now }));
    }

    /// False if there is no space for it. Half of the space is only for urgent ones.
    fn queue(&mut self, id: SubmissionId, bytes: Arc<[u8]>, is_kept: bool, is_urgent: bool) -> bool {
        let share = if is_urgent { 1 } else { 2 };
        let fits = self.unsent.len() < MAX_UNSENT / share
            && self.unsent_bytes + bytes.len() <= MAX_UNSENT_BYTES / share;
        if fits && self.unsent.iter().all(|unsent| unsent.id != id) {
            self.unsent_bytes += bytes.len();
            self.unsent.push_back(Unsent { id, bytes, sent: 0, not_before: Time::default(), is_kept });
        }
        fits
    }

    pub(super) fn poll_spool(&mut self) {
        while let Some(event) = self.spool.as_mut().and_then(|spool| spool.poll()) {
            match event {
                SpoolEvent::Kept(id) => self
                    .unsent
                    .iter_mut()
                    .rev()
                    .find(|it| it.id == id)
                    .into_iter()
                    .for_each(|it| it.is_kept = true),
                SpoolEvent::Found(bytes) if (1..=MAX_SUBMISSION_BYTES).contains(&bytes.len()) => {
                    _ = self.queue(SubmissionId::of(&bytes), bytes, true, false)
                }
                SpoolEvent::Found(_) => {}
            }
        }
    }

    /// Lets go of the rooms whose submissions are safe, or that have waited for long enough.
    pub(super) fn release_rooms(&mut self, now: Time, is_listed: bool) {
        let spool_is_enough = !is_listed || self.is_put_off;
        self.holds.retain(|hold| {
            let Some(unsent) = self.unsent.iter().rev().find(|unsent| unsent.id == hold.id) else {
                return false;
            };
            let is_all_it_can_be = spool_is_enough && (unsent.is_kept || self.spool.is_none());
            !is_all_it_can_be && now - hold.since < LONGEST_HOLD
        });
    }

    pub(super) fn holds(&self, room: RoomId) -> bool {
        self.holds.iter().any(|hold| hold.room == room)
    }

    pub(super) fn holds_any(&self) -> bool {
        !self.holds.is_empty()
    }

    pub(super) fn is_delivering(&self, is_listed: bool) -> bool {
        self.holds_any() || is_listed && !self.is_put_off && !self.unsent.is_empty()
    }

    /// There is a new link, which has carried nothing yet.
    pub(super) fn start_again(&mut self) {
        self.unsent.iter_mut().for_each(|unsent| (unsent.sent, unsent.not_before) = (0, Time::default()));
        (self.window, self.is_put_off) = (0, false);
    }

    /// The master has read the stream up to a report.
    pub(super) fn open_window(&mut self) {
        self.window = WINDOW_BYTES;
    }

    /// The next piece to send. A small submission that holds a room goes first, whatever the window.
    pub(super) fn next_part(&mut self, now: Time) -> Option<Part> {
        let is_due = |it: &Unsent| it.sent < it.bytes.len() && now >= it.not_before;
        let urgent = self.holds.iter().find_map(|hold| {
            self.unsent
                .iter()
                .rposition(|it| it.id == hold.id && is_due(it) && it.bytes.len() <= WINDOW_BYTES)
        });
        let index = match urgent {
            None if self.window == 0 => return None,
            // One that is begun is finished first, so the master never holds the pieces of many.
            None => (self.unsent.iter().position(|it| is_due(it) && it.sent > 0))
                .or_else(|| self.unsent.iter().position(is_due))?,
            Some(index) => index,
        };
        let unsent = &mut self.unsent[index];
        let bytes = unsent.bytes[unsent.sent..].chunks(PART_BYTES).next()?.to_vec();
        unsent.sent += bytes.len();
        self.window = self.window.saturating_sub(bytes.len().max(LEAST_COST));
        Some(Part { id: unsent.id, bytes, is_last: unsent.sent == unsent.bytes.len() })
    }

    pub(super) fn hear(&mut self, now: Time, id: SubmissionId, verdict: Verdict) {
        let Some(index) = self.unsent.iter().position(|unsent| unsent.id == id) else { return };
        let was_put_off = std::mem::replace(&mut self.is_put_off, verdict == Verdict::Later);
        match verdict {
            Verdict::Later => {
                if !was_put_off {
                    tracing::warn!("the master cannot store results just now; they are kept and sent again");
                }
                // To the back, so that one which keeps failing holds up no other.
                let again = self.unsent.remove(index).map(|it| Unsent {
                    sent: 0,
                    not_before: now + RETRY_PAUSE,
                    ..it
                });
                return self.unsent.extend(again);
            }
            Verdict::Refused => tracing::error!(%id, "the master has refused a submission; its log says why"),
            Verdict::Stored => {}
        }
        self.unsent_bytes -= self.unsent.remove(index).map_or(0, |unsent| unsent.bytes.len());
        self.spool.iter_mut().for_each(|spool| spool.forget(id));
    }
}

//! A server's link to its master: proving its key, and saying how it is.

use std::net::SocketAddr;
use std::time::Duration;

use super::submissions::Submissions;
use super::{Membership, Submission};
use crate::core::identity::Purpose;
use crate::online::master_link::{MasterEvent, MasterLink};
use crate::online::{MasterAddress, MasterError};
use crate::transport::link::Outbox;
use crate::wire::master::{FromMaster, Report, ToMaster};
use crate::{Identity, LinkEvent, LinkId, PublicKey, RoomId, Time};

/// Between two reports, and before one that has news.
const REPORT_INTERVAL: Duration = Duration::from_millis(400);
const NEWS_INTERVAL: Duration = Duration::from_millis(100);
const MASTER_PATIENCE: Duration = Duration::from_millis(1500);
/// After a refusal, which will not change by itself.
const RETRY_PAUSE: Duration = Duration::from_secs(2);

/// How a server stands with its master. Its rooms go on whatever it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// No master answers.
    Calling,
    /// The master has read its last report.
    Listed,
    /// The master will not have it, or is not the one that it should be.
    Refused(MasterError),
    /// The master has said that it is shutting down.
    MasterLeft,
}

pub(super) struct Registration {
    master_link: MasterLink,
    key: Identity,
    pub(super) standing: Standing,
    is_enrolled: bool,
    last: Option<(Report, Time)>,
    pub(super) submissions: Submissions,
}

impl Registration {
    pub(super) fn new(membership: Membership) -> Self {
        let master_link = MasterLink::new(membership.master_address(), MASTER_PATIENCE);
        Self {
            master_link,
            key: membership.key,
            standing: Standing::Calling,
            is_enrolled: false,
            last: None,
            submissions: Submissions::default(),
        }
    }

    pub(super) fn owns(&self, link: LinkId) -> bool {
        self.master_link.owns(link)
    }

    pub(super) fn master_address(&self) -> MasterAddress {
        self.master_link.master.clone()
    }

    pub(super) fn master_reached(&self) -> Option<SocketAddr> {
        self.master_link.reached
    }

    pub(super) fn set_key(&mut self, key: Identity) {
        (self.key, self.is_enrolled) = (key, false);
        self.master_link.rest_until(Time::default());
    }

    pub(super) fn set_addresses(&mut self, addresses: &[SocketAddr]) {
        addresses.clone_into(&mut self.master_link.master.addresses);
    }

    /// Sends `report` if it is news or the last is old, and returns whether it did. `own` is the key of the
    /// server's transport.
    pub(super) fn update(&mut self, outbox: &mut Outbox, now: Time, own: PublicKey, report: Report) -> bool {
        self.master_link.update(outbox, now);
        self.submissions.poll_spool();
        if !self.master_link.is_open() {
            (self.is_enrolled, self.last) = (false, None);
            if self.standing == Standing::Listed {
                self.set_standing(Standing::Calling);
            }
            return false;
        }
        if !std::mem::replace(&mut self.is_enrolled, true) {
            let signature = self.key.sign(Purpose::Enrolment, &(own, self.master_link.master.key));
            self.master_link.send(outbox, &ToMaster::Enrol(self.key.public_key(), signature));
        }
        let is_due = self.last.as_ref().is_none_or(|(last, sent)| {
            let is_news = last.rooms != report.rooms
                || last.server.draining != report.server.draining
                || !report.refused.is_empty();
            now - *sent >= if is_news { NEWS_INTERVAL } else { REPORT_INTERVAL }
        });
        if is_due {
            self.master_link.send(outbox, &ToMaster::Report(report.clone()));
            self.last = Some((report, now));
        }
        self.send_submissions(outbox, now);
        is_due
    }

    /// Takes a room's new submissions. Returns whether the room must still wait for one of them to be safe.
    pub(super) fn submit(
        &mut self,
        outbox: &mut Outbox,
        now: Time,
        room: RoomId,
        new: impl Iterator<Item = Submission>,
    ) -> bool {
        if new.map(|submission| self.submissions.add(room, submission, now)).count() > 0 {
            self.send_submissions(outbox, now);
        }
        if self.submissions.holds_any() {
            self.submissions.poll_spool();
            self.submissions.release_rooms(now, self.standing == Standing::Listed);
        }
        self.submissions.holds(room)
    }

    fn send_submissions(&mut self, outbox: &mut Outbox, now: Time) {
        while self.is_enrolled
            && self.master_link.is_open()
            && let Some(part) = self.submissions.next_part(now)
        {
            self.master_link.send(outbox, &ToMaster::Submit(part));
        }
    }

    pub(super) fn send(&self, outbox: &mut Outbox, message: &ToMaster) {
        self.master_link.send(outbox, message);
    }

    /// Returns what the master has said, if that concerns the rooms.
    pub(super) fn handle(&mut self, outbox: &mut Outbox, now: Time, event: LinkEvent) -> Option<FromMaster> {
        match self.master_link.handle(outbox, now, event)? {
            MasterEvent::Opened => {
                (self.is_enrolled, self.last) = (false, None);
                self.submissions.start_again();
            }
            MasterEvent::Message(FromMaster::Noted) => {
                self.submissions.open_window();
                self.set_standing(Standing::Listed);
            }
            MasterEvent::Message(FromMaster::Submitted(id, verdict)) => {
                self.submissions.hear(now, id, verdict)
            }
            MasterEvent::Message(FromMaster::Goodbye) => {
                self.master_link.disconnect(outbox);
                self.set_standing(Standing::MasterLeft);
            }
            MasterEvent::Message(order) => return Some(order),
            MasterEvent::Failed(error) => {
                self.master_link.rest_until(now + RETRY_PAUSE);
                self.set_standing(Standing::Refused(error));
            }
        }
        None
    }

    fn set_standing(&mut self, standing: Standing) {
        match &standing {
            _ if standing == self.standing => {}
            Standing::Listed => tracing::info!("listed by the master"),
            Standing::Refused(error) => tracing::error!("not listed: {error}"),
            Standing::Calling | Standing::MasterLeft => tracing::warn!("lost the master; the rooms go on"),
        }
        self.standing = standing;
    }

    pub(super) fn leave(&mut self, outbox: &mut Outbox) {
        self.master_link.send(outbox, &ToMaster::Goodbye);
        self.master_link.disconnect(outbox);
    }
}

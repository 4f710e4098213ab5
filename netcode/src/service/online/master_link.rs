//! Keeps one link to a master open, for a player or a server.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use super::{MasterAddress, MasterError};
use crate::limits::MAX_VERSION_CHARS;
use crate::transport::link::Outbox;
use crate::wire::master::{self, FromMaster, ToMaster, Unreadable};
use crate::{LinkEvent, LinkId, Time, clean_text};

const REDIAL_INTERVAL: Duration = Duration::from_millis(500);
const CALL_TIMEOUT: Duration = Duration::from_secs(4);

pub(crate) enum MasterEvent {
    Opened,
    Message(FromMaster),
    /// The link has been closed. Dialling goes on for as long as [`MasterLink::update`] is called.
    Failed(MasterError),
}

pub(crate) struct MasterLink {
    pub(crate) master: MasterAddress,
    /// A master answers every message, so after this much silence it is gone.
    patience: Duration,
    calls: BTreeMap<LinkId, Time>,
    open: Option<(LinkId, Time)>,
    /// The address at which a master last accepted a link.
    pub(crate) reached: Option<SocketAddr>,
    next_dial: Time,
}

impl MasterLink {
    pub(crate) fn new(master: MasterAddress, patience: Duration) -> Self {
        Self {
            master,
            patience,
            calls: BTreeMap::new(),
            open: None,
            reached: None,
            next_dial: Time::default(),
        }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub(crate) fn owns(&self, link: LinkId) -> bool {
        self.calls.contains_key(&link) || self.open.is_some_and(|(own, _)| own == link)
    }

    pub(crate) fn update(&mut self, outbox: &mut Outbox, now: Time) {
        if self.open.is_some_and(|(_, heard)| now - heard > self.patience) {
            self.disconnect(outbox);
        }
        for (link, _) in self.calls.extract_if(.., |_, since| now - *since > CALL_TIMEOUT) {
            outbox.close(link);
        }
        if self.open.is_none() && now >= self.next_dial {
            self.next_dial = now + REDIAL_INTERVAL;
            self.calls.extend(self.master.addresses.iter().map(|address| (outbox.dial(*address), now)));
        }
    }

    /// Does not dial again before this time.
    pub(crate) fn rest_until(&mut self, time: Time) {
        self.next_dial = time;
    }

    pub(crate) fn disconnect(&mut self, outbox: &mut Outbox) {
        let links = std::mem::take(&mut self.calls).into_iter().chain(self.open.take());
        links.for_each(|(link, _)| outbox.close(link));
    }

    pub(crate) fn send(&self, outbox: &mut Outbox, message: &ToMaster) {
        if let Some((link, _)) = self.open {
            outbox.message(link, &master::marked(message));
        }
    }

    /// Takes an event of a link that it [owns](Self::owns).
    pub(crate) fn handle(&mut self, outbox: &mut Outbox, now: Time, event: LinkEvent) -> Option<MasterEvent> {
        let failure = match event {
            LinkEvent::Opened(_, _, key) if self.master.key.is_some_and(|expected| expected != key) => {
                MasterError::OtherIdentity(key)
            }
            LinkEvent::Opened(link, address, key) => {
                self.calls.remove(&link);
                self.disconnect(outbox);
                (self.open, self.reached, self.master.key) = (Some((link, now)), Some(address), Some(key));
                return Some(MasterEvent::Opened);
            }
            LinkEvent::Message(link, bytes) => match master::read(&bytes) {
                Ok(FromMaster::Denied(MasterError::Version(version))) => {
                    MasterError::Version(clean_text(&version, MAX_VERSION_CHARS))
                }
                Ok(FromMaster::Denied(error)) => error,
                Ok(message) => {
                    self.open = Some((link, now));
                    return Some(MasterEvent::Message(message));
                }
                Err(Unreadable::Unmarked) => MasterError::NotAMaster,
                Err(Unreadable::Protocol) => MasterError::Protocol,
            },
            LinkEvent::Closed(link) => {
                self.calls.remove(&link);
                self.open.take_if(|(own, _)| *own == link);
                return None;
            }
            LinkEvent::Datagram(..) | LinkEvent::Path(..) | LinkEvent::Relay(..) => return None,
        };
        self.disconnect(outbox);
        Some(MasterEvent::Failed(failure))
    }
}

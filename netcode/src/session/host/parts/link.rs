//! One link to another part of the room.

use std::sync::Arc;

use crate::core::ids::Epoch;
use crate::core::parts::{FormerPart, SharedMatch};
use crate::core::time::TickClock;
use crate::limits::{DATAGRAMS_PER_SECOND, PART_MESSAGES_PER_SECOND};
use crate::session::link_estimator::LinkEstimator;
use crate::session::sample_feed::SampleFeed;
use crate::transport::link::Outbox;
use crate::wire::Malformed;
use crate::wire::parts::{PartDatagram, Phase, Running, ToPart};
use crate::wire::samples::SampleAck;
use crate::{LinkCommand, LinkId, RateLimit, Time};

/// What the other end has been sent.
#[derive(Default)]
pub(super) struct Told {
    pub(super) status: Option<(SharedMatch, Phase)>,
    pub(super) lobby_serial: Option<u64>,
    /// All entries, so that it now needs only their changes.
    pub(super) entries: bool,
    pub(super) former_parts: Option<Arc<Vec<FormerPart>>>,
    pub(super) subscription: Vec<[i32; 3]>,
}

pub(super) struct PartLink {
    pub(super) estimator: LinkEstimator,
    /// Of the other part, when the link was made.
    pub(super) epoch: Epoch,
    pub(super) told: Told,
    /// What it has said of its match, and that match's setup.
    pub(super) status: Option<(SharedMatch, Phase)>,
    pub(super) setup: Vec<u8>,
    /// Its clock in that match.
    pub(super) clock: Option<TickClock>,
    /// The chunks that its players are in, sorted.
    pub(super) subscription: Vec<[i32; 3]>,
    pub(super) samples: SampleFeed,
    /// Of the samples that it has sent.
    pub(super) ack: Option<SampleAck>,
    gathered: Vec<u8>,
    messages: RateLimit,
    datagrams: RateLimit,
}

impl PartLink {
    pub(super) fn new(link: LinkId, epoch: Epoch, now: Time) -> Self {
        Self {
            estimator: LinkEstimator::new(link, now),
            epoch,
            told: Told::default(),
            status: None,
            setup: Vec::new(),
            clock: None,
            subscription: Vec::new(),
            samples: SampleFeed::default(),
            ack: None,
            gathered: Vec::new(),
            messages: RateLimit::new(PART_MESSAGES_PER_SECOND, 4 * PART_MESSAGES_PER_SECOND),
            datagrams: RateLimit::new(DATAGRAMS_PER_SECOND, DATAGRAMS_PER_SECOND),
        }
    }

    /// How far it is with this match, if that is the one that it has.
    pub(super) fn phase_in(&self, shared_match: SharedMatch) -> Option<Phase> {
        self.status.filter(|(theirs, _)| *theirs == shared_match).map(|(_, phase)| phase)
    }

    pub(super) fn tell(&self, outbox: &mut Outbox, message: &ToPart) {
        message
            .pieces()
            .into_iter()
            .for_each(|piece| outbox.push(LinkCommand::Message(self.estimator.link, piece)));
    }

    pub(super) fn send(&mut self, now: Time, outbox: &mut Outbox, running: Option<Running>) {
        self.estimator.send(now, outbox, &PartDatagram { ack: self.ack, running });
    }

    /// Takes a piece of a message, and returns the message once it is whole.
    pub(super) fn message(&mut self, now: Time, piece: &[u8]) -> Result<Option<ToPart>, Malformed> {
        self.estimator.hear(now);
        if self.messages.allow(now) { ToPart::gather(&mut self.gathered, piece) } else { Err(Malformed) }
    }

    /// Takes a datagram, and returns what it says of a running match.
    pub(super) fn datagram(&mut self, now: Time, bytes: &[u8]) -> Option<Running> {
        let (header, body) = self.datagrams.allow(now).then(|| PartDatagram::decode(bytes).ok())??;
        self.estimator.receive(now, header);
        body.ack.into_iter().for_each(|ack| self.samples.acknowledge(ack));
        body.running
    }
}

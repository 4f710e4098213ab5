//! Sends one receiver, a guest or another part, each new sample of the objects that it is shown.
//!
//! Only an object's newest sample is of any use, so a loss is mended by sending that, whichever one was lost.

use std::time::Duration;

use crate::core::motion::Sample;
use crate::session::link_estimator::{HEARTBEAT, LinkEstimator};
use crate::wire::samples::{LONGEST_SAMPLE_BYTES, SampleAck, SampleWriter};
use crate::{Tick, Time};

/// What is left of a datagram for samples, if it has little else.
pub(crate) const SAMPLE_BYTES: usize = crate::limits::MAX_DATAGRAM_BYTES - 60;
/// Packets to one receiver in a round. Any further samples wait for the next.
pub(crate) const MOST_PACKETS: usize = 6;
/// An acknowledgement is overdue after a round trip and this.
const PATIENCE: Duration = HEARTBEAT.saturating_mul(2);

struct Shown {
    id: u32,
    /// False once it is to be taken away.
    is_wanted: bool,
    /// The tick of the sample that was last sent.
    sent: Option<Tick>,
    /// Its packet, and when that went, until it is acknowledged.
    in_flight: Option<(u8, Time)>,
}

#[derive(Default)]
pub(crate) struct SampleFeed {
    /// In the order of their ids.
    shown: Vec<Shown>,
    sequence: u8,
}

impl SampleFeed {
    /// The receiver has dropped all that it was sent.
    pub(crate) fn forget(&mut self) {
        self.shown.clear();
    }

    pub(crate) fn len(&self) -> usize {
        self.shown.len()
    }

    pub(crate) fn shows(&self, id: u32) -> bool {
        self.shown.binary_search_by_key(&id, |shown| shown.id).is_ok_and(|index| self.shown[index].is_wanted)
    }

    /// Sets the objects that are shown. The ids must rise.
    pub(crate) fn show(&mut self, ids: &[u32]) {
        self.shown.iter_mut().for_each(|shown| shown.is_wanted = false);
        let known = self.shown.len();
        for &id in ids {
            match self.shown[..known].binary_search_by_key(&id, |shown| shown.id) {
                Ok(index) => self.shown[index].is_wanted = true,
                Err(_) => self.shown.push(Shown { id, is_wanted: true, sent: None, in_flight: None }),
            }
        }
        if self.shown.len() > known {
            self.shown.sort_by_key(|shown| shown.id);
        }
    }

    pub(crate) fn acknowledge(&mut self, ack: SampleAck) {
        for shown in &mut self.shown {
            match shown.in_flight.and_then(|(sequence, _)| ack.has(sequence)) {
                Some(true) => shown.in_flight = None,
                Some(false) => {
                    shown.in_flight = shown.in_flight.map(|(sequence, _)| (sequence, Time::default()))
                }
                None => {}
            }
        }
    }

    /// The next packet of at most `room` bytes, if anything is due. Its ticks count from `tick`.
    pub(crate) fn next_packet<'a>(
        &mut self,
        (now, tick): (Time, Tick),
        link: &LinkEstimator,
        room: usize,
        sample_of: &dyn Fn(u32) -> Option<&'a Sample>,
    ) -> Option<Vec<u8>> {
        let (mut packet, sequence) = (None::<SampleWriter>, self.sequence);
        let patience = link.rtt().unwrap_or(PATIENCE) + PATIENCE;
        self.shown.retain_mut(|shown| {
            let sample = shown.is_wanted.then(|| sample_of(shown.id)).flatten();
            let is_lost = shown.in_flight.is_some_and(|(_, sent)| now - sent > patience);
            let is_due = shown.sent != sample.map(|sample| sample.tick) || is_lost;
            if is_due && packet.as_ref().map_or(1, SampleWriter::len) + LONGEST_SAMPLE_BYTES <= room {
                packet.get_or_insert_with(|| SampleWriter::new(sequence, tick)).add(shown.id, sample);
                (shown.sent, shown.in_flight) = (sample.map(|sample| sample.tick), Some((sequence, now)));
            }
            shown.is_wanted || shown.sent.is_some() || shown.in_flight.is_some()
        });
        self.sequence = sequence.wrapping_add(packet.is_some().into());
        packet.map(SampleWriter::finish)
    }
}

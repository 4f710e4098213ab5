//! Samples the network for the overlay's graphs.

use std::collections::VecDeque;
use std::time::Duration;

use hairpin_netcode::{Node, Time};

use crate::NetSample;
use crate::game::Hairpin;

const INTERVAL: Duration = Duration::from_millis(250);
const SAMPLES: usize = 120;

#[derive(Default)]
pub(super) struct NetSampler {
    pub(super) samples: VecDeque<NetSample>,
    sampled: Time,
    /// The node's totals at that time.
    received: u64,
    sent: u64,
    corrected: f64,
}

impl NetSampler {
    /// Returns whether a sample was due.
    pub(super) fn sample(&mut self, now: Time, node: &Node<Hairpin>) -> bool {
        let span = now - self.sampled;
        if span < INTERVAL {
            return false;
        }
        let (stats, link) = (node.stats(), node.link_quality());
        if self.samples.len() == SAMPLES {
            self.samples.pop_front();
        }
        self.samples.push_back(NetSample {
            ping_ms: link.map_or(0.0, |link| link.round_trip.as_secs_f32() * 1000.0),
            loss: link.map_or(0.0, |link| link.loss_down.max(link.loss_up)),
            down_bytes: (stats.bytes_received - self.received) as f32 / span.as_secs_f32(),
            up_bytes: (stats.bytes_sent - self.sent) as f32 / span.as_secs_f32(),
            correction_m: (stats.own_corrections.sum() - self.corrected) as f32,
        });
        (self.sampled, self.received, self.sent) = (now, stats.bytes_received, stats.bytes_sent);
        self.corrected = stats.own_corrections.sum();
        true
    }
}

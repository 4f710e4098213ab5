//! How well the netcode is doing.

use std::time::Duration;

use hdrhistogram::Histogram;

use crate::{Path, Time};

/// Counts since a node was made.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Stats {
    /// Ticks confirmed.
    pub ticks: u64,
    /// Times that the confirmed state turned out to differ from the host's.
    pub desyncs: u64,
    /// Ticks on which the host used another input than this guest had.
    pub late_inputs: u64,
    /// How far each update moved the predicted present position of this guest's objects, in the units of
    /// [`Pose`](crate::Pose).
    pub own_corrections: Samples,
    /// The same for all other objects.
    pub other_corrections: Samples,
    /// The milliseconds that [`Network::pump`](crate::Network::pump) worked, each time that it confirmed a
    /// tick: on a guest, a rollback and the new prediction.
    pub update_ms: Samples,
    /// Whole states received, other than that of tick zero.
    pub full_states: u64,
    /// Times that a new link to the same host replaced a lost one.
    pub reconnects: u64,
    /// Times that a player took over as host, or the room went on on another server.
    pub host_changes: u64,
    /// The longest wait between two confirmed ticks of a match.
    pub longest_stall: Duration,
    /// The most objects in one state.
    pub most_objects: usize,
    /// The most near objects of other servers that were shown at once.
    pub most_remote_objects: usize,
    /// Payload, without the transport's headers.
    pub bytes_received: u64,
    /// Payload, without the transport's headers.
    pub bytes_sent: u64,
    /// The part of `bytes_received` that told of far objects.
    pub far_bytes_received: u64,
    /// Ticks on which the host corrected an object for one beyond the horizon. They are not desyncs.
    pub edge_ticks: u64,
    /// How the link to the host last ran. On a host it is relayed if any guest's is.
    pub path: Path,
    lead_sum: f64,
    lead_count: u64,
    last_confirmed: Option<Time>,
}

impl Stats {
    /// The mean number of ticks by which inputs were sent ahead of need: the lead over the host beyond
    /// the time that they take to get there.
    pub fn lead_ticks(&self) -> f64 {
        self.lead_sum / self.lead_count.max(1) as f64
    }

    pub(crate) fn lead(&mut self, ticks: f64) {
        self.lead_sum += ticks;
        self.lead_count += 1;
    }

    pub(crate) fn confirm(&mut self, now: Time, objects: usize) {
        self.ticks += 1;
        self.most_objects = self.most_objects.max(objects);
        if let Some(last) = self.last_confirmed.replace(now) {
            self.longest_stall = self.longest_stall.max(now - last);
        }
    }

    pub(crate) fn end_match(&mut self) {
        self.last_confirmed = None;
    }
}

/// Many measurements, each kept to within 1%.
#[derive(Clone, Debug)]
pub struct Samples {
    histogram: Histogram<u64>,
    sum: f64,
}

/// Steps of the histogram in one unit.
const STEPS: f32 = 1e5;

impl Default for Samples {
    fn default() -> Self {
        Self { histogram: Histogram::new(2).expect("two digits are within its range"), sum: 0.0 }
    }
}

impl Samples {
    /// Adds one, from 0 to about 40,000.
    pub fn record(&mut self, value: f32) {
        let steps = (value * STEPS) as u32;
        self.sum += f64::from(steps) / f64::from(STEPS);
        // The histogram grows to fit any `u32`.
        let _ = self.histogram.record(steps.into());
    }

    /// The value that this share of all, from 0 to 1, does not exceed.
    pub fn quantile(&self, share: f64) -> f32 {
        self.histogram.value_at_quantile(share) as f32 / STEPS
    }

    /// How many of them do not exceed `value`.
    pub fn count_up_to(&self, value: f32) -> u64 {
        self.histogram.count_between(0, u64::from((value * STEPS) as u32))
    }

    /// The largest.
    pub fn max(&self) -> f32 {
        self.histogram.max() as f32 / STEPS
    }

    /// All of them added up.
    pub fn sum(&self) -> f64 {
        self.sum
    }
}

/// The state of a guest's link to its host.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LinkQuality {
    /// Smoothed.
    pub round_trip: Duration,
    /// The recent share of the host's datagrams that were lost.
    pub loss_down: f32,
    /// The recent share of this guest's datagrams that were lost.
    pub loss_up: f32,
}

//! A server's metrics.

use std::fmt;

use hairpin_netcode::online::ServerStatus;
use hairpin_netcode::server::Standing;
use hairpin_room::Dedicated;
use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, NoLabelSet};
use prometheus_client::metrics::MetricType;

use super::{counter, gauge};

/// A tick lasts 16.7 ms, and a server wakes for every second one.
const LATENESS_BUCKETS_MS: [f32; 8] = [1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 250.0];

#[derive(Debug)]
pub(crate) struct ServerFigures {
    status: ServerStatus,
    is_listed: bool,
    unsent: u32,
    /// Links to the other parts of its track days, and the cars that it follows on them.
    other_parts: (usize, usize),
    races: u32,
    ticks: u64,
    /// The sum in seconds, how many there are, and how many up to each bucket's bound.
    lateness: (f64, u64, [u64; LATENESS_BUCKETS_MS.len()]),
}

impl ServerFigures {
    pub(crate) fn of(server: &mut Dedicated, races: u32) -> Self {
        let (status, unsent) = (server.status(), server.unsent_reports() as u32);
        let is_listed = server.standing() == Some(&Standing::Listed);
        let other_parts = server.other_parts();
        let (ticks, lateness_ms) = server.ticks();
        let buckets = LATENESS_BUCKETS_MS.map(|bound| lateness_ms.count_up_to(bound));
        let lateness = (lateness_ms.sum() / 1000.0, lateness_ms.count_up_to(f32::MAX), buckets);
        Self { status, is_listed, unsent, other_parts, races, ticks, lateness }
    }
}

impl Collector for ServerFigures {
    fn encode(&self, mut encoder: DescriptorEncoder) -> fmt::Result {
        for (name, help, value) in [
            ("server_rooms", "Rooms that it hosts.", self.status.rooms),
            ("server_players", "Players in its rooms.", self.status.players),
            ("server_watchers", "Watchers of the rooms that it hosts or relays.", self.status.watchers),
            ("server_draining", "1 while it is shutting down.", self.status.draining.into()),
            ("server_listed", "1 while a master lists it.", self.is_listed.into()),
            ("server_part_links", "Links to the other parts of its track days.", self.other_parts.0 as u32),
            (
                "server_remote_cars",
                "Cars of those parts that are near its drivers.",
                self.other_parts.1 as u32,
            ),
            (
                "server_unsent_reports",
                "Reports of laps and races that the master has yet to store.",
                self.unsent,
            ),
        ] {
            gauge(&mut encoder, name, help, value)?;
        }
        counter(&mut encoder, "server_races", "Matches that came to their results.", self.races.into())?;
        counter(&mut encoder, "server_ticks", "Ticks of all rooms.", self.ticks)?;

        let ((sum, count, up_to), mut below) = (self.lateness, 0);
        let buckets = LATENESS_BUCKETS_MS
            .iter()
            .zip(up_to)
            .map(|(bound, up_to)| (f64::from(*bound) / 1000.0, up_to - std::mem::replace(&mut below, up_to)));
        let help = "How long after it fell due a room's update was done.";
        encoder
            .encode_descriptor("server_tick_lateness_seconds", help, None, MetricType::Histogram)?
            .encode_histogram::<NoLabelSet>(sum, count, &Vec::from_iter(buckets), None)
    }
}

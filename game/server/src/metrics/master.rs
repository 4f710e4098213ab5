//! A master's metrics.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use hairpin_netcode::master::{Counts, Master};
use hairpin_netcode::online::{MasterStatus, ServerStatus};
use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, EncodeMetric};
use prometheus_client::metrics::MetricType;
use prometheus_client::metrics::counter::ConstCounter;

use super::{counter, gauge};
use crate::leaderboards::ArchiveCounts;

#[derive(Debug)]
pub(crate) struct MasterFigures {
    status: MasterStatus,
    counts: Counts,
    archive: Arc<ArchiveCounts>,
}

impl MasterFigures {
    pub(crate) fn of(master: &Master, archive: &Arc<ArchiveCounts>) -> Self {
        Self { status: master.status(), counts: master.counts().clone(), archive: archive.clone() }
    }
}

impl Collector for MasterFigures {
    fn encode(&self, mut encoder: DescriptorEncoder) -> fmt::Result {
        let Self { status, counts, archive } = self;
        let sum = |part: fn(&ServerStatus) -> u32| {
            status.servers.iter().map(|(_, server)| part(server)).sum::<u32>()
        };
        for (name, help, value) in [
            ("master_servers", "Servers that report.", sum(|_| 1)),
            (
                "master_servers_draining",
                "Those of them that are shutting down.",
                sum(|server| server.draining.into()),
            ),
            ("master_rooms", "Rooms on all servers.", sum(|server| server.rooms)),
            ("master_players", "Players on all servers.", sum(|server| server.players)),
            ("master_watchers", "Watchers on all servers.", sum(|server| server.watchers)),
            ("master_queued_players", "Players who wait for a place.", status.waiting),
            (
                "master_leaderboards_up",
                "1 while the leaderboards' store can be used.",
                archive.is_working.load(Relaxed).into(),
            ),
        ] {
            gauge(&mut encoder, name, help, value)?;
        }
        for (name, help, value) in [
            ("master_servers_come", "Servers that began to report.", counts.servers_come),
            ("master_servers_gone", "Servers that left or fell silent.", counts.servers_gone),
            ("master_tickets", "Tickets for a room that were sent.", counts.tickets),
            (
                "master_rooms_moved",
                "Rooms that were sent from one live server to another.",
                counts.rooms_moved,
            ),
            (
                "master_leaderboard_reports",
                "Reports of laps and races that were stored.",
                archive.reports.load(Relaxed),
            ),
            (
                "master_leaderboard_queries",
                "Questions about the leaderboards.",
                archive.queries.load(Relaxed),
            ),
            (
                "master_leaderboard_failures",
                "Reports and questions that failed.",
                archive.failures.load(Relaxed),
            ),
        ] {
            counter(&mut encoder, name, help, value)?;
        }
        let help = "Servers and players that were refused.";
        let mut refusals = encoder.encode_descriptor("master_refusals", help, None, MetricType::Counter)?;
        counts.refusals.iter().try_for_each(|(reason, count)| {
            ConstCounter::new(*count).encode(refusals.encode_family(&[("reason", *reason)])?)
        })
    }
}

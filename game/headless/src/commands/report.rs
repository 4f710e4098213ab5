//! The lines that `simulate`, `server` and `bot` print.

use std::fmt::{Display, Write};

use hairpin_netcode::{Samples, Stats};
use hairpin_room::{Internet, Notice, RaceResults};
use hairpin_sim::{Millis, Outcome};
use serde_json::{Value, json};

use crate::Output;

pub(super) struct Reporter {
    output: Output,
    /// A bot's, which each of its lines carries.
    name: Option<String>,
}

impl Reporter {
    pub(super) fn new(output: Output, name: Option<String>) -> Self {
        Self { output, name }
    }

    fn emit(&self, event: &str, mut fields: Value, text: impl Display) {
        match &self.name {
            Some(name) => {
                fields["name"] = name.as_str().into();
                self.output.emit(event, fields, format_args!("{name}: {text}"));
            }
            None => self.output.emit(event, fields, text),
        }
    }

    pub(super) fn notice(&mut self, notice: &Notice) {
        match notice {
            Notice::Listening(port) => {
                self.emit("listening", json!({ "port": port }), format_args!("Listening on UDP port {port}"));
            }
            Notice::Internet(Internet::Off | Internet::Asking, _) => {}
            Notice::Internet(internet, port) => {
                let address = if let Internet::Open(address) = internet { Some(address) } else { None };
                let advice = internet.advice(*port);
                self.emit("internet", json!({ "address": address, "advice": advice }), advice);
            }
            Notice::Joined { player, name, server } => {
                self.name = Some(name.clone());
                let fields = json!({ "player_id": player.0, "server": server });
                self.emit("joined", fields, format_args!("Joined {server} as player {player}"));
            }
            Notice::RaceStarted { track, laps, cars } => {
                let (mode, text) = match laps {
                    0 => ("trackday", format!("Track day started on {track}: cars {cars}")),
                    _ => ("race", format!("Race started on {track}: cars {cars}, laps {laps}")),
                };
                self.emit(
                    "race_started",
                    json!({ "mode": mode, "track": track, "laps": laps, "cars": cars }),
                    text,
                );
            }
            Notice::Results(results) => self.results(results),
            _ => {}
        }
    }

    pub(super) fn results(&self, results: &RaceResults) {
        let hash = format!("{:016x}", results.state_hash);
        let mut table = format!("Results after {} ticks (state {hash})", results.ticks);
        let mut standings = Vec::new();
        for (place, row) in (1..).zip(&results.rows) {
            let (name, standing) = (&row.entrant.name, &row.standing);
            let shown =
                |time: Option<Millis>, none: &str| time.map_or(none.to_owned(), |time| time.to_string());
            let no_time = if standing.outcome == Outcome::DidNotFinish { "DNF" } else { "-" };
            let (time, best) = (shown(standing.time, no_time), shown(standing.best_lap, "-"));
            let _ = write!(table, "\n{place:>3}  {name:<20} {time:>10}  best lap {best:>9}");
            standings.push(json!({
                "name": name,
                "finished": standing.finished(),
                "time_ms": standing.time.map(|time| time.0),
                "best_lap_ms": standing.best_lap.map(|time| time.0),
                "laps": standing.laps_done,
                "resets": standing.resets,
                "wall_hits": standing.wall_hits,
            }));
        }
        self.emit(
            "results",
            json!({ "ticks": results.ticks, "state_hash": hash, "standings": standings }),
            table,
        );
    }

    pub(super) fn summary(&self, stats: &Stats) {
        let rounded = |value: f64| (value * 1e5).round() / 1e5;
        let spread = |samples: &Samples| {
            let [p50, p99, max] =
                [samples.quantile(0.5), samples.quantile(0.99), samples.max()].map(f64::from);
            json!({ "p50": rounded(p50), "p99": rounded(p99), "max": rounded(max) })
        };
        let fields = json!({
            "ticks": stats.ticks,
            "desyncs": stats.desyncs,
            "late_inputs": stats.late_inputs,
            "own_correction_m": spread(&stats.own_corrections),
            "others_correction_m": spread(&stats.other_corrections),
            "update_ms": spread(&stats.update_ms),
            "lead_ticks": rounded(stats.lead_ticks()),
            "full_states": stats.full_states,
            "reconnects": stats.reconnects,
            "host_changes": stats.host_changes,
            "longest_stall_ms": stats.longest_stall.as_millis() as u64,
            "most_cars_held": stats.most_objects,
            "edge_ticks": stats.edge_ticks,
            "bytes_received": stats.bytes_received,
            "far_bytes_received": stats.far_bytes_received,
        });
        let text = format!(
            "{} ticks, {} desyncs, {} late inputs, lead {:.1} ticks; corrections (p99) {:.3} m own, {:.3} m others",
            stats.ticks,
            stats.desyncs,
            stats.late_inputs,
            stats.lead_ticks(),
            stats.own_corrections.quantile(0.99),
            stats.other_corrections.quantile(0.99),
        );
        self.emit("summary", fields, text);
    }
}

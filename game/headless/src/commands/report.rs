//! The lines that `simulate`, `server` and `bot` print.

use std::fmt::{Display, Write};

use hairpin_netcode::{Path, Samples, Stats};
use hairpin_room::{Internet, Notice, RaceResults, RoomCode};
use hairpin_sim::Named;
use hairpin_sim::{Millis, Outcome, Team};
use serde_json::{Value, json};

use crate::Output;

pub(super) struct Reporter {
    output: Output,
    /// A bot's, which each of its lines carries.
    name: Option<String>,
    /// A server's room, likewise.
    room: Option<RoomCode>,
}

impl Reporter {
    pub(super) fn new(output: Output, name: Option<String>) -> Self {
        Self { output, name, room: None }
    }

    pub(super) fn of_room(output: Output, room: Option<RoomCode>) -> Self {
        Self { output, name: None, room }
    }

    fn emit(&self, event: &str, mut fields: Value, text: impl Display) {
        let room = self.room.map(|room| ("room", room.to_string()));
        match self.name.clone().map(|name| ("name", name)).or(room) {
            Some((field, label)) => {
                fields[field] = label.as_str().into();
                self.output.emit(event, fields, format_args!("{label}: {text}"));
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
            Notice::Joined { player, name, server, code } => {
                self.name = Some(name.clone());
                let code = code.map(|code| code.to_string());
                let role = player.map_or("a watcher".to_owned(), |player| format!("player {player}"));
                let text = format!(
                    "Joined {} as {role}{}",
                    server.map_or("by invitation".to_owned(), |server| server.to_string()),
                    code.as_ref().map_or(String::new(), |code| format!(" in room {code}"))
                );
                self.emit(
                    "joined",
                    json!({ "player_id": player.map(|player| player.0), "server": server, "room": code }),
                    text,
                );
            }
            Notice::Invited(invitation) => self.emit(
                "invite",
                json!({ "invitation": invitation.to_string() }),
                format_args!("Friends anywhere join with {invitation}"),
            ),
            Notice::Waiting(place) => {
                self.emit(
                    "waiting",
                    json!({ "place": place }),
                    format_args!("Waiting for a server, at place {place} in the queue"),
                );
            }
            Notice::Moved(server) => self.emit(
                "moved",
                json!({ "server": server }),
                format_args!("The room has moved to {server}"),
            ),
            Notice::CutOff => self.emit(
                "cut_off",
                json!({}),
                "Neither the host nor a player who could take over can be reached; still trying",
            ),
            Notice::Announcement(text) => {
                self.emit("announcement", json!({ "text": text }), format_args!("The server says: {text}"))
            }
            Notice::Declined(why) => self.emit("declined", json!({ "reason": why.to_string() }), why),
            Notice::Closed(error) => tracing::error!(room = ?self.room, "a room has closed: {error}"),
            Notice::RaceStarted { mode, track, laps, cars, rules } => {
                let [weather, time, damage] = [rules.weather.word(), rules.time.word(), rules.damage.word()];
                let mut text = format!("{} started on {track}: cars {cars}", mode.name());
                text.extend((*laps > 0).then(|| format!(", laps {laps}")));
                let is_dry_day = (rules.weather, rules.time) == Default::default();
                text.extend((!is_dry_day).then(|| format!(", {weather}, {time}")));
                self.emit(
                    "race_started",
                    json!({
                        "mode": mode.id(), "track": track, "laps": laps, "cars": cars,
                        "weather": weather, "time": time, "damage": damage,
                    }),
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
        if results.is_void {
            table += ": void, since the race ended before half its distance";
        }
        if let Some([suns, peaks]) = results.teams {
            let _ = write!(table, "\n     Suns {suns}, Peaks {peaks}");
        }
        let mut standings = Vec::new();
        for (place, row) in (1..).zip(&results.rows) {
            let (name, standing) = (&row.entrant.name, &row.standing);
            let shown =
                |time: Option<Millis>, none: &str| time.map_or(none.to_owned(), |time| time.to_string());
            let no_time = if standing.outcome == Outcome::DidNotFinish { "DNF" } else { "-" };
            let (time, best) = (shown(standing.time, no_time), shown(standing.best_lap, "-"));
            let _ = match standing.score {
                Some(score) => write!(table, "\n{place:>3}  {name:<20} {score:>10}"),
                None => write!(table, "\n{place:>3}  {name:<20} {time:>10}  best lap {best:>9}"),
            };
            table.extend(standing.team.map(|team| format!("  {}", team.id())));
            standings.push(json!({
                "name": name,
                "finished": standing.finished(),
                "outcome": standing.outcome.id(),
                "time_ms": standing.time.map(|time| time.0),
                "best_lap_ms": standing.best_lap.map(|time| time.0),
                "laps": standing.laps_done,
                "resets": standing.resets,
                "wall_hits": standing.wall_hits,
            "score": standing.score,
                "team": standing.team.map(Team::id),
            }));
        }
        let teams = results.teams.map(|[suns, peaks]| json!({ "suns": suns, "peaks": peaks }));
        self.emit(
            "results",
            json!({ "ticks": results.ticks, "state_hash": hash, "void": results.is_void, "teams": teams, "standings": standings }),
            table,
        );
    }

    /// A server's last line.
    pub(super) fn stopped(&self, ticks: u64, lateness_ms: &Samples) {
        let text = format_args!(
            "Stopped after {ticks} ticks, of which 99% were done within {:.1} ms",
            lateness_ms.quantile(0.99)
        );
        self.emit("stopped", json!({ "ticks": ticks, "tick_lateness_ms": spread(lateness_ms) }), text);
    }

    pub(super) fn summary(&self, stats: &Stats) {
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
            "most_cars_from_other_servers": stats.most_remote_objects,
            "edge_ticks": stats.edge_ticks,
            "bytes_received": stats.bytes_received,
            "far_bytes_received": stats.far_bytes_received,
            "path": if stats.path == Path::Relayed { "relayed" } else { "direct" },
        });
        let text = format!(
            "{} ticks, {} desyncs, {} late inputs, lead {:.1} ticks; corrections (p99) {:.3} m own, {:.3} m others{}",
            stats.ticks,
            stats.desyncs,
            stats.late_inputs,
            stats.lead_ticks(),
            stats.own_corrections.quantile(0.99),
            stats.other_corrections.quantile(0.99),
            if stats.path == Path::Relayed { "; relayed" } else { "" },
        );
        self.emit("summary", fields, text);
    }
}

fn rounded(value: f64) -> f64 {
    (value * 1e5).round() / 1e5
}

fn spread(samples: &Samples) -> Value {
    let [p50, p99, max] = [samples.quantile(0.5), samples.quantile(0.99), samples.max()].map(f64::from);
    json!({ "p50": rounded(p50), "p99": rounded(p99), "max": rounded(max) })
}

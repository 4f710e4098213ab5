//! `lan`: lists the rooms on the LAN.

use std::time::{Duration, Instant};

use anyhow::Context;
use hairpin_room::{LanBrowser, TrackChoice};
use serde_json::json;

use crate::Output;

/// Long enough for a second probe, in case the first is lost.
const LISTEN: Duration = Duration::from_millis(1800);
const GLANCE: Duration = Duration::from_millis(50);

pub(super) fn run(output: Output) -> anyhow::Result<()> {
    let mut browser = LanBrowser::open().context("cannot open a socket to look with")?;
    let (started, mut games) = (Instant::now(), Vec::new());
    while started.elapsed() < LISTEN {
        std::thread::sleep(GLANCE);
        games = browser.games();
    }
    for game in &games {
        let fields = json!({
            "address": game.address,
            "name": game.name,
            "track": game.track.as_ref().map(TrackChoice::id),
            "players": game.players,
            "capacity": game.capacity,
            "racing": game.racing,
            "password": game.has_password,
            "same_version": game.same_version,
        });
        let text =
            format!("{:<22} {:<20} {} of {} players", game.address, game.name, game.players, game.capacity);
        output.emit("room", fields, text);
    }
    if games.is_empty() {
        output.emit_text("No room answered.");
    }
    Ok(())
}

//! Starts each match when enough players are ready: in a server's public room, and where a bot is the host or the owner.

use std::time::Duration;

use hairpin_netcode::{Node, Presence, Time};

use super::Session;
use crate::Command;
use crate::game::Hairpin;

/// A room in which all are ready waits this long after the last arrival, since players come in groups.
const GATHERING_TIME: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct AutoHost {
    pub(super) min_players: usize,
    /// How long it then waits for the others.
    pub(super) wait: Duration,
    /// How many players there were at the last update, and when that number last grew.
    players: usize,
    last_arrival: Time,
    enough_since: Option<Time>,
}

impl AutoHost {
    pub(super) fn starting_with(min_players: usize, wait: Duration) -> Self {
        Self { min_players, wait, ..Self::default() }
    }

    /// When the race should start. None until enough players are ready.
    fn start_time(&mut self, node: &Node<Hairpin>, now: Time) -> Option<Time> {
        let here =
            || node.players().filter(|player| player.presence == Presence::Here && !player.profile.sits_out);
        let (players, ready) = (here().count(), here().filter(|player| player.profile.ready).count());
        if std::mem::replace(&mut self.players, players) < players {
            self.last_arrival = now;
        }
        self.enough_since = self.enough_since.or(Some(now)).filter(|_| ready >= self.min_players);
        let latest = self.enough_since? + self.wait;
        Some(if !node.lobby()?.options.mode.is_contest() || ready == node.capacity() {
            now
        } else if ready == players {
            latest.min(self.last_arrival + GATHERING_TIME)
        } else {
            latest
        })
    }
}

impl Session {
    pub(super) fn run_auto_host(&mut self, now: Time) {
        let (is_owner, is_draining) = (self.is_owner(), self.is_draining());
        let Some(auto_host) = self.auto_host.as_mut().filter(|_| self.node.is_host() || is_owner) else {
            return;
        };
        if self.node.match_id().is_some() {
            return auto_host.enough_since = None;
        }
        let start = auto_host.start_time(&self.node, now).filter(|_| !is_draining);
        // An owner's friends need a moment to use the code.
        let earliest = if is_owner { auto_host.last_arrival + GATHERING_TIME } else { now };
        let left = start.map(|start| start.max(self.next_start).max(earliest) - now);
        if self.follows_another_part() {
            if left == Some(Duration::ZERO) {
                self.ask_to_start(now);
            }
        } else if let Some(rules) = self.server_room.as_ref().map(|server_room| server_room.rules.clone()) {
            self.count_down(&rules, left);
        } else if left == Some(Duration::ZERO) {
            // A server takes a while to answer, and is not asked again meanwhile.
            self.next_start = if is_owner { now + GATHERING_TIME } else { self.next_start };
            self.command(now, Command::Start);
        }
    }
}

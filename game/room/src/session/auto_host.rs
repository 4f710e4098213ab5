//! Does a human host's job for a bot or a server: starts each race, and on a server also chooses the track and fills
//! the grid.

use std::sync::Arc;
use std::time::Duration;

use hairpin_netcode::{Node, Presence, Time};

use super::{Session, Sharing};
use crate::game::Hairpin;
use crate::lobby::seats;
use crate::{RoomConfig, ServerRules};

/// A room in which all are ready waits this long after the last arrival, since players come in groups.
const GATHERING_TIME: Duration = Duration::from_secs(3);
/// How long a server that is shutting down waits for another to take a room over, before it warns the players.
const HAND_OVER_TIME: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct AutoHost {
    min_players: usize,
    wait: Duration,
    /// None for a bot, which leaves the lobby's options as they are.
    server_rules: Option<Arc<ServerRules>>,
    /// How many players there were at the last update, and when that number last grew.
    players: usize,
    last_arrival: Time,
    enough_since: Option<Time>,
    was_racing: bool,
    draining_since: Option<Time>,
}

impl AutoHost {
    pub(super) fn starting_with(min_players: usize) -> Self {
        Self { min_players, ..Self::default() }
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
    pub(crate) fn serve(node: Node<Hairpin>, config: RoomConfig, rules: Arc<ServerRules>, seed: u64) -> Self {
        let auto_host = AutoHost {
            wait: rules.wait,
            server_rules: Some(rules.clone()),
            ..AutoHost::starting_with(rules.min_players)
        };
        let sharing = Sharing::new(&config);
        Self { auto_host: Some(auto_host), ..Self::new(node, config, sharing, seed) }
    }

    /// The server is shutting down, so no further race starts.
    pub(crate) fn drain(&mut self, now: Time) {
        if let Some(auto_host) = &mut self.auto_host {
            auto_host.draining_since.get_or_insert(now);
        }
    }

    pub(super) fn run_auto_host(&mut self, now: Time) {
        let Some(mut auto_host) = self.auto_host.take_if(|_| self.node.is_host()) else { return };
        let is_closing = auto_host.draining_since.is_some_and(|since| now - since > HAND_OVER_TIME);
        if self.node.lobby().is_some_and(|lobby| lobby.is_closing != is_closing) {
            self.edit_lobby(|lobby| lobby.is_closing = is_closing);
        }
        let is_racing = self.node.match_id().is_some();
        let has_ended = std::mem::replace(&mut auto_host.was_racing, is_racing) && !is_racing;
        if is_racing {
            auto_host.enough_since = None;
        } else {
            let start = auto_host.start_time(&self.node, now).filter(|_| auto_host.draining_since.is_none());
            let left = start.map(|start| start.max(self.next_start) - now);
            // A qualifying and its race are on one track.
            let has_qualified = self.node.lobby().is_some_and(|lobby| lobby.grid_order().is_some());
            if let Some(rules) = &auto_host.server_rules {
                if has_ended && !has_qualified {
                    self.turn_to_next_track(rules);
                }
                self.update_server_lobby(rules, left);
            }
            match left {
                Some(Duration::ZERO) if auto_host.server_rules.is_some() && !has_qualified => {
                    self.start_on_next_track()
                }
                Some(Duration::ZERO) => self.start(),
                _ => {}
            }
        }
        self.auto_host = Some(auto_host);
    }

    fn turn_to_next_track(&mut self, rules: &ServerRules) {
        let Some(options) = self.node.lobby().map(|lobby| self.sharing.filled(lobby.options.clone())) else {
            return;
        };
        let turn = rules.tracks.iter().position(|track| *track == options.track).map_or(0, |turn| turn + 1);
        self.edit_lobby(|lobby| lobby.options = rules.options(options.mode, turn));
    }

    /// Updates the lobby's number of AI cars, the tracks to vote for, and the time `left` until the start.
    fn update_server_lobby(&mut self, rules: &ServerRules, left: Option<Duration>) {
        let Some(lobby) = self.node.lobby() else { return };
        let mode = lobby.options.mode;
        let people = seats::head_count(
            self.node.players().filter(|player| !player.profile.sits_out),
            mode.most_people(),
        );
        let ai_count = rules.ai_count(mode, people);
        let starts_in = left.filter(|left| !left.is_zero()).map(|left| left.as_secs_f32().ceil() as u8);
        if (lobby.options.ai_count, lobby.starts_in) != (ai_count, starts_in) || lobby.rotation.is_none() {
            let rotation =
                rules.tracks.iter().filter(|track| track.file_text().is_none()).map(|track| track.id());
            self.edit_lobby(|lobby| {
                (lobby.options.ai_count, lobby.starts_in, lobby.rotation) =
                    (ai_count, starts_in, Some(rotation.collect()));
            });
        }
    }
}

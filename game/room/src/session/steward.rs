//! Does what a hosting person would, where there is none: starts each race, and in a server's room also chooses the
//! track and fills the grid.

use std::sync::Arc;
use std::time::Duration;

use hairpin_netcode::{Node, Presence, Time};

use super::{Session, Sharing};
use crate::game::Hairpin;
use crate::lobby::seats;
use crate::{HouseRules, RoomConfig};

/// A room in which all are ready waits this long after the last arrival, since players come in groups.
const GATHERING_TIME: Duration = Duration::from_secs(3);
/// By then a room that another server will take has gone.
const HAND_OVER_TIME: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Steward {
    min_players: usize,
    wait: Duration,
    /// A server's. A bot leaves the lobby as it has found it.
    house: Option<Arc<HouseRules>>,
    /// How many players there were at the last look, and when that last grew.
    players: usize,
    last_arrival: Time,
    enough_since: Option<Time>,
    was_racing: bool,
    draining_since: Option<Time>,
}

impl Steward {
    pub(super) fn starting_with(min_players: usize) -> Self {
        Self { min_players, ..Self::default() }
    }

    /// None until enough are ready.
    fn start_time(&mut self, node: &Node<Hairpin>, now: Time) -> Option<Time> {
        let here = || node.players().filter(|player| player.presence == Presence::Here);
        let (players, ready) = (here().count(), here().filter(|player| player.profile.ready).count());
        if std::mem::replace(&mut self.players, players) < players {
            self.last_arrival = now;
        }
        self.enough_since = self.enough_since.or(Some(now)).filter(|_| ready >= self.min_players);
        let latest = self.enough_since? + self.wait;
        Some(if node.lobby()?.options.mode.is_open() || ready == node.capacity() {
            now
        } else if ready == players {
            latest.min(self.last_arrival + GATHERING_TIME)
        } else {
            latest
        })
    }
}

impl Session {
    pub(crate) fn serve(node: Node<Hairpin>, config: RoomConfig, rules: Arc<HouseRules>, seed: u64) -> Self {
        let steward = Steward {
            wait: rules.wait,
            house: Some(rules.clone()),
            ..Steward::starting_with(rules.min_players)
        };
        let sharing = Sharing::new(&config);
        Self { steward: Some(steward), ..Self::new(node, config, sharing, seed) }
    }

    /// The server is shutting down, so no further race starts.
    pub(crate) fn drain(&mut self, now: Time) {
        if let Some(steward) = &mut self.steward {
            steward.draining_since.get_or_insert(now);
        }
    }

    pub(super) fn run_the_room(&mut self, now: Time) {
        let Some(mut steward) = self.steward.take_if(|_| self.node.is_host()) else { return };
        let is_closing = steward.draining_since.is_some_and(|since| now - since > HAND_OVER_TIME);
        if self.node.lobby().is_some_and(|lobby| lobby.is_closing != is_closing) {
            self.edit_lobby(|lobby| lobby.is_closing = is_closing);
        }
        let is_racing = self.node.match_id().is_some();
        let has_ended = std::mem::replace(&mut steward.was_racing, is_racing) && !is_racing;
        if is_racing {
            steward.enough_since = None;
        } else {
            let start = steward.start_time(&self.node, now).filter(|_| steward.draining_since.is_none());
            let left = start.map(|start| start.max(self.next_start) - now);
            if let Some(rules) = &steward.house {
                if has_ended {
                    self.turn_to_next_track(rules);
                }
                self.keep_the_lobby(rules, left);
            }
            match left {
                Some(Duration::ZERO) if steward.house.is_some() => self.start_on_next_track(),
                Some(Duration::ZERO) => self.start(),
                _ => {}
            }
        }
        self.steward = Some(steward);
    }

    fn turn_to_next_track(&mut self, rules: &HouseRules) {
        let Some(options) = self.node.lobby().map(|lobby| self.sharing.filled(lobby.options.clone())) else {
            return;
        };
        let turn = rules.tracks.iter().position(|track| *track == options.track).map_or(0, |turn| turn + 1);
        self.edit_lobby(|lobby| lobby.options = rules.options(options.mode, turn));
    }

    /// Has it show the AI cars, the tracks to vote for, and the time `left` until the start.
    fn keep_the_lobby(&mut self, rules: &HouseRules, left: Option<Duration>) {
        let Some(lobby) = self.node.lobby() else { return };
        let mode = lobby.options.mode;
        let people = seats::head_count(self.node.players(), mode.most_people());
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

//! Does in a server's room what a hosting player would: chooses the track, fills the grid, and starts.

use std::sync::Arc;
use std::time::Duration;

use hairpin_netcode::{Node, Presence, Time};

use super::{Session, Sharing};
use crate::game::Hairpin;
use crate::{HouseRules, RaceMode, RoomConfig, seats};

/// A room in which all are ready waits this long after the last arrival, since players come in groups.
const GATHERING_TIME: Duration = Duration::from_secs(3);

/// By then a room that another server will take has gone.
const HAND_OVER_TIME: Duration = Duration::from_secs(2);

pub(super) struct Steward {
    rules: Arc<HouseRules>,
    /// How many players there were at the last look, and when that last grew.
    players: usize,
    last_arrival: Time,
    enough_since: Option<Time>,
    was_racing: bool,
    draining_since: Option<Time>,
}

impl Session {
    pub(crate) fn serve(
        node: Node<Hairpin>,
        config: RoomConfig,
        rules: Arc<HouseRules>,
        seed: u64,
        now: Time,
    ) -> Self {
        let sharing = Sharing::new(&config);
        let steward = Steward {
            rules,
            players: 0,
            last_arrival: now,
            enough_since: None,
            was_racing: false,
            draining_since: None,
        };
        Self { steward: Some(steward), ..Self::new(node, config, sharing, seed) }
    }

    /// Call it after [`settle`](Self::settle).
    pub(crate) fn run_the_room(&mut self, now: Time, draining: bool) {
        let Some(mut steward) = self.steward.take_if(|_| self.node.is_host()) else { return };
        steward.draining_since = steward.draining_since.or(draining.then_some(now));
        let is_closing = steward.draining_since.is_some_and(|since| now - since > HAND_OVER_TIME);
        if self.node.lobby().is_some_and(|lobby| lobby.is_closing != is_closing) {
            self.edit_lobby(|lobby| lobby.is_closing = is_closing);
        }
        let is_racing = self.node.match_id().is_some();
        if std::mem::replace(&mut steward.was_racing, is_racing) && !is_racing {
            self.turn_to_next_track(&steward.rules);
        }
        if !is_racing {
            let start = self.start_time(&mut steward, now).filter(|_| !draining);
            self.prepare(&steward.rules, start.map(|start| start - now));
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

    /// None until enough are ready.
    fn start_time(&self, steward: &mut Steward, now: Time) -> Option<Time> {
        let here = || self.node.players().filter(|player| player.presence == Presence::Here);
        let (players, ready) = (here().count(), here().filter(|player| player.profile.ready).count());
        if std::mem::replace(&mut steward.players, players) < players {
            steward.last_arrival = now;
        }
        steward.enough_since =
            steward.enough_since.or(Some(now)).filter(|_| ready >= steward.rules.min_players);
        let latest = steward.enough_since? + steward.rules.wait;
        let start = match self.node.lobby()?.options.mode {
            RaceMode::TrackDay => now,
            RaceMode::Race if ready == self.node.capacity() => now,
            RaceMode::Race if ready == players => latest.min(steward.last_arrival + GATHERING_TIME),
            RaceMode::Race => latest,
        };
        Some(start.max(self.next_start))
    }

    /// Keeps the lobby true, and starts when no time is left.
    fn prepare(&mut self, rules: &HouseRules, left: Option<Duration>) {
        let Some(lobby) = self.node.lobby() else { return };
        let mode = lobby.options.mode;
        let people = seats::people(&Vec::from_iter(self.node.players()), mode.most_people()).len();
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
        if left == Some(Duration::ZERO) {
            let track = self.node.lobby().map(|lobby| lobby.next_track(self.node.players()));
            self.edit_lobby(|lobby| lobby.options.track = track.unwrap_or_default());
            self.start();
        }
    }
}

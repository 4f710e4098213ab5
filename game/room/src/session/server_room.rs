//! A room on a server: it follows the server's rules, shows its announcements, and winds down when the server does.

use std::sync::Arc;
use std::time::Duration;

use hairpin_netcode::{Node, Time};

use super::auto_host::AutoHost;
use super::{Session, Sharing};
use crate::game::Hairpin;
use crate::lobby::{Lobby, seats};
use crate::network::online::mode_of;
use crate::{Mode, Playlist, RaceOptions, RoomConfig, ServerRules};

/// How long a server that is shutting down waits for another to take a room over, before it warns the players.
const HAND_OVER_TIME: Duration = Duration::from_secs(2);
/// How long those who come are still shown the latest announcements.
const ANNOUNCEMENT_LIFE: Duration = Duration::from_secs(30);

pub(super) struct ServerRoom {
    pub(super) rules: Arc<ServerRules>,
    /// They apply once no match is on.
    has_new_rules: bool,
    was_racing: bool,
    draining_since: Option<Time>,
    last_announcement: Option<Time>,
}

impl Session {
    pub(crate) fn serve(node: Node<Hairpin>, config: RoomConfig, rules: Arc<ServerRules>, seed: u64) -> Self {
        let sharing = Sharing::new(&config);
        let mut session = Self::new(node, config, sharing, seed);
        if !session.is_private() {
            session.auto_host = Some(AutoHost::starting_with(rules.min_players, rules.wait));
        } else if let Some(mode) = session.kind().filter(|_| session.owner().is_none()) {
            // An owner begins with one match, whatever playlist the public rooms have.
            let options = RaceOptions { ai_count: rules.ai_count(mode, 1), ..rules.options(mode, 0) };
            session.edit_lobby(|lobby| *lobby = Lobby::new(options));
        }
        let (has_new_rules, was_racing, draining_since, last_announcement) = Default::default();
        session.server_room =
            Some(ServerRoom { rules, has_new_rules, was_racing, draining_since, last_announcement });
        session
    }

    /// The mode that a server's room was opened for.
    fn kind(&self) -> Option<Mode> {
        mode_of(self.node.nameplate()?.kind)
    }

    /// A match that is on runs to its end as it is. `config` has the server's name and files.
    pub(crate) fn set_rules(&mut self, rules: Arc<ServerRules>, config: &RoomConfig) {
        self.sharing.cache.set_own(config.own_files.iter().cloned());
        self.config.own_files.clone_from(&config.own_files);
        self.config.profile.name.clone_from(&config.profile.name);
        self.config.max_players = self.kind().map_or(self.config.max_players, |kind| rules.room_size(kind));
        self.auto_host.iter_mut().for_each(|it| (it.min_players, it.wait) = (rules.min_players, rules.wait));
        if let Some(server_room) = &mut self.server_room {
            (server_room.rules, server_room.has_new_rules) = (rules, true);
        }
        self.edit_lobby(|_| {});
    }

    /// The server is shutting down, so no further race starts.
    pub(crate) fn drain(&mut self, now: Time) {
        if let Some(server_room) = &mut self.server_room {
            server_room.draining_since.get_or_insert(now);
        }
    }

    pub(super) fn is_draining(&self) -> bool {
        self.server_room.as_ref().is_some_and(|server_room| server_room.draining_since.is_some())
    }

    /// It goes in the lobby, since that also reaches the watchers on other servers.
    pub(crate) fn show_announcement(&mut self, now: Time, text: &str) {
        let id = self.random.u32(..);
        self.server_room.iter_mut().for_each(|server_room| server_room.last_announcement = Some(now));
        self.edit_lobby(|lobby| {
            let announcements = &mut lobby.announcements;
            announcements.drain(..(announcements.len() + 1).saturating_sub(Lobby::MAX_ANNOUNCEMENTS));
            announcements.push((id, text.to_owned()));
        });
    }

    pub(super) fn run_server_room(&mut self, now: Time) {
        let (Some(server_room), Some(lobby), true) =
            (&mut self.server_room, self.node.lobby(), self.node.is_host())
        else {
            return;
        };
        let is_closing = server_room.draining_since.is_some_and(|since| now - since > HAND_OVER_TIME);
        let is_stale = !lobby.announcements.is_empty()
            && now - *server_room.last_announcement.get_or_insert(now) > ANNOUNCEMENT_LIFE;
        let is_racing = self.node.match_id().is_some();
        // A qualifying and its race are on one track.
        let has_ended = std::mem::replace(&mut server_room.was_racing, is_racing)
            && !is_racing
            && lobby.grid_order().is_none();
        let has_new_rules = !is_racing && std::mem::take(&mut server_room.has_new_rules);
        let is_abandoned = !is_racing
            && server_room.rules.min_players > 0
            && self.node.players().next().is_none()
            && lobby.playlist.as_ref().is_some_and(|playlist| playlist.rounds_run > 0);
        let rules = server_room.rules.clone();
        if lobby.is_closing != is_closing || is_stale {
            self.edit_lobby(|lobby| {
                lobby.is_closing = is_closing;
                lobby.announcements.retain(|_| !is_stale);
            });
        }
        if self.is_private() {
            return self.run_private_room(now);
        }
        if self.follows_another_part() {
            return;
        }
        if is_abandoned {
            self.edit_lobby(|lobby| lobby.playlist = None);
        }
        if has_ended || has_new_rules || is_abandoned {
            self.follow_rules(&rules, has_ended.into());
        }
    }

    /// Sets the lobby up by the rules, so many tracks further on.
    fn follow_rules(&mut self, rules: &ServerRules, further: usize) {
        let Some(options) = self.node.lobby().map(|lobby| self.sharing.filled(lobby.options.clone())) else {
            return;
        };
        let mode = if options.mode.is_contest() { rules.race_mode() } else { options.mode };
        let place =
            rules.tracks.iter().position(|track| *track == options.track).map_or(0, |place| place + further);
        let mut rounds = rules.rounds(mode);
        rounds.iter_mut().flatten().for_each(|round| round.track.move_to_cache(&mut self.sharing.cache));
        self.edit_lobby(|lobby| {
            (lobby.options, lobby.rotation) =
                (RaceOptions { turn: options.turn, ..rules.options(mode, place) }, None);
            // One that has ended stays until the next start, since the players are looking at its table.
            if rounds.is_none() || !lobby.playlist.as_ref().is_some_and(Playlist::is_over) {
                lobby.set_playlist(rounds);
            }
        });
    }

    /// Counts a public track day's minutes down, and ends it.
    pub(super) fn time_track_day(&mut self) {
        let Some(ServerRoom { rules, .. }) =
            self.server_room.as_ref().filter(|_| !self.is_private() && !self.follows_another_part())
        else {
            return;
        };
        let running = self.race.as_ref().filter(|info| !info.mode().is_contest()).zip(self.node.confirmed());
        let played =
            running.map(|(info, state)| Duration::from_millis(info.race.clock(state.shared()).0.into()));
        let left = rules.track_day_length.zip(played).map(|(length, played)| length.saturating_sub(played));
        let minutes_left =
            left.map(|left| left.as_millis().div_ceil(60_000) as u16).filter(|minutes| *minutes > 0);
        if self.node.is_host() && self.node.lobby().is_some_and(|lobby| lobby.minutes_left != minutes_left) {
            self.edit_lobby(|lobby| lobby.minutes_left = minutes_left);
        }
        if let Some(mut host) = self.node.as_host().filter(|_| left == Some(Duration::ZERO)) {
            host.finish();
        }
    }

    /// Updates a public lobby's number of AI cars, the tracks to vote for, and the time `left` until the start. When
    /// that has run out, it starts the match.
    pub(super) fn count_down(&mut self, rules: &ServerRules, left: Option<Duration>) {
        let is_due = left == Some(Duration::ZERO);
        if is_due
            && self.node.lobby().and_then(|lobby| lobby.playlist.as_ref()).is_some_and(Playlist::is_over)
        {
            self.edit_lobby(|lobby| lobby.playlist = None);
            self.follow_rules(rules, 0);
        }
        let Some(lobby) = self.node.lobby() else { return };
        let (mode, has_playlist) = (lobby.options.mode, lobby.playlist.is_some());
        let is_track_settled = has_playlist || lobby.grid_order().is_some();
        let people = seats::head_count(
            self.node.players().filter(|player| !player.profile.sits_out),
            mode.most_people(),
        );
        let ai_count = rules.ai_count(mode, people);
        let starts_in = left.filter(|_| !is_due).map(|left| left.as_secs_f32().ceil() as u8);
        if (lobby.options.ai_count, lobby.starts_in) != (ai_count, starts_in) || lobby.rotation.is_none() {
            let rotation = rules.tracks.iter().filter(|track| track.file_text().is_none() && !has_playlist);
            self.edit_lobby(|lobby| {
                (lobby.options.ai_count, lobby.starts_in, lobby.rotation) =
                    (ai_count, starts_in, Some(rotation.map(|track| track.id()).collect()));
            });
        }
        match (is_due, is_track_settled) {
            (true, true) => self.start(),
            (true, false) => self.start_on_next_track(),
            (false, _) => {}
        }
    }
}

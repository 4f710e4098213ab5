//! The game's part of a dedicated server. It runs a session for each room.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use hairpin_netcode::online::{RoomCode, RoomKind};
use hairpin_netcode::server::{Submission, Turn, Venue};
use hairpin_netcode::{Config, Identity, Node, Samples, Time};

use super::ServerRules;
use super::budget::{self, Budget};
use crate::content::builder::Builder;
use crate::content::sharing::ContentCache;
use crate::content::track_cache::TrackCache;
use crate::game::Hairpin;
use crate::leaderboard::Reporter;
use crate::lobby::Lobby;
use crate::network::online::mode_of;
use crate::session::{Session, node_config};
use crate::{Destination, Mode, Notice, Profile, ReplayWriter, Role, RoomConfig, RoomError};

/// A private room starts no match for this many times as long as its last one took to build.
const REST_AFTER_BUILDING: u32 = 4;

pub(super) struct ServerRooms {
    rules: Arc<ServerRules>,
    config: RoomConfig,
    track_cache: Arc<Mutex<TrackCache>>,
    /// Private rooms take turns at a cache of their own, so that no public room waits for a stranger's track.
    private_track_cache: Arc<Mutex<TrackCache>>,
    /// How many rooms have been opened. Each new room begins on the next track.
    opened: usize,
    random: fastrand::Rng,
    /// The instant from which the rooms' time counts.
    started: Instant,
    /// For a master's leaderboards.
    pub(super) reports_results: bool,
    pub(super) notices: Vec<(Option<RoomCode>, Notice)>,
    pub(super) ticks: u64,
    pub(super) lateness_ms: Samples,
}

pub(super) struct HostedRoom {
    pub(super) session: Session,
    pub(super) builder: Builder,
    budget: Budget,
    notices: Receiver<Notice>,
}

impl ServerRooms {
    /// Fails if the rules do not pass their [check](ServerRules::check).
    pub(super) fn new(
        rules: ServerRules,
        identity: Identity,
        name: &str,
        started: Instant,
    ) -> Result<Self, RoomError> {
        let mut track_cache = TrackCache::default();
        rules.build_in(&mut track_cache)?;
        let random = fastrand::Rng::with_seed(xxhash_rust::xxh3::xxh3_64(&identity.secret()));
        let mut config = RoomConfig::new(identity, Profile { name: name.to_owned(), ..Profile::default() });
        (config.role, config.password) = (Role::Server, rules.password.clone());
        config.replays = rules.replays.clone().map(Destination::Folder).map(ReplayWriter::logging);
        config.own_files = rules.files();
        Ok(Self {
            rules: Arc::new(rules),
            config,
            track_cache: Arc::new(Mutex::new(track_cache)),
            private_track_cache: Arc::default(),
            opened: 0,
            random,
            started,
            reports_results: false,
            notices: Vec::new(),
            ticks: 0,
            lateness_ms: Samples::default(),
        })
    }

    /// Returns what each room's session is to be [given](Session::set_rules). Replays go where they went.
    pub(super) fn set_rules(&mut self, rules: ServerRules, name: &str) -> (Arc<ServerRules>, RoomConfig) {
        (self.config.password, self.config.own_files) = (rules.password.clone(), rules.files());
        name.clone_into(&mut self.config.profile.name);
        self.rules = Arc::new(rules);
        (self.rules.clone(), self.config.clone())
    }

    /// Holds a private room to its share of the server, after an update that `took` so long.
    fn charge(&self, room: &mut HostedRoom, now: Time, took: Duration) {
        let (session, share) = (&mut room.session, self.rules.private_rooms.share_of_a_core);
        session.rest_until(now + std::mem::take(&mut room.builder.time_spent) * REST_AFTER_BUILDING);
        let players = session.node.players().count();
        if session.node.confirmed().is_some() && !room.budget.spend(now, took, share, players) {
            session.end_costly_match();
            session.rest_until(now + budget::WINDOW);
        }
    }
}

impl Venue for ServerRooms {
    type Game = Hairpin;
    type Room = HostedRoom;

    fn config(&self) -> Config<Hairpin> {
        let mut config = node_config(&self.config, None);
        config.reports_ticks |= self.reports_results;
        config
    }

    fn lobby(&mut self, kind: RoomKind) -> Lobby {
        let mode = mode_of(kind).unwrap_or_default();
        let mut lobby = Lobby::new(self.rules.options(mode, self.opened));
        self.opened += 1;
        // The lobby needs only the files' ids, since each session has their texts in `own_files`.
        lobby.edit(&mut ContentCache::default(), |lobby| lobby.set_playlist(self.rules.rounds(mode)));
        lobby
    }

    fn furnish(&mut self, node: Node<Hairpin>, _: Time) -> HostedRoom {
        let (sender, notices) = mpsc::channel();
        let notices_to = (!node.is_relay()).then_some(sender);
        let config = RoomConfig { max_players: node.capacity(), notices: notices_to, ..self.config.clone() };
        let mut session = Session::serve(node, config, self.rules.clone(), self.random.u64(..));
        session.reporter = self.reports_results.then(Reporter::default);
        HostedRoom { session, builder: Builder::default(), budget: Budget::default(), notices }
    }

    fn node(room: &HostedRoom) -> &Node<Hairpin> {
        &room.session.node
    }

    fn node_mut(room: &mut HostedRoom) -> &mut Node<Hairpin> {
        &mut room.session.node
    }

    fn update(&mut self, room: &mut HostedRoom, Turn { now, draining, .. }: Turn) {
        let (session, began) = (&mut room.session, Instant::now());
        let (due, before) = (session.node.deadline(), session.node.stats().ticks);
        session.node.update(now, |_, _| Default::default());
        let ticks = session.node.stats().ticks - before;
        if ticks > 0 && session.node.is_host() {
            // Read from the real clock, so that it includes the rooms updated before this one and the tick itself.
            self.lateness_ms.record((Time(self.started.elapsed()) - due).as_secs_f32() * 1000.0);
            self.ticks += ticks;
        }
        // A relay learns only from its host whether its room is private.
        let is_private = session.is_private();
        room.builder.share(if is_private { &self.private_track_cache } else { &self.track_cache }.clone());
        room.builder.update(session);
        if draining {
            session.drain(now);
        }
        session.settle(now);
        let code = session.node.nameplate().map(|nameplate| nameplate.code);
        self.notices.extend(room.notices.try_iter().map(|notice| (code, notice)));
        if is_private {
            self.charge(room, now, began.elapsed());
        }
    }

    fn splits(&self, kind: RoomKind) -> bool {
        mode_of(kind) == Some(Mode::TrackDay)
    }

    fn facts(room: &HostedRoom) -> Vec<(String, String)> {
        room.session.facts().into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    }

    fn announce(&mut self, room: &mut HostedRoom, text: &str, now: Time) {
        room.session.show_announcement(now, text);
    }

    fn submission(room: &mut HostedRoom) -> Option<Submission> {
        room.session.reporter.as_mut()?.submissions.pop_front()
    }

    fn about(room: &HostedRoom) -> String {
        room.session.node.lobby().map(|lobby| lobby.options.track.id()).unwrap_or_default()
    }
}

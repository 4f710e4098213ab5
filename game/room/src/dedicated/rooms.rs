//! The game's part of a dedicated server. It runs a session for each room.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use hairpin_netcode::online::{RoomCode, RoomKind};
use hairpin_netcode::server::{Turn, Venue};
use hairpin_netcode::{Config, Identity, Node, Samples, Time};

use super::ServerRules;
use crate::content::builder::Builder;
use crate::content::sharing::ContentCache;
use crate::content::track_cache::TrackCache;
use crate::game::Hairpin;
use crate::game::setup::Setup;
use crate::lobby::Lobby;
use crate::network::online::mode_of;
use crate::session::{Session, node_config};
use crate::{Destination, Mode, Notice, Profile, RaceOptions, ReplayWriter, Role, RoomConfig, RoomError};

pub(super) struct ServerRooms {
    rules: Arc<ServerRules>,
    config: RoomConfig,
    track_cache: Arc<Mutex<TrackCache>>,
    /// How many rooms have been opened. Each new room begins on the next track.
    opened: usize,
    random: fastrand::Rng,
    /// The instant from which the rooms' time counts.
    started: Instant,
    pub(super) notices: Vec<(Option<RoomCode>, Notice)>,
    pub(super) ticks: u64,
    pub(super) lateness_ms: Samples,
}

pub(super) struct HostedRoom {
    pub(super) session: Session,
    builder: Builder,
    notices: Receiver<Notice>,
}

impl ServerRooms {
    /// Builds the first track and all the owner's track files, so that a faulty one is refused at the start and not
    /// once players have joined.
    pub(super) fn new(
        rules: ServerRules,
        identity: Identity,
        name: &str,
        started: Instant,
    ) -> Result<Self, RoomError> {
        rules.check_tracks()?;
        let mut track_cache = TrackCache::default();
        for turn in (0..rules.tracks.len())
            .rev()
            .filter(|turn| *turn == 0 || rules.tracks[*turn].file_text().is_some())
        {
            let options =
                RaceOptions { track: rules.tracks[turn].clone(), ..rules.options(Mode::Race, turn) };
            track_cache.race(&Setup::draw_up(&Lobby::new(options), &[], 0))?;
        }
        let random = fastrand::Rng::with_seed(xxhash_rust::xxh3::xxh3_64(&identity.secret()));
        let mut config = RoomConfig::new(identity, Profile { name: name.to_owned(), ..Profile::default() });
        (config.role, config.password) = (Role::Server, rules.password.clone());
        config.replays = rules.replays.clone().map(Destination::Folder).map(ReplayWriter::logging);
        let tracks = rules.tracks.iter().filter_map(|track| track.file_text());
        config.own_files =
            tracks.chain(rules.race.car.iter().filter_map(|car| car.file_text())).cloned().collect();
        Ok(Self {
            rules: Arc::new(rules),
            config,
            track_cache: Arc::new(Mutex::new(track_cache)),
            opened: 0,
            random,
            started,
            notices: Vec::new(),
            ticks: 0,
            lateness_ms: Samples::default(),
        })
    }
}

impl Venue for ServerRooms {
    type Game = Hairpin;
    type Room = HostedRoom;

    fn config(&self) -> Config<Hairpin> {
        node_config(&self.config, None)
    }

    fn lobby(&mut self, kind: RoomKind) -> Lobby {
        let mut options = self.rules.options(mode_of(kind).unwrap_or_default(), self.opened);
        self.opened += 1;
        // The lobby needs only the files' ids, since each session has their texts in `own_files`.
        options.move_to_cache(&mut ContentCache::default());
        Lobby::new(options)
    }

    fn furnish(&mut self, node: Node<Hairpin>, _: Time) -> HostedRoom {
        let (sender, notices) = mpsc::channel();
        let notices_to = (!node.is_relay()).then_some(sender);
        let config = RoomConfig { max_players: node.capacity(), notices: notices_to, ..self.config.clone() };
        let session = Session::serve(node, config, self.rules.clone(), self.random.u64(..));
        HostedRoom { session, builder: Builder::sharing(self.track_cache.clone()), notices }
    }

    fn node(room: &HostedRoom) -> &Node<Hairpin> {
        &room.session.node
    }

    fn node_mut(room: &mut HostedRoom) -> &mut Node<Hairpin> {
        &mut room.session.node
    }

    fn update(&mut self, room: &mut HostedRoom, Turn { now, draining, .. }: Turn) {
        let session = &mut room.session;
        let (due, before) = (session.node.deadline(), session.node.stats().ticks);
        session.node.update(now, |_, _| Default::default());
        let ticks = session.node.stats().ticks - before;
        if ticks > 0 && session.node.is_host() {
            // Read from the real clock, so that it includes the rooms updated before this one and the tick itself.
            self.lateness_ms.record((Time(self.started.elapsed()) - due).as_secs_f32() * 1000.0);
            self.ticks += ticks;
        }
        room.builder.update(session);
        if draining {
            session.drain(now);
        }
        session.settle(now);
        let code = session.node.nameplate().map(|nameplate| nameplate.code);
        self.notices.extend(room.notices.try_iter().map(|notice| (code, notice)));
    }

    fn about(room: &HostedRoom) -> String {
        room.session.node.lobby().map(|lobby| lobby.options.track.id()).unwrap_or_default()
    }
}

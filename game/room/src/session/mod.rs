//! A room's logic, for host and guest alike. Like the netcode under it, it owns no socket, thread or clock.

mod auto_host;
mod ballot;
mod building;
mod commands;
mod events;
mod idle;
mod invitation;
mod load;
mod owner;
mod parts;
mod private_room;
mod recording;
mod server_news;
mod server_room;
mod share;
#[cfg(test)]
mod tests;
mod track_day;
mod view;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use hairpin_netcode::online::MasterAddress;
use hairpin_netcode::{Config, Event, Node, PlayerId, Status, Tick, Time};
use hairpin_sim::{CarId, Entities};

use self::auto_host::AutoHost;
use self::idle::Idle;
use self::load::Load;
use self::owner::SentCommands;
use self::parts::OtherParts;
use self::private_room::PrivateRoom;
use self::recording::Recording;
use self::server_news::ServerNews;
use self::server_room::ServerRoom;
use self::share::Sharing;
use crate::building::Building;
use crate::content::sharing::ContentId;
use crate::game::frame::LiveRace;
use crate::game::impacts::Impacts;
use crate::game::local_drivers::LocalDrivers;
use crate::game::setup::Setup;
use crate::game::{Hairpin, MatchEvent, Message};
use crate::leaderboard::Reporter;
use crate::lobby::chat::Chat;
use crate::lobby::seats::{self, Companion, Person};
use crate::lobby::{Lobby, PlayerInfo};
use crate::network::relay;
use crate::track_day::TimesheetView;
use crate::{
    Notice, RaceInfo, RaceOptions, RaceResults, Role, RoomConfig, RoomError, RoomNews, Seat, Stage,
    TrackChoice, Wish,
};

/// How long results are shown before a race starts by itself.
const RESULTS_PAUSE: Duration = Duration::from_secs(6);
/// The least time between two updates of the player's info, however fast a name is typed.
const PLAYER_INFO_INTERVAL: Duration = Duration::from_millis(150);

pub(crate) struct Session {
    pub(crate) node: Node<Hairpin>,
    pub(crate) local_drivers: LocalDrivers,
    pub(crate) recording: Recording,
    /// A server's, if it has a master.
    pub(crate) reporter: Option<Reporter>,
    config: RoomConfig,
    stage: Stage,
    /// What follows the results: the lobby, or the news that the room has closed meanwhile.
    after_results: Stage,
    load: Option<(Arc<Setup>, Load)>,
    race: Option<Arc<RaceInfo>>,
    /// In a track day: this computer's cars, the timesheet as it is shown, and when the host last ran the spawner.
    own_cars: Vec<CarId>,
    timesheet_view: Option<Arc<TimesheetView>>,
    spawner_tick: Option<Tick>,
    results: Option<Arc<RaceResults>>,
    /// The match that gave those, until the next is announced; and the lobby's [count](Lobby::matches_noted) before it.
    last_match: Option<Arc<RaceInfo>>,
    noted_before: u32,
    impacts: Impacts,
    idle: Idle,
    chat: Chat,
    building: Option<Building>,
    /// The file that was last compared with the track that is being built, and that track's revision.
    offered_track: Option<(ContentId, u64)>,
    sharing: Sharing,
    /// A bot's or a server's. It acts while this machine hosts.
    auto_host: Option<AutoHost>,
    /// On a server.
    server_room: Option<ServerRoom>,
    private_room: PrivateRoom,
    other_parts: OtherParts,
    /// On a server's guest.
    server_news: ServerNews,
    sent_commands: SentCommands,
    was_cut_off: bool,
    invitation_told: invitation::Told,
    /// What a master was asked for.
    wish: Option<Wish>,
    companions: Vec<Companion>,
    ready: bool,
    sits_out: bool,
    /// See [`PlayerInfo::pick`].
    pick: Option<(u32, u8)>,
    /// On the host.
    ballot_closes: Option<Time>,
    vote: Option<TrackChoice>,
    player_info_changed: bool,
    next_player_info: Time,
    next_start: Time,
    /// Players with lower ids were in the room before this one, and are not announced.
    newcomers_from: PlayerId,
    random: fastrand::Rng,
    /// The view has changed in a way that should be shown at once.
    pub(crate) changed: bool,
}

impl Session {
    pub(crate) fn host(config: RoomConfig, options: RaceOptions, seed: u64, now: Time) -> Self {
        let (mut sharing, mut options) = (Sharing::new(&config), options.within_limits());
        options.move_to_cache(&mut sharing.cache);
        let mut room = hairpin_netcode::RoomConfig::new(Lobby::new(options));
        room.capacity = capacity(&config, &room.lobby);
        let mut node = Node::host(node_config(&config, None), room, now);
        if let Some(mut host) = node.as_host().filter(|_| config.invites) {
            host.invite(relay::candidates(config.relay.clone()));
        }
        Self::new(node, config, sharing, seed)
    }

    pub(crate) fn join(
        config: RoomConfig,
        to: Vec<SocketAddr>,
        own: SocketAddr,
        seed: u64,
        now: Time,
    ) -> Self {
        let sharing = Sharing::new(&config);
        Self::new(Node::join(node_config(&config, Some(own)), to, now), config, sharing, seed)
    }

    pub(crate) fn find(config: RoomConfig, master: MasterAddress, wish: Wish, seed: u64, now: Time) -> Self {
        let (node, sharing) =
            (Node::find(node_config(&config, None), master, wish.into(), now), Sharing::new(&config));
        Self { wish: Some(wish), ..Self::new(node, config, sharing, seed) }
    }

    fn new(node: Node<Hairpin>, config: RoomConfig, sharing: Sharing, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        Self {
            node,
            local_drivers: LocalDrivers::new(config.role, random.u64(..)),
            recording: Recording::default(),
            reporter: None,
            ready: config.role != Role::Person,
            auto_host: config
                .start_when_ready
                .map(|players| AutoHost::starting_with(players, Duration::ZERO)),
            config,
            stage: Stage::Connecting,
            after_results: Stage::Lobby,
            load: None,
            race: None,
            own_cars: Vec::new(),
            timesheet_view: None,
            spawner_tick: None,
            results: None,
            last_match: None,
            noted_before: 0,
            impacts: Impacts::default(),
            idle: Idle::default(),
            chat: Chat::default(),
            building: None,
            offered_track: None,
            sharing,
            server_room: None,
            private_room: PrivateRoom::default(),
            other_parts: OtherParts::default(),
            server_news: ServerNews::default(),
            sent_commands: SentCommands::default(),
            was_cut_off: false,
            invitation_told: Default::default(),
            wish: None,
            companions: Vec::new(),
            sits_out: false,
            pick: None,
            ballot_closes: None,
            vote: None,
            player_info_changed: false,
            next_player_info: Time::default(),
            next_start: Time::default(),
            newcomers_from: PlayerId::default(),
            random,
            changed: true,
        }
    }

    pub(crate) fn is_closed(&self) -> bool {
        matches!(self.stage, Stage::Closed(_))
    }

    pub(crate) fn notify(&self, notice: Notice) {
        if let Some(notices) = &self.config.notices {
            // It is no error if nobody is listening any more.
            let _ = notices.send(notice);
        }
    }

    /// Handles the node's events, and does whatever else is due. Call it after each update of the node.
    pub(crate) fn settle(&mut self, now: Time) {
        self.end_if_idle();
        self.end_after_set_laps();
        self.time_track_day();
        if self.player_info_changed && now >= self.next_player_info {
            self.next_player_info = now + PLAYER_INFO_INTERVAL;
            self.send_player_info();
        }
        while let Some(event) = self.node.poll_event().filter(|_| !self.is_closed()) {
            self.changed |= !matches!(
                event,
                Event::Confirmed(_)
                    | Event::Effect(..)
                    | Event::EffectWithdrawn(_)
                    | Event::RemoteEntriesChanged
                    | Event::Message(_, Message::Building(_))
            );
            let me = self.node.me().and_then(|me| self.node.player(me));
            self.recording.observe(&event, !self.node.is_host() && me.is_some_and(|me| me.seats > 0));
            self.reporter.iter_mut().for_each(|reporter| reporter.observe(&event, &self.node));
            self.on_event(now, event);
        }
        let is_cut_off = self.node.status() == Status::Searching { can_go_on_alone: true };
        if !std::mem::replace(&mut self.was_cut_off, is_cut_off) && is_cut_off {
            self.notify(Notice::CutOff);
        }
        self.tell_of_invitation();
        self.run_building(now);
        self.fetch_files(now);
        self.run_spawner();
        self.find_own_cars();
        if self.stage == Stage::Loading && !self.awaits_a_car() && self.node.frame().is_some() {
            (self.stage, self.changed) = (Stage::Racing, true);
        }
        self.note_server_news();
        self.forget_answered_commands(now);
        self.run_server_room(now);
        self.run_ballot(now);
        self.run_auto_host(now);
    }

    fn player_info(&self) -> PlayerInfo {
        let mut player_info = PlayerInfo::new(&self.config.profile, self.ready, self.vote.as_ref());
        player_info.companions.clone_from(&self.companions);
        (player_info.sits_out, player_info.pick) = (self.sits_out, self.pick);
        player_info
    }

    fn send_player_info(&mut self) {
        if std::mem::take(&mut self.player_info_changed)
            && let Err(error) = self.node.set_profile(&self.config.profile.name, self.player_info())
        {
            tracing::error!(%error, "cannot send the profile");
        }
    }

    /// Those who have seats.
    fn people(&self) -> Vec<Person> {
        let most = self.node.lobby().map(|lobby| lobby.options.mode).unwrap_or_default().most_people();
        seats::people(&Vec::from_iter(self.node.players().filter(|player| player.seats > 0)), most)
    }

    fn note(&mut self, id: PlayerId, news: fn(String) -> RoomNews) {
        if let Some(player) = self.node.player(id) {
            self.announce(news(player.name.clone()));
        }
    }

    /// Only the host logs it, so that a process full of bots says each thing once.
    fn announce(&mut self, news: RoomNews) {
        match self.node.nameplate() {
            _ if !self.node.is_host() => {}
            Some(nameplate) => tracing::info!(room = %nameplate.code, "{news}"),
            None => tracing::info!("{news}"),
        }
        self.chat.note(news);
    }

    /// A change of aids counts once the host has put it into a tick.
    fn pass_on_aids(&mut self, id: PlayerId) {
        let Some((race, player)) = self.race.as_ref().zip(self.node.player(id)) else { return };
        for (car, person) in race.cars_of(id).into_iter().zip(seats::people(&[player], Seat::COUNT)) {
            let in_force =
                self.node.confirmed().and_then(|state| state.objects().car(car)).map(|car| car.aids());
            if let Some(mut host) =
                self.node.as_host().filter(|_| in_force.is_some_and(|aids| aids != person.aids))
            {
                host.emit(MatchEvent::Aids { car, aids: person.aids });
            }
        }
    }

    fn started(&mut self) {
        (self.impacts, self.idle) = Default::default();
        // They may have changed while the race was loading.
        Vec::from_iter(self.node.players().map(|player| player.id))
            .into_iter()
            .for_each(|id| self.pass_on_aids(id));
        let seated = self.node.players().filter(|player| player.seats > 0 && !player.profile.sits_out);
        let people = seats::head_count(seated, crate::MAX_TRACK_DAY_PLAYERS);
        if let Some(race) = &self.race {
            self.notify(Notice::RaceStarted {
                mode: race.mode(),
                track: race.track_id.clone(),
                laps: race.laps,
                cars: race.entrants.len() + if race.mode().is_open() { people } else { 0 },
                rules: race.race.rules(),
            });
        }
    }

    fn finished(&mut self, now: Time, results: RaceResults) {
        self.player_info_changed |= !results.is_qualifying && std::mem::take(&mut self.sits_out);
        let results = Arc::new(results);
        self.notify(Notice::Results(results.clone()));
        (self.stage, self.results) = (Stage::Results, Some(results));
        self.next_start = now + RESULTS_PAUSE;
        self.last_match.clone_from(&self.race);
        self.note_results();
    }

    /// A host can be lost between the end of a match and sending its points, so the next one looks too.
    fn note_results(&mut self) {
        if let Some((info, results)) = self.last_match.clone().zip(self.results.clone())
            && self.node.lobby().is_some_and(|lobby| lobby.matches_noted == self.noted_before)
        {
            self.edit_lobby(|lobby| lobby.note_results(&info, &results));
        }
    }

    fn close(&mut self, error: RoomError) {
        // Leaving comes back as an event, which must not replace the cause.
        if matches!(self.after_results, Stage::Closed(_)) {
            return;
        }
        self.node.leave();
        self.notify(Notice::Closed(error.clone()));
        self.changed = true;
        // A server that has run its last race closes at once, and a person still wants to read the results.
        if self.stage == Stage::Results && self.config.role == Role::Person {
            self.after_results = Stage::Closed(error);
        } else {
            self.stage = Stage::Closed(error);
        }
    }

    fn edit_lobby(&mut self, edit: impl FnOnce(&mut Lobby)) {
        if let Some((mut lobby, mut host)) = self.node.lobby().cloned().zip(self.node.as_host()) {
            lobby.edit(&mut self.sharing.cache, edit);
            host.set_capacity(capacity(&self.config, &lobby));
            if let Err(error) = host.set_lobby(lobby) {
                self.chat.note(RoomNews::ChoiceNotSent(error));
            }
        }
    }

    fn start_on_next_track(&mut self) {
        let track = self.node.lobby().map(|lobby| lobby.next_track(self.node.players()));
        self.edit_lobby(|lobby| lobby.options.track = track.unwrap_or_default());
        self.start();
    }

    fn start(&mut self) {
        self.send_player_info();
        let people = self.people();
        self.edit_lobby(|lobby| {
            lobby.before_start();
            if lobby.options.has_teams() {
                lobby.teams.fix(&people, None);
            }
        });
        let Some(lobby) = self.node.lobby().filter(|_| self.node.is_host()) else { return };
        let players: Vec<_> = self.node.players().filter(|player| player.seats > 0).collect();
        let setup = match &self.config.set_match {
            Some(set) => set.setup(people),
            None => Setup::draw_up(lobby, &players, self.random.u64(..)),
        };
        if setup.grid.is_empty() && !setup.rules.mode.is_open() {
            self.chat.note(RoomNews::NobodyDrives);
        } else if let Some(Err(error)) = self.node.as_host().map(|mut host| host.start(setup)) {
            self.chat.note(RoomNews::RaceNotSent(error));
        }
    }

    /// What the window needs to draw the race as it is now.
    pub(crate) fn live(&mut self) -> Option<LiveRace> {
        let frame = self.node.frame()?;
        self.impacts.move_to(frame.state().shared().tick());
        let confirmed = self.node.confirmed()?.clone();
        let info = self.race.clone()?;
        self.renew_timesheet_view(&info, &confirmed);
        Some(LiveRace {
            info,
            frame,
            confirmed,
            impacts: self.impacts.clone(),
            timesheet_view: self.timesheet_view.clone(),
            road_index: self.other_parts.road_index.clone(),
        })
    }
}

fn capacity(config: &RoomConfig, lobby: &Lobby) -> usize {
    config.max_players.clamp(1, lobby.options.mode.most_people())
}

pub(crate) fn node_config(config: &RoomConfig, listening_at: Option<SocketAddr>) -> Config<Hairpin> {
    let player_info = PlayerInfo::new(&config.profile, config.role != Role::Person, None);
    let mut node =
        Config::new(&config.version(), config.identity.public_key(), &config.profile.name, player_info);
    node.password.clone_from(&config.password);
    (node.lan_ip, node.listen_port) = listening_at.map(|own| (own.ip(), own.port())).unzip();
    node.reports_ticks = config.role == Role::Person || config.replays.is_some();
    node
}

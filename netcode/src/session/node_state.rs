//! What a node knows and keeps, whether it is host or guest at the moment.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use crate::core::access::PasswordHash;
use crate::core::remote::Remote;
use crate::core::roster::Roster;
use crate::limits::{MAX_INPUT_DELAY, MAX_SETUP_BYTES, PATIENCE_IN_LOBBY, PATIENCE_IN_MATCH};
use crate::session::effects::Effects;
use crate::session::relay_link::RelayLink;
use crate::session::reliable::{PendingMessages, SeenMessages};
use crate::transport::link::Outbox;
use crate::wire::check::{sendable, sendable_input};
use crate::wire::checkpoint::Context;
use crate::wire::messages::Version;
use crate::{
    CloseReason, Config, Event, Game, MatchId, ObjectId, PlayerId, Presence, RoomId, SendError, State, Stats,
};

/// Gives the input of one of this player's objects for the tick that follows a state.
pub(crate) type Pilot<'a, G> = dyn FnMut(&State<G>, ObjectId) -> <G as Game>::Input + 'a;

pub(crate) struct Match<G: Game> {
    pub(crate) id: MatchId,
    pub(crate) setup: Arc<G::Setup>,
    /// None until it is loaded.
    pub(crate) game: Option<G>,
    started: bool,
}

pub(crate) struct NodeState<G: Game> {
    pub(crate) config: Config<G>,
    /// None for a dedicated host, for one who watches from outside the roster, and for a guest that has not yet been welcomed.
    pub(crate) me: Option<PlayerId>,
    pub(crate) roster: Roster<G::Profile>,
    /// None until a guest has been welcomed.
    pub(crate) lobby: Option<G::Lobby>,
    pub(crate) current: Option<Match<G>>,
    pub(crate) pings: BTreeMap<PlayerId, Duration>,
    pub(crate) outbox: Outbox,
    pub(crate) relay_link: RelayLink,
    pub(crate) events: VecDeque<Event<G>>,
    pub(crate) effects: Effects,
    pub(crate) stats: Stats,
    pub(crate) remote: Remote,
    /// Its serial as of the last event raised for the game.
    announced_remote: u64,
    /// The roster as of the last events raised for the game. This is the one that guests are sent.
    pub(crate) announced: Arc<Roster<G::Profile>>,
    /// Rises with each change of the lobby.
    pub(crate) lobby_serial: u64,
    /// Whether it passes another server's room on to its own watchers. A relay predicts nothing.
    pub(crate) is_relay: bool,
    /// Messages to all players that have yet to be passed on to the watchers, and the last match's final state.
    pub(crate) broadcasts: Vec<(Option<PlayerId>, G::Message)>,
    pub(crate) last_finished: Option<(MatchId, State<G>)>,
    pub(crate) pending_messages: PendingMessages<G>,
    pub(crate) seen_messages: SeenMessages,
    /// Set once the game has given a value that cannot be sent. The node then closes.
    pub(crate) fault: Option<CloseReason>,
}

impl<G: Game> NodeState<G> {
    pub(crate) fn new(mut config: Config<G>) -> Self {
        config.input_delay = config.input_delay.min(MAX_INPUT_DELAY);
        Self {
            config,
            me: None,
            roster: Roster::new(RoomId(0), 0),
            lobby: None,
            current: None,
            pings: BTreeMap::new(),
            outbox: Outbox::default(),
            relay_link: RelayLink::default(),
            events: VecDeque::new(),
            effects: Effects::default(),
            stats: Stats::default(),
            remote: Remote::default(),
            announced_remote: 0,
            announced: Arc::new(Roster::new(RoomId(0), 0)),
            lobby_serial: 0,
            is_relay: false,
            broadcasts: Vec::new(),
            last_finished: None,
            pending_messages: PendingMessages::new(),
            seen_messages: SeenMessages::default(),
            fault: None,
        }
    }

    /// Returns whether a check of the game's `what` has passed, and notes the fault if not.
    pub(crate) fn require<T>(&mut self, what: &'static str, check: Result<T, SendError>) -> bool {
        let Err(cause) = check else { return true };
        self.fault.get_or_insert(CloseReason::Unsendable { what, cause });
        false
    }

    /// A host checks a state only when it is sent whole, which a fault in any part of it soon brings about.
    pub(crate) fn require_sendable(&mut self, state: &State<G>) -> bool {
        self.require("input", state.inputs().iter().try_for_each(sendable_input))
            && self.require("state", sendable(&state.snapshot(), MAX_SETUP_BYTES))
    }

    pub(crate) fn version(&self) -> Version {
        Version::of(&self.config.version)
    }

    /// What a server seals, beside the state. None until joined.
    pub(crate) fn context(&self) -> Option<Context<G>> {
        let current = self.current.as_ref().map(|current| (current.id, current.setup.clone()));
        Some(Context { roster: self.roster.clone(), lobby: self.lobby.clone()?, current })
    }

    pub(crate) fn has_joined(&self) -> bool {
        self.lobby.is_some()
    }

    pub(crate) fn is_closed_to_newcomers(&self) -> bool {
        self.roster.access.refuses_late_joins && self.current.is_some()
    }

    /// How long a silent peer is waited for.
    pub(crate) fn patience(&self) -> Duration {
        if self.current.is_some() { PATIENCE_IN_MATCH } else { PATIENCE_IN_LOBBY }
    }

    pub(crate) fn match_id(&self) -> Option<MatchId> {
        self.current.as_ref().map(|current| current.id)
    }

    /// Sets a host's password. The roster, which guests are sent, gets only its hash.
    pub(crate) fn set_password(&mut self, password: String) {
        let hash = PasswordHash::of(&password, self.roster.room);
        self.roster.access_mut().set_password(hash);
        self.config.password = password;
    }

    /// Raises an event for each way in which the roster has changed.
    pub(crate) fn announce_players(&mut self) {
        if *self.announced == self.roster {
            return;
        }
        let before = std::mem::replace(&mut self.announced, Arc::new(self.roster.clone()));
        self.events
            .extend((before.former_parts != self.roster.former_parts).then_some(Event::RemoteEntriesChanged));
        for player in self.roster.members() {
            match before.get(player.id).filter(|old| old.presence != Presence::Left) {
                None => self.events.push_back(Event::PlayerJoined(player.id)),
                Some(old) if old != player => self.events.push_back(Event::PlayerChanged(player.id)),
                Some(_) => {}
            }
        }
        for player in before.members() {
            if self.roster.get(player.id).is_none_or(|now| now.presence == Presence::Left) {
                self.pings.remove(&player.id);
                self.events.push_back(Event::PlayerLeft(player.clone()));
            }
        }
    }

    pub(crate) fn announce_remote_entries(&mut self) {
        if std::mem::replace(&mut self.announced_remote, self.remote.serial) != self.remote.serial {
            self.events.push_back(Event::RemoteEntriesChanged);
        }
    }

    /// Tells the game that all of the room's players and its match are gone.
    pub(crate) fn empty_the_room(&mut self) {
        self.end_match(None);
        self.roster.players.clear();
        self.announce_players();
    }

    pub(crate) fn set_lobby(&mut self, lobby: G::Lobby) {
        self.lobby_serial += 1;
        let first = self.lobby.replace(lobby).is_none();
        self.events.push_back(if first { Event::Joined } else { Event::LobbyChanged });
    }

    pub(crate) fn load(&mut self, id: MatchId, setup: Arc<G::Setup>) {
        self.end_match(None);
        self.events.push_back(Event::Load(setup.clone()));
        self.current = Some(Match { id, setup, game: None, started: false });
        self.remote.clear();
        self.announce_remote_entries();
    }

    pub(crate) fn announce_start(&mut self) {
        if let Some(current) = self.current.as_mut().filter(|current| !current.started) {
            current.started = true;
            self.events.push_back(Event::Started);
        }
    }

    pub(crate) fn end_match(&mut self, last: Option<State<G>>) {
        if let Some(ended) = self.current.take() {
            self.last_finished = last.clone().map(|last| (ended.id, last));
            self.stats.end_match();
            self.effects.end_match(&mut self.events);
            self.events.push_back(last.map_or(Event::Cancelled, Event::Finished));
        }
    }
}

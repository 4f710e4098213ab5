//! What the screens read, and what they ask for.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use hairpin_netcode::{Invitation, ListenError, LocalAddress, Path, PlayerId, PublicKey, Relay, RelayStatus};
use hairpin_sim::{CarId, Team};

use crate::{
    Ballot, BuildCommand, CarChoice, ChatLine, Colour, Download, Internet, Livery, OnlineView, Paintwork,
    Playlist, PointsTable, Profile, QuickMessage, RaceInfo, RaceOptions, RaceResults, RoomError, Round, Seat,
    TrackChoice,
};

/// Where this player is in the room's life.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Stage {
    /// Opening the port, or calling the host.
    #[default]
    Connecting,
    Lobby,
    /// Building the race or waiting for others to. Once [`RoomView::race`] is there, prepare to draw it
    /// and send [`Command::Loaded`].
    Loading,
    /// There are frames to draw. A player without [`RoomView::own_car`] watches.
    Racing,
    /// Until [`Command::BackToLobby`], or the next race.
    Results,
    Closed(RoomError),
}

/// The state of the link to the host.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Connection {
    #[default]
    Good,
    /// Looking for the host or a successor. It ends by itself, in `Good` or in [`Stage::Closed`].
    Searching {
        /// Whether to offer [`Command::RaceOnAlone`].
        can_race_alone: bool,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerView {
    pub id: PlayerId,
    /// What they have proved that they hold. It is the same in every room, whatever their name.
    pub key: Option<PublicKey>,
    pub seat: Seat,
    pub name: String,
    pub colour: Colour,
    pub livery: Livery,
    /// The race number that the room has given them.
    pub number: u8,
    /// The id of the built-in car that they chose. [`RoomView::shared_car`] overrides it.
    pub car: String,
    pub is_host: bool,
    pub is_me: bool,
    /// None for the host.
    pub ping: Option<Duration>,
    /// For a guest whose link was found through the relay.
    pub path: Option<Path>,
    pub ready: bool,
    /// They watch the next match.
    pub sits_out: bool,
    /// If the next match has teams.
    pub team: Option<Team>,
    /// Their choice in [`RoomView::ballot`].
    pub pick: Option<usize>,
    pub vote: Option<TrackChoice>,
    /// The host does not hear them at the moment.
    pub absent: bool,
    /// They have yet to load the race.
    pub loading: bool,
    /// From all races in this room.
    pub points: u32,
    /// The other people at their split screen, who share their id, link, readiness and vote.
    pub companions: Vec<PlayerView>,
}

impl PlayerView {
    pub fn paintwork(&self) -> Paintwork {
        Paintwork { colour: self.colour, livery: self.livery, number: self.number }
    }
}

/// The network over a quarter of a second.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct NetSample {
    /// Zero on the host.
    pub ping_ms: f32,
    /// The worse of the two directions, from 0 to 1.
    pub loss: f32,
    /// The game's own bytes a second, without headers.
    pub down_bytes: f32,
    pub up_bytes: f32,
    /// By how much the player's own car was corrected in all, in metres.
    pub correction_m: f32,
}

/// Where friends can reach this game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listening {
    pub port: u16,
    /// The likeliest first.
    pub addresses: Vec<LocalAddress>,
    /// Why the last [`Command::SetPort`] failed. `port` still works.
    pub problem: Option<ListenError>,
    pub internet: Internet,
}

/// The room as one player sees it.
#[derive(Clone, Default)]
pub struct RoomView {
    pub stage: Stage,
    pub connection: Connection,
    /// There is no network at all.
    pub is_solo: bool,
    /// It has one [match](crate::SetMatch), and no use for a lobby.
    pub is_set_match: bool,
    /// This player gives the host's commands: they host, or own a private room on a server. That can change.
    pub is_host: bool,
    /// A server hosts, and starts a race when enough players are ready.
    pub is_dedicated: bool,
    /// In a private room on a server: the most AI cars that it allows.
    pub most_ai: Option<u16>,
    /// The seconds after which it starts without the others.
    pub starts_in: Option<u8>,
    /// On a server: the ids of the built-in tracks that can be voted for.
    pub rotation: Option<Vec<String>>,
    /// If the room was entered through a master.
    pub online: Option<OnlineView>,
    pub is_paused: bool,
    /// On the host of a room that is not solo.
    pub listening: Option<Listening>,
    pub has_password: bool,
    /// On the host: the password. Empty if there is none, or if an earlier host set it.
    pub own_password: Option<String>,
    /// On a guest whose link was not found through the relay.
    pub host_address: Option<SocketAddr>,
    /// Until it is withdrawn.
    pub invitation: Option<Invitation>,
    /// The room's, once it has had an invitation.
    pub relay: Option<Relay>,
    pub relay_status: RelayStatus,
    /// The player has pasted an invitation or given [`Command::Invite`]. Until then no relay is called.
    pub may_use_relay: bool,
    /// In the order of joining.
    pub players: Vec<PlayerView>,
    /// Its track or its car may not be [here](TrackChoice::is_here) yet.
    pub options: RaceOptions,
    /// While the host's own track or car is arriving.
    pub download: Option<Download>,
    /// The car that everyone will drive, unless each has their own.
    pub shared_car: Option<CarChoice>,
    /// While there is one, its due round decides the mode, the track and the length in `options`.
    pub playlist: Option<Playlist>,
    pub points: PointsTable,
    /// While the room votes on what to play next.
    pub ballot: Option<Ballot>,
    /// Between races, the players are in the editor. [`Room::building`](crate::Room::building) has the track.
    pub is_building: bool,
    /// [`Command::Start`] would begin a qualifying.
    pub is_qualifying_due: bool,
    /// What [`Command::NextTrack`] would choose, or a server will.
    pub next_track: TrackChoice,
    /// The race that is loading or running, or whose results are shown.
    pub race: Option<Arc<RaceInfo>>,
    /// The cars that are driven at this computer, by [`Seat`].
    pub own_cars: Vec<CarId>,
    /// Of the last race.
    pub results: Option<Arc<RaceResults>>,
    /// The last hundred lines, oldest first.
    pub chat: Arc<Vec<ChatLine>>,
    /// The last half minute, oldest first.
    pub network: Vec<NetSample>,
}

impl RoomView {
    /// The first of `own_cars`.
    pub fn own_car(&self) -> Option<CarId> {
        self.own_cars.first().copied()
    }

    pub fn me(&self) -> Option<&PlayerView> {
        self.players.iter().find(|player| player.is_me)
    }

    pub fn is_watcher(&self) -> bool {
        self.online.is_some_and(|online| online.is_watcher)
    }

    /// Each player, followed by their companions.
    pub fn people(&self) -> impl Iterator<Item = &PlayerView> {
        self.players.iter().flat_map(|player| std::iter::once(player).chain(&player.companions))
    }
}

/// What a player asks of the room. A host's command does nothing when a guest gives it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// Aids apply at once; the rest from the next race.
    SetProfile(Profile),
    /// The people from the second [`Seat`] on. It applies as `SetProfile` does.
    SetCompanions(Vec<Profile>),
    SetReady(bool),
    /// For a built-in track.
    Vote(Option<TrackChoice>),
    /// One of the choices in [`RoomView::ballot`].
    Pick(usize),
    /// It holds until the next match has ended.
    SitOut(bool),
    /// Between matches. The host can move anyone, and a guest those at their own screen.
    SetTeam(PlayerId, Seat, Team),
    Chat(String),
    Say(QuickMessage),
    Build(BuildCommand),
    /// The window can draw [`RoomView::race`].
    Loaded,
    /// Leaves the results.
    BackToLobby,
    /// Stops looking for the host, and hosts the race.
    RaceOnAlone,
    /// Only a solo race can be paused.
    Pause(bool),

    /// Host only.
    SetOptions(RaceOptions),
    /// Host only, between matches. A playlist that is under way keeps the rounds that it has run. Any other begins a new
    /// table with its first round.
    SetPlaylist(Option<Vec<Round>>),
    /// Host only, between matches: goes on with one that was saved.
    ResumePlaylist(Playlist, PointsTable),
    /// Host only, between matches: takes back the points of this match of the [history](PointsTable::history). In a
    /// playlist the latest is then due again.
    Void(usize),
    /// Host only, between matches: deals the players into teams of about the same points.
    BalanceTeams,
    /// Host only, between matches: opens a ballot, whose winner starts by itself.
    CallVote,
    /// Host only.
    CallOffVote,
    /// Host only: starts a race, or restarts the running one.
    Start,
    /// Host only: starts a race on [`RoomView::next_track`].
    NextTrack,
    /// Host only: begins without those who are still loading.
    StopWaiting,
    /// Host only: ends the race with the standings as they are, or before half its distance as
    /// [void](RaceResults::is_void).
    EndRace,
    /// Host only: takes everyone back to the lobby with no result.
    CancelRace,
    /// Host only.
    Kick(PlayerId),
    /// Host only.
    Ban(PlayerId),
    /// Host only, between matches: makes this guest the host, and stays in the room. If they cannot take it, the chat
    /// says so and nothing changes.
    HandOver(PlayerId),
    /// Host only. Empty for none.
    SetPassword(String),
    /// Host only. Guests who have joined stay.
    SetPort(u16),
    /// Host only: asks the router to forward the port from the internet, or to stop.
    OpenToInternet(bool),
    /// The host makes an invitation at this relay, or with none at a public one. A guest agrees to the room's relay.
    Invite(Option<Relay>),
    /// Host only. Guests who have joined stay.
    WithdrawInvitation,
}

//! A Hairpin room from lobby to results, as host or guest.
//!
//! Solo, player-hosted and dedicated races all run the same code: a [`Room`] is a thread that its
//! owner gives [`Command`]s and controls, and from which it reads a [`RoomView`] and [`RaceFrame`]s.

mod building;
mod content;
mod dedicated;
mod exercise;
mod game;
pub mod leaderboard;
mod lobby;
mod network;
mod replay;
mod room;
mod session;
mod test_drive;
mod track_day;
mod trial;
#[cfg(any(test, fuzzing))]
pub mod untrusted;

pub use hairpin_netcode::online::RoomCode;
pub use hairpin_netcode::{Identity, Invitation, LocalAddress, PlayerId, PublicKey, Relay, RelayStatus};
pub use hairpin_sim::{MAX_TRACK_DAY_PLAYERS, Mode};

pub use crate::building::{BuildCommand, BuildingView, Draft, MAX_BUILDERS, Presence};
pub use crate::content::sharing::Download;
pub use crate::content::{CarChoice, ChoiceError, ContentKind, OwnFile, TrackChoice, version};
pub use crate::dedicated::{Dedicated, PrivateRooms, ServerRules};
pub use crate::exercise::Exercise;
pub use crate::game::frame::RaceFrame;
pub use crate::game::impacts::Impact;
pub use crate::game::local_match::LocalMatch;
pub use crate::game::results::{RaceResults, ResultRow};
pub use crate::game::set_match::{Opponent, Rehearsal, SetMatch};
pub use crate::game::{Entrant, RaceInfo};
pub use crate::lobby::ballot::Ballot;
pub use crate::lobby::chat::{ChatBody, ChatLine, MAX_CHAT_CHARS, QuickMessage, RoomNews};
pub use crate::lobby::livery::{Foil, Horn, Livery, Paintwork, Pattern, RimColour, Rims};
pub use crate::lobby::options::{Colour, GridOrder, Profile, RaceOptions};
pub use crate::lobby::playlist::{Length, Playlist, Round, RoundRules};
pub use crate::lobby::points::{Award, Played, PointsTable, TableRow, Who};
pub use crate::lobby::seats::Seat;
pub use crate::lobby::variety::OrVaried;
pub use crate::network::lan::{LanBrowser, LanGame};
pub use crate::network::online::{
    DEFAULT_MASTER_PORT, Listing, OnlineRoom, OnlineView, RoomBrowser, Wish, ask_status,
};
pub use crate::network::relay::{DEFAULT_RELAY_PORT, relay_of_master, split_port};
pub use crate::network::router::Internet;
pub use crate::replay::{
    Destination, End, Named, Playback, REPLAY_EXTENSION, RecordedCar, RecordedLap, RecordedResult,
    RecordingError, Replay, ReplayError, ReplaySummary, ReplayWriter, Unverified, Written,
};
pub use crate::room::Room;
pub use crate::room::clock::Clock;
pub use crate::room::config::{DEFAULT_PORT, MAX_PASSWORD_CHARS, Notice, Role, RoomConfig, checked_password};
pub use crate::room::error::{LoadError, RoomError};
pub use crate::room::leaving::wait_for_left_rooms;
pub use crate::room::view::{Command, Connection, Listening, NetSample, PlayerView, RoomView, Stage};
pub use crate::test_drive::{DriverPose, Friend, TestDrive, TyreMarks, TyrePrint};
pub use crate::trial::{Ghost, Lap, Medal, Medals, Trial, TrialCourse};

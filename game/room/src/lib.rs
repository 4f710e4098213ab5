//! A Hairpin room from lobby to results, as host or guest.
//!
//! Solo, player-hosted and dedicated races all run the same code: a [`Room`] is a thread that its
//! owner gives [`Command`]s and controls, and from which it reads a [`RoomView`] and [`RaceFrame`]s.

mod builder;
mod chat;
mod config;
mod content;
mod dedicated;
mod error;
mod exhibition;
mod frame;
mod game;
mod lan;
mod lobby;
mod online;
mod options;
mod pilot;
mod points;
mod replay;
mod results;
mod room;
mod router;
mod seats;
mod session;
mod setup;
mod shared;
mod sharing;
mod signpost;
mod text_file;
mod track_day;
mod trial;
#[cfg(any(test, fuzzing))]
pub mod untrusted;
mod view;
mod workshop;

pub use hairpin_netcode::online::RoomCode;
pub use hairpin_netcode::{Identity, LocalAddress, PlayerId, PublicKey};

pub use crate::chat::MAX_CHAT_CHARS;
pub use crate::config::{DEFAULT_PORT, MAX_PASSWORD_CHARS, Notice, Role, RoomConfig, checked_password};
pub use crate::content::{CarChoice, ChoiceError, OwnFile, TrackChoice, version};
pub use crate::dedicated::{Dedicated, HouseRules};
pub use crate::error::RoomError;
pub use crate::exhibition::Exhibition;
pub use crate::frame::{Impact, RaceFrame};
pub use crate::game::{Entrant, RaceInfo};
pub use crate::lan::{LanBrowser, LanGame};
pub use crate::online::{
    DEFAULT_MASTER_PORT, Listing, OnlineRoom, OnlineView, RoomBrowser, Wish, ask_status,
};
pub use crate::options::{Colour, GridOrder, MAX_TRACK_DAY_PLAYERS, Profile, RaceMode, RaceOptions};
pub use crate::points::{Championship, TableRow, Who};
pub use crate::replay::{
    Destination, End, Finish, Mode, Named, Playback, REPLAY_EXTENSION, RecordedCar, RecordedLap,
    RecordedResult, Replay, ReplayError, ReplaySummary, ReplayWriter, Unverified, Written,
};
pub use crate::results::{RaceResults, ResultRow};
pub use crate::room::Room;
pub use crate::room::leaving::wait_for_left_rooms;
pub use crate::router::Internet;
pub use crate::seats::Seat;
pub use crate::sharing::Download;
pub use crate::text_file::{read_text_file, text_reader};
pub use crate::trial::{Ghost, Lap, Medal, Medals, Trial, TrialCourse};
pub use crate::view::{ChatLine, Command, Connection, Listening, NetSample, PlayerView, RoomView, Stage};

//! The limits of size, rate and time that a game or a transport must keep to, or can meet.
//!
//! A later release may change their values.

use std::time::Duration;

/// Players in a room.
pub const MAX_PLAYERS: usize = 256;
/// Objects that one connection steers.
pub const MAX_SEATS: usize = 4;
/// Objects in a match.
pub const MAX_OBJECTS: usize = 4096;
/// Of those, the ones that steps have made. The rest are kept for the host, so that a newcomer still gets one.
pub const MAX_STEP_OBJECTS: usize = 3072;
/// Players whom a room bans. Past this the oldest ban is lifted.
pub(crate) const MAX_BANS: usize = 256;
/// Players who have left and get their old id if they return. Past this the earliest to leave is forgotten.
pub(crate) const MAX_FORMER_MEMBERS: usize = 128;
/// Withdrawn invitations whose holders are told so. Those of earlier ones find nobody.
pub(crate) const MAX_WITHDRAWN_INVITATIONS: usize = 3;
/// A keyframe is the state at a whole second, which the host signs. A guest keeps several, since the newest
/// signature may be for a tick that never arrived or that the guest got wrong.
pub(crate) const KEYFRAMES_KEPT: usize = 3;
/// Characters in a name, as a reader counts them.
pub const MAX_NAME_CHARS: usize = 20;
/// One encoded [`Game::Input`](crate::Game::Input).
pub const MAX_INPUT_BYTES: usize = 16;
/// One encoded [`Game::Profile`](crate::Game::Profile).
pub const MAX_PROFILE_BYTES: usize = 512;
/// One encoded [`Game::Message`](crate::Game::Message) sent reliably.
pub const MAX_RELIABLE_BYTES: usize = 8 << 10;
/// One encoded [`Game::Message`](crate::Game::Message) sent unreliably.
pub const MAX_UNRELIABLE_BYTES: usize = 1000;
/// A datagram.
pub const MAX_DATAGRAM_BYTES: usize = 1100;
/// A message on a guest's stream.
pub const MAX_GUEST_MESSAGE_BYTES: usize = 32 << 10;
/// A message on a host's stream: a lobby, a setup or a state.
pub const MAX_HOST_MESSAGE_BYTES: usize = 4 << 20;
/// One encoded [`Game::Setup`](crate::Game::Setup), or [`Game::Lobby`](crate::Game::Lobby), which shares a message with the
/// roster.
pub const MAX_SETUP_BYTES: usize = MAX_HOST_MESSAGE_BYTES - (256 << 10);
/// Datagrams a second from a guest, with a burst of as many. The rest are dropped unread.
pub(crate) const DATAGRAMS_PER_SECOND: u32 = 300;
/// Unreliable game messages a second from a guest, with a burst of as many. The rest are dropped.
pub const UNRELIABLE_PER_SECOND: u32 = 60;
/// Reliable game messages a second that a host passes on from one guest, with a burst of three times as many. The
/// rest wait their turn.
pub const MESSAGES_PER_SECOND: u32 = 30;
/// A node's reliable messages that have yet to reach all of their recipients.
pub const MAX_PENDING_MESSAGES: usize = 4096;
/// The same, in encoded bytes.
pub const MAX_PENDING_BYTES: usize = 8 << 20;
/// Those of a guest's reliable messages that may wait at the host. The guest holds the rest back.
pub(crate) const RELIABLE_WINDOW: usize = 128;
/// Wrong passwords from one player. Past this even the right one is refused, until the oldest is a minute old.
pub(crate) const WRONG_PASSWORDS_PER_MINUTE: usize = 10;
/// The same from all players at one address, since a guesser can make keys.
pub(crate) const WRONG_PASSWORDS_PER_ADDRESS: usize = 100;
/// Connections that have not yet said who they are.
pub const MAX_STRANGERS: usize = 64;
/// How far ahead of the host a guest's input may be.
pub(crate) const MAX_INPUT_LEAD: Duration = Duration::from_secs(3);
/// The longest [`Config::input_delay`](crate::Config::input_delay), in ticks.
pub const MAX_INPUT_DELAY: u32 = 30;
/// Confirmed ticks that a [`Guess`](crate::Guess) can look back on.
pub const GUESS_HISTORY_TICKS: usize = 32;
/// What a guest carries from one server to the next: roster, lobby, setup and state.
pub const MAX_CHECKPOINT_BYTES: usize = 512 << 10;
/// One [`Submission`](crate::server::Submission), and one answer to a query.
pub const MAX_SUBMISSION_BYTES: usize = 3 << 20;
/// The submissions that a server holds in memory until its master has stored them.
pub const MAX_UNSENT_BYTES: usize = 64 << 20;
/// Rooms that one server hosts or relays.
pub const MAX_ROOMS: usize = 200;
/// Players and watchers on one server.
pub const MAX_SERVER_PLAYERS: usize = 1024;
/// The parts of a split room.
pub const MAX_PARTS: usize = 96;
/// The [entries](crate::PartEntry) of one part. Further ones are left out, as is one that is past the next two limits.
pub const MAX_PART_ENTRIES: usize = 4096;
/// A [`PartEntry::about`](crate::PartEntry::about).
pub const MAX_ABOUT_BYTES: usize = 960;
/// A [`PartEntry::score`](crate::PartEntry::score).
pub const MAX_SCORE_BYTES: usize = 32;
/// The entries that a node keeps of all other parts.
pub const MAX_REMOTE_ENTRIES: usize = 16_384;
/// The same, in bytes. They fit in one message.
pub(crate) const MAX_REMOTE_BYTES: usize = 3 << 20;
/// The scored entries that are kept of parts that are gone. They are in the roster, and so in each checkpoint.
pub(crate) const MAX_FORMER_BYTES: usize = 128 << 10;
/// Messages a second from another part, with a burst of four times as many.
pub(crate) const PART_MESSAGES_PER_SECOND: u32 = 500;
/// How long a part that is out of reach keeps its entries and its rank. It outlasts a change of server.
pub(crate) const PART_PATIENCE: Duration = Duration::from_secs(10);
/// Connections to a relay of one's own.
pub const MAX_RELAY_CONNECTIONS: usize = 4096;
/// What such a relay takes from each. Past this it reads more slowly.
pub const RELAY_BYTES_PER_SECOND: u32 = 2 << 20;
/// Characters in a server's name, its version, and what it says about a room.
pub const MAX_LABEL_CHARS: usize = 40;
/// Bans that a master keeps, or a server that has none.
pub const MAX_SERVICE_BANS: usize = 10_000;
/// Characters in the note on one of those.
pub const MAX_BAN_NOTE_CHARS: usize = 100;
/// Characters in an operator's announcement.
pub const MAX_ANNOUNCEMENT_CHARS: usize = 200;
/// Characters of another machine's version that a player is shown.
pub(crate) const MAX_VERSION_CHARS: usize = 60;
/// Players in a master's queue.
#[cfg(feature = "master")]
pub(crate) const MAX_WAITING: usize = 4096;
/// Of those, from one address.
#[cfg(feature = "master")]
pub(crate) const MAX_WAITING_PER_ADDRESS: u32 = 256;
/// Rooms in a master's list.
#[cfg(feature = "master")]
pub(crate) const MAX_LISTED_ROOMS: usize = 100;
/// New links a second that a master answers from one address, with a burst of six times as many.
#[cfg(feature = "master")]
pub(crate) const CALLS_PER_SECOND: u32 = 100;
/// How long a master's ticket admits a newcomer, and holds a place in a room that has moved.
pub const TICKET_LIFE: Duration = Duration::from_secs(10);
/// How long a master holds a newcomer's place after they last asked, which they do until they are in.
#[cfg(feature = "master")]
pub(crate) const HOLD_LIFE: Duration = Duration::from_secs(3);
/// Silence after which a master takes a server for dead.
#[cfg(feature = "master")]
pub(crate) const SERVER_SILENT_AFTER: Duration = Duration::from_millis(1750);
/// How far back a whole state brings the [effects](crate::Effect) of the ticks that it skips.
pub const EFFECT_MEMORY: Duration = Duration::from_secs(10);
/// The most that it brings of them, the newest. Each counts as its detail and 20 bytes.
pub const EFFECT_MEMORY_BYTES: usize = 32 << 10;
/// The least time between two of a guest's [`Event::Desync`](crate::Event::Desync) in a running match.
pub const DESYNC_REPORT_INTERVAL: Duration = Duration::from_secs(5);
/// Between two reports of where a far object is.
pub(crate) const DOT_INTERVAL: Duration = Duration::from_secs(1);

/// Silence after which a player's objects are absent.
pub const ABSENT_AFTER: Duration = Duration::from_millis(500);
/// Silence after which a guest dials the host again and looks for a successor.
pub(crate) const HOST_SILENT_AFTER: Duration = Duration::from_millis(1250);
/// How long a first attempt to join goes on with no sign of life from the host.
pub const JOIN_TIMEOUT: Duration = Duration::from_millis(4500);
/// The same with an invitation, which also has a relay to reach, and may come during a change of host.
pub const INVITATION_TIMEOUT: Duration = Duration::from_secs(8);
/// How long a relay may be out of reach before it counts as down.
pub const RELAY_TIMEOUT: Duration = Duration::from_secs(5);
/// How long it waits in all, once a link has opened. A link that stalls is dialled again meanwhile.
pub(crate) const WELCOME_TIMEOUT: Duration = Duration::from_secs(25);
/// How long a [hand-over](crate::HostControls::hand_over) waits for everyone to reach the chosen guest, and then for that
/// guest's answer.
pub const HAND_OVER_TIMEOUT: Duration = Duration::from_secs(6);
/// How long a match waits for players to load.
pub const LOAD_TIMEOUT: Duration = Duration::from_secs(30);
/// How long host and guest keep trying to find each other during a match.
pub const PATIENCE_IN_MATCH: Duration = Duration::from_secs(45);
/// The same between matches, when the lobby may hold the points of earlier ones.
pub const PATIENCE_IN_LOBBY: Duration = PATIENCE_IN_MATCH;
/// How long a silent watcher keeps its link. It loses nothing by joining again.
pub(crate) const WATCHER_PATIENCE: Duration = Duration::from_secs(10);
/// How long the two halves of a room that an outage has split try to merge.
pub(crate) const MERGE_PATIENCE: Duration = Duration::from_secs(600);

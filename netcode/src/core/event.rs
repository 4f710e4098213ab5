//! What a node tells its game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::wire::master_error::MasterError;
use crate::{
    Confirmed, Desync, Effect, EffectId, Game, Player, PlayerId, RelayError, RoomId, SendError, State,
};

/// Something that happened in the room. Host and guests get the same events.
#[non_exhaustive]
pub enum Event<G: Game> {
    /// This node is in the room. [`PlayerJoined`](Self::PlayerJoined) follows for each player, its own too.
    Joined,
    /// A player has come in.
    PlayerJoined(PlayerId),
    /// A player's name, profile or presence has changed.
    PlayerChanged(PlayerId),
    /// A player has gone.
    PlayerLeft(Player<G::Profile>),
    /// The host has changed [`Node::lobby`](crate::Node::lobby).
    LobbyChanged,
    /// The player with this id has taken over as host.
    HostChanged(PlayerId),
    /// On a host: the room could not be [handed](crate::HostControls::hand_over) to this player, and stays as it was.
    HandOverFailed(PlayerId),
    /// Build the match, on any thread, and hand it to [`Node::loaded`](crate::Node::loaded).
    Load(Arc<G::Setup>),
    /// The match has a state, and its first frame is about to follow.
    Started,
    /// The confirmed state has moved on. Only with [`Config::reports_ticks`](crate::Config::reports_ticks).
    Confirmed(Confirmed<G>),
    /// A step has asked for this, in a predicted tick or a confirmed one. Play it.
    Effect(EffectId, Effect),
    /// That effect did not happen after all. Stop what is left of it.
    EffectWithdrawn(EffectId),
    /// This guest's state has differed from the host's. It is logged too.
    Desync(Desync),
    /// The match has ended with this state, which is the same for everyone.
    Finished(State<G>),
    /// The match has ended with no result.
    Cancelled,
    /// A message from another player, or with no sender from a dedicated host. A server also hears from its
    /// watchers, who are not among the players.
    Message(Option<PlayerId>, G::Message),
    /// On a server: a message from another part of a split room.
    PartMessage(RoomId, G::Message),
    /// [`Node::remote_entries`](crate::Node::remote_entries) has changed.
    RemoteEntriesChanged,
    /// The master has no place yet. This is the player's place in its queue, from 1.
    Waiting(u32),
    /// The room has gone on, on another server.
    Moved,
    /// This node is in another room than it was: a server with no master has been restarted, or its part of a split room is
    /// gone and it has been sent to another.
    /// Every player has left and joined, with a new id.
    Rejoined,
    /// This node is out of the room for good.
    Closed(CloseReason),
}

/// Who gets a message. The sender never does, unless it wrote to the host and has since taken over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Recipient {
    /// Whoever hosts.
    Host,
    /// One player.
    Player(PlayerId),
    /// The host and all players.
    All,
    /// From a server: all players and watchers, for as long as a watcher's link lasts.
    Everyone,
    /// From a server: this part of its split room, for as long as their link lasts.
    Part(RoomId),
    /// The same for each of the other parts.
    Parts,
}

/// How hard a message is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Delivery {
    /// Once and in order, through lost links and changes of host, while sender and recipient stay in the room.
    /// For a watcher whom a master sent, only as long as its link lasts.
    Reliable,
    /// Perhaps never, twice or out of order, but never held up by an earlier loss.
    Unreliable,
}

/// Why a host will not have a guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// There is no place left.
    #[error("The room is full. Try again when someone has left.")]
    Full,
    /// The password is missing or wrong.
    #[error("The password is missing or wrong. Ask the host for it.")]
    Password,
    /// The host has removed this player.
    #[error("The host removed you from the room.")]
    Kicked,
    /// The host has banned this player.
    #[error("The host has banned you from this room.")]
    Banned,
    /// Another game with the same key is in the room.
    #[error("Another game joined as the same player. Give each game its own folder for settings.")]
    SamePlayer,
    /// The game at that address is a guest itself.
    #[error("The game at that address is not hosting. Ask for the host's address.")]
    NotHosting,
    /// The guest asked for a room that this host does not have.
    #[error("That room has closed. Join again to enter the host's new one.")]
    OtherRoom,
    /// The guest broke the protocol or a limit.
    #[error("The host closed the connection, because this game sent too much or something unreadable.")]
    Misbehaved,
    /// The server takes only players whom its master sends.
    #[error("That server takes players only through its master. Play online, with the master's address.")]
    NeedsTicket,
    /// The ticket has expired, or its room is not there.
    #[error("The server did not accept the master's ticket. Try again.")]
    Ticket,
    /// The server is shutting down.
    #[error("That server is shutting down. Try again in a moment.")]
    Closing,
    /// A master answered, which has no room of its own.
    #[error("That is a master's address. Use it to play online, not to join.")]
    IsMaster,
    /// The guest, or its address, has given too many wrong passwords.
    #[error("Too many wrong passwords have come from you or your address. Try again in a minute.")]
    TooManyGuesses,
    /// The guest's address has its share of the server.
    #[error("Your address has as many places on that server as one may. Try again when some have left.")]
    AddressShare,
    /// A match is on, and the host has [closed it to newcomers](crate::HostControls::set_late_joining).
    #[error("A match is on, and takes no more players. Try again when it is over.")]
    MatchClosed,
    /// The guest has come through a relay, without the room's open invitation.
    #[error("That invitation has been withdrawn. Ask the host for a new one.")]
    Withdrawn,
}

/// Why a node is out of its room. Each displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CloseReason {
    /// [`Node::leave`](crate::Node::leave) was called.
    #[error("You left the room.")]
    Left,
    /// Nothing answered the first attempt to join.
    #[error(
        "Nobody answered at that address. Check the address and the port, that the host is in the lobby, \
         and that the host's firewall lets the game through."
    )]
    NoAnswer,
    /// The relay works, and nobody answers there for the invitation.
    #[error(
        "Nobody answers for that invitation. Its room has closed, or its host is offline. Ask for a new one."
    )]
    InvitationUnanswered,
    /// The invitation's relay cannot be used.
    #[error(transparent)]
    Relay(RelayError),
    /// The host answered the first attempt to join, and then fell silent.
    #[error("The host stopped answering while you were joining. Try again, or ask who hosts now.")]
    JoinInterrupted,
    /// The two games cannot play together.
    #[error("The host runs {host} and you run {own}. Both need the same version.")]
    Version {
        /// The host's.
        host: String,
        /// This node's.
        own: String,
    },
    /// The host said no.
    #[error(transparent)]
    Refused(Refusal),
    /// The host fell silent, and neither it nor a successor could be reached.
    #[error(
        "The connection to the room was lost, and did not come back. Check your network, and join again."
    )]
    HostLost,
    /// A dedicated host has shut down.
    #[error("The server has closed the room.")]
    HostClosed,
    /// A server with another key answers at the address. It is not given the password unless the player joins again.
    #[error("The server has started again, with another identity. Join again to give it your password.")]
    OtherServer,
    /// The host broke the protocol.
    #[error("The host sent something unreadable, so the game left the room.")]
    HostMisbehaved,
    /// The master had no place to give.
    #[error(transparent)]
    Master(MasterError),
    /// The game has a value that cannot be sent, and gave it where no error could be returned.
    #[error("The game cannot send its {what}: {cause}")]
    Unsendable {
        /// "input", "profile", "lobby", "event", "object" or "state".
        what: &'static str,
        /// What is wrong with it.
        cause: SendError,
    },
}

/// Why a [hand-over](crate::HostControls::hand_over) does not begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HandOverError {
    /// The player has left, or is the host.
    #[error("that player is not a guest of the room")]
    NoSuchGuest,
    /// The room is a server's.
    #[error("a dedicated room never moves to a guest")]
    Dedicated,
    /// A match is loading or running.
    #[error("a room is handed over only between matches")]
    InMatch,
    /// An earlier hand-over has yet to fail or succeed.
    #[error("the room is already being handed over")]
    UnderWay,
}

/// A value that is larger, when encoded, than its limit in [`limits`](crate::limits).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{size} bytes are too many to send; the limit is {limit}")]
#[non_exhaustive]
pub struct TooLarge {
    /// In bytes.
    pub size: usize,
    /// In bytes.
    pub limit: usize,
}

impl TooLarge {
    pub(crate) fn check(value: &impl Serialize, limit: usize) -> Result<(), Self> {
        let size = crate::wire::encode(value).len();
        if size > limit { Err(Self { size, limit }) } else { Ok(()) }
    }
}

impl Delivery {
    pub(crate) fn limit(self) -> usize {
        match self {
            Self::Reliable => crate::limits::MAX_RELIABLE_BYTES,
            Self::Unreliable => crate::limits::MAX_UNRELIABLE_BYTES,
        }
    }
}

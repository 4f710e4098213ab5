//! Every message of the streams. `docs/PROTOCOL.md` tells how they are used.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::record::TickRecord;
use crate::core::identity::Signature;
use crate::core::ids::Epoch;
use crate::core::invitation::Secret;
use crate::core::parts::EntryChange;
use crate::core::roster::{Roster, RosterChange};
use crate::core::state::Snapshot;
use crate::limits::MAX_GUEST_MESSAGE_BYTES;
use crate::wire::checkpoint::Seal;
use crate::wire::receipt::Receipt;
use crate::wire::ticket::SignedTicket;
use crate::{Effect, Game, MatchId, PlayerId, PublicKey, Recipient, Refusal, RemoteId, RoomId, Tick};

/// Raised whenever a message changes. [`Version`], and its place first in both enums, never do.
pub(crate) const PROTOCOL: u32 = 7;
pub(crate) const CHECKPOINT_PART_BYTES: usize = MAX_GUEST_MESSAGE_BYTES - 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Version {
    pub(crate) protocol: u32,
    pub(crate) game: String,
}

impl Version {
    pub(crate) fn of(game: &str) -> Self {
        Self { protocol: PROTOCOL, game: game.to_owned() }
    }
}

/// On the stream of the end that dialled.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum ToHost<G: Game> {
    Version(Version),
    Hello(Hello<G>),
    /// From a successor, to a member who has not come with it.
    Claim(Claim),
    Profile(String, G::Profile),
    Loaded(MatchId),
    Reliable(Recipient, Stamp, G::Message),
    Goodbye,
    /// Before the hello, to a master's server.
    Ticket(SignedTicket),
    /// After the ticket: the next part of an encoded checkpoint.
    Checkpoint(Vec<u8>),
    /// After a hash has differed: those of the guest's states since the last that was the same.
    Desync(HashRun),
    /// So many more of the messages on this link have arrived.
    Received(usize),
    /// To a [`ToGuest::Reach`]: a link to this player has opened, or the sender is that player.
    Reached(PlayerId),
    /// To a [`ToGuest::TakeOver`], as the link's last message.
    TookOver,
    /// From a server, in place of a hello: one part of a split room calls another. The link then carries [`ToPart`](super::parts::ToPart).
    Part {
        from: RoomId,
        to: RoomId,
    },
}

/// Identifies a game's reliable message among those of its sender.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Stamp {
    /// Random for each node, since a player who starts the game again keeps their id but counts from zero.
    pub(crate) series: [u8; 4],
    pub(crate) number: u64,
}

/// What has become of a guest's messages since the last report.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct DeliveryReport {
    /// How many the host has taken from its queue.
    pub(crate) taken: usize,
    /// The numbers of those that every recipient has.
    pub(crate) delivered: Vec<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Hello<G: Game> {
    pub(crate) name: String,
    pub(crate) profile: G::Profile,
    pub(crate) password: String,
    /// Of the invitation that the guest was given.
    pub(crate) invitation: Option<Secret>,
    pub(crate) seats: u8,
    /// Where this player can be reached if it has to take over.
    pub(crate) listen_port: Option<u16>,
    pub(crate) lan_ip: Option<IpAddr>,
    pub(crate) returning: Option<Returning>,
    /// For a successor, who may not hold this player's objects.
    pub(crate) receipts: Vec<Receipt<G>>,
    /// From a guest that records the match: the oldest tick whose state it still has.
    pub(crate) recorded: Option<Tick>,
}

/// A host's description of its half of a split room.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Claim {
    pub(crate) room: RoomId,
    pub(crate) epoch: Epoch,
    /// The players whom it hears, with its own.
    pub(crate) present: u16,
    pub(crate) current_match: Option<MatchId>,
}

/// The host of the half of a room that stays.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Referral {
    pub(crate) address: SocketAddr,
    pub(crate) key: PublicKey,
    pub(crate) epoch: Epoch,
}

/// What a guest that lost its host already has. Said to another guest, it is a vote for that one.
#[derive(Serialize, Deserialize)]
pub(crate) struct Returning {
    pub(crate) room: RoomId,
    pub(crate) epoch: Epoch,
    pub(crate) known_match: Option<MatchId>,
    /// It has loaded that match, and can be sent its state with the welcome.
    pub(crate) is_loaded: bool,
    /// Its newest confirmed ticks, which the successor may lack.
    pub(crate) ticks: TickRun,
}

/// The first two variants of [`ToGuest`], encoded alike, for a sender that has no `Game` type.
#[derive(Serialize)]
pub(crate) enum Rejection {
    WrongVersion(Version),
    Refused(Refusal),
}

/// On the stream of the end that was dialled.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum ToGuest<G: Game> {
    WrongVersion(Version),
    Refused(Refusal),
    /// A successor has counted the vote and waits for more.
    Counted,
    Welcome {
        /// None for one who watches from outside the roster.
        you: Option<PlayerId>,
        roster: Roster<G::Profile>,
        lobby: G::Lobby,
        current_match: Option<MatchId>,
    },
    Roster(RosterChange<G::Profile>),
    Lobby(G::Lobby),
    Load(MatchId, Arc<G::Setup>),
    Snapshot(Snapshot<G>),
    Backlog(TickRun),
    /// The last ticks, for the guest to check, and the last state.
    Finish(TickRun, Snapshot<G>),
    Cancel,
    /// To a watcher, who does not acknowledge it.
    Message(Option<PlayerId>, G::Message),
    /// This player is the host now. From a guest who is given a vote after a takeover.
    Moved(PlayerId),
    /// From a host that steps down.
    Merged(Referral),
    /// To a [`ToHost::Claim`], from a host that stays.
    Outranked(Claim),
    /// A hosting player's signature on the guest's own objects at this tick.
    Receipt(Tick, Signature),
    Goodbye,
    Seal(Seal),
    /// Go to this ticket's server, or else ask the master. A player gets the room's last seal and state to carry.
    Relocate(Option<SignedTicket>, Option<(Seal, Option<Snapshot<G>>)>),
    /// To a player, with its sender.
    Reliable(Option<PlayerId>, Stamp, G::Message),
    DeliveryReport(DeliveryReport),
    /// Before a whole state: the effects of the ticks that led to it.
    Effects(Vec<Effect>),
    /// To a [`ToHost::Desync`]: the first state that differs, and whether the hash of the one before was the same.
    Desync(Option<(Snapshot<G>, bool)>),
    /// Before a link's first state: the tick from which the room's server took the match over.
    Resumed(Tick),
    /// Before a link's first state: the ticks that led to it, from the guest's [`Hello::recorded`].
    Bridge(TickRun),
    /// The room is to be handed to this player, if everyone can open a link to them.
    Reach(PlayerId),
    /// The room is the recipient's now.
    TakeOver,
    /// Of a split room's other parts. If it is fresh, all that came before is forgotten.
    RemoteEntries {
        is_fresh: bool,
        changes: Vec<(RemoteId, EntryChange)>,
    },
    /// The host has left ticks out. Its state follows, as on a new link.
    Skipped,
    /// To a watcher, from the room's server. A relay passes it on.
    Broadcast(G::Message),
}

/// Consecutive ticks that end with `last`.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TickRun {
    pub(crate) last: Tick,
    pub(crate) records: Vec<TickRecord>,
}

/// The short hashes of consecutive ticks that end with `last`.
#[derive(Serialize, Deserialize)]
pub(crate) struct HashRun {
    pub(crate) last: Tick,
    pub(crate) hashes: Vec<[u8; 4]>,
}

pub(crate) fn short_hash(hash: u64) -> [u8; 4] {
    (hash as u32).to_le_bytes()
}

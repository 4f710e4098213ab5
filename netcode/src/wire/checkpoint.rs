//! A dedicated room as its server has signed it, which the guests can carry to another server.

use std::sync::Arc;

use ring::digest::{Digest, SHA256, digest};
use serde::{Deserialize, Serialize};

use crate::core::identity::{Purpose, Signature};
use crate::core::ids::Epoch;
use crate::core::roster::Roster;
use crate::core::state::Snapshot;
use crate::wire::receipt::OwnObjects;
use crate::wire::ticket::SignedTicket;
use crate::{Game, Identity, MatchId, PublicKey, RoomId, Tick, wire};

/// All of a room but the state of its match.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Context<G: Game> {
    pub(crate) roster: Roster<G::Profile>,
    pub(crate) lobby: G::Lobby,
    pub(crate) current: Option<(MatchId, Arc<G::Setup>)>,
}

pub(crate) fn fingerprint(value: &impl Serialize) -> Digest {
    digest(&SHA256, &wire::encode(value))
}

/// A server's signature on the context that a guest holds when this arrives, and on its state at a tick.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Seal {
    /// Counts the seals of an epoch.
    serial: u32,
    /// None unless a match has begun.
    pub(crate) tick: Option<Tick>,
    signature: Signature,
}

impl Seal {
    /// The serial of the seal with which a server hands a room over.
    pub(crate) const LAST: u32 = u32::MAX;

    pub(crate) fn new<G: Game>(
        server: &Identity,
        serial: u32,
        context: &Digest,
        state: Option<&Snapshot<G>>,
    ) -> Self {
        let signature = server.sign(Purpose::Seal, &(serial, context.as_ref(), fingerprint(&state).as_ref()));
        Self { serial, tick: state.map(Snapshot::tick), signature }
    }

    pub(crate) fn covers<G: Game>(
        &self,
        server: PublicKey,
        context: &Context<G>,
        state: Option<&Snapshot<G>>,
    ) -> bool {
        let (context, state) = (fingerprint(context), fingerprint(&state));
        server.has_signed(Purpose::Seal, &(self.serial, context.as_ref(), state.as_ref()), &self.signature)
    }
}

/// What a guest brings to a room's next server.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Checkpoint<G: Game> {
    /// Proves that the master had given this room to the server that signed the seal.
    pub(crate) ticket: SignedTicket,
    pub(crate) seal: Seal,
    pub(crate) context: Context<G>,
    pub(crate) state: Option<Snapshot<G>>,
}

impl<G: Game> Checkpoint<G> {
    pub(crate) fn is_genuine(&self, master: PublicKey, room: RoomId) -> bool {
        self.ticket.checked(master).is_some_and(|ticket| {
            ticket.is_for_its_host()
                && [ticket.room.id, self.context.roster.room] == [room; 2]
                && self.seal.covers(ticket.server, &self.context, self.state.as_ref())
        })
    }

    /// The objects of the player who has this key.
    pub(crate) fn own_objects(&self, key: PublicKey) -> Option<OwnObjects<G>> {
        let (state, (match_id, _)) = self.state.as_ref().zip(self.context.current.as_ref())?;
        let objects = state.owned_by(self.context.roster.by_key(key)?.id);
        Some(OwnObjects { match_id: *match_id, tick: state.tick(), objects })
    }

    pub(crate) fn is_handover(&self) -> bool {
        self.seal.serial == Seal::LAST
    }

    /// Orders the checkpoints of a room: a newer one compares greater.
    pub(crate) fn recency(&self) -> (Epoch, u32) {
        (self.context.roster.epoch, self.seal.serial)
    }
}

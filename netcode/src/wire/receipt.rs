//! A host's signature on a guest's own objects. With a horizon a successor holds only what was near it, so the
//! others bring theirs, and the signature shows that they have not changed them.

use serde::{Deserialize, Serialize};

use crate::core::identity::{Purpose, Signature};
use crate::core::state::ObjectRecord;
use crate::{Game, Identity, MatchId, PlayerId, PublicKey, State, Tick};

/// One player's objects at one tick of a match.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct OwnObjects<G: Game> {
    pub(crate) match_id: MatchId,
    pub(crate) tick: Tick,
    pub(crate) objects: Vec<ObjectRecord<G>>,
}

impl<G: Game> OwnObjects<G> {
    pub(crate) fn of(player: PlayerId, match_id: MatchId, state: &State<G>) -> Self {
        let objects = state.owned_by(player).filter_map(|id| state.held(id)).collect();
        Self { match_id, tick: state.tick(), objects }
    }

    pub(crate) fn sign(&self, host: &Identity) -> Signature {
        host.sign(Purpose::Receipt, self)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Receipt<G: Game> {
    pub(crate) own: OwnObjects<G>,
    pub(crate) signature: Signature,
}

impl<G: Game> Receipt<G> {
    pub(crate) fn is_signed_by(&self, receipt_signer: PublicKey) -> bool {
        receipt_signer.has_signed(Purpose::Receipt, &self.own, &self.signature)
    }
}

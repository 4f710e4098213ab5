//! Gives players back the objects that a new host did not hold, from what the old host had signed.

use std::collections::BTreeSet;

use crate::core::state::ObjectRecord;
use crate::limits::KEYFRAMES_KEPT;
use crate::wire::receipt::{OwnObjects, Receipt};
use crate::{Game, MatchId, ObjectId, PlayerId, PublicKey, State, Tick};

/// For the one match that was running when the host changed.
pub(crate) struct Restoration<G: Game> {
    match_id: MatchId,
    /// The old host's key for receipts.
    receipt_signer: Option<PublicKey>,
    /// Each player's objects are restored only once, or a player could return to an old position at will.
    heard: BTreeSet<PlayerId>,
    /// Each object waits for the tick that it is from, so that nobody gains time.
    waiting: Vec<(Tick, ObjectRecord<G>)>,
}

impl<G: Game> Restoration<G> {
    pub(crate) fn new(match_id: MatchId, receipt_signer: Option<PublicKey>) -> Self {
        Self { match_id, receipt_signer, heard: BTreeSet::new(), waiting: Vec::new() }
    }

    /// The contents of the `receipts` that the old host signed for this match.
    pub(crate) fn genuine<'a>(&self, receipts: &'a [Receipt<G>]) -> impl Iterator<Item = &'a OwnObjects<G>> {
        let is_genuine = move |receipt: &&Receipt<G>| {
            receipt.own.match_id == self.match_id
                && self.receipt_signer.is_some_and(|key| receipt.is_signed_by(key))
        };
        receipts.iter().take(KEYFRAMES_KEPT).filter(is_genuine).map(|receipt| &receipt.own)
    }

    /// Takes the newest of a player's receipts that is not from after `now`, or else the oldest.
    pub(super) fn offer_receipts(&mut self, player: PlayerId, receipts: &[Receipt<G>], now: Tick) {
        let nearest = self.genuine(receipts).min_by_key(|own| (own.tick > now, own.tick.0.abs_diff(now.0)));
        nearest.into_iter().for_each(|own| self.offer(player, own));
    }

    /// `own` is known to be genuine.
    pub(super) fn offer(&mut self, player: PlayerId, own: &OwnObjects<G>) {
        if own.match_id == self.match_id && self.heard.insert(player) {
            let theirs = own.objects.iter().filter(|(slot, ..)| slot.owner == Some(player));
            self.waiting.extend(theirs.map(|held| (own.tick, held.clone())));
        }
    }

    pub(super) fn awaits(&self, id: ObjectId) -> bool {
        self.waiting.iter().any(|(_, (slot, ..))| slot.id == id)
    }

    pub(super) fn awaits_any_of(&self, player: PlayerId) -> bool {
        self.waiting.iter().any(|(_, (slot, ..))| slot.owner == Some(player))
    }

    /// The objects whose tick has come, and that `state` lacks and can take.
    pub(super) fn take_due(&mut self, game: &G, state: &State<G>) -> Vec<ObjectRecord<G>> {
        let due = self.waiting.extract_if(.., |(tick, _)| *tick <= state.tick());
        // Where everyone holds everything, an object that is missing has been removed.
        let mut due: Vec<_> = due.map(|(_, held)| held).filter(|_| game.horizon().is_some()).collect();
        let mut trial = None;
        due.retain(|held| {
            let (trial, id) = (trial.get_or_insert_with(|| state.clone()), held.0.id);
            if trial.index_of(id).is_some() {
                return false;
            }
            let fits = trial.put(held.clone()) && game.is_valid(&trial.shared, &trial.objects);
            if !fits {
                trial.remove(id);
            }
            fits
        });
        due
    }
}

//! What a guest that holds only part of a match does to its state after a tick's step.

use super::{Malformed, decode_fixed, encode_fixed, same_input};
use crate::core::state::ObjectRecord;
use crate::{Game, ObjectId, State};

/// What to add to which bytes of an object, laid out at fixed width.
pub(super) type Fix = Vec<(u32, u8)>;

pub(crate) struct Patch<G: Game> {
    /// For objects that were moved by one which the guest does not hold.
    pub(super) fixes: Vec<(ObjectId, Fix)>,
    pub(crate) entering: Vec<ObjectRecord<G>>,
    pub(crate) leaving: Vec<ObjectId>,
}

impl<G: Game> Default for Patch<G> {
    fn default() -> Self {
        Self { fixes: Vec::new(), entering: Vec::new(), leaving: Vec::new() }
    }
}

impl<G: Game> Patch<G> {
    pub(crate) fn is_empty(&self) -> bool {
        self.fixes.is_empty() && self.entering.is_empty() && self.leaving.is_empty()
    }

    pub(crate) fn has_fixes(&self) -> bool {
        !self.fixes.is_empty()
    }

    /// Adds the correction from the state that the guest will compute for an object to the true one. Ids must rise.
    pub(crate) fn mend(&mut self, guessed: &ObjectRecord<G>, truth: ObjectRecord<G>) {
        let (from, to) = (encode_fixed(&guessed.2), encode_fixed(&truth.2));
        if from.len() != to.len() || guessed.0 != truth.0 || !same_input(&guessed.1, &truth.1) {
            self.entering.push(truth);
        } else if from != to {
            let changes = (0..).zip(from.iter().zip(&to).map(|(from, to)| to.wrapping_sub(*from)));
            self.fixes.push((truth.0.id, changes.filter(|(_, change)| *change != 0).collect()));
        }
    }

    /// The patched state.
    pub(crate) fn applied_to(self, game: &G, state: &State<G>) -> Result<State<G>, Malformed> {
        let mut state = state.clone();
        for (id, fix) in self.fixes {
            let index = state.index_of(id).ok_or(Malformed)?;
            let mut bytes = encode_fixed(&state.objects[index]);
            for (place, change) in fix {
                let byte = bytes.get_mut(place as usize).ok_or(Malformed)?;
                *byte = byte.wrapping_add(change);
            }
            state.objects[index] = decode_fixed(&bytes)?;
        }
        self.leaving.into_iter().for_each(|id| state.remove(id));
        let fits = self.entering.into_iter().all(|held| state.put(held));
        (fits && game.is_valid(&state.shared, &state.objects)).then_some(state).ok_or(Malformed)
    }
}

//! Checks that a step gives the same bits whatever was stepped before it.

use std::fmt;

use crate::{Difference, Game, ObjectId, State, Tick};

/// The first place at which a step, done again, gave another result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Divergence {
    /// The tick that differs.
    pub tick: Tick,
    /// The first object that differs. None if it is only the shared state, or if the state did not come back from
    /// its wire form, as when [`Game::is_valid`] refuses it.
    pub object: Option<ObjectId>,
    /// The field, with the rewound value as the one found. None if the state did not come back from its wire form.
    pub difference: Option<&'static Difference>,
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.difference {
            Some(difference) => {
                write!(f, "tick {} came out differently after a rewind: {difference}", self.tick)
            }
            None => write!(f, "the state at tick {} did not come back from its wire form", self.tick),
        }
    }
}

/// Ticks of wrong inputs that are stepped before each rewind.
const DETOUR_TICKS: usize = 2;

/// Plays `ticks` ticks on `straight` with the inputs from `right`. On `rewound`, a second copy of the
/// same match, it does each tick as a guest would after a bad guess: it steps with the inputs from
/// `wrong`, restores the state by way of its wire form, and steps with the right ones.
///
/// Returns the last state if the two agree at every tick.
pub fn check_rewind<G: Game>(
    [mut straight, mut rewound]: [G; 2],
    ticks: u32,
    mut right: impl FnMut(&mut G, &State<G>, ObjectId) -> G::Input,
    mut wrong: impl FnMut(&mut G, &State<G>, ObjectId) -> G::Input,
) -> Result<State<G>, Divergence> {
    let mut truth = State::new(straight.start());
    for _ in 0..ticks {
        let saved = crate::wire::encode(&truth.snapshot());
        let mut detour = truth.clone();
        for _ in 0..DETOUR_TICKS {
            detour.advance(&mut rewound, &mut wrong);
        }
        let restored = crate::wire::decode(&saved)
            .and_then(|saved: crate::core::state::Snapshot<G>| saved.check(&rewound));
        let mut again =
            restored.map_err(|_| Divergence { tick: truth.tick(), object: None, difference: None })?;

        truth.advance(&mut straight, &mut right);
        again.advance(&mut rewound, |_, _, id| truth.input_of(id).unwrap_or_default());
        if again.hash() != truth.hash() {
            // Leaked, once for each failed check, so that the error is `Copy`.
            let difference = Difference::between(&truth, &again).map(|found| &*Box::leak(Box::new(found)));
            let object = difference.and_then(|difference| difference.object);
            return Err(Divergence { tick: truth.tick(), object, difference });
        }
    }
    Ok(truth)
}

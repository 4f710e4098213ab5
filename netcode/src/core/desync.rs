//! Where two states that should be the same differ.

use std::fmt;

use serde::Serialize;

use crate::wire::{self, fields::fields_of};
use crate::{Game, ObjectId, State, Tick};

/// The first field in which two states differ. Objects come first, in the order of their ids, and then the shared part.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// None for the shared part.
    pub object: Option<ObjectId>,
    /// The path by serde's names, such as `object.wheels[2].spin` or `shared.score`. It begins with `input` or `slot` if
    /// those differ, and is just `object` if only one state has the object.
    pub field: String,
    /// The value in the state that is taken to be right.
    pub expected: String,
    /// The value in the other.
    pub found: String,
}

impl Difference {
    /// None if the two have the same bits, apart from their ticks.
    pub fn between<G: Game>(expected: &State<G>, found: &State<G>) -> Option<Self> {
        let mut ids: Vec<_> = expected.ids().chain(found.ids()).collect();
        ids.sort_unstable();
        ids.dedup();
        let in_object = |id| match (expected.held(id), found.held(id)) {
            (Some(a), Some(b)) => Self::of(Some(id), "input", &a.1, &b.1)
                .or_else(|| Self::of(Some(id), "slot", &a.0, &b.0))
                .or_else(|| Self::of(Some(id), "object", &a.2, &b.2)),
            (a, b) => {
                let [expected, found] = [a, b].map(|held| held.map_or("missing", |_| "present").to_owned());
                Some(Self { object: Some(id), field: "object".to_owned(), expected, found })
            }
        };
        (ids.into_iter().find_map(in_object))
            .or_else(|| Self::of(None, "shared", expected.shared(), found.shared()))
            .or_else(|| Self::of(None, "next_id", &expected.next_id(), &found.next_id()))
    }

    fn of<T: Serialize>(object: Option<ObjectId>, root: &str, expected: &T, found: &T) -> Option<Self> {
        if wire::encode(expected) == wire::encode(found) {
            return None;
        }
        let first = fields_of(expected).into_iter().zip(fields_of(found)).find(|(a, b)| a != b);
        // Two long texts can differ beyond what is shown of them.
        let unshown = || (String::new(), "?".to_owned());
        let ((path, expected), (_, found)) = first.unwrap_or_else(|| (unshown(), unshown()));
        Some(Self { object, field: format!("{root}{path}"), expected, found })
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(id) = self.object {
            write!(f, "in object {id}, ")?;
        }
        write!(f, "{} is {} instead of {}", self.field, self.found, self.expected)
    }
}

/// How a guest's confirmed state came to differ from its host's. The guest heals by itself; this is for finding the
/// fault in the step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Desync {
    /// The last tick that is known to have been the same. It is the one before `tick`, unless the host no longer had
    /// the states between them, or the match had ended.
    pub agreed: Tick,
    /// The first tick that is known to differ.
    pub tick: Tick,
    /// What differs at `tick`, with the host's value as the expected one. None if the host did not have that state: a
    /// dedicated host keeps old states only after the first desync of a match, and none for a watcher whom a master sent.
    pub difference: Option<Difference>,
}

impl fmt::Display for Desync {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the state was the host's at tick {}, and differs at tick {}", self.agreed, self.tick)?;
        self.difference.iter().try_for_each(|difference| write!(f, ": {difference}"))
    }
}

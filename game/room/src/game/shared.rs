//! The part of the state that every guest holds, however few of the cars it does.

use std::ops::Deref;
use std::sync::Arc;

use hairpin_sim::{RaceState, Tick};
use serde::{Deserialize, Serialize};

use crate::track_day::Sheet;

/// The simulation's own part, which it stands in for, and a track day's sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(Tick, Ending)", into = "(Tick, Ending)")]
pub(crate) struct Shared {
    pub(crate) race: RaceState,
    pub(crate) sheet: Option<Arc<Sheet>>,
}

impl Shared {
    pub(crate) fn sheet(&self) -> Option<&Arc<Sheet>> {
        self.sheet.as_ref()
    }
}

impl Deref for Shared {
    type Target = RaceState;

    fn deref(&self) -> &RaceState {
        &self.race
    }
}

/// The first two are encoded as an `Option<Tick>` is. A race so has the hash of its [`RaceState`] alone,
/// which is the one that replays hold.
#[derive(Serialize, Deserialize)]
enum Ending {
    Unknown,
    At(Tick),
    TrackDay(Arc<Sheet>),
}

impl From<Shared> for (Tick, Ending) {
    fn from(Shared { race, sheet }: Shared) -> Self {
        let ending = sheet.map(Ending::TrackDay).or(race.deadline().map(Ending::At));
        (race.tick(), ending.unwrap_or(Ending::Unknown))
    }
}

impl From<(Tick, Ending)> for Shared {
    fn from((tick, ending): (Tick, Ending)) -> Self {
        let (deadline, sheet) = match ending {
            Ending::Unknown => (None, None),
            Ending::At(deadline) => (Some(deadline), None),
            Ending::TrackDay(sheet) => (None, Some(sheet)),
        };
        Self { race: RaceState::new(tick, deadline), sheet }
    }
}

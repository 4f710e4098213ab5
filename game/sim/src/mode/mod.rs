//! The game's modes. Each is a [`Definition`] in a file of its own, and a line in the list below.

mod knockout;
mod laps;
mod race;
mod scoreboard;
mod stage;
mod time_trial;
mod track_day;

use hairpin_content::{PropKind, TrackKind};
use serde::{Deserialize, Serialize};

pub(crate) use self::laps::{Laps, Move};
pub use self::laps::{Progress, SECTORS};
pub use self::scoreboard::{Outcome, Ranking, Scoreboard, Standing};
pub use self::track_day::{SpawnArea, SpawnPoint};
use crate::entity::{CarId, CarState, Entity};
use crate::race::{Entry, Race, RaceState};
use crate::road::{Road, StandingPlace};

macro_rules! modes {
    ($($mode:ident => $file:ident,)*) => {
        /// What the cars do on a track.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Mode {
            $($mode,)*
        }

        impl Mode {
            pub const ALL: &[Self] = &[$(Self::$mode,)*];

            pub(crate) fn definition(self) -> &'static Definition {
                match self {
                    $(Self::$mode => &$file::MODE,)*
                }
            }
        }
    };
}

// Masters know a mode by its place here, so a new one goes last.
modes! {
    Race => race,
    TrackDay => track_day,
    TimeTrial => time_trial,
    Knockout => knockout,
    Stage => stage,
}

/// The most people on the track where they come and go, and the most AI cars there.
pub const MAX_TRACK_DAY_PLAYERS: usize = 128;
const MAX_OPEN_AI: u16 = 1280;

/// Who takes part, and how they set off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lineup {
    /// The same cars throughout, after a countdown. They score points.
    Grid,
    /// People come and go, and nothing that they do ends it. The [`RaceState`] must not depend on the cars, since a
    /// guest is sent only those nearby.
    Open,
    /// One person, with no room round them.
    Solo,
}

/// All that makes a mode. Write it as the nearest other mode with some fields replaced.
pub(crate) struct Definition {
    /// The variant's name in lower case.
    id: &'static str,
    /// In English, for logs and `--help`. The window's words are translations, chosen by the `id`.
    name: &'static str,
    about: &'static str,
    lineup: Lineup,
    ranking: Ranking,
    /// The kinds of track that suit it, the most fitting first.
    tracks: &'static [TrackKind],
    /// The laps to the flag, given the host's choice and the number of cars. With 0 there is no flag.
    laps: fn(u8, usize) -> u8,
    /// A car at the start, as one of so many.
    pub(crate) place: fn(&Race, CarId, Entry, usize) -> CarState,
    /// Ticks from one car's start to the next one's.
    pub(crate) start_interval: u32,
    /// Looks after a car in each tick before its start. True if it has moved the car.
    pub(crate) wait: fn(&Race, &RaceState, &mut CarState) -> bool,
    /// The props that it puts out, besides the track's.
    pub(crate) props: fn(&Road) -> Vec<(PropKind, StandingPlace)>,
    /// Whether a ghost that is clear of the other cars still may not turn solid.
    pub(crate) stays_ghost: fn(&Race, &CarState) -> bool,
    /// Notes what a car did in a tick, from its start on.
    pub(crate) follow: fn(&Race, &RaceState, &mut CarState, &Move),
    /// Looks at all the cars after each tick. It may end a car's race, and set the deadline.
    pub(crate) judge: fn(&Race, &mut RaceState, &mut [&mut CarState]),
    /// From first to last.
    pub(crate) standings: fn(&Race, &RaceState, &[Entity]) -> Vec<Standing>,
}

#[expect(clippy::derivable_impls, reason = "the list of modes cannot mark one")]
impl Default for Mode {
    fn default() -> Self {
        Self::Race
    }
}

impl Mode {
    /// Those that a room can be set to.
    pub fn in_rooms() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(|mode| mode.lineup() != Lineup::Solo)
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mode| mode.id() == id)
    }

    /// As flags, settings and translations spell it.
    pub fn id(self) -> &'static str {
        self.definition().id
    }

    /// In English, for logs.
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// In English, for `--help`.
    pub fn about(self) -> &'static str {
        self.definition().about
    }

    pub fn lineup(self) -> Lineup {
        self.definition().lineup
    }

    /// Whether people come and go.
    pub fn is_open(self) -> bool {
        self.lineup() == Lineup::Open
    }

    pub fn ranking(self) -> Ranking {
        self.definition().ranking
    }

    /// The kinds of track that it can be played on, the most fitting first.
    pub fn tracks(self) -> &'static [TrackKind] {
        self.definition().tracks
    }

    pub fn suits(self, kind: TrackKind) -> bool {
        self.tracks().contains(&kind)
    }

    /// This mode if it suits that kind of track, and otherwise the first of a room's that does.
    #[must_use]
    pub fn or_suited_to(self, kind: TrackKind) -> Self {
        [self].into_iter().chain(Self::in_rooms()).find(|mode| mode.suits(kind)).unwrap_or(self)
    }

    /// Whether the host's choice of laps makes a difference on that kind of track.
    pub fn has_choice_of_laps(self, kind: TrackKind) -> bool {
        kind == TrackKind::Circuit && self.laps(1, crate::MAX_CARS) != self.laps(2, crate::MAX_CARS)
    }

    /// Whether the cars start one by one, each with a clock of its own.
    pub fn is_staggered(self) -> bool {
        self.definition().start_interval > 0
    }

    /// The laps to the flag, when the host has `chosen` so many for so many `cars`. With 0 there is no flag.
    pub fn laps(self, chosen: u8, cars: usize) -> u8 {
        (self.definition().laps)(chosen, cars)
    }

    /// How many people can drive at once, those at a split screen included.
    pub fn most_people(self) -> usize {
        match self.lineup() {
            Lineup::Grid => crate::MAX_CARS,
            Lineup::Open => MAX_TRACK_DAY_PLAYERS,
            Lineup::Solo => 1,
        }
    }

    pub fn most_ai(self) -> u16 {
        match self.lineup() {
            Lineup::Grid => crate::MAX_CARS as u16,
            Lineup::Open => MAX_OPEN_AI,
            Lineup::Solo => 0,
        }
    }
}

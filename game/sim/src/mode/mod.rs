//! The game's modes. Each is a [`Definition`] in a file of its own, and a line in the list below.

mod derby;
mod drift;
mod football;
mod in_arena;
mod knockout;
mod laps;
mod race;
mod records;
mod rounds;
mod scoreboard;
mod scored;
mod stage;
mod status;
mod tag;
mod team;
mod time_attack;
mod time_trial;
mod track_day;

use hairpin_content::{PropKind, TrackKind};
use serde::{Deserialize, Serialize};

pub(crate) use self::in_arena::is_playing;
pub(crate) use self::laps::{Laps, Move};
pub use self::laps::{Progress, SECTORS};
pub(crate) use self::records::{CarRecord, MatchRecord};
pub use self::scoreboard::{Outcome, Ranking, Scoreboard, Standing};
pub use self::status::{Announcement, CarStatus, Happening, MatchStatus, Mishap};
pub use self::team::Team;
pub use self::track_day::{SpawnArea, SpawnPoint};
use crate::ball::{Ball, Flight};
use crate::entity::{CarId, CarState, Entity};
use crate::input::Input;
use crate::physics::Motion;
use crate::race::{Entry, Help, Race, RaceState, Telemetry};
use crate::road::{Road, StandingPlace};
use crate::vehicle::{Boost, Handling};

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
    TimeAttack => time_attack,
    Rounds => rounds,
    Football => football,
    Derby => derby,
    Tag => tag,
    Drift => drift,
}

/// The most people on the track where they come and go, and the most AI cars there.
pub const MAX_TRACK_DAY_PLAYERS: usize = 128;
const MAX_OPEN_AI: u16 = 1280;

/// Who takes part, and how they set off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lineup {
    /// The same cars throughout, after a countdown.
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
    /// The id of the built-in track that suits it best, if that is not simply the first.
    first_track: Option<&'static str>,
    /// The laps to the flag, given the host's choice and the number of cars. With 0 there is no flag.
    laps: fn(u8, usize) -> u8,
    /// Its usual length if it is timed, and its usual target if it is played up to one.
    minutes: Option<u32>,
    target: Option<u16>,
    /// With None the host chooses.
    collisions: Option<bool>,
    teams: Option<bool>,
    pub(crate) handling: Handling,
    pub(crate) boost: Option<Boost>,
    /// And with it a hop.
    pub(crate) has_ball: bool,
    /// Its judge deals the dents, whatever the rule for damage, and nothing mends them.
    has_wrecks: bool,
    has_restart: bool,
    /// The cars at the start, in the order of their entries.
    pub(crate) place: fn(&Race, &[Entry]) -> Vec<CarState>,
    /// Ticks from one car's start to the next one's.
    pub(crate) start_interval: u32,
    /// Looks after a car in each tick before its start. True if it has moved the car.
    pub(crate) wait: fn(&Race, &RaceState, &mut CarState) -> bool,
    /// Places the cars again after a stoppage, and sets the next start.
    pub(crate) resume: fn(&Race, &mut RaceState, &mut [&mut CarState]),
    /// The props that it puts out, besides the track's.
    pub(crate) props: fn(&Road) -> Vec<(PropKind, StandingPlace)>,
    /// What is left to a car of its driver's input.
    pub(crate) controls: fn(&CarState, Input) -> Input,
    /// Moves a car that has started, if it is due to be. True if it has.
    pub(crate) reset: fn(&Race, &RaceState, &mut CarState, Input) -> bool,
    /// Whether a ghost that is clear of the other cars still may not turn solid.
    pub(crate) stays_ghost: fn(&Race, &CarState) -> bool,
    /// Notes what a car did in a tick, from its start on.
    pub(crate) follow: fn(&Race, &RaceState, &mut CarState, &Move),
    /// Looks at the whole field after each tick. It may end a car's race, stop play, and set the deadline.
    pub(crate) judge: fn(&Race, &mut RaceState, Field<'_, '_>),
    /// With None there is no catch-up.
    pub(crate) lead: Option<Lead>,
    /// From first to last.
    pub(crate) standings: fn(&Race, &RaceState, &[Entity]) -> Vec<Standing>,
    team_scores: fn(&RaceState, &[Standing]) -> [u32; 2],
    /// Whether too little has been played for it to count, if it ended now.
    is_void: fn(&Race, &RaceState, &[Entity]) -> bool,
    status: fn(&Race, &RaceState, &mut MatchStatus),
    car_status: fn(&RaceState, &CarState) -> CarStatus,
}

/// How far a car has got, if it counts for catch-up. One that is 1 beyond the last is fully held back.
type Lead = fn(&Race, &RaceState, &CarState) -> Option<f32>;

/// Everything in play, just after a tick.
pub(crate) struct Field<'a, 'b> {
    pub(crate) cars: &'a mut [&'b mut CarState],
    /// For each of them: how it began the tick, and what the tick did.
    pub(crate) before: &'a [Motion],
    pub(crate) telemetry: &'a [Telemetry],
    /// With how it began the tick, and the indices of the cars that touched it.
    pub(crate) ball: Option<(&'b mut Ball, Flight)>,
    pub(crate) touches: &'a [usize],
}

/// A car for each entry.
fn each(entries: &[Entry], mut place: impl FnMut(CarId, Entry) -> CarState) -> Vec<CarState> {
    (0..=u16::MAX).zip(entries).map(|(id, entry)| place(CarId(id), *entry)).collect()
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

    /// The id of the built-in track that suits it best, if that is not simply the first.
    pub fn first_track(self) -> Option<&'static str> {
        self.definition().first_track
    }

    /// Its usual length, if it is played against the clock.
    pub fn minutes(self) -> Option<u32> {
        self.definition().minutes
    }

    /// Its usual number of points, if it is played up to one.
    pub fn target(self) -> Option<u16> {
        self.definition().target
    }

    /// None if the host chooses.
    pub fn collisions(self) -> Option<bool> {
        self.definition().collisions
    }

    /// None if the host chooses.
    pub fn teams(self) -> Option<bool> {
        self.definition().teams
    }

    /// Whether it ends by itself, with places and points.
    pub fn is_contest(self) -> bool {
        self.lineup() == Lineup::Grid || self.minutes().is_some()
    }

    /// Whether cars race along a road from a grid or a queue, whose order matters.
    pub fn has_grid_order(self) -> bool {
        self.lineup() == Lineup::Grid && self.minutes().is_none()
    }

    /// Whether a time attack before it can set its grid.
    pub fn can_have_qualifying(self) -> bool {
        self.has_grid_order() && !self.is_staggered()
    }

    /// And with it a hop.
    pub fn has_ball(self) -> bool {
        self.definition().has_ball
    }

    /// Whether it is played for damage, which then cannot be turned off or mended.
    pub fn has_wrecks(self) -> bool {
        self.definition().has_wrecks
    }

    /// Of its own, or as part of `help`.
    pub fn has_boost(self, help: Help) -> bool {
        self.definition().boost.is_some() || self.help_within(help).boost
    }

    /// Whether each driver can start again at a key.
    pub fn has_restart(self) -> bool {
        self.definition().has_restart
    }

    /// Whether the cars drive as their files say, so that lap times mean something.
    pub fn has_real_handling(self) -> bool {
        self.definition().handling == Handling::Real
    }

    /// The part of `help` that it has a use for.
    pub fn help_within(self, help: Help) -> Help {
        let mode = self.definition();
        Help {
            boost: help.boost && self.is_contest() && mode.handling == Handling::Real,
            catch_up: help.catch_up && mode.lead.is_some(),
            handicap: help.handicap && self.is_contest(),
        }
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

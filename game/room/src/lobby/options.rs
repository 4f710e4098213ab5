//! What the host and each player choose before a race.

use hairpin_sim::{AiLevel, Aids, DamageRule, Direction, Help, Lineup, Mode, Rules, TimeOfDay, Weather};
use serde::{Deserialize, Serialize};

use crate::content::sharing::ContentCache;
use crate::{CarChoice, Livery, OrVaried, Paintwork, RoundRules, TrackChoice};

/// A car's paint, in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// Paints that are told apart at a glance. Neighbours differ most.
    pub const PALETTE: [Self; 16] = [
        Self([0xd8, 0x23, 0x2a]),
        Self([0x1c, 0x62, 0xd6]),
        Self([0xf6, 0xc3, 0x1c]),
        Self([0x14, 0x9a, 0x55]),
        Self([0xf2, 0x6f, 0x16]),
        Self([0xee, 0xec, 0xe6]),
        Self([0x7b, 0x3f, 0xc9]),
        Self([0x10, 0xb3, 0xb0]),
        Self([0xee, 0x5a, 0x9c]),
        Self([0x24, 0x27, 0x2e]),
        Self([0x9f, 0xd3, 0x28]),
        Self([0x74, 0xbd, 0xf0]),
        Self([0x82, 0x15, 0x2e]),
        Self([0x9c, 0xa3, 0xad]),
        Self([0x16, 0x2a, 0x6e]),
        Self([0xb8, 0x87, 0x3c]),
    ];
}

impl Default for Colour {
    fn default() -> Self {
        Self::PALETTE[0]
    }
}

/// What a player chooses for themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Profile {
    pub name: String,
    pub colour: Colour,
    pub livery: Livery,
    /// The id of a built-in car. An unknown one counts as the first.
    pub car: String,
    pub aids: Aids,
}

impl Profile {
    /// Of a car that is alone on the track.
    pub fn paintwork(&self) -> Paintwork {
        Paintwork {
            colour: self.colour,
            livery: self.livery,
            number: self.livery.wanted_number().unwrap_or(1),
        }
    }
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            name: "Player".to_owned(),
            colour: Colour::default(),
            livery: Livery::default(),
            car: CarChoice::default().id(),
            aids: Aids::default(),
        }
    }
}

/// Who starts where.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GridOrder {
    /// The AI in front, so that there is someone to pass; then the players, fewest points first. Where the
    /// cars start one by one only two of the AI are in front, so that the wait is short.
    #[default]
    PlayersLast,
    /// By points, the AI included.
    LeadersFirst,
    LeadersLast,
    Random,
}

/// What the host chooses for a race.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RaceOptions {
    pub mode: Mode,
    pub track: TrackChoice,
    pub direction: Direction,
    /// From 1 to [`Self::MAX_LAPS`]. It counts only [where there is a choice](Mode::has_choice_of_laps).
    pub laps: u8,
    /// As in [`Rules`].
    pub time_limit: u32,
    pub target: u16,
    /// The car that everyone drives. With None it is the one that most players have chosen.
    pub car: Option<CarChoice>,
    /// With no `car`, each player has their own, and the AI drives those same models. A track day is always so.
    pub own_cars: bool,
    /// AI cars, up to [`Mode::most_ai`]. In a race they give way to players when the grid is full.
    pub ai_count: u16,
    pub ai_level: AiLevel,
    pub collisions: bool,
    pub grid: GridOrder,
    /// A short time attack comes first and sets the grid, [where it can](Mode::can_have_qualifying).
    pub qualifying: bool,
    pub teams: bool,
    pub help: Help,
    pub weather: OrVaried<Weather>,
    pub time: OrVaried<TimeOfDay>,
    /// It chooses whatever is varied, and rises with each match. At 0 that is a dry day.
    pub turn: u16,
    pub damage: DamageRule,
    /// Those of a playlist's due round. They go before the choices above.
    pub of_round: RoundRules,
}

impl RaceOptions {
    pub const MAX_LAPS: u8 = 99;

    /// Puts the files' texts in the cache, and keeps only their ids.
    pub(crate) fn move_to_cache(&mut self, cache: &mut ContentCache) {
        self.track.move_to_cache(cache);
        self.car.iter_mut().for_each(|car| car.move_to_cache(cache));
    }

    /// Whether the players drive the cars that they have chosen.
    pub fn has_own_cars(&self) -> bool {
        self.car.is_none() && (self.own_cars || !self.mode.is_contest())
    }

    pub fn has_teams(&self) -> bool {
        self.mode.teams().unwrap_or(self.teams)
    }

    /// For a match of so many `cars`.
    pub(crate) fn rules(&self, cars: usize, weather_seed: u32) -> Rules {
        let Self { mode, collisions, time_limit, target, help, .. } = *self;
        Rules {
            mode,
            laps: mode.laps(self.laps, cars),
            collisions,
            time_limit,
            target,
            teams: self.has_teams(),
            help,
            weather: self.weather_due(),
            time: self.time_due(),
            weather_seed,
            damage: self.damage_due(),
        }
    }

    /// A mode that does not suit the track gives way to one that does.
    #[must_use]
    pub fn within_limits(mut self) -> Self {
        if self.mode.lineup() == Lineup::Solo {
            self.mode = Mode::default();
        }
        self.mode = self.track.kind().map_or(self.mode, |kind| self.mode.or_suited_to(kind));
        self.laps = self.laps.clamp(1, Self::MAX_LAPS);
        self.ai_count = self.ai_count.min(self.mode.most_ai());
        self.time_limit = self.time_limit.min(Rules::MAX_MINUTES * 60 * hairpin_sim::TICK_RATE);
        self.target = self.target.min(Rules::MAX_TARGET);
        self
    }
}

impl Default for RaceOptions {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            track: TrackChoice::default(),
            direction: Direction::Forward,
            laps: 3,
            car: None,
            ai_count: 0,
            ai_level: AiLevel::default(),
            collisions: true,
            grid: GridOrder::default(),
            time_limit: 0,
            target: 0,
            own_cars: false,
            qualifying: false,
            teams: false,
            help: Help::default(),
            weather: OrVaried::default(),
            time: OrVaried::default(),
            turn: 0,
            damage: DamageRule::default(),
            of_round: RoundRules::default(),
        }
    }
}

//! A replay's second line: what was raced, by whom, and how it ended. The fields' names are the file's keys.

use hairpin_netcode::clean_text;
use hairpin_netcode::limits::MAX_NAME_CHARS;
use hairpin_sim::{
    CarId, DamageRule, Help, MAX_CARS, Millis, Mode, Outcome, Rules, Standing, Team, TimeOfDay, Weather,
};
use serde::{Deserialize, Serialize};

use super::ReplayError;
use crate::{Colour, Livery, Paintwork, Seat};

/// Fourteen days. The clocks of a sample would overflow after 24.
pub(super) const MAX_TICKS: u32 = 14 * 24 * 3600 * 60;
/// A track day's summary lists this many leaders, and the drivers at the recording computer.
pub(super) const MAX_LEADERS: u16 = MAX_CARS as u16;
pub(super) const MAX_BEST_LAPS: usize = 64;
const MAX_LABEL_CHARS: usize = 64;

pub(super) fn hex(hash: u64) -> String {
    format!("{hash:016x}")
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A replay with no such key is from before cars could be damaged.
fn no_damage() -> DamageRule {
    DamageRule::Off
}

/// A mode is stored as its id, except that these two have an underscore.
mod stored_mode {
    use hairpin_sim::Mode;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    fn spelling(mode: Mode) -> &'static str {
        match mode {
            Mode::TimeTrial => "time_trial",
            Mode::TrackDay => "track_day",
            _ => mode.id(),
        }
    }

    pub(super) fn serialize<S: Serializer>(mode: &Mode, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(spelling(*mode))
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Mode, D::Error> {
        let stored = String::deserialize(from)?;
        Mode::ALL
            .iter()
            .copied()
            .find(|mode| spelling(*mode) == stored)
            .ok_or_else(|| Error::custom("unknown mode"))
    }
}

/// Why a recording stops where it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    /// The race, the track day or the trial ended there.
    Finished,
    /// Whoever recorded it left, or the host called the race off.
    Left,
    /// It was never closed: the game was killed, the disk was full, or this is part of a copy.
    #[default]
    Cut,
}

/// All that a list of replays needs, which is read without the rest of the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReplaySummary {
    /// The [version](crate::version) that recorded it.
    pub release: String,
    /// Its [fingerprint](hairpin_sim::Fingerprint::of_race).
    pub physics: String,
    /// When it began, in microseconds since 1970.
    pub recorded_us: u64,
    #[serde(with = "stored_mode")]
    pub mode: Mode,
    pub track: Named,
    pub(crate) length_m: f32,
    pub reverse: bool,
    /// Its track has two ends.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sprint: bool,
    /// 0 for no limit.
    pub laps: u8,
    pub(super) collisions: bool,
    /// These seven are as in [`Rules`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) time_limit: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) target: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub help: Help,
    #[serde(default, skip_serializing_if = "is_default")]
    pub weather: Weather,
    #[serde(default, skip_serializing_if = "is_default")]
    pub time: TimeOfDay,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) weather_seed: u32,
    #[serde(default = "no_damage")]
    pub damage: DamageRule,
    /// With teams, the score of each.
    #[serde(default, skip_serializing_if = "is_default")]
    pub teams: Option<[u32; 2]>,
    pub(crate) tick_rate: u32,
    /// The last tick.
    pub(super) ticks: u32,
    pub(super) state_hash: String,
    /// It is verifiable, and goes on to the finish.
    pub whole: bool,
    /// It holds every input and event from the start to its last tick.
    #[serde(default)]
    pub(super) verifiable: bool,
    #[serde(default)]
    pub end: End,
    /// See [`RaceResults::is_void`](crate::RaceResults::is_void).
    #[serde(default)]
    pub void: bool,
    /// How many bytes follow the second line. It is set only in that line, when the file is closed.
    #[serde(default)]
    pub(super) bytes: u64,
    pub models: Vec<Named>,
    /// How many drivers have a result. A track day lists only some of them.
    #[serde(default)]
    pub field: usize,
    /// From the front of the grid, or in a track day one for each of the `standings`.
    pub cars: Vec<RecordedCar>,
    /// At the last tick, from the leader down.
    pub standings: Vec<RecordedResult>,
    /// The laps that can be raced as ghosts: the best of each local driver in each model, and the best of all other
    /// drivers.
    #[serde(default)]
    pub best_laps: Vec<RecordedLap>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RecordedLap {
    pub(super) car: u16,
    pub name: String,
    /// An index into [`ReplaySummary::models`].
    pub(crate) model: u8,
    /// It was driven at the computer that made the recording.
    pub own: bool,
    pub(super) time_ms: u32,
    /// The first tick at which it is known to have ended. The first format does not store it.
    pub(crate) tick: Option<u32>,
}

impl RecordedLap {
    pub fn car(&self) -> CarId {
        CarId(self.car)
    }

    pub fn time(&self) -> Millis {
        Millis(self.time_ms)
    }

    /// Whether the two compete for one entry of [`ReplaySummary::best_laps`].
    pub(super) fn rivals(&self, other: &Self) -> bool {
        self.own == other.own && (!self.own || (&self.name, self.model) == (&other.name, other.model))
    }
}

/// A track or a model of car.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Named {
    pub id: String,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RecordedCar {
    pub name: String,
    pub colour: [u8; 3],
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) livery: Livery,
    pub(super) number: u8,
    /// An index into [`ReplaySummary::models`].
    pub(crate) model: u8,
    pub(super) aids: u8,
    /// None for the AI.
    pub(super) player: Option<u32>,
    /// It was driven at the computer that made the recording.
    pub own: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub team: Option<Team>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) handicap: u8,
}

impl RecordedCar {
    pub(super) fn paintwork(&self) -> Paintwork {
        Paintwork { colour: Colour(self.colour), livery: self.livery, number: self.number }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RecordedResult {
    /// From 1.
    #[serde(default)]
    pub place: u16,
    pub(super) car: u16,
    /// Still racing if the recording ended first.
    pub outcome: Outcome,
    pub laps: u16,
    pub(super) time_ms: Option<u32>,
    pub(super) best_lap_ms: Option<u32>,
    resets: u16,
    wall_hits: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub score: Option<u32>,
}

impl RecordedResult {
    pub(super) fn of(place: u16, standing: &Standing) -> Self {
        Self {
            place,
            car: standing.car.0,
            outcome: standing.outcome,
            laps: standing.laps_done,
            time_ms: standing.time.map(|time| time.0),
            best_lap_ms: standing.best_lap.map(|time| time.0),
            resets: standing.resets,
            wall_hits: standing.wall_hits,
            score: standing.score,
        }
    }

    pub fn car(&self) -> CarId {
        CarId(self.car)
    }

    pub fn time(&self) -> Option<Millis> {
        self.time_ms.map(Millis)
    }

    pub fn best_lap(&self) -> Option<Millis> {
        self.best_lap_ms.map(Millis)
    }
}

impl ReplaySummary {
    pub(super) fn rules(&self) -> Rules {
        let Self { mode, laps, collisions, time_limit, target, help, .. } = *self;
        let Self { weather, time, weather_seed, damage, .. } = *self;
        Rules {
            mode,
            laps,
            collisions,
            time_limit,
            target,
            teams: self.teams.is_some(),
            help,
            weather,
            time,
            weather_seed,
            damage,
        }
    }

    /// Each result from the leader down, with its car and that car's model.
    pub fn rows(&self) -> impl Iterator<Item = (&RecordedResult, &RecordedCar, &Named)> {
        self.standings.iter().enumerate().filter_map(|(row, result)| {
            let car = self.cars.get(if self.mode.is_open() { row } else { result.car.into() })?;
            Some((result, car, self.models.get(usize::from(car.model))?))
        })
    }

    /// The lap that is most worth racing against: the fastest driven at the recording computer, or else the fastest of
    /// all.
    pub fn featured_lap(&self) -> Option<&RecordedLap> {
        self.best_laps.iter().min_by_key(|lap| (!lap.own, lap.time_ms))
    }

    pub fn model_of(&self, lap: &RecordedLap) -> Option<&Named> {
        self.models.get(usize::from(lap.model))
    }

    /// From tick 0 to the last.
    pub fn duration(&self) -> Millis {
        Millis((u64::from(self.ticks) * 1000 / u64::from(self.tick_rate)).try_into().unwrap_or(u32::MAX))
    }

    /// Those of the models, and then the track's.
    pub(super) fn ids(&self) -> impl Iterator<Item = &String> {
        self.models.iter().chain([&self.track]).map(|named| &named.id)
    }

    /// What it returns is safe to show and to play.
    pub(super) fn parse(json: &[u8]) -> Result<Self, ReplayError> {
        let unreadable = |_| {
            let mode = serde_json::from_slice::<serde_json::Value>(json).ok().map(|all| all["mode"].clone());
            match mode.filter(|mode| mode.is_string()).map(stored_mode::deserialize) {
                Some(Err(_)) => ReplayError::Newer,
                _ => ReplayError::Damaged("its summary is unreadable"),
            }
        };
        serde_json::from_slice::<Self>(json).map_err(unreadable)?.checked().map_err(ReplayError::Damaged)
    }

    fn checked(mut self) -> Result<Self, &'static str> {
        let is_open = self.mode.is_open();
        let cars = if is_open { 0..=usize::from(MAX_LEADERS) + Seat::COUNT } else { 1..=MAX_CARS };
        if !cars.contains(&self.cars.len()) || self.models.len() > MAX_CARS {
            return Err("it has no cars, or too many");
        }
        let mut placed: Vec<_> = self.standings.iter().map(|result| usize::from(result.car)).collect();
        placed.sort_unstable();
        let has_each_car = is_open || placed.into_iter().eq(0..self.cars.len());
        if !has_each_car || [self.standings.len(), self.rows().count()] != [self.cars.len(); 2] {
            return Err("its cars, models and results do not belong together");
        }
        if self.best_laps.len() > MAX_BEST_LAPS
            || self.best_laps.iter().any(|lap| self.model_of(lap).is_none())
        {
            return Err("its best laps are too many, or have no model");
        }
        if self.ticks > MAX_TICKS || !(10..=1000).contains(&self.tick_rate) {
            return Err("its length in ticks is out of range");
        }
        if !(1.0..=1e6).contains(&self.length_m) {
            return Err("its track's length is out of range");
        }
        let named = self.models.iter_mut().chain([&mut self.track]);
        for label in named.flat_map(|named| [&mut named.id, &mut named.name]).chain([&mut self.release]) {
            *label = clean_text(label, MAX_LABEL_CHARS);
        }
        let names = self.cars.iter_mut().map(|car| &mut car.name);
        for name in names.chain(self.best_laps.iter_mut().map(|lap| &mut lap.name)) {
            *name = clean_text(name, MAX_NAME_CHARS);
        }
        Ok(self)
    }
}

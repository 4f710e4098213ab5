//! A replay's second line: what was raced, by whom, and how it ended. Its names are the file's keys.

use hairpin_netcode::clean_text;
use hairpin_netcode::limits::MAX_NAME_CHARS;
use hairpin_sim::{CarId, MAX_CARS, Millis, Outcome, Standing};
use serde::{Deserialize, Serialize};

/// Four hours.
pub(super) const MAX_TICKS: u32 = 4 * 3600 * 60;
const MAX_LABEL_CHARS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    Race,
    TimeTrial,
}

/// All that a list of replays needs, which is read without the rest of the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReplaySummary {
    /// The [version](crate::version) that recorded it.
    pub release: String,
    /// Differs between two builds whose cars drive differently.
    pub(super) physics: String,
    /// When it began, in microseconds since 1970.
    pub recorded_us: u64,
    pub mode: Mode,
    pub track: Named,
    pub(crate) length_m: f32,
    pub reverse: bool,
    /// 0 for no limit.
    pub laps: u8,
    pub(super) collisions: bool,
    pub(crate) tick_rate: u32,
    /// The last tick.
    pub(super) ticks: u32,
    pub(super) state_hash: String,
    /// It holds every tick from the first to its last.
    pub(super) whole: bool,
    pub models: Vec<Named>,
    /// From the front of the grid.
    pub cars: Vec<RecordedCar>,
    /// At the last tick, from the leader down.
    pub standings: Vec<RecordedResult>,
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
    pub(super) number: u8,
    /// An index into [`ReplaySummary::models`].
    pub(crate) model: u8,
    pub(super) aids: u8,
    /// None for the AI.
    pub(super) player: Option<u32>,
    /// It was driven at the computer that made the recording.
    pub own: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    /// The recording ended first.
    Racing,
    Finished,
    Placed,
    DidNotFinish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RecordedResult {
    pub(super) car: u16,
    pub outcome: Finish,
    pub laps: u16,
    pub(super) time_ms: Option<u32>,
    pub(super) best_lap_ms: Option<u32>,
    resets: u16,
    wall_hits: u16,
}

impl RecordedResult {
    pub(super) fn of(standing: &Standing) -> Self {
        Self {
            car: standing.car.0,
            outcome: match standing.outcome {
                Outcome::Racing => Finish::Racing,
                Outcome::Finished => Finish::Finished,
                Outcome::Placed => Finish::Placed,
                Outcome::DidNotFinish => Finish::DidNotFinish,
            },
            laps: standing.laps_done,
            time_ms: standing.time.map(|time| time.0),
            best_lap_ms: standing.best_lap.map(|time| time.0),
            resets: standing.resets,
            wall_hits: standing.wall_hits,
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
    /// Each result from the leader down, with its car and that car's model.
    pub fn rows(&self) -> impl Iterator<Item = (&RecordedResult, &RecordedCar, &Named)> {
        self.standings.iter().filter_map(|result| {
            let car = self.cars.get(usize::from(result.car))?;
            Some((result, car, self.models.get(usize::from(car.model))?))
        })
    }

    /// The car whose lap is worth racing against: the fastest of the recorder's own, or else of all.
    pub fn star(&self) -> Option<CarId> {
        let laps =
            self.rows().filter_map(|(result, car, _)| Some((!car.own, result.best_lap()?, result.car())));
        laps.min().map(|(.., car)| car)
    }

    /// Makes one from a file safe to show. Returns what is wrong with it, if it cannot be played.
    pub(super) fn checked(mut self) -> Result<Self, &'static str> {
        if !(1..=MAX_CARS).contains(&self.cars.len()) || self.models.len() > MAX_CARS {
            return Err("it has no cars, or too many");
        }
        let mut placed: Vec<_> = self.standings.iter().map(|result| usize::from(result.car)).collect();
        placed.sort_unstable();
        if !placed.into_iter().eq(0..self.cars.len()) || self.rows().count() != self.cars.len() {
            return Err("its cars, models and results do not belong together");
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
        for car in &mut self.cars {
            car.name = clean_text(&car.name, MAX_NAME_CHARS);
        }
        Ok(self)
    }
}

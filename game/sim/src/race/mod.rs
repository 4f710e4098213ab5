//! A race: a track, its cars and its rules, and the step that moves them on.

mod assist;
mod conduct;
mod fingerprint;
mod hands_off;
mod model;
mod neighbours;
mod progress;
mod run_up;
mod standings;
mod state;
mod station;
mod step;
mod telemetry;
#[cfg(test)]
mod tests;
mod timing;
mod track_day;

use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

pub use fingerprint::Fingerprint;
pub use hands_off::HandsOffLimiter;
pub use model::Model;
pub use progress::Progress;
pub use standings::{Outcome, Standing};
pub use state::{CarChange, CarId, CarState, RaceState};
pub use step::Scratch;
pub use telemetry::{Contact, ContactKind, Telemetry, WheelTelemetry};
pub use timing::SECTORS;
pub use track_day::{Berth, SpawnPoint};

use self::conduct::Conduct;
use self::state::Presence;
use self::station::Station;
use self::timing::Timing;
use crate::car::CarSpec;
use crate::input::Aids;
use crate::line::{Plans, RacingLine};
use crate::time::{Millis, TICK_RATE, Tick};
use crate::track::Track;
use crate::vehicle::{Body, Motion, Vehicle};

/// The most cars in a race.
pub const MAX_CARS: usize = 32;
/// The lamps on the gantry. They come on one by one and go out together.
pub const START_LIGHTS: u8 = 5;
/// Ticks before the first lamp, and between one lamp and the next.
const FIRST_LIGHT: u32 = TICK_RATE;
const LIGHT_INTERVAL: u32 = TICK_RATE * 3 / 5;
/// The lights go out.
const START_TICK: Tick = Tick(FIRST_LIGHT + START_LIGHTS as u32 * LIGHT_INTERVAL);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// With 0 there is no flag: the cars lap for as long as they like.
    pub laps: u8,
    /// Between cars. Without them there is no slipstream either.
    pub collisions: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// An index into the race's models.
    pub model: u8,
    pub aids: Aids,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RacePhase {
    /// `lights` of the [`START_LIGHTS`] are lit.
    Countdown {
        lights: u8,
        remaining: Millis,
    },
    Running,
    /// The winner has finished, and the others have this long.
    Finishing {
        remaining: Millis,
    },
    Over,
}

/// All of a race that never changes.
pub struct Race {
    track: Arc<Track>,
    models: Vec<Arc<Model>>,
    rules: Rules,
    format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    /// With a countdown.
    Grid,
    /// See [`Race::give_run_up`].
    RunUp,
    /// See [`Race::make_track_day`].
    TrackDay,
}

impl Race {
    /// The tick at which the lights go out.
    pub const START: Tick = START_TICK;

    pub fn new(track: Arc<Track>, models: Vec<Arc<CarSpec>>, rules: Rules) -> Self {
        let models = models.into_iter().map(|spec| Arc::new(Model::new(&track, spec))).collect();
        Self::with_models(track, models, rules)
    }

    /// The `models` must have been made for this `track`.
    pub fn with_models(track: Arc<Track>, models: Vec<Arc<Model>>, rules: Rules) -> Self {
        Self { track, models, rules, format: Format::Grid }
    }

    /// Works out every line that an AI driver or an aid may ask for. Otherwise that is done on first use,
    /// which holds up a tick for a tenth of a second or more.
    pub fn prepare(&self) {
        self.models.iter().for_each(|model| model.plans.prepare());
    }

    pub fn track(&self) -> &Arc<Track> {
        &self.track
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn specs(&self) -> impl ExactSizeIterator<Item = &Arc<CarSpec>> + Clone {
        self.models.iter().map(|model| &model.spec)
    }

    /// # Panics
    /// If the race has no such model.
    pub fn spec(&self, model: u8) -> &Arc<CarSpec> {
        &self.models[usize::from(model)].spec
    }

    /// # Panics
    /// If the race has no such model.
    pub fn racing_line(&self, model: u8) -> &RacingLine {
        &self.plans(model).ideal
    }

    /// Tick 0, with the cars on the grid in the order of `entries`.
    ///
    /// # Panics
    /// If an entry names a model that the race does not have.
    pub fn start(&self, entries: &[Entry]) -> (RaceState, Vec<CarState>) {
        let car = |(id, &entry): (CarId, &Entry)| match self.format {
            Format::Grid => self.standing_car(id, entry, self.track.grid_place(id.index())),
            Format::RunUp => self.standing_car(id, entry, self.run_up(entry.model)),
            Format::TrackDay => self.spread_car(id, entry, entries.len()),
        };
        let tick = if self.format == Format::Grid { Tick(0) } else { START_TICK };
        (RaceState { tick, deadline: None }, (0..=u16::MAX).map(CarId).zip(entries).map(car).collect())
    }

    /// At rest, so many sections `behind` the line and at an `offset` from the centre.
    fn standing_car(&self, id: CarId, entry: Entry, (behind, offset): (usize, f32)) -> CarState {
        let (spec, station) = (self.spec(entry.model), Station::at_section(-(behind as i64)));
        CarState {
            id,
            model: entry.model,
            aids: entry.aids,
            presence: Presence::Driving,
            body: self.standing_body(spec, station.section(&self.track), offset),
            vehicle: Vehicle::new(spec),
            station,
            ranked_at: station,
            ghost_ticks: 0,
            timing: Timing::default(),
            conduct: Conduct::new(station),
            finish: None,
        }
    }

    pub fn phase(&self, state: &RaceState) -> RacePhase {
        let until = |tick: Tick| Millis::from_ticks(tick.0 - state.tick.0);
        match state.deadline {
            _ if state.is_over() => RacePhase::Over,
            Some(deadline) => RacePhase::Finishing { remaining: until(deadline) },
            None if state.tick >= START_TICK => RacePhase::Running,
            None => RacePhase::Countdown {
                lights: state.tick.0.checked_sub(FIRST_LIGHT).map_or(0, |since| 1 + since / LIGHT_INTERVAL)
                    as u8,
                remaining: until(START_TICK),
            },
        }
    }

    /// The time since the lights went out. It stops when the race is over.
    pub fn clock(&self, state: &RaceState) -> Millis {
        let now = state.deadline.map_or(state.tick, |deadline| deadline.min(state.tick));
        Millis::from_ticks(now.0.saturating_sub(START_TICK.0))
    }

    /// Whether cars that came from elsewhere can be stepped. They must be in rising order of id.
    pub fn is_valid(&self, cars: &[CarState]) -> bool {
        let is_valid = |car: &CarState| {
            self.models.get(usize::from(car.model)).is_some_and(|model| car.vehicle.is_valid(&model.spec))
                && car.body.is_valid()
                && car.station.is_valid()
                && car.ranked_at.is_valid()
                && car.conduct.is_valid()
        };
        cars.is_sorted_by(|a, b| a.id < b.id) && cars.iter().all(is_valid)
    }

    fn model(&self, car: &CarState) -> &Model {
        &self.models[usize::from(car.model)]
    }

    pub(crate) fn plans(&self, model: u8) -> &Plans {
        &self.models[usize::from(model)].plans
    }

    /// A chassis at rest on its springs, facing along the road.
    fn standing_body(&self, spec: &CarSpec, section: usize, offset: f32) -> Body {
        let slot = self.track.pose(section, offset);
        Body::new(&Motion::at_rest(
            slot.position + slot.rotation * Vec3::Y * spec.centre_of_mass_height,
            slot.rotation,
        ))
    }
}

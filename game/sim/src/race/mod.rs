//! A race: a track, models of car and rules, and the step that moves any mode on by a tick.

mod assist;
mod countdown;
mod fingerprint;
mod guidance;
mod hands_off;
mod model;
mod neighbours;
mod plans;
mod state;
mod step;
mod telemetry;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use glam::Vec3;
use hairpin_content::TrackKind;
use serde::{Deserialize, Serialize};

pub use self::countdown::START_LIGHTS;
use self::countdown::{SHORT_COUNTDOWN, START_TICK, countdown};
pub use self::fingerprint::Fingerprint;
pub use self::hands_off::HandsOffLimiter;
pub use self::model::Model;
pub(crate) use self::plans::{Lines, Plans};
pub use self::state::RaceState;
pub use self::step::Scratch;
pub use self::telemetry::Telemetry;
use crate::ai::AiLevel;
use crate::car::CarSpec;
use crate::entity::{CarId, CarState, Entity, Presence, PropId, PropPose};
use crate::input::Aids;
use crate::line::RacingLine;
use crate::mode::{Laps, Lineup, Mode};
use crate::physics::{Body, Motion};
use crate::props::{Layout, StandingProp};
use crate::road::{Road, StandingPlace};
use crate::time::{Millis, Tick};
use crate::track::Track;
use crate::vehicle::Vehicle;
use crate::world::Region;

/// The most cars in a race.
pub const MAX_CARS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub mode: Mode,
    /// With 0 there is no flag: the cars lap for as long as they like.
    pub laps: u8,
    /// Between cars. Without them there is no slipstream either, and props still fly but slow nobody.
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
    props: Layout,
}

impl Race {
    /// The tick at which the lights go out.
    pub const START: Tick = START_TICK;

    pub fn new(track: Arc<Track>, models: Vec<Arc<CarSpec>>, rules: Rules) -> Self {
        let models = models.into_iter().map(|spec| Arc::new(Model::new(&track, spec))).collect();
        Self::with_models(track, models, rules)
    }

    /// The `models` must have been made for this `track`. Whatever the `rules` say, a sprint has one lap and an arena
    /// none.
    pub fn with_models(track: Arc<Track>, models: Vec<Arc<Model>>, rules: Rules) -> Self {
        let laps = match track.kind() {
            TrackKind::Circuit => rules.laps,
            TrackKind::Sprint => 1,
            TrackKind::Arena => 0,
        };
        let of_mode = (rules.mode.definition().props)(track.road());
        let of_mode =
            of_mode.into_iter().map(|(kind, place)| StandingProp::by_road(track.road(), kind, place));
        let props = Layout::new(track.props.iter().copied().chain(of_mode).collect());
        Self { track, models, rules: Rules { laps, ..rules }, props }
    }

    /// Works out the lines that the aids ask for, and those of AI `drivers`, each a model and a level. Otherwise that
    /// is done on first use, which holds up a tick for a tenth of a second or more.
    pub fn prepare(&self, drivers: impl IntoIterator<Item = (u8, AiLevel)>) {
        for model in &self.models {
            model.plans.assisted();
        }
        for (model, level) in drivers {
            if let Some(model) = self.models.get(usize::from(model)) {
                model.plans.for_level(level);
            }
        }
    }

    pub fn track(&self) -> &Arc<Track> {
        &self.track
    }

    pub fn road(&self) -> &Road {
        self.track.road()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Every prop of the track and the mode, by id, as it stands while no entity has that id.
    pub fn standing_props(&self) -> impl ExactSizeIterator<Item = PropPose> {
        self.props.poses()
    }

    pub fn standing_prop(&self, id: PropId) -> Option<PropPose> {
        self.props.pose(id)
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

    /// The first state, with the cars in the order of `entries`.
    ///
    /// # Panics
    /// If an entry names a model that the race does not have.
    pub fn start(&self, entries: &[Entry]) -> (RaceState, Vec<Entity>) {
        let mode = self.rules.mode.definition();
        let cars = (0..=u16::MAX).map(CarId).zip(entries);
        let cars = cars.map(|(id, entry)| Entity::Car((mode.place)(self, id, *entry, entries.len())));
        let tick = match self.rules.mode.lineup() {
            Lineup::Grid => Tick(0),
            _ if self.road().is_loop() => START_TICK,
            _ => SHORT_COUNTDOWN,
        };
        (RaceState { tick, deadline: None }, cars.collect())
    }

    pub(crate) fn standing_car(&self, id: CarId, entry: Entry, place: StandingPlace) -> CarState {
        let (spec, section) = (self.spec(entry.model), self.road().section_behind_line(place.behind));
        CarState {
            id,
            model: entry.model,
            aids: entry.aids,
            presence: Presence::Driving,
            body: self.standing_body(spec, section, place.offset),
            vehicle: Vehicle::new(spec),
            region: Region::of_section(section),
            ghost_ticks: 0,
            laps: Laps::new(&self.track, place.behind),
        }
    }

    pub fn phase(&self, state: &RaceState) -> RacePhase {
        let until = |tick: Tick| Millis::from_ticks(tick.0 - state.tick.0);
        match state.deadline {
            _ if state.is_over() => RacePhase::Over,
            Some(deadline) => RacePhase::Finishing { remaining: until(deadline) },
            None => countdown(state.tick, START_TICK).unwrap_or(RacePhase::Running),
        }
    }

    pub(crate) fn start_of(&self, car: CarId) -> Tick {
        self.rules.mode.start_of(car)
    }

    /// The time since a car's start. It stops when the race is over.
    pub(crate) fn clock_of(&self, state: &RaceState, car: CarId) -> Millis {
        self.clock(state).since(Millis::from_ticks(self.start_of(car).0 - START_TICK.0))
    }

    /// The time since the lights went out. It stops when the race is over.
    pub fn clock(&self, state: &RaceState) -> Millis {
        let now = state.deadline.map_or(state.tick, |deadline| deadline.min(state.tick));
        Millis::from_ticks(now.0.saturating_sub(START_TICK.0))
    }

    /// Whether entities that came from elsewhere can be stepped. They must be in rising order of id.
    pub fn is_valid(&self, entities: &[Entity]) -> bool {
        let world = self.track.world();
        let is_valid = |entity: &Entity| match entity {
            Entity::Car(car) => {
                self.models.get(usize::from(car.model)).is_some_and(|model| car.vehicle.is_valid(&model.spec))
                    && car.body.is_valid()
                    && world.has(car.region)
                    && car.laps.is_valid()
            }
            Entity::Prop(prop) => {
                self.props.pose(prop.id).is_some_and(|standing| standing.kind == prop.kind)
                    && prop.body.is_valid()
                    && world.has(prop.region)
            }
        };
        entities.is_sorted_by(|a, b| a.id() < b.id()) && entities.iter().all(is_valid)
    }

    fn model(&self, car: &CarState) -> &Model {
        &self.models[usize::from(car.model)]
    }

    pub(crate) fn plans(&self, model: u8) -> &Plans {
        &self.models[usize::from(model)].plans
    }

    /// A chassis at rest on its springs, facing along the road.
    fn standing_body(&self, spec: &CarSpec, section: usize, offset: f32) -> Body {
        let slot = self.road().pose(section, offset);
        Body::new(&Motion::at_rest(
            slot.position + slot.rotation * Vec3::Y * spec.centre_of_mass_height,
            slot.rotation,
        ))
    }
}

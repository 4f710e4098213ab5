//! A race: a track, models of car and rules, and the step that moves any mode on by a tick.

mod assist;
mod countdown;
mod fingerprint;
mod guidance;
mod hands_off;
mod help;
mod jumps;
mod model;
mod neighbours;
mod plans;
mod rules;
mod staging;
mod state;
mod step;
mod telemetry;
mod test_drive;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use glam::Vec3;

pub use self::countdown::START_LIGHTS;
use self::countdown::{SHORT_COUNTDOWN, START_TICK, countdown};
pub use self::fingerprint::Fingerprint;
pub use self::hands_off::HandsOffLimiter;
pub use self::jumps::Flight;
pub use self::model::Model;
pub(crate) use self::plans::{Lines, Plans};
pub use self::rules::{DamageRule, Entry, Help, Rules};
pub use self::state::RaceState;
pub use self::step::Scratch;
pub use self::telemetry::Telemetry;
use crate::ai::AiLevel;
use crate::ball::Ball;
use crate::car::CarSpec;
use crate::damage::{Bodywork, PitBox};
use crate::entity::{CarId, CarState, Entity, Presence, PropId, PropPose};
use crate::line::RacingLine;
use crate::mode::{CarRecord, Laps, Lineup, Team};
use crate::physics::{Body, Hull, Motion};
use crate::props::{Layout, StandingProp};
use crate::road::{Road, StandingPlace};
use crate::time::{Millis, Tick};
use crate::track::Track;
use crate::vehicle::Vehicle;
use crate::weather::Sky;
use crate::world::Region;

/// The most cars in a race.
pub const MAX_CARS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RacePhase {
    /// `lights` of the [`START_LIGHTS`] are lit.
    Countdown {
        lights: u8,
        remaining: Millis,
    },
    Running,
    /// Nothing counts for this long: after a goal or a round, or before the results.
    Stopped {
        remaining: Millis,
    },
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
    sky: Sky,
    props: Layout,
    pit_box: Option<PitBox>,
}

impl Race {
    /// The tick at which the lights go out.
    pub const START: Tick = START_TICK;

    pub fn new(track: Arc<Track>, models: Vec<Arc<CarSpec>>, rules: Rules) -> Self {
        let models = models.into_iter().map(|spec| Arc::new(Model::new(&track, spec))).collect();
        Self::with_models(track, models, rules)
    }

    /// The `models` must have been made for this `track`. It and the mode may [overrule](Self::rules) the `rules`.
    pub fn with_models(track: Arc<Track>, models: Vec<Arc<Model>>, rules: Rules) -> Self {
        let rules = rules.in_force(track.kind());
        let of_mode = (rules.mode.definition().props)(track.road());
        let of_mode =
            of_mode.into_iter().map(|(kind, place)| StandingProp::by_road(track.road(), kind, place));
        let props = Layout::new(track.props.iter().copied().chain(of_mode).collect());
        let sky = Sky::new(rules.weather, rules.time, rules.weather_seed, track.world().landscape());
        let is_mended = rules.damage == DamageRule::Full && !rules.mode.has_wrecks();
        let pit_box =
            models.first().filter(|_| is_mended).and_then(|model| PitBox::on(&track, &model.plans.ideal));
        Self { track, models, rules, sky, props, pit_box }
    }

    /// Works out an arena's pitch, or the lines for the aids and for AI `drivers`, each a model and a level. Otherwise that
    /// is done on first use, which holds up a tick for a tenth of a second or more.
    pub fn prepare(&self, drivers: impl IntoIterator<Item = (u8, AiLevel)>) {
        if self.rules.mode.is_contest() && self.track.arena().is_some() {
            return;
        }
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

    /// Those that are in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The weather and the time of day, at any tick.
    pub fn sky(&self) -> &Sky {
        &self.sky
    }

    /// Only with full damage, and not in an arena.
    pub fn pit_box(&self) -> Option<&PitBox> {
        self.pit_box.as_ref()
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
        let in_force = |(entry, team): (&Entry, Team)| Entry {
            team: self.rules.teams.then_some(entry.team.unwrap_or(team)),
            ..*entry
        };
        let entries = Vec::from_iter(entries.iter().zip(Team::BOTH.into_iter().cycle()).map(in_force));
        let cars = (mode.place)(self, &entries).into_iter().map(Entity::Car);
        let ball = self.track.arena().filter(|_| mode.has_ball).map(Ball::on_the_spot);
        let tick = match self.rules.mode.lineup() {
            Lineup::Grid => Tick(0),
            _ if self.road().is_loop() => START_TICK,
            _ => SHORT_COUNTDOWN,
        };
        (RaceState::at(tick), cars.chain(ball.map(Entity::Ball)).collect())
    }

    pub(crate) fn standing_car(&self, id: CarId, entry: Entry, place: StandingPlace) -> CarState {
        let (spec, section) = (self.spec(entry.model), self.road().section_behind_line(place.behind));
        CarState {
            id,
            model: entry.model,
            aids: entry.aids,
            team: entry.team,
            handicap: entry.handicap,
            restraint: 0,
            presence: Presence::Driving,
            body: self.standing_body(spec, section, place.offset),
            vehicle: Vehicle::new(spec),
            bodywork: Bodywork::default(),
            region: Region::of_section(section),
            ghost_ticks: 0,
            laps: Laps::new(&self.track, place.behind),
            score: 0,
            record: CarRecord::default(),
        }
    }

    pub fn phase(&self, state: &RaceState) -> RacePhase {
        let until = |tick: Tick| Millis::from_ticks(tick.0.saturating_sub(state.tick.0));
        match (state.stoppage, state.deadline) {
            _ if state.is_over() => RacePhase::Over,
            (Some(end), _) => RacePhase::Stopped { remaining: until(end) },
            (None, Some(deadline)) => RacePhase::Finishing { remaining: until(deadline) },
            (None, None) => countdown(state.tick, state.start).unwrap_or(RacePhase::Running),
        }
    }

    /// When a car's lights go out, or last did.
    pub(crate) fn start_of(&self, state: &RaceState, car: CarId) -> Tick {
        state.start.max(self.rules.mode.start_of(car))
    }

    /// The time since a car's start. It stops when the race is over.
    pub(crate) fn clock_of(&self, state: &RaceState, car: CarId) -> Millis {
        self.clock(state).since(Millis::from_ticks(self.start_of(state, car).0 - state.start.0))
    }

    /// The time since the lights last went out. It stops when the race is over.
    pub fn clock(&self, state: &RaceState) -> Millis {
        let now = state.deadline.map_or(state.tick, |deadline| deadline.min(state.tick));
        Millis::from_ticks(now.0.saturating_sub(state.start.0))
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
            Entity::Ball(ball) => self.rules.mode.definition().has_ball && ball.body.is_valid(),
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

    pub(crate) fn hull(&self, car: &CarState) -> &Hull {
        &self.model(car).hull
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

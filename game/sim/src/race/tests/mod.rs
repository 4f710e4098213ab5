//! Whole races, with cars put wherever a test needs them.

mod contacts;
mod damage;
mod drivers;
mod gates;
mod laps;
mod modes;
mod open_ground;
mod people;
mod pit_stops;
mod props;
mod purity;
mod resets;
mod run_ups;
mod scenery;
mod stages;
mod stunts;
mod track_days;
mod weather;

use std::collections::BTreeMap;
use std::sync::Mutex;

use glam::{Quat, Vec3};
use hairpin_content::{TEST_TRACK, TrackKind, built_in_cars, built_in_tracks};
use serde::{Deserialize, Serialize};

use super::*;
use crate::ai::{Device, Driver};
use crate::input::{Aids, Buttons, Input};
use crate::math::plan;
use crate::mode::Mode;
use crate::road::{Place, TrackDistance};
use crate::time::ticks;
use crate::vehicle::{Banking, full_curvature, pursuit_curvature};
use crate::{CarChange, ContactKind, Direction, Entities, Outcome, Progress, SpawnArea, Standing, TrackSpec};

const ROADSTER: u8 = 0;
const GT: u8 = 1;
const RALLY: u8 = 2;
const FORMULA: u8 = 3;
const MODELS: [u8; 4] = [ROADSTER, GT, RALLY, FORMULA];

/// Two straights of over a kilometre, joined by hairpins with grass inside them. The first hairpin's
/// arc runs from `HAIRPIN` to 75 m further on.
const RUNWAY: &str = r#"
    format = 1
    name = "Runway"
    landscape = "meadow"
    run_off = 9
    points = [
        { x = 0, z = 0 },
        { x = 900, z = 0, radius = 24 },
        { x = 900, z = 48, radius = 24 },
        { x = -200, z = 48, radius = 24 },
        { x = -200, z = 0, radius = 24 },
    ]"#;
const HAIRPIN: f32 = 876.0;

fn source(id: &str) -> &'static str {
    built_in_tracks().iter().find(|track| track.id == id).unwrap().source
}

/// Each track is built once, since its racing lines take longer to find than most tests take to run.
fn built(source: &str, direction: Direction) -> Arc<Track> {
    static BUILT: Mutex<BTreeMap<(String, bool), Arc<Track>>> = Mutex::new(BTreeMap::new());
    let build = || Arc::new(Track::build(&TrackSpec::parse(source).unwrap(), direction).unwrap());
    BUILT
        .lock()
        .unwrap()
        .entry((source.to_owned(), direction == Direction::Forward))
        .or_insert_with(build)
        .clone()
}

fn flat_out() -> Input {
    Input::from_axes(0.0, 1.0, 0.0)
}

/// A race under way.
struct Heat {
    race: Race,
    state: RaceState,
    entities: Vec<Entity>,
    scratch: Scratch,
}

impl Heat {
    /// On the grid, at tick 0.
    fn gridded(source: &str, direction: Direction, laps: u8, models: &[u8]) -> Self {
        // Each model costs a racing line.
        let needed = 1 + usize::from(models.iter().copied().fold(FORMULA, u8::max));
        let specs = built_in_cars()[..needed]
            .iter()
            .map(|car| Arc::new(CarSpec::parse(car.source).unwrap()))
            .collect();
        let race = Race::new(built(source, direction), specs, Rules::new(Mode::Race, laps));
        let entries: Vec<Entry> =
            models.iter().map(|&model| Entry { model, aids: Aids::STANDARD, ..Entry::default() }).collect();
        let (state, entities) = race.start(&entries);
        Self { race, state, entities, scratch: Scratch::default() }
    }

    /// As the lights go out.
    fn new(source: &str, laps: u8, models: &[u8]) -> Self {
        let mut heat = Self::gridded(source, Direction::Forward, laps, models);
        heat.state.tick = START_TICK;
        heat
    }

    fn car(&self, index: usize) -> &CarState {
        self.entities[index].as_car().expect("it is a car")
    }

    fn car_mut(&mut self, index: usize) -> &mut CarState {
        self.entities[index].as_car_mut().expect("it is a car")
    }

    /// Puts a car `distance` into the race and `offset` right of centre, rolling along the road.
    fn put(&mut self, car: usize, distance: f32, offset: f32, speed: f32) {
        self.put_turned(car, distance, offset, speed, 0.0);
    }

    /// The same, pointing and rolling `degrees` to the right of the road.
    fn put_turned(&mut self, car: usize, distance: f32, offset: f32, speed: f32, degrees: f32) {
        let (track, spec) = (self.race.road(), self.race.spec(self.car(car).model));
        let state = self.entities[car].as_car_mut().unwrap();
        state.laps.distance = TrackDistance::at_section((distance / track.spacing()).round() as i64);
        state.region = Region::of_section(state.laps.distance.section(track));
        let mut motion = self.race.standing_body(spec, state.laps.distance.section(track), offset).motion();
        motion.rotation *= Quat::from_rotation_y(-degrees.to_radians());
        motion.velocity = motion.forward() * speed;
        state.body = Body::new(&motion);
        state.vehicle = Vehicle::rolling(spec, speed);
    }

    fn alter(&mut self, car: usize, change: impl FnOnce(&mut Motion)) {
        let mut motion = self.motion(car);
        change(&mut motion);
        self.car_mut(car).body = Body::new(&motion);
    }

    fn step(&mut self, inputs: &[Input]) {
        self.race.step(&mut self.state, &mut self.entities, inputs, &mut self.scratch);
    }

    fn run(&mut self, seconds: f32, input: impl FnMut(&Self, usize) -> Input) {
        self.run_until(seconds, |_| false, input);
    }

    /// Whether `done` came true within `seconds`.
    fn run_until(
        &mut self,
        seconds: f32,
        mut done: impl FnMut(&Self) -> bool,
        mut input: impl FnMut(&Self, usize) -> Input,
    ) -> bool {
        (0..ticks(seconds)).any(|_| {
            let inputs: Vec<Input> = (0..self.entities.cars().count()).map(|car| input(self, car)).collect();
            self.step(&inputs);
            done(self)
        })
    }

    /// An AI driver for every car.
    fn drivers(&self, level: AiLevel, device: Device) -> impl FnMut(&Self, usize) -> Input + use<> {
        let driver = |car: &CarState| Driver::new(&self.race, car.id, car.model, level, 7, device);
        let mut drivers: Vec<Driver> = self.entities.cars().map(driver).collect();
        move |heat, car| drivers[car].drive(&heat.race, &heat.state, &heat.entities)
    }

    /// Steers for `offset` from the centre line, whatever is there, and holds `speed`.
    fn hold_lane(&self, car: usize, offset: f32, speed: f32) -> Input {
        let (track, motion, place) = (self.race.road(), self.motion(car), self.place(car));
        let now = motion.forward_speed();
        let aim = track.point_at(place.position() + (5.0 + 0.4 * now.max(0.0)) / track.spacing(), offset);
        let full = full_curvature(
            self.race.spec(self.car(car).model),
            track.sections()[place.section].surface.into(),
            now,
            Banking::default(),
        );
        Input::from_axes(
            pursuit_curvature(motion.course(), plan(aim - motion.position)) / full,
            speed - now,
            now - speed - 0.5,
        )
    }

    fn motion(&self, car: usize) -> Motion {
        self.car(car).body.motion()
    }

    fn speed(&self, car: usize) -> f32 {
        self.car(car).velocity().length()
    }

    fn place(&self, car: usize) -> Place {
        self.race
            .road()
            .locate(self.car(car).position(), self.car(car).laps.distance.section(self.race.road()))
    }

    fn distance(&self, car: usize) -> f32 {
        self.car(car).laps.distance.metres(self.race.road())
    }

    /// The cosine of the angle between the car's nose and the road.
    fn facing(&self, car: usize) -> f32 {
        self.motion(car).forward().dot(self.race.road().sections()[self.place(car).section].forward)
    }

    /// The offset at which a car's side touches the barrier on `side` (-1 or 1), `distance` into the race.
    fn against_barrier(&self, car: usize, distance: f32, side: f32) -> f32 {
        let section = &self.race.road().sections()[self.race.road().section_index(distance)];
        let foot = section.sides[usize::from(side > 0.0)].barrier.foot;
        side * (foot.distance(section.centre) - self.race.spec(self.car(car).model).size.x / 2.0)
    }

    fn touching(&self, car: usize, kind: ContactKind) -> bool {
        self.scratch.telemetry()[car].contact.is_some_and(|contact| contact.kind == kind)
    }

    fn progress(&self, car: usize) -> Progress {
        self.race.progress(&self.state, self.car(car))
    }

    fn standings(&self) -> Vec<Standing> {
        self.race.scoreboard(&self.state, &self.entities).standings
    }

    fn standing(&self, car: usize) -> Standing {
        self.standings().into_iter().find(|standing| standing.car.index() == car).unwrap()
    }

    fn is_over(&self) -> bool {
        self.race.phase(&self.state) == RacePhase::Over
    }
}

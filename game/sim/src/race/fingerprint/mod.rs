//! Hashes of how the simulation behaves, which tell whether two builds drive alike.
//!
//! Each runs a short scripted race and hashes what a driver could observe. So it ignores the layout of the
//! state, the AI and the built-in tracks and cars, and changes only when the same inputs lead elsewhere.
//! The script, the track and the car are frozen: a change to them marks every stored record as old.

mod damage;
mod modes;
mod open_ground;
#[cfg(test)]
mod tests;
mod weather;

use std::fmt;
use std::sync::{Arc, LazyLock};

use hairpin_content::{BuiltIn, ContentError, Landscape, Named, TrackSpec};
use toml::Value;
use xxhash_rust::xxh3::{Xxh3, xxh3_64_with_seed};

use super::{DamageRule, Entry, Race, RaceState, Rules, Scratch};
use crate::car::CarSpec;
use crate::entity::{CarChange, CarId, Entities, Entity};
use crate::input::{Aids, Buttons, Input};
use crate::mode::{Mode, SpawnPoint};
use crate::road::StandingPlace;
use crate::time::TICK_RATE;
use crate::track::{Direction, Track};
use crate::weather::Weather;

const TRACK: &str = include_str!("track.toml");
const CAR: &str = include_str!("car.toml");
/// Keys of a track's or a car's file that have no effect on a lap.
const COSMETIC_KEYS: [&str; 4] = ["format", "name", "description", "body"];

/// It displays as 16 hexadecimal digits, which is how files store it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl Fingerprint {
    /// Of all that decides how fast a lap can be: handling, surfaces, contacts, slipstream, the building of a
    /// road, timing and cuts. Lap times are comparable while it stays the same.
    ///
    /// The first call simulates for about a tenth of a second.
    pub fn of_lap_physics() -> Self {
        static HASH: LazyLock<Fingerprint> = LazyLock::new(|| Probe::hash(Probe::drive_laps));
        *HASH
    }

    /// The same for laps in the rain, so that a change to wet grip leaves dry times as they are.
    pub fn of_wet_lap_physics() -> Self {
        static HASH: LazyLock<Fingerprint> =
            LazyLock::new(|| Fingerprint::of_lap_physics().and(Probe::hash(Probe::drive_wet_laps)));
        *HASH
    }

    /// Of all that weather does in a step.
    fn of_weather() -> Self {
        static HASH: LazyLock<Fingerprint> =
            LazyLock::new(|| Fingerprint::of_wet_lap_physics().and(Probe::hash(Probe::drive_weather)));
        *HASH
    }

    /// Of what full damage does in a step.
    fn of_damage() -> Self {
        static HASH: LazyLock<Fingerprint> = LazyLock::new(|| Probe::hash(Probe::drive_damaged));
        *HASH
    }

    fn and(self, other: Self) -> Self {
        Self(xxh3_64_with_seed(&self.0.to_le_bytes(), other.0))
    }

    /// Of the whole step on a dry road: all that decides a lap, and the corner assist, resets, starts, absences and the end of a race.
    /// Two builds can verify each other's replays while it is the same.
    pub fn of_physics() -> Self {
        static HASH: LazyLock<Fingerprint> = LazyLock::new(|| {
            Probe::hash(|probe| {
                probe.hash.update(&Fingerprint::of_lap_physics().0.to_le_bytes());
                probe.drive_formats();
            })
        });
        *HASH
    }

    /// Of what only open ground has: land, water, barriers that end, stunts and props.
    pub fn of_open_ground() -> Self {
        static HASH: LazyLock<Fingerprint> = LazyLock::new(|| {
            let mut probe =
                Probe::new(open_ground::TRACK, CAR).expect("the fingerprint's track and car are built in");
            probe.drive_open_ground();
            Fingerprint(probe.hash.digest())
        });
        *HASH
    }

    /// Of the whole step on `track`.
    pub fn of_physics_on(track: &Track) -> Self {
        if track.world().is_enclosed() {
            return Self::of_physics();
        }
        let mut hash = Xxh3::new();
        [Self::of_physics(), Self::of_open_ground()]
            .iter()
            .for_each(|part| hash.update(&part.0.to_le_bytes()));
        open_ground::hash_landscape(&mut hash, track.world().landscape());
        Self(hash.digest())
    }

    /// Of the whole step in `race`.
    pub fn of_race(race: &Race) -> Self {
        let (rules, physics) = (race.rules(), Self::of_physics_on(race.track()));
        let is_plain = rules.sets_records() && rules.time_limit == 0 && rules.target == 0;
        let dry = if is_plain { physics } else { physics.and(Self::of_modes()) };
        let unharmed = if rules.weather == Weather::Dry { dry } else { dry.and(Self::of_weather()) };
        if rules.damage == DamageRule::Full { unharmed.and(Self::of_damage()) } else { unharmed }
    }

    /// Of everything. Two builds can race each other only if it is the same.
    pub fn of_game() -> Self {
        Self::of_modes().and(Self::of_weather()).and(Self::of_damage())
    }

    /// Of the whole step on any dry track, and of which modes there are and how each begins.
    fn of_modes() -> Self {
        static HASH: LazyLock<Fingerprint> = LazyLock::new(|| {
            Probe::hash(|probe| {
                probe.hash.update(&Fingerprint::of_physics().0.to_le_bytes());
                probe.hash.update(&Fingerprint::of_open_ground().0.to_le_bytes());
                probe.drive_modes();
            })
        });
        *HASH
    }

    /// Of the numbers in a built-in track's or car's file. Comments, names and spelling make no difference. For a
    /// track on open ground it also covers the physics of that, and its landscape's hills and scenery.
    pub fn of_built_in(built_in: BuiltIn) -> Self {
        Self::of_file(built_in.source)
    }

    /// The same for any track's or car's file.
    pub fn of_file(text: &str) -> Self {
        let mut hash = Xxh3::new();
        let mut file: toml::Table = text.parse().unwrap_or_default();
        if file.get("format").and_then(Value::as_integer) > Some(1) {
            hash.update(&Self::of_open_ground().0.to_le_bytes());
            let is_its_own = |landscape: &Landscape| {
                file.get("landscape").and_then(Value::as_str) == Some(landscape.word())
            };
            Landscape::all()
                .filter(is_its_own)
                .for_each(|landscape| open_ground::hash_landscape(&mut hash, landscape));
        }
        file.retain(|key, _| !COSMETIC_KEYS.contains(&key));
        hash_value(&mut hash, &Value::Table(file));
        Self(hash.digest())
    }
}

fn hash_value(hash: &mut Xxh3, value: &Value) {
    match value {
        Value::Integer(number) => hash.update(&(*number as f64).to_le_bytes()),
        Value::Float(number) => hash.update(&number.to_le_bytes()),
        Value::Array(items) => items.iter().for_each(|item| hash_value(hash, item)),
        Value::Table(table) => {
            let mut entries = Vec::from_iter(table);
            entries.sort_by_key(|(key, _)| *key);
            for (key, value) in entries {
                hash.update(key.as_bytes());
                hash_value(hash, value);
            }
        }
        Value::String(text) => hash.update(text.as_bytes()),
        other => hash.update(other.to_string().as_bytes()),
    }
    hash.update(b";");
}

/// A scripted race, and the hash of all that has happened in it.
struct Probe {
    race: Race,
    state: RaceState,
    entities: Vec<Entity>,
    scratch: Scratch,
    hash: Xxh3,
    #[cfg(test)]
    seen: Vec<(super::Telemetry, crate::Progress)>,
}

impl Probe {
    fn hash(script: impl FnOnce(&mut Self)) -> Fingerprint {
        let mut probe = Self::new(TRACK, CAR).expect("the fingerprint's track and car are built in");
        script(&mut probe);
        Fingerprint(probe.hash.digest())
    }

    /// Its models are the car, and the same with four-wheel drive.
    fn new(track: &str, car: &str) -> Result<Self, ContentError> {
        let track = Track::build(&TrackSpec::parse(track)?, Direction::Forward)?;
        let models = [car.to_owned(), car.replace("front_share = 0", "front_share = 0.4")];
        let models = models.iter().map(|car| CarSpec::parse(car).map(Arc::new)).collect::<Result<_, _>>()?;
        Ok(Self {
            race: Race::new(Arc::new(track), models, Rules::new(Mode::Race, 0)),
            state: RaceState::default(),
            entities: Vec::new(),
            scratch: Scratch::default(),
            hash: Xxh3::new(),
            #[cfg(test)]
            seen: Vec::new(),
        })
    }

    /// Four cars in a line. The first keeps to the road, the second runs into it from behind and goes on to
    /// cut a corner, the third has keys, and the last has no aids and ends in the barrier.
    fn drive_laps(&mut self) {
        let manual = Aids { automatic_gears: false, ..Aids::EXPERT };
        let entries = [(1, Aids::STANDARD), (1, Aids::STANDARD), (0, Aids::STANDARD), (0, manual)];
        let place = |(id, (model, aids)): (u16, (u8, Aids))| {
            let place = StandingPlace { behind: 2 + 4 * usize::from(id), offset: 0.0 };
            Entity::Car(self.race.standing_car(CarId(id), Entry { model, aids, ..Entry::default() }, place))
        };
        self.entities = (0..).zip(entries).map(place).collect();
        self.state = RaceState::at(Race::START);
        for tick in 0..32 * TICK_RATE {
            let second = tick / TICK_RATE;
            let on_keys = |input: Input| {
                let steer = if input.steer.abs() > 30 { 127 * input.steer.signum() } else { 0 };
                Input { steer, ..input }.with(Buttons::KEYS)
            };
            let flat_out = Input { throttle: 255, brake: 0, ..self.follow_road(3, 0.0, 0.0) };
            self.step(&[
                self.follow_road(0, 0.0, 13.0),
                self.follow_road(1, if second < 5 { 0.0 } else { 10.0 }, 16.0),
                on_keys(self.follow_road(2, 0.0, if second < 14 { 13.0 } else { 30.0 })),
                match second {
                    ..4 => Input::from_axes(0.0, 0.0, 1.0),
                    4..7 => flat_out,
                    7 => flat_out.with(Buttons::SHIFT_UP),
                    8 => flat_out.with(Buttons::HANDBRAKE),
                    9 => flat_out.with(Buttons::SHIFT_DOWN),
                    _ => Input::from_axes(-0.3, 1.0, 0.0),
                },
            ]);
        }
    }

    /// A race of one lap from the grid, a flying start and a track day, with beginners at the wheel.
    fn drive_formats(&mut self) {
        let entries = [0, 1].map(|model| Entry { model, aids: Aids::BEGINNER, ..Entry::default() });
        self.race.rules.laps = 1;
        (self.state, self.entities) = self.race.start(&entries);
        for tick in 0..40 * TICK_RATE {
            match tick {
                600 => self.change(1, CarChange::Absent),
                700 => self.change(1, CarChange::Back),
                2200 => self.change(1, CarChange::Retire),
                _ => {}
            }
            let wild = Input::from_axes(if tick % 500 < 250 { -1.0 } else { 0.0 }, 1.0, 0.0);
            let reset = if tick == 900 { Buttons::RESET } else { Buttons::NONE };
            self.step(&[self.follow_road(0, 0.0, 40.0), wild.with(reset)]);
        }

        self.race.rules.laps = 0;
        for mode in [Mode::TimeTrial, Mode::TrackDay] {
            self.race.rules.mode = mode;
            (self.state, self.entities) = self.race.start(&entries[..1]);
            let point = SpawnPoint { sections_before_line: 10, right: true };
            self.entities.extend(self.race.newcomer_at(CarId(1), entries[1], point).map(Entity::Car));
            (0..4 * TICK_RATE).for_each(|_| self.step(&[Input::from_axes(0.0, 1.0, 0.0); 2]));
        }
    }

    fn change(&mut self, car: usize, change: CarChange) {
        self.entities[car].as_car_mut().into_iter().for_each(|car| car.apply(change));
    }

    /// Steers for a point ahead, `offset` metres right of the centre, and holds a `speed`.
    fn follow_road(&self, car: usize, offset: f32, speed: f32) -> Input {
        let road = self.race.road();
        let Some(car) = self.entities[car].as_car() else { return Input::default() };
        let motion = car.body.motion();
        let ahead = road.section(car.laps.distance.section(road), 6).point(offset) - motion.position;
        let lacking = (speed - motion.forward_speed()) / 2.0;
        Input::from_axes(ahead.dot(motion.right()) / 3.0, lacking.clamp(0.0, 1.0), (-lacking).clamp(0.0, 1.0))
    }

    fn step(&mut self, inputs: &[Input]) {
        self.race.step(&mut self.state, &mut self.entities, inputs, &mut self.scratch);
        self.hash.update(&self.state.deadline.map_or(0, |tick| tick.0).to_le_bytes());
        for car in self.entities.cars() {
            let pose = car.position().to_array().into_iter().chain(car.velocity().to_array());
            pose.for_each(|part| self.hash.update(&part.to_le_bytes()));
            let times = [
                car.laps.timing.last_lap(),
                car.best_lap(),
                car.laps.finish(),
                Some(car.laps.conduct.owed()),
            ];
            times.iter().for_each(|time| self.hash.update(&time.map_or(0, |time| time.0).to_le_bytes()));
            self.hash.update(&[car.laps.timing.spoiled.into(), car.is_ghost().into()]);
        }
        for prop in self.entities.props().map(|prop| prop.pose(1.0)) {
            prop.position.to_array().iter().for_each(|part| self.hash.update(&part.to_le_bytes()));
        }
        #[cfg(test)]
        self.seen.extend(
            (self.scratch.telemetry().iter().zip(self.entities.cars()))
                .map(|(telemetry, car)| (*telemetry, self.race.progress(&self.state, car))),
        );
    }
}

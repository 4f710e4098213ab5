//! Computer drivers. They give the same inputs as a player, and have no more grip than one.
//!
//! Twenty times a second a driver takes a `view` of its car, asks `recovery` and `off_road` whether it is in trouble, `traffic`
//! what room there is and `pit_stop` whether to stop, lets `line_follower` steer for the line, and gives the result to its `input_shaper`. It expects
//! the standard aids. In an `arena` it plays the mode instead.

mod arena;
mod defence;
mod field;
mod guess;
mod input_shaper;
mod line_follower;
mod off_road;
mod pit_stop;
mod rating;
mod recovery;
mod rival;
mod skill;
mod traffic;
mod view;

use std::cell::OnceCell;

use glam::Vec3;

pub use field::RoadOrder;
pub use guess::Guesser;
pub use input_shaper::Device;
pub use rating::Rating;
pub use skill::AiLevel;

use self::arena::{Knack, Pilot, Situation};
use self::input_shaper::{InputShaper, Intent};
use self::line_follower::LineFollower;
use self::pit_stop::PitStop;
use self::recovery::Recovery;
use self::rival::Rival;
use self::skill::Character;
use self::traffic::{Context, Traffic};
use self::view::View;
use crate::entity::{CarId, CarState, Entities, Entity};
use crate::input::Input;
use crate::math::{GRAVITY, move_towards, ramp};
use crate::mode::Lineup;
use crate::race::{Race, RaceState};
use crate::time::TICK_SECONDS;
use crate::vehicle::Handling;

/// Ticks between decisions. Every driver decides on the same ticks, so the ticks between carry no changes of input.
const THINKING_TICKS: u32 = 3;
const THINKING_TIME: f32 = THINKING_TICKS as f32 * TICK_SECONDS;
/// Seconds from the racing line to the line in one half of the road.
const LANE_CHANGE_TIME: f32 = 1.0;
/// A driver keeps to its column of the grid, unless a car is in the way, until this many metres past the line.
const GETAWAY: f32 = 50.0;
/// After the flag a driver cools down at this share of its speeds.
const COOL_DOWN: f32 = 0.7;
/// Traffic that allows less than this share of the speed for a stunt is not pushed into.
const HELD_BACK: f32 = 0.6;
/// Before and in one, a driver leaves up to this many more seconds to the car ahead.
const STUNT_HEADWAY: f32 = 0.5;
/// After a sprint it lets go of the controls below this many m/s.
const STOPPED: f32 = 3.0;
/// It boosts with less than this share of full lock, where the road ahead allows this many m/s more.
const BOOST_LOCK: f32 = 0.25;
const BOOST_ROOM: f32 = 8.0;
/// In a drift it weaves once in so many ticks, above this many m/s, and fully with this many metres of road to spare.
const WEAVE_TICKS: u32 = 130;
const WEAVING_SPEED: f32 = 10.0;
const WEAVING_ROOM: f32 = 1.5;

#[derive(Debug)]
pub struct Driver {
    car: CarId,
    level: AiLevel,
    input_shaper: InputShaper,
    character: Character,
    knack: Knack,
    traffic: Traffic,
    recovery: Recovery,
    pilot: Pilot,
    /// It has been mended, and is not yet back up to speed.
    is_leaving_box: bool,
    /// The offset at which it stood on the grid.
    column: Option<f32>,
    /// 0 on the racing line, -1 on the line in the left half of the road and 1 on that in the right.
    lane: f32,
    /// Metres right of that line that it has moved to keep clear of others.
    shift: f32,
    /// The car's velocity at the last decision.
    last_velocity: Vec3,
}

impl Driver {
    /// Drivers with the same `seed` still differ if their cars do. One can be made at any point in a race.
    pub fn new(race: &Race, car: CarId, model: u8, level: AiLevel, seed: u64, device: Device) -> Self {
        // Planned now, so that no tick has to wait for it.
        if race.track().route().is_some() || !race.rules().mode.is_contest() {
            race.plans(model).for_level(level);
        }

        Self {
            car,
            level,
            input_shaper: InputShaper::new(device),
            character: Character::new(level, seed ^ u64::from(car.0).rotate_right(16)),
            knack: Knack::of(level),
            traffic: Traffic::default(),
            recovery: Recovery::default(),
            pilot: Pilot::default(),
            is_leaving_box: false,
            column: None,
            lane: 0.0,
            shift: 0.0,
            last_velocity: Vec3::ZERO,
        }
    }

    /// One whose pace is exactly that of its `rating`. The `seed` only decides where it makes its mistakes.
    pub fn rated(race: &Race, car: CarId, model: u8, rating: Rating, seed: u64, device: Device) -> Self {
        Self {
            character: Character::rated(rating, seed),
            knack: Knack::rated(rating),
            ..Self::new(race, car, model, rating.level(), seed, device)
        }
    }

    /// The input for the next step. `entities` are in order of id, and need not be all of them.
    pub fn drive(&mut self, race: &Race, state: &RaceState, entities: &[Entity]) -> Input {
        self.drive_in_field(race, state, entities, &OnceCell::new())
    }

    /// The same, for one of many drivers. They share `order`, which must be empty whenever `entities` has changed.
    pub fn drive_in_field(
        &mut self,
        race: &Race,
        state: &RaceState,
        entities: &[Entity],
        order: &OnceCell<RoadOrder>,
    ) -> Input {
        if state.tick().0.is_multiple_of(THINKING_TICKS)
            && let Some(car) = entities.car(self.car)
        {
            let own = View::new(race, car, race.sky().wetness_ahead(state.tick()));
            if let Some(now) = Situation::new(race, state, entities, car, (self.knack, self.character.seed)) {
                let is_ready = race.clock(state).seconds() >= self.character.reaction;
                self.input_shaper
                    .act(if is_ready { self.pilot.drive(&now) } else { Intent::default() }, &own);
                return self.input_shaper.held;
            }
            let near = order.get_or_init(|| RoadOrder::new(race, entities)).around(
                race,
                own.car,
                Rival::sight(&own),
            );
            let near: Vec<_> = near.into_iter().filter_map(|index| entities.get(index)?.as_car()).collect();
            let mode = race.rules().mode;
            let from_a_grid =
                mode.lineup() == Lineup::Grid && !mode.is_staggered() && entities.cars().nth(1).is_some();
            let mut intent = self.decide(race, state, &own, &near, from_a_grid);
            intent.steer = race.impairment_of(car).map_or(intent.steer, |it| it.control_for(intent.steer));
            self.last_velocity = own.motion.velocity;
            self.input_shaper.act(intent, &own);
        }
        self.input_shaper.held
    }

    fn decide(
        &mut self,
        race: &Race,
        state: &RaceState,
        own: &View<'_>,
        near: &[&CarState],
        from_a_grid: bool,
    ) -> Intent {
        let Character { skill, reaction, headway, .. } = self.character;
        if race.clock_of(state, self.car).seconds() < reaction {
            (self.column, self.recovery) = (Some(own.place.offset), Recovery::default());
            return Intent::default();
        }
        let distance = own.car.laps.distance.metres(race.road());
        let has_stopped =
            own.car.has_finished() && !race.road().is_loop() && own.motion.velocity.length() < STOPPED;
        if has_stopped {
            return Intent::default();
        }
        // A reset to a gate takes back distance, which is no sign of being stuck.
        if !race.track().world().is_enclosed() && Race::was_reset_within(own.car, THINKING_TICKS as u16) {
            self.recovery = Recovery::default();
        }
        let pit_stop = PitStop::of(race, state, own);
        // Nor is standing in the pit box.
        if own.car.bodywork.is_being_mended() {
            (self.recovery, self.is_leaving_box) = (Recovery::default(), true);
        }
        let way_back =
            off_road::way_back(race, own).filter(|_| !pit_stop.as_ref().is_some_and(PitStop::is_pulling_in));
        let in_trouble = off_road::fly(race, own)
            .or_else(|| self.recovery.take_over(race.road(), own, state.tick(), distance, way_back))
            .or_else(|| way_back.map(|way| off_road::drive_towards(race, own, way)));
        if let Some(intent) = in_trouble {
            return intent;
        }
        let lines = race.plans(own.car.model()).for_level(self.level);
        let form = self.character.form(distance)
            * self.input_shaper.pace()
            * race.impairment_of(own.car).map_or(1.0, |it| it.cornering_pace(own.spec, own.speed))
            * if own.car.has_finished() { COOL_DOWN } else { 1.0 };
        // A stunt needs speed, whatever the driver's level, and room for the car ahead to lose some of it.
        let needed = lines.racing.least_speed_at(own.place.position());
        let headway = headway + STUNT_HEADWAY * ramp(0.0, own.speed.max(1.0), needed);
        let defends = from_a_grid && self.level > AiLevel::Easy && own.car.is_racing(state) && needed == 0.0;
        let mut limits = self.traffic.limits(&Context { race, own, lines, form, headway, defends }, near);
        if distance < GETAWAY && from_a_grid {
            let column = self.column.unwrap_or(race.road().grid_place(self.car.index()).offset);
            (limits.held, limits.side) = (Some(column), column.signum());
            self.lane = limits.side;
        }
        if own.section.is_steep() {
            limits.speed = limits.speed.max(needed).max(own.speed);
        } else if limits.speed > needed * HELD_BACK {
            limits.speed = limits.speed.max(needed);
        }
        let most_throttle =
            if own.speed.max(0.0) < needed { 1.0 } else { self.input_shaper.most_throttle(skill.throttle) };
        self.recovery.note_traffic(limits.speed);
        if let Some(pit_stop) = pit_stop {
            if pit_stop.is_pulling_in() {
                return pit_stop.pull_in(race, own, limits.speed);
            }
            pit_stop.slow_for_it(own, &mut limits);
        } else if self.is_leaving_box {
            self.lane = own.place.offset.signum();
            let by_road = form * lines.on_side(self.lane).limit_at(own.place.position(), own.wetness);
            match pit_stop::pull_out(race, own, limits.speed.min(by_road)) {
                Some(intent) => return intent,
                None => self.is_leaving_box = false,
            }
        }
        self.lane = move_towards(self.lane, limits.side, THINKING_TIME / LANE_CHANGE_TIME);
        let turning = own.turning(self.last_velocity, THINKING_TIME);
        let is_drifting = race.rules().mode.definition().handling == Handling::Drift;
        let (road, lane, shift) = (race.road(), self.lane, &mut self.shift);
        let mut intent = LineFollower { road, own, lines, lane, shift, turning, is_drifting }.follow(
            &limits,
            form,
            most_throttle,
        );
        if is_drifting && own.speed > WEAVING_SPEED {
            let beat = (state.tick().0 % WEAVE_TICKS) as f32 / WEAVE_TICKS as f32 + reaction;
            let room = ramp(0.0, WEAVING_ROOM, -road.beyond_kerb(&own.place))
                * ramp(
                    0.9,
                    0.3,
                    lines.racing.bend(own.place.section).sideways.abs() * own.speed * own.speed / GRAVITY,
                );
            intent.steer += skill.weave * room * libm::sinf(std::f32::consts::TAU * beat);
        }
        let is_clear = |seconds: f32| {
            let limit = lines
                .racing
                .limit_at(own.place.position() + own.speed * seconds / road.spacing(), own.wetness);
            (form * limit).min(limits.speed) > own.speed + BOOST_ROOM
        };
        intent.boost =
            race.has_boost() && intent.steer.abs() < BOOST_LOCK && [0.0, 0.6, 1.2].into_iter().all(is_clear);
        intent
    }
}

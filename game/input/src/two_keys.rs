//! Driving with only left and right. The pedals, the gears and getting out of trouble are worked for the driver.
//!
//! It changes a person's input before the step, so it is no part of the physics, and a replay needs nothing of it.

use std::sync::Arc;

use glam::{Vec3, Vec3Swizzles};
use hairpin_room::{RaceFrame, RaceInfo};
use hairpin_sim::{Aids, Arena, Buttons, CarId, Input, Progress, Race, RacePhase, Team, Telemetry};

use super::{Control, SeatInput};

/// Both keys brake after this many seconds, so that rolling from one to the other does not.
const BOTH_KEYS: f64 = 0.12;
/// A car that stays under this many m/s for so many seconds backs away for so many.
const BLOCKED_SPEED: f32 = 1.5;
const BLOCKED: f64 = 0.8;
const BACKING: f64 = 1.4;
/// A car is reset after this many seconds of being lost, or this many without gaining so many metres of road.
const LOST: f64 = 1.5;
const NO_HEADWAY: f64 = 7.0;
const HEADWAY: f32 = 12.0;
/// Reset acts as it goes down, so it is held and let go for this many seconds each.
const PRESS: f64 = 0.2;
/// Without the corner assist a car keeps to this share of the racing line's speed, read so many seconds ahead.
const PACE: f32 = 0.75;
const FORESIGHT: f32 = 0.4;
/// This many metres beside the road it keeps to so many m/s, at which it can turn back.
const OFF_ROAD: f32 = 4.0;
const OFF_ROAD_SPEED: f32 = 14.0;
/// The brake is full this many m/s above a limit.
const BRAKE_BAND: f32 = 3.0;
/// In an arena, a key that is held for this many seconds asks for a tight turn, which is made at so many m/s.
const LONG_TURN: f64 = 0.3;
const TURNING_SPEED: f32 = 12.0;
/// It counts on this many m/s² of braking before a wall.
const ARENA_BRAKING: f32 = 12.0;
/// Until it is in line with the ball, it keeps this many seconds away from it.
const TIME_TO_AIM: f32 = 1.5;
/// With no key down it aims this many metres behind a ball that is within this share of its distance to one side, with
/// so much lock for each whole share.
const BEHIND_BALL: f32 = 2.0;
const HEADED_FOR: f32 = 0.5;
const AIM_GAIN: f32 = 4.0;
/// It boosts at a ball or a car that is between these metres ahead, and within this share of that to one side.
const BOOST_RANGE: std::ops::Range<f32> = 4.0..45.0;
const IN_LINE: f32 = 0.12;
/// It hops at a ball that is between these metres above it, and so many seconds ahead.
const HOP_HEIGHT: std::ops::Range<f32> = 2.5..4.5;
const HOP_LEAD: f32 = 0.4;

/// What a driver's own keys or buttons say.
#[derive(Clone, Copy, Debug, Default)]
pub struct Held {
    /// Any other control that they do use still works.
    pub input: Input,
    /// Left and right at once.
    pub both: bool,
}

impl From<SeatInput<'_>> for Held {
    fn from(seat: SeatInput) -> Self {
        let both = [Control::SteerLeft, Control::SteerRight].into_iter().all(|side| seat.value(side) > 0.5);
        Self { input: seat.input(), both }
    }
}

/// One car in a race, at one instant.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub race: &'a Race,
    pub model: u8,
    pub aids: Aids,
    pub team: Option<Team>,
    pub car: &'a Telemetry,
    pub progress: &'a Progress,
    pub phase: RacePhase,
    pub seconds: f64,
    pub wetness: f32,
    pub cars: &'a [Telemetry],
    pub ball: Option<Vec3>,
}

impl<'a> Situation<'a> {
    /// None if the car is not on the track.
    pub fn of(info: &'a RaceInfo, frame: &'a RaceFrame, id: CarId, aids: Aids) -> Option<Self> {
        let (entrant, car) = frame.car(id)?;
        Some(Self {
            race: &info.race,
            model: info.race.specs().position(|spec| Arc::ptr_eq(spec, &entrant.model))? as u8,
            aids,
            team: entrant.team,
            car,
            progress: frame.progress.get(id.index())?,
            phase: info.mode().phase_of(frame.phase, frame.tick, id),
            seconds: frame.seconds,
            wetness: frame.conditions.wetness,
            cars: frame.racing_cars(),
            ball: frame.ball.map(|ball| ball.position),
        })
    }

    fn speed(&self) -> f32 {
        self.car.velocity.dot(self.car.rotation * Vec3::NEG_Z)
    }

    /// How far right of the car a place is, how far above it and how far ahead.
    fn bearing(&self, place: Vec3) -> [f32; 3] {
        let local = self.car.rotation.inverse() * (place - self.car.position);
        [local.x, local.y, -local.z]
    }

    fn arena(&self) -> Option<&'a Arena> {
        self.race.track().arena()
    }

    fn line_speed(&self, seconds_ahead: f32) -> f32 {
        let section = self.race.road().section_index(self.car.distance + self.speed() * seconds_ahead);
        self.race.racing_line(self.model).speed_on(section, self.wetness)
    }

    fn limit_on_a_road(&self) -> f32 {
        let road = self.race.road();
        let here = &road.sections()[road.section_index(self.car.distance)];
        if (self.car.position - here.centre).dot(here.right).abs() > here.half_width + OFF_ROAD {
            OFF_ROAD_SPEED.min(self.line_speed(0.0))
        } else if self.aids.corner_assist && self.race.rules().mode.has_real_handling() {
            f32::INFINITY
        } else if here.is_stunt() {
            self.line_speed(0.0)
        } else {
            PACE * self.line_speed(0.0).min(self.line_speed(FORESIGHT))
        }
    }

    fn limit_in(&self, arena: &Arena) -> f32 {
        let run = arena.run_to_wall(self.car.position.xz(), self.car.velocity.xz().normalize_or_zero());
        let for_the_wall =
            (TURNING_SPEED.powi(2) + 2.0 * ARENA_BRAKING * (run - TURNING_SPEED).max(0.0)).sqrt();
        let for_the_ball = self.ball.map_or(f32::INFINITY, |ball| {
            let [right, _, ahead] = self.bearing(ball);
            if ahead > 0.0 && right.abs() < IN_LINE * ahead {
                f32::INFINITY
            } else {
                right.hypot(ahead) / TIME_TO_AIM
            }
        });
        for_the_wall.min(for_the_ball.max(TURNING_SPEED))
    }

    fn has_use_for_a_boost(&self) -> bool {
        let is_in_line = |place| {
            let [right, _, ahead] = self.bearing(place);
            BOOST_RANGE.contains(&ahead) && right.abs() < IN_LINE * ahead
        };
        match (self.arena(), self.ball) {
            (None, _) => PACE * self.line_speed(1.0).min(self.line_speed(2.0)) > self.speed(),
            (Some(_), Some(ball)) => is_in_line(ball),
            (Some(_), None) => self.cars.iter().any(|other| !other.retired && is_in_line(other.position)),
        }
    }

    /// Keys are too coarse to aim a shot, so a car that is headed for the ball is steered to its side away from the goal.
    fn aim_at_the_ball(&self) -> Option<f32> {
        let (ball, goal) = (self.ball?, self.arena()?.pitch().goal_of(self.team?.other()));
        let [right, _, ahead] =
            self.bearing(ball + (ball - goal.centre).with_y(0.0).normalize_or_zero() * BEHIND_BALL);
        (ahead < BOOST_RANGE.end && right.abs() < HEADED_FOR * ahead).then(|| AIM_GAIN * right / ahead)
    }

    fn is_under_the_ball(&self) -> bool {
        self.ball.map(|ball| self.bearing(ball)).is_some_and(|[right, up, ahead]| {
            HOP_HEIGHT.contains(&up) && right.hypot(ahead - HOP_LEAD * self.speed()) < HOP_HEIGHT.start
        })
    }

    /// Backwards, with the nose swinging to where the driver steers, or else to the road or the middle of the arena.
    fn back_away(&self, steer: i8) -> Input {
        let road = self.race.road();
        let along = || road.sections()[road.section_index(self.car.distance + HEADWAY)].centre;
        let [right, ..] = self.bearing(self.arena().map_or_else(along, |arena| arena.pitch().spot));
        let towards = if steer == 0 { right } else { f32::from(steer) };
        Input::from_axes(-towards.signum(), 0.0, 1.0)
    }

    /// For a manual gearbox. The automatic shifts before these revs, and ignores the buttons.
    fn shift(&self) -> Buttons {
        match self.car.rpm / self.race.spec(self.model).engine.limiter_rpm {
            _ if self.aids.automatic_gears || self.car.shifting => Buttons::NONE,
            0.95.. => Buttons::SHIFT_UP,
            ..0.5 => Buttons::SHIFT_DOWN,
            _ => Buttons::NONE,
        }
    }
}

/// Since when something has held, on the race's clock.
#[derive(Clone, Copy, Debug, Default)]
struct Since(Option<f64>);

impl Since {
    /// For how many seconds it has now held.
    fn update(&mut self, holds: bool, now: f64) -> f64 {
        self.0 = holds.then(|| self.0.unwrap_or(now));
        self.0.map_or(0.0, |since| now - since)
    }
}

/// One for each driver.
#[derive(Clone, Copy, Debug, Default)]
pub struct TwoKeys {
    /// The race's clock at the last call.
    seconds: f64,
    was_ghost: bool,
    both: Since,
    turning: Since,
    blocked: Since,
    lost: Since,
    no_headway: Since,
    /// How far along the road it was when it last made headway.
    furthest: f32,
    backing_until: f64,
}

impl TwoKeys {
    /// Call it once a frame, for the input that the car is to get.
    pub fn drive(&mut self, held: Held, now: &Situation) -> Input {
        let (car, seconds, own) = (now.car, now.seconds, held.input);
        let is_waiting = !matches!(now.phase, RacePhase::Running | RacePhase::Finishing { .. })
            || car.repair > 0.0 && car.repair < 1.0;
        // A restart turns the clock back.
        if seconds < self.seconds - 1.0 {
            *self = Self::default();
        }
        let is_braking = self.both.update(held.both, seconds) > BOTH_KEYS;
        // A frame may miss the tick of a reset, but not the time as a ghost that follows.
        let was_reset = car.ghost && !self.was_ghost || car.just_reset;
        if is_waiting || is_braking || own.brake > 0 || was_reset {
            *self = Self { both: self.both, furthest: car.distance, ..Self::default() };
        }
        (self.seconds, self.was_ghost) = (seconds, car.ghost);
        if is_braking {
            return Input { steer: 0, throttle: 0, brake: u8::MAX, ..own };
        }
        if own.brake > 0 {
            return own;
        }

        let is_pressing = (seconds / PRESS).fract() < 0.5;
        let reset = if self.needs_a_reset(now) && is_pressing { Buttons::RESET } else { Buttons::NONE };
        if self.blocked.update(car.speed() < BLOCKED_SPEED && seconds >= self.backing_until, seconds)
            > BLOCKED
        {
            self.backing_until = seconds + BACKING;
        }
        if seconds < self.backing_until {
            return now.back_away(own.steer).with(own.buttons | reset);
        }

        let is_turning = self.turning.update(own.steer.unsigned_abs() > 100, seconds) > LONG_TURN;
        let limit = match now.arena() {
            Some(_) if is_turning => TURNING_SPEED,
            Some(arena) => now.limit_in(arena),
            None => now.limit_on_a_road(),
        };
        let excess = now.speed() - limit;
        let aim = now.aim_at_the_ball().unwrap_or(0.0);
        let pedals = Input::from_axes(aim, (-excess).clamp(0.0, 1.0), (excess / BRAKE_BAND).clamp(0.0, 1.0));
        let mut buttons = own.buttons | reset | if is_pressing { now.shift() } else { Buttons::NONE };
        if now.race.has_boost() && !is_waiting && !is_turning && excess < -1.0 && now.has_use_for_a_boost() {
            buttons |= Buttons::BOOST;
        }
        if now.is_under_the_ball() {
            buttons |= Buttons::HOP;
        }
        Input { steer: if own.steer == 0 { pedals.steer } else { own.steer }, buttons, ..pedals }
    }

    fn needs_a_reset(&mut self, now: &Situation) -> bool {
        let Situation { car, progress, seconds, .. } = *now;
        if now.arena().is_some() {
            return progress.stuck;
        }
        // The distance goes back to zero at the start line.
        let gained = car.distance - self.furthest;
        let has_headway = gained > HEADWAY || gained < -now.race.road().length() / 2.0;
        if has_headway {
            self.furthest = car.distance;
        }
        let is_lost = progress.stuck || progress.wrong_way || progress.missed_gate;
        let (lost, no_headway) =
            (self.lost.update(is_lost, seconds), self.no_headway.update(!has_headway, seconds));
        lost > LOST || no_headway > NO_HEADWAY
    }
}

//! Those who drive in a lesson besides the player: the instructor, whose drive is the ghost, and the cars to be passed.

use glam::Vec3;
use hairpin_room::Exercise;
use hairpin_sim::{AiLevel, Buttons, Device, Driver, Input, Telemetry};

use crate::Side;
use crate::course::Course;
use crate::drive::Drive;
use crate::lesson::Rival;

/// A driver aims this many metres ahead, plus the way that it goes in this many seconds.
const AIM_DISTANCE: f32 = 7.0;
const AIM_TIME: f32 = 0.7;
/// Full steering gives about this many m/s² sideways, and no tighter a turn than this, 1/m.
const CORNERING: f32 = 9.0;
const TIGHTEST: f32 = 0.2;
/// A pass lasts from this many metres, plus this many seconds of closing in, behind a car to this many metres ahead of it.
const PULL_OUT: f32 = 20.0;
const PULL_OUT_TIME: f32 = 2.5;
const CLEAR: f32 = 7.0;
/// The instructor passes with this many metres between the cars' middles.
const BERTH: f32 = 4.4;

/// The steering that points a car's nose at `place`. In a slide that is counter-steering.
pub(crate) fn steer_towards(car: &Telemetry, place: Vec3) -> f32 {
    let own = (car.rotation.inverse() * (place - car.position)).with_y(0.0);
    let curvature = 2.0 * own.x / own.length_squared().max(1.0);
    curvature / (CORNERING / car.speed().powi(2).max(1.0)).min(TIGHTEST)
}

/// The same for keeping `lane` metres right of the centre line.
pub(crate) fn keep_lane(course: &Course, car: &Telemetry, lane: f32) -> f32 {
    steer_towards(car, course.point(car.distance + AIM_DISTANCE + AIM_TIME * car.speed(), lane))
}

/// It holds its lane and its speed whatever the player does, so that it can be trusted.
pub(crate) fn rival_input(course: &Course, rival: &Rival, car: &Telemetry) -> Input {
    let lacking = rival.speed - car.speed();
    Input::from_axes(keep_lane(course, car, rival.lane), lacking.clamp(0.0, 1.0), 0.0)
}

/// The next car to be passed, and the side of it that has more road.
pub(crate) fn next_to_pass(drive: &Drive) -> Option<(&Telemetry, Side)> {
    let own = &drive.trace.now().car;
    let cars = drive.rivals().iter().zip(&drive.lesson.rivals);
    let mut near = cars.filter(|(car, _)| {
        let reach = PULL_OUT + PULL_OUT_TIME * (own.speed() - car.speed());
        (-CLEAR..reach).contains(&(car.distance - own.distance))
    });
    near.next().map(|(car, rival)| (car, Side::of(rival.lane).other()))
}

pub(crate) fn passing_lane(drive: &Drive) -> Option<f32> {
    next_to_pass(drive).map(|(car, side)| drive.course.offset_of(car) + side.sign() * BERTH)
}

pub(crate) enum Instructor {
    /// The game's best AI.
    Racing(Box<Driver>),
    /// Flat out down the middle and round other cars, and on the brake at the last moment for a stop. Its pedals are as
    /// slow as keys, or no keyboard could match it.
    Straight,
}

impl Instructor {
    pub(crate) fn new(drive: &Drive) -> Self {
        let lesson = drive.lesson;
        if lesson.stop_between.is_some() || !lesson.kicks.is_empty() || !lesson.rivals.is_empty() {
            return Self::Straight;
        }
        let race = &drive.exercise.info().race;
        Self::Racing(Box::new(Driver::new(race, Exercise::CAR, 0, AiLevel::Expert, 0, Device::Pad)))
    }

    pub(crate) fn input(&mut self, drive: &Drive) -> Input {
        let (exercise, now) = (&drive.exercise, drive.trace.now());
        match self {
            Self::Racing(driver) => {
                driver.drive(&exercise.info().race, exercise.state(), exercise.entities())
            }
            Self::Straight => {
                let stops_at = now.car.distance + drive.braking_distance(now.car.speed(), 0.0);
                let is_due = drive.lesson.stop_between.is_some_and(|[from, to]| stops_at > from.midpoint(to));
                let brake = f32::from(is_due || now.is_braking());
                let lane =
                    passing_lane(drive).unwrap_or(if drive.rivals().is_empty() { 0.0 } else { now.offset });
                Input::from_axes(keep_lane(&drive.course, &now.car, lane), 1.0 - brake, brake)
                    .with(Buttons::KEYS)
            }
        }
    }
}

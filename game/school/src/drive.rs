//! One drive through a lesson: its cars are set up, stepped and traced, and it does to them what the lesson says.

use glam::Vec3;
use hairpin_room::{Colour, Exercise, Profile, RoomError};
use hairpin_sim::{Ball, Buttons, DamageRule, Entities, Entity, Input, Mode, Rules, TICK_RATE, Telemetry};

use crate::Lesson;
use crate::course::Course;
use crate::drivers::{keep_lane, rival_input};
use crate::trace::{Moment, Trace};

/// White and teal, which no ghost is taken for.
const RIVAL_PAINTS: [usize; 2] = [5, 7];
/// Below this many m/s the brake would select reverse.
const STOPPED: f32 = 2.0;
/// Ticks at full throttle before the brakes are tried. Every lesson begins with a straight that is long enough.
const BRAKE_TEST_RUN_UP: u32 = 4 * TICK_RATE;

pub(crate) struct Drive {
    pub(crate) lesson: &'static Lesson,
    pub(crate) exercise: Exercise,
    pub(crate) course: Course,
    pub(crate) trace: Trace,
    /// For each of the lesson's kicks so far, the place in the trace at which it came.
    pub(crate) kicked: Vec<usize>,
    /// Of this car on this road with the brake fully on, m/s².
    pub(crate) deceleration: f32,
}

impl Drive {
    pub(crate) fn new(lesson: &'static Lesson, profile: &Profile) -> Result<Self, RoomError> {
        let mut drivers = vec![profile.clone()];
        (drivers[0].car, drivers[0].aids) = (lesson.car.clone(), lesson.aids());
        for (rival, paint) in lesson.rivals.iter().zip(RIVAL_PAINTS.into_iter().cycle()) {
            let mut driver = Profile::default();
            (driver.car, driver.colour) = (rival.car.clone(), Colour::PALETTE[paint]);
            drivers.push(driver);
        }
        let mode = if lesson.has_ball() { Mode::Football } else { Mode::Race };
        let rules = Rules { weather: lesson.weather, damage: DamageRule::Visual, ..Rules::new(mode, 1) };
        let mut exercise = Exercise::new(lesson.track(), rules, &drivers)?;
        let course = Course::of(&exercise.info().track);
        let trace = set_up(lesson, &mut exercise, &course);
        let mut drive = Self { lesson, exercise, course, trace, kicked: Vec::new(), deceleration: 0.0 };
        drive.deceleration = drive.brake_test();
        drive.restart();
        Ok(drive)
    }

    fn brake_test(&mut self) -> f32 {
        let mut speed_after = |ticks: u32, throttle: f32| {
            (0..ticks).for_each(|_| self.exercise.step(&[Input::from_axes(0.0, throttle, 1.0 - throttle)]));
            self.exercise.cars()[Exercise::CAR.index()].speed()
        };
        let fast = speed_after(BRAKE_TEST_RUN_UP, 1.0);
        (fast - speed_after(TICK_RATE, 0.0)).max(1.0)
    }

    /// The metres that it takes to slow from one speed to another.
    pub(crate) fn braking_distance(&self, from: f32, to: f32) -> f32 {
        (from * from - to * to) / (2.0 * self.deceleration)
    }

    pub(crate) fn restart(&mut self) {
        (self.trace, self.kicked) = (set_up(self.lesson, &mut self.exercise, &self.course), Vec::new());
    }

    /// In the lesson's order.
    pub(crate) fn rivals(&self) -> &[Telemetry] {
        &self.exercise.cars()[1..]
    }

    pub(crate) fn step(&mut self, mut input: Input) {
        input.buttons.set(Buttons::RESET, false);
        let due =
            self.lesson.kicks.get(self.kicked.len()).filter(|kick| self.trace.now().car.distance >= kick.at);
        if let Some(kick) = due {
            self.exercise.change_car(|car| car.kick(kick.turn));
            self.kicked.push(self.trace.all().len());
        }
        self.step_cars(input);
        self.trace.push(moment(&self.exercise, &self.course, input));
    }

    /// After the verdict: the car is brought to a stop, and nothing is traced.
    pub(crate) fn roll_out(&mut self) {
        let car = &self.exercise.cars()[Exercise::CAR.index()];
        let is_going = car.velocity.dot(car.rotation * Vec3::NEG_Z) > STOPPED;
        let steer =
            if self.lesson.has_ball() { 0.0 } else { keep_lane(&self.course, car, self.trace.now().offset) };
        let stopping = Input::from_axes(steer, 0.0, 1.0);
        self.step_cars(if is_going { stopping } else { Input::default().with(Buttons::HANDBRAKE) });
    }

    fn step_cars(&mut self, own: Input) {
        let rivals = self.lesson.rivals.iter().zip(self.rivals());
        let rivals = rivals.map(|(rival, car)| rival_input(&self.course, rival, car));
        self.exercise.step(&Vec::from_iter([own].into_iter().chain(rivals)));
    }
}

fn set_up(lesson: &Lesson, exercise: &mut Exercise, course: &Course) -> Trace {
    let (info, on_floor) = (exercise.info().clone(), |[x, z]: [f32; 2]| Vec3::new(x, 0.0, z));
    let floor = course.goal.map_or(Vec3::ZERO, |goal| Vec3::Y * goal.centre.y);
    let own = lesson.ball.map_or(course.point(0.0, 0.0), |places| floor + on_floor(places.car));
    let ball = lesson.ball.map(|places| floor + on_floor(places.ball));
    let rivals = lesson.rivals.iter().map(|rival| course.point(rival.at, 0.0));
    exercise.begin(|entities| {
        for (car, place) in
            entities.iter_mut().filter_map(Entity::as_car_mut).zip([own].into_iter().chain(rivals))
        {
            *car = info.race.car_at(car.id(), car.entry(), place);
            ball.into_iter().for_each(|ball| car.face(ball));
        }
        if let Some((entity, place)) = entities.last_mut().zip(ball) {
            *entity = Entity::Ball(Ball::lying_at(place));
        }
    });
    Trace::new(moment(exercise, course, Input::default()))
}

fn moment(exercise: &Exercise, course: &Course, input: Input) -> Moment {
    let car = exercise.cars()[Exercise::CAR.index()];
    let ball = exercise.entities().ball().and_then(|ball| ball.pose(1.0));
    Moment { car, input, offset: course.offset_of(&car), ball }
}

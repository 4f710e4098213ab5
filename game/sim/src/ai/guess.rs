//! Guesses what another driver is doing, for the ticks of which a guest has not yet heard.
//!
//! The road gives a hint for each control: steer as the racing line bends, keeping to about the same side of it, and
//! slow for the corner or the car ahead. The guess starts from the real input and fades into that hint. It learns from
//! the real inputs how fast this driver corners, and how far they follow the hints at all. For someone who does not,
//! and wherever there is no road to follow, it repeats the last input.
//!
//! A guess never decides a tick. The numbers were fitted to AI drivers and to models of people, 21 ticks ahead.

use super::AiLevel;
use super::rival::Rival;
use super::view::View;
use crate::entity::{CarId, CarState, Entities, Entity};
use crate::input::{Buttons, Input};
use crate::line::{Line, usable_road};
use crate::math::{bound, lerp, ramp, square};
use crate::race::{Lines, Race, RaceState};
use crate::road::Chart;
use crate::time::Tick;
use crate::vehicle::{full_curvature, path_lag, pursuit_curvature};

/// The driver whose speeds the hints start from.
const LEVEL: AiLevel = AiLevel::Hard;
/// There is no hint for a car that is slower than this along the road, m/s, or further than this beyond the kerb, m.
const SLOWEST: f32 = 3.0;
const OFF_ROAD: f32 = 3.0;

/// The steering aims this many metres and seconds ahead, and leads the line by this many seconds. Both grow by this
/// share of the time that the car's path lags its nose.
const AIM_DISTANCE: f32 = 5.0;
const AIM_TIME: f32 = 0.4;
const STEERING_LEAD: f32 = 0.13;
const LAG_SHARE: f32 = 0.6;
/// The share of its distance from the line that a car will still have at its aim.
const KEPT_OFFSET: f32 = 0.8;

/// The pedals are one control, from -1 for the brake to this for the throttle, which does less.
const THROTTLE: f32 = 0.6;
/// They lead the line by this many seconds.
const PEDAL_LEAD: f32 = 0.13;
/// Metres a second over the driver's usual speed at which the throttle is full, neither pedal is down, and the brake is
/// at `MOST_BRAKE`.
const PEDAL_BAND: [f32; 3] = [-1.7, 0.2, 1.8];
const MOST_BRAKE: f32 = 0.9;
/// A car in one half of the road has this share of that half's loss of speed. The half's line is taken to be at least
/// this many metres from the racing line.
const LANE_SHARE: f32 = 0.8;
const LANE_DISTANCE: f32 = 1.5;
/// A driver follows a car within this many metres, at this many seconds, and takes this many m/s more for each metre by
/// which its course clears that car.
const FOLLOWING_RANGE: f32 = 30.0;
const HEADWAY: f32 = 0.09;
const CLEARANCE_SPEED: f32 = 20.0;

/// The driver's share of `LEVEL`'s speeds: at first, its bounds, and its change in a tick of a wrong pedal.
const FIRST_PACE: f32 = 0.95;
const PACES: [f32; 2] = [0.7, 1.15];
const PACE_GAIN: f32 = 0.003;

/// The ticks in which a control's distance from its hint falls to a third: a steering key, and anything else.
const KEY_FADE: f32 = 6.0;
const FADE: f32 = 10.0;
/// A guess is checked against the real inputs for this many ticks, and each tick has this weight in the trust.
const CHECKED_TICKS: u32 = 12;
const TRUST_GAIN: f32 = 0.001;
/// The benefit of the doubt, as a mean square of changes that were guessed rightly.
const FIRST_TRUST: f32 = 0.006;
/// A driver who makes this share of the guessed changes is trusted fully.
const FULL_TRUST: f32 = 0.5;

/// A control as it really was at one tick.
#[derive(Clone, Copy, Debug, Default)]
struct Reading {
    held: f32,
    hint: f32,
}

impl Reading {
    /// How far the control will have moved when the hint is `hint`, `fades` times its fading time later.
    fn change(self, hint: f32, fades: f32) -> f32 {
        hint + (self.held - self.hint) * libm::expf(-fades) - self.held
    }
}

/// The steering or the pedals.
#[derive(Clone, Copy, Debug, Default)]
struct Control {
    newest: Reading,
    /// The reading whose guess is being checked, and its age in ticks.
    checked: Option<(Reading, u32)>,
    /// Means of the guessed change times the real one, and times itself.
    agreement: f32,
    spread: f32,
}

impl Control {
    fn learn(&mut self, reading: Reading, ticks: u32, fade: f32) {
        let checked = self.checked.map(|(earlier, age)| (earlier, age + ticks));
        if let Some((earlier, age)) = checked {
            let (guessed, weight) =
                (earlier.change(reading.hint, age as f32 / fade), TRUST_GAIN * ticks as f32);
            self.agreement = lerp(self.agreement, guessed * (reading.held - earlier.held), weight);
            self.spread = lerp(self.spread, square(guessed), weight);
        }
        self.checked = checked.filter(|(_, age)| *age < CHECKED_TICKS).or(Some((reading, 0)));
        self.newest = reading;
    }

    fn guess(&self, hint: f32, fades: f32) -> f32 {
        let trust =
            ramp(0.0, FULL_TRUST, (self.agreement + FULL_TRUST * FIRST_TRUST) / (self.spread + FIRST_TRUST));
        self.newest.held + trust * self.newest.change(hint, fades)
    }
}

/// What one guest has learned of one other driver.
#[derive(Clone, Debug)]
pub struct Guesser {
    /// The newest real input and its tick, if there was a hint for it.
    last: Option<(Input, Tick)>,
    steering: Control,
    pedals: Control,
    pace: f32,
    /// The car that holds the driver up most.
    followed: Option<CarId>,
}

impl Default for Guesser {
    fn default() -> Self {
        Self {
            last: None,
            steering: Control::default(),
            pedals: Control::default(),
            pace: FIRST_PACE,
            followed: None,
        }
    }
}

impl Guesser {
    /// Works out the lines that guessing needs. Otherwise the first guess does, and holds up a tick.
    pub fn prepare(race: &Race) {
        let models = (0..=u8::MAX).take(race.specs().len()).filter(|_| race.track().route().is_some());
        race.prepare(models.map(|model| (model, LEVEL)));
    }

    /// Takes the real `input` that led to a confirmed state. Ticks may be skipped.
    pub fn observe(
        &mut self,
        race: &Race,
        state: &RaceState,
        entities: &[Entity],
        car: &CarState,
        input: Input,
    ) {
        let ticks = self.last.map_or(1, |(_, last)| state.tick().0.abs_diff(last.0).min(CHECKED_TICKS));
        let Some(road) = RoadAhead::new(race, state, car) else {
            (self.last, self.steering.checked, self.pedals.checked) = (None, None, None);
            return;
        };
        self.last = Some((input, state.tick()));
        // A key says little. Where it has moved the steering to says more.
        let has_keys = input.buttons.contains(Buttons::KEYS);
        let held = if has_keys { car.vehicle.controls.steer() } else { f32::from(input.steer) / 127.0 };
        self.steering.learn(Reading { held, hint: road.steering() }, ticks, steering_fade(input));

        let speeds = entities.cars().filter_map(|other| Some((other.id(), road.speed_behind(other)?)));
        let followed = speeds.min_by(|a, b| a.1.total_cmp(&b.1));
        self.followed = followed.map(|(id, _)| id);
        let (held, behind) = (pedals_of(input), followed.map_or(f32::MAX, |(_, speed)| speed));
        let hint = road.pedals(self.pace, behind);
        if road.own.speed < behind {
            self.pace = bound(self.pace + PACE_GAIN * ticks as f32 * (held - hint), PACES[0], PACES[1]);
        }
        self.pedals.learn(Reading { held, hint }, ticks, FADE);
    }

    /// The input for the step after a predicted state. None if there is nothing better than to repeat the last.
    pub fn guess(
        &self,
        race: &Race,
        state: &RaceState,
        entities: &[Entity],
        car: &CarState,
    ) -> Option<Input> {
        let ((last, tick), road) = (self.last?, RoadAhead::new(race, state, car)?);
        let ticks = (state.tick().0.saturating_sub(tick.0) + 1) as f32;
        let steer = self.steering.guess(road.steering(), ticks / steering_fade(last));
        let behind = self.followed.and_then(|id| road.speed_behind(entities.car(id)?));
        let pedals = self.pedals.guess(road.pedals(self.pace, behind.unwrap_or(f32::MAX)), ticks / FADE);
        let guess = Input::from_axes(steer, pedals / THROTTLE, -pedals).with(last.buttons);
        // The corner assist works the pedals within the step. And one control cannot stand for both pedals at once.
        let keeps_pedals = car.aids().corner_assist || last.throttle.min(last.brake) > u8::MAX / 2;
        Some(if keeps_pedals { Input { steer: guess.steer, ..last } } else { guess })
    }
}

fn steering_fade(input: Input) -> f32 {
    if input.buttons.contains(Buttons::KEYS) { KEY_FADE } else { FADE }
}

fn pedals_of(input: Input) -> f32 {
    (THROTTLE * f32::from(input.throttle) - f32::from(input.brake)) / 255.0
}

/// Gives the hints for one car at one tick.
struct RoadAhead<'a> {
    race: &'a Race,
    own: View<'a>,
    lines: &'a Lines,
    /// Metres right of the racing line.
    off_line: f32,
}

impl<'a> RoadAhead<'a> {
    fn new(race: &'a Race, state: &RaceState, car: &'a CarState) -> Option<Self> {
        race.track().route()?;
        let (own, lines) = (
            View::new(race, car, race.sky().wetness_ahead(state.tick())),
            race.plans(car.model()).for_level(LEVEL),
        );
        let off_line = own.place.offset - lines.racing.offset_at(own.place.position());
        let is_driving_on = own.speed > SLOWEST && race.road().beyond_kerb(&own.place) < OFF_ROAD;
        is_driving_on.then_some(Self { race, own, lines, off_line })
    }

    /// Where the car will be in `seconds`, in sections.
    fn ahead(&self, seconds: f32) -> f32 {
        self.own.place.position() + self.own.speed * seconds / self.race.road().spacing()
    }

    fn steering(&self) -> f32 {
        let (road, own, line) = (self.race.road(), &self.own, &self.lines.racing);
        let (here, speed) = (own.place.position(), own.motion.velocity.length());
        let lag = LAG_SHARE * path_lag(own.spec, own.traction(), speed);
        let aim = self.ahead(AIM_TIME + lag) + AIM_DISTANCE / road.spacing();
        let [left, right] = usable_road(road.section(aim as usize, 0));
        let aim_offset = bound(line.offset_at(aim) + KEPT_OFFSET * self.off_line, left, right);

        let chart = Chart::new(road, &own.place, aim);
        let on_line = |position: f32| chart.point(position, line.offset_at(position));
        let tangent = (on_line(here + 0.5) - on_line(chart.just_behind())).normalize_or_zero();
        let (position, course) = chart.car(&own.motion);
        let correction = pursuit_curvature(course, chart.point(aim, aim_offset) - position)
            - pursuit_curvature(tangent, on_line(aim) - on_line(here));
        let bend = line.bend(self.ahead(STEERING_LEAD + lag).round() as usize).sideways;
        let full =
            full_curvature(own.spec, own.traction(), speed, line.bend(own.place.section).banking(speed));
        bound((bend + correction) / full, -1.0, 1.0)
    }

    /// For a driver with this `pace`, whom the car ahead allows the speed `behind`.
    fn pedals(&self, pace: f32, behind: f32) -> f32 {
        let (here, racing, lane) =
            (self.own.place.position(), &self.lines.racing, self.lines.on_side(self.off_line));
        let limit = |line: &Line| {
            line.limit_at(here, self.own.wetness).min(line.limit_at(self.ahead(PEDAL_LEAD), self.own.wetness))
        };
        let to_lane = (lane.offset_at(here) - racing.offset_at(here)).abs().max(LANE_DISTANCE);
        let limit = lerp(limit(racing), limit(lane), LANE_SHARE * ramp(0.0, to_lane, self.off_line.abs()));
        let (over, [full, neither, braking]) = (self.own.speed - behind.min(pace * limit), PEDAL_BAND);
        THROTTLE * ramp(neither, full, over) - MOST_BRAKE * ramp(neither, braking, over)
    }

    /// The speed that `other` allows, if it is close ahead.
    fn speed_behind(&self, other: &CarState) -> Option<f32> {
        let own = &self.own;
        let along = other.laps.distance.metres_ahead_on_road(own.car.laps.distance, self.race.road());
        let rival = (0.0..FOLLOWING_RANGE).contains(&along).then(|| Rival::near(self.race, own, other))??;
        let speed = || rival.following_speed(own, HEADWAY) + CLEARANCE_SPEED * rival.clearance(own).max(0.0);
        (rival.gap > -own.extent.y).then(speed)
    }
}

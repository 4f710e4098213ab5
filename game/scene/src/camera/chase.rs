//! The cameras that trail a car.

use std::f32::consts::PI;

use glam::{EulerRot, Quat, Vec3};
use hairpin_render::Camera;
use hairpin_sim::Feature;

use super::Subject;
use super::boom::Boom;
use super::horizon::Horizon;
use super::lag::{Lag, Steady, shortest};

/// At a standstill.
pub(super) const FOV: f32 = 50_f32.to_radians();
/// How much wider the view is at `FAST`.
const WIDENING: f32 = 13_f32.to_radians();
/// In m/s.
const FAST: f32 = 65.0;
/// A steady camera keeps the view of this share of that speed.
const STEADY_PACE: f32 = 0.5;
/// How far the camera swings from behind the nose to behind the direction of travel, from 0 to 1.
const FOLLOWS_TRAVEL: f32 = 0.7;
/// Seconds of the present turn that the camera looks ahead by, and the most radians that this comes to.
const LOOK_AHEAD: f32 = 0.16;
const FURTHEST_LOOK: f32 = 0.1;
/// Metres that the camera hangs back for each m/s that the car has lately gained, or closes in under braking.
const SURGE: f32 = 0.055;
/// The camera comes closer to a car that is shorter than this, and rises further over one that is taller, m.
const SHORT_CAR: f32 = 3.9;
const TALL_CAR: f32 = 1.5;
/// In the air it turns to the way that the car flies in about this many seconds, however the car tumbles, and takes
/// this share of the flight's slope.
const FLIGHT_TURN: f32 = 0.35;
const FLIGHT_SLOPE: f32 = 0.3;
/// The steepest ground that it tilts to.
const STEEPEST: f32 = 0.7;
/// For each radian a second that a loop pitches it back, it rises so many metres.
const LOOP_RISE: f32 = 0.15;
/// A prize that is within about this many metres turns the camera less, or one overhead would spin it.
const OVERHEAD: f32 = 1.5;
/// In an arena, the lens widens up to this to keep the car and what is beyond it within this share of the picture.
const WIDEST: f32 = 88_f32.to_radians();
const IN_FRAME: f32 = 0.78;

/// Where a chase camera sits, in metres.
pub(super) struct Mount {
    behind_tail: f32,
    above_roof: f32,
    /// How far below the middle of the picture the car's centre is, in radians.
    car_below_middle: f32,
    /// Radians added to the field of view.
    wider: f32,
}

pub(super) const LOW: Mount =
    Mount { behind_tail: 4.2, above_roof: 0.82, car_below_middle: 0.15, wider: 0.0 };
pub(super) const HIGH: Mount =
    Mount { behind_tail: 7.0, above_roof: 2.8, car_below_middle: 0.16, wider: 0.0 };
/// In a drift one must see over a car that is sideways, and over its smoke.
pub(super) const DRIFT: Mount =
    Mount { behind_tail: 5.4, above_roof: 1.9, car_below_middle: 0.17, wider: 0.05 };
/// In an arena one must see all round the car, and over it to a ball.
pub(super) const ARENA: Mount =
    Mount { behind_tail: 5.6, above_roof: 2.3, car_below_middle: 0.23, wider: 0.17 };
pub(super) const ARENA_HIGH: Mount =
    Mount { behind_tail: 9.0, above_roof: 5.5, car_below_middle: 0.22, wider: 0.17 };

pub(super) struct Chase {
    mount: &'static Mount,
    heading: [Lag; 2],
    look: Lag,
    slope: Lag,
    height: Steady,
    speed: Lag,
    /// The heading that the car had when it last pointed along the ground.
    nose: Option<f32>,
    horizon: Horizon,
    /// The horizon's way up in the last frame, and how fast it is pitching back, in radians a second.
    up: Option<Vec3>,
    looping: Lag,
    boom: Boom,
    /// If it turns to the ball or the crown: its swing to that, and where the swing was in the last frame.
    swing: Option<(Lag, Option<f32>)>,
    /// Radians from the horizon up to the highest thing that must be seen.
    skyline: Lag,
}

impl Chase {
    pub(super) fn new(mount: &'static Mount) -> Self {
        Self {
            mount,
            heading: [Lag::new(0.09), Lag::new(0.05)],
            look: Lag::new(0.3),
            slope: Lag::new(0.25),
            height: Steady::new(0.09),
            speed: Lag::new(0.6),
            nose: None,
            horizon: Horizon::default(),
            up: None,
            looping: Lag::new(0.25),
            boom: Boom::default(),
            swing: None,
            skyline: Lag::new(0.12),
        }
    }

    pub(super) fn turning_to_the_prize() -> Self {
        Self { swing: Some((Lag::new(0.07), None)), ..Self::new(&ARENA) }
    }

    pub(super) fn update(&mut self, subject: Subject<'_>, look_back: bool) -> Camera {
        let Subject { car, spec, dt, .. } = subject;
        let ground = subject.ground();
        // All directions below are in the horizon's frame.
        let tilt = self.horizon.follow(subject, &ground);
        let [forward, velocity, normal] =
            [car.rotation * Vec3::NEG_Z, car.velocity, ground.normal].map(|way| tilt.inverse() * way);
        let ground_speed = velocity.with_y(0.0).length();
        let is_flying = !subject.track.world().is_enclosed()
            && car.wheels.iter().all(|wheel| wheel.contact.is_none())
            && ground_speed > 5.0;
        let nose = match self.nose {
            Some(nose) if is_flying => nose - (yaw_of(velocity) - nose).sin() * (-dt / FLIGHT_TURN).exp_m1(),
            Some(nose) if forward.y.abs() >= 0.95 => nose,
            _ => yaw_of(forward),
        };
        self.nose = Some(nose);
        // The sine comes back to 0 for a car that rolls backwards, so reversing does not swing the camera round.
        let slip = (yaw_of(velocity) - nose).sin();
        let wanted = nose + FOLLOWS_TRAVEL * slip * (ground_speed / 10.0).min(1.0).powi(2);
        let prize = subject.play.and_then(|play| play.prize).filter(|_| self.swing.is_some() && !look_back);
        let wanted = self.swing.as_mut().map_or(wanted, |(swing, last)| {
            let held = last.map_or(Vec3::ZERO, |last| Quat::from_rotation_y(last) * Vec3::NEG_Z * OVERHEAD);
            let aim = prize.map_or(wanted, |prize| yaw_of(prize - car.position + held));
            *last.insert(swing.follow_angle(aim, dt))
        });
        let leading = self.heading[0].follow_angle(wanted, dt);
        let heading = self.heading[1].follow_angle(leading, dt);
        let turn_rate = shortest(leading - heading) / 0.05;
        let look = self.look.follow(FURTHEST_LOOK * (turn_rate * LOOK_AHEAD / FURTHEST_LOOK).tanh(), dt);

        let (ahead, up) = (Quat::from_rotation_y(heading) * Vec3::NEG_Z, tilt * Vec3::Y);
        let slope = match ground.feature {
            _ if is_flying => FLIGHT_SLOPE * velocity.y / ground_speed * ahead.dot(velocity).signum(),
            // The horizon has taken it.
            Some(Feature::Loop) => 0.0,
            _ => -ahead.dot(normal) / normal.y.max(0.5),
        };
        let slope = self.slope.follow(slope.clamp(-STEEPEST, STEEPEST), dt);
        let pitched = (self.up.replace(up).unwrap_or(up) - up).dot(tilt * ahead);
        let looping = self.looping.follow(if dt > 0.0 { (pitched / dt).clamp(0.0, 2.5) } else { 0.0 }, dt);
        // Smoothing is for bumps. Round a loop it would swing wide.
        let smoothed = self.height.follow(car.position.y, dt) - car.position.y;
        let pivot = car.position + Vec3::Y * smoothed * (up.y.max(0.0).powi(4) / (1.0 + 4.0 * looping));
        let speed = self.speed.follow(ground_speed, dt);
        let (pace, surge) = match subject.is_steady {
            true => (STEADY_PACE, 0.0),
            false => (speed / FAST, SURGE * (ground_speed - speed).clamp(-6.0, 6.0)),
        };
        let fov_y = FOV + WIDENING * pace.min(1.2).powf(1.3);

        let (closer, higher) = ((spec.size.z / SHORT_CAR).min(1.0).sqrt(), (spec.size.y / TALL_CAR).max(1.0));
        // Moving closer as the lens widens keeps the car the same size, while the picture's edges show the speed.
        let gap = self.mount.behind_tail * closer * (FOV / fov_y).powf(0.8) + surge;
        let (heading, slope, look) =
            if look_back { (heading + PI, -slope, 0.0) } else { (heading, slope, look) };
        let centre = spec.body_centre();
        let back = spec.size.z / 2.0 + gap + if look_back { -centre.z } else { centre.z };
        let rise = centre.y + spec.size.y / 2.0 + self.mount.above_roof * closer * higher;
        let rise = rise + LOOP_RISE * looping;
        let boom = Quat::from_rotation_y(heading) * Vec3::new(0.0, rise - back * slope * 0.8, back);
        let position = self.boom.place(subject, pivot + tilt * boom, up);

        // The small term along the boom gives a direction even when the camera is pushed right above the car.
        let to_car = tilt.inverse() * (pivot - position) - boom.with_y(0.0) * 0.02;
        let pitch = to_car.y.atan2(to_car.with_y(0.0).length()) + self.mount.car_below_middle;
        let (mut yaw, mut pitch, mut fov_y) = (yaw_of(to_car) + look, pitch, fov_y + self.mount.wider);
        if subject.play.is_some() {
            // Pushed aside by the wall, it still looks the way that it was asked to.
            yaw = heading + look + 0.4 * (yaw_of(to_car) - heading).sin();
            let elevation = |to: Vec3| to.y.atan2(to.with_y(0.0).length());
            let highest = prize.map_or(0.0, |prize| elevation(prize - position).max(0.0));
            let (low, high) = (elevation(to_car), self.skyline.follow(highest, dt));
            fov_y = fov_y.max((high - low) / IN_FRAME).min(WIDEST);
            // If both cannot be seen, the car gives way by a little.
            let reach = fov_y * IN_FRAME / 2.0;
            pitch = pitch.max(high - reach).min(low + reach * 1.15);
        }
        Camera {
            position,
            rotation: tilt * Quat::from_euler(EulerRot::YXZ, yaw, pitch, 0.0),
            fov_y,
            focus: back,
        }
    }
}

/// The turn about +Y that takes -Z to `direction`.
fn yaw_of(direction: Vec3) -> f32 {
    (-direction.x).atan2(-direction.z)
}

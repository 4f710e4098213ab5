//! The points of view on a race.

#[cfg(test)]
mod arena_tests;
mod bonnet;
mod boom;
mod chase;
mod cockpit;
mod fights;
mod free;
mod gantry;
mod horizon;
mod lag;
#[cfg(test)]
mod open_tests;
mod play;
mod roaming;
mod shake;
mod solids;
#[cfg(test)]
mod tests;
mod trackside;
pub mod watching;

use std::f32::consts::TAU;

use glam::{Quat, Vec2, Vec3};
use hairpin_render::Camera;
use hairpin_room::{RaceFrame, RaceInfo};
use hairpin_sim::{CarId, CarSpec, Mode, RayHit, Section, Telemetry, Track};
use serde::{Deserialize, Serialize};

use self::bonnet::Bonnet;
use self::boom::Boom;
use self::chase::Chase;
use self::cockpit::Cockpit;
use self::free::Free;
use self::gantry::Gantry;
use self::horizon::Horizon;
use self::play::Play;
use self::shake::Shake;
use self::trackside::Trackside;
use crate::MirrorUse;

/// A longer step of the race's clock, in seconds, is a jump in time, and the camera cuts.
const LONGEST_FRAME: f32 = 0.5;
/// A car that is this many metres from where it was heading has been teleported, and the camera cuts.
const TELEPORT: f32 = 3.0;
const ORBIT_SECONDS: f32 = 24.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum CameraMode {
    #[default]
    Chase,
    Bonnet,
    /// From the driver's seat
    Cockpit,
    High,
    Tv,
    Orbit,
    Free,
    /// Behind the car, and turned to the ball or the crown. Where there is neither it is the chase camera
    Ball,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct CameraControls {
    pub look_back: bool,
    pub shake: bool,
    /// Radians added to the driving cameras' field of view.
    pub fov_offset: f32,
    pub mirror: MirrorUse,
    /// For a cockpit's speedometer.
    pub in_miles: bool,
    /// Flies the free camera: right, up and forwards, each from -1 to 1.
    pub movement: Vec3,
    /// Turns the free camera: right and up, each from -1 to 1.
    pub turn: Vec2,
    pub fast: bool,
}

/// The car that is being filmed.
#[derive(Clone, Copy)]
struct Subject<'a> {
    track: &'a Track,
    spec: &'a CarSpec,
    car: &'a Telemetry,
    /// The race's clock, and how far it has moved since the last frame.
    seconds: f64,
    dt: f32,
    /// In a match in an arena.
    play: Option<Play>,
    is_steady: bool,
}

/// A camera's state between two cuts.
enum Shot {
    Chase(Chase, Shake),
    Bonnet(Bonnet, Shake),
    Cockpit(Box<Cockpit>, Shake),
    Trackside(Trackside),
    Gantry(Gantry),
    Orbit(Horizon, Boom),
    Free(Free),
}

pub struct CameraRig {
    mode: CameraMode,
    shot: Option<Shot>,
    last: Option<(Telemetry, f64, Camera)>,
    play: Option<Play>,
    is_drifting: bool,
    is_steady: bool,
}

impl CameraRig {
    pub fn new(mode: CameraMode) -> Self {
        Self { mode, shot: None, last: None, play: None, is_drifting: false, is_steady: false }
    }

    pub fn set_mode(&mut self, mode: CameraMode) {
        if std::mem::replace(&mut self.mode, mode) != mode {
            self.shot = None;
        }
    }

    /// A steady camera does not shake, or widen with speed. The TV cameras cut and zoom, so the high one stands in.
    pub fn set_steady(&mut self, is_steady: bool) {
        if std::mem::replace(&mut self.is_steady, is_steady) != is_steady && self.mode != CameraMode::Free {
            self.shot = None;
        }
    }

    /// Cameras that follow a car keep the race's time, so they cannot jitter against it. Only the free
    /// camera uses `dt`, the seconds since the last frame, and so flies on in a paused race.
    pub fn update(
        &mut self,
        info: &RaceInfo,
        frame: &RaceFrame,
        followed: CarId,
        controls: CameraControls,
        dt: f32,
    ) -> Camera {
        self.play = Play::of(info, frame, followed);
        self.is_drifting = info.mode() == Mode::Drift;
        let cars = || frame.cars.iter().zip(&*frame.entrants);
        // A free slot of a track day has no position to look at.
        let is_somewhere = |(car, _): &(&Telemetry, _)| !(car.retired && info.mode().is_open());
        match cars().nth(followed.0.into()).or(cars().next()).filter(is_somewhere) {
            Some((car, entrant)) => self.film(&info.track, &entrant.model, car, frame.seconds, controls, dt),
            None => {
                let line = start_line(&info.track);
                Camera::looking_at(line.centre + line.up * 6.0 - line.forward * 20.0, line.centre, chase::FOV)
            }
        }
    }

    fn film(
        &mut self,
        track: &Track,
        spec: &CarSpec,
        car: &Telemetry,
        seconds: f64,
        controls: CameraControls,
        dt: f32,
    ) -> Camera {
        let race_dt = self.last.and_then(|(was, then, _)| {
            let dt = (seconds - then) as f32;
            let expected = was.position + was.velocity.midpoint(car.velocity) * dt;
            let is_put_back = car.just_reset && !was.just_reset;
            let car_flows = was.id == car.id && !is_put_back && expected.distance(car.position) < TELEPORT;
            // A TV camera that is on the ball cares only for a kick-off, which moves that too.
            let is_on_the_ball =
                self.mode == CameraMode::Tv && self.play.is_some_and(|play| play.is_football);
            let flows = dt.abs() < LONGEST_FRAME && (car_flows || is_on_the_ball && was.id != car.id);
            // A replay may run backwards, and the camera must still swing after the car.
            flows.then_some(dt.abs())
        });
        if race_dt.is_none() && self.mode != CameraMode::Free {
            self.shot = None;
        }
        let is_steady = self.is_steady;
        let controls = CameraControls { shake: controls.shake && !is_steady, ..controls };
        let subject =
            Subject { track, spec, car, seconds, dt: race_dt.unwrap_or(0.0), play: self.play, is_steady };
        let is_in_arena = self.play.is_some();
        let shot = self.shot.get_or_insert_with(|| match self.mode {
            CameraMode::Ball if is_in_arena => Shot::Chase(Chase::turning_to_the_prize(), Shake::default()),
            CameraMode::Chase if is_in_arena => Shot::Chase(Chase::new(&chase::ARENA), Shake::default()),
            CameraMode::High if is_in_arena => Shot::Chase(Chase::new(&chase::ARENA_HIGH), Shake::default()),
            CameraMode::Tv if is_in_arena => Shot::Gantry(Gantry::default()),
            CameraMode::Chase | CameraMode::Ball if self.is_drifting => {
                Shot::Chase(Chase::new(&chase::DRIFT), Shake::default())
            }
            CameraMode::Chase | CameraMode::Ball => Shot::Chase(Chase::new(&chase::LOW), Shake::default()),
            CameraMode::High => Shot::Chase(Chase::new(&chase::HIGH), Shake::default()),
            CameraMode::Bonnet => Shot::Bonnet(Bonnet::new(spec), Shake::default()),
            CameraMode::Cockpit => Shot::Cockpit(Box::new(Cockpit::new(spec)), Shake::default()),
            CameraMode::Tv if is_steady => Shot::Chase(Chase::new(&chase::HIGH), Shake::default()),
            CameraMode::Tv => Shot::Trackside(Trackside::default()),
            CameraMode::Orbit => Shot::Orbit(Horizon::default(), Boom::default()),
            CameraMode::Free => Shot::Free(Free::taking_over(&match self.last {
                Some((.., camera)) if race_dt.is_some() => camera,
                _ => Chase::new(&chase::HIGH).update(subject, false),
            })),
        });
        let driving = |camera: Camera, shake: &mut Shake| {
            let tremor = shake.update(subject);
            Camera {
                rotation: if controls.shake { camera.rotation * tremor } else { camera.rotation },
                fov_y: (camera.fov_y + controls.fov_offset).clamp(0.4, 1.9),
                ..camera
            }
        };
        let camera = match shot {
            Shot::Chase(chase, shake) => driving(chase.update(subject, controls.look_back), shake),
            Shot::Bonnet(bonnet, shake) => driving(bonnet.update(subject, controls.look_back), shake),
            Shot::Cockpit(cockpit, shake) => driving(cockpit.update(subject, controls), shake),
            Shot::Trackside(trackside) => trackside.update(subject),
            Shot::Gantry(gantry) => match track.arena().zip(self.play) {
                Some((arena, play)) => gantry.update(track.world(), arena, play, subject.dt),
                None => Trackside::default().update(subject),
            },
            Shot::Orbit(horizon, boom) => orbit(subject, horizon, boom),
            Shot::Free(free) => free.update(track, controls, dt.clamp(0.0, LONGEST_FRAME)),
        };
        self.last = Some((*car, seconds, camera));
        camera
    }
}

/// Circles the car, starting from its front quarter on the start line's heading.
fn orbit(subject: Subject<'_>, horizon: &mut Horizon, boom: &mut Boom) -> Camera {
    let Subject { track, spec, car, seconds, .. } = subject;
    let angle = TAU * (seconds / f64::from(ORBIT_SECONDS)).fract() as f32;
    let away = Quat::from_rotation_y(angle + 0.6) * start_line(track).forward.with_y(0.0);
    let tilt = horizon.follow(subject, &subject.ground());
    let wanted = car.position + tilt * (away * spec.size.z * 1.7 + Vec3::Y * 1.3);
    let position = boom.place(subject, wanted, tilt * Vec3::Y);
    let level =
        Camera::looking_at(tilt.inverse() * (position - car.position), Vec3::Y * 0.15, 36_f32.to_radians());
    Camera { position, rotation: tilt * level.rotation, ..level }
}

fn start_line(track: &Track) -> &Section {
    &track.road().sections()[track.road().start()]
}

impl Subject<'_> {
    /// What is under the car.
    fn ground(&self) -> RayHit {
        self.track.world().ground_under(self.car.position, self.car.rotation * Vec3::Y, self.car.distance)
    }
}

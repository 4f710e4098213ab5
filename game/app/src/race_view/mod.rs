//! A race on the screen, wherever its frames come from: whom the cameras follow, how, and with which HUD.

mod director;
mod goal_replay;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::{Vec2, Vec3};
use hairpin_input::{Control, Extras, SeatInput, Situation, Source, TwoKeys};
use hairpin_room::{RaceFrame, RaceInfo, Seat};
use hairpin_scene::camera::{CameraControls, CameraMode, watching};
use hairpin_sim::{Buttons, CarId, Input, Mode, Outcome, Race, RacePhase, TICK_SECONDS};

pub(crate) use self::director::Director;
use self::goal_replay::GoalReplay;
use crate::flow::{Backdrop, FrameInfo, Shot};
use crate::hud::{self, Hud, Showing};
use crate::settings::{Settings, Units, View};
use crate::ui::panes::Panes;

/// The cameras that the Camera control goes through. A race with no car of one's own opens on the first.
pub(crate) const DRIVING_CAMERAS: [CameraMode; 4] =
    [CameraMode::Chase, CameraMode::Bonnet, CameraMode::Cockpit, CameraMode::High];
pub(crate) const WATCHING_CAMERAS: [CameraMode; 6] = [
    CameraMode::Tv,
    CameraMode::Chase,
    CameraMode::Bonnet,
    CameraMode::Cockpit,
    CameraMode::High,
    CameraMode::Free,
];
pub(crate) const REPLAY_CAMERAS: [CameraMode; 7] = [
    CameraMode::Tv,
    CameraMode::Chase,
    CameraMode::Bonnet,
    CameraMode::Cockpit,
    CameraMode::High,
    CameraMode::Orbit,
    CameraMode::Free,
];

/// A wreck's driver looks at it for this many seconds, and then at the others.
const WRECK_SECONDS: f32 = 4.0;

/// Whether there is a ball or a crown for [`CameraMode::Ball`] to turn to.
pub(crate) fn has_ball_camera(mode: Mode) -> bool {
    mode.has_ball() || mode == Mode::Tag
}

/// Those of `cameras`, and after the first the ball's where there is one.
pub(crate) fn cameras_in(mode: Mode, cameras: &[CameraMode]) -> Vec<CameraMode> {
    let (first, rest) = cameras.split_at(cameras.len().min(1));
    [first, if has_ball_camera(mode) { &[CameraMode::Ball] } else { &[] }, rest].concat()
}

/// The camera that the Camera control goes to from `mode`.
pub(crate) fn next_of(modes: &[CameraMode], mode: CameraMode) -> CameraMode {
    modes[modes.iter().position(|listed| *listed == mode).map_or(0, |index| index + 1) % modes.len()]
}

/// For how long a car has been knocked out or wrecked, if it is.
pub(crate) fn seconds_out(frame: &RaceFrame, car: CarId) -> Option<f32> {
    let outcome = frame.scoreboard.standings[frame.scoreboard.row_of(car)?].outcome;
    let out_at = Race::START.0 as f32 * TICK_SECONDS + frame.progress.get(car.index())?.race_time.seconds();
    matches!(outcome, Outcome::KnockedOut | Outcome::Wrecked).then_some(frame.seconds as f32 - out_at)
}

/// Where a race's frames come from: a room, a time trial or a replay.
pub(crate) trait FrameSource {
    /// The race as it is at `now`. With `None` the last frame stays on the screen.
    fn frame(&mut self, now: Instant) -> Option<RaceFrame>;

    /// Called once, when the window has built the race's scene. No frame is asked for before that.
    fn start(&mut self) {}

    /// The cars that are driven at this window, by [`Seat`].
    fn own_cars(&self) -> &[CarId] {
        &[]
    }

    /// Called for each seat before each frame.
    fn set_input(&mut self, _seat: Seat, _input: Input) {}
}

/// Times a [`FrameSource`] that runs on the window's thread.
#[derive(Default)]
pub(crate) struct FrameTimer(Option<Instant>);

impl FrameTimer {
    /// After a longer frame than this, as when the window is dragged, the race does not hurry to catch up.
    const LONGEST: Duration = Duration::from_millis(500);

    /// How far to move the race on. It is zero unless it was running at the last call, and still is.
    pub(crate) fn advance(&mut self, now: Instant, is_running: bool) -> Duration {
        let last = std::mem::replace(&mut self.0, is_running.then_some(now)).filter(|_| is_running);
        last.map_or(Duration::ZERO, |last| now.saturating_duration_since(last).min(Self::LONGEST))
    }
}

/// How one person at this window sees the race.
#[derive(Clone, Copy, Default)]
struct SeatView {
    controls: CameraControls,
    /// In place of their racing camera, which stays as it is set.
    is_on_the_ball: bool,
    /// While they are out, and watch the others.
    watching: Option<Director>,
    has_watched: bool,
    two_keys: TwoKeys,
}

impl SeatView {
    fn toggle_watching(&mut self, own: CarId) {
        let mut director = Director::new(own);
        director.choose(None);
        (self.watching, self.has_watched) = (self.watching.xor(Some(director)), true);
    }
}

pub(crate) struct RaceView {
    info: Arc<RaceInfo>,
    has_started: bool,
    frame: Option<RaceFrame>,
    own_cars: Vec<CarId>,
    /// For as long as the player has no car.
    pub(crate) director: Director,
    /// The camera while the player has no car. A driver's is one of their settings.
    pub(crate) camera: CameraMode,
    cameras: &'static [CameraMode],
    seats: [SeatView; Seat::COUNT],
    goal_replay: GoalReplay,
    /// It is only the backdrop of its results, and so has one TV camera.
    pub(crate) is_over: bool,
}

impl RaceView {
    /// `followed` and `cameras` are for as long as the player has no car.
    pub(crate) fn new(info: Arc<RaceInfo>, followed: CarId, cameras: &'static [CameraMode]) -> Self {
        Self {
            seats: [SeatView { is_on_the_ball: info.mode().has_ball(), ..SeatView::default() }; Seat::COUNT],
            info,
            has_started: false,
            frame: None,
            own_cars: Vec::new(),
            director: Director::new(followed),
            camera: cameras[0],
            cameras,
            goal_replay: GoalReplay::default(),
            is_over: false,
        }
    }

    pub(crate) fn info(&self) -> &Arc<RaceInfo> {
        &self.info
    }

    /// None while the race is loading.
    pub(crate) fn frame(&self) -> Option<&RaceFrame> {
        self.frame.as_ref()
    }

    /// By [`Seat`].
    pub(crate) fn own_cars(&self) -> &[CarId] {
        &self.own_cars
    }

    /// Whether someone at this window has a car that is still racing.
    pub(crate) fn has_a_running_car(&self) -> bool {
        self.own_cars
            .iter()
            .zip(&self.seats)
            .any(|(&car, seat)| !self.has_finished(car) && seat.watching.is_none())
    }

    /// Never where it is put back at the start.
    fn has_finished(&self, car: CarId) -> bool {
        let progress = self.frame.as_ref().and_then(|frame| frame.progress.get(car.index()));
        progress.is_some_and(|progress| progress.finished) && !self.info.mode().has_restart()
    }

    /// Gives each seat's controls to its car and its camera, and takes the next frame. `device_of` gives `None` for
    /// an empty seat, and while a menu has the controls.
    pub(crate) fn update(
        &mut self,
        source: &mut impl FrameSource,
        window: &FrameInfo,
        device_of: impl Fn(Seat) -> Option<Source>,
        settings: &mut Settings,
    ) {
        if !self.has_started {
            if !window.ready_race.is_some_and(|ready| Arc::ptr_eq(ready, &self.info)) {
                return;
            }
            self.has_started = true;
            source.start();
        }
        for seat in Seat::all() {
            let extras = if self.own_cars.is_empty() { Extras::NONE } else { self.info.race.rules().into() };
            let controls = device_of(seat).map(|device| window.controls.of(device).with(extras));
            let input = controls.map(|controls| self.input_of(seat, controls, settings)).unwrap_or_default();
            let parked = Input::default().with(Buttons::HANDBRAKE | input.buttons.only(Buttons::HORN));
            source.set_input(seat, if self.seats[seat.index()].watching.is_some() { parked } else { input });
            self.seats[seat.index()].controls = camera_controls(controls, &settings.view);
            if controls.is_some_and(|controls| controls.pressed(Control::Camera)) {
                self.next_camera(seat, settings);
            }
            self.watch_when_out(seat, controls, settings.access.less_motion);
        }
        let Some(frame) = source.frame(window.now) else { return };
        source.own_cars().clone_into(&mut self.own_cars);
        match self.own_cars.first() {
            Some(&own) => self.director.followed = own,
            None => self.director.update(&self.info, &frame, settings.access.less_motion),
        }
        if settings.access.less_motion {
            self.goal_replay = GoalReplay::default();
        } else if self.info.mode().has_ball() {
            self.goal_replay.update(&frame);
        }
        self.frame = Some(frame);
    }

    fn input_of(&mut self, seat: Seat, controls: SeatInput, settings: &Settings) -> Input {
        let driver = settings.driver_in(seat);
        let own = self.frame.as_ref().zip(self.own_cars.get(seat.index())).filter(|_| driver.two_keys);
        match own.and_then(|(frame, &car)| Situation::of(&self.info, frame, car, driver.aids)) {
            Some(now) => self.seats[seat.index()].two_keys.drive(controls.into(), &now),
            None => controls.input(),
        }
    }

    /// A seat's car, and for how long it has been out.
    fn out_car(&self, seat: Seat) -> Option<(CarId, f32)> {
        let own = *self.own_cars.get(seat.index())?;
        Some((own, seconds_out(self.frame.as_ref()?, own)?))
    }

    /// The steering picks a car to watch.
    fn watch_when_out(&mut self, seat: Seat, controls: Option<SeatInput>, is_steady: bool) {
        let (out, view) = (self.out_car(seat), &mut self.seats[seat.index()]);
        let (Some((own, seconds)), Some(frame)) = (out, &self.frame) else { return view.watching = None };
        let is_stuck = self.info.mode() == Mode::Derby && frame.phase == RacePhase::Running;
        if is_stuck && seconds > WRECK_SECONDS && !view.has_watched {
            view.toggle_watching(own);
        }
        let Some(director) = &mut view.watching else { return };
        for (control, places) in [(Control::SteerLeft, -1), (Control::SteerRight, 1)] {
            if controls.is_some_and(|controls| controls.pressed(control)) {
                director.step(frame, places);
            }
        }
        director.update(&self.info, frame, is_steady);
        director.followed = watching::follow(frame, director.followed);
    }

    pub(crate) fn next_camera(&mut self, seat: Seat, settings: &mut Settings) {
        let (out, view) = (self.out_car(seat), &mut self.seats[seat.index()]);
        let (mode, modes) = match out {
            _ if self.own_cars.is_empty() => (&mut self.camera, cameras_in(self.info.mode(), self.cameras)),
            Some((own, _)) => return view.toggle_watching(own),
            None if has_ball_camera(self.info.mode()) => return view.is_on_the_ball ^= true,
            None => (settings.camera_in_mut(seat), DRIVING_CAMERAS.to_vec()),
        };
        *mode = next_of(&modes, *mode);
    }

    /// The frame of a goal's replay, and whom it follows. A camera that is being flown is left alone.
    fn goal_again(&self) -> Option<(&RaceFrame, CarId)> {
        let is_flying = self.own_cars.is_empty() && self.camera == CameraMode::Free;
        let (frame, scorer) = self.goal_replay.shown.as_ref().filter(|_| !self.is_over && !is_flying)?;
        Some((frame, scorer.unwrap_or(self.director.followed)))
    }

    /// `None` unless several drive here.
    pub(crate) fn panes(&self, settings: &Settings) -> Option<Panes> {
        let panes = Panes { drivers: self.own_cars.len(), side_by_side: settings.split.side_by_side };
        (panes.drivers > 1 && !self.is_over).then_some(panes)
    }

    pub(crate) fn backdrop(&self, settings: &Settings) -> Backdrop<'_> {
        let shots = self.shots(settings);
        match (shots.first(), self.panes(settings)) {
            (None, _) => Backdrop::Loading(Some(&self.info)),
            (Some(shot), None) => Backdrop::Race(*shot),
            (Some(_), Some(panes)) => Backdrop::Split(panes, shots),
        }
    }

    /// One for each shot that the window has drawn. `driver` is asked for each seat that has a car.
    pub(crate) fn huds<'a>(
        &'a self,
        settings: &Settings,
        window: &FrameInfo<'a>,
        driver: impl Fn(Seat) -> Option<hud::Driver<'a>>,
    ) -> Vec<Hud<'a>> {
        let drawn = Seat::all().zip(self.shots(settings)).zip(window.cameras);
        let huds = drawn.map(|((seat, shot), camera)| {
            let Shot { info, frame, followed, .. } = shot;
            let driver = (seat.index() < self.own_cars.len()).then(|| driver(seat)).flatten();
            let driver = driver.map(|mut driver| {
                driver.legends = driver.legends.with(info.race.rules().into());
                driver.legends.has_two_keys = settings.driver_in(seat).two_keys;
                driver
            });
            let (driver, showing) = match (self.goal_again().and(self.frame.as_ref()), driver) {
                (Some(live), _) => (None, Showing::GoalAgain(live)),
                (None, Some(driver)) if self.seats[seat.index()].watching.is_some() => {
                    (None, Showing::Others(driver.legends))
                }
                (None, driver) => (driver, Showing::Match),
            };
            Hud {
                info,
                frame,
                followed,
                camera,
                units: settings.view.units,
                instruments: shot.instruments(),
                pace_notes: settings.view.pace_notes,
                driver,
                showing,
            }
        });
        huds.collect()
    }

    /// One for each seat, once there is a frame. Three leave a quarter free, which shows the leader.
    fn shots(&self, settings: &Settings) -> Vec<Shot<'_>> {
        let Some(frame) = &self.frame else { return Vec::new() };
        let shot = |seat: Seat, followed, mode| Shot {
            info: &self.info,
            frame,
            followed,
            mode,
            controls: self.seats[seat.index()].controls,
            braking_line: settings.view.braking_line && mode != CameraMode::Tv && !self.own_cars.is_empty(),
        };
        let mut shots = if self.is_over || self.own_cars.is_empty() {
            vec![shot(
                Seat::FIRST,
                self.director.followed,
                if self.is_over { CameraMode::Tv } else { self.camera },
            )]
        } else {
            let own = Seat::all().zip(&self.own_cars).map(|(seat, &car)| match self.seats[seat.index()] {
                SeatView { watching: Some(director), .. } => shot(seat, director.followed, CameraMode::Tv),
                _ if self.has_finished(car) => shot(seat, car, CameraMode::Tv),
                SeatView { is_on_the_ball: true, .. } => shot(seat, car, CameraMode::Ball),
                _ => shot(seat, car, settings.camera_in(seat)),
            });
            let leader = watching::cars(frame).first().copied().filter(|_| self.own_cars.len() == 3);
            own.chain(leader.map(|leader| shot(Seat::FIRST, leader, CameraMode::Tv))).collect()
        };
        if let Some((frame, followed)) = self.goal_again() {
            let (mode, controls) = (CameraMode::Tv, CameraControls::default());
            shots.fill(Shot { info: &self.info, frame, followed, mode, controls, braking_line: false });
        }
        shots
    }
}

pub(crate) fn camera_controls(input: Option<SeatInput>, view: &View) -> CameraControls {
    let value = |control| input.map_or(0.0, |input| input.value(control));
    let axis = |less, more| value(more) - value(less);
    CameraControls {
        look_back: value(Control::LookBack) > 0.0,
        shake: view.shake,
        mirror: view.mirror,
        in_miles: view.units == Units::Imperial,
        fov_offset: f32::from(view.field_of_view).to_radians(),
        movement: Vec3::new(
            0.0,
            axis(Control::ShiftDown, Control::ShiftUp),
            axis(Control::Brake, Control::Throttle),
        ),
        turn: Vec2::new(
            axis(Control::SteerLeft, Control::SteerRight),
            axis(Control::LookBack, Control::Reset),
        ),
        fast: value(Control::Handbrake) > 0.0,
    }
}

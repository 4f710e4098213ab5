//! A race on the screen, wherever its frames come from: whom the cameras follow, how, and with which HUD.

use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::{Vec2, Vec3};
use hairpin_input::{Control, SeatInput, Source};
use hairpin_room::{RaceFrame, RaceInfo, Seat};
use hairpin_scene::camera::{CameraControls, CameraMode, watching};
use hairpin_sim::{CarId, Input};

use crate::flow::{Backdrop, FrameInfo, Shot};
use crate::hud::{self, Hud};
use crate::settings::{Settings, View};
use crate::ui::panes::Panes;

/// The cameras that the Camera control goes through. A race with no car of one's own opens on the first.
pub(crate) const DRIVING_CAMERAS: [CameraMode; 3] = [CameraMode::Chase, CameraMode::Bonnet, CameraMode::High];
pub(crate) const WATCHING_CAMERAS: [CameraMode; 5] =
    [CameraMode::Tv, CameraMode::Chase, CameraMode::Bonnet, CameraMode::High, CameraMode::Free];
pub(crate) const REPLAY_CAMERAS: [CameraMode; 6] = [
    CameraMode::Tv,
    CameraMode::Chase,
    CameraMode::Bonnet,
    CameraMode::High,
    CameraMode::Orbit,
    CameraMode::Free,
];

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

pub(crate) struct RaceView {
    info: Arc<RaceInfo>,
    has_started: bool,
    frame: Option<RaceFrame>,
    own_cars: Vec<CarId>,
    pub(crate) followed: CarId,
    /// The camera while the player has no car. A driver's is one of their settings.
    pub(crate) camera: CameraMode,
    cameras: &'static [CameraMode],
    camera_controls: [CameraControls; Seat::COUNT],
    /// It is only the backdrop of its results, and so has one TV camera.
    pub(crate) is_over: bool,
}

impl RaceView {
    /// `followed` and `cameras` are for as long as the player has no car.
    pub(crate) fn new(info: Arc<RaceInfo>, followed: CarId, cameras: &'static [CameraMode]) -> Self {
        Self {
            info,
            has_started: false,
            frame: None,
            own_cars: Vec::new(),
            followed,
            camera: cameras[0],
            cameras,
            camera_controls: Default::default(),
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
        self.own_cars.iter().any(|&car| !self.has_finished(car))
    }

    fn has_finished(&self, car: CarId) -> bool {
        let progress = self.frame.as_ref().and_then(|frame| frame.progress.get(car.index()));
        progress.is_some_and(|progress| progress.finished)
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
            let input = device_of(seat).map(|device| window.controls.of(device));
            source.set_input(seat, input.map(SeatInput::input).unwrap_or_default());
            self.camera_controls[seat.index()] = camera_controls(input, &settings.view);
            if input.is_some_and(|input| input.pressed(Control::Camera)) {
                self.next_camera(seat, settings);
            }
        }
        if let Some(frame) = source.frame(window.now) {
            self.frame = Some(frame);
            source.own_cars().clone_into(&mut self.own_cars);
            self.followed = self.own_cars.first().copied().unwrap_or(self.followed);
        }
    }

    pub(crate) fn next_camera(&mut self, seat: Seat, settings: &mut Settings) {
        let (mode, modes) = match self.own_cars.is_empty() {
            true => (&mut self.camera, self.cameras),
            false => (settings.camera_in_mut(seat), &DRIVING_CAMERAS[..]),
        };
        let next = modes.iter().position(|listed| listed == mode).map_or(0, |index| index + 1);
        *mode = modes[next % modes.len()];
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
        let huds = drawn.map(|((seat, Shot { info, frame, followed, .. }), camera)| {
            let driver = (seat.index() < self.own_cars.len()).then(|| driver(seat)).flatten();
            Hud {
                info,
                frame,
                followed,
                camera,
                units: settings.view.units,
                pace_notes: settings.view.pace_notes,
                driver,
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
            controls: self.camera_controls[seat.index()],
            braking_line: settings.view.braking_line && mode != CameraMode::Tv && !self.own_cars.is_empty(),
        };
        if self.is_over || self.own_cars.is_empty() {
            return vec![shot(
                Seat::FIRST,
                self.followed,
                if self.is_over { CameraMode::Tv } else { self.camera },
            )];
        }
        let own = Seat::all().zip(&self.own_cars).map(|(seat, &car)| {
            shot(seat, car, if self.has_finished(car) { CameraMode::Tv } else { settings.camera_in(seat) })
        });
        let leader = watching::cars(frame).first().copied().filter(|_| self.own_cars.len() == 3);
        own.chain(leader.map(|leader| shot(Seat::FIRST, leader, CameraMode::Tv))).collect()
    }
}

fn camera_controls(input: Option<SeatInput>, view: &View) -> CameraControls {
    let value = |control| input.map_or(0.0, |input| input.value(control));
    let axis = |less, more| value(more) - value(less);
    CameraControls {
        look_back: value(Control::LookBack) > 0.0,
        shake: view.shake,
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

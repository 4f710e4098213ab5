//! This window's part in one race: the players' records, whom the cameras follow, and how.

use std::sync::Arc;

use glam::{Vec2, Vec3};
use hairpin_input::{Control, SeatInput};
use hairpin_room::{Entrant, RaceFrame, RaceInfo, RaceResults, Seat};
use hairpin_scene::camera::{CameraControls, CameraMode, watching};
use hairpin_sim::{CarId, Direction, Millis};

use super::Shot;
use super::player::Player;
use crate::settings::{Course, Holder, Settings, View};
use crate::ui::screens::race::WATCHING_CAMERAS;
use crate::ui::screens::settings::DRIVING_CAMERAS;

pub(super) struct Race {
    pub(super) info: Arc<RaceInfo>,
    pub(super) frame: Option<RaceFrame>,
    /// Both by [`Seat`].
    own_cars: Vec<CarId>,
    attempts: Vec<Attempt>,
    pub(super) is_first: bool,
    pub(super) followed: CarId,
    /// The camera of a player who has no car. A driver's is one of their settings.
    pub(super) watching: CameraMode,
    camera_controls: [CameraControls; Seat::COUNT],
    /// The room has been told that this window can draw it.
    pub(super) announced: bool,
}

/// One driver's try at their record, in one model of car.
struct Attempt {
    holder: Holder,
    course: Course,
    car_name: String,
    /// Their best lap here before it.
    record: Option<Millis>,
}

impl Race {
    pub(super) fn new(info: Arc<RaceInfo>, own_cars: &[CarId], player: &Player) -> Self {
        let first_person = info.entrants.iter().position(|entrant| !entrant.is_ai).unwrap_or(0);
        let mut race = Self {
            is_first: !player.settings.value.learnt.has_raced,
            followed: CarId(first_person as u16),
            watching: WATCHING_CAMERAS[0],
            info: info.clone(),
            frame: None,
            own_cars: Vec::new(),
            attempts: Vec::new(),
            camera_controls: Default::default(),
            announced: false,
        };
        race.take_cars(own_cars, &info.entrants, player);
        race
    }

    /// In a track day they are given after it has begun, and can be swapped for others.
    fn take_cars(&mut self, own_cars: &[CarId], entrants: &[Entrant], player: &Player) {
        self.own_cars = own_cars.to_vec();
        let Some(&car) = own_cars.first() else { return };
        self.followed = car;
        let reverse = self.info.track.direction() == Direction::Reverse;
        for (seat, own) in own_cars.iter().map_while(|car| entrants.get(car.index())).enumerate() {
            let earlier = self.attempts.get(seat);
            if earlier.is_some_and(|attempt| attempt.course.car == own.model_id) {
                continue;
            }
            let holder = earlier.map(|attempt| attempt.holder.clone());
            let Some(holder) = holder.or_else(|| player.holders(own_cars.len()).into_iter().nth(seat)) else {
                return;
            };
            let course = Course { track: self.info.track_id.clone(), reverse, car: own.model_id.clone() };
            let (record, car_name) = (player.records.value.best(&holder, &course), own.model.name.clone());
            let replaced = seat..self.attempts.len().min(seat + 1);
            self.attempts.splice(replaced, [Attempt { holder, course, car_name, record }]);
        }
    }

    /// A driver's best lap here before this race.
    pub(super) fn record_in(&self, seat: Seat) -> Option<Millis> {
        self.attempts.get(seat.index())?.record
    }

    /// Everyone at this window who has a car.
    pub(super) fn has_finished(&self) -> bool {
        self.own_cars.iter().all(|&car| self.is_past_the_flag(car))
    }

    fn is_past_the_flag(&self, car: CarId) -> bool {
        let progress = self.frame.as_ref().and_then(|frame| frame.progress.get(car.index()));
        progress.is_some_and(|progress| progress.finished)
    }

    pub(super) fn advance(&mut self, frame: RaceFrame, own_cars: &[CarId], player: &mut Player) {
        // After a change of host, a track day's car can be missing until it has been sent out again.
        if self.info.mode().is_open() && own_cars.first().is_some_and(|&car| frame.car(car).is_none()) {
            return;
        }
        self.take_cars(own_cars, &frame.entrants, player);
        for (car, attempt) in self.own_cars.iter().zip(&self.attempts) {
            self.keep(
                attempt,
                frame.progress.get(car.index()).and_then(|progress| progress.best_lap),
                player,
            );
        }
        if self.own_cars.is_empty() {
            self.followed = watching::follow(&frame, self.followed);
        }
        self.frame = Some(frame);
    }

    /// The last frame that was drawn may be from just before the last car's last lap ended.
    pub(super) fn end(&self, results: &RaceResults, player: &mut Player) {
        for (car, attempt) in self.own_cars.iter().zip(&self.attempts) {
            let own = results.rows.iter().find(|row| row.standing.car == *car);
            let own = own.filter(|row| row.entrant.model_id == attempt.course.car);
            self.keep(attempt, own.and_then(|row| row.standing.best_lap), player);
        }
    }

    fn keep(&self, attempt: &Attempt, best_lap: Option<Millis>, player: &mut Player) {
        if let Some(lap) = best_lap {
            let names = [self.info.track.name(), &attempt.car_name];
            player.records.value.offer(&attempt.holder, &attempt.course, names, lap);
            player.settings.value.learnt.has_raced = true;
        }
    }

    /// `hands` is `None` while a menu has them.
    pub(super) fn work_camera(&mut self, seat: Seat, hands: Option<SeatInput>, settings: &mut Settings) {
        self.camera_controls[seat.index()] = camera_controls(hands, &settings.view);
        if hands.is_some_and(|hands| hands.pressed(Control::Camera)) {
            let (mode, modes) = match self.own_cars.is_empty() {
                false => (settings.camera_in_mut(seat), &DRIVING_CAMERAS[..]),
                true => (&mut self.watching, &WATCHING_CAMERAS[..]),
            };
            next_camera(mode, modes);
        }
    }

    /// One for each seat, once there is a frame. Three leave a quarter free, which shows the leader.
    pub(super) fn shots(&self, settings: &Settings, is_over: bool) -> Vec<Shot<'_>> {
        let Some(frame) = &self.frame else { return Vec::new() };
        let shot = |seat: Seat, followed, mode| Shot {
            info: &self.info,
            frame,
            followed,
            mode,
            controls: self.camera_controls[seat.index()],
            braking_line: settings.view.braking_line && mode != CameraMode::Tv && !self.own_cars.is_empty(),
        };
        if is_over || self.own_cars.is_empty() {
            return vec![shot(
                Seat::FIRST,
                self.followed,
                if is_over { CameraMode::Tv } else { self.watching },
            )];
        }
        let own = Seat::all().zip(&self.own_cars).map(|(seat, &car)| {
            shot(
                seat,
                car,
                if self.is_past_the_flag(car) { CameraMode::Tv } else { settings.camera_in(seat) },
            )
        });
        let leader = watching::cars(frame).first().copied().filter(|_| self.own_cars.len() == 3);
        own.chain(leader.map(|leader| shot(Seat::FIRST, leader, CameraMode::Tv))).collect()
    }
}

pub(super) fn next_camera(mode: &mut CameraMode, modes: &[CameraMode]) {
    let next = modes.iter().position(|listed| listed == mode).map_or(0, |index| index + 1);
    *mode = modes[next % modes.len()];
}

/// `hands` is `None` while a menu has them.
pub(super) fn camera_controls(hands: Option<SeatInput>, view: &View) -> CameraControls {
    let value = |control| hands.map_or(0.0, |hands| hands.value(control));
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

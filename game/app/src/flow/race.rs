//! The player's part in one race: their records, whom the camera follows, and how.

use std::sync::Arc;

use glam::{Vec2, Vec3};
use hairpin_room::{RaceFrame, RaceInfo, RaceResults};
use hairpin_sim::{CarId, Direction, Millis};

use super::Shot;
use super::player::Player;
use crate::camera::{CameraControls, CameraMode};
use crate::controls::{Control, Controls};
use crate::settings::{Course, View};
use crate::ui::screens::race::WATCHING_CAMERAS;
use crate::ui::screens::settings::DRIVING_CAMERAS;

pub(super) struct Race {
    pub(super) info: Arc<RaceInfo>,
    pub(super) frame: Option<RaceFrame>,
    own_car: Option<CarId>,
    course: Option<Course>,
    /// The player's best lap here before this race.
    pub(super) record: Option<Millis>,
    pub(super) is_first: bool,
    pub(super) followed: CarId,
    /// The camera of a player who has no car. A driver's is one of their settings.
    pub(super) watching: CameraMode,
    camera_controls: CameraControls,
    /// The room has been told that this window can draw it.
    pub(super) announced: bool,
}

impl Race {
    pub(super) fn new(info: Arc<RaceInfo>, own_car: Option<CarId>, player: &Player) -> Self {
        let course = own_car.and_then(|car| info.entrants.get(car.index())).map(|entrant| Course {
            track: info.track_id.clone(),
            reverse: info.track.direction() == Direction::Reverse,
            car: entrant.model_id.clone(),
        });
        let first_person = info.entrants.iter().position(|entrant| !entrant.is_ai).unwrap_or(0);
        Self {
            record: course.as_ref().and_then(|course| player.records.value.best(course)),
            is_first: !player.settings.value.learnt.has_raced,
            followed: own_car.unwrap_or(CarId(first_person as u16)),
            watching: WATCHING_CAMERAS[0].0,
            info,
            frame: None,
            own_car,
            course,
            camera_controls: CameraControls::default(),
            announced: false,
        }
    }

    pub(super) fn has_finished(&self) -> bool {
        let progress =
            self.own_car.zip(self.frame.as_ref()).and_then(|(car, frame)| frame.progress.get(car.index()));
        progress.is_some_and(|progress| progress.finished)
    }

    pub(super) fn advance(&mut self, frame: RaceFrame, player: &mut Player) {
        if let Some(progress) = self.own_car.and_then(|car| frame.progress.get(car.index())) {
            self.keep(progress.best_lap, player);
        }
        let has_left = frame.cars.get(self.followed.index()).is_none_or(|car| car.retired);
        if let Some(leader) = frame.standings.first().filter(|_| has_left && self.own_car.is_none()) {
            self.followed = leader.car;
        }
        self.frame = Some(frame);
    }

    /// The last frame that was drawn may be from just before the last car's last lap ended.
    pub(super) fn end(&self, results: &RaceResults, player: &mut Player) {
        let own = results.rows.iter().find(|row| Some(row.standing.car) == self.own_car);
        self.keep(own.and_then(|row| row.standing.best_lap), player);
    }

    fn keep(&self, best_lap: Option<Millis>, player: &mut Player) {
        if let Some((course, lap)) = self.course.as_ref().zip(best_lap) {
            player.records.value.offer(course, lap);
            player.settings.value.learnt.has_raced = true;
        }
    }

    /// `controls` is `None` while a menu has them.
    pub(super) fn work_camera(&mut self, controls: Option<&Controls>, pressed: &[Control], view: &mut View) {
        let value = |control| controls.map_or(0.0, |controls| controls.value(control));
        let axis = |less, more| value(more) - value(less);
        self.camera_controls = CameraControls {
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
        };
        if controls.is_some() && pressed.contains(&Control::Camera) {
            let (mode, modes) = match self.own_car {
                Some(_) => (&mut view.camera, &DRIVING_CAMERAS[..]),
                None => (&mut self.watching, &WATCHING_CAMERAS[..]),
            };
            let next = modes.iter().position(|(listed, _)| listed == mode).map_or(0, |index| index + 1);
            *mode = modes[next % modes.len()].0;
        }
    }

    pub(super) fn shot(&self, view: &View, is_over: bool) -> Option<Shot<'_>> {
        let mode = match self.own_car {
            _ if is_over || self.has_finished() => CameraMode::Tv,
            None => self.watching,
            Some(_) => view.camera,
        };
        let frame = self.frame.as_ref()?;
        Some(Shot { info: &self.info, frame, followed: self.followed, mode, controls: self.camera_controls })
    }
}

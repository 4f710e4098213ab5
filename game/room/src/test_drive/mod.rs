//! A drive on a track that is being built: from any place, with no countdown, and on through changes to the track.

mod friends;
mod pose;
#[cfg(test)]
mod tests;
mod tyre_marks;

use std::sync::Arc;

use glam::Vec3;
use hairpin_netcode::{PlayerId, TickEvent};
use hairpin_sim::{
    Aids, CarId, CarState, Entities, HandsOffLimiter, Input, Millis, Progress, Race, RaceState, Rules,
    TICK_SECONDS, Track,
};

pub use self::friends::Friend;
use self::friends::Friends;
pub use self::pose::DriverPose;
pub use self::tyre_marks::{TyreMarks, TyrePrint};
use crate::game::setup::{DrivenBy, Setup, Starter};
use crate::game::{Hairpin, MatchEvent};
use crate::{CarChoice, LocalMatch, Mode, Profile, RaceFrame, RaceInfo, RoomError, Seat, TrackChoice};

/// Its owner steps it. It has no thread and no clock, and lasts from one drive to the next.
pub struct TestDrive {
    race: LocalMatch,
    /// None between two drives.
    drive: Option<Drive>,
    /// Since it was made, and since the last tick.
    seconds: f64,
    behind: f32,
    marks: TyreMarks,
    friends: Friends,
    /// The best clean lap that was driven wholly on this shape of the track.
    best_lap: Option<(Millis, CarChoice)>,
    last_lap: Option<Millis>,
}

struct Drive {
    from: Vec3,
    limiter: HandsOffLimiter,
    /// It has set off from a sprint's grid, and has kept to the course since.
    is_a_run: bool,
    /// There its clock starts with the first touch of a pedal.
    is_waiting: bool,
    /// The track has changed during this lap.
    is_mixed: bool,
}

impl TestDrive {
    /// The driver's car. Those of friends come after it.
    pub const CAR: CarId = CarId(0);

    /// The race for one version of a track. Slow, since it finds the racing line.
    pub fn prepare(track: Arc<Track>, profile: &Profile) -> Result<Arc<RaceInfo>, RoomError> {
        let Profile { name, colour, livery, aids, car } = profile.clone();
        let car = CarChoice::built_in(&car).unwrap_or_default();
        let rules = Rules { mode: Mode::TimeTrial, laps: 0, collisions: false, ..Rules::default() };
        let by = DrivenBy::Player(PlayerId(0), Seat::FIRST);
        let driver = Starter {
            by,
            name,
            colour,
            livery,
            number: profile.paintwork().number,
            model: 0,
            aids,
            points: 0,
            team: None,
            handicap: 0,
        };
        let direction = track.direction();
        let race = Race::new(track, vec![Arc::new(car.spec()?)], rules);
        race.prepare([]);
        race.track().arena();
        // Nothing is sent or recorded, so nothing builds the track again from this.
        let track = TrackChoice::of_file("".into());
        let setup =
            Setup { track, direction, rules, models: vec![car], grid: vec![driver], is_qualifying: false };
        RaceInfo::new(race, &Arc::new(setup)).map(Arc::new)
    }

    /// `info` is [prepared](Self::prepare).
    pub fn new(info: Arc<RaceInfo>) -> Self {
        Self {
            race: LocalMatch::of(Hairpin::of(info)),
            drive: None,
            seconds: 0.0,
            behind: 0.0,
            marks: TyreMarks::default(),
            friends: Friends::default(),
            best_lap: None,
            last_lap: None,
        }
    }

    pub fn info(&self) -> &Arc<RaceInfo> {
        self.race.info()
    }

    pub fn marks(&self) -> &TyreMarks {
        &self.marks
    }

    pub fn is_driving(&self) -> bool {
        self.drive.is_some()
    }

    /// Since the track last changed its shape.
    pub fn best_lap(&self) -> Option<&(Millis, CarChoice)> {
        self.best_lap.as_ref()
    }

    /// Puts another version of the track under the car, which keeps its pose and its speed.
    pub fn change_track(&mut self, info: Arc<RaceInfo>, has_new_shape: bool) {
        let earlier = self.race.change_info(info.clone());
        if has_new_shape {
            self.best_lap = None;
            self.marks.ground_has_changed();
        }
        let is_same_road = Arc::ptr_eq(info.track.road(), earlier.track.road());
        let (Some(car), Some(drive)) = (self.race.state.objects().car(Self::CAR), &mut self.drive) else {
            return;
        };
        if drive.is_waiting || info.setup.models != earlier.setup.models {
            return self.restart();
        }
        (drive.is_mixed, drive.is_a_run) = (drive.is_mixed || has_new_shape, drive.is_a_run && is_same_road);
        let state = if is_same_road { (**self.race.state.shared()).clone() } else { self.new_state() };
        self.race.go_on_from(state, info.race.carried_over(&earlier.race, car));
    }

    /// Along the road if `place` is on or near one, and otherwise towards the nearest.
    pub fn drive_from(&mut self, place: Vec3) {
        let car = self.info().race.car_at(Self::CAR, self.info().setup.grid[0].entry(), place);
        self.race.go_on_from(self.new_state(), car);
        self.race.stand_still();
        self.marks.lift();
        let is_a_run = !self.info().track.road().is_loop() && !self.progress().spoiled;
        let limiter = HandsOffLimiter::default();
        self.drive = Some(Drive { from: place, limiter, is_a_run, is_waiting: is_a_run, is_mixed: false });
        (self.behind, self.last_lap) = (0.0, None);
    }

    /// Goes back to where the drive began.
    pub fn restart(&mut self) {
        if let Some(from) = self.drive.as_ref().map(|drive| drive.from) {
            self.drive_from(from);
        }
    }

    /// Every prop goes back to its place.
    pub fn stop(&mut self) {
        if let Some(car) = self.drive.take().and(self.car()).cloned() {
            self.race.go_on_from(self.new_state(), car);
        }
    }

    /// Call it once a frame, also between drives.
    pub fn advance(&mut self, seconds: f32, input: Input, aids: Aids) {
        self.seconds += f64::from(seconds);
        self.marks.settle(self.race.info().track.world().terrain());
        let Some(drive) = &mut self.drive else { return };
        drive.is_waiting &= input.throttle == 0 && input.brake == 0;
        self.behind += if drive.is_waiting { 0.0 } else { seconds };
        while self.behind >= TICK_SECONDS {
            self.behind -= TICK_SECONDS;
            self.step(input, aids);
        }
    }

    fn step(&mut self, input: Input, aids: Aids) {
        let (before, info) = (self.progress(), self.info().clone());
        let (Some(car), Some(drive)) = (self.race.state.objects().car(Self::CAR), &mut self.drive) else {
            return;
        };
        let input = drive.limiter.apply(&info.race, self.race.state.shared(), car, input);
        let event =
            (car.aids() != aids).then_some(TickEvent::Game(MatchEvent::Aids { car: Self::CAR, aids }));
        self.race.step_with(event.as_slice(), |_, _, _| input);
        self.marks.follow(&self.race.telemetry()[Self::CAR.index()], info.track.world().terrain());

        let (now, state) = (self.progress(), self.new_state());
        let (Some(car), Some(drive)) = (self.race.state.objects().car(Self::CAR), &mut self.drive) else {
            return;
        };
        // A builder may leave the course to try something, and must not be sent back for it.
        if now.missed_gate {
            drive.is_a_run = false;
            return self.race.go_on_from(state, info.race.rejoined(car));
        }
        let is_loop = info.track.road().is_loop();
        let has_ended = now.finished && !before.finished && drive.is_a_run || is_loop && now.lap > before.lap;
        if let Some(time) = now.last_lap.filter(|_| has_ended) {
            self.last_lap = Some(time);
            // A cut right at the line shows only in that the lap did not become the best.
            let is_clean = !before.spoiled && now.best_lap.is_some_and(|best| best <= time);
            if is_clean && !drive.is_mixed && self.best_lap.as_ref().is_none_or(|(best, _)| time < *best) {
                self.best_lap = Some((time, info.setup.models[0].clone()));
            }
        }
        drive.is_mixed &= !(has_ended || is_loop && now.lap_time == Millis(0));
    }

    /// Whether the lap clock runs, or has stopped at a sprint's finish.
    pub fn is_timed(&self) -> bool {
        let (progress, track) = (self.progress(), &self.info().track);
        let is_lapping = track.road().is_loop() && (progress.lap_time > Millis(0) || progress.lap > 1);
        self.drive.as_ref().is_some_and(|drive| track.route().is_some() && (drive.is_a_run || is_lapping))
    }

    pub fn pose(&self) -> Option<DriverPose> {
        let car = self.drive.as_ref().and(self.race.telemetry().first())?;
        let steer = car.wheels[0].steer_angle;
        Some(DriverPose { position: car.position, rotation: car.rotation, velocity: car.velocity, steer })
    }

    /// Between two drives the player's own car is `retired`.
    pub fn frame<'a>(&mut self, friends: impl Iterator<Item = Friend<'a>>) -> RaceFrame {
        let mut frame = self.race.frame(self.behind / TICK_SECONDS);
        frame.seconds = self.seconds;
        frame.cars[Self::CAR.index()].retired = self.drive.is_none();
        let progress = &mut frame.progress[Self::CAR.index()];
        let best_lap = self.best_lap.as_ref().map(|(time, _)| *time);
        if progress.best_lap != best_lap {
            // The car's own is of another drive or another shape, and so are its splits.
            (progress.best_sectors, progress.gap_to_best) = Default::default();
        }
        (progress.best_lap, progress.last_lap) = (best_lap, self.last_lap);
        self.friends.add_to(&mut frame, self.race.info(), friends);
        frame
    }

    /// Its tick goes on from the last one's, so that no impact is heard twice.
    fn new_state(&self) -> RaceState {
        RaceState::starting_at(self.race.tick())
    }

    fn car(&self) -> Option<&CarState> {
        self.race.state.objects().car(Self::CAR)
    }

    fn progress(&self) -> Progress {
        self.car().map(|car| self.info().race.progress(self.race.state.shared(), car)).unwrap_or_default()
    }
}

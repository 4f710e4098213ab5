//! A lesson that has been loaded, and is driven again and again: by the instructor to show it, and by the player.

use std::sync::Arc;

use glam::Vec3;
use hairpin_room::{Exercise, Medal, Profile, RaceFrame, RaceInfo, RoomError};
use hairpin_sim::{Aids, CarChange, Input, Millis, TICK_SECONDS};

use crate::coach::{self, Prompt};
use crate::drive::Drive;
use crate::drivers::Instructor;
use crate::trace::{Trace, seconds};
use crate::{Lesson, Verdict, judge};

/// The ghost is drawn this many seconds ahead of its own time, so that it can be followed.
const HEAD_START: f32 = 0.7;
/// A prompt stays for this many seconds, unless an urgent one follows.
const SHORTEST_PROMPT: f32 = 0.25;

/// Its owner steps it. It has no thread and no clock, and a restart builds nothing.
pub struct Practice {
    pub(crate) drive: Drive,
    pub(crate) ghost: Trace,
    /// While the lesson is being shown.
    instructor: Option<Instructor>,
    /// With the place in the trace at which it came.
    prompt: (Option<Prompt>, usize),
    verdict: Option<Verdict>,
    ticks_since_verdict: usize,
}

impl Practice {
    /// Slow, since it builds the track and has the instructor drive it. It begins by [showing](Self::show) the lesson.
    pub fn new(lesson: &'static Lesson, profile: &Profile) -> Result<Self, RoomError> {
        let mut drive = Drive::new(lesson, profile)?;
        let ghost = instruct(&mut drive);
        let mut practice =
            Self { drive, ghost, instructor: None, prompt: (None, 0), verdict: None, ticks_since_verdict: 0 };
        practice.show();
        Ok(practice)
    }

    pub fn lesson(&self) -> &'static Lesson {
        self.drive.lesson
    }

    pub fn info(&self) -> &Arc<RaceInfo> {
        self.drive.exercise.info()
    }

    /// Starts again, with the instructor at the wheel.
    pub fn show(&mut self) {
        self.restart(false);
        self.instructor = Some(Instructor::new(&self.drive));
    }

    /// Starts again, with the player at the wheel. Nothing moves until they press the throttle.
    pub fn restart(&mut self, has_corner_assist: bool) {
        self.drive.restart();
        let aids = Aids { corner_assist: has_corner_assist, ..self.lesson().aids() };
        self.drive.exercise.change_car(|car| car.apply(CarChange::Aids(aids)));
        (self.instructor, self.verdict, self.ticks_since_verdict) = (None, None, 0);
        self.prompt = (Some(Prompt::Go), 0);
    }

    pub fn is_waiting(&self) -> bool {
        self.instructor.is_none() && self.drive.trace.all().len() == 1
    }

    /// Advances by one tick. Returns the verdict in the tick in which it is reached.
    pub fn step(&mut self, input: Input) -> Option<Verdict> {
        if self.verdict.is_some() {
            self.drive.roll_out();
            self.ticks_since_verdict += 1;
            return None;
        }
        if self.is_waiting() && input.throttle == 0 {
            return None;
        }
        let input = self.instructor.as_mut().map_or(input, |instructor| instructor.input(&self.drive));
        self.drive.step(input);
        self.verdict = judge::outcome(&self.drive, &self.ghost).map(|outcome| match outcome {
            Ok(()) => self.graded(),
            Err(mistake) => Verdict::Failed(mistake),
        });
        let (now, next) = (
            self.drive.trace.all().len(),
            coach::prompt(&self.drive, &self.ghost, self.instructor.is_some()),
        );
        let (shown, since) = self.prompt;
        if next != shown && (next.is_some_and(Prompt::is_urgent) || seconds(now - since) >= SHORTEST_PROMPT) {
            self.prompt = (next, now);
        }
        self.verdict
    }

    fn graded(&self) -> Verdict {
        let time = self.time();
        let loss =
            (time > self.ghost.time()).then(|| judge::greatest_loss(&self.drive, &self.ghost)).flatten();
        match Medal::ALL.into_iter().rfind(|medal| time <= self.time_for(*medal)) {
            Some(medal) => Verdict::Passed { time, medal, loss },
            None => Verdict::TooSlow { time, loss },
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub fn seconds_since_verdict(&self) -> f32 {
        seconds(self.ticks_since_verdict)
    }

    pub fn prompt(&self) -> Option<Prompt> {
        self.prompt.0.filter(|_| self.verdict.is_none())
    }

    /// It stops at the verdict.
    pub fn time(&self) -> Millis {
        self.drive.trace.time()
    }

    /// Platinum is the ghost's own time. The others are rounded up to a tenth of a second.
    pub fn time_for(&self, medal: Medal) -> Millis {
        let (ghost, percent) = (self.ghost.time(), self.lesson().medals.get(medal as usize));
        percent.map_or(ghost, |percent| Millis((ghost.0 * percent / 100).next_multiple_of(100)))
    }

    /// Where the car has been so far, tick by tick, and whether it was braking there.
    pub fn path(&self) -> impl Iterator<Item = (Vec3, bool)> {
        self.drive.trace.path()
    }

    pub fn ghosts_path(&self) -> impl Iterator<Item = (Vec3, bool)> {
        self.ghost.path()
    }

    pub fn balls_path(&self) -> impl Iterator<Item = Vec3> {
        self.drive.trace.all().iter().filter_map(|moment| Some(moment.ball?.position))
    }

    /// The lesson between the tick before (`alpha` 0) and this one (1).
    pub fn frame(&self, alpha: f32) -> RaceFrame {
        let alpha = if self.is_waiting() { 1.0 } else { alpha };
        let driven = (self.time().seconds() - (1.0 - alpha) * TICK_SECONDS).max(0.0);
        let is_followed = self.instructor.is_none() && self.verdict.is_none();
        // It waits where it has come to a stop.
        let stopped = self.lesson().stop_between.map(|_| self.ghost.now().car);
        let ghost = self.ghost.car_at(driven + HEAD_START).or(stopped).filter(|_| is_followed);
        let mut frame = self.drive.exercise.frame(alpha, ghost);
        // The cameras would leave the car at the line, and come back at each restart.
        frame.progress[Exercise::CAR.index()].finished = false;
        frame.cars[Exercise::CAR.index()].ghost = self.instructor.is_some();
        frame
    }
}

/// The instructor's drive, which has only itself to be held against.
fn instruct(drive: &mut Drive) -> Trace {
    let mut instructor = Instructor::new(drive);
    while judge::outcome(drive, &drive.trace).is_none() {
        drive.step(instructor.input(drive));
    }
    drive.trace.clone()
}

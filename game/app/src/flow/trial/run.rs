//! A time trial that is being driven: its clock and its records.

use std::sync::Arc;
use std::time::Instant;

use hairpin_room::{Ghost, Lap, RaceFrame, Trial, TrialCourse};
use hairpin_sim::{Input, Millis, TICK_SECONDS};

use crate::flow::player::Player;
use crate::settings::{Course, Holder};

/// After a longer frame than this, as when the window is dragged, the trial does not hurry to catch up.
const LONGEST_FRAME_SECONDS: f32 = 0.5;

pub(super) struct Run {
    pub(super) trial: Trial,
    pub(super) frame: RaceFrame,
    holder: Holder,
    course: Course,
    /// The record's lap, or if that has no replay the best since the trial was started.
    pub(super) best: Option<Arc<Ghost>>,
    /// The record as it was before the last lap.
    pub(super) earlier_record: Option<Millis>,
    /// Through all restarts.
    pub(super) laps: Vec<Lap>,
    /// The window has built its scene.
    pub(super) ready: bool,
    pub(super) paused: bool,
    /// When it was last moved on, and the seconds from its last tick to then.
    clock: Option<Instant>,
    behind: f32,
}

impl Run {
    pub(super) fn new(mut trial: Trial, course: &TrialCourse, best: Option<Ghost>, player: &Player) -> Self {
        let (holder, course) = (player.holder(), Course::of(course));
        trial.record(player.replays.writer.clone());
        Self {
            frame: trial.frame(1.0),
            trial,
            best: best.map(Arc::new),
            earlier_record: player.records.value.best(&holder, &course),
            holder,
            course,
            laps: Vec::new(),
            ready: false,
            paused: false,
            clock: None,
            behind: 0.0,
        }
    }

    pub(super) fn is_running(&self) -> bool {
        self.ready && !self.paused
    }

    pub(super) fn advance(&mut self, now: Instant, input: Input, player: &mut Player) {
        let since = self.clock.take().unwrap_or(now);
        if self.is_running() {
            self.clock = Some(now);
            self.behind += now.saturating_duration_since(since).as_secs_f32().min(LONGEST_FRAME_SECONDS);
        }
        self.trial.set_aids(player.settings.value.driver.aids);
        while self.behind >= TICK_SECONDS {
            self.behind -= TICK_SECONDS;
            if let Some(lap) = self.trial.step(input) {
                self.end_lap(lap, player);
            }
        }
        self.frame = self.trial.frame(self.behind / TICK_SECONDS);
    }

    fn end_lap(&mut self, lap: Lap, player: &mut Player) {
        self.laps.push(lap);
        self.earlier_record = self.record(player);
        player.settings.value.learnt.has_raced = true;
        if !lap.counts {
            return;
        }
        let info = self.trial.info();
        let names = [info.track.name(), &info.race.spec(0).name];
        player.records.value.offer(&self.holder, &self.course, names, lap.time);
        self.best = self.best.iter().chain(self.trial.best_lap()).min_by_key(|ghost| ghost.time).cloned();
    }

    pub(super) fn record(&self, player: &Player) -> Option<Millis> {
        player.records.value.best(&self.holder, &self.course)
    }

    pub(super) fn restart(&mut self) {
        self.trial.restart();
        (self.frame, self.behind, self.paused) = (self.trial.frame(1.0), 0.0, false);
    }
}

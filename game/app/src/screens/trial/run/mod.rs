//! A time trial that is being driven, with its loading and its pause.

mod analysis;
pub(in crate::screens) mod chart;
pub(in crate::screens) mod next;
pub(in crate::screens) mod pause;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::Ui;
use hairpin_input::{Control, Source};
use hairpin_room::{Ghost, Lap, Mode, RaceFrame, Replay, RoomError, Seat, Trial, TrialCourse};
use hairpin_sim::{CarId, Input, TICK_SECONDS, TrackKind};
use hairpin_ui::{focus, t};

use self::chart::Chart;
use self::next::Next;
use crate::flow::{
    Activity, Backdrop, Context, FrameInfo, Player, RecordAttempt, Rival, Screen, ScreenGroup, Transition,
};
use crate::hud::{self, TrialHud};
use crate::job::Job;
use crate::race_view::{DRIVING_CAMERAS, FrameSource, FrameTimer, RaceView};
use crate::screens::{OpeningReplay, SettingsScreen};
use crate::settings::Course;
use crate::ui::time_to_beat::TimeToBeat;
use crate::ui::waiting;
use crate::wording::Worded;

/// After a sprint's finish the car rolls on for this long, and then the chart opens.
const ROLLING_OUT: Duration = Duration::from_secs(3);

/// A trial, and the lap that is its record.
type Loaded = Result<(Trial, Option<Ghost>), RoomError>;

/// It drives the course of [`Context::trial`], and loads it again whenever that changes.
#[derive(Default)]
pub(super) struct TrialRun {
    /// A run that there is goes on until this one is ready.
    loading: Option<(TrialCourse, Job<Loaded>)>,
    run: Option<Run>,
}

impl TrialRun {
    /// The run, once it is on the screen.
    fn shown(&self) -> Option<&Run> {
        self.run.as_ref().filter(|run| run.race.frame().is_some())
    }

    fn pause(&mut self) {
        if let Some(run) = self.run.as_mut().filter(|run| run.race.frame().is_some()) {
            run.frames.paused = true;
        }
    }

    /// Returns why the course could not be loaded.
    fn follow_course(&mut self, wanted: &TrialCourse, player: &Player) -> Option<RoomError> {
        let loading = self.loading.as_ref().map(|(course, _)| course);
        if loading.or(self.run.as_ref().map(|run| &run.course)) != Some(wanted) {
            self.loading = Some((wanted.clone(), load(wanted.clone(), player)));
        }
        let loaded = self.loading.as_ref()?.1.take()?;
        self.loading = None;
        loaded.map(|(trial, best)| self.run = Some(Run::new(trial, wanted.clone(), best, player))).err()
    }
}

fn load(course: TrialCourse, player: &Player) -> Job<Loaded> {
    let (profile, time_of_day) = (player.driver().profile(), player.settings.value.trial.time);
    let time = player.records.value.best(&player.holder(), &Course::of(&course));
    let record = time.and_then(|time| player.replays.find_lap(&Course::of(&course), time));
    let records = player.records.value.clone();
    Job::start(move || {
        let best = record.and_then(|(path, lap)| {
            let warn = |error: &_| {
                tracing::warn!("there is no ghost, since {} is unreadable: {error}", path.display())
            };
            Ghost::of(&Replay::open(&path).inspect_err(warn).ok()?, &lap)
        });
        // A release may have changed the track or the car since, and the player may have renamed the track.
        let mut best =
            best.filter(|best| records.is_same_course(&Course::of(&best.course), &Course::of(&course)));
        best.iter_mut().for_each(|best| best.course = course.clone());
        Ok((Trial::at(time_of_day, &course, &profile)?, best))
    })
}

impl Screen for TrialRun {
    fn name(&self) -> &'static str {
        self.shown().map_or("loading", |run| if run.frames.paused { "pause" } else { "race" })
    }

    fn activity(&self, _: &Context) -> Activity {
        self.shown().map_or(Activity::Menu, |run| {
            if run.frames.paused { Activity::Paused } else { Activity::Driving }
        })
    }

    fn group(&self) -> Option<ScreenGroup> {
        Some(ScreenGroup::Trial)
    }

    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        Some(self.run.as_ref().map_or(Backdrop::Loading(None), |run| run.race.backdrop(cx.settings())))
    }

    fn interrupt(&mut self, _: &mut Context) -> Transition {
        self.pause();
        Transition::Stay
    }

    fn update(&mut self, cx: &mut Context, frame: &FrameInfo, is_top: bool) -> Transition {
        if !is_top {
            self.pause();
        }
        let is_driving = self.activity(cx) == Activity::Driving;
        let Some(choice) = &mut cx.trial else { return Transition::Pop };
        if let Some(error) = self.follow_course(&choice.course, &cx.player) {
            if is_driving {
                cx.messages.mention(error.worded());
            } else {
                cx.messages.tell(t!("dialog-cannot-start"), error.worded());
            }
            let Some(run) = &self.run else { return Transition::Pop };
            choice.course = run.course.clone();
        }
        if let Some(run) = &mut self.run {
            run.update(cx, frame, is_top);
        }
        Transition::Stay
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Transition {
        match self.run.as_mut().filter(|run| run.race.frame().is_some()) {
            Some(run) if run.frames.paused => run.show_pause(ui, cx),
            Some(run) => {
                run.show_hud(ui, cx, frame);
                run.frames.paused = focus::back(ui);
                Transition::Stay
            }
            None => {
                let Some(choice) = &cx.trial else { return Transition::Pop };
                let track = cx.catalogue.track_name(&choice.course.track);
                Transition::pop_if(waiting::show(ui, &t!("time-trial"), &track))
            }
        }
    }
}

/// A trial's frames. It is stepped on the window's thread.
struct TrialFrames {
    trial: Trial,
    paused: bool,
    input: Input,
    timer: FrameTimer,
    /// The seconds since the last tick.
    behind: f32,
    /// Those that have ended since they were last taken.
    new_laps: Vec<Lap>,
}

impl TrialFrames {
    /// The race's info stays the same, so nothing is built again.
    fn restart(&mut self) {
        self.trial.restart();
        (self.behind, self.paused) = (0.0, false);
    }
}

impl FrameSource for TrialFrames {
    fn own_cars(&self) -> &[CarId] {
        &[Trial::CAR]
    }

    fn set_input(&mut self, seat: Seat, input: Input) {
        if seat == Seat::FIRST {
            self.input = input;
        }
    }

    fn frame(&mut self, now: Instant) -> Option<RaceFrame> {
        self.behind += self.timer.advance(now, !self.paused).as_secs_f32();
        while self.behind >= TICK_SECONDS {
            self.behind -= TICK_SECONDS;
            self.new_laps.extend(self.trial.step(self.input));
        }
        Some(self.trial.frame(self.behind / TICK_SECONDS))
    }
}

struct Run {
    course: TrialCourse,
    frames: TrialFrames,
    race: RaceView,
    /// Its `before` is the record as it was before the last lap.
    attempt: RecordAttempt,
    /// The record's lap, or if that has no replay the best since the trial was started.
    best: Option<Arc<Ghost>>,
    /// Through all restarts.
    laps: Vec<Lap>,
    /// The ghost that the last lap was driven against, and whether it was the player's own.
    chased: Option<(Arc<Ghost>, bool)>,
    /// Of the last lap. It is made when it is first shown.
    chart: Option<Chart>,
    chart_opens: Option<Instant>,
}

impl Run {
    fn new(mut trial: Trial, course: TrialCourse, best: Option<Ghost>, player: &Player) -> Self {
        trial.record(player.replays.writer.clone());
        let info = trial.info().clone();
        let (input, timer) = Default::default();
        Self {
            course,
            frames: TrialFrames { trial, paused: false, input, timer, behind: 0.0, new_laps: Vec::new() },
            attempt: RecordAttempt::new(player.holder(), &info, &info.entrants[Trial::CAR.index()], player),
            race: RaceView::new(info, Trial::CAR, &DRIVING_CAMERAS),
            best: best.map(Arc::new),
            laps: Vec::new(),
            chased: None,
            chart: None,
            chart_opens: None,
        }
    }

    fn has_finished(&self) -> bool {
        self.race.frame().is_some_and(|frame| frame.progress[Trial::CAR.index()].finished)
    }

    fn update(&mut self, cx: &mut Context, frame: &FrameInfo, is_top: bool) {
        self.choose_ghost(cx);
        self.frames.trial.set_aids(cx.settings().driver.aids);
        let is_running = !self.frames.paused;
        if (is_running || is_top && self.has_finished()) && frame.pressed.contains(&Control::Restart) {
            self.frames.restart();
        }
        let device_of = |seat| (is_running && seat == Seat::FIRST).then_some(Source::Everything);
        self.race.update(&mut self.frames, frame, device_of, cx.settings_mut());
        cx.player.count_distance(&self.race);
        let is_due = self.chart_opens.take_if(|opens| frame.now >= *opens || self.frames.paused).is_some();
        self.frames.paused |= is_due && self.has_finished();
        for lap in std::mem::take(&mut self.frames.new_laps) {
            self.chart_opens =
                (self.race.info().track.kind() == TrackKind::Sprint).then(|| frame.now + ROLLING_OUT);
            self.end_lap(lap, &mut cx.player);
            let is_first_to_beat = |target: &TimeToBeat| {
                lap.counts
                    && lap.time < target.time
                    && self.attempt.before.is_none_or(|best| best >= target.time)
            };
            if let Some(target) = self.time_to_beat(cx).filter(is_first_to_beat) {
                cx.messages.mention(t!("beat-notice", name = target.name));
            }
        }
    }

    fn time_to_beat(&self, cx: &Context) -> Option<TimeToBeat> {
        let target = cx.catalogue.track(&self.course.track).and_then(TimeToBeat::on);
        target.filter(|target| target.direction == self.course.direction && !self.course.wet)
    }

    fn choose_ghost(&mut self, cx: &Context) {
        let Some(choice) = &cx.trial else { return };
        let rival = choice.rival_on(&self.course);
        let chased = match rival {
            Rival::Friend => choice.friend_on(&self.course).cloned(),
            Rival::NextMedal => {
                let record = self.attempt.record(&cx.player);
                cx.medals.of(&self.course).medals().map(|set| set.ghost(set.next_after(record)).clone())
            }
            Rival::Best | Rival::Nobody => None,
        };
        let trial = &mut self.frames.trial;
        (trial.ghost, trial.shows_ghost) = (chased.or_else(|| self.best.clone()), rival != Rival::Nobody);
    }

    fn end_lap(&mut self, lap: Lap, player: &mut Player) {
        self.laps.push(lap);
        let is_own = |ghost| self.best.as_ref().is_some_and(|best| Arc::ptr_eq(best, ghost));
        self.chased = self.frames.trial.ghost.as_ref().map(|ghost| (ghost.clone(), is_own(ghost)));
        self.chart = None;
        player.career.value.note_played(Mode::TimeTrial, &self.race.info().track_id);
        self.attempt.before = self.attempt.record(player);
        player.settings.value.learnt.has_raced = true;
        if lap.counts {
            self.attempt.offer(lap.time, player);
            self.best =
                self.best.iter().chain(self.frames.trial.best_lap()).min_by_key(|ghost| ghost.time).cloned();
        }
    }

    fn show_hud(&self, ui: &mut Ui, cx: &Context, frame: &FrameInfo) {
        let driver = hud::Driver {
            legends: cx.player.legends(frame.controls),
            record: self.attempt.before,
            first_race: !cx.settings().learnt.has_raced,
        };
        let Some(&hud) = self.race.huds(cx.settings(), frame, |_| Some(driver)).first() else { return };
        let is_own = |ghost| self.best.as_ref().is_some_and(|best| Arc::ptr_eq(best, ghost));
        let author = self.time_to_beat(cx).map(|target| (target.label(&self.course), target.time));
        TrialHud {
            hud,
            lap: self.frames.trial.laps().len() + 1,
            record: self.attempt.record(&cx.player),
            medals: cx.medals.of(&self.course).medals(),
            author: author.as_ref().map(|(name, time)| (name.as_str(), *time)),
            ghost: self.frames.trial.ghost.as_ref().map(|ghost| (&**ghost, is_own(ghost))),
        }
        .show(ui);
    }

    /// A lap that had no ghost is compared with the next medal's, as soon as the AI has driven that.
    fn make_chart(&mut self, cx: &Context) {
        let Some(lap) = self.frames.trial.last_lap() else { return };
        if self.chased.is_none() {
            let targets = cx.medals.of(&self.course);
            self.chased =
                targets.medals().map(|set| (set.ghost(set.next_after(Some(lap.time))).clone(), false));
        }
        if self.chart.as_ref().is_none_or(|chart| chart.has_ghost() != self.chased.is_some()) {
            let ghost = self.chased.as_ref().map(|(ghost, is_own)| (&**ghost, *is_own));
            self.chart = Some(Chart::new(&self.race.info().track, self.laps.len(), lap, ghost));
        }
    }

    fn take(&mut self, next: Next, cx: &mut Context) {
        let Some(choice) = &mut cx.trial else { return };
        match next {
            Next::Chase(_) => {
                choice.rival = Rival::NextMedal;
                self.frames.restart();
            }
            Next::Course(course, _) => choice.choose(course, &mut cx.player.settings.value),
        }
    }

    fn show_pause(&mut self, ui: &mut Ui, cx: &mut Context) -> Transition {
        self.make_chart(cx);
        let next = Next::after(&self.course, cx).filter(|_| !self.laps.is_empty());
        let page = pause::View {
            laps: &self.laps,
            kind: self.race.info().track.kind(),
            has_finished: self.has_finished(),
            chart: self.chart.as_ref(),
            next: next.as_ref(),
            standing: &next::standing(&self.course, cx),
            units: cx.settings().view.units,
        };
        match page.show(ui) {
            Some(pause::Action::Next) => next.into_iter().for_each(|next| self.take(next, cx)),
            Some(pause::Action::Resume) => self.frames.paused = false,
            Some(pause::Action::Restart) => self.frames.restart(),
            Some(pause::Action::Watch) => {
                self.frames.trial.flush_recording();
                return Transition::push(OpeningReplay::of_last_race(self.race.info().clone(), cx, |_| true));
            }
            Some(pause::Action::Change) => return Transition::Pop,
            Some(pause::Action::Settings) => return Transition::push(SettingsScreen::new(cx)),
            Some(pause::Action::Leave) => cx.trial = None,
            None => {}
        }
        Transition::Stay
    }
}

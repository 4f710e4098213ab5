//! One lesson, from its loading through its briefing and each try to its verdict.

use std::time::Instant;

use egui::Ui;
use hairpin_input::{Control, Source};
use hairpin_room::{Exercise, Medal, RaceFrame, RoomError, Seat};
use hairpin_school::{Lesson, Practice, Verdict};
use hairpin_sim::{CarId, Input, Millis, TICK_SECONDS};
use hairpin_ui::focus::{self, Feedback};
use hairpin_ui::layout::hud_area;
use hairpin_ui::t;

use super::map::Paths;
use super::{briefing, pause, verdict};
use crate::flow::{Activity, Backdrop, Context, FrameInfo, Screen, Shot, Transition};
use crate::hud::{self, LessonHud};
use crate::job::Job;
use crate::race_view::{DRIVING_CAMERAS, FrameSource, FrameTimer, RaceView};
use crate::screens::SettingsScreen;
use crate::ui::waiting;
use crate::wording::Worded;

/// Seconds from the end of a drive to its verdict, so that the player sees what happened and has let go of the keys.
const VERDICT_DELAY: f32 = 0.8;
/// And to the ghost's showing it again.
const ENCORE_DELAY: f32 = 1.2;

/// What the player asks for in a briefing, a pause or a verdict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Drive,
    Resume,
    Watch,
    Next,
    Settings,
    Leave,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// The ghost drives behind it.
    Briefing,
    Driving,
    Paused,
    Verdict,
}

pub(super) struct LessonScreen {
    lesson: &'static Lesson,
    loading: Job<Result<Practice, RoomError>>,
    run: Option<Run>,
}

impl LessonScreen {
    pub(super) fn new(lesson: &'static Lesson, cx: &Context) -> Self {
        let profile = cx.player.driver().profile();
        Self { lesson, loading: Job::start(move || Practice::new(lesson, &profile)), run: None }
    }

    /// None until the lesson is on the screen.
    fn stage(&self) -> Option<Stage> {
        self.run.as_ref().filter(|run| run.race.frame().is_some()).map(|run| run.frames.stage)
    }

    fn pause(&mut self) {
        if let Some(run) = self.run.as_mut().filter(|run| run.frames.stage == Stage::Driving) {
            run.frames.stage = Stage::Paused;
        }
    }
}

impl Screen for LessonScreen {
    fn name(&self) -> &'static str {
        match self.stage() {
            None => "loading",
            Some(Stage::Briefing) => "briefing",
            Some(Stage::Driving) => "lesson",
            Some(Stage::Paused) => "pause",
            Some(Stage::Verdict) => "verdict",
        }
    }

    fn activity(&self, _: &Context) -> Activity {
        match self.stage() {
            Some(Stage::Driving) => Activity::Driving,
            Some(Stage::Paused) => Activity::Paused,
            _ => Activity::Menu,
        }
    }

    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        Some(match self.run.as_ref().map(|run| run.race.backdrop(cx.settings())) {
            Some(Backdrop::Race(shot)) => {
                Backdrop::Race(Shot { braking_line: self.lesson.shows_line, ..shot })
            }
            other => other.unwrap_or(Backdrop::Loading(None)),
        })
    }

    fn interrupt(&mut self, _: &mut Context) -> Transition {
        self.pause();
        Transition::Stay
    }

    fn update(&mut self, cx: &mut Context, frame: &FrameInfo, is_top: bool) -> Transition {
        match self.loading.take() {
            Some(Ok(practice)) => self.run = Some(Run::new(practice)),
            Some(Err(error)) => {
                cx.messages.tell(t!("dialog-cannot-start"), error.worded());
                return Transition::Pop;
            }
            None => {}
        }
        if !is_top {
            self.pause();
        }
        if let Some(run) = &mut self.run {
            run.update(cx, frame, is_top);
        }
        Transition::Stay
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Transition {
        let Some(run) = self.run.as_mut().filter(|run| run.race.frame().is_some()) else {
            return Transition::pop_if(waiting::show(ui, &t!("school-title"), &self.lesson.worded()));
        };
        match run.show(ui, cx, frame) {
            Some(Action::Drive) => run.drive(cx),
            Some(Action::Resume) => run.frames.stage = Stage::Driving,
            Some(Action::Watch) => run.brief(),
            Some(Action::Next) => {
                return self
                    .lesson
                    .next()
                    .map_or(Transition::Pop, |next| Transition::replace(Self::new(next, cx)));
            }
            Some(Action::Settings) => return Transition::push(SettingsScreen::new(cx)),
            Some(Action::Leave) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }
}

/// A lesson's frames. It is stepped on the window's thread.
struct LessonFrames {
    practice: Practice,
    stage: Stage,
    input: Input,
    timer: FrameTimer,
    /// The seconds since the last tick.
    behind: f32,
    /// Until it is taken.
    new_verdict: Option<Verdict>,
}

impl FrameSource for LessonFrames {
    fn own_cars(&self) -> &[CarId] {
        &[Exercise::CAR]
    }

    fn set_input(&mut self, seat: Seat, input: Input) {
        if seat == Seat::FIRST {
            self.input = input;
        }
    }

    fn frame(&mut self, now: Instant) -> Option<RaceFrame> {
        self.behind += self.timer.advance(now, self.stage != Stage::Paused).as_secs_f32();
        while self.behind >= TICK_SECONDS {
            self.behind -= TICK_SECONDS;
            self.new_verdict = self.practice.step(self.input).or(self.new_verdict);
        }
        Some(self.practice.frame(self.behind / TICK_SECONDS))
    }
}

struct Run {
    frames: LessonFrames,
    race: RaceView,
    /// Of the last verdict: whether it beat an earlier pass, and whether it has been heard.
    is_new_best: bool,
    has_sounded: bool,
}

impl Run {
    fn new(practice: Practice) -> Self {
        let race = RaceView::new(practice.info().clone(), Exercise::CAR, &DRIVING_CAMERAS);
        let (input, timer) = Default::default();
        let frames =
            LessonFrames { practice, stage: Stage::Briefing, input, timer, behind: 0.0, new_verdict: None };
        Self { frames, race, is_new_best: false, has_sounded: false }
    }

    fn brief(&mut self) {
        self.frames.practice.show();
        self.frames.stage = Stage::Briefing;
    }

    fn drive(&mut self, cx: &Context) {
        // With two keys it is the corner assist that works the brake.
        let driver = &cx.settings().driver;
        self.frames.practice.restart(driver.two_keys && driver.aids.corner_assist);
        (self.frames.stage, self.has_sounded) = (Stage::Driving, false);
    }

    fn update(&mut self, cx: &mut Context, frame: &FrameInfo, is_top: bool) {
        let wants_another = [Control::Reset, Control::Restart].iter().any(|key| frame.pressed.contains(key));
        if wants_another && is_top && matches!(self.frames.stage, Stage::Driving | Stage::Verdict) {
            self.drive(cx);
        }
        let is_driving = self.frames.stage == Stage::Driving;
        let device_of = |seat| (is_driving && seat == Seat::FIRST).then_some(Source::Everything);
        self.race.update(&mut self.frames, frame, device_of, cx.settings_mut());
        let (verdict, practice) = (self.frames.new_verdict.take(), &self.frames.practice);
        match self.frames.stage {
            Stage::Briefing if practice.seconds_since_verdict() > ENCORE_DELAY => self.brief(),
            Stage::Driving => {
                cx.player.count_distance(&self.race);
                if let Some(verdict) = verdict {
                    self.is_new_best = cx.player.career.value.school.note(practice.lesson(), verdict);
                }
                if practice.seconds_since_verdict() > VERDICT_DELAY {
                    self.frames.stage = Stage::Verdict;
                }
            }
            _ => {}
        }
    }

    fn medal_times(&self) -> [Millis; 4] {
        Medal::ALL.map(|medal| self.frames.practice.time_for(medal))
    }

    fn hud<'a>(&'a self, cx: &'a Context, frame: &FrameInfo<'a>) -> Option<LessonHud<'a>> {
        let driver =
            hud::Driver { legends: cx.player.legends(frame.controls), record: None, first_race: false };
        let practice = &self.frames.practice;
        Some(LessonHud {
            hud: *self.race.huds(cx.settings(), frame, |_| Some(driver)).first()?,
            lesson: practice.lesson(),
            time: practice.time(),
            medal_times: self.medal_times(),
            prompt: practice.prompt(),
            has_two_keys: cx.settings().driver.two_keys,
        })
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context, frame: &FrameInfo) -> Option<Action> {
        let (practice, legends) = (&self.frames.practice, cx.player.legends(frame.controls));
        let (lesson, legends) = (practice.lesson(), legends.with(practice.info().race.rules().into()));
        let (medal_times, grade) =
            (self.medal_times(), cx.player.career.value.school.grade(lesson).unwrap_or_default());
        match self.frames.stage {
            Stage::Briefing => {
                let has_two_keys = cx.settings().driver.two_keys;
                let action = briefing::View { lesson, medal_times, grade, legends, has_two_keys }.show(ui);
                if let Some(hud) = self.hud(cx, frame).filter(|_| briefing::has_room_for_prompts(ui)) {
                    hud.show_prompt(ui, hud_area(ui).translate(egui::vec2(briefing::PROMPT_SHIFT, 0.0)));
                }
                action
            }
            Stage::Driving => {
                self.hud(cx, frame).into_iter().for_each(|hud| hud.show(ui));
                if focus::back(ui) {
                    self.frames.stage = Stage::Paused;
                }
                None
            }
            Stage::Paused => pause::show(ui, lesson),
            Stage::Verdict => {
                let verdict = practice.verdict()?;
                if !std::mem::replace(&mut self.has_sounded, true) {
                    let has_passed = matches!(verdict, Verdict::Passed { .. });
                    focus::cue(ui.ctx(), if has_passed { Feedback::Confirm } else { Feedback::Back });
                }
                let (units, paths) = (cx.settings().view.units, &Paths::of(practice));
                verdict::View {
                    lesson,
                    verdict,
                    is_new_best: self.is_new_best,
                    medal_times,
                    grade,
                    paths,
                    legends,
                    units,
                }
                .show(ui)
            }
        }
    }
}

//! The player's stay in time trial: choosing a course, and driving it.

mod run;

use std::sync::Arc;
use std::time::Instant;

use egui::Ui;
use hairpin_input::{Control, Controls, Source};
use hairpin_room::{Colour, Ghost, RaceInfo, Replay, RoomError, Trial, TrialCourse};
use hairpin_scene::camera::CameraControls;
use hairpin_sim::Direction;
use hairpin_ui::focus;

use self::run::Run;
use super::player::Player;
use super::race::{camera_controls, next_camera};
use super::{Backdrop, Means, Shot, Surroundings};
use crate::job::Job;
use crate::settings::{Course, Settings};
use crate::ui::catalogue::Catalogue;
use crate::ui::figures;
use crate::ui::hud::{self, Hud, TrialHud};
use crate::ui::medals::MedalBook;
use crate::ui::screens::settings::DRIVING_CAMERAS;
use crate::ui::screens::trial::setup::Rival;
use crate::ui::screens::trial::{pause, records, setup};
use crate::ui::screens::{Screen, waiting};

/// What time trial's screens can ask that it cannot do itself.
pub(super) enum Request {
    Settings,
    OpenGhost,
    /// The try so far, which the writer has been given.
    Watch(Arc<RaceInfo>),
    Leave,
}

/// A trial, and the lap that is its record.
type Loaded = Result<(Trial, Option<Ghost>), RoomError>;

pub(super) struct TimeTrial {
    course: TrialCourse,
    rival: Rival,
    friend: Option<Arc<Ghost>>,
    medals: MedalBook,
    /// The table of records, when it is open.
    table: Option<records::Form>,
    /// A run that there is goes on until this one is ready.
    loading: Option<(TrialCourse, Job<Loaded>)>,
    run: Option<Run>,
    camera_controls: CameraControls,
}

impl TimeTrial {
    /// It opens on the track and the car of the last solo race or trial.
    pub(super) fn new(settings: &Settings, catalogue: &Catalogue, medals: MedalBook) -> Self {
        let (options, car) = (catalogue.options(&settings.solo), catalogue.car(&settings.driver.car, None));
        Self {
            course: TrialCourse {
                track: options.track,
                direction: options.direction,
                car: car.choice.clone(),
            },
            rival: Rival::default(),
            friend: None,
            medals,
            table: None,
            loading: None,
            run: None,
            camera_controls: CameraControls::default(),
        }
    }

    pub(super) fn course(&self) -> &TrialCourse {
        self.loading.as_ref().map_or(&self.course, |(course, _)| course)
    }

    /// If the trial is being driven, it starts again on the new course as soon as that is built.
    pub(super) fn swap(&mut self, course: TrialCourse, player: &Player) {
        if self.run.is_some() || self.loading.is_some() {
            self.load(course, player)
        } else {
            self.course = course
        }
    }

    /// Goes to the ghost's course, ready to start.
    pub(super) fn challenge(&mut self, ghost: Ghost) {
        (self.course, self.rival) = (ghost.course.clone(), Rival::Friend);
        self.friend = Some(Arc::new(ghost));
    }

    fn friend(&self) -> Option<&Arc<Ghost>> {
        self.friend.as_ref().filter(|friend| friend.course == self.course)
    }

    /// A friend's lap is of one course only.
    fn rival(&self) -> Rival {
        if self.rival == Rival::Friend && self.friend().is_none() { Rival::Best } else { self.rival }
    }

    fn load(&mut self, course: TrialCourse, player: &Player) {
        let (wanted, profile) = (course.clone(), player.driver().profile());
        let time = player.records.value.best(&player.holder(), &Course::of(&course));
        let record = time.and_then(|time| player.replays.find_lap(&Course::of(&course), time));
        let job = Job::start(move || {
            let best = record.and_then(|(path, lap)| {
                let warn = |error: &_| {
                    tracing::warn!("there is no ghost, since {} is unreadable: {error}", path.display())
                };
                Ghost::of(&Replay::open(&path).inspect_err(warn).ok()?, &lap)
            });
            // A release may have changed the track or the car since.
            Ok((Trial::new(&wanted, &profile)?, best.filter(|best| best.course == wanted)))
        });
        self.loading = Some((course, job));
    }

    pub(super) fn screen(&self) -> Screen {
        match &self.run {
            Some(run) if run.is_running() => Screen::Race,
            Some(run) if run.ready => Screen::Pause,
            Some(_) => Screen::Loading,
            None if self.loading.is_some() => Screen::Loading,
            None if self.table.is_some() => Screen::Records,
            None => Screen::Trial,
        }
    }

    pub(super) fn interrupt(&mut self) {
        self.run.iter_mut().for_each(|run| run.paused |= run.ready);
    }

    pub(super) fn race_is_ready(&mut self, info: &Arc<RaceInfo>) {
        self.run.iter_mut().for_each(|run| run.ready = Arc::ptr_eq(run.trial.info(), info));
    }

    /// Returns why a course could not be loaded.
    pub(super) fn update(
        &mut self,
        now: Instant,
        controls: &Controls,
        pressed: &[Control],
        player: &mut Player,
    ) -> Option<RoomError> {
        let loaded = self.loading.as_ref().and_then(|(_, job)| job.take());
        match loaded.and_then(|loaded| Some((self.loading.take()?.0, loaded))) {
            Some((course, Ok((trial, best)))) => {
                self.run = Some(Run::new(trial, &course, best, player));
                self.course = course;
            }
            Some((_, Err(error))) => return Some(error),
            None => {}
        }

        let (rival, record) = (self.rival(), self.run.as_ref()?.record(player));
        let chased = match rival {
            Rival::Friend => self.friend().cloned(),
            Rival::NextMedal => {
                self.medals.of(&self.course).medals().map(|set| set.ghost(set.next_after(record)).clone())
            }
            Rival::Best | Rival::Nobody => None,
        };
        let run = self.run.as_mut()?;
        (run.trial.ghost, run.trial.shows_ghost) =
            (chased.or_else(|| run.best.clone()), rival != Rival::Nobody);
        let hands = run.is_running().then(|| controls.of(Source::Everything));
        let view = &mut player.settings.value.view;
        self.camera_controls = camera_controls(hands, view);
        if hands.is_some() && pressed.contains(&Control::Camera) {
            next_camera(&mut view.camera, &DRIVING_CAMERAS);
        }
        if hands.is_some() && pressed.contains(&Control::Restart) {
            run.restart();
        }
        run.advance(now, hands.map(|hands| hands.input()).unwrap_or_default(), player);
        None
    }

    pub(super) fn backdrop<'a>(&'a self, settings: &Settings, catalogue: &'a Catalogue) -> Backdrop<'a> {
        match &self.run {
            Some(run) if run.ready => Backdrop::Race(Shot {
                info: run.trial.info(),
                frame: &run.frame,
                followed: Trial::CAR,
                mode: settings.view.camera,
                controls: self.camera_controls,
                braking_line: settings.view.braking_line,
            }),
            Some(run) => Backdrop::Loading(Some(run.trial.info())),
            None if self.loading.is_some() => Backdrop::Loading(None),
            None => {
                let car = &catalogue.car("", Some(&self.course.car)).spec;
                Backdrop::Showroom { car, colour: Colour(settings.driver.colour), number: 1 }
            }
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        Means { player, catalogue, around }: Means,
    ) -> Option<Request> {
        match self.screen() {
            Screen::Race => self.show_hud(ui, player, around),
            Screen::Pause => return self.show_pause(ui),
            Screen::Records => self.show_records(ui, player, catalogue),
            Screen::Loading
                if waiting::show(ui, "Time trial", &catalogue.track_name(&self.course().track)) =>
            {
                (self.loading, self.run) = (None, None);
            }
            Screen::Loading => {}
            _ => return self.show_setup(ui, player, catalogue),
        }
        None
    }

    fn choose(&mut self, course: TrialCourse, settings: &mut Settings) {
        (settings.solo.track, settings.solo.reverse) =
            (course.track.id(), course.direction == Direction::Reverse);
        // A race takes only a built-in car as the player's own choice.
        if course.car.file_text().is_none() {
            settings.driver.car = course.car.id();
        }
        self.course = course;
    }

    fn show_setup(&mut self, ui: &mut Ui, player: &mut Player, catalogue: &Catalogue) -> Option<Request> {
        let (holder, course) = (player.holder(), Course::of(&self.course));
        let (settings, records) = (&mut player.settings.value, &player.records.value);
        let screen = setup::Screen {
            course: &self.course,
            rival: self.rival(),
            friend: self.friend().map(Arc::as_ref),
            targets: &self.medals.of(&self.course),
            aids: settings.driver.aids,
            units: settings.view.units,
            record: figures::Record {
                best: records.best(&holder, &course),
                old: records.old(&holder, &course),
            },
            catalogue,
        };
        match screen.show(ui)? {
            setup::Action::Choose(course) => self.choose(course, settings),
            setup::Action::Chase(rival) => self.rival = rival,
            setup::Action::SetAids(aids) => settings.driver.aids = aids,
            setup::Action::Records => self.table = Some(records::Form::new(self.course.direction, holder)),
            setup::Action::Start => self.load(self.course.clone(), player),
            setup::Action::OpenGhost => return Some(Request::OpenGhost),
            setup::Action::Back => return Some(Request::Leave),
        }
        None
    }

    fn show_records(&mut self, ui: &mut Ui, player: &mut Player, catalogue: &Catalogue) {
        let Some(form) = &mut self.table else { return };
        let screen = records::Screen {
            course: &self.course,
            records: &player.records.value,
            medals: &self.medals,
            catalogue,
        };
        match screen.show(ui, form) {
            Some(records::Action::Choose(course)) => {
                self.choose(course, &mut player.settings.value);
                self.table = None;
            }
            Some(records::Action::Back) => self.table = None,
            None => {}
        }
    }

    fn show_hud(&mut self, ui: &mut Ui, player: &Player, around: &Surroundings) {
        let Some(run) = &mut self.run else { return };
        if let Some(camera) = around.cameras.first() {
            let (settings, legends) = (&player.settings.value, player.legends(around.controls));
            let driver = Some(hud::Driver {
                legends,
                record: run.earlier_record,
                first_race: !settings.learnt.has_raced,
            });
            let (info, frame, units) = (run.trial.info(), &run.frame, settings.view.units);
            let is_own = |ghost| run.best.as_ref().is_some_and(|best| Arc::ptr_eq(best, ghost));
            TrialHud {
                hud: Hud { info, frame, followed: Trial::CAR, camera, units, driver },
                lap: run.trial.laps().len() + 1,
                record: run.record(player),
                medals: self.medals.of(&self.course).medals(),
                ghost: run.trial.ghost.as_ref().map(|ghost| (&**ghost, is_own(ghost))),
            }
            .show(ui);
        }
        run.paused = focus::back(ui);
    }

    fn show_pause(&mut self, ui: &mut Ui) -> Option<Request> {
        let run = self.run.as_mut()?;
        match pause::show(ui, &run.laps)? {
            pause::Action::Resume => run.paused = false,
            pause::Action::Restart => run.restart(),
            pause::Action::Watch => {
                run.trial.flush_recording();
                return Some(Request::Watch(run.trial.info().clone()));
            }
            pause::Action::Change => (self.loading, self.run) = (None, None),
            pause::Action::Settings => return Some(Request::Settings),
            pause::Action::Leave => return Some(Request::Leave),
        }
        None
    }
}

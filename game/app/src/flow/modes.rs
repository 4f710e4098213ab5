//! What the player does outside any room: time trial, and replays.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Instant, SystemTime};

use egui::Ui;
use hairpin_input::{Control, Controls};
use hairpin_netcode::clean_text;
use hairpin_render::Picture;
use hairpin_room::{Ghost, Playback, REPLAY_EXTENSION, RaceInfo, Replay, Stage, TrialCourse, Unverified};

use super::trial::{self, TimeTrial};
use super::viewer::{Verification, Viewer};
use super::visit::Visit;
use super::{Backdrop, Flow, Surroundings};
use crate::job::Job;
use crate::replay_store::News;
use crate::ui::medals::MedalBook;
use crate::ui::screens::files::Wanted;
use crate::ui::screens::{Screen, replays, settings, waiting};

const MOST_NAME_CHARS: usize = 120;
const A_REPLAY: Wanted = Wanted {
    title: "Open a replay",
    extensions: &[REPLAY_EXTENSION],
    hint: "You can also drop a replay on the window.",
};

enum Opened {
    Playback(Box<Playback>),
    Ghost(Box<Ghost>, Arc<Replay>),
}

/// Each is shown over those below it.
#[derive(Default)]
pub(super) struct Modes {
    /// A file's name, and the file or what is wrong with it.
    opening: Option<(String, Job<Result<Opened, String>>)>,
    /// The recording of the race or the trial that is on the screen, while the writer finishes it.
    fetching: Option<Job<Option<Playback>>>,
    viewer: Option<Viewer>,
    trial: Option<TimeTrial>,
    list: Option<replays::Form>,
    /// Of the replay that a friend's ghost came from, with the friend's name.
    ghost_check: Option<(String, Verification)>,
    medals: MedalBook,
}

impl Modes {
    pub(super) fn screen(&self) -> Option<Screen> {
        let opening = self.opening.as_ref().map(|_| Screen::Loading);
        let list = self.list.as_ref().map(|_| Screen::Replays);
        opening
            .or(self.viewer.as_ref().map(Viewer::screen))
            .or(self.trial.as_ref().map(TimeTrial::screen))
            .or(list)
    }

    pub(super) fn is_driving(&self) -> bool {
        self.viewer.is_none() && self.screen() == Some(Screen::Race)
    }

    pub(super) fn interrupt(&mut self) {
        self.trial.iter_mut().for_each(TimeTrial::interrupt);
    }

    pub(super) fn race_is_ready(&mut self, info: &Arc<RaceInfo>) {
        self.viewer.iter_mut().for_each(|viewer| viewer.race_is_ready(info));
        self.trial.iter_mut().for_each(|trial| trial.race_is_ready(info));
    }
}

impl Flow {
    pub(super) fn open_trial(&mut self) {
        self.modes.trial = Some(TimeTrial::new(self.settings(), &self.catalogue, self.modes.medals.clone()));
    }

    pub(super) fn open_replays(&mut self) {
        self.player.replays.refresh();
        self.modes.list = Some(replays::Form::default());
    }

    /// While time trial is open.
    pub(super) fn trial_course(&self) -> Option<&TrialCourse> {
        self.modes.trial.as_ref().map(TimeTrial::course)
    }

    /// A trial that is being driven starts again on it, unless it cannot be built.
    pub(super) fn swap_trial_course(&mut self, course: TrialCourse) {
        self.modes.trial.iter_mut().for_each(|trial| trial.swap(course.clone(), &self.player));
    }

    /// A file that was chosen or dropped. Among the replays it is watched, and elsewhere its ghost is raced.
    pub(super) fn open_replay(&mut self, path: PathBuf) {
        match &self.modes {
            _ if self.visit.is_some() => self.mention("Leave the race first, and then open the replay"),
            Modes { trial: None, list: Some(_), .. } => self.read_replay(path, playback),
            _ => self.read_replay(path, ghost),
        }
    }

    fn read_replay(&mut self, path: PathBuf, prepare: fn(Arc<Replay>) -> Result<Opened, String>) {
        let name = clean_text(&path.file_name().unwrap_or_default().to_string_lossy(), MOST_NAME_CHARS);
        let job =
            Job::start(move || prepare(Arc::new(Replay::open(&path).map_err(|error| error.to_string())?)));
        self.modes.interrupt();
        (self.modes.opening, self.settings_tab) = (Some((name, job)), None);
    }

    /// Shows the race whose results are on the screen.
    pub(super) fn watch_this_race(&mut self) {
        if let Some((info, results)) =
            self.room().and_then(|view| view.race.clone().zip(view.results.clone()))
        {
            self.watch_latest(info, move |replay| replay.ends_in(&results));
        }
    }

    /// Shows the newest recording in the scene of `info`, if it `is_of_it`.
    fn watch_latest(&mut self, info: Arc<RaceInfo>, is_of_it: impl FnOnce(&Replay) -> bool + Send + 'static) {
        let writer = self.player.replays.writer.clone();
        self.modes.fetching = Some(Job::start(move || {
            let replay = writer.latest().ok()?;
            is_of_it(&replay).then(|| Playback::of_race(Arc::new(replay), info))
        }));
    }

    fn finish_fetching(&mut self) {
        self.modes.fetching.take_if(|_| !matches!(self.screen, Screen::Results | Screen::Pause));
        let Some(fetched) = self.modes.fetching.as_ref().and_then(Job::take) else { return };
        (self.modes.fetching, self.modes.viewer) = (None, fetched.and_then(Viewer::new));
        if self.modes.viewer.is_none() {
            self.mention("There is no replay of this");
        }
    }

    /// Has `camera` take a picture of the backdrop, if the player has asked for one.
    pub(crate) fn photograph(&mut self, camera: impl FnOnce(&Backdrop) -> Result<Picture, String>) {
        let Some(stem) = self.modes.viewer.as_mut().and_then(Viewer::take_picture_request) else { return };
        match camera(&self.backdrop()) {
            Ok(picture) => self.player.replays.save_picture(stem, picture),
            Err(problem) => self.tell("No picture was taken", problem),
        }
    }

    pub(super) fn update_modes(&mut self, now: Instant, controls: &Controls, pressed: &[Control]) {
        for news in self.player.replays.update(&self.player.records.value) {
            match news {
                News::Done(words) => self.mention(words),
                News::Problem(words) => self.tell("A file needs your attention", words),
            }
        }
        self.finish_opening();
        self.finish_fetching();
        if let Some(view) = self.visit.as_ref().map(Visit::view) {
            // The next race must not start behind the replay of the last.
            self.modes.viewer.take_if(|_| view.stage != Stage::Results);
            (self.modes.opening, self.modes.trial, self.modes.list) = (None, None, None);
        }
        if self.errand_screen().is_some() {
            self.modes.interrupt();
        }
        if let Some(viewer) = &mut self.modes.viewer {
            viewer.update(now, controls, pressed, &self.player.settings.value.view);
        }
        if let Some(trial) = &mut self.modes.trial {
            let problem = trial.update(now, controls, pressed, &mut self.player);
            self.catalogue.include(&trial.course().track, Some(&trial.course().car));
            match problem {
                Some(error) if self.is_driving() => self.mention(error.to_string()),
                Some(error) => self.tell("Cannot start", error.to_string()),
                None => {}
            }
        }
        if let Some((name, mut check)) = self.modes.ghost_check.take() {
            match check.verdict() {
                None => self.modes.ghost_check = Some((name, check)),
                Some(Ok(()) | Err(Unverified::Cut(_))) => self.mention(format!("{name}'s lap is verified")),
                Some(Err(Unverified::Edited(_))) => {
                    self.mention(format!("{name}'s replay has been edited: do not trust its time"))
                }
                Some(Err(_)) => self.mention(format!("{name}'s lap can be raced, but not verified")),
            }
        }
    }

    fn finish_opening(&mut self) {
        let Some(opened) = self.modes.opening.as_ref().and_then(|(_, job)| job.take()) else { return };
        let name = self.modes.opening.take().map(|(name, _)| name).unwrap_or_default();
        match opened {
            Ok(Opened::Playback(playback)) => self.modes.viewer = Viewer::new(*playback),
            Ok(Opened::Ghost(ghost, replay)) => {
                (self.modes.viewer, self.modes.ghost_check) =
                    (None, Some((ghost.name.clone(), Verification::start(replay))));
                let mut trial = TimeTrial::new(self.settings(), &self.catalogue, self.modes.medals.clone());
                trial.challenge(*ghost);
                self.modes.trial = Some(trial);
            }
            Err(problem) => self.tell("Cannot open the replay", format!("{name}: {problem}.")),
        }
    }

    pub(super) fn modes_backdrop(&self) -> Option<Backdrop<'_>> {
        let Modes { opening, viewer, trial, .. } = &self.modes;
        let trial = || Some(trial.as_ref()?.backdrop(self.settings(), &self.catalogue));
        opening
            .as_ref()
            .map(|_| Backdrop::Loading(None))
            .or(viewer.as_ref().map(Viewer::backdrop))
            .or_else(trial)
    }

    pub(super) fn show_modes(&mut self, ui: &mut Ui, around: &Surroundings) {
        let modes = &mut self.modes;
        if let Some((name, _)) = &modes.opening {
            if waiting::show(ui, "Replay", name) {
                modes.opening = None;
            }
        } else if modes.viewer.is_some() {
            modes.viewer.take_if(|viewer| viewer.show(ui, &self.player, around));
        } else if let Some(trial) = &mut modes.trial {
            match trial
                .show(ui, super::Means { player: &mut self.player, catalogue: &self.catalogue, around })
            {
                Some(trial::Request::Settings) => self.settings_tab = Some(settings::Tab::default()),
                Some(trial::Request::OpenGhost) => self.choose_file(A_REPLAY, None),
                Some(trial::Request::Watch(info)) => self.watch_latest(info, |_| true),
                Some(trial::Request::Leave) => modes.trial = None,
                None => {}
            }
        } else {
            self.show_replays(ui);
        }
    }

    fn show_replays(&mut self, ui: &mut Ui) {
        let (Some(form), store) = (&mut self.modes.list, &self.player.replays) else { return };
        let (replays, records) = (store.files.as_deref(), &self.player.records.value);
        match (replays::Screen { replays, records, now: SystemTime::now() }).show(ui, form) {
            Some(replays::Action::Watch(path)) => self.read_replay(path, playback),
            Some(replays::Action::RaceGhost(path)) => self.read_replay(path, ghost),
            Some(replays::Action::Keep(path, kept)) => store.set_kept(&path, kept),
            Some(replays::Action::Delete(path)) => store.delete(&path),
            Some(replays::Action::OpenFile) => self.choose_file(A_REPLAY, None),
            Some(replays::Action::Back) => self.modes.list = None,
            None => {}
        }
    }
}

fn playback(replay: Arc<Replay>) -> Result<Opened, String> {
    let playback = Playback::new(replay).map_err(|_| "its track or one of its cars cannot be built")?;
    Ok(Opened::Playback(Box::new(playback)))
}

fn ghost(replay: Arc<Replay>) -> Result<Opened, String> {
    let ghost = replay.summary().star().and_then(|lap| Ghost::of(&replay, lap));
    let ghost = ghost.ok_or("it holds no whole lap to race against; you can watch it under Replays")?;
    if ghost.course.track.spec().is_err() || ghost.course.car.spec().is_err() {
        return Err("its track or its car cannot be read".to_owned());
    }
    Ok(Opened::Ghost(Box::new(ghost), replay))
}

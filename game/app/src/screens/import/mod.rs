//! A map file on its way to being a track. The work is done on another thread, again for each choice.

pub(in crate::screens) mod view;

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;
use hairpin_import::{ImportOptions, MapFile, Progress};
use hairpin_netcode::clean_text;
use hairpin_ui::t;

use self::view::{Action, Failure, Preview};
use super::FileChooser;
use crate::flow::{Context, FrameInfo, Screen, ScreenGroup, Transition, Use};
use crate::job::Job;
use crate::ui::catalogue::{ListedTrack, Own};

type Built = (Option<Arc<MapFile>>, Result<Preview, Failure>);

pub(crate) struct Import {
    path: PathBuf,
    /// It is open over the replays, from where no race can be started.
    is_in_replays: bool,
    /// The file is read as a road with two ends.
    is_sprint: bool,
    map: Option<Arc<MapFile>>,
    progress: Arc<Progress>,
    /// They name no loop until the file has been read.
    options: ImportOptions,
    /// The options that the running job has, or else the outcome.
    built_with: Option<ImportOptions>,
    job: Option<Job<Built>>,
    outcome: Option<Result<Preview, Failure>>,
    /// What was pressed before the track had caught up with the options.
    pressed: Option<Use>,
}

impl Import {
    pub(crate) fn new(path: PathBuf, is_in_replays: bool) -> Self {
        let (map, progress, options, built_with, job, outcome, pressed) = Default::default();
        Self {
            path,
            is_in_replays,
            is_sprint: false,
            map,
            progress,
            options,
            built_with,
            job,
            outcome,
            pressed,
        }
    }

    /// What can be done with the track from where the player is.
    fn uses(&self, cx: &Context) -> &'static [Use] {
        match cx.room_view() {
            Some(room) if room.is_host => &[Use::Save, Use::Choose],
            None if cx.trial.is_some() => &[Use::Save, Use::Choose],
            None if !self.is_in_replays => &[Use::Save, Use::Host, Use::Race],
            _ => &[Use::Save],
        }
    }

    /// Takes what the other thread has built, and sets it to work again if the options have changed.
    fn work(&mut self) {
        if let Some((map, outcome)) = self.job.as_ref().and_then(Job::take) {
            if let Some(map) = map.as_ref().filter(|_| self.options.which_loop.is_none()) {
                self.options.which_loop = Some(map.likeliest_loop());
                self.built_with = Some(self.options.clone());
            }
            (self.job, self.map, self.outcome) = (None, map, Some(outcome));
        }
        if self.job.is_none() && self.built_with.as_ref() != Some(&self.options) {
            self.built_with = Some(self.options.clone());
            let (path, map, progress) = (self.path.clone(), self.map.clone(), self.progress.clone());
            let mut options = self.options.clone();
            let open = if self.is_sprint { MapFile::open_sprint } else { MapFile::open };
            let build = move || {
                let map = match map.map_or_else(|| open(&path, &progress).map(Arc::new), Ok) {
                    Ok(map) => map,
                    Err(error) => return (None, Err(error.into())),
                };
                // The player sees which loop it is and any doubt about it, and can choose another.
                options.which_loop.get_or_insert(map.likeliest_loop());
                let outcome = map.import(&options).map(Preview::new).map_err(Failure::from);
                (Some(map), outcome)
            };
            let fault =
                |_| (None, Err(Failure { words: t!("dialog-import-fault").into(), is_no_loop: false }));
            self.job =
                Some(Job::start(move || panic::catch_unwind(AssertUnwindSafe(build)).unwrap_or_else(fault)));
        }
    }
}

impl Screen for Import {
    fn name(&self) -> &'static str {
        "import"
    }

    fn group(&self) -> Option<ScreenGroup> {
        Some(ScreenGroup::FileDialog)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let page = view::View {
            file_name: &clean_text(&name, 255),
            is_sprint: self.is_sprint,
            map: self.map.as_deref(),
            share_read: self.progress.share_read(),
            outcome: self.outcome.as_ref(),
            working: self.job.is_some(),
            uses: self.uses(cx),
            units: cx.settings().view.units,
        };
        match page.show(ui, &mut self.options) {
            Some(Action::Use(purpose)) => self.pressed = Some(purpose),
            Some(Action::ChooseAnother) => return Transition::replace(FileChooser::for_map(cx)),
            Some(Action::OtherKind) => {
                let mut other = Self::new(self.path.clone(), self.is_in_replays);
                (other.is_sprint, other.options) =
                    (!self.is_sprint, ImportOptions { which_loop: None, ..self.options.clone() });
                *self = other;
            }
            Some(Action::Back) => return Transition::Pop,
            None => {}
        }
        self.work();
        let (Some(purpose), Some(Ok(Preview { imported, .. }))) =
            (self.pressed.take_if(|_| self.job.is_none()), &self.outcome)
        else {
            return Transition::Stay;
        };
        let track = ListedTrack::built(imported.document.text(), imported.document.spec(), &imported.track);
        cx.add_track(&track);
        cx.put_to_use(&Own::Track(track), purpose);
        Transition::Pop
    }
}

impl Drop for Import {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

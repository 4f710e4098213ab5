//! A map file on its way to being a track. The work is done on another thread, again for each choice.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use egui::Ui;
use hairpin_import::{ImportError, ImportOptions, Imported, MapFile, Progress};
use hairpin_netcode::clean_text;

use crate::settings::Units;
use crate::ui::screens::import::{self, Action, Preview, Use};

type Built = (Option<Arc<MapFile>>, Result<Preview, String>);

pub(super) struct Importing {
    path: PathBuf,
    map: Option<Arc<MapFile>>,
    progress: Arc<Progress>,
    /// They name no loop until the file has been read.
    options: ImportOptions,
    /// The options that the running job has, or else the outcome.
    built_with: Option<ImportOptions>,
    job: Option<JoinHandle<Built>>,
    outcome: Option<Result<Preview, String>>,
    /// What was pressed before the track had caught up with the options.
    pressed: Option<Use>,
}

impl Importing {
    pub(super) fn new(path: PathBuf) -> Self {
        let (progress, options) = Default::default();
        Self { path, map: None, progress, options, built_with: None, job: None, outcome: None, pressed: None }
    }

    pub(super) fn imported(&self) -> Option<&Imported> {
        Some(&self.outcome.as_ref()?.as_ref().ok()?.imported)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, uses: &[Use], units: Units) -> Option<Action> {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let screen = import::Screen {
            file_name: &clean_text(&name, 255),
            map: self.map.as_deref(),
            share_read: self.progress.share_read(),
            outcome: self.outcome.as_ref(),
            working: self.job.is_some(),
            uses,
            units,
        };
        match screen.show(ui, &mut self.options) {
            Some(Action::Use(purpose)) => self.pressed = Some(purpose),
            Some(action) => return Some(action),
            None => {}
        }
        self.work();
        self.pressed.take_if(|_| self.job.is_none()).map(Action::Use)
    }

    fn work(&mut self) {
        if let Some(job) = self.job.take_if(|job| job.is_finished()) {
            let fault = |_| (None, Err("The import stopped because of a fault in the game.".to_owned()));
            let (map, outcome) = job.join().unwrap_or_else(fault);
            if let Some(map) = map.as_ref().filter(|_| self.options.which_loop.is_none()) {
                self.options.which_loop = Some(map.likeliest_loop());
                self.built_with = Some(self.options.clone());
            }
            (self.map, self.outcome) = (map, Some(outcome));
        }
        if self.job.is_none() && self.built_with.as_ref() != Some(&self.options) {
            self.built_with = Some(self.options.clone());
            let (path, map, progress) = (self.path.clone(), self.map.clone(), self.progress.clone());
            let mut options = self.options.clone();
            self.job = Some(thread::spawn(move || {
                let map = match map.map_or_else(|| MapFile::open(&path, &progress).map(Arc::new), Ok) {
                    Ok(map) => map,
                    Err(error) => return (None, Err(sentence(error))),
                };
                // The player sees which loop it is and any doubt about it, and can choose another.
                options.which_loop.get_or_insert(map.likeliest_loop());
                let outcome = map.import(&options).map(Preview::new).map_err(sentence);
                (Some(map), outcome)
            }));
        }
    }
}

impl Drop for Importing {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

fn sentence(error: ImportError) -> String {
    let words = error.to_string();
    let mut characters = words.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).chain(['.']).collect()
}

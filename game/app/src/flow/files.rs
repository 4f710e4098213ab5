//! Files that the player brings: dropped on the window, chosen, or kept in the game's folder.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};
use std::{io, thread};

use egui::Ui;
use hairpin_import::MapFile;
use hairpin_room::{CarChoice, Command, RaceInfo, Stage, TrackChoice};
use hairpin_sim::Direction;
use hairpin_storage::Library;

use super::Flow;
use super::chooser::{Chooser, Outcome};
use super::importing::Importing;
use super::visit::Visit;
use super::watcher::{self, News, Watcher};
use crate::replay_store::ReplayStore;
use crate::settings::RaceChoices;
use crate::ui::catalogue::Own;
use crate::ui::screens::Screen;
use crate::ui::screens::files::Wanted;
use crate::ui::screens::import::{Action, Use};

/// The chooser lists Hairpin's own track and car files too.
const MAPS: Wanted = Wanted {
    title: "Import a track",
    hint: "A map of a loop, a lap timer's or a watch's log, or a Hairpin track or car.",
    extensions: &{
        let mut extensions = ["toml"; MapFile::EXTENSIONS.len() + 1];
        extensions.split_at_mut(1).1.copy_from_slice(MapFile::EXTENSIONS);
        extensions
    },
};

/// A screen that opens over the menu or a lobby.
enum Errand {
    Choosing(Box<Chooser>),
    Importing(Box<Importing>),
}

#[derive(Default)]
pub(super) struct Files {
    /// The game's folder, if there is one.
    home: Option<PathBuf>,
    /// Started when there is first something to watch.
    watcher: Option<Watcher>,
    errand: Option<Errand>,
    /// Where the last file came from.
    last_folder: Option<PathBuf>,
    /// A track or car file that the player has just opened, until it has been read.
    opening: Option<PathBuf>,
    /// The last race whose files were considered for keeping.
    kept: Weak<RaceInfo>,
}

impl Flow {
    /// Lists the player's own tracks and cars from the game's folder, follows changes to them, and keeps
    /// replays there.
    pub(crate) fn open_library(&mut self, home: &Path) {
        self.files.watcher = Some(Watcher::new(vec![Library::tracks(home), Library::cars(home)]));
        self.files.home = Some(home.to_owned());
        self.player.replays = ReplayStore::open(Some(home));
    }

    /// Lists a track or car file from anywhere, and follows changes to it, until the game ends.
    pub(crate) fn watch_file(&mut self, path: &Path) {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        self.files.watcher.get_or_insert_with(|| Watcher::new(Vec::new())).watch(path);
    }

    /// Opens the file chooser, in `start` if that is given. What is chosen goes to [`Self::open_file`].
    pub(super) fn choose_file(&mut self, wanted: Wanted, start: Option<&Path>) {
        let Files { last_folder, home, .. } = &self.files;
        let chooser = Chooser::new(wanted, start.or(last_folder.as_deref()), home.as_deref());
        self.files.errand = Some(Errand::Choosing(Box::new(chooser)));
    }

    pub(super) fn choose_map(&mut self) {
        self.choose_file(MAPS, None);
    }

    /// Does what suits a file that was dropped on the window or chosen.
    pub(crate) fn open_file(&mut self, path: &Path) {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        if path.is_dir() {
            return self.choose_file(MAPS, Some(&path));
        }
        if !path.is_file() {
            return self.tell("That file cannot be opened", "It is gone, or is not an ordinary file.");
        }
        (self.files.errand, self.files.last_folder) = (None, path.parent().map(Path::to_owned));
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            hairpin_room::REPLAY_EXTENSION => self.open_replay(path),
            "toml" => {
                self.watch_file(&path);
                self.files.opening = Some(path);
            }
            _ => {
                self.files.errand = Some(Errand::Importing(Box::new(Importing::new(path))));
                self.modes.interrupt();
                if self.errand_screen().is_none() {
                    self.mention("The map will open after this race");
                }
            }
        }
    }

    /// The chooser or the import, if one is open and no race is in the way.
    pub(super) fn errand_screen(&self) -> Option<Screen> {
        let is_racing = self.room().is_some_and(|view| matches!(view.stage, Stage::Loading | Stage::Racing));
        self.files.errand.as_ref().filter(|_| !is_racing && !self.modes.is_driving()).map(|errand| {
            match errand {
                Errand::Choosing(_) => Screen::Files,
                Errand::Importing(_) => Screen::Import,
            }
        })
    }

    pub(super) fn show_errand(&mut self, ui: &mut Ui) {
        let units = self.settings().view.units;
        let uses: &[Use] = match self.room() {
            None if self.trial_course().is_some() => &[Use::Save, Use::Choose],
            None if self.modes.screen().is_some() => &[Use::Save],
            None => &[Use::Save, Use::Host, Use::Race],
            Some(view) if view.is_host => &[Use::Save, Use::Choose],
            Some(_) => &[Use::Save],
        };
        match &mut self.files.errand {
            Some(Errand::Choosing(chooser)) => match chooser.show(ui) {
                Some(Outcome::Chosen(path)) => self.open_file(&path),
                Some(Outcome::Cancelled) => self.files.errand = None,
                None => {}
            },
            Some(Errand::Importing(importing)) => {
                match (importing.show(ui, uses, units), importing.imported()) {
                    (Some(Action::Use(purpose)), Some(imported)) => {
                        let own = Own::imported(imported);
                        let text = imported.text.clone();
                        self.files.errand = None;
                        self.adopt(own, &text, purpose);
                    }
                    (Some(Action::ChooseAnother), _) => self.choose_map(),
                    (Some(Action::Back), _) => self.files.errand = None,
                    _ => {}
                }
            }
            None => {}
        }
    }

    /// Saves an imported track among the player's own, and goes on as they asked.
    fn adopt(&mut self, own: Own, text: &str, purpose: Use) {
        let tracks = self
            .files
            .home
            .as_deref()
            .map(Library::tracks)
            .ok_or_else(|| io::Error::other("there is no home folder"));
        let path = match tracks.and_then(|tracks| tracks.add(own.name(), text)) {
            Ok(path) => {
                self.mention(format!("{} is now among your tracks", own.name()));
                path
            }
            Err(error) => {
                self.tell(
                    "The track was not saved",
                    format!("You can race it until you quit. It cannot be written: {error}."),
                );
                PathBuf::from(own.name())
            }
        };
        self.catalogue.set_own(path, Some(own.clone()));
        self.put_to_use(&own, purpose);
    }

    fn put_to_use(&mut self, own: &Own, purpose: Use) {
        let settings = &self.player.settings.value;
        let mut options = match (purpose, self.room()) {
            (Use::Race, _) => self.catalogue.options(&settings.solo),
            (Use::Host, _) => self.catalogue.options(&settings.hosted),
            (Use::Choose, Some(view)) => view.options.clone(),
            (Use::Choose, None) => return self.try_out(own),
            (Use::Save, _) => return,
        };
        match own {
            Own::Track(track) => {
                (options.track, options.direction) = (track.choice.clone(), Direction::Forward)
            }
            Own::Car(car) => options.car = Some(car.choice.clone()),
        }
        match purpose {
            Use::Race => {
                self.settings_mut().solo = RaceChoices::of(&options);
                self.race_alone(options);
            }
            Use::Host => {
                self.settings_mut().hosted = RaceChoices::of(&options);
                self.host(options);
            }
            Use::Choose | Use::Save => self.ask_room(Command::SetOptions(options)),
        }
    }

    /// Call once a frame.
    pub(super) fn update_files(&mut self) {
        while let Some(News { path, contents }) = self.files.watcher.as_ref().and_then(Watcher::news) {
            let was_opened = self.files.opening.take_if(|opening| *opening == path).is_some();
            // What was said of the file's last version no longer holds.
            let heading = watcher::heading(&path);
            self.messages.retain(|message| !message.words.starts_with(&heading));
            match contents {
                None => _ = self.catalogue.set_own(path, None),
                // The version before stays listed, so a slip while editing costs nothing.
                Some(Err(fault)) if was_opened || !self.is_driving() => {
                    self.tell("A file has a mistake", fault)
                }
                Some(Err(fault)) => self.mention(fault),
                Some(Ok(own)) => {
                    let old = self.catalogue.set_own(path, Some(own.clone()));
                    if was_opened {
                        self.opened(&own);
                    } else if let Some(old) = old {
                        self.edited(&old, &own);
                    }
                }
            }
        }
        self.keep_received();
    }

    fn opened(&mut self, own: &Own) {
        self.mention(format!("{} is listed until you quit, and follows its file", own.name()));
        match self.room() {
            None if self.modes.screen().is_some() => self.try_out(own),
            None => self.put_to_use(own, Use::Race),
            Some(view) if view.is_host && view.stage == Stage::Lobby => self.put_to_use(own, Use::Choose),
            Some(_) => {}
        }
    }

    /// Puts a track or a car into the time trial that is open.
    fn try_out(&mut self, own: &Own) {
        let Some(mut course) = self.trial_course().cloned() else { return };
        match own {
            Own::Track(track) => course.track = track.choice.clone(),
            Own::Car(car) => course.car = car.choice.clone(),
        }
        self.swap_trial_course(course);
    }

    /// Whatever was using a file goes on with its new version.
    fn edited(&mut self, old: &Own, new: &Own) {
        for RaceChoices { track, car, .. } in self.settings_mut().races_mut() {
            [track, car].into_iter().filter(|id| **id == old.id()).for_each(|id| *id = new.id());
        }
        let is_on_trial = self.trial_course().is_some_and(|course| match (old, new) {
            (Own::Track(old), Own::Track(new)) => course.track == old.choice && old.choice != new.choice,
            (Own::Car(old), Own::Car(new)) => course.car == old.choice && old.choice != new.choice,
            _ => false,
        });
        if is_on_trial {
            self.try_out(new);
        }
        let Some(view) = self.room().filter(|view| view.is_host) else { return };
        let mut options = view.options.clone();
        match (old, new) {
            (Own::Track(old), Own::Track(new)) if options.track == old.choice => {
                options.track = new.choice.clone()
            }
            (Own::Car(old), Own::Car(new)) if options.car.as_ref() == Some(&old.choice) => {
                options.car = Some(new.choice.clone())
            }
            _ => {}
        }
        if options != view.options {
            self.mention(format!("The next race has the new {}", new.name()));
            self.ask_room(Command::SetOptions(options));
        }
    }

    /// A guest keeps the track and the car that they have raced, to race them alone or to host them.
    fn keep_received(&mut self) {
        let racing =
            self.visit.as_ref().map(Visit::view).filter(|view| !view.is_host && view.stage == Stage::Racing);
        let (Some(view), Some(home)) = (racing, &self.files.home) else { return };
        let is_new = |race: &&Arc<RaceInfo>| self.files.kept.as_ptr() != Arc::as_ptr(race);
        let Some(race) = view.race.as_ref().filter(is_new) else { return };
        self.files.kept = Arc::downgrade(race);

        // The lobby may have moved on, and only what is being raced is known to be sound.
        let track = Some(&view.options.track).filter(|track| track.id() == race.track_id);
        let car = view.options.car.as_ref().filter(|car| race.has_model(car));
        let files = [
            (Library::tracks(home), track.and_then(TrackChoice::file_text)),
            (Library::cars(home), car.and_then(CarChoice::file_text)),
        ];
        for (library, text) in files {
            if let Some(text) =
                text.filter(|&text| self.catalogue.own_files().all(|own| own != text)).cloned()
            {
                let warn = |error: &_| tracing::warn!("cannot keep the host's file: {error}");
                thread::spawn(move || library.keep_received(&text).inspect_err(warn));
            }
        }
    }
}

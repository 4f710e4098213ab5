//! The player's own tracks and cars: lists them, puts them to use, and follows their files.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread;

use hairpin_netcode::clean_text;
use hairpin_room::{CarChoice, Command, Mode, RaceInfo, Stage, TrackChoice};
use hairpin_sim::Direction;
use hairpin_storage::Library;
use hairpin_ui::t;

use super::file_watcher::{FileChange, FileWatcher};
use super::track_saver::SaveNews;
use super::{Activity, Context};
use crate::settings::RaceChoices;
use crate::ui::catalogue::Own;
use crate::ui::listed_track::Origin;

const MOST_NAME_CHARS: usize = 60;

/// What can be done with a track or a car, which depends on where the player is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Use {
    Race,
    Host,
    /// Puts it in the room or the time trial that is open.
    Choose,
    Save,
}

#[derive(Default)]
pub(crate) struct OwnFiles {
    /// The game's folder, if there is one.
    pub(crate) home: Option<PathBuf>,
    /// Where the last file came from.
    pub(crate) last_folder: Option<PathBuf>,
    /// Started when there is first something to watch.
    pub(super) watcher: Option<FileWatcher>,
    pub(super) save_news: Channel<SaveNews>,
    /// The file that the editor has just closed, until it has been read.
    edited: Option<PathBuf>,
    /// A track or car file that the player has just opened, until it has been read.
    opening: Option<PathBuf>,
    /// The last race whose files were considered for keeping.
    kept: Weak<RaceInfo>,
}

pub(super) struct Channel<T>(pub(super) Sender<T>, pub(super) Receiver<T>);

impl<T> Default for Channel<T> {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self(sender, receiver)
    }
}

impl OwnFiles {
    pub(super) fn in_folder(home: &Path) -> Self {
        let home = &std::path::absolute(home).unwrap_or_else(|_| home.to_owned());
        let libraries =
            [Library::tracks, Library::rescued_tracks, Library::cars].map(|library| library(home));
        let watcher = FileWatcher::new(libraries.into());
        Self { home: Some(home.to_owned()), watcher: Some(watcher), ..Self::default() }
    }

    /// Lists a track or car file from anywhere, and follows changes to it, until the game ends.
    pub(crate) fn watch(&mut self, path: &Path) {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        self.watcher.get_or_insert_with(|| FileWatcher::new(Vec::new())).watch(path);
    }

    /// The same, and puts it to use once it has been read. `path` is absolute.
    pub(super) fn open(&mut self, path: PathBuf) {
        self.watch(&path);
        self.opening = Some(path);
    }

    /// Lists a file that the editor has saved, with no word of whether it can be raced.
    pub(super) fn read_edited(&mut self, path: PathBuf) {
        self.watch(&path);
        self.edited = Some(path);
    }

    fn origin_of(&self, path: &Path) -> Origin {
        let libraries =
            self.home.iter().flat_map(|home| [Library::tracks(home), Library::rescued_tracks(home)]);
        match { libraries }.any(|library| Some(library.folder()) == path.parent()) {
            true if Library::is_received(path) => Origin::Received(path.to_owned()),
            true => Origin::Own(path.to_owned()),
            false => Origin::Elsewhere(path.to_owned()),
        }
    }
}

impl Context {
    /// A track has the records of any that drives just like it. Returns what the file held before.
    pub(super) fn list_own(&mut self, path: PathBuf, mut own: Own) -> Option<Own> {
        if let Own::Track(track) = &mut own {
            track.origin = self.own_files.origin_of(&path);
            let files = self.catalogue.all_tracks().filter(|listed| listed.origin != Origin::BuiltIn);
            for twin in files.filter(|listed| listed.drives_like(&track.spec)) {
                self.player.records.value.share_laps(&twin.id, &track.id);
            }
        }
        self.catalogue.set_own(path, Some(own))
    }

    pub(crate) fn put_to_use(&mut self, own: &Own, purpose: Use) {
        let mut options = match (purpose, self.room_view()) {
            (Use::Race, _) => self.catalogue.options(&self.settings().solo),
            (Use::Host, _) => self.catalogue.options(&self.settings().hosted),
            (Use::Choose, Some(view)) => view.options.clone(),
            (Use::Choose, None) => return self.put_in_trial(own),
            (Use::Save, _) => return,
        };
        match own {
            Own::Track(track) => {
                (options.track, options.direction) = (track.choice.clone(), Direction::Forward)
            }
            Own::Car(car) => options.car = Some(car.choice.clone()),
        }
        let options = options.within_limits();
        match purpose {
            Use::Race => {
                self.settings_mut().solo = RaceChoices::of(&options);
                self.race_alone(options);
            }
            Use::Host => {
                self.settings_mut().hosted = RaceChoices::of(&options);
                self.host(options);
            }
            Use::Choose | Use::Save => self.command_room(Command::SetOptions(options)),
        }
    }

    fn put_in_trial(&mut self, own: &Own) {
        let Some(trial) = &mut self.trial else { return };
        match own {
            Own::Track(track) if !track.suits(Mode::TimeTrial) => {
                self.messages.mention(t!("trial-not-in-arena", name = track.name()))
            }
            Own::Track(track) => trial.course.track = track.choice.clone(),
            Own::Car(car) => trial.course.car = car.choice.clone(),
        }
    }

    pub(super) fn update_own_files(&mut self, activity: Activity, is_in_replays: bool) {
        self.follow_saves();
        while let Some(FileChange { path, contents }) =
            self.own_files.watcher.as_ref().and_then(FileWatcher::next_change)
        {
            let was_opened = self.own_files.opening.take_if(|opening| *opening == path).is_some();
            let was_edited = self.own_files.edited.take_if(|edited| *edited == path).is_some();
            let is_in_use = !was_edited && self.catalogue.own(&path).is_some_and(|old| self.is_using(old));
            let interrupts = was_opened || activity != Activity::Driving;
            self.messages.forget_fault(&path);
            match contents {
                None => _ = self.catalogue.set_own(path, None),
                // The version before stays listed, so a slip while editing costs nothing.
                Some(Err(cause)) => self.tell_of_mistake(path, &cause, interrupts),
                Some(Ok(own)) => {
                    if let Some(cause) = own.fault().filter(|_| was_opened || is_in_use) {
                        self.tell_of_mistake(path.clone(), cause, interrupts);
                        if is_in_use {
                            continue;
                        }
                    }
                    match self.list_own(path, own.clone()) {
                        _ if was_opened && own.fault().is_none() => self.use_opened_file(&own, is_in_replays),
                        Some(old) => self.use_new_version(&old, &own),
                        None => {}
                    }
                }
            }
        }
        self.keep_received();
    }

    fn tell_of_mistake(&mut self, path: PathBuf, cause: &str, interrupts: bool) {
        let file = clean_text(&path.file_name().unwrap_or_default().to_string_lossy(), MOST_NAME_CHARS);
        let words = t!("notice-file-mistake", file, cause);
        if interrupts {
            self.messages.tell_of_fault(path, words.into());
        } else {
            self.messages.mention(words);
        }
    }

    /// Whether it is the track of the time trial, or of the room that the player hosts.
    fn is_using(&self, own: &Own) -> bool {
        let hosted = self.room_view().filter(|view| view.is_host).map(|view| &view.options.track);
        let mut in_use = hosted.into_iter().chain(self.trial.as_ref().map(|trial| &trial.course.track));
        matches!(own, Own::Track(track) if in_use.any(|choice| *choice == track.choice))
    }

    fn use_opened_file(&mut self, own: &Own, is_in_replays: bool) {
        self.messages.mention(t!("notice-file-listed", name = own.name()));
        match self.room_view() {
            None if self.trial.is_some() || is_in_replays => self.put_in_trial(own),
            None => self.put_to_use(own, Use::Race),
            Some(view) if view.is_host && view.stage == Stage::Lobby => self.put_to_use(own, Use::Choose),
            Some(_) => {}
        }
    }

    /// Whatever was using a file goes on with its new version.
    pub(super) fn use_new_version(&mut self, old: &Own, new: &Own) {
        for RaceChoices { track, car, .. } in self.settings_mut().races_mut() {
            [track, car].into_iter().filter(|id| **id == old.id()).for_each(|id| *id = new.id());
        }
        self.settings_mut().rename_in_playlists(&old.id(), &new.id());
        if new.fault().is_some() {
            return;
        }
        let is_on_trial = self.trial.as_ref().is_some_and(|trial| match (old, new) {
            (Own::Track(old), Own::Track(_)) => trial.course.track == old.choice,
            (Own::Car(old), Own::Car(_)) => trial.course.car == old.choice,
            _ => false,
        });
        if is_on_trial {
            self.put_in_trial(new);
        }
        let Some(view) = self.room_view().filter(|view| view.is_host && !view.is_building) else { return };
        let mut options = view.options.clone();
        let mut rounds = view.playlist.as_ref().map(|playlist| playlist.rounds.clone());
        if let (Own::Track(old), Own::Track(new)) = (old, new) {
            let on_it = rounds.iter_mut().flatten().filter(|round| round.track == old.choice);
            on_it.for_each(|round| round.track = new.choice.clone());
        }
        let has_new_rounds = rounds.as_ref() != view.playlist.as_ref().map(|playlist| &playlist.rounds);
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
            self.messages.mention(t!("notice-file-updated", name = new.name()));
            self.command_room(Command::SetOptions(options));
        }
        if has_new_rounds {
            self.command_room(Command::SetPlaylist(rounds));
        }
    }

    /// A guest keeps the track and the car that they have raced, to race them alone or to host them.
    fn keep_received(&mut self) {
        let racing = self
            .room
            .as_ref()
            .map(|room| room.view())
            .filter(|view| !view.is_host && view.stage == Stage::Racing);
        let (Some(view), Some(home)) = (racing, &self.own_files.home) else { return };
        let is_new = |race: &&Arc<RaceInfo>| self.own_files.kept.as_ptr() != Arc::as_ptr(race);
        let Some(race) = view.race.as_ref().filter(is_new) else { return };
        self.own_files.kept = Arc::downgrade(race);

        // The lobby may have moved on, and only what is being raced is known to be sound.
        // A builder has a copy of the track already.
        let track =
            Some(&view.options.track).filter(|track| track.id() == race.track_id && !view.is_building);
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

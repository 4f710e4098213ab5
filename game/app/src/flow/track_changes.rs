//! Adding, renaming and deleting the player's own tracks.

use std::path::{Path, PathBuf};

use hairpin_content::{Edit, TrackDocument};
use hairpin_room::{Command, Mode, TrackChoice};
use hairpin_storage::{Diversion, Library, replace_track};
use hairpin_ui::t;

use super::Context;
use crate::ui::catalogue::{ListedTrack, Own};
use crate::wording::Worded;

#[derive(Debug, PartialEq)]
pub(crate) enum TrackChange {
    Rename(PathBuf, String),
    Delete(PathBuf),
    /// Brings back the last that was deleted.
    UndoDelete,
}

impl Context {
    /// Saves a track among the player's own. If that fails, it is listed until they quit.
    pub(crate) fn add_track(&mut self, track: &ListedTrack) {
        let name = track.name();
        let saved =
            self.library().and_then(|tracks| tracks.add(&name, track.text()).map_err(|error| error.worded()));
        match saved {
            Ok(path) => {
                self.messages.mention(t!("notice-track-saved", name));
                self.list_own(path, Own::Track(track.clone()));
            }
            Err(cause) => {
                self.messages.tell(t!("dialog-track-not-saved"), t!("dialog-track-not-saved-why", cause));
                self.catalogue.set_own(track.id.clone().into(), Some(Own::Track(track.clone())));
            }
        }
    }

    pub(crate) fn change_track(&mut self, change: TrackChange) {
        let (title, changed) = match change {
            TrackChange::Rename(path, name) => (t!("tracks-not-renamed"), self.rename_track(path, name)),
            TrackChange::Delete(path) => (t!("tracks-not-deleted"), self.delete_track(path)),
            TrackChange::UndoDelete => (t!("tracks-not-restored"), self.restore_track()),
        };
        if let Err(cause) = changed {
            self.messages.tell(title, t!("tracks-unchanged-why", cause));
        }
    }

    fn library(&self) -> Result<Library, String> {
        self.own_files.home.as_deref().map(Library::tracks).ok_or_else(|| t!("dialog-no-home-folder").into())
    }

    fn own_track(&self, path: &Path) -> Result<ListedTrack, String> {
        match self.catalogue.own(path) {
            Some(Own::Track(track)) => Ok(track.clone()),
            _ => Err(t!("tracks-file-changed").into()),
        }
    }

    /// Its file keeps its own name.
    fn rename_track(&mut self, path: PathBuf, name: String) -> Result<(), String> {
        let old = self.own_track(&path)?;
        let mut document = TrackDocument::parse(old.text()).map_err(|error| error.worded())?;
        document.apply(Edit::Name(name)).map_err(|_| t!("tracks-bad-name"))?;
        let text = document.text();
        replace_track(&path, old.text(), &text).map_err(|why| match why {
            Diversion::Changed => t!("tracks-file-changed").into(),
            Diversion::Unwritable(error) => error.worded(),
        })?;
        let new = Own::Track(old.renamed(text, document.spec()));
        self.list_own(path, new.clone());
        self.use_new_version(&Own::Track(old), &new);
        Ok(())
    }

    fn delete_track(&mut self, path: PathBuf) -> Result<(), String> {
        let track = self.own_track(&path)?;
        let moved_to = self.library()?.delete(&path).map_err(|error| error.worded())?;
        self.catalogue.set_own(path, None);
        self.messages.mention(t!("tracks-deleted", name = track.name()));
        self.stop_using(&track.choice);
        self.catalogue.deleted.push((moved_to, track));
        Ok(())
    }

    fn stop_using(&mut self, track: &TrackChoice) {
        if let Some(trial) = self.trial.as_mut().filter(|trial| trial.course.track == *track) {
            trial.course.track = TrackChoice::default_for(Mode::TimeTrial);
        }
        let hosted = self.room_view().filter(|view| view.is_host && view.playlist.is_none());
        if let Some(mut options) = hosted.map(|view| view.options.clone()).filter(|it| it.track == *track) {
            options.track = TrackChoice::default_for(options.mode);
            self.command_room(Command::SetOptions(options));
        }
    }

    fn restore_track(&mut self) -> Result<(), String> {
        let Some((moved_to, track)) = self.catalogue.deleted.last().cloned() else { return Ok(()) };
        let restored = self.library()?.restore(&moved_to).map_err(|error| error.worded());
        // One that is gone for good must not stand in the way of those before it.
        self.catalogue.deleted.pop_if(|_| !moved_to.exists());
        let path = restored?;
        self.messages.mention(t!("tracks-restored", name = track.name()));
        self.list_own(path, Own::Track(track));
        Ok(())
    }
}

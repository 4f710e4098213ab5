//! Writes the editor's work from any thread, out of the file watcher's sight, and tells the player what went wrong.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Sender;

use hairpin_room::TrackChoice;
use hairpin_sim::TrackSpec;
use hairpin_storage::{Diversion, WorkFile};
use hairpin_ui::t;

use super::Context;
use super::file_watcher::Skipped;
use crate::ui::catalogue::{ListedTrack, Own};
use crate::wording::Worded;

pub(super) enum SaveNews {
    Diverted(Diversion, PathBuf),
    Failed(String),
    /// The editor has closed. Its file is as it was last saved, and the text is what could not be.
    Closed {
        file: Option<PathBuf>,
        unsaved: Option<Arc<str>>,
    },
}

/// Dropping it has the track listed.
pub(crate) struct TrackSaver {
    /// None with no home folder.
    file: Option<WorkFile>,
    skipped: Skipped,
    news: Sender<SaveNews>,
    has_written: bool,
    /// The latest text, while saving fails.
    unsaved: Option<Arc<str>>,
}

impl TrackSaver {
    /// Slow. A failure is its cause.
    pub(crate) fn save(&mut self, text: &Arc<str>) -> Result<(), String> {
        let saved = match self.write(text) {
            Some(written) => written.map_err(|error| error.worded()),
            None => Err(t!("dialog-no-home-folder").into()),
        };
        let was_failing =
            std::mem::replace(&mut self.unsaved, saved.is_err().then(|| text.clone())).is_some();
        if let Some(cause) = saved.as_ref().err().filter(|_| !was_failing) {
            _ = self.news.send(SaveNews::Failed(cause.clone()));
        }
        saved
    }

    fn write(&mut self, text: &str) -> Option<io::Result<()>> {
        let title = TrackSpec::parse(text).map(|spec| spec.name).unwrap_or_default();
        let (file, mut skipped) = (self.file.as_mut()?, self.skipped.lock());
        let before = file.path().map(PathBuf::from);
        let diversion = match file.save(&title, text) {
            Ok(diversion) => diversion,
            Err(error) => return Some(Err(error)),
        };
        let path = file.path()?.to_owned();
        skipped.retain(|other| Some(other) != before.as_ref());
        skipped.insert(path.clone());
        self.has_written = true;
        if let Some(diversion) = diversion {
            _ = self.news.send(SaveNews::Diverted(diversion, path));
        }
        Some(Ok(()))
    }
}

impl Drop for TrackSaver {
    fn drop(&mut self) {
        let file =
            self.file.as_ref().and_then(WorkFile::path).filter(|_| self.has_written).map(PathBuf::from);
        self.skipped.lock().retain(|other| Some(other) != file.as_ref());
        _ = self.news.send(SaveNews::Closed { file, unsaved: self.unsaved.take() });
    }
}

impl Context {
    /// `existing` is a file of the player's, and the text that has been read from it.
    pub(crate) fn track_saver(&self, existing: Option<(PathBuf, String)>) -> TrackSaver {
        let files = &self.own_files;
        let file = files.home.as_deref().map(|home| match existing {
            Some((path, text)) => WorkFile::existing(home, path, text),
            None => WorkFile::new(home),
        });
        let skipped = files.watcher.as_ref().map(|watcher| watcher.skipped.clone()).unwrap_or_default();
        TrackSaver { file, skipped, news: files.save_news.0.clone(), has_written: false, unsaved: None }
    }

    pub(super) fn follow_saves(&mut self) {
        while let Ok(news) = self.own_files.save_news.1.try_recv() {
            match news {
                SaveNews::Diverted(why, path) => {
                    let words = match why {
                        Diversion::Changed => t!("save-changed-meanwhile", path = path.display()),
                        Diversion::Unwritable(cause) => {
                            t!("save-unwritable", cause = cause.worded(), path = path.display())
                        }
                    };
                    self.messages.tell(t!("save-diverted"), words);
                }
                SaveNews::Failed(cause) => {
                    self.messages.tell(t!("dialog-track-not-saved"), t!("save-failed-why", cause))
                }
                SaveNews::Closed { file, unsaved } => {
                    file.into_iter().for_each(|path| self.own_files.read_edited(path));
                    if let Some(Ok(track)) =
                        unsaved.map(|text| ListedTrack::checked(TrackChoice::of_file(text)))
                    {
                        self.messages.mention(t!("save-kept-until-quit", name = track.name()));
                        self.catalogue.set_own(track.id.clone().into(), Some(Own::Track(track)));
                    }
                }
            }
        }
    }
}

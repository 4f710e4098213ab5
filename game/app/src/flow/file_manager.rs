//! Opens a folder in the system's file manager, and says so if none appears.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use hairpin_ui::t;
use opener::OpenError;

use super::messages::Messages;
use crate::job::Job;

/// On Linux a launch that finds no file manager still succeeds. One that does open takes the focus within this time.
const TIME_TO_APPEAR: Duration = Duration::from_secs(4);

pub(crate) struct FileManager {
    /// It may block, so it is called on another thread.
    pub(super) launch: fn(&Path) -> Result<(), OpenError>,
    opening: Option<Opening>,
}

struct Opening {
    folder: PathBuf,
    job: Job<Outcome>,
    launched: Option<Instant>,
}

enum Outcome {
    Launched,
    Gone,
    Failed,
}

impl Default for FileManager {
    fn default() -> Self {
        Self { launch: if cfg!(test) { |_| Ok(()) } else { |folder| opener::open(folder) }, opening: None }
    }
}

impl FileManager {
    pub(crate) fn open_folder_of(&mut self, file: &Path) {
        let folder = whole_path(file.parent().unwrap_or(file));
        let (launch, wanted) = (self.launch, folder.clone());
        let job = Job::start(move || match wanted.is_dir().then(|| launch(&wanted)) {
            Some(Ok(())) => Outcome::Launched,
            Some(Err(error)) => {
                tracing::warn!("cannot open {}: {error:?}", wanted.display());
                Outcome::Failed
            }
            None => Outcome::Gone,
        });
        self.opening = Some(Opening { folder, job, launched: None });
    }

    /// `is_in_front` is whether the game's window has the focus.
    pub(super) fn update(&mut self, now: Instant, is_in_front: bool, messages: &mut Messages) {
        let Some(opening) = &mut self.opening else { return };
        let folder = opening.folder.display();
        match (opening.job.take(), opening.launched) {
            (Some(Outcome::Launched), _) => return opening.launched = Some(now),
            (Some(Outcome::Gone), _) => {
                messages.tell(t!("saved-folder-failed"), t!("saved-folder-gone", folder))
            }
            (Some(Outcome::Failed), _) => {
                messages.tell(t!("saved-folder-failed"), t!("saved-folder-failed-why", folder))
            }
            (None, Some(_)) if !is_in_front => {}
            (None, Some(then)) if now >= then + TIME_TO_APPEAR => {
                messages.mention(t!("saved-folder-unseen", folder))
            }
            (None, _) => return,
        }
        self.opening = None;
    }
}

/// As another program needs it, though the game's folder may have been given relative to the current one.
pub(crate) fn whole_path(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

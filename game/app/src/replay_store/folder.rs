//! Replays on the disk. Those in `replays` are kept, and those in `replays/recent` make way for new ones.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use hairpin_render::Picture;
use hairpin_room::{End, REPLAY_EXTENSION, ReplaySummary};
use hairpin_ui::t;

use super::ReplayFile;
use crate::screenshot::save_png;
use crate::settings::Records;
use crate::wording::Worded;

/// How many recordings stay without being kept or holding a record, and in how many bytes.
pub(crate) const MOST_RECENT: usize = 50;
pub(super) const MOST_RECENT_BYTES: u64 = 2 << 30;
/// So many stay whatever their size, since a night's track day alone can pass that.
pub(super) const LEAST_RECENT: usize = 5;
/// A file that is not closed, and was written to this recently, may be another game's running race.
const STILL_RUNNING: Duration = Duration::from_secs(3600);
/// From each of the two folders.
const MOST_LISTED: usize = 2000;

pub(super) struct Folder {
    kept: PathBuf,
    pub(super) recent: PathBuf,
    pictures: PathBuf,
}

impl Folder {
    pub(super) fn new(home: &Path) -> Self {
        let kept = home.join("replays");
        Self { recent: kept.join("recent"), kept, pictures: home.join("pictures") }
    }

    /// The newest first, and those that cannot be read last.
    pub(super) fn list(&self) -> Vec<ReplayFile> {
        let mut replays = [replays_in(&self.kept, true), replays_in(&self.recent, false)].concat();
        replays
            .sort_by_key(|replay| Reverse(replay.summary.as_ref().ok().map(|summary| summary.recorded_us)));
        replays
    }

    /// A file that cannot be read is left alone. So is `newest`, whatever the clock said of it.
    pub(super) fn prune(&self, newest: &Path, records: &Records) {
        let mut spare = self.list();
        spare.retain(|replay| !replay.kept && replay.summary.is_ok());
        // The records may be out of date, or unreadable, so the fastest lap here of each course stays too.
        let mut fastest = BTreeMap::new();
        for replay in &spare {
            let physics = replay.summary.as_ref().ok().map(|summary| summary.physics.clone());
            for (course, lap) in replay.own_laps() {
                let this = (lap.time(), replay.path.clone());
                let best = fastest.entry((course, physics.clone())).or_insert(this.clone());
                *best = this.min(best.clone());
            }
        }
        let is_fastest = |replay: &ReplayFile| fastest.values().any(|(_, path)| *path == replay.path);
        spare.retain(|replay| {
            !replay.holds_a_record(records) && !is_fastest(replay) && !may_be_running(replay)
        });
        spare.sort_by_key(|replay| replay.path != newest);
        let (mut count, mut bytes) = (0, 0);
        for replay in spare {
            let size = replay.path.metadata().map_or(0, |about| about.len());
            // A file that is over the limit by itself is not counted, or it would push out all the others.
            if count < LEAST_RECENT || count < MOST_RECENT && bytes + size <= MOST_RECENT_BYTES {
                (count, bytes) = (count + 1, bytes + if size > MOST_RECENT_BYTES { 0 } else { size });
            } else if let Err(problem) = delete(&replay.path) {
                tracing::warn!("{problem}");
            }
        }
    }

    pub(super) fn set_kept(&self, path: &Path, kept: bool) -> Result<(), String> {
        let folder = if kept { &self.kept } else { &self.recent };
        let to = folder.join(path.file_name().unwrap_or_default());
        if to == path {
            return Ok(());
        }
        if to.exists() {
            return Err(t!("store-exists", path = to.display()).into());
        }
        let moved = fs::create_dir_all(folder).and_then(|()| fs::rename(path, &to));
        moved.map_err(|cause| t!("store-cannot-move", path = path.display(), cause).into())
    }

    /// It never replaces another.
    pub(super) fn save_picture(&self, stem: &str, picture: &Picture) -> Result<PathBuf, String> {
        let mut paths = (1..).map(|number: u32| self.pictures.join(format!("{stem}-{number}.png")));
        let path = paths.find(|path| !path.exists()).unwrap_or_default();
        match save_png(picture, &path) {
            Ok(()) => Ok(path),
            Err(error) => {
                Err(t!("store-cannot-write", path = path.display(), cause = error.root_cause()).into())
            }
        }
    }
}

fn may_be_running(replay: &ReplayFile) -> bool {
    let written = || replay.path.metadata().and_then(|about| about.modified()).ok();
    replay.summary.as_ref().is_ok_and(|summary| summary.end == End::Cut)
        && written().is_some_and(|time| time.elapsed().unwrap_or_default() < STILL_RUNNING)
}

pub(super) fn delete(path: &Path) -> Result<(), String> {
    fs::remove_file(path).map_err(|cause| t!("store-cannot-delete", path = path.display(), cause).into())
}

fn replays_in(folder: &Path, kept: bool) -> Vec<ReplayFile> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_replay =
        |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(REPLAY_EXTENSION));
    let file = |path: PathBuf| ReplayFile {
        summary: ReplaySummary::open(&path).map_err(|error| error.worded()),
        path,
        kept,
    };
    let mut paths = Vec::from_iter(paths.filter(is_replay));
    // The game's own names begin with the date.
    paths.sort_unstable();
    paths.into_iter().rev().take(MOST_LISTED).map(file).collect()
}

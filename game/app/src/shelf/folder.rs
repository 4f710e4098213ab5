//! Replays on the disk. Those in `replays` are kept, and those in `replays/recent` make way for new ones.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use hairpin_headless::write_atomically;
use hairpin_render::Picture;
use hairpin_room::{REPLAY_EXTENSION, Replay, ReplaySummary};

use super::Shelved;
use crate::screenshot::save_png;
use crate::settings::Records;

/// How many recordings stay without being kept or holding a record, and in how many bytes.
pub(crate) const MOST_RECENT: usize = 50;
const MOST_RECENT_BYTES: u64 = 500 << 20;
/// From each of the two folders.
const MOST_LISTED: usize = 2000;
const MOST_NAME_CHARS: usize = 24;

pub(super) struct Folder {
    kept: PathBuf,
    recent: PathBuf,
    pictures: PathBuf,
}

impl Folder {
    pub(super) fn new(home: &Path) -> Self {
        let kept = home.join("replays");
        Self { recent: kept.join("recent"), kept, pictures: home.join("pictures") }
    }

    /// The newest first, and those that cannot be read last.
    pub(super) fn list(&self) -> Vec<Shelved> {
        let mut replays = [replays_in(&self.kept, true), replays_in(&self.recent, false)].concat();
        replays
            .sort_by_key(|replay| Reverse(replay.summary.as_ref().ok().map(|summary| summary.recorded_us)));
        replays
    }

    pub(super) fn save(&self, replay: &Replay, records: &Records) -> Result<(), String> {
        let path = self.recent.join(format!("{}.{REPLAY_EXTENSION}", file_stem(replay.summary())));
        let written = replay.to_bytes().and_then(|bytes| write_atomically(&path, &bytes));
        self.prune(&path, records);
        written
            .map_err(|cause| format!("The replay cannot be written to {}: {cause}.", self.recent.display()))
    }

    /// A file that cannot be read is left alone. So is `newest`, whatever the clock said of it.
    fn prune(&self, newest: &Path, records: &Records) {
        let mut spare = self.list();
        spare.retain(|replay| !replay.kept && replay.summary.is_ok());
        // The records may be out of date, or unreadable, so the fastest lap here of each course stays too.
        let mut fastest = records.clone();
        spare.iter().flat_map(Shelved::own_laps).for_each(|(_, course, lap)| fastest.offer(&course, lap));
        spare.retain(|replay| !replay.holds_a_record(records) && !replay.holds_a_record(&fastest));
        spare.sort_by_key(|replay| replay.path != newest);
        let mut bytes = 0;
        for (index, replay) in spare.iter().enumerate() {
            bytes += replay.path.metadata().map_or(0, |about| about.len());
            if (index >= MOST_RECENT || bytes > MOST_RECENT_BYTES)
                && let Err(problem) = delete(&replay.path)
            {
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
            return Err(format!("{} is there already. Rename or delete it first.", to.display()));
        }
        let moved = fs::create_dir_all(folder).and_then(|()| fs::rename(path, &to));
        moved.map_err(|cause| format!("{} cannot be moved: {cause}.", path.display()))
    }

    /// It never replaces another.
    pub(super) fn save_picture(&self, stem: &str, picture: &Picture) -> Result<PathBuf, String> {
        let mut paths = (1..).map(|number: u32| self.pictures.join(format!("{stem}-{number}.png")));
        let path = paths.find(|path| !path.exists()).unwrap_or_default();
        match save_png(picture, &path) {
            Ok(()) => Ok(path),
            Err(error) => Err(format!("{} cannot be written: {}.", path.display(), error.root_cause())),
        }
    }
}

pub(super) fn delete(path: &Path) -> Result<(), String> {
    fs::remove_file(path).map_err(|cause| format!("{} cannot be deleted: {cause}.", path.display()))
}

fn replays_in(folder: &Path, kept: bool) -> Vec<Shelved> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_replay =
        |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(REPLAY_EXTENSION));
    let shelved = |path: PathBuf| Shelved {
        summary: ReplaySummary::open(&path).map_err(|error| error.to_string()),
        path,
        kept,
    };
    let mut paths = Vec::from_iter(paths.filter(is_replay));
    // The game's own names begin with the date.
    paths.sort_unstable();
    paths.into_iter().rev().take(MOST_LISTED).map(shelved).collect()
}

/// The date and time in UTC, then the letters and digits of the track's name. The microseconds keep two
/// games on one computer apart.
pub(crate) fn file_stem(summary: &ReplaySummary) -> String {
    let (seconds, micros) = (summary.recorded_us / 1_000_000, summary.recorded_us % 1_000_000);
    let ((year, month, day), time) = (date(seconds / 86_400), seconds % 86_400);
    let name = summary.track.name.to_lowercase();
    let words: Vec<_> =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let track: String = words.join("-").chars().take(MOST_NAME_CHARS).collect();
    let (hour, minute, second) = (time / 3600, time / 60 % 60, time % 60);
    format!("{year}-{month:02}-{day:02}-{hour:02}{minute:02}{second:02}-{track}-{micros:05x}")
}

/// The year, month and day that are so many days after the first of January 1970.
pub(super) fn date(days: u64) -> (u64, u64, u64) {
    const DAYS_IN_400_YEARS: u64 = 146_097;
    let (mut year, mut month, mut left) =
        (1970 + days / DAYS_IN_400_YEARS * 400, 1, days % DAYS_IN_400_YEARS);
    loop {
        let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = match month {
            2 => 28 + u64::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if left < length {
            return (year, month, left + 1);
        }
        (year, month, left) = (year + month / 12, month % 12 + 1, left - length);
    }
}

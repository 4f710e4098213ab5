//! A value kept in a TOML file that is never lost: not to a crash, a full disk, an older release or a
//! second game on the same computer.
//!
//! A file that cannot be read is left exactly as it is. What the player changes from then on goes
//! to a spare file beside it, which is used until the first is mended or removed.

mod disk;
mod problem;
#[cfg(test)]
mod tests;
mod update;

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use hairpin_netcode::clean_text;
use serde::Serialize;
use serde::de::DeserializeOwned;

use self::disk::Loaded;
pub use self::problem::{FileError, Problem};

const MOST_KEYS_LOGGED: usize = 20;
const MOST_KEY_CHARS: usize = 60;
/// A slider that is being dragged is saved twice a second, not on every frame.
const SAVE_INTERVAL: Duration = Duration::from_millis(500);

/// What a [`Stored`] can keep.
pub trait StoredValue: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static {
    /// The file's name without `.toml`.
    const NAME: &'static str;
    /// What the file holds, for the log.
    const HOLDS: &'static str;
    /// The format that is written. Every earlier one is read too, and [`normalise`](Self::normalise) brings it up to date.
    const FORMAT: u32 = 1;

    type Warning: Display;

    /// Brings values that were edited by hand into range.
    fn normalise(&mut self) {}

    /// Takes in what must not be lost of another copy: another game's, or the spare file's.
    fn merge(&mut self, _other: &Self) {}

    /// The same before a write, when both this and the file have grown from `before`. Only a value that counts things
    /// needs to know that: it adds its own share to the file's.
    fn merge_since(&mut self, _before: &Self, in_file: &Self) {
        self.merge(in_file);
    }

    /// A value that has no effect, and is probably mistyped.
    fn warning(&self) -> Option<Self::Warning> {
        None
    }
}

/// Change `value`, and it is saved: by [`save_changes`](Self::save_changes), or when this is dropped.
pub struct Stored<T: StoredValue> {
    pub value: T,
    /// The value as it was last read, or given to the writing thread.
    submitted: T,
    /// The value as it was last read, or known to be written.
    written: T,
    /// `None` when there is nowhere safe to write.
    path: Option<PathBuf>,
    writing: Option<JoinHandle<Result<(), FileError>>>,
    last_save: Option<Instant>,
    last_save_failed: bool,
    problem: Option<Problem<T::Warning>>,
}

impl<T: StoredValue> Stored<T> {
    /// A value that is kept nowhere.
    pub fn in_memory(value: T) -> Self {
        Self {
            submitted: value.clone(),
            written: value.clone(),
            value,
            path: None,
            writing: None,
            last_save: None,
            last_save_failed: false,
            problem: None,
        }
    }

    pub fn open(folder: &Path) -> Self {
        let main = folder.join(format!("{}.toml", T::NAME));
        let spare = folder.join(format!("{}.spare.toml", T::NAME));
        match (disk::read(&main), disk::read::<T>(&spare)) {
            (Ok(Some(loaded)), Ok(Some(in_spare))) => {
                let mut stored = Self::at(main, loaded);
                stored.value.merge(&in_spare.value);
                if stored.value != stored.written {
                    stored.remove_spare(&spare);
                }
                stored
            }
            (Ok(None), Ok(Some(in_spare))) => {
                _ = fs::rename(&spare, &main);
                Self::at(main, in_spare)
            }
            (Ok(loaded), _) => Self::at(main, loaded.unwrap_or_default()),
            (Err(cause), in_spare) => {
                let has_spare = in_spare.is_ok();
                let mut stored = match in_spare {
                    Ok(loaded) => Self::at(spare, loaded.unwrap_or_default()),
                    Err(_) => Self::in_memory(T::default()),
                };
                stored.problem = Some(Problem::Unreadable {
                    path: main,
                    name: T::NAME,
                    holds: T::HOLDS,
                    cause,
                    has_spare,
                });
                stored
            }
        }
    }

    fn at(path: PathBuf, loaded: Loaded<T>) -> Self {
        for key in loaded.unread_keys().iter().take(MOST_KEYS_LOGGED) {
            let key = clean_text(key, MOST_KEY_CHARS);
            tracing::warn!("{}: `{key}` is not a key that this version knows", path.display());
        }
        let mut stored = Self::in_memory(loaded.value);
        stored.problem =
            stored.value.warning().map(|warning| Problem::Warning { path: path.clone(), warning });
        stored.path = Some(path);
        stored
    }

    /// Removes a spare file that has been merged, once that is safely written.
    fn remove_spare(&mut self, spare: &Path) {
        self.flush();
        if !self.last_save_failed {
            _ = fs::remove_file(spare);
        }
    }

    /// Something about this file that the player has not yet been told.
    pub fn take_problem(&mut self) -> Option<Problem<T::Warning>> {
        self.problem.take()
    }

    /// Call every frame. The writing is done on another thread.
    pub fn save_changes(&mut self, now: Instant) {
        if self.writing.as_ref().is_some_and(JoinHandle::is_finished) {
            self.finish_writing();
        }
        let due = self.last_save.is_none_or(|last| now.duration_since(last) >= SAVE_INTERVAL);
        if due && self.writing.is_none() && self.value != self.submitted {
            self.last_save = Some(now);
            self.start_writing();
        }
    }

    /// Saves now and waits for the disk.
    pub fn flush(&mut self) {
        self.finish_writing();
        if self.value != self.submitted || self.last_save_failed {
            self.start_writing();
            self.finish_writing();
        }
    }

    fn start_writing(&mut self) {
        self.submitted = self.value.clone();
        let Some(path) = self.path.clone() else { return };
        let (before, value) = (self.written.clone(), self.value.clone());
        self.writing = Some(thread::spawn(move || disk::write(&path, &before, value)));
    }

    fn finish_writing(&mut self) {
        let (Some(writing), Some(path)) = (self.writing.take(), &self.path) else { return };
        let result = writing.join().unwrap_or(Err(FileError::WriterStopped));
        let failed_before = std::mem::replace(&mut self.last_save_failed, result.is_err());
        match result {
            Ok(()) => self.written.clone_from(&self.submitted),
            Err(_) if failed_before => {}
            Err(cause) => {
                self.problem =
                    Some(Problem::Unwritable { path: path.clone(), name: T::NAME, holds: T::HOLDS, cause });
            }
        }
    }
}

impl<T: StoredValue> Drop for Stored<T> {
    fn drop(&mut self) {
        self.flush();
        if let Some(problem) = self.problem.take() {
            tracing::warn!("{problem}");
        }
    }
}

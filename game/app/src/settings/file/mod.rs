//! A value kept in a TOML file that is never lost: not to a crash, a full disk, an older release or a
//! second game on the same computer.
//!
//! A file that cannot be read is left exactly as it is. What the player changes from then on goes
//! to a spare file beside it, which is used until the first is mended or removed.

mod disk;
mod unknown;

use std::fs;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use hairpin_netcode::clean_text;
use serde::Serialize;
use serde::de::DeserializeOwned;

use self::disk::Found;

const MOST_KEYS_LOGGED: usize = 20;
const MOST_KEY_CHARS: usize = 60;
/// A slider that is being dragged is saved twice a second, not on every frame.
const SAVE_INTERVAL: Duration = Duration::from_millis(500);

pub(crate) trait Contents:
    Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static
{
    /// The file's name without `.toml`.
    const NAME: &'static str;
    /// What the file holds, as a player would say it.
    const HOLDS: &'static str;
    /// The format that is written. Every earlier one is read too, and [`mend`](Self::mend) brings it up to date.
    const FORMAT: u32 = 1;

    /// Brings values that were edited by hand into range.
    fn mend(&mut self) {}

    /// Takes in what must not be lost of another copy: another game's, or the spare file's.
    fn absorb(&mut self, _other: &Self) {}

    /// What is probably a slip of the hand, and has no effect.
    fn doubt(&self) -> Option<String> {
        None
    }
}

pub(crate) struct Stored<T: Contents> {
    pub(crate) value: T,
    /// The value as it was last read or handed to the disk.
    handed: T,
    /// The value as it was last read, or known to be written.
    written: T,
    /// `None` when there is nowhere safe to write.
    path: Option<PathBuf>,
    writing: Option<JoinHandle<anyhow::Result<()>>>,
    last_save: Option<Instant>,
    last_save_failed: bool,
    problem: Option<String>,
}

impl<T: Contents> Stored<T> {
    /// A value that is kept nowhere.
    pub(crate) fn in_memory(value: T) -> Self {
        Self {
            handed: value.clone(),
            written: value.clone(),
            value,
            path: None,
            writing: None,
            last_save: None,
            last_save_failed: false,
            problem: None,
        }
    }

    pub(crate) fn open(folder: &Path) -> Self {
        let main = folder.join(format!("{}.toml", T::NAME));
        let spare = folder.join(format!("{}.spare.toml", T::NAME));
        match (disk::read(&main), disk::read::<T>(&spare)) {
            (Ok(Some(found)), Ok(Some(meanwhile))) => {
                let mut stored = Self::at(main, found);
                stored.value.absorb(&meanwhile.value);
                if stored.value != stored.written {
                    stored.retire(&spare);
                }
                stored
            }
            (Ok(None), Ok(Some(meanwhile))) => {
                _ = fs::rename(&spare, &main);
                Self::at(main, meanwhile)
            }
            (Ok(found), _) => Self::at(main, found.unwrap_or_default()),
            (Err(cause), meanwhile) => {
                let (mut stored, fate) = match meanwhile {
                    Ok(found) => (Self::at(spare, found.unwrap_or_default()), "are kept beside it"),
                    Err(_) => (Self::in_memory(T::default()), "will not be saved"),
                };
                stored.problem = Some(format!(
                    "{} cannot be read: {cause}. It is left as it is, and new {} {fate} until you mend or delete it.",
                    main.display(),
                    T::HOLDS
                ));
                stored
            }
        }
    }

    fn at(path: PathBuf, found: Found<T>) -> Self {
        for key in found.unknown_keys().iter().take(MOST_KEYS_LOGGED) {
            let key = clean_text(key, MOST_KEY_CHARS);
            tracing::warn!("{}: `{key}` is not a key that this version knows", path.display());
        }
        let mut stored = Self::in_memory(found.value);
        stored.problem = stored.value.doubt().map(|doubt| format!("In {}, {doubt}.", path.display()));
        stored.path = Some(path);
        stored
    }

    /// Removes a spare file that has been absorbed, once that is safely written.
    fn retire(&mut self, spare: &Path) {
        self.flush();
        if !self.last_save_failed {
            _ = fs::remove_file(spare);
        }
    }

    /// Something about this file that the player has not yet been told.
    pub(crate) fn take_problem(&mut self) -> Option<String> {
        self.problem.take()
    }

    /// Call every frame. The writing is done on another thread.
    pub(crate) fn save_changes(&mut self, now: Instant) {
        if self.writing.as_ref().is_some_and(JoinHandle::is_finished) {
            self.finish_writing();
        }
        let due = self.last_save.is_none_or(|last| now.duration_since(last) >= SAVE_INTERVAL);
        if due && self.writing.is_none() && self.value != self.handed {
            self.last_save = Some(now);
            self.start_writing();
        }
    }

    /// Saves now and waits for the disk.
    pub(crate) fn flush(&mut self) {
        self.finish_writing();
        if self.value != self.handed || self.last_save_failed {
            self.start_writing();
            self.finish_writing();
        }
    }

    fn start_writing(&mut self) {
        self.handed = self.value.clone();
        let Some(path) = self.path.clone() else { return };
        let (before, value) = (self.written.clone(), self.value.clone());
        self.writing = Some(thread::spawn(move || disk::write(&path, &before, value)));
    }

    fn finish_writing(&mut self) {
        let (Some(writing), Some(path)) = (self.writing.take(), &self.path) else { return };
        let result = writing.join().unwrap_or_else(|_| Err(anyhow::anyhow!("the writer stopped")));
        match &result {
            Ok(()) => self.written.clone_from(&self.handed),
            Err(_) if self.last_save_failed => {}
            Err(cause) => {
                self.problem = Some(format!(
                    "{} cannot be written: {cause}. The old file is unharmed, but new {} last only until you quit.",
                    path.display(),
                    T::HOLDS
                ));
            }
        }
        self.last_save_failed = result.is_err();
    }
}

impl<T: Contents> Drop for Stored<T> {
    fn drop(&mut self) {
        self.flush();
        if let Some(problem) = self.problem.take() {
            tracing::warn!("{problem}");
        }
    }
}

//! A value kept in a TOML file that is never lost: not to a crash, a full disk or an older release.
//!
//! A file that cannot be read is left exactly as it is. What the player changes from then on goes
//! to a spare file beside it, which is used until the first is mended or removed.

mod spelling;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use hairpin_netcode::clean_text;
use hairpin_room::{decode_text, not_unicode};
use hairpin_sim::ContentError;
use serde::Serialize;
use serde::de::DeserializeOwned;

const FORMAT: i64 = 1;
const MOST_BYTES: u64 = 1 << 20;
/// TOML cut short at a line's end is still TOML, so a file that has the first mark must have the second.
const FIRST_LINE: &str = "# Written by Hairpin. Edit it while the game is closed, and keep the last line.";
const LAST_LINE: &str = "# End of file.";
/// A slider that is being dragged is saved twice a second, not on every frame.
const SAVE_INTERVAL: Duration = Duration::from_millis(500);

pub(crate) trait Contents: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// The file's name without `.toml`.
    const NAME: &'static str;
    /// What the file holds, as a player would say it.
    const HOLDS: &'static str;

    /// Brings values that were edited by hand into range.
    fn mend(&mut self) {}

    /// What is probably a slip of the hand, and has no effect.
    fn doubt(&self) -> Option<String> {
        None
    }
}

#[derive(Debug, thiserror::Error)]
enum Unreadable {
    #[error("it is empty or cut short")]
    CutShort,
    #[error("it is from a newer version of Hairpin")]
    Newer,
    #[error("it has no `format = {FORMAT}` line")]
    NoFormat,
    #[error("it is larger than {} MiB", MOST_BYTES >> 20)]
    TooLarge,
    #[error("{0}")]
    NotText(String),
    #[error("{0}")]
    Wrong(ContentError),
    #[error("{0}")]
    Io(#[from] io::Error),
}

pub(crate) struct Stored<T: Contents> {
    pub(crate) value: T,
    /// The value as it was last read or handed to the disk.
    saved: T,
    /// All that the file held, so that keys from a later release survive a save.
    as_read: toml::Table,
    /// `None` when there is nowhere safe to write.
    path: Option<PathBuf>,
    writing: Option<JoinHandle<io::Result<()>>>,
    last_save: Option<Instant>,
    last_save_failed: bool,
    problem: Option<String>,
}

impl<T: Contents> Stored<T> {
    /// A value that is kept nowhere.
    pub(crate) fn in_memory(value: T) -> Self {
        Self {
            saved: value.clone(),
            value,
            as_read: toml::Table::new(),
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
        let (found, path, problem) = match read::<T>(&main) {
            Ok(Some(found)) => (Some(found), Some(main), None),
            Ok(None) => (read(&spare).ok().flatten(), Some(main), None),
            Err(cause) => {
                let (found, path, fate) = match read(&spare) {
                    Ok(found) => (found, Some(spare), "are kept beside it"),
                    Err(_) => (None, None, "will not be saved"),
                };
                let problem = format!(
                    "{} cannot be read: {cause}. It is left as it is, and new {} {fate} until you mend or delete it.",
                    main.display(),
                    T::HOLDS
                );
                (found, path, Some(problem))
            }
        };
        let (value, as_read): (T, _) = found.unwrap_or_default();
        let doubt =
            value.doubt().zip(path.as_ref()).map(|(doubt, path)| format!("In {}, {doubt}.", path.display()));
        let problem = problem.or(doubt);
        let mut stored = Self::in_memory(value);
        (stored.as_read, stored.path, stored.problem) = (as_read, path, problem);
        stored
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
        if due && self.writing.is_none() && self.value != self.saved {
            self.last_save = Some(now);
            self.start_writing();
        }
    }

    /// Saves now and waits for the disk.
    pub(crate) fn flush(&mut self) {
        self.finish_writing();
        if self.value != self.saved || self.last_save_failed {
            self.start_writing();
            self.finish_writing();
        }
    }

    fn start_writing(&mut self) {
        self.saved = self.value.clone();
        let Some(path) = self.path.clone() else { return };
        let text = self.text().map_err(io::Error::other);
        self.writing =
            Some(thread::spawn(move || hairpin_headless::write_atomically(&path, text?.as_bytes())));
    }

    fn finish_writing(&mut self) {
        let (Some(writing), Some(path)) = (self.writing.take(), &self.path) else { return };
        let result = writing.join().unwrap_or_else(|_| Err(io::Error::other("the writer stopped")));
        if let (Err(cause), false) = (&result, self.last_save_failed) {
            self.problem = Some(format!(
                "{} cannot be written: {cause}. The old file is unharmed, but new {} last only until you quit.",
                path.display(),
                T::HOLDS
            ));
        }
        self.last_save_failed = result.is_err();
    }

    fn text(&self) -> Result<String, toml::ser::Error> {
        let mut table = self.as_read.clone();
        table.remove("format");
        for (key, value) in toml::Table::try_from(&self.value)? {
            match (table.get_mut(&key), value) {
                (Some(toml::Value::Table(section)), toml::Value::Table(known)) => section.extend(known),
                (_, value) => drop(table.insert(key, value)),
            }
        }
        Ok(format!("{FIRST_LINE}\nformat = {FORMAT}\n\n{}\n{LAST_LINE}\n", toml::to_string(&table)?))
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

/// `None` when there is no such file.
fn read<T: Contents>(path: &Path) -> Result<Option<(T, toml::Table)>, Unreadable> {
    let file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        file => file?,
    };
    let mut bytes = Vec::new();
    if file.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let (value, table) =
        parse::<T>(&decode_text(&bytes).ok_or_else(|| Unreadable::NotText(not_unicode(&bytes)))?)?;
    let understood = toml::Table::try_from(&value).unwrap_or_default();
    // They may be from a later release, so they are kept, but they may be slips too.
    for key in spelling::unknown_keys(&table, &understood).iter().filter(|key| *key != "format").take(20) {
        tracing::warn!("{}: `{}` is not a key that this version knows", path.display(), clean_text(key, 60));
    }
    Ok(Some((value, table)))
}

fn parse<T: Contents>(text: &str) -> Result<(T, toml::Table), Unreadable> {
    let lost_its_end = text.starts_with(FIRST_LINE) && !text.lines().any(|line| line.trim_end() == LAST_LINE);
    if lost_its_end || FIRST_LINE.starts_with(text.trim()) {
        return Err(Unreadable::CutShort);
    }
    let mut known = toml::Table::try_from(T::default()).unwrap_or_default();
    known.insert("format".into(), FORMAT.into());
    let text = &spelling::with_keys_of(&known, text);
    let wrong = |error: toml::de::Error| {
        Unreadable::Wrong(ContentError::in_toml(
            text,
            error.span().map_or(0, |span| span.start),
            error.message(),
        ))
    };
    let table: toml::Table = text.parse().map_err(wrong)?;
    match table.get("format").and_then(toml::Value::as_integer) {
        Some(FORMAT) => {}
        Some(format) if format > FORMAT => return Err(Unreadable::Newer),
        _ => return Err(Unreadable::NoFormat),
    }
    let mut value: T = spelling::read(text).map_err(wrong)?;
    value.mend();
    Ok((value, table))
}

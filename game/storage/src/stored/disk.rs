//! Reads and writes one file, which another game on this computer may be using too.

use std::io;
use std::path::Path;

use hairpin_content::{TomlFile, read_text_file};
use toml::{Table, Value};

use super::{FileError, StoredValue, update};

const MOST_BYTES: usize = 1 << 20;
/// TOML cut short at a line's end is still TOML, so a file that has the first line must have the last.
const FIRST_LINE: &str = "# Written by Hairpin. Edit it while the game is closed, and keep the last line.";
const LAST_LINE: &str = "# End of file.";

/// A file that has been read.
#[derive(Default)]
pub(super) struct Loaded<T> {
    pub(super) value: T,
    /// `None` if there was no file.
    file: Option<TomlFile>,
}

impl<T: StoredValue> Loaded<T> {
    /// The dotted names of the keys that this release does not read: misspelt ones, or a later release's.
    pub(super) fn unread_keys(&self) -> Vec<String> {
        let all = self.file.as_ref().and_then(|file| file.read().ok());
        let mut keys = all
            .zip(Value::try_from(&self.value).ok())
            .map_or(Vec::new(), |(all, read)| extra_keys(&all, &read));
        keys.retain(|key| key != "format");
        keys
    }
}

fn extra_keys(all: &Value, read: &Value) -> Vec<String> {
    match (all, read) {
        (Value::Table(all), Value::Table(read)) => {
            Vec::from_iter(all.iter().flat_map(|(key, all)| match read.get(key) {
                Some(read) => extra_keys(all, read).iter().map(|inner| format!("{key}.{inner}")).collect(),
                None => vec![key.clone()],
            }))
        }
        (Value::Array(all), Value::Array(read)) => {
            all.iter().zip(read).flat_map(|(all, read)| extra_keys(all, read)).collect()
        }
        _ => Vec::new(),
    }
}

/// `None` when there is no such file.
pub(super) fn read<T: StoredValue>(path: &Path) -> Result<Option<Loaded<T>>, FileError> {
    match read_text_file(path, MOST_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        text => parse(&text?).map(Some),
    }
}

fn parse<T: StoredValue>(text: &str) -> Result<Loaded<T>, FileError> {
    let lost_its_end = text.starts_with(FIRST_LINE) && !text.lines().any(|line| line.trim_end() == LAST_LINE);
    if lost_its_end || FIRST_LINE.starts_with(text.trim()) {
        return Err(FileError::CutShort);
    }
    let file = TomlFile::parse(text, T::FORMAT)?;
    file.format()?;
    let mut value: T = file.read()?;
    value.normalise();
    Ok(Loaded { value, file: Some(file) })
}

/// Writes the sections in which `value` differs from `before`. The others stay as the file has them,
/// and a file that has become unreadable stays as it is.
pub(super) fn write<T: StoredValue>(path: &Path, before: &T, mut value: T) -> Result<(), FileError> {
    let on_disk = read(path)?.unwrap_or_else(|| Loaded { value: before.clone(), file: None });
    value.merge_since(before, &on_disk.value);
    let table = |value| Table::try_from(value).map_err(|error| FileError::Toml(error.to_string()));
    let (before, old) = (table(before)?, table(&on_disk.value)?);
    let mut new = old.clone();
    new.extend(table(&value)?.into_iter().filter(|(key, section)| before.get(key) != Some(section)));
    new.insert("format".into(), T::FORMAT.into());

    let body = on_disk.file.map_or("format = 1".into(), |file| without_first_and_last_line(file.text()));
    let body = update::updated(&body, old, new).map_err(|error| FileError::Toml(error.message().into()))?;
    let text = format!("{FIRST_LINE}\n{}\n\n{LAST_LINE}\n", body.trim());
    if text.len() > MOST_BYTES {
        return Err(FileError::WouldBeTooLarge { mib: MOST_BYTES >> 20 });
    }
    Ok(crate::write_atomically(path, text.as_bytes())?)
}

/// The player may have added lines below the last.
fn without_first_and_last_line(text: &str) -> String {
    let Some(body) = text.strip_prefix(FIRST_LINE).and_then(|rest| rest.split_once('\n')) else {
        return text.to_owned();
    };
    let mut lines = Vec::from_iter(body.1.lines());
    if let Some(last) = lines.iter().rposition(|line| line.trim_end() == LAST_LINE) {
        lines.remove(last);
    }
    lines.join("\n")
}

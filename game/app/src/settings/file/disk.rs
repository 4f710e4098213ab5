//! Reads and writes one file, which another game on this computer may be using too.

use std::io;
use std::path::Path;

use hairpin_content::{TomlFile, read_text_file};
use hairpin_sim::ContentError;
use toml::Table;

use super::{Contents, unknown};

const MOST_BYTES: usize = 1 << 20;
/// TOML cut short at a line's end is still TOML, so a file that has the first mark must have the second.
const FIRST_LINE: &str = "# Written by Hairpin. Edit it while the game is closed, and keep the last line.";
const LAST_LINE: &str = "# End of file.";

#[derive(Debug, thiserror::Error)]
pub(super) enum Unreadable {
    #[error("it is empty or cut short")]
    CutShort,
    #[error("{0}")]
    Wrong(#[from] ContentError),
    #[error("{0}")]
    Io(#[from] io::Error),
}

/// What a file holds.
#[derive(Default)]
pub(super) struct Found<T> {
    pub(super) value: T,
    /// All of it but its format, whether this release knows the keys or not.
    table: Table,
}

impl<T: Contents> Found<T> {
    pub(super) fn unknown_keys(&self) -> Vec<String> {
        unknown::keys(&self.table, &Table::try_from(&self.value).unwrap_or_default())
    }
}

/// `None` when there is no such file.
pub(super) fn read<T: Contents>(path: &Path) -> Result<Option<Found<T>>, Unreadable> {
    match read_text_file(path, MOST_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        text => parse(&text?).map(Some),
    }
}

fn parse<T: Contents>(text: &str) -> Result<Found<T>, Unreadable> {
    let lost_its_end = text.starts_with(FIRST_LINE) && !text.lines().any(|line| line.trim_end() == LAST_LINE);
    if lost_its_end || FIRST_LINE.starts_with(text.trim()) {
        return Err(Unreadable::CutShort);
    }
    let file = TomlFile::parse(text, T::FORMAT)?;
    file.format()?;
    let (mut value, mut table) = (file.read::<T>()?, file.read::<Table>()?);
    table.remove("format");
    value.mend();
    Ok(Found { value, table })
}

/// Writes the sections in which `value` differs from `before`. The others stay as the file has them,
/// and a file that has become unreadable stays as it is.
pub(super) fn write<T: Contents>(path: &Path, before: &T, mut value: T) -> anyhow::Result<()> {
    let found = read(path)?.unwrap_or_else(|| Found { value: before.clone(), table: Table::new() });
    value.absorb(&found.value);
    let (before, understood) = (Table::try_from(before)?, Table::try_from(&found.value)?);
    let mut table = understood.clone();
    table.extend(Table::try_from(value)?.into_iter().filter(|(key, new)| before.get(key) != Some(new)));
    unknown::restore(&mut table, &found.table, &understood);
    let text = format!("{FIRST_LINE}\nformat = {}\n\n{}\n{LAST_LINE}\n", T::FORMAT, toml::to_string(&table)?);
    anyhow::ensure!(text.len() <= MOST_BYTES, "it would be larger than {} MiB", MOST_BYTES >> 20);
    Ok(hairpin_storage::write_atomically(path, text.as_bytes())?)
}

//! Reads and writes one file, which another game on this computer may be using too.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use hairpin_room::{decode_text, not_unicode};
use hairpin_sim::ContentError;
use toml::Table;

use super::{Contents, spelling, unknown};

const FORMAT: i64 = 1;
const MOST_BYTES: u64 = 1 << 20;
/// TOML cut short at a line's end is still TOML, so a file that has the first mark must have the second.
const FIRST_LINE: &str = "# Written by Hairpin. Edit it while the game is closed, and keep the last line.";
const LAST_LINE: &str = "# End of file.";

#[derive(Debug, thiserror::Error)]
pub(super) enum Unreadable {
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
    let file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        file => file?,
    };
    let mut bytes = Vec::new();
    if file.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        return Err(Unreadable::TooLarge);
    }
    parse(&decode_text(&bytes).ok_or_else(|| Unreadable::NotText(not_unicode(&bytes)))?).map(Some)
}

fn parse<T: Contents>(text: &str) -> Result<Found<T>, Unreadable> {
    let lost_its_end = text.starts_with(FIRST_LINE) && !text.lines().any(|line| line.trim_end() == LAST_LINE);
    if lost_its_end || FIRST_LINE.starts_with(text.trim()) {
        return Err(Unreadable::CutShort);
    }
    hairpin_sim::check_toml_nesting(text).map_err(Unreadable::Wrong)?;
    let text = &spelling::with_lower_case_keys(text);
    let wrong = |error: toml::de::Error| {
        let at = error.span().map_or(0, |span| span.start);
        Unreadable::Wrong(ContentError::in_toml(text, at, error.message()))
    };
    let mut table: Table = text.parse().map_err(wrong)?;
    match table.remove("format").and_then(|format| format.as_integer()) {
        Some(FORMAT) => {}
        Some(format) if format > FORMAT => return Err(Unreadable::Newer),
        _ => return Err(Unreadable::NoFormat),
    }
    let mut value: T = spelling::read(text).map_err(wrong)?;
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
    let text = format!("{FIRST_LINE}\nformat = {FORMAT}\n\n{}\n{LAST_LINE}\n", toml::to_string(&table)?);
    anyhow::ensure!(text.len() as u64 <= MOST_BYTES, "it would be larger than {} MiB", MOST_BYTES >> 20);
    Ok(hairpin_headless::write_atomically(path, text.as_bytes())?)
}

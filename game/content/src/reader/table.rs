//! Reads TOML so that every value is bounded and every complaint names its line and key.

use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::ContentError;

/// The newest version of the car and track formats.
const FORMAT: u32 = 1;
/// An unknown key is quoted up to this many characters.
const LONGEST_QUOTE: usize = 40;

/// An enum that a file spells as one of a few words.
pub trait Named: Copy + 'static {
    const NAMES: &[(&str, Self)];
}

/// A parsed file.
pub struct Document<'a> {
    source: &'a str,
    pub(super) root: DeTable<'a>,
}

impl<'a> Document<'a> {
    pub fn parse(source: &'a str, limit: usize) -> Result<Self, ContentError> {
        if source.len() > limit {
            return Err(ContentError::TooLarge { bytes: source.len(), limit });
        }
        super::nesting::check_toml_nesting(source)?;
        let root = DeTable::parse(source).map_err(|error| {
            syntax_error(source, error.span().map_or(0, |span| span.start), error.message())
        })?;
        Ok(Self { source, root: root.into_inner() })
    }

    /// The top table, once its `format` is known to be one that this version reads.
    pub fn root(&self, keys: &[&str]) -> Result<Table<'_>, ContentError> {
        match self.format(FORMAT)? {
            Some(_) => self.top().only(keys),
            None => Err(self.top().error("format", "is missing; begin the file with `format = 1`")),
        }
    }

    /// Checked before any other key, since a newer file's keys are unknown and that is not what to say.
    pub(super) fn format(&self, newest: u32) -> Result<Option<u32>, ContentError> {
        match self.top().optional_number("format", 1.0..=1e6)? {
            Some(format) if format > newest as f32 || format.fract() != 0.0 => {
                let problem = format!("is not {newest}: this file needs a newer version of Hairpin");
                Err(self.top().error("format", problem))
            }
            format => Ok(format.map(|format| format as u32)),
        }
    }

    /// The byte of the value at a dotted path, or of the last table on the way to it.
    pub(super) fn locate(&self, path: &str) -> usize {
        let mut table = self.top();
        for key in path.split('.') {
            let Some(value) = table.get(key) else { break };
            table.start = value.span().start;
            table.entries = value.get_ref().as_table().unwrap_or(table.entries);
        }
        table.start
    }

    fn top(&self) -> Table<'_> {
        Table { source: self.source, entries: &self.root, start: 0 }
    }
}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    source: &'a str,
    entries: &'a DeTable<'a>,
    /// The byte at which the table opens, for a complaint about a missing key.
    start: usize,
}

impl<'a> Table<'a> {
    pub fn error(&self, key: &str, problem: impl Into<String>) -> ContentError {
        let at = self.get(key).map_or(self.start, |value| value.span().start);
        self.error_at(at, key, problem)
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub fn number(&self, key: &str, range: RangeInclusive<f32>) -> Result<f32, ContentError> {
        self.bounded(key, self.value(key)?, &range)
    }

    pub fn optional_number(
        &self,
        key: &str,
        range: RangeInclusive<f32>,
    ) -> Result<Option<f32>, ContentError> {
        self.has(key).then(|| self.number(key, range)).transpose()
    }

    pub fn numbers(
        &self,
        key: &str,
        count: RangeInclusive<usize>,
        range: RangeInclusive<f32>,
    ) -> Result<Vec<f32>, ContentError> {
        self.list(key, count)?.iter().map(|value| self.bounded(key, value, &range)).collect()
    }

    /// One line of text, of a bounded number of characters.
    pub fn text(&self, key: &str, length: RangeInclusive<usize>) -> Result<String, ContentError> {
        match self.value(key)?.get_ref().as_str().map(str::trim) {
            Some(text) if length.contains(&text.chars().count()) && !text.contains(upsets_a_line) => {
                Ok(text.to_owned())
            }
            _ => Err(self.error(
                key,
                format!("must be one line of {} to {} characters, in quotes", length.start(), length.end()),
            )),
        }
    }

    /// The `name` and the optional `description` that cars and tracks both have.
    pub fn name_and_description(&self) -> Result<(String, String), ContentError> {
        let description = self.has("description").then(|| self.text("description", 0..=200)).transpose()?;
        Ok((self.text("name", 1..=40)?, description.unwrap_or_default()))
    }

    pub fn choice<T: Named>(&self, key: &str) -> Result<T, ContentError> {
        let word = self.value(key)?.get_ref().as_str().unwrap_or_default().trim();
        let found = T::NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        let names = T::NAMES.iter().map(|(name, _)| *name);
        found.map(|&(_, choice)| choice).ok_or_else(|| self.error(key, not_one_of(names)))
    }

    pub fn optional_choice<T: Named>(&self, key: &str) -> Result<Option<T>, ContentError> {
        self.has(key).then(|| self.choice(key)).transpose()
    }

    /// The table under `key`, which may hold only `keys`.
    pub fn table(&self, key: &str, keys: &[&str]) -> Result<Self, ContentError> {
        self.nested(key, self.value(key)?, keys)
    }

    pub fn tables(
        &self,
        key: &str,
        count: RangeInclusive<usize>,
        keys: &[&str],
    ) -> Result<Vec<Self>, ContentError> {
        self.list(key, count)?.iter().map(|value| self.nested(key, value, keys)).collect()
    }

    fn only(self, keys: &[&str]) -> Result<Self, ContentError> {
        for (key, value) in self.entries {
            let problem = match keys.iter().find(|known| known.eq_ignore_ascii_case(key.get_ref())) {
                None => not_a_key(keys),
                Some(known) if self.get(known).is_some_and(|first| !std::ptr::eq(first, value)) => {
                    "is given twice".to_owned()
                }
                Some(_) => continue,
            };
            return Err(self.error_at(key.span().start, &quoted(key.get_ref()), problem));
        }
        Ok(self)
    }

    /// In any letter case.
    fn get(&self, key: &str) -> Option<&'a Spanned<DeValue<'a>>> {
        self.entries.iter().find(|(own, _)| own.get_ref().eq_ignore_ascii_case(key)).map(|(_, value)| value)
    }

    fn value(&self, key: &str) -> Result<&'a Spanned<DeValue<'a>>, ContentError> {
        self.get(key).ok_or_else(|| self.error(key, "is missing"))
    }

    fn list(
        &self,
        key: &str,
        count: RangeInclusive<usize>,
    ) -> Result<&'a [Spanned<DeValue<'a>>], ContentError> {
        match self.value(key)?.get_ref() {
            DeValue::Array(list) if count.contains(&list.len()) => Ok(list),
            _ => {
                Err(self
                    .error(key, format!("must be a list of {} to {} entries", count.start(), count.end())))
            }
        }
    }

    fn nested(
        &self,
        key: &str,
        value: &'a Spanned<DeValue<'a>>,
        keys: &[&str],
    ) -> Result<Self, ContentError> {
        let start = value.span().start;
        match value.get_ref() {
            DeValue::Table(entries) => Self { source: self.source, entries, start }.only(keys),
            _ => Err(self.error_at(start, key, format!("must hold a table with {}", keys.join(", ")))),
        }
    }

    fn bounded(
        &self,
        key: &str,
        value: &Spanned<DeValue<'_>>,
        range: &RangeInclusive<f32>,
    ) -> Result<f32, ContentError> {
        let number = match value.get_ref() {
            DeValue::Integer(whole) => {
                i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(|n| n as f32)
            }
            DeValue::Float(real) => real.as_str().parse().ok(),
            _ => None,
        };
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            let advice = if value.get_ref().is_str() { ", without quotes" } else { "" };
            let problem = format!("must be a number from {} to {}{advice}", range.start(), range.end());
            self.error_at(value.span().start, key, problem)
        })
    }

    fn error_at(&self, byte: usize, key: &str, problem: impl Into<String>) -> ContentError {
        ContentError::Key { line: line_at(self.source, byte), key: key.to_owned(), problem: problem.into() }
    }
}

pub(super) fn not_a_key(keys: &[&str]) -> String {
    format!("is not a key here; the keys are {}", keys.join(", "))
}

pub(super) fn not_one_of<'a>(words: impl Iterator<Item = &'a str>) -> String {
    format!("must be one of {}", Vec::from_iter(words.map(|word| format!("\"{word}\""))).join(", "))
}

fn syntax_error(source: &str, byte: usize, complaint: &str) -> ContentError {
    let (before, after) = source.split_at(source.floor_char_boundary(byte));
    let is_first_on_its_line = before.trim_end_matches([' ', '\t']).ends_with('\n');
    if complaint.starts_with("missing comma") && is_first_on_its_line {
        let is_code = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
        let line =
            (1..).zip(before.lines()).filter(|(_, line)| is_code(line)).last().map_or(1, |(line, _)| line);
        return ContentError::Syntax { line, problem: "a comma is missing at its end".into() };
    }
    let (before, after) = (before.rsplit('\n').next().unwrap_or(""), after.lines().next().unwrap_or(""));
    let whole = format!("{before}{after}");
    let whole = whole.split('#').next().unwrap_or("");
    let is_decimal_comma = |[a, b, c]: &[u8; 3]| a.is_ascii_digit() && *b == b',' && c.is_ascii_digit();
    let is_in_an_escape =
        before.contains('\\') && ["escape", "unicode"].iter().any(|word| complaint.contains(word));
    let advice = if is_in_an_escape {
        "; write / in a path, or \\\\ for a backslash"
    } else if whole.as_bytes().array_windows().any(is_decimal_comma) {
        "; write decimals with a point, as in 1.5"
    } else if whole.contains(['“', '”', '„', '‘', '’']) {
        "; write quotes as plain \" marks"
    } else if whole.starts_with("```") {
        "; remove the ``` lines, which came with text that was pasted"
    } else if whole.contains('\u{a0}') {
        "; the line has a no-break space, so type its spaces again"
    } else if complaint.starts_with("string values") && after.starts_with(|c: char| c.is_ascii_digit()) {
        "; if it is a number, leave its unit out"
    } else {
        ""
    };
    let (line, problem) = (line_at(source, byte), complaint.replace(upsets_a_line, " ") + advice);

    // The key is the word before the last `=` up to the fault, or else before the first one after it.
    let assigned = before.rsplit_once('=').or_else(|| whole.split_once('='));
    match assigned.and_then(|(left, _)| left.trim_end().rsplit([' ', '\t', '{', ',']).next()) {
        None | Some("") => ContentError::Syntax { line, problem },
        Some(key) if complaint == "duplicate key" => {
            ContentError::Key { line, key: quoted(key), problem: "is given twice".to_owned() }
        }
        Some(key) => {
            ContentError::Key { line, key: quoted(key), problem: format!("cannot be read: {problem}") }
        }
    }
}

/// Control codes, Unicode's line and paragraph breaks, and the codes that reorder the text after them.
pub(super) fn upsets_a_line(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub(super) fn quoted(key: &str) -> String {
    key.chars().filter(|&c| !upsets_a_line(c)).take(LONGEST_QUOTE).collect()
}

pub(super) fn line_at(source: &str, byte: usize) -> usize {
    1 + source.bytes().take(byte).filter(|&b| b == b'\n').count()
}

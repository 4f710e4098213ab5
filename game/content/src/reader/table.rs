//! Reads TOML so that every value is bounded and every error names its line and key.

use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::{Advice, ContentError, Expected, KeyProblem, ParserMessage};

/// The newest version of the car format.
const FORMAT: u32 = 1;
/// An unknown key is quoted up to this many characters.
const LONGEST_QUOTE: usize = 40;

/// An enum that a file spells as one of a few words.
pub trait Named: Copy + PartialEq + 'static {
    const NAMES: &[(&str, Self)];

    /// As a file spells it. Empty for a value that no file can name.
    fn word(self) -> &'static str {
        Self::NAMES.iter().find(|(_, value)| *value == self).map_or("", |(word, _)| word)
    }
}

/// A parsed track or car file.
pub struct TomlTree<'a> {
    source: &'a str,
    pub(crate) root: DeTable<'a>,
}

impl<'a> TomlTree<'a> {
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
    pub fn root(&self, keys: &[&'static str]) -> Result<Table<'_>, ContentError> {
        self.required_format(FORMAT)?;
        self.top().only(keys)
    }

    pub(crate) fn required_format(&self, newest: u32) -> Result<u32, ContentError> {
        self.format(newest)?.ok_or_else(|| self.top().error("format", KeyProblem::MissingFormat))
    }

    /// Checked before any other key, since a newer file's keys are unknown and that is not what to say.
    pub(super) fn format(&self, newest: u32) -> Result<Option<u32>, ContentError> {
        match self.top().optional_number("format", 1.0..=1e6)? {
            Some(format) if format > newest as f32 || format.fract() != 0.0 => {
                Err(self.top().error("format", KeyProblem::NewerFormat { newest }))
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

    pub(crate) fn top(&self) -> Table<'_> {
        Table { source: self.source, entries: &self.root, start: 0 }
    }
}

/// One table of a [`TomlTree`]. Its keys may be in any letter case.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    source: &'a str,
    entries: &'a DeTable<'a>,
    /// The byte at which the table opens, for an error about a missing key.
    start: usize,
}

impl<'a> Table<'a> {
    pub fn error(&self, key: &str, problem: KeyProblem) -> ContentError {
        let at = self.get(key).map_or(self.start, |value| value.span().start);
        self.error_at(at, key, problem)
    }

    fn has(&self, key: &str) -> bool {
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

    pub(crate) fn optional_whole_number(
        &self,
        key: &str,
        range: RangeInclusive<u32>,
    ) -> Result<Option<u32>, ContentError> {
        let Some(value) = self.get(key).map(Spanned::get_ref) else { return Ok(None) };
        let number =
            value.as_integer().and_then(|whole| u32::from_str_radix(whole.as_str(), whole.radix()).ok());
        let expected =
            Expected::WholeNumberIn { least: (*range.start()).into(), most: (*range.end()).into() };
        number
            .filter(|number| range.contains(number))
            .map(Some)
            .ok_or_else(|| self.error(key, must_be_bare(value, expected)))
    }

    pub(crate) fn optional_flag(&self, key: &str) -> Result<Option<bool>, ContentError> {
        let Some(value) = self.get(key).map(Spanned::get_ref) else { return Ok(None) };
        value.as_bool().map(Some).ok_or_else(|| self.error(key, must_be_bare(value, Expected::Boolean)))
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
    fn text(&self, key: &str, length: RangeInclusive<usize>) -> Result<String, ContentError> {
        match self.value(key)?.get_ref().as_str().map(str::trim) {
            Some(text) if length.contains(&text.chars().count()) && !text.contains(upsets_a_line) => {
                Ok(text.to_owned())
            }
            _ => {
                let (least, most) = length.into_inner();
                Err(self.error(key, KeyProblem::MustBe(Expected::Line { least, most })))
            }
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
        let names = || Expected::OneOf(T::NAMES.iter().map(|(name, _)| *name).collect());
        found.map(|&(_, choice)| choice).ok_or_else(|| self.error(key, KeyProblem::MustBe(names())))
    }

    pub(crate) fn optional_choice<T: Named>(&self, key: &str) -> Result<Option<T>, ContentError> {
        self.has(key).then(|| self.choice(key)).transpose()
    }

    /// The table under `key`, which may hold only `keys`.
    pub fn table(&self, key: &str, keys: &[&'static str]) -> Result<Self, ContentError> {
        self.nested(key, self.value(key)?, keys)
    }

    pub(crate) fn tables(
        &self,
        key: &str,
        count: RangeInclusive<usize>,
        keys: &[&'static str],
    ) -> Result<Vec<Self>, ContentError> {
        self.list(key, count)?.iter().map(|value| self.nested(key, value, keys)).collect()
    }

    /// The tables of a list that has been checked already. There are none if it is left out.
    pub(crate) fn entries_of(self, key: &str) -> impl Iterator<Item = Self> + use<'a> {
        let list = self.get(key).and_then(|value| value.get_ref().as_array());
        list.into_iter().flatten().filter_map(move |value| {
            Some(Self {
                source: self.source,
                entries: value.get_ref().as_table()?,
                start: value.span().start,
            })
        })
    }

    /// Reads each table of a list that may be left out. One that is too long is refused at its first entry too many.
    pub(crate) fn optional_list<T>(
        &self,
        key: &str,
        most: usize,
        keys: &[&'static str],
        read: impl Fn(&Self) -> Result<T, ContentError>,
    ) -> Result<Vec<T>, ContentError> {
        let Some(value) = self.get(key) else { return Ok(Vec::new()) };
        if let Some(excess) = value.get_ref().as_array().and_then(|list| list.get(most)) {
            return Err(self.error_at(excess.span().start, key, KeyProblem::TooMany { most }));
        }
        self.tables(key, 0..=most, keys)?.iter().map(read).collect()
    }

    pub(crate) fn only(self, keys: &[&'static str]) -> Result<Self, ContentError> {
        for (key, value) in self.entries {
            let problem = match keys.iter().find(|known| known.eq_ignore_ascii_case(key.get_ref())) {
                None => KeyProblem::Unknown { keys: keys.to_vec() },
                Some(known) if self.get(known).is_some_and(|first| !std::ptr::eq(first, value)) => {
                    KeyProblem::Twice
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
        self.get(key).ok_or_else(|| self.error(key, KeyProblem::Missing))
    }

    fn list(
        &self,
        key: &str,
        count: RangeInclusive<usize>,
    ) -> Result<&'a [Spanned<DeValue<'a>>], ContentError> {
        match self.value(key)?.get_ref() {
            DeValue::Array(list) if count.contains(&list.len()) => Ok(list),
            _ => {
                let (least, most) = count.into_inner();
                Err(self.error(key, KeyProblem::MustBe(Expected::ListIn { least, most })))
            }
        }
    }

    fn nested(
        &self,
        key: &str,
        value: &'a Spanned<DeValue<'a>>,
        keys: &[&'static str],
    ) -> Result<Self, ContentError> {
        let start = value.span().start;
        match value.get_ref() {
            DeValue::Table(entries) => Self { source: self.source, entries, start }.only(keys),
            _ => Err(self.error_at(start, key, KeyProblem::NotATable { keys: keys.to_vec() })),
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
            let expected = Expected::NumberIn { least: *range.start(), most: *range.end() };
            self.error_at(value.span().start, key, must_be_bare(value.get_ref(), expected))
        })
    }

    fn error_at(&self, byte: usize, key: &str, problem: KeyProblem) -> ContentError {
        ContentError::Key { line: line_at(self.source, byte), key: key.to_owned(), problem }
    }
}

/// For a key that takes a number or a boolean, and has `found`.
pub(super) fn must_be_bare(found: &DeValue<'_>, expected: Expected) -> KeyProblem {
    if found.is_str() { KeyProblem::Quoted(expected) } else { KeyProblem::MustBe(expected) }
}

fn syntax_error(source: &str, byte: usize, message: &str) -> ContentError {
    let (before, after) = source.split_at(source.floor_char_boundary(byte));
    let is_first_on_its_line = before.trim_end_matches([' ', '\t']).ends_with('\n');
    if message.starts_with("missing comma") && is_first_on_its_line {
        let is_code = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
        let line =
            (1..).zip(before.lines()).filter(|(_, line)| is_code(line)).last().map_or(1, |(line, _)| line);
        return ContentError::MissingComma { line };
    }
    let (before, after) = (before.rsplit('\n').next().unwrap_or(""), after.lines().next().unwrap_or(""));
    let whole = format!("{before}{after}");
    let whole = whole.split('#').next().unwrap_or("");
    let is_decimal_comma = |[a, b, c]: &[u8; 3]| a.is_ascii_digit() && *b == b',' && c.is_ascii_digit();
    let is_in_an_escape =
        before.contains('\\') && ["escape", "unicode"].iter().any(|word| message.contains(word));
    let advice = if is_in_an_escape {
        Some(Advice::Backslash)
    } else if whole.as_bytes().array_windows().any(is_decimal_comma) {
        Some(Advice::DecimalComma)
    } else if whole.contains(['“', '”', '„', '‘', '’']) {
        Some(Advice::CurlyQuotes)
    } else if whole.starts_with("```") {
        Some(Advice::CodeFence)
    } else if whole.contains('\u{a0}') {
        Some(Advice::NoBreakSpace)
    } else if message.starts_with("string values") && after.starts_with(|c: char| c.is_ascii_digit()) {
        Some(Advice::Unit)
    } else {
        None
    };
    let line = line_at(source, byte);
    let problem = ParserMessage { message: message.replace(upsets_a_line, " "), advice };

    // The key is the word before the last `=` up to the fault, or else before the first one after it.
    let assigned = before.rsplit_once('=').or_else(|| whole.split_once('='));
    match assigned.and_then(|(left, _)| left.trim_end().rsplit([' ', '\t', '{', ',']).next()) {
        None | Some("") => ContentError::Syntax { line, problem },
        Some(key) if message == "duplicate key" => {
            ContentError::Key { line, key: quoted(key), problem: KeyProblem::Twice }
        }
        Some(key) => ContentError::Key { line, key: quoted(key), problem: KeyProblem::Unreadable(problem) },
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

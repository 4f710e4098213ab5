//! Cuts a track file's text into a [`Layout`].

use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::features::Features;
use super::layout::{Content, EntryText, Keys, Layout, List, Part, Slot, Style};
use super::spec::root_keys;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Something that the parser found in the file.
enum Found<'a> {
    Key(Option<&'static str>),
    InlineList(List, &'a [Spanned<DeValue<'a>>]),
    /// One entry, under its header.
    Table(List),
}

struct Cutter<'a> {
    cursor: Cursor<'a>,
    layout: Layout,
    /// What each list's entries say, for those that have not been cut yet.
    keys: [std::vec::IntoIter<(Keys, Features)>; 7],
    /// For the next point, and the next item.
    ids: [u64; 2],
    /// For each list with headers, whether its first entry has been cut.
    has_head: [bool; 7],
}

/// `root` is `source` parsed, and `keys` are each list's entries, so it is known to be a track file.
pub(super) fn layout(source: &str, root: &DeTable<'_>, keys: [Vec<(Keys, Features)>; 7]) -> Layout {
    let is_crlf = source.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r'));
    let (newline, is_unterminated) = (if is_crlf { "\r\n" } else { "\n" }, !source.ends_with('\n'));
    let source = &[source, if is_unterminated { newline } else { "" }].concat();
    let mut styles = List::ALL.map(|_| Style::Inline { has_trailing_comma: true });
    let found = find_all(source, root, &mut styles);
    let mut cutter = Cutter {
        cursor: Cursor { source, at: 0 },
        layout: Layout { parts: Vec::new(), styles, newline, is_unterminated },
        keys: keys.map(Vec::into_iter),
        ids: [0; 2],
        has_head: [false; 7],
    };

    // TOML has every top-level key above the first header, so that is where new lists go.
    let mut end_of_top = 0;
    for (span, found) in found {
        match found {
            Found::Key(key) => {
                cutter.text_until(line_start(source, span.start));
                let line = cutter.cursor.take_until(line_end(source, span.end)).to_owned();
                cutter.layout.parts.push(match key {
                    Some(key) => Part::Key(key, line),
                    None => Part::Text(line),
                });
            }
            Found::InlineList(list, tables) => cutter.cut_inline(list, span, tables),
            Found::Table(list) => {
                cutter.cut_table(list, span);
                continue;
            }
        }
        end_of_top = cutter.layout.parts.len();
    }
    cutter.text_until(source.len());
    let mut layout = cutter.layout;
    add_absent_lists(&mut layout, end_of_top);
    add_absent_keys(&mut layout.parts);
    layout
}

/// In the file's order. It also sets the style of each list that has headers.
fn find_all<'a>(
    source: &str,
    root: &'a DeTable<'a>,
    styles: &mut [Style; 7],
) -> Vec<(Range<usize>, Found<'a>)> {
    let mut found = Vec::new();
    for (key, value) in root {
        let is_named = |known: &str| known.eq_ignore_ascii_case(key.get_ref());
        match (List::ALL.into_iter().find(|list| is_named(list.key())), value.get_ref().as_array()) {
            (Some(list), Some(tables))
                if tables.iter().all(|table| source[table.span()].starts_with('{')) =>
            {
                found.push((value.span(), Found::InlineList(list, tables)));
            }
            (Some(list), Some(tables)) => {
                let (spelling, key) = (source[key.span()].to_owned(), key.get_ref().to_string());
                styles[list as usize] = Style::Headers { spelling, key };
                found.extend(
                    tables.iter().map(|table| (table.span().start..end_of(table), Found::Table(list))),
                );
            }
            _ => found.push((
                key.span().start..value.span().end,
                Found::Key(root_keys().find(|key| is_named(key))),
            )),
        }
    }
    found.sort_by_key(|(span, _)| span.start);
    if found.array_windows().any(|[(first, _), (second, _)]| second.start < first.end) {
        styles[List::Paths as usize] = Style::Scattered;
        found.retain(|(_, found)| !matches!(found, Found::Table(List::Paths)));
    }
    found
}

/// The end of the last thing in a value. A table's own span is only its header.
fn end_of(value: &Spanned<DeValue<'_>>) -> usize {
    let inner = match value.get_ref() {
        DeValue::Table(table) => table.iter().map(|(_, value)| end_of(value)).max(),
        DeValue::Array(list) => list.iter().map(end_of).max(),
        _ => None,
    };
    value.span().end.max(inner.unwrap_or(0))
}

impl Cutter<'_> {
    fn text_until(&mut self, end: usize) {
        self.layout.parts.push(Part::Text(self.cursor.take_until(end).to_owned()));
    }

    fn cut_inline(&mut self, list: List, span: Range<usize>, tables: &[Spanned<DeValue<'_>>]) {
        let starts = Vec::from_iter(tables.iter().map(|table| table.span().start).chain([span.end - 1]));
        self.text_until(span.start + 1);
        let rest_of_line = self.cursor.take_line_before(starts[0]).to_owned();
        self.layout.parts.extend([Part::Text(rest_of_line), Part::Head(list)]);
        for (table, &next) in tables.iter().zip(&starts[1..]) {
            let cursor = &mut self.cursor;
            let (above, lead) = split_comments(cursor.take_until(table.span().start));
            let table = cursor.take_until(table.span().end).to_owned();
            let comma = find_comma(&cursor.source[cursor.at..next]);
            let before_comma = cursor.take_until(cursor.at + comma.unwrap_or(0)).to_owned();
            cursor.at += usize::from(comma.is_some());
            let rest_of_line = cursor.take_line_before(next).to_owned();
            self.layout.styles[list as usize] = Style::Inline { has_trailing_comma: comma.is_some() };
            self.push_slot(list, above, EntryText { lead, table, before_comma, rest_of_line });
        }
        self.text_until(line_end(self.cursor.source, span.end));
    }

    fn cut_table(&mut self, list: List, span: Range<usize>) {
        let (above, lead) = split_comments(self.cursor.take_until(span.start));
        let table = self.cursor.take_until(line_end(self.cursor.source, span.end)).to_owned();
        if !std::mem::replace(&mut self.has_head[list as usize], true) {
            self.layout.parts.push(Part::Head(list));
        }
        self.push_slot(list, above, EntryText { lead, table, ..EntryText::default() });
    }

    fn push_slot(&mut self, list: List, above: String, text: EntryText) {
        let below = split_comments(text.before_comma.split_once('\n').map_or("", |(_, later)| later)).0;
        let id = &mut self.ids[usize::from(list != List::Points)];
        let entry = self.keys[list as usize]
            .next()
            .map(|(keys, features)| Arc::new(Content { text, keys, features, is_as_read: true }));
        self.layout.parts.push(Part::Slot(Slot { list, id: *id, above, below, entry, is_original: true }));
        *id += 1;
    }
}

fn add_absent_lists(layout: &mut Layout, index: usize) {
    let newline = layout.newline;
    let is_absent = |list: &List| {
        *layout.style(*list) != Style::Scattered
            && !layout.parts.iter().any(|part| matches!(part, Part::Head(own) if own == list))
    };
    let parts = Vec::from_iter(List::ALL.into_iter().filter(is_absent).flat_map(|list| {
        let [open, close] = [format!("{newline}{} = [{newline}", list.key()), format!("]{newline}")];
        [Part::Bracket(list, open), Part::Head(list), Part::Bracket(list, close)]
    }));
    layout.parts.splice(index..index, parts);
}

/// Each goes below the key that comes before it in docs/TRACKS.md.
fn add_absent_keys(parts: &mut Vec<Part>) {
    let mut next = 0;
    for key in root_keys() {
        match parts.iter().position(|part| matches!(part, Part::Key(own, _) if *own == key)) {
            Some(index) => next = index,
            None => parts.insert(next, Part::Key(key, String::new())),
        }
        next += 1;
    }
}

/// Hands out a text from its start to its end.
struct Cursor<'a> {
    source: &'a str,
    at: usize,
}

impl<'a> Cursor<'a> {
    fn take_until(&mut self, end: usize) -> &'a str {
        &self.source[std::mem::replace(&mut self.at, end)..end]
    }

    /// The rest of the line if that ends before `limit`, and otherwise nothing.
    fn take_line_before(&mut self, limit: usize) -> &'a str {
        let length = self.source[self.at..limit].find('\n').map_or(0, |end| end + 1);
        self.take_until(self.at + length)
    }
}

fn line_start(source: &str, byte: usize) -> usize {
    let first = if source.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len_utf8() } else { 0 };
    source[..byte].rfind('\n').map_or(first, |end| end + 1)
}

/// After the line's ending.
fn line_end(source: &str, byte: usize) -> usize {
    source[byte..].find('\n').map_or(source.len(), |end| byte + end + 1)
}

/// Cuts a text after its last line that is not blank.
fn split_comments(text: &str) -> (String, String) {
    let (comments, rest) =
        text.split_at(text.rfind(|c: char| !c.is_whitespace()).map_or(0, |last| line_end(text, last)));
    (comments.to_owned(), rest.to_owned())
}

/// The comma between two entries of a list. One in a comment does not count.
fn find_comma(between: &str) -> Option<usize> {
    let mut is_comment = false;
    between.bytes().position(|byte| {
        is_comment = byte == b'#' || is_comment && byte != b'\n';
        byte == b',' && !is_comment
    })
}

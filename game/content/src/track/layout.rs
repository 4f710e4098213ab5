//! A track file's text, cut into a piece for each top-level key and each point.
//!
//! Joined, the pieces are the file byte for byte. `toml_edit` alone cannot give that, as it drops a byte-order mark
//! and changes line endings. An edit replaces one piece, so it never parses the rest of a long track.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_edit::InlineTable;

use super::edit::PointId;
use super::point::PointKeys;
use super::spec::root_keys;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// How a file writes its points.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Style {
    /// `points = [{ x = 0, z = 0 }, ...]`
    List { has_trailing_comma: bool },
    /// A header, `[[points]]` as this file spells it, above each point's keys.
    Headers(String),
}

#[derive(Clone, Debug)]
pub(super) struct Layout {
    /// All but the points, in the file's order.
    pub(super) pieces: Vec<Piece>,
    /// How many of the pieces come before the points.
    points_at: usize,
    pub(super) slots: Vec<Slot>,
    pub(super) style: Style,
    /// For lines that are added.
    pub(super) newline: &'static str,
    /// The file's last line has no ending. Its piece has one all the same, so that another can follow it.
    is_unterminated: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Piece {
    /// The top-level key whose line it is. A key that the file leaves out has an empty piece where it would go.
    pub(super) key: Option<&'static str>,
    pub(super) text: String,
}

/// A point's place in the file. It outlives the point, so that a removal can be undone whatever came after it.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub(super) id: PointId,
    /// Whole lines of comments, or of another list's tables.
    pub(super) above: String,
    /// Lines of comments between the point and its comma. The point's text has them too, so these show once it is removed.
    pub(super) below: String,
    pub(super) point: Option<(PointText, PointKeys)>,
}

/// In the file's order. In a list, the comma comes before `rest_of_line`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct PointText {
    /// Blank lines and indentation.
    lead: String,
    /// From brace to brace, or from the header to the end of the last key's line.
    pub(super) table: String,
    before_comma: String,
    rest_of_line: String,
}

impl Layout {
    /// `root` is `source` parsed, and `points` are its points, so it is known to be a track file.
    pub(super) fn of(source: &str, root: &DeTable<'_>, points: Vec<PointKeys>) -> Self {
        let is_crlf = source.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r'));
        let (newline, is_unterminated) = (if is_crlf { "\r\n" } else { "\n" }, !source.ends_with('\n'));
        let source = &[source, if is_unterminated { newline } else { "" }].concat();
        let style = Style::List { has_trailing_comma: false };
        let mut layout =
            Self { pieces: Vec::new(), points_at: 0, slots: Vec::new(), style, newline, is_unterminated };

        let mut entries = Vec::from_iter(root);
        entries.sort_by_key(|(key, _)| key.span().start);
        let mut cursor = Cursor { source, at: 0 };
        for (key, value) in entries {
            let known = root_keys().find(|known| known.eq_ignore_ascii_case(key.get_ref()));
            if let Some(tables) = value.get_ref().as_array() {
                // The other lists are kept as text, with whatever comes after them.
                if !key.get_ref().eq_ignore_ascii_case("points") {
                    continue;
                }
                let texts = match tables.iter().any(|table| source[table.span()].starts_with('{')) {
                    true => layout.cut_list(&mut cursor, value.span(), tables),
                    false => layout.cut_headers(&mut cursor, &source[key.span()], tables),
                };
                layout.points_at = layout.pieces.len();
                let slot = |(id, ((above, text), keys)): (u64, ((String, PointText), PointKeys))| {
                    let below =
                        split_comments(text.before_comma.split_once('\n').map_or("", |(_, later)| later)).0;
                    Slot { id: PointId(id), above, below, point: Some((text, keys)) }
                };
                layout.slots = (0..).zip(texts.into_iter().zip(points.iter().copied())).map(slot).collect();
            } else {
                layout.push(None, cursor.take_until(line_start(source, key.span().start)));
                layout.push(known, cursor.take_until(line_end(source, value.span().end)));
            }
        }
        layout.push(None, cursor.take_until(source.len()));
        layout.add_absent_keys();
        layout
    }

    fn push(&mut self, key: Option<&'static str>, text: &str) {
        self.pieces.push(Piece { key, text: text.to_owned() });
    }

    /// Returns each point's text, and the comments above it.
    fn cut_list(
        &mut self,
        cursor: &mut Cursor<'_>,
        list: Range<usize>,
        tables: &[Spanned<DeValue<'_>>],
    ) -> Vec<(String, PointText)> {
        let starts = Vec::from_iter(tables.iter().map(|table| table.span().start).chain([list.end - 1]));
        self.push(None, cursor.take_until(list.start + 1));
        self.push(None, cursor.take_line_before(starts[0]));
        let mut points = Vec::new();
        for (table, &next) in tables.iter().zip(&starts[1..]) {
            let (above, lead) = split_comments(cursor.take_until(table.span().start));
            let table = cursor.take_until(table.span().end).to_owned();
            let comma = find_comma(&cursor.source[cursor.at..next]);
            let before_comma = cursor.take_until(cursor.at + comma.unwrap_or(0)).to_owned();
            cursor.at += usize::from(comma.is_some());
            self.style = Style::List { has_trailing_comma: comma.is_some() };
            let rest_of_line = cursor.take_line_before(next).to_owned();
            points.push((above, PointText { lead, table, before_comma, rest_of_line }));
        }
        points
    }

    /// The same for `[[points]]`. `key` is that word as the file spells it.
    fn cut_headers(
        &mut self,
        cursor: &mut Cursor<'_>,
        key: &str,
        tables: &[Spanned<DeValue<'_>>],
    ) -> Vec<(String, PointText)> {
        self.style = Style::Headers(format!("[[{key}]]"));
        let cut = |table: &Spanned<DeValue<'_>>| {
            let (above, lead) = split_comments(cursor.take_until(table.span().start));
            let values = table.get_ref().as_table().into_iter().flatten();
            let end = values.map(|(_, value)| value.span().end).max().unwrap_or(cursor.at);
            let table = cursor.take_until(line_end(cursor.source, end)).to_owned();
            (above, PointText { lead, table, ..PointText::default() })
        };
        tables.iter().map(cut).collect()
    }

    /// Each goes below the key that comes before it in docs/TRACKS.md.
    fn add_absent_keys(&mut self) {
        let mut next = 0;
        for key in root_keys() {
            match self.pieces.iter().position(|piece| piece.key == Some(key)) {
                Some(index) => next = index,
                None => {
                    self.pieces.insert(next, Piece { key: Some(key), text: String::new() });
                    self.points_at += usize::from(next <= self.points_at);
                }
            }
            next += 1;
        }
    }

    /// The text of a point that is to go into the slots at `index`, indented as its neighbour is.
    pub(super) fn new_point(&self, index: usize, keys: &PointKeys) -> PointText {
        let (before, after) = self.slots.split_at(index);
        let neighbour = before.iter().rev().chain(after).find_map(|slot| slot.point.as_ref());
        let (lead, rest_of_line) = neighbour.map_or(("", ""), |(text, _)| (&text.lead, &text.rest_of_line));
        let (indent, newline) = (lead.rsplit('\n').next().unwrap_or_default(), self.newline);
        let (lead, table, rest_of_line) = match &self.style {
            Style::List { .. } if rest_of_line.is_empty() => (" ".to_owned(), inline_table(keys), ""),
            Style::List { .. } => (indent.to_owned(), inline_table(keys), newline),
            Style::Headers(header) => {
                let lines = keys.entries().map(|(key, value)| format!("{indent}{key} = {value}{newline}"));
                (format!("{newline}{indent}"), format!("{header}{newline}{}", String::from_iter(lines)), "")
            }
        };
        PointText { lead, table, before_comma: String::new(), rest_of_line: rest_of_line.to_owned() }
    }

    pub(super) fn text(&self) -> String {
        let mut text = String::from_iter(self.parts());
        text.truncate(text.len() - self.excess());
        text
    }

    /// Of the text, in bytes.
    pub(super) fn size(&self) -> usize {
        self.parts().map(str::len).sum::<usize>() - self.excess()
    }

    /// How many bytes at the end of the parts are not in the text.
    fn excess(&self) -> usize {
        match self.parts().rfind(|part| !part.is_empty()).filter(|_| self.is_unterminated) {
            Some(last) => 1 + usize::from(last.ends_with("\r\n")),
            None => 0,
        }
    }

    fn parts(&self) -> impl DoubleEndedIterator<Item = &str> {
        let last = self.slots.iter().rposition(|slot| slot.point.is_some());
        let points = self.slots.iter().enumerate().flat_map(move |(index, slot)| {
            let Some((text, _)) = &slot.point else { return [&*slot.above, &slot.below, "", "", "", ""] };
            let comma = match self.style {
                Style::List { has_trailing_comma } if has_trailing_comma || Some(index) != last => ",",
                _ => "",
            };
            [&slot.above, &text.lead, &text.table, &text.before_comma, comma, &text.rest_of_line]
        });
        let (before, after) = self.pieces.split_at(self.points_at);
        before.iter().map(|piece| &*piece.text).chain(points).chain(after.iter().map(|piece| &*piece.text))
    }
}

pub(super) fn inline_table(keys: &PointKeys) -> String {
    InlineTable::from_iter(keys.entries()).to_string()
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

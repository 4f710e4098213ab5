//! A track file's text, as a part for each top-level key and each entry of a list.
//!
//! Joined, the parts are the file byte for byte. `toml_edit` alone cannot give that, as it drops a byte-order mark
//! and changes line endings. An edit replaces one part, so it never parses the rest of a long track.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use toml_edit::{InlineTable, Value};

use super::edit::{Id, ItemId, PointId};
use super::features::Features;
use super::item::Item;
use super::point::PointKeys;

const INDENT: &str = "    ";
/// A deeper indentation is not copied to new lines.
const LONGEST_INDENT: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum List {
    Points,
    Paths,
    Land,
    Ramps,
    Pads,
    Props,
    Scenery,
}

impl List {
    /// In the order of docs/TRACKS.md.
    pub(super) const ALL: [Self; 7] =
        [Self::Points, Self::Paths, Self::Land, Self::Ramps, Self::Pads, Self::Props, Self::Scenery];

    pub(super) fn key(self) -> &'static str {
        ["points", "paths", "land", "ramps", "pads", "props", "scenery"][self as usize]
    }
}

/// How a file writes one of its lists.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Style {
    /// `points = [{ x = 0, z = 0 }, ...]`
    Inline { has_trailing_comma: bool },
    /// `[[points]]` above each entry's keys. `spelling` is that word as this file has it, and `key` without its quotes.
    Headers { spelling: String, key: String },
    /// Another list's table stands between a `[[paths]]` and its `[[paths.points]]`. The paths are kept as plain text.
    Scattered,
}

#[derive(Clone, Debug)]
pub(super) struct Layout {
    /// In the file's order.
    pub(super) parts: Vec<Part>,
    /// For each of [`List::ALL`].
    pub(super) styles: [Style; 7],
    /// For lines that are added.
    pub(super) newline: &'static str,
    /// The file's last line has no ending. Its part has one all the same, so that another can follow it.
    pub(super) is_unterminated: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Part {
    Text(String),
    /// A top-level key's line. A key that the file leaves out has an empty one where it would go.
    Key(&'static str, String),
    /// Where a list's first entry goes. It has no text.
    Head(List),
    /// The first or the last line of a list that the file leaves out. It shows only while the list has an entry.
    Bracket(List, String),
    Slot(Slot),
}

/// An entry's place in the file. It outlives the entry, so that a removal can be undone whatever came after it.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub(super) list: List,
    /// A point's id, or else an item's.
    pub(super) id: u64,
    /// Whole lines of comments.
    pub(super) above: String,
    /// Lines of comments between the entry and its comma. The entry's text has them too, so these show once it is removed.
    pub(super) below: String,
    pub(super) entry: Option<Arc<Content>>,
    /// It was in the file, and no edit has added it.
    pub(super) is_original: bool,
}

/// An entry. Copies of a document and their undo steps share it.
#[derive(Debug)]
pub(super) struct Content {
    pub(super) text: EntryText,
    pub(super) keys: Keys,
    /// Those of this entry alone.
    pub(super) features: Features,
    /// No edit has touched it.
    pub(super) is_as_read: bool,
}

/// What an entry says.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Keys {
    Point(PointKeys),
    Item(Item),
}

/// In the file's order. In an inline list, the comma comes before `rest_of_line`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct EntryText {
    /// Blank lines and indentation.
    pub(super) lead: String,
    /// From brace to brace, or from the header to the end of the last key's line.
    pub(super) table: String,
    pub(super) before_comma: String,
    pub(super) rest_of_line: String,
}

impl Keys {
    pub(super) fn list(&self) -> List {
        if let Self::Item(item) = self { item.list() } else { List::Points }
    }
}

impl Slot {
    pub(super) fn added(list: List, id: u64) -> Self {
        Self { list, id, above: String::new(), below: String::new(), entry: None, is_original: false }
    }

    pub(super) fn name(&self) -> Id {
        if self.list == List::Points { Id::Point(PointId(self.id)) } else { Id::Item(ItemId(self.id)) }
    }

    /// It has no text of its own, and the file as it was read does not need it.
    pub(super) fn is_forgettable(&self) -> bool {
        self.entry.is_none() && !self.is_original
    }
}

impl Part {
    pub(super) fn slot(&self) -> Option<&Slot> {
        if let Self::Slot(slot) = self { Some(slot) } else { None }
    }

    /// That of a head or a slot.
    pub(super) fn list(&self) -> Option<List> {
        if let Self::Head(list) | Self::Slot(Slot { list, .. }) = self { Some(*list) } else { None }
    }

    fn content_in(&self, list: List) -> Option<&Content> {
        self.slot().filter(|slot| slot.list == list)?.entry.as_deref()
    }
}

impl Layout {
    pub(super) fn style(&self, list: List) -> &Style {
        &self.styles[list as usize]
    }

    pub(super) fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.parts.iter().filter_map(Part::slot)
    }

    /// The entries that are in the list now.
    pub(super) fn contents(&self, list: List) -> impl Iterator<Item = &Content> {
        self.parts.iter().filter_map(move |part| part.content_in(list))
    }

    /// Each top-level key, and its line.
    pub(super) fn lines(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.parts
            .iter()
            .filter_map(|part| if let Part::Key(key, line) = part { Some((*key, &**line)) } else { None })
    }

    /// A slot's index among the parts.
    pub(super) fn position(&self, id: Id) -> Option<usize> {
        let number = id.number();
        self.parts
            .iter()
            .position(|part| part.slot().is_some_and(|slot| slot.id == number && slot.name() == id))
    }

    /// The text of an entry that is to go into the parts at `index`, indented as its neighbour is.
    pub(super) fn new_entry(&self, index: usize, list: List, keys: &Keys) -> EntryText {
        let (before, after) = self.parts.split_at(index);
        let neighbour = before.iter().rev().chain(after).find_map(|part| Some(&part.content_in(list)?.text));
        let (indent, newline) = (neighbour.map_or(INDENT, EntryText::indent), self.newline);
        let (lead, rest_of_line) = match (self.style(list), neighbour) {
            (Style::Headers { .. }, None) => (newline.to_owned(), ""),
            (Style::Headers { .. }, _) => (format!("{newline}{indent}"), ""),
            (_, Some(text)) if text.rest_of_line.is_empty() => (" ".to_owned(), ""),
            // The first entry of `pads = []` begins a line.
            (_, None) if !self.is_at_a_lines_start(index) => (format!("{newline}{indent}"), newline),
            _ => (indent.to_owned(), newline),
        };
        let mut text = EntryText { lead, rest_of_line: rest_of_line.to_owned(), ..EntryText::default() };
        text.table = self.table(list, keys, text.indent());
        text
    }

    fn is_at_a_lines_start(&self, index: usize) -> bool {
        let mut texts = self.parts[..index].iter().rev().filter_map(|part| match part {
            Part::Text(text) | Part::Bracket(_, text) => Some(text),
            _ => None,
        });
        texts.find(|text| !text.is_empty()).is_some_and(|text| text.ends_with('\n'))
    }

    /// An entry written afresh, in its list's style. A path's points have a line each.
    pub(super) fn table(&self, list: List, keys: &Keys, indent: &str) -> String {
        let newline = self.newline;
        let present = |item: &Item| item.entries().into_iter().filter_map(|(key, value)| Some((key, value?)));
        let entries: Vec<(&str, Value)> = match keys {
            Keys::Point(point) => point.entries().collect(),
            Keys::Item(item) => present(item).collect(),
        };
        let mut pairs = Vec::from_iter(entries.iter().map(|(key, value)| format!("{key} = {value}")));
        if let Keys::Item(Item::Path(path)) = keys {
            let lines =
                path.points.iter().map(|point| format!("{indent}{INDENT}{},{newline}", inline_table(point)));
            pairs.push(format!("points = [{newline}{}{indent}]", String::from_iter(lines)));
        }
        match self.style(list) {
            Style::Headers { spelling, .. } => {
                let lines = pairs.iter().map(|pair| format!("{indent}{pair}{newline}"));
                format!("[[{spelling}]]{newline}{}", String::from_iter(lines))
            }
            _ => format!("{{ {} }}", pairs.join(", ")),
        }
    }

    pub(super) fn text(&self) -> String {
        let mut text = String::from_iter(self.pieces());
        text.truncate(text.len() - self.excess());
        text
    }

    /// Of the text, in bytes.
    pub(super) fn size(&self) -> usize {
        self.pieces().map(str::len).sum::<usize>() - self.excess()
    }

    /// How many bytes at the end of the parts are not in the text.
    fn excess(&self) -> usize {
        match self.is_unterminated.then(|| self.pieces().rfind(|piece| !piece.is_empty())).flatten() {
            Some(last) => 1 + usize::from(last.ends_with("\r\n")),
            None => 0,
        }
    }

    fn pieces(&self) -> impl DoubleEndedIterator<Item = &str> {
        let mut last = [None; List::ALL.len()];
        for (index, part) in self.parts.iter().enumerate() {
            if let Part::Slot(Slot { list, entry: Some(_), .. }) = part {
                last[*list as usize] = Some(index);
            }
        }
        self.parts.iter().enumerate().flat_map(move |(index, part)| match part {
            Part::Text(text) | Part::Key(_, text) => [text, "", "", "", "", ""],
            Part::Bracket(list, text) if last[*list as usize].is_some() => [text, "", "", "", "", ""],
            Part::Bracket(..) | Part::Head(_) => [""; 6],
            Part::Slot(Slot { above, below, entry: None, .. }) => [above, below, "", "", "", ""],
            Part::Slot(Slot { list, above, entry: Some(entry), .. }) => {
                let text = &entry.text;
                let is_last = last[*list as usize] == Some(index);
                let comma = match *self.style(*list) {
                    Style::Inline { has_trailing_comma } if has_trailing_comma || !is_last => ",",
                    _ => "",
                };
                [above, &text.lead, &text.table, &text.before_comma, comma, &text.rest_of_line]
            }
        })
    }
}

impl EntryText {
    pub(super) fn indent(&self) -> &str {
        let indent =
            self.lead.bytes().rev().take(LONGEST_INDENT + 1).take_while(|&byte| byte != b'\n').count();
        if indent > LONGEST_INDENT { INDENT } else { &self.lead[self.lead.len() - indent..] }
    }

    pub(super) fn size(&self) -> usize {
        [&self.lead, &self.table, &self.before_comma, &self.rest_of_line].into_iter().map(String::len).sum()
    }
}

pub(super) fn inline_table(keys: &PointKeys) -> String {
    InlineTable::from_iter(keys.entries()).to_string()
}

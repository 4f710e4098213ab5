//! Checks that a part's new text is that part and nothing more, so that it means in the file what it means alone.
//!
//! A [`Restore`](super::Restore) holds raw text, and may come from another machine.

use super::edit::EditError;
use super::features::Features;
use super::item::Item;
use super::layout::{Content, EntryText, Keys, List, Style};
use super::spec::{TrackSpec, read_points};
use crate::{KeyProblem, TomlTree};

/// `line` must set `key` and no other, or be empty.
pub(super) fn check_line(key: &str, line: &str) -> Result<(), EditError> {
    if line.is_empty() {
        return Ok(());
    }
    let file = TomlTree::parse(line, TrackSpec::MAX_BYTES)?;
    let is_alone =
        file.root.len() == 1 && file.root.keys().all(|own| own.get_ref().eq_ignore_ascii_case(key));
    fits(is_alone && line.ends_with('\n') && !line.starts_with('\u{feff}'))
}

/// Reads one entry as a file of this `format` would have it.
pub(super) fn read_entry(
    list: List,
    style: &Style,
    text: EntryText,
    format: u32,
) -> Result<Content, EditError> {
    let source = match style {
        Style::Headers { .. } => text.table.clone(),
        _ => format!("{}=[{}]", list.key(), text.table),
    };
    let file = TomlTree::parse(&source, TrackSpec::MAX_BYTES)?;
    check_entry(style, &text, &file)?;
    let (keys, features) = match list {
        List::Points => (Keys::Point(read_points(&file.top(), format, 1..=1)?[0]), Features::default()),
        _ if format == 1 => {
            let (key, problem) = (list.key().to_owned(), KeyProblem::NeedsFormat { format: 2 });
            return Err(EditError::Key { key, problem });
        }
        _ => {
            let features = Features::read(&file.top())?;
            (Keys::Item(Item::read_all(&file.top(), list)?.pop().ok_or(EditError::Misfit)?), features)
        }
    };
    Ok(Content { text, keys, features, is_as_read: false })
}

/// `file` has only that entry.
fn check_entry(style: &Style, text: &EntryText, file: &TomlTree<'_>) -> Result<(), EditError> {
    let EntryText { lead, table, before_comma, rest_of_line } = text;
    let (key, value) = file.root.iter().next().filter(|_| file.root.len() == 1).ok_or(EditError::Misfit)?;
    let Some([entry]) = value.get_ref().as_array().map(|list| &list[..]) else {
        return Err(EditError::Misfit);
    };
    fits(match style {
        Style::Headers { key: own, .. } => {
            let is_whole_lines = table.starts_with("[[") && table.ends_with('\n');
            is_whole_lines
                && key.get_ref() == own
                && is_blank(lead)
                && before_comma.is_empty()
                && rest_of_line.is_empty()
        }
        _ => {
            entry.span().len() == table.len()
                && [lead, before_comma, rest_of_line].into_iter().all(|text| is_blank(text))
        }
    })
}

/// Whether it has only spaces, line endings and comments that end.
fn is_blank(text: &str) -> bool {
    text.split_inclusive('\n').all(|line| {
        let ended = line.strip_suffix("\r\n").or(line.strip_suffix('\n'));
        let content = ended.unwrap_or(line).trim_start_matches([' ', '\t']);
        let is_comment =
            content.starts_with('#') && !content.contains(|c: char| c.is_ascii_control() && c != '\t');
        content.is_empty() || is_comment && ended.is_some()
    })
}

fn fits(does: bool) -> Result<(), EditError> {
    if does { Ok(()) } else { Err(EditError::Misfit) }
}

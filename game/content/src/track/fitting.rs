//! Checks that a part's new text is that part and nothing more, so that it means in the file what it means alone.
//!
//! A [`Restore`](super::Restore) holds raw text, and may come from another machine.

use super::edit::EditError;
use super::layout::{EntryText, List, Style};
use super::spec::TrackSpec;
use crate::TomlTree;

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

pub(super) fn check_entry(list: List, style: &Style, text: &EntryText) -> Result<(), EditError> {
    let EntryText { lead, table, before_comma, rest_of_line } = text;
    let source = alone(list, style, [text]);
    let file = TomlTree::parse(&source, TrackSpec::MAX_BYTES)?;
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

/// A file that has only these entries of a list.
pub(super) fn alone<'a>(list: List, style: &Style, texts: impl IntoIterator<Item = &'a EntryText>) -> String {
    let tables = Vec::from_iter(texts.into_iter().map(|text| &*text.table));
    match style {
        Style::Headers { .. } => tables.concat(),
        _ => format!("{}=[{}]", list.key(), tables.join(",")),
    }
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

//! Sets and removes keys in one table's text through `toml_edit`, which keeps the comments and spacing round them.

use toml_edit::{Decor, DocumentMut, InlineTable, Item, RawString, Table, TableLike, Value};

use super::edit::PointChange;
use super::point::{PointFlags, PointKeys, Stunt};
use crate::{ContentError, Named, ParserMessage};

/// A key and its new value. `None` removes the key.
pub(super) type Entry = (&'static str, Option<Value>);

/// With the fewest digits that read back as the same number, and no point if it is whole.
pub(super) fn number(number: f32) -> Value {
    let digits = number.to_string();
    digits.parse::<i64>().map_or_else(|_| digits.parse().unwrap_or(f64::NAN).into(), Value::from)
}

pub(super) fn word(choice: impl Named) -> Value {
    choice.word().into()
}

impl PointChange {
    pub(super) fn entries(self) -> Vec<Entry> {
        let flag = |is_set: bool| is_set.then(|| true.into());
        vec![match self {
            Self::Height(metres) => ("height", metres.map(number)),
            Self::Radius(metres) => ("radius", metres.map(number)),
            Self::Width(metres) => ("width", metres.map(number)),
            Self::Banking(degrees) => ("banking", degrees.map(number)),
            Self::Surface(surface) => ("surface", surface.map(word)),
            Self::Jump(metres) => ("jump", metres.map(number)),
            Self::Barrier(choice) => ("barrier", choice.map(word)),
            Self::Left(choice) => ("left", choice.map(word)),
            Self::Right(choice) => ("right", choice.map(word)),
            Self::Tunnel(is_set) => ("tunnel", flag(is_set)),
            Self::Raised(is_set) => ("raised", flag(is_set)),
            Self::Free(is_set) => ("free", flag(is_set)),
            Self::Gate(is_set) => ("gate", flag(is_set)),
            Self::Boost(is_set) => ("boost", flag(is_set)),
            Self::Stunt(stunt) => {
                let value = |key| {
                    stunt.map(Stunt::entry).filter(|(own, _)| *own == key).map(|(_, size)| number(size))
                };
                return Stunt::KEYS.map(|key| (key, value(key))).into();
            }
        }]
    }
}

impl PointKeys {
    /// What would give any point these keys, apart from the position.
    pub(super) fn as_changes(&self) -> [PointChange; 15] {
        let PointFlags { tunnel, raised, free, gate, boost } = self.flags;
        [
            PointChange::Height(self.height),
            PointChange::Radius(self.radius),
            PointChange::Width(self.width),
            PointChange::Banking(self.banking),
            PointChange::Surface(self.surface),
            PointChange::Jump(self.jump),
            PointChange::Barrier(self.barrier),
            PointChange::Left(self.left),
            PointChange::Right(self.right),
            PointChange::Tunnel(tunnel),
            PointChange::Raised(raised),
            PointChange::Free(free),
            PointChange::Gate(gate),
            PointChange::Boost(boost),
            PointChange::Stunt(self.stunt),
        ]
    }

    /// The keys that it has, in the usual order.
    pub(super) fn entries(&self) -> impl Iterator<Item = (&'static str, Value)> {
        let optional = self.as_changes().into_iter().flat_map(PointChange::entries);
        let position = [("x", number(self.position.x)), ("z", number(self.position.y))];
        position.into_iter().chain(optional.filter_map(|(key, value)| Some((key, value?))))
    }
}

/// Changes a table that is written as `{ x = 0, z = 0 }`.
pub(super) fn set_inline(text: &str, entries: &[Entry]) -> Result<String, ContentError> {
    let mut value: Value = text.parse().map_err(unreadable)?;
    let Some(table) = value.as_inline_table_mut() else { return Ok(text.to_owned()) };
    // What stands before the closing brace stays there, whichever value comes last.
    let mut trailing = raw(Some(table.trailing())).to_owned();
    if !table.trailing_comma()
        && let Some((_, last)) = table.iter_mut().last()
    {
        trailing.insert_str(0, raw(last.decor().suffix()));
        last.decor_mut().set_suffix("");
    }
    for entry in entries {
        set(table, &mut trailing, entry, |table: &InlineTable, trailing| {
            let prefix = last_prefix(table);
            // On a line of its own if the last key is, and below that key's comment.
            match (prefix.rfind('\n'), trailing.rfind('\n')) {
                (Some(start), Some(end)) => String::from_iter(trailing.drain(..end)) + &prefix[start..],
                (start, _) => prefix[start.unwrap_or(0)..].to_owned(),
            }
        });
    }
    table.set_trailing(trailing);
    Ok(with_newlines_of(text, value.to_string()))
}

/// Changes a table that has a line for each key. `text` may begin with its `[[points]]` header.
pub(super) fn set_lines(text: &str, entries: &[Entry]) -> Result<String, ContentError> {
    let mut document: DocumentMut = text.parse().map_err(unreadable)?;
    let mut trailing = raw(Some(document.trailing())).to_owned();
    let has_header = document.iter().any(|(_, item)| item.is_array_of_tables());
    let table = match has_header {
        true => document.iter_mut().find_map(|(_, item)| item.as_array_of_tables_mut()?.get_mut(0)),
        false => Some(document.as_table_mut()),
    };
    let Some(table) = table else { return Ok(text.to_owned()) };
    for entry in entries {
        set(table, &mut trailing, entry, |table: &Table, _| {
            last_prefix(table).rsplit('\n').next().unwrap_or_default().to_owned()
        });
    }
    document.set_trailing(trailing);
    Ok(with_newlines_of(text, document.to_string()))
}

/// `trailing` is the text after the table's last value. `new_prefix` gives the text before a key that is added.
fn set<T: TableLike>(
    table: &mut T,
    trailing: &mut String,
    (key, value): &Entry,
    new_prefix: impl FnOnce(&T, &mut String) -> String,
) {
    let keys = Vec::from_iter(table.iter().map(|(key, _)| key.to_owned()));
    match (keys.iter().position(|written| written.eq_ignore_ascii_case(key)), value.clone()) {
        (Some(index), Some(mut new)) => {
            if let Some(old) = table.get_mut(&keys[index]).and_then(Item::as_value_mut)
                && !is_same(old, &new)
            {
                *new.decor_mut() = old.decor().clone();
                *old = new;
            }
        }
        (None, Some(mut new)) => {
            // The last key shows whether the author puts spaces round `=`.
            let last = keys.last().and_then(|last| table.get_key_value(last));
            let space = last.map_or(" ", |(last, _)| raw(last.leaf_decor().suffix()));
            let space = if space.is_empty() { "" } else { " " };
            let decor = Decor::new(new_prefix(table, trailing), space);
            *new.decor_mut() = Decor::new(space, "");
            table.insert(key, Item::Value(new));
            if let Some(mut key) = table.key_mut(key) {
                *key.leaf_decor_mut() = decor;
            }
        }
        (Some(index), None) => {
            // Comments before the key are handed on to whatever follows it.
            let prefix = prefix(table, &keys[index]);
            let comments =
                prefix.rfind('\n').filter(|_| prefix.contains('#')).map_or("", |end| &prefix[..=end]);
            match keys.get(index + 1).and_then(|next| table.key_mut(next)) {
                Some(mut next) => {
                    let own = raw(next.leaf_decor().prefix()).to_owned();
                    next.leaf_decor_mut().set_prefix(comments.to_owned() + &own);
                }
                None => trailing.insert_str(0, comments),
            }
            table.remove(&keys[index]);
        }
        (None, None) => {}
    }
}

/// A value that is set to what it is keeps its spelling, such as `1e2`.
fn is_same(a: &Value, b: &Value) -> bool {
    let number = |value: &Value| value.as_float().or(value.as_integer().map(|whole| whole as f64));
    (number(a), a.as_str(), a.as_bool()) == (number(b), b.as_str(), b.as_bool())
}

fn raw(text: Option<&RawString>) -> &str {
    text.and_then(RawString::as_str).unwrap_or_default()
}

/// The spaces and comments before a key.
fn prefix(table: &impl TableLike, key: &str) -> String {
    raw(table.key(key).and_then(|key| key.leaf_decor().prefix())).to_owned()
}

fn last_prefix(table: &impl TableLike) -> String {
    table.iter().last().map(|(key, _)| prefix(table, key)).unwrap_or_default()
}

/// `toml_edit` ends every line with a line feed alone.
fn with_newlines_of(old: &str, new: String) -> String {
    if old.contains("\r\n") { new.replace("\r\n", "\n").replace('\n', "\r\n") } else { new }
}

fn unreadable(error: toml_edit::TomlError) -> ContentError {
    ContentError::Syntax {
        line: 1,
        problem: ParserMessage { message: error.message().to_owned(), advice: None },
    }
}

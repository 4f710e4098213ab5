//! Writes a value into the text of the file that it came from. `toml_edit` keeps all that is not written over:
//! the player's comments, and the keys of a later release.

use toml::{Table, Value};
use toml_edit::visit_mut::{self, VisitMut};
use toml_edit::{ArrayOfTables, DocumentMut, Item, TableLike, TomlError};

/// `old` is what this release read from `text`, and `new` is what it is to read from now on.
pub(super) fn updated(text: &str, old: Table, new: Table) -> Result<String, TomlError> {
    let mut document: DocumentMut = text.parse()?;
    update(document.as_item_mut(), Some(&old.into()), &new.into())?;
    ForgetPositions.visit_document_mut(&mut document);
    Ok(document.to_string())
}

fn update(item: &mut Item, old: Option<&Value>, new: &Value) -> Result<(), TomlError> {
    match new {
        Value::Table(new) => {
            if !item.is_table_like() {
                let mut table = toml_edit::Table::new();
                table.set_implicit(!new.is_empty());
                *item = table.into();
            }
            let (is_inline, old) = (item.is_value(), old.and_then(Value::as_table));
            item.as_table_like_mut().map_or(Ok(()), |table| update_table(table, is_inline, old, new))?;
        }
        Value::Array(new) if !new.is_empty() && new.iter().all(Value::is_table) => {
            let written = std::mem::take(item).into_array_of_tables().unwrap_or_default();
            let mut unused =
                Vec::from_iter(written.into_iter().zip(old.and_then(Value::as_array).into_iter().flatten()));
            let mut tables = ArrayOfTables::new();
            for new in new {
                // An entry that has changed starts afresh: what was noted of a lap is not true of the one that beats it.
                let same = unused.iter().position(|(_, old)| *old == new);
                let mut entry = same.map_or(Item::None, |index| unused.remove(index).0.into());
                update(&mut entry, None, new)?;
                tables.extend(entry.into_table());
            }
            *item = tables.into();
        }
        _ => {
            let mut value: toml_edit::Value = new.to_string().parse()?;
            *value.decor_mut() = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
            *item = value.into();
        }
    }
    Ok(())
}

fn update_table(
    table: &mut dyn TableLike,
    is_inline: bool,
    old: Option<&Table>,
    new: &Table,
) -> Result<(), TomlError> {
    for key in old.iter().flat_map(|old| old.keys()).filter(|key| !new.contains_key(*key)) {
        table.remove(&spelling(table, key));
    }
    for (key, value) in new {
        let written = spelling(table, key);
        let mut item = table.get(&written).cloned().unwrap_or_default();
        update(&mut item, old.and_then(|old| old.get(key)), value)?;
        if is_inline {
            item.make_value();
        }
        match table.get_mut(&written).filter(|own| own.is_value() == item.is_value()) {
            Some(own) => *own = item,
            None => _ = table.insert(&written, item),
        }
    }
    Ok(())
}

/// A key may be in any letter case, unless it has only one letter.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    let is_same = |written: &&str| key.len() > 1 && written.eq_ignore_ascii_case(key);
    table.iter().map(|(written, _)| written).find(is_same).unwrap_or(key).to_owned()
}

/// `toml_edit` puts each table where it was in the file, which would undo a new order of a list's entries.
struct ForgetPositions;

impl VisitMut for ForgetPositions {
    fn visit_table_mut(&mut self, table: &mut toml_edit::Table) {
        table.set_position(None);
        visit_mut::visit_table_mut(self, table);
    }
}

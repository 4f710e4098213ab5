//! The keys that this release does not know. They may be a later release's, so a save keeps them.
//!
//! `found` is all that a file holds, and `understood` is what was read from it, as it would be written.

use toml::{Table, Value};

/// Their dotted names.
pub(super) fn keys(found: &Table, understood: &Table) -> Vec<String> {
    let unknown = found.iter().flat_map(|(key, found)| match understood.get(key) {
        None => vec![key.clone()],
        Some(known) => keys_within(found, known).iter().map(|inner| format!("{key}.{inner}")).collect(),
    });
    unknown.collect()
}

fn keys_within(found: &Value, understood: &Value) -> Vec<String> {
    match (found, understood) {
        (Value::Table(found), Value::Table(understood)) => keys(found, understood),
        (Value::Array(found), Value::Array(understood)) => {
            found.iter().zip(understood).flat_map(|(found, known)| keys_within(found, known)).collect()
        }
        _ => Vec::new(),
    }
}

/// Puts them into `new`. An entry of a list keeps its own only while it is unchanged: what was noted
/// of a lap is not true of the one that beats it.
pub(super) fn restore(new: &mut Table, found: &Table, understood: &Table) {
    for (key, found) in found {
        match (new.get_mut(key), understood.get(key)) {
            (None, None) => _ = new.insert(key.clone(), found.clone()),
            (Some(new), Some(understood)) => restore_within(new, found, understood),
            _ => {}
        }
    }
}

fn restore_within(new: &mut Value, found: &Value, understood: &Value) {
    match (new, found, understood) {
        (Value::Table(new), Value::Table(found), Value::Table(understood)) => restore(new, found, understood),
        (Value::Array(new), Value::Array(found), Value::Array(understood)) => {
            for (found, known) in found.iter().zip(understood).filter(|(found, known)| found != known) {
                if let Some(entry) = new.iter_mut().find(|entry| **entry == *known) {
                    restore_within(entry, found, known);
                }
            }
        }
        _ => {}
    }
}

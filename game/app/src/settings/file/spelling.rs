//! Lets a file that was edited by hand spell its keys and words in any letter case.
//!
//! Only the case of ASCII letters is changed, so every line and column stays where it was.

use serde::de::DeserializeOwned;
use toml::Table;
use toml::de::{DeTable, Error};

/// Words that are put right in one file.
const MOST_WORDS: usize = 100;

/// `text`, with each key that `known` has in the case that it has there.
pub(super) fn with_keys_of(known: &Table, text: &str) -> String {
    let mut respelt = text.to_owned();
    if let Ok(table) = DeTable::parse(text) {
        respell(table.get_ref(), known, &mut respelt);
    }
    respelt
}

fn respell(table: &DeTable, known: &Table, text: &mut String) {
    for (key, value) in table {
        let Some((name, known)) = known.iter().find(|(name, _)| name.eq_ignore_ascii_case(key.get_ref()))
        else {
            continue;
        };
        if text.get(key.span()).is_some_and(|written| written.eq_ignore_ascii_case(name)) {
            text.replace_range(key.span(), name);
        }
        if let Some((table, known)) = value.get_ref().as_table().zip(known.as_table()) {
            respell(table, known, text);
        }
    }
}

/// Reads a value, and takes "HIGH" where it is refused and "high" is among the words that would do.
pub(super) fn read<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    let mut text = text.to_owned();
    for _ in 0..MOST_WORDS {
        let error = match toml::from_str(&text) {
            Err(error) => error,
            value => return value,
        };
        let Some((span, (_, expected))) = error.span().zip(error.message().split_once("expected")) else {
            break;
        };
        let written = text.get(span.clone()).unwrap_or_default().trim_matches(['"', '\'']).trim();
        let Some(word) =
            expected.split('`').skip(1).step_by(2).find(|word| word.eq_ignore_ascii_case(written))
        else {
            break;
        };
        text.replace_range(span.clone(), &format!("{:1$}", format!("\"{word}\""), span.len()));
    }
    toml::from_str(&text)
}

/// The dotted names of the keys in `found` that `understood` lacks.
pub(super) fn unknown_keys(found: &Table, understood: &Table) -> Vec<String> {
    let unknown = found.iter().flat_map(|(key, value)| match (value.as_table(), understood.get(key)) {
        (_, None) => vec![key.clone()],
        (Some(found), Some(toml::Value::Table(understood))) => {
            unknown_keys(found, understood).iter().map(|inner| format!("{key}.{inner}")).collect()
        }
        _ => Vec::new(),
    });
    unknown.collect()
}

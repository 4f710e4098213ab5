//! Lets a file that was edited by hand spell its keys and words in any letter case.
//!
//! Only the case of ASCII letters is changed, so every line and column stays where it was.

use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Error};

/// Words that are put right in one file.
const MOST_WORDS: usize = 100;

/// `text` in lower case, apart from its strings.
pub(super) fn with_lower_case_keys(text: &str) -> String {
    let lower = text.to_ascii_lowercase();
    let kept = DeTable::parse(&lower).map(|table| cased_in_table(table.get_ref())).unwrap_or_default();
    let mut respelt = lower;
    for span in kept {
        if let Some(written) = text.get(span.clone()) {
            respelt.replace_range(span, written);
        }
    }
    respelt
}

/// Where the letter case means something. A key of one letter does, since it names a key of the keyboard.
fn cased_in_table(table: &DeTable) -> Vec<Range<usize>> {
    let entries = table.iter().flat_map(|(key, value)| {
        (key.get_ref().len() == 1).then(|| key.span()).into_iter().chain(cased_in_value(value))
    });
    entries.collect()
}

fn cased_in_value(value: &Spanned<DeValue>) -> Vec<Range<usize>> {
    match value.get_ref() {
        DeValue::String(_) => vec![value.span()],
        DeValue::Array(entries) => entries.iter().flat_map(cased_in_value).collect(),
        DeValue::Table(table) => cased_in_table(table),
        _ => Vec::new(),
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

//! Samples cannot show every message. So they are drawn once more, with each message replaced by the longest that can
//! appear in its place: another of its variants, or one that `stand_ins.txt` lists.

use std::collections::{BTreeMap, BTreeSet};

use hairpin_ui::translation::{Language, LanguageFile, english_files};

/// Each English message's key, and how many of its variants are chosen by a word.
fn english_messages() -> Vec<(&'static str, usize)> {
    let mut messages = Vec::new();
    for line in english_files().flat_map(|(_, text)| text.lines()) {
        let variant =
            line.trim_start_matches([' ', '*']).strip_prefix('[').and_then(|rest| rest.split_once(']'));
        if let (Some((word, _)), Some((_, words))) = (variant, messages.last_mut()) {
            *words +=
                usize::from(!["one", "two", "few", "other"].contains(&word) && word.parse::<u32>().is_err());
        } else if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
            messages.extend(line.split_once('=').map(|(key, _)| (key.trim(), 0)));
        }
    }
    messages
}

pub(super) fn english_keys() -> Vec<&'static str> {
    english_messages().into_iter().map(|(key, _)| key).collect()
}

/// In Latin letters, of which a character of Japanese or Chinese takes two.
pub(super) fn length(words: &str) -> usize {
    words.chars().map(|letter| 1 + usize::from(letter > '\u{2e80}')).sum()
}

pub(super) fn longest(language: &Language, key: &str) -> Option<String> {
    fn filler(argument: &str) -> &str {
        match argument {
            "name" | "team" | "rival" | "car" | "author" | "written" => "Kestrel",
            "track" | "lesson" | "event" | "cup" | "mode" | "file" | "path" | "cause" | "problem" => {
                "Orchard Park"
            }
            "time" | "gap" => "1:01.093",
            _ => "12",
        }
    }
    language.longest(key, filler, length)
}

/// For the key of each message that has any, the keys that can appear in its place, with its own.
pub(super) fn places() -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let messages = english_messages();
    let of_variants = messages.iter().filter(|(_, words)| *words > 1);
    let mut places = BTreeMap::from_iter(of_variants.map(|&(key, _)| (key, BTreeSet::from([key]))));
    let lines = include_str!("stand_ins.txt").lines().filter(|line| !line.starts_with('#'));
    for (shown, others) in lines.filter_map(|line| line.split_once(':')) {
        for pattern in others.split_whitespace().chain([shown]) {
            let matches = |key: &&str| {
                pattern.strip_suffix('*').map_or(*key == pattern, |start| key.starts_with(start))
            };
            let keys = Vec::from_iter(messages.iter().map(|(key, _)| *key).filter(matches));
            assert!(!keys.is_empty(), "stand_ins.txt names {pattern}, which is no message");
            places.entry(shown).or_default().extend(keys);
        }
    }
    places
}

/// A file to go after the language's own.
pub(super) fn file(language: &Language) -> LanguageFile {
    let line = |(shown, keys): (&str, BTreeSet<&str>)| {
        let words = keys.iter().filter_map(|key| longest(language, key)).max_by_key(|words| length(words))?;
        Some(format!("{shown} = {{ \"{}\" }}\n", words.replace('\\', "\\\\").replace('"', "\\\"")))
    };
    LanguageFile { name: String::new(), text: places().into_iter().filter_map(line).collect() }
}

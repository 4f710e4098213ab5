//! Holds the English files and the game's source against each other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;

use super::check::Needs;
use super::{Language, english_files};
use crate::t;

/// Every message by its key. Fails on a file that does not parse, and on a key that is defined twice.
fn messages() -> BTreeMap<&'static str, Needs<'static>> {
    let mut messages = BTreeMap::new();
    for (file, text) in english_files() {
        let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(_, errors)| {
            panic!("{file}, line {}: {}", text[..errors[0].pos.start].lines().count(), errors[0])
        });
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let (key, needs) = (message.id.name, Needs::of(&message.value.unwrap()));
            assert!(message.attributes.is_empty(), "{file}: nothing reads the attributes of {key}");
            assert!(messages.insert(key, needs).is_none(), "{file}: {key} is defined twice");
        }
    }
    messages
}

/// One use of `t!`.
#[derive(Debug, PartialEq)]
struct Lookup {
    key: String,
    arguments: BTreeSet<String>,
}

/// A source file without its comment lines and its tests.
fn code_of(source: &str) -> String {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    Vec::from_iter(code.lines().filter(|line| !line.trim_start().starts_with("//"))).join("\n")
}

fn lookups_in(code: &str) -> Vec<Lookup> {
    let is_in_a_name = |character: char| character.is_alphanumeric() || character == '_';
    let calls = code.match_indices("t!(").filter(|(at, _)| !code[..*at].ends_with(is_in_a_name));
    calls
        .filter_map(|(at, opening)| {
            let (key, rest) = code[at + opening.len()..].trim_start().strip_prefix('"')?.split_once('"')?;
            let (mut arguments, mut depth, mut in_string) = (BTreeSet::new(), 0, false);
            for (index, character) in rest.char_indices() {
                match character {
                    '"' if !rest[..index].ends_with('\\') => in_string ^= true,
                    _ if in_string => {}
                    '(' | '[' | '{' => depth += 1,
                    ')' if depth == 0 => break,
                    ')' | ']' | '}' => depth -= 1,
                    ',' if depth == 0 => {
                        let name = rest[index + 1..].trim_start().split(|next| !is_in_a_name(next)).next();
                        arguments.extend(name.filter(|name| !name.is_empty()).map(str::to_owned));
                    }
                    _ => {}
                }
            }
            Some(Lookup { key: key.to_owned(), arguments })
        })
        .collect()
}

/// The code of every file of the game, outside its tests and its sample screens.
fn sources() -> Vec<(PathBuf, String)> {
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().to_owned()];
    let mut sources = Vec::new();
    while let Some(path) = paths.pop() {
        let name = path.file_stem().unwrap().to_str().unwrap();
        if name.ends_with("tests") || name == "fixtures" {
            continue;
        } else if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let code = code_of(&std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n"));
            sources.push((path, code));
        }
    }
    sources
}

fn lookups() -> Vec<(PathBuf, Lookup)> {
    let of_file = |(path, code): (PathBuf, String)| {
        lookups_in(&code).into_iter().map(move |lookup| (path.clone(), lookup))
    };
    sources().into_iter().flat_map(of_file).collect()
}

/// The string literals that read as English: a capitalised word, or two words together.
fn english_in(code: &str) -> Vec<String> {
    /// A statement with one of these is for a log, the compiler or the system, or names a key by its code.
    const NOT_SHOWN: [&str; 7] =
        ["tracing::", "anyhow", "context(", "expect(", "#[", "Legend::Key", "usual("];
    let code = code.replace("\\\\", "").replace("\\\"", "").replace("'\"'", "");
    let pieces = Vec::from_iter(code.split('"'));
    let literals = (1..pieces.len()).step_by(2).filter(|&index| {
        let (before, after) = (pieces[..index].concat(), pieces[index + 1..].concat());
        let statement =
            before.rsplit([';', '}']).next().unwrap().to_owned() + after.lines().next().unwrap_or("");
        !NOT_SHOWN.iter().any(|mark| statement.contains(mark))
    });
    let is_english = |literal: &&str| {
        // What is between braces is a format's argument.
        let text = literal.split(['{', '}']).step_by(2).collect::<Vec<_>>().join("_").into_bytes();
        text.windows(2).any(|pair| pair[0].is_ascii_uppercase() && pair[1].is_ascii_lowercase())
            || text.windows(3).any(|three| {
                three[1] == b' ' && three[0].is_ascii_alphabetic() && three[2].is_ascii_alphabetic()
            })
    };
    literals
        .map(|index| pieces[index])
        .filter(|literal| is_english(literal) && *literal != "Hairpin")
        .map(str::to_owned)
        .collect()
}

/// This reaches the states that no sample screen shows.
#[test]
fn no_file_that_shows_words_has_english_of_its_own() {
    /// Their English is for the crash log, and for the terminal when there is no window.
    const EXEMPT: [&str; 2] = ["app/src/crash.rs", "app/src/window/mod.rs"];
    let shows_words = |code: &str| code.contains("hairpin_ui::text") || !lookups_in(code).is_empty();
    let files = sources()
        .into_iter()
        .filter(|(path, code)| shows_words(code) && !EXEMPT.iter().any(|exempt| path.ends_with(exempt)));
    let english = Vec::from_iter(
        files.map(|(path, code)| (path, english_in(&code))).filter(|(_, found)| !found.is_empty()),
    );
    assert!(english.is_empty(), "{english:#?}");
}

#[test]
fn english_is_told_from_keys_formats_and_logs() {
    let code = r#"f("Back", "no laps", t!("lap-count"), format!("{a} {b} · Lap"), format!("{one} {two}"), '"');
        tracing::warn!("Not shown"); g("Shown");"#;
    assert_eq!(english_in(code), ["Back", "no laps", "{a} {b} · Lap", "Shown"]);
}

#[test]
fn every_lookup_names_a_message_and_gives_exactly_its_arguments() {
    let messages = messages();
    let faults = Vec::from_iter(lookups().into_iter().filter_map(|(path, Lookup { key, arguments })| {
        if !messages.contains_key(key.as_str()) {
            return Some(format!("{}: there is no message {key}", path.display()));
        }
        let needed = messages[key.as_str()].all_arguments(&Language::english().bundle);
        let fault = format!("{}: {key} takes {needed:?}, and is given {arguments:?}", path.display());
        (!needed.iter().eq(&arguments)).then_some(fault)
    }));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_message_is_used() {
    let (messages, lookups) = (messages(), lookups());
    let mut used = BTreeSet::from_iter(lookups.iter().map(|(_, lookup)| lookup.key.as_str()));
    used.extend(messages.values().flat_map(|needs| &needs.references));
    let unused = Vec::from_iter(messages.keys().filter(|key| !used.contains(*key)));
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn lookups_are_found_however_they_are_written() {
    let source = "// t!(\"comment\")\nformat!(\"no\"); t!(\n\"outer\", short, long = f(a, \",)\"), inner = t!(\"inner\"),\n)";
    let lookup = |key: &str, arguments: &[&str]| Lookup {
        key: key.into(),
        arguments: arguments.iter().map(|name| name.to_string()).collect(),
    };
    assert_eq!(
        lookups_in(&code_of(source)),
        [lookup("outer", &["short", "long", "inner"]), lookup("inner", &[])]
    );
}

#[test]
fn whole_numbers_choose_plurals_and_ordinals() {
    let places = [1, 2, 3, 4, 11, 12, 13, 21, 32, 103].map(|place: usize| t!("ordinal", place).to_string());
    assert_eq!(places.join(" "), "1st 2nd 3rd 4th 11th 12th 13th 21st 32nd 103rd");
    let laps = [0, 1, 2, u64::MAX].iter().map(|laps| t!("lap-count", laps).to_string());
    assert_eq!(Vec::from_iter(laps), ["0 laps", "1 lap", "2 laps", "18446744073709551615 laps"]);
}

#[test]
fn a_players_text_is_shown_as_it_was_typed() {
    for typed in ["{ $laps }", "{ ordinal }", "}\n*[other] x", "007", "1", "山田", ""] {
        assert_eq!(*t!("lap-count", laps = typed), format!("{typed} laps"));
    }
}

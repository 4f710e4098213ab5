//! Holds the English files and the game's source against each other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::english_files;
use crate::t;

/// What one message needs.
#[derive(Default)]
struct Needs {
    arguments: BTreeSet<&'static str>,
    /// The keys of other messages.
    references: BTreeSet<&'static str>,
}

impl Needs {
    fn pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression } => self.expression(expression),
                PatternElement::TextElement { value } => {
                    assert!(
                        !value.contains('\n'),
                        "screens wrap a message, so keep it on one line: {value:?}"
                    );
                }
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&'static str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants.iter().for_each(|variant| self.pattern(&variant.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&'static str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name),
            InlineExpression::MessageReference { id, .. } => _ = self.references.insert(id.name),
            InlineExpression::FunctionReference { id, arguments } => {
                assert_eq!(id.name, "NUMBER", "there is no other function");
                arguments.positional.iter().for_each(|argument| self.inline(argument));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::TermReference { id, .. } => panic!("-{}: use a message, not a term", id.name),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}

/// Every message by its key. Fails on a file that does not parse, and on a key that is defined twice.
fn messages() -> BTreeMap<&'static str, Needs> {
    let mut messages = BTreeMap::new();
    for (file, text) in english_files() {
        let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(_, errors)| {
            panic!("{file}, line {}: {}", text[..errors[0].pos.start].lines().count(), errors[0])
        });
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let (key, mut needs) = (message.id.name, Needs::default());
            assert!(message.attributes.is_empty(), "{file}: nothing reads the attributes of {key}");
            needs.pattern(&message.value.unwrap());
            assert!(messages.insert(key, needs).is_none(), "{file}: {key} is defined twice");
        }
    }
    messages
}

/// The arguments of a message, with those of the messages that it refers to.
fn arguments_of(key: &str, messages: &BTreeMap<&'static str, Needs>) -> BTreeSet<&'static str> {
    let needs = messages.get(key).unwrap_or_else(|| panic!("a message refers to {key}, which is missing"));
    let referred = needs.references.iter().flat_map(|other| arguments_of(other, messages));
    referred.chain(needs.arguments.iter().copied()).collect()
}

/// One use of `t!`.
#[derive(Debug, PartialEq)]
struct Lookup {
    key: String,
    arguments: BTreeSet<String>,
}

fn lookups_in(source: &str) -> Vec<Lookup> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code = Vec::from_iter(code.lines().filter(|line| !line.trim_start().starts_with("//"))).join("\n");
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

/// Every use of `t!` in the game, outside its tests.
fn lookups() -> Vec<(PathBuf, Lookup)> {
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().to_owned()];
    let mut lookups = Vec::new();
    while let Some(path) = paths.pop() {
        if path.file_stem().is_some_and(|name| name == "tests") {
            continue;
        } else if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
            lookups.extend(lookups_in(&source).into_iter().map(|lookup| (path.clone(), lookup)));
        }
    }
    lookups
}

#[test]
fn every_lookup_names_a_message_and_gives_exactly_its_arguments() {
    let messages = messages();
    let faults = Vec::from_iter(lookups().into_iter().filter_map(|(path, Lookup { key, arguments })| {
        if !messages.contains_key(key.as_str()) {
            return Some(format!("{}: there is no message {key}", path.display()));
        }
        let needed = arguments_of(&key, &messages);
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
    assert_eq!(lookups_in(source), [lookup("outer", &["short", "long", "inner"]), lookup("inner", &[])]);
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

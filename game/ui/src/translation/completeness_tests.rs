//! Holds each translation against the English files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_bundle::FluentArgs;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};

use super::{Language, LanguageFile, english_files};

const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message does with its arguments, and the messages that it refers to with theirs.
#[derive(Default)]
struct Uses<'a> {
    shown: BTreeSet<&'a str>,
    /// Each argument that chooses by a word, with each of the words.
    words: BTreeSet<(&'a str, &'a str)>,
    /// The variants of each choice by a count.
    plurals: Vec<&'a [Variant<&'a str>]>,
}

fn key_of<'a>(variant: &Variant<&'a str>) -> &'a str {
    match variant.key {
        VariantKey::Identifier { name } => name,
        VariantKey::NumberLiteral { value } => value,
    }
}

impl<'a> Uses<'a> {
    fn of(key: &str, language: &'a Language) -> Option<Self> {
        let mut uses = Self::default();
        uses.add(language.bundle.get_message(key)?.value()?, language);
        Some(uses)
    }

    fn add(&mut self, pattern: &'a Pattern<&'a str>, language: &'a Language) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
                    InlineExpression::VariableReference { id } => _ = self.shown.insert(id.name),
                    InlineExpression::MessageReference { id, .. } => {
                        let other = language.bundle.get_message(id.name).and_then(|other| other.value());
                        other.into_iter().for_each(|other| self.add(other, language));
                    }
                    _ => {}
                },
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    if let InlineExpression::VariableReference { id } = selector {
                        let keys = variants.iter().filter(|variant| !variant.default).map(key_of);
                        let keys = keys.filter(|key| key.parse::<f32>().is_err());
                        let (counts, words): (Vec<_>, Vec<_>) =
                            keys.partition(|key| CATEGORIES.contains(key));
                        self.plurals
                            .extend((!counts.is_empty() && words.is_empty()).then_some(&variants[..]));
                        self.words.extend(words.into_iter().map(|word| (id.name, word)));
                    }
                    variants.iter().for_each(|variant| self.add(&variant.value, language));
                }
            }
        }
    }
}

/// The plural category of each whole number from 0 up.
fn categories_of_numbers(tag: &str) -> Vec<String> {
    let variants = String::from_iter(CATEGORIES.map(|category| format!(" [{category}] {category}\n")));
    let text = format!("category = {{ $count ->\n{variants} *[none] none\n}}");
    let probe = Language::new(tag.parse().unwrap(), &[LanguageFile { name: String::new(), text }], &[]).0;
    let category =
        |count| probe.format("category", &FluentArgs::from_iter([("count", count)])).unwrap().0.into();
    (0..=200).map(category).collect()
}

/// The default variant can stand for one category.
fn lacking_categories<'a>(variants: &[Variant<&str>], categories: &'a [String]) -> BTreeSet<&'a str> {
    let has = |key: &str| variants.iter().any(|variant| !variant.default && key_of(variant) == key);
    let left = categories
        .iter()
        .enumerate()
        .filter(|(number, category)| !has(category) && !has(&number.to_string()));
    let left = BTreeSet::from_iter(left.map(|(_, category)| category.as_str()));
    if left.len() > 1 { left } else { BTreeSet::new() }
}

fn faults(tag: &str, files: &[LanguageFile]) -> Vec<String> {
    let (language, mistakes) = Language::new(tag.parse().unwrap(), &[], files);
    let mut faults =
        Vec::from_iter(mistakes.iter().map(|at| format!("{}:{}: {:?}", at.file, at.line, at.problem)));
    if mistakes.iter().any(|mistake| matches!(mistake.problem, super::Problem::Circle(_))) {
        return faults;
    }
    let categories = categories_of_numbers(tag);
    for (file, text) in english_files() {
        for entry in fluent_syntax::parser::parse(text).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let key = message.id.name;
            let mut fault = |what: String| faults.push(format!("{file}: {key} {what}"));
            let (english, Some(own)) =
                (Uses::of(key, Language::english()).unwrap(), Uses::of(key, &language))
            else {
                fault("is missing".into());
                continue;
            };
            english.shown.difference(&own.shown).for_each(|name| fault(format!("does not show ${name}")));
            // A language may have the same words for every value, and then need not choose at all.
            for (name, word) in english.words.difference(&own.words) {
                let has_few_words = english.words.iter().filter(|(other, _)| other == name).count() == 1;
                if !has_few_words || own.words.iter().any(|(other, _)| other == name) {
                    fault(format!("has no [{word}] for ${name}"));
                }
            }
            for lacking in own.plurals.iter().map(|variants| lacking_categories(variants, &categories)) {
                if !lacking.is_empty() {
                    fault(format!("has one plural for all of {lacking:?}"));
                }
            }
        }
    }
    faults
}

fn languages() -> BTreeMap<String, Vec<LanguageFile>> {
    let entries = |folder: &Path| folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let name = |path: &Path| path.file_name().unwrap().to_str().unwrap().to_owned();
    let files = |folder: &Path| {
        let files =
            entries(folder).filter(|path| path.extension().is_some_and(|extension| extension == "ftl"));
        files
            .map(|path| LanguageFile { name: name(&path), text: std::fs::read_to_string(path).unwrap() })
            .collect()
    };
    let folders = entries(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/languages")));
    folders.filter(|path| path.is_dir()).map(|folder| (name(&folder), files(&folder))).collect()
}

#[test]
fn every_language_has_every_message_with_its_arguments_and_its_plurals() {
    let (languages, mut all) = (languages(), Vec::new());
    for (tag, files) in &languages {
        all.extend(faults(tag, files).into_iter().map(|fault| format!("{tag}/{fault}")));
        // The game does not put its own files through the checks, which forgive tabs and indents.
        let unparsed = files.iter().filter(|file| fluent_syntax::parser::parse(file.text.as_str()).is_err());
        all.extend(unparsed.map(|file| format!("{tag}/{} does not parse", file.name)));
    }
    assert!(all.is_empty(), "{} faults:\n{}", all.len(), all.join("\n"));
    assert!(languages.len() >= 9, "{:?}", languages.keys());
}

#[test]
fn each_kind_of_gap_in_a_translation_is_found() {
    let faults_with = |tag, from: &str, to: &str| {
        let changed =
            |(name, text): (&str, &str)| LanguageFile { name: name.into(), text: text.replace(from, to) };
        faults(tag, &Vec::from_iter(english_files().map(changed))).join("\n")
    };
    assert_eq!(faults_with("en", "\nok = OK", ""), "common.ftl: ok is missing");
    assert!(faults_with("en", "\nok = OK", "\nok = OK\nokay = OK").ends_with("UnknownMessage(\"okay\")"));
    assert_eq!(faults_with("en", "= { $number }%", "= %"), "figures.ftl: percent does not show $number");
    assert!(faults_with("en", "[knockout]", "[knock-out]").contains("mode-name has no [knockout] for $mode"));
    assert!(faults_with("pl", "?", "?").contains("lap-count has one plural for all of {\"few\", \"many\"}"));
}

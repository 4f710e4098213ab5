//! Lets through only those messages of a player's file that the game can use.
//!
//! Fluent's parser recurses without a limit, and its formatter panics on some literals, so each message is
//! measured before it is parsed, and held to the part of Fluent that the game's own files use.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::{Bundle, Language, LanguageFile};

pub const MOST_MESSAGE_BYTES: usize = 16 << 10;
/// Of `{` and `(` in one message, which bounds how deep the parser goes.
pub const MOST_BRACKETS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub file: String,
    /// From 1.
    pub line: usize,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Syntax,
    UnknownMessage(String),
    UnknownArgument(String),
    Twice(String),
    Circle(String),
    Unsupported,
    TooLong,
}

/// What one message needs, without what the messages that it refers to need.
#[derive(Default)]
pub(super) struct Needs<'a> {
    pub(super) arguments: BTreeSet<&'a str>,
    /// The keys of other messages.
    pub(super) references: BTreeSet<&'a str>,
    pub(super) is_unsupported: bool,
}

impl<'a> Needs<'a> {
    pub(super) fn of(pattern: &Pattern<&'a str>) -> Self {
        let mut needs = Self::default();
        needs.pattern(pattern);
        needs
    }

    /// With those of the messages that it refers to, which must not lead round in a circle.
    pub(super) fn all_arguments(&self, bundle: &'a Bundle) -> BTreeSet<&'a str> {
        let referred = self.references.iter().filter_map(|key| bundle.get_message(key)?.value());
        let mut arguments = self.arguments.clone();
        referred.for_each(|pattern| arguments.extend(Self::of(pattern).all_arguments(bundle)));
        arguments
    }

    fn pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
                    InlineExpression::StringLiteral { .. } => {}
                    InlineExpression::MessageReference { id, attribute: None } => {
                        self.references.insert(id.name);
                    }
                    other => self.argument(other),
                },
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.argument(selector);
                    variants.iter().for_each(|variant| self.pattern(&variant.value));
                }
            }
        }
    }

    fn argument(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name),
            InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
                self.is_unsupported |= arguments.named.iter().any(|option| {
                    option.name.name != "type"
                        || !matches!(option.value, InlineExpression::StringLiteral { .. })
                });
                match &arguments.positional[..] {
                    [variable @ InlineExpression::VariableReference { .. }] => self.argument(variable),
                    _ => self.is_unsupported = true,
                }
            }
            _ => self.is_unsupported = true,
        }
    }
}

/// A message as it is written in a file.
pub(super) struct Written<'a> {
    pub(super) file: &'a str,
    pub(super) line: usize,
    pub(super) text: String,
}

impl Written<'_> {
    pub(super) fn key(&self) -> &str {
        key_of(&self.text)
    }

    pub(super) fn mistake(&self, problem: Problem) -> Mistake {
        Mistake { file: self.file.to_owned(), line: self.line, problem }
    }

    fn check(&self) -> Result<(), Mistake> {
        let text = self.text.as_str();
        if text.len() > MOST_MESSAGE_BYTES || text.matches(['{', '(']).count() > MOST_BRACKETS {
            return Err(self.mistake(Problem::TooLong));
        } else if has_broken_escape(text) {
            return Err(self.mistake(Problem::Syntax));
        }
        let resource = fluent_syntax::parser::parse_runtime(text).map_err(|(_, errors)| {
            let at = errors.first().map_or(0, |error| error.pos.start);
            let lines_before = text.trim_end().bytes().take(at).filter(|byte| *byte == b'\n').count();
            Mistake { line: self.line + lines_before, ..self.mistake(Problem::Syntax) }
        })?;
        let (key, needs) = match &resource.body[..] {
            [Entry::Message(message)] if message.attributes.is_empty() => {
                (message.id.name, message.value.as_ref().map(Needs::of))
            }
            _ => ("", None),
        };
        let needs = needs.filter(|needs| !needs.is_unsupported);
        let needs = needs.ok_or_else(|| self.mistake(Problem::Unsupported))?;
        let english = &Language::english().bundle;
        let in_english = |key: &str| {
            let pattern = english.get_message(key).and_then(|message| message.value());
            pattern.ok_or_else(|| self.mistake(Problem::UnknownMessage(key.to_owned())))
        };
        let given = Needs::of(in_english(key)?).all_arguments(english);
        needs.references.iter().try_for_each(|key| in_english(key).map(drop))?;
        match needs.all_arguments(english).into_iter().find(|name| !given.contains(name)) {
            Some(name) => Err(self.mistake(Problem::UnknownArgument(name.to_owned()))),
            None => Ok(()),
        }
    }
}

fn key_of(line: &str) -> &str {
    line.split_once('=').map_or("", |(key, _)| key.trim())
}

/// The parser would cut the text inside the letter that ends such an escape.
fn has_broken_escape(text: &str) -> bool {
    [("\\u", 4), ("\\U", 6)].into_iter().any(|(escape, digits)| {
        text.split(escape).skip(1).any(|rest| {
            rest.bytes()
                .take(digits)
                .find(|byte| !byte.is_ascii_hexdigit())
                .is_some_and(|byte| !byte.is_ascii())
        })
    })
}

/// Tabs count as spaces, and a message that was pasted with an indent is still a message.
fn split(file: &LanguageFile) -> Vec<Written<'_>> {
    let mut messages: Vec<Written> = Vec::new();
    for (index, line) in file.text.lines().enumerate() {
        let bare = line.trim();
        let is_comment = line.starts_with('#');
        let goes_on = (line.starts_with(char::is_whitespace) || line.starts_with(['[', '*', '{', '}', '.']))
            && !Language::english().bundle.has_message(key_of(bare));
        match messages.last_mut() {
            Some(last) if is_comment || bare.is_empty() => last.text.push('\n'),
            None if is_comment || bare.is_empty() => {}
            Some(last) if goes_on => last.text.extend([" ", bare, "\n"]),
            _ => messages.push(Written { file: &file.name, line: index + 1, text: format!("{bare}\n") }),
        }
    }
    for message in &mut messages {
        message.text = message.text.replace('\t', " ");
    }
    messages
}

/// Adds the others to `mistakes`.
pub(super) fn sound_messages<'a>(files: &'a [LanguageFile], mistakes: &mut Vec<Mistake>) -> Vec<Written<'a>> {
    let (mut sound, mut keys) = (Vec::new(), BTreeSet::new());
    for message in files.iter().flat_map(split) {
        match message.check() {
            Err(mistake) => mistakes.push(mistake),
            Ok(()) if keys.insert(message.key().to_owned()) => sound.push(message),
            Ok(()) => mistakes.push(message.mistake(Problem::Twice(message.key().to_owned()))),
        }
    }
    sound
}

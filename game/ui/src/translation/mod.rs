//! The words on screen. Each is a message in a Fluent file under `assets/languages`, looked up with [`t!`](crate::t).

#[doc(hidden)]
pub mod argument;
pub mod check;
#[cfg(test)]
mod check_tests;
#[cfg(test)]
mod completeness_tests;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::BTreeSet;
use std::fmt;
use std::ops::Deref;
use std::sync::{LazyLock, OnceLock, PoisonError, RwLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::resolver::ResolverError;
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue};
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::unicode::unescape_unicode_to_string;
use include_dir::{Dir, include_dir};
pub use unic_langid::LanguageIdentifier as Tag;

use self::check::{Mistake, Problem};
use crate::system_fonts::{self, LanguageFont};

static ENGLISH_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/languages/en");
static ENGLISH: LazyLock<Language> = LazyLock::new(Language::new_english);
static CHOSEN: RwLock<Option<&'static Language>> = RwLock::new(None);

thread_local! {
    static ON_THIS_THREAD: Cell<Option<&'static Language>> = const { Cell::new(None) };
}

type Bundle = FluentBundle<FluentResource>;

/// Looks a message up by its key, and gives a [`Message`].
///
/// `t!("lap", number = 3)` fills in `$number`, and `t!("lap", number)` is short for `number = number`. Arguments
/// are borrowed. A whole number can choose a plural or an ordinal. Anything else is shown as it displays, and is
/// never read as Fluent.
#[macro_export]
macro_rules! t {
    ($key:literal $(,)?) => {
        $crate::translation::look_up($key, [])
    };
    ($key:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {{
        #[allow(unused_imports)]
        use $crate::translation::argument::{Argument, AsNumber as _, AsText as _};
        $crate::translation::look_up(
            $key,
            [$((stringify!($name), (&Argument(&$crate::t!(@value $name $($value)?))).fluent_value())),+],
        )
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// A message in the player's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    key: &'static str,
    text: Cow<'static, str>,
}

impl Message {
    /// The same in every language.
    pub fn key(&self) -> &'static str {
        self.key
    }
}

impl Deref for Message {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl AsRef<str> for Message {
    fn as_ref(&self) -> &str {
        self
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(formatter)
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.text.into_owned()
    }
}

/// What [`t!`](crate::t) calls. A message with no arguments is one hash lookup, and allocates nothing.
#[doc(hidden)]
pub fn look_up<const N: usize>(key: &'static str, arguments: [(&str, FluentValue); N]) -> Message {
    look_up_with(key, &FluentArgs::from_iter(arguments))
}

/// A message that the language lacks, or that refers to one that it lacks, is in English.
fn look_up_with(key: &'static str, arguments: &FluentArgs) -> Message {
    let text = match Language::current().format(key, arguments) {
        Some((text, errors)) if errors.is_empty() => text,
        _ => ENGLISH.format(key, arguments).map_or(key.into(), |(text, _)| text),
    };
    // One that only passes a player's own text on says nothing of its own.
    let is_passed_on =
        || arguments.iter().any(|(_, value)| matches!(value, FluentValue::String(own) if *own == text));
    crate::audit::note(|notes| notes.messages.push((key, (!is_passed_on()).then(|| text.to_string()))));
    Message { key, text }
}

/// The name and the text of each English file.
pub fn english_files() -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = ENGLISH_FILES.files().filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?)));
    files.filter(|(name, _)| name.ends_with(".ftl"))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LanguageFile {
    /// What a mistake in it calls it.
    pub name: String,
    pub text: String,
}

/// The messages of one language.
pub struct Language {
    tag: Tag,
    bundle: Bundle,
    /// Those of its letters that are not in ASCII.
    letters: BTreeSet<char>,
    font: OnceLock<LanguageFont>,
}

impl Language {
    /// The messages of the player's `own` files replace those that are `built_in`, which the tests vouch for.
    pub fn new(tag: Tag, built_in: &[LanguageFile], own: &[LanguageFile]) -> (Self, Vec<Mistake>) {
        let mut language = Self::empty(tag);
        built_in.iter().for_each(|file| language.add(file.text.clone()));
        let mut mistakes = Vec::new();
        let messages = check::sound_messages(own, &mut mistakes);
        language.add(messages.iter().map(|message| message.text.as_str()).collect());
        for message in &messages {
            let errors = language.format(message.key(), &FluentArgs::new()).unwrap_or_default().1;
            if errors.contains(&FluentError::ResolverError(ResolverError::Cyclic)) {
                mistakes.push(message.mistake(Problem::Circle(message.key().to_owned())));
            }
        }
        (language, mistakes)
    }

    fn empty(tag: Tag) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.clone()]);
        // egui does not lay out text from right to left, and would draw the marks.
        bundle.set_use_isolating(false);
        // Screens wrap a message for themselves.
        bundle.set_transform(Some(|text| match text.contains('\n') {
            true => text.replace('\n', " ").into(),
            false => text.into(),
        }));
        bundle.add_builtins().expect("a new bundle has no functions to clash with");
        Self { tag, bundle, letters: BTreeSet::new(), font: OnceLock::new() }
    }

    /// A message that does not parse is left out.
    fn add(&mut self, text: String) {
        if !text.is_ascii() {
            let letters = text.lines().filter(|line| !line.starts_with('#')).flat_map(str::chars);
            self.letters.extend(letters.filter(|letter| !letter.is_ascii() && letter.is_alphabetic()));
        }
        self.bundle
            .add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|(parsed, _)| parsed));
    }

    fn new_english() -> Self {
        let mut language = Self::empty("en".parse().unwrap_or_default());
        english_files().for_each(|(_, text)| language.add(text.to_owned()));
        language
    }

    pub fn english() -> &'static Self {
        &ENGLISH
    }

    /// English with its messages' own text passed through `rewrite`, and their arguments left as they are.
    pub fn pseudo(rewrite: fn(&str) -> Cow<'_, str>) -> Self {
        let mut language = Self::new_english();
        language.bundle.set_transform(Some(rewrite));
        language
    }

    /// The one that this thread's lookups are in.
    pub fn current() -> &'static Self {
        let chosen = || *CHOSEN.read().unwrap_or_else(PoisonError::into_inner);
        ON_THIS_THREAD.get().or_else(chosen).unwrap_or_else(Self::english)
    }

    pub fn tag(&self) -> &Tag {
        &self.tag
    }

    /// Whether the game's font or one of the system's has its letters.
    pub fn can_be_drawn(&self) -> bool {
        !matches!(self.font(), LanguageFont::Missing)
    }

    pub(crate) fn font(&self) -> &LanguageFont {
        self.font.get_or_init(|| system_fonts::for_language(&self.tag, &self.letters))
    }

    /// Has every thread's lookups in this language from now on.
    pub fn make_current(&'static self) {
        *CHOSEN.write().unwrap_or_else(PoisonError::into_inner) = Some(self);
    }

    /// The same for this thread alone, since tests run side by side.
    pub fn make_current_on_this_thread(&'static self) {
        ON_THIS_THREAD.set(Some(self));
    }

    /// Runs `code` with this thread's lookups in this language.
    pub fn during<R>(&'static self, code: impl FnOnce() -> R) -> R {
        let before = ON_THIS_THREAD.replace(Some(self));
        let result = code();
        ON_THIS_THREAD.set(before);
        result
    }

    /// The longest that a message can be, by `length`, with what `filler` gives for the name of each argument. It is for
    /// tests of the built-in languages, and does not notice a message that refers to itself.
    pub fn longest(&self, key: &str, filler: fn(&str) -> &str, length: fn(&str) -> usize) -> Option<String> {
        Some(self.longest_of(self.bundle.get_message(key)?.value()?, filler, length))
    }

    fn longest_of(
        &self,
        pattern: &Pattern<&str>,
        filler: fn(&str) -> &str,
        length: fn(&str) -> usize,
    ) -> String {
        let part = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => Some(value.to_string()),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                let variants = variants.iter().map(|variant| self.longest_of(&variant.value, filler, length));
                variants.max_by_key(|words| length(words))
            }
            PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
                InlineExpression::VariableReference { id } => Some(filler(id.name).to_owned()),
                InlineExpression::MessageReference { id, .. } => self.longest(id.name, filler, length),
                InlineExpression::StringLiteral { value } => {
                    Some(unescape_unicode_to_string(value).into_owned())
                }
                _ => None,
            },
        };
        pattern.elements.iter().filter_map(part).collect()
    }

    fn format(&self, key: &str, arguments: &FluentArgs) -> Option<(Cow<'_, str>, Vec<FluentError>)> {
        let (pattern, mut errors) = (self.bundle.get_message(key)?.value()?, Vec::new());
        Some((self.bundle.format_pattern(pattern, Some(arguments), &mut errors), errors))
    }
}

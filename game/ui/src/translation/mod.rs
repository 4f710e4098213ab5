//! The words on screen. Each is a message in a Fluent file under `assets/languages`, looked up with [`t!`](crate::t).

#[doc(hidden)]
pub mod argument;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;
use std::ops::Deref;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

static ENGLISH_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/languages/en");
static ENGLISH: LazyLock<Language> = LazyLock::new(Language::english);

thread_local! {
    static CURRENT: Cell<&'static Language> = Cell::new(&ENGLISH);
}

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
    let Language(bundle) = CURRENT.get();
    let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
        return Message { key, text: key.into() };
    };
    let arguments = FluentArgs::from_iter(arguments);
    Message { key, text: bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()) }
}

/// The name and the text of each English file.
fn english_files() -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = ENGLISH_FILES.files().filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?)));
    files.filter(|(name, _)| name.ends_with(".ftl"))
}

/// Every message, in one language.
pub struct Language(FluentBundle<FluentResource>);

impl Language {
    /// A message that does not parse is left out, and shows as its key. The tests allow none.
    fn english() -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(Vec::from_iter("en".parse::<unic_langid::LanguageIdentifier>()));
        // egui does not lay out text from right to left, and would draw the marks.
        bundle.set_use_isolating(false);
        bundle.add_builtins().expect("a new bundle has no functions to clash with");
        for (_, text) in english_files() {
            let resource = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(parsed, _)| parsed);
            bundle.add_resource_overriding(resource);
        }
        Self(bundle)
    }

    /// English with its messages' own text passed through `rewrite`, and their arguments left as they are.
    pub fn pseudo(rewrite: fn(&str) -> Cow<'_, str>) -> Self {
        let mut language = Self::english();
        language.0.set_transform(Some(rewrite));
        language
    }

    /// Runs `code` with this thread's lookups in this language.
    pub fn during<R>(&'static self, code: impl FnOnce() -> R) -> R {
        let before = CURRENT.replace(self);
        let result = code();
        CURRENT.set(before);
        result
    }
}

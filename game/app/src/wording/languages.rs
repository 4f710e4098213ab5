//! What can go wrong with a language.

use hairpin_content::TextError;
use hairpin_netcode::clean_text;
use hairpin_ui::t;
use hairpin_ui::translation::Message;
use hairpin_ui::translation::check::{MOST_BRACKETS, MOST_MESSAGE_BYTES, Mistake, Problem};

use super::Worded;
use crate::languages::Trouble;
use crate::languages::folder::{MOST_BYTES, MOST_FILES, Unread};

const MOST_NAME_CHARS: usize = 60;

impl Trouble {
    pub(crate) fn title(&self) -> Message {
        match self {
            Self::NoFont(_) | Self::Gone(_) => t!("language-cannot-use"),
            Self::Mistakes(..) => t!("dialog-file-mistake"),
        }
    }
}

impl Worded for Trouble {
    fn worded(&self) -> String {
        match self {
            Self::NoFont(tag) => t!("language-no-font", tag, system = std::env::consts::OS).into(),
            Self::Gone(tag) => t!("language-gone", tag).into(),
            Self::Mistakes(first, 0) => first.clone(),
            Self::Mistakes(first, count) => format!("{first} {}", t!("language-more-mistakes", count)),
        }
    }
}

impl Worded for Mistake {
    fn worded(&self) -> String {
        let short = |name: &str| clean_text(name, MOST_NAME_CHARS);
        let problem = match &self.problem {
            Problem::Syntax => t!("language-mistake-syntax"),
            Problem::UnknownMessage(name) => t!("language-mistake-unknown-message", name = short(name)),
            Problem::UnknownArgument(name) => t!("language-mistake-unknown-argument", name = short(name)),
            Problem::Twice(name) => t!("language-mistake-twice", name),
            Problem::Circle(name) => t!("language-mistake-circle", name),
            Problem::Unsupported => t!("language-mistake-unsupported"),
            Problem::TooLong => {
                t!("language-mistake-too-long", bytes = MOST_MESSAGE_BYTES, brackets = MOST_BRACKETS)
            }
        };
        t!("language-mistake-at", path = self.file, line = self.line, problem).into()
    }
}

impl Worded for Unread {
    fn worded(&self) -> String {
        let (path, problem) = match self {
            Self::File(path, error) => (path, format!("{}.", error.worded())),
            Self::Rest(path) => {
                let size = TextError::size(MOST_BYTES);
                (path, t!("language-mistake-too-many-files", files = MOST_FILES, size).into())
            }
        };
        t!("language-mistake-in", path = path.display(), problem).into()
    }
}

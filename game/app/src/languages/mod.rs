//! Which languages there are, and which of them the window is in.

pub(crate) mod built_in;
pub(crate) mod folder;
mod locale;
mod pack;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use hairpin_netcode::clean_text;
use hairpin_ui::translation::{Language, LanguageFile, Tag};

use self::folder::{Folder, Stamp, Unread};
use crate::wording::Worded;

/// How often the player's files are looked at.
const INTERVAL: Duration = Duration::from_secs(1);
const MOST_NAME_CHARS: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Offer {
    pub(crate) tag: Tag,
    /// In the language itself.
    pub(crate) name: String,
}

/// What the player has to be told after a change.
#[derive(Debug, PartialEq)]
pub(crate) enum Trouble {
    NoFont(Tag),
    /// The settings name a language that is not there.
    Gone(String),
    /// The first mistake in the player's files, in words, and how many more there are.
    Mistakes(String, usize),
}

#[derive(Debug, thiserror::Error)]
#[error("there is no language {wanted:?}. The languages are {known}")]
pub(crate) struct UnknownLanguage {
    wanted: String,
    known: String,
}

/// The default has no system to ask and no folder, and so is in English until a setting says otherwise.
#[derive(Default)]
pub(crate) struct Languages {
    /// The system's locales, the preferred first.
    system: Vec<Tag>,
    folder: Option<Folder>,
    /// From the command line. It stands in for the setting until the player chooses.
    forced: Option<Tag>,
    offers: Vec<Offer>,
    /// The setting and the files that the current language was chosen by.
    applied: Option<(String, Stamp)>,
    next_look: Option<Instant>,
    /// Messages borrow from their language for good, so each version of one is made only once.
    loaded: Vec<Loaded>,
    /// The first in the files of the current language.
    mistake: Option<String>,
}

struct Loaded {
    own: Vec<LanguageFile>,
    language: &'static Language,
    mistakes: Vec<hairpin_ui::translation::check::Mistake>,
}

impl Languages {
    pub(crate) fn new(locales: impl Iterator<Item = String>, home: Option<&Path>) -> Self {
        let system = locales.filter_map(|locale| locale::parse(&locale)).collect();
        let mut languages = Self { system, folder: home.map(Folder::in_home), ..Self::default() };
        languages.list();
        languages
    }

    pub(crate) fn use_folder(&mut self, home: &Path) {
        (self.folder, self.next_look) = (Some(Folder::in_home(home)), None);
    }

    /// By tag.
    pub(crate) fn offers(&self) -> &[Offer] {
        &self.offers
    }

    /// The one for the first of the system's locales that has any, or else English.
    pub(crate) fn automatic(&self) -> Tag {
        let best = self.system.iter().find_map(|locale| self.best_for(locale));
        best.unwrap_or_else(|| Language::english().tag().clone())
    }

    /// None for automatic.
    pub(crate) fn chosen(&self, setting: &str) -> Option<Tag> {
        self.forced.clone().or_else(|| self.best_for(&locale::parse(setting)?))
    }

    pub(crate) fn mistake(&self) -> Option<&str> {
        self.mistake.as_deref()
    }

    /// Chooses for this run only.
    pub(crate) fn force(&mut self, wanted: &str) -> Result<(), UnknownLanguage> {
        self.forced = locale::parse(wanted).and_then(|tag| self.best_for(&tag));
        let known = Vec::from_iter(self.offers.iter().map(|offer| offer.tag.to_string())).join(", ");
        self.forced.as_ref().map(drop).ok_or(UnknownLanguage { wanted: wanted.to_owned(), known })
    }

    /// Chooses for the player, with None for automatic.
    pub(crate) fn choose(&mut self, tag: Option<&Tag>, setting: &mut String) {
        *setting = tag.map(Tag::to_string).unwrap_or_default();
        (self.forced, self.applied) = (None, None);
    }

    pub(crate) fn has_folder(&self) -> bool {
        self.folder.is_some()
    }

    /// Writes the files that a translator starts from, and returns the folder of the originals.
    pub(crate) fn prepare_folder(&self) -> io::Result<PathBuf> {
        self.folder.as_ref().ok_or(io::ErrorKind::NotFound)?.prepare(Language::current().tag())
    }

    /// Follows the setting and the player's files. Returns something only if either has changed.
    pub(crate) fn update(&mut self, setting: &str, now: Instant) -> Option<Vec<Trouble>> {
        let is_set = self.applied.as_ref().is_some_and(|(applied, _)| applied == setting);
        if is_set && self.next_look.is_some_and(|next| now < next) {
            return None;
        }
        self.next_look = Some(now + INTERVAL);
        let wanted = Some((setting.to_owned(), self.folder.as_ref().map(Folder::stamp).unwrap_or_default()));
        (std::mem::replace(&mut self.applied, wanted) != self.applied).then(|| self.apply(setting))
    }

    fn apply(&mut self, setting: &str) -> Vec<Trouble> {
        self.list();
        let (chosen, mut troubles) = (self.chosen(setting), Vec::new());
        if chosen.is_none() && !setting.is_empty() {
            troubles.push(Trouble::Gone(clean_text(setting, MOST_NAME_CHARS)));
        }
        let tag = chosen.unwrap_or_else(|| self.automatic());
        let (index, unread) = self.load(&tag);
        let Loaded { mut language, ref mistakes, .. } = self.loaded[index];
        if !language.can_be_drawn() {
            language = Language::english();
            troubles.push(Trouble::NoFont(tag));
        }
        if cfg!(test) {
            language.make_current_on_this_thread()
        } else {
            language.make_current()
        }

        self.mistake = unread.first().map(Worded::worded).or_else(|| mistakes.first().map(Worded::worded));
        let others = (unread.len() + mistakes.len()).saturating_sub(1);
        troubles.extend(self.mistake.clone().map(|first| Trouble::Mistakes(first, others)));
        troubles
    }

    /// Returns its place in `loaded`.
    fn load(&mut self, tag: &Tag) -> (usize, Vec<Unread>) {
        let (own, unread) = self.folder.as_ref().map(|folder| folder.read(tag)).unwrap_or_default();
        let known = self.loaded.iter().position(|loaded| loaded.language.tag() == tag && loaded.own == own);
        if known.is_none() {
            let (language, mistakes) = if own.is_empty() && tag == Language::english().tag() {
                (Language::english(), Vec::new())
            } else {
                // So `de-AT` needs only the messages in which it differs from `de`.
                let offers = built_in::offers();
                let base = locale::best_for(tag, offers.iter().map(|offer| &offer.tag));
                let base = base.map(built_in::files).unwrap_or_default();
                let (language, mistakes) = Language::new(tag.clone(), &base, &own);
                (&*Box::leak(Box::new(language)), mistakes)
            };
            self.loaded.push(Loaded { own, language, mistakes });
        }
        (known.unwrap_or(self.loaded.len() - 1), unread)
    }

    fn list(&mut self) {
        let mut offers = built_in::offers();
        for (folder, tag) in self.folder.iter().flat_map(|folder| folder.tags().map(move |tag| (folder, tag)))
        {
            if offers.iter().all(|offer| offer.tag != tag) {
                let files = folder.read(&tag).0;
                let name = match pack::name_in(files.iter().map(|file| file.text.as_str())) {
                    Some(name) if offers.iter().any(|offer| offer.name == name) => format!("{name} ({tag})"),
                    Some(name) => clean_text(name, MOST_NAME_CHARS),
                    None => tag.to_string(),
                };
                offers.push(Offer { tag, name });
            }
        }
        self.offers.clear();
        for offer in offers {
            self.offers.insert(self.offers.partition_point(|other| other.tag < offer.tag), offer);
        }
    }

    fn best_for(&self, wanted: &Tag) -> Option<Tag> {
        locale::best_for(wanted, self.offers.iter().map(|offer| &offer.tag)).cloned()
    }
}

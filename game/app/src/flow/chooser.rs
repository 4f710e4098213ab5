//! The file chooser's way through the folders.

use std::fs;
use std::path::{Path, PathBuf};

use directories::UserDirs;
use egui::Ui;
use hairpin_netcode::clean_text;

use crate::ui::screens::files::{self, Entry, Listing, Wanted};

/// Of one folder: the entries that are looked at, and those that are shown.
const MOST_READ: usize = 20_000;
const MOST_LISTED: usize = 400;
const MOST_NAME_CHARS: usize = 255;

pub(super) struct Chooser {
    wanted: Wanted,
    places: Vec<Entry>,
    listing: Listing,
    typed: String,
}

pub(super) enum Outcome {
    Chosen(PathBuf),
    Cancelled,
}

impl Chooser {
    /// It opens in `start`, or else in the likeliest place. `home` is the game's own folder.
    pub(super) fn new(wanted: Wanted, start: Option<&Path>, home: Option<&Path>) -> Self {
        let places = places(home);
        let start =
            start.or(places.first().map(|place| place.path.as_path())).unwrap_or(Path::new(".")).to_owned();
        let mut chooser = Self { wanted, places, listing: Listing::default(), typed: String::new() };
        chooser.enter(&start);
        chooser
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Outcome> {
        let screen = files::Screen { wanted: self.wanted, places: &self.places, listing: &self.listing };
        match screen.show(ui, &mut self.typed)? {
            files::Action::Open(path) if path.is_dir() => self.enter(&path),
            files::Action::Open(path) if path.is_file() => return Some(Outcome::Chosen(path)),
            files::Action::Open(_) => self.listing.problem = Some("There is no such file or folder.".into()),
            files::Action::Back => return Some(Outcome::Cancelled),
        }
        None
    }

    fn enter(&mut self, folder: &Path) {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        self.typed = folder.to_string_lossy().into_owned();
        self.listing = list(folder, self.wanted.extensions);
    }
}

fn list(folder: PathBuf, extensions: &[&str]) -> Listing {
    let found = match fs::read_dir(&folder) {
        Ok(found) => found,
        Err(error) => {
            return Listing {
                folder,
                entries: Vec::new(),
                problem: Some(format!("This folder cannot be read: {error}")),
            };
        }
    };
    let entry = |found: fs::DirEntry| {
        let (name, path) = (found.file_name().to_string_lossy().into_owned(), found.path());
        let is_wanted = path
            .extension()
            .is_some_and(|own| extensions.iter().any(|wanted| own.eq_ignore_ascii_case(wanted)));
        // Only a link needs a second look to know what it is.
        (!name.starts_with('.') && (is_wanted || !found.file_type().ok()?.is_file())).then_some(())?;
        let facts = path.metadata().ok().filter(|facts| facts.is_dir() || facts.is_file() && is_wanted)?;
        Some(Entry {
            name: clean_text(&name, MOST_NAME_CHARS),
            path,
            bytes: facts.is_file().then_some(facts.len()),
        })
    };
    let mut entries = Vec::from_iter(found.flatten().take(MOST_READ).filter_map(entry));
    entries.sort_by_cached_key(|entry| (entry.bytes.is_none(), entry.name.to_lowercase()));
    let problem = (entries.len() > MOST_LISTED)
        .then(|| format!("Only the first {MOST_LISTED} are shown. Type a name above to open another."));
    entries.truncate(MOST_LISTED);
    Listing { folder, entries, problem }
}

fn places(home: Option<&Path>) -> Vec<Entry> {
    let user = UserDirs::new();
    let of_user = |folder: fn(&UserDirs) -> Option<&Path>| user.as_ref().and_then(folder).map(Path::to_owned);
    // The system names these only on a desktop that has been set up to.
    let usual = |name| of_user(|user| Some(user.home_dir())).map(|home| home.join(name));
    let named = [
        ("Downloads", of_user(UserDirs::download_dir).or_else(|| usual("Downloads"))),
        ("Desktop", of_user(UserDirs::desktop_dir).or_else(|| usual("Desktop"))),
        ("Documents", of_user(UserDirs::document_dir).or_else(|| usual("Documents"))),
        ("Home", of_user(|user| Some(user.home_dir()))),
        ("Hairpin's folder", home.map(Path::to_owned)),
        ("Computer", cfg!(unix).then(|| "/".into())),
    ];
    let drives = ('C'..='Z')
        .filter(|_| cfg!(windows))
        .map(|letter| (format!("Drive {letter}:"), format!("{letter}:\\").into()));
    let all = named.into_iter().filter_map(|(name, path)| Some((name.to_owned(), path?))).chain(drives);
    all.filter(|(_, path): &(_, PathBuf)| path.is_dir())
        .map(|(name, path)| Entry { name, path, bytes: None })
        .collect()
}

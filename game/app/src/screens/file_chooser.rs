//! The file chooser's way through the folders.

use std::fs;
use std::path::{Path, PathBuf};

use directories::UserDirs;
use egui::Ui;
use hairpin_import::MapFile;
use hairpin_netcode::clean_text;
use hairpin_room::REPLAY_EXTENSION;
use hairpin_ui::t;

use crate::flow::{Context, FrameInfo, Group, Screen, Transition};
use crate::ui::screens::files::{self as view, Entry, Listing, Wanted};

/// Of one folder: the entries that are looked at, and those that are shown.
const MOST_READ: usize = 20_000;
const MOST_LISTED: usize = 400;
const MOST_NAME_CHARS: usize = 255;

/// Hairpin's own track and car files are listed with the maps.
const MAP_EXTENSIONS: &[&str] = &{
    let mut extensions = ["toml"; MapFile::EXTENSIONS.len() + 1];
    extensions.split_at_mut(1).1.copy_from_slice(MapFile::EXTENSIONS);
    extensions
};

/// What is chosen is opened as if it had been dropped on the window.
pub(crate) struct FileChooser {
    wanted: Wanted,
    places: Vec<Entry>,
    listing: Listing,
    typed: String,
}

impl FileChooser {
    pub(crate) fn for_map(cx: &Context) -> Self {
        Self::new(
            Wanted { title: t!("chooser-map"), hint: t!("chooser-map-hint"), extensions: MAP_EXTENSIONS },
            cx,
        )
    }

    pub(super) fn for_replay(cx: &Context) -> Self {
        let (title, hint) = (t!("chooser-replay"), t!("chooser-replay-hint"));
        Self::new(Wanted { title, hint, extensions: &[REPLAY_EXTENSION] }, cx)
    }

    /// It opens where the last file came from, or else in the likeliest place.
    fn new(wanted: Wanted, cx: &Context) -> Self {
        let places = places(cx.own_files.home.as_deref());
        let start = cx.own_files.last_folder.clone().or_else(|| Some(places.first()?.path.clone()));
        let mut chooser = Self { wanted, places, listing: Listing::default(), typed: String::new() };
        chooser.enter(start.as_deref().unwrap_or(Path::new(".")));
        chooser
    }

    fn enter(&mut self, folder: &Path) {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        self.typed = folder.to_string_lossy().into_owned();
        self.listing = list(folder, self.wanted.extensions);
    }
}

impl Screen for FileChooser {
    fn name(&self) -> &'static str {
        "files"
    }

    fn group(&self) -> Option<Group> {
        Some(Group::FileDialog)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let page = view::Screen { wanted: &self.wanted, places: &self.places, listing: &self.listing };
        match page.show(ui, &mut self.typed) {
            Some(view::Action::Open(path)) if path.is_dir() => self.enter(&path),
            Some(view::Action::Open(path)) if path.is_file() => cx.chosen_file = Some(path),
            Some(view::Action::Open(_)) => self.listing.problem = Some(t!("chooser-no-such-file").into()),
            Some(view::Action::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }
}

fn list(folder: PathBuf, extensions: &[&str]) -> Listing {
    let found = match fs::read_dir(&folder) {
        Ok(found) => found,
        Err(error) => {
            return Listing {
                folder,
                entries: Vec::new(),
                problem: Some(t!("chooser-unreadable", cause = error).into()),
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
    let problem = (entries.len() > MOST_LISTED).then(|| t!("chooser-too-many", count = MOST_LISTED).into());
    entries.truncate(MOST_LISTED);
    Listing { folder, entries, problem }
}

fn places(home: Option<&Path>) -> Vec<Entry> {
    let user = UserDirs::new();
    let of_user = |folder: fn(&UserDirs) -> Option<&Path>| user.as_ref().and_then(folder).map(Path::to_owned);
    // The system names these only on a desktop that has been set up to.
    let usual = |name| of_user(|user| Some(user.home_dir())).map(|home| home.join(name));
    let named = [
        (t!("chooser-place-downloads"), of_user(UserDirs::download_dir).or_else(|| usual("Downloads"))),
        (t!("chooser-place-desktop"), of_user(UserDirs::desktop_dir).or_else(|| usual("Desktop"))),
        (t!("chooser-place-documents"), of_user(UserDirs::document_dir).or_else(|| usual("Documents"))),
        (t!("chooser-place-home"), of_user(|user| Some(user.home_dir()))),
        (t!("chooser-place-game"), home.map(Path::to_owned)),
        (t!("chooser-place-computer"), cfg!(unix).then(|| "/".into())),
    ];
    let drives = ('C'..='Z')
        .filter(|_| cfg!(windows))
        .map(|letter| (t!("chooser-place-drive", letter), format!("{letter}:\\").into()));
    let all = named.into_iter().filter_map(|(name, path)| Some((name, path?))).chain(drives);
    all.filter(|(_, path): &(_, PathBuf)| path.is_dir())
        .map(|(name, path)| Entry { name: name.into(), path, bytes: None })
        .collect()
}

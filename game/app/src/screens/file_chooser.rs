//! Choosing a file, with a mouse, keys or a gamepad.

use std::fs;
use std::path::{Path, PathBuf};

use directories::UserDirs;
use egui::{Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use hairpin_import::MapFile;
use hairpin_netcode::clean_text;
use hairpin_room::REPLAY_EXTENSION;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, GAP, ROW, TEXT};
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{self, Button, Field, Label};
use hairpin_ui::{focus, page, shapes, t};

use crate::flow::{Context, FrameInfo, Screen, ScreenGroup, Transition};
use crate::ui::figures;

const MOST_PATH_CHARS: usize = 4096;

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

    fn group(&self) -> Option<ScreenGroup> {
        Some(ScreenGroup::FileDialog)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let page = View { wanted: &self.wanted, places: &self.places, listing: &self.listing };
        match page.show(ui, &mut self.typed) {
            Some(Action::Open(path)) if path.is_dir() => self.enter(&path),
            Some(Action::Open(path)) if path.is_file() => cx.chosen_file = Some(path),
            Some(Action::Open(_)) => self.listing.problem = Some(t!("chooser-no-such-file").into()),
            Some(Action::Back) => return Transition::Pop,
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

/// What is being looked for.
#[derive(Clone, Debug)]
pub(crate) struct Wanted {
    pub(crate) title: Message,
    /// Says which files will do.
    pub(crate) hint: Message,
    /// In lower case, without the dot.
    pub(crate) extensions: &'static [&'static str],
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) path: PathBuf,
    /// None for a folder.
    pub(crate) bytes: Option<u64>,
}

/// One folder, as far as it matters.
#[derive(Clone, Debug, Default)]
pub(crate) struct Listing {
    pub(crate) folder: PathBuf,
    /// The wanted files, then the folders.
    pub(crate) entries: Vec<Entry>,
    /// Why it is not all there, or why what was typed leads nowhere.
    pub(crate) problem: Option<String>,
}

pub(crate) struct View<'a> {
    pub(crate) wanted: &'a Wanted,
    /// Folders that are one press away.
    pub(crate) places: &'a [Entry],
    pub(crate) listing: &'a Listing,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    /// A file or a folder.
    Open(PathBuf),
    Back,
}

impl View<'_> {
    /// `typed` is what the path's field holds.
    pub(crate) fn show(&self, ui: &mut Ui, typed: &mut String) -> Option<Action> {
        shapes::veil(ui, 0.55);
        let mut space = page::titled(ui, &self.wanted.title, &self.wanted.hint);
        let corner = page::corner(space, page::BACK_WIDTH);
        let mut left = space.cut_left(280.0);
        space.cut_left(16.0);
        let back = Button::new(t!("back")).show(ui, corner);
        left.cut_bottom(16.0);
        let place = self.places(ui, shapes::panel(ui, left));

        let mut inside = shapes::panel(ui, space);
        let field =
            Field::new(t!("files-path"), MOST_PATH_CHARS).show(ui, inside.row(ROW + 4.0, 12.0), typed);
        // Windows' "Copy as path" adds the quotes.
        let entered = field.submitted.then(|| self.listing.folder.join(typed.trim().trim_matches('"')));
        if let Some(problem) = &self.listing.problem {
            let row = inside.row(20.0, 10.0);
            text(problem, theme::BODY).colour(theme::PROBLEM).clip(row.width()).left(ui, row);
        }
        let chosen = self.entries(ui, inside);
        let open = chosen.or(place).or(entered).map(Action::Open);
        open.or_else(|| (back || focus::back(ui)).then_some(Action::Back))
    }

    fn places(&self, ui: &mut Ui, mut space: Rect) -> Option<PathBuf> {
        caption(t!("files-places")).colour(ACCENT).left(ui, space.row(18.0, 10.0));
        let mut chosen = None;
        widgets::list(ui, space, "places", ROW + GAP, self.places, |ui, row, place| {
            let label = Label::new(format!("place-{}", place.path.display()), &place.name);
            if widgets::list_item(ui, row, label).clicked() {
                chosen = Some(place.path.clone());
            }
            let colour = if place.path == self.listing.folder { ACCENT } else { TEXT };
            let row = row.shrink2(vec2(16.0, 0.0));
            text(&place.name, theme::STRONG).colour(colour).clip(row.width()).silent().left(ui, row);
        });
        chosen
    }

    fn entries(&self, ui: &mut Ui, mut space: Rect) -> Option<PathBuf> {
        let Listing { folder, entries, .. } = self.listing;
        let footer = space.cut_bottom(26.0).cut_bottom(16.0);
        let advice = if entries.iter().any(|entry| entry.bytes.is_some()) {
            t!("files-drop")
        } else {
            t!("files-none")
        };
        text(advice, theme::SMALL).colour(DIM).left(ui, footer);

        let up = folder.parent().map(|parent| Entry {
            name: t!("files-up").into(),
            path: parent.into(),
            bytes: None,
        });
        let rows = Vec::from_iter(up.iter().chain(entries));
        let first = entries.first().or(up.as_ref());
        // The focus goes to the first entry whenever another folder shows.
        let shown = (ui.scope_id().with("folder"), folder.clone());
        let is_new = page::seconds_shown(ui) == 0.0
            || ui.data(|data| data.get_temp::<PathBuf>(shown.0)).as_ref() != Some(folder);
        ui.data_mut(|data| _ = data.insert_temp(shown.0, shown.1));
        let mut chosen = None;
        // Each folder has a list of its own, which opens at its top.
        widgets::list(ui, space, &folder.to_string_lossy(), ROW + 2.0, &rows, |ui, row, &entry| {
            let id = if Some(entry) == up.as_ref() {
                "files-up".to_owned()
            } else {
                format!("file-{}", entry.name)
            };
            let item = widgets::list_item(ui, row, Label::new(id, &entry.name));
            if is_new && Some(entry) == first {
                item.request_focus();
            }
            if item.clicked() {
                chosen = Some(entry.path.clone());
            }
            if ui.is_rect_visible(row) {
                describe(ui, row.shrink2(vec2(16.0, 0.0)), entry, folder);
            }
        });
        chosen
    }
}

fn describe(ui: &Ui, mut row: Rect, entry: &Entry, folder: &Path) {
    let icon = row.cut_left(34.0).left_center() + vec2(10.0, 0.0);
    let aside = row.cut_right(90.0);
    match entry.bytes {
        Some(bytes) => {
            let sheet = Rect::from_center_size(icon, vec2(14.0, 18.0));
            ui.painter().rect_stroke(sheet, 2.0, Stroke::new(2.0, ACCENT), StrokeKind::Inside);
            text(size(bytes), theme::SMALL).colour(DIM).silent().right(ui, aside);
        }
        None if folder.parent() == Some(&entry.path) => shapes::chevron(ui, icon, Vec2::UP, 13.0, DIM),
        None => {
            let body = Rect::from_center_size(icon + vec2(0.0, 1.5), vec2(20.0, 13.0));
            ui.painter().rect_filled(body, 2.0, DIM);
            ui.painter().rect_filled(
                Rect::from_min_size(body.min - vec2(0.0, 3.0), vec2(9.0, 6.0)),
                1.5,
                DIM,
            );
            shapes::chevron(ui, aside.right_center() - vec2(4.0, 0.0), Vec2::RIGHT, 11.0, DIM);
        }
    }
    let style = if entry.bytes.is_some() { theme::STRONG } else { theme::BODY };
    text(&entry.name, style).clip(row.width()).silent().left(ui, row);
}

fn size(bytes: u64) -> Message {
    match bytes {
        0..1_000_000 => t!("files-kilobytes", number = bytes.div_ceil(1000)),
        _ => t!("files-megabytes", number = figures::decimal(bytes as f64 / 1e6, 1)),
    }
}

//! Choosing a file, with a mouse, keys or a gamepad.

use std::path::{Path, PathBuf};

use egui::{Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, GAP, ROW, TEXT};
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{self, Button, Field, Label};
use hairpin_ui::{focus, page, shapes, t};

use crate::ui::figures;

const MOST_PATH_CHARS: usize = 4096;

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

pub(crate) struct Screen<'a> {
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

impl Screen<'_> {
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

//! Choosing a track: one step at a time, or from a sheet of them all.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Mode, TrackChoice};
use hairpin_sim::{Direction, Lineup};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, DIM, GAP, TEXT};
use hairpin_ui::widgets::{self, Button, Label};
use hairpin_ui::{focus, shapes, t};

use super::catalogue::{Catalogue, ListedTrack};
use super::figures;
use crate::settings::Units;
use crate::wording::Worded;

const COLUMNS: usize = 6;
/// More rows than this scroll.
const MOST_ROWS: usize = 3;
const ROW_HEIGHT: f32 = 156.0;
const WIDTH: f32 = 1200.0;
/// Of a dialog, besides its rows.
const TRIM: f32 = 168.0;

/// Steps through the tracks that suit the mode.
pub(crate) fn carousel(ui: &Ui, rect: Rect, catalogue: &Catalogue, mode: Mode, track: &mut TrackChoice) {
    let tracks = Vec::from_iter(
        catalogue.tracks.iter().filter(|listed| listed.suits(mode) || listed.choice == *track),
    );
    if let Some(current) = tracks.iter().position(|listed| listed.choice == *track) {
        let chosen = widgets::carousel(ui, rect, t!("track"), &tracks[current].name(), current, tracks.len());
        track.clone_from(&tracks[chosen].choice);
    }
}

/// A dialog. In a room it also offers the tracks that need another mode, and names that. Returns whether it stays open.
pub(crate) fn sheet(
    ui: &Ui,
    catalogue: &Catalogue,
    mode: Mode,
    units: Units,
    track: &mut TrackChoice,
) -> bool {
    let offered =
        catalogue.tracks.iter().filter(|listed| listed.suits(mode) || mode.lineup() != Lineup::Solo);
    let offered = Vec::from_iter(offered);
    let rows = Vec::from_iter(offered.chunks(COLUMNS));
    let height = ROW_HEIGHT * rows.len().min(MOST_ROWS) as f32;
    widgets::dialog(ui, t!("tracks-title"), vec2(WIDTH, height + TRIM), |ui, mut space| {
        let (cancel, mut chosen) = (widgets::dialog_button(&mut space), None);
        widgets::list(ui, space.cut_top(height), "tracks", ROW_HEIGHT, &rows, |ui, row, tracks| {
            for (column, listed) in tracks.iter().enumerate() {
                let cell = row.column(column, COLUMNS, GAP).shrink2(vec2(0.0, 2.0));
                let item =
                    widgets::list_item(ui, cell, Label::new(format!("track-{}", listed.id), listed.name()));
                let is_current = listed.choice == *track;
                if is_current {
                    focus::prefer(&item);
                }
                if ui.is_rect_visible(cell) {
                    tile(ui, cell, listed, mode, units, is_current);
                }
                chosen = item.clicked().then(|| listed.choice.clone()).or(chosen.take());
            }
        });
        let is_over = Button::new(t!("cancel")).show(ui, cancel) || focus::back(ui) || chosen.is_some();
        if let Some(chosen) = chosen {
            *track = chosen;
        }
        !is_over
    })
}

fn tile(ui: &Ui, cell: Rect, track: &ListedTrack, mode: Mode, units: Units, is_current: bool) {
    let (mut space, survey, kind) = (cell.shrink(10.0), track.survey(), track.spec.kind);
    let about = match survey {
        _ if !track.suits(mode) => {
            t!("tracks-kind-and-mode", kind = kind.worded(), mode = mode.or_suited_to(kind).worded()).into()
        }
        Some(survey) => {
            t!("tracks-kind-and-length", kind = kind.worded(), length = figures::length(survey.length, units))
                .into()
        }
        None => kind.worded(),
    };
    text(about, theme::SMALL)
        .colour(DIM)
        .silent()
        .shrink_to(ui, space.width())
        .centre(ui, space.cut_bottom(18.0));
    let name = text(track.name(), theme::BUTTON).colour(if is_current { ACCENT } else { TEXT });
    name.silent().shrink_to(ui, space.width()).centre(ui, space.cut_bottom(24.0));
    if is_current {
        shapes::tick(ui, space.right_top() + vec2(-6.0, 6.0), 13.0, ACCENT);
    }
    if let Some(survey) = survey {
        survey.outline.fitted(space.shrink2(vec2(14.0, 9.0))).road(ui, 3.0, TEXT, Direction::Forward);
    }
}

//! Rows of tracks, each with its picture, and the search through them.

use egui::{Align2, Rect, Ui, vec2};
use hairpin_netcode::clean_text;
use hairpin_room::TrackChoice;
use hairpin_sim::Direction;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, DIM, GAP, INK, PROBLEM, TEXT};
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{self, Field, Label};
use hairpin_ui::{focus, shapes, t};

use super::listed_track::{ListedTrack, Origin};
use super::{figures, track_picture};
use crate::settings::Units;
use crate::wording::Worded;

const COLUMNS: usize = 6;
pub(crate) const ROW_HEIGHT: f32 = 156.0;
const MOST_SEARCH_CHARS: usize = 80;

/// Returns whether the player has done typing.
pub(crate) fn search_field(ui: &mut Ui, rect: Rect, search: &mut String) -> bool {
    let field = Field::new(t!("tracks-search"), MOST_SEARCH_CHARS).placeholder(&t!("tracks-search"));
    field.show(ui, rect, search).submitted
}

/// Those that have every word of `search` in their name, author, kind or landscape, whatever its case and accents.
pub(crate) fn matching<'a>(
    tracks: impl IntoIterator<Item = &'a ListedTrack>,
    search: &str,
) -> Vec<&'a ListedTrack> {
    let plain = |text: &str| any_ascii::any_ascii(text).to_lowercase();
    let search = plain(&clean_text(search, MOST_SEARCH_CHARS));
    let matches = |track: &&ListedTrack| {
        let (spec, author) = (&track.spec, track.credit.author.clone().unwrap_or_default());
        let words = plain(&[track.name(), author, spec.kind.worded(), spec.landscape.worded()].join(" "));
        search.split_whitespace().all(|word| words.contains(word))
    };
    tracks.into_iter().filter(|track| search.is_empty() || matches(track)).collect()
}

pub(crate) fn kind_and_length(track: &ListedTrack, units: Units) -> String {
    let kind = track.spec.kind.worded();
    match track.survey() {
        Some(survey) => {
            t!("tracks-kind-and-length", kind, length = figures::length(survey.length, units)).into()
        }
        None => kind,
    }
}

pub(crate) struct Tiles<'a> {
    pub(crate) tracks: &'a [&'a ListedTrack],
    /// It is ticked, and the focus starts on it.
    pub(crate) current: Option<&'a TrackChoice>,
    /// The line under a track's name.
    pub(crate) about: &'a dyn Fn(&ListedTrack) -> String,
    pub(crate) when_empty: Message,
    /// The focus comes here now, from wherever it is.
    pub(crate) takes_focus: bool,
}

impl<'a> Tiles<'a> {
    /// They scroll if they do not fit. Returns the one that was pressed.
    pub(crate) fn show(&self, ui: &mut Ui, rect: Rect) -> Option<&'a ListedTrack> {
        if self.tracks.is_empty() {
            text(&self.when_empty, theme::BODY).colour(DIM).centre(ui, rect);
        }
        let (rows, mut pressed) = (Vec::from_iter(self.tracks.chunks(COLUMNS)), None);
        let first =
            self.tracks.iter().find(|track| Some(&track.choice) == self.current).or(self.tracks.first());
        widgets::list(ui, rect, "tracks", ROW_HEIGHT, &rows, |ui, row, tracks| {
            for (column, &track) in tracks.iter().enumerate() {
                let cell = row.column(column, COLUMNS, GAP).shrink2(vec2(0.0, 2.0));
                let item =
                    widgets::list_item(ui, cell, Label::new(format!("track-{}", track.id), track.name()));
                if first.is_some_and(|first| first.id == track.id) {
                    focus::prefer(&item);
                    if self.takes_focus {
                        item.request_focus();
                        item.scroll_to_me(None);
                    }
                }
                if ui.is_rect_visible(cell) {
                    self.tile(ui, cell, track, focus::holds(&item));
                }
                pressed = item.clicked().then_some(track).or(pressed);
            }
        });
        pressed
    }

    fn tile(&self, ui: &Ui, cell: Rect, track: &ListedTrack, has_focus: bool) {
        let (mut space, is_current) = (cell.shrink(5.0), Some(&track.choice) == self.current);
        let about = text((self.about)(track), theme::SMALL).colour(DIM).silent();
        about.shrink_to(ui, space.width()).centre(ui, space.cut_bottom(18.0));
        let name = text(track.name(), theme::BUTTON).colour(if is_current { ACCENT } else { TEXT }).silent();
        name.shrink_to(ui, space.width() - 8.0).centre(ui, space.cut_bottom(26.0));
        track_picture::show(ui, space, track, Direction::Forward);
        if has_focus {
            ui.painter().rect_stroke(cell, theme::RADIUS, (2.0, ACCENT), egui::StrokeKind::Inside);
        }
        if is_current {
            let centre = space.right_top() + vec2(-15.0, 15.0);
            ui.painter().circle_filled(centre, 10.0, ACCENT);
            shapes::tick(ui, centre, 11.0, INK);
        }
        if let Some(tag) = tag(track) {
            let colour = if track.fault.is_some() { PROBLEM } else { TEXT };
            let tag = text(tag, theme::STRONG.sized(11.5)).colour(colour).silent().clip(space.width() - 50.0);
            let plate =
                Align2::LEFT_TOP.anchor_size(space.min + vec2(3.0, 3.0), vec2(tag.size(ui).x + 16.0, 18.0));
            shapes::plate(ui, plate, theme::PANEL);
            tag.centre(ui, plate);
        }
    }
}

/// Whose it is, or that it cannot be raced yet.
pub(crate) fn tag(track: &ListedTrack) -> Option<Message> {
    Some(match (&track.origin, &track.credit.author) {
        _ if track.fault.is_some() => t!("tracks-unfinished"),
        (_, Some(name)) => t!("tracks-by", name),
        (Origin::BuiltIn, _) => return None,
        (Origin::Own(_), _) => t!("tracks-yours"),
        (Origin::Received(_), _) => t!("tracks-received"),
        (Origin::Elsewhere(_) | Origin::Unsaved, _) => t!("tracks-until-you-quit"),
    })
}

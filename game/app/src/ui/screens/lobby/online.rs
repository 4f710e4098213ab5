//! What a server's room adds to the lobby: its code, the countdown, and a word for a watcher.

use egui::{Rect, Ui, vec2};
use hairpin_room::{OnlineView, RaceMode, RoomView};
use hairpin_ui::layout::Cut;
use hairpin_ui::shapes;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, INK, Type};
use hairpin_ui::widgets::Button;

use super::Form;
use super::invite::{copy, just_copied};

pub(super) fn code(ui: &Ui, rect: Rect, online: &OnlineView, form: &mut Form) {
    let mut space = shapes::panel(ui, rect).expand2(vec2(0.0, 4.0));
    let header = space.cut_top(14.0);
    caption("Room code").colour(ACCENT).left(ui, header);
    caption(if online.private { "Private" } else { "Public" }).right(ui, header);
    let Some(code) = online.code else { return };
    let mut row = space.row(54.0, 2.0);
    let button = row.cut_right(96.0).shrink2(vec2(0.0, 9.0));
    text(code, Type::figure(42.0)).shrink_to(ui, row.width() - 10.0).left(ui, row);
    if Button::new(if just_copied(ui, form) { "Copied" } else { "Copy" }).show(ui, button) {
        copy(ui, code.to_string(), form);
    }
    let words = format!("Friends join or watch with it, under Online, at the master {}", form.master);
    text(words, theme::SMALL).colour(DIM).paragraph(ui, &mut space, 2);
}

/// At the top of `space`, while a server counts down to the start.
pub(in crate::ui::screens) fn countdown(ui: &Ui, mut space: Rect, view: &RoomView) {
    let Some(seconds) = view.starts_in else { return };
    let mut words = space.cut_top(48.0).centred(vec2(space.width().min(344.0), 48.0));
    shapes::plate(ui, words, theme::PANEL);
    let figure = words.cut_right(84.0);
    shapes::plate(ui, figure, ACCENT);
    text(seconds, Type::figure(30.0)).colour(INK).tabular().centre(ui, figure);
    let title = if view.options.mode == RaceMode::TrackDay { "Track opens in" } else { "Race starts in" };
    text(title, theme::BUTTON).centre(ui, words);
}

/// In place of the car and the paint, at the bottom of `space`.
pub(super) fn watching(ui: &Ui, mut space: Rect) {
    let mut space = shapes::panel(ui, space.cut_bottom(122.0));
    text("You are watching", theme::HEADING).left(ui, space.row(30.0, 8.0));
    let words = "The cars appear here as soon as they go out. To drive one, leave and choose Join.";
    text(words, theme::BODY).colour(DIM).paragraph(ui, &mut space, 2);
}

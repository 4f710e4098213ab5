//! What a server's room adds to the lobby: its code, the countdown, and a word for a watcher.

use egui::{Rect, Ui, vec2};
use hairpin_room::OnlineView;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, Type};
use hairpin_ui::widgets::Button;
use hairpin_ui::{shapes, t};

use super::Form;
use super::invite::{copy, just_copied};

pub(super) fn code(ui: &Ui, rect: Rect, online: &OnlineView, form: &mut Form) {
    let mut space = shapes::panel(ui, rect).expand2(vec2(0.0, 4.0));
    let header = space.cut_top(14.0);
    caption(t!("lobby-room-code")).colour(ACCENT).left(ui, header);
    caption(if online.private { t!("lobby-private") } else { t!("lobby-public") }).right(ui, header);
    let Some(code) = online.code else { return };
    let mut row = space.row(54.0, 2.0);
    let button = row.cut_right(super::invite::copy_width(ui, 36.0)).shrink2(vec2(0.0, 9.0));
    text(code, Type::figure(42.0)).shrink_to(ui, row.width() - 10.0).left(ui, row);
    if Button::new(if just_copied(ui, form) { t!("copied") } else { t!("copy") }).show(ui, button) {
        copy(ui, code.to_string(), form);
    }
    let words = t!("lobby-code-advice", master = form.master);
    text(words, theme::SMALL).colour(DIM).paragraph(ui, &mut space, 2);
}

/// In place of the car and the paint, at the bottom of `space`.
pub(super) fn watching(ui: &Ui, mut space: Rect) {
    let mut space = shapes::panel(ui, space.cut_bottom(122.0));
    text(t!("lobby-watching"), theme::HEADING).left(ui, space.row(30.0, 8.0));
    let words = t!("lobby-watching-advice");
    text(words, theme::BODY).colour(DIM).paragraph(ui, &mut space, 2);
}

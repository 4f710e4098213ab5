//! A card over the screen, which has the focus and the pointer to itself.

use egui::{Area, Order, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{Button, Label};
use crate::layout::Cut;
use crate::text::text;
use crate::theme::{self, ACCENT, DIM, LINE, RADIUS};
use crate::{focus, scroll, shapes, t};

const INSET: f32 = 30.0;
const TITLE_HEIGHT: f32 = 48.0;
const WIDTH: f32 = 560.0;
const BUTTON: Vec2 = vec2(190.0, 46.0);
const MOST_ROWS: usize = 16;

/// `body` is given the space below the title.
pub fn dialog<R>(ui: &Ui, title: impl Into<Label>, size: Vec2, body: impl FnOnce(&mut Ui, Rect) -> R) -> R {
    let title = title.into();
    let window = ui.ctx().viewport_rect();
    // A dialog can open one more over itself, to type with a gamepad.
    let order = if ui.layer_id().order == Order::Foreground { Order::Tooltip } else { Order::Foreground };
    let area = Area::new(ui.scope_id().with(&title.id))
        .order(order)
        .role(Role::Dialog)
        .fixed_pos(window.min)
        .default_size(window.size());
    let shown = area.sense(Sense::CLICK).show(ui.ctx(), |ui| {
        ui.set_min_size(window.size());
        shapes::veil(ui, 0.72);
        let margin = if scroll::fits(ui.ctx(), size) { 0.0 } else { theme::GUTTER };
        let card = scroll::place(ui.ctx(), order, size + Vec2::splat(2.0 * margin)).shrink(margin);
        ui.painter().rect(card, RADIUS * 2.0, theme::DIALOG, Stroke::new(1.0, LINE), StrokeKind::Inside);
        shapes::plate(ui, Rect::from_min_size(card.min + vec2(INSET, -2.0), vec2(64.0, 5.0)), ACCENT);
        let mut space = card.shrink(INSET);
        let heading = space.row(TITLE_HEIGHT - 16.0, 16.0);
        text(title.text, theme::HEADING).shrink_to(ui, heading.width()).left(ui, heading);
        body(ui, space)
    });
    shown.inner
}

/// Takes the row for buttons off a dialog's `space`, and returns the place of the one at its right.
pub fn dialog_button(space: &mut Rect) -> Rect {
    space.cut_bottom(BUTTON.y).cut_right(BUTTON.x)
}

/// A dialog as tall as its words, with a row for buttons under them.
fn with_words<R>(ui: &Ui, title: Label, words: &str, buttons: impl FnOnce(&Ui, Rect) -> R) -> R {
    let words = text(words, theme::BODY).colour(DIM).wrap(WIDTH - 2.0 * INSET, MOST_ROWS);
    let height = TITLE_HEIGHT + words.size(ui).y + BUTTON.y + 3.0 * INSET;
    dialog(ui, title, vec2(WIDTH, height), |ui, mut space| {
        words.paragraph(ui, &mut space, MOST_ROWS);
        buttons(ui, space.cut_bottom(BUTTON.y))
    })
}

/// Tells the player something. Returns whether they have dismissed it.
pub fn message(ui: &Ui, title: &str, words: &str) -> bool {
    with_words(ui, Label::new("message", title), words, |ui, mut row| {
        Button::primary(t!("ok")).show(ui, row.cut_right(BUTTON.x)) || focus::back(ui)
    })
}

/// Asks before something that cannot be undone. Returns the answer once there is one.
pub fn confirm(ui: &Ui, title: &str, words: &str, verb: impl Into<Label>) -> Option<bool> {
    with_words(ui, Label::new("question", title), words, |ui, mut row| {
        let yes = row.cut_right(BUTTON.x);
        row.cut_right(theme::GAP);
        let cancelled = Button::new(t!("cancel")).show(ui, row.cut_right(BUTTON.x)) || focus::back(ui);
        Button::primary(verb).show(ui, yes).then_some(true).or(cancelled.then_some(false))
    })
}

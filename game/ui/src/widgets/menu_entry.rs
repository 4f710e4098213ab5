//! A choice in a menu, with a line under it that says what it does.

use egui::{Rect, Response, Role, Ui, Vec2, vec2};

use super::{Label, MENU_INDENT, control};
use crate::layout::Cut;
use crate::text::text;
use crate::theme::{self, ACCENT, DIM, INK, TEXT, Type};
use crate::{focus, page, shapes};

/// As a [`menu_item`](super::menu_item). The label grows with the height of `rect`.
pub fn menu_entry(ui: &Ui, rect: Rect, label: impl Into<Label>, about: &str) -> Response {
    const ABOUT_HEIGHT: f32 = 18.0;
    const ARROW_WIDTH: f32 = 40.0;
    const LARGEST_TYPE: f32 = 33.0;
    let label = label.into();
    let (response, lit) = control(ui, rect, Role::Button, &label, None);
    let plate =
        rect.with_max_x(rect.min.x + rect.width() * (1.0 - crate::motion::slide(ui, 0.4) * (1.0 - lit)));
    shapes::plate(ui, plate, ACCENT.gamma_multiply(lit));

    let mut words = rect
        .shrink2(vec2(0.0, rect.height() * 0.1))
        .translate(vec2(crate::motion::slide(ui, 6.0) * lit, 0.0));
    words.cut_left(MENU_INDENT);
    words.cut_right(ARROW_WIDTH + 6.0);
    let line = words.cut_bottom(ABOUT_HEIGHT);
    text(label.text, Type::display((words.height() * 0.86).round().min(LARGEST_TYPE)))
        .colour(TEXT.lerp_to_gamma(INK, lit))
        .shrink_to(ui, words.width())
        .silent()
        .left(ui, words);
    text(about, theme::SMALL).colour(DIM.lerp_to_gamma(INK, lit)).shrink_to(ui, line.width()).left(ui, line);
    if focus::holds(&response) {
        page::explain(ui, line, about);
    }
    let arrow = plate.right_center() - vec2(ARROW_WIDTH - 12.0, 0.0);
    shapes::chevron(ui, arrow, Vec2::RIGHT, 15.0, INK.gamma_multiply(lit));
    response
}

//! A menu down the left of the window, over a race.

use egui::{Direction, Rect, Ui, vec2};
use hairpin_render::Camera;
use hairpin_ui::layout::{self, Cut};
use hairpin_ui::shapes;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, Type};
use hairpin_ui::widgets::{self, MENU_INDENT};

const WIDTH: f32 = 380.0;

/// Darkens the left of the window and returns a column there, for a menu over a race.
pub(crate) fn column(ui: &Ui) -> Rect {
    const DARKEST: f32 = 0.88;
    let window = ui.ctx().viewport_rect();
    let mut column = layout::content(ui).translate(vec2(18.0, 0.0));
    let column = column.cut_left(WIDTH);
    let mut shaded = window.with_max_x(column.max.x + 420.0);
    shapes::shade(
        ui,
        shaded.cut_left(column.min.x + 120.0 - window.min.x),
        Direction::LeftToRight,
        [DARKEST; 2],
    );
    shapes::shade(ui, shaded, Direction::LeftToRight, [DARKEST, 0.0]);
    column
}

/// Heads a menu that interrupts a race, and returns the column for its items.
pub(crate) fn interruption(ui: &Ui, title: &str, note: &str) -> Rect {
    shapes::veil(ui, 0.35);
    let mut column = column(ui);
    widgets::menu_hints(ui, column.cut_bottom(24.0).translate(vec2(MENU_INDENT, 14.0)), false);
    column.cut_top(84.0);
    text(title, Type::display(64.0)).left(ui, column.cut_top(72.0).translate(vec2(MENU_INDENT - 3.0, 0.0)));
    text(note, theme::BODY).colour(ACCENT).left(ui, column.row(24.0, 26.0).translate(vec2(MENU_INDENT, 0.0)));
    column
}

/// Turns a camera a little to the left, so that what it follows is beside the menu and not behind it.
pub(crate) fn make_room(camera: Camera) -> Camera {
    /// How far right of the middle the subject goes, in halves of the picture's height.
    const SHIFT: f32 = 0.55;
    let turn = glam::Quat::from_rotation_y((SHIFT * (camera.fov_y / 2.0).tan()).atan());
    Camera { rotation: turn * camera.rotation, ..camera }
}

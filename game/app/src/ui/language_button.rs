//! The way to the list of languages, which someone who cannot read the screen knows by its globe.

use egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, vec2};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT};
use hairpin_ui::{t, widgets};

pub(crate) const WIDTH: f32 = 200.0;

/// Returns whether it was pressed.
pub(crate) fn show(ui: &Ui, mut rect: Rect) -> bool {
    ui.painter().rect_filled(rect, theme::RADIUS, theme::HUD_PLATE);
    let pressed = widgets::list_item(ui, rect, t!("language")).clicked();
    globe(ui, rect.cut_left(44.0).center(), 10.0, ACCENT);
    text(t!("language-name"), theme::STRONG).clip(rect.width() - 8.0).silent().left(ui, rect);
    pressed
}

pub(crate) fn globe(ui: &Ui, centre: Pos2, radius: f32, colour: Color32) {
    let stroke = Stroke::new(radius * 0.15, colour);
    ui.painter().circle_stroke(centre, radius, stroke);
    ui.painter().add(Shape::ellipse_stroke(centre, vec2(0.45, 1.0) * radius, stroke));
    for height in [-0.35, 0.35] {
        ui.painter().line_segment([-0.94, 0.94].map(|side| centre + vec2(side, height) * radius), stroke);
    }
}

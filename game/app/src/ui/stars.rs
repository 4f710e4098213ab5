//! The tour's stars. One that is won is filled, and any other is an outline.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use hairpin_ui::theme::{ACCENT, FAINT};

/// The side of each point that is turned from the light.
const SHADE: Color32 = Color32::from_rgb(226, 152, 14);

pub(crate) fn star(ui: &Ui, centre: Pos2, radius: f32, is_won: bool) {
    let corner = |index: u32| {
        let reach = if index.is_multiple_of(2) { 1.0 } else { 0.47 };
        centre + (Vec2::angled(TAU * (index as f32 / 10.0 - 0.25)) * reach + vec2(0.0, 0.08)) * radius
    };
    if is_won {
        let mut mesh = Mesh::default();
        for side in 0..10 {
            for point in [centre, corner(side), corner(side + 1)] {
                mesh.colored_vertex(point, if side % 2 == 0 && radius > 10.0 { SHADE } else { ACCENT });
            }
            mesh.add_triangle(3 * side, 3 * side + 1, 3 * side + 2);
        }
        ui.painter().add(mesh);
    }
    let stroke = if is_won { Stroke::new(1.0, ACCENT) } else { Stroke::new((radius / 14.0).max(1.2), FAINT) };
    ui.painter().add(Shape::closed_line((0..10).map(corner).collect(), stroke));
}

/// An event's three, in the middle of `rect` and as high as it.
pub(crate) fn row(ui: &Ui, rect: Rect, won: u8) {
    let radius = rect.height() / 2.0;
    for index in 0..hairpin_tour::STARS {
        star(ui, rect.center() + vec2((f32::from(index) - 1.0) * 2.3 * radius, 0.0), radius, index < won);
    }
}

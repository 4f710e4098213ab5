//! Small pictures that stand for things in lists, on the map and on pointers. Each fits a square of `size`.

use std::f32::consts::TAU;

use egui::{Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use hairpin_room::Entrant;
use hairpin_ui::theme::{ACCENT, INK, TEXT};

use crate::ui::teams;

/// Their team's sign, or else their paint.
pub(super) fn driver(ui: &Ui, centre: Pos2, size: f32, entrant: &Entrant) {
    teams::chip(
        ui,
        centre,
        if entrant.team.is_some() { size * 0.86 } else { size },
        entrant.team,
        entrant.colour,
    );
}

pub(super) fn ball(ui: &Ui, centre: Pos2, size: f32) {
    let corner =
        |index: usize, radius: f32| centre + Vec2::angled(TAU * (index as f32 / 5.0 - 0.25)) * size * radius;
    ui.painter().circle(centre, size / 2.0, TEXT, Stroke::new(1.2, INK));
    ui.painter().add(Shape::convex_polygon(
        (0..5).map(|index| corner(index, 0.21)).collect(),
        INK,
        Stroke::NONE,
    ));
    for index in 0..5 {
        ui.painter().line_segment([corner(index, 0.2), corner(index, 0.5)], (size * 0.06, INK));
    }
}

pub(super) fn goal(ui: &Ui, centre: Pos2, size: f32) {
    let mouth = Rect::from_center_size(centre, vec2(size, size * 0.62));
    for across in [0.25, 0.5, 0.75] {
        ui.painter().vline(egui::lerp(mouth.x_range(), across), mouth.y_range(), (1.0, TEXT));
    }
    ui.painter().hline(mouth.x_range(), centre.y, (1.0, TEXT));
    let frame = vec![mouth.left_bottom(), mouth.left_top(), mouth.right_top(), mouth.right_bottom()];
    ui.painter().line(frame, Stroke::new(size * 0.16, TEXT));
}

pub(super) fn crown(ui: &Ui, centre: Pos2, size: f32) {
    let outline =
        [(-0.4, 0.36), (-0.5, -0.26), (-0.22, 0.0), (0.0, -0.42), (0.22, 0.0), (0.5, -0.26), (0.4, 0.36)];
    gold(ui, centre + vec2(0.0, 0.25) * size, &outline.map(|(x, y)| centre + vec2(x, y) * size));
}

pub(super) fn star(ui: &Ui, centre: Pos2, size: f32) {
    let outline: [_; 10] = std::array::from_fn(|index| {
        centre + Vec2::angled(TAU * (index as f32 / 10.0 - 0.25)) * size * [0.52, 0.24][index % 2]
    });
    gold(ui, centre, &outline);
}

/// Fills a shape whose whole outline can be seen from `middle`.
fn gold(ui: &Ui, middle: Pos2, outline: &[Pos2]) {
    let (mut mesh, count) = (egui::Mesh::default(), outline.len() as u32);
    outline.iter().chain([&middle]).for_each(|&point| mesh.colored_vertex(point, ACCENT));
    (0..count).for_each(|index| mesh.add_triangle(count, index, (index + 1) % count));
    ui.painter().add(mesh);
    ui.painter().add(Shape::closed_line(outline.to_vec(), (1.2, INK)));
}

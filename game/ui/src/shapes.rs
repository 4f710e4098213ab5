//! The few shapes that the interface is made of.

use std::f32::consts::TAU;

use egui::epaint::RectShape;
use egui::{Color32, Direction, Mesh, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::layout::Cut;
use super::motion;
use super::text::text;
use super::theme::{ACCENT, BAD, FAINT, INK, LEAN, LINE, PADDING, PANEL, RADIUS, STRONG};

/// Paints a panel and returns the space inside it.
pub fn panel(ui: &Ui, rect: Rect) -> Rect {
    ui.painter().add(panel_shape(rect));
    rect.shrink(PADDING)
}

pub fn panel_shape(rect: Rect) -> RectShape {
    RectShape::new(rect, RADIUS * 2.0, PANEL, Stroke::new(1.0, LINE.gamma_multiply(0.8)), StrokeKind::Inside)
}

/// The corners of the leaning plate that fills `rect`.
pub fn plate_corners(rect: Rect) -> Vec<Pos2> {
    let lean = vec2(rect.height() * LEAN, 0.0);
    vec![rect.left_top() + lean, rect.right_top(), rect.right_bottom() - lean, rect.left_bottom()]
}

pub fn plate(ui: &Ui, rect: Rect, fill: Color32) {
    if rect.width() > rect.height() * LEAN {
        ui.painter().add(Shape::convex_polygon(plate_corners(rect), fill, Stroke::NONE));
    }
}

/// A player's colour, outlined so that black shows on a panel and white on the player's own row.
pub fn paint_chip(ui: &Ui, centre: Pos2, height: f32, paint: Color32) {
    let rect = Rect::from_center_size(centre, vec2(5.0 + height * LEAN, height));
    ui.painter().add(Shape::convex_polygon(plate_corners(rect), paint, Stroke::new(0.7, FAINT)));
}

/// Darkens `rect`, from `opacity[0]` where `direction` starts to `opacity[1]` where it ends.
pub fn shade(ui: &Ui, rect: Rect, direction: Direction, opacity: [f32; 2]) {
    /// A straight ramp shows its ends as bands, so it is eased over a few strips.
    const STRIPS: usize = 8;
    let colour = |t: f32| INK.gamma_multiply(egui::lerp(opacity[0]..=opacity[1], t * t * (3.0 - 2.0 * t)));
    for strip in 0..STRIPS {
        let [from, to] = [strip, strip + 1].map(|edge| edge as f32 / STRIPS as f32);
        let (min, max) = match direction {
            Direction::LeftToRight => ([from, 0.0], [to, 1.0]),
            Direction::RightToLeft => ([1.0 - to, 0.0], [1.0 - from, 1.0]),
            Direction::TopDown => ([0.0, from], [1.0, to]),
            Direction::BottomUp => ([0.0, 1.0 - to], [1.0, 1.0 - from]),
        };
        let strip = Rect::from_min_max(rect.lerp_inside(min), rect.lerp_inside(max));
        ui.painter().add(Shape::gradient_rect(strip, direction, [colour(from), colour(to)]));
    }
}

/// Darkens the whole window.
pub fn veil(ui: &Ui, opacity: f32) {
    ui.painter().rect_filled(ui.ctx().viewport_rect(), 0.0, INK.gamma_multiply(opacity));
}

/// An arrowhead that points along the unit vector `towards`.
pub fn chevron(ui: &Ui, centre: Pos2, towards: Vec2, size: f32, colour: Color32) {
    let (tip, wing) = (towards * size * 0.28, towards.rot90() * size * 0.5);
    let stroke = Stroke::new((size * 0.19).max(1.6), colour);
    ui.painter().line(vec![centre - tip + wing, centre + tip, centre - tip - wing], stroke);
}

pub fn tick(ui: &Ui, centre: Pos2, size: f32, colour: Color32) {
    let points = [vec2(-0.5, 0.0), vec2(-0.15, 0.35), vec2(0.5, -0.38)].map(|point| centre + point * size);
    ui.painter().line(points.to_vec(), Stroke::new(size * 0.19, colour));
}

/// A large filled circle. egui's own is a fan of slivers, which cost a software renderer four times as much.
pub fn disc(ui: &Ui, centre: Pos2, radius: f32, fill: Color32) {
    const SIDES: u32 = 64;
    let (mut mesh, blur) = (Mesh::default(), 0.5 / ui.pixels_per_point());
    for side in 0..SIDES {
        let outwards = Vec2::angled(TAU * side as f32 / SIDES as f32);
        mesh.colored_vertex(centre + outwards * (radius - blur), fill);
        mesh.colored_vertex(centre + outwards * (radius + blur), Color32::TRANSPARENT);
        let [here, next] = [side, (side + 1) % SIDES].map(|side| 2 * side);
        mesh.indices.extend([here, here + 1, next, next, here + 1, next + 1]);
    }
    // A square, then ever smaller triangles on its sides.
    for step in (0..SIDES.ilog2() - 1).map(|power| 1 << power) {
        for first in (0..SIDES).step_by(2 * step as usize) {
            mesh.indices.extend([0, step, 2 * step].map(|on| 2 * ((first + on) % SIDES)));
        }
    }
    ui.painter().add(mesh);
}

/// A small filled circle with a rim. Two fills are four triangles, and a stroke is a hundred.
pub fn dot(ui: &Ui, centre: Pos2, radius: f32, fill: Color32, rim: Stroke) {
    ui.painter().circle_filled(centre, radius + rim.width, rim.color);
    ui.painter().circle_filled(centre, radius, fill);
}

/// Part of a circle. Angles are in radians, clockwise from three o'clock.
pub fn arc(ui: &Ui, centre: Pos2, radius: f32, [from, to]: [f32; 2], stroke: Stroke) {
    const STEP: f32 = TAU / 56.0;
    if to - from > 1e-3 {
        let steps = ((to - from) / STEP).ceil() as usize;
        let point = |step| centre + radius * Vec2::angled(egui::lerp(from..=to, step as f32 / steps as f32));
        ui.painter().line((0..=steps).map(point).collect(), stroke);
    }
}

pub fn spinner(ui: &Ui, centre: Pos2, radius: f32) {
    let turn = motion::clock(ui, 0.75).fract() as f32 * TAU;
    let width = radius * 0.25;
    arc(ui, centre, radius, [0.0, TAU], Stroke::new(width, LINE));
    arc(ui, centre, radius, [turn, turn + TAU / 3.5], Stroke::new(width, ACCENT));
}

/// Rings that spread from a dot.
pub fn radar(ui: &Ui, centre: Pos2, searching: bool) {
    const RINGS: usize = 3;
    const SECONDS: f64 = 2.4;
    let (phase, colour) =
        if searching { (motion::clock(ui, 0.2 * SECONDS) / SECONDS, ACCENT) } else { (0.2, FAINT) };
    for ring in 0..RINGS {
        let spread = (phase + ring as f64 / RINGS as f64).fract() as f32;
        ui.painter().circle_stroke(centre, 6.0 + 38.0 * spread, (2.0, colour.gamma_multiply(1.0 - spread)));
    }
    ui.painter().circle_filled(centre, 5.0, colour);
}

/// An exclamation mark on a red disc.
pub fn alert(ui: &Ui, centre: Pos2, radius: f32) {
    ui.painter().circle_filled(centre, radius, BAD);
    text("!", STRONG.sized(radius * 1.6)).colour(INK).silent().centre(ui, Rect::from_pos(centre));
}

/// A chequered flag of square cells, `rows` high.
pub fn chequers(ui: &Ui, rect: Rect, rows: usize, colour: Color32) {
    let cell = rect.height() / rows as f32;
    for row in 0..rows {
        for column in (row % 2..(rect.width() / cell).round() as usize).step_by(2) {
            let lean = (rows - 1 - row) as f32 * LEAN;
            let corner = rect.min + vec2(column as f32 + lean, row as f32) * cell;
            plate(ui, Rect::from_min_size(corner, vec2(cell * (1.0 + LEAN), cell)), colour);
        }
    }
}

/// A row of leaning cells, of which the share `filled` is lit.
pub fn meter(ui: &Ui, rect: Rect, cells: usize, filled: f32) {
    for cell in 0..cells {
        let lit = (filled * cells as f32 - cell as f32).clamp(0.0, 1.0);
        plate(ui, rect.column(cell, cells, 1.5), LINE.lerp_to_gamma(ACCENT, lit));
    }
}

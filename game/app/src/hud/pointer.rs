//! Shows a driver where something in an arena is, in the picture or out of it.

use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use glam::{Vec3, Vec3Swizzles};
use hairpin_ui::shapes;
use hairpin_ui::text::caption;
use hairpin_ui::theme::{INK, TEXT};
use hairpin_ui::translation::Message;

use super::Hud;

/// Pointers go round rings of these radii, as shares of the picture's height, so that two do not hide each other.
pub(super) const NEAR: f32 = 0.24;
pub(super) const FAR: f32 = 0.33;
const RADIUS: f32 = 19.0;

pub(super) fn on_screen(window: Rect, hud: &Hud, place: Vec3) -> Option<Pos2> {
    let at = hud.camera.project(place, window.aspect_ratio())?;
    Some(window.lerp_inside([at.x, at.y])).filter(|at| window.contains(*at))
}

/// A disc with an arrow to `place`. Up is ahead, and down is behind. Returns its centre, for a picture to go on it.
pub(super) fn at_the_edge(ui: &Ui, window: Rect, hud: &Hud, place: Vec3, ring: f32, fill: Color32) -> Pos2 {
    let from = hud.frame.car(hud.followed).map_or(hud.camera.position, |(_, car)| car.position);
    let (way, ahead) = ((place - from).xz(), hud.camera.forward().xz().normalize_or(glam::Vec2::X));
    let way = way.normalize_or(ahead);
    let towards = vec2(way.dot(ahead.perp()), -way.dot(ahead));
    let reach = vec2((window.height() * 1.5).min(window.width() * 0.9), window.height()) * ring;
    let centre = window.lerp_inside([0.5, 0.56]) + towards * reach;
    let arrow = [
        towards * (RADIUS + 17.0),
        towards * 12.0 + towards.rot90() * 14.0,
        towards * 12.0 - towards.rot90() * 14.0,
    ];
    ui.painter().add(Shape::convex_polygon(
        arrow.map(|corner| centre + corner).to_vec(),
        TEXT,
        Stroke::new(1.5, INK),
    ));
    ui.painter().circle(centre, RADIUS, fill, Stroke::new(2.0, TEXT));
    centre
}

/// Words on a plate that points down.
pub(super) fn label(ui: &Ui, at: Pos2, words: Message, colour: Color32) {
    let words = caption(words).colour(INK).silent();
    let plate = Align2::CENTER_BOTTOM.anchor_size(at - vec2(0.0, 7.0), vec2(words.size(ui).x + 22.0, 21.0));
    tip(ui, at, colour);
    shapes::plate(ui, plate, colour);
    words.centre(ui, plate);
}

/// The point under a marker.
pub(super) fn tip(ui: &Ui, at: Pos2, colour: Color32) {
    let corners = [vec2(-7.0, -8.0), vec2(7.0, -8.0), Vec2::ZERO].map(|corner| at + corner);
    ui.painter().add(Shape::convex_polygon(corners.to_vec(), colour, Stroke::NONE));
}

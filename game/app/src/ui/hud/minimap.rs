//! The whole track from above, with every car on it.

use egui::{Rect, Shape, Stroke, Ui, vec2};

use super::Hud;
use crate::ui::figures;
use crate::ui::outline::Outline;
use crate::ui::theme::{ACCENT, INK, TEXT};

pub(super) const WIDTH: f32 = 228.0;

pub(super) fn show(ui: &Ui, rect: Rect, hud: &Hud) {
    let outline = Outline::of(&hud.info.track);
    let map = outline.fitted(rect.shrink(10.0));
    map.road(ui, 4.5, TEXT);
    for (entrant, car) in hud.others() {
        // People are larger dots than the AI.
        let radius = if entrant.is_ai { 4.0 } else { 5.5 };
        ui.painter().circle(
            map.place(car.position),
            radius,
            figures::paint(entrant.colour),
            Stroke::new(1.5, INK),
        );
    }
    if let Some(car) = hud.frame.cars.get(usize::from(hud.followed.0)) {
        let place = map.place(car.position);
        let heading = (map.place(car.position + car.rotation * glam::Vec3::NEG_Z) - place).normalized();
        let corners = [vec2(10.0, 0.0), vec2(-6.0, -7.0), vec2(-6.0, 7.0)];
        let corners = corners.map(|corner| place + heading * corner.x + heading.rot90() * -corner.y);
        ui.painter().add(Shape::convex_polygon(corners.to_vec(), ACCENT, Stroke::new(2.0, INK)));
    }
}

//! The whole track from above, with every car on it.

use egui::{Rect, Shape, Stroke, Ui, vec2};
use hairpin_sim::MAX_CARS;
use hairpin_ui::theme::{ACCENT, INK, TEXT};

use super::Hud;
use crate::ui::figures;
use crate::ui::outline::Outline;

pub(super) const WIDTH: f32 = 228.0;

pub(super) fn show(ui: &Ui, rect: Rect, hud: &Hud) {
    let outline = Outline::of(&hud.info.track);
    let map = outline.fitted(rect.shrink(10.0));
    map.road(ui, 4.5, TEXT);
    let far =
        hud.frame.far.iter().filter_map(|&(id, place)| Some((hud.frame.entrants.get(id.index())?, place)));
    let mut others: Vec<_> = far.chain(hud.others().map(|(entrant, car)| (entrant, car.position))).collect();
    let is_crowded = hud.frame.scoreboard.standings.len() > MAX_CARS;
    // People are larger dots than the AI, and lie on top.
    others.sort_by_key(|(entrant, _)| !entrant.is_ai);
    for (entrant, place) in others {
        let (radius, rim) = match (entrant.is_ai, is_crowded) {
            (true, true) => (2.2, 0.6),
            (true, false) | (false, true) => (4.0, 1.5),
            (false, false) => (5.5, 1.5),
        };
        ui.painter().circle(map.place(place), radius, figures::paint(entrant.colour), Stroke::new(rim, INK));
    }
    if let Some(car) = hud.frame.cars.get(hud.followed.index()) {
        let place = map.place(car.position);
        let heading = (map.place(car.position + car.rotation * glam::Vec3::NEG_Z) - place).normalized();
        let corners = [vec2(10.0, 0.0), vec2(-6.0, -7.0), vec2(-6.0, 7.0)];
        let corners = corners.map(|corner| place + heading * corner.x + heading.rot90() * -corner.y);
        ui.painter().add(Shape::convex_polygon(corners.to_vec(), ACCENT, Stroke::new(2.0, INK)));
    }
}

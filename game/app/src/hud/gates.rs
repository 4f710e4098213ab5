//! Shows a driver who has left the road, or missed a gate, the way to the next gate.

use egui::{Align2, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use glam::{Vec3, Vec3Swizzles};
use hairpin_sim::Track;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{BAD, GOOD, HUD_PLATE, INK, Type};
use hairpin_ui::{page, shapes, t};

use super::{Followed, Hud};
use crate::ui::figures;

/// A car has left the road when it is this far beyond the edge, m.
const OFF_ROAD: f32 = 5.0;
/// The marker floats this high over the gate, m.
const MARKER_HEIGHT: f32 = 5.0;
const FADE_SECONDS: f32 = 0.2;

/// The left and the right end of one of a route's gates.
pub(super) fn ends(track: &Track, index: usize) -> Option<[Vec3; 2]> {
    let gate = track.route()?.gates().get(index)?;
    Some(gate.edges.map(|offset| track.road().sections()[gate.section].point(offset)))
}

/// Its plate hangs from `top`, and `window` is where the camera's picture is. Returns whether it is shown.
pub(super) fn pointer(ui: &mut Ui, window: Rect, top: Pos2, hud: &Hud, followed: &Followed) -> bool {
    let (track, Followed { car, progress, .. }) = (&hud.info.track, followed);
    let Some([left, right]) = progress.next_gate.and_then(|index| ends(track, index)) else { return false };
    let section = &track.road().sections()[track.road().section_index(car.distance)];
    let is_off_road = section.centre.xz().distance(car.position.xz()) > section.half_width + OFF_ROAD;
    let is_needed =
        (progress.missed_gate || is_off_road) && progress.hazard.is_none() && progress.race_time.0 > 0;
    let shown = ui.ctx().animate_bool_with_time(ui.scope_id().with("gate"), is_needed, FADE_SECONDS);
    if shown == 0.0 {
        return false;
    }
    let ui = &page::faded(ui, shown);
    let (gate, colour) = (left.midpoint(right), if progress.missed_gate { BAD } else { GOOD });

    let marker = hud.camera.project(gate + Vec3::Y * MARKER_HEIGHT, window.aspect_ratio());
    if let Some(tip) = marker.map(|at| window.lerp_inside([at.x, at.y])).filter(|tip| window.contains(*tip)) {
        let corners = [vec2(-10.0, -16.0), vec2(10.0, -16.0), Vec2::ZERO].map(|corner| tip + corner);
        ui.painter().add(Shape::convex_polygon(corners.to_vec(), colour, Stroke::new(2.0, INK)));
    }

    let name = caption(if progress.missed_gate { t!("hud-the-gate") } else { t!("hud-next-gate") });
    let mut plate = Align2::CENTER_TOP.anchor_size(top, vec2((name.size(ui).x + 94.0).max(190.0), 64.0));
    shapes::plate(ui, plate, HUD_PLATE);
    let (centre, way) = (plate.cut_left(76.0).center() + vec2(4.0, 0.0), (gate - car.position).xz());
    let ahead = hud.camera.forward().xz().normalize_or(glam::Vec2::X);
    let towards = vec2(way.dot(ahead.perp()), -way.dot(ahead)).normalized();
    for side in [-1.0, 1.0] {
        let corners = [towards * 24.0, (towards.rot90() * side - towards) * 16.0, towards * -7.0];
        ui.painter().add(Shape::convex_polygon(
            corners.map(|corner| centre + corner).to_vec(),
            colour,
            Stroke::NONE,
        ));
    }
    ui.painter().line_segment([centre + towards * 20.0, centre - towards * 6.0], (1.5, colour));
    let mut words = plate.shrink2(vec2(0.0, 9.0));
    name.left(ui, words.cut_top(16.0));
    text(figures::short_distance(way.length(), hud.units), Type::figure(26.0)).tabular().left(ui, words);
    true
}

//! The track from above with every car on it: the whole of it, or of a long one the part round the followed car.

use egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, UiBuilder, vec2};
use hairpin_room::Entrant;
use hairpin_sim::{MAX_CARS, Track, TrackKind};
use hairpin_ui::shapes;
use hairpin_ui::theme::{ACCENT, BAD, GOOD, HUD_PLATE, INK, LINE, RADIUS, TEXT};

use super::{Followed, Hud, damage, gates};
use crate::ui::outline::{Map, finish_flag};
use crate::ui::{figures, teams};

pub(super) const WIDTH: f32 = 228.0;
/// Points of the screen to a metre. Where the whole track would have less than the first, a part is shown at the second.
const LEAST_SCALE: f32 = 1.0 / 11.0;
const PART_SCALE: f32 = 1.0 / 4.0;
/// A gate is marked only on a map of at least this scale, where it hides little. The next one always is.
const GATES_SCALE: f32 = PART_SCALE;
const BAR_HEIGHT: f32 = 20.0;

pub(super) fn show(ui: &mut Ui, mut rect: Rect, hud: &Hud, followed: &Followed) {
    let (track, guide, car) = (&*hud.info.track, hud.guide(ui), followed.car);
    let is_long = guide.outline.fitted(rect.shrink(10.0)).scale() < LEAST_SCALE;
    if track.kind() == TrackKind::Sprint || is_long {
        progress_bar(ui, rect.with_min_y(rect.max.y - BAR_HEIGHT), hud, followed);
        rect.max.y -= BAR_HEIGHT + 4.0;
    }
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
    let map = if is_long {
        ui.painter().rect_filled(rect, RADIUS * 2.0, HUD_PLATE.gamma_multiply(0.6));
        ui.shrink_clip_rect(rect.shrink(2.0));
        guide.outline.around(car.position, rect, PART_SCALE)
    } else {
        // An arena's goals lie outside its outline.
        guide.outline.fitted(rect.shrink(if hud.is_timed() { 10.0 } else { 20.0 }))
    };
    map.road(ui, 4.5, TEXT, track.direction());
    mark_gates(ui, &map, track, followed);
    damage::on_map(ui, &map, hud, followed);

    let far =
        hud.frame.far.iter().filter_map(|&(id, place)| Some((hud.frame.entrants.get(id.index())?, place)));
    let others = far.chain(
        hud.others().filter(|(_, car)| !hud.is_a_wreck(car.id)).map(|(entrant, car)| (entrant, car.position)),
    );
    // On a whole map, a car that is beyond a line or far out in a field stays at the edge.
    let within = |place| if is_long { map.place(place) } else { rect.clamp(map.place(place)) };
    dots(ui, hud, others.map(|(entrant, place)| (entrant, within(place))));
    let place = within(car.position);
    let heading = (map.place(car.position + car.rotation * glam::Vec3::NEG_Z * 10.0)
        - map.place(car.position))
    .normalized();
    arrowhead(ui, place, heading, followed.entrant);
    hud.mode().on_map(ui, &map, hud);
}

fn mark_gates(ui: &Ui, map: &Map, track: &Track, followed: &Followed) {
    let mark = |index: usize, reach: f32, width: f32, colour: Color32| {
        let Some([left, right]) = gates::ends(track, index).map(|ends| ends.map(|end| map.place(end))) else {
            return;
        };
        let (middle, across) = (left.lerp(right, 0.5), (right - left).normalized() * reach);
        if ui.clip_rect().contains(middle) {
            ui.painter().line_segment([middle - across * 1.15, middle + across * 1.15], (width + 2.0, INK));
            ui.painter().line_segment([middle - across, middle + across], (width, colour));
        }
    };
    // The start and the finish have marks of their own.
    let count = track.route().map_or(0, |route| route.gates().len());
    let others = 1..count.saturating_sub(usize::from(track.kind() == TrackKind::Sprint));
    others.clone().filter(|_| map.scale() >= GATES_SCALE).for_each(|index| mark(index, 5.0, 1.2, TEXT));
    if let Some(next) = followed.progress.next_gate.filter(|next| others.contains(next)) {
        mark(next, 8.0, 3.0, if followed.progress.missed_gate { BAD } else { GOOD });
    }
}

/// The way from line to line as a straight bar.
fn progress_bar(ui: &Ui, rect: Rect, hud: &Hud, followed: &Followed) {
    shapes::plate(ui, rect, HUD_PLATE);
    let rail = Rect::from_center_size(rect.center() - vec2(4.0, 0.0), vec2(rect.width() - 36.0, 3.0));
    let length = hud.info.track.road().length();
    let place = |distance: f32| rail.lerp_inside([(distance / length).clamp(0.0, 1.0), 0.5]);
    ui.painter().rect_filled(rail, 1.5, LINE + LINE);
    ui.painter().rect_filled(rail.with_max_x(place(followed.car.distance).x), 1.5, ACCENT);
    finish_flag(ui, rail.right_center() + vec2(8.0, 0.0), 10.5);
    dots(ui, hud, hud.others().map(|(entrant, car)| (entrant, place(car.distance))));
    arrowhead(ui, place(followed.car.distance), egui::Vec2::RIGHT, followed.entrant);
}

/// People are larger dots than the AI, and lie on top.
fn dots<'a>(ui: &Ui, hud: &Hud, cars: impl Iterator<Item = (&'a Entrant, Pos2)>) {
    let mut cars = Vec::from_iter(cars);
    let is_crowded = hud.frame.scoreboard.standings.len() > MAX_CARS;
    cars.sort_by_key(|(entrant, _)| !entrant.is_ai);
    for (entrant, place) in cars {
        let (radius, rim) = match (entrant.is_ai, is_crowded) {
            (true, true) => (2.2, 0.6),
            (true, false) | (false, true) => (4.0, 1.5),
            (false, false) => (5.5, 1.5),
        };
        match entrant.team {
            Some(team) => teams::sign(ui, place, radius * 2.0 + 3.0, team),
            None => shapes::dot(ui, place, radius, figures::paint(entrant.colour), Stroke::new(rim, INK)),
        }
    }
}

/// Among teams it is white, since yellow would pass for one of them.
fn arrowhead(ui: &Ui, place: Pos2, heading: egui::Vec2, entrant: &Entrant) {
    let colour = if entrant.team.is_some() { TEXT } else { ACCENT };
    let corners = [vec2(10.0, 0.0), vec2(-6.0, -7.0), vec2(-6.0, 7.0)];
    let corners = corners.map(|corner| place + heading * corner.x + heading.rot90() * -corner.y);
    ui.painter().add(Shape::convex_polygon(corners.to_vec(), colour, Stroke::new(2.0, INK)));
}

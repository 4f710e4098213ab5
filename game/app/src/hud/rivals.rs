//! Names over the cars nearby, and markers for those alongside, where the camera cannot see.

use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use glam::Vec3;
use hairpin_sim::RacePhase;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, BAD, DIM, HUD_PLATE, INK, TEXT, Type};
use hairpin_ui::{page, shapes};

use super::{Followed, Hud, signs};

/// A name fades out between these distances from the followed car, in metres.
const AI_NAME_RANGE: [f32; 2] = [20.0, 28.0];
const PLAYER_NAME_RANGE: [f32; 2] = [70.0, 90.0];
/// In an arena's match it matters who each car is, from further away.
const ARENA_NAME_RANGE: [f32; 2] = [45.0, 60.0];
/// A camera within this many metres of the followed car rides with it.
const ON_BOARD: f32 = 12.0;
const MOST_TAGS: usize = 4;
/// In a race an AI car gets no tag once there are this many.
const MOST_AI_TAGS: usize = 2;
/// Metres that a tag is raised over a crown.
const CROWN_HEIGHT: f32 = 1.5;
const TAG_HEIGHT: f32 = 20.0;
const TAG_FADE_SECONDS: f32 = 0.15;
/// Metres from the roof up to the tag.
const TAG_CLEARANCE: f32 = 0.3;

/// A car further than this above or below is on another level of a bridge.
const SAME_LEVEL: f32 = 3.0;
/// The room between two cars, in metres, over which a marker goes from urgent to gone.
const BESIDE_RANGE: [f32; 2] = [0.6, 4.0];
/// A marker starts when the other car's nose is this many metres from overlapping.
const OVERLAP_WARNING: f32 = 2.5;

/// Tags keep within `clear`, away from the rest of the HUD.
pub(super) fn name_tags(ui: &mut Ui, window: Rect, clear: Rect, hud: &Hud, followed: &Followed) {
    let apart = |position: Vec3| position.distance(followed.car.position);
    let mut others: Vec<_> = hud.others().filter(|(_, car)| !hud.is_a_wreck(car.id)).collect();
    // From the side of the track, a watcher needs to be shown whom they follow.
    let from_afar = hud.driver.is_none() && !is_on_board(hud, followed);
    others.extend(from_afar.then_some((followed.entrant, followed.car)));
    others.sort_by(|(a, at_a), (b, at_b)| {
        a.is_ai.cmp(&b.is_ai).then(apart(at_a.position).total_cmp(&apart(at_b.position)))
    });

    // No tag covers the ball, or the car that the camera rides with.
    let around = |(centre, radius): (Vec3, f32)| {
        let [middle, top] = [centre, centre + hud.camera.up() * radius].map(|point| {
            hud.camera.project(point, window.aspect_ratio()).map(|at| window.lerp_inside([at.x, at.y]))
        });
        Some(Rect::from_center_size(middle?, Vec2::splat(2.0 * middle?.distance(top?))))
    };
    let is_behind_car =
        is_on_board(hud, followed) && hud.camera.position.distance(followed.car.position) > 3.0;
    let own = is_behind_car.then_some((followed.car.position, 0.6));
    let kept_clear = [own, hud.frame.ball.map(|ball| (ball.position, 1.5))].map(|thing| around(thing?));

    let mut taken: Vec<Rect> = Vec::new();
    for (entrant, car) in others {
        let [near, gone] = match entrant.is_ai {
            true if hud.is_timed() || hud.is_free_driving() => AI_NAME_RANGE,
            true => ARENA_NAME_RANGE,
            false => PLAYER_NAME_RANGE,
        };
        let nearness = egui::remap_clamp(apart(car.position), near..=gone, 1.0..=0.0);
        let above = car.position
            + Vec3::Y * (entrant.model.size.y - entrant.model.centre_of_mass_height + TAG_CLEARANCE)
            + Vec3::Y * CROWN_HEIGHT * f32::from(hud.frame.status.crown == Some(car.id));
        let Some(at) = hud.camera.project(above, window.aspect_ratio()).filter(|_| nearness > 0.0) else {
            continue;
        };

        let colour = if car.id == hud.followed { ACCENT } else { TEXT };
        let name = text(&entrant.name, theme::STRONG.sized(12.5)).colour(colour).clip(130.0).silent();
        let place = hud.place_of(car.id).map(|place| hud.shown_place(place)).unwrap_or_default();
        let place_width = if place.is_empty() { 10.0 } else { 24.0 };
        let sign_width = if entrant.team.is_some() { 9.0 } else { 5.0 };
        let size = vec2(name.size(ui).x + place_width + sign_width + 15.0, TAG_HEIGHT);
        let mut tag = Align2::CENTER_BOTTOM.anchor_size(window.lerp_inside([at.x, at.y]), size);
        let most =
            if entrant.is_ai && hud.is_timed() && hud.driver.is_some() { MOST_AI_TAGS } else { MOST_TAGS };
        let has_room = taken.len() < most
            && clear.contains_rect(tag)
            && !taken.iter().chain(kept_clear.iter().flatten()).any(|other| other.intersects(tag));
        taken.extend(has_room.then_some(tag));
        let shown = ui.ctx().animate_bool_with_time(
            ui.scope_id().with(("tag", car.id.0)),
            has_room,
            TAG_FADE_SECONDS,
        );

        let ui = &page::faded(ui, nearness * shown);
        shapes::plate(ui, tag, HUD_PLATE);
        let point =
            [vec2(-4.0, 0.0), vec2(4.0, 0.0), vec2(0.0, 4.0)].map(|corner| tag.center_bottom() + corner);
        ui.painter().add(Shape::convex_polygon(point.to_vec(), HUD_PLATE, Stroke::NONE));
        hud.mode().on_name_tag(ui, tag, hud, car.id);
        text(place, Type::figure(12.0))
            .colour(DIM)
            .silent()
            .centre(ui, tag.cut_left(place_width).translate(vec2(2.0, 0.0)));
        signs::driver(ui, tag.cut_left(sign_width).center(), 11.0, entrant);
        name.left(ui, tag.translate(vec2(6.0, 0.0)));
    }
}

pub(super) fn alongside(ui: &Ui, window: Rect, hud: &Hud, followed: &Followed) {
    if matches!(hud.phase(), RacePhase::Countdown { .. }) || !is_on_board(hud, followed) {
        return;
    }
    let own_size = followed.entrant.model.size;
    // When the camera looks back, the car's right is on the screen's left.
    let mirror = hud.camera.right().dot(followed.car.rotation * Vec3::X).signum();
    for side in [-1.0_f32, 1.0] {
        let nearest =
            hud.others().filter(|(_, car)| !car.ghost).fold((0.0, 0.0), |nearest, (entrant, car)| {
                let offset = followed.car.rotation.inverse() * (car.position - followed.car.position);
                let reach = (own_size + entrant.model.size) / 2.0;
                let urgency = urgency(offset * Vec3::new(side, 1.0, 1.0), reach);
                if urgency > nearest.0 { (urgency, offset.z / reach.z) } else { nearest }
            });
        let outwards = side * mirror;
        let place = window.lerp_inside([0.5, 0.72]) + Vec2::RIGHT * outwards * window.height() * 0.38;
        if let (urgency @ 0.001.., behind) = nearest {
            marker(ui, place + Vec2::DOWN * 10.0 * behind * mirror, outwards, urgency);
        }
    }
}

/// The other car from above. The nearer it is, the hotter its colour and the more bars on the side that faces the player.
fn marker(ui: &Ui, centre: Pos2, outwards: f32, urgency: f32) {
    let shown = |from: f32| egui::remap_clamp(urgency, from..=from + 0.15, 0.0..=1.0);
    let paint = ACCENT.lerp_to_gamma(BAD, urgency.powi(3));
    let part = |[x, y]: [f32; 2], [width, height]: [f32; 2], rounding: f32, colour: Color32| {
        let rect = Rect::from_center_size(centre + vec2(x * outwards, y), vec2(width, height));
        ui.painter().rect_filled(rect, rounding, colour.gamma_multiply(shown(0.0)));
    };
    part([0.0, 0.0], [66.0, 66.0], 10.0, HUD_PLATE);
    for [x, y] in [[0.0, -14.0], [24.0, -14.0], [0.0, 14.0], [24.0, 14.0]] {
        part([x, y], [5.0, 11.0], 1.5, DIM);
    }
    part([12.0, 0.0], [23.0, 50.0], 7.0, paint);
    part([12.0, 2.0], [17.0, 25.0], 4.0, INK);
    part([12.0, 3.5], [14.0, 11.0], 1.0, paint);
    for (bar, from) in [0.0, 0.45, 0.85].into_iter().enumerate() {
        let colour = DIM.gamma_multiply(0.25).lerp_to_gamma(paint, shown(from));
        part([-9.0 - 7.5 * bar as f32, 0.0], [4.0, 26.0 + 11.0 * bar as f32], 2.0, colour);
    }
}

fn is_on_board(hud: &Hud, followed: &Followed) -> bool {
    hud.camera.position.distance(followed.car.position) <= ON_BOARD
}

/// From 0 to 1, for a car at `offset` on the right. Their bodies touch at the offset `reach`.
fn urgency(offset: Vec3, reach: Vec3) -> f32 {
    let in_line_astern = offset.x < reach.x * 0.8;
    if in_line_astern || offset.y.abs() > SAME_LEVEL {
        return 0.0;
    }
    let beside = egui::remap_clamp(offset.x - reach.x, BESIDE_RANGE[0]..=BESIDE_RANGE[1], 1.0..=0.0);
    // A car ahead is in plain view.
    let warning = if offset.z > 0.0 { OVERLAP_WARNING } else { 0.1 };
    beside * egui::remap_clamp(offset.z.abs() - reach.z, 0.0..=warning, 1.0..=0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_car_that_is_really_alongside_is_marked() {
        let at = |x, y, z| urgency(Vec3::new(x, y, z), Vec3::new(1.8, 1.2, 4.2));
        assert_eq!(at(2.2, 0.0, 1.0), 1.0, "door to door");
        assert!(at(2.2, 0.0, 5.5) > 0.0, "about to overlap from behind");
        assert_eq!(at(-2.2, 0.0, 1.0), 0.0, "on the other side");
        assert_eq!(at(0.3, 0.0, 5.0), 0.0, "in the slipstream");
        assert_eq!(at(2.2, 0.0, -5.5), 0.0, "ahead");
        assert_eq!(at(2.2, 7.0, 1.0), 0.0, "on the bridge above");
    }
}

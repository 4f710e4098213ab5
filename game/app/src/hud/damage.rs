//! Full damage: where the car is dented, the way to the pit box, and how its repair is going.

use std::sync::Arc;

use egui::{Align2, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use hairpin_sim::{Damage, DamageRule, PitBox};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{ACCENT, BAD, GOOD, HUD_PLATE, INK, LINE, TEXT, Type};
use hairpin_ui::{shapes, t};

use super::banners::Banner;
use super::{Followed, Hud};
use crate::ui::figures;
use crate::ui::outline::Map;

const PLATE: Vec2 = vec2(108.0, 116.0);
const ADVICE_HEIGHT: f32 = 26.0;
/// The box is announced from this many metres before it, if a stop pays.
const ANNOUNCED: f32 = 280.0;
/// A driver who is slower than this many m/s, this many metres before its middle, is told to stop even if it does not.
const PULLING_IN: (f32, f32) = (12.0, 24.0);

/// A car from above, nose up. A dented zone is redder, and pushed in.
pub(super) fn dents(ui: &Ui, centre: Pos2, damage: Damage) {
    /// Where one zone meets the next, clockwise from the left of the nose.
    const JOINTS: [Vec2; Damage::ZONES] = [
        vec2(-11.0, -42.0),
        vec2(11.0, -42.0),
        vec2(22.0, -18.0),
        vec2(22.0, 18.0),
        vec2(11.0, 42.0),
        vec2(-11.0, 42.0),
        vec2(-22.0, 18.0),
        vec2(-22.0, -18.0),
    ];
    const CABIN: Vec2 = vec2(0.5, 0.55);
    for wheel in [vec2(-22.0, -24.0), vec2(22.0, -24.0), vec2(-22.0, 24.0), vec2(22.0, 24.0)] {
        ui.painter().rect_filled(
            Rect::from_center_size(centre + wheel, vec2(9.0, 16.0)),
            2.0,
            LINE + LINE + LINE,
        );
    }
    for (zone, dent) in damage.dents.into_iter().enumerate() {
        let (depth, from, to) = (f32::from(dent) / 255.0, JOINTS[zone], JOINTS[(zone + 1) % Damage::ZONES]);
        let corner = (zone % 2 == 1).then(|| vec2(20.0 * from.x.signum(), 39.0 * from.y.signum()));
        let rim = [from].into_iter().chain(corner).chain([to]).map(|point| point * (1.0 - 0.2 * depth));
        let points = rim.chain([to * CABIN, from * CABIN]).map(|point| centre + point);
        let colour = match dent {
            0 => TEXT,
            _ => ACCENT
                .lerp_to_gamma(BAD, (depth * 1.5).min(1.0))
                .lerp_to_gamma(TEXT, (0.6 - depth * 4.0).max(0.0)),
        };
        ui.painter().add(Shape::convex_polygon(points.collect(), colour, Stroke::new(1.5, INK)));
    }
    ui.painter().rect_filled(Rect::from_center_size(centre + vec2(0.0, 4.0), vec2(15.0, 20.0)), 2.0, TEXT);
}

fn stop_pays(hud: &Hud, followed: &Followed) -> bool {
    let race = &hud.info.race;
    let model = race.specs().position(|spec| Arc::ptr_eq(spec, &followed.entrant.model)).unwrap_or(0);
    !followed.progress.finished
        && race.stop_pays(model as u8, followed.car.damage, followed.progress.lap, followed.car.distance)
}

/// At the right of `foot`, while the car has dents. A derby shows them in its own way.
pub(super) fn show(ui: &Ui, foot: Rect, hud: &Hud, followed: &Followed) {
    let (rules, car) = (hud.info.race.rules(), followed.car);
    if rules.damage != DamageRule::Full || rules.mode.has_wrecks() || !car.damage.needs_repair() {
        return;
    }
    let plate = Align2::RIGHT_BOTTOM.anchor_size(foot.right_bottom() - vec2(8.0, 0.0), PLATE);
    shapes::plate(ui, plate, HUD_PLATE);
    let mut inside = plate.shrink2(vec2(10.0, 5.0));
    caption(t!("hud-damage"))
        .shrink_to(ui, inside.width())
        .centre(ui, inside.cut_bottom(16.0).translate(vec2(-7.0, 0.0)));
    dents(ui, inside.center(), car.damage);
    if hud.driver.is_some() && car.repair == 0.0 && stop_pays(hud, followed) {
        let words = text(t!("hud-stop-in-pit-box"), Type::display(15.0)).colour(INK).shrink_to(ui, 220.0);
        let size = vec2(words.size(ui).x + 28.0, ADVICE_HEIGHT);
        let advice = Align2::RIGHT_BOTTOM.anchor_size(plate.right_top() - vec2(0.0, 4.0), size);
        shapes::plate(ui, advice, ACCENT);
        words.centre(ui, advice);
    }
}

pub(super) fn banner(hud: &Hud, followed: &Followed) -> Option<Banner> {
    let (pit_box, car) = (hud.info.race.pit_box()?, followed.car);
    if car.repair >= 1.0 {
        return Some(Banner::new(t!("hud-mended"), "", GOOD));
    }
    if car.repair > 0.0 && car.speed() < PitBox::STOPPED {
        let detail = figures::percent((car.repair * 100.0) as u8);
        return Some(Banner::new(t!("hud-mending"), detail, ACCENT).with_meter(car.repair));
    }
    hud.driver.filter(|_| car.damage.needs_repair())?;
    let ahead = pit_box.metres_ahead_of(hud.info.track.road(), car.distance)?;
    let side = if pit_box.side() < 0.0 { "left" } else { "right" };
    if ahead < PULLING_IN.1 && car.speed() < PULLING_IN.0 && !followed.progress.finished {
        return Some(Banner::new(t!("hud-stop-in-pit-box"), t!("hud-pit-box-side", side), ACCENT));
    }
    (ahead < ANNOUNCED && stop_pays(hud, followed)).then(|| {
        let distance = figures::short_distance(ahead.max(0.0), hud.units);
        Banner::new(t!("hud-pit-box"), t!("hud-pit-box-ahead", distance, side), ACCENT)
    })
}

/// A spanner, beside the road on the box's side. It is yellow for a car with dents.
pub(super) fn on_map(ui: &Ui, map: &Map, hud: &Hud, followed: &Followed) {
    let Some(pit_box) = hud.info.race.pit_box() else { return };
    let place = map.place(pit_box.centre - pit_box.right * pit_box.offset);
    let outwards = (map.place(pit_box.centre) - place).normalized();
    let (centre, colour) =
        (place + outwards * 14.0, if followed.car.damage.needs_repair() { ACCENT } else { TEXT });
    let (painter, along) = (ui.painter(), vec2(1.0, -1.0).normalized());
    painter.line_segment([place, centre], (2.0, colour));
    painter.circle(centre, 9.5, colour, Stroke::new(1.5, INK));
    painter.line_segment([centre - along * 6.5, centre + along * 2.0], (2.6, INK));
    painter.circle_filled(centre + along * 3.0, 3.8, INK);
    painter.line_segment([centre + along * 2.8, centre + along * 7.2], (2.6, colour));
}

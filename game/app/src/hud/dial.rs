//! The rev arc, with speed and gear inside it.

use std::f32::consts::TAU;

use egui::{Align2, Rect, Stroke, Ui, Vec2, vec2};
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BAD, DIM, HUD_PLATE, INK, LINE, TEXT, Type};
use hairpin_ui::{shapes, t};

use super::Followed;
use crate::settings::Units;
use crate::ui::figures;
use crate::wording::Worded;

pub(super) const SIZE: f32 = 184.0;
/// The arc opens downwards, from half past seven to half past four.
const SWEEP: [f32; 2] = [TAU * 3.0 / 8.0, TAU * 9.0 / 8.0];
const ARC_WIDTH: f32 = 9.0;
/// The red zone starts at this share of the limiter.
pub(crate) const RED_LINE: f32 = 0.9;
const RPM_A_MARK: f32 = 1000.0;
/// Beyond this many marks, only some of them are numbered.
const MOST_NUMBERS: f32 = 10.0;

pub(super) fn show(ui: &Ui, rect: Rect, followed: &Followed, units: Units) {
    let (car, limiter) = (followed.car, followed.entrant.model.engine.limiter_rpm);
    let centre = rect.center();
    let radius = SIZE / 2.0 - ARC_WIDTH;
    let marks = (limiter / RPM_A_MARK).ceil();
    let angle = |rpm: f32| egui::remap_clamp(rpm, 0.0..=marks * RPM_A_MARK, SWEEP[0]..=SWEEP[1]);
    let red_line = limiter * RED_LINE;
    let colour = if car.rpm >= red_line { BAD } else { ACCENT };

    shapes::disc(ui, centre, SIZE / 2.0, HUD_PLATE);
    let band = |from, to, colour| shapes::arc(ui, centre, radius, [from, to], Stroke::new(ARC_WIDTH, colour));
    band(SWEEP[0], angle(red_line), LINE);
    band(angle(red_line), SWEEP[1], BAD.gamma_multiply(0.45));
    band(SWEEP[0], angle(car.rpm), colour);

    let spoke = |rpm, from: f32, to: f32, stroke| {
        let outwards = Vec2::angled(angle(rpm));
        ui.painter()
            .line_segment([centre + outwards * (radius + from), centre + outwards * (radius + to)], stroke);
    };
    let numbered = (marks / MOST_NUMBERS).ceil().max(1.0) as u32;
    for mark in 0..=marks as u32 {
        let rpm = mark as f32 * RPM_A_MARK;
        spoke(rpm, -ARC_WIDTH / 2.0, ARC_WIDTH / 2.0, Stroke::new(1.5, INK.gamma_multiply(0.8)));
        if mark % numbered == 0 {
            let place = centre + Vec2::angled(angle(rpm)) * (radius - 16.0);
            let colour = if rpm >= red_line { BAD } else { DIM };
            text(mark, theme::STRONG.sized(11.0)).colour(colour).silent().at(
                ui,
                place,
                Align2::CENTER_CENTER,
            );
        }
    }
    spoke(car.rpm, -ARC_WIDTH, ARC_WIDTH * 0.8, Stroke::new(3.0, TEXT));

    let speed = figures::speed(car.velocity.length(), units);
    text(speed, Type::figure(50.0)).tabular().at(ui, centre - vec2(2.0, 8.0), Align2::CENTER_CENTER);
    caption(units.worded()).at(ui, centre + vec2(0.0, 25.0), Align2::CENTER_CENTER);
    let gear = Rect::from_center_size(centre + vec2(0.0, 60.0), vec2(52.0, 36.0));
    shapes::plate(ui, gear, colour);
    let name = match car.gear {
        ..0 => t!("hud-gear-reverse").into(),
        0 => t!("hud-gear-neutral").into(),
        forward => forward.to_string(),
    };
    text(name, Type::figure(28.0)).colour(INK).centre(ui, gear);
}

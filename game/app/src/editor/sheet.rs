//! The squared sheet on which a track is first drawn. It also stands in for land that cannot be built.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Pos2, Shape, Stroke, Ui, vec2};
use glam::{Vec2, Vec3Swizzles};
use hairpin_input::Device;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, TEXT};
use hairpin_ui::{focus, t, widgets};

use super::pen::Pen;
use crate::settings::Units;
use crate::ui::figures;

const GRASS: Color32 = Color32::from_rgb(62, 108, 58);
/// A square is at least this many points wide.
const SMALLEST_SQUARE: f32 = 45.0;
/// The example is drawn in this many seconds, and then rests for a quarter as long.
const EXAMPLE_SECONDS: f64 = 3.2;

/// `is_empty` shows how to begin.
pub(super) fn show(pen: Pen, is_empty: bool, units: Units) {
    const LINES: i32 = 24;
    let (ui, seen) = (pen.ui, pen.sight.projection);
    ui.painter().rect_filled(seen.window, 0.0, GRASS);
    let middle = pen.sight.land_at(seen.window.center());
    let least = SMALLEST_SQUARE * seen.pixel_at(middle);
    let decade = 10_f32.powf(least.log10().floor());
    let side = [1.0, 2.0, 5.0, 10.0]
        .into_iter()
        .map(|step| step * decade)
        .find(|&side| side >= least)
        .unwrap_or(least);
    let origin = (middle.xz() / side).round() * side;
    for (along, index) in
        [Vec2::X, Vec2::Y].into_iter().flat_map(|along| (-LINES..=LINES).map(move |index| (along, index)))
    {
        let place = |by: i32| {
            (origin + (along * by as f32 + along.perp() * index as f32) * side).extend(middle.y).xzy()
        };
        pen.line((-LINES..=LINES).step_by(6).map(place), (1.0, Color32::from_white_alpha(14)));
    }
    let words = t!("editor-square", length = figures::height(side, units));
    text(words, theme::SMALL).shadow().at(
        ui,
        hairpin_ui::scroll::view(ui.ctx()).right_bottom() - vec2(20.0, 14.0),
        Align2::RIGHT_BOTTOM,
    );
    if is_empty {
        example(pen);
    }
}

fn example(pen: Pen) {
    const STEPS: f32 = 120.0;
    let (ui, middle) = (pen.ui, pen.sight.projection.window.center());
    let at = |share: f32| -> Pos2 {
        let angle = share * TAU + 2.2;
        let radius = 1.0 + 0.13 * (3.0 * angle + 0.6).sin() + 0.08 * (2.0 * angle).cos();
        middle + vec2(angle.cos() * 385.0, angle.sin() * 205.0) * radius
    };
    let drawn = ((hairpin_ui::motion::clock(ui, EXAMPLE_SECONDS) / EXAMPLE_SECONDS % 1.25) as f32).min(1.0);
    let line = Vec::from_iter((0..=(drawn * STEPS) as usize).map(|step| at(step as f32 / STEPS)));
    ui.painter().extend(Shape::dashed_line(&line, Stroke::new(4.0, TEXT.gamma_multiply(0.45)), 12.0, 10.0));
    ui.painter().circle(at(drawn), 9.0, ACCENT, Stroke::new(2.0, TEXT));
    text(t!("editor-begin"), theme::TITLE).shadow().at(ui, middle, Align2::CENTER_BOTTOM);
    let how = if focus::device(ui.ctx()) == Device::Pad {
        t!("editor-begin-how-pad", button = select_button(ui))
    } else {
        t!("editor-begin-how")
    };
    text(how, theme::BODY.sized(18.0)).shadow().wrap(440.0, 3).at(
        ui,
        middle + vec2(0.0, 8.0),
        Align2::CENTER_TOP,
    );
}

fn select_button(ui: &Ui) -> String {
    widgets::menu_keys(ui)[0].first().map(widgets::legend_name).unwrap_or_default()
}

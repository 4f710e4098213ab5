//! A device's kind, dead zones, curves, ranges and rumble, with a graph that follows the hand.

use egui::{Rect, Stroke, Ui, vec2};
use hairpin_input::{Analogue, Bindings, DeviceKind, Feel, Model, Response, SeatInput};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, INK, LINE, RADIUS, TEXT};
use hairpin_ui::widgets::Row;
use hairpin_ui::{shapes, t};

use super::Form;
use crate::ui::figures;
use crate::wording;

const ANALOGUES: [Analogue; 3] = [Analogue::Steering, Analogue::Throttle, Analogue::Brake];
const KINDS: [DeviceKind; 2] = [DeviceKind::Gamepad, DeviceKind::Wheel];
const ROW_HEIGHT: f32 = 38.0;
/// How long a new strength of rumble is played for.
const TRIAL_SECONDS: f64 = 0.4;

pub(super) fn show(
    ui: &Ui,
    rect: Rect,
    input: SeatInput,
    model: &Model,
    bindings: &mut Bindings,
    form: &mut Form,
) {
    let mut space = shapes::panel(ui, rect).expand(6.0);
    let mut row = |label| Row::new(ui, space.row(ROW_HEIGHT, 4.0), label);
    let mut kind = bindings.kind(model);
    row(t!("feel-type")).choice(&mut kind, &wording::named(KINDS));
    bindings.set_kind(model, kind);
    let mut feel = bindings.feel(model);
    row(t!("feel-response-of")).choice(&mut form.analogue, &wording::named(ANALOGUES));
    let response = feel.response_mut(form.analogue);
    row(t!("feel-dead-zone")).slider(&mut response.dead_zone, Response::DEAD_ZONE, 1, figures::percent);
    row(t!("feel-curve")).slider(&mut response.curve, Response::CURVE, 10, figures::percent);
    row(t!("feel-range")).slider(&mut response.range, Response::RANGE, 5, figures::percent);

    let now = ui.input(|input| input.time);
    form.rumble_changed.take_if(|since| now - *since > TRIAL_SECONDS);
    if model.can_rumble {
        let before = feel.rumble;
        Row::new(ui, space.cut_bottom(ROW_HEIGHT), t!("feel-rumble")).slider(
            &mut feel.rumble,
            Feel::RUMBLE,
            10,
            figures::percent,
        );
        form.rumble_changed = (feel.rumble != before).then_some(now).or(form.rumble_changed);
        space.cut_bottom(4.0);
    }
    graph(
        ui,
        space.shrink2(vec2(0.0, 4.0)),
        feel.response(form.analogue),
        form.analogue,
        input.travel(form.analogue),
    );
    bindings.set_feel(model, feel);
}

/// What the car gets, against how far the control has moved.
fn graph(ui: &Ui, rect: Rect, response: Response, of: Analogue, travel: f32) {
    const STEPS: u8 = 100;
    let painter = ui.painter();
    painter.rect_filled(rect, RADIUS, egui::Color32::from_black_alpha(110));
    let mut plot = rect.shrink2(vec2(16.0, 10.0));
    let (top, foot) = (plot.row(18.0, 8.0), plot.cut_bottom(24.0).cut_bottom(18.0));
    for quarter in 0..=4_u8 {
        let at = plot.lerp_inside([f32::from(quarter) / 4.0; 2]);
        painter.vline(at.x, plot.y_range(), Stroke::new(1.0, LINE));
        painter.hline(plot.x_range(), at.y, Stroke::new(1.0, LINE));
    }
    let point = |travel| plot.lerp_inside([travel, 1.0 - response.apply(of, travel)]);
    let curve = (0..=STEPS).map(|step| point(f32::from(step) / f32::from(STEPS)));
    painter.line(curve.collect(), Stroke::new(2.5, ACCENT));
    painter.circle(point(travel), 6.0, TEXT, Stroke::new(2.0, INK));

    let per_cent =
        |share: f32| text(figures::percent((share * 100.0).round()), theme::STRONG.sized(14.0)).tabular();
    let name = caption(t!("feel-output")).left(ui, top);
    per_cent(response.apply(of, travel)).left(ui, top.with_min_x(name.max.x + 8.0));
    let mut foot = foot;
    per_cent(travel).right(ui, foot.cut_right(46.0));
    caption(t!("feel-travel")).right(ui, foot);
}

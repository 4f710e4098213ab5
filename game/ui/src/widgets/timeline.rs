//! The bar along which a replay is scrubbed.

use std::ops::RangeInclusive;

use egui::{Rect, Role, Ui, vec2};
use hairpin_sim::Millis;

use super::{control, rows};
use crate::layout::Cut;
use crate::text::text;
use crate::{focus, t, theme};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scrub {
    /// The pointer holds it at these seconds.
    To(f64),
    /// Presses of left and right, right being positive.
    Step(i32),
    /// Enter, or a pad's A.
    Pressed,
}

/// Shows `now` within `span`, in seconds. The focus starts on it.
pub fn timeline(ui: &Ui, rect: Rect, span: RangeInclusive<f64>, now: f64) -> Option<Scrub> {
    let (first, length) = (*span.start(), (span.end() - span.start()).max(1e-3));
    let shown = Millis(((now - first) * 1000.0).round() as u32).to_string();
    let (response, lit) = control(ui, rect, Role::Slider, &t!("timeline").into(), Some(&shown));
    focus::prefer(&response);
    rows::background(ui, rect, lit);
    let mut space = rect.shrink2(vec2(rows::INSET, 0.0));
    let whole = length.round() as u32;
    let position = format!("{} / {}:{:02}", &shown[..shown.len() - 2], whole / 60, whole % 60);
    // A long race's minutes have three digits, and a track day's four.
    let width = 118.0 + 20.0 * (whole / 60).max(10).ilog10().saturating_sub(1) as f32;
    text(position, theme::STRONG.sized(14.0)).tabular().silent().right(ui, space.cut_right(width));

    let rail = space.centred(vec2(space.width(), 5.0));
    rows::rail_with_knob(ui, rail, ((now - first) / length) as f32, lit);

    if let Some(pointer) = response.interact_pointer_pos() {
        return Some(Scrub::To(
            first + length * f64::from(egui::remap_clamp(pointer.x, rail.x_range(), 0.0..=1.0)),
        ));
    }
    match focus::take_sideways(&response) {
        0 => response.clicked().then_some(Scrub::Pressed),
        steps => Some(Scrub::Step(steps)),
    }
}

//! Shown over any screen of a room while the host cannot be heard.

use egui::{Align2, Ui, vec2};

use crate::ui::layout::Cut;
use crate::ui::text::text;
use crate::ui::theme::{self, DIM, GAP};
use crate::ui::widgets::{self, Button};
use crate::ui::{focus, shapes};

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    CarryOnAlone,
    Leave,
}

/// A short outage or a change of host mends itself, so until there is a choice to make this is only a strip.
pub(crate) fn show(ui: &Ui, can_carry_on_alone: bool) -> Option<Action> {
    if !can_carry_on_alone {
        let strip = Align2::CENTER_TOP
            .anchor_size(ui.ctx().viewport_rect().lerp_inside([0.5, 0.3]), vec2(290.0, 56.0));
        shapes::plate(ui, strip, theme::DIALOG);
        let mut row = strip.shrink2(vec2(30.0, 0.0));
        shapes::spinner(ui, row.cut_left(26.0).center(), 11.0);
        text("Reconnecting", theme::HEADING.sized(23.0)).right(ui, row);
        return None;
    }
    widgets::dialog(ui, "The host does not answer", vec2(580.0, 232.0), |ui, mut space| {
        let [leave, alone] = space.cut_bottom(46.0).columns(GAP);
        shapes::spinner(ui, space.cut_left(52.0).left_top() + vec2(18.0, 22.0), 15.0);
        let words =
            "Either their game has closed or the network is down. If it comes back you go on where you were.";
        text(words, theme::BODY).colour(DIM).paragraph(ui, &mut space, 3);
        // A driver may be pressing the handbrake when this appears.
        focus::take_key(ui.ctx(), egui::Key::Space);
        let left = Button::new("Leave").show(ui, leave) || focus::back(ui);
        Button::primary("Carry on alone")
            .show(ui, alone)
            .then_some(Action::CarryOnAlone)
            .or(left.then_some(Action::Leave))
    })
}

//! Says what to press or move for a binding, and shows an axis being measured.

use egui::{Ui, vec2};
use hairpin_input::{Control, Rebinding, Source};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, DIM, TEXT};
use hairpin_ui::widgets::{self, Button, Label};
use hairpin_ui::{focus, shapes, t};

use crate::wording::Worded;

/// Returns whether the player has given up.
pub(super) fn show(ui: &Ui, rebinding: &Rebinding, device: &str) -> bool {
    let Some(control) = rebinding.control() else { return true };
    let progress = rebinding.progress();
    let is_a_pad = matches!(rebinding.source, Source::Pad(_));
    let words = match control {
        _ if !is_a_pad => t!("rebind-key"),
        Control::SteerLeft => t!("rebind-steer-left"),
        Control::SteerRight => t!("rebind-steer-right"),
        Control::Throttle | Control::Brake => {
            t!("rebind-pedal")
        }
        _ => t!("rebind-button"),
    };
    let size = vec2(600.0, if is_a_pad { 264.0 } else { 216.0 });
    widgets::dialog(ui, Label::new("rebind", control.worded()), size, |ui, mut space| {
        let mut footer = space.cut_bottom(46.0);
        text(words, theme::BODY).colour(DIM).paragraph(ui, &mut { space }, 2);
        if is_a_pad {
            let bar = space.cut_bottom(44.0).cut_top(14.0);
            let [furthest, now] = progress.unwrap_or_default();
            shapes::meter(ui, bar, 30, now);
            if progress.is_some() {
                ui.painter().vline(
                    bar.lerp_inside([furthest, 0.0]).x,
                    bar.y_range().expand(5.0),
                    (3.0, TEXT),
                );
            }
        }
        let cancel = footer.cut_right(190.0);
        let about = match rebinding.time_left {
            Some(left) => t!("rebind-time-left", device, seconds = left.as_secs_f32().ceil()).into(),
            None => device.to_owned(),
        };
        caption(about).clip(footer.width() - 12.0).left(ui, footer);
        Button::new(t!("cancel")).show(ui, cancel) || focus::back(ui)
    })
}

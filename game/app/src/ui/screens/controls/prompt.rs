//! Says what to press or move for a binding, and shows an axis being measured.

use egui::{Ui, vec2};
use hairpin_input::{Control, Rebinding, Source};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, DIM, TEXT};
use hairpin_ui::widgets::{self, Button};
use hairpin_ui::{focus, shapes};

/// Returns whether the player has given up.
pub(super) fn show(ui: &Ui, rebinding: &Rebinding, device: &str) -> bool {
    let Some(control) = rebinding.control() else { return true };
    let progress = rebinding.progress();
    let is_a_pad = matches!(rebinding.source, Source::Pad(_));
    let words = match control {
        _ if !is_a_pad => "Press the key that you want.",
        Control::SteerLeft => "Steer left as far as full lock should be, then come back to the centre.",
        Control::SteerRight => "Steer right as far as full lock should be, then come back to the centre.",
        Control::Throttle | Control::Brake => {
            "Press the pedal, trigger or button all the way, then let it go."
        }
        _ => "Press the button, or push the stick or lever all the way, then let it go.",
    };
    let size = vec2(600.0, if is_a_pad { 264.0 } else { 216.0 });
    widgets::dialog(ui, control.name(), size, |ui, mut space| {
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
            Some(left) => format!("{} s  ·  {device}", left.as_secs_f32().ceil()),
            None => device.to_owned(),
        };
        caption(about).clip(footer.width() - 12.0).left(ui, footer);
        Button::new("Cancel").show(ui, cancel) || focus::back(ui)
    })
}

//! Whether the player wants less to move, and less to flash.

use egui::style::ScrollAnimation;
use egui::{Context, Id, Ui};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reduced {
    pub motion: bool,
    pub flashes: bool,
}

pub fn set(ctx: &Context, reduced: Reduced) {
    if get(ctx) != reduced {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, reduced));
        ctx.all_styles_mut(|style| {
            style.visuals.text_cursor.blink = !reduced.flashes;
            style.scroll_animation =
                if reduced.motion { ScrollAnimation::none() } else { ScrollAnimation::default() };
        });
    }
}

fn get(ctx: &Context) -> Reduced {
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

pub fn is_reduced(ctx: &Context) -> bool {
    get(ctx).motion
}

/// A distance that something slides, or the seconds that it takes to. With less motion there is none.
pub fn slide(ui: &Ui, amount: f32) -> f32 {
    if is_reduced(ui.ctx()) { 0.0 } else { amount }
}

/// The seconds for an animation that loops. With less motion they stand at `still`.
pub fn clock(ui: &Ui, still: f64) -> f64 {
    if is_reduced(ui.ctx()) { still } else { ui.input(|input| input.time) }
}

/// The strength of a pulse or a flash. With fewer flashes there is none.
pub fn flash(ui: &Ui, strength: f32) -> f32 {
    if get(ui.ctx()).flashes { 0.0 } else { strength }
}

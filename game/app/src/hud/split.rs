//! A HUD in each pane of a split screen.

use egui::{Align2, Stroke, Ui, UiBuilder, vec2};
use hairpin_ui::layout::{Cut, hud_area_in};
use hairpin_ui::text::text;
use hairpin_ui::theme::{BAD, HUD_PLATE, INK, Type};
use hairpin_ui::{shapes, t};

use super::{Hud, Showing, hints, signs};
use crate::ui::panes::Panes;

const DIVIDER: f32 = 4.0;
const NAME_HEIGHT: f32 = 30.0;
/// In a pane wider than this the car reaches the bottom edge, so the name goes beside it.
const LOW_PANE: f32 = 2.5;

pub(crate) struct Pane<'a> {
    pub(crate) hud: Hud<'a>,
    /// Its driver's gamepad is gone.
    pub(crate) is_unplugged: bool,
}

pub(crate) fn show(ui: &mut Ui, layout: Panes, panes: &[Pane]) {
    let window = ui.ctx().viewport_rect();
    for (index, Pane { hud, is_unplugged }) in panes.iter().enumerate() {
        let rect = layout.rect(index, window);
        let mut ui = ui.new_child(UiBuilder::new().id_salt(("pane", index)).max_rect(rect));
        ui.set_clip_rect(rect);
        let mut foot = hud_area_in(rect).center_bottom();
        if rect.aspect_ratio() > LOW_PANE {
            foot.x -= hud_area_in(rect).width() / 5.0;
        }
        let above_the_name = hints::basics(&ui, foot - vec2(0.0, NAME_HEIGHT + 4.0), hud);
        hud.show_in(&mut ui, rect, above_the_name);
        if matches!(hud.showing, Showing::Match) {
            name(&ui, foot, hud);
        }
        if *is_unplugged {
            let words = text(t!("hud-unplugged"), Type::display(26.0)).colour(INK);
            let plate = rect.centred(vec2(words.size(&ui).x + 56.0, 46.0));
            shapes::plate(&ui, plate, BAD);
            words.centre(&ui, plate);
        }
    }
    dividers(ui, layout);
}

/// The lines between the panes. They also cover the odd pixel that no view draws.
pub(crate) fn dividers(ui: &Ui, layout: Panes) {
    let window = ui.ctx().viewport_rect();
    let first = layout.rect(0, window);
    if first.width() < window.width() {
        ui.painter().vline(first.max.x, window.y_range(), Stroke::new(DIVIDER, INK));
    }
    if first.height() < window.height() {
        ui.painter().hline(window.x_range(), first.max.y, Stroke::new(DIVIDER, INK));
    }
}

/// Whose view it is.
fn name(ui: &Ui, foot: egui::Pos2, hud: &Hud) {
    let Some(entrant) = hud.frame.entrants.get(hud.followed.index()) else { return };
    let words = if hud.driver.is_some() || hud.info.mode().is_open() {
        entrant.name.clone()
    } else {
        t!("hud-leader", name = entrant.name).into()
    };
    let name = text(words, Type::figure(18.0)).clip(260.0);
    let mut plate = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(name.size(ui).x + 52.0, NAME_HEIGHT));
    shapes::plate(ui, plate, HUD_PLATE);
    signs::driver(ui, plate.cut_left(34.0).center() + vec2(2.0, 0.0), 16.0, entrant);
    name.left(ui, plate);
}
